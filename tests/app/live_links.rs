//! One match that links and the broker both carry.

use tictactoe::Player;
use tictactoe::internal::{ActionButton, Event, LiveEvent, Role};

use crate::events::{A_WINS, BRING_BACK, begun, linked, named};
use crate::live::{CLASSIC, YES, offers, roles};
use crate::network::Network;
use crate::tab::Tab;

fn send(net: &mut Network, from: usize, to: usize) {
    assert!(offers(&net.tabs[from], ActionButton::SendLink));
    let link = net.tabs[from].app.turn_to_send();
    net.act(to, linked(&link));
}

fn cut_off(link: &str, tabs: usize, moves: &str) -> Network {
    let mut net = Network::playing(link, tabs);
    net.play(0, moves);
    net.stop_broker();
    net.wait(2);
    net
}

#[test]
fn moves_go_by_link_while_the_broker_is_down_and_live_again_when_it_is_back() {
    let mut net = cut_off(CLASSIC, 2, "a1 a2");
    net.play(0, "b1");
    send(&mut net, 0, 1);
    assert_eq!(
        net.tabs[1].message(),
        "No connection to the live game. Still trying… Your turn."
    );
    net.play(1, "b2");
    send(&mut net, 1, 0);
    assert_eq!(net.moves(), "a1a2b1b2");
    net.start_broker();
    net.wait(5);
    net.play(0, "c1");
    assert!(net.tabs.iter().all(|it| it.status() == "Winner: Player A"));
}

#[test]
fn a_stale_link_takes_no_move_back_and_a_win_counts_on_both_devices() {
    let mut net = cut_off(CLASSIC, 2, "a1 a2 b1 b2");
    net.play(0, "c1");
    send(&mut net, 1, 0);
    send(&mut net, 0, 1);
    assert_eq!(net.game().1, [1, 0, 0]);
}

#[test]
fn a_watcher_and_a_stranger_who_open_a_players_link_get_no_seat() {
    let mut net = cut_off(CLASSIC, 3, "a1 a2");
    net.play(0, "b1");
    let stranger = net.add(Tab::first_visit());
    for tab in [2, stranger] {
        send(&mut net, 0, tab);
        assert!(!roles(&net.tabs[tab]).contains(&Role::You));
        assert_eq!(net.tabs[tab].play("c3").marks(), 3);
    }
}

#[test]
fn a_rematch_that_is_agreed_as_the_broker_fails_goes_on_with_its_score_and_names() {
    let mut net = Network::playing(CLASSIC, 2);
    net.act(0, named(Player::A, "Ann"));
    net.act(1, named(Player::B, "Ben"));
    net.play(0, A_WINS);
    net.act(0, Event::Restart);
    net.send(1, YES);
    net.stop_broker();
    net.wait(2);
    net.play(1, "b2");
    send(&mut net, 1, 0);
    assert_eq!((net.moves(), net.game().1), ("b2".into(), vec![1, 0, 0]));
    let tab = net.tabs[0].reload();
    assert_eq!([tab.name(0), tab.name(1)], ["Ann", "Ben"]);
}

#[test]
fn a_question_and_its_answer_go_by_link() {
    let mut net = cut_off(CLASSIC, 2, "a1 a2");
    net.act(1, Event::Undo);
    send(&mut net, 1, 0);
    assert_eq!(net.tabs[0].message(), "Player B asks to undo.");
    net.act(0, YES);
    send(&mut net, 0, 1);
    assert_eq!(net.moves(), "a1");
}

#[test]
fn a_seat_can_be_taken_back_by_link() {
    let mut net = cut_off(CLASSIC, 2, "a1");
    let new = net.add(Tab::first_visit());
    send(&mut net, 0, new);
    net.act(new, Event::Live(LiveEvent::TakeSeat(Player::B)));
    send(&mut net, new, 0);
    net.act(0, YES);
    send(&mut net, 0, new);
    assert_eq!(net.tabs[new].play("b2").marks(), 2);
}

#[test]
fn on_a_site_with_no_relay_a_saved_live_game_goes_on_by_link() {
    let tabs = Network::playing(CLASSIC, 2).tabs.into_iter();
    let mut tabs = Vec::from_iter(tabs.map(|tab| Tab::on_site(tab.memory, false)));
    assert_eq!(
        tabs[0].message(),
        "This copy of the game has no live play. Your turn."
    );
    assert!(offers(&tabs[0], ActionButton::SendLink));
    let link = tabs[0].play("b2").app.turn_to_send();
    assert_eq!(tabs[1].open(&link).play("a1").marks(), 2);
}

/// Three by link, who have each made a move. Then Player A opens a room.
fn gone_live() -> Network {
    let mut net = Network::default();
    net.add(Tab::at("board=5x5x4&players=3"));
    (0..2).for_each(|_| _ = net.add(Tab::first_visit()));
    for (mover, cell) in ["a1", "b2", "c3"].into_iter().enumerate() {
        let link = net.tabs[mover].play(cell).link_for_friend();
        (0..3)
            .filter(|&it| it != mover)
            .for_each(|it| net.send(it, linked(&link)));
    }
    net.invite(true);
    net
}

#[test]
fn a_match_by_link_goes_live_with_everyone_in_their_own_seat() {
    let mut net = gone_live();
    let invitation = net.tabs[0].invitation();
    for tab in [2, 1] {
        net.act(tab, linked(&invitation));
        assert_eq!(roles(&net.tabs[tab])[tab], Role::You);
    }
    net.play(0, "d4 e5 a5");
    assert_eq!(net.moves(), "a1b2c3d4e5a5");
}

#[test]
fn the_reply_of_a_friend_who_has_not_joined_the_room_reaches_all_who_have() {
    let mut net = gone_live();
    let invitation = net.tabs[0].invitation();
    net.act(2, linked(&invitation));
    net.play(0, "d4");
    let game = net.tabs[1].app.turn_to_send();
    let game = game.split('&').find(|it| it.starts_with("game=")).unwrap();
    net.act(
        0,
        linked(&format!(
            "{game}&from=B&board=5x5x4&players=3&moves=a1b2c3d4e5"
        )),
    );
    net.play(2, "a5");
    assert_eq!(net.tabs[0].marks(), 6);
}

#[test]
fn after_the_end_invite_sends_a_new_game_and_can_open_a_new_room() {
    let mut net = Network::playing(CLASSIC, 2);
    let room = net.tabs[0].invitation();
    net.play(0, A_WINS);
    let by_link = net.tabs[0].invitation();
    assert_eq!(Tab::at(&by_link).play("b2").marks(), 1);
    net.invite(false);
    assert_ne!(net.tabs[0].invitation(), room);
    let friend = net.join();
    net.deliver();
    assert_eq!(roles(&net.tabs[friend]), [Role::Friend, Role::You]);
    assert_eq!(net.tabs[friend].score(), [0, 0, 0]);
}

#[test]
fn opening_another_game_says_that_the_live_one_is_left_and_leads_back() {
    for event in [linked("moves=c3"), begun("4x4x4".parse().unwrap())] {
        let mut net = Network::playing(CLASSIC, 2);
        net.act(0, event);
        assert_eq!(
            net.messages(),
            [
                "You have left the live game. Your seat is kept.",
                "Player A is away."
            ]
        );
        assert!(offers(&net.tabs[0], ActionButton::BringBack));
        net.act(0, BRING_BACK);
        assert_eq!(net.tabs[0].message(), "Your turn. You play X.");
    }
}
