//! Why a call was refused, as facts. `i18n` puts them into words.

use std::ops::RangeInclusive;
use std::sync::Arc;

/// A refused call. The game it was made on is unchanged.
// Behind a pointer, which keeps every `Result` small and a copy cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Arc<ErrorKind>);

impl Error {
    /// The cause, for programs: `bad-cell`, `bad-option`, `cell-taken`, `not-allowed`,
    /// `game-over` or `bad-record`.
    /// Codes are stable; the message may change.
    pub fn code(&self) -> &'static str {
        use ErrorKind::*;
        match self.kind() {
            NotACell { .. } | OffBoard { .. } | CountOffBoard { .. } => "bad-cell",
            NotAnIndex { .. } | NotAnEntry { .. } => "bad-cell",
            CellTaken { .. }
            | Restricted {
                restriction: Restriction::FullColumn | Restriction::NotGoneYet,
                ..
            } => "cell-taken",
            Restricted { .. } => "not-allowed",
            PlayedAfterEnd { .. } | SearchAfterEnd | SolveAfterEnd | HintAfterEnd => "game-over",
            Record {
                kind: RecordErrorKind::NotForSgf | RecordErrorKind::NotForPsq,
            } => "bad-option",
            Record { .. } => "bad-record",
            _ => "bad-option",
        }
    }

    pub(crate) fn kind(&self) -> &ErrorKind {
        &self.0
    }

    pub(crate) fn taken(cell: impl ToString) -> Self {
        let (cell, number) = (cell.to_string(), None);
        ErrorKind::CellTaken { cell, number }.into()
    }

    pub(crate) fn restricted(cell: impl ToString, restriction: Restriction) -> Self {
        let (cell, number) = (cell.to_string(), None);
        ErrorKind::Restricted {
            cell,
            restriction,
            number,
        }
        .into()
    }

    pub(crate) fn played_after_the_end(cell: impl ToString) -> Self {
        let (cell, number) = (cell.to_string(), None);
        ErrorKind::PlayedAfterEnd { cell, number }.into()
    }

    /// Places a fault that has just been found in a move list, counted from 1.
    pub(crate) fn at_move(mut self, place: usize) -> Self {
        if let Some(
            ErrorKind::NotACell { number, .. }
            | ErrorKind::OffBoard { number, .. }
            | ErrorKind::CellTaken { number, .. }
            | ErrorKind::Restricted { number, .. }
            | ErrorKind::PlayedAfterEnd { number, .. },
        ) = Arc::get_mut(&mut self.0)
        {
            *number = Some(place);
        }
        self
    }

    pub(crate) fn names_a_cell(&self) -> bool {
        matches!(
            self.kind(),
            ErrorKind::OffBoard { .. }
                | ErrorKind::CellTaken { .. }
                | ErrorKind::Restricted { .. }
                | ErrorKind::PlayedAfterEnd { .. }
        )
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self(Arc::new(kind))
    }
}

/// Each has the entry of its name in the catalogue. A `number` is the move's, in a move list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "api")), allow(dead_code))]
#[rustfmt::skip]
pub(crate) enum ErrorKind {
    // Moves
    NotACell { text: Excerpt, number: Option<usize> },
    OffBoard { cell: String, width: usize, height: usize, number: Option<usize> },
    CellTaken { cell: String, number: Option<usize> },
    Restricted { cell: String, restriction: Restriction, number: Option<usize> },
    PlayedAfterEnd { cell: String, number: Option<usize> },
    NotAnEntry { text: Excerpt },
    NeedsColumn { text: Excerpt },
    CountOffBoard { counted: Counted, given: usize, width: usize, height: usize, last: usize },
    NotAnIndex { given: Given, width: usize, height: usize, last: usize },

    // Searches
    SearchAfterEnd,
    SolveAfterEnd,
    HintAfterEnd,
    SolveNeedsTwo { players: usize },

    // Settings
    OutOfRange { setting: Setting, least: usize, most: usize, given: usize },
    LineTooLong { in_a_row: usize, width: usize, height: usize },
    BoardTooBig { rules: RulesKey, most: usize, board: String },
    OtherBoard { rules: RulesKey, only: String, board: String },
    RulesForTwo { rules: RulesKey, players: usize },
    NoSwapHere,
    NoPositionHere,
    NotAMark { text: Excerpt },
    PositionLength { count: usize, cells: usize },
    FloatingMark { cell: String },
    FinishedLine { from: String, to: String },
    AbsentStarter { letter: char, players: usize },
    AbsentSeat { letter: char, players: usize },
    NotABoard { text: Excerpt },
    NotAChoice { text: Excerpt, of: Chosen, choices: Choices },
    NotASwitch { text: Excerpt, key: String },
    NotANumber { text: Excerpt, key: String },
    NameTooLong { most: usize },

    // Links
    NotAField { text: Excerpt },
    UnknownKey { text: Excerpt },
    RepeatedKey { text: Excerpt },
    TooLong { input: Input, kilobytes: usize },
    CutShort,
    NotAnInvitation,
    ResignedAfterEnd,
    NotADeparture { text: Excerpt },
    CannotLeave { letter: char },
    ChoiceNotDue,
    NoGameInAddress,
    NothingPasted,
    DrawNotAllowed,

    Record { kind: RecordErrorKind },

    // Arguments from JavaScript
    NotARecord { given: Given },
    OptionsNotAnObject { given: Given },
    UnreadableOptions,
    UnknownOption { text: Excerpt, choices: Choices },
    OptionNotText { key: String, given: Given },
    OptionNotWhole { key: String, least: u32, most: u32, given: Given },
    OptionNotANumber { key: String, least: u32, most: u32, given: Given },
}

/// What is wrong with a game record, apart from a move that the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordErrorKind {
    RecordTooLong { megabytes: usize },
    NestedTooDeep { most: usize },
    RecordCutShort,
    NoMoves,
    ForeignFormat { name: String },
    NotSgf { text: Excerpt },
    OtherGame { text: Excerpt, is_go: bool },
    NotASize { text: Excerpt },
    NotAPoint { text: Excerpt, number: usize },
    NotASetUpPoint { text: Excerpt },
    Pass { number: usize },
    OutOfTurn { number: usize },
    SetUpStones { number: usize },
    NotForSgf,
    NotForPsq,
}

impl From<RecordErrorKind> for Error {
    fn from(kind: RecordErrorKind) -> Self {
        ErrorKind::Record { kind }.into()
    }
}

/// Why the rules forbid a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Restriction {
    FullColumn,
    NotGoneYet,
    FallsTo { lowest: String },
    SentTo { board: BoardPlace },
    ClosedBoard { board: BoardPlace },
    Forbidden { foul: Foul },
    ChoiceIsDue,
}

/// A move that renju forbids to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It makes a line of over five.
    Overline,
    /// It makes two fours.
    DoubleFour,
    /// It makes two open threes.
    DoubleThree,
}

/// A rule set, as a link names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RulesKey(pub &'static str);

/// Where one of nine small boards lies, counted row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardPlace(pub u8);

/// A setting that is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Width,
    Height,
    InARow,
    Players,
    Undos,
    Clock,
    Increment,
}

impl Setting {
    /// Passes a value that lies in `range`.
    pub fn check<T>(self, given: usize, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: Copy + PartialOrd + TryFrom<usize> + Into<usize>,
    {
        let accepted = T::try_from(given).ok().filter(|v| range.contains(v));
        let kind = ErrorKind::OutOfRange {
            setting: self,
            least: (*range.start()).into(),
            most: (*range.end()).into(),
            given,
        };
        accepted.ok_or_else(|| kind.into())
    }
}

/// What a word had to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chosen {
    Player,
    Rules,
    Level,
    Seat,
    Draw,
    Format,
    Opening,
    Side,
    View,
}

/// The words that would have been taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choices(pub Vec<String>);

/// What a typed number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Cell,
    Row,
    Column,
}

/// Text whose size is limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Line,
    Link,
    MoveList,
    Paste,
}

/// A value that a program passed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "api")), allow(dead_code))]
pub(crate) enum Given {
    Primitive { value: String },
    AString { text: Excerpt },
    ACollection,
    AnObject,
    OtherType { name: String },
}

/// Someone's own text, made short and kept to one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(pub(crate) String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const MAX_CHARACTERS: usize = 24;
        let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut start: String = characters.by_ref().take(MAX_CHARACTERS).collect();
        start.extend(characters.next().map(|_| '…'));
        Self(start)
    }
}
