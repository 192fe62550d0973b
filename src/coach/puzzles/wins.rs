//! Wins of a known length. A length counts the winner's own moves.

use crate::engine::{Analyser, Searched, Stopped};
use crate::rules::{Cell, Player};

pub(super) fn quickest_win(
    analyser: &mut Analyser,
    player: Player,
    max_moves: u8,
) -> Searched<Option<u8>> {
    for moves in 0..=max_moves {
        if analyser.wins_within(player, moves)? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// The first cell after which the player wins within `moves` moves or, without `wins`, does not.
pub(super) fn first_where(
    analyser: &mut Analyser,
    cells: &[Cell],
    (player, moves): (Player, u8),
    wins: bool,
) -> Searched<Option<Cell>> {
    for &cell in cells {
        if analyser.after(&[cell], |next| next.wins_within(player, moves))? == wins {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// The mover's longest defence in an unfinished game, and the length of the win after it if that is
/// at most `max_moves`.
pub(super) fn longest_defence(
    analyser: &mut Analyser,
    max_moves: u8,
) -> Searched<(Cell, Option<u8>)> {
    let (attacker, cells) = (analyser.mover_in(1), analyser.likeliest_moves());
    let mut best = *cells.first().ok_or(Stopped)?;
    for moves in 0..=max_moves {
        match first_where(analyser, &cells, (attacker, moves), false)? {
            Some(cell) => best = cell,
            None => return Ok((best, Some(moves))),
        }
    }
    Ok((best, None))
}

/// The mover's quickest win against the longest defence, if it takes at most `max_moves` moves.
pub(super) fn winning_line(analyser: &mut Analyser, max_moves: u8) -> Searched<Option<Vec<Cell>>> {
    let winner = analyser.mover_in(0);
    let Some(moves) = quickest_win(analyser, winner, max_moves)? else {
        return Ok(None);
    };
    let mut line = Vec::new();
    for left in (0..moves).rev() {
        let attack = analyser.after(&line, |now| {
            first_where(now, &now.likeliest_moves(), (winner, left), true)
        });
        line.extend(attack?);
        let defence = analyser.after(&line, |now| match now.position().status().is_over() {
            true => Ok(None),
            false => longest_defence(now, left).map(|(cell, _)| Some(cell)),
        });
        line.extend(defence?);
    }
    Ok(Some(line))
}
