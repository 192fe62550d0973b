//! What the page shows of an open review.

use crate::analysis::{Grade, Review};
use crate::app::actions::practice;
use crate::app::session::Session;
use crate::i18n::{Finding, Message};
use crate::rules::{Cell, Player};

/// A game of up to so many moves is taken in at a glance, and gets no graph.
const LONGEST_GAME_WITHOUT_GRAPH: usize = 12;

/// An open review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    /// The whole game.
    pub moves: Vec<MoveView>,
    /// How many of them are on the board.
    pub step: usize,
    /// How many the coach has judged.
    pub judged: usize,
    /// What decided the game, or that this is being looked for.
    pub verdict: Message,
    /// The step of the move that decided it.
    pub deciding_step: Option<usize>,
    /// About the last mark on the board.
    pub comment: Message,
    /// Whether a practice from here is proved to allow its player a better result. `None` while
    /// that is being looked for, and for the winner.
    pub could_do_better: Option<bool>,
    /// Whether the move on show decided the game, and makes a puzzle.
    pub has_puzzle: bool,
    /// Whether the moves' bars are drawn.
    pub has_graph: bool,
    /// While there is one, the board shows it.
    pub side_line: Option<SideLineView>,
}

/// Other moves than the game's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideLineView {
    /// How many of the game's moves come before them.
    pub start: usize,
    /// With any that a step back has taken off the board.
    pub moves: Vec<MoveView>,
    /// How many moves are on the board, the game's too.
    pub step: usize,
    /// Where it leaves the game.
    pub heading: Message,
    /// The engine's value and best line, or the result.
    pub comment: Message,
    /// Whether there is a next move, of its own or the engine's.
    pub can_step_on: bool,
    /// Whether more time could change the value.
    pub can_look_deeper: bool,
    /// Whether the engine is taking that time.
    pub is_looking_deeper: bool,
}

/// One move of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveView {
    /// Who made it.
    pub player: Player,
    /// Where.
    pub cell: Cell,
    /// `None` until it is judged.
    pub grade: Option<Grade>,
    /// Who stood better after it. `None` in an even game, and until that is known.
    pub bar: Option<Bar>,
}

/// A player's lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    /// Who leads.
    pub leader: Player,
    /// From 1 to 100, which is a proved win.
    pub height: i8,
}

pub fn review_view(
    review: &Review,
    step: usize,
    side_line: Option<SideLineView>,
    session: &Session,
) -> ReviewView {
    let (count, start) = (review.moves().len(), practice::starting_turn(session, step));
    // What is proved holds for the mover, who may be a computer that moves before the person.
    let is_for_player = session.is_persons(start) || !session.has_a_person();
    ReviewView {
        moves: (0..count).map(|turn| move_view(review, turn)).collect(),
        step,
        judged: review.remark_count(),
        verdict: Finding::verdict(review).into(),
        deciding_step: review.deciding_turn().map(|turn| turn + 1),
        comment: Finding::comment(review, step).into(),
        could_do_better: review.could_do_better(start).filter(|_| is_for_player),
        has_puzzle: false,
        has_graph: count > LONGEST_GAME_WITHOUT_GRAPH,
        side_line,
    }
}

fn move_view(review: &Review, turn: usize) -> MoveView {
    let bar = review.chances(turn + 1).and_then(|chances| {
        let leader = chances.leader()?;
        Some(Bar {
            leader,
            height: chances.of(leader),
        })
    });
    MoveView {
        player: review.mover(turn),
        cell: review.moves()[turn],
        grade: review.remark(turn).map(|remark| remark.grade),
        bar,
    }
}
