//! A whole record as a serde document. Reading one replays every line.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::moves::read_moves;
use crate::record::{Cursor, Ending, GameId, GameRecord, Header, Name, NodeId, Notes};
use crate::rules::Ply;

#[derive(Serialize, Deserialize)]
struct Document {
    id: GameId,
    /// The keys of a link to the empty board.
    terms: String,
    names: Vec<String>,
    date: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    flipped: bool,
    /// The moves in the order of their nodes, in runs that each begin after the node named.
    /// A departure is a run of its own: the player's letter.
    lines: Vec<(NodeId, String)>,
    end: NodeId,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<(NodeId, Notes)>,
}

impl Serialize for GameRecord {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let (header, tree, mut lines) = (&self.header, self.tree(), Vec::new());
        for (node, ply) in tree.nodes().filter_map(|it| Some((it, tree.ply(it)?))) {
            let parent = tree.parent(node);
            let goes_on = parent.0 + 1 == node.0 && tree.cell(parent).is_some();
            match (ply, lines.last_mut().filter(|_| goes_on)) {
                (Ply::Move(cell), Some((_, moves))) => *moves += cell.to_string().as_str(),
                (Ply::Move(cell), None) => lines.push((parent, cell.to_string())),
                (Ply::Leave(player), _) => lines.push((parent, player.to_string())),
            }
        }
        let names = &header.names[..header.settings.players()];
        let notes = (tree.nodes()).filter_map(|node| Some((node, tree.notes(node)?.clone())));
        let document = Document {
            id: header.id,
            terms: header.keys().to_string(),
            names: names.iter().map(|it| Name::text(it).into()).collect(),
            date: header.date,
            flipped: header.counts_from_bottom,
            lines,
            end: self.end(),
            ending: self.ending,
            notes: notes.collect(),
        };
        document.serialize(output)
    }
}

impl<'a> Deserialize<'a> for GameRecord {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Self, D::Error> {
        replay(Document::deserialize(input)?).ok_or_else(|| D::Error::custom("not a game"))
    }
}

fn replay(document: Document) -> Option<GameRecord> {
    let mut record = GameRecord::new(Header {
        id: document.id,
        names: std::array::from_fn(|it| Name::new(document.names.get(it)?)),
        date: document.date,
        counts_from_bottom: document.flipped,
        ..Header::take_from(&mut document.terms.parse().ok()?).ok()?
    });
    let checked = |record: &GameRecord, node| record.tree().contains(node).then_some(node);
    let mut cursor = Cursor::at_end(&record);
    for (start, moves) in document.lines {
        cursor.go_to(&record, checked(&record, start)?);
        if moves.len() == 1 {
            let departure = Ply::Leave(moves.parse().ok()?);
            cursor.apply(&mut record, departure).ok()?;
            continue;
        }
        for cell in read_moves(&moves) {
            cursor.play(&mut record, cell.ok()?).ok()?;
        }
    }
    for (node, notes) in document.notes {
        let node = checked(&record, node)?;
        *record.tree.notes_mut(node) = notes;
    }
    (record.end, record.ending) = (checked(&record, document.end)?, document.ending);
    Some(record)
}

/// For `#[serde(with)]`: a value is stored as it is spelt.
pub mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(value: &dyn Display, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&value.to_string())
    }

    pub fn deserialize<'a, D: Deserializer<'a>, T: FromStr>(input: D) -> Result<T, D::Error> {
        (String::deserialize(input)?.parse()).map_err(|_| D::Error::custom("misspelt"))
    }
}
