//! The entry point of the puzzles.

use super::authoring::Authoring;
use super::ladder::{Day, Ladder};
use super::run::{Run, Source};
use super::{attempt::Attempt, sheets};
use crate::analysis::{Answer, Question};
use crate::app::context::{Context, Notice};
use crate::app::jobs::Job;
use crate::app::modes::{Mode, Prompt, Scene, Shown};
use crate::app::parts::Puzzles;
use crate::app::session::news;
use crate::app::view::read_out;
use crate::app::{Effect, Event, Press, PuzzleEvent, PuzzleView, ReadOut, SetEdit, Sheet, View};
use crate::notation::Link;
use crate::rules::Player;
use crate::text::{Message, Names, PuzzleMessage};

/// Up to so many marks are read out when a puzzle opens.
const MOST_MARKS_READ: usize = 16;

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
    pub fn new(today: fn() -> Day) -> Self {
        Self {
            ladder: Ladder::new(today),
            authoring: Authoring::default(),
            run: None,
            leaf: Leaf::Menu,
        }
    }

    fn handle(&mut self, event: PuzzleEvent, beneath: &dyn Mode, context: &mut Context) {
        self.ladder.sync(&mut context.games);
        self.authoring.catch_up(context);
        match event {
            PuzzleEvent::Browse => self.turn_to(Leaf::Menu, context),
            PuzzleEvent::ShowChapter(index) => self.turn_to(Leaf::Chapter(index), context),
            PuzzleEvent::ShowSummary => self.turn_to(Leaf::Summary, context),
            PuzzleEvent::Open(link) => {
                self.open(Run::of_link(&link, &self.ladder).map(Some), context)
            }
            PuzzleEvent::Resume => {
                let run = context
                    .games
                    .bookmark()
                    .map(|text| Run::of_bookmark(&text, &self.ladder));
                self.open(run.transpose(), context);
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
            PuzzleEvent::Next => self.go_on(context),
            PuzzleEvent::Again => self.restart(context),
            PuzzleEvent::ShowMe => {
                self.attempt(context, &mut |it, context| it.ask_for_help(true, context))
            }
            PuzzleEvent::Tick => self.attempt(context, &mut Attempt::tick),
            PuzzleEvent::Leave => self.leave(context),
            PuzzleEvent::Edit(edit) => {
                // First, so that what is said of it goes into the open dialog.
                if matches!(edit, SetEdit::Show | SetEdit::Add) {
                    self.turn_to(Leaf::OwnSet, context);
                }
                let mode = if self.is_open() { &*self } else { beneath };
                let on_show = mode.scene(context).position(context.session());
                self.authoring.edit(edit, on_show, context);
            }
        }
    }

    fn turn_to(&mut self, leaf: Leaf, context: &mut Context) {
        self.leaf = leaf;
        context.effects.push(Effect::OpenSheet);
    }

    /// What was open stays so, unless there is a new run.
    fn open(&mut self, run: Result<Option<Run>, PuzzleMessage>, context: &mut Context) {
        match run {
            Ok(Some(run)) => {
                self.run = Some(run);
                self.introduce(context);
            }
            Ok(None) => {}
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
            ..=MOST_MARKS_READ => [Player::A, Player::B]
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

    fn go_on(&mut self, context: &mut Context) {
        let Some(run) = &mut self.run else {
            return;
        };
        match (run.go_on(&self.ladder), &run.source) {
            (true, _) => self.introduce(context),
            (_, &Source::Chapter(index)) => self.turn_to(Leaf::EndOfChapter(index), context),
            (_, Source::Missed) => self.turn_to(Leaf::Menu, context),
            (_, Source::Daily(_) | Source::Set(..)) => self.turn_to(Leaf::Summary, context),
            (_, Source::Mistake) => self.leave(context),
        }
    }

    fn restart(&mut self, context: &mut Context) {
        if let Some(run) = &mut self.run {
            run.attempt.restart(run.puzzle().clone());
            self.introduce(context);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.close(context);
        context.notice = None;
        context.say(news::with_status(
            PuzzleMessage::PuzzlesLeft.into(),
            context.session(),
        ));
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
        let bookmark = self.run.as_ref().map(Run::bookmark);
        context.games.set_bookmark(&bookmark.unwrap_or_default());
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
            Event::Restart => self.restart(context),
            Event::Undo | Event::Step(_) | Event::OpenReview => {
                context.say(PuzzleMessage::NotInPuzzle.into());
            }
            _ => return Some(event),
        }
        None
    }

    fn close(&mut self, context: &mut Context) {
        if self.run.take().is_some() {
            self.keep_bookmark(context);
        }
    }

    fn amend(&self, view: &mut View) {
        if let Some(run) = &self.run {
            view.link = Link::to(run.attempt.board()).to_string();
            (view.names, view.outcome) = (Names::default(), None);
            (view.waiting, view.has_coordinates) = (!run.attempt.awaits_solver(), true);
        }
    }

    fn set_job(&self) -> Option<Job> {
        self.authoring.question().map(Job::at_once)
    }

    fn take_set_answer(&mut self, answer: Result<Answer, Message>, context: &mut Context) {
        self.authoring.take_answer(answer, context);
    }

    fn view(&self) -> Option<PuzzleView> {
        Some(self.run.as_ref()?.view(&self.ladder))
    }

    fn sheet(&self) -> Option<Sheet> {
        match self.leaf {
            Leaf::Menu => Some(sheets::menu(&self.ladder, &self.authoring)),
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

    fn take_answer(&mut self, _: &Question, answer: Answer, context: &mut Context) {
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
