//! The shipped puzzles, and the search that sets and judges any.

mod brute_force;
mod judging;
#[path = "../common/positions.rs"]
#[allow(dead_code, reason = "each test program uses a part")]
mod positions;
mod sets;
mod shipped;

use std::time::Duration;

use tictactoe::internal::{
    Answer, Key, NoTask, Ruling, SearchRequest, Task, Topic, answer, position_of,
};
use tictactoe::{Cell, Game, Settings};

fn game(rules: &str, board: &str, moves: &str) -> Game {
    let settings: Settings = board.parse().unwrap();
    Game::from_moves(settings.with_rules(rules.parse().unwrap()).unwrap(), moves).unwrap()
}

fn ask(game: &Game, topic: Topic) -> Answer {
    let position = position_of(game);
    answer(&SearchRequest { position, topic }, Duration::MAX).unwrap()
}

fn ruling(game: &Game, task: Task, cell: Cell) -> Ruling {
    match ask(game, Topic::Ruling(task, cell)) {
        Answer::Ruling(Some(ruling)) => ruling,
        other => panic!("{other:?}"),
    }
}

fn key(game: &Game, task: Task) -> Option<Key> {
    match ask(game, Topic::Key(task)) {
        Answer::Key(key) => key,
        other => panic!("{other:?}"),
    }
}

fn task_of(game: &Game, missed: Option<Cell>) -> Result<Task, NoTask> {
    match ask(game, Topic::Task { missed }) {
        Answer::Task(task) => task,
        other => panic!("{other:?}"),
    }
}
