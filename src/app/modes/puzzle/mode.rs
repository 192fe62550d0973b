//! The entry point of the puzzles.

use super::authoring::Authoring;
use super::ladder::{Calendar, Ladder};
use super::run::{Run, Source};
use super::{attempt::Attempt, sheets};
use crate::analysis::{Answer, SearchRequest};
use crate::app::context::{Context, Notice};
use crate::app::jobs::Job;
use crate::app::modes::{Mode, Prompt, Scene, Shown};
use crate::app::parts::Puzzles;
use crate::app::save::Bookmark;
use crate::app::session::news;
use crate::app::view::read_out;
use crate::app::{Effect, Event, Press, PuzzleEvent, PuzzleView, ReadOut, SetEdit, Sheet, View};
use crate::i18n::{Message, Names, PuzzleMessage};
use crate::notation::{Link, plain_entry};
use crate::rules::Player;

/// Up to so many marks are read out when a puzzle opens.
const MAX_MARKS_READ: usize = 16;

pub struct Puzzling {
    ladder: Ladder,
    authoring: Authoring,
    run: Option<Run>,
    leaf: Leaf,
}

/// What the dialog was last opened at.
#[derive(Clone, Copy)]
enum Leaf {
    Menu,
    Chapter(usize),
    EndOfChapter(usize),
    Summary,
    OwnSet,
}

impl Puzzling {
    pub fn new(calendar: Calendar) -> Self {
        Self {
            ladder: Ladder::new(calendar),
            authoring: Authoring::default(),
            run: None,
            leaf: Leaf::Menu,
        }
    }

    fn handle(&mut self, event: PuzzleEvent, beneath: &dyn Mode, context: &mut Context) {
        self.ladder.sync(&mut context.games);
        match event {
            PuzzleEvent::Browse => self.turn_to(Leaf::Menu, context),
            PuzzleEvent::ShowChapter(index) => self.turn_to(Leaf::Chapter(index), context),
            PuzzleEvent::ShowSummary => self.turn_to(Leaf::Summary, context),
            PuzzleEvent::Open(link) => {
                let run = Run::of_link(&link, &self.ladder).map(|run| {
                    let begun = self
                        .last_set(context)
                        .filter(|last| last.set() == run.set());
                    begun.or(Some(run))
                });
                self.open(run, context);
            }
            PuzzleEvent::Resume => {
                let bookmark = context.games.bookmark(Bookmark::Puzzle);
                self.open(Run::of_bookmark(&bookmark, &self.ladder), context);
            }
            PuzzleEvent::RestartSet => {
                let set = self.run.as_ref().and_then(Run::set).cloned();
                self.open(Ok(set.and_then(Run::of_set)), context);
            }
            PuzzleEvent::OpenMissed => self.open(Ok(Run::of_missed(&self.ladder)), context),
            PuzzleEvent::OpenMistake => {
                let run = beneath.puzzle(context.session()).and_then(Run::of_mistake);
                self.open(Ok(run), context);
            }
            PuzzleEvent::GoTo(place) => {
                if self.run.as_mut().is_some_and(|run| run.go_to(place)) {
                    self.introduce(context);
                }
            }
            PuzzleEvent::Next => self.go_on(beneath, context),
            PuzzleEvent::Again => self.restart(context),
            PuzzleEvent::ShowMe => {
                self.attempt(context, &mut |it, context| it.ask_for_help(true, context))
            }
            PuzzleEvent::Tick => self.attempt(context, &mut Attempt::tick),
            PuzzleEvent::Leave => self.leave(beneath, context),
            PuzzleEvent::Edit(edit) => {
                // First, so that what is said of it goes into the open dialog.
                if matches!(edit, SetEdit::Show | SetEdit::Add) {
                    self.turn_to(Leaf::OwnSet, context);
                }
                let mode = if self.is_open() { &*self } else { beneath };
                let on_show = mode.scene(context).position(context.session());
                let is_secret = !self.is_open() && context.session().is_coach_hidden();
                self.authoring
                    .edit(edit, (!is_secret).then_some(on_show), context);
            }
        }
    }

    fn turn_to(&mut self, leaf: Leaf, context: &mut Context) {
        self.leaf = leaf;
        self.authoring.catch_up(context);
        context.effects.push(Effect::OpenSheet);
    }

    /// With its results.
    fn last_set(&self, context: &Context) -> Option<Run> {
        let run = Run::of_bookmark(&context.games.bookmark(Bookmark::Set), &self.ladder);
        run.ok()?.filter(|run| run.set().is_some())
    }

    /// What was open stays so, unless there is a new run.
    fn open(&mut self, run: Result<Option<Run>, PuzzleMessage>, context: &mut Context) {
        match run {
            Ok(Some(run)) => {
                self.run = Some(run);
                self.introduce(context);
            }
            Ok(None) => self.keep_bookmark(context),
            Err(reason) => {
                self.keep_bookmark(context);
                context.effects.push(Effect::ShowBoard);
                context.say_and_show(Notice::Plain(reason.into()));
            }
        }
    }

    fn introduce(&mut self, context: &mut Context) {
        let Some(run) = &self.run else {
            return;
        };
        self.keep_bookmark(context);
        context.notice = None;
        context.effects.push(Effect::ShowBoard);
        let PuzzleView { heading, task, .. } = run.view(&self.ladder);
        let settings = run.attempt.board().settings();
        let (width, height) = (settings.width(), settings.height());
        let opened = PuzzleMessage::PuzzleOpened {
            heading,
            width,
            height,
            task,
        };
        let marks = match run.attempt.board().marks().iter().flatten().count() {
            ..=MAX_MARKS_READ => [Player::A, Player::B]
                .map(|player| read_out(ReadOut::Marks(player), self, context))
                .concat(),
            _ => vec![PuzzleMessage::HowToHearMarks.into()],
        };
        let rules = run.attempt.message();
        context.say(
            marks
                .into_iter()
                .fold(Message::from(opened).then(rules), Message::then),
        );
    }

    fn go_on(&mut self, beneath: &dyn Mode, context: &mut Context) {
        let Some(run) = &mut self.run else {
            return;
        };
        match (run.go_on(&self.ladder), &run.source) {
            (true, _) => self.introduce(context),
            (_, &Source::Chapter(index)) => self.turn_to(Leaf::EndOfChapter(index), context),
            (_, Source::Missed) => self.turn_to(Leaf::Menu, context),
            (_, Source::Daily(_) | Source::Set(..)) => self.turn_to(Leaf::Summary, context),
            (_, Source::Mistake) => self.leave(beneath, context),
        }
    }

    fn restart(&mut self, context: &mut Context) {
        if let Some(run) = &mut self.run {
            run.attempt.restart(run.puzzle().clone());
            self.introduce(context);
        }
    }

    fn leave(&mut self, beneath: &dyn Mode, context: &mut Context) {
        self.close(context);
        context.notice = None;
        context.say(match beneath.scene(context).is_review {
            true => PuzzleMessage::BackInReview.into(),
            false => news::with_status(PuzzleMessage::PuzzlesLeft.into(), context.session()),
        });
    }

    /// Works on the open puzzle, and keeps what that earns.
    fn attempt(&mut self, context: &mut Context, work: &mut dyn FnMut(&mut Attempt, &mut Context)) {
        if let Some(run) = &mut self.run {
            let before = run.attempt.earned();
            work(&mut run.attempt, context);
            if run.attempt.earned() != before {
                run.note(&mut self.ladder, &mut context.games);
                self.keep_bookmark(context);
            }
        }
    }

    fn keep_bookmark(&self, context: &Context) {
        let bookmark = self.run.as_ref().map(Run::bookmark).unwrap_or_default();
        context.games.set_bookmark(Bookmark::Puzzle, &bookmark);
        if self.run.as_ref().and_then(Run::set).is_some() {
            context.games.set_bookmark(Bookmark::Set, &bookmark);
        }
    }
}

impl Puzzles for Puzzling {
    fn is_open(&self) -> bool {
        self.run.is_some()
    }

    fn take(&mut self, event: Event, beneath: &dyn Mode, context: &mut Context) -> Option<Event> {
        match event {
            Event::Puzzle(event) => self.handle(event, beneath, context),
            _ if !self.is_open() => return Some(event),
            // A live game beneath would take these for its own.
            Event::Press(press) => self.press(press, context),
            Event::Type(ref text) => {
                // A cell is meant for the position that is to be solved.
                self.attempt(context, &mut Attempt::cut_refutation_short);
                match plain_entry(text).as_str() {
                    "next" | "skip" => self.handle(PuzzleEvent::Next, beneath, context),
                    "show" | "show me" => self.handle(PuzzleEvent::ShowMe, beneath, context),
                    "" | "help" | "undo" | "review" => {
                        context.say(PuzzleMessage::NotInPuzzle.into())
                    }
                    _ => return Some(event),
                }
                context.effects.push(Effect::ClearEntry);
            }
            Event::Restart => self.restart(context),
            Event::Undo | Event::OpenReview => {}
            _ => return Some(event),
        }
        None
    }

    fn close(&mut self, context: &mut Context) {
        if self.run.take().is_some() {
            self.keep_bookmark(context);
        }
    }

    fn hush(&self, context: &mut Context) {
        let count = context.effects.len();
        context
            .effects
            .retain(|it| !matches!(it, Effect::Announce(_) | Effect::Sound(_)));
        if context.effects.len() < count {
            context.say_and_show(Notice::Plain(PuzzleMessage::NewsOfGame.into()));
        }
    }

    fn amend(&self, view: &mut View) {
        if let Some(run) = &self.run {
            view.link = Link::to(run.attempt.board()).to_string();
            (view.names, view.outcome) = (Names::default(), None);
            (view.waiting, view.has_coordinates) = (!run.attempt.awaits_solver(), true);
        }
    }

    fn authoring_job(&self) -> Option<Job> {
        self.authoring.question().map(Job::at_once)
    }

    fn take_authoring_answer(&mut self, answer: Result<Answer, Message>, context: &mut Context) {
        self.authoring.take_answer(answer, context);
    }

    fn view(&self) -> Option<PuzzleView> {
        Some(self.run.as_ref()?.view(&self.ladder))
    }

    fn sheet(&self, context: &Context) -> Option<Sheet> {
        match self.leaf {
            Leaf::Menu => {
                let (last_set, run) = (self.last_set(context), self.run.as_ref());
                Some(sheets::menu(&self.ladder, &self.authoring, run, last_set))
            }
            Leaf::Chapter(index) => sheets::chapter(index, false, &self.ladder),
            Leaf::EndOfChapter(index) => sheets::chapter(index, true, &self.ladder),
            Leaf::Summary => sheets::summary(self.run.as_ref()?, &self.ladder),
            Leaf::OwnSet => Some(sheets::own_set(&self.authoring)),
        }
    }
}

impl Mode for Puzzling {
    fn press(&mut self, press: Press, context: &mut Context) {
        self.attempt(context, &mut |it, context| it.press(press, context));
    }

    fn hint(&mut self, context: &mut Context) {
        self.attempt(context, &mut |it, context| it.ask_for_help(false, context));
    }

    fn job(&self, _: &Context) -> Option<Job> {
        self.run.as_ref()?.attempt.question().map(Job::at_once)
    }

    fn take_answer(&mut self, _: &SearchRequest, answer: Answer, context: &mut Context) {
        self.attempt(context, &mut |it, context| {
            it.take_answer(answer.clone(), context)
        });
    }

    fn scene<'a>(&'a self, _: &'a Context) -> Scene<'a> {
        self.run
            .as_ref()
            .map(|run| run.attempt.scene())
            .unwrap_or_default()
    }

    fn prompt(&self, _: &Context) -> Prompt {
        let shown = self.run.as_ref().map(|run| run.attempt.shown());
        shown.unwrap_or(Shown::Nothing).with(&[])
    }
}
