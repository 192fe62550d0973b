//! A model as the fit holds it, in real numbers. Gradients have the same shape.

use std::array;

use fastrand::Rng;
use tictactoe::internal::kernel::model::weights::{
    COLUMNS, FEATURES, POLICY_BIASES_AT, POLICY_HEAD_AT, UNIT_BIASES_AT, UNITS_AT, VALUE_HEAD_AT,
    Weights, rows_of_cell_pattern, rows_of_line,
};
use tictactoe::internal::kernel::{KINDS, Perspective, cell_pattern_kinds};

pub type Row = [f32; COLUMNS];

/// Which rows add up to the *term* of each line pattern and each cell pattern. The line patterns
/// come first. Where each player has a model, the second one's rows and terms follow the first's.
pub struct Layout {
    in_a_row: usize,
    /// The rows of one model.
    row_count: usize,
    models: usize,
    terms: Vec<Vec<usize>>,
}

impl Layout {
    pub fn new(models: &[Weights]) -> Self {
        let (in_a_row, row_count) = (models[0].in_a_row, models[0].rows.len());
        let rays = || 0..1u8 << in_a_row;
        let lines = rays().flat_map(|along| rays().map(move |against| [against, along]));
        let lines = lines.map(|rays| rows_of_line(in_a_row, u16::from_le_bytes(rays)).collect());
        let cell_patterns = cell_pattern_kinds().map(|kinds| rows_of_cell_pattern(kinds).into());
        let terms: Vec<Vec<_>> = lines.chain(cell_patterns).collect();
        let of_model = |model: usize| {
            let moved = move |rows: &Vec<_>| rows.iter().map(|it| model * row_count + it).collect();
            terms.iter().map(moved)
        };
        Self {
            in_a_row,
            row_count,
            models: models.len(),
            terms: (0..models.len()).flat_map(of_model).collect(),
        }
    }

    /// Where the rows of a player's model begin.
    pub fn first_row(&self, player: usize) -> usize {
        player % self.models * self.row_count
    }

    /// The terms of what one player sees from a cell.
    pub fn terms_of(&self, player: usize, (line_patterns, cell_pattern): Perspective) -> [u16; 5] {
        let ([a, b, c, d], term) = (line_patterns, |line: u16| {
            ((line >> u8::BITS) << self.in_a_row) | (line & 0xff)
        });
        [
            term(a),
            term(b),
            term(c),
            term(d),
            (1 << (2 * self.in_a_row)) + cell_pattern as u16,
        ]
        .map(|term| term + (player % self.models * self.terms.len() / self.models) as u16)
    }

    /// The initial weights. They are random, so that the features and the units each learn
    /// something else.
    pub fn first_rows(&self) -> Vec<Row> {
        let (mut rows, mut random) = (vec![[0.0; COLUMNS]; self.row_count], Rng::with_seed(1));
        let mut scatter = |rows: &mut [Row], most: f32| {
            (rows.as_flattened_mut()).fill_with(|| (2.0 * random.f32() - 1.0) * most);
        };
        for kind in 0..KINDS {
            for row in &rows_of_cell_pattern([kind; 4])[..4] {
                scatter(&mut rows[*row..=*row], 1.0 + kind as f32);
            }
        }
        scatter(&mut rows[UNITS_AT..UNIT_BIASES_AT], 16.0);
        scatter(&mut rows[VALUE_HEAD_AT..POLICY_HEAD_AT], 12.0);
        scatter(&mut rows[POLICY_BIASES_AT..=POLICY_BIASES_AT], 10.0);
        rows
    }
}

pub struct Tables {
    pub rows: Vec<Row>,
    pub terms: Vec<Row>,
}

impl Tables {
    pub fn zeros(layout: &Layout) -> Self {
        Self {
            rows: vec![[0.0; COLUMNS]; layout.models * layout.row_count],
            terms: vec![[0.0; COLUMNS]; layout.terms.len()],
        }
    }

    pub fn of(layout: &Layout, rows: Vec<Row>) -> Self {
        let sum = |parts: &Vec<usize>| {
            (parts.iter()).fold([0.0; COLUMNS], |sum, &row| added(sum, &rows[row], 1.0))
        };
        let terms = layout.terms.iter().map(sum).collect();
        Self { rows, terms }
    }

    /// Gathers gradients by row: a row's gradient includes those of every term that it is in.
    pub fn gathered(self, layout: &Layout) -> Vec<Row> {
        let mut rows = self.rows;
        for (term, parts) in self.terms.iter().zip(&layout.terms) {
            for &row in parts {
                add(&mut rows[row], term, 1.0);
            }
        }
        rows
    }

    /// The weight at an offset from the start of a row. The offset may reach into a later row.
    pub fn at(&self, row: usize, place: usize) -> f32 {
        self.rows.as_flattened()[row * COLUMNS + place]
    }

    pub fn at_mut(&mut self, row: usize, place: usize) -> &mut f32 {
        &mut self.rows.as_flattened_mut()[row * COLUMNS + place]
    }
}

#[inline(always)]
pub fn added(sum: Row, row: &Row, factor: f32) -> Row {
    array::from_fn(|column| sum[column] + row[column] * factor)
}

#[inline(always)]
pub fn add(sum: &mut Row, row: &Row, factor: f32) {
    *sum = added(*sum, row, factor);
}

/// A dot product, summed in a fixed order that vector instructions can follow.
#[inline(always)]
pub fn dot(left: &Row, right: &Row) -> f32 {
    let quarter = |at| {
        (0..COLUMNS / 4).fold(0.0, |sum, four| {
            sum + left[4 * four + at] * right[4 * four + at]
        })
    };
    let [a, b, c, d]: [f32; 4] = array::from_fn(quarter);
    (a + c) + (b + d)
}

/// A row with the two players' columns exchanged.
#[inline(always)]
pub fn swapped(row: &Row) -> Row {
    array::from_fn(|column| row[(column + FEATURES) % COLUMNS])
}

#[inline(always)]
pub fn rectified(row: Row) -> Row {
    row.map(|number| if number > 0.0 { number } else { 0.0 })
}

/// The gradients that pass back through [`rectified`], which gave `outputs`.
#[inline(always)]
pub fn where_active(gradients: Row, outputs: &Row) -> Row {
    array::from_fn(|column| {
        if outputs[column] > 0.0 {
            gradients[column]
        } else {
            0.0
        }
    })
}
