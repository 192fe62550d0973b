//! The computer, against a plain minimax that shares no code with it.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use tictactoe::internal::{Oversight, TABLE_BYTES, choose_move, position_of};
use tictactoe::{Cell, Game, Level, Player, SearchOptions, Settings, Status};

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// The worth of taking `cell`: 10 for a win at once, less for each later ply; a loss is negative.
fn plain_minimax(mut board: [u8; 9], cell: usize, mover: u8) -> i32 {
    board[cell] = mover;
    if LINES
        .iter()
        .any(|line| line.iter().all(|&i| board[i] == mover))
    {
        return 10;
    }
    let other = if mover == b'A' { b'B' } else { b'A' };
    let free = (0..9).filter(|&i| board[i] == b'.');
    let best_reply = free
        .map(|i| plain_minimax(board, i, other))
        .max()
        .unwrap_or(0);
    -best_reply + best_reply.signum()
}

/// Every move that keeps the value, wins soonest and loses latest.
fn perfect_moves(game: &Game) -> BTreeSet<usize> {
    let board: [u8; 9] = game.board().as_bytes().try_into().unwrap();
    let mover = game.status().to_string().bytes().last().unwrap();
    let free = (0..9).filter(|&i| board[i] == b'.');
    let worths: Vec<_> = free.map(|i| (i, plain_minimax(board, i, mover))).collect();
    let best = worths.iter().map(|&(_, worth)| worth).max().unwrap();
    worths
        .iter()
        .filter(|&&(_, worth)| worth == best)
        .map(|&(i, _)| i)
        .collect()
}

fn unfinished_positions(first: Player) -> Vec<Game> {
    let mut positions = BTreeMap::new();
    let settings = Settings::default().with_first(first).unwrap();
    common::walk(&mut Game::new(settings), &mut |game| {
        if !game.status().is_over() {
            positions
                .entry(game.board())
                .or_insert_with(|| game.clone());
        }
    });
    assert_eq!(positions.len(), 4_520);
    positions.into_values().collect()
}

/// With all the time it wants, so that a busy machine cannot change the answer.
fn choice(game: &Game, seed: u32) -> usize {
    let options = SearchOptions::default()
        .with_seed(seed)
        .with_time(Duration::MAX);
    game.settings()
        .index(game.clone().ai_move(options).unwrap())
        .unwrap()
}

fn game(board: &str, moves: &str) -> Game {
    Game::from_moves(board.parse().unwrap(), moves).unwrap()
}

fn instant_reply(mut game: Game) -> String {
    let options = SearchOptions::default()
        .with_seed(1)
        .with_time(Duration::ZERO);
    game.ai_move(options).unwrap().to_string()
}

#[test]
fn plays_perfectly_in_every_position_whoever_started() {
    for first in [Player::A, Player::B] {
        for game in unfinished_positions(first) {
            let perfect = perfect_moves(&game);
            for seed in [0, 1, 2, 3, 4, 5, 6, u32::MAX] {
                let cell = choice(&game, seed);
                assert!(
                    perfect.contains(&cell),
                    "{cell} after {}, seed {seed}",
                    game.moves()
                );
            }
        }
    }
}

#[test]
fn varies_over_the_best_traps_and_repeats_for_a_seed() {
    for (moves, expected) in [
        // Seven of the eight replies to a corner lose, and only four to the centre or an edge.
        ("", &[0, 2, 6, 8][..]),
        ("b2", &[0, 2, 6, 8]),
        ("a1b2c3", &[1, 3, 5, 7]),
        // All the quickest wins.
        ("a1b1", &[3, 4, 6]),
    ] {
        let game = game("3x3", moves);
        let choices = || (0..100).map(|seed| choice(&game, seed)).collect::<Vec<_>>();
        assert_eq!(choices(), choices());
        assert_eq!(
            Vec::from_iter(BTreeSet::from_iter(choices())),
            expected,
            "after {moves}"
        );
    }
}

#[test]
fn on_a_drawn_board_it_stays_where_lines_can_be_made() {
    let game = game("8x8x6", "d4");
    for cell in (0..10).map(|seed| choice(&game, seed)) {
        assert!(
            [cell % 8, cell / 8].iter().all(|at| (2..6).contains(at)),
            "{cell}"
        );
    }
}

#[test]
fn among_three_it_leaves_no_block_to_a_player_who_has_been_careless() {
    // B is to move. C, who has scattered its marks, is all that stands between A and d1.
    let three = Settings::new(9, 7, 4).unwrap().with_players(3).unwrap();
    let game = Game::from_moves(three, "a1 e5 i7 b1 g4 a7 c1").unwrap();
    assert!((0..10).all(|seed| choice(&game, seed) == 3));
}

#[test]
fn among_three_it_beats_two_easys_in_most_games() {
    let three = Settings::new(9, 7, 4).unwrap().with_players(3).unwrap();
    let is_won = |&number: &u32| {
        let (mut game, own) = (
            Game::new(three),
            [Player::A, Player::B, Player::C][number as usize % 3],
        );
        while let Status::Turn(mover) = game.status() {
            let level = if mover == own {
                Level::Best
            } else {
                Level::Easy
            };
            let options = SearchOptions::default()
                .with_level(level)
                .with_time(Duration::MAX);
            game.ai_move(options.with_seed(100 * number + game.moves().len() as u32))
                .unwrap();
        }
        game.status() == Status::Winner(own)
    };
    let wins = (0..90).filter(is_won).count();
    assert!(wins >= 54, "{wins}");
}

/// The move of a search that is stopped after so many looks at the clock.
fn counted_choice(game: &Game, options: SearchOptions, most_looks: usize) -> Cell {
    let looks = std::cell::Cell::new(0);
    let must_stop = || looks.replace(looks.get() + 1) + 1 >= most_looks;
    let options = options.with_time(Duration::from_secs(3600));
    choose_move(
        &position_of(game),
        options,
        TABLE_BYTES,
        stopped_by(&must_stop),
    )
    .unwrap()
}

/// `exported-game.spec.js` holds WebAssembly's vector instructions to the same games.
#[test]
fn a_seed_and_a_count_of_nodes_fix_a_whole_game_whatever_was_searched_before() {
    let rows = include_str!("data/counted-games.tsv").lines();
    let rows = Vec::from_iter(rows.filter(|row| !row.starts_with('#')));
    let played = rows.iter().map(|row| {
        let [board, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let mut names = Vec::from_iter(moves.split(' ').take(2).map(String::from));
        while names.len() < moves.split(' ').count() {
            let (game, unseeded) = (game(board, &names.join(" ")), SearchOptions::default());
            counted_choice(&game, unseeded, 20);
            names.push(counted_choice(&game, unseeded.with_seed(1), 20).to_string());
        }
        format!("{board}\t{}", names.join(" "))
    });
    assert_eq!(played.collect::<Vec<_>>(), rows);
    assert_eq!(rows.len(), 3);
}

#[test]
fn with_no_seed_a_search_goes_on_from_the_last_one() {
    let looks_taken = |game: &Game| {
        let looks = std::cell::Cell::new(0);
        let must_stop = || looks.replace(looks.get() + 1) == 2_000;
        let options = SearchOptions::default().with_time(Duration::MAX);
        choose_move(
            &position_of(game),
            options,
            TABLE_BYTES,
            stopped_by(&must_stop),
        )
        .unwrap();
        looks.get()
    };
    let rows = include_str!("data/forced-wins.tsv").lines();
    let (mut first, mut second) = (0, 0);
    for row in rows.filter(|row| {
        ["\t11", "\t13", "\t15"]
            .iter()
            .any(|plies| row.ends_with(plies))
    }) {
        let game = game("15x15", row.split('\t').next().unwrap());
        first += looks_taken(&game);
        second += looks_taken(&game);
    }
    assert!(second < first * 3 / 4, "{first} {second}");
}

#[test]
fn varies_without_a_seed() {
    let opening = |_| Game::default().ai_move(SearchOptions::default()).unwrap();
    assert!((0..40).map(opening).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn takes_a_win_at_once_over_a_slow_one() {
    assert_eq!(instant_reply(game("3x3", "a1 b2 c1 b1 a3")), "b3");
}

#[test]
fn blocks_even_when_lost_anyway() {
    assert_eq!(instant_reply(game("3x3", "a1 b2 b1")), "c1");
    let lost = game("3x3", "a1 b1 b2 c3 a3");
    let choices: BTreeSet<_> = (0..30).map(|seed| choice(&lost, seed)).collect();
    assert_eq!(choices, BTreeSet::from([2, 3]));
}

#[test]
fn wins_and_blocks_on_big_boards_with_no_time_at_all() {
    let blocked_four = "d8 c8 e8 a1 f8 c1 g8";
    assert_eq!(instant_reply(game("20x20x5", blocked_four)), "h8");
    assert_eq!(
        instant_reply(game("20x20x5", &format!("{blocked_four} t20"))),
        "h8"
    );

    let three = Settings::new(9, 7, 4).unwrap().with_players(3).unwrap();
    let a_threatens = Game::from_moves(three, "a1 a7 i7 b1 c7 i5 c1 e7").unwrap();
    assert_eq!(instant_reply(a_threatens), "d1");
}

/// The free cells on which whoever moves so many turns from now would complete a line on 9x7x4.
fn winning_cells_for_four(game: &Game, turns: usize) -> Vec<usize> {
    let board = game.board().into_bytes();
    let player = b'A' + ((board.len() - game.legal_moves().len() + turns) % 4) as u8;
    let holds =
        |x, y| (0..9).contains(&x) && (0..7).contains(&y) && board[(y * 9 + x) as usize] == player;
    let completes = |&cell: &usize| {
        let (x, y) = (cell as i32 % 9, cell as i32 / 9);
        let run = |dx, dy| (1..).take_while(|n| holds(x + n * dx, y + n * dy)).count();
        let is_line = |(dx, dy): (i32, i32)| run(dx, dy) + run(-dx, -dy) >= 3;
        board[cell] == b'.' && [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(is_line)
    };
    (0..board.len()).filter(completes).collect()
}

#[test]
fn among_four_on_a_rectangle_it_takes_every_win_and_blocks_the_next_player() {
    let settings = Settings::new(9, 7, 4).unwrap().with_players(4).unwrap();
    let (mut random, mut seen) = (fastrand::Rng::with_seed(3), [0; 2]);
    let options = SearchOptions::default().with_time(Duration::ZERO);
    for seed in 0..60 {
        let mut game = Game::new(settings);
        // Random moves leave threats about, which the computer's own would not.
        while let Some(cell) = random.choice(game.legal_moves()) {
            let mut urgent = (0..2).map(|turns| (turns, winning_cells_for_four(&game, turns)));
            if let Some((turns, cells)) = urgent.find(|(_, cells)| !cells.is_empty()) {
                let reply = game.clone().ai_move(options.with_seed(seed)).unwrap();
                assert!(
                    cells.contains(&settings.index(reply).unwrap()),
                    "{}",
                    game.moves()
                );
                seen[turns] += 1;
            }
            game.play(cell).unwrap();
        }
        let finished = game.clone();
        assert_eq!(game.ai_move(options).unwrap_err().code(), "game-over");
        assert_eq!(game, finished);
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

fn stopped_by(must_stop: &dyn Fn() -> bool) -> Oversight<'_> {
    let watcher = None;
    Oversight { must_stop, watcher }
}
