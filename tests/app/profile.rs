//! Names, sound and theme.

use tictactoe::Player;
use tictactoe::internal::{Choice, Effect, Theme};

use crate::events::{COMPUTER, FRIEND, named};
use crate::memory::Memory;
use crate::tab::Tab;

const KEY_OF_A: &str = "tictactoe.name.person.A";

fn name_of(tab: &Tab, player: usize) -> Option<String> {
    tab.view().names[player].as_ref().map(ToString::to_string)
}

#[test]
fn a_name_as_it_is_typed_or_pasted_reads_like_a_clean_one() {
    for (typed, kept) in [
        ("  Anna \t Lena\r\n", Some("Anna Lena")),
        ("\u{feff}Anna\u{a0}Lena\u{200b}", Some("Anna Lena")),
        ("山田\u{3000}太郎", Some("山田 太郎")),
        ("\u{202e}Mia\u{202c}\0", Some("Mia")),
        ("علی\u{200c}رضا", Some("علی\u{200c}رضا")),
        ("a&b=c%20#;", Some("a&b=c%20#;")),
        ("", None),
        (" \u{200b}\u{200d} \u{fe0f}\n", None),
    ] {
        let mut tab = Tab::first_visit();
        tab.send(named(Player::A, "Max"))
            .send(named(Player::A, typed));
        assert_eq!(name_of(&tab, 0).as_deref(), kept, "{typed:?}");
        assert_eq!(name_of(tab.reload(), 0).as_deref(), kept, "{typed:?}");
    }
}

#[test]
fn a_name_has_twenty_characters_as_a_person_counts_them() {
    let mut tab = Tab::first_visit();
    for character in ["a", "e\u{301}", "한", "🇯🇵", "👩🏽‍❤️‍💋‍👨🏿"] {
        let longest = character.repeat(20);
        tab.send(named(Player::A, &format!(" {longest} ")));
        for too_long in [character.repeat(21), format!("a{}", "\u{301}".repeat(600))] {
            let [Effect::RefuseName(reason)] = &tab.send(named(Player::A, &too_long)).effects[..]
            else {
                panic!("{too_long} was taken");
            };
            assert!(reason.to_string().contains("limit is 20"));
            assert_eq!(name_of(&tab, 0).as_ref(), Some(&longest));
        }
    }
}

#[test]
fn the_computer_has_a_name_of_its_own_and_a_friend_gets_theirs_back() {
    let mut tab = Tab::first_visit();
    assert_eq!(tab.send(named(Player::B, "Mia")).said(), ["Mia plays O."]);
    tab.send(COMPUTER).play("a1").let_computer_move();
    assert_eq!(name_of(&tab, 1), None);
    assert_eq!(tab.said(), ["The computer put O on b2. Turn: Player A."]);

    tab.send(named(Player::B, "Robo"))
        .play("a2")
        .let_computer_move();
    assert_eq!(tab.said(), ["Robo put O on a3. Turn: Player A."]);
    tab.reload().send(FRIEND);
    assert_eq!(name_of(&tab, 1).as_deref(), Some("Mia"));
}

#[test]
fn a_name_changes_no_game_score_or_link() {
    let mut tab = Tab::at("moves=b2");
    tab.play("a1 b1 a2 b3")
        .send(named(Player::A, "Mia"))
        .reload();
    assert_eq!(tab.link(), "board=3x3x3&moves=b2a1b1a2b3");
    assert_eq!(tab.score(), [1, 0, 0]);
}

#[test]
fn two_tabs_keep_each_others_choices() {
    let mut first = Tab::first_visit();
    let mut second = first.beside();
    first
        .send(named(Player::A, "Mia"))
        .choose(Choice::Sound(false));
    second.choose(Choice::Theme(Theme::Dark));
    for tab in [first.refresh(), second.reload()] {
        assert_eq!(name_of(tab, 0).as_deref(), Some("Mia"));
        assert_eq!(
            (tab.app.preferences().is_muted, tab.app.preferences().theme),
            (true, Theme::Dark)
        );
        assert_eq!(tab.play("a1").sounds(), []);
    }
}

#[test]
fn with_full_storage_a_choice_holds_for_the_visit_and_the_page_says_so() {
    let mut tab = Tab::first_visit();
    tab.memory.fill(0);
    tab.send(named(Player::A, "Mia"));
    assert!(tab.warning().starts_with("Storage is full"));
    tab.choose(Choice::Theme(Theme::Dark)).refresh();
    assert_eq!(
        (name_of(&tab, 0).as_deref(), tab.app.preferences().theme),
        (Some("Mia"), Theme::Dark)
    );
    tab.memory.make_room();
    assert_eq!(tab.play("b2").warning(), "");
    assert_eq!(name_of(&tab.beside(), 0).as_deref(), Some("Mia"));
}

#[test]
fn an_item_that_cannot_be_read_has_its_default_and_is_left_alone() {
    let long = "x".repeat(21);
    let items = [(KEY_OF_A, &*long), ("tictactoe.theme", "sepia")];
    let mut tab = Tab::over(Memory::holding(&items));
    tab.send(named(Player::B, "Mia")).play("a1");
    assert_eq!(
        (name_of(&tab, 0), tab.app.preferences().theme),
        (None, Theme::System)
    );
    assert_eq!(tab.memory.shared.borrow()[KEY_OF_A], long);
}
