//! What a device does with messages that no sound device would send. `tests/app/` plays whole games.

use super::cipher::{Cipher, MAX_SEALED_BYTES};
use super::match_state::MatchState;
use super::mqtt::{Incoming, Mqtt};
use super::room::Room;
use crate::game::Session;
use crate::record::Secret;
use crate::record::{Ending, Link, Name};
use crate::rules::{Player, Ply};

const SECRET: Secret = Secret([7; 16]);

/// Devices 1 and 2 in seats A and B, after A's move on b2.
fn pair() -> (Room, Room) {
    let (mut a, mut b) = (
        Room::new(1, Name::read("Ann").unwrap(), None),
        Room::new(2, None, None),
    );
    a.found(MatchState::new(Session::default()), Player::A);
    play(&mut a, "b2");
    b.hear(&a.take_speech().unwrap(), false);
    a.hear(&b.take_speech().unwrap(), false);
    (a, b)
}

fn play(room: &mut Room, cell: &str) {
    room.act(|state, seat| state.play(seat, Ply::Move(cell.parse().unwrap()), 0));
}

fn moves(room: &Room) -> String {
    room.state.as_ref().unwrap().session.game().moves()
}

#[test]
fn a_move_that_is_illegal_out_of_turn_or_garbled_is_ignored() {
    let (mut a, mut b) = pair();
    play(&mut b, "a1");
    let (sound, before) = (b.take_speech().unwrap(), a.saved());
    for (from, to) in [
        ("b2a1", "b2b2"),
        ("b2a1", "b2d4"),
        ("b2a1", "b2a1c3"),
        ("actor=2", "actor=1"),
        ("actor=2", "actor=3"),
        ("&actor=2", ""),
        ("b2a1", "b2a1&resigned=A"),
        ("b2a1", "b2a1&draw=agreed"),
        ("b2a1", "b2a1&a=best"),
        ("kept=0", "kept=9"),
        ("round=0", "round=-1"),
        ("is=here", "is=here&chat=hello"),
        ("b2a1", "b2a1&request=0&undo-to=7&by=B&agreed=3"),
        ("version=2", "version=x"),
    ] {
        assert!(sound.contains(from));
        a.hear(&sound.replace(from, to), false);
        assert_eq!(
            (a.saved(), a.has_met_newer_version),
            (before.clone(), false),
            "{to}"
        );
    }
    a.hear(&sound, false);
    assert_eq!(moves(&a), "b2a1");
}

#[test]
fn a_device_acts_only_for_its_own_seat() {
    let (mut a, _) = pair();
    let mut watcher = Room::new(3, None, None);
    watcher.hear(&a.saved(), false);
    for room in [&mut a, &mut watcher] {
        play(room, "a1");
        assert_eq!(moves(room), "b2");
    }
}

#[test]
fn a_newer_version_is_noticed_whatever_follows_its_number() {
    let (mut a, _) = pair();
    a.hear("version=3&{anything}", false);
    assert!(a.has_met_newer_version);
    assert_eq!(moves(&a), "b2");
}

#[test]
fn a_device_that_comes_late_with_an_old_copy_takes_no_seat_from_a_game_under_way() {
    let mut a = Room::new(1, None, None);
    a.found(MatchState::new(Session::default()), Player::A);
    let (old, mut b, mut late) = (
        a.saved(),
        Room::new(2, None, None),
        Room::new(u32::MAX, None, None),
    );
    b.hear(&old, false);
    for (first, second) in [("a1", "b2"), ("c3", "a2")] {
        play(&mut a, first);
        b.hear(&a.saved(), false);
        play(&mut b, second);
        a.hear(&b.saved(), false);
    }
    late.hear(&old, true);
    late.act(|state, seat| state.put_out(seat, Ending::Resigned));
    let before = a.saved();
    a.hear(&late.saved(), false);
    late.hear(&before, false);
    assert_eq!((a.saved(), late.seat()), (before, None));
}

#[test]
fn any_change_to_a_message_leaves_a_room_that_can_be_saved_and_read() {
    let mut random = fastrand::Rng::with_seed(19);
    let values = [
        "",
        "0",
        "1",
        "2",
        "9",
        "4294967295",
        "4294967296",
        "D",
        "%ff",
        "é",
        "a1a2b1b2c1",
    ];
    for _ in 0..3000 {
        let (mut a, mut b) = pair();
        b.ask(super::proposal::Offer::NewGame);
        let mut fields = Vec::from_iter(b.saved().split('&').map(String::from));
        for _ in 0..2 {
            let field = random.usize(1..fields.len());
            let key = fields[field].split('=').next().unwrap();
            fields[field] = format!("{key}={}", random.choice(values).unwrap());
        }
        a.hear(&fields.join("&"), false);
        a.act(|state, seat| state.answer(seat, true));
        let mut again = Room::new(0, None, None);
        again.restore(&a.saved());
        assert_eq!(again.saved(), a.saved(), "{fields:?}");
    }
}

#[test]
fn a_sealed_message_shows_nothing_and_opens_only_whole_and_in_its_own_game() {
    let (cipher, other) = (Cipher::new(SECRET), Cipher::new(Secret([8; 16])));
    let (a, mut b) = pair();
    let sealed = cipher.seal(&a.saved(), fastrand::fill);
    assert_eq!(cipher.open(&sealed).unwrap().trim_end(), a.saved());
    assert!(!sealed.windows(5).any(|part| part == b"moves"));
    assert_ne!(sealed, cipher.seal(&a.saved(), fastrand::fill));
    play(&mut b, "a1");
    assert_eq!(cipher.seal(&b.saved(), fastrand::fill).len(), sealed.len());

    assert!(other.open(&sealed).is_none() && other.name != cipher.name);
    for place in 0..sealed.len() {
        let mut damaged = sealed.clone();
        damaged[place] ^= 1;
        assert_eq!(
            (cipher.open(&damaged), cipher.open(&sealed[..place])),
            (None, None)
        );
    }
    let too_large = cipher.seal(&"x".repeat(MAX_SEALED_BYTES), fastrand::fill);
    assert_eq!(cipher.open(&too_large), None);
}

#[test]
fn the_longest_game_with_the_longest_names_fits_into_a_message() {
    let moves = crate::record::write_moves(&[crate::rules::Cell::new(19, 19); 400]);
    let name = Name::read(&format!("a{}", "\u{301}".repeat(511))).unwrap();
    let Ok(Link::Game(record)) = "board=20x20x8&players=4".parse() else {
        panic!()
    };
    let mut state = MatchState::new(Session::new(record));
    Player::all().for_each(|player| state.sit(player, u32::MAX, name.clone()));
    let mut room = Room::new(u32::MAX, name, None);
    room.found(state, Player::A);
    let cipher = Cipher::new(SECRET);
    assert!(
        cipher
            .open(&cipher.seal(&(room.saved() + &moves), fastrand::fill))
            .is_some()
    );
}

#[test]
fn packets_are_read_however_they_are_cut_and_one_too_large_is_skipped() {
    let publish = |length| Mqtt::new("game").publish(vec![1; length], false).unwrap();
    let stream = [publish(5), publish(40_000), publish(300)].concat();
    for cut in [1, 2, 3, 100, 5000, stream.len()] {
        let mut mqtt = Mqtt::new("game");
        let read = stream.chunks(cut).flat_map(|bytes| mqtt.read(bytes));
        let lengths = read.map(|incoming| match incoming {
            Incoming::Message { payload, .. } => payload.len(),
            _ => 0,
        });
        assert_eq!(Vec::from_iter(lengths), [5, 300], "{cut}");
    }
}

#[test]
fn no_bytes_from_a_broker_cause_a_panic() {
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..200_000 {
        let length = random.u8(..16);
        let mut bytes = vec![random.u8(..), length];
        bytes.extend((0..length).map(|_| {
            if random.bool() {
                random.u8(..4)
            } else {
                random.u8(..0x2b)
            }
        }));
        assert!(Mqtt::new("game").read(&bytes).len() <= 1);
    }
}
