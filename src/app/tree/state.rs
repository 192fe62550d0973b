use std::cell::RefCell;
use std::rc::Rc;

use fnv::FnvHashMap;

use super::levels::levels;
use crate::app::view::TreeBoard;
use crate::minimax::{self, Census, Method, Score, Trace};
use crate::record::GameRecord;
use crate::rules::{Cell, Position};

/// With more free cells, a walk would take thousands of steps.
pub const MAX_FREE_TO_WALK: usize = 5;
/// With so few, the whole tree is in sight from the start.
const MAX_FREE_TO_SHOW_ALL: usize = 3;

pub struct GameTree {
    pub position: Position,
    pub method: Method,
    /// The moves to the deepest board whose children are in sight, or `None` if all boards are.
    pub open: Option<Vec<Cell>>,
    /// The step that the walk is at, once it has begun.
    pub step: Option<usize>,
    pub is_playing: bool,
    /// The run of minimax, where alpha-beta skips some of it or it can be walked through.
    pub trace: Option<Trace>,
    pub census: Option<Census>,
    /// The boards in sight. They are worked out at each change, and not at each drawing.
    pub levels: Rc<[Vec<TreeBoard>]>,
    /// The value of each board that has been in sight, by its moves.
    values: RefCell<FnvHashMap<Vec<Cell>, Score>>,
}

impl GameTree {
    pub fn new(position: Position, method: Method) -> Self {
        let mut tree = Self {
            open: (position.moves_left() > MAX_FREE_TO_SHOW_ALL).then(Vec::new),
            position,
            method,
            step: None,
            is_playing: false,
            trace: None,
            census: None,
            levels: Rc::default(),
            values: RefCell::default(),
        };
        tree.use_method(method);
        tree
    }

    pub fn record(&self) -> GameRecord {
        GameRecord::of(&self.position)
    }

    pub fn fits(&self) -> bool {
        Method::fits(&self.position)
    }

    pub fn can_walk(&self) -> bool {
        self.fits() && self.position.moves_left() <= MAX_FREE_TO_WALK
    }

    /// Ends any walk, whose steps were those of the old method.
    pub fn use_method(&mut self, method: Method) {
        let is_traced = self.can_walk() || self.fits() && method.prunes;
        self.trace = is_traced.then(|| Trace::of(&self.position, method));
        (self.method, self.step, self.is_playing) = (method, None, false);
        // Folding may have put an open board away.
        if let Some(open) = &mut self.open {
            let mut position = self.position.clone();
            let kept = open.iter().take_while(|&&cell| {
                method.moves(&position).contains(&cell) && position.play(cell).is_ok()
            });
            open.truncate(kept.count());
        }
        self.lay_out();
    }

    /// Shows the children of the board after these moves, or hides them if they are in sight.
    pub fn toggle(&mut self, mut path: Vec<Cell>) {
        let was_open = self
            .open
            .as_ref()
            .is_some_and(|open| open.starts_with(&path));
        let shows_all = was_open && path.pop().is_none() && self.can_walk();
        (self.open, self.step, self.is_playing) = ((!shows_all).then_some(path), None, false);
        self.lay_out();
    }

    /// Goes to a step of the walk, or to the nearest that there is.
    pub fn walk_to(&mut self, step: usize) {
        let last = self.last_step();
        let step = step.min(last);
        // A larger tree would be too small to read, so only the way to the board at hand is open.
        let trace =
            (self.trace.as_ref()).filter(|_| self.position.moves_left() > MAX_FREE_TO_SHOW_ALL);
        self.open = trace.map(|it| it.path(it.steps[step].visit()));
        self.step = Some(step);
        self.is_playing &= step < last;
        self.lay_out();
    }

    /// The visit to the board after these moves. If alpha-beta skips it, the error is the visit that does.
    pub fn visit_after(&self, path: &[Cell], trace: &Trace) -> Result<usize, usize> {
        let mut position = self.position.clone();
        path.iter().try_fold(0, |index, &cell| {
            let order = self
                .method
                .moves(&position)
                .iter()
                .position(|&it| it == cell);
            position = position.after(cell);
            let child = order.and_then(|it| trace.visits[index].children.get(it));
            child.copied().ok_or(index)
        })
    }

    pub fn last_step(&self) -> usize {
        self.trace.as_ref().map_or(0, |it| it.steps.len() - 1)
    }

    pub fn value(&self, position: &Position) -> Score {
        let mut values = self.values.borrow_mut();
        *(values.entry(position.moves().to_vec())).or_insert_with(|| minimax::value(position))
    }

    /// The first of the moves that keep the value, or of those that end the game at once.
    pub fn best_move(&self, position: &Position) -> Option<Cell> {
        let mut moves = self.method.moves(position);
        moves.retain(|&cell| self.value(&position.after(cell)) == self.value(position));
        let last = moves
            .iter()
            .find(|&&cell| position.after(cell).status().is_over());
        last.or(moves.first()).copied()
    }

    fn lay_out(&mut self) {
        self.levels = if self.fits() {
            levels(self).into()
        } else {
            Rc::default()
        };
    }
}
