//! What a genius bot thinks with.

mod look_ahead;
mod model;
mod staged;
mod temperament;

use std::ops::Deref;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::look_ahead::LookAhead;
pub use self::model::Model;
pub use self::temperament::Temperament;
use crate::{BotSeat, Chance, Game, Referee, Seats};

/// A seat's [`BotSeat`], and the means to imagine the rest. The true state cannot be reached from it.
pub struct GeniusSeat<'a, G: Game> {
    pub(crate) sight: &'a BotSeat<'a, G>,
    pub(crate) world: &'a Referee<G>,
    /// A legal move whose value is wanted too: the one that a player made, or one that the bot has promised.
    pub asked: Option<&'a G::Move>,
}

impl<'a, G: Game> Deref for GeniusSeat<'a, G> {
    type Target = BotSeat<'a, G>;

    fn deref(&self) -> &Self::Target {
        self.sight
    }
}

impl<G: Game> GeniusSeat<'_, G> {
    /// The game as it might be, for all that the seat knows.
    pub fn imagine(&self, chance: &mut Chance) -> G {
        let mut game = self.world.game.clone().expect("a bot is asked only once the game has been dealt");
        // A stream of its own, so that a hint stays the same when a rival seals a move and there is more to draw.
        game.redeal(self.seat, &mut chance.split());
        game
    }

    /// Whether the match is waiting for the seat.
    pub fn is_awaited(&self) -> bool {
        self.world.awaited().contains(self.seat)
    }

    pub fn competes(&self) -> bool {
        self.cast.competitors().contains(self.seat)
    }

    /// Those of these others of whom it thinks best, and as many as its temperament looks for.
    pub fn allies(&self, among: Seats) -> Seats {
        let mut ranked = Vec::from_iter(among.without(self.seat).iter());
        ranked.sort_by_key(|&other| -self.goodwill(other));
        ranked.into_iter().take(self.temperament().allies()).collect()
    }

    /// A search that tries moves in imagined matches, which casual bots play out.
    pub fn look_ahead(&self) -> LookAhead<'_, G> {
        LookAhead::new(self)
    }
}

/// A genius bot's move, and what it thinks of some moves.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedChoice<M> {
    /// `None` waits, or on an open floor says that it is ready.
    pub choice: Option<M>,
    /// Empty where the bot has no figures. In a duel each is a chance of winning. Elsewhere a win is worth about 1.
    pub values: Vec<(M, f64)>,
}

impl<M> From<Option<M>> for RatedChoice<M> {
    fn from(choice: Option<M>) -> Self {
        Self { choice, values: vec![] }
    }
}

impl<M: PartialEq> RatedChoice<M> {
    pub fn value(&self, action: &M) -> Option<f64> {
        self.values.iter().find(|(valued, _)| valued == action).map(|&(_, value)| value)
    }

    /// What is given up by making this move in place of the choice.
    pub(crate) fn cost(&self, action: &M) -> Option<f64> {
        Some(self.value(self.choice.as_ref()?)? - self.value(action)?)
    }
}

/// A move that a coach has weighed.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Weighed {
    /// As it is typed.
    pub text: String,
    pub words: String,
    /// The chance of winning after it, from 0 to 1, where a solver or a search gives one.
    pub chance: Option<f64>,
}

/// What the genius bot makes of a seat's position.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Advice {
    pub choice: Weighed,
    /// The move that it was asked about.
    pub asked: Option<Weighed>,
}

/// Gives advice, on any thread. `None` if the bot would wait.
pub type AdviceTask = Box<dyn FnOnce(&mut Chance) -> Option<Advice> + Send>;

impl garnet_solver::Draw for Chance {
    fn below(&mut self, bound: u32) -> u32 {
        self.below(bound)
    }
}
