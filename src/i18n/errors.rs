//! Errors in words.

use std::fmt::{self, Display};

use super::catalogue::{Catalogue, Words};
use super::lists::AnyOf;
use super::worded::{selectors, worded};
use crate::error::{
    Choices, Chosen, Counted, Error, ErrorKind, Foul, Given, Input, RecordErrorKind, Restriction,
    Setting,
};

impl Words for Error {
    fn words(&self, catalogue: &Catalogue) -> String {
        self.kind().words(catalogue)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)
    }
}

impl std::error::Error for Error {}

worded!(ErrorKind {
    NotACell { text, number },
    OffBoard { cell, width, height, number },
    CellTaken { cell, number },
    Restricted { cell, restriction, number },
    PlayedAfterEnd { cell, number },
    NotAnEntry { text },
    NeedsColumn { text },
    CountOffBoard { counted, given, width, height, last },
    NotAnIndex { given, width, height, last },
    SearchAfterEnd,
    SolveAfterEnd,
    HintAfterEnd,
    SolveNeedsTwo { players },
    OutOfRange { setting, least, most, given },
    LineTooLong { in_a_row, width, height },
    BoardTooBig { rules, most, board },
    OtherBoard { rules, only, board },
    RulesForTwo { rules, players },
    NoSwapHere,
    NoPositionHere,
    NotAMark { text },
    PositionLength { count, cells },
    FloatingMark { cell },
    FinishedLine { from, to },
    AbsentStarter { letter, players },
    AbsentSeat { letter, players },
    NotABoard { text },
    NotAChoice { text, of, choices },
    NotASwitch { text, key },
    NotANumber { text, key },
    NameTooLong { most },
    NotAField { text },
    UnknownKey { text },
    RepeatedKey { text },
    TooLong { input, kilobytes },
    CutShort,
    NotAnInvitation,
    ResignedAfterEnd,
    NotADeparture { text },
    CannotLeave { letter },
    ChoiceNotDue,
    NoGameInAddress,
    NothingPasted,
    DrawNotAllowed,
    Record { kind },
    NotARecord { given },
    OptionsNotAnObject { given },
    UnreadableOptions,
    UnknownOption { text, choices },
    OptionNotText { key, given },
    OptionNotWhole { key, least, most, given },
    OptionNotANumber { key, least, most, given },
});

worded!(RecordErrorKind {
    RecordTooLong { megabytes },
    NestedTooDeep { most },
    RecordCutShort,
    NoMoves,
    ForeignFormat { name },
    NotSgf { text },
    OtherGame { text, is_go },
    NotASize { text },
    NotAPoint { text, number },
    NotASetUpPoint { text },
    Pass { number },
    OutOfTurn { number },
    SetUpStones { number },
    NotForSgf,
    NotForPsq,
});

worded!(Restriction {
    FullColumn,
    NotGoneYet,
    FallsTo { lowest },
    SentTo { board },
    ClosedBoard { board },
    Forbidden { foul },
    ChoiceIsDue,
});

worded!(Given {
    Primitive { value },
    AString { text },
    ACollection,
    AnObject,
    OtherType { name },
});

selectors! {
    Setting { Width, Height, InARow, Players, Undos, Clock, Increment }
    Chosen { Player, Rules, Level, Seat, Draw, Format, Opening, Side, View }
    Foul { Overline, DoubleFour, DoubleThree }
    Counted { Cell, Row, Column }
    Input { Line, Link, MoveList, Paste }
}

impl Words for Choices {
    fn words(&self, catalogue: &Catalogue) -> String {
        AnyOf(self.0.clone()).words(catalogue)
    }
}
