//! What play by the day needs of a referee, without the game's types.

use super::text::Chosen;
use super::{HouseMove, Notice, Proposal, Referee};
use crate::daily::{Daily, Form};
use crate::notation::{Notation, Pattern, Phrase, Timing, Verb};
use crate::{Chance, Clock, Game, Match, Refusal, Seat, Seats, Seed, Tempo, Viewer};

/// One of a game's own moves that could be made now.
pub(crate) struct Vetted {
    pub(crate) phrase: Phrase,
    /// When it is to be made.
    pub(crate) timing: Timing,
    /// Set if it makes an offer or takes one up.
    pub(crate) proposal: Option<Proposal>,
}

pub(crate) trait Umpire: Match {
    /// See [`Table::began_before`](crate::Table::began_before).
    fn began_before(&self, revision: u32) -> bool;

    fn is_over(&self) -> bool;

    fn clock(&self) -> Clock;

    fn verbs(&self) -> &'static [Verb];

    /// One of the moves of every game.
    fn house_verb(&self, name: &str) -> &'static Verb;

    /// While it is held, only a deadline closes a window, a race or a floor.
    fn hold(&mut self, is_held: bool);

    /// Takes back every `ready`.
    fn reopen(&mut self);

    /// Checks a move without making it. It gives `None` for a move of every game, such as a gift.
    fn vet(&self, seat: Seat, text: &str) -> Result<Option<Vetted>, Refusal>;

    /// A move that the seat can make now, and that the pattern speaks of.
    fn fit(&self, seat: Seat, pattern: &Pattern, chance: &mut Chance) -> Option<String>;

    fn gauge(&self, seat: Seat, name: &str) -> Option<i32>;

    /// Ends a duel for which these have not checked in. A larger match goes on.
    fn forfeit_no_shows(&mut self, no_shows: Seats);
}

impl<G: Game> Referee<G> {
    /// The match at its tempo. By the day it takes its game's form, unless it is given another.
    pub fn paced(self, tempo: Tempo, seed: Seed, form: Option<Form>) -> Box<dyn Match> {
        if tempo != Tempo::Daily {
            return Box::new(self);
        }
        let own = if G::INFO.by_day.is_live || self.terms.is_live { Form::Live } else { Form::Rounds };
        let chance = Chance::new(seed.derive("closings"));
        Box::new(Daily::new(Box::new(self), form.unwrap_or(own), G::INFO.by_day, chance))
    }
}

impl<G: Game> Umpire for Referee<G> {
    fn began_before(&self, revision: u32) -> bool {
        self.table.began_before(revision)
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn clock(&self) -> Clock {
        self.table.timer.running.clock
    }

    fn verbs(&self) -> &'static [Verb] {
        G::Move::VERBS
    }

    fn house_verb(&self, name: &str) -> &'static Verb {
        HouseMove::VERBS
            .iter()
            .find(|verb| verb.name() == name)
            .expect("it is asked only for verbs that exist")
    }

    fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
        if !self.over {
            self.settle();
        }
    }

    fn reopen(&mut self) {
        (self.table.not_waited_for, self.table.said_ready) =
            (self.table.not_waited_for - self.table.said_ready, Seats::EMPTY);
    }

    fn vet(&self, seat: Seat, text: &str) -> Result<Option<Vetted>, Refusal> {
        let Chosen::Own(action) = self.choose(seat, text)? else { return Ok(None) };
        let (phrase, mut trial) = (action.phrase(), self.clone());
        trial.table.proposal = None;
        trial.pass_to_game(seat, action);
        let ends_phase = trial.table.timer.step != self.table.timer.step || trial.table.outcome.is_some();
        let timing = match phrase.verb.timing {
            Timing::AtOnce if ends_phase => Timing::Last,
            timing => timing,
        };
        Ok(Some(Vetted { phrase, timing, proposal: trial.table.proposal }))
    }

    fn fit(&self, seat: Seat, pattern: &Pattern, chance: &mut Chance) -> Option<String> {
        let text = self.fresh_prompt(seat).fitting(pattern, chance)?.phrase().write(&self.table.cast);
        self.choose(seat, &text).is_ok().then_some(text)
    }

    fn gauge(&self, seat: Seat, name: &str) -> Option<i32> {
        G::gauge(&self.game.as_ref()?.view(Viewer::Seat(seat)), seat, name)
    }

    fn forfeit_no_shows(&mut self, no_shows: Seats) {
        if self.table.cast.competitors().len() == 2 {
            self.forfeit(no_shows, |seat, by_lot| Notice::NoShow { seat, by_lot });
            self.settle();
        }
    }
}
