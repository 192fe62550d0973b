//! A teacher's set as text.

use tictactoe::internal::{COLLECTION, Collection, Puzzle, PuzzleSet};

fn set(title: &str, numbers: impl Iterator<Item = u32>) -> PuzzleSet {
    let (collection, mut set) = (Collection::new(COLLECTION), PuzzleSet::default());
    set.set_title(title).unwrap();
    numbers.for_each(|number| set.add(collection.numbered(number).unwrap()).unwrap());
    set
}

#[test]
fn any_title_and_every_rule_set_come_back_in_any_letter_case() {
    for title in ["", "<b>5&6 = 100%</b> #1.", "Класс 三 🎲"] {
        let set = set(title, (5..205).step_by(10));
        let text = set.to_string();
        assert!(
            text.bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte))
        );
        assert_eq!(PuzzleSet::read(&text.to_uppercase()).as_ref(), Ok(&set));
        assert_eq!((set.title(), set.puzzles().len()), (title, 20));
    }
}

#[test]
fn a_set_that_is_cut_or_changed_anywhere_is_refused() {
    let text = set("Forks", 21..24).to_string();
    for at in 0..text.len() {
        assert!(PuzzleSet::read(&text[..at]).is_err(), "{at}");
        let other = if &text[at..=at] == "1" { "2" } else { "1" };
        assert!(
            PuzzleSet::read(&[&text[..at], other, &text[at + 1..]].concat()).is_err(),
            "{at}"
        );
    }
}

#[test]
fn a_puzzle_needs_a_task_and_an_unfinished_legal_game() {
    assert!(Puzzle::read("win3-classic-3x3x3-B-b2b1").is_some());
    for text in [
        "win0-classic-3x3x3-A-b2",
        "win256-classic-3x3x3-A-b2",
        "lose-classic-3x3x3-A-b2",
        "hold-chess-3x3x3-A-b2",
        "hold-ultimate-3x3x3-A-b2",
        "hold-classic-3x3x3-C-b2",
        "hold-classic-3x3x3-A-b2b2",
        "hold-classic-3x3x3-A-a1a2b1b2c1",
        "hold-classic-3x3x3",
    ] {
        assert_eq!(Puzzle::read(text), None, "{text}");
    }
}
