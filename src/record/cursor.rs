use super::ending::Ending;
use super::game_record::GameRecord;
use super::tree::NodeId;
use crate::error::Error;
use crate::rules::{Cell, Ply, Position, Status};

/// A place in one [`GameRecord`], and the position there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    node: NodeId,
    position: Position,
}

impl Cursor {
    /// A cursor at this node.
    pub fn at(record: &GameRecord, node: NodeId) -> Self {
        // The undo limit can change in the middle of a game, so the header alone has it.
        let unlimited = record.settings().with_undo_limit(None);
        let settings = unlimited.unwrap_or(record.settings());
        let mut cursor = Self {
            node: NodeId::default(),
            position: Position::unchecked_start(settings, record.header.start.as_ref()),
        };
        cursor.go_to(record, node);
        cursor
    }

    /// A cursor at the end of the main line.
    pub fn at_end(record: &GameRecord) -> Self {
        Self::at(record, record.end())
    }

    /// Where it is.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The position there.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves lead there.
    pub fn turn(&self) -> usize {
        self.position.moves().len()
    }

    /// Whose turn it is there, or the result, which may be one that the moves do not tell.
    pub fn status(&self, record: &GameRecord) -> Status {
        match record.ending.filter(|_| self.node == record.end()) {
            Some(ending) => ending.status(&self.position),
            None => self.position.status(),
        }
    }

    /// How the game has ended there, unless by a line or a full board.
    pub fn ending(&self, record: &GameRecord) -> Option<Ending> {
        let is_won = self.position.status().winner().is_some();
        let by_foul = is_won && self.position.overlay().foul.is_some();
        let given = record.ending.filter(|_| self.node == record.end());
        given.or(by_foul.then(|| Ending::Foul(self.position.black())))
    }

    /// Makes a move, and adds it to the record if it is new there. The main line stays as it is.
    pub fn play(&mut self, record: &mut GameRecord, cell: Cell) -> Result<(), Error> {
        self.position.play(cell)?;
        self.node = record.tree.add(self.node, Ply::Move(cell));
        Ok(())
    }

    /// Does the same for any ply that a record may hold, a foul too.
    pub fn apply(&mut self, record: &mut GameRecord, ply: Ply) -> Result<(), Error> {
        self.position.apply(ply)?;
        self.node = record.tree.add(self.node, ply);
        Ok(())
    }

    /// Goes back to where the two lines part, and on from there.
    pub fn go_to(&mut self, record: &GameRecord, node: NodeId) {
        let (tree, fork) = (record.tree(), record.tree().fork(self.node, node));
        for _ in tree.ancestors(self.node).take_while(|&it| it != fork) {
            self.position.retract();
        }
        for ply in tree.plies_between(fork, node) {
            let played = self.position.apply(ply);
            debug_assert!(played.is_ok(), "a record holds only legal moves");
        }
        self.node = node;
    }

    /// Goes back to the board after so many moves.
    pub fn go_back_to(&mut self, record: &GameRecord, turn: usize) {
        self.go_to(record, record.tree().ancestor(self.node, turn));
    }
}
