//! What a review says of a move, of the game, and of a side line.

use super::facts::CellName;
use super::finding::Finding;
use super::lists::Listed;
use crate::analysis::{Assessment, Evaluation, MoveClass, Pitfall, Remark, Review, Value, Verdict};
use crate::rules::{Board, Player};

impl Finding {
    /// What the last of so many moves did, and what came of it or was better.
    pub(crate) fn comment(review: &Review, step: usize) -> Self {
        let Some(turn) = step.checked_sub(1) else {
            return Self::ReviewStart;
        };
        let (player, board) = (review.mover(turn), review.board());
        let Some(remark) = review.remark(turn) else {
            return Self::NotYetJudged { player };
        };
        let assessment = remark
            .assessment
            .map(|assessment| what_follows(assessment, remark, board));
        move_class(remark, player, CellName(board, review.moves()[turn]))
            .then(remark.crux.map(|it| Self::crux(it, board)))
            .then(assessment)
    }

    /// What decided the game, or that this is being looked for.
    pub(crate) fn verdict(review: &Review) -> Self {
        match review.verdict() {
            Some(Verdict::Mistake {
                turn,
                is_loss,
                is_proved,
            }) => {
                let (player, number) = (review.mover(turn), turn + 1);
                let cell = CellName(review.board(), review.moves()[turn]);
                match is_loss {
                    true => Self::LostAt {
                        player,
                        number,
                        cell,
                        is_proved,
                    },
                    false => Self::MissedWinAt {
                        player,
                        number,
                        cell,
                        is_proved,
                    },
                }
            }
            Some(Verdict::WonFromStart(player)) => Self::WonFromStart { player },
            Some(Verdict::Flawless) => Self::NoMistake,
            Some(Verdict::Undecided) => Self::NoDecidingMove,
            None => Self::SeekingVerdict,
        }
    }

    /// The value, and the best line.
    pub(crate) fn evaluation(
        Evaluation {
            value,
            chances,
            line,
            ..
        }: &Evaluation,
    ) -> Self {
        let value = match (value, chances.leader()) {
            (Value::Win | Value::Loss, Some(player)) => Self::ProvedWin { player },
            (Value::Draw, _) => Self::ProvedDraw,
            (_, leader) => estimate(Assessment::estimated(*chances)).then(leader.map(|player| {
                let lead = chances.of(player).unsigned_abs().into();
                Self::EstimatedLead { player, lead }
            })),
        };
        value.then(Self::BestLine {
            cells: Listed(line.clone()),
        })
    }
}

fn move_class(remark: &Remark, player: Player, cell: CellName) -> Finding {
    let (played, is_proved) = (Finding::Played { player, cell }, remark.is_proved);
    let place = |other| CellName(cell.0, other);
    match remark.class {
        MoveClass::Quiet => played,
        MoveClass::Won => Finding::PlayedAndWon { player, cell },
        MoveClass::Fouled => Finding::PlayedAFoul { player, cell },
        MoveClass::Blocked(rival) => Finding::PlayedToBlock {
            player,
            cell,
            rival,
        },
        MoveClass::Forked => Finding::PlayedAFork { player, cell },
        MoveClass::StoppedFork => Finding::PlayedAgainstFork { player, cell },
        MoveClass::TookBoard(board) => Finding::PlayedAndTook {
            player,
            cell,
            board,
        },
        MoveClass::FellInto(Pitfall { harm, cell, rival }) => {
            let cell = place(cell);
            played.then(Finding::FellInto { harm, cell, rival })
        }
        MoveClass::OverlookedWin(win) => Finding::PlayedPastWin {
            player,
            cell,
            win: place(win),
        },
        MoveClass::DidNotBlock(rival) => Finding::PlayedNoBlock {
            player,
            cell,
            rival,
        },
        MoveClass::AllowedFork { rival, fork } => played.then(Finding::AllowedFork {
            rival,
            cell: place(fork),
        }),
        MoveClass::AllowedWin {
            rival,
            start,
            is_threat,
        } => {
            let cell = place(start);
            played.then(Finding::AllowedWin {
                rival,
                cell,
                is_threat,
            })
        }
        MoveClass::LetWinSlip => Finding::PlayedAwayWin {
            player,
            cell,
            is_proved,
        },
        MoveClass::HandedGameTo(player) => played.then(Finding::WinningAfterThat { player }),
        MoveClass::Weak => Finding::PlayedWeakly { player, cell },
    }
}

fn what_follows(assessment: Assessment, remark: &Remark, board: Board) -> Finding {
    match assessment {
        Assessment::ForcedWin(player) => Finding::ForcesWin { player },
        Assessment::LostTo(player) if remark.is_proved => Finding::Unstoppable { player },
        Assessment::LostTo(player) => Finding::NoDefenceFound { player },
        Assessment::Drawn => Finding::GameDrawn,
        Assessment::ForcedDraw => Finding::PerfectlyDrawn,
        Assessment::SeemsWon(_) | Assessment::SeemsBetter(_) | Assessment::Even => {
            estimate(assessment)
        }
        Assessment::BetterMove(better, benefit) => {
            let cell = CellName(board, better);
            match remark.is_proved {
                true => Finding::BetterWas { cell, benefit },
                false => Finding::SeemsBetterToPlay { cell, benefit },
            }
        }
    }
}

fn estimate(assessment: Assessment) -> Finding {
    match assessment {
        Assessment::SeemsWon(player) => Finding::SeemsWinning { player },
        Assessment::SeemsBetter(player) => Finding::SeemsBetter { player },
        _ => Finding::LooksEven,
    }
}
