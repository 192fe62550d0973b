//! Short, soft notes, made with Web Audio.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::dom::document;
use crate::app::Sound;
use crate::game::Outcome;
use crate::rules::Player;

/// The notes of one chord, in hertz and in order of play.
const MARKS: [f32; Player::COUNT] = [523.0, 392.0, 659.0, 330.0];
const VOLUME: f32 = 0.12;
/// A ramp by ratios cannot reach 0.
const SILENCE: f32 = 0.0001;
/// A note rises for so many seconds, as one that began at once would click.
const ATTACK: f64 = 0.01;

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
        let (pitches, beat): (&[f32], _) = match sound {
            Sound::Mark(player) => (&[MARKS[player.index()]], 0.06),
            Sound::Refusal => (&[233.0, 208.0], 0.06),
            Sound::End(Outcome::Win) => (&[523.0, 659.0, 784.0, 1047.0], 0.11),
            Sound::End(Outcome::Loss) => (&[392.0, 330.0, 262.0], 0.15),
            Sound::End(Outcome::Draw) => (&[440.0, 440.0], 0.15),
        };
        let mut start = context.current_time();
        for &pitch in pitches {
            // The game goes on without a sound that the device cannot make.
            let _ = note(context, pitch, start, start + 3.0 * beat);
            start += beat;
        }
    }
}

fn note(context: &AudioContext, pitch: f32, start: f64, end: f64) -> Result<(), JsValue> {
    let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch);
    envelope
        .gain()
        .set_value_at_time(SILENCE, start)?
        .exponential_ramp_to_value_at_time(VOLUME, start + ATTACK)?
        .exponential_ramp_to_value_at_time(SILENCE, end)?;
    tone.connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
