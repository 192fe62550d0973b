//! One side of a match: answers each line of `BOARD MS SEED MOVES` with a cell.
//!
//! It is built against old revisions too, so it uses only the crate's public interface.

use std::error::Error;
use std::io;
use std::time::Duration;

use tictactoe::{Game, SearchOptions};

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let line = line?;
        let [board, ms, seed, moves] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return Err("expected BOARD MS SEED MOVES".into());
        };
        let options = SearchOptions::default()
            .with_time(Duration::from_millis(ms.parse()?))
            .with_seed(seed.parse()?);
        let mut game = Game::from_moves(board.parse()?, moves)?;
        println!("{}", game.ai_move(options)?);
    }
    Ok(())
}
