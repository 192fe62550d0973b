//! The coach, where a third player has left and their marks only stand in the way.

use std::time::Duration;

use tictactoe::internal::{
    Answer, Cursor, GameRecord, Label, Link, Ply, SearchRequest, Topic, answer,
};
use tictactoe::{Cell, Player, Status};

fn legal_moves(record: &mut GameRecord, cursor: &Cursor) -> Vec<(Cell, Cursor)> {
    let settings = record.settings();
    let cells = (0..settings.width() * settings.height()).map(|it| settings.cell(it).unwrap());
    Vec::from_iter(cells.filter_map(|cell| {
        let mut next = cursor.clone();
        next.play(record, cell).ok().map(|()| (cell, next))
    }))
}

/// 1, 0 or -1 for this player, by the rules alone.
fn value(record: &mut GameRecord, cursor: &Cursor, player: Player) -> i8 {
    match cursor.status(record) {
        Status::Turn(mover) => {
            let (sign, mut best) = (if mover == player { 1 } else { -1 }, -1);
            for (_, next) in legal_moves(record, cursor) {
                if best < 1 {
                    best = best.max(sign * value(record, &next, player));
                }
            }
            sign * best
        }
        Status::Winner(winner) if winner == player => 1,
        Status::Winner(_) => -1,
        _ => 0,
    }
}

#[test]
fn every_move_has_the_value_that_the_rules_give_it() {
    let (mut random, mut checked) = (fastrand::Rng::with_seed(35), 0);
    let games = [
        "board=4x4x3",
        "board=5x3x4",
        "rules=gravity&board=4x4x3",
        "rules=exact&board=5x3x3",
    ];
    for keys in games.iter().cycle().take(240) {
        let Ok(Link::Game(mut record)) = format!("{keys}&players=3").parse() else {
            panic!("{keys}");
        };
        let (mut cursor, leaves_at) = (Cursor::at_end(&record), random.usize(3..=9));
        for turn in 0..=9 {
            if turn == leaves_at {
                let leaver = [Player::A, Player::B, Player::C][random.usize(..3)];
                _ = cursor.apply(&mut record, Ply::Leave(leaver));
            }
            let next = random
                .choice(legal_moves(&mut record, &cursor))
                .filter(|_| turn < 9);
            cursor = next.map_or(cursor, |(_, next)| next);
        }
        let Status::Turn(mover) = cursor.status(&record) else {
            continue;
        };
        let (position, topic) = (cursor.position().clone(), Topic::Values);
        let Some(Answer::Values(labels)) =
            answer(&SearchRequest { position, topic }, Duration::MAX)
        else {
            panic!("no values");
        };
        let expected = legal_moves(&mut record, &cursor)
            .into_iter()
            .map(|(cell, next)| {
                let value = value(&mut record, &next, mover);
                (
                    cell,
                    [Label::Loss, Label::Draw, Label::Win][(value + 1) as usize],
                )
            });
        for label in Vec::from_iter(expected) {
            assert!(
                labels.contains(&label),
                "{}: {label:?}",
                record.keys_at(&cursor)
            );
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}
