//! Aspiration windows: a narrow search is quicker, and a score seldom moves far between depths.

use super::score::{DECIDED, WIN, Window};
use crate::engine::kernel::budget::Searched;

/// The exact score that `search` finds. It is first sought within `margin` of the guess, if there
/// is one, and the window then widens on whichever side the score fell.
pub fn exact_score(
    guess: Option<i32>,
    mut margin: i32,
    mut search: impl FnMut(Window) -> Searched<i32>,
) -> Searched<i32> {
    let mut window = match guess.filter(|it| it.abs() < DECIDED) {
        Some(guess) => (guess - margin, guess + margin),
        None => (-WIN, WIN),
    };
    loop {
        let score = search(window)?;
        margin = match score.abs() {
            DECIDED.. => 2 * WIN,
            _ => 2 * margin.min(WIN),
        };
        match score {
            _ if score <= window.0 => window.0 = (score - margin).max(-WIN),
            _ if score >= window.1 => window.1 = (score + margin).min(WIN),
            _ => return Ok(score),
        }
    }
}
