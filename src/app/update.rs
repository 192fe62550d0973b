use std::mem;

use super::actions::{by_link, choices, games, practice, turns};
use super::context::{Context, Notice};
use super::extras::Arrived;
use super::jobs::{Failure, Receipt};
use super::modes::{AwaitingLive, Calendar, Live, Modes, Puzzling};
use super::parts::LivePlay;
use super::save::{Bookmark, Warning};
use super::view::{self, View};
use super::{Effect, Event, PuzzleEvent, Storage};
use crate::analysis::Answer;

/// One tab. It hands each event to an action, or to the mode that it is in.
pub struct App {
    pub(super) context: Context,
    pub(super) modes: Modes,
    live: Box<dyn LivePlay>,
}

impl App {
    /// Opens this tab's saved game, or else the newest, or else an empty one.
    pub fn open(storage: Box<dyn Storage>, has_relay: bool) -> (Self, Vec<Effect>) {
        let context = Context {
            has_relay,
            ..Context::open(storage)
        };
        let modes = Modes::new(&context);
        let live = Box::new(AwaitingLive::default());
        let mut app = Self {
            context,
            modes,
            live,
        };
        app.follow();
        if !app.context.games.bookmark(Bookmark::Puzzle).is_empty() {
            app.handle(Event::Puzzle(PuzzleEvent::Resume));
        }
        let effects = app.finish_update(None);
        (app, effects)
    }

    /// Until then, an event that needs them is answered with [`Effect::Load`].
    pub fn add_extras(&mut self) {
        self.context.extras = Some(&Arrived);
        self.context.games.allow_making_room();
    }

    /// Lets it play live. `random` fills its argument with bytes that nobody can guess.
    pub fn add_live_play(&mut self, random: fn(&mut [u8])) {
        self.live = Box::new(Live::new(random));
    }

    /// Lets it open puzzles.
    pub fn add_puzzles(&mut self, calendar: Calendar) {
        self.modes.puzzles = Box::new(Puzzling::new(calendar));
    }

    /// Applies an event, saves, and returns what the page must do besides drawing.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let warning = self.context.games.warning();
        self.context.catch_up();
        self.follow();
        let is_from_elsewhere = matches!(event, Event::Live(_) | Event::Refresh);
        self.handle(event);
        self.follow();
        if is_from_elsewhere && self.modes.puzzles.is_open() {
            self.modes.puzzles.hush(&mut self.context);
        }
        self.finish_update(warning)
    }

    /// What the page shows now.
    pub fn view(&self) -> View {
        let mut view = view::compose(self.modes.active(), &self.context);
        match self.modes.puzzles.is_open() {
            true => self.modes.puzzles.amend(&mut view),
            false => self.live.amend(&mut view, &self.context),
        }
        view
    }

    fn follow(&mut self) {
        self.live.follow(&mut self.context);
        self.modes.follow(&mut self.context);
    }

    fn handle(&mut self, event: Event) {
        let (modes, context) = (&mut self.modes, &mut self.context);
        let event = modes.offer_to_puzzles(event, context);
        let Some(event) = event.and_then(|event| self.live.take(event, modes, context)) else {
            return;
        };
        let game = |app: &Self| {
            (
                app.context.games.on_show.id,
                app.context.games.on_show.revision,
            )
        };
        let before = game(self);
        self.act(event);
        // Whoever turns to a game wants to see it.
        if game(self) != before {
            self.modes.puzzles.close(&mut self.context);
        }
        if let Some(link) = self.context.linked_puzzle.take() {
            self.handle(Event::Puzzle(PuzzleEvent::Open(link)));
        }
    }

    fn act(&mut self, event: Event) {
        let (modes, context) = (&mut self.modes, &mut self.context);
        match event {
            Event::Press(press) => modes.active_mut().press(press, context),
            Event::Hint => modes.active_mut().hint(context),
            Event::Step(step) => modes.active_mut().step(step, context),
            Event::ToggleDeeperLook => modes.active_mut().toggle_deeper_look(context),
            Event::Practise => modes.active_mut().practise(context),
            Event::OpenReview => modes.open_review(true, context),
            Event::ToggleReview => modes.toggle_review(context),
            Event::BackToReview => {
                if practice::leave(context) {
                    modes.open_review(false, context);
                }
            }
            Event::Reply { number, answer } => self.take_reply(number, answer),
            Event::Type(text) => self.enter(&text),
            Event::Read(part) => {
                if let Some(extras) = context.extras_for(event) {
                    let news = extras.read_out(part, modes.active(), context);
                    news.into_iter().for_each(|message| context.say(message));
                }
            }
            Event::Refresh => context.games.refresh_profile(),
            Event::PartMissing(failure) => {
                context.effects.push(Effect::ShowBoard);
                context.say_and_show(Notice::PartMissing(failure));
            }
            Event::Retry => context.retry(),
            Event::LookAtLevels => context.look_at_levels(),
            Event::TogglePause => turns::toggle_pause(context),
            Event::Undo => turns::undo(context),
            Event::Redo => turns::redo(context),
            Event::TakeDraw => turns::take_draw(context),
            Event::Choose(choice) => choices::choose(choice, context),
            Event::Name(player, text) => choices::name(player, &text, context),
            Event::ResetScore => choices::reset_score(context),
            Event::Restart => games::restart(context),
            Event::Begin(settings) => games::begin(settings, context),
            Event::UseOwnSettings => games::use_own_settings(context),
            Event::BringBack => games::bring_back(context),
            Event::OpenLink(link) => games::open_link(&link, context),
            Event::PlayByLink => by_link::begin(context),
            Event::PlayBothSides => by_link::play_both_sides(context),
            Event::TakeLink => by_link::take_doubtful_link(context),
            Event::Live(_) | Event::Puzzle(_) => {}
            Event::Paste(text) => {
                if let Some(extras) = context.extras_for(Event::Paste(text.clone())) {
                    extras.paste(&text, context);
                }
            }
            Event::MyGames(event) => {
                if let Some(extras) = context.extras {
                    extras.my_games(event, modes, context);
                }
            }
            Event::ReturnToLink => games::return_to_link(context),
            Event::LinkCopied { has_address } => games::link_copied(has_address, context),
        }
    }

    fn enter(&mut self, text: &str) {
        let Some(extras) = self.context.extras_for(Event::Type(text.into())) else {
            return;
        };
        let state = |app: &Self| {
            (
                app.context.games.on_show.revision,
                app.modes.active().scene(&app.context).turn,
            )
        };
        let before = state(self);
        match extras.typed_event(text, self.modes.active(), &self.context) {
            Ok(event) => self.handle(event),
            Err(reason) => self.context.say(reason),
        }
        if state(self) != before {
            self.context.effects.push(Effect::ClearEntry);
        }
    }

    fn take_reply(&mut self, number: u32, answer: Result<Answer, Failure>) {
        let (context, puzzles) = (&mut self.context, &mut self.modes.puzzles);
        let is_authoring = puzzles.authoring_job().is_some();
        match context.jobs.take_reply(number, answer) {
            Receipt::Answered(_, answer) if is_authoring => {
                puzzles.take_authoring_answer(Ok(answer), context)
            }
            Receipt::GaveUp(trouble) if is_authoring => {
                puzzles.take_authoring_answer(Err(trouble), context)
            }
            Receipt::Answered(question, Answer::Safe(players)) => {
                context.unbeatable.settle(question.position, &players);
            }
            Receipt::Answered(question, answer) => {
                self.modes
                    .active_mut()
                    .take_answer(&question, answer, context);
            }
            Receipt::GaveUp(trouble) => {
                context.notice = None;
                context.say(trouble);
            }
            Receipt::Nothing => {}
        }
    }

    /// Drops a question that no longer matters, asks the one that does, and saves.
    fn finish_update(&mut self, earlier_warning: Option<Warning>) -> Vec<Effect> {
        let context = &mut self.context;
        let job = self.modes.puzzles.authoring_job();
        let job = job.or_else(|| self.modes.active().job(context));
        let job = job.or_else(|| context.unbeatable.job(&context.games));
        context
            .effects
            .extend(context.jobs.want(job).map(Effect::Ask));
        context.games.flush();
        match context.games.warning() {
            Some(warning) if Some(warning) != earlier_warning => context.say(warning.into()),
            _ => {}
        }
        mem::take(&mut context.effects)
    }
}
