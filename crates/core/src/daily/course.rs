//! How a match by the day goes from one phase to the next.

use garnet_macros::notation;

use super::orders::Order;
use super::poll::{Hour, best_hour};
use super::sealed::Sealed;
use super::{ByDay, DayPhase, FLOOR_FOR_A_ROUND, FloorUse, Form, GRACE, ROUND};
use crate::notation::{Bag, Notation, Set, Verb};
use crate::referee::Umpire;
use crate::{Audience, BySeat, Chance, ClockKind, FeedEntry, Millis, Report, Seat, Seats, TextInput, Topic};

/// The most sealed moves, and the most orders, that one seat can have.
pub(super) const MOST_KEPT: usize = 30;
/// A bot minds a seat that was wanted in this many rounds in a row, and did nothing.
const SILENCES_ALLOWED: u8 = 4;

#[notation]
pub(super) enum DayMove {
    /// In a poll, say when you are free, in hours after it closes: "available 3 4 15".
    #[say("available HOURS")]
    Available(Bag<Hour>),
    /// Take back one of your sealed moves, counting from 1.
    #[say("unseal NUMBER")]
    Unseal(u32),
    /// Take back one of your standing orders, counting from 1.
    #[say("revoke NUMBER")]
    Revoke(u32),
}

pub(super) const ALWAYS: Verb = Verb::plain(
    "always MOVE",
    "Leave a standing order: a move to make for you whenever it can be made and you are not there. Write \"any\" \
     for a part that may be drawn. Your orders are tried from the first.",
);

/// The moves that play by the day adds.
pub(crate) fn moves() -> impl Iterator<Item = &'static Verb> {
    [&ALWAYS].into_iter().chain(DayMove::VERBS)
}

pub(crate) struct Daily {
    pub(super) inner: Box<dyn Umpire>,
    pub(super) form: Form,
    pub(super) by_day: ByDay,
    pub(super) phase: DayPhase,
    pub(super) now: Millis,
    pub(super) began: Millis,
    /// Counts the phases begun here. With the referee's own count, it is the id of the open prompts.
    pub(super) steps: u32,
    /// The referee's step, when it was last looked at.
    pub(super) inner_step: u32,
    /// In the order in which they were sealed.
    pub(super) sealed: Vec<Sealed>,
    pub(super) orders: BySeat<Vec<Order>>,
    /// Those who have made one of the game's moves in this round or step, by hand or by an order.
    pub(super) moved: Seats,
    /// Those who have answered the poll, or have no more orders to give.
    pub(super) done: Seats,
    /// Those who have done anything at all in this round, and how many moves each seat or its bot has made in it.
    pub(super) heard: Seats,
    pub(super) moves: BySeat<u32>,
    pub(super) silences: BySeat<u8>,
    pub(super) free: BySeat<Set<Hour>>,
    pub(super) present: Seats,
    /// The deal, which nobody sees until a live match begins.
    held_back: Vec<Report>,
    pub(super) reports: Vec<Report>,
    pub(super) chance: Chance,
}

impl Daily {
    pub(crate) fn new(mut inner: Box<dyn Umpire>, form: Form, by_day: ByDay, chance: Chance) -> Self {
        let size = inner.cast().size();
        let mut daily = Self {
            held_back: inner.drain(),
            inner_step: inner.standing().step,
            inner,
            form,
            by_day,
            phase: DayPhase::Poll,
            now: Millis::ZERO,
            began: Millis::ZERO,
            steps: 0,
            sealed: vec![],
            orders: BySeat::filled(size, vec![]),
            moved: Seats::EMPTY,
            done: Seats::EMPTY,
            heard: Seats::EMPTY,
            moves: BySeat::filled(size, 0),
            silences: BySeat::filled(size, 0),
            free: BySeat::filled(size, Set::EMPTY),
            present: Seats::EMPTY,
            reports: vec![],
            chance,
        };
        match form {
            Form::Live => {}
            Form::Orders => daily.enter(DayPhase::Orders),
            Form::Pause => daily.enter(DayPhase::Pause),
            Form::Rounds | Form::Break => daily.open_rounds(),
        }
        daily.follow();
        daily
    }

    pub(super) fn is_over(&self) -> bool {
        self.inner.is_over()
    }

    /// Those for whom orders and bots move, whatever their time limit.
    pub(super) fn away(&self) -> Seats {
        match self.phase {
            DayPhase::Live => self.inner.cast().everyone() - self.present,
            DayPhase::Playout => self.inner.cast().everyone(),
            _ => Seats::EMPTY,
        }
    }

    pub(super) fn absent(&self) -> Seats {
        self.silences.such_that(|&silences| silences >= SILENCES_ALLOWED)
    }

    /// When the phase ends, unless the game's own clock is running.
    pub(super) fn deadline(&self) -> Option<Millis> {
        match self.phase {
            DayPhase::Live | DayPhase::Playout => None,
            DayPhase::Booked { hour } => Some(self.began + Millis::minutes(60 * u64::from(hour)) - GRACE),
            DayPhase::CheckIn => Some(self.began + GRACE + GRACE),
            _ => Some(self.began + ROUND),
        }
    }

    pub(super) fn tell(&mut self, topic: Topic, audience: impl Into<Audience>, text: String) {
        self.reports.extend(self.inner.drain());
        self.reports.push(Report::Told(FeedEntry::notice(audience, text).about(topic)));
    }

    fn enter(&mut self, phase: DayPhase) {
        (self.phase, self.began, self.steps) = (phase, self.now, self.steps + 1);
        (self.moved, self.done, self.heard) = (Seats::EMPTY, Seats::EMPTY, Seats::EMPTY);
        self.moves.values_mut().for_each(|moves| *moves = 0);
        self.sealed.clear();
        if !phase.is_covered() {
            self.reports.append(&mut self.held_back);
            self.inner.hold(phase.is_by_calendar());
        }
    }

    /// Gives the game's phase its rounds. One in which nobody has anything to do gets none.
    fn open_rounds(&mut self) {
        while !self.is_over() && self.is_idle() {
            self.run_out_the_clock();
        }
        let clock = self.inner.clock();
        let of = match clock.stated {
            Some(stated) if clock.is_exact() => stated.0.div_ceil(ROUND.0),
            Some(stated) if clock.kind == ClockKind::Talk => stated.0.div_ceil(FLOOR_FOR_A_ROUND.0),
            _ => 1,
        };
        let least =
            if clock.kind == ClockKind::Talk && self.by_day.floor == FloorUse::Offers { 2 } else { 1 };
        self.inner_step = self.inner.standing().step;
        self.enter(DayPhase::Round { number: 1, of: of.clamp(least, u16::MAX.into()) as u16 });
    }

    fn is_idle(&self) -> bool {
        match self.inner.clock().kind {
            ClockKind::Window | ClockKind::Race => self.inner.standing().awaited.is_empty(),
            ClockKind::Talk => self.by_day.floor == FloorUse::Skipped,
            ClockKind::Turn => false,
        }
    }

    fn run_out_the_clock(&mut self) {
        let standing = self.inner.standing();
        let left = standing.due.map_or(Millis::LONGEST, |due| due - standing.now);
        let _ = self.inner.apply(&TextInput::Wait(left));
    }

    /// Goes straight on from another match of the same sitting.
    pub(super) fn carry_on(&mut self, present: Seats) {
        self.present = present;
        self.enter(if self.form == Form::Live { DayPhase::CheckIn } else { DayPhase::Live });
        self.follow();
    }

    /// Does all that follows from a change, without anyone's move.
    pub(super) fn follow(&mut self) {
        if self.phase == DayPhase::CheckIn && self.missing().is_empty() {
            self.enter(DayPhase::Live);
        }
        while !self.is_over() && !self.phase.is_covered() {
            let standing = self.inner.standing();
            if std::mem::replace(&mut self.inner_step, standing.step) != standing.step {
                self.moved = Seats::EMPTY;
                if matches!(self.phase, DayPhase::Round { .. }) {
                    self.open_rounds();
                }
            }
            let unattended = (self.away() | standing.away | standing.absent) & standing.awaited;
            let unattended = (unattended - self.moved).filter(|_| !self.phase.is_by_calendar());
            let Some((seat, text)) = unattended.iter().find_map(|seat| Some((seat, self.order_due(seat)?)))
            else {
                break;
            };
            self.moved.insert(seat);
            let _ = self.inner.apply(&TextInput::Proxy(seat, text));
        }
        if self.is_over() {
            self.reports.append(&mut self.held_back);
        }
        self.reports.extend(self.inner.drain());
    }

    fn order_due(&mut self, seat: Seat) -> Option<String> {
        self.orders[seat].iter().find_map(|order| order.due(seat, &*self.inner, &mut self.chance))
    }

    /// The competitors who have not checked in.
    pub(super) fn missing(&self) -> Seats {
        self.inner.cast().competitors() - self.present - self.inner.standing().resigned
    }

    /// Ends the phase as its deadline does.
    pub(super) fn close(&mut self) {
        match self.phase {
            DayPhase::Poll => {
                let Hour(hour) = best_hour(&self.free, self.inner.cast().competitors());
                self.enter(DayPhase::Booked { hour });
            }
            DayPhase::Booked { .. } => self.enter(DayPhase::CheckIn),
            DayPhase::CheckIn => {
                self.inner.forfeit_no_shows(self.missing());
                if !self.is_over() {
                    let names = self.inner.cast().names(self.missing());
                    self.tell(Topic::Other, Audience::Everyone, format!("The match begins without {names}."));
                    self.enter(DayPhase::Live);
                }
            }
            DayPhase::Orders => {
                self.unseal_all();
                self.enter(DayPhase::Playout);
            }
            DayPhase::Pause => self.close_round(true),
            DayPhase::Round { number, of } => {
                self.count_silences();
                self.close_round(number == of);
                if number < of {
                    self.inner.reopen();
                    self.enter(DayPhase::Round { number: number + 1, of });
                }
            }
            DayPhase::Live | DayPhase::Playout => {}
        }
        self.follow();
    }

    fn count_silences(&mut self) {
        let standing = self.inner.standing();
        let talkers =
            (standing.seated - standing.not_waited_for).filter(|_| standing.clock.kind == ClockKind::Talk);
        let ordering = self.orders.such_that(|orders| !orders.is_empty());
        for seat in ((standing.awaited | talkers) - self.heard - ordering).iter() {
            self.silences[seat] = self.silences[seat].saturating_add(1);
        }
    }

    fn close_round(&mut self, is_last: bool) {
        for seat in (self.inner.cast().everyone() - self.moved).iter() {
            if let Some(text) = self.order_due(seat) {
                let _ = self.make_or_seal(TextInput::Proxy, seat, &text);
            }
        }
        self.unseal_all();
        while is_last && !self.is_over() && self.inner.standing().step == self.inner_step {
            self.run_out_the_clock();
        }
    }
}
