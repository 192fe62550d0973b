//! Adds a file's variations, comments and other tags to the record of its main line.

use super::syntax::{Placed, Property, Token, unescaped};
use super::{SET_UP, player_of, point};
use crate::record::{Cursor, GameRecord, NodeId, Notes, is_blank};
use crate::rules::Ply;

/// The writer spells these afresh, from the record.
const KNOWN: [&str; 7] = ["GM", "FF", "CA", "SZ", "PB", "PW", "PL"];

pub fn add(record: &mut GameRecord, tokens: &[Placed], text: &str) {
    let mut cursor = Cursor::at(record, NodeId::default());
    let (mut forks, mut is_main_line, mut rest) = (Vec::new(), true, tokens);
    while let [(place, token), later @ ..] = rest {
        let length = later
            .iter()
            .take_while(|(_, it)| matches!(it, Token::Property(_)));
        let node;
        (node, rest) = later.split_at(length.count());
        match token {
            Token::Open => forks.push(cursor.node()),
            Token::Close => {
                is_main_line = false;
                cursor.go_to(record, forks.pop().unwrap_or_default());
            }
            _ => {}
        }
        let properties = node.iter().filter_map(|(_, token)| match token {
            Token::Property(property) => Some(property),
            _ => None,
        });
        let before = cursor.node();
        if (properties.clone()).all(|it| play(it, is_main_line, &mut cursor, record)) {
            properties.for_each(|it| note(it, cursor.node(), record));
        } else {
            rest = to_end_of_variation(rest);
            let end = rest.first().map_or(text.len(), |&(end, _)| end);
            let nodes = text[*place..end].trim_start_matches(['(', ')', ';']);
            let notes = record.tree.notes_mut(before);
            notes.unplayable.push(format!(";{nodes}"));
        }
    }
}

/// Makes the property's move, if it has one. Returns whether the rules allow what it says.
fn play(
    property: &Property,
    is_main_line: bool,
    cursor: &mut Cursor,
    record: &mut GameRecord,
) -> bool {
    let Some(player) = player_of(&property.name) else {
        return is_main_line || !SET_UP.contains(&&*property.name);
    };
    let cell = point(property.values[0].trim_matches(is_blank));
    player == cursor.position().mover()
        && cell.is_some_and(|it| cursor.apply(record, Ply::Move(it)).is_ok())
}

/// A node with no move of its own adds its notes to those of the move before.
fn note(Property { name, values }: &Property, node: NodeId, record: &mut GameRecord) {
    if player_of(name).is_some() || SET_UP.contains(&&**name) || KNOWN.contains(&&**name) {
        return;
    }
    let Notes { comment, tags, .. } = record.tree.notes_mut(node);
    let values = values.iter().map(|&value| value.to_owned());
    if name == "C" {
        for value in values {
            *comment += if comment.is_empty() { "" } else { "\n\n" };
            *comment += &unescaped(&value);
        }
    } else if let Some((_, earlier)) = tags.last_mut().filter(|(other, _)| other == name) {
        earlier.extend(values);
    } else {
        tags.push((name.clone(), values.collect()));
    }
}

/// The tokens from the bracket that ends the current variation.
fn to_end_of_variation<'a, 'b>(tokens: &'a [Placed<'b>]) -> &'a [Placed<'b>] {
    let mut depth = 1;
    let end = tokens.iter().position(|(_, token)| {
        depth += i32::from(matches!(token, Token::Open)) - i32::from(matches!(token, Token::Close));
        depth == 0
    });
    &tokens[end.unwrap_or(tokens.len())..]
}
