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
    /// A departure is a run of its own, the player's letter, and so is a choice's word.
    lines: Vec<(NodeId, String)>,
    end: NodeId,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<(NodeId, Notes)>,
    /// The time of each node, if any has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times: Vec<Option<u32>>,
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
                (Ply::Choose(choice), _) => lines.push((parent, choice.to_string())),
            }
        }
        let names = &header.names[..header.settings.players()];
        let notes = (tree.nodes()).filter_map(|node| Some((node, tree.notes(node)?.clone())));
        let times = Vec::from_iter(tree.nodes().map(|node| tree.time(node)));
        let is_timed = times.iter().any(Option::is_some);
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
            times: if is_timed { times } else { Vec::new() },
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
        if moves.ends_with(char::is_alphabetic) {
            let ply = (moves.parse().map(Ply::Leave)).or_else(|_| moves.parse().map(Ply::Choose));
            cursor.apply(&mut record, ply.ok()?).ok()?;
            continue;
        }
        for cell in read_moves(&moves) {
            cursor.apply(&mut record, Ply::Move(cell.ok()?)).ok()?;
        }
    }
    for (node, notes) in document.notes {
        let node = checked(&record, node)?;
        *record.tree.notes_mut(node) = notes;
    }
    for (node, time) in record.tree().nodes().zip(document.times) {
        record.tree.set_time(node, time);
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
