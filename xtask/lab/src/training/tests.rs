use std::fs;
use std::path::Path;

use clap::Parser;
use tictactoe::internal::kernel::model::weights::Weights;
use tictactoe::internal::kernel::model::{Accumulator, Model};
use tictactoe::internal::kernel::{CandidateArea, answers_to_forks};

use super::network::Activations;
use super::record::{self, Record};
use super::samples;
use super::tables::{Layout, Tables};
use crate::{Task, position};

fn run(words: &str, paths: &[(&str, &Path)]) -> anyhow::Result<()> {
    let mut line: Vec<_> = ["lab"].into_iter().chain(words.split(' ')).collect();
    for (flag, path) in paths {
        line.extend([flag, path.to_str().unwrap()]);
    }
    Task::try_parse_from(line)?.run()
}

fn self_play(file: &Path, games: usize) -> anyhow::Result<()> {
    let words = format!("self-play --seed 1 --nodes 200 --games {games}");
    run(&words, &[("--", file)])
}

#[test]
fn the_fit_and_the_kernel_read_the_weights_alike() {
    read_alike("15x15x5", 1);
    read_alike("renju", 2);
}

fn read_alike(board: &str, models: usize) {
    let settings = position::board_named(board).unwrap();
    let grid = position::empty(settings).grid();
    let models = &Weights::of(grid).unwrap()[..models];
    let layout = &Layout::new(models);
    let rows = models.iter().flat_map(|it| it.rows);
    let model = &Tables::of(layout, rows.map(|row| row.map(f32::from)).collect());
    let names = "h8 i9 f9 g9 g8 i8 i7 j6 h7 e10 h6 h9 j9 g7 f7 f10";
    let cells = names.split(' ').map(|name| name.parse().unwrap());
    let moves = cells.map(|cell| (settings.index(cell).unwrap(), Some(0)));
    let moves: Vec<_> = moves.collect();
    let threats = &mut position::empty(settings);
    let candidate_area = CandidateArea::new(threats.grid());
    let mut answers = 0;
    for (count, &(cell, _)) in moves.iter().enumerate() {
        let moves = moves[..=count].to_vec();
        if count >= 3 {
            let recent = [1, 2].map(|age| moves[count - age].0);
            let samples = samples::of_game(&Record { settings, moves }, 0, layout).unwrap();
            let fitted = Activations::new(model, &samples[count]);
            let unrounded = [fitted.score(), fitted.policy(&samples[count].moves[0])];
            let mut kernel = Accumulator::new(Model::of(grid).unwrap(), threats);
            let (score, policy_weights) = (kernel.score(threats), kernel.policy_weights(threats));
            let near = [0, 1].map(|age| i32::from(candidate_area.policies(recent[age], age)[cell]));
            let rounded = [
                score,
                kernel.policy(&policy_weights, cell) + near[0] + near[1],
            ];
            for (unrounded, rounded) in unrounded.into_iter().zip(rounded) {
                assert!(
                    (unrounded - rounded as f32).abs() < 8.0,
                    "{unrounded} {rounded}"
                );
            }
            answers += usize::from(answers_to_forks(threats).is_some());
        }
        threats.make(cell);
    }
    assert!(answers > 0);
}

#[test]
fn the_same_seed_gives_the_same_games_and_the_same_games_the_same_weights() {
    let [first, second] = [(); 2].map(|()| {
        let folder = tempfile::tempdir().unwrap();
        let (games, weights) = (folder.path().join("a.gz"), folder.path().join("weights"));
        self_play(&games, 3).unwrap();
        run(
            "fit",
            &[("--games", folder.path()), ("--weights", &weights)],
        )
        .unwrap();
        (record::read(&games).unwrap(), fs::read(weights).unwrap())
    });
    assert_eq!(first, second);
    assert_eq!(first.0.len(), 3);
    assert_ne!(first.0[0], first.0[1]);
}

#[test]
fn no_file_is_overwritten_by_self_play_or_by_a_fit_that_fails() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("notes");
    fs::write(&file, "no game").unwrap();
    let refusal = self_play(&file, 1).unwrap_err();
    assert!(refusal.to_string().starts_with("could not create"));
    let refusal = run("fit", &[("--games", folder.path()), ("--weights", &file)]);
    assert!(refusal.unwrap_err().to_string().starts_with("line 1 of"));
    assert_eq!(fs::read_to_string(file).unwrap(), "no game");
}
