use super::ending::Ending;
use super::header::Header;
use super::tree::{NodeId, Tree};
use crate::rules::{Cell, Ply, Position, Settings};

/// The SGF property that spells a result.
pub(super) const RESULT_TAG: &str = "RE";

/// One game, with every line that was tried in it. Only legal moves enter it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// Who played what, and when.
    pub header: Header,
    pub(super) tree: Tree,
    /// Where the main line ends. What follows is a variation, as after an Undo.
    pub(super) end: NodeId,
    /// How the main line ended, unless its moves tell that.
    pub ending: Option<Ending>,
}

impl GameRecord {
    /// A game with no moves yet.
    pub fn new(header: Header) -> Self {
        Self {
            header,
            ..Self::default()
        }
    }

    /// The moves that led to a position, with a person in every seat.
    pub fn of(position: &Position) -> Self {
        let header = Header {
            settings: position.settings(),
            ..Header::default()
        };
        Self::new(header).with_moves_of(position)
    }

    /// The same players and terms, with just the moves that led to a position.
    pub fn with_moves_of(&self, position: &Position) -> Self {
        let mut record = Self::new(self.header.clone());
        for ply in position.plies() {
            record.end = record.tree.add(record.end, ply);
        }
        record
    }

    /// The rules, the board, the players, the starter and the undo limit.
    pub fn settings(&self) -> Settings {
        self.header.settings
    }

    /// Every line of play.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.end
    }

    /// The moves of the main line.
    pub fn moves(&self) -> Vec<Cell> {
        self.plies().into_iter().filter_map(Ply::cell).collect()
    }

    /// The moves and the departures of the main line.
    pub fn plies(&self) -> Vec<Ply> {
        self.tree.plies_between(NodeId::default(), self.end)
    }

    /// Makes the line to this node the main one. The old line's result no longer holds.
    pub fn end_at(&mut self, node: NodeId) {
        (self.end, self.ending) = (node, None);
        self.remove_tag(RESULT_TAG);
    }

    /// Forgets what a file has said of the game in this SGF property.
    pub(super) fn remove_tag(&mut self, tag: &str) {
        if self.tree.notes(NodeId::default()).is_some() {
            let root = self.tree.notes_mut(NodeId::default());
            root.tags.retain(|(name, _)| name != tag);
        }
    }

    /// Removes the main line's last move, with all that follows it.
    pub fn forget_last_move(&mut self) {
        let last = self.end;
        self.end_at(self.tree.parent(last));
        if last != self.end {
            self.tree.remove(last);
        }
    }

    /// Adds the lines of another copy of this game. Returns where its main line ends here.
    pub fn graft(&mut self, other: &Self) -> NodeId {
        self.tree.graft(&other.tree, &|cell| cell)[other.end.0]
    }

    /// Gives each of two players the other's moves, with their name and their result.
    pub(crate) fn swap_players(&mut self) {
        let Header {
            settings, names, ..
        } = &mut self.header;
        *settings = settings.with_first(settings.second()).unwrap_or(*settings);
        names.swap(0, 1);
        if let Some(Ending::Resigned(loser) | Ending::OutOfTime(loser) | Ending::Foul(loser)) =
            &mut self.ending
        {
            *loser = loser.opponent();
        }
    }

    /// The game turned over from top to bottom. Its rules must know no top.
    pub fn flipped(&self) -> Self {
        let (board, mut flipped) = (self.settings().board(), Self::new(self.header.clone()));
        let places = flipped.tree.graft(&self.tree, &|cell| board.flipped(cell));
        (flipped.end, flipped.ending) = (places[self.end.0], self.ending);
        flipped
    }
}
