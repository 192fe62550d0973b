use super::state::{GameTree, MAX_FREE_TO_WALK};
use crate::analysis::{Answer, SearchRequest, Topic};
use crate::app::board::{Scene, Shown, read_out, refuse, sound_last_move};
use crate::app::context::{Context, Job, Screen, StoreTask, ready};
use crate::app::effect::Effect;
use crate::app::event::{Event, Press, ReadOut, Step, TreeEvent};
use crate::app::route::Route;
use crate::app::view::{Panel, TreeView, View};
use crate::i18n::{Message, TreeMessage};
use crate::minimax::{Method, TraceStep};
use crate::record::{Cursor, GameRecord, Names};
use crate::rules::{Cell, Look, Position, Settings};

/// X must block. The tree has all three values, and alpha-beta skips two of its branches.
const EXAMPLE: &str = "moves=a1b1c1b2b3a2";
/// Long enough for a class to hear the sentence.
const STEP_MS: i32 = 2500;

/// Opens the tree of the position that these keys of a link name.
pub fn open(keys: String) -> StoreTask {
    ready(move |context| {
        let tree = GameTree::new(position_of(&keys), Method::default());
        context.close_sheet();
        context.notice = None;
        context.say(tree.sentence());
        context.open_screen(tree);
    })
}

fn position_of(keys: &str) -> Position {
    let record: GameRecord = keys.parse().unwrap_or_default();
    record.position().settled()
}

impl GameTree {
    fn show(&mut self, position: Position, context: &mut Context) {
        (*self, context.notice) = (Self::new(position, self.method), None);
        read_out(ReadOut::LastMove, &self.view(context).board, context);
        context.say(self.position.status());
    }

    fn press(&mut self, press: Press, context: &mut Context) {
        let (mut position, cell) = (self.position.clone(), self.position.aim(press.cell));
        if press.is_spare(&position) {
            return;
        }
        match position.play(cell) {
            Ok(()) => {
                sound_last_move(&position, context);
                self.show(position, context);
            }
            Err(error) => refuse(cell, error, &position, context),
        }
    }

    /// In the middle of a walk a tap goes to that board's step, so that it gives no values away.
    fn tap(&mut self, path: Vec<Cell>, context: &mut Context) {
        let is_walking = self.step.is_some_and(|step| step < self.last_step());
        self.is_playing = false;
        match (self.trace.as_ref()).map(|trace| (trace, self.visit_after(&path, trace))) {
            Some((trace, Ok(visit))) if is_walking => {
                self.walk(trace.visits[visit].entered, context)
            }
            Some((trace, Err(visit))) if is_walking => {
                self.walk(trace.visits[visit].skip_step(), context)
            }
            Some((trace, Err(visit))) => {
                context.tell(self.sentence_of(TraceStep::Skip(visit), trace))
            }
            _ => {
                context.notice = None;
                self.toggle(path);
            }
        }
    }

    fn walk(&mut self, step: usize, context: &mut Context) {
        if self.position.status().is_over() {
            self.is_playing = false;
            return context.tell(TreeMessage::TreeFinished);
        }
        // A class that has just opened the tree should see a walk, and no refusal.
        if self.position == Position::new(Settings::default()) {
            let is_playing = self.is_playing;
            *self = Self::new(position_of(EXAMPLE), self.method);
            self.is_playing = is_playing;
        }
        if !self.can_walk() {
            self.is_playing = false;
            return context.tell(TreeMessage::WalkTooLong {
                most: MAX_FREE_TO_WALK,
            });
        }
        self.walk_to(step);
        context.notice = None;
        context.say(self.sentence());
        context
            .effects
            .extend(self.is_playing.then_some(Effect::Tick(STEP_MS)));
    }

    /// After the last step, the walk begins again.
    fn next_step(&self) -> usize {
        self.step
            .map_or(0, |step| (step + 1) % (self.last_step() + 1))
    }
}

impl Screen for GameTree {
    fn route(&self) -> Option<Route> {
        Some(Route::Tree(self.record().keys().to_string()))
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Press(press) => self.press(press, context),
            Event::Undo => match self.position.moves().len().checked_sub(1) {
                Some(turn) => self.show(self.position.at(turn), context),
                None => context.say(Message::NothingToUndo),
            },
            Event::Restart if self.fits() => self.show(self.position.at(0), context),
            Event::Restart => self.show(Position::new(Settings::default()), context),
            Event::Tree(TreeEvent::Example) => self.show(position_of(EXAMPLE), context),
            Event::Tree(TreeEvent::Use(method)) => {
                self.use_method(method);
                context.notice = None;
                context.say(self.sentence());
            }
            Event::Tree(TreeEvent::Toggle(path)) => self.tap(path, context),
            Event::Tree(TreeEvent::TogglePlay) => {
                self.is_playing = !self.is_playing;
                if self.is_playing {
                    self.walk(self.next_step(), context);
                }
            }
            Event::Tick if self.is_playing => self.walk(self.next_step(), context),
            Event::Step(step) => {
                self.is_playing = false;
                match step {
                    Step::On => self.walk(self.next_step(), context),
                    Step::Back => self.walk(self.step.unwrap_or(0).saturating_sub(1), context),
                    Step::To(step) => self.walk(step, context),
                    _ => {}
                }
            }
            Event::Close => {
                context.close_screen();
            }
            _ => {}
        }
    }

    fn job(&self, _: &Context) -> Option<Job> {
        let (position, topic) = (self.position.clone(), Topic::Census);
        (self.fits() && self.census.is_none())
            .then(|| Job::at_once(SearchRequest { position, topic }))
    }

    fn take_answer(&mut self, _: &SearchRequest, answer: Answer, _: &mut Context) {
        if let Answer::Census(census) = answer {
            self.census = Some(census);
        }
    }

    fn view(&self, context: &Context) -> View {
        let record = self.record();
        let scene = Scene {
            look: Look::at(&self.position),
            has_coordinates: true,
            ..Scene::default()
        };
        let mut board = scene.board(&record, &Cursor::at_end(&record), context);
        // The small boards are drawn from the top.
        board.is_flipped = false;
        let panel = Panel::Tree(TreeView {
            levels: self.levels.clone(),
            method: self.method,
            census: self.census,
            is_walking: self.step.is_some_and(|step| step > 0),
            is_playing: self.is_playing,
        });
        Shown::Help(self.sentence())
            .with(&[])
            .view(board, Names::default(), panel, context)
    }
}
