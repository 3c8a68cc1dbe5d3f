//! What a game acts on: events, the clock, chance, garnets and the outcome.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::notation::Phrase;
use crate::referee::{Notice, Proposal};
use crate::timer::Timer;
use crate::{
    Account, Audience, Cast, Chance, Clock, Ending, Item, Ledger, Millis, Outcome, Report, Seat, Seats,
    Transfer,
};

/// How an event is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    Plain,
    /// A room holds the clock for a beat of suspense.
    Reveal,
    /// A reveal that is shown to those who are there, and never again before the end.
    Once,
}

impl Showing {
    /// How long a room holds the clock for one reveal.
    pub const BEAT: Millis = Millis(2200);
}

/// Who makes a seat's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Player,
    /// A bot, a standing order or a time-out.
    StandIn,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Happening<E> {
    Event(E),
    Notice(Notice),
    /// A choice that has been sealed, which only its seat is told.
    Sealed {
        seat: Seat,
        phrase: Phrase,
        mover: Mover,
    },
    /// What deals are judged by. No player is told of it.
    Report(Box<Report>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Logged<E> {
    pub(crate) audience: Audience,
    pub(crate) showing: Showing,
    pub(crate) what: Happening<E>,
}

/// The game's side of the referee's table.
#[derive(Clone, Debug)]
pub struct Table<E> {
    pub chance: Chance,
    pub(crate) cast: Arc<Cast>,
    pub(crate) first: Seat,
    /// The revision of the rules that the match began under. `None` is the latest.
    pub(crate) revision: Option<u32>,
    pub(crate) ledger: Ledger,
    /// The items not yet spent.
    pub(crate) items: Vec<(Seat, Item)>,
    pub(crate) timer: Timer,
    /// Who has said `ready` on this floor. This is public.
    pub(crate) said_ready: Seats,
    /// Those of them with nothing new to attend to. Only they know it, since a private offer changes it.
    pub(crate) not_waited_for: Seats,
    pub(crate) resigned: Seats,
    pub(crate) proposal: Option<Proposal>,
    pub(crate) outcome: Option<Outcome>,
    /// Off in random playouts, where nobody listens.
    pub(crate) recording: bool,
    pub(crate) log: Vec<Logged<E>>,
}

impl<E> Table<E> {
    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    /// The competitors who have not resigned. The referee ranks the others last.
    pub fn contenders(&self) -> Seats {
        self.cast.competitors() - self.resigned
    }

    /// Whether the match, or its season, began before this revision of the rules. It must then keep to the old rule.
    pub fn began_before(&self, revision: u32) -> bool {
        self.revision.is_some_and(|began| began < revision)
    }

    /// Who starts.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// Time since the match began, as the rules count it: it runs faster where a tempo has cut a phase short.
    pub fn now(&self) -> Millis {
        self.timer.rules_now()
    }

    /// Whether the clock has run out, so that any move now is a time-out's.
    pub fn is_time_up(&self) -> bool {
        self.timer.running.deadline.is_some_and(|deadline| deadline <= self.timer.now)
    }

    /// Tells everyone, spectators too.
    #[inline]
    pub fn announce(&mut self, event: E) {
        self.tell(Audience::Everyone, event);
    }

    /// Tells some seats. Others learn of it when the match ends.
    #[inline]
    pub fn tell(&mut self, audience: impl Into<Audience>, event: E) {
        self.record(audience.into(), Showing::Plain, || Happening::Event(event));
    }

    /// Announces something that deserves a beat of suspense.
    #[inline]
    pub fn reveal(&mut self, event: E) {
        self.record(Audience::Everyone, Showing::Reveal, || Happening::Event(event));
    }

    /// Shows something for a beat and never again, for a game of memory.
    pub fn flash(&mut self, audience: impl Into<Audience>, event: E) {
        self.record(audience.into(), Showing::Once, || Happening::Event(event));
    }

    /// Starts a phase with a clock of its own. Moves that answer the last phase's prompts are now late.
    #[inline]
    pub fn begin(&mut self, clock: Clock) {
        self.timer.begin(clock);
        (self.said_ready, self.not_waited_for) = (Seats::EMPTY, Seats::EMPTY);
    }

    /// Gives the running clock its full length again. The open prompts stay open, so a move that crossed with
    /// this one is not late.
    pub fn rewind(&mut self) {
        self.timer.rewind();
    }

    /// Starts a phase inside the current one, such as a vote on an open floor, whose clock runs on meanwhile.
    pub fn interrupt(&mut self, clock: Clock) {
        self.timer.interrupt(clock);
        (self.said_ready, self.not_waited_for) = (Seats::EMPTY, Seats::EMPTY);
    }

    /// Goes back to the phase that was interrupted.
    pub fn resume(&mut self) {
        self.timer.resume();
    }

    /// Has [`Game::ring`](crate::Game::ring) called after this much of the rules' time, unless the phase ends
    /// first. The open prompts stay open.
    pub fn alarm(&mut self, after: Millis) {
        self.timer.set_alarm(after);
    }

    /// Sets an alarm that players see as their clock.
    pub fn count_down(&mut self, length: Millis) {
        self.alarm(length);
        (self.timer.running.began, self.timer.running.shows_alarm) = (self.timer.now, true);
    }

    /// Takes back a seat's `ready`, because something now needs its attention.
    pub fn rouse(&mut self, seats: impl Into<Seats>) {
        self.not_waited_for = self.not_waited_for - seats.into();
    }

    /// Lets the floor close without waiting for these seats.
    pub fn excuse(&mut self, seats: Seats) {
        self.not_waited_for = self.not_waited_for | seats;
    }

    /// Notes a kindness that `to` knows of, or with a negative weight an injury. Bots remember it for the season.
    pub fn favour(&mut self, by: Seat, to: Seat, weight: i32) {
        self.report(|| Report::Favour { by, to, weight });
    }

    /// Ends the deals on offer from or to a seat, which everyone has just seen to be pointless.
    pub fn withdraw_deals(&mut self, seat: Seat) {
        self.report(|| Report::Withdrawn(seat));
    }

    pub(crate) fn report(&mut self, report: impl FnOnce() -> Report) {
        self.record(Audience::HOST, Showing::Plain, || Happening::Report(Box::new(report())));
    }

    /// The seats with an item still to spend.
    pub fn item_holders(&self) -> Seats {
        self.items.iter().map(|&(seat, _)| seat).collect()
    }

    /// Uses up one of a seat's items, and says whether it had one.
    pub fn spend(&mut self, seat: Seat, item: Item) -> bool {
        self.items.iter().position(|&held| held == (seat, item)).map(|at| self.items.remove(at)).is_some()
    }

    /// Uses up all of a seat's copies of an item, and counts them.
    pub fn spend_all(&mut self, seat: Seat, item: Item) -> u8 {
        self.items.extract_if(.., |held| *held == (seat, item)).count() as u8
    }

    #[inline]
    pub(crate) fn items(&self, seat: Seat) -> impl Iterator<Item = Item> {
        self.items.iter().filter(move |held| held.0 == seat).map(|&(_, item)| item)
    }

    #[inline]
    pub fn garnets(&self, seat: Seat) -> u32 {
        self.ledger.balances().held(seat)
    }

    /// Moves garnets, as many as the payer has, and tells the transfer's audience.
    pub fn transfer(&mut self, transfer: Transfer) {
        let posted = self.ledger.post(transfer);
        if posted.amount > 0 {
            self.notify(posted.audience(), Notice::Paid(posted));
        }
    }

    /// Pays each of `seats` a prize from the bank.
    pub fn award(&mut self, seats: Seats, garnets: u32) {
        self.award_each(seats, |_| garnets);
    }

    /// Pays each of `seats` a prize of their own.
    pub fn award_each(&mut self, seats: Seats, garnets: impl Fn(Seat) -> u32) {
        for seat in seats.iter() {
            self.transfer(Transfer::new(Account::Bank, seat, garnets(seat), "as a prize"));
        }
    }

    /// Has a seat pay the bank without anyone else knowing until the match ends.
    pub fn charge_in_secret(&mut self, seat: Seat, garnets: u32, reason: &'static str) {
        self.transfer(Transfer { is_secret: true, ..Transfer::new(seat, Account::Bank, garnets, reason) });
    }

    /// Whether `done` of something has reached its safety cap. It warns the players as the cap comes near.
    #[inline]
    pub fn capped(&mut self, done: u32, cap: u32, unit: &'static str) -> bool {
        let left = cap.saturating_sub(done);
        if left > 0 && left == cap.div_ceil(10).min(10) {
            self.notice(Notice::CapNear { left, unit });
        }
        left == 0
    }

    #[inline]
    pub fn finish(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    /// Ends a match that has reached its cap: the best result wins, and a tie goes to lot.
    pub fn finish_at_cap<K: Ord>(&mut self, result: impl Fn(Seat) -> K) {
        let outcome = Outcome::by(self.cast.competitors(), result).ended(Ending::Capped);
        if outcome.winners.len() > 1 {
            self.notice(Notice::Lot);
        }
        self.outcome = Some(outcome.or_by_lot(&mut self.chance));
    }

    #[inline]
    pub(crate) fn notice(&mut self, notice: Notice) {
        self.notify(Audience::Everyone, notice);
    }

    #[inline]
    pub(crate) fn notify(&mut self, audience: impl Into<Audience>, notice: Notice) {
        self.record(audience.into(), Showing::Plain, || Happening::Notice(notice));
    }

    #[inline]
    pub(crate) fn record(
        &mut self,
        audience: Audience,
        showing: Showing,
        what: impl FnOnce() -> Happening<E>,
    ) {
        if self.recording {
            self.log.push(Logged { audience, showing, what: what() });
        }
    }
}
