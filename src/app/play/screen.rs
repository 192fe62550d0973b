use super::prompts;
use super::turns::{self, Turn};
use crate::analysis::{Answer, SearchRequest, Topic};
use crate::app::board::{Prompt, Scene, read_out, typed};
use crate::app::context::{Change, Context, Job, Screen};
use crate::app::event::{Choice, Event, GameEvent, ReadOut};
use crate::app::games::{self, opening, roles};
use crate::app::route::Route;
use crate::app::view::{Panel, PlayView, PlayerView, Role, View};
use crate::game::{Outcome, news};
use crate::i18n::Message;
use crate::rules::Player;

/// The game on the board, unless it is being played live.
pub struct Play {
    /// It is made afresh at each change, so nothing is left that was said of an earlier position.
    pub(super) turn: Turn,
}

/// Whether an event would change a live game for the other players too.
pub(super) fn concerns_everyone(event: &Event) -> bool {
    use Choice::{Hints, Level, Opponents, Seat, Starter, Undos};
    use GameEvent::{Choose, Name, PlayBothSides, ResetScore};
    match event {
        Event::Game(Choose(choice)) => {
            matches!(
                choice,
                Seat(..) | Opponents(_) | Level(_) | Starter(_) | Undos(_) | Hints(_)
            )
        }
        Event::Game(event) => matches!(event, ResetScore | PlayBothSides | Name(..)),
        _ => matches!(
            event,
            Event::Press(_) | Event::TakeDraw | Event::Undo | Event::Redo | Event::Restart
        ),
    }
}

impl Play {
    pub fn new(context: &Context) -> Self {
        Self {
            turn: Turn::new(Change::Here, context),
        }
    }

    fn hint(&mut self, context: &mut Context) {
        match &mut self.turn {
            _ if context.session().is_coach_hidden() => context.say(Message::HintsOff),
            Turn::Person(coaching) => coaching
                .hint
                .press(&context.session().position().clone(), context),
            Turn::Friend => turns::wait_for_friend(context),
            Turn::Computer { .. } if context.jobs.trouble().is_some() => {}
            Turn::Computer { .. } => context.tell(Message::WaitForComputer),
            Turn::Over => context.say(Message::NoHintNow),
        }
    }

    /// The cards and the controls. `absence` tells whose seat in a live room is empty.
    pub(super) fn panel(absence: &dyn Fn(Player) -> Option<Role>, context: &Context) -> PlayView {
        let (game, session, names) = (context.game(), context.session(), context.names());
        let score = game.match_score().unwrap_or(context.table.tally);
        let card = |(player, role): (Player, Role)| PlayerView {
            player,
            name: names[player.index()].clone(),
            role: match session.position().has_left(player) {
                true => Role::Left,
                false => absence(player).unwrap_or(role),
            },
            wins: score.of(Some(player)),
        };
        PlayView {
            players: Player::all()
                .zip(roles(session.seats(), context))
                .map(card)
                .collect(),
            draws: score.of(None),
            outcome: Outcome::of(session, game.you()),
            can_undo: turns::undo_refusal(context).is_none(),
            undos_left: turns::undos_left(context),
            can_redo: session.can_redo(),
            is_paused: session.is_paused(),
            is_remote: game.remote.is_some(),
            live: None,
        }
    }

    pub(super) fn view_with(&self, prompt: Prompt, panel: PlayView, context: &Context) -> View {
        let (session, coaching) = (context.session(), self.turn.coaching(context));
        let scene = Scene {
            is_waiting: session.computer_to_move().is_some() || context.game().awaits_friend(),
            is_stopped: session.is_over(),
            ..coaching.map(|it| it.scene(context)).unwrap_or_default()
        };
        let board = scene.board(session.record(), session.cursor(), context);
        prompt.view(
            board,
            session.header().names.clone(),
            Panel::Play(panel),
            context,
        )
    }
}

impl Screen for Play {
    fn update(&mut self, event: Event, context: &mut Context) {
        let session = context.session();
        match event {
            // This device has no way into that game's room.
            _ if context.game().room().is_some() && concerns_everyone(&event) => {}
            Event::Press(press) => turns::press(press, context),
            Event::Type(text) => typed::enter(&text, &session.position().clone(), context),
            Event::Read(ReadOut::LastMove) => {
                let news = session
                    .turn()
                    .checked_sub(1)
                    .map(|turn| session.news_of(turn));
                context.say(news::with_status(
                    news.unwrap_or(Message::NoMoveYet),
                    session,
                ));
            }
            Event::Read(part) => read_out(part, &self.view(context).board, context),
            Event::Hint => self.hint(context),
            Event::Undo => turns::undo(context),
            Event::Redo => turns::redo(context),
            Event::Restart => opening::restart(context),
            Event::TakeDraw => turns::take_draw(context),
            Event::TogglePause => turns::toggle_pause(context),
            Event::Review if context.game().can_be_reviewed() => {
                context.open(Route::Study(context.game().id(), None));
            }
            Event::Review => context.say(Message::NoReviewYet),
            Event::Game(event) => games::update(event, context),
            _ => {}
        }
    }

    fn follow(&mut self, context: &mut Context) {
        if let Some(change) = context.change.take() {
            self.turn = Turn::new(change, context);
        }
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let (topic, delay_ms) = match self.turn {
            Turn::Computer { level, delay_ms } => (Topic::Move(level), delay_ms),
            _ => (self.turn.coaching(context)?.topic(context)?, 0),
        };
        let position = context.session().position().clone();
        Some(Job {
            search: SearchRequest { position, topic },
            delay_ms,
        })
    }

    fn take_answer(&mut self, search: &SearchRequest, answer: Answer, context: &mut Context) {
        match (&mut self.turn, answer) {
            (&mut Turn::Computer { level, .. }, Answer::Move(cell)) => {
                turns::play_for_computer(level, cell, context)
            }
            (Turn::Person(coaching), answer) => coaching.take_answer(search, answer, context),
            _ => {}
        }
    }

    fn view(&self, context: &Context) -> View {
        self.view_with(
            prompts::prompt(&self.turn, context),
            Self::panel(&|_| None, context),
            context,
        )
    }
}
