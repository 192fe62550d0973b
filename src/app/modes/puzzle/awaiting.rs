//! The puzzles until their code has arrived.

use crate::analysis::{Answer, SearchRequest};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::modes::{Mode, Prompt, Scene, Shown};
use crate::app::parts::Puzzles;
use crate::app::save::Bookmark;
use crate::app::{Effect, Event, Part, Press, PuzzleEvent, View};

#[derive(Default)]
pub struct AwaitingPuzzles {
    /// Whether one is to cover the game, which meanwhile takes no moves.
    is_open: bool,
    /// It outlasts a failed download, so that a reload tries again.
    has_bookmark: bool,
}

impl Puzzles for AwaitingPuzzles {
    fn is_open(&self) -> bool {
        self.is_open
    }

    fn take(&mut self, event: Event, _: &dyn Mode, context: &mut Context) -> Option<Event> {
        let Event::Puzzle(wanted) = &event else {
            self.is_open &= !matches!(event, Event::PartMissing(_));
            let is_covered = self.is_open && matches!(event, Event::Press(_));
            return (!is_covered).then_some(event);
        };
        if let PuzzleEvent::Open(link) = wanted {
            context.games.set_bookmark(Bookmark::Puzzle, link);
        }
        self.is_open |= matches!(wanted, PuzzleEvent::Open(_) | PuzzleEvent::Resume);
        self.has_bookmark |= self.is_open;
        context.extras_for(event.clone())?;
        context.effects.push(Effect::Load(Part::Puzzles, event));
        None
    }

    fn close(&mut self, context: &mut Context) {
        if self.has_bookmark {
            context.games.set_bookmark(Bookmark::Puzzle, "");
        }
        *self = Self::default();
    }

    fn amend(&self, view: &mut View) {
        view.awaits_puzzle = true;
    }
}

impl Mode for AwaitingPuzzles {
    fn press(&mut self, _: Press, _: &mut Context) {}

    fn job(&self, _: &Context) -> Option<Job> {
        None
    }

    fn take_answer(&mut self, _: &SearchRequest, _: Answer, _: &mut Context) {}

    fn scene<'a>(&'a self, _: &'a Context) -> Scene<'a> {
        Scene::default()
    }

    fn prompt(&self, _: &Context) -> Prompt {
        Shown::Nothing.with(&[])
    }
}
