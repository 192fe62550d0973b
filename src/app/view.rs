use super::known_values::known_value;
use super::{App, CellNote, ReviewView, Starter, speech};
use crate::notation::read_moves;
use crate::rules::{Board, Cell, Level, Player, Position, Seat, Settings, Status};

/// What the page shows, as plain data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The board, the number of players and the undo limit.
    pub settings: Settings,
    /// Whose turn it is, or the result.
    pub status: Status,
    /// In index order.
    pub cells: Vec<CellView>,
    /// The cell that one more touch would play.
    pub preview: Option<Cell>,
    /// Each line to strike through, from end to end.
    pub winning_lines: Vec<Vec<Cell>>,
    /// Who is who.
    pub players: Vec<PlayerView>,
    /// Drawn games with this set-up.
    pub draws: u32,
    /// Who starts the next game.
    pub starter: Starter,
    /// Whether Undo would do anything.
    pub can_undo: bool,
    /// `None` without a limit.
    pub undos_left: Option<usize>,
    /// Whether Redo would do anything.
    pub can_redo: bool,
    /// Whether there is an unfinished game to bring back.
    pub can_bring_back: bool,
    /// Whether there is a linked position to return to.
    pub can_return_to_link: bool,
    /// Whether this is a practice, with a finished game to go back to.
    pub can_leave_practice: bool,
    /// Whether the computer is to move.
    pub waiting: bool,
    /// Whether it is also searching, and not paused or failed; or a hint is on its way.
    pub is_thinking: bool,
    /// Whether a game between computers has been stopped.
    pub is_paused: bool,
    /// The computers' level, or with none seated the one remembered. `None` where they differ.
    pub level: Option<Level>,
    /// Whether choosing `best` there may be called unbeatable.
    pub is_best_unbeatable: bool,
    /// What is known of the empty board.
    pub board_note: Option<&'static str>,
    /// The line of help under the board; may be empty.
    pub message: String,
    /// Whether it answers something that the player just did, and so must catch the eye.
    pub is_notice: bool,
    /// Whether it is the coach's hint.
    pub is_advice: bool,
    /// The buttons beside it.
    pub offers: Vec<Offer>,
    /// Whether the rows and columns are named. On the classic board, only while text names a cell.
    pub has_coordinates: bool,
    /// The setting that lets the coach help before the game ends.
    pub allows_hints: bool,
    /// The switch for move values.
    pub shows_values: bool,
    /// The player whom the values are for, while there may be any.
    pub values_for: Option<Player>,
    /// The review, while it is open. The board then shows its step.
    pub review: Option<ReviewView>,
    /// What is wrong with saving.
    pub warning: Option<&'static str>,
}

impl View {
    /// Whether the computer has a seat.
    pub fn has_computer(&self) -> bool {
        self.players.iter().any(|player| player.seat != Seat::Human)
    }
}

/// One cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    /// Which.
    pub cell: Cell,
    /// Who holds it.
    pub mark: Option<Player>,
    /// Whose mark it previews.
    pub ghost: Option<Player>,
    /// Whether it holds the newest mark.
    pub is_last: bool,
    /// Whether it is in a winning line.
    pub is_winning: bool,
    /// What the coach shows on it.
    pub note: CellNote,
}

/// One player's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    /// The player.
    pub player: Player,
    /// Who moves for them.
    pub seat: Seat,
    /// `(you)`, `(friend)` or `(computer)`.
    pub role: &'static str,
    /// Games won with this set-up.
    pub wins: u32,
    /// Whether `best` in this seat may be called unbeatable.
    pub is_best_unbeatable: bool,
}

/// A button that appears under the board when it is likely to be wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Score a game that nobody can win.
    TakeDraw,
    /// Go back to the game that this one has just replaced.
    BringBack,
    /// Send a linked game on.
    CopyLink,
    /// Try a linked position again.
    ReturnToLink,
    /// Stop or resume a game between computers.
    TogglePause,
    /// Ask again for an answer that did not come.
    Retry,
    /// Leave a practice game.
    BackToReview,
}

impl App {
    /// What the page shows now.
    pub fn view(&self) -> View {
        let (record, session) = (&self.record, &self.record.session);
        let position = self.position_on_show();
        let winning_lines: Vec<_> = position.winning_lines();
        let (offers, players, review) = (self.offers(), self.players(), self.review_view());
        let message = self.message(&offers);
        View {
            settings: self.settings(),
            status: session.status(),
            cells: self.cells(&position, &winning_lines),
            preview: self.preview,
            winning_lines,
            is_best_unbeatable: are_opponents_unbeatable(&players),
            players,
            draws: self.save.score.tally(self.set_up_on_show()).draws,
            starter: record.starter,
            can_undo: session.can_undo(),
            undos_left: session.game.undos_left(),
            can_redo: !session.undone.is_empty(),
            can_bring_back: self.last_game().is_some(),
            can_return_to_link: self.is_away_from_link(),
            can_leave_practice: self.practised_game().is_some(),
            waiting: session.computer_to_move().is_some(),
            is_thinking: self.is_thinking() || self.coaching.awaits_hint(),
            is_paused: session.is_paused,
            level: self.shown_level(),
            board_note: speech::known(known_value(self.settings())),
            has_coordinates: self.settings().board() != Board::CLASSIC
                || review.is_some()
                || names_a_cell(&message),
            message,
            is_notice: self.notice.is_some() || offers == [Offer::Retry],
            is_advice: self.notice.is_none() && self.coaching.advice().is_some(),
            allows_hints: !session.hides_hints,
            shows_values: self.save.shows_values,
            values_for: self.values_for(),
            review,
            offers,
            warning: self.save_store.warning(),
        }
    }

    pub(super) fn shown_level(&self) -> Option<Level> {
        let mut levels = self.record.session.computers().map(|(_, level)| level);
        let first = levels.next().unwrap_or(self.save.level);
        levels.all(|level| level == first).then_some(first)
    }

    fn cells(&self, position: &Position, winning_lines: &[Vec<Cell>]) -> Vec<CellView> {
        let view = |((cell, &mark), note)| CellView {
            cell,
            mark,
            ghost: (self.preview == Some(cell)).then(|| self.record.session.mover()),
            is_last: position.moves().last() == Some(&cell),
            is_winning: winning_lines.iter().any(|line| line.contains(&cell)),
            note,
        };
        let cells = self.settings().board().cells().zip(position.marks());
        cells.zip(self.cell_notes(position)).map(view).collect()
    }

    fn players(&self) -> Vec<PlayerView> {
        let (settings, seats) = (self.settings(), self.record.session.seats);
        let wins = self.save.score.tally(self.set_up_on_show()).wins;
        // Whoever opens a link is the one to move in it.
        let link = self.record.origin();
        let receiver = link.map(|link| settings.mover(read_moves(&link.moves).count()));
        let you = receiver
            .into_iter()
            .chain(settings.seated())
            .find(|&p| seats.of(p) == Seat::Human);
        let view = |player| PlayerView {
            player,
            seat: seats.of(player),
            role: match seats.of(player) {
                Seat::Computer(_) => "(computer)",
                Seat::Human if you == Some(player) => "(you)",
                Seat::Human => "(friend)",
            },
            wins: wins[player.index()],
            is_best_unbeatable: self.is_unbeatable_as(player),
        };
        settings.seated().map(view).collect()
    }

    fn is_away_from_link(&self) -> bool {
        let (link, session) = (self.record.link.as_ref(), &self.record.session);
        link.is_some_and(|link| link.moves != session.game.moves())
    }

    fn is_unscored(&self) -> bool {
        self.record.session.status().is_over() && self.record.arrived_finished()
    }

    fn offers(&self) -> Vec<Offer> {
        let (record, session) = (&self.record, &self.record.session);
        if self.has_given_up() || self.coaching.has_given_up() {
            vec![Offer::Retry]
        } else if self.coaching.reading().is_some() {
            Vec::new()
        } else if session.can_pause() && session.can_take_draw() {
            vec![Offer::TakeDraw, Offer::TogglePause]
        } else if session.can_pause() {
            vec![Offer::TogglePause]
        } else if self.coaching.has_hint() {
            Vec::from_iter(session.can_take_draw().then_some(Offer::TakeDraw))
        } else if session.can_take_draw() && self.practised_game().is_some() {
            vec![Offer::TakeDraw, Offer::BackToReview]
        } else if session.can_take_draw() {
            vec![Offer::TakeDraw]
        } else if self.notice.as_deref() == Some(speech::LINK_COPIED) {
            vec![Offer::CopyLink]
        } else if self.notice.is_none() && self.practised_game().is_some() {
            vec![Offer::BackToReview]
        } else if self.notice.is_some() || self.is_thinking() {
            Vec::new()
        } else if !session.has_a_person_moved() && self.replaced_game().is_some() {
            vec![Offer::BringBack]
        } else if record.is_from_link && self.is_away_from_link() && !self.is_unscored() {
            vec![Offer::CopyLink, Offer::ReturnToLink]
        } else {
            Vec::new()
        }
    }

    fn message(&self, offers: &[Offer]) -> String {
        let session = &self.record.session;
        let reading = self.coaching.reading();
        let is_move_made = reading.is_some_and(|reading| reading.step > 0);
        let legend = self
            .values_for()
            .map(|player| speech::legend(player, is_move_made));
        match (
            self.notice.clone().or_else(|| self.coaching.hint_text()),
            offers,
        ) {
            (Some(text), _) => text,
            (_, [Offer::Retry]) if self.has_given_up() => speech::SEARCH_FAILED.into(),
            (_, [Offer::Retry]) => speech::COACH_FAILED.into(),
            (_, [Offer::TakeDraw, _]) => String::new(),
            (_, [Offer::TakeDraw]) => speech::DEAD.into(),
            _ if self.is_thinking() => speech::THINKING.into(),
            (_, [Offer::TogglePause]) => speech::PAUSED.into(),
            (_, [Offer::CopyLink, ..]) => String::new(),
            _ if legend.is_some() || reading.is_some() => legend.unwrap_or_default(),
            _ if self.record.practises.is_some() => speech::PRACTICE.into(),
            _ if self.is_unscored() => speech::UNSCORED.into(),
            _ if session.status().is_over() => speech::PLAY_AGAIN.into(),
            _ if session.has_a_person_moved() => String::new(),
            (_, [Offer::BringBack]) => speech::goal(self.settings().in_a_row()),
            _ => speech::invitation(self.settings().in_a_row()),
        }
    }
}

fn names_a_cell(text: &str) -> bool {
    let mut words = text.split(|character: char| !character.is_ascii_alphanumeric());
    words.any(|word| word.parse::<Cell>().is_ok())
}

/// The level beside the switch is for the computers, or else for all but Player A.
fn are_opponents_unbeatable(players: &[PlayerView]) -> bool {
    let is_computer = |player: &&PlayerView| player.seat != Seat::Human;
    match players.iter().find(is_computer) {
        Some(_) => players
            .iter()
            .filter(is_computer)
            .all(|player| player.is_best_unbeatable),
        None => players
            .iter()
            .skip(1)
            .all(|player| player.is_best_unbeatable),
    }
}
