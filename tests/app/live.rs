//! Live games while every device is connected.

use tictactoe::internal::{ActionButton, Choice, Event, GameEvent, Outcome, Role, rule_sets};
use tictactoe::{Game, Player, Settings};

use crate::events::{A_WINS, BRING_BACK, COMPUTER, USE_OWN_SETTINGS, chosen, linked, named, press};
use crate::memory::Memory;
use crate::network::Network;
use crate::tab::{Tab, Typed};

pub const CLASSIC: &str = "board=3x3x3";
const FOUR: &str = "board=9x7x4&players=4";
pub const YES: Event = Event::Game(GameEvent::Answer(true));
pub const NO: Event = Event::Game(GameEvent::Answer(false));

pub fn roles(tab: &Tab) -> Vec<Role> {
    tab.panel().players.iter().map(|it| it.role).collect()
}

pub fn offers(tab: &Tab, offer: ActionButton) -> bool {
    tab.view().buttons.contains(&offer)
}

#[test]
fn a_game_and_its_rematch_have_one_result_each_and_the_starter_swaps() {
    let mut net = Network::inviting(CLASSIC, false);
    assert_eq!(
        net.messages(),
        ["Waiting for a friend to join. You play X."]
    );
    assert_eq!(roles(&net.tabs[0]), [Role::You, Role::Free]);
    net.join();
    net.deliver();
    assert_eq!(
        net.messages(),
        [
            "Your turn. You play X.",
            "Waiting for Player A. You play O."
        ]
    );
    assert_eq!(
        [0, 1].map(|tab| net.tabs[tab].panel().live.unwrap().is_awaited),
        [true, false]
    );
    net.play(0, A_WINS);
    assert_eq!(net.tabs[0].panel().outcome, Some(Outcome::Win));
    assert_eq!(net.tabs[1].panel().outcome, Some(Outcome::Loss));

    net.act(1, Event::Restart);
    assert_eq!(
        net.messages(),
        ["Player B asks for a rematch.", "Waiting for an answer…"]
    );
    net.act(0, Event::Restart);
    assert_eq!(
        net.game(),
        ("board=3x3x3&first=B&hints=off".into(), vec![1, 0, 0])
    );
    net.play(1, A_WINS);
    net.reload(0);
    net.wait(5);
    assert_eq!(net.game().1, [1, 1, 0]);
    net.send(0, USE_OWN_SETTINGS);
    assert_eq!(net.tabs[0].score(), [0, 0, 0]);
    for tab in &mut net.tabs {
        let listed = tab.listed();
        let results = listed.iter().map(|row| row.rsplit("| ").next().unwrap());
        assert_eq!(Vec::from_iter(results), ["Player B won", "Player A won"]);
    }
}

#[test]
fn every_rule_set_plays_to_its_end() {
    for rules in rule_sets() {
        let mut net = Network::playing(&format!("rules={rules}"), 3);
        let (mut game, mut random) = (
            Game::new(Settings::from(rules)),
            fastrand::Rng::with_seed(1),
        );
        for turn in 0.. {
            let Some(cell) = random.choice(game.legal_moves()) else {
                break;
            };
            game.play(cell).unwrap();
            net.play(turn, &cell.to_string());
        }
        assert_eq!(net.moves(), game.moves());
        assert_eq!(net.game().1.iter().sum::<u32>(), 1);
    }
}

#[test]
fn the_first_to_come_take_the_seats_and_each_moves_only_for_their_own() {
    let mut net = Network::playing(FOUR, 5);
    net.wait(5);
    for (tab, seat) in [Some(0), Some(1), Some(2), Some(3), None]
        .into_iter()
        .enumerate()
    {
        assert_eq!(
            roles(&net.tabs[tab]).iter().position(|&it| it == Role::You),
            seat
        );
    }
    assert_eq!(net.tabs[0].message(), "Your turn. You play X. 1 watching.");
    for tab in 1..5 {
        net.act(tab, Event::Press(press("a1")));
        net.act(tab, Typed("a1".into()));
    }
    assert_eq!(
        net.messages()[3..],
        [
            "It is Player A's turn.",
            "The seats are taken. You are watching."
        ]
    );
    net.play(0, "b2 c3");
    for event in [Event::Undo, Event::Restart, Event::Resign, YES, COMPUTER] {
        net.act(4, event);
    }
    assert_eq!(net.moves(), "b2c3");
    assert!(!offers(&net.tabs[0], ActionButton::Yes));
}

#[test]
fn an_invitation_goes_on_from_the_board_with_a_friend_in_the_computers_place() {
    let mut net = Network::default();
    let mut tab = Tab::first_visit();
    tab.send(COMPUTER).play("a1").let_computer_move();
    net.add(tab);
    net.invite(true);
    net.join();
    net.deliver();
    net.play(0, "c3 b1");
    assert_eq!(net.game().0, "board=3x3x3&moves=a1b2c3b1");
    net.act(0, USE_OWN_SETTINGS);
    assert_eq!(net.tabs[0].link(), "board=3x3x3&b=best");
    assert_eq!(net.tabs[1].message(), "Player A is away.");
    net.act(0, BRING_BACK);
    net.play(0, "b3");
    assert_eq!(net.moves(), "a1b2c3b1b3");
}

#[test]
fn undo_and_restart_need_everyone() {
    let mut net = Network::playing("board=7x7x4&players=3&undos=1", 3);
    net.play(0, "a1 b2 c3 d4");
    net.act(1, Event::Undo);
    assert_eq!(net.tabs[2].message(), "Player B asks to undo.");
    net.act(0, YES);
    net.act(2, NO);
    assert_eq!(
        (net.moves(), net.tabs[1].message()),
        ("a1b2c3d4".into(), "Player C said no.".into())
    );
    net.act(1, Event::Undo);
    net.act(2, YES);
    assert_eq!(net.moves(), "a1b2c3d4");
    net.act(0, YES);
    assert_eq!(net.moves(), "a1");
    assert!(!net.tabs[0].panel().can_undo);

    net.act(2, Event::Restart);
    net.act(2, NO);
    assert_eq!(net.tabs[0].message(), "Player C no longer asks.");
    net.act(2, Event::Restart);
    [0, 1].into_iter().for_each(|tab| net.send(tab, YES));
    net.deliver();
    assert_eq!(net.game().0, "board=7x7x4&players=3&undos=1&hints=off");
}

#[test]
fn an_undo_after_the_end_takes_the_point_back() {
    let mut net = Network::playing(CLASSIC, 2);
    net.play(0, A_WINS);
    net.act(1, Event::Undo);
    net.act(0, YES);
    assert_eq!(
        (net.moves(), net.game().1),
        ("a1a2b1".into(), vec![0, 0, 0])
    );
}

#[test]
fn a_move_that_crosses_a_request_stands_and_the_request_lapses() {
    let mut net = Network::playing(CLASSIC, 2);
    net.play(0, "b2");
    net.send(0, Event::Undo);
    net.act(1, Event::Press(press("a1")));
    net.act(1, YES);
    assert_eq!(net.moves(), "b2a1");
    assert_eq!(net.tabs[0].message(), "Your turn. You play X.");
}

#[test]
fn two_who_open_the_invitation_at_once_get_one_seat_between_them() {
    let mut net = Network::inviting("first=B", false);
    for (tab, cell) in [(net.join(), "a1"), (net.join(), "c3")] {
        let kept = net
            .in_flight
            .iter()
            .position(|(to, it)| *to == tab && it.retain);
        net.deliver_one(kept.unwrap());
        net.send(tab, Event::Press(press(cell)));
        assert_eq!(net.tabs[tab].marks(), 1);
    }
    net.deliver();
    let seated = [1, 2].map(|tab| roles(&net.tabs[tab]).contains(&Role::You));
    let moves = net.moves();
    assert_eq!(seated, [moves == "a1", moves == "c3"]);
}

#[test]
fn resigning_takes_a_second_press_and_its_review_proves_nothing_by_it() {
    let mut net = Network::playing(CLASSIC, 2);
    net.play(0, "b2 a1");
    for answer in [NO, YES] {
        assert_eq!(net.game().1, [0, 0, 0]);
        net.act(1, Event::Resign);
        assert_eq!(net.tabs[1].message(), "Give up this game?");
        net.act(1, answer);
    }
    assert_eq!(net.messages(), ["Player B resigned.", "Player B resigned."]);
    assert_eq!(
        net.game(),
        (
            "board=3x3x3&hints=off&moves=b2a1&resigned=B".into(),
            vec![1, 0, 0]
        )
    );
    let review = net.tabs[1].send(Event::Review).settle().review().unwrap();
    assert_eq!((review.judged, review.deciding_step), (2, None));

    let mut lost = Tab::at("moves=b2b1a1&resigned=B");
    assert_eq!(
        lost.send(Event::Review)
            .settle()
            .review()
            .unwrap()
            .deciding_step,
        Some(2)
    );
    assert_eq!(
        Tab::at("players=3&resigned=B")
            .send(Event::Review)
            .settle()
            .status(),
        "Draw"
    );
}

#[test]
fn hints_and_settings_are_the_inviters_for_everyone() {
    for allows_hints in [false, true] {
        let mut net = Network::inviting("first=B", allows_hints);
        net.join();
        net.deliver();
        for choice in [Choice::Hints(!allows_hints), Choice::Undos(Some(1))] {
            net.act(1, chosen(choice));
            assert_eq!(
                net.tabs[1].message(),
                "That cannot be changed in a live game."
            );
        }
        net.send(1, chosen(Choice::MoveValues(true)));
        net.send(1, Event::Hint);
        assert_eq!(net.tabs[1].request().is_some(), allows_hints);
        assert_eq!(net.tabs[1].app.choices().allows_hints, allows_hints);
    }
}

#[test]
fn each_player_gives_their_own_name_and_it_stays_text() {
    const NAME: &str = "<b>a&b=c;%41+é";
    let mut net = Network::playing(CLASSIC, 2);
    net.act(1, named(Player::B, NAME));
    net.act(0, named(Player::B, "Loser"));
    assert_eq!(
        net.tabs[0].message(),
        "In a live game, each player gives their own name."
    );
    net.play(0, "b2");
    net.reload(0);
    net.deliver();
    assert_eq!(
        net.tabs[0].message(),
        format!("Waiting for {NAME}. You play X.")
    );
}

#[test]
fn a_second_tab_shares_its_devices_seat() {
    let mut net = Network::playing(CLASSIC, 2);
    let second = net.add(net.tabs[0].beside());
    let invitation = net.tabs[0].invitation();
    net.act(second, linked(&invitation));
    net.act(second, Event::Press(press("b2")));
    net.play(1, "a1 c3");
    net.drop_connection(second);
    net.deliver();
    assert_eq!(roles(&net.tabs[1]), [Role::Friend, Role::You]);
    net.wait(2);
    assert_eq!(net.moves(), "b2a1c3");
}

#[test]
fn a_second_tab_that_sleeps_through_a_rematch_stays_in_the_room() {
    let mut net = Network::playing(CLASSIC, 2);
    let second = net.add(net.tabs[0].beside());
    net.deliver();
    net.play(0, A_WINS);
    net.asleep.push(second);
    (0..2).for_each(|tab| net.act(tab, Event::Restart));
    net.asleep.clear();
    net.act(second, Event::Refresh);
    net.play(1, "b2");
    net.act(second, Event::Press(press("a1")));
    assert_eq!((net.moves(), net.game().1), ("b2a1".into(), vec![1, 0, 0]));
}

#[test]
fn a_class_that_watches_costs_one_message_a_device_and_beat() {
    let mut net = Network::playing(CLASSIC, 12);
    net.wait(4);
    let before = net.published;
    net.wait(8);
    net.play(0, "b2");
    assert_eq!(net.published - before, 2 * 12 + 1);
}

#[test]
fn saved_games_on_several_devices_open_whole() {
    let save = include_str!("../saves/version-6-remote.txt");
    let mut net = Network::default();
    net.add(Tab::over(Memory::holding(&[("tictactoe.save", save)])));
    net.act(0, Event::Refresh);
    assert_eq!(
        net.game(),
        (
            "board=3x3x3&first=B&hints=off&moves=b2a1".into(),
            vec![1, 0, 0]
        )
    );
    assert_eq!(net.messages(), ["Zoë asks to undo."]);
    let topic = net.retained.as_ref().unwrap().topic_name.to_string();
    assert_eq!(topic, "tictactoe/f12c5ce9da0f59f67526b5a4e8fe629f");
    net.act(0, BRING_BACK);
    assert_eq!(
        net.tabs[0].invitation(),
        "len=27&game=7&from=A&board=3x3x3&moves=c3"
    );
}
