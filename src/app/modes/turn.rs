//! What the modes in which a game goes on have in common: whom it waits for.

use super::coaching::Coaching;
use super::mode::{Mode, Offer, Prompt, Scene, Shown};
use crate::analysis::{Answer, SearchRequest, Topic};
use crate::app::Press;
use crate::app::actions::turns;
use crate::app::context::{Change, Context, Notice};
use crate::app::jobs::Job;
use crate::app::save::SavedGame;
use crate::i18n::Message;
use crate::rules::{Cell, Level};

/// The tab in which a move was made replies to it. Another does so only if that one has gone.
const FOLLOWER_DELAY_MS: i32 = 4000;

pub enum Turn {
    /// A person's move, or a pause. There is no coach while hints are off.
    Person(Option<Coaching>),
    Computer {
        level: Level,
        delay_ms: i32,
    },
    /// On another device.
    Friend,
    Over,
}

impl Turn {
    pub fn new(change: Change, game: &SavedGame) -> Self {
        let session = &game.session;
        let delay_ms = match change {
            Change::Here => 0,
            Change::InOtherTab => FOLLOWER_DELAY_MS,
        };
        match session.computer_to_move() {
            Some(level) if !session.is_paused() => Self::Computer { level, delay_ms },
            _ if session.status().is_over() => Self::Over,
            _ if game.awaits_friend() => Self::Friend,
            _ => Self::Person((!session.hides_hints).then(Coaching::default)),
        }
    }

    /// The hint, from when it is asked for.
    pub fn hint_shown(&self, context: &Context) -> Option<Shown> {
        self.coaching()?.shown(context)
    }

    /// The hint, the offer of a draw, or both. They come before a mode's other help and offers.
    pub fn hint_or_draw(&self, context: &Context) -> Option<Prompt> {
        let hint = self.hint_shown(context);
        if context.session().can_take_draw() {
            let shown = hint.unwrap_or(Message::NoLineLeft.into());
            return Some(shown.with(&[Offer::TakeDraw]));
        }
        Some(hint?.with(&[]))
    }

    /// That the computer thinks, or else the rule set's warning, or the legend of the move values.
    pub fn activity(&self, context: &Context) -> Option<Message> {
        let warning = context.session().warning();
        match self {
            Self::Computer { .. } => Some(Message::ComputerThinking),
            Self::Person(_) if warning.is_some() => warning,
            Self::Person(Some(_)) if context.games.save.shows_values => {
                let player = context.session().mover();
                Some(Message::LegendForPlayer { player })
            }
            _ => None,
        }
    }

    fn coaching(&self) -> Option<&Coaching> {
        match self {
            Self::Person(coaching) => coaching.as_ref(),
            _ => None,
        }
    }
}

/// A mode that plays the game on show, and differs from others only in what it says and offers.
pub struct Playing {
    pub turn: Turn,
    pub prompt: fn(&Turn, &Context) -> Prompt,
}

impl Mode for Playing {
    fn press(&mut self, press: Press, context: &mut Context) {
        press_cell(press, context);
    }

    fn hint(&mut self, context: &mut Context) {
        match &mut self.turn {
            Turn::Person(Some(coaching)) => coaching.press_hint(context),
            _ if context.session().is_coach_hidden() => context.say(Message::HintsOff),
            Turn::Friend => wait_for_friend(context),
            Turn::Computer { .. } if context.jobs.trouble().is_none() => {
                context.say_and_show(Notice::Plain(Message::WaitForComputer));
            }
            _ => {}
        }
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let (topic, delay_ms) = match self.turn {
            Turn::Computer { level, delay_ms } => (Topic::Move(level), delay_ms),
            _ => (self.turn.coaching()?.topic(context)?, 0),
        };
        let position = context.session().position().clone();
        let question = SearchRequest { position, topic };
        Some(Job { question, delay_ms })
    }

    fn take_answer(&mut self, question: &SearchRequest, answer: Answer, context: &mut Context) {
        match (&mut self.turn, answer) {
            (&mut Turn::Computer { level, .. }, Answer::Move(cell)) => {
                play_for_computer(level, cell, context)
            }
            (Turn::Person(Some(coaching)), answer) => {
                coaching.take_answer(question, answer, context)
            }
            _ => {}
        }
    }

    fn scene<'a>(&'a self, context: &'a Context) -> Scene<'a> {
        let turn = context.session().turn();
        match self.turn.coaching() {
            Some(coaching) => coaching.scene(turn, context),
            None => Scene {
                turn,
                ..Scene::default()
            },
        }
    }

    fn prompt(&self, context: &Context) -> Prompt {
        (self.prompt)(&self.turn, context)
    }
}

fn press_cell(press: Press, context: &mut Context) {
    let session = context.session();
    let (cell, position) = (session.aim(press.cell), session.position().clone());
    let awaits_friend = context.games.on_show.awaits_friend();
    let too_early = awaits_friend || session.computer_to_move().is_some();
    let is_legal = session.is_legal(cell);
    if press.is_repeat && (too_early || !is_legal) || press.is_spare(&position) {
        return;
    }
    if awaits_friend {
        wait_for_friend(context);
    } else if too_early {
        context.say(match context.jobs.trouble() {
            _ if session.is_paused() => Message::Paused,
            Some((_, trouble)) => trouble,
            None => Message::WaitForComputer,
        });
    } else if !(is_legal && press.previews(&position, context)) {
        turns::play(cell, context);
    }
}

fn wait_for_friend(context: &mut Context) {
    let (game, player) = (&context.games.on_show, context.session().mover());
    let must_send = game.room().is_none() && game.moved_last();
    let reason = Message::NotYourTurn { player }.then(must_send.then_some(Message::SendToFriend));
    context.say_and_show(Notice::Plain(reason));
}

fn play_for_computer(level: Level, cell: Cell, context: &mut Context) {
    let mover = context.session().mover();
    let stays_safe = level == Level::Best && context.unbeatable.holds_for(mover, context.session());
    turns::play(cell, context);
    if stays_safe {
        let position = context.session().position().clone();
        context.unbeatable.note_safe(mover, position);
    }
}
