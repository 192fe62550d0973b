//! What is known of empty boards for two, in words.

use crate::i18n::Message;
use crate::rules::{PerfectPlay, Settings};

pub fn board_note(settings: Settings) -> Option<Message> {
    Some(match settings.perfect_play()? {
        PerfectPlay::StarterWins => Message::KnownWin,
        PerfectPlay::Draw => Message::KnownDraw,
        PerfectPlay::StarterLoses => Message::KnownLoss,
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::analysis::Value;
    use crate::game::{Game, SearchOptions};
    use crate::rules::{Rules, rule_sets};

    #[test]
    fn the_solver_confirms_every_value_without_a_source() {
        let cited = ["8x4x4", "9x4x4", "8x8x5", "15x15x5"];
        let options = SearchOptions::default().with_time(Duration::from_secs(120));
        let mut confirmed = Vec::new();
        for (long, short) in (3..=20).flat_map(|long| (3..=long).map(move |short| (long, short))) {
            for (in_a_row, rules) in (3..=long.min(8)).flat_map(|k| rule_sets().map(|it| (k, it))) {
                let on = |width, height| Settings::new(width, height, in_a_row)?.with_rules(rules);
                let Ok(settings) = on(long, short) else {
                    continue;
                };
                let known = settings.perfect_play();
                if rules == Rules::Gravity || cited.contains(&&*settings.board().to_string()) {
                    continue;
                }
                assert_eq!(known, on(short, long).unwrap().perfect_play());
                let value = match known {
                    Some(PerfectPlay::StarterWins) => Value::Win,
                    Some(PerfectPlay::Draw) if long * short <= 64 => Value::Draw,
                    Some(PerfectPlay::StarterLoses) => Value::Loss,
                    _ => continue,
                };
                let solved = Game::new(settings).solve(options).unwrap().value();
                assert_eq!(solved, value, "{rules} {}", settings.board());
                confirmed.push(rules);
            }
        }
        let count = |rules| confirmed.iter().filter(|&&it| it == rules).count();
        assert!(count(Rules::Classic) > 450 && count(Rules::Exact) > 20);
        assert_eq!((count(Rules::Misere), count(Rules::Vanish)), (8, 1));
    }
}
