//! Games of one simultaneous choice, solved exactly by the simplex method.

use crate::normalise;

const EPSILON: f64 = 1e-10;

#[derive(Clone, Debug, PartialEq)]
pub struct Equilibrium {
    pub value: f64,
    /// The probabilities of the rows, and of the columns.
    pub mixes: [Vec<f64>; 2],
}

/// Solves the game whose payoffs to the row player are given row by row.
pub fn solve(payoffs: &[f64], columns: usize) -> Equilibrium {
    let rows = payoffs.len() / columns;
    let width = columns + 1;
    // With every payoff positive, the column player maximises the sum of y under Ay <= 1. The rows are the dual.
    let lift = 1.0 - payoffs.iter().copied().fold(f64::MAX, f64::min);
    let constraints =
        payoffs.chunks(columns).flat_map(|row| row.iter().map(|payoff| payoff + lift).chain([1.0]));
    let mut tableau: Vec<f64> = constraints.chain(std::iter::repeat_n(-1.0, columns)).chain([0.0]).collect();
    // Labels below `columns` are the columns' variables, and the rest are the rows' slacks.
    let mut outside = Vec::from_iter(0..columns);
    let mut basis = Vec::from_iter(columns..columns + rows);
    // The limit ends a cycle that rounding has caused.
    for pivots in 0..100 * (rows + columns) {
        let costs = &tableau[rows * width..];
        let improving = (0..columns).filter(|&column| costs[column] < -EPSILON);
        // The steepest column is quicker, but only Bland's rule cannot cycle.
        let entering = if pivots < rows + columns {
            improving.min_by(|&a, &b| costs[a].total_cmp(&costs[b]))
        } else {
            improving.min_by_key(|&column| outside[column])
        };
        let Some(column) = entering else { break };
        let ratio = |row: usize| (tableau[row * width + columns] / tableau[row * width + column]).max(0.0);
        let limiting = (0..rows).filter(|row| tableau[row * width + column] > 1e-7);
        let Some(row) = limiting.min_by(|&a, &b| ratio(a).total_cmp(&ratio(b)).then(basis[a].cmp(&basis[b])))
        else {
            break;
        };
        pivot(&mut tableau, width, row, column);
        std::mem::swap(&mut basis[row], &mut outside[column]);
    }
    let mut mixes = [vec![0.0; rows], vec![0.0; columns]];
    for (column, label) in outside.into_iter().enumerate().filter(|&(_, label)| label >= columns) {
        mixes[0][label - columns] = tableau[rows * width + column].max(0.0);
    }
    for (row, label) in basis.into_iter().enumerate().filter(|&(_, label)| label < columns) {
        mixes[1][label] = tableau[row * width + columns].max(0.0);
    }
    for mix in &mut mixes {
        normalise(mix);
    }
    Equilibrium { value: 1.0 / tableau[rows * width + columns] - lift, mixes }
}

fn pivot(tableau: &mut [f64], width: usize, row: usize, column: usize) {
    let (above, rest) = tableau.split_at_mut(row * width);
    let (chosen, below) = rest.split_at_mut(width);
    let scale = 1.0 / std::mem::replace(&mut chosen[column], 1.0);
    for cell in &mut *chosen {
        *cell *= scale;
    }
    for other in above.chunks_mut(width).chain(below.chunks_mut(width)) {
        let factor = std::mem::take(&mut other[column]);
        for (cell, by) in other.iter_mut().zip(&*chosen) {
            *cell -= factor * by;
        }
    }
}
