//! What a person sees and hears in a tab.

use tictactoe::internal::{
    ActionButton, BoardView, CellNote, Effect, Message, Panel, PlayView, PuzzleSheet, PuzzleView,
    ReviewView, SheetView, Sound, Tone, View, Words, english,
};

use crate::tab::Tab;

impl Tab {
    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn board(&self) -> BoardView {
        self.view().board
    }

    /// The cards and the controls of play, which must be on top.
    pub fn panel(&self) -> PlayView {
        match self.view().panel {
            Panel::Play(play) => play,
            other => panic!("play is covered by {other:?}"),
        }
    }

    pub fn review(&self) -> Option<ReviewView> {
        match self.view().panel {
            Panel::Review(review) => Some(review),
            _ => None,
        }
    }

    pub fn open_puzzle(&self) -> Option<PuzzleView> {
        match self.view().panel {
            Panel::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    pub fn puzzle_sheet(&self) -> PuzzleSheet {
        match self.app.sheet_view() {
            Some(SheetView::Puzzles(sheet)) => *sheet,
            other => panic!("the sheet is {other:?}"),
        }
    }

    /// In English, with the players' names and pieces.
    pub fn words(&self, message: &Message) -> String {
        let View { names, board, .. } = self.view();
        message.words(&english().with_names(names).with_look(board.look))
    }

    /// The line under the board.
    pub fn message(&self) -> String {
        let message = self.view().message.map(|message| self.words(&message));
        message.unwrap_or_default()
    }

    /// The buttons that stand beside that line, and not in a row of their own.
    pub fn beside_message(&self) -> Vec<ActionButton> {
        let buttons = self.view().buttons.into_iter();
        buttons.filter(|it| !it.has_own_row()).collect()
    }

    pub fn is_thinking(&self) -> bool {
        self.view().tone == Tone::Thinking
    }

    pub fn is_advice(&self) -> bool {
        self.view().tone == Tone::Advice
    }

    pub fn warning(&self) -> String {
        self.app
            .warning()
            .map(|it| it.to_string())
            .unwrap_or_default()
    }

    /// What the last event had a screen reader say.
    pub fn said(&self) -> Vec<String> {
        let said = self.effects.iter().filter_map(|effect| match effect {
            Effect::Announce(message) => Some(self.words(message)),
            _ => None,
        });
        said.collect()
    }

    pub fn sounds(&self) -> Vec<Sound> {
        let sounds = self.effects.iter().filter_map(|effect| match effect {
            Effect::Sound(sound) => Some(*sound),
            _ => None,
        });
        sounds.collect()
    }

    /// Each game of My games, as its row reads without the date.
    pub fn listed(&mut self) -> Vec<String> {
        let rows = self.my_games().games.into_iter().map(|game| {
            let words = english()
                .with_names(game.names.clone())
                .with_look(game.look);
            let parts = [Some(&game.rules), game.players.as_ref(), Some(&game.result)];
            Vec::from_iter(parts.iter().flatten().map(|part| part.words(&words))).join(" | ")
        });
        rows.collect()
    }

    /// The keys of a link to the position on show.
    pub fn link(&self) -> String {
        self.board().link
    }

    pub fn status(&self) -> String {
        self.board().status.to_string()
    }

    pub fn marks(&self) -> usize {
        self.board().cells.iter().filter_map(|it| it.mark).count()
    }

    /// The cells on which the coach shows such a note.
    pub fn noted(&self, is_meant: impl Fn(CellNote) -> bool) -> String {
        let cells = self
            .board()
            .cells
            .into_iter()
            .filter(|it| is_meant(it.note));
        Vec::from_iter(cells.map(|it| it.cell.to_string())).join(" ")
    }

    /// The name on a player's card, or an empty one.
    pub fn name(&self, player: usize) -> String {
        let name = self.panel().players.remove(player).name;
        name.map(|it| it.to_string()).unwrap_or_default()
    }

    /// Each player's wins, then the draws.
    pub fn score(&self) -> Vec<u32> {
        let panel = self.panel();
        let wins = panel.players.iter().map(|player| player.wins);
        wins.chain([panel.draws]).collect()
    }

    /// Whether Games has this way to another game.
    pub fn games_offers(&self, button: ActionButton) -> bool {
        self.app.choices().buttons.contains(&button)
    }
}
