use std::mem::{self, discriminant};
use std::rc::Rc;

use super::context::{
    Change, Context, Navigation, Notice, Receipt, Reply, Screen, Sheet, StoreTask,
};
use super::effect::Effect;
use super::event::Event;
use super::games::choices_view;
use super::play::Play;
use super::route::Route;
use super::view::{ChoicesView, DailyView, Restoring, SheetView, View};
use crate::i18n::Message;
use crate::record::{Link, LinkedView, Secret};
use crate::remote::{SocketOrder, by_link};
use crate::rules::{Level, Settings};
use crate::store::{Area, Place, Preferences, Store, StoreError, Track};

/// One tab: play, the screens that cover it, and at most one sheet over them all.
pub struct App {
    pub(super) context: Context,
    play: Box<dyn Screen>,
    /// The secret of the live room that play is in, or has asked to enter.
    room: Option<Secret>,
    covers: Vec<Box<dyn Screen>>,
    sheet: Option<(Route, Option<Box<dyn Sheet>>)>,
    /// The trouble with storage that has been announced.
    told: Option<StoreError>,
}

impl App {
    /// Opens this tab's game, or else the one that was shown last, or else an empty one.
    pub fn open(store: Store, has_relay: bool) -> (Self, Vec<Effect>) {
        let own = store.place(Area::Tab).map(|place| (place, Area::Tab));
        let place = own.or_else(|| Some((store.place(Area::Shared)?, Area::Shared)));
        Self::at(place, store, has_relay)
    }

    /// Opens an empty board, for a store that has no place.
    pub fn first_visit(store: Store, has_relay: bool) -> (Self, Vec<Effect>) {
        Self::at(None, store, has_relay)
    }

    fn at(place: Option<(Place, Area)>, store: Store, has_relay: bool) -> (Self, Vec<Effect>) {
        let context = Context::new(place, store, has_relay);
        let play = Box::new(Play::new(&context));
        let mut app = Self {
            context,
            play,
            room: None,
            covers: Vec::new(),
            sheet: None,
            told: None,
        };
        let effects = app.act(false, |_| {});
        (app, effects)
    }

    /// Has the players' clocks run by this one, which counts milliseconds.
    pub fn use_clock(&mut self, now: Rc<dyn Fn() -> f64>) {
        self.context.stopwatch.use_clock(now);
    }

    /// Applies an event, and returns what the page must do besides drawing.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let is_news = matches!(event, Event::Live(_) | Event::Refresh);
        self.act(is_news, |context| context.events.push(event))
    }

    /// The tasks that have been started since this was last called.
    pub fn take_tasks(&mut self) -> Vec<StoreTask> {
        self.context.start_sync();
        mem::take(&mut self.context.tasks)
    }

    /// Whether there are any such tasks.
    pub fn has_tasks(&self) -> bool {
        !self.context.tasks.is_empty() || self.context.is_sync_due()
    }

    /// Goes on after a task.
    pub fn resume(&mut self, reply: Reply) -> Vec<Effect> {
        self.act(false, reply.0)
    }

    /// What the screen on top shows.
    pub fn view(&self) -> View {
        self.top().view(&self.context)
    }

    /// What the sheet shows, if it has state of its own.
    pub fn sheet_view(&self) -> Option<SheetView> {
        self.sheet.as_ref()?.1.as_ref()?.view(&self.context)
    }

    /// What the controls that set up the game show.
    pub fn choices(&self) -> ChoicesView {
        choices_view(&self.context)
    }

    /// The levels that have been beaten in any of these games, the weakest first.
    pub fn stars(&self, games: &[Settings]) -> Vec<Level> {
        let has_star = |&level: &Level| {
            games
                .iter()
                .any(|it| self.context.stars.contains(&(it.variant(), level)))
        };
        Level::all().filter(has_star).collect()
    }

    /// How the player stands with the puzzle of this day.
    pub fn daily(&self, today: u32) -> DailyView {
        let results = self.context.store.results(Track::Daily);
        DailyView {
            is_solved: results.of(today).is_solved(),
            streak: results.streak(today),
        }
    }

    /// The player's choices.
    pub fn preferences(&self) -> &Preferences {
        &self.context.preferences
    }

    /// What lies over play, from the bottom up.
    pub fn routes(&self) -> Vec<Route> {
        let screens = self.covers.iter().filter_map(|screen| screen.route());
        Vec::from_iter(screens.chain(self.sheet.as_ref().map(|(route, _)| route.clone())))
    }

    /// What is wrong with saving, for as long as it is.
    pub fn warning(&self) -> Option<Message> {
        self.context.warning()
    }

    /// Whether the reply to the request with this number is still wanted.
    pub fn awaits(&self, number: u32) -> bool {
        self.context.jobs.awaits(number)
    }

    /// The keys of a link to copy: to the game on the board, or to the position that covers it.
    pub fn link_to_send(&self) -> String {
        let shown = || self.view().board.link.parse();
        let game = self.context.game();
        let link = match (self.top().route(), shown()) {
            (Some(Route::Study(..)), Ok(Link::Game(it))) => Some(Link::View(LinkedView::Study, it)),
            (Some(Route::Tree(_)), Ok(Link::Game(it))) => Some(Link::View(LinkedView::Tree, it)),
            (_, shown) if game.room().is_some() || self.top().record().is_some() => shown.ok(),
            _ => Some(by_link::link(game)),
        };
        link.as_ref().map(Link::to_send).unwrap_or_default()
    }

    /// The link that brings the other devices of a match up to date.
    pub fn turn_to_send(&self) -> String {
        by_link::link(self.context.game()).to_send()
    }

    pub(super) fn top(&self) -> &dyn Screen {
        &**self.covers.last().unwrap_or(&self.play)
    }

    /// Does something, and all that follows from it. `is_news` if it comes from outside this tab.
    pub(super) fn act(
        &mut self,
        mut is_news: bool,
        action: impl FnOnce(&mut Context),
    ) -> Vec<Effect> {
        let was_covered = !self.covers.is_empty();
        self.context.charge_time();
        action(&mut self.context);
        is_news |= self.context.change == Some(Change::InOtherTab);
        self.follow(is_news);
        while let Some(event) = self.context.events.pop() {
            self.handle(event);
            self.follow(is_news);
        }
        if is_news && was_covered {
            self.hush();
        }
        self.finish_update()
    }

    fn handle(&mut self, event: Event) {
        let context = &mut self.context;
        match (event, &mut self.sheet) {
            (event @ (Event::Game(_) | Event::Live(_)), _) => self.play.update(event, context),
            (event @ (Event::MyGames(_) | Event::Edit(_)), Some((_, Some(sheet)))) => {
                sheet.update(event, context)
            }
            (Event::Close, Some(_)) => context.close_sheet(),
            (Event::Refresh, _) => context.refresh(),
            (Event::Visible(is_visible), _) => {
                context.stopwatch.is_tab_hidden = !is_visible;
                context.keep_time();
            }
            (Event::Retry, _) => {
                context.retry();
                // A room that could not be entered is tried again.
                self.room.take_if(|_| !self.play.is_live());
                self.play.update(Event::Retry, context);
            }
            (Event::Unreachable(failure), _) => {
                context.close_sheet();
                context.show(Notice::Unreachable(failure));
            }
            (Event::NoEngine { number, failure }, _) => {
                if let Receipt::GaveUp(trouble) = context.jobs.take_reply(number, Err(failure)) {
                    self.give_up(trouble);
                }
            }
            (event, _) => self
                .covers
                .last_mut()
                .unwrap_or(&mut self.play)
                .update(event, context),
        }
    }

    /// Brings the screens into step with what has just happened.
    fn follow(&mut self, is_news: bool) {
        // Whoever turns to a game wants to see it.
        if self.context.change.is_some() && !is_news {
            self.covers.clear();
        }
        for navigation in mem::take(&mut self.context.navigation) {
            self.navigate(navigation);
        }
        let room = self.context.game().room().map(|room| room.secret);
        if room != mem::replace(&mut self.room, room) {
            if self.play.is_live() {
                self.context
                    .effects
                    .push(Effect::Socket(SocketOrder::Close));
                self.play = Box::new(Play::new(&self.context));
                if self.context.place.replaced.is_some() && self.context.notice.is_none() {
                    self.context.show(Notice::LeftRoom);
                }
            }
            if room.is_some() {
                self.context.open(Route::Live);
            }
        }
        self.play.follow(&mut self.context);
    }

    fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Play(play) if !self.play.is_live() => self.play = play,
            Navigation::Play(_) => {}
            Navigation::Screen(screen) => {
                // A screen takes the place of another of its kind, and of all above that.
                let kind = |screen: &dyn Screen| screen.route().as_ref().map(discriminant);
                let place = self
                    .covers
                    .iter()
                    .position(|it| kind(&**it) == kind(&*screen));
                self.covers.truncate(place.unwrap_or(usize::MAX));
                self.covers.push(screen);
            }
            Navigation::Sheet(route, sheet) => self.sheet = Some((route, sheet)),
            Navigation::CloseSheet => {
                self.sheet = None;
                self.context
                    .restoring
                    .take_if(|it| matches!(it, Restoring::Ended(_)));
            }
            Navigation::CloseScreen => drop(self.covers.pop()),
        }
    }

    /// What was just said of the game beneath would be taken for news of the screen on top.
    fn hush(&mut self) {
        let effects = &mut self.context.effects;
        let before = effects.len();
        effects.retain(|it| !matches!(it, Effect::Announce(_) | Effect::Sound(_)));
        if effects.len() < before {
            self.context.tell(Message::NewsOfGame);
        }
    }

    /// The screen on top, and the sheet if the worker is searching for that.
    pub(super) fn askers(
        &mut self,
    ) -> (&mut dyn Screen, Option<&mut Box<dyn Sheet>>, &mut Context) {
        let sheet = self.sheet.as_mut().and_then(|(_, sheet)| sheet.as_mut());
        let screen = self.covers.last_mut().unwrap_or(&mut self.play);
        (
            &mut **screen,
            sheet.filter(|it| it.job().is_some()),
            &mut self.context,
        )
    }

    pub(super) fn is_play_seen(&self) -> bool {
        self.covers.is_empty() && self.sheet.is_none() && !self.context.stopwatch.is_tab_hidden
    }

    pub(super) fn give_up(&mut self, trouble: Message) {
        match self.askers() {
            (_, Some(sheet), context) => sheet.take_answer(Err(trouble), context),
            (.., context) => {
                context.notice = None;
                context.say(trouble);
            }
        }
    }

    /// Drops a search that no longer matters, asks for the one that does, and sets the clock going.
    fn finish_update(&mut self) -> Vec<Effect> {
        let context = &self.context;
        let job = self
            .sheet
            .as_ref()
            .and_then(|(_, sheet)| sheet.as_ref()?.job());
        let job = job.or_else(|| self.top().job(context)).or_else(|| {
            (context.unbeatable).job(
                context.session(),
                context.place.terms.opponents(),
                context.shown_level(),
            )
        });
        let request = self.context.jobs.want(job);
        self.context.effects.extend(request.map(Effect::Ask));
        let runs_clock = self.play.runs_clock(self.is_play_seen(), &self.context);
        self.context.set_clock_running(runs_clock);
        let trouble = self.context.store.trouble();
        if trouble != mem::replace(&mut self.told, trouble) {
            self.context
                .effects
                .extend(self.warning().map(Effect::Announce));
        }
        mem::take(&mut self.context.effects)
    }
}
