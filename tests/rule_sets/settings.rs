//! Choosing a rule set.

use tictactoe::internal::{GameRecord, Link};
use tictactoe::{Error, Rules, Settings};

fn opened(link: &str) -> Result<Settings, Error> {
    Ok(GameRecord::take_from(&mut link.parse()?)?.settings())
}

#[test]
fn a_board_that_is_left_out_is_the_rule_sets_own() {
    for (link, written) in [
        ("moves=b2", "board=3x3x3&moves=b2"),
        ("rules=classic", "board=3x3x3"),
        ("rules=Misère", "rules=misere&board=3x3x3"),
        ("rules=MISE\u{300}RE&board=4x4", "rules=misere&board=4x4x4"),
        ("rules= vanish", "rules=vanish&board=3x3x3"),
        (
            "players=4&rules=gravity",
            "rules=gravity&board=7x6x4&players=4",
        ),
        ("rules=ultimate", "rules=ultimate&board=9x9x3"),
        ("rules=exact", "rules=exact&board=15x15x5"),
    ] {
        assert_eq!(link.parse::<Link>().unwrap().to_string(), written);
    }
}

#[test]
fn rules_that_do_not_suit_are_refused_by_name() {
    for (link, message) in [
        (
            "rules=vanish&board=9x3",
            "vanish needs a board of up to 25 cells, not 9x3x3",
        ),
        (
            "rules=ultimate&board=9x9",
            "ultimate needs the board 9x9x3, not 9x9x5",
        ),
        (
            "rules=ultimate&players=3",
            "ultimate is for 2 players, not 3",
        ),
        ("rules=misere&players=4", "misere is for 2 players, not 4"),
        ("rules=vanish&players=3", "vanish is for 2 players, not 3"),
        (
            "rules=pente",
            "\"pente\" is not a rule set: use classic, gravity, ultimate, vanish, misere, exact or renju",
        ),
        ("rules=renju&players=3", "renju is for 2 players, not 3"),
        (
            "rules=renju&board=19x19",
            "renju needs the board 15x15x5, not 19x19x5",
        ),
    ] {
        let error = opened(link).unwrap_err();
        assert_eq!((error.code(), &*error.to_string()), ("bad-option", message));
    }
    let for_three = Settings::default().with_players(3).unwrap();
    assert!(for_three.with_rules(Rules::Misere).is_err());
    assert_eq!(for_three.with_rules(Rules::Gravity).unwrap().players(), 3);
}
