//! The algorithm itself. `docs/lesson.md` shows it.

use super::method::Method;
use crate::rules::{Player, Position, Status};

/// 1 if Player A wins, 0 for a draw, and -1 if Player B wins.
pub type Score = i8;

/// What the search tells whoever watches it.
pub enum Step<'a> {
    /// It has come down to this position.
    Enter(&'a Position),
    /// Alpha-beta skips so many moves, as the other player can get this score elsewhere.
    Skip(usize, Score),
    /// It goes back up with this score.
    Leave(Score),
}

/// The value of a position for two, if both play perfectly.
pub fn value(position: &Position) -> Score {
    search(position, Method::ALPHA_BETA, &mut |_| {})
}

pub fn search(position: &Position, method: Method, watch: &mut dyn FnMut(Step)) -> Score {
    minimax(position, (Score::MIN, Score::MAX), method, watch)
}

/// On the way here, A is already sure of `alpha`, and B of `beta`.
fn minimax(
    position: &Position,
    (mut alpha, mut beta): (Score, Score),
    method: Method,
    watch: &mut dyn FnMut(Step),
) -> Score {
    watch(Step::Enter(position));
    let score = match position.status() {
        Status::Winner(Player::A) => 1,
        Status::Winner(_) => -1,
        Status::Draw => 0,
        Status::Turn(player) => {
            let is_max = player == Player::A;
            let mut best = if is_max { Score::MIN } else { Score::MAX };
            let mut moves = method.moves(position).into_iter();
            while let Some(cell) = moves.next() {
                let score = minimax(&position.after(cell), (alpha, beta), method, watch);
                match is_max {
                    true => (best, alpha) = (best.max(score), alpha.max(score)),
                    false => (best, beta) = (best.min(score), beta.min(score)),
                }
                if method.prunes && alpha >= beta {
                    watch(Step::Skip(moves.len(), if is_max { beta } else { alpha }));
                    break;
                }
            }
            best
        }
    };
    watch(Step::Leave(score));
    score
}
