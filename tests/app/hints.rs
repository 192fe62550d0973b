//! Asking for hints and move values, and hiding them.

use std::time::Duration;

use tictactoe::internal::{ActionButton, CellNote, Choice, Effect, Event, SearchReply, answer};

use crate::events::{COMPUTER, LOOK_AT_LEVELS, board, chosen, linked, press};
use crate::tab::Tab;

const THREAT: &str = "moves=a1b2b1";
const VALUES: Event = chosen(Choice::MoveValues(true));

fn is_bare(tab: &Tab) -> bool {
    tab.noted(|note| note != CellNote::default()).is_empty() && !tab.is_advice()
}

#[test]
fn nothing_is_asked_or_shown_until_it_is_wanted() {
    let mut tab = Tab::first_visit();
    for cell in ["a1", "a2", "b1", "b2", "c1"] {
        assert_eq!(tab.play(cell).request(), None);
        assert!(is_bare(&tab) && !tab.board().has_coordinates && tab.review().is_none());
    }
}

#[test]
fn the_first_press_lights_the_line_and_the_second_names_the_cell() {
    let mut tab = Tab::at(THREAT);
    let clue = tab.send(Event::Hint).settle().view();
    assert!(tab.message().starts_with("Player A can win next turn."));
    assert!(!clue.board.has_coordinates && !tab.message().contains("top"));
    assert_eq!(tab.noted(|note| note.is_lit), "a1 b1 c1");
    assert_eq!(tab.noted(|note| note.is_suggested), "");

    let answer = tab.send(Event::Hint).view();
    assert!(tab.message().contains("top right (c1)") && answer.board.has_coordinates);
    assert_eq!(tab.effects, [Effect::Announce(answer.message.unwrap())]);
    assert_eq!(tab.noted(|note| note.is_suggested), "c1");
    assert_eq!(tab.marks(), 3);
    assert!(is_bare(tab.play("c1")));
}

#[test]
fn a_hint_on_a_dead_board_leaves_the_offer_of_a_draw() {
    let mut tab = Tab::at("board=4x4x4&moves=a1c1b1d1c2a2d2b2a3c3c4a4");
    let view = tab.send(Event::Hint).settle().view();
    assert!(tab.message().starts_with("Nobody can win any more."));
    assert_eq!(view.buttons[0], ActionButton::TakeDraw);
}

#[test]
fn two_quick_presses_ask_once_and_show_the_cell() {
    let mut tab = Tab::at(THREAT);
    let reply = tab.send(Event::Hint).answer();
    assert_eq!(tab.send(Event::Hint).request(), None);
    assert_eq!(tab.send(reply).noted(|note| note.is_suggested), "c1");
}

#[test]
fn an_answer_about_another_position_never_shows() {
    let changes = [
        Event::Press(press("c3")),
        Event::Undo,
        Event::Restart,
        COMPUTER,
        board(4, 4, 3),
        linked("moves=c3"),
        chosen(Choice::Hints(false)),
    ];
    for question in [Event::Hint, VALUES] {
        for change in &changes {
            let mut tab = Tab::at(THREAT);
            let late = tab.send(question.clone()).answer();
            let before = tab.send(change.clone()).view();
            assert_eq!(tab.send(late).view(), before, "{change:?}");
            assert!(is_bare(&tab), "{change:?}");
        }
    }
}

#[test]
fn a_hint_waits_for_the_computer_and_does_not_disturb_its_search() {
    let mut tab = Tab::at("b=best&moves=b2");
    let reply = tab.answer();
    assert_eq!(tab.send(Event::Hint).request(), None);
    assert_eq!(tab.send(reply).marks(), 2);
    assert!(is_bare(&tab) && tab.request().is_none());
}

#[test]
fn values_follow_the_game_and_their_switch_outlasts_a_reload() {
    let mut tab = Tab::at("b=best&moves=a1b2");
    let labelled = |tab: &mut Tab| tab.settle().noted(|note| note.label.is_some());
    assert_eq!(labelled(tab.send(VALUES)), "b1 c1 a2 c2 a3 b3 c3");
    assert!(is_bare(tab.play("b1")));
    assert_eq!(labelled(&mut tab), "a2 c2 a3 b3 c3");
    assert_eq!(labelled(tab.reload()), "a2 c2 a3 b3 c3");
    assert!(is_bare(tab.choose(Choice::MoveValues(false))));
}

#[test]
fn hints_off_hides_hints_and_values_until_the_game_ends() {
    let mut tab = Tab::first_visit();
    tab.send(VALUES).open("Hints=OFF&moves=a1a2b1b2").reload();
    assert_eq!(tab.link(), "board=3x3x3&hints=off&moves=a1a2b1b2");
    assert_eq!(tab.request(), None);
    assert_eq!(tab.send(Event::Hint).request(), None);
    tab.play("c1").send(Event::Review).settle();
    assert!(!tab.noted(|note| note.label.is_some()).is_empty());
    assert!(!tab.send(Event::Restart).app.choices().allows_hints);
    assert!(tab.choose(Choice::Hints(true)).request().is_some());
}

#[test]
fn with_hints_off_the_name_of_a_level_does_not_tell_who_is_lost() {
    let names = |hints| {
        ["b2a1", "b2b1"].map(|moves| {
            let mut tab = Tab::at(&format!("hints={hints}&moves={moves}"));
            tab.send(LOOK_AT_LEVELS).app.choices().is_best_unbeatable
        })
    };
    assert_eq!(names("on"), [true, false]);
    assert_eq!(names("off"), [false, false]);
}

fn whole_hint(link: &str) -> String {
    let mut tab = Tab::at(link);
    let search = tab.send(Event::Hint).request().unwrap();
    let answer = Ok(answer(&search.search, Duration::from_millis(300)).unwrap());
    tab.send(SearchReply {
        number: search.number,
        answer,
    })
    .send(Event::Hint)
    .message()
}

#[test]
fn a_hint_names_every_player_who_can_win() {
    assert_eq!(
        whole_hint("board=5x5x3&players=3&moves=a1a3a5e2b3b5"),
        "Player B can win next turn. Play c3 to block that line. Player C can also win, at c5."
    );
}

#[test]
fn a_hint_is_on_a_live_line_and_has_a_reason() {
    let hint = whole_hint("board=3x3x3&players=3&moves=a3a1c3c2");
    assert!(hint.contains("It looks good"), "{hint}");
}

#[test]
fn a_pitfall_is_named_only_if_the_suggested_move_avoids_it() {
    let link = "rules=ultimate&moves=e5e6f8h6d8a6b9e8f6i9g8b5d4c3i8g6b7e2";
    let hint = whole_hint(link);
    // Both h8 and c8 give up a board.
    assert!(
        !(hint.starts_with("Try h8") && hint.contains("Playing")),
        "{hint}"
    );
}
