//! A hint's clue and its answer, in sentences for a child.

use super::facts::CellName;
use super::finding::Finding;
use super::lists::AnyOf;
use super::message::Message;
use crate::analysis::{Advice, Feat, Idea, Merit, Pitfall};
use crate::rules::{Board, Player};

impl Finding {
    /// What to look for. It names no cell.
    pub(crate) fn clue(advice: &Advice) -> Self {
        match advice.warning {
            Some(Pitfall { harm, rival, .. }) => Self::Beware { harm, rival },
            None => Self::plan(&advice.idea),
        }
    }

    fn plan(idea: &Idea) -> Self {
        match *idea {
            Idea::Win => Self::CanWinNow,
            Idea::Block { rival, is_next, .. } => Self::RivalCanWin { rival, is_next },
            Idea::Fork { .. } => Self::CanFork,
            Idea::BlockFork { rival, .. } => Self::RivalReadyToFork { rival },
            Idea::ForcedWin { .. } => Self::CanForceWin,
            Idea::NoChoice => Self::OneMoveOnly,
            Idea::OnlyMove { .. } => Self::OneSafeMove,
            Idea::Dead => Self::plain(Message::NoLineLeft),
            Idea::BestChance { rival, .. } => Self::RivalWinsPerfectly { rival },
            Idea::Positional(merit) => match merit.hinders {
                _ if merit.feat == Some(Feat::MakesNoLine) => Self::PlanToAvoid,
                _ if matches!(merit.feat, Some(Feat::TakesBoard(_))) => Self::CanTakeBoard,
                _ if merit.builds => Self::PlanToBuild,
                Some(rival) => Self::PlanToHinder { rival },
                None if merit.room > 0 => Self::PlanToStart,
                None => Self::NobodyWinsNext,
            },
        }
    }

    /// The move and the reason.
    pub(crate) fn hint(advice: &Advice, board: Board) -> Self {
        let place = |cell| CellName(board, cell);
        let (cell, clue) = (place(advice.cell), Self::plan(&advice.idea));
        let suggestion = match advice.idea {
            Idea::Win => Self::PlayToWin { cell },
            Idea::Block {
                second,
                blocker,
                is_fatal,
                ref others,
                ..
            } => {
                let warning = second.map(place).map(|cell| match blocker {
                    Some(blocker) => Self::SecondThreatUnless { cell, blocker },
                    None => Self::SecondThreat { cell },
                });
                let warning = warning.or(is_fatal.then_some(Self::BlockInVain));
                let others = (others.iter()).map(|&(rival, cell)| Self::OtherThreat {
                    rival,
                    cell: place(cell),
                });
                others.fold(
                    clue.then(Self::PlayToBlock { cell }).then(warning),
                    Self::then,
                )
            }
            Idea::Fork { ref threats } => {
                let threats = AnyOf(threats.iter().copied().map(place).collect());
                Self::PlayToFork { cell, threats }
            }
            Idea::BlockFork {
                rival,
                fork,
                threat,
            } => {
                let remedy = match threat.map(place) {
                    _ if fork == advice.cell => Self::PlayThereFirst { cell },
                    Some(threat) => Self::PlayToForceBlock { cell, threat },
                    None => Self::PlayToStopFork { cell },
                };
                let cell = place(fork);
                Self::RivalCouldFork { rival, cell }.then(remedy)
            }
            Idea::ForcedWin {
                rival,
                stops_fork,
                ends_in_fork,
            } => {
                let first = match stops_fork {
                    true => Self::PlayAndStopFork { cell, rival },
                    false => Self::PlayThis { cell },
                };
                replies(advice, board, rival, ends_in_fork).fold(clue.then(first), Self::then)
            }
            Idea::NoChoice => Self::PlayOnlyMove { cell },
            Idea::OnlyMove { rival } => Self::PlayThis { cell }.then(Self::HoldsTheDraw { rival }),
            Idea::Dead => clue.then(Self::AnySquare { cell }),
            Idea::BestChance { merit, .. } => clue
                .then(Self::TryThis { cell })
                .then(praise(merit, board, true)),
            Idea::Positional(merit) => Self::TryThis { cell }.then(praise(merit, board, false)),
        };
        let suggestion = suggestion.then(advice.crux.map(|it| Self::crux(it, board)));
        suggestion.then(advice.warning.map(|Pitfall { harm, cell, rival }| {
            let cell = place(cell);
            Self::Pitfall { harm, cell, rival }
        }))
    }
}

/// One sentence for each defence in a winning line.
fn replies(
    advice: &Advice,
    board: Board,
    rival: Player,
    ends_in_fork: bool,
) -> impl Iterator<Item = Finding> {
    let count = advice.sequel.len() / 2;
    (1..)
        .zip(advice.sequel.chunks_exact(2))
        .map(move |(number, pair)| {
            let (defence, reply) = (CellName(board, pair[0]), CellName(board, pair[1]));
            let forks = ends_in_fork && number == count;
            match number {
                1 => Finding::FirstReply {
                    rival,
                    defence,
                    reply,
                    forks,
                },
                _ => Finding::LaterReply {
                    defence,
                    reply,
                    forks,
                },
            }
        })
}

fn praise(merit: Merit, board: Board, is_lost: bool) -> Finding {
    let (threat, lines) = (merit.threat.map(|cell| CellName(board, cell)), merit.room);
    if let Some(feat) = merit.feat {
        return match feat {
            Feat::MakesNoLine => Finding::MeritNoLine,
            Feat::TakesBoard(board) => Finding::MeritTakes { board },
            Feat::SendsSafely(rival, board) => Finding::MeritSends { rival, board },
        };
    }
    match (threat, merit.builds, merit.hinders) {
        (Some(threat), ..) => Finding::MeritThreat { is_lost, threat },
        (_, true, Some(rival)) => Finding::MeritBuildsAndHinders { is_lost, rival },
        (_, true, None) => Finding::MeritBuilds { is_lost },
        (_, false, Some(rival)) => Finding::MeritHinders { is_lost, rival },
        (_, false, None) if lines > 0 => Finding::MeritRoom { is_lost, lines },
        (_, false, None) => Finding::MeritWaits,
    }
}
