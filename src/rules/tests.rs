use std::collections::BTreeSet;

use super::{Cell, HAS_LINE, Player, Position, Settings, Setup, Status, TRIPLES, rule_sets};

fn classic(indices: &[usize]) -> Position {
    let mut position = Position::new(Settings::default());
    for &index in indices {
        position
            .play(position.settings().cell(index).unwrap())
            .unwrap();
    }
    position
}

/// Plays `line` for each player in turn, while the other plays elsewhere.
fn assert_wins_for_both(line: [usize; 3]) {
    let [a, b, c] = line;
    let rest: Vec<_> = (0..9).filter(|index| !line.contains(index)).collect();
    let for_a = vec![a, rest[0], b, rest[1], c];
    let for_b = vec![rest[0], a, rest[1], b, rest[5], c];
    for (moves, winner) in [(for_a, Player::A), (for_b, Player::B)] {
        let position = classic(&moves);
        assert_eq!(position.status(), Status::Winner(winner));
        let cells = line.map(|index| position.settings().cell(index).unwrap());
        assert_eq!(position.winning_lines(), [cells]);
    }
}

#[test]
fn each_row_wins() {
    for line in [[0, 1, 2], [3, 4, 5], [6, 7, 8]] {
        assert_wins_for_both(line);
    }
}

#[test]
fn each_column_wins() {
    for line in [[0, 3, 6], [1, 4, 7], [2, 5, 8]] {
        assert_wins_for_both(line);
    }
}

#[test]
fn both_diagonals_win() {
    assert_wins_for_both([0, 4, 8]);
    assert_wins_for_both([2, 4, 6]);
}

#[test]
fn a_line_does_not_wrap_round_an_edge() {
    assert_eq!(classic(&[1, 7, 2, 8, 3]).status(), Status::Turn(Player::B));
    assert_eq!(classic(&[0, 7, 2, 8, 4]).status(), Status::Turn(Player::B));
}

fn can_anyone_win(position: &mut Position) -> bool {
    let turn = position.moves().len();
    position.legal_moves().into_iter().any(|cell| {
        position.play(cell).unwrap();
        let can_win = matches!(position.status(), Status::Winner(_)) || can_anyone_win(position);
        position.rewind(turn);
        can_win
    })
}

#[test]
fn a_position_is_dead_exactly_when_no_way_of_playing_on_makes_a_line() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut seen = [0; 2];
    for _ in 0..600 {
        let board = Settings::new(4, random.usize(3..=5), random.usize(3..=4)).unwrap();
        let mut position = Position::new(board.with_players(random.usize(2..=4)).unwrap());
        while let Some(cell) = random.choice(position.legal_moves()) {
            if position.legal_moves().len() <= 6 {
                assert_eq!(
                    position.is_dead(),
                    !can_anyone_win(&mut position),
                    "{position:?}"
                );
                seen[usize::from(position.is_dead())] += 1;
            }
            position.play(cell).unwrap();
        }
        assert!(!position.is_dead());
    }
    assert!(seen.iter().all(|&count| count > 300), "{seen:?}");
}

#[test]
fn one_mark_can_finish_two_lines() {
    let position = classic(&[0, 1, 2, 3, 6, 5, 8, 7, 4]);
    assert_eq!(position.winning_lines().len(), 2);
}

#[test]
fn marks_that_were_set_up_are_judged_as_if_they_had_been_played() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let settings = Settings::new(5, 4, random.usize(3..=4)).unwrap();
        let mut played = Position::new(settings);
        let mut setup = Setup::new(settings);
        while let Some(cell) = random.choice(played.legal_moves()) {
            setup.put(cell, played.mover()).unwrap();
            played.play(cell).unwrap();
            let set_up = Position::set_up(setup.clone());
            let status = match played.status() {
                Status::Turn(_) => Status::Turn(settings.first()),
                result => result,
            };
            let lines = |position: &Position| -> BTreeSet<Vec<Cell>> {
                position.winning_lines().into_iter().collect()
            };
            assert_eq!((set_up.status(), lines(&set_up)), (status, lines(&played)));
            assert_eq!(set_up.legal_moves(), played.legal_moves());
        }
    }
}

#[test]
fn no_rule_set_calls_a_position_dead_that_somebody_could_win() {
    let mut random = fastrand::Rng::with_seed(3);
    for rules in rule_sets() {
        let small = Settings::new(5, 4, 4).unwrap().with_rules(rules);
        let mut dead = 0;
        for _ in 0..300 {
            let mut position = Position::new(small.clone().unwrap_or(rules.into()));
            let mut was_dead = false;
            while let Some(cell) = random.choice(position.legal_moves()) {
                was_dead |= position.is_dead();
                position.play(cell).unwrap();
            }
            assert!(
                !was_dead || position.status() == Status::Draw,
                "{position:?}"
            );
            dead += usize::from(was_dead);
        }
        // While marks vanish, room for a line always comes back. Renju's board is won long before.
        let can_die = rules.rule_set().move_limit().is_none() && rules != super::Rules::Renju;
        assert_eq!(dead > 0, can_die, "{rules}");
    }
}

#[test]
fn the_legal_moves_are_the_cells_that_can_be_played() {
    let mut random = fastrand::Rng::with_seed(4);
    for rules in rule_sets().into_iter().cycle().take(120) {
        let board = Settings::new(random.usize(4..=20), random.usize(3..=20), 4).unwrap();
        let mut position = Position::new(board.with_rules(rules).unwrap_or(rules.into()));
        loop {
            let cells = position.settings().board().cells();
            let playable = Vec::from_iter(cells.filter(|&cell| position.is_legal(cell)));
            assert_eq!(position.legal_moves(), playable, "{position:?}");
            let Some(cell) = random.choice(playable) else {
                break;
            };
            let before = position.clone();
            position.play(cell).unwrap();
            assert_eq!(position.at(before.moves().len()), before);
        }
    }
}

#[test]
fn a_small_board_holds_a_line_exactly_when_it_holds_a_triple() {
    for (places, &has_line) in HAS_LINE.iter().enumerate() {
        let is_held = |triple: &[u8; 3]| triple.iter().all(|place| places >> place & 1 == 1);
        assert_eq!(has_line, TRIPLES.iter().any(is_held), "{places:09b}");
    }
}
