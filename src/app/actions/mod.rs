//! What a player can do to the game in any mode.

pub mod backup;
pub mod by_link;
pub mod choices;
pub mod games;
pub mod import;
pub mod my_games;
pub mod practice;
pub mod turns;
