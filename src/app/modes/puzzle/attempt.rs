//! One puzzle, while it is being solved. The worker judges each move.

use crate::analysis::{Answer, Flaw, Key, Ruling, SearchRequest, Task, Topic};
use crate::app::actions::turns;
use crate::app::context::Context;
use crate::app::modes::{Scene, Shown};
use crate::app::session::{news, overlay};
use crate::app::{Effect, Outcome, Press, PuzzlePhase, Solving, Sound};
use crate::i18n::{Listed, Mark, Message, PuzzleMessage};
use crate::puzzles::Puzzle;
use crate::rules::{Cell, Position};

use super::hints::{Help, Hints};

/// Before each move that the page makes by itself.
const REPLY_MS: i32 = 450;
const SOLUTION_MS: i32 = 900;
/// For as long as this, the end of a refutation stays on the board.
const TAKE_BACK_MS: i32 = 1500;

pub struct Attempt {
    /// The last position in which the solver was to move, and what is left of the task there.
    now: Puzzle,
    board: Position,
    stage: Stage,
    hints: Hints,
    /// What came of the last move, or of Show me.
    verdict: Option<(PuzzlePhase, PuzzleMessage)>,
    /// Whether a move was wrong, or the solution was shown.
    has_missed: bool,
    has_had_hint: bool,
}

enum Stage {
    SolversMove,
    Judging(Cell),
    /// The page plays these, the next one last.
    Playing(Vec<Cell>, Sequel),
    Over,
}

/// What follows those moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sequel {
    GoOn,
    TakeBack,
    EndOfSolution,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            board: puzzle.position.clone(),
            now: puzzle,
            stage: Stage::SolversMove,
            hints: Hints::default(),
            verdict: None,
            has_missed: false,
            has_had_hint: false,
        }
    }

    /// From the start, as the same try.
    pub fn restart(&mut self, puzzle: Puzzle) {
        *self = Self {
            has_missed: self.has_missed,
            has_had_hint: self.has_had_hint,
            ..Self::new(puzzle)
        };
    }

    pub fn board(&self) -> &Position {
        &self.board
    }

    pub fn awaits_solver(&self) -> bool {
        matches!(self.stage, Stage::SolversMove)
    }

    pub fn phase(&self) -> PuzzlePhase {
        self.verdict
            .as_ref()
            .map_or(PuzzlePhase::Open, |(phase, _)| *phase)
    }

    pub fn earned(&self) -> Solving {
        match (self.phase(), self.has_missed, self.has_had_hint) {
            (PuzzlePhase::Solved, true, _) => Solving::AfterMiss,
            (PuzzlePhase::Solved, _, true) => Solving::WithHelp,
            (PuzzlePhase::Solved, ..) => Solving::FirstTry,
            (_, false, false) => Solving::New,
            _ => Solving::Missed,
        }
    }

    pub fn press(&mut self, press: Press, context: &mut Context) {
        if !press.is_repeat {
            self.cut_refutation_short(context);
        }
        match self.stage {
            Stage::SolversMove => {}
            Stage::Over if !press.is_repeat => return context.say(self.message()),
            _ => return,
        }
        if press.is_spare(&self.board) || press.previews(&self.board, context) {
            return;
        }
        let cell = self.board.aim(press.cell);
        if self.put(cell, context) {
            (self.stage, self.verdict, self.hints.wanted) =
                (Stage::Judging(cell), None, Help::None);
        }
    }

    /// A step more of a hint, or the whole solution.
    pub fn ask_for_help(&mut self, is_solution: bool, context: &mut Context) {
        self.cut_refutation_short(context);
        if self.awaits_solver() {
            self.verdict = None;
            self.hints.ask(is_solution);
            context.retry();
            self.give_help(context);
        }
    }

    pub fn question(&self) -> Option<SearchRequest> {
        let topic = match self.stage {
            Stage::Judging(cell) => Topic::Ruling(self.now.task, cell),
            // Unasked, so that a hint is ready, and the worker too.
            Stage::SolversMove if self.hints.is_awaited() => Topic::Key(self.now.task),
            _ => return None,
        };
        let position = self.now.position.clone();
        Some(SearchRequest { position, topic })
    }

    pub fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        match (answer, &self.stage) {
            (Answer::Ruling(ruling), &Stage::Judging(cell)) => {
                self.take_ruling(cell, ruling, context)
            }
            (Answer::Key(key), _) => {
                self.hints.take(key, &self.board);
                self.give_help(context);
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        let Stage::Playing(moves, sequel) = &mut self.stage else {
            return;
        };
        let (next, is_last, sequel) = (moves.pop(), moves.is_empty(), *sequel);
        let Some(cell) = next else {
            return self.cut_refutation_short(context);
        };
        self.put(cell, context);
        match (sequel, is_last) {
            (Sequel::GoOn, _) => self.go_on(context),
            (Sequel::TakeBack, true) => context.effects.push(Effect::Tick(TAKE_BACK_MS)),
            (Sequel::EndOfSolution, true) => {
                self.stage = Stage::Over;
                let line = Listed(self.board.moves()[self.now.position.moves().len()..].to_vec());
                self.tell(
                    PuzzlePhase::Shown,
                    PuzzleMessage::SolutionShown { line },
                    context,
                );
            }
            (_, false) => context.effects.push(Effect::Tick(SOLUTION_MS)),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let turn = self.board.moves().len();
        let (lit, line) = self.hints.shown();
        Scene {
            turn,
            side_line: Some(&self.board),
            lit,
            line,
            line_turn: turn,
            is_puzzle: true,
            ..Scene::default()
        }
    }

    pub fn shown(&self) -> Shown {
        match self.hints.message() {
            Some(hint) if self.hints.given().is_some() => Shown::Hint(hint),
            other => other.unwrap_or_else(|| self.message()).into(),
        }
    }

    /// What there is to say, apart from a hint.
    pub fn message(&self) -> Message {
        match (&self.verdict, &self.stage) {
            (Some((_, verdict)), _) => verdict.clone().into(),
            (_, Stage::Judging(_)) => PuzzleMessage::Checking.into(),
            _ => news::goal(self.board.settings()).then(overlay::guide(&self.board)),
        }
    }

    fn give_help(&mut self, context: &mut Context) {
        let Some(Key { line, .. }) = self.hints.given() else {
            return self.hints.announce(context);
        };
        self.has_had_hint = true;
        if self.hints.wanted == Help::Solution {
            let line = line.clone();
            (self.has_missed, self.hints.wanted) = (true, Help::None);
            self.tell(PuzzlePhase::Open, PuzzleMessage::WatchSolution, context);
            self.play(line, Sequel::EndOfSolution, context);
        } else {
            self.hints.announce(context);
        }
    }

    fn take_ruling(&mut self, cell: Cell, ruling: Option<Ruling>, context: &mut Context) {
        match ruling {
            Some(Ruling::Right { reply: None }) => self.end_solved(context),
            Some(Ruling::Right { reply: Some(reply) }) => {
                self.tell(PuzzlePhase::Right, PuzzleMessage::RightMove, context);
                self.play(vec![reply], Sequel::GoOn, context);
            }
            Some(Ruling::Wrong { flaw, refutation }) => {
                self.has_missed = true;
                context.sound(Sound::Refusal);
                let verdict = self.refuted(cell, flaw, refutation.first().copied());
                self.tell(PuzzlePhase::Wrong, verdict, context);
                self.play(refutation, Sequel::TakeBack, context);
            }
            None => {
                (self.stage, self.board) = (Stage::SolversMove, self.now.position.clone());
                self.tell(
                    PuzzlePhase::Open,
                    PuzzleMessage::NotJudged { cell },
                    context,
                );
            }
        }
    }

    fn refuted(&self, cell: Cell, flaw: Flaw, reply: Option<Cell>) -> PuzzleMessage {
        let mark = Mark(self.board.mover());
        match (flaw, reply) {
            (Flaw::Loses, Some(reply)) => PuzzleMessage::WrongAndLoses { cell, mark, reply },
            (Flaw::TooSlow, Some(reply)) => PuzzleMessage::WinsTooSlowly { cell, mark, reply },
            (Flaw::FallsShort, Some(reply)) => PuzzleMessage::FallsShort { cell, mark, reply },
            (Flaw::Loses, None) => PuzzleMessage::LosesAtOnce { cell },
            (_, None) => PuzzleMessage::EndsInDraw { cell },
        }
    }

    /// After the reply to a right move. Where a line loses, that reply may have made one.
    fn go_on(&mut self, context: &mut Context) {
        let (task, verdict) = match self.now.task {
            Task::Win { moves: moves @ 2.. } if !self.board.status().is_over() => {
                let count = usize::from(moves - 1);
                (
                    Task::Win { moves: moves - 1 },
                    PuzzleMessage::KeepGoing { count },
                )
            }
            task @ Task::Stop { .. } => (task, PuzzleMessage::StillThreatened),
            _ => return self.end_solved(context),
        };
        let position = self.board.clone();
        (self.now, self.hints) = (Puzzle { position, task }, Hints::default());
        self.stage = Stage::SolversMove;
        self.tell(PuzzlePhase::Right, verdict, context);
        context
            .effects
            .extend(overlay::guide(&self.board).map(Effect::Announce));
    }

    fn end_solved(&mut self, context: &mut Context) {
        self.stage = Stage::Over;
        context.sound(Sound::End(Outcome::Win));
        self.tell(PuzzlePhase::Solved, PuzzleMessage::PuzzleSolved, context);
    }

    pub fn cut_refutation_short(&mut self, context: &mut Context) {
        if let Stage::Playing(_, Sequel::TakeBack) = self.stage {
            (self.stage, self.board) = (Stage::SolversMove, self.now.position.clone());
            context.say(PuzzleMessage::TakenBack.into());
        }
    }

    fn play(&mut self, mut moves: Vec<Cell>, sequel: Sequel, context: &mut Context) {
        let pause = if moves.is_empty() {
            TAKE_BACK_MS
        } else {
            REPLY_MS
        };
        moves.reverse();
        self.stage = Stage::Playing(moves, sequel);
        context.effects.push(Effect::Tick(pause));
    }

    /// Returns whether the rules allowed it.
    fn put(&mut self, cell: Cell, context: &mut Context) -> bool {
        let before = self.board.clone();
        if let Err(error) = self.board.play(cell) {
            turns::refuse(cell, error, context);
            return false;
        }
        let mark = Mark(before.mover());
        context.notice = None;
        context.sound(Sound::Mark(before.mover()));
        let put = Message::from(PuzzleMessage::MarkPut { mark, cell });
        context.say(put.then(news::side_effect(&before, cell)));
        true
    }

    fn tell(&mut self, phase: PuzzlePhase, verdict: PuzzleMessage, context: &mut Context) {
        context.say(verdict.clone().into());
        self.verdict = Some((phase, verdict));
    }
}
