//! The line under the board, and the buttons beside it.

use crate::analysis::Topic;
use crate::app::context::{Context, Notice};
use crate::app::effect::Failure;
use crate::app::view::{ActionButton, BoardView, Panel, Tone, View};
use crate::i18n::Message;
use crate::record::Names;

/// What a screen would show under the board.
pub struct Prompt {
    pub shown: Shown,
    pub buttons: Vec<ActionButton>,
}

/// The line of text.
pub enum Shown {
    Nothing,
    Help(Message),
    /// The first half of a hint, which names no cell.
    Clue(Message),
    Hint(Message),
    /// It needs an answer, and so gives way to nothing.
    Question(Message),
}

impl Shown {
    pub fn with(self, buttons: &[ActionButton]) -> Prompt {
        Prompt {
            shown: self,
            buttons: buttons.to_vec(),
        }
    }
}

impl From<Option<Message>> for Shown {
    fn from(help: Option<Message>) -> Self {
        help.map_or(Self::Nothing, Self::Help)
    }
}

impl Prompt {
    /// A screen's whole view. A notice, or a search that was given up, comes before its own line.
    pub fn view(self, mut board: BoardView, names: Names, panel: Panel, context: &Context) -> View {
        let (Self { shown, mut buttons }, jobs) = (self, &context.jobs);
        let is_question = matches!(shown, Shown::Question(_));
        let notice = context.notice.as_ref().filter(|_| !is_question);
        // Values are asked for again after each move, so their failure would hide the draw for good.
        let is_minor =
            jobs.topic() == Some(Topic::Values) && buttons.contains(&ActionButton::TakeDraw);
        let (failure, trouble) = jobs.trouble().filter(|_| !is_minor && !is_question).unzip();
        let remedy = failure.map(|failure| match failure {
            Failure::OtherBuild => &[ActionButton::Reload][..],
            Failure::Worker | Failure::Download => &[ActionButton::Retry],
            Failure::Unsupported => &[],
        });
        if let Some(own) = notice.and_then(Notice::buttons).or(remedy) {
            buttons.retain(|it| it.has_own_row() && !board.status.is_over());
            buttons.extend(own);
        }
        board.has_coordinates |=
            notice.map_or(matches!(shown, Shown::Hint(_)), Notice::names_a_cell);
        let is_thinking = matches!(
            jobs.running().map(|it| it.topic),
            Some(Topic::Move(_) | Topic::Hint)
        );
        let plain = if is_thinking {
            Tone::Thinking
        } else {
            Tone::Plain
        };
        let (message, tone) = match (shown, notice) {
            (Shown::Question(question), _) => (Some(question), Tone::Notice),
            (_, Some(notice)) => (Some(notice.message()), Tone::Notice),
            (Shown::Clue(hint) | Shown::Hint(hint), _) => (Some(hint), Tone::Advice),
            _ if trouble.is_some() => (trouble, Tone::Notice),
            (Shown::Help(help), _) => (Some(help), plain),
            (Shown::Nothing, _) => (None, plain),
        };
        View {
            board,
            names,
            message,
            tone,
            buttons,
            panel,
        }
    }
}
