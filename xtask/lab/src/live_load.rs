//! Many live games at once through one broker. Each device is the page's own logic, on a thread and
//! a WebSocket of its own.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Barrier, LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tictactoe::internal::{
    App, Effect, Event, GameEvent, LiveEvent, LiveView, Panel, Press, Route, SheetView, SocketNews,
    SocketOrder,
};
use tictactoe::{Cell, Game};
use tungstenite::{ClientRequestBuilder, Error, Message, WebSocket};

use crate::driver::drive;
use crate::memory::Memory;

const BOARD: &str = "15x15x8";
const MOVES: usize = 40;
/// This pause is far shorter than people take.
const MOVE_PAUSE: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(120);
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

#[derive(clap::Args)]
pub struct LiveLoad {
    /// The broker's port on loopback
    port: u16,
    games: usize,
}

/// One game: its moves, and when each was made.
struct Script {
    moves: Vec<Cell>,
    made: Vec<OnceLock<Instant>>,
    invitation: OnceLock<String>,
    /// How many of the two devices show the last move.
    finished: AtomicUsize,
}

struct Device {
    app: App,
    port: u16,
    socket: Option<WebSocket<TcpStream>>,
    connections: usize,
}

impl LiveLoad {
    /// Prints JSON: the connections made, and the milliseconds that each move took to arrive.
    pub fn run(self) -> Result<()> {
        let scripts = Result::<Vec<_>>::from_iter((0..self.games as u64).map(Script::new))?;
        let all_there = Barrier::new(2 * self.games);
        let outcomes = thread::scope(|scope| {
            let seats = scripts.iter().flat_map(|script| [(script, 0), (script, 1)]);
            let all_there = &all_there;
            let threads = Vec::from_iter(seats.map(|(script, seat)| {
                // The devices arrive over a few seconds, as a class does.
                thread::sleep(Duration::from_millis(2));
                scope.spawn(move || Device::new(self.port).play(script, seat, all_there))
            }));
            let outcomes = threads.into_iter().map(|thread| thread.join());
            Result::<Vec<_>>::from_iter(
                outcomes.map(|it| it.map_err(|_| anyhow!("a device crashed"))?),
            )
        })?;
        let connections: usize = outcomes.iter().map(|(count, _)| count).sum();
        let delays = Vec::from_iter(outcomes.into_iter().flat_map(|(_, delays)| delays));
        let made = self.games * MOVES;
        println!(r#"{{ "connections": {connections}, "made": {made}, "delays": {delays:?} }}"#);
        Ok(())
    }
}

impl Script {
    fn new(seed: u64) -> Result<Self> {
        let (mut game, mut random) = (Game::new(BOARD.parse()?), fastrand::Rng::with_seed(seed));
        let mut moves = Vec::new();
        while moves.len() < MOVES {
            let cell = random
                .choice(game.legal_moves())
                .context("a game ended early")?;
            game.play(cell)?;
            moves.push(cell);
        }
        Ok(Self {
            moves,
            made: vec![OnceLock::new(); MOVES],
            invitation: OnceLock::new(),
            finished: AtomicUsize::new(0),
        })
    }
}

impl Device {
    fn new(port: u16) -> Self {
        let (app, _) = App::open(Memory::default().store(), true);
        Self {
            app,
            port,
            socket: None,
            connections: 0,
        }
    }

    /// Plays one seat. Returns the device's number of connections, and the delay of each of the
    /// friend's moves that came.
    fn play(
        mut self,
        script: &Script,
        seat: usize,
        all_there: &Barrier,
    ) -> Result<(usize, Vec<f64>)> {
        if seat == 0 {
            self.open(format!("board={BOARD}"));
            self.obey(vec![Effect::Open(Route::NewLive(false))]);
            self.obey(vec![Effect::Open(Route::Invite { is_turn: false })]);
            let Some(SheetView::Invite(invite)) = self.app.sheet_view() else {
                bail!("Invite has not opened");
            };
            script.invitation.get_or_init(|| invite.link);
        } else {
            self.open(script.invitation.wait().clone());
        }
        let is_seated = |app: &App| {
            let is_full = |live: LiveView| live.free_seats == 0;
            link(app).contains(BOARD)
                && matches!(app.view().panel, Panel::Play(play) if play.live.is_some_and(is_full))
        };
        self.listen_until(is_seated);
        all_there.wait();
        let (mut delays, mut moves) = (Vec::new(), String::from("moves="));
        for (turn, &cell) in script.moves.iter().enumerate() {
            moves += &cell.to_string();
            if turn % 2 == seat {
                let due = Instant::now() + MOVE_PAUSE.mul_f64(2.0 * fastrand::f64());
                self.listen_until(|_| Instant::now() >= due);
                script.made[turn].get_or_init(Instant::now);
                self.send(Event::Press(Press {
                    cell,
                    is_repeat: false,
                    is_imprecise: false,
                }));
            } else if self.listen_until(|app| link(app).ends_with(&moves)) {
                delays.push(script.made[turn].wait().elapsed().as_secs_f64() * 1000.0);
            }
        }
        // A socket that is dropped with unread bytes is reset, and loses what it has just sent.
        script.finished.fetch_add(1, Ordering::Relaxed);
        self.listen_until(|_| script.finished.load(Ordering::Relaxed) == 2);
        ensure!(
            link(&self.app).ends_with(&moves),
            "a game ended as {}",
            link(&self.app)
        );
        Ok((self.connections, delays))
    }

    /// Handles the socket until `is_done` holds, and returns whether it did in time.
    fn listen_until(&mut self, is_done: impl Fn(&App) -> bool) -> bool {
        while !is_done(&self.app) && START.elapsed() < PATIENCE {
            let news = match self.socket.as_mut().map(WebSocket::read) {
                Some(Ok(Message::Binary(bytes))) => SocketNews::Received(bytes.into()),
                Some(Err(Error::Io(error)))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
                {
                    SocketNews::Tick
                }
                Some(Err(_)) => SocketNews::Closed,
                Some(Ok(_)) => SocketNews::Tick,
                None => {
                    thread::sleep(MOVE_PAUSE);
                    SocketNews::Tick
                }
            };
            self.report(news);
        }
        is_done(&self.app)
    }

    fn report(&mut self, news: SocketNews) {
        self.send(Event::Live(LiveEvent::Socket(
            news,
            START.elapsed().as_millis() as u64,
        )));
    }

    fn open(&mut self, link: String) {
        self.send(Event::Game(GameEvent::OpenLink(link)));
    }

    fn send(&mut self, event: Event) {
        let effects = self.app.update(event);
        self.obey(effects);
    }

    fn obey(&mut self, effects: Vec<Effect>) {
        for effect in drive(&mut self.app, effects) {
            match (effect, &mut self.socket) {
                (Effect::Socket(SocketOrder::Open), _) => {
                    (self.socket, self.connections) =
                        (connect(self.port).ok(), self.connections + 1);
                    self.report(
                        self.socket
                            .as_ref()
                            .map_or(SocketNews::Closed, |_| SocketNews::Opened),
                    );
                }
                // A failure shows at the next read.
                (Effect::Socket(SocketOrder::Send(bytes)), Some(socket)) => {
                    _ = socket.send(bytes.into())
                }
                (Effect::Socket(SocketOrder::Close), _) => self.socket = None,
                _ => {}
            }
        }
    }
}

fn link(app: &App) -> String {
    app.view().board.link
}

fn connect(port: u16) -> Result<WebSocket<TcpStream>> {
    let stream = TcpStream::connect(("127.0.0.1", port))?;
    stream.set_nodelay(true)?;
    let request = ClientRequestBuilder::new(format!("ws://127.0.0.1:{port}").parse()?);
    let (socket, _) = tungstenite::client(request.with_sub_protocol("mqtt"), stream)?;
    socket.get_ref().set_read_timeout(Some(MOVE_PAUSE / 2))?;
    Ok(socket)
}
