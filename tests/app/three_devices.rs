//! Any order of moves, Undos, deletes, restores and tabs on three devices, against a model that
//! knows games only by their moves.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tictactoe::internal::MyGamesEvent::ToggleDeleted;
use tictactoe::internal::{Event, GameRecord, Position};
use tictactoe::{Cell, Player, Status};

use crate::backups::restore;
use crate::events::{BRING_BACK, press};
use crate::tab::Tab;

/// Each game begins with two marks that no other has. All later ones go into the top two rows.
const OPENING: usize = 2;

const SEEDS: u64 = 40;

type Moves = Vec<Cell>;

/// What a device must hold.
#[derive(Clone, Default)]
struct Model {
    /// Each ending, with the step that last made or undid it, and its winner while it counts.
    results: BTreeMap<String, (usize, Option<Player>)>,
    /// The lines that were played, of the games that have not been deleted here.
    lines: Vec<Moves>,
}

struct Device {
    tabs: Vec<Tab>,
    model: Model,
}

#[derive(Default)]
struct History {
    step: usize,
    /// The openings of the games in which a move was taken back, on any device.
    undone: Vec<Moves>,
    backups: Vec<(String, Model)>,
}

fn spelt(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect()
}

fn moves_of(position: &Position) -> Moves {
    GameRecord::of(position).moves()
}

fn listed(tab: &mut Tab) -> Vec<Moves> {
    let games = tab.my_games().games;
    games.iter().map(|it| moves_of(&it.position)).collect()
}

impl Device {
    fn new() -> Self {
        Self {
            tabs: vec![Tab::at("board=12x12x3")],
            model: Model::default(),
        }
    }

    /// The model sees the board as the tap leaves it. The tab may close before its tasks have run.
    fn tap(&mut self, event: Event, is_closed: bool, history: &History) {
        let tab = &mut self.tabs[0];
        let before = tab.board();
        let effects = tab.app.update(event);
        let after = tab.board();
        if let Some(ended) = [&before, &after].into_iter().find(|it| it.status.is_over()) {
            let winner = match after.status {
                Status::Winner(winner) => Some(winner),
                _ => None,
            };
            if before.status != after.status {
                self.model
                    .results
                    .insert(spelt(&moves_of(&ended.position)), (history.step, winner));
            }
        }
        if after.position != before.position && moves_of(&after.position).len() >= OPENING {
            self.model.lines.push(moves_of(&after.position));
        }
        match is_closed {
            true => *tab = tab.beside(),
            false => _ = tab.act(|_| effects),
        }
    }

    fn play(&mut self, random: &mut Rng, history: &mut History) {
        history.step += 1;
        let board = self.tabs[0].board();
        let turn = moves_of(&board.position).len();
        if board.status.is_over() {
            self.tabs[0].send(Event::Restart);
        } else if turn == 0 {
            for (row, column) in [
                (3 + history.step / 144, history.step / 12),
                (11, history.step),
            ] {
                let cell = Cell::new(column as u8 % 12, row as u8);
                self.tap(Event::Press(press(&cell.to_string())), false, history);
            }
        } else {
            let row = (0..4).map(|column| Cell::new(column, turn as u8 % 2));
            let free = row.filter(|&cell| !moves_of(&board.position).contains(&cell));
            let cell = random.choice(Vec::from_iter(free.take(2))).unwrap();
            self.tap(
                Event::Press(press(&cell.to_string())),
                random.u8(..8) == 0,
                history,
            );
        }
    }

    fn undo(&mut self, random: &mut Rng, history: &mut History) {
        let moves = moves_of(&self.tabs[0].board().position);
        if moves.len() > OPENING {
            history.undone.push(moves[..OPENING].to_vec());
            self.tap(Event::Undo, random.u8(..8) == 0, history);
        }
    }

    fn delete(&mut self, random: &mut Rng) {
        let games = listed(&mut self.tabs[0]);
        if let Some(place) = random.choice(0..games.len()) {
            self.tabs[0].with_listed(place, ToggleDeleted).close_all();
            self.model
                .lines
                .retain(|it| it[..OPENING] != games[place][..OPENING]);
        }
    }

    fn restore(&mut self, (backup, model): &(String, Model)) {
        restore(&mut self.tabs[0], backup);
        self.model.lines.extend(model.lines.clone());
        for (moves, &result) in &model.results {
            let own = self.model.results.entry(moves.clone()).or_insert(result);
            *own = std::cmp::max_by_key(*own, result, |it| it.0);
        }
    }

    fn act(&mut self, random: &mut Rng, history: &mut History) {
        history.step += 1;
        let other = random.usize(..self.tabs.len());
        match random.u8(..24) {
            0..9 => (0..random.u8(1..5)).for_each(|_| self.play(random, history)),
            9..12 => self.undo(random, history),
            12 => _ = self.tabs[0].send(Event::Restart),
            13 => self.delete(random),
            14..16 => history
                .backups
                .push((self.tabs[0].backup(), self.model.clone())),
            16..19 => {
                _ = random
                    .choice(history.backups.iter().rev().take(3).collect::<Vec<_>>())
                    .map(|it| self.restore(it))
            }
            19 => self.tabs.insert(0, self.tabs[0].beside()),
            20 => _ = self.tabs[other].refresh(),
            21 => _ = self.tabs[other].reload(),
            22 => self.tabs.swap(0, other),
            _ => _ = self.tabs[0].send(BRING_BACK),
        }
    }

    /// It looks through a new tab, so that the others stay as stale as they are.
    fn check(&self, history: &History, case: &str) -> (Vec<u32>, BTreeSet<String>) {
        let mut tab = self.tabs[0].beside();
        let wins = |player| {
            self.model
                .results
                .values()
                .filter(|it| it.1 == Some(player))
                .count() as u32
        };
        assert_eq!(tab.score(), [wins(Player::A), wins(Player::B), 0], "{case}");
        let games = listed(&mut tab);
        let is_undone = |moves: &Moves| history.undone.iter().any(|it| moves.starts_with(it));
        for line in &self.model.lines {
            let kept = if is_undone(line) {
                &line[..OPENING]
            } else {
                line
            };
            assert!(
                games.iter().any(|it| it.starts_with(kept)),
                "{case}: {} is lost",
                spelt(line)
            );
        }
        for game in games.iter().filter(|it| !is_undone(it)) {
            let copies = games.iter().filter(|it| it.starts_with(game)).count();
            assert_eq!(copies, 1, "{case}: {} is listed twice", spelt(game));
        }
        (tab.score(), games.iter().map(|it| spelt(it)).collect())
    }
}

#[test]
fn any_order_of_moves_undos_deletes_restores_and_tabs_loses_no_game_and_counts_each_once() {
    let mut results = 0;
    for seed in 0..SEEDS {
        // Games get their ids by this.
        fastrand::seed(seed);
        let (mut random, mut history) = (Rng::with_seed(seed), History::default());
        let mut devices = [(); 3].map(|()| Device::new());
        for step in 0..90 {
            let device = &mut devices[random.usize(..3)];
            device.act(&mut random, &mut history);
            device.check(&history, &format!("seed {seed}, step {step}"));
        }
        for from in [0, 1, 2, 0, 1, 2] {
            let backup = (devices[from].tabs[0].backup(), devices[from].model.clone());
            devices[(from + 1) % 3].restore(&backup);
        }
        let [a, b, c] = devices.map(|it| it.check(&history, &format!("seed {seed}, at the end")));
        assert_eq!((&a, &b), (&b, &c), "seed {seed}");
        results += a.0.iter().sum::<u32>();
    }
    assert!(
        u64::from(results) > 3 * SEEDS,
        "only {results} games were finished"
    );
}
