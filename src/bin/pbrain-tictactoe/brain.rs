//! What each command does to the board. A refused command leaves the board as it was.

use std::time::Instant;

use tictactoe::internal::kernel::{NODES_PER_CLOCK_CHECK, TranspositionTable};
use tictactoe::internal::{Excerpt, Position, Setup, TerminalMessage, choose_move};
use tictactoe::{Cell, Player, Rules, SearchOptions, Settings};

use crate::allowance::Allowance;
use crate::inbox::Stop;

/// The engine is always the starter, as the starter of a setup is to move whoever really began.
pub const ENGINE: Player = Player::A;
pub const OPPONENT: Player = Player::B;
const IN_A_ROW: usize = 5;
/// The rule sets, indexed by their numbers in the protocol.
const RULES: [Rules; 2] = [Rules::Classic, Rules::Exact];
const OK: &str = "OK";

/// A reply, or the reason for an ERROR.
pub type OrError<T = String> = Result<T, String>;

#[derive(Default)]
pub struct Brain {
    setup: Option<Setup>,
    allowance: Allowance,
    rules: Rules,
    /// INFO gets no reply, so the refusal of a rule waits for a move.
    unknown_rule: Option<Excerpt>,
    stop: Stop,
}

impl Brain {
    pub fn new(stop: Stop) -> Self {
        Self {
            stop,
            ..Self::default()
        }
    }

    pub fn inform(&mut self, key: &str, value: &str) {
        if key == "rule" {
            let known = value
                .parse()
                .ok()
                .and_then(|number: usize| RULES.get(number));
            self.unknown_rule = known.is_none().then(|| value.into());
            self.rules = known.copied().unwrap_or_default();
        } else if let Ok(number) = value.parse() {
            self.allowance.inform(key, number);
        }
    }

    pub fn start(&mut self, width: u8, height: u8) -> OrError {
        let settings = Settings::new(width.into(), height.into(), IN_A_ROW);
        self.setup = Some(Setup::new(settings.map_err(|error| error.to_string())?));
        self.restart()
    }

    pub fn restart(&mut self) -> OrError {
        self.setup = Some(self.empty_board()?);
        self.allowance.start_game();
        TranspositionTable::forget();
        Ok(OK.into())
    }

    pub fn begin(&mut self) -> OrError {
        if *self.setup()? != self.empty_board()? {
            return Err(TerminalMessage::BoardNotEmpty.to_string());
        }
        self.board(&[])
    }

    pub fn turn(&mut self, cell: Cell) -> OrError {
        self.reply_to(self.setup()?.clone(), &[(cell, OPPONENT)])
    }

    pub fn board(&mut self, stones: &[(Cell, Player)]) -> OrError {
        self.reply_to(self.empty_board()?, stones)
    }

    pub fn set_up(&mut self, stones: &[(Cell, Player)]) -> OrError<()> {
        self.setup = Some(with_stones(self.empty_board()?, stones)?);
        Ok(())
    }

    pub fn take_back(&mut self, cell: Cell) -> OrError {
        let mut setup = self.setup()?.clone();
        let owner = setup.clear(cell).map_err(|_| off_the_board(cell))?;
        owner.ok_or_else(|| TerminalMessage::PointEmpty { point: named(cell) }.to_string())?;
        self.setup = Some(setup);
        Ok(OK.into())
    }

    fn reply_to(&mut self, setup: Setup, stones: &[(Cell, Player)]) -> OrError {
        let started = Instant::now();
        if let Some(text) = self.unknown_rule.clone() {
            return Err(TerminalMessage::UnknownRule { text }.to_string());
        }
        let mut setup = with_stones(setup, stones)?;
        let options = SearchOptions::default().with_time(self.allowance.time_for_move());
        let judged = setup.clone().under(self.rules);
        let position = Position::set_up(judged.map_err(|error| error.to_string())?);
        let nodes = std::cell::Cell::new(0);
        let must_stop = || {
            nodes.set(nodes.get() + NODES_PER_CLOCK_CHECK);
            nodes.get() >= self.allowance.nodes_for_move() || self.stop.is_asked()
        };
        let cell = choose_move(&position, options, self.allowance.table_bytes(), &must_stop)
            .and_then(|cell| setup.put(cell, ENGINE).map(|()| cell))
            .map_err(|error| error.to_string())?;
        self.setup = Some(setup);
        self.allowance.spend(started.elapsed());
        Ok(named(cell))
    }

    fn setup(&self) -> OrError<&Setup> {
        let setup = self.setup.as_ref();
        setup.ok_or_else(|| TerminalMessage::NotStarted.to_string())
    }

    fn empty_board(&self) -> OrError<Setup> {
        Ok(Setup::new(self.setup()?.settings()))
    }
}

fn with_stones(mut setup: Setup, stones: &[(Cell, Player)]) -> OrError<Setup> {
    for &(cell, owner) in stones {
        setup.put(cell, owner).map_err(|error| match error.code() {
            "cell-taken" => TerminalMessage::PointTaken { point: named(cell) }.to_string(),
            _ => off_the_board(cell),
        })?;
    }
    Ok(setup)
}

fn named(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

fn off_the_board(cell: Cell) -> String {
    TerminalMessage::PointOffBoard { point: named(cell) }.to_string()
}
