//! The making of a teacher's set.

use crate::analysis::{Answer, SearchRequest, Topic};
use crate::app::context::Context;
use crate::app::{Effect, SetEdit};
use crate::i18n::{Message, PuzzleMessage};
use crate::puzzles::{MAX_IN_A_SET, Puzzle, PuzzleSet, SetFault};
use crate::rules::Position;

#[derive(Default)]
pub struct Authoring {
    pub set: PuzzleSet,
    /// As it was before something was last taken out.
    pub earlier: Option<PuzzleSet>,
    /// What came of the last step.
    pub note: Option<Message>,
    /// Whether the title that stands in the box was refused.
    pub is_title_refused: bool,
    /// The position that the worker is looking at.
    candidate: Option<Position>,
    /// What storage held when it was last read or written.
    stored: String,
}

impl Authoring {
    /// Takes in what other tabs or a backup have stored, and returns whether there was anything.
    pub fn catch_up(&mut self, context: &Context) -> bool {
        let stored = context.games.draft();
        let is_new = stored != self.stored;
        if is_new {
            self.set = PuzzleSet::read(&stored).unwrap_or_default();
            (self.stored, self.earlier) = (stored, None);
        }
        is_new
    }

    /// The position on show is withheld where the coach may not speak of it.
    pub fn edit(&mut self, edit: SetEdit, on_show: Option<Position>, context: &mut Context) {
        let is_outdated = self.catch_up(context);
        let (before, was_refused) = (self.set.clone(), self.is_title_refused);
        self.is_title_refused = false;
        let note = match edit {
            SetEdit::Show => self.candidate.as_ref().map(|_| PuzzleMessage::Proving),
            SetEdit::Add => Some(on_show.map_or(PuzzleMessage::HintsAreOff, |it| self.examine(it))),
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
                let fault = self.set.set_title(&text).err();
                (self.is_title_refused, self.earlier) = (fault.is_some(), None);
                // It is said once, and not at every further key.
                if self.is_title_refused && was_refused {
                    return;
                }
                fault.map(refusal)
            }
        };
        self.finish(&before, note.map(Message::from), context);
    }

    pub fn question(&self) -> Option<SearchRequest> {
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
                    Err(fault) => refusal(fault).into(),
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
            refusal(SetFault::Full)
        } else {
            self.candidate = Some(position);
            PuzzleMessage::Proving
        }
    }

    fn finish(&mut self, before: &PuzzleSet, note: Option<Message>, context: &mut Context) {
        if self.set != *before {
            let is_blank = self.set == PuzzleSet::default();
            let text = (!is_blank).then(|| self.set.to_string());
            context.games.set_draft(&text.unwrap_or_default());
            self.stored = context.games.draft();
        }
        context.effects.push(Effect::RedrawSheet);
        context.effects.extend(note.clone().map(Effect::Announce));
        self.note = note;
    }
}

fn refusal(fault: SetFault) -> PuzzleMessage {
    match fault {
        SetFault::Damaged => PuzzleMessage::DamagedSet,
        SetFault::Full => PuzzleMessage::SetIsFull { most: MAX_IN_A_SET },
        SetFault::TooLong => PuzzleMessage::SetTooLong,
        SetFault::Repeated => PuzzleMessage::AlreadyInSet,
        SetFault::TitleTooLong(most) => PuzzleMessage::TitleTooLong { most },
    }
}
