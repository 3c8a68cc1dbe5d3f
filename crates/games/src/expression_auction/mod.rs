//! The Expression Auction: bid cubes for numbers and signs, until somebody's make exactly ten.

mod arrange;
mod bargaining;
mod bot;
mod explain;
mod genius;
mod lots;
mod words;

use garnet_core::prelude::*;
use garnet_parts::ExpressionToken;

use self::arrange::Arrangement;
use self::lots::LOTS;
pub use self::words::Event;
use self::words::Objection;

/// There is a break after this many lots, again and again.
const SESSION: usize = 6;
const LARGEST_PRIZE: i64 = 20;

#[piece(1..=11)]
pub struct Cube(u8);

const MYSTERY_CUBE: Cube = Cube(11);

#[options]
pub struct Options {
    #[read(duration(Millis::seconds(5)))]
    bid_time: Millis,
    #[read(duration(Millis::minutes(10)))]
    break_time: Millis,
    #[read(switch(false))]
    rank_unfinished: bool,
}

#[notation]
pub enum Move {
    #[say("bid AMOUNT")]
    #[seen]
    Bid(u32),
    Pass,
    #[say("pass at AMOUNT")]
    PassAt(u32),
}

#[view]
#[derive(Copy)]
pub struct Bid {
    pub seat: Seat,
    pub amount: u32,
}

#[view]
#[derive(Copy)]
pub enum Fate {
    Sold { to: Seat },
    Void,
    Unsold,
}

#[view]
pub struct Bidder {
    pub cubes: Set<Cube>,
    pub tiles: Bag<ExpressionToken>,
    /// Their closest arrangement, once the auction is over and if they have one.
    pub sum: Option<Sum>,
}

#[view]
pub struct Sum {
    #[last(0)]
    pub tiles: Vec<ExpressionToken>,
    pub value: Text,
}

#[view]
pub struct View {
    /// Every lot's tiles. The mystery has none.
    #[last(0)]
    pub lots: Vec<Bag<ExpressionToken>>,
    /// What became of each lot so far. The next is under the hammer, unless this is a break.
    #[last(24)]
    pub fates: Vec<Fate>,
    pub is_break: bool,
    pub bid: Option<Bid>,
    pub bidders: BySeat<Bidder>,
    /// What a bidder's tiles should make.
    #[unobserved]
    pub target: i32,
    /// The cube that the mystery lot holds. Everyone starts with all the lower ones.
    #[unobserved]
    pub mystery_cube: Cube,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Bidding { bid: Option<Bid>, passed: Seats },
    Break,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExpressionAuction {
    options: Options,
    cubes: BySeat<Set<Cube>>,
    tiles: BySeat<Bag<ExpressionToken>>,
    closest: BySeat<Option<Arrangement>>,
    fates: Vec<Fate>,
    phase: Phase,
}

impl ExpressionAuction {
    fn lot(&self) -> usize {
        self.fates.len()
    }

    fn bid(&self) -> Option<Bid> {
        if let Phase::Bidding { bid, .. } = self.phase { bid } else { None }
    }

    fn sum(&self, seat: Seat) -> Option<Sum> {
        let Arrangement { tiles, value } = self.closest[seat].clone()?;
        Some(Sum { tiles, value: value.to_string().replace('-', "−").as_str().into() })
    }

    fn offer_lot(&mut self, table: &mut Table) {
        self.phase = Phase::Bidding { bid: None, passed: Seats::EMPTY };
        table.announce(Event::Offered { lot: self.lot() as u8 + 1, tiles: lots::tiles(self.lot()) });
        table.begin(Clock::RACE.of(self.options.bid_time));
    }

    fn take_bid(&mut self, bid: Bid, table: &mut Table) {
        if !lots::is_mystery(self.lot()) {
            self.cubes[bid.seat].remove(Cube(bid.amount as u8));
        }
        table.announce(Event::Bid { seat: bid.seat, amount: bid.amount });
        if self.bid().is_some_and(|standing| standing.amount == bid.amount) {
            return self.hammer(Fate::Void, table);
        }
        self.phase = Phase::Bidding { bid: Some(bid), passed: Seats::one(bid.seat) };
        table.rewind();
    }

    fn sell(&mut self, Bid { seat, amount }: Bid, table: &mut Table) -> Fate {
        if !lots::is_mystery(self.lot()) {
            self.tiles[seat] = self.tiles[seat] + lots::tiles(self.lot());
            self.closest[seat] = arrange::closest(self.tiles[seat]);
        } else if table.garnets(seat) >= amount {
            table.transfer(Transfer::new(
                seat,
                Account::Bank,
                amount,
                PaymentReason::game(label!("paid-for-cube")),
            ));
            self.cubes[seat].insert(MYSTERY_CUBE);
        } else {
            return Fate::Void;
        }
        Fate::Sold { to: seat }
    }

    fn hammer(&mut self, fate: Fate, table: &mut Table) {
        self.fates.push(fate);
        let event = Event::Hammered { lot: self.lot() as u8, fate };
        if fate == Fate::Unsold {
            table.announce(event)
        } else {
            table.reveal(event)
        }
        let has_ten = |seat| self.closest[seat].as_ref().is_some_and(Arrangement::is_exact);
        if self.lot() == LOTS.len() || table.contenders().iter().any(has_ten) {
            self.phase = Phase::Over;
            self.tiles
                .seats()
                .iter()
                .for_each(|seat| table.announce(Event::Worked { seat, sum: self.sum(seat) }));
            table.finish(Outcome::by(table.contenders(), |seat| {
                let lacks = if self.options.rank_unfinished { arrange::lacks(self.tiles[seat]) } else { 0 };
                (self.closest[seat].as_ref().map(Arrangement::merit), std::cmp::Reverse(lacks))
            }));
        } else if self.lot().is_multiple_of(SESSION) {
            self.phase = Phase::Break;
            table.announce(Event::Break);
            table.begin(Clock::TALK.of(self.options.break_time));
        } else {
            self.offer_lot(table);
        }
    }
}

impl Game for ExpressionAuction {
    const INFO: Info = Info {
        variants: &[
            Variant::new("s1e9", label!("variant-aired"), &[Role::competitors(5, 2..=12)]).with_allowance(4)
        ],
        by_day: ByDay::LIVE,
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let seats = table.cast().size();
        let mut game = Self {
            options: options.clone(),
            cubes: BySeat::filled(seats, Set::all().without(MYSTERY_CUBE)),
            tiles: BySeat::filled(seats, Bag::EMPTY),
            closest: BySeat::filled(seats, None),
            fates: vec![],
            phase: Phase::Break,
        };
        game.offer_lot(table);
        game
    }

    fn awaited(&self) -> Seats {
        if let Phase::Bidding { passed, .. } = self.phase {
            self.cubes.seats() - passed
        } else {
            Seats::EMPTY
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let Phase::Bidding { bid, passed } = self.phase else { return };
        if bid.is_some_and(|bid| bid.seat == seat) {
            return;
        }
        let standing = bid.map_or(0, |bid| bid.amount);
        if !passed.contains(seat) {
            prompt.pass(Move::Pass);
            prompt.allow(Move::PassAt(standing));
        }
        if lots::is_mystery(self.lot()) {
            prompt.offer(Move::Bid, standing + 1..=prompt.garnets());
        } else {
            let cubes = self.cubes[seat].iter().map(|Cube(cube)| u32::from(cube));
            cubes.filter(|&cube| cube >= standing).for_each(|cube| prompt.allow(Move::Bid(cube)));
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        if matches!((action, self.bid()), (Move::PassAt(price), Some(bid)) if *price != bid.amount) {
            return Some(Objection::NewBid.into());
        }
        let (&Move::Bid(amount), Phase::Bidding { bid, .. }) = (action, &self.phase) else { return None };
        if bid.is_some_and(|bid| bid.seat == seat) {
            return Some(Objection::OwnBid.into());
        }
        let standing = bid.map_or(0, |bid| bid.amount);
        if lots::is_mystery(self.lot()) {
            if amount <= standing {
                return Some(Objection::TooFewGarnets { standing }.into());
            }
        } else if self.cubes[seat].iter().all(|Cube(cube)| u32::from(cube) != amount) {
            return Some(Objection::NoSuchCube { held: self.cubes[seat] }.into());
        } else if amount < standing {
            return Some(Objection::CubeTooLow { standing }.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Bid(amount), _) => self.take_bid(Bid { seat, amount }, table),
            (Move::Pass | Move::PassAt(_), Phase::Bidding { passed, .. }) => passed.insert(seat),
            (Move::Pass | Move::PassAt(_), _) => {}
        }
    }

    fn close(&mut self, table: &mut Table) {
        if self.phase == Phase::Break {
            return self.offer_lot(table);
        }
        let fate = self.bid().map_or(Fate::Unsold, |bid| self.sell(bid, table));
        self.hammer(fate, table);
    }

    /// The closest value rounded down, or zero without an expression.
    fn score(&self, seat: Seat) -> i32 {
        self.closest[seat].as_ref().map_or(0, |found| found.value.floor().to_integer() as i32)
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award_each(outcome.winners, |seat| i64::from(self.score(seat)).clamp(0, LARGEST_PRIZE) as u32);
    }

    fn amounts(&self, verb: &Verb) -> RangeInclusive<u32> {
        if verb == Move::PASS_AT { 0..=u32::MAX } else { 1..=u32::MAX }
    }

    fn view(&self, _: Viewer) -> View {
        let bidder = |seat, &cubes: &Set<Cube>| Bidder {
            cubes,
            tiles: self.tiles[seat],
            sum: self.sum(seat).filter(|_| self.phase == Phase::Over),
        };
        View {
            lots: (0..LOTS.len()).map(lots::tiles).collect(),
            fates: self.fates.clone(),
            is_break: self.phase == Phase::Break,
            bid: self.bid(),
            bidders: self.cubes.map(bidder),
            target: arrange::TARGET as i32,
            mystery_cube: MYSTERY_CUBE,
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with_table("NUMBERS", ExpressionToken::number)
    }

    /// Everything is in the open.
    fn redeal(&mut self, _: Seat, _: &mut Chance) {}
}
