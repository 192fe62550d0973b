//! What each command does to the board. A refused command leaves the board as it was.

use std::time::Instant;

use tictactoe::internal::kernel::{NODES_PER_CLOCK_CHECK, TranspositionTable};
use tictactoe::internal::{
    Excerpt, Oversight, Position, Setup, SwapChoice, TerminalMessage, choose_move, choose_side,
    propose_opening,
};
use tictactoe::{Cell, Player, Rules, SearchOptions, Settings};

use crate::allowance::Allowance;
use crate::inbox::Stop;
use crate::message;
use crate::pace::Pace;

/// The engine is always the starter, as the starter of a setup is to move whoever really began.
pub const ENGINE: Player = Player::A;
pub const OPPONENT: Player = Player::B;
const IN_A_ROW: usize = 5;
/// The rule sets by their numbers in the protocol. Yixin-Board numbers renju 2.
const RULES: [(u8, Rules); 4] = [
    (0, Rules::Classic),
    (1, Rules::Exact),
    (2, Rules::Renju),
    (4, Rules::Renju),
];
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
            let known = RULES
                .iter()
                .find(|(number, _)| value.parse() == Ok(*number));
            self.unknown_rule = known.is_none().then(|| value.into());
            self.rules = known.map(|it| it.1).unwrap_or_default();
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
        if self.setup()?.clone().with_colours_by_count() != self.empty_board()? {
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
        self.setup = Some(with_stones(self.empty_board()?, stones)?.with_colours_by_count());
        Ok(())
    }

    pub fn take_back(&mut self, cell: Cell) -> OrError {
        let mut setup = self.setup()?.clone();
        let owner = setup.clear(cell).map_err(|_| off_the_board(cell))?;
        owner.ok_or_else(|| TerminalMessage::PointEmpty { point: named(cell) }.to_string())?;
        self.setup = Some(setup);
        Ok(OK.into())
    }

    /// The points that are forbidden to the side whose turn it is, as Yixin-Board spells them.
    pub fn forbidden(&self) -> OrError {
        let points = self.judged(self.setup()?.clone())?.forbidden_points();
        let spelt = points
            .iter()
            .map(|it| format!("{:02}{:02}", it.column(), it.row()));
        Ok(format!("FORBID {}.", String::from_iter(spelt)))
    }

    /// Takes the next step of Swap2, where these stones stand, Black's first.
    pub fn swap2(&mut self, cells: &[Cell]) -> OrError {
        let (started, time) = (Instant::now(), self.allowance.pace().time());
        let (options, bytes) = (SearchOptions::default(), self.allowance.table_bytes());
        let stones = |cells: &[Cell], owners: [Player; 2]| {
            Vec::from_iter(cells.iter().copied().zip(owners.into_iter().cycle()))
        };
        let as_black = match cells.len() {
            0 => {
                let settings = self.judged(self.empty_board()?)?.settings();
                propose_opening(settings, options.with_time(time), bytes)
                    .map_err(|it| it.to_string())?
            }
            3 | 5 => {
                let as_white =
                    with_stones(self.empty_board()?, &stones(cells, [OPPONENT, ENGINE]))?;
                let position =
                    Position::set_up(self.judged(as_white.clone().with_colours_by_count())?);
                if choose_side(&position, options.with_time(time / 2), bytes) == SwapChoice::White {
                    return self.move_in(as_white, Pace::new(time, time / 2), started);
                }
                cells.to_vec()
            }
            count => return Err(TerminalMessage::NotASwap2Board { count }.to_string()),
        };
        self.set_up(&stones(&as_black, [ENGINE, OPPONENT]))?;
        self.allowance.spend(started.elapsed());
        Ok(match cells {
            [] => Vec::from_iter(as_black.into_iter().map(named)).join(" "),
            _ => "SWAP".into(),
        })
    }

    fn reply_to(&mut self, setup: Setup, stones: &[(Cell, Player)]) -> OrError {
        let (started, pace) = (Instant::now(), self.allowance.pace());
        self.move_in(with_stones(setup, stones)?, pace, started)
    }

    fn move_in(&mut self, setup: Setup, pace: Pace, started: Instant) -> OrError {
        let mut setup = setup.with_colours_by_count();
        let position = Position::set_up(self.judged(setup.clone())?);
        let options = SearchOptions::default().with_time(pace.longest());
        let (nodes, pace) = (std::cell::Cell::new(0), std::cell::Cell::new(pace));
        let searched = Instant::now();
        let must_stop = || {
            nodes.set(nodes.get() + NODES_PER_CLOCK_CHECK);
            nodes.get() >= self.allowance.nodes_for_move()
                || searched.elapsed() >= pace.get().time()
                || self.stop.is_asked()
        };
        let settings = setup.settings();
        let oversight = Oversight {
            must_stop: &must_stop,
            watcher: Some(&|progress| {
                pace.set(pace.get().after_depth(progress.line.first().copied()));
                message::send(progress, settings);
            }),
        };
        let cell = choose_move(&position, options, self.allowance.table_bytes(), oversight)
            .and_then(|cell| setup.put(cell, ENGINE).map(|()| cell))
            .map_err(|error| error.to_string())?;
        self.setup = Some(setup);
        self.allowance.spend(started.elapsed());
        Ok(named(cell))
    }

    /// The stones under the rule that the manager has named.
    fn judged(&self, setup: Setup) -> OrError<Setup> {
        match self.unknown_rule.clone() {
            Some(text) => Err(TerminalMessage::UnknownRule { text }.to_string()),
            None => setup.under(self.rules).map_err(|error| error.to_string()),
        }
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

pub fn named(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

fn off_the_board(cell: Cell) -> String {
    TerminalMessage::PointOffBoard { point: named(cell) }.to_string()
}
