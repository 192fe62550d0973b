use super::game_record::GameRecord;

/// How one copy of a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Each knows all that the other has played.
    Same,
    /// It knows all that the other has played, and has played more.
    Ahead,
    /// The other is ahead of it.
    Behind,
    /// Each has played something that the other does not know.
    Diverged,
}

/// A move that was taken back stays in its record. So a copy in which someone undid a move and
/// played another is ahead of the older copy, and has not diverged from it.
pub fn compare(one: &GameRecord, other: &GameRecord) -> Comparison {
    let kind = |it: &GameRecord| (it.settings().variant(), it.settings().first());
    let is_same_game = kind(one) == kind(other) && one.header.start == other.header.start;
    let knows = |it: &GameRecord, of: &GameRecord| it.tree().find(&of.plies()).is_some();
    match (knows(one, other), knows(other, one)) {
        _ if !is_same_game => Comparison::Diverged,
        (true, true) => Comparison::Same,
        (true, false) => Comparison::Ahead,
        (false, true) => Comparison::Behind,
        (false, false) => Comparison::Diverged,
    }
}
