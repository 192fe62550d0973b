//! One puzzle, while it is being solved. The worker judges each move.

use crate::analysis::{Answer, Flaw, Key, Ruling, SearchRequest, Task, Topic};
use crate::app::board::{Hint, Scene, Shown, refuse, sound_last_move};
use crate::app::context::{Context, Help};
use crate::app::effect::{Effect, Sound};
use crate::app::event::Press;
use crate::app::view::{BoardView, PuzzlePhase};
use crate::game::{Outcome, news, overlay};
use crate::i18n::{Finding, Listed, Mark, Message, PuzzleMessage};
use crate::puzzles::Puzzle;
use crate::record::{Cursor, GameRecord};
use crate::rules::{Cell, Look, Position};
use crate::store::Solving;

/// The pause before each move that the page makes by itself.
const REPLY_MS: i32 = 450;
const SOLUTION_MS: i32 = 900;
/// For as long as this, the end of a refutation stays on the board.
const TAKE_BACK_MS: i32 = 1500;

pub struct Attempt {
    /// The last position in which the solver was to move, and what is left of the task there.
    now: Puzzle,
    record: GameRecord,
    cursor: Cursor,
    stage: Stage,
    hint: Hint,
    /// The solution, once the worker has sought it. It is empty if none was found.
    solution: Option<Vec<Cell>>,
    wants_solution: bool,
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
        let record = GameRecord::of(&puzzle.position);
        Self {
            cursor: Cursor::at_end(&record),
            record,
            now: puzzle,
            stage: Stage::SolversMove,
            hint: Hint::default(),
            solution: None,
            wants_solution: false,
            verdict: None,
            has_missed: false,
            has_had_hint: false,
        }
    }

    /// Begins again, as the same try.
    pub fn restart(&mut self, puzzle: Puzzle) {
        *self = Self {
            has_missed: self.has_missed,
            has_had_hint: self.has_had_hint,
            ..Self::new(puzzle)
        };
    }

    pub fn position(&self) -> &Position {
        self.cursor.position()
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
        if press.is_spare(self.position()) || press.previews(self.position(), context) {
            return;
        }
        let cell = self.position().aim(press.cell);
        if self.put(cell, context) {
            (self.stage, self.verdict, self.wants_solution) = (Stage::Judging(cell), None, false);
            self.hint.hide();
        }
    }

    pub fn press_hint(&mut self, context: &mut Context) {
        self.cut_refutation_short(context);
        if matches!(self.stage, Stage::SolversMove) {
            (self.verdict, self.wants_solution) = (None, false);
            self.hint.press(self.cursor.position(), context);
            self.has_had_hint |= self.hint.is_given();
        }
    }

    /// Plays the solution, or does so as soon as the worker has found it.
    pub fn show_solution(&mut self, context: &mut Context) {
        self.cut_refutation_short(context);
        if !matches!(self.stage, Stage::SolversMove) {
            return;
        }
        context.retry();
        self.hint.hide();
        (self.verdict, self.wants_solution) = (None, self.solution.is_none());
        match self.solution.clone() {
            None => context.say(Message::CoachThinking),
            Some(line) if line.is_empty() => {
                self.tell(PuzzlePhase::Open, PuzzleMessage::NoSolutionFound, context)
            }
            Some(line) => {
                self.has_missed = true;
                self.tell(PuzzlePhase::Open, PuzzleMessage::WatchSolution, context);
                self.play(line, Sequel::EndOfSolution, context);
            }
        }
    }

    pub fn search(&self) -> Option<SearchRequest> {
        let topic = match self.stage {
            Stage::Judging(cell) => Topic::Ruling(self.now.task, cell),
            // It is sought unasked, so that a hint is ready, and the worker too.
            Stage::SolversMove if self.solution.is_none() => Topic::Key(self.now.task),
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
                self.solution = Some(key.as_ref().map(|it| it.line.clone()).unwrap_or_default());
                self.hint.take(
                    help(key, self.cursor.position()),
                    self.cursor.position(),
                    context,
                );
                self.has_had_hint |= self.hint.is_given();
                if self.wants_solution {
                    self.show_solution(context);
                }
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
                let line =
                    Listed(self.position().moves()[self.now.position.moves().len()..].to_vec());
                self.tell(
                    PuzzlePhase::Shown,
                    PuzzleMessage::SolutionShown { line },
                    context,
                );
            }
            (_, false) => context.effects.push(Effect::Tick(SOLUTION_MS)),
        }
    }

    pub fn board(&self, context: &Context) -> BoardView {
        let (lit, line) = self.hint.cells();
        let scene = Scene {
            look: Look::of(self.record.settings()),
            lit,
            line,
            line_turn: self.cursor.turn(),
            has_coordinates: true,
            is_waiting: !matches!(self.stage, Stage::SolversMove),
            ..Scene::default()
        };
        scene.board(&self.record, &self.cursor, context)
    }

    pub fn shown(&self) -> Shown {
        self.hint
            .shown()
            .unwrap_or_else(|| Shown::Help(self.message()))
    }

    /// What there is to say, apart from a hint.
    pub fn message(&self) -> Message {
        match (&self.verdict, &self.stage) {
            (Some((_, verdict)), _) => Message::from(verdict.clone()).then(self.barred_block()),
            _ if self.wants_solution => Message::CoachThinking,
            (_, Stage::Judging(_)) => PuzzleMessage::Checking.into(),
            _ => news::goal(self.position().settings()).then(overlay::guide(self.position())),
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
                self.take_back();
                self.tell(
                    PuzzlePhase::Open,
                    PuzzleMessage::NotJudged { cell },
                    context,
                );
            }
        }
    }

    fn refuted(&self, cell: Cell, flaw: Flaw, reply: Option<Cell>) -> PuzzleMessage {
        let mark = Mark(self.position().mover());
        match (flaw, reply) {
            (Flaw::Loses, Some(reply)) => PuzzleMessage::WrongAndLoses { cell, mark, reply },
            (Flaw::TooSlow, Some(reply)) => PuzzleMessage::WinsTooSlowly { cell, mark, reply },
            (Flaw::FallsShort, Some(reply)) => PuzzleMessage::FallsShort { cell, mark, reply },
            (Flaw::Loses, None) => PuzzleMessage::LosesAtOnce { cell },
            (_, None) => PuzzleMessage::EndsInDraw { cell },
        }
    }

    /// Goes on after the reply to a right move. Where a line loses, that reply may have made one.
    fn go_on(&mut self, context: &mut Context) {
        let (task, verdict) = match self.now.task {
            Task::Win { moves: moves @ 2.. } if !self.position().status().is_over() => {
                let count = usize::from(moves - 1);
                (
                    Task::Win { moves: moves - 1 },
                    PuzzleMessage::KeepGoing { count },
                )
            }
            task @ Task::Stop { .. } => (task, PuzzleMessage::StillThreatened),
            _ => return self.end_solved(context),
        };
        let position = self.position().clone();
        (self.now, self.hint, self.solution) = (Puzzle { position, task }, Hint::default(), None);
        self.stage = Stage::SolversMove;
        self.tell(PuzzlePhase::Right, verdict, context);
        let facts = [self.barred_block(), overlay::guide(self.position())];
        context
            .effects
            .extend(Message::all(facts).map(Effect::Announce));
    }

    /// Why the last reply has left the solver a win, if renju forbade the block.
    fn barred_block(&self) -> Option<Message> {
        let (now, is_due) = (self.position(), matches!(self.stage, Stage::SolversMove));
        let before = now.at(now.moves().len().checked_sub(1).filter(|_| is_due)?);
        let wins = |&cell: &Cell| {
            let mut next = now.clone();
            next.play(cell).is_ok() && next.status().winner().is_some()
        };
        let (player, cell) = (
            before.mover(),
            before.overlay().forbidden.into_iter().find(wins)?,
        );
        Some(Finding::MayNotBlock { player, cell }.into())
    }

    fn end_solved(&mut self, context: &mut Context) {
        self.stage = Stage::Over;
        context.sound(Sound::End(Outcome::Win));
        self.tell(PuzzlePhase::Solved, PuzzleMessage::PuzzleSolved, context);
    }

    pub fn cut_refutation_short(&mut self, context: &mut Context) {
        if let Stage::Playing(_, Sequel::TakeBack) = self.stage {
            self.take_back();
            context.say(PuzzleMessage::TakenBack);
        }
    }

    fn take_back(&mut self) {
        self.stage = Stage::SolversMove;
        self.cursor
            .go_back_to(&self.record, self.now.position.moves().len());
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
        let before = self.position().clone();
        if let Err(error) = self.cursor.play(&mut self.record, cell) {
            refuse(cell, error, &before, context);
            return false;
        }
        let mark = Mark(before.mover());
        context.notice = None;
        sound_last_move(self.position(), context);
        let put = Message::from(PuzzleMessage::MarkPut { mark, cell });
        context.say(put.then(news::side_effect(&before, cell)));
        true
    }

    fn tell(&mut self, phase: PuzzlePhase, verdict: PuzzleMessage, context: &mut Context) {
        context.say(verdict.clone());
        self.verdict = Some((phase, verdict));
    }
}

/// Where no marks tell the idea, the clue is the move's row.
fn help(key: Option<Key>, position: &Position) -> Help {
    let (line, marks) = key.map(|key| (key.line, key.clue)).unwrap_or_default();
    let row = line.first().map_or(0, |cell| cell.row());
    let (clue, lit) = match marks.is_empty() && !line.is_empty() {
        true => {
            let cells = position.settings().board().ray(Cell::new(0, row), (1, 0));
            (
                PuzzleMessage::LookAtRow {
                    number: usize::from(row) + 1,
                },
                cells.collect(),
            )
        }
        false => (PuzzleMessage::LookAtMarks, marks),
    };
    let answer = line
        .first()
        .map_or(PuzzleMessage::NoSolutionFound, |&cell| {
            PuzzleMessage::PlayHere { cell }
        });
    Help {
        clue: clue.into(),
        lit,
        answer: answer.into(),
        line: line.into_iter().take(1).collect(),
    }
}
