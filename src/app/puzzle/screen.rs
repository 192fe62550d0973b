use super::attempt::Attempt;
use super::ladder::{Calendar, Ladder};
use super::run::{AFRESH, Run, Source};
use crate::analysis::{Answer, SearchRequest};
use crate::app::board::read_out;
use crate::app::context::{Context, Job, Screen, StoreTask, ready};
use crate::app::effect::Effect;
use crate::app::event::{Event, PuzzleEvent, ReadOut};
use crate::app::route::{PuzzlesPage, Route};
use crate::app::view::{Panel, PuzzleView, View};
use crate::game::news;
use crate::i18n::{Message, PuzzleMessage};
use crate::record::{Names, plain_entry};
use crate::rules::Player;

/// Up to so many marks are read out when a puzzle opens.
const MAX_MARKS_READ: usize = 16;

struct PuzzleScreen {
    ladder: Ladder,
    run: Run,
}

/// Opens what a link or a bookmark names. If that is nothing, what was open stays so.
pub fn open(bookmark: String, calendar: Calendar) -> StoreTask {
    ready(move |context| {
        let ladder = Ladder::new(calendar, context.store.clone());
        context.close_sheet();
        match Run::of_bookmark(&bookmark, &ladder) {
            Ok(Some(run)) => {
                if let (&Source::Set(_, track), Some((_, AFRESH))) =
                    (&run.source, bookmark.split_once('\n'))
                {
                    context.store.clear_results(track);
                }
                let solver = PuzzleScreen { ladder, run };
                solver.introduce(context);
                context.open_screen(solver);
            }
            Ok(None) => {}
            Err(reason) => context.tell(reason),
        }
    })
}

impl PuzzleScreen {
    fn introduce(&self, context: &mut Context) {
        if self.run.set().is_some() {
            context.store.keep_last_set(&self.run.bookmark());
        }
        context.notice = None;
        context.effects.push(Effect::FocusPuzzle);
        let PuzzleView { heading, task, .. } = self.run.view(&self.ladder);
        let (position, rules) = (self.run.attempt.position(), self.run.attempt.message());
        let (width, height) = (position.settings().width(), position.settings().height());
        context.say(
            Message::from(PuzzleMessage::PuzzleOpened {
                heading,
                width,
                height,
                task,
            })
            .then(rules),
        );
        match position.marks().iter().flatten().count() {
            ..=MAX_MARKS_READ => {
                let board = self.view(context).board;
                for player in [Player::A, Player::B] {
                    read_out(ReadOut::Marks(player), &board, context);
                }
            }
            _ => context.say(PuzzleMessage::HowToHearMarks),
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        match (self.run.go_on(&self.ladder), &self.run.source) {
            (true, _) => self.introduce(context),
            (_, &Source::Chapter(index)) => {
                context.open(Route::Puzzles(PuzzlesPage::EndOfChapter(index)))
            }
            (_, Source::Missed) => context.open(Route::Puzzles(PuzzlesPage::Menu)),
            (_, &Source::Daily(day)) => context.open(Route::Puzzles(PuzzlesPage::Day(day))),
            (_, Source::Set(..)) => {
                context.open(Route::Puzzles(PuzzlesPage::Summary(self.run.bookmark())))
            }
            (_, Source::Mistake) => self.leave(context),
        }
    }

    fn leave(&self, context: &mut Context) {
        context.close_screen();
        context.say(match self.run.source {
            Source::Mistake => PuzzleMessage::BackInReview.into(),
            _ => news::with_status(PuzzleMessage::PuzzlesLeft.into(), context.session()),
        });
    }

    /// Works on the open puzzle, and keeps what that earns.
    fn attempt(&mut self, context: &mut Context, work: impl FnOnce(&mut Attempt, &mut Context)) {
        let before = self.run.attempt.earned();
        work(&mut self.run.attempt, context);
        if self.run.attempt.earned() != before {
            self.run.note(&mut self.ladder);
        }
    }
}

impl Screen for PuzzleScreen {
    fn route(&self) -> Option<Route> {
        Some(Route::Puzzle(self.run.bookmark()))
    }

    fn take_command(&mut self, text: &str, context: &mut Context) -> bool {
        // A cell is meant for the position that is to be solved.
        self.run.attempt.cut_refutation_short(context);
        match plain_entry(text).as_str() {
            "next" | "skip" => context.events.push(Event::Puzzle(PuzzleEvent::Next)),
            "show" | "show me" => context.events.push(Event::Puzzle(PuzzleEvent::ShowMe)),
            "" | "help" | "undo" | "review" => context.say(PuzzleMessage::NotInPuzzle),
            _ => return false,
        }
        true
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Press(press) => self.attempt(context, |it, context| it.press(press, context)),
            Event::Hint => self.attempt(context, Attempt::press_hint),
            Event::Restart => {
                self.run.attempt.restart(self.run.puzzle().clone());
                self.introduce(context);
            }
            Event::Close => self.leave(context),
            Event::Puzzle(PuzzleEvent::Next) => self.go_on(context),
            Event::Puzzle(PuzzleEvent::ShowMe) => self.attempt(context, Attempt::show_solution),
            Event::Tick => self.attempt(context, Attempt::tick),
            Event::Puzzle(PuzzleEvent::ShowSummary) => {
                context.open(Route::Puzzles(PuzzlesPage::Summary(self.run.bookmark())))
            }
            _ => {}
        }
    }

    fn job(&self, _: &Context) -> Option<Job> {
        self.run.attempt.search().map(Job::at_once)
    }

    fn take_answer(&mut self, _: &SearchRequest, answer: Answer, context: &mut Context) {
        self.attempt(context, |it, context| it.take_answer(answer, context));
    }

    fn view(&self, context: &Context) -> View {
        let (attempt, panel) = (
            &self.run.attempt,
            Panel::Puzzle(self.run.view(&self.ladder)),
        );
        (attempt.shown().with(&[])).view(attempt.board(context), Names::default(), panel, context)
    }
}
