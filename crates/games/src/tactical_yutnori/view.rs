use garnet_core::prelude::*;

use super::board::{Board, Step, Steps};
use super::{Face, Phase, TacticalYutnori};

#[piece]
pub enum Stage {
    Choosing,
    Wagering,
    Throwing,
    Moving,
}

#[view]
pub struct View {
    pub stage: Stage,
    pub partners: Pair<Option<Seat>>,
    pub backers: Pair<Seats>,
    /// The order of play, once both competitors have a partner.
    pub order: Option<[Seat; 4]>,
    /// Whose turn it is, as a place in that order.
    pub turn: u8,
    pub board: Board,
    /// The throws that the mover has still to spend.
    pub bank: Bag<Steps>,
    /// Where the mover can go with them.
    #[last(0)]
    pub steps: Vec<Step>,
    pub sticks: BySeat<Option<Face>>,
    /// What a throw is worth with no blank stick, with one, and so on.
    #[unobserved]
    pub throw_values: [ThrowValue; 5],
    pub wagers: BySeat<Option<Seat>>,
}

#[view]
#[derive(Copy)]
pub struct ThrowValue {
    pub steps: Steps,
    pub throws_again: bool,
}

impl ThrowValue {
    fn of(blanks: usize) -> Self {
        let steps = Steps::of(blanks);
        Self { steps, throws_again: steps.throws_again() }
    }
}

impl View {
    pub(super) fn new(game: &TacticalYutnori, viewer: Viewer) -> Self {
        let (mut sticks, mut wagers) = Default::default();
        let stage = match &game.phase {
            Phase::Choosing(_) => Stage::Choosing,
            Phase::Wagering(sealed) => {
                wagers = sealed.all_seen_by(viewer).map(|_, wager| wager.flatten());
                Stage::Wagering
            }
            Phase::Throwing(sealed) => {
                sticks = sealed.all_seen_by(viewer);
                Stage::Throwing
            }
            Phase::Moving => Stage::Moving,
        };
        Self {
            stage,
            partners: game.partners,
            backers: game.backers,
            order: game.order(),
            turn: game.turn as u8,
            board: game.board,
            bank: game.bank,
            steps: game.steps().collect(),
            sticks,
            wagers,
            throw_values: std::array::from_fn(ThrowValue::of),
        }
    }
}
