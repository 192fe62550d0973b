//! Text as people type it.

use tictactoe::{Cell, Game, Level, Player, Settings};

#[test]
fn move_lists_read_alike_however_they_are_typed() {
    let settings = Settings::new(15, 15, 5).unwrap();
    for text in [
        "b2a10o15",
        "B2A10O15",
        " b2  a10\to15 ",
        "b2, a10,o15,",
        "\u{feff}b2\r\na10\r\n\r\no15\r\n",
        "b2\u{a0}a10\u{200b}o15",
        "b02 a10 o15",
        "1. b2 a10 2. o15",
        "1.b2 2.a10 3.o15.",
        "1) b2; 2) a10; 3) o15",
        "1. b2\n1... a10\n2. o15",
        "ｂ２　Ａ１０、ｏ１５。",
        "１．ｂ２ａ１０，２．ｏ１５",
        // Arabic-Indic and Persian digits, and cells copied from an Arabic sentence.
        "b\u{662}\u{60c} a\u{661}\u{660}o\u{6f1}\u{6f5}",
        "\u{200f}\u{2068}b2\u{2069}\u{60c} \u{2068}a10\u{2069} o15",
    ] {
        assert_eq!(
            Game::from_moves(settings, text).unwrap().moves(),
            "b2a10o15",
            "{text:?}"
        );
    }
    assert_eq!(Game::from_moves(settings, " \n"), Ok(Game::new(settings)));
}

#[test]
fn a_bad_move_list_names_its_first_fault() {
    for (text, start) in [
        ("a1 c9 ?", "move 2, c9, is off this 3x3 board"),
        ("a1b1A1", "move 3, a1, is already taken"),
        ("a1a2b1b2c1c2", "move 6, c2, cannot be played"),
        ("a1b", "move 2, \"b\", is not a cell"),
        ("a0", "move 1, \"a0\", is not a cell"),
        ("a+1", "move 1, \"a+1\", is not a cell"),
        ("a257", "move 1, \"a257\", is not a cell"),
        ("2b", "move 1, \"2\", is not a cell"),
        ("1. b2 a1 2. b2", "move 3, b2, is already taken"),
        ("b2 5", "move 2, \"5\", is not a cell"),
        ("1.b2a12.c3", "move 2, \"a12.c3\", is not a cell"),
        ("\u{430}1", "move 1, \"\u{430}1\", is not a cell"),
        ("b2 é1", "move 2, \"é1\", is not a cell"),
    ] {
        let message = Game::from_moves(Settings::default(), text)
            .unwrap_err()
            .to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn boards_read_with_or_without_the_line_length() {
    for (text, (width, height, in_a_row)) in [
        ("4x5x3", (4, 5, 3)),
        (" 4 X 5 × 3\n", (4, 5, 3)),
        ("9x4", (9, 4, 4)),
        ("15x15", (15, 15, 5)),
    ] {
        assert_eq!(text.parse(), Settings::new(width, height, in_a_row));
    }
    for text in [
        "",
        "3",
        "3x",
        "3x3x3x3",
        "+3x3",
        "3.0x3",
        "99999999999999999999x3",
    ] {
        let message = text.parse::<Settings>().unwrap_err().to_string();
        assert!(message.contains("is not a board"), "{text}: {message}");
    }
}

#[test]
fn names_read_in_any_case() {
    assert_eq!(" T20 ".parse(), Ok(Cell::new(19, 19)));
    assert_eq!(" d".parse(), Ok(Player::D));
    assert_eq!("BEST ".parse(), Ok(Level::Best));
    let message = "X".parse::<Player>().unwrap_err().to_string();
    assert_eq!(message, "\"X\" is not a player: use A, B, C or D");
}
