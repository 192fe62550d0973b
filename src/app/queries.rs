//! What the page asks of the app, besides its view. None of it changes anything.

use super::save::Backup;
use super::view::{self, ListedGame, MyGamesView};
use super::{App, Event, PuzzleView, Sheet};
use crate::i18n::Name;
use crate::notation::{Details, GameRecord, RecordFormat, SharedLink};
use crate::rules::{Cell, Position, Settings};

impl App {
    /// Whether the reply to the request with this number is still wanted.
    pub fn awaits(&self, number: u32) -> bool {
        self.context.jobs.awaits(number)
    }

    /// Whether the game on the board is a live one.
    pub fn is_live(&self) -> bool {
        self.context.games.on_show.room().is_some()
    }

    /// Whether sound is off.
    pub fn is_muted(&self) -> bool {
        self.context.games.profile.is_muted
    }

    /// The settings of the game on the board.
    pub fn settings(&self) -> Settings {
        self.context.session().settings()
    }

    /// Those of the position on show, which may be a puzzle's.
    pub fn shown_settings(&self) -> Settings {
        let scene = self.modes.active().scene(&self.context);
        scene.side_line.map_or(self.settings(), Position::settings)
    }

    /// What there is to show of an open puzzle, besides its board and message.
    pub fn puzzle(&self) -> Option<PuzzleView> {
        self.modes.puzzles.view()
    }

    /// The puzzles' dialog, as it was last asked for.
    pub fn puzzle_sheet(&self) -> Option<Sheet> {
        self.modes.puzzles.sheet(&self.context)
    }

    /// The game on the board, as the part of an address after the `#`.
    pub fn link(&self) -> String {
        self.context.session().link().to_string()
    }

    /// The same, as it is copied for a friend.
    pub fn link_to_send(&self) -> String {
        let game = &self.context.games.on_show;
        match game.room() {
            Some(_) => SharedLink::from(game.session.link()).to_send(),
            None => self.context.games.shared_link(game).to_send(),
        }
    }

    /// The link that brings a friend into the live game, or else into one by link.
    pub fn invitation(&self) -> String {
        let games = &self.context.games;
        match games.on_show.room() {
            Some(_) => games.shared_link(&games.on_show).to_send(),
            None => games.shared_link(&games.to_invite_to()).to_send(),
        }
    }

    /// The cell that typed text names, if it is on the board.
    pub fn typed_cell(&self, text: &str) -> Option<Cell> {
        match self
            .context
            .extras?
            .typed_event(text, self.modes.active(), &self.context)
        {
            Ok(Event::Press(press)) => Some(self.aim(press.cell)),
            _ => None,
        }
    }

    /// The cell that a press on this one of the board means.
    pub fn aim(&self, cell: Cell) -> Cell {
        let position = self
            .modes
            .active()
            .scene(&self.context)
            .position(self.context.session());
        match position.status().is_over() {
            true => cell,
            false => position.aim(cell),
        }
    }

    /// The list of games, and the record against the computer.
    pub fn my_games(&self) -> MyGamesView {
        view::my_games(&self.context.games)
    }

    /// One game of that list.
    pub fn listed_game(&self, id: u32) -> Option<ListedGame> {
        let game = self.context.games.find_listed(id)?;
        Some(view::listed_game(game, &self.context))
    }

    /// The text of a backup.
    pub fn backup(&self) -> String {
        Backup::of(&self.context.games).to_string()
    }

    /// The game on the board with any side line on show, unless the format cannot hold it.
    pub fn record(&self, format: RecordFormat) -> Option<String> {
        let games = &self.context.games;
        let (session, names) = (&games.on_show.session, games.names());
        let name = |player: usize| {
            names[player]
                .as_ref()
                .map(Name::to_string)
                .unwrap_or_default()
        };
        let details = Details {
            names: [0, 1].map(name),
            result: Some(session.status()),
            ..Details::default()
        };
        let position = session.position().clone();
        let side_line = self.modes.of_game().scene(&self.context).side_line;
        let mut side_line = side_line.map_or(&[][..], Position::moves).to_vec();
        let mut record = GameRecord { position, details };
        // A file is drawn from the top, so it holds the board as it is seen.
        if view::is_flipped(session.position(), &self.context) {
            let board = session.settings().board();
            side_line
                .iter_mut()
                .for_each(|cell| *cell = board.flipped(*cell));
            record = record.flipped().ok()?;
        }
        record.write(format, &side_line).ok()
    }
}
