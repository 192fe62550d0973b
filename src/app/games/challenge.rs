//! What a result against the computer leads on to: another level, or a bigger game.

use crate::app::context::Context;
use crate::game::news;
use crate::i18n::{AllOf, Caption, LevelName, Message, ProgressMessage};
use crate::rules::{Level, Rules, Seat, Settings};
use crate::store::{Key, LONGEST_RUN, levels};

const WINS_IN_A_RUN: usize = 2;
const LOSSES_IN_A_RUN: usize = LONGEST_RUN;
/// Whoever has mastered a small game is still new to the next.
const LEVEL_OF_A_NEW_GAME: Level = Level::Medium;

pub struct Challenge {
    pub reason: Message,
    /// The name of the button that takes it up, unless there is nothing bigger to play.
    pub action: Option<Message>,
    /// Whether it follows a draw that is as good as a win.
    pub is_prize: bool,
    settings: Settings,
    level: Level,
}

impl Challenge {
    /// What the finished game on the board leads on to.
    pub fn of(context: &Context) -> Option<Self> {
        let (session, result) = (context.session(), context.game().result?);
        let (person, level) = result.line_up.match_up()?;
        // The store may not have this result yet.
        let earlier = context
            .recent_results
            .iter()
            .filter(|it| it.id != result.id);
        if !result.is_counted()
            || !session.is_over()
            || earlier.clone().any(|it| it.date > result.date)
        {
            return None;
        }
        let run = 1 + earlier
            .take_while(|it| it.line_up == result.line_up)
            .take_while(|it| {
                it.winner.map(|it| it == person) == result.winner.map(|it| it == person)
            })
            .count();
        let place = levels().position(|it| it == level)?;
        let (reason, next) = match result.winner {
            None if result.is_prize() => (ProgressMessage::DrawIsPrize, None),
            Some(winner) if winner == person && run >= WINS_IN_A_RUN => {
                (ProgressMessage::RunOfWins, levels().nth(place + 1))
            }
            Some(winner) if winner != person && run >= LOSSES_IN_A_RUN => (
                ProgressMessage::RunOfLosses,
                Some(levels().nth(place.checked_sub(1)?)?),
            ),
            _ => return None,
        };
        let bigger = bigger_game(session.settings()).filter(|_| next.is_none());
        let action = match (next.map(LevelName), bigger.map(Caption::game_name)) {
            (Some(level), _) => Some(ProgressMessage::TryLevel { level }),
            (None, name) => name.map(|name| ProgressMessage::TryGame { name }),
        };
        Some(Self {
            reason: reason.into(),
            action: action.map(Message::from),
            is_prize: result.winner.is_none(),
            settings: bigger.unwrap_or(session.settings()),
            level: next.unwrap_or(LEVEL_OF_A_NEW_GAME),
        })
    }
}

/// Starts the game that is on offer. Its level is the player's from then on.
pub fn take(context: &mut Context) {
    let Some(Challenge {
        settings, level, ..
    }) = Challenge::of(context).filter(|it| it.action.is_some())
    else {
        return;
    };
    let (mut terms, mut own) = (context.table.terms, context.store.preferences().terms);
    terms.seats = context.session().seats();
    terms.set_level(level);
    own.set_level(level);
    context.prefer(Key::Terms, &own);
    context.prefer(Key::Level, &Seat::Computer(level));
    context.begin_next(settings.variant(), terms);
    let level = Seat::Computer(level);
    let seated = Message::ComputerSeated {
        players: AllOf(context.table.terms.opponents()),
        level,
    };
    context.changed(news::new_game(settings).then(seated));
}

/// The smaller of Gravity and five in a row that has more cells than this game for two.
fn bigger_game(settings: Settings) -> Option<Settings> {
    let games = [Ok(Rules::Gravity.into()), Settings::new(15, 15, 5)];
    let cells = |it: &Settings| it.board().cell_count();
    (games.into_iter().flatten()).find(|it| cells(it) > cells(&settings) && settings.players() == 2)
}
