/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// In an endgame, the order of the moves alone chooses among those of equal value.
    Play,
    /// A score that is decided is a proof: of a loss, as far as `moves` go.
    Solve,
    /// In an endgame, the likeliest of equal moves is chosen.
    Advise,
}
