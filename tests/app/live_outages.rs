//! Live games while something is out of reach: a player, the broker, or the code for live play.

use tictactoe::Player;
use tictactoe::internal::{ActionButton, App, Effect, Event, Failure, Role, Route};

use crate::events::{A_WINS, PLAY_BY_LINK, USE_OWN_SETTINGS, named, press};
use crate::live::{CLASSIC, offers, roles};
use crate::network::Network;
use crate::tab::Tab;

#[test]
fn a_phone_that_sleeps_drops_out_and_finds_the_move_when_its_friend_has_gone() {
    let mut net = Network::playing(CLASSIC, 2);
    net.asleep = vec![1];
    net.wait(17);
    assert_eq!(roles(&net.tabs[0]), [Role::You, Role::Away]);
    assert!(offers(&net.tabs[0], ActionButton::GoOnByLink));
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
        "No connection to the live game. Still trying…"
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
fn without_a_broker_the_game_goes_on_by_link() {
    let mut net = Network::playing(CLASSIC, 2);
    let invitation = net.tabs[0].app.invitation();
    net.play(0, "a1 a2");
    net.stop_broker();
    net.wait(2);
    assert!(offers(&net.tabs[0], ActionButton::GoOnByLink));
    net.send(0, PLAY_BY_LINK);
    for (turn, cell) in ["b1", "b2", "c1"].into_iter().enumerate() {
        let link = net.tabs[turn % 2].play(cell).app.invitation();
        assert!(!link.contains("live="));
        net.tabs[1 - turn % 2].open(&link);
    }
    assert_eq!(
        (net.moves(), net.game().1),
        ("a1a2b1b2c1".into(), vec![1, 0, 0])
    );
    assert_eq!(
        net.tabs[1].open(&invitation).message(),
        "That live game has gone on by link."
    );
}

#[test]
fn a_damaged_invitation_or_a_site_with_no_relay_loses_nothing() {
    let invitation = Network::inviting(CLASSIC, false).tabs[0].app.invitation();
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
        [
            ActionButton::Leave,
            ActionButton::Retry,
            ActionButton::GoOnByLink
        ]
    );
    assert!(app.update(Event::Retry).contains(&enter));
}

#[test]
fn a_game_that_ended_without_a_broker_counts_on_both_devices_by_link() {
    let mut net = Network::playing(CLASSIC, 2);
    net.play(0, "a1 a2 b1 b2");
    net.stop_broker();
    net.play(0, "c1");
    let mut second_tab = net.tabs[0].beside();
    let link = net.tabs[0].send(PLAY_BY_LINK).app.invitation();
    net.tabs[1].open(&link);
    assert_eq!(net.game().1, [1, 0, 0]);
    assert!(offers(second_tab.refresh(), ActionButton::SendLink));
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
        "Player B has dropped out. Waiting for an answer…"
    );
    assert!(offers(&net.tabs[0], ActionButton::Withdraw));
}

#[test]
fn on_a_site_with_no_relay_a_saved_live_game_can_go_on_by_link() {
    let mut tab = Network::playing(CLASSIC, 2).tabs.remove(0);
    tab = Tab::on_site(tab.memory, false);
    assert_eq!(tab.message(), "This copy of the game has no live play.");
    assert_eq!(
        tab.view().buttons,
        [ActionButton::Leave, ActionButton::GoOnByLink]
    );
    assert_eq!(tab.send(PLAY_BY_LINK).play("b2").marks(), 1);
}

#[test]
fn a_move_that_the_broker_never_carried_goes_on_by_link_when_the_friend_does() {
    for (before, unheard, score) in [("b2", "a1", [0, 0, 0]), ("a1 a2 b1 b2 c3", "c2", [0, 1, 0])] {
        let mut net = Network::playing(CLASSIC, 2);
        net.play(0, before);
        net.stop_broker();
        net.play(1, unheard);
        let stale = net.tabs[0].send(PLAY_BY_LINK).app.invitation();
        assert_eq!(
            net.tabs[1].open(&stale).message(),
            "That live game has gone on by link. Send this to your friend."
        );
        assert!(offers(&net.tabs[1], ActionButton::SendLink));
        let reply = net.tabs[1].reload().app.invitation();
        net.tabs[0].open(&reply);
        assert!(net.moves().ends_with(unheard));
        assert_eq!(net.game().1, score);
    }
}

#[test]
fn a_player_who_dropped_out_is_said_to_be_back_once() {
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

#[test]
fn a_match_that_goes_on_by_link_keeps_its_score_and_its_names() {
    let mut net = Network::playing(CLASSIC, 2);
    net.act(0, named(Player::A, "Ann"));
    net.act(1, named(Player::B, "Ben"));
    net.play(0, A_WINS);
    [0, 1]
        .into_iter()
        .for_each(|tab| net.act(tab, Event::Restart));
    net.stop_broker();
    net.send(1, PLAY_BY_LINK);
    let link = net.tabs[1].play("b2").app.invitation();
    net.tabs[0].open(&link);
    net.tabs.push(Tab::at(&link));
    for tab in &mut net.tabs {
        assert_eq!((tab.reload().score(), tab.marks()), (vec![1, 0, 0], 1));
        assert_eq!([tab.name(0), tab.name(1)], ["Ann", "Ben"]);
    }
}
