//! The page's logic without a browser: turn-taking, late replies, Undo and the score.

use tictactoe::internal::{App, Effect, Event, Request, Seat};
use tictactoe::{Level, Player, Status};

const COMPUTER: Event = Event::ChooseOpponent(Seat::Computer(Level::Best));
const FRIEND: Event = Event::ChooseOpponent(Seat::Human);
const A_WINS: &str = "a1 a2 b1 b2 c1";

fn press(cell: &str, repeat: bool) -> Event {
    let cell = cell.parse().unwrap();
    Event::Press { cell, repeat }
}

/// Presses each cell in turn, and returns the effects of the last.
fn play(app: &mut App, cells: &str) -> Vec<Effect> {
    let mut effects = Vec::new();
    for cell in cells.split(' ') {
        effects = app.update(press(cell, false));
    }
    effects
}

fn request(effects: Vec<Effect>) -> Option<Request> {
    effects.into_iter().find_map(|effect| match effect {
        Effect::Think(request) => Some(request),
        _ => None,
    })
}

fn reply(effects: Vec<Effect>) -> Event {
    request(effects).unwrap().answer().unwrap()
}

fn against_computer() -> App {
    let mut app = App::default();
    app.update(COMPUTER);
    app
}

fn marks(app: &App) -> usize {
    app.view().marks.iter().flatten().count()
}

fn score(app: &App) -> [usize; 3] {
    let view = app.view();
    [view.players[0].wins, view.draws, view.players[1].wins]
}

#[test]
fn a_reply_that_comes_after_a_change_is_dropped() {
    let changes: [&[Event]; 5] = [
        &[Event::Undo],
        &[Event::Restart],
        &[FRIEND],
        &[FRIEND, COMPUTER],
        &[Event::Restart, press("b2", false)],
    ];
    for events in changes {
        let mut app = against_computer();
        let late = reply(play(&mut app, "b2"));
        for &event in events {
            app.update(event);
        }
        let before = app.view();
        assert_eq!(app.update(late), []);
        assert_eq!(app.view(), before, "{events:?}");
    }
}

#[test]
fn a_reply_lands_once_and_presses_before_it_are_ignored() {
    let mut app = against_computer();
    let answer = reply(play(&mut app, "b2"));
    assert_eq!(request(play(&mut app, "a1 b2 c3")), None);
    assert_eq!(marks(&app), 1);
    app.update(answer);
    assert_eq!(app.update(answer), []);
    assert_eq!(
        (marks(&app), app.view().status),
        (2, Status::Turn(Player::A))
    );
}

#[test]
fn the_computer_does_not_answer_a_winning_move() {
    let mut app = App::default();
    play(&mut app, "a1 a2 b1 b2");
    app.update(COMPUTER);
    assert_eq!(request(play(&mut app, "c1")), None);
    assert_eq!(app.view().status, Status::Winner(Player::A));
}

#[test]
fn the_second_half_of_a_double_click_is_not_told_off() {
    let mut app = App::default();
    play(&mut app, "a1");
    assert_eq!(app.update(press("a1", true)), []);
    assert_eq!(marks(&app), 1);
    assert!(play(&mut app, "a1").contains(&Effect::Nudge("a1".parse().unwrap())));
}

#[test]
fn clicking_on_through_the_computers_turn_places_one_mark_after_it() {
    let mut app = against_computer();
    let answer = reply(play(&mut app, "b2"));
    play(&mut app, "b1");
    app.update(press("b1", true));
    app.update(answer);
    app.update(press("b1", true));
    assert_eq!(marks(&app), 3);
}

#[test]
fn undo_stops_at_the_computers_opening_move() {
    let mut app = against_computer();
    let opening = reply(app.update(Event::ChooseFirst(Player::B)));
    app.update(opening);
    let opened = app.view();
    assert!(!opened.can_undo);

    let free = opened.marks.iter().position(Option::is_none).unwrap();
    let cell = app.settings().cell(free).unwrap();
    let answer = reply(play(&mut app, &cell.to_string()));
    app.update(answer);
    assert_eq!(marks(&app), 3);
    for _ in 0..2 {
        assert_eq!(request(app.update(Event::Undo)), None);
        assert_eq!(app.view(), opened);
    }
}

#[test]
fn choosing_who_starts_spares_a_game_under_way() {
    let mut app = App::default();
    play(&mut app, "b2 a1");
    app.update(Event::ChooseFirst(Player::B));
    assert_eq!(
        (marks(&app), app.view().status),
        (2, Status::Turn(Player::A))
    );
    app.update(Event::Restart);
    assert_eq!(
        (marks(&app), app.view().status),
        (0, Status::Turn(Player::B))
    );
}

#[test]
fn choosing_who_starts_clears_the_computers_opening_but_not_a_friends() {
    let mut app = against_computer();
    let opening = reply(app.update(Event::ChooseFirst(Player::B)));
    app.update(opening);
    app.update(Event::ChooseFirst(Player::A));
    assert_eq!(marks(&app), 0);

    app.update(FRIEND);
    app.update(Event::ChooseFirst(Player::B));
    play(&mut app, "b2");
    app.update(COMPUTER);
    app.update(Event::ChooseFirst(Player::A));
    assert_eq!(marks(&app), 1);
}

#[test]
fn a_game_counts_once_and_undo_takes_its_point_back() {
    let mut app = App::default();
    play(&mut app, A_WINS);
    play(&mut app, "c2 c1");
    assert_eq!(score(&app), [1, 0, 0]);
    app.update(Event::Undo);
    assert_eq!(score(&app), [0, 0, 0]);
    play(&mut app, "c3 c2");
    app.update(Event::Restart);
    app.update(Event::Restart);
    play(&mut app, "a1 b2 c1 b1 b3 a2 c2 c3 a3");
    assert_eq!(score(&app), [0, 1, 1]);
}

#[test]
fn a_win_over_a_friend_is_no_win_over_the_computer() {
    let mut app = App::default();
    play(&mut app, A_WINS);
    app.update(COMPUTER);
    app.update(Event::Restart);
    assert_eq!(score(&app), [0, 0, 0]);
    app.update(FRIEND);
    assert_eq!(score(&app), [1, 0, 0]);
}
