//! Players who resign, go or change their browser in a live game.

use tictactoe::Player;
use tictactoe::internal::{ActionButton, Event, LiveEvent, Role, Step};

use crate::events::{USE_OWN_SETTINGS, linked, named, press, stepped};
use crate::live::{CLASSIC, NO, YES, offers, roles};
use crate::network::Network;

const THREE: &str = "board=5x5x3&players=3";
const STOP_WAITING: Event = Event::Live(LiveEvent::StopWaiting);
const TAKE_B: Event = Event::Live(LiveEvent::TakeSeat(Player::B));

fn resign(net: &mut Network, tab: usize) {
    net.send(tab, Event::Resign);
    net.act(tab, YES);
}

fn play(net: &mut Network, moves: &[(usize, &str)]) {
    for &(tab, cell) in moves {
        net.act(tab, Event::Press(press(cell)));
    }
}

#[test]
fn a_player_who_resigns_cancels_nobodys_win() {
    let mut net = Network::playing(THREE, 3);
    net.play(0, "a1 a3 a5 e1 b3 e5 c1");
    net.act(2, Event::Resign);
    assert_eq!(net.tabs[2].message(), "Give up? The others play on.");
    net.act(2, YES);
    assert_eq!(
        net.messages()[1..],
        [
            "Player C is out. The others play on.",
            "You are out of this game. The others play on."
        ]
    );
    assert_eq!(roles(&net.tabs[0]), [Role::You, Role::Friend, Role::Left]);
    net.play(1, "c3");
    (0..3).for_each(|tab| net.reload(tab));
    assert_eq!(
        net.game(),
        (
            format!("{THREE}&hints=off&moves=a1a3a5e1b3e5c1c3&left=C7"),
            vec![0, 1, 0, 0]
        )
    );
}

#[test]
fn the_turn_skips_who_has_left_and_the_last_one_left_wins() {
    let mut net = Network::playing("board=9x7x4&players=4", 4);
    net.play(0, "a1");
    resign(&mut net, 1);
    play(
        &mut net,
        &[(1, "i7"), (2, "b2"), (3, "c3"), (0, "d4"), (1, "i7")],
    );
    assert_eq!(
        (net.tabs[0].marks(), net.tabs[1].status()),
        (4, "Turn: Player C".into())
    );
    resign(&mut net, 0);
    play(&mut net, &[(2, "e5"), (3, "f6"), (2, "g7")]);
    resign(&mut net, 3);
    assert_eq!(
        (net.tabs[0].marks(), net.game().1),
        (7, vec![0, 0, 1, 0, 0])
    );

    let review = net.tabs[0].send(Event::Review).settle().review().unwrap();
    let movers = String::from_iter(review.moves.iter().map(|it| it.player.to_string()));
    assert_eq!((movers.as_str(), review.judged), ("ACDACDC", 7));
    let review = net.tabs[0]
        .send(stepped(Step::To(1)))
        .send(stepped(Step::Back));
    assert_eq!(review.marks(), 0);
}

#[test]
fn a_move_and_a_resignation_that_cross_both_stand() {
    for leavers in [&[1][..], &[2], &[1, 2]] {
        let mut net = Network::playing(THREE, 3);
        net.send(0, Event::Press(press("a1")));
        for &tab in leavers {
            net.send(tab, Event::Resign);
            net.send(tab, YES);
        }
        net.deliver();
        let status = match leavers {
            [1] => "Turn: Player C",
            [2] => "Turn: Player B",
            _ => "Winner: Player A",
        };
        assert!(net.moves().starts_with("a1&left="), "{}", net.moves());
        assert_eq!(net.tabs[0].status(), status);
    }
}

#[test]
fn who_has_left_has_no_say_in_an_undo_and_no_undo_brings_them_back() {
    let mut net = Network::playing(THREE, 3);
    net.play(0, "a1 b2");
    resign(&mut net, 2);
    assert!(!net.tabs[1].panel().can_undo);
    net.play(0, "c3");
    net.act(0, Event::Undo);
    assert!(!offers(&net.tabs[2], ActionButton::Yes));
    net.act(1, YES);
    assert_eq!(net.moves(), "a1b2&left=C2");
}

#[test]
fn those_who_remain_have_a_rematch_and_it_seats_whoever_is_there() {
    let mut net = Network::playing(THREE, 3);
    let invitation = net.tabs[0].invitation();
    resign(&mut net, 2);
    net.act(2, USE_OWN_SETTINGS);
    resign(&mut net, 0);
    [0, 1]
        .into_iter()
        .for_each(|tab| net.act(tab, Event::Restart));
    play(
        &mut net,
        &[(1, "a1"), (0, "a3"), (1, "b1"), (0, "b3"), (1, "c1")],
    );
    net.act(2, linked(&invitation));
    assert_eq!(net.game().1, [0, 2, 0, 0]);
    [0, 1]
        .into_iter()
        .for_each(|tab| net.act(tab, Event::Restart));
    net.play(2, "a1 b2 c3");
    assert_eq!(net.moves(), "a1b2c3");
}

#[test]
fn a_player_who_has_been_gone_for_a_while_can_be_voted_out() {
    let mut net = Network::playing(THREE, 3);
    net.play(0, "a1 b2");
    net.asleep = vec![2];
    net.wait(20);
    net.act(0, STOP_WAITING);
    assert_eq!(net.tabs[0].message(), "Player C is away.");
    assert!(!offers(&net.tabs[0], ActionButton::StopWaiting));
    net.wait(16);
    assert!(offers(&net.tabs[0], ActionButton::StopWaiting));
    net.act(0, STOP_WAITING);
    assert_eq!(net.tabs[0].message(), "Play on without Player C?");
    net.act(0, YES);
    assert_eq!(
        net.tabs[1].message(),
        "Player A asks to play on without Player C."
    );
    net.act(1, YES);
    net.play(0, "c3");
    net.asleep.clear();
    net.wait(5);
    assert_eq!(net.moves(), "a1b2c3&left=C2");
}

#[test]
fn a_player_who_returns_during_the_vote_stays_in() {
    let mut net = Network::playing(THREE, 3);
    net.asleep = vec![2];
    net.wait(36);
    [STOP_WAITING, YES]
        .into_iter()
        .for_each(|it| net.act(0, it));
    net.asleep.clear();
    net.wait(5);
    net.act(1, YES);
    net.play(0, "a1 b2 c3");
    assert_eq!(net.moves(), "a1b2c3");
}

#[test]
fn between_two_the_one_who_stays_wins() {
    let mut net = Network::playing(CLASSIC, 2);
    net.asleep = vec![1];
    net.wait(36);
    net.act(0, STOP_WAITING);
    assert_eq!(
        net.tabs[0].message(),
        "End the game as a loss for Player B?"
    );
    net.act(0, YES);
    net.asleep.clear();
    net.wait(5);
    assert_eq!(net.tabs[1].message(), "Player B lost by forfeit.");
    assert_eq!(net.game().1, [1, 0, 0]);
}

/// Player B has closed one browser, and opened the invitation in another, which is tab 2.
fn in_another_browser() -> Network {
    let mut net = Network::playing(CLASSIC, 2);
    net.act(1, named(Player::B, "Ben"));
    net.play(0, "a1 b2 c3");
    net.asleep = vec![1];
    net.drop_connection(1);
    net.join();
    net.wait(5);
    net
}

#[test]
fn a_player_takes_their_seat_back_in_another_browser_if_the_others_agree() {
    let mut net = in_another_browser();
    for answer in [NO, YES] {
        net.wait(5);
        assert!(offers(&net.tabs[2], ActionButton::TakeSeat(Player::B)));
        assert_eq!(net.tabs[2].play("a2").marks(), 3);
        net.act(2, TAKE_B);
        assert_eq!(
            net.tabs[0].message(),
            "Another browser asks to play as Ben."
        );
        net.act(0, answer.clone());
        assert_eq!(net.tabs[2].message() == "Player A said no.", answer == NO);
    }
    play(&mut net, &[(2, "a2")]);
    net.asleep.clear();
    net.wait(5);
    assert_eq!(net.moves(), "a1b2c3a2");
    assert_eq!(
        net.tabs[1].message(),
        "The seats are taken. You are watching."
    );
    assert_eq!(net.tabs[2].name(1), "Ben");
}

#[test]
fn a_seat_whose_device_speaks_cannot_be_taken_without_it() {
    let mut net = Network::playing(CLASSIC, 3);
    net.act(2, TAKE_B);
    assert!(!offers(&net.tabs[0], ActionButton::Yes));

    let mut net = in_another_browser();
    net.act(2, TAKE_B);
    net.asleep.clear();
    net.wait(5);
    net.act(0, YES);
    assert!(offers(&net.tabs[1], ActionButton::Yes));
    assert_eq!(roles(&net.tabs[1]), [Role::Friend, Role::You]);
}

#[test]
fn an_inviter_who_has_gone_to_send_the_link_is_only_away() {
    let mut net = Network::inviting("first=B", false);
    net.asleep = vec![0];
    net.drop_connection(0);
    net.join();
    net.wait(5);
    assert_eq!(net.tabs[1].message(), "Player A is away. Your turn.");
}
