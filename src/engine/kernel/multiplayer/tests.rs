use super::carelessness::carelessness;
use crate::engine::threats_of;
use crate::rules::{Position, Settings};

fn judged(moves: &str) -> [f32; 4] {
    let settings: Settings = "9x9x4".parse().unwrap();
    let mut position = Position::new(settings.with_players(3).unwrap());
    for name in moves.split_whitespace() {
        position.play(name.parse().unwrap()).unwrap();
    }
    let threats = &mut threats_of(&position);
    let before = (threats.key(), threats.mover());
    let found = carelessness(threats);
    assert_eq!((threats.key(), threats.mover()), before);
    found
}

#[test]
fn a_lapse_raises_the_doubt_of_its_player_and_a_block_lowers_it() {
    let start = "d5 e4 a9 e5 e6 i9 f5";
    let [before, blocked, strayed] =
        ["", "c5", "b8"].map(|last| judged(&format!("{start} {last}")));
    assert!(
        blocked[1] < before[1] && before[1] < strayed[1],
        "{blocked:?} {before:?} {strayed:?}"
    );
    assert_eq!([blocked[0], blocked[2]], [before[0], before[2]]);
}
