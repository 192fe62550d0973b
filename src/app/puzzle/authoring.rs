//! The making of a teacher's set.

use crate::analysis::{Answer, SearchRequest, Topic};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::SetEdit;
use crate::i18n::{Message, PuzzleMessage};
use crate::puzzles::{MAX_IN_A_SET, Puzzle, PuzzleSet, SetError};
use crate::rules::Position;
use crate::store::Key;

#[derive(Default)]
pub struct Authoring {
    pub set: PuzzleSet,
    /// The set as it was before something was last taken out.
    pub earlier: Option<PuzzleSet>,
    /// What came of the last step.
    pub note: Option<Message>,
    /// Whether the title that stands in the box was refused.
    pub is_title_refused: bool,
    /// The position on show, unless the coach may not speak of it.
    on_show: Option<Position>,
    /// The position that the worker is looking at.
    candidate: Option<Position>,
    /// What storage held when it was last read or written.
    stored: String,
}

impl Authoring {
    pub fn new(on_show: Option<Position>, context: &Context) -> Self {
        let mut authoring = Self {
            on_show,
            ..Self::default()
        };
        authoring.catch_up(context);
        authoring
    }

    /// Takes in what other tabs or a backup have stored, and returns whether there was anything.
    fn catch_up(&mut self, context: &Context) -> bool {
        let stored = context.store.preference(Key::OwnSet);
        let is_new = stored != self.stored;
        if is_new {
            self.set = PuzzleSet::read(&stored).unwrap_or_default();
            (self.stored, self.earlier) = (stored, None);
        }
        is_new
    }

    pub fn edit(&mut self, edit: SetEdit, context: &mut Context) {
        let is_outdated = self.catch_up(context);
        let (before, was_refused) = (self.set.clone(), self.is_title_refused);
        self.is_title_refused = false;
        let note = match edit {
            SetEdit::Add => Some(
                self.on_show
                    .clone()
                    .map_or(PuzzleMessage::HintsAreOff, |it| self.examine(it)),
            ),
            SetEdit::Remove(_) | SetEdit::Clear if is_outdated => Some(PuzzleMessage::SetChanged),
            SetEdit::Remove(place) => {
                self.set.remove(place);
                self.earlier = Some(before.clone());
                Some(PuzzleMessage::PuzzleRemoved)
            }
            SetEdit::Clear => {
                (self.set, self.earlier) = (PuzzleSet::default(), Some(before.clone()));
                Some(PuzzleMessage::SetCleared)
            }
            SetEdit::PutBack => self.earlier.take().map(|earlier| {
                self.set = earlier;
                PuzzleMessage::SetPutBack
            }),
            SetEdit::Title(text) => {
                let error = self.set.set_title(&text).err();
                (self.is_title_refused, self.earlier) = (error.is_some(), None);
                // It is said once, and not at every further key.
                if self.is_title_refused && was_refused {
                    return;
                }
                error.map(refusal)
            }
        };
        self.finish(&before, note.map(Message::from), context);
    }

    pub fn search(&self) -> Option<SearchRequest> {
        Some(SearchRequest {
            position: self.candidate.clone()?,
            topic: Topic::Task { missed: None },
        })
    }

    pub fn take_answer(&mut self, answer: Result<Answer, Message>, context: &mut Context) {
        self.catch_up(context);
        let before = self.set.clone();
        let note = match (self.candidate.take(), answer) {
            (Some(position), Ok(Answer::Task(Ok(task)))) => {
                let asked = Box::new(PuzzleMessage::task(task, position.mover()));
                self.earlier = None;
                match self.set.add(Puzzle { position, task }) {
                    Ok(()) => PuzzleMessage::PuzzleAdded {
                        number: self.set.puzzles().len(),
                        task: asked,
                    }
                    .into(),
                    Err(error) => refusal(error).into(),
                }
            }
            (Some(position), Ok(Answer::Task(Err(reason)))) => {
                PuzzleMessage::no_task(reason, position.mover()).into()
            }
            (_, Err(trouble)) => trouble,
            _ => return,
        };
        self.finish(&before, Some(note), context);
    }

    fn examine(&mut self, position: Position) -> PuzzleMessage {
        if position.settings().players() > 2 {
            PuzzleMessage::PuzzlesAreForTwo
        } else if position.status().is_over() {
            PuzzleMessage::NothingLeftToSolve
        } else if self.set.puzzles().len() >= MAX_IN_A_SET {
            refusal(SetError::Full)
        } else {
            self.candidate = Some(position);
            PuzzleMessage::Proving
        }
    }

    fn finish(&mut self, before: &PuzzleSet, note: Option<Message>, context: &mut Context) {
        if self.set != *before {
            let is_blank = self.set == PuzzleSet::default();
            let text = (!is_blank).then(|| self.set.to_string());
            context.store.prefer(Key::OwnSet, &text.unwrap_or_default());
            self.stored = context.store.preference(Key::OwnSet);
        }
        context.effects.extend(note.clone().map(Effect::Announce));
        self.note = note;
    }
}

fn refusal(error: SetError) -> PuzzleMessage {
    match error {
        SetError::Damaged => PuzzleMessage::DamagedSet,
        SetError::Full => PuzzleMessage::SetIsFull { most: MAX_IN_A_SET },
        SetError::TooLong => PuzzleMessage::SetTooLong,
        SetError::Repeated => PuzzleMessage::AlreadyInSet,
        SetError::TitleTooLong(most) => PuzzleMessage::TitleTooLong { most },
    }
}
