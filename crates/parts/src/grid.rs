//! Where the squares of a board lie, for the site to draw them.

use std::fmt::Display;

use garnet_core::prelude::*;
use serde::Serialize;

#[derive(Serialize)]
struct Position {
    file: char,
    rank: u8,
    /// From 0 at the left.
    column: u8,
    /// From 0 at the top.
    row: u8,
}

/// The `ROWS` of a square board from the top, and the position of each of its `SQUARES`. The squares must be
/// numbered from 0 at A1, rank by rank.
pub fn grid_constants<Square: Atom + Display + Serialize>() -> Constants {
    let squares: Vec<Square> = Square::every().collect();
    let side = squares.len().isqrt() as u8;
    let rows: Vec<&[Square]> = squares.chunks(side.into()).rev().collect();
    Constants::default().with("ROWS", rows).with_table("SQUARES", |square: Square| {
        let column = square.index() as u8 % side;
        let rank = square.index() as u8 / side + 1;
        let file = char::from(b'A' + column);
        assert_eq!(square.to_string(), format!("{file}{rank}"), "squares are numbered rank by rank");
        Position { file, rank, column, row: side - rank }
    })
}
