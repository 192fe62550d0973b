//! The player's own settings, apart from those of a link or a practice.

use tictactoe::internal::{ActionButton, Choice, Event, Seat, Starter};
use tictactoe::{Level, Player};

use crate::events::{
    A_WINS, BEST, BRING_BACK, COMPUTER, FRIEND, PRACTISE, USE_OWN_SETTINGS, board, chosen,
};
use crate::tab::Tab;

const VISITOR: &str = "a=hard&undos=0&hints=off";
const OWN: &str = "first=B&b=best&undos=3";

fn with_own_settings() -> Tab {
    let mut tab = Tab::first_visit();
    tab.send(COMPUTER)
        .choose(Choice::Undos(Some(3)))
        .choose(Choice::Starter(Starter::Always(Player::B)));
    tab
}

#[test]
fn a_new_board_or_number_of_players_has_the_players_own_settings() {
    for link in [VISITOR, &format!("{VISITOR}&moves=b2")] {
        for (event, own) in [
            (board(4, 4, 3), format!("board=4x4x3&{OWN}")),
            (
                chosen(Choice::Players(3)),
                "board=3x3x3&players=3&first=B&b=best&c=best&undos=3".into(),
            ),
        ] {
            let mut tab = with_own_settings();
            tab.open(link).open(link).send(Event::Restart);
            assert_eq!(tab.beside().send(event).link(), own);
        }
    }
}

#[test]
fn restart_keeps_a_links_settings_and_offers_one_step_back() {
    let mut tab = with_own_settings();
    tab.open(&format!("{VISITOR}&moves=b2"));
    assert_eq!(
        (
            tab.view().buttons,
            tab.games_offers(ActionButton::UseOwnSettings)
        ),
        (vec![], true)
    );
    tab.play("a1")
        .send(Event::Restart)
        .let_computer_move()
        .reload();
    assert!(tab.link().contains(VISITOR));
    assert_eq!(
        tab.view().buttons,
        [ActionButton::BringBack, ActionButton::UseOwnSettings]
    );
    assert_eq!(
        tab.send(USE_OWN_SETTINGS).link(),
        format!("board=3x3x3&{OWN}")
    );
    assert!(!tab.games_offers(ActionButton::UseOwnSettings));
    assert_eq!(
        tab.send(BRING_BACK).link(),
        format!("board=3x3x3&{VISITOR}&moves=b2a1")
    );
}

#[test]
fn a_link_with_the_players_own_settings_offers_no_step_back() {
    let mut tab = with_own_settings();
    assert!(
        !tab.open(&format!("board=5x5&{OWN}"))
            .games_offers(ActionButton::UseOwnSettings)
    );
}

#[test]
fn what_is_chosen_in_a_linked_game_is_the_players_own_and_the_rest_is_not() {
    for (event, own) in [
        (FRIEND, "first=B&undos=3"),
        (
            chosen(Choice::Level(Level::Medium)),
            "first=B&b=medium&undos=3",
        ),
        (chosen(Choice::Undos(None)), "first=B&b=best"),
        (chosen(Choice::Hints(false)), &format!("{OWN}&hints=off")),
        (
            chosen(Choice::Starter(Starter::Always(Player::A))),
            "b=best&undos=3",
        ),
    ] {
        let mut tab = with_own_settings();
        tab.open("a=hard&undos=0&moves=b2").send(event).reload();
        assert_eq!(
            tab.send(board(4, 4, 3)).link(),
            format!("board=4x4x3&{own}")
        );
    }
}

#[test]
fn a_seat_chosen_in_a_linked_game_brings_no_other_along_and_never_takes_the_players_last() {
    for (link, player, seat, own) in [
        ("a=best&b=hard", Player::B, Seat::Human, "first=B&undos=3"),
        ("a=hard", Player::A, BEST, OWN),
    ] {
        let mut tab = with_own_settings();
        tab.open(link).choose(Choice::Seat(player, seat));
        assert_eq!(
            tab.send(board(4, 4, 3)).link(),
            format!("board=4x4x3&{own}")
        );
    }
}

#[test]
fn the_game_after_a_practice_has_the_players_own_settings() {
    for (event, own) in [
        (Event::Restart, "board=3x3x3&undos=3"),
        (board(4, 4, 3), "board=4x4x3&undos=3"),
    ] {
        for finish in [
            |tab: &mut Tab| _ = tab.play(A_WINS),
            |tab: &mut Tab| _ = tab.open("first=B&b=hard&undos=0&hints=off&moves=a1a2b1b2c1"),
        ] {
            let mut tab = Tab::first_visit();
            finish(tab.choose(Choice::Undos(Some(3))));
            tab.send(Event::Review).settle().send(PRACTISE);
            assert_eq!(tab.reload().send(event.clone()).link(), own);
        }
    }
}

#[test]
fn a_choice_in_one_tab_is_the_preference_in_all_and_leaves_the_others_seats_alone() {
    let mut left = with_own_settings();
    left.beside().send(FRIEND);
    assert_eq!(left.refresh().link(), format!("board=3x3x3&{OWN}"));
    assert_eq!(
        left.send(board(4, 4, 3)).link(),
        "board=4x4x3&first=B&undos=3"
    );
}

#[test]
fn an_undo_limit_that_is_set_in_one_tab_stays_through_a_move_in_another() {
    for moves in ["", "a1"] {
        let mut left = Tab::first_visit();
        moves
            .split_terminator(' ')
            .for_each(|cell| _ = left.play(cell));
        let mut right = left.beside();
        left.choose(Choice::Undos(Some(2)));
        right.refresh().play("b2");
        for tab in [left.refresh(), &mut right] {
            assert_eq!(tab.reload().panel().undos_left, Some(2));
        }
        assert_eq!(
            left.beside().send(board(4, 4, 3)).link(),
            "board=4x4x3&undos=2"
        );
    }
}

#[test]
fn a_family_has_its_seats_back_after_games_for_fewer_unless_it_chose_others() {
    let players = |count| chosen(Choice::Players(count));
    let mut tab = Tab::first_visit();
    tab.send(players(4))
        .choose(Choice::Seat(Player::D, Seat::Computer(Level::Easy)));
    tab.send(players(3)).send(players(2)).send(players(4));
    assert_eq!(tab.link(), "board=3x3x3&players=4&d=easy");
    tab.send(players(2)).send(COMPUTER).send(players(3));
    assert_eq!(tab.link(), "board=3x3x3&players=3&b=best&c=best");
}
