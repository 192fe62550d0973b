use super::state::ReviewScreen;
use super::view::view;
use crate::analysis::{Answer, SearchRequest};
use crate::app::context::{Context, Job, Screen, StoreTask, task};
use crate::app::event::{Event, ReviewEvent, Step};
use crate::app::games::opening::find;
use crate::app::route::Route;
use crate::app::view::View;
use crate::i18n::{Message, ReviewMessage};
use crate::record::{GameId, GameRecord};

/// Reviews a stored game, from this step or else from its deciding move.
pub fn open(id: GameId, step: Option<usize>, context: &Context) -> StoreTask {
    task(find(id, context), move |game, context| {
        context.close_sheet();
        let game = match game {
            Ok(game) if game.can_be_reviewed() => game,
            other => return context.tell(other.err().unwrap_or(Message::GameGone)),
        };
        let mut screen = ReviewScreen::new(game.clone(), context);
        let plies = game.session.position().settled().plies();
        let on_board = screen.record.tree().find(&plies).unwrap_or_default();
        context.notice = None;
        if let Some(step) = step {
            screen.cursor.go_to(&screen.record, screen.main_node(step));
            (screen.step, screen.awaits_verdict) = (screen.cursor.turn(), false);
        } else if on_board != screen.main_node(game.session.turn()) {
            screen.go_to(on_board, None, context);
        }
        screen.tell_verdict(context);
        context.open_screen(screen);
    })
}

impl Screen for ReviewScreen {
    fn route(&self) -> Option<Route> {
        Some(Route::Review(self.game.id(), None))
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Press(press) => self.press(press, context),
            Event::Hint => context.say(Message::NoHintNow),
            Event::Undo => self.step(Step::Back, context),
            Event::Review => {
                self.step(Step::ToGame, context);
                self.awaits_verdict = true;
                self.tell_verdict(context);
            }
            Event::Restart => {
                context.close_screen();
                context.events.push(Event::Restart);
            }
            Event::Close => {
                context.close_screen();
                context.say(ReviewMessage::ReviewClosed);
            }
            Event::Step(step) => self.step(step, context),
            Event::InReview(ReviewEvent::OpenStudy) => {
                let keys = self.record.keys_at(&self.cursor).to_string();
                context.open(Route::Study(Some(self.game.id()), keys, None));
            }
            Event::InReview(ReviewEvent::Practise) => self.practise(context),
            Event::InReview(ReviewEvent::SolveMistake) => {
                if let Some(puzzle) = self.puzzle() {
                    context.open(Route::mistake(&puzzle));
                }
            }
            Event::InReview(ReviewEvent::ToggleDeeperLook) => {
                if let Some(line) = &mut self.side_line {
                    let position = self.cursor.position();
                    line.toggle_deeper_look(position);
                    context.notice = None;
                    context.say(line.comment(position));
                }
            }
            _ => {}
        }
    }

    fn job(&self, context: &Context) -> Option<Job> {
        self.wanted_job(context)
    }

    fn take_answer(&mut self, search: &SearchRequest, answer: Answer, context: &mut Context) {
        self.learn(search, answer, context);
    }

    fn take_report(&mut self, so_far: Answer) {
        if let (Answer::Evaluation(evaluation), Some(line)) = (so_far, &mut self.side_line) {
            line.take_report(evaluation);
        }
    }

    fn view(&self, context: &Context) -> View {
        view(self, context)
    }

    fn record(&self) -> Option<&GameRecord> {
        Some(self.game.record())
    }
}
