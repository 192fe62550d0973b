//! What the page shows in My games.

use super::cells::is_flipped;
use crate::app::context::Context;
use crate::app::progress::{LevelRecord, Suggestion, WINS_IN_A_RUN};
use crate::app::save::{Games, MAX_GAMES, SavedGame};
use crate::app::session::Outcome;
use crate::i18n::{Caption, IsNamed, LevelName, Message, MyGamesMessage, Names};
use crate::rules::{Player, Position, Seat, Settings, Status};

/// The list. Its games are read one by one, as they come into view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MyGamesView {
    /// The newest first.
    pub ids: Vec<u32>,
    /// That it is empty, or full.
    pub note: Option<Message>,
    /// The weakest level first.
    pub records: Vec<LevelRecord>,
    /// Why to try the next level, and the name of the button that does.
    pub suggestion: Option<(Message, Message)>,
}

/// One game of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    /// For its picture.
    pub position: Position,
    /// Whether that has row 1 at the bottom.
    pub is_flipped: bool,
    /// The rules and the board.
    pub rules: Message,
    /// Who played.
    pub players: Message,
    /// How it ended, or how far it has come.
    pub result: Message,
    /// What those two call the players.
    pub names: Names,
    /// When it last moved on, in seconds since 1970.
    pub date: Option<u32>,
}

pub fn my_games(games: &Games) -> MyGamesView {
    let ids = games.history();
    let note = match ids.len() {
        0 => Some(MyGamesMessage::NoGamesYet),
        MAX_GAMES.. => Some(MyGamesMessage::ListIsFull { most: MAX_GAMES }),
        _ => None,
    };
    let suggestion = Suggestion::after(games, &ids).map(|Suggestion { last_win, level }| {
        let (count, game) = (WINS_IN_A_RUN, rules(last_win.session.settings()));
        let action = MyGamesMessage::TryLevel {
            level: LevelName(level),
        };
        (
            MyGamesMessage::RunOfWins { count, game }.into(),
            action.into(),
        )
    });
    MyGamesView {
        ids,
        note: note.map(Message::from),
        records: LevelRecord::all(games),
        suggestion,
    }
}

pub fn listed_game(game: SavedGame, context: &Context) -> ListedGame {
    ListedGame {
        is_flipped: is_flipped(game.session.position(), context),
        position: game.session.position().clone(),
        rules: rules(game.session.settings()),
        players: players(&game),
        result: result(&game),
        date: game.date,
        names: game.names,
    }
}

fn rules(settings: Settings) -> Message {
    Message::from(MyGamesMessage::ListedRules {
        name: Caption::game_name(settings),
        rules: settings.rules(),
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
    })
}

fn players(game: &SavedGame) -> Message {
    let sitter = |player| match game.session.seats().of(player) {
        Seat::Human => MyGamesMessage::ListedPerson { player },
        Seat::Computer(level) => MyGamesMessage::ListedComputer {
            is_named: IsNamed(player),
            player,
            level: LevelName(level),
        },
    };
    let versus = |first, next| MyGamesMessage::Versus {
        first: Box::new(first),
        next: Box::new(next),
    };
    let others = game.session.settings().seated().skip(1).map(sitter);
    others.fold(sitter(Player::A), versus).into()
}

fn result(game: &SavedGame) -> Message {
    let (session, you) = (&game.session, game.you());
    let result = match (session.status(), Outcome::of(session, you)) {
        (Status::Turn(_), _) => MyGamesMessage::Unfinished {
            count: session.turn(),
        }
        .into(),
        (Status::Draw, _) => Message::Draw,
        (_, Some(Outcome::Loss)) if you.is_none() => MyGamesMessage::WonByComputer.into(),
        (Status::Winner(player), _) => MyGamesMessage::WonBy { player }.into(),
    };
    match game.origin.practised() {
        Some(_) => MyGamesMessage::InPractice { result }.into(),
        None => result,
    }
}
