//! Where the model's weights come from: games of the engine against itself, and a fit to them.

mod appeal;
mod descent;
mod fit;
mod record;
mod samples;
mod self_play;
#[cfg(test)]
mod tests;
mod value;

pub use fit::Fit;
pub use self_play::SelfPlay;
