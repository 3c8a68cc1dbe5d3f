use garnet_core::prelude::*;

use super::tile::Board;
use super::{Found, GyulHap, Phase};

#[view]
pub struct View {
    /// From 1. It passes `rounds` when a tie adds one.
    pub round: u8,
    pub rounds: u8,
    pub phase: Phase,
    pub turn: Seat,
    /// Covered while items are being decided.
    pub board: Option<Board>,
    #[last(12)]
    pub found: Vec<Found>,
    /// For each competitor.
    pub scores: BySeat<i32>,
    pub doubled: bool,
    /// How many sets the board holds, for one who used the item.
    pub sets: Option<u8>,
    /// How many more silent turns would end the round.
    pub silence_left: u32,
}

impl View {
    pub(super) fn new(game: &GyulHap, viewer: Viewer) -> Self {
        let round = &game.round;
        let covered = matches!(game.phase, Phase::Items { .. }) && viewer != Viewer::Host;
        let knows_count = viewer.seat().is_some_and(|seat| round.counted.contains(seat));
        Self {
            round: round.number,
            rounds: game.options.rounds,
            phase: game.phase,
            turn: game.turn,
            board: (!covered).then_some(round.board),
            found: round.found.clone(),
            scores: game.scores.clone(),
            doubled: round.doubled,
            sets: knows_count.then(|| round.board.sets().count() as u8),
            silence_left: game.options.silent_turns * game.players().len() as u32 - round.silent_turns,
        }
    }
}
