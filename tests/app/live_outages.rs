//! Live games while something is out of reach: a player, the broker, or the code for live play.

use tictactoe::internal::{ActionButton, App, Effect, Event, Failure, Role, Route};

use crate::events::{USE_OWN_SETTINGS, press};
use crate::live::{CLASSIC, offers, roles};
use crate::network::Network;
use crate::tab::Tab;

#[test]
fn a_phone_that_sleeps_is_away_and_finds_the_move_when_its_friend_has_gone() {
    let mut net = Network::playing(CLASSIC, 2);
    net.asleep = vec![1];
    net.wait(17);
    assert_eq!(roles(&net.tabs[0]), [Role::You, Role::Away]);
    assert!(offers(&net.tabs[0], ActionButton::SendLink));
    net.play(0, "b2");
    net.drop_connection(1);
    net.asleep = vec![0];
    net.wait(2);
    assert_eq!(net.moves(), "b2");
    net.play(1, "a1");
    net.asleep.clear();
    net.wait(5);
    assert_eq!(
        net.messages(),
        [
            "Your turn. You play X.",
            "Waiting for Player A. You play O."
        ]
    );
}

#[test]
fn moves_made_without_a_broker_arrive_when_it_is_back() {
    let mut net = Network::playing(CLASSIC, 2);
    net.stop_broker();
    net.wait(30);
    assert_eq!(
        net.tabs[0].message(),
        "No connection to the live game. Still trying… Your turn."
    );
    net.play(0, "b2");
    net.reload(0);
    let late = net.join();
    assert!(!net.tabs[late].panel().live.unwrap().is_loading);
    net.start_broker();
    net.wait(5);
    assert_eq!(net.moves(), "b2");
}

#[test]
fn a_damaged_invitation_or_a_site_with_no_relay_loses_nothing() {
    let invitation = Network::inviting(CLASSIC, false).tabs[0].invitation();
    let mut tab = Tab::at("moves=b2");
    for (link, fault) in [
        (&invitation[..invitation.len() - 1], "cut short"),
        ("game=1&live=abc", "this invitation is damaged"),
        (&format!("{invitation}0"), "this invitation is damaged"),
    ] {
        assert!(tab.open(link).message().contains(fault), "{link}");
    }
    tab = Tab::on_site(tab.memory, false);
    assert!(tab.open(&invitation).message().contains("has no live play"));
    assert_eq!(tab.marks(), 1);
}

#[test]
fn until_its_room_is_entered_a_live_game_waits_unchanged() {
    let memory = Network::playing(CLASSIC, 2).tabs.remove(0).memory;
    let (mut app, effects) = App::open(memory.store(), true);
    let enter = Effect::Open(Route::Live);
    assert!(effects.contains(&enter));
    app.update(Event::Press(press("b2")));
    assert!(!app.view().board.link.contains("moves"));
    app.update(Event::Unreachable(Failure::Download));
    assert_eq!(
        app.view().buttons,
        [ActionButton::Leave, ActionButton::Retry]
    );
    assert!(app.update(Event::Retry).contains(&enter));
}

#[test]
fn an_inviter_who_has_not_heard_of_the_friend_cannot_wipe_their_move() {
    let mut net = Network::inviting(CLASSIC, false);
    net.play(0, "b2");
    net.asleep = vec![0];
    net.drop_connection(0);
    net.join();
    net.deliver();
    net.play(1, "a1");
    net.act(0, Event::Undo);
    net.act(0, Event::Restart);
    net.asleep.clear();
    net.wait(5);
    assert_eq!(net.moves(), "b2a1");
}

#[test]
fn a_move_made_before_the_friend_was_heard_gives_no_watcher_their_seat() {
    for seed in 0..8 {
        fastrand::seed(seed);
        let mut net = Network::inviting(CLASSIC, false);
        net.asleep = vec![0];
        for _ in 0..2 {
            net.join();
            net.deliver();
        }
        net.play(0, "b2");
        net.asleep.clear();
        net.wait(5);
        assert_eq!(roles(&net.tabs[1]), [Role::Friend, Role::You], "{seed}");
    }
}

#[test]
fn a_question_to_someone_who_is_away_can_be_taken_back() {
    let mut net = Network::playing(CLASSIC, 2);
    net.play(0, "b2");
    net.act(1, USE_OWN_SETTINGS);
    net.act(0, Event::Undo);
    assert_eq!(
        net.tabs[0].message(),
        "Player B is away. Waiting for an answer…"
    );
    assert!(offers(&net.tabs[0], ActionButton::Withdraw));
}

#[test]
fn a_player_who_was_away_is_said_to_be_back_once() {
    let mut net = Network::playing(CLASSIC, 2);
    net.asleep = vec![1];
    net.wait(17);
    net.asleep.clear();
    let mut said = Vec::new();
    for _ in 0..12 {
        net.tick(1000);
        while let Some(&(tab, _)) = net.in_flight.first() {
            net.deliver_one(0);
            said.extend(net.tabs[0].said().into_iter().filter(|_| tab == 0));
        }
    }
    assert_eq!(said, ["Player B is back."]);
}
