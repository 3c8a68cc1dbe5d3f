//! The traits that a game's rules implement.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::cast::Cast;
use crate::chance::Chance;
use crate::constants::Constants;
use crate::explain::Explain;
use crate::info::{Gauge, Info};
use crate::log::GameEvent;
use crate::message::Message;
use crate::narrate::Narrate;
use crate::notation::{NoFacts, Notation, Prompt, Verb};
use crate::observe::Observe;
use crate::options::OptionSet;
use crate::outcome::Outcome;
use crate::refusal::Refusal;
use crate::seat::{Seat, Seats, Viewer};
use crate::setup_error::SetupError;
use crate::table::Table;
use crate::talk::Channel;

/// A game's rules: a pure state machine with no I/O, no wall clock and no randomness but the table's.
///
/// The state has no route to the wire. Players learn of it only through [`Self::view`], their prompts and
/// the events that it puts on the [`Table`].
pub trait Game: Explain + Clone + Debug + PartialEq + Send + 'static {
    const INFO: Info;
    /// How many numbers [`Self::glimpse`] writes.
    const GLIMPSE: usize = 0;

    type Options: OptionSet;
    type Move: Notation;
    /// What a seat can tell another, truly or not.
    type Fact: Tellable<Self>;
    type Event: GameEvent;
    type View: Narrate + Observe + Serialize;

    /// Refuses options and a cast that are each sound, but do not fit together.
    fn check(_options: &Self::Options, _cast: &Cast) -> Result<(), SetupError> {
        Ok(())
    }

    /// Deals the opening position. A turn's clock runs unless this begins another.
    fn start(options: &Self::Options, table: &mut Table) -> Self;

    /// The seats that the game is waiting for. This is public: where who acts is a secret, await them all.
    fn awaited(&self) -> Seats;

    /// Lists the moves that `seat` may make, awaited or not.
    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Self::Move>);

    /// The game's own reason to refuse a move. Without one, a move outside the prompt gets a general reason.
    fn objection(&self, _seat: Seat, _action: &Self::Move) -> Option<Refusal> {
        None
    }

    /// Makes a move from the seat's prompt.
    fn play(&mut self, seat: Seat, action: Self::Move, table: &mut Table);

    /// Resolves a window, race or talk that has ended, by its deadline or because nobody needs longer.
    fn close(&mut self, _table: &mut Table) {}

    /// Notes that a seat has resigned from a match that goes on. The referee makes any moves that it still owes.
    fn leave(&mut self, _seat: Seat, _table: &mut Table) {}

    /// Answers the alarm that was set with [`Table::alarm`].
    fn ring(&mut self, _table: &mut Table) {}

    /// Lists the moves that the host may make, to settle what only a person can. The match does not wait for
    /// them; where it must, seat a [`Part::Judge`](crate::Part::Judge).
    fn rulings(&self, _prompt: &mut Prompt<Self::Move>) {}

    /// Refuses one of the host's moves that its slots alone do not rule out.
    fn objection_to_ruling(&self, _action: &Self::Move) -> Option<Refusal> {
        None
    }

    /// Makes one of the host's moves.
    fn rule(&mut self, _action: Self::Move, _table: &mut Table) {}

    /// A competitor's score as the referee knows it. More is usually better, and `i32::MIN` is below every number.
    fn score(&self, seat: Seat) -> i32;

    /// What ranks the competitors when a time limit cuts the match short. More is better.
    fn progress(&self, seat: Seat) -> i32 {
        self.score(seat)
    }

    /// Pays the prizes, once resignations have been taken into the outcome.
    fn pay(&self, _outcome: &Outcome, _table: &mut Table) {}

    /// Builds what `viewer` may know, field by field.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// What the game's board needs to know that is the same in every match, and so is in no view.
    ///
    /// Only the generator of the site's types calls it. Mark it `#[inline]`, and no other build compiles it.
    fn constants() -> Constants {
        Constants::default()
    }

    /// Adds an event that is shown only once, and so is in no view, to a learning agent's observation.
    fn glimpse(_event: &Self::Event, _numbers: &mut [f32]) {}

    /// The reading of one of [`ByDay::gauges`](crate::ByDay::gauges), or `None` if it has none now.
    fn gauge(_view: &Self::View, _seat: Seat, _gauge: Gauge) -> Option<i32> {
        None
    }

    /// Draws afresh all that `seat` cannot know, in a way that depends only on what it does know.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance);

    /// Who may talk to whom in this phase.
    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        vec![Channel::hall(cast.everyone())]
    }

    /// Whether a move exists with this match's options and cast, and so can be promised. The answer must be public.
    fn has_move(&self, _verb: &Verb) -> bool {
        true
    }

    /// What the amount in a move with this verb could ever be. A promise of any other is refused. It must be public.
    fn amounts(&self, _verb: &Verb) -> RangeInclusive<u32> {
        1..=u32::MAX
    }
}

/// The facts about the game `G` that one seat can tell another, truly or not.
pub trait Tellable<G: Game>: Notation {
    /// Whether the fact is true now, when `teller` states it.
    fn is_true(&self, game: &G, teller: Seat) -> bool;

    /// The true facts that a seat with this view could tell.
    fn known(_view: &G::View, _seat: Seat) -> Vec<Self> {
        vec![]
    }

    /// The fact as its hearer reads it.
    fn words(&self, cast: &Cast) -> Message {
        self.phrase().words(cast)
    }
}

impl<G: Game> Tellable<G> for NoFacts {
    fn is_true(&self, _: &G, _: Seat) -> bool {
        match *self {}
    }
}
