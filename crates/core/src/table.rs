//! What a game acts on: events, the clock, chance, garnets and the outcome.

use std::sync::Arc;

use crate::cast::{Cast, Item};
use crate::chance::Chance;
use crate::ledger::{Account, Ledger, PaymentReason, Transfer};
use crate::log::{GameEvent, LogEntry, LogItem, Showing, Signal};
use crate::notice::CapUnit;
use crate::notice::Notice;
use crate::outcome::{Ending, EndingDetail, Outcome};
use crate::seat::{Audience, Seat, Seats};
use crate::time::{Clock, Millis};
use crate::timer::Timer;

/// What a garnet is worth to a casual bot. A favour, goodwill and the worth of a move are on the same scale.
pub const GARNET: i32 = 2;

/// Everything about a match that is not its game's own state.
///
/// A game's rules use `chance` and the methods. The other fields are for the referee.
#[derive(Clone, Debug)]
pub struct Table {
    pub chance: Chance,
    pub cast: Arc<Cast>,
    pub first: Seat,
    /// The revision of the rules that the match began under. `None` is the latest.
    pub revision: Option<u32>,
    pub ledger: Ledger,
    /// The items not yet spent.
    pub items: Vec<(Seat, Item)>,
    pub timer: Timer,
    /// Seats that have said `ready` on this floor. This is public.
    pub said_ready: Seats,
    /// Seats that the floor does not wait for: they said `ready` and have had no offer since, or the game has excused
    /// them. A private offer changes it, so it is not public.
    pub not_waited_for: Seats,
    pub resigned: Seats,
    /// Set by the move that is being played, if it makes an offer or takes one up.
    pub proposal: Option<OfferResult>,
    pub outcome: Option<Outcome>,
    pub ending_detail: EndingDetail,
    /// Whether the log is kept. Random play does without it, and then allocates nothing.
    pub is_recording: bool,
    pub log: Vec<LogEntry>,
}

/// What became of an offer that a move has made.
#[derive(Clone, Copy, Debug)]
pub struct OfferResult {
    pub to: Seat,
    /// Whether it matched the other seat's offer, so that the two have agreed.
    pub is_agreed: bool,
    /// Whether it took the place of an open offer to the same seat.
    pub replaces_offer: bool,
}

impl Table {
    #[inline]
    /// A copy that has this log in place of its own, which can be long.
    pub fn with_log(&self, log: Vec<LogEntry>) -> Self {
        Self {
            chance: self.chance.clone(),
            cast: self.cast.clone(),
            ledger: self.ledger.clone(),
            items: self.items.clone(),
            timer: self.timer.clone(),
            outcome: self.outcome.clone(),
            log,
            ..*self
        }
    }

    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    /// The competitors who have not resigned. The referee ranks the others last.
    #[inline]
    pub fn contenders(&self) -> Seats {
        self.cast.competitors() - self.resigned
    }

    /// Whether the match, or its season, began before this revision of the rules. It must then keep to the old rule.
    pub fn began_before(&self, revision: u32) -> bool {
        self.revision.is_some_and(|began| began < revision)
    }

    /// Who starts.
    #[inline]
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
    pub fn announce(&mut self, event: impl GameEvent) {
        self.tell(Audience::Everyone, event);
    }

    /// Tells some seats. Others learn of it when the match ends.
    #[inline]
    pub fn tell(&mut self, audience: impl Into<Audience>, event: impl GameEvent) {
        self.record_event(audience.into(), Showing::Plain, event);
    }

    /// Announces something that deserves a beat of suspense.
    #[inline]
    pub fn reveal(&mut self, event: impl GameEvent) {
        self.record_event(Audience::Everyone, Showing::Reveal, event);
    }

    /// Shows something for a beat and never again, for a game of memory.
    pub fn flash(&mut self, audience: impl Into<Audience>, event: impl GameEvent) {
        self.record_event(audience.into(), Showing::Once, event);
    }

    /// Starts a phase with a clock of its own. Moves that answer the last phase's prompts are now late.
    #[inline]
    pub fn begin(&mut self, clock: Clock) {
        self.timer.begin(clock);
        self.said_ready = Seats::EMPTY;
        self.not_waited_for = Seats::EMPTY;
    }

    /// Gives the running clock its full length again. The open prompts stay open, so a move that crossed with
    /// this one is not late.
    pub fn rewind(&mut self) {
        self.timer.rewind();
    }

    /// Starts a phase inside the current one, such as a vote on an open floor, whose clock runs on meanwhile.
    pub fn interrupt(&mut self, clock: Clock) {
        self.timer.interrupt(clock);
        self.said_ready = Seats::EMPTY;
        self.not_waited_for = Seats::EMPTY;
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
        self.timer.running.began = self.timer.now;
        self.timer.running.shows_alarm = true;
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
        self.signal(Signal::Favour { by, to, weight });
    }

    /// Ends the deals on offer from or to a seat, which everyone has just seen to be pointless.
    pub fn withdraw_deals(&mut self, seat: Seat) {
        self.signal(Signal::DealsWithdrawn(seat));
    }

    /// The seats with an item still to spend.
    pub fn item_holders(&self) -> Seats {
        self.items.iter().map(|&(seat, _)| seat).collect()
    }

    /// Uses up one of a seat's items, and says whether it had one.
    pub fn spend(&mut self, seat: Seat, item: Item) -> bool {
        let Some(at) = self.items.iter().position(|&held| held == (seat, item)) else { return false };
        self.items.remove(at);
        true
    }

    /// Uses up all of a seat's copies of an item, and counts them.
    #[inline]
    pub fn spend_all(&mut self, seat: Seat, item: Item) -> u8 {
        self.items.extract_if(.., |held| *held == (seat, item)).count() as u8
    }

    /// The items that a seat has still to spend.
    #[inline]
    pub fn items(&self, seat: Seat) -> impl Iterator<Item = Item> {
        self.items.iter().filter(move |held| held.0 == seat).map(|&(_, item)| item)
    }

    #[inline]
    pub fn garnets(&self, seat: Seat) -> u32 {
        self.ledger.balances().held(seat)
    }

    /// Moves garnets, as many as the payer has, and tells the transfer's audience.
    pub fn transfer(&mut self, transfer: Transfer) {
        if let Some(posted) = self.ledger.post(transfer)
            && self.is_recording
        {
            let posted = posted.clone();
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
            self.transfer(Transfer::new(Account::Bank, seat, garnets(seat), PaymentReason::Prize));
        }
    }

    /// Has a seat pay the bank without anyone else knowing until the match ends.
    #[inline]
    pub fn charge_in_secret(&mut self, seat: Seat, garnets: u32, reason: PaymentReason) {
        self.transfer(Transfer { is_secret: true, ..Transfer::new(seat, Account::Bank, garnets, reason) });
    }

    /// Whether `done` of something has reached its safety cap. It warns the players as the cap comes near.
    #[inline]
    pub fn capped(&mut self, done: u32, cap: u32, unit: CapUnit) -> bool {
        let left = cap.saturating_sub(done);
        if self.is_recording && left > 0 && left == cap.div_ceil(10).min(10) {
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
        self.finish_by_lot(outcome);
    }

    /// Ends the match, and breaks every tie by lot unless the outcome is decisive already.
    pub fn finish_by_lot(&mut self, outcome: Outcome) {
        self.outcome = Some(self.break_ties(outcome));
    }

    /// Breaks every tie by lot, unless the outcome is decisive already.
    pub fn break_ties(&mut self, outcome: Outcome) -> Outcome {
        if !outcome.is_decisive() {
            let tied = outcome.ranking.iter().filter(|tier| tier.len() > 1);
            self.ending_detail.drawn = tied.fold(Seats::EMPTY, |all, &tier| all | tier);
        }
        outcome.or_by_lot(&mut self.chance)
    }

    /// Tells everyone one of the referee's own lines.
    #[inline]
    pub fn notice(&mut self, notice: Notice) {
        self.notify(Audience::Everyone, notice);
    }

    /// Tells some seats one of the referee's own lines.
    #[inline]
    pub fn notify(&mut self, audience: impl Into<Audience>, notice: Notice) {
        if self.is_recording {
            self.record(audience.into(), Showing::Plain, LogItem::Notice(notice));
        }
    }

    #[inline]
    pub fn signal(&mut self, signal: Signal) {
        if self.is_recording {
            self.record(Audience::HOST, Showing::Plain, LogItem::Signal(Box::new(signal)));
        }
    }

    #[inline]
    fn record_event(&mut self, audience: Audience, showing: Showing, event: impl GameEvent) {
        if self.is_recording {
            self.record_boxed(audience, showing, event);
        }
    }

    /// Kept out of line, so that each place in a game that tells an event stays small.
    #[inline(never)]
    fn record_boxed(&mut self, audience: Audience, showing: Showing, event: impl GameEvent) {
        self.record(audience, showing, LogItem::Event(Arc::new(event)));
    }

    #[inline(never)]
    pub fn record(&mut self, audience: Audience, showing: Showing, item: LogItem) {
        self.log.push(LogEntry { audience, showing, item });
    }
}
