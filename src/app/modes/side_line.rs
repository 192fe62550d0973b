//! Other moves than the game's, tried from a step of its review. Nothing of them is saved.

use super::mode::Scene;
use crate::analysis::{Evaluation, SearchRequest, Topic, Value};
use crate::app::actions::turns;
use crate::app::context::{Context, Notice};
use crate::app::{MoveView, Press, SideLineView, Sound, Step};
use crate::i18n::{Finding, Message, PlayedMark};
use crate::rules::{Cell, Position, Status};

/// A deeper look doubles its effort up to this, so that to stop it keeps most of its work.
const MAX_EFFORT: u8 = 32;

pub struct SideLine {
    /// How many of the game's moves it keeps.
    start: usize,
    position: Position,
    /// The moves that a step back has taken off the board, the next one last.
    ahead: Vec<Cell>,
    /// With the effort that it took.
    evaluation: Option<(Evaluation, u8)>,
    is_looking_deeper: bool,
}

impl SideLine {
    pub fn new(position: Position) -> Self {
        Self {
            start: position.moves().len(),
            position,
            ahead: Vec::new(),
            evaluation: None,
            is_looking_deeper: false,
        }
    }

    /// Plays for whoever is to move.
    pub fn press(&mut self, press: Press, context: &mut Context) {
        if press.is_spare(&self.position) || press.previews(&self.position, context) {
            return;
        }
        match self.position.status().is_over() {
            true => context.say_and_show(Notice::Plain(Finding::SideLineOver.into())),
            false => self.play(self.position.aim(press.cell), context),
        }
    }

    /// A step on from its last move plays the engine's. Returns whether it leads out of the side line.
    pub fn step(&mut self, step: Step, context: &mut Context) -> bool {
        let turn = self.position.moves().len();
        let best = self
            .evaluation
            .as_ref()
            .and_then(|(found, _)| found.line.first().copied());
        let wanted = match step {
            Step::Back if turn > self.start => turn - 1,
            Step::To(turn) => turn.max(self.start),
            Step::On => {
                if let Some(cell) = self.ahead.last().copied().or(best) {
                    self.play(cell, context);
                }
                return false;
            }
            Step::Back | Step::ToGame | Step::ToDecidingMove => return true,
        };
        self.ahead
            .extend(self.position.rewind(wanted).into_iter().rev());
        while self.position.moves().len() < wanted
            && self
                .ahead
                .pop()
                .is_some_and(|cell| self.position.play(cell).is_ok())
        {}
        if self.position.moves().len() != turn {
            self.moved(None, context);
        }
        false
    }

    pub fn toggle_deeper_look(&mut self, context: &mut Context) {
        self.is_looking_deeper = !self.is_looking_deeper && self.can_look_deeper();
        context.notice = None;
        context.say(self.comment());
    }

    pub fn question(&self) -> Option<SearchRequest> {
        let effort = match self.evaluation {
            _ if self.position.status().is_over() => return None,
            None => 1,
            Some((_, effort)) => self.is_looking_deeper.then_some(2 * effort)?,
        };
        let (position, topic) = (self.position.clone(), Topic::Evaluation { effort });
        Some(SearchRequest { position, topic })
    }

    pub fn take_evaluation(&mut self, evaluation: Evaluation, effort: u8, context: &mut Context) {
        self.evaluation = Some((evaluation, effort));
        self.is_looking_deeper &= self.can_look_deeper();
        if !self.is_looking_deeper {
            context.say(self.comment());
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let turn = self.position.moves().len();
        let line = self
            .evaluation
            .as_ref()
            .map(|(found, _)| found.line.clone());
        Scene {
            turn,
            side_line: Some(&self.position),
            line: line.unwrap_or_default(),
            line_turn: turn,
            is_review: true,
            ..Scene::default()
        }
    }

    pub fn view(&self) -> SideLineView {
        let cells = self.position.moves()[self.start..]
            .iter()
            .chain(self.ahead.iter().rev());
        let view = |(turn, &cell)| MoveView {
            player: self.position.settings().mover(turn),
            cell,
            grade: None,
            bar: None,
        };
        SideLineView {
            start: self.start,
            moves: (self.start..).zip(cells).map(view).collect(),
            step: self.position.moves().len(),
            heading: Finding::SideLineHeading {
                number: self.start + 1,
            }
            .into(),
            comment: self.comment(),
            can_step_on: !self.ahead.is_empty() || self.evaluation.is_some(),
            can_look_deeper: self.can_look_deeper(),
            is_looking_deeper: self.is_looking_deeper,
        }
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        let player = self.position.mover();
        if let Err(error) = self.position.play(cell) {
            return turns::refuse(cell, error, context);
        }
        if self.ahead.pop() != Some(cell) {
            self.ahead.clear();
        }
        context.sound(Sound::Mark(player));
        let mark = PlayedMark(player);
        self.moved(Some(Message::PersonPut { player, mark, cell }), context);
    }

    fn moved(&mut self, news: Option<Message>, context: &mut Context) {
        (self.evaluation, self.is_looking_deeper, context.notice) = (None, false, None);
        let count = self.position.moves().len() - self.start;
        let result = self.position.status().is_over().then(|| self.comment());
        context.say(
            Message::from(Finding::SideLineStep { count })
                .then(news)
                .then(result),
        );
    }

    fn can_look_deeper(&self) -> bool {
        let is_settled = |(found, effort): &(Evaluation, u8)| {
            found.value != Value::Unknown || *effort >= MAX_EFFORT
        };
        !self.position.status().is_over() && !self.evaluation.as_ref().is_some_and(is_settled)
    }

    fn comment(&self) -> Message {
        let (found, effort) = match (self.position.status(), &self.evaluation) {
            (Status::Winner(player), _) => return Message::PlayerWon { player },
            (Status::Draw, _) => return Finding::GameDrawn.into(),
            (_, None) => return Message::CoachThinking,
            (_, Some(evaluation)) => evaluation,
        };
        let note = match *effort {
            effort if self.is_looking_deeper => Some(Finding::LookingDeeper {
                seconds: 2 * usize::from(effort),
            }),
            1 => None,
            effort => Some(Finding::LookedFor {
                seconds: effort.into(),
            }),
        };
        Message::from(Finding::evaluation(found)).then(note.map(Message::from))
    }
}
