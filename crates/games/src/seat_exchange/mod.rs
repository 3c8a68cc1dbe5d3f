//! Seat Exchange: change seats until five secret numbers sit in order.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod ring;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Offer, Offers};

use self::ring::{Number, Scale};
pub use self::words::Event;
use self::words::Objection;

/// How many deals a re-deal tries, for the one that best fits the announcements.
const GUESSES: usize = 40;

#[options]
pub struct Options {
    #[read(optional(3..=8))]
    chain: Option<u8>,
    #[read(switch(true))]
    wrap: bool,
    #[read(duration(Millis::minutes(10)))]
    round_time: Millis,
    #[read(number(24, 1..=100))]
    round_cap: u8,
    #[read(number(10, 0..=100))]
    prize: u32,
    #[read(seats(Control::Text))]
    ring: Vec<Seat>,
    #[read(fixed(|numbers| different(numbers.len())(numbers)))]
    numbers: Vec<Number>,
}

#[notation]
pub enum Move {
    #[say("swap SEAT")]
    #[seen]
    #[first_come]
    Swap(Seat),
    #[say("decline SEAT")]
    #[declines_offer]
    #[minor]
    Decline(Seat),
    #[say("withdraw SEAT")]
    #[withdraws_offer]
    #[minor]
    Withdraw(Seat),
}

#[notation]
pub enum Fact {
    #[say("number NUMBER in round ROUND")]
    Number(Number, u8),
}

/// An offer here has no terms.
#[piece]
pub enum Request {
    Swap,
}

#[view]
pub struct Announcement {
    #[last(14)]
    pub ring: Vec<Seat>,
    pub longest: u8,
}

#[view]
pub struct View {
    pub scale: Scale,
    /// The numbers that one seat holds in successive rounds, until the first comes round again.
    #[unobserved]
    pub cycle: Vec<Number>,
    pub round: u8,
    /// Clockwise.
    #[last(14)]
    pub ring: Vec<Seat>,
    /// Those who have changed seats this round.
    pub moved: Seats,
    /// This round's, as far as the viewer knows them.
    pub numbers: BySeat<Option<Number>>,
    #[last(4)]
    pub offers: Vec<Offer<Request>>,
    /// The opening announcement, and then each round's.
    #[last(6)]
    pub history: Vec<Announcement>,
    pub winners: Seats,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatExchange {
    options: Options,
    scale: Scale,
    round: u8,
    ring: Vec<Seat>,
    /// The numbers of round 1.
    first: BySeat<Number>,
    moved: Seats,
    /// Those who have resigned, and stay where they sit.
    left: Seats,
    offers: Offers<Request>,
    history: Vec<Announcement>,
    /// Empty until the end.
    winning: Vec<Vec<Seat>>,
}

impl SeatExchange {
    fn number_in(&self, round: u8, seat: Seat) -> Number {
        self.scale.rotate(self.first[seat], i32::from(round) - 1)
    }

    fn number(&self, seat: Seat) -> Number {
        self.number_in(self.round, seat)
    }

    fn winners(&self) -> Seats {
        self.winning.iter().flatten().copied().collect()
    }

    fn thirds(&self) -> Seats {
        self.winning.iter().map(|chain| chain[2]).collect()
    }

    fn announce_longest(&mut self, table: &mut Table) {
        let length = self.scale.longest(&self.ring, |seat| Some(self.number(seat)));
        table.reveal(Event::Longest { round: self.history.len() as u8, length });
        self.history.push(Announcement { ring: self.ring.clone(), longest: length });
    }

    fn open_round(&mut self, table: &mut Table) {
        self.moved = Seats::EMPTY;
        for seat in self.first.seats().iter() {
            table.tell(seat, Event::Numbered { round: self.round, seat, number: self.number(seat) });
        }
        table.begin(Clock::TALK.of(self.options.round_time));
    }

    fn swap(&mut self, from: Seat, to: Seat, table: &mut Table) {
        if self.offers.propose(Offer { from, to, terms: Request::Swap }, |_| true, table).is_none() {
            return table.tell([from, to], Event::Asked { from, to });
        }
        self.ring = ring::swapped(&self.ring, from, to);
        self.moved = self.moved | from.into() | to.into();
        table.announce(Event::Swapped { from: to, to: from });
        self.offers.lapse(|offer| !self.moved.contains(offer.from) && !self.moved.contains(offer.to), table);
    }

    fn finish(&self, table: &mut Table) {
        let numbers = self.first.map(|seat, _| self.number(seat));
        let mut outcome = Outcome::between(
            numbers.seats(),
            self.winners(),
            numbers.such_that(|&number| number == Number::X),
            |_| (),
        );
        outcome.exceptions.clued = Some(self.thirds());
        table.announce(Event::Shown { numbers });
        table.finish(if self.winning.is_empty() { outcome.ended(Ending::Capped) } else { outcome });
    }
}

impl Game for SeatExchange {
    const INFO: Info = Info {
        minutes: 15,
        needs_talk: true,
        variants: &[Variant::new("s2e2", label!("variant-aired"), &[Role::competitors(12, 6..=14)])],
        by_day: ByDay { floor: FloorUse::Offers, note: Some(label!("by-day-note")), ..ByDay::ROUNDS },
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        let (size, numbers) = (cast.size(), &options.numbers);
        let are_whole =
            numbers.len() == size && numbers.iter().all(|number| (number.index() as usize) < size);
        SetupError::unless(
            numbers.is_empty() || are_whole,
            "numbers",
            message!("fault-numbers", highest = size - 1),
        )?;
        SetupError::unless([0, size].contains(&options.ring.len()), "ring", label!("fault-ring"))?;
        SetupError::unless(
            options.chain.is_none_or(|chain| usize::from(chain) < size),
            "chain",
            label!("fault-chain"),
        )
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let everyone = table.cast().everyone();
        let size = everyone.len() as u8;
        let scale =
            Scale { size, wraps: options.wrap, goal: options.chain.unwrap_or(if size < 10 { 4 } else { 5 }) };
        let ring = if options.ring.is_empty() {
            table.chance.shuffled(everyone.iter())
        } else {
            options.ring.clone()
        };
        let first = if options.numbers.is_empty() {
            table.chance.shuffled(scale.numbers())
        } else {
            options.numbers.clone()
        };
        let mut game = Self {
            options: Options { numbers: vec![], ..options.clone() },
            scale,
            round: 1,
            ring,
            first: first.into_iter().collect(),
            moved: Seats::EMPTY,
            left: Seats::EMPTY,
            offers: Offers::default(),
            history: vec![],
            winning: vec![],
        };
        game.announce_longest(table);
        game.open_round(table);
        game
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if !self.moved.contains(seat) {
            prompt.offer(Move::Swap, (self.first.seats() - self.moved - self.left).without(seat));
            self.offers.offer_answers(seat, prompt, [Move::Decline, Move::Withdraw]);
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        if matches!(action, Move::Swap(_)) && self.moved.contains(seat) {
            return Some(Objection::AlreadyMoved.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Swap(other) => self.swap(seat, other, table),
            Move::Decline(other) => self.offers.decline(seat, other, table),
            Move::Withdraw(other) => self.offers.withdraw(seat, other, table),
        }
    }

    fn close(&mut self, table: &mut Table) {
        self.offers.lapse(|_| false, table);
        self.announce_longest(table);
        self.winning = self.scale.chains(&self.ring, |seat| Some(self.number(seat)));
        self.winning.retain(|chain| chain.len() == usize::from(self.scale.goal));
        if !self.winning.is_empty()
            || table.capped(self.round.into(), self.options.round_cap.into(), CapUnit::Round)
        {
            return self.finish(table);
        }
        self.round += 1;
        self.open_round(table);
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.left.insert(seat);
        self.offers.leave(seat, table);
    }

    fn score(&self, seat: Seat) -> i32 {
        self.winners().contains(seat).into()
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(self.thirds() & outcome.winners, self.options.prize);
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            scale: self.scale,
            cycle: (0..self.scale.size).map(|rounds| self.scale.rotate(Number::X, rounds.into())).collect(),
            round: self.round,
            ring: self.ring.clone(),
            moved: self.moved,
            numbers: self.first.map(|seat, _| viewer.sees(seat).then(|| self.number(seat))),
            offers: self.offers.seen_by(viewer, |offer| offer.terms),
            history: self.history.clone(),
            winners: self.winners(),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let (own, scale) = (self.first[seat], self.scale);
        let mut guess = |_| {
            let mut numbers = chance.shuffled(scale.numbers().filter(|&number| number != own));
            numbers.insert(seat.at(), own);
            numbers.into_iter().collect::<BySeat<Number>>()
        };
        let misfits = |first: &BySeat<Number>| {
            let longest = |round: i32, ring| {
                scale.longest(ring, |other| Some(scale.rotate(first[other], (round - 1).max(0))))
            };
            (0..)
                .zip(&self.history)
                .filter(|(round, past)| longest(*round, &past.ring) != past.longest)
                .count()
        };
        self.first = (0..GUESSES).map(&mut guess).min_by_key(misfits).expect("at least one guess is made");
        self.offers.redeal(seat, |_| {});
    }
}

impl Tellable<SeatExchange> for Fact {
    fn is_true(&self, game: &SeatExchange, teller: Seat) -> bool {
        let &Fact::Number(number, round) = self;
        game.number_in(round, teller) == number
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        view.numbers[seat].map(|number| Fact::Number(number, view.round)).into_iter().collect()
    }
}
