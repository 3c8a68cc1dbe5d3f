//! 9,001 is Prime: keep a shared total prime, while your own share of it nears 9,001.

mod bot;
mod explain;
mod genius;
#[cfg(test)]
mod proof;
mod words;

use std::cmp::Reverse;

use garnet_core::prelude::*;

pub use self::words::Event;
use self::words::Mistake;

const LARGEST: u32 = 1_000_000;

#[options]
pub struct Options {
    #[read(number(9001, 100..=100_000))]
    target: u32,
    #[read(number(8, 1..=20))]
    rounds: u8,
    #[read(switch(false))]
    two_legs: bool,
}

#[notation]
pub enum Move {
    #[say("add AMOUNT")]
    #[seen]
    Add(u32),
}

#[view]
pub struct View {
    pub target: u32,
    pub rounds: u8,
    pub opener: Seat,
    /// In order, from the opener's.
    #[last(16)]
    pub amounts: Vec<u32>,
    pub scores: Pair<u32>,
    /// Those who still have theirs.
    pub mulligans: Seats,
    pub first_leg: Option<Pair<u32>>,
}

/// With no limit to the divisors that are tried, this is whether it is prime.
fn has_no_divisor_to(number: u32, limit: u32) -> bool {
    number > 1 && (2..=number.isqrt().min(limit)).all(|divisor| !number.is_multiple_of(divisor))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prime9001 {
    options: Options,
    amounts: Vec<u32>,
    scores: Pair<u32>,
    mulligans: Seats,
    first_leg: Option<Pair<u32>>,
}

impl Prime9001 {
    fn opener(&self) -> Seat {
        if self.first_leg.is_some() { Seat::SECOND } else { Seat::FIRST }
    }

    fn mistake(&self, amount: u32, total: u32) -> Option<Mistake> {
        match () {
            () if self.amounts.is_empty() && amount > self.options.target => Some(Mistake::TooHigh),
            () if self.amounts.contains(&amount) => Some(Mistake::Repeated),
            () => (!has_no_divisor_to(total, u32::MAX)).then_some(Mistake::Composite),
        }
    }

    fn end_leg(&mut self, table: &mut Table) {
        if self.options.two_legs && self.first_leg.is_none() {
            table.reveal(Event::Swapped { scores: self.scores, opener: Seat::SECOND });
            (self.first_leg, self.scores, self.amounts, self.mulligans) =
                (Some(self.scores), Pair::default(), vec![], Seats::DUEL);
            return;
        }
        table.finish(Outcome::by(Seats::DUEL, |seat| (Reverse(self.distance(seat)), self.total(seat), seat)));
    }

    /// A player's score in each leg.
    fn legs(&self, seat: Seat) -> impl Iterator<Item = u32> {
        self.first_leg.iter().chain([&self.scores]).map(move |scores| scores[seat])
    }

    fn total(&self, seat: Seat) -> u32 {
        self.legs(seat).sum()
    }

    /// How far a player's scores are from the target, over all legs.
    fn distance(&self, seat: Seat) -> u32 {
        self.legs(seat).map(|score| score.abs_diff(self.options.target)).sum()
    }
}

impl Game for Prime9001 {
    const INFO: Info =
        Info { minutes: 15, on_your_honour: true, variants: &[Variant::FAN], ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        table.begin(Clock::TURN.taking(Millis::seconds(30)));
        Self {
            options: options.clone(),
            amounts: vec![],
            scores: Pair::default(),
            mulligans: Seats::DUEL,
            first_leg: None,
        }
    }

    fn awaited(&self) -> Seats {
        if self.amounts.len().is_multiple_of(2) { self.opener() } else { self.opener().rival() }.into()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if self.awaited().contains(seat) {
            prompt.offer(Move::Add, 1..=LARGEST);
        }
    }

    fn play(&mut self, seat: Seat, Move::Add(amount): Move, table: &mut Table) {
        let total = self.amounts.iter().sum::<u32>() + amount;
        if let Some(mistake) = self.mistake(amount, total) {
            let is_fatal = !self.mulligans.contains(seat);
            self.mulligans.remove(seat);
            table.reveal(Event::Erred { seat, amount, total, mistake, is_fatal });
            if is_fatal {
                table.finish(Outcome::won_by(seat.rival()));
            }
            return;
        }
        self.amounts.push(amount);
        self.scores[seat] += amount;
        table.announce(Event::Added { seat, amount, total });
        if self.amounts.len() == 2 * usize::from(self.options.rounds) {
            self.end_leg(table);
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.scores[seat] as i32
    }

    fn amounts(&self, _: &Verb) -> RangeInclusive<u32> {
        1..=LARGEST
    }

    fn view(&self, _: Viewer) -> View {
        View {
            target: self.options.target,
            rounds: self.options.rounds,
            opener: self.opener(),
            amounts: self.amounts.clone(),
            scores: self.scores,
            mulligans: self.mulligans,
            first_leg: self.first_leg,
        }
    }

    fn redeal(&mut self, _: Seat, _: &mut Chance) {}
}

/// The two scores add up to the total, so the second player needs one that is both prime and good enough.
#[test]
fn no_reply_beats_an_opener_who_scores_from_8995_to_9006() {
    let is_safe = |own: u32| {
        let miss = own.abs_diff(9001);
        let mut better =
            (9001 - miss..=9001 + miss).filter(|&other| other.abs_diff(9001) < miss || other >= own);
        !better.any(|other| has_no_divisor_to(own + other, u32::MAX))
    };
    assert_eq!((8900..9100).filter(|&own| is_safe(own)).collect::<Vec<_>>(), Vec::from_iter(8995..=9006));
}
