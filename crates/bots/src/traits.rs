//! The traits that a game's bots implement.

use garnet_core::notation::Phrase;
use garnet_core::{Chance, Game, Seat, Stakes};

use crate::genius::{GeniusSeat, RatedChoice};
use crate::model::Model;
use crate::seat::BotSeat;
use crate::terms::Approach;

/// How a game's bots choose their moves.
///
/// A bot is asked when it is awaited, and on an open floor. `None` waits, or on an open floor says that it is ready.
pub trait Bots: Bargaining {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Self::Move>;

    /// It must answer within a second on one core. By default a competitor looks ahead. A helper plays as a casual bot,
    /// as does anyone in a step that nobody wins.
    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Self::Move> {
        let can_win = Self::INFO.stakes != Stakes::Season && bot.competes();
        if can_win { bot.look_ahead().run(chance) } else { Self::casual(bot, chance).into() }
    }

    /// Whom a genius bot has start when the choice is its own, if that matters.
    fn best_opener(_chooser: Seat) -> Option<Seat> {
        None
    }

    /// What `garnet solve` works on.
    fn model(_options: &Self::Options) -> Option<Box<dyn Model>> {
        None
    }
}

/// What a game's bots offer and tell. With none of these methods, they start no deals, but still answer offers.
pub trait Bargaining: Game {
    /// What the casual bot would offer or tell another seat. It turns to each at most once a phase.
    fn approach(_bot: &BotSeat<Self>, _to: Seat, _chance: &mut Chance) -> Option<Approach> {
        None
    }

    /// The same for the genius bot.
    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        Self::approach(bot, to, chance)
    }

    /// What it is worth to a bot, in a deal with `other`, that `mover` makes a move. The mover is the bot or that seat.
    /// See [`GARNET`](garnet_core::GARNET) for the scale.
    fn worth(_bot: &BotSeat<Self>, _mover: Seat, _other: Seat, _action: &Phrase) -> Option<i32> {
        None
    }
}
