//! Levels, the claims made for them, and pausing.

use std::time::Duration;

use tictactoe::internal::{ActionButton, Choice, Effect, Event, Seat, Topic, answer};
use tictactoe::{Level, Player};

use crate::events::{FRIEND, LOOK_AT_LEVELS, board, chosen, press};
use crate::tab::Tab;
use crate::turns::DEAD;

#[test]
fn the_level_starts_at_beginner_and_outlasts_a_friend_a_link_and_a_reload() {
    let mut tab = Tab::first_visit();
    assert_eq!(tab.app.choices().level, Some(Level::Beginner));
    assert_eq!(
        tab.choose(Choice::Level(Level::Hard)).link(),
        "board=3x3x3&b=hard"
    );
    tab.send(FRIEND).open("board=4x4").reload();
    assert_eq!(
        (tab.app.choices().level, tab.beside().app.choices().level),
        (Some(Level::Hard), Some(Level::Hard))
    );
    assert_eq!(
        tab.open("b=medium").send(FRIEND).app.choices().level,
        Some(Level::Hard)
    );
}

#[test]
fn a_level_goes_to_every_computer_and_to_no_person() {
    let mut tab = Tab::at("board=5x5x4&players=3&a=easy&c=best");
    assert_eq!(tab.app.choices().level, None);
    tab.choose(Choice::Level(Level::Medium));
    assert_eq!(tab.link(), "board=5x5x4&players=3&a=medium&c=medium");
    assert_eq!(
        tab.request().unwrap().search.topic,
        Topic::Move(Level::Medium)
    );
}

#[test]
fn best_is_called_unbeatable_only_where_that_is_proved_for_its_seat() {
    for (link, expected) in [
        ("", true),
        ("b=best&moves=b2a1", true),
        ("b=best&moves=b2b1", false),
        ("b=easy&moves=b2b1", false),
        ("b=best&moves=a1a2b1b2c1", false),
        ("board=4x4x4&b=best", true),
        ("board=4x4x3&b=best", false),
        ("board=4x4x3&b=best&first=b", true),
        ("board=4x4x3&a=best", true),
        ("players=3&b=best&c=best", false),
        ("board=15x15&a=best", false),
    ] {
        let view = Tab::at(link).send(LOOK_AT_LEVELS).app.choices();
        assert_eq!(view.is_best_unbeatable, expected, "{link}");
    }
}

#[test]
fn best_stays_unbeatable_through_its_own_moves_with_nothing_more_asked() {
    let mut tab = Tab::at("b=best");
    while !tab.board().status.is_over() {
        let free = tab.board().cells.into_iter().find(|cell| cell.is_legal);
        tab.play(&free.unwrap().cell.to_string());
        assert!(tab.app.choices().is_best_unbeatable, "{}", tab.link());
        let effects = tab.app.take_reply(tab.answer());
        assert!(
            !effects
                .iter()
                .any(|effect| matches!(effect, Effect::Ask(_)))
        );
        assert!(tab.app.choices().is_best_unbeatable, "{}", tab.link());
    }
}

#[test]
fn friends_ask_the_worker_nothing_until_they_look_at_the_levels() {
    let mut app = Tab::first_visit().app;
    let mut asks = |event| {
        app.update(event)
            .iter()
            .any(|effect| matches!(effect, Effect::Ask(_)))
    };
    for cell in ["b2", "b1", "a1"] {
        assert!(!asks(Event::Press(press(cell))));
    }
    assert!(asks(LOOK_AT_LEVELS));
}

#[test]
fn settings_says_what_is_known_of_a_board_for_two() {
    let mut tab = Tab::first_visit();
    for (event, word) in [
        (board(4, 4, 3), Some("first player can force a win")),
        (board(15, 15, 5), Some("first player can force a win")),
        (board(9, 9, 5), None),
        (board(5, 5, 4), Some("draw")),
        (chosen(Choice::Players(3)), None),
    ] {
        let note = tab
            .send(event)
            .app
            .choices()
            .board_note
            .map(|note| note.to_string());
        assert_eq!(note.is_some(), word.is_some(), "{}", tab.link());
        assert!(note.unwrap_or_default().contains(word.unwrap_or_default()));
    }
}

#[test]
fn a_paused_game_drops_its_search_and_stays_paused_in_a_new_tab() {
    let mut tab = Tab::at("a=easy&b=hard");
    let late = tab.let_computer_move().answer();
    assert_eq!(tab.send(Event::TogglePause).request(), None);
    assert_eq!(tab.send(late).marks(), 1);
    assert!(!tab.reload().is_thinking() && !tab.beside().is_thinking());
    assert_eq!(tab.send(Event::TogglePause).let_computer_move().marks(), 2);
}

#[test]
fn between_computers_undo_removes_one_mark_and_pauses() {
    let mut tab = Tab::at("a=best&b=best&moves=a1a2b1b2");
    assert_eq!(tab.let_computer_move().score(), [1, 0, 0]);
    for marks in [4, 3] {
        assert_eq!(tab.send(Event::Undo).request(), None);
        assert_eq!(
            (tab.marks(), tab.view().buttons),
            (marks, vec![ActionButton::TogglePause])
        );
    }
    assert_eq!(
        (tab.send(Event::Redo).request(), tab.score()),
        (None, vec![0, 0, 0])
    );
    assert!(tab.send(Event::Restart).is_thinking());
}

#[test]
fn only_computers_can_be_paused_and_a_person_who_sits_down_ends_the_pause() {
    assert!(Tab::at("a=easy").send(Event::TogglePause).is_thinking());
    let mut tab = Tab::at("a=easy&b=easy");
    tab.send(Event::TogglePause)
        .choose(Choice::Seat(Player::B, Seat::Human));
    assert_eq!(tab.let_computer_move().reload().marks(), 1);
}

#[test]
fn computers_with_no_line_left_can_be_paused_or_spared_the_rest() {
    let mut tab = Tab::at(&format!("{DEAD}&a=easy&b=easy"));
    assert_eq!(
        tab.view().buttons,
        [ActionButton::TakeDraw, ActionButton::TogglePause]
    );
    assert_eq!(tab.send(Event::TakeDraw).status(), "Draw");
}

#[test]
fn the_worker_ponders_only_on_the_turn_of_a_person_who_is_in_sight_and_plays_best() {
    let ponders = |tab: &Tab| tab.app.ponder().map(|it| it.topic) == Some(Topic::Ponder);
    let mut tab = Tab::at("board=15x15&b=best");
    assert!(!ponders(&tab) && !ponders(tab.play("h8")));
    assert!(ponders(tab.let_computer_move()));
    assert!(!ponders(tab.send(Event::Visible(false))));
    assert!(ponders(tab.send(Event::Visible(true))));
    assert!(!ponders(tab.send(Event::Hint)));
    for seats in ["b=hard", "a=best&b=best", "players=2"] {
        assert!(!ponders(&Tab::at(&format!(
            "board=15x15&{seats}&moves=h8i9"
        ))));
    }
}

#[test]
fn pondering_searches_only_where_the_next_move_can_build_on_it() {
    for (keys, is_useful) in [
        ("board=15x15&moves=h8i9", true),
        ("rules=renju&moves=h8i9", true),
        ("board=5x5x4&moves=c3b2", false),
        ("rules=gravity&moves=44", false),
    ] {
        let search = Tab::at(&format!("{keys}&b=best")).app.ponder().unwrap();
        assert_eq!(
            answer(&search, Duration::ZERO).is_some(),
            is_useful,
            "{keys}"
        );
    }
}
