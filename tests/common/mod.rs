//! Walks the 3x3 game tree through the public interface.

use tictactoe::Game;

/// Visits every node, by `play` and `undo` on one game, so a faulty undo spoils every count.
pub fn walk(game: &mut Game, visit: &mut impl FnMut(&Game)) {
    visit(game);
    for cell in game.legal_moves() {
        game.play(cell).unwrap();
        walk(game, visit);
        assert_eq!(game.undo(), Some(cell));
    }
}
