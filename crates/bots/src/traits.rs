//! The traits that a game's bots implement.

use garnet_core::notation::Phrase;
use garnet_core::{Cast, Chance, Game, Seat, Seats, Stakes};

use crate::genius::{GeniusSeat, RatedChoice};
use crate::model::Model;
use crate::plan::{GroupPlan, PlanGroup};
use crate::seat::BotSeat;
use crate::terms::{Approach, Term};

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

/// What there is to deal and talk about in a game. With none of these, its bots start no deals, but still answer offers.
///
/// A method that takes a `view` is given a spectator's, so what it says gives no secret away.
pub trait Bargaining: Game {
    /// Every Main Match has one.
    const PLAN: Option<GroupPlan> = None;

    /// Who could follow the plan with `leader`. It is empty if that seat cannot lead one now, or it is too late.
    fn plan_partners(_view: &Self::View, cast: &Cast, leader: Seat) -> Seats {
        if cast.competitors().contains(leader) { cast.competitors().without(leader) } else { Seats::EMPTY }
    }

    /// The moves that the plan asks a member to make or to avoid under the clock that is running. It is asked again at
    /// each new clock, and when somebody joins. Each is judged as a promise to the group, and bots keep it as one.
    fn duties(_view: &Self::View, _cast: &Cast, _group: PlanGroup, _member: Seat) -> Vec<Term> {
        vec![]
    }

    /// The few moves that `asker` would most want `mover` to promise now, and that `mover` could really make, best
    /// first. People are offered these as the terms of a deal.
    fn requests(_view: &Self::View, _cast: &Cast, _asker: Seat, _mover: Seat) -> Vec<Term> {
        vec![]
    }

    /// Whom a bot means to help win, if the game has such a choice, as the Election has.
    fn backs(_bot: &BotSeat<Self>) -> Option<Seat> {
        None
    }

    /// A believable false fact, for a bot that is asked what it knows and chooses to lie.
    fn lie(_bot: &BotSeat<Self>, _chance: &mut Chance) -> Option<Self::Fact> {
        None
    }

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
