//! Why a match ended as it did, in words for its players.

use crate::cast::Cast;
use crate::log::{GameEvent, LogEntry};
use crate::outcome::{Outcome, Placing};
use crate::seat::{Seat, Seats};
use crate::table::Table;
use crate::{Message, message};

/// A game's account of its own result, for somebody who has not read its rules.
///
/// It is asked for only when a finished match is shown, so it costs a simulation nothing. The game's secrets are
/// released by then. The referee words the endings that all games share: a resignation, a forfeit, a lot, the time
/// limit and a host's ruling.
pub trait Explain {
    /// One sentence on what decided a match that was played to its end.
    fn cause(&self, end: &MatchEnd) -> Message;

    /// One sentence on what decided a match that met the game's own cap.
    fn cause_at_cap(&self, end: &MatchEnd) -> Message {
        message!(end.cast, "cause-ahead-at-cap", winners = end.winners)
    }

    /// One sentence that names a competitor, and gives the sum behind their score or whatever else placed them.
    /// In a game that [is open-ended](crate::Info::is_open_ended), a time limit can stop the match in any phase.
    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message;

    /// What the ranking shows beside a competitor's name.
    fn figure(&self, _seat: Seat, _end: &MatchEnd) -> Figure {
        Figure::Score
    }
}

/// What a ranking shows beside a name.
pub enum Figure {
    Score,
    /// A value that the score only rounds, such as 9/5.
    Exact(Message),
    /// Nothing, since the score did not decide the place.
    Blank,
}

/// A finished match, as its game is asked to explain it.
pub struct MatchEnd<'a> {
    pub cast: &'a Cast,
    pub outcome: &'a Outcome,
    pub winners: Seats,
    /// The competitors who resigned. They are last, and the referee says why.
    pub leavers: Seats,
    /// One of those who ranked highest. In a duel, it is the winner.
    pub best: Seat,
    log: &'a [LogEntry],
}

impl<'a> MatchEnd<'a> {
    pub fn new(table: &'a Table, outcome: &'a Outcome) -> Self {
        let best = outcome.ranking.iter().find_map(|tier| tier.first()).expect("a match ranks somebody");
        let leavers = table.resigned & table.cast.competitors();
        Self { cast: &table.cast, outcome, winners: outcome.winners, leavers, best, log: &table.log }
    }

    /// The game's events in order, for a sum that the rules have no need to keep.
    pub fn events<E: GameEvent>(&self) -> impl DoubleEndedIterator<Item = &'a E> {
        self.log.iter().filter_map(LogEntry::event)
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        self.winners.contains(seat)
    }

    pub fn has_lost(&self, seat: Seat) -> bool {
        self.outcome.losers.contains(seat)
    }

    /// The reason for a seat that had no result yet when the match was stopped.
    pub fn unsettled(&self, seat: Seat) -> Message {
        message!(self.cast, "reason-unsettled", seat)
    }
}

/// "2 + 0 + 3", or "0" if there are no terms.
pub fn sum_of(terms: &[u32]) -> Message {
    if terms.is_empty() {
        return 0.into();
    }
    terms.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ").into()
}

impl Placing {
    /// The cause of a result that a host has entered.
    pub fn cause() -> Message {
        message!("cause-ruled")
    }

    /// Why the competitor with this seat and name placed where they did, in a result that a host has entered.
    pub fn reason(self, seat: Seat, name: &str) -> Message {
        let person = Message::person(name);
        if self.winners.contains(seat) {
            message!("reason-ruled-winner", person)
        } else if self.losers.contains(seat) {
            message!("reason-ruled-last", person)
        } else {
            message!("reason-ruled-between", person)
        }
    }
}
