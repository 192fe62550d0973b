//! What a result against the computer leads on to: a star, another level, or a bigger game.

use super::choices::change_preference;
use crate::app::context::Context;
use crate::game::news;
use crate::i18n::{AllOf, Caption, LevelName, Message, ProgressMessage};
use crate::rules::{Level, Rules, Seat, Settings};
use crate::store::{Key, LONGEST_RUN};

const WINS_IN_A_RUN: usize = 2;
const LOSSES_IN_A_RUN: usize = LONGEST_RUN;
/// Whoever has mastered a small game is still new to the next.
const LEVEL_OF_A_NEW_GAME: Level = Level::Medium;

pub struct Challenge {
    pub reason: Message,
    /// What there is to play next, if anything.
    pub offer: Option<NextGame>,
    /// Whether it follows a star, or a draw that is as good as a win.
    pub is_prize: bool,
}

pub struct NextGame {
    /// The name of the button that takes it up.
    pub name: Message,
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
        let place = Level::all().position(|it| it == level)?;
        let (settings, level) = (session.settings(), LevelName(level));
        let offer = |name: ProgressMessage, settings, level| NextGame {
            name: name.into(),
            settings,
            level,
        };
        let step = |place, name: fn(LevelName) -> ProgressMessage| {
            let level = Level::all().nth(place)?;
            Some(offer(name(LevelName(level)), settings, level))
        };
        let bigger = bigger_game(settings).map(|game| {
            let name = Caption::game_name(game);
            offer(ProgressMessage::TryGame { name }, game, LEVEL_OF_A_NEW_GAME)
        });
        let (reason, offer) = match result.winner {
            None if result.is_prize() => (ProgressMessage::DrawIsPrize, bigger),
            Some(winner) if winner == person && run >= WINS_IN_A_RUN => {
                let up = step(place + 1, |level| ProgressMessage::TryLevel { level });
                (ProgressMessage::RunOfWins, up.or(bigger))
            }
            Some(winner) if winner != person && run >= LOSSES_IN_A_RUN => {
                let below = place.checked_sub(1)?;
                let down = step(below, |level| ProgressMessage::TryEasierLevel { level });
                (ProgressMessage::RunOfLosses, down)
            }
            _ if result.star().is_some() => (ProgressMessage::StarEarned { level }, None),
            _ => return None,
        };
        Some(Self {
            reason: reason.into(),
            offer,
            is_prize: result.is_prize() || result.star().is_some(),
        })
    }
}

/// Starts the game that is on offer. Its level is the player's from then on.
pub fn take(context: &mut Context) {
    let Some(NextGame {
        settings, level, ..
    }) = Challenge::of(context).and_then(|it| it.offer)
    else {
        return;
    };
    let mut terms = context.place.terms;
    terms.seats = context.session().seats();
    terms.set_level(level);
    change_preference(&|own| own.set_level(level), context);
    context.prefer(Key::Level, &Seat::Computer(level));
    context.begin_next(settings.variant(), terms);
    let level = Seat::Computer(level);
    let seated = Message::ComputerSeated {
        players: AllOf(context.place.terms.opponents()),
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
