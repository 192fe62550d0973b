//! Tabs on several devices, and an MQTT broker in memory whose deliveries a test can hold up.

use mqtt_proto::v5::{
    Connack, ConnackProperties, ConnectReasonCode, Packet, Publish, Suback, SubscribeReasonCode,
};
use mqtt_proto::{QosPid, TopicName};
use tictactoe::internal::{Effect, Event, LiveEvent, Route, SocketNews, SocketOrder};

use crate::events::{linked, press};
use crate::tab::{Input, Tab};

#[derive(Default)]
struct Session {
    will: Option<Publish>,
    topic: Option<TopicName>,
}

/// What the broker refuses, and what it says of itself.
#[derive(Default)]
pub struct Terms {
    pub connect: Option<ConnectReasonCode>,
    pub subscribe: Option<SubscribeReasonCode>,
    pub properties: ConnackProperties,
}

#[derive(Default)]
pub struct Network {
    pub terms: Terms,
    /// How many sessions have been asked for.
    pub connections: usize,
    pub tabs: Vec<Tab>,
    sessions: Vec<Option<Session>>,
    /// Messages on their way, and the tab that each is for.
    pub in_flight: Vec<(usize, Publish)>,
    pub retained: Option<Publish>,
    /// These tabs' timers have stopped, and they hear nothing.
    pub asleep: Vec<usize>,
    /// How many messages have been published.
    pub published: usize,
    invitation: String,
    is_down: bool,
    now_ms: u64,
}

impl Network {
    /// The inviter, as tab 0, in a live game on this link.
    pub fn inviting(link: &str, allows_hints: bool) -> Self {
        let mut network = Self::default();
        network.add(Tab::at(link));
        network.invite(allows_hints);
        network
    }

    pub fn invite(&mut self, allows_hints: bool) {
        self.tabs[0].go(Route::NewLive(allows_hints));
        self.obey(0);
        self.deliver();
        self.invitation = self.tabs[0].invitation();
    }

    /// With so many tabs in all.
    pub fn playing(link: &str, tabs: usize) -> Self {
        let mut network = Self::inviting(link, false);
        for _ in 1..tabs {
            network.join();
            network.deliver();
        }
        network
    }

    pub fn add(&mut self, tab: Tab) -> usize {
        self.tabs.push(tab);
        self.sessions.push(None);
        let index = self.tabs.len() - 1;
        self.obey(index);
        index
    }

    /// A new device opens the invitation.
    pub fn join(&mut self) -> usize {
        let (invitation, index) = (self.invitation.clone(), self.add(Tab::first_visit()));
        self.send(index, linked(&invitation));
        index
    }

    /// What it publishes is left in flight.
    pub fn send(&mut self, tab: usize, event: impl Input) {
        self.tabs[tab].send(event);
        self.obey(tab);
    }

    /// And everyone hears of it.
    pub fn act(&mut self, tab: usize, input: impl Input) {
        self.send(tab, input);
        self.deliver();
    }

    /// The tabs take turns, from this one.
    pub fn play(&mut self, first: usize, cells: &str) {
        let players = self.tabs[0].panel().players.len();
        for (turn, cell) in (first..).zip(cells.split(' ')) {
            self.act(turn % players, Event::Press(press(cell)));
        }
    }

    pub fn deliver(&mut self) {
        for _ in 0..10_000 {
            if self.in_flight.is_empty() {
                return;
            }
            self.deliver_one(0);
        }
        panic!("the devices never fall silent");
    }

    pub fn deliver_one(&mut self, place: usize) {
        let (tab, message) = self.in_flight.remove(place);
        if self.is_subscribed(tab) && !self.asleep.contains(&tab) {
            self.answer(tab, message.into());
        }
    }

    pub fn tick(&mut self, ms: u64) {
        self.now_ms += ms;
        for tab in 0..self.tabs.len() {
            self.tabs[tab].now.update(|now| now + ms as f64);
            if !self.asleep.contains(&tab) {
                self.tell(tab, SocketNews::Tick);
            }
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.tick(1000);
            self.deliver();
        }
    }

    pub fn reload(&mut self, tab: usize) {
        self.end_session(tab);
        self.tabs[tab].reload();
        self.obey(tab);
        self.send(tab, Event::Refresh);
    }

    pub fn drop_connection(&mut self, tab: usize) {
        if self.end_session(tab) {
            self.tell(tab, SocketNews::Closed);
        }
    }

    /// It forgets everything.
    pub fn stop_broker(&mut self) {
        self.is_down = true;
        (0..self.tabs.len()).for_each(|tab| self.drop_connection(tab));
        (self.in_flight, self.retained) = Default::default();
    }

    pub fn start_broker(&mut self) {
        self.is_down = false;
    }

    pub fn messages(&self) -> Vec<String> {
        self.tabs.iter().map(Tab::message).collect()
    }

    /// The one game and score that all tabs show.
    pub fn game(&self) -> (String, Vec<u32>) {
        let games = Vec::from_iter(self.tabs.iter().map(|tab| (tab.link(), tab.score())));
        assert!(games.iter().all(|game| *game == games[0]), "{games:#?}");
        games[0].clone()
    }

    pub fn moves(&self) -> String {
        let link = self.game().0;
        link.split("moves=").nth(1).unwrap_or_default().into()
    }

    fn is_subscribed(&self, tab: usize) -> bool {
        self.sessions[tab]
            .as_ref()
            .is_some_and(|it| it.topic.is_some())
    }

    fn tell(&mut self, tab: usize, news: SocketNews) {
        self.send(tab, Event::Live(LiveEvent::Socket(news, self.now_ms)));
    }

    fn answer(&mut self, tab: usize, packet: Packet) {
        self.tell(
            tab,
            SocketNews::Received(packet.encode().unwrap().as_ref().into()),
        );
    }

    fn obey(&mut self, tab: usize) {
        let effects = self.tabs[tab].effects.clone();
        for effect in &effects {
            match effect {
                Effect::Socket(SocketOrder::Open) if self.is_down => {
                    self.tell(tab, SocketNews::Closed)
                }
                Effect::Socket(SocketOrder::Open) => {
                    assert!(self.sessions[tab].replace(Session::default()).is_none());
                    self.tell(tab, SocketNews::Opened);
                }
                Effect::Socket(SocketOrder::Close) => _ = self.end_session(tab),
                Effect::Socket(SocketOrder::Send(bytes)) => {
                    self.serve(tab, Packet::decode(bytes).unwrap().unwrap());
                }
                _ => {}
            }
        }
        self.tabs[tab].effects = effects;
    }

    fn serve(&mut self, tab: usize, packet: Packet) {
        let Some(session) = &mut self.sessions[tab] else {
            return;
        };
        match packet {
            Packet::Connect(connect) => {
                let will = connect.last_will.unwrap();
                session.will = Some(Publish::new(QosPid::Level0, will.topic_name, will.payload));
                self.connections += 1;
                let code = self.terms.connect.unwrap_or(ConnectReasonCode::Success);
                let mut connack = Connack::new(false, code);
                connack.properties = self.terms.properties.clone();
                self.answer(tab, connack.into());
            }
            Packet::Subscribe(subscribe) => {
                assert!(!subscribe.topics[0].1.retain_as_published);
                session.topic = Some((*subscribe.topics[0].0).try_into().unwrap());
                self.in_flight
                    .extend(self.retained.clone().map(|kept| (tab, kept)));
                let granted =
                    vec![(self.terms.subscribe).unwrap_or(SubscribeReasonCode::GrantedQoS0)];
                self.answer(tab, Suback::new(subscribe.pid, granted).into());
            }
            Packet::Publish(publish) => self.publish(publish),
            other => panic!("{other:?}"),
        }
    }

    /// To every subscriber, whatever their topic: a broker could.
    fn publish(&mut self, mut message: Publish) {
        self.published += 1;
        if message.retain {
            self.retained = Some(message.clone());
        }
        message.retain = false;
        for tab in 0..self.tabs.len() {
            if self.is_subscribed(tab) {
                self.in_flight.push((tab, message.clone()));
            }
        }
    }

    fn end_session(&mut self, tab: usize) -> bool {
        let Some(session) = self.sessions[tab].take() else {
            return false;
        };
        session.will.into_iter().for_each(|will| self.publish(will));
        true
    }
}
