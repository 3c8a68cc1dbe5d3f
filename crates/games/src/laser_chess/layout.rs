//! The opening position, as text.

use std::sync::LazyLock;

use garnet_core::prelude::*;
use garnet_core::words;

use super::Layout;
use super::board::{Board, Heading, PieceKind, Square};

pub(super) static AIRED: LazyLock<Layout> =
    LazyLock::new(|| read(include_str!("layout.txt")).expect("the move counts test it"));

const STRAIGHT: [&str; 4] = ["north", "east", "south", "west"];
const SLANTED: [&str; 4] = ["ne", "se", "sw", "nw"];

/// The way that a piece faces, as a layout spells it.
pub(super) fn facing(kind: PieceKind, heading: Heading) -> &'static str {
    (if matches!(kind, PieceKind::Triangle | PieceKind::Splitter) { SLANTED } else { STRAIGHT })
        [heading as usize]
}

/// Reads the first seat's pieces.
pub(super) fn read(text: &str) -> Result<Layout, Message> {
    let layout: Vec<_> = words::fold(text).split(',').map(piece).collect::<Result<_, _>>()?;
    let squares: Set<Square> =
        layout.iter().flat_map(|&(_, square, _)| [square, square.opposite()]).collect();
    let are = |kind| layout.iter().filter(move |piece| piece.0 == kind);
    if squares.len() < 2 * layout.len() {
        Err(message!("layout-overlaps"))
    } else if are(PieceKind::King).count() != 1 || are(PieceKind::Laser).count() != 1 {
        Err(message!("layout-incomplete"))
    } else if are(PieceKind::Laser).any(|&(_, square, heading)| square.step(heading).is_none()) {
        Err(message!("layout-faces-out"))
    } else {
        Ok(Layout(Board::new(&layout)))
    }
}

fn piece(text: &str) -> Result<(PieceKind, Square, Heading), Message> {
    fn named<T: Atom + ToString>(word: Option<&str>) -> Option<T> {
        T::every().find(|value| word.is_some_and(|word| value.to_string().eq_ignore_ascii_case(word)))
    }
    let mut words = text.split_whitespace();
    let mut read = || {
        let (kind, square) = (named(words.next())?, named(words.next())?);
        let heading = match words.next() {
            None if kind == PieceKind::King => Heading::North,
            word => Heading::every().find(|&heading| Some(facing(kind, heading)) == word)?,
        };
        words.next().is_none().then_some((kind, square, heading))
    };
    read().ok_or_else(|| message!("layout-bad-piece", typed = words::quote(text)))
}
