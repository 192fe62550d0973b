/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The search picks a move to play. In an endgame, the given order alone decides among moves of
    /// equal value.
    Play,
    /// The search proves a value: a decided score is a proof, though a loss is proved only for the
    /// given root moves.
    Solve,
    /// The search judges a position, and favours neither player. In an endgame, it takes the
    /// likeliest of equal moves.
    Advise,
}
