//! Short names for the events and the games that many tests use.

use tictactoe::internal::{Choice, Event, GameEvent, Press, ReviewEvent, Seat, Step};
use tictactoe::{Level, Player, Settings};

pub const A_WINS: &str = "a1 a2 b1 b2 c1";
pub const B_WINS: &str = "a1 a2 b1 b2 c3 c2";
pub const BEST: Seat = Seat::Computer(Level::Best);

pub const COMPUTER: Event = chosen(Choice::Opponents(BEST));
pub const FRIEND: Event = chosen(Choice::Opponents(Seat::Human));
pub const BACK_TO_REVIEW: Event = Event::Game(GameEvent::BackToReview);
pub const BRING_BACK: Event = Event::Game(GameEvent::BringBack);
pub const LOOK_AT_LEVELS: Event = Event::Game(GameEvent::LookAtLevels);
pub const PLAY_BOTH_SIDES: Event = Event::Game(GameEvent::PlayBothSides);
pub const RESET_SCORE: Event = Event::Game(GameEvent::ResetScore);
pub const RETURN_TO_LINK: Event = Event::Game(GameEvent::ReturnToLink);
pub const USE_OWN_SETTINGS: Event = Event::Game(GameEvent::UseOwnSettings);
pub const PRACTISE: Event = Event::InReview(ReviewEvent::Practise);
pub const SOLVE_MISTAKE: Event = Event::InReview(ReviewEvent::SolveMistake);
pub const TOGGLE_DEEPER_LOOK: Event = Event::InReview(ReviewEvent::ToggleDeeperLook);

pub const fn chosen(choice: Choice) -> Event {
    Event::Game(GameEvent::Choose(choice))
}

pub fn board(width: usize, height: usize, in_a_row: usize) -> Event {
    chosen(Choice::Board {
        width,
        height,
        in_a_row,
    })
}

pub fn begun(settings: Settings) -> Event {
    Event::Game(GameEvent::Begin(settings))
}

pub fn linked(link: &str) -> Event {
    Event::Game(GameEvent::OpenLink(link.into()))
}

pub fn named(player: Player, name: &str) -> Event {
    Event::Game(GameEvent::Name(player, name.into()))
}

pub fn stepped(step: Step) -> Event {
    Event::Step(step)
}

pub fn press(cell: &str) -> Press {
    Press {
        cell: cell.parse().unwrap(),
        is_repeat: false,
        is_imprecise: false,
    }
}
