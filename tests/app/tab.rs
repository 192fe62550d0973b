//! A browser tab over storage in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tictactoe::Level;
use tictactoe::internal::{
    App, Area, Calendar, CellNote, Choice, ChosenFile, Effect, Event, Failure, Message,
    MyGamesEvent, Press, Request, Seat, Sound, Storage, StorageError, Topic, View, Words, answer,
    english,
};

pub const KEY: &str = "tictactoe.save";
pub const BEST: Seat = Seat::Computer(Level::Best);
pub const COMPUTER: Event = Event::Choose(Choice::Opponents(BEST));
pub const FRIEND: Event = Event::Choose(Choice::Opponents(Seat::Human));
pub const A_WINS: &str = "a1 a2 b1 b2 c1";
pub const B_WINS: &str = "a1 a2 b1 b2 c3 c2";

type Items = Rc<RefCell<BTreeMap<String, String>>>;

/// Its clones share their contents.
#[derive(Clone, Default)]
pub struct Memory {
    pub shared: Items,
    own: Items,
    pub is_full: Rc<Cell<bool>>,
    /// How many bytes the shared area holds.
    pub quota: Rc<Cell<Option<usize>>>,
    pub is_blocked: bool,
}

impl Memory {
    pub fn holding(save: &str) -> Self {
        let memory = Self::default();
        memory.write(save);
        memory
    }

    pub fn read(&self) -> String {
        self.shared.borrow()[KEY].clone()
    }

    pub fn write(&self, save: &str) {
        self.shared.borrow_mut().insert(KEY.into(), save.into());
    }

    /// With so many games in the archive, a second apart. Those in the `unfinished` places have one move.
    pub fn with_archive(count: u32, unfinished: &[u32]) -> Self {
        let memory = Self::default();
        for id in 1..=count {
            let moves = match unfinished.contains(&id) {
                true => "b2",
                false => "a1a2b1b2c1&over=1",
            };
            let game =
                format!("moves={moves}&spent=0&opening=0&id={id}&stamp={id}&starter=A&date={id}");
            let text = format!("version 7\ngame {game}\nend dropped=0\n");
            memory
                .set(Area::Shared, &format!("tictactoe.past.{id}"), &text)
                .unwrap();
        }
        memory
    }

    /// Leaves room for so many more bytes.
    pub fn fill(&self, room: usize) {
        self.quota
            .set(Some(size(self.shared.borrow().iter()) + room));
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.shared.borrow().clone()
    }

    fn items(&self, area: Area) -> Result<&Items, StorageError> {
        match area {
            _ if self.is_blocked => Err(StorageError),
            Area::Shared => Ok(&self.shared),
            Area::Tab => Ok(&self.own),
        }
    }
}

fn size<'a>(items: impl Iterator<Item = (&'a String, &'a String)>) -> usize {
    items.map(|(key, text)| key.len() + text.len()).sum()
}

impl Storage for Memory {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.items(area)?.borrow().get(key).cloned())
    }

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StorageError> {
        if self.is_full.get() {
            return Err(StorageError);
        }
        let mut items = self.items(area)?.borrow_mut();
        let others = items.iter().filter(|(other, _)| *other != key);
        let quota = self.quota.get().filter(|_| area == Area::Shared);
        if quota.is_some_and(|quota| size(others) + key.len() + text.len() > quota) {
            return Err(StorageError);
        }
        items.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.shared.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.shared.borrow().keys().cloned().collect()
    }
}

pub struct Tab {
    pub app: App,
    pub memory: Memory,
    /// Those of the last event.
    pub effects: Vec<Effect>,
}

/// 29 December 2026.
pub const TODAY: u32 = 20_816;

const CALENDAR: Calendar = Calendar {
    today: || TODAY,
    date_of: |day| format!("{} Dec 2026", day + 29 - TODAY),
};

pub fn press(cell: &str) -> Press {
    Press {
        cell: cell.parse().unwrap(),
        is_repeat: false,
        is_imprecise: false,
    }
}

/// As it is after the way between page and worker.
fn as_sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

pub fn board(width: usize, height: usize, in_a_row: usize) -> Event {
    Event::Choose(Choice::Board {
        width,
        height,
        in_a_row,
    })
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
        let (mut app, effects) = App::open(Box::new(memory.clone()), true);
        app.add_extras();
        app.add_live_play(fastrand::fill);
        app.add_puzzles(CALENDAR);
        let mut tab = Self {
            app,
            memory,
            effects,
        };
        // What was waiting for the puzzles is sent again.
        if let Some(Effect::Load(_, event @ Event::Puzzle(_))) = tab.effects.first().cloned() {
            tab.effects = tab.app.update(event);
        }
        tab.answer_who_is_safe();
        tab
    }

    /// Another tab of the same browser.
    pub fn beside(&self) -> Self {
        Self::over(Memory {
            own: Items::default(),
            ..self.memory.clone()
        })
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Self::over(self.memory.clone());
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let earlier = self.request();
        self.effects = self.app.update(event);
        // A puzzle's key is asked for ahead of need, and so outlasts other events.
        let is_key = |asked: &Request| matches!(asked.question.topic, Topic::Key(_));
        let key = earlier.filter(|asked| is_key(asked) && self.app.awaits(asked.number));
        self.effects.extend(key.map(Effect::Ask));
        self.answer_who_is_safe();
        self
    }

    /// Nobody waits for this answer, so it comes by itself.
    fn answer_who_is_safe(&mut self) {
        if self
            .request()
            .is_some_and(|asked| asked.question.topic == Topic::Safe)
        {
            let reply = self.answer();
            self.effects
                .retain(|effect| !matches!(effect, Effect::Ask(_)));
            self.effects.extend(self.app.update(reply));
        }
    }

    pub fn choose(&mut self, choice: Choice) -> &mut Self {
        self.send(Event::Choose(choice))
    }

    pub fn open(&mut self, link: &str) -> &mut Self {
        self.send(Event::OpenLink(link.into()))
    }

    pub fn play(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split(' ') {
            self.send(Event::Press(press(cell)));
        }
        self
    }

    pub fn request(&self) -> Option<Request> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Ask(request) => Some(request.clone()),
            _ => None,
        })
    }

    pub fn answer(&self) -> Event {
        let Request {
            number, question, ..
        } = self.request().unwrap();
        // Enough to see to the end of 3x3; no test depends on the move that a larger board gets.
        let is_exact = matches!(question.topic, Topic::Ruling(..) | Topic::Key(_));
        let time = if is_exact || self.view().link.contains("3x3x3") {
            Duration::MAX
        } else {
            Duration::ZERO
        };
        let answer = as_sent(&answer(&as_sent(&question), time).unwrap());
        Event::Reply {
            number,
            answer: Ok(answer),
        }
    }

    pub fn failure(&self, failure: Failure) -> Event {
        Event::Reply {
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

    pub fn view(&self) -> View {
        self.app.view()
    }

    /// In English, with the players' names.
    pub fn words(&self, message: &Message) -> String {
        message.words(&english().with_names(self.view().names))
    }

    /// The line under the board.
    pub fn message(&self) -> String {
        let message = self.view().message.map(|message| self.words(&message));
        message.unwrap_or_default()
    }

    /// What the last event had a screen reader say.
    pub fn said(&self) -> Vec<String> {
        let said = self.effects.iter().filter_map(|effect| match effect {
            Effect::Announce(message) => Some(self.words(message)),
            _ => None,
        });
        said.collect()
    }

    pub fn sounds(&self) -> Vec<Sound> {
        let sounds = self.effects.iter().filter_map(|effect| match effect {
            Effect::Sound(sound) => Some(*sound),
            _ => None,
        });
        sounds.collect()
    }

    /// Each game of My games, as its row reads without the date.
    pub fn listed(&self) -> Vec<String> {
        let row = |id| {
            let game = self.app.listed_game(id).unwrap();
            let words = english().with_names(game.names);
            [game.rules, game.players, game.result]
                .map(|part| part.words(&words))
                .join(" | ")
        };
        self.app.my_games().ids.into_iter().map(row).collect()
    }

    /// Does something to the game in this place of that list.
    pub fn with_listed(&mut self, place: usize, event: fn(u32) -> MyGamesEvent) -> &mut Self {
        self.send(Event::MyGames(event(self.app.my_games().ids[place])))
    }

    /// Plays so many whole games.
    pub fn play_games(&mut self, count: usize, moves: &str) -> &mut Self {
        for _ in 0..count {
            self.play(moves).send(Event::Restart);
        }
        self
    }

    /// Chooses a file, and returns what its dialog then says.
    pub fn choose_file(&mut self, event: fn(ChosenFile) -> MyGamesEvent, text: &str) -> String {
        let (name, bytes, text) = ("my file".into(), text.len(), Some(text.into()));
        self.send(Event::MyGames(event(ChosenFile { name, bytes, text })));
        let said = self.effects.iter().filter_map(|effect| match effect {
            Effect::RefusePaste(message) | Effect::ReportBackup(message) => {
                Some(message.to_string())
            }
            _ => None,
        });
        said.collect()
    }

    pub fn link(&self) -> String {
        self.app.link()
    }

    pub fn status(&self) -> String {
        self.view().status.to_string()
    }

    pub fn marks(&self) -> usize {
        self.view().cells.iter().filter_map(|c| c.mark).count()
    }

    /// The cells on which the coach shows such a note.
    pub fn noted(&self, is_meant: impl Fn(CellNote) -> bool) -> String {
        let cells = self.view().cells.into_iter().filter(|c| is_meant(c.note));
        cells
            .map(|c| c.cell.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Each player's wins, then the draws.
    pub fn score(&self) -> Vec<u32> {
        let view = self.view();
        let wins = view.players.iter().map(|player| player.wins);
        wins.chain([view.draws]).collect()
    }
}
