//! The boards of the tree that are in sight, level by level.

use super::state::GameTree;
use crate::app::view::{BoardState, TreeBoard};
use crate::minimax::Worth;
use crate::rules::{Cell, Position};

/// How a board stands in the traced run.
#[derive(Clone, Copy)]
enum Run {
    /// It has the visit with this index.
    Visits(usize),
    /// It is skipped, from this step on.
    Skips(usize),
}

pub fn levels(tree: &GameTree) -> Vec<Vec<TreeBoard>> {
    // The best line is known only at the end of a walk.
    let is_solved = tree.step.is_none_or(|step| step == tree.last_step());
    let root = TreeBoard {
        is_best: is_solved,
        ..board(tree, tree.position.clone(), Vec::new(), Run::Visits(0))
    };
    let (mut level, mut levels) = (vec![(root, Run::Visits(0))], Vec::new());
    while !level.is_empty() {
        let open = level.iter().enumerate().filter(|(_, (it, _))| it.is_open);
        let next = open
            .flat_map(|(place, (it, run))| children(tree, it, place, *run))
            .collect();
        let boards = std::mem::replace(&mut level, next).into_iter();
        levels.push(boards.map(|(board, _)| board).collect());
    }
    levels
}

fn children(tree: &GameTree, parent: &TreeBoard, place: usize, run: Run) -> Vec<(TreeBoard, Run)> {
    let TreeBoard {
        position,
        path,
        is_best,
        ..
    } = parent;
    let best = is_best.then(|| tree.best_move(position)).flatten();
    let child = |(order, cell): (usize, Cell)| {
        let run = match (run, &tree.trace) {
            (Run::Visits(index), Some(trace)) => {
                let visit = &trace.visits[index];
                (visit.children.get(order))
                    .map_or(Run::Skips(visit.skip_step()), |&it| Run::Visits(it))
            }
            _ => run,
        };
        let child = TreeBoard {
            parent: place,
            is_best: best == Some(cell),
            images: tree.method.images(position, cell),
            ..board(
                tree,
                position.after(cell),
                [path, &[cell][..]].concat(),
                run,
            )
        };
        (child, run)
    };
    tree.method
        .moves(position)
        .into_iter()
        .enumerate()
        .map(child)
        .collect()
}

fn board(tree: &GameTree, position: Position, path: Vec<Cell>, run: Run) -> TreeBoard {
    let now = tree.step.unwrap_or(usize::MAX);
    let (state, worth) = match (run, &tree.trace) {
        (_, None) => (
            BoardState::Visited,
            Some(Worth::Exactly(tree.value(&position))),
        ),
        (Run::Skips(step), _) if step <= now => (BoardState::Skipped, None),
        (Run::Visits(index), Some(trace)) if trace.visits[index].entered <= now => {
            let is_current = trace.steps.get(now).is_some_and(|it| it.visit() == index);
            let (state, visit) = (
                if is_current {
                    BoardState::Current
                } else {
                    BoardState::Visited
                },
                &trace.visits[index],
            );
            (state, (visit.left <= now).then_some(visit.worth))
        }
        _ => (BoardState::Waiting, None),
    };
    TreeBoard {
        is_open: !position.status().is_over()
            && tree.open.as_ref().is_none_or(|it| it.starts_with(&path)),
        path,
        position,
        parent: 0,
        worth,
        state,
        is_best: false,
        images: 1,
    }
}
