//! A browser tab over storage in memory, and what a person does in it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tictactoe::internal::{
    App, Choice, ChosenFile, Effect, Event, Failure, GameEvent, GameId, MyGamesEvent, MyGamesView,
    ReadOut, Request, Restoring, Route, Row, SearchReply, SheetView, Store, Topic, answer,
};

use crate::driver::drive;
use crate::events::{RESET_SCORE, chosen, linked, press};
use crate::memory::{Items, Memory};

pub struct Tab {
    pub app: App,
    pub memory: Memory,
    /// Those of the last event, and of all the tasks that followed it.
    pub effects: Vec<Effect>,
    /// Its steady clock, in milliseconds. Only a test moves it.
    pub now: Rc<Cell<f64>>,
    store: Store,
}

/// An event, or a reply of the worker.
pub trait Input {
    fn give_to(self, app: &mut App) -> Vec<Effect>;
}

impl Input for Event {
    fn give_to(self, app: &mut App) -> Vec<Effect> {
        app.update(self)
    }
}

/// Text that is entered in the box for typed moves.
pub struct Typed(pub String);

impl Input for Typed {
    fn give_to(self, app: &mut App) -> Vec<Effect> {
        app.enter(&self.0)
    }
}

impl Input for ReadOut {
    fn give_to(self, app: &mut App) -> Vec<Effect> {
        app.read_out(self)
    }
}

impl Input for SearchReply {
    fn give_to(self, app: &mut App) -> Vec<Effect> {
        app.take_reply(self)
    }
}

impl Memory {
    /// With these texts in the shared area.
    pub fn holding(items: &[(&str, &str)]) -> Self {
        let memory = Self::default();
        items.iter().for_each(|(key, text)| memory.put(key, text));
        memory
    }

    pub fn put(&self, key: &str, text: &str) {
        self.shared.borrow_mut().insert(key.into(), text.into());
    }

    pub fn items_now(&self) -> BTreeMap<String, String> {
        self.shared.borrow().clone()
    }

    /// All that is stored for good: the preferences, and the documents.
    pub fn contents(&self) -> (BTreeMap<String, String>, BTreeMap<String, Row>) {
        let mut items = self.items_now();
        items.retain(|key, _| !key.starts_with("tictactoe:"));
        (items, self.rows.borrow().clone())
    }

    /// Leaves room for so many more bytes, in storage and in the database.
    pub fn fill(&self, room: usize) {
        self.faults
            .storage_quota
            .set(Some(self.storage_bytes() + room));
        self.faults
            .database_quota
            .set(Some(self.database_bytes() + room));
    }

    pub fn make_room(&self) {
        self.faults.storage_quota.set(None);
        self.faults.database_quota.set(None);
    }
}

pub fn finished<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(it) = future
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            return it;
        }
    }
}

/// Returns how many lines were damaged, if any were.
fn read_old_saves(store: &Store) -> Option<usize> {
    let damaged = store
        .has_unread_saves()
        .then(|| finished(store.read_old_saves()));
    damaged.filter(|&count| count > 0)
}

/// As it is after the way between page and worker.
fn as_sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

impl Tab {
    pub fn first_visit() -> Self {
        Self::over(Memory::default())
    }

    pub fn at(link: &str) -> Self {
        let mut tab = Self::first_visit();
        tab.open(link);
        assert!(!tab.message().contains("not opened"), "{link}");
        tab
    }

    pub fn over(memory: Memory) -> Self {
        Self::on_site(memory, true)
    }

    pub fn on_site(memory: Memory, has_relay: bool) -> Self {
        let store = memory.store();
        let damaged = read_old_saves(&store);
        let (mut app, mut effects) = App::open(store.clone(), has_relay);
        effects.extend(
            damaged
                .into_iter()
                .flat_map(|count| app.tell_of_damage(count)),
        );
        let now = Rc::new(Cell::new(0.0));
        let clock = now.clone();
        app.use_clock(Rc::new(move || clock.get()));
        let mut tab = Self {
            app,
            now,
            memory,
            effects: Vec::new(),
            store,
        };
        tab.act(|_| effects);
        tab
    }

    /// Another tab of the same browser.
    pub fn beside(&self) -> Self {
        Self::over(Memory {
            own: Items::default(),
            ..self.memory.clone()
        })
    }

    /// Any task that has not been run is lost. The history leads back to what was open.
    pub fn reload(&mut self) -> &mut Self {
        let routes = self.app.routes();
        *self = Self::over(self.memory.clone());
        routes.into_iter().fold(self, Self::go)
    }

    /// Has the app do something, and runs all that follows.
    pub fn act(&mut self, action: impl FnOnce(&mut App) -> Vec<Effect>) -> &mut Self {
        // A puzzle's key is asked for ahead of need, and so outlasts other events.
        let key = self
            .request()
            .filter(|it| matches!(it.search.topic, Topic::Key(_)));
        let effects = action(&mut self.app);
        self.effects = drive(&mut self.app, effects);
        let key = key.filter(|it| self.app.awaits(it.number));
        self.effects.extend(key.map(Effect::Ask));
        // Nobody waits for this answer, so it comes by itself.
        if self
            .request()
            .is_some_and(|it| it.search.topic == Topic::Safe)
        {
            let reply = self.answer();
            self.effects.retain(|it| !matches!(it, Effect::Ask(_)));
            self.effects.extend(self.app.take_reply(reply));
        }
        self
    }

    pub fn send(&mut self, input: impl Input) -> &mut Self {
        self.act(|app| input.give_to(app))
    }

    /// Lets time pass, and then the timer fire.
    pub fn pass(&mut self, ms: u32) -> &mut Self {
        self.now.update(|now| now + f64::from(ms));
        self.send(Event::Wake)
    }

    pub fn go(&mut self, route: Route) -> &mut Self {
        self.act(|_| vec![Effect::Open(route)])
    }

    /// Hears that another tab has stored something.
    pub fn refresh(&mut self) -> &mut Self {
        read_old_saves(&self.store);
        self.send(Event::Refresh)
    }

    /// Goes back through every sheet and screen, to the game on the board.
    pub fn close_all(&mut self) -> &mut Self {
        self.app
            .routes()
            .iter()
            .fold(self, |tab, _| tab.send(Event::Close))
    }

    /// Presses "Reset score", and says yes.
    pub fn reset_score(&mut self) -> &mut Self {
        self.send(RESET_SCORE)
            .send(Event::Game(GameEvent::Answer(true)))
    }

    pub fn choose(&mut self, choice: Choice) -> &mut Self {
        self.send(chosen(choice))
    }

    pub fn open(&mut self, link: &str) -> &mut Self {
        self.send(linked(link))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.act(|app| app.paste(text))
    }

    pub fn play(&mut self, cells: &str) -> &mut Self {
        cells
            .split(' ')
            .fold(self, |tab, cell| tab.send(Event::Press(press(cell))))
    }

    /// Plays so many whole games.
    pub fn play_games(&mut self, count: usize, moves: &str) -> &mut Self {
        (0..count).fold(self, |tab, _| tab.play(moves).send(Event::Restart))
    }

    /// What the last event has asked of the worker, and still wants.
    pub fn request(&self) -> Option<Request> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::Ask(request) if self.app.awaits(request.number) => Some(request.clone()),
            _ => None,
        })
    }

    pub fn answer(&self) -> SearchReply {
        let Request { number, search, .. } = self.request().unwrap();
        // Enough to see to the end of 3x3; no test depends on the move that a larger board gets.
        let is_exact = matches!(search.topic, Topic::Ruling(..) | Topic::Key(_));
        let time = if is_exact || self.link().contains("3x3x3") {
            Duration::MAX
        } else {
            Duration::ZERO
        };
        let answer = Ok(as_sent(&answer(&as_sent(&search), time).unwrap()));
        SearchReply { number, answer }
    }

    pub fn failure(&self, failure: Failure) -> SearchReply {
        SearchReply {
            number: self.request().unwrap().number,
            answer: Err(failure),
        }
    }

    pub fn let_computer_move(&mut self) -> &mut Self {
        self.send(self.answer())
    }

    /// Answers requests until there is none.
    pub fn settle(&mut self) -> &mut Self {
        while self.request().is_some() {
            self.send(self.answer());
        }
        self
    }

    /// Opens My games, and shows all its pages.
    pub fn open_my_games(&mut self) -> MyGamesView {
        self.go(Route::MyGames);
        loop {
            match self.app.sheet_view() {
                Some(SheetView::MyGames(view)) if !view.has_more => return view,
                Some(_) => self.send(Event::MyGames(MyGamesEvent::ShowMore)),
                None => panic!("My games has not opened"),
            };
        }
    }

    /// Has a look at My games, and closes it again.
    pub fn my_games(&mut self) -> MyGamesView {
        let view = self.open_my_games();
        self.send(Event::Close);
        view
    }

    /// Does something to the game in this place of that list.
    pub fn with_listed(&mut self, place: usize, event: fn(GameId) -> MyGamesEvent) -> &mut Self {
        let id = self.open_my_games().games[place].id;
        self.send(Event::MyGames(event(id)))
    }

    /// Has a look at Invite, and returns its link.
    pub fn invitation(&mut self) -> String {
        let effects = std::mem::take(&mut self.effects);
        let sheet = self.go(Route::Invite { is_turn: false }).app.sheet_view();
        self.send(Event::Close).effects = effects;
        match sheet {
            Some(SheetView::Invite(view)) => view.link,
            other => panic!("the sheet is {other:?}"),
        }
    }

    /// The link that "Send link" sends in a match, or else Invite's.
    pub fn link_for_friend(&mut self) -> String {
        match self.panel().is_remote {
            true => self.app.turn_to_send(),
            false => self.invitation(),
        }
    }

    pub fn backup(&self) -> String {
        finished(self.app.backup()).unwrap()
    }

    /// Chooses a file, and returns what its dialog then says.
    pub fn choose_file(
        &mut self,
        open: fn(&mut App, ChosenFile) -> Vec<Effect>,
        text: &str,
    ) -> String {
        self.choose_named(open, "my file", text.as_bytes())
    }

    pub fn choose_named(
        &mut self,
        open: fn(&mut App, ChosenFile) -> Vec<Effect>,
        name: &str,
        contents: &[u8],
    ) -> String {
        let (name, bytes, contents) = (name.into(), contents.len(), Some(contents.into()));
        self.act(|app| {
            open(
                app,
                ChosenFile {
                    name,
                    bytes,
                    contents,
                },
            )
        });
        if let Some(SheetView::MyGames(view)) = self.app.sheet_view() {
            self.send(Event::Close);
            let Some(Restoring::Ended(report)) = view.restoring else {
                panic!("the backup has no report: {:?}", view.restoring);
            };
            return report.to_string();
        }
        let refusals = self.effects.iter().filter_map(|effect| match effect {
            Effect::RefusePaste(message) | Effect::AskAboutRecord(message) => {
                Some(message.to_string())
            }
            _ => None,
        });
        refusals.collect()
    }
}
