//! The properties that a record keeps as SGF spells them, and that the page shows: the title, and
//! the labels and marks on the board.

use super::syntax::{Property, Token, escaped, first_tree, unescaped};
use super::{bounds, corners, point, points, spell_point};
use crate::record::{GameRecord, NodeId, Notes, one_line};
use crate::rules::{Board, Cell, Symmetry};

const TITLE: &str = "GN";
const LABEL: &str = "LB";
const SHAPES: [(&str, Markup); 5] = [
    ("TR", Markup::Triangle),
    ("SQ", Markup::Square),
    ("SL", Markup::Square),
    ("CR", Markup::Circle),
    ("MA", Markup::Cross),
];
/// Their values are points or rectangles.
const OF_POINTS: [&str; 12] = [
    "B", "W", "AB", "AW", "AE", "TR", "SQ", "SL", "CR", "MA", "DD", "VW",
];
/// Their values lead from one point to another.
const OF_LINES: [&str; 2] = ["AR", "LN"];

/// What a record's author has drawn on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Markup {
    /// A letter, a number or a word.
    Label(String),
    /// A triangle.
    Triangle,
    /// A square.
    Square,
    /// A circle.
    Circle,
    /// A cross.
    Cross,
}

impl GameRecord {
    /// One line, which is empty if there is no title.
    pub(crate) fn title(&self) -> String {
        let mut tags = (self.tree.notes(NodeId::default()).into_iter()).flat_map(|it| &it.tags);
        let found = tags.find(|(name, _)| name == TITLE);
        let title = found.and_then(|(_, values)| values.first());
        one_line(&unescaped(title.map_or("", |it| it)))
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.remove_tag(TITLE);
        let tag = (!title.is_empty()).then(|| (TITLE.into(), vec![escaped(title)]));
        self.tree.notes_mut(NodeId::default()).tags.extend(tag);
    }

    /// What is drawn on the board at a node, in the order of the cells.
    pub(crate) fn markup(&self, node: NodeId) -> Vec<(Cell, Markup)> {
        let board = self.settings().board();
        let mut drawn = vec![None; board.cell_count()];
        for (name, values) in self.tree.notes(node).into_iter().flat_map(|it| &it.tags) {
            let shape = SHAPES.iter().find(|(other, _)| other == name);
            for value in values {
                let (place, markup) = match (shape, value.split_once(':')) {
                    (Some((_, shape)), _) => (&**value, shape.clone()),
                    (_, Some((point, text))) if name == LABEL => {
                        (point, Markup::Label(one_line(&unescaped(text))))
                    }
                    _ => continue,
                };
                for index in points(place)
                    .into_iter()
                    .flatten()
                    .flat_map(|it| board.index(it))
                {
                    drawn[index] = Some(markup.clone());
                }
            }
        }
        let cells = board.cells().zip(drawn);
        Vec::from_iter(cells.filter_map(|(cell, markup)| Some((cell, markup?))))
    }
}

impl Notes {
    /// Moves every point that is named, as the board is turned or mirrored.
    pub(in crate::record) fn transform(&mut self, symmetry: Symmetry, board: Board) {
        let image = |cell| symmetry.apply(cell, board);
        for (name, values) in &mut self.tags {
            *values = Vec::from_iter(values.iter().map(|it| moved(name, it, &image)));
        }
        for variation in &mut self.unplayable {
            let whole = format!("({variation})");
            let Ok((tokens, _)) = first_tree(&whole) else {
                continue;
            };
            let spell = |(_, token): &(usize, Token)| match token {
                Token::Open => "(".into(),
                Token::Node => ";".into(),
                Token::Close => ")".into(),
                Token::Property(Property { name, values }) => {
                    let values = values.iter().map(|it| moved(name, it, &image));
                    format!("{name}[{}]", Vec::from_iter(values).join("]["))
                }
            };
            *variation = tokens[1..tokens.len() - 1].iter().map(spell).collect();
        }
    }
}

/// One value of a property, with its points moved. One that names no point stays as it is.
fn moved(name: &str, value: &str, image: &dyn Fn(Cell) -> Cell) -> String {
    let one = |text: &str| point(text.trim()).map_or(text.into(), |it| spell_point(image(it)));
    match (value.split_once(':'), corners(value)) {
        (Some((point, text)), _) if name == LABEL => format!("{}:{text}", one(point)),
        (Some((from, to)), _) if OF_LINES.contains(&name) => format!("{}:{}", one(from), one(to)),
        (Some(_), Some(corners)) if OF_POINTS.contains(&name) => {
            bounds(corners.map(image)).map(spell_point).join(":")
        }
        (None, _) if OF_POINTS.contains(&name) => one(value),
        _ => value.into(),
    }
}
