//! Live games over a network that drops, repeats and reorders, with seeded players who do anything.

use fastrand::Rng;
use tictactoe::Player;
use tictactoe::internal::{Event, GameEvent, LiveEvent, Role, roster};

use crate::events::{named, press};
use crate::network::Network;

const GAMES: [&str; 8] = [
    "board=3x3x3",
    "first=B&undos=1",
    "board=4x4x3&players=3",
    "board=4x4x4&players=4&moves=a1b2",
    "rules=gravity&board=4x4x3&players=3",
    "rules=vanish",
    "rules=misere",
    "rules=ultimate",
];

fn play_any_cell(net: &mut Network, tab: usize, random: &mut Rng) {
    let legal = net.tabs[tab]
        .board()
        .cells
        .into_iter()
        .filter(|it| it.is_legal);
    if let Some(chosen) = random.choice(Vec::from_iter(legal)) {
        net.send(tab, Event::Press(press(&chosen.cell.to_string())));
    }
}

fn seat_of(net: &Network, tab: usize) -> Option<Player> {
    let mut cards = net.tabs[tab].panel().players.into_iter();
    cards.find(|it| it.role == Role::You).map(|it| it.player)
}

/// The network and the devices misbehave.
fn disturb(net: &mut Network, random: &mut Rng) {
    let (tab, count) = (random.usize(..net.tabs.len()), net.in_flight.len());
    match random.u8(..100) {
        0 => net.stop_broker(),
        1..6 => net.start_broker(),
        6..8 => net.reload(tab),
        8..10 => net.drop_connection(tab),
        10..12 => net.asleep = vec![tab],
        12..16 => net.asleep.clear(),
        16..30 => net.tick(random.u64(..3000)),
        _ if count == 0 => {}
        30..42 => _ = net.in_flight.remove(random.usize(..count)),
        42..50 => net
            .in_flight
            .push(net.in_flight[random.usize(..count)].clone()),
        50..53 => net.deliver(),
        _ => net.deliver_one(random.usize(..count)),
    }
}

fn calm(net: &mut Network) {
    net.asleep.clear();
    net.start_broker();
    net.wait(13);
}

#[test]
fn all_devices_end_in_one_game_with_one_device_in_each_seat() {
    let mut results = 0;
    for seed in 0..64 {
        // Devices pick their numbers by this.
        fastrand::seed(seed);
        let mut random = Rng::with_seed(seed);
        let mut net = Network::inviting(GAMES[seed as usize % GAMES.len()], false);
        let players = net.tabs[0].panel().players.len();
        for _ in 0..250 {
            (0..3).for_each(|_| disturb(&mut net, &mut random));
            let tab = random.usize(..net.tabs.len());
            let event = match random.u8(..40) {
                0..8 if net.tabs.len() <= players => {
                    net.join();
                    continue;
                }
                8 => Event::Undo,
                9..12 if net.tabs[tab].board().status.is_over() => Event::Restart,
                12 if random.u8(..4) == 0 => Event::Restart,
                13 if random.u8(..4) == 0 => Event::Resign,
                14 => Event::Game(GameEvent::Answer(false)),
                15..21 => Event::Game(GameEvent::Answer(true)),
                21 => Event::TakeDraw,
                23 => Event::Live(LiveEvent::StopWaiting),
                24 => Event::Live(LiveEvent::TakeSeat(
                    roster().nth(random.usize(..4)).unwrap(),
                )),
                22 => named(
                    seat_of(&net, tab).unwrap_or(Player::A),
                    &random.u8(..).to_string(),
                ),
                _ => {
                    play_any_cell(&mut net, tab, &mut random);
                    continue;
                }
            };
            net.send(tab, event);
        }
        calm(&mut net);
        results += net.game().1.iter().sum::<u32>();
        let mut seats = Vec::from_iter((0..net.tabs.len()).filter_map(|tab| seat_of(&net, tab)));
        let cards = net.tabs[0].panel().players.into_iter();
        seats.extend(cards.filter(|it| it.role == Role::Left).map(|it| it.player));
        assert!(
            roster().take(players).all(|it| seats.contains(&it)),
            "seed {seed}: {seats:?}"
        );
        assert_eq!(seats.len(), players, "seed {seed}");
        for tab in &net.tabs {
            assert_eq!(tab.view().names, net.tabs[0].view().names, "seed {seed}");
            assert!(
                tab.panel().players.iter().all(|it| it.role != Role::Away),
                "seed {seed}"
            );
        }
    }
    assert!(results > 64, "only {results} games were finished");
}

#[test]
fn no_move_is_lost() {
    for seed in 0..16 {
        fastrand::seed(seed);
        let (mut random, players) = (Rng::with_seed(seed), 2 + seed as usize % 3);
        let mut net = Network::playing(&format!("board=9x9x8&players={players}"), players + 1);
        let mut made = String::new();
        for _ in 0..600 {
            disturb(&mut net, &mut random);
            let tab = random.usize(..net.tabs.len());
            let before = net.tabs[tab].marks();
            play_any_cell(&mut net, tab, &mut random);
            if net.tabs[tab].marks() > before {
                let last = net.tabs[tab]
                    .board()
                    .cells
                    .into_iter()
                    .find(|it| it.is_last);
                made += &last.unwrap().cell.to_string();
            }
        }
        calm(&mut net);
        assert!(made.len() >= 8, "seed {seed}");
        assert_eq!(net.moves(), made, "seed {seed}");
    }
}
