//! Seeded properties of the rules and the readers.

#[path = "common/seeded.rs"]
mod seeded;

use fastrand::Rng;
use proptest::prelude::*;
use tictactoe::internal::{Entry, Link};
use tictactoe::{Cell, Game, Player, Settings, Status};

fn every_board() -> impl Iterator<Item = Settings> {
    let sizes = (3..=20).flat_map(|width| (3..=20).map(move |height| (width, height)));
    sizes.flat_map(|(w, h)| (3..=8.min(w.max(h))).map(move |k| Settings::new(w, h, k).unwrap()))
}

/// Each run of K cells, as indices, by plain arithmetic on columns and rows.
fn naive_runs(settings: Settings) -> Vec<Vec<usize>> {
    let [width, height, length] =
        [settings.width(), settings.height(), settings.in_a_row()].map(|n| n as i32);
    let mut runs = Vec::new();
    for start in 0..width * height {
        for (across, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let points =
                (0..length).map(|n| (start % width + n * across, start / width + n * down));
            if points
                .clone()
                .all(|(x, y)| x < width && (0..height).contains(&y))
            {
                runs.push(points.map(|(x, y)| (y * width + x) as usize).collect());
            }
        }
    }
    runs
}

/// The winner's letter and every cell of their lines.
fn naive_win(game: &Game, runs: &[Vec<usize>]) -> Option<(char, Vec<usize>)> {
    let board = game.board().into_bytes();
    let is_won = |run: &&Vec<usize>| {
        run.iter()
            .all(|&i| board[i] != b'.' && board[i] == board[run[0]])
    };
    let mut cells: Vec<_> = runs.iter().filter(is_won).flatten().copied().collect();
    cells.sort_unstable();
    cells.dedup();
    Some((board[*cells.first()?].into(), cells))
}

fn play_at_random(game: &mut Game, random: &mut Rng, mut after_each: impl FnMut(&Game)) {
    let mut cells = game.legal_moves();
    random.shuffle(&mut cells);
    for cell in cells {
        if game.play(cell).is_ok() {
            after_each(game);
        }
    }
}

#[test]
fn the_winner_agrees_with_a_naive_scan_on_every_board() {
    let mut random = Rng::with_seed(1);
    let mut wins = 0;
    for board in every_board() {
        let settings = board.with_players(random.usize(2..=4)).unwrap();
        let (mut game, runs) = (Game::new(settings), naive_runs(settings));
        play_at_random(&mut game, &mut random, |_| {});
        let cells = game.winning_cells().into_iter();
        let cells: Vec<_> = cells.map(|cell| settings.index(cell).unwrap()).collect();
        match naive_win(&game, &runs) {
            Some((letter, line)) => {
                assert_eq!(
                    game.status().to_string(),
                    format!("Winner: Player {letter}")
                );
                assert_eq!(cells, line);
                wins += 1;
            }
            None => assert_eq!((game.status(), cells), (Status::Draw, vec![])),
        }
        // Marks only accumulate, so no line a move earlier means none was missed before.
        game.undo();
        assert_eq!(
            naive_win(&game, &runs),
            None,
            "{settings:?} {}",
            game.moves()
        );
    }
    assert!(wins > 500, "{wins}");
}

#[test]
fn no_line_wraps_round_an_edge_on_any_board() {
    let mut random = Rng::with_seed(2);
    let mut tried = 0;
    for settings in every_board() {
        let (width, length) = (settings.width(), settings.in_a_row());
        let (count, runs) = (width * settings.height(), naive_runs(settings));
        for step in [1, width - 1, width, width + 1] {
            // Evenly spaced indices that are no line on the board.
            let run = |start| (0..length).map(|n| (start + n * step) % count).collect();
            let is_false_line = |cells: &Vec<usize>| {
                let is_distinct = !cells[1..].contains(&cells[0]);
                is_distinct
                    && !runs
                        .iter()
                        .any(|line| line.iter().all(|i| cells.contains(i)))
            };
            let mut candidates = (0..20).map(|_| run(random.usize(..count)));
            let Some(wrapped) = candidates.find(is_false_line) else {
                continue;
            };
            let mut game = Game::new(settings);
            let elsewhere = (0..count).filter(|index| !wrapped.contains(index));
            let moves = wrapped.iter().zip(elsewhere).flat_map(|(&a, b)| [a, b]);
            for index in moves.take(2 * length - 1) {
                game.play(settings.cell(index).unwrap()).unwrap();
            }
            assert_eq!(game.status(), Status::Turn(Player::B), "{}", game.moves());
            tried += 1;
        }
    }
    assert!(tried > 5000, "{tried}");
}

fn any_settings() -> impl Strategy<Value = Settings> {
    let board = prop::sample::select(every_board().collect::<Vec<_>>());
    (board, 2..=4usize, "[A-D]").prop_map(|(board, players, first)| {
        let settings = board.with_players(players).unwrap();
        settings
            .with_first(first.parse().unwrap())
            .unwrap_or(settings)
    })
}

/// Anything at all, or something close to a link, a move list or a typed entry.
fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[a-z0-9é ]{300}",
        "[a-dxX×0-9+, \n\0é𝔸\u{feff}-]{0,12}",
        "[0-9]{1,22}[ ,]?[0-9]{0,22}",
        "((board|players|first|b|d|undos|moves)=([0-9]{1,2}x?|[a-e][0-9]?|best|%[0-9a-f]{0,2}){0,4}&){1,4}",
    ]
}

proptest! {
    #![proptest_config(seeded::seeded(64))]

    #[test]
    fn undo_restores_everything(settings in any_settings(), seed: u64) {
        let mut game = Game::new(settings);
        let mut history = vec![game.clone()];
        play_at_random(&mut game, &mut Rng::with_seed(seed), |now| history.push(now.clone()));
        let seen = |g: &Game| (g.status(), g.board(), g.moves(), g.legal_moves(), g.winning_cells());
        for earlier in history.iter().rev() {
            prop_assert_eq!((&game, seen(&game)), (earlier, seen(earlier)));
            game.undo();
        }
    }

    #[test]
    fn a_move_list_round_trips(settings in any_settings(), seed: u64) {
        let mut game = Game::new(settings);
        play_at_random(&mut game, &mut Rng::with_seed(seed), |_| {});
        prop_assert_eq!(Game::from_moves(settings, &game.moves()), Ok(game));
    }
}

proptest! {
    #![proptest_config(seeded::seeded(5000))]

    #[test]
    fn any_text_is_read_or_refused_in_one_short_line(text in any_text()) {
        let errors = [
            text.parse::<Cell>().err(),
            text.parse::<Player>().err(),
            text.parse::<Settings>().err(),
            text.parse::<Link>().err(),
            Entry::read(&text, Settings::default()).err(),
            Game::from_moves(Settings::default(), &text).err(),
        ];
        for message in errors.iter().flatten().map(ToString::to_string) {
            prop_assert!(message.chars().count() < 120, "{}", message);
            prop_assert!(!message.contains(char::is_control), "{:?}", message);
        }
    }
}
