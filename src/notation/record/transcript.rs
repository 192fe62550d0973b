use super::{Details, GOMOKU_LINE, GameRecord};
use crate::error::{Error, RecordErrorKind};
use crate::notation::moves::play_all;
use crate::notation::reading::{is_blank, read_number};
use crate::rules::{Board, Cell, Player, Position, Rules, Settings, Status};

/// The sides of gomoku's two usual boards.
const USUAL_SIDES: [usize; 2] = [15, 20];

/// What a record says, in any format, before the rules have checked it.
#[derive(Default)]
pub(super) struct Transcript {
    pub board: Option<Board>,
    pub rules: Option<Rules>,
    /// Player A, if none is named.
    pub first: Option<Player>,
    pub moves: Vec<Cell>,
    pub details: Details,
}

impl Transcript {
    /// Takes `15`, `15x10` or `15:10`, or a whole board such as `7x6x4`.
    pub fn set_size(&mut self, text: &str) -> Result<(), Error> {
        let parts = text.split(['x', 'X', '×', ':']);
        let numbers: Option<Vec<_>> = parts
            .map(|part| read_number(part.trim_matches(is_blank)))
            .collect();
        self.board = Some(match numbers.as_deref() {
            Some(&[side]) => Board::fitted(side, side, GOMOKU_LINE)?,
            Some(&[width, height]) => Board::fitted(width, height, GOMOKU_LINE)?,
            Some(&[width, height, in_a_row]) => Board::new(width, height, in_a_row)?,
            _ => return Err(RecordErrorKind::NotASize { text: text.into() }.into()),
        });
        Ok(())
    }

    /// Takes a name, or Gomocup's number. Programs name rules freely, so any other says nothing.
    pub fn set_rules(&mut self, name: &str) {
        let name = name.trim_matches(is_blank).to_ascii_lowercase();
        self.details.is_renju = name == "4" || name == "rif" || name.contains("renju");
        self.rules = match name.as_str() {
            "0" | "freestyle" | "free-style" => Some(Rules::Classic),
            "1" | "standard" => Some(Rules::Exact),
            name => name.parse().ok(),
        };
    }

    /// Takes `1-0`, `B+R` and the like, and returns whether it was a result. A win on time or by
    /// forfeit is none that a game here can have.
    pub fn set_result(&mut self, text: &str) -> bool {
        let text = text.trim_matches(is_blank).to_ascii_uppercase();
        self.details.result = match text.replace([':', '–'], "-").as_str() {
            "1-0" => Some(Status::Winner(Player::A)),
            "0-1" => Some(Status::Winner(Player::B)),
            "1/2-1/2" | "½-½" | "0.5-0.5" => Some(Status::Draw),
            "*" => None,
            other => match other.split_once('+') {
                Some(("B" | "W", how)) if how.starts_with(['T', 'F']) => None,
                Some(("B", _)) => Some(Status::Winner(Player::A)),
                Some(("W", _)) => Some(Status::Winner(Player::B)),
                _ => return false,
            },
        };
        self.details.has_result = text != "*";
        true
    }

    /// The number of the next move.
    pub fn number(&self) -> usize {
        self.moves.len() + 1
    }

    pub fn replay(self) -> Result<GameRecord, Error> {
        self.replay_beside(None)
    }

    pub fn replay_beside(self, current: Option<Settings>) -> Result<GameRecord, Error> {
        let position = match current.filter(|current| self.is_meant_for(current.board())) {
            Some(current) => self.play(current)?,
            None => self.play_as_stated()?,
        };
        let details = self.details;
        Ok(GameRecord { position, details })
    }

    /// One stray move after a start on this board is a slip, and no sign of a bigger board.
    fn is_meant_for(&self, board: Board) -> bool {
        let is_off = |cell: &&Cell| !board.contains(**cell);
        let (first, strays) = (self.moves.first(), self.moves.iter().filter(is_off).count());
        self.board.is_none() && self.rules.is_none() && first.filter(is_off).is_none() && strays < 2
    }

    fn play_as_stated(&self) -> Result<Position, Error> {
        let board = match (self.board, self.rules) {
            (Some(board), _) => board,
            (None, None | Some(Rules::Classic | Rules::Exact)) => self.usual_board()?,
            (None, Some(rules)) => Settings::from(rules).board(),
        };
        let settings = Settings::default().with_board(board)?;
        let settings = settings.with_first(self.first.unwrap_or(Player::A))?;
        let under = |rules| self.play(settings.with_rules(rules)?);
        match self.rules {
            Some(rules) => under(rules),
            // A game that goes on after six in a row was played to exactly five.
            None => under(Rules::Classic).or_else(|fault| under(Rules::Exact).or(Err(fault))),
        }
    }

    fn usual_board(&self) -> Result<Board, Error> {
        let [usual, large] = USUAL_SIDES.map(|side| Board::new(side, side, GOMOKU_LINE));
        let usual = usual?;
        match self.moves.iter().all(|&cell| usual.contains(cell)) {
            true => Ok(usual),
            false => large,
        }
    }

    fn play(&self, settings: Settings) -> Result<Position, Error> {
        play_all(settings, &mut self.moves.iter().copied().map(Ok))
    }
}
