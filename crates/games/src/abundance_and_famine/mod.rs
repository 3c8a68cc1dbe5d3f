//! Abundance and Famine: secret tickets to two lands, whose bread is shared among all who come.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;
use garnet_parts::spread;

pub use self::words::Event;

#[piece]
pub enum Land {
    Abundance,
    Famine,
}

/// A number for each land.
type ByLand = [u32; 2];

#[options]
pub struct Options {
    #[read(number(5, 1..=20))]
    rounds: u8,
    #[read(duration(Millis::minutes(15)))]
    round_time: Millis,
    #[read(number(5, 0..=50))]
    coupons: u32,
    #[read(number(6, 1..=24))]
    abundance: u32,
    #[read(number(3, 1..=24))]
    famine: u32,
    #[read(number(3, 1..=100))]
    bread_per_garnet: u32,
}

#[notation]
pub enum Move {
    #[say("buy LAND TICKETS")]
    #[adds_up]
    Buy(Land, u32),
}

#[notation]
pub enum Fact {
    #[say("bought LAND TICKETS")]
    Bought(Land, u32),
    #[say("bread PIECES")]
    Bread(u32),
}

#[view]
#[derive(Copy)]
pub struct Traveller {
    pub coupons: u32,
    /// For this round.
    pub tickets: ByLand,
    pub bread: u32,
}

/// What is made known of a round.
#[view]
#[derive(Copy)]
pub struct Sales {
    pub sold: ByLand,
    /// The bread for each ticket.
    pub share: ByLand,
}

#[view]
pub struct View {
    pub rounds: u8,
    pub bread: ByLand,
    #[last(5)]
    pub history: Vec<Sales>,
    /// Only those whose secrets the viewer may know.
    pub travellers: BySeat<Option<Traveller>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AbundanceAndFamine {
    options: Options,
    travellers: BySeat<Traveller>,
    history: Vec<Sales>,
    /// Each seat's tickets in each past round.
    bought: Vec<BySeat<ByLand>>,
    /// Each seat's coupons and garnets at the start, which everyone knows.
    means: BySeat<u32>,
}

impl AbundanceAndFamine {
    fn bread(&self) -> ByLand {
        [self.options.abundance, self.options.famine]
    }
}

impl Game for AbundanceAndFamine {
    const INFO: Info = Info {
        minutes: 12,
        spends_in_secret: true,
        variants: &[
            Variant::new("s1e3", label!("variant-aired"), &[Role::competitors(11, 3..=16)]).with_allowance(2)
        ],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let (seats, coupons) = (table.cast().size(), options.coupons);
        table.begin(Clock::TALK.of(options.round_time));
        Self {
            options: options.clone(),
            travellers: BySeat::filled(seats, Traveller { coupons, tickets: [0; 2], bread: 0 }),
            history: vec![],
            bought: vec![],
            means: BySeat::from_fn(seats, |seat| coupons + table.garnets(seat)),
        }
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    #[inline]
    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        prompt.offer(Move::Buy, (Set::all(), 1..=self.travellers[seat].coupons + prompt.garnets()));
    }

    fn play(&mut self, seat: Seat, Move::Buy(land, tickets): Move, table: &mut Table) {
        let traveller = &mut self.travellers[seat];
        let coupons = tickets.min(traveller.coupons);
        traveller.coupons -= coupons;
        traveller.tickets[land as usize] += tickets;
        table.tell(seat, Event::Bought { seat, land, tickets });
        if tickets > coupons {
            table.charge_in_secret(seat, tickets - coupons, PaymentReason::game(label!("paid-for-tickets")));
        }
    }

    fn close(&mut self, table: &mut Table) {
        let sold = [0, 1].map(|land| self.travellers.values().map(|traveller| traveller.tickets[land]).sum());
        let sales =
            Sales { sold, share: [0, 1].map(|land| self.bread()[land].checked_div(sold[land]).unwrap_or(0)) };
        self.history.push(sales);
        self.bought.push(self.travellers.map(|_, traveller| traveller.tickets));
        table.reveal(Event::Sold { round: self.history.len() as u8, sales });
        for seat in self.travellers.seats().iter() {
            let traveller = &mut self.travellers[seat];
            let tickets = std::mem::take(&mut traveller.tickets);
            let bread = tickets[0] * sales.share[0] + tickets[1] * sales.share[1];
            traveller.bread += bread;
            if tickets != [0; 2] {
                table.tell(seat, Event::Fed { seat, bread });
            }
        }
        if self.history.len() < self.options.rounds.into() {
            table.begin(Clock::TALK.of(self.options.round_time));
        } else {
            table.finish(Outcome::by(self.travellers.seats(), |seat| self.score(seat)));
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.travellers[seat].bread as i32
    }

    fn pay(&self, _: &Outcome, table: &mut Table) {
        table.award_each(table.contenders(), |seat| {
            self.travellers[seat].bread / self.options.bread_per_garnet
        });
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            rounds: self.options.rounds,
            bread: self.bread(),
            history: self.history.clone(),
            travellers: self.travellers.map(|seat, &traveller| viewer.sees(seat).then_some(traveller)),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let (others, seats) = (self.travellers.seats().without(seat), self.travellers.len());
        let (mut spent, mut bread) = (BySeat::filled(seats, 0), BySeat::filled(seats, 0));
        for (at, sales) in self.history.iter().enumerate() {
            for land in [0, 1] {
                let sold = sales.sold[land] - self.bought[at][seat][land];
                let shares = spread(
                    sold,
                    others,
                    seats,
                    |other| self.means[other].saturating_sub(spent[other]),
                    chance,
                );
                for other in others.iter() {
                    self.bought[at][other][land] = shares[other];
                    spent[other] += shares[other];
                    bread[other] += shares[other] * sales.share[land];
                }
            }
        }
        for other in others.iter() {
            let coupons = self.options.coupons.saturating_sub(spent[other]);
            self.travellers[other] = Traveller { coupons, tickets: [0; 2], bread: bread[other] };
        }
    }
}

impl Tellable<AbundanceAndFamine> for Fact {
    fn is_true(&self, game: &AbundanceAndFamine, teller: Seat) -> bool {
        let traveller = game.travellers[teller];
        match *self {
            Fact::Bought(land, tickets) => traveller.tickets[land as usize] == tickets,
            Fact::Bread(bread) => traveller.bread == bread,
        }
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let Some(me) = view.travellers[seat] else { return vec![] };
        Land::every()
            .map(|land| Fact::Bought(land, me.tickets[land as usize]))
            .chain([Fact::Bread(me.bread)])
            .collect()
    }
}
