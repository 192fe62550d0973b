//! A stored game in words.

use crate::app::board::is_flipped;
use crate::app::context::Context;
use crate::app::view::ListedGame;
use crate::game::{Outcome, Session};
use crate::i18n::{Caption, IsNamed, LevelName, Message, MyGamesMessage};
use crate::record::Names;
use crate::rules::{Opening, Player, Seat, Settings, Status};
use crate::store::StoredGame;

pub fn row(game: &StoredGame, context: &Context) -> ListedGame {
    // What was tried on someone else's record is no part of it.
    let session = Session::new(game.record().clone());
    let result = result(&session, game.you());
    ListedGame {
        id: game.id(),
        is_flipped: is_flipped(session.record(), context),
        look: context.preferences.look(game.look(session.position())),
        position: session.position().clone(),
        rules: rules(session.settings()),
        title: session.record().title(),
        players: (!game.is_study() || session.header().names != Names::default())
            .then(|| players(&session)),
        result: match game.practised() {
            _ if game.is_study() => MyGamesMessage::ListedStudy {
                count: session.record().tree().move_count(),
            }
            .into(),
            Some(_) => MyGamesMessage::InPractice { result }.into(),
            None => result,
        },
        date: session.header().date,
        names: session.header().names.clone(),
    }
}

fn rules(settings: Settings) -> Message {
    let rules = MyGamesMessage::ListedRules {
        name: Caption::game_name(settings),
        rules: settings.rules(),
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
    };
    Message::from(match settings.opening() {
        Opening::Free => rules,
        opening => MyGamesMessage::ListedOpening {
            rules: rules.into(),
            opening,
        },
    })
}

fn players(session: &Session) -> Message {
    let participant = |player| match session.seats().of(player) {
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
    let others = session.settings().seated().skip(1).map(participant);
    others.fold(participant(Player::A), versus).into()
}

fn result(session: &Session, you: Option<Player>) -> Message {
    match (session.status(), Outcome::of(session, you)) {
        (Status::Turn(_), _) => MyGamesMessage::Unfinished {
            count: session.turn(),
        }
        .into(),
        (Status::Draw, _) => Message::Draw,
        (_, Some(Outcome::Loss)) if you.is_none() => MyGamesMessage::WonByComputer.into(),
        (Status::Winner(player), _) => MyGamesMessage::WonBy { player }.into(),
    }
}
