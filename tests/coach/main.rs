//! The coach's claims, against a brute force and a second reading of the board.

#[path = "../common/brute_force.rs"]
mod brute_force;
mod claims;
#[path = "../common/mod.rs"]
mod common;
mod departures;
#[path = "../common/driver.rs"]
mod driver;
mod hints;
#[path = "../common/memory.rs"]
mod memory;
mod oracle;
mod page;
#[path = "../common/positions.rs"]
mod positions;
mod reviews;
mod samples;
mod second_opinion;
mod truth;
mod values;
