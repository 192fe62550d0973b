//! Whether a position makes a good puzzle.

use std::time::Duration;

use tictactoe::internal::{Answer, Examiner, SearchRequest, Task, Topic, answer, position_of};
use tictactoe::{Cell, Game, Rules, Value};

use super::recipes::{Recipe, Theme};

/// The most nodes that judging any one move may take, so that a phone does it at once.
const MAX_NODES: u64 = 30_000;
/// The most free cells where a move is judged by its value, so that a phone does it at once.
const MAX_FREE_CELLS: usize = 16;
const MAX_RIGHT_MOVES: usize = 2;
/// On the classic board a defence is often one of four alike.
const MAX_RIGHT_DEFENCES: usize = 4;
/// A win by waiting needs a board so full that its end can be counted, and no quicker win.
const MIN_WAITING_MARKS: usize = 20;
const MIN_WAITING_MOVES: u8 = 5;

pub fn suits(game: &Game, recipe: &Recipe) -> bool {
    let examiner = &mut Examiner::new(game);
    let verdict = match recipe.task {
        Task::Win { moves } => suits_attack(game, examiner, moves, recipe.theme),
        Task::KeepWin => suits_waiting_win(game, examiner, recipe.theme),
        task => suits_defence(game, examiner, task),
    };
    verdict.unwrap_or(false)
}

/// Whether a position makes a good puzzle to win. In this file, `None` means that a search took too
/// long.
fn suits_attack(game: &Game, examiner: &mut Examiner, moves: u8, theme: Theme) -> Option<bool> {
    let mover = examiner.mover_in(0);
    // A player would find a forced block without seeing the win.
    let is_forced = moves > 1 && game.settings().rules() != Rules::Misere && faces_four(game);
    if is_forced
        || !examiner.wins(&[], mover, moves, MAX_NODES / 10)?
        || examiner.wins(&[], mover, moves - 1, MAX_NODES)?
        || !has_theme(game, moves, theme)?
    {
        return Some(false);
    }
    let (cells, mut right) = (game.legal_moves(), 0);
    for &cell in &cells {
        right += usize::from(examiner.wins(&[cell], mover, moves - 1, MAX_NODES)?);
        if right > MAX_RIGHT_MOVES.min(cells.len() / 2) {
            return Some(false);
        }
    }
    Some(true)
}

/// Whether the one winning move, of several that look safe, makes a threat that wins by waiting.
fn suits_waiting_win(game: &Game, examiner: &mut Examiner, theme: Theme) -> Option<bool> {
    let (marks, is_odd) = (
        game.board().replace('.', "").len(),
        matches!(theme, Theme::OddThreat),
    );
    let [mover, opponent] = [0, 1].map(|it| examiner.mover_in(it));
    let is_starters_turn = marks % 2 == 0;
    if marks < MIN_WAITING_MARKS
        || is_starters_turn != is_odd
        || examiner.wins(&[], mover, MIN_WAITING_MOVES - 1, MAX_NODES)?
    {
        return Some(false);
    }
    let mut cells = game.legal_moves();
    cells.retain(|&cell| examiner.wins(&[cell], opponent, 2, MAX_NODES) == Some(false));
    let wins = Vec::from_iter(
        cells
            .iter()
            .filter(|&&it| examiner.value_of(it) == Value::Win),
    );
    let (&[&cell], true) = (&wins[..], cells.len() > MAX_RIGHT_MOVES) else {
        return Some(false);
    };
    let threat = examiner.new_waiting_threat(cell)?;
    let row = game.settings().height() - usize::from(threat.row());
    Some((row % 2 == 1) == is_odd)
}

fn suits_defence(game: &Game, examiner: &mut Examiner, task: Task) -> Option<bool> {
    let (cells, [mover, opponent]) = (game.legal_moves(), [0, 1].map(|it| examiner.mover_in(it)));
    let has_a_win = examiner.wins(&[], mover, 3, MAX_NODES)?;
    let mut stopping = |moves| {
        let holds = |&cell: &Cell| examiner.wins(&[cell], opponent, moves, u64::MAX) == Some(false);
        Vec::from_iter(cells.iter().copied().filter(holds))
    };
    let moves = if let Task::Stop { moves } = task {
        moves
    } else {
        2
    };
    let most = match game.board().len() {
        9 => MAX_RIGHT_DEFENCES,
        _ => MAX_RIGHT_MOVES,
    };
    let is_sharp =
        |right: &[Cell]| (1..=most.min(cells.len().saturating_sub(2))).contains(&right.len());
    let stoppers = stopping(moves);
    if has_a_win || stopping(moves - 1) != cells || task != Task::HoldDraw && !is_sharp(&stoppers) {
        return Some(false);
    }
    // Ultimate's positions are too deep to value.
    if game.settings().rules() == Rules::Ultimate {
        return Some(true);
    }
    if cells.len() > MAX_FREE_CELLS {
        return None;
    }
    let mut holders = Vec::new();
    for &cell in &cells {
        match examiner.value_of(cell) {
            Value::Draw => holders.push(cell),
            Value::Loss => {}
            _ => return Some(false),
        }
    }
    Some(match task {
        // Holding the draw must take more than stopping the forks.
        Task::HoldDraw => is_sharp(&holders) && holders != stoppers,
        // No move that the puzzle accepts may lose in the end.
        _ => holders == stoppers,
    })
}

fn has_theme(game: &Game, moves: u8, theme: Theme) -> Option<bool> {
    Some(match theme {
        Theme::Any | Theme::OddThreat | Theme::EvenThreat => true,
        Theme::Fours => is_vcf(game, moves)?,
        Theme::Threes => !is_vcf(game, moves)?,
        Theme::Overline => wins_in_freestyle(game, moves - 1)?,
        Theme::Foul => !wins_in_freestyle(game, moves)?,
    })
}

/// `None` also where that game would have ended before.
fn wins_in_freestyle(game: &Game, moves: u8) -> Option<bool> {
    let settings = game.settings().with_rules(Rules::Classic).ok()?;
    let classic = Game::from_moves(settings, &game.moves()).ok();
    let mut examiner = Examiner::new(&classic.filter(|it| !it.status().is_over())?);
    examiner.wins(&[], examiner.mover_in(0), moves, MAX_NODES)
}

/// Whether the solution that the page would show is a VCF: every move must be blocked at once.
fn is_vcf(game: &Game, moves: u8) -> Option<bool> {
    let (position, topic) = (position_of(game), Topic::Key(Task::Win { moves }));
    let Answer::Key(key) = answer(&SearchRequest { position, topic }, Duration::MAX)? else {
        return None;
    };
    let mut game = game.clone();
    for round in key?.line.chunks_exact(2) {
        game.play(round[0]).ok()?;
        if !faces_four(&game) {
            return Some(false);
        }
        game.play(round[1]).ok()?;
    }
    Some(true)
}

/// Whether the opponent has a winning cell: of any two moves, one then fails to block it.
fn faces_four(game: &Game) -> bool {
    let mut examiner = Examiner::new(game);
    let opponent = examiner.mover_in(1);
    let loses = |cell| examiner.wins(&[cell], opponent, 1, u64::MAX) == Some(true);
    game.legal_moves().into_iter().take(2).any(loses)
}
