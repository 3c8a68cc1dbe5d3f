//! God's Judgement: throw two dice ten times for two totals of your choice. It is less a matter of luck than it looks.

mod bargaining;
mod bot;
mod dice;
mod explain;
mod genius;
mod words;

use std::cmp::Reverse;

use garnet_core::prelude::*;
use garnet_parts::{Offer, Offers};

use self::dice::{Die, Face, Make, Total};
pub use self::words::Event;

#[options]
pub struct Options {
    #[read(number(10, 1..=20))]
    throws: u8,
    #[read(duration(Millis::minutes(20)))]
    time: Millis,
    #[read(number(5, 0..=100))]
    deposit: u32,
    #[read(fixed(|_| Ok(())))]
    draws: Vec<Make>,
}

#[notation]
pub enum Move {
    #[seen]
    Rent,
    #[say("hand DIE to SEAT")]
    #[seen]
    Hand(Die, Seat),
    #[say("trade MINE for THEIRS with SEAT")]
    #[seen]
    Trade(Die, Die, Seat),
    #[say("decline SEAT")]
    #[declines_offer]
    #[minor]
    Decline(Seat),
    #[say("withdraw SEAT")]
    #[withdraws_offer]
    #[minor]
    Withdraw(Seat),
    #[say("roll DICE for TOTALS")]
    #[seen]
    Roll(Bag<Die>, Bag<Total>),
    #[say("refit FACE of DIE with PIPS of OTHER")]
    #[minor]
    Refit(Face, Die, Face, Die),
}

#[view]
#[derive(Copy)]
pub struct Piece {
    pub make: Make,
    /// None once it has been thrown.
    pub holder: Option<Seat>,
    /// Empty in the view of anyone but its holder, until it is thrown.
    pub faces: Bag<Face>,
}

#[view]
#[derive(Copy)]
pub struct Swap {
    pub give: Die,
    /// Those of the die on offer, which is shown.
    pub faces: Bag<Face>,
    pub take: Die,
}

#[view]
pub struct Turn {
    pub seat: Seat,
    pub dice: Set<Die>,
    pub totals: Set<Total>,
    #[last(0)]
    pub throws: Vec<[Face; 2]>,
    pub points: u8,
}

#[view]
pub struct View {
    pub deposit: u32,
    /// By number, from 1.
    #[last(31)]
    pub dice: Vec<Piece>,
    pub rented: BySeat<u8>,
    #[last(4)]
    pub offers: Vec<Offer<Swap>>,
    /// Empty until the throwing starts.
    #[last(9)]
    pub order: Vec<Seat>,
    #[last(9)]
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GodsJudgement {
    options: Options,
    dice: Vec<Piece>,
    rented: BySeat<u8>,
    offers: Offers<Swap>,
    order: Vec<Seat>,
    turns: Vec<Turn>,
}

impl GodsJudgement {
    fn held(&self, seat: Seat) -> Set<Die> {
        Die::every()
            .zip(&self.dice)
            .filter(|(_, die)| die.holder == Some(seat))
            .map(|(number, _)| number)
            .collect()
    }

    /// Those who have yet to throw.
    fn waiting(&self) -> Seats {
        self.rented.seats() - self.turns.iter().map(|turn| turn.seat).collect()
    }

    fn issue(&mut self, seat: Seat, make: Make) {
        self.dice.push(Piece { make, holder: Some(seat), faces: make.faces() });
    }

    /// The next die out of a pouch that holds these two makes.
    fn draw(&self, makes: [Make; 2], chance: &mut Chance) -> Make {
        let drawn = self.dice.iter().filter(|die| die.make != Make::Standard).count();
        self.options.draws.get(drawn).copied().unwrap_or_else(|| makes[chance.below(2) as usize])
    }

    fn rent(&mut self, seat: Seat, table: &mut Table) {
        let make = self.draw([Make::Low, Make::High], &mut table.chance);
        table.transfer(Transfer::new(
            seat,
            Account::Bank,
            self.options.deposit,
            PaymentReason::game(label!("paid-deposit")),
        ));
        self.issue(seat, make);
        self.rented[seat] += 1;
        self.held(seat)
            .iter()
            .last()
            .into_iter()
            .for_each(|die| table.announce(Event::Rented { seat, die, make }));
    }

    fn trade(&mut self, from: Seat, to: Seat, [give, take]: [Die; 2], table: &mut Table) {
        let swap = Swap { give, faces: self.dice[give.at()].faces, take };
        if self
            .offers
            .propose(
                Offer { from, to, terms: swap },
                |theirs| (theirs.give, theirs.take) == (take, give),
                table,
            )
            .is_none()
        {
            return table.tell([from, to], Event::Offered { from, to, swap });
        }
        (self.dice[give.at()].holder, self.dice[take.at()].holder) = (Some(to), Some(from));
        table.announce(Event::Traded { from, to, give, take });
    }

    fn roll(&mut self, seat: Seat, dice: Set<Die>, totals: Set<Total>, table: &mut Table) {
        let faces: Vec<Bag<Face>> = dice.iter().map(|die| self.dice[die.at()].faces).collect();
        let throw = |_| Some([faces[0].draw(&mut table.chance)?, faces[1].draw(&mut table.chance)?]);
        let throws: Vec<[Face; 2]> = (0..self.options.throws).filter_map(throw).collect();
        let points = throws.iter().filter(|&&throw| totals.contains(dice::total(throw))).count() as u8;
        dice.iter().for_each(|die| self.dice[die.at()].holder = None);
        let turn = Turn { seat, dice, totals, throws, points };
        table.reveal(Event::Rolled { turn: turn.clone() });
        self.turns.push(turn);
        match self.waiting().is_empty() {
            true => table.finish(Outcome::by(self.rented.seats(), |seat| self.score(seat))),
            false => table.begin(Clock::WINDOW),
        }
    }
}

impl Game for GodsJudgement {
    const INFO: Info = Info {
        variants: &[
            Variant::new("s2e7", label!("variant-aired"), &[Role::competitors(7, 3..=9)]).with_allowance(10)
        ],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        let pouch = |at| if at < cast.size() { [Make::Odd, Make::Even] } else { [Make::Low, Make::High] };
        let fit = options.draws.iter().enumerate().all(|(at, make)| pouch(at).contains(make));
        SetupError::unless(fit, "draws", label!("fault-draws"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let rented = BySeat::filled(table.cast().size(), 0);
        let mut game = Self {
            options: options.clone(),
            dice: vec![],
            rented,
            offers: Offers::default(),
            order: vec![],
            turns: vec![],
        };
        for seat in game.waiting().iter() {
            game.issue(seat, Make::Standard);
            game.issue(seat, game.draw([Make::Odd, Make::Even], &mut table.chance));
        }
        table.begin(Clock::TALK.of(options.time));
        game
    }

    fn awaited(&self) -> Seats {
        self.order.get(self.turns.len()).copied().into_iter().collect()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let (held, others, is_waiting) =
            (self.held(seat), self.waiting().without(seat), self.waiting().contains(seat));
        if self.awaited().contains(seat) {
            prompt.offer(Move::Roll, (Several(held.iter().collect(), 2..=2), Several(Bag::each(1), 2..=2)));
        }
        prompt.extras(|prompt| {
            if is_waiting && prompt.garnets() >= self.options.deposit && self.dice.len() < Die::HIGH as usize
            {
                prompt.allow(Move::Rent);
            }
            prompt.offer(Move::Hand, (held.filter(|_| !is_waiting || held.len() > 2), others));
            others
                .iter()
                .for_each(|other| prompt.offer(Move::Trade, (held, self.held(other), Seats::one(other))));
            self.offers.offer_answers(seat, prompt, [Move::Decline, Move::Withdraw]);
            let faces = |die: Die| self.dice[die.at()].faces.kinds();
            for (a, b) in held.iter().flat_map(|a| held.without(a).iter().map(move |b| (a, b))) {
                prompt.offer(Move::Refit, (faces(a), Set::one(a), faces(b), Set::one(b)));
            }
        });
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Rent => self.rent(seat, table),
            Move::Hand(die, to) => {
                self.dice[die.at()].holder = Some(to);
                table.announce(Event::Handed { from: seat, to, die });
            }
            Move::Trade(give, take, other) => self.trade(seat, other, [give, take], table),
            Move::Decline(other) => self.offers.decline(seat, other, table),
            Move::Withdraw(other) => self.offers.withdraw(seat, other, table),
            Move::Roll(dice, totals) => self.roll(seat, dice.kinds(), totals.kinds(), table),
            Move::Refit(off, a, on, b) => {
                let (first, second) = (
                    dice::refitted(self.dice[a.at()].faces, off, on),
                    dice::refitted(self.dice[b.at()].faces, on, off),
                );
                (self.dice[a.at()].faces, self.dice[b.at()].faces) = (first, second);
                table.tell(seat, Event::Refitted { seat, first, second });
            }
        }
        let (dice, waiting) = (&self.dice, self.waiting());
        let stands = |&Offer { from, to, terms }: &Offer<Swap>| {
            let (give, take) = (dice[terms.give.at()], dice[terms.take.at()]);
            (give.holder, give.faces, take.holder) == (Some(from), terms.faces, Some(to))
                && waiting.contains(from)
                && waiting.contains(to)
        };
        self.offers.lapse(stands, table);
    }

    fn close(&mut self, table: &mut Table) {
        self.order = table.chance.shuffled(self.rented.seats().iter());
        self.order.sort_short_by_key(|&seat| Reverse(table.garnets(seat)));
        table.announce(Event::Ordered { order: self.order.clone() });
        // A window's clock, unlike a turn's, is not started afresh by work on the dice.
        table.begin(Clock::WINDOW);
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.offers.leave(seat, table);
    }

    fn score(&self, seat: Seat) -> i32 {
        self.turns.iter().find(|turn| turn.seat == seat).map_or(0, |turn| turn.points.into())
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        for seat in outcome.winners.iter() {
            let deposits = self.options.deposit * u32::from(self.rented[seat]);
            table.transfer(Transfer::new(
                Account::Bank,
                seat,
                deposits,
                PaymentReason::game(label!("paid-deposit-returned")),
            ));
        }
        table.award_each(outcome.sole_winner(), |seat| self.score(seat) as u32);
    }

    fn view(&self, viewer: Viewer) -> View {
        let seen = |die: &Piece| Piece {
            faces: if die.holder.is_none_or(|holder| viewer.sees(holder)) { die.faces } else { Bag::EMPTY },
            ..*die
        };
        View {
            deposit: self.options.deposit,
            dice: self.dice.iter().map(seen).collect(),
            rented: self.rented.clone(),
            offers: self.offers.seen_by(viewer, |offer| offer.terms),
            order: self.order.clone(),
            turns: self.turns.clone(),
        }
    }

    /// It takes it that the others' dice are as they were made, unless it has been shown one.
    fn redeal(&mut self, seat: Seat, _: &mut Chance) {
        self.options.draws.clear();
        self.dice
            .iter_mut()
            .filter(|die| die.holder.is_some_and(|holder| holder != seat))
            .for_each(|die| die.faces = die.make.faces());
        self.offers.redeal(seat, |offer| self.dice[offer.terms.give.at()].faces = offer.terms.faces);
    }
}
