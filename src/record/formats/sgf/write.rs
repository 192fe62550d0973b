use super::syntax::escaped;
use super::{COLOURS, GOMOKU, SET_UP, spell_point, times};
use crate::record::game_record::RESULT_TAG;
use crate::record::{Cursor, Ending, GameRecord, NodeId, Notes};
use crate::rules::{Player, Rules, Status};

/// What is still to be written, in place of a recursion.
enum Step<'a> {
    Text(&'a str),
    /// A node's move and its notes.
    Move(NodeId),
    /// A node's move alone.
    Repeat(NodeId),
    /// All that follows a node.
    After(NodeId),
}

pub fn write(record: &GameRecord) -> String {
    let mut timed = record.clone();
    // Renju's fouls are Black's, so there the colours are no matter of spelling.
    if record.settings().rules() == Rules::Renju
        && Cursor::at_end(record).position().black() != Player::A
    {
        timed.swap_players();
    }
    times::add_tags(&mut timed);
    write_settled(&timed.settled())
}

fn write_settled(record: &GameRecord) -> String {
    let tree = record.tree();
    let mut main_line = Vec::from_iter(tree.ancestors(record.end()));
    main_line.reverse();
    let mut text = format!("(;{}{}\n", header(record), notes(record, NodeId::default()));
    let mut steps = vec![Step::Text(")\n"), Step::After(NodeId::default())];
    if record.end() == NodeId::default() && has_sequel(record, record.end()) {
        text += "(;)\n(;";
        steps.insert(1, Step::Text(")"));
    }
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(part) => text += part,
            Step::Move(node) => text += &(spell(record, node) + &notes(record, node)),
            Step::Repeat(node) => text += &spell(record, node),
            Step::After(node) => {
                let next = main_line.get(tree.turn(node) + 1).copied();
                let lines = lines_after(record, node, next.filter(|&it| tree.parent(it) == node));
                let is_fork = lines.len() > 1;
                for line in lines.into_iter().rev() {
                    steps.extend(is_fork.then_some(Step::Text(")")));
                    steps.extend(line.into_iter().rev());
                    steps.extend(is_fork.then_some(Step::Text("\n(")));
                }
            }
        }
    }
    text
}

/// Each way on from a node, the main line's first.
fn lines_after(record: &GameRecord, node: NodeId, main: Option<NodeId>) -> Vec<Vec<Step<'_>>> {
    let others = record.tree().children(node).iter().copied();
    let mut lines = Vec::new();
    for child in main
        .into_iter()
        .chain(others.filter(|&it| Some(it) != main))
    {
        if child == record.end() && has_sequel(record, child) {
            // After the game's last move a variation would become part of the game, so it repeats that move.
            lines.push(vec![Step::Move(child)]);
            lines.push(vec![Step::Repeat(child), Step::After(child)]);
        } else {
            lines.push(vec![Step::Move(child), Step::After(child)]);
        }
    }
    let unplayable = record
        .tree()
        .notes(node)
        .into_iter()
        .flat_map(|it| &it.unplayable);
    lines.extend(unplayable.map(|nodes| vec![Step::Text(nodes)]));
    lines
}

fn has_sequel(record: &GameRecord, node: NodeId) -> bool {
    !lines_after(record, node, None).is_empty()
}

fn spell(record: &GameRecord, node: NodeId) -> String {
    let tree = record.tree();
    let mover = record.settings().first().after(tree.turn(node) - 1, 2);
    let colour = COLOURS[mover.index()];
    let point = tree.cell(node).map(spell_point);
    format!(";{colour}[{}]", point.unwrap_or_default())
}

fn notes(record: &GameRecord, node: NodeId) -> String {
    let Some(Notes { comment, tags, .. }) = record.tree().notes(node) else {
        return String::new();
    };
    let tags = tags
        .iter()
        .map(|(name, values)| format!("{name}[{}]", values.join("][")));
    let comment = (!comment.is_empty()).then(|| format!("C[{}]", escaped(comment)));
    tags.chain(comment).collect()
}

/// Where the file that was read has its own spelling of the rules or the result, that stands.
fn header(record: &GameRecord) -> String {
    let settings = record.settings();
    let mut text = match (settings.width(), settings.height()) {
        (width, height) if width == height => format!("GM[{GOMOKU}]FF[4]CA[UTF-8]SZ[{width}]"),
        (width, height) => format!("GM[{GOMOKU}]FF[4]CA[UTF-8]SZ[{width}:{height}]"),
    };
    let rules = match settings.rules() {
        Rules::Exact => "Standard",
        Rules::Renju => "Renju",
        _ => "Freestyle",
    };
    let name = |player: usize| Some(escaped(&record.header.names[player].as_ref()?.to_string()));
    let start = record.header.start.as_deref();
    let first = (settings.first() != Player::A || start.is_some())
        .then(|| COLOURS[settings.first().index()].into());
    let stones = |player| {
        let cells = settings.board().cells().zip(start?);
        let held = cells.filter(|&(_, &mark)| mark == Some(player));
        Some(Vec::from_iter(held.map(|(cell, _)| spell_point(cell))).join("]["))
            .filter(|points| !points.is_empty())
    };
    // With no stones, only this tells that White moves first and yet is White.
    let emptied = start.filter(|it| it.iter().all(Option::is_none));
    let root = record.tree().notes(NodeId::default());
    for (tag, value) in [
        ("RU", Some(rules.into())),
        ("PB", name(0)),
        ("PW", name(1)),
        (RESULT_TAG, result(record)),
        (SET_UP[0], stones(Player::A)),
        (SET_UP[1], stones(Player::B)),
        (SET_UP[2], emptied.map(|_| "aa".into())),
        ("PL", first),
    ] {
        let is_given = root.is_some_and(|root| root.tags.iter().any(|(name, _)| name == tag));
        text.extend(value.filter(|_| !is_given).map(|it| format!("{tag}[{it}]")));
    }
    text
}

fn result(record: &GameRecord) -> Option<String> {
    let end = Cursor::at_end(record);
    let how = match end.ending(record) {
        Some(Ending::Resigned(_)) => "R",
        Some(Ending::OutOfTime(_)) => "T",
        Some(Ending::Foul(_)) => "F",
        Some(Ending::Agreed) | None => "",
    };
    match end.status(record) {
        Status::Winner(winner) => Some(format!("{}+{how}", COLOURS[winner.index()])),
        Status::Draw => Some("0".into()),
        Status::Turn(_) => None,
    }
}
