//! Which move to suggest, and what can be proved of it.

use super::ideas::explain;
use super::lines::open_lines;
use super::pitfalls::is_fatal;
use super::reason::{first_rival_with, plain_reason, winning_fork};
use crate::analysis::{Advice, Reason, Value};
use crate::engine::{Analyser, Opinion};
use crate::rules::Cell;

/// The share of the time for choosing the move. The rest is for the reason: a winning line, or the
/// value of every other move.
const CHOOSING_SHARE: f64 = 0.7;
/// The share of the time for each move of a winning line. Its proof is in the table, so most moves
/// take next to none.
const LINE_MOVE_SHARE: f64 = 0.3;

/// Finds a hint, or returns `None` if the game is over.
pub(crate) fn hint(analyser: &mut Analyser) -> Option<Advice> {
    let (cell, value) = match urgent_move(analyser) {
        Some(cell) => (cell, Value::Unknown),
        None => {
            let opinion = choose(analyser)?;
            (opinion.cell, opinion.value)
        }
    };
    let reason = match (plain_reason(analyser, cell), value) {
        (Reason::Positional, Value::Win) => Reason::ForcedWin,
        (Reason::Positional, Value::Draw) if all_others_lose(analyser, cell) => Reason::OnlyMove,
        (reason, _) => reason,
    };
    let sequel = match reason {
        Reason::BlockFork | Reason::ForcedWin if value == Value::Win => {
            let mut line = vec![cell];
            while let Some(exchange) = next_exchange(analyser, &line) {
                line.extend(exchange);
            }
            line.split_off(1)
        }
        _ => Vec::new(),
    };
    Some(explain(analyser, cell, sequel, reason, value))
}

/// The search's choice. Of moves that are as good, one on a line that somebody can still make
/// teaches more.
fn choose(analyser: &mut Analyser) -> Option<Opinion> {
    let first = analyser.opinion(&[], CHOOSING_SHARE)?;
    let position = analyser.position();
    let is_idle =
        |&cell: &Cell| (position.next_movers()).all(|it| open_lines(analyser, cell, it).is_empty());
    if !position.settings().is_race_for_lines() || !is_idle(&first.cell) {
        return Some(first);
    }
    let idle = Vec::from_iter(position.legal_moves().into_iter().filter(is_idle));
    let second = analyser.opinion(&idle, CHOOSING_SHARE);
    Some(second.filter(|it| it.value == first.value).unwrap_or(first))
}

/// A win, or else a block, even when lost anyway; or else a fork that wins.
fn urgent_move(analyser: &mut Analyser) -> Option<Cell> {
    if let Some(&win) = analyser.winning_cells(0).first() {
        return Some(win);
    }
    match first_rival_with(analyser, Analyser::winning_cells) {
        Some((1, blocks)) => blocks
            .into_iter()
            .find(|&it| !analyser.position().is_foul(it)),
        // A later player's win is no reason to give the next player one.
        Some((_, blocks)) => blocks.into_iter().find(|&block| !is_fatal(analyser, block)),
        None => winning_fork(analyser).filter(|_| analyser.players() == 2),
    }
}

fn all_others_lose(analyser: &mut Analyser, cell: Cell) -> bool {
    let mut is_allowed = |other, value| other == cell || value == Value::Loss;
    analyser.players() == 2 && analyser.prove_moves(1.0, &mut is_allowed)
}

/// The best defence and a proved answer, after a line of play that is proved to win. Returns `None`
/// at a fork or a four that may not be blocked, or if the time has run out.
fn next_exchange(analyser: &mut Analyser, line: &[Cell]) -> Option<[Cell; 2]> {
    let is_race = analyser.position().settings().is_race_for_lines();
    let exchange = analyser.after(line, |next| {
        // Unless the game is a race for lines, a quiet move leaves so many defences that showing
        // one would teach nothing.
        let is_four = match next.winning_cells(1)[..] {
            [] if is_race => false,
            [block] if !next.position().is_foul(block) => true,
            _ => return None,
        };
        let defence = next.opinion(&[], LINE_MOVE_SHARE)?.cell;
        let answer = next.after(&[defence], |next| {
            // A hurried defence that allows a win at once would teach nothing.
            if !is_four && !next.winning_cells(0).is_empty() {
                return None;
            }
            urgent_move(next).or_else(|| {
                let opinion = next.opinion(&[], LINE_MOVE_SHARE)?;
                (opinion.value == Value::Win).then_some(opinion.cell)
            })
        });
        Some([defence, answer?])
    })?;
    let longer = [line, &exchange].concat();
    (analyser.position().drawable(&longer, longer.len()) == longer).then_some(exchange)
}
