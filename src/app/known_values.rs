//! What is known of empty boards for two, for Settings. The engine never reads this.

use crate::analysis::Value;
use crate::rules::Settings;
use crate::text::Message;

pub(super) fn board_note(settings: Settings) -> Option<Message> {
    match known_value(settings) {
        Value::Win => Some(Message::KnownWin),
        Value::Draw => Some(Message::KnownDraw),
        Value::Loss | Value::Unknown => None,
    }
}

/// The value for the starter. A row without a source is proved by our own solver, in the test below.
pub(super) fn known_value(settings: Settings) -> Value {
    let (width, height) = (settings.width(), settings.height());
    let (short, long) = (width.min(height), width.max(height));
    match (settings.in_a_row(), short, long) {
        _ if settings.players() > 2 => Value::Unknown,
        // Lines run only one way, so the second player answers within pairs of neighbours.
        (in_a_row, ..) if short < in_a_row => Value::Draw,
        (3, 3, 3) | (4, 4, ..=7) | (4, 5, 5) => Value::Draw,
        (3, ..) | (4, 5.., _) => Value::Win,
        // Charatsidis, thesis, Maastricht University, 2017.
        (4, 4, 8) => Value::Draw,
        (4, 4, 9) => Value::Win,
        (5, _, ..=7) | (5, ..=6, 8) | (5, 5, 9) => Value::Draw,
        // Hsu and others, Theoretical Computer Science 815, 2020.
        (5, 8, 8) => Value::Draw,
        // Allis, van den Herik and Huntjens, 1993.
        (5, 15, 15) => Value::Win,
        (6 | 7, ..) if short * long <= 64 => Value::Draw,
        // Zetters, retold by Do in the Australian Mathematical Society's Gazette 31(3).
        (8, ..) => Value::Draw,
        _ => Value::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::{Game, SearchOptions};

    #[test]
    fn the_solver_confirms_every_value_without_a_source() {
        let cited = [(8, 4, 4), (9, 4, 4), (8, 8, 5), (15, 15, 5)];
        let options = SearchOptions::default().with_time(Duration::from_secs(120));
        let mut confirmed = 0;
        for (long, short) in (3..=20).flat_map(|long| (3..=long).map(move |short| (long, short))) {
            for in_a_row in (3..=long.min(8)).filter(|&k| !cited.contains(&(long, short, k))) {
                let settings = Settings::new(long, short, in_a_row).unwrap();
                let known = known_value(settings);
                assert_eq!(
                    known,
                    known_value(Settings::new(short, long, in_a_row).unwrap())
                );
                if known == Value::Win || known == Value::Draw && long * short <= 64 {
                    let solved = Game::new(settings).solve(options).unwrap().value();
                    assert_eq!(solved, known, "{}", settings.board());
                    confirmed += 1;
                }
            }
        }
        assert!(confirmed > 450, "{confirmed}");
    }
}
