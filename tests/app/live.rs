//! Live games, one thing at a time.

use tictactoe::internal::{
    App, Choice, Effect, Event, Failure, LiveEvent, Offer, Outcome, Part, Role, rule_sets,
};
use tictactoe::{Game, Player, Settings};

use crate::network::Network;
use crate::tab::{A_WINS, COMPUTER, Tab, press};

const CLASSIC: &str = "board=3x3x3";
const FOUR: &str = "board=9x7x4&players=4";
const YES: Event = Event::Live(LiveEvent::Answer(true));
const NO: Event = Event::Live(LiveEvent::Answer(false));
const RESIGN: Event = Event::Live(LiveEvent::Resign);

fn roles(tab: &Tab) -> Vec<Role> {
    tab.view().players.iter().map(|it| it.role).collect()
}

fn offers(tab: &Tab, offer: Offer) -> bool {
    tab.view().offers.contains(&offer)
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
        [0, 1].map(|tab| net.tabs[tab].view().live.unwrap().is_awaited),
        [true, false]
    );
    net.play(0, A_WINS);
    assert_eq!(net.messages(), ["You win!", "Player A wins!"]);
    assert_eq!(net.tabs[1].view().outcome, Some(Outcome::Loss));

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
    net.send(0, Event::UseOwnSettings);
    assert_eq!(net.tabs[0].score(), [0, 0, 0]);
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
        net.act(tab, Event::Type("a1".into()));
    }
    assert_eq!(
        net.messages()[3..],
        [
            "It is Player A's turn.",
            "The seats are taken. You are watching."
        ]
    );
    net.play(0, "b2 c3");
    for event in [Event::Undo, Event::Restart, RESIGN, YES, COMPUTER] {
        net.act(4, event);
    }
    assert_eq!(net.moves(), "b2c3");
    assert!(!offers(&net.tabs[0], Offer::Yes));
}

#[test]
fn an_invitation_goes_on_from_the_board_with_a_friend_in_the_computers_place() {
    let mut net = Network::default();
    let mut tab = Tab::first_visit();
    tab.send(COMPUTER).play("a1").let_computer_move();
    net.add(tab);
    net.act(0, Event::Live(LiveEvent::Begin { allows_hints: true }));
    net.join();
    net.deliver();
    net.play(0, "c3 b1");
    assert_eq!(net.game().0, "board=3x3x3&moves=a1b2c3b1");
    net.act(0, Event::UseOwnSettings);
    assert_eq!(net.tabs[0].link(), "board=3x3x3&b=best");
    assert_eq!(net.tabs[1].message(), "Player A has dropped out.");
    net.act(0, Event::BringBack);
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
    assert!(!net.tabs[0].view().can_undo);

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
        net.act(1, RESIGN);
        assert_eq!(net.tabs[1].message(), "Give up this game?");
        net.act(1, answer);
    }
    assert_eq!(
        net.messages(),
        ["Player B resigned. You win!", "Player B resigned."]
    );
    assert_eq!(
        net.game(),
        (
            "board=3x3x3&hints=off&moves=b2a1&resigned=B".into(),
            vec![1, 0, 0]
        )
    );
    let review = net.tabs[1]
        .send(Event::OpenReview)
        .settle()
        .view()
        .review
        .unwrap();
    assert_eq!((review.judged, review.deciding_step), (2, None));

    let mut lost = Tab::at("moves=b2b1a1&resigned=B");
    assert_eq!(
        lost.send(Event::OpenReview)
            .settle()
            .view()
            .review
            .unwrap()
            .deciding_step,
        Some(2)
    );
    assert_eq!(
        Tab::at("players=3&resigned=B")
            .send(Event::OpenReview)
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
            net.act(1, Event::Choose(choice));
            assert_eq!(
                net.tabs[1].message(),
                "That cannot be changed in a live game."
            );
        }
        net.send(1, Event::Choose(Choice::MoveValues(true)));
        net.send(1, Event::Hint);
        assert_eq!(net.tabs[1].request().is_some(), allows_hints);
        assert_eq!(net.tabs[1].view().allows_hints, allows_hints);
    }
}

#[test]
fn each_player_gives_their_own_name_and_it_stays_text() {
    const NAME: &str = "<b>a&b=c;%41+é";
    let mut net = Network::playing(CLASSIC, 2);
    net.act(1, Event::Name(Player::B, NAME.into()));
    net.act(0, Event::Name(Player::B, "Loser".into()));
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
fn a_phone_that_sleeps_drops_out_and_finds_the_move_when_its_friend_has_gone() {
    let mut net = Network::playing(CLASSIC, 2);
    net.asleep = vec![1];
    net.wait(17);
    assert_eq!(roles(&net.tabs[0]), [Role::You, Role::Away]);
    assert!(offers(&net.tabs[0], Offer::GoOnByLink));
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
    assert!(!net.tabs[late].view().live.unwrap().is_loading);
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
    assert!(offers(&net.tabs[0], Offer::GoOnByLink));
    net.send(0, Event::PlayByLink);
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
fn a_second_tab_shares_its_devices_seat() {
    let mut net = Network::playing(CLASSIC, 2);
    let second = net.add(net.tabs[0].beside());
    net.act(second, Event::OpenLink(net.tabs[0].app.invitation()));
    net.act(second, Event::Press(press("b2")));
    net.play(1, "a1 c3");
    net.drop_connection(second);
    net.deliver();
    assert_eq!(roles(&net.tabs[1]), [Role::Friend, Role::You]);
    net.wait(2);
    assert_eq!(net.moves(), "b2a1c3");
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
    (tab.app, _) = App::open(Box::new(tab.memory.clone()), false);
    assert!(tab.open(&invitation).message().contains("has no live play"));
    assert_eq!(tab.marks(), 1);
}

#[test]
fn until_its_code_has_arrived_a_live_game_waits_unchanged() {
    let mut tab = Network::playing(CLASSIC, 2).tabs.remove(0);
    (tab.app, tab.effects) = App::open(Box::new(tab.memory.clone()), true);
    let load = Effect::Load(Part::Live, Event::Refresh);
    assert!(tab.effects.contains(&load) && tab.view().live.unwrap().is_loading);
    assert_eq!(tab.play("b2").marks(), 0);
    tab.send(Event::PartMissing(Failure::Download));
    assert_eq!(
        tab.view().offers,
        [Offer::Leave, Offer::Retry, Offer::GoOnByLink]
    );
    assert!(tab.send(Event::Retry).effects.contains(&load));
}

/// Version 6 was the first to hold a game by link and a live one.
#[test]
fn saved_games_on_several_devices_open_whole() {
    let save = include_str!("../saves/version-6-remote.txt");
    let mut net = Network::default();
    net.add(Tab::over(crate::tab::Memory::holding(save)));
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
    net.act(0, Event::BringBack);
    assert_eq!(
        net.tabs[0].app.invitation(),
        "len=27&game=7&from=A&board=3x3x3&moves=c3"
    );
}

#[test]
fn a_game_that_ended_without_a_broker_counts_on_both_devices_by_link() {
    let mut net = Network::playing(CLASSIC, 2);
    net.play(0, "a1 a2 b1 b2");
    net.stop_broker();
    net.play(0, "c1");
    let mut second_tab = net.tabs[0].beside();
    let link = net.tabs[0].send(Event::PlayByLink).app.invitation();
    net.tabs[1].open(&link);
    assert_eq!(net.game().1, [1, 0, 0]);
    assert!(offers(second_tab.send(Event::Refresh), Offer::SendLink));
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
    net.act(1, Event::UseOwnSettings);
    net.act(0, Event::Undo);
    assert_eq!(
        net.tabs[0].message(),
        "Player B has dropped out. Waiting for an answer…"
    );
    assert!(offers(&net.tabs[0], Offer::Withdraw));
}

#[test]
fn on_a_site_with_no_relay_a_saved_live_game_can_go_on_by_link() {
    let mut tab = Network::playing(CLASSIC, 2).tabs.remove(0);
    (tab.app, _) = App::open(Box::new(tab.memory.clone()), false);
    assert_eq!(tab.message(), "This copy of the game has no live play.");
    assert_eq!(tab.view().offers, [Offer::Leave, Offer::GoOnByLink]);
    assert_eq!(tab.send(Event::PlayByLink).play("b2").marks(), 1);
}

#[test]
fn a_move_that_the_broker_never_carried_goes_on_by_link_when_the_friend_does() {
    for (before, unheard, score) in [("b2", "a1", [0, 0, 0]), ("a1 a2 b1 b2 c3", "c2", [0, 1, 0])] {
        let mut net = Network::playing(CLASSIC, 2);
        net.play(0, before);
        net.stop_broker();
        net.play(1, unheard);
        let stale = net.tabs[0].send(Event::PlayByLink).app.invitation();
        assert_eq!(
            net.tabs[1].open(&stale).message(),
            "That live game has gone on by link. Send this to your friend."
        );
        assert!(offers(&net.tabs[1], Offer::SendLink));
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
fn among_three_the_question_says_that_resigning_is_a_draw() {
    let mut net = Network::playing("board=5x5x3&players=3", 3);
    net.act(1, RESIGN);
    assert_eq!(
        net.tabs[1].message(),
        "Give up? That ends it as a draw for all."
    );
}
