//! What a genius bot is handed, and what it gives back.

use std::ops::Deref;

use garnet_core::values::ShortSort;
use garnet_core::{Chance, Game, Seats};
use garnet_referee::Referee;

use crate::seat::BotSeat;

/// A [`BotSeat`], and the means to imagine what the seat cannot see. The true state cannot be reached from it.
pub struct GeniusSeat<'a, G: Game> {
    pub(crate) known: &'a BotSeat<'a, G>,
    pub(crate) referee: &'a Referee,
    /// A legal move whose value is wanted too: the one that a player made, or one that the bot has promised.
    pub asked: Option<&'a G::Move>,
}

impl<'a, G: Game> Deref for GeniusSeat<'a, G> {
    type Target = BotSeat<'a, G>;

    fn deref(&self) -> &Self::Target {
        self.known
    }
}

impl<G: Game> GeniusSeat<'_, G> {
    /// The game as it might be, for all that the seat knows.
    pub fn imagine(&self, chance: &mut Chance) -> G {
        let mut game: G = self.referee.game_as().cloned().expect("a bot is asked only after the deal");
        // A stream of its own, so that a hint stays the same when a rival seals a move and there is more to draw.
        game.redeal(self.seat, &mut chance.split());
        game
    }

    /// Whether the match is waiting for the seat.
    pub fn is_awaited(&self) -> bool {
        self.referee.awaited().contains(self.seat)
    }

    pub fn competes(&self) -> bool {
        self.cast.competitors().contains(self.seat)
    }

    /// The seats among these that it thinks best of, as many as its temperament looks for.
    pub fn best_friends(&self, among: Seats) -> Seats {
        let mut ranked = Vec::from_iter(among.without(self.seat).iter());
        ranked.sort_short_by_key(|&other| -self.goodwill(other));
        ranked.into_iter().take(self.temperament().friends_wanted()).collect()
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
    pub fn cost(&self, action: &M) -> Option<f64> {
        Some(self.value(self.choice.as_ref()?)? - self.value(action)?)
    }

    pub(crate) fn map<N>(&self, convert: impl Fn(&M) -> N) -> RatedChoice<N> {
        RatedChoice {
            choice: self.choice.as_ref().map(&convert),
            values: self.values.iter().map(|(action, value)| (convert(action), *value)).collect(),
        }
    }
}
