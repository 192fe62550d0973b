//! Short, soft notes, made with Web Audio. Their times are those of the motion in the styles.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::dom::{document, window};
use crate::app::{Motion, Sound};
use crate::game::Outcome;
use crate::rules::Player;

/// The notes of one chord, in hertz and in order of play.
const MARKS: [f32; Player::COUNT] = [523.0, 392.0, 659.0, 330.0];
const VOLUME: f32 = 0.12;
/// A ramp by ratios cannot reach 0.
const SILENCE: f32 = 0.0001;
/// A note rises for so many seconds, as one that began at once would click.
const ATTACK: f64 = 0.005;
/// The last move is heard before the result.
const RESULT_DELAY: f64 = 0.25;

/// A pitch in hertz, and its start and its length in seconds.
type Note = (f32, f64, f64);

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Nothing sounds until this is called, which browsers allow only during a tap or a key.
    pub fn wake(&mut self) {
        match &self.0 {
            Some(context) => drop(context.resume()),
            None => self.0 = AudioContext::new().ok(),
        }
    }

    pub fn play(&self, sound: Sound) {
        let Some(context) = self.0.as_ref().filter(|_| !document().hidden()) else {
            return;
        };
        let notes = match sound {
            Sound::Move(player, _) if is_motion_reduced() => of_move(player, Motion::IsDrawn),
            Sound::Move(player, motion) => of_move(player, motion),
            Sound::Refusal => tune(&[233.0, 208.0], 0.0, 0.06),
            Sound::LowTime => [0.0, 0.16, 0.32].map(|at| (880.0, at, 0.12)).to_vec(),
            Sound::End(Outcome::Win) => tune(&[523.0, 659.0, 784.0, 1047.0], RESULT_DELAY, 0.11),
            Sound::End(Outcome::Loss) => tune(&[392.0, 330.0, 262.0], RESULT_DELAY, 0.15),
            Sound::End(Outcome::Draw) => tune(&[440.0, 440.0], RESULT_DELAY, 0.15),
        };
        for note in notes {
            // The game goes on without a sound that the device cannot make.
            let _ = sing(context, note);
        }
    }
}

fn is_motion_reduced() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|it| it.matches())
}

fn of_move(player: Player, motion: Motion) -> Vec<Note> {
    let pitch = MARKS[player.index()];
    let knock = |start| [(pitch / 2.0, start, 0.09), (pitch * 3.3, start, 0.04)];
    match motion {
        Motion::IsDrawn => tune(&[pitch], 0.0, 0.06),
        Motion::IsSetDown => vec![(pitch * 2.7, 0.06, 0.06), (pitch * 4.6, 0.06, 0.03)],
        Motion::Falls { row } => {
            let time = 0.26 + 0.04 * f64::from(row);
            [knock(0.66 * time), knock(time)].concat()
        }
        Motion::ClosesBoard => tune(&[pitch, pitch * 1.25, pitch * 1.5], 0.0, 0.1),
        Motion::FadesMark => tune(&[pitch, pitch * 0.75, pitch / 2.0], 0.0, 0.1),
    }
}

fn tune(pitches: &[f32], start: f64, beat: f64) -> Vec<Note> {
    let note = |(place, &pitch)| (pitch, start + f64::from(place) * beat, 3.0 * beat);
    (0u8..).zip(pitches).map(note).collect()
}

fn sing(context: &AudioContext, (pitch, start, length): Note) -> Result<(), JsValue> {
    let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
    let start = context.current_time() + start;
    tone.frequency().set_value(pitch);
    envelope
        .gain()
        .set_value_at_time(SILENCE, start)?
        .exponential_ramp_to_value_at_time(VOLUME, start + ATTACK)?
        .exponential_ramp_to_value_at_time(SILENCE, start + length)?;
    tone.connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}
