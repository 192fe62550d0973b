use crate::app::context::Context;
use crate::app::effect::{Motion, Sound};
use crate::rules::{Consequence, Look, Position};

/// Makes the sound of the move that led to this position.
pub fn sound_last_move(position: &Position, context: &mut Context) {
    let [earlier @ .., cell] = position.moves() else {
        return;
    };
    let own = Look::of(position.settings());
    let motion = match position.at(earlier.len()).consequence(*cell) {
        _ if own == Look::Discs => Motion::Falls { row: cell.row() },
        Some(Consequence::Sends { takes: Some(_), .. }) => Motion::ClosesBoard,
        Some(Consequence::Frees(_)) => Motion::FadesMark,
        _ if context.preferences.look(own) == Look::Paper => Motion::IsDrawn,
        _ => Motion::IsSetDown,
    };
    context.sound(Sound::Move(position.mover_of(earlier.len()), motion));
}
