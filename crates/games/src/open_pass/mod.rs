//! Open, Pass: build a deck, and then turn ten of its cards into the largest sum.

mod bargaining;
mod bot;
mod cards;
mod explain;
mod genius;
mod pile;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{ExpressionValue, Offer, Offers, Trade, TradeLimits};

use self::cards::{Card, Cards, Pack};
use self::pile::{DECK, Pile};
pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

/// The most cards that go one way in a trade.
const LARGEST_TRADE: usize = 5;

#[options]
pub struct Options {
    #[read(duration(Millis::minutes(30)))]
    market_time: Millis,
    #[read(duration(Millis::minutes(30)))]
    build_time: Millis,
    #[read(number(2, 0..=10))]
    reshuffles: u8,
    #[read(switch(true))]
    right_to_left: bool,
    #[read(number(5, 0..=100))]
    prize: u32,
    #[read(number(2, 0..=100))]
    second_prize: u32,
    #[read(fixed(|_| Ok(())))]
    top: Vec<Card>,
}

#[notation]
pub enum Move {
    #[say("buy PRICE")]
    #[seen]
    Buy(Pack),
    #[say("trade CARDS for CARDS with SEAT")]
    Trade(Cards, Cards, Seat),
    #[say("decline SEAT")]
    #[declines_offer]
    #[minor]
    Decline(Seat),
    #[say("withdraw SEAT")]
    #[withdraws_offer]
    #[minor]
    Withdraw(Seat),
    #[say("deck CARDS flip CARDS")]
    Deck(Cards, Cards),
    Reshuffle,
    Open,
    Pass,
}

#[notation]
pub enum Fact {
    #[say("holding CARDS")]
    Holding(Cards),
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Market(Offers<Trade<Card>>),
    /// Each player builds and plays at their own pace.
    Dealing(BySeat<Option<Pile>>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpenPass {
    options: Options,
    hands: BySeat<Cards>,
    bought: BySeat<Set<Pack>>,
    present: Seats,
    phase: Phase,
}

impl OpenPass {
    fn pile(&self, seat: Seat) -> Option<&Pile> {
        if let Phase::Dealing(piles) = &self.phase { piles[seat].as_ref() } else { None }
    }

    fn is_done(&self, seat: Seat) -> bool {
        self.pile(seat).is_some_and(|pile| pile.empty_slots() == 0)
    }

    fn value(&self, seat: Seat) -> Option<ExpressionValue> {
        cards::value(&self.pile(seat).filter(|_| self.is_done(seat))?.line(self.options.right_to_left))
    }

    /// What the others hold between them. Purchases are public, so every seat can work this out.
    fn elsewhere(&self, seat: Seat) -> impl Iterator<Item = Card> {
        self.hands.iter().filter(move |&(other, _)| other != seat).flat_map(|(_, hand)| hand.iter())
    }

    fn offer_trades(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let (mine, others) = (self.hands[seat], self.present.without(seat));
        let all: Cards = self.elsewhere(seat).collect();
        let wanted = all - (all - Bag::each(LARGEST_TRADE));
        TradeLimits { hand: mine, spare: mine.len() - DECK, wanted, largest: LARGEST_TRADE, others }
            .offer(Move::Trade, prompt);
    }

    fn trade(&mut self, seat: Seat, action: Move, table: &mut Table) {
        let Phase::Market(offers) = &mut self.phase else { return };
        match action {
            Move::Trade(give, take, to) => {
                let offer = Offer { from: seat, to, terms: Trade { give, take } };
                offers.trade(offer, &mut self.hands, |news| Event::Trade { news }, table);
            }
            Move::Decline(from) => offers.decline(seat, from, table),
            Move::Withdraw(to) => offers.withdraw(seat, to, table),
            _ => {}
        }
        self.lapse_offers(table);
    }

    fn lapse_offers(&mut self, table: &mut Table) {
        let Phase::Market(offers) = &mut self.phase else { return };
        let stands = |&Offer { from, to, terms }: &Offer<Trade<Card>>| {
            let hand = self.hands[from];
            hand.covers(&terms.give)
                && terms.leaves(hand).len() >= DECK
                && self.present.contains(from)
                && self.present.contains(to)
        };
        offers.lapse(stands, table);
    }

    fn deal(&mut self, seat: Seat, action: Move, table: &mut Table) {
        let Phase::Dealing(piles) = &mut self.phase else { return };
        match (action, &mut piles[seat]) {
            (Move::Deck(cards, flipped), place) => {
                place
                    .insert(Pile::new(cards, flipped, self.options.reshuffles, &mut table.chance))
                    .stack(&self.options.top);
                table.tell(seat, Event::Shuffled { seat });
            }
            (Move::Reshuffle, Some(pile)) => {
                pile.reshuffle(&mut table.chance);
                table.tell(seat, Event::Shuffled { seat });
            }
            (Move::Open, Some(pile)) => table.tell(seat, Event::Opened { seat, card: pile.deal(true) }),
            (_, Some(pile)) => {
                pile.deal(false);
                table.tell(seat, Event::Passed { seat });
            }
            (_, None) => {}
        }
    }
}

/// The deck of a player who hands in none.
fn unchosen(hand: Cards, reshuffles: u8, chance: &mut Chance) -> Pile {
    Pile::new(chance.shuffled(hand.iter()).into_iter().take(DECK).collect(), Bag::EMPTY, reshuffles, chance)
}

impl Game for OpenPass {
    const INFO: Info = Info {
        variants: &[
            Variant::new("s1e7", label!("variant-aired"), &[Role::competitors(7, 3..=16)]).with_allowance(4)
        ],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let seats = table.cast().size();
        table.begin(Clock::TALK.of(options.market_time));
        Self {
            options: options.clone(),
            hands: BySeat::filled(seats, cards::deck(0)),
            bought: BySeat::filled(seats, Set::EMPTY),
            present: table.contenders(),
            phase: Phase::Market(Offers::default()),
        }
    }

    fn awaited(&self) -> Seats {
        self.hands.seats().filter(|seat| matches!(self.phase, Phase::Dealing(_)) && !self.is_done(seat))
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let mine = self.hands[seat];
        match (&self.phase, self.pile(seat)) {
            (Phase::Market(offers), _) => {
                let affordable = (Set::all() - self.bought[seat])
                    .filter(|Pack(price)| u32::from(price) <= prompt.garnets());
                prompt.offer(Move::Buy, affordable);
                self.offer_trades(seat, prompt);
                offers.offer_answers(seat, prompt, [Move::Decline, Move::Withdraw]);
            }
            (Phase::Dealing(_), None) => {
                prompt.offer(Move::Deck, (Several(mine, DECK..=DECK), Several(mine, 0..=DECK)))
            }
            (Phase::Dealing(_), Some(pile)) if pile.empty_slots() > 0 => {
                prompt.fallback(Move::Open);
                if pile.left() > pile.empty_slots() {
                    prompt.allow(Move::Pass);
                }
                if pile.left() == DECK && pile.reshuffles > 0 {
                    prompt.allow(Move::Reshuffle);
                }
            }
            (Phase::Dealing(_), Some(_)) => {}
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        let mine = self.hands[seat];
        match *action {
            Move::Trade(cards, ..) | Move::Deck(cards, _) if !mine.covers(&cards) => {
                Some(Objection::CardsNotHeld { missing: cards - mine }.into())
            }
            Move::Trade(give, take, _) if (Trade { give, take }).leaves(mine).len() < DECK => {
                Some(Objection::TooFewLeft.into())
            }
            Move::Deck(cards, _) if cards.len() != DECK => {
                Some(Objection::WrongDeckSize { given: cards.len() }.into())
            }
            _ => None,
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Buy(pack) => {
                self.bought[seat].insert(pack);
                self.hands[seat] = self.hands[seat] + cards::deck(pack.0);
                table.transfer(Transfer::new(
                    seat,
                    Account::Bank,
                    pack.0.into(),
                    PaymentReason::game(label!("paid-for-deck")),
                ));
            }
            Move::Trade(..) | Move::Decline(_) | Move::Withdraw(_) => self.trade(seat, action, table),
            Move::Deck(..) | Move::Reshuffle | Move::Open | Move::Pass => self.deal(seat, action, table),
        }
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.present.remove(seat);
        self.lapse_offers(table);
    }

    fn close(&mut self, table: &mut Table) {
        let Phase::Dealing(piles) = &mut self.phase else {
            self.phase = Phase::Dealing(self.hands.map(|_, _| None));
            table.announce(Event::Closed);
            return table.begin(Clock::WINDOW.of(self.options.build_time));
        };
        for (seat, &hand) in self.hands.iter() {
            let pile = piles[seat].get_or_insert_with(|| unchosen(hand, 0, &mut table.chance));
            pile.open_the_rest();
            let sum = view::Sum::of(&pile.line(self.options.right_to_left));
            // All the lines are turned over in one reveal.
            let show = if seat == Seat::FIRST { Table::reveal } else { Table::announce };
            show(table, Event::Worked { seat, sum });
        }
        table.finish(Outcome::by(self.present, |seat| self.value(seat)));
    }

    /// The value rounded down. Division by zero scores the lowest number that there is.
    fn score(&self, seat: Seat) -> i32 {
        let worked = self.value(seat).map_or(i32::MIN, |value| value.floor().to_integer() as i32);
        if self.is_done(seat) { worked } else { 0 }
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(outcome.winners, self.options.prize);
        if let (Some(_), Some(&second)) = (outcome.winners.only(), outcome.ranking.get(1)) {
            table.award(second & table.contenders(), self.options.second_prize);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with_table("CARDS", Card::sides)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let others = self.hands.seats().without(seat);
        let mut pool: Cards = self.elsewhere(seat).collect();
        for other in others.iter() {
            let offered =
                if let Phase::Market(offers) = &self.phase { offers.between(other, seat) } else { None };
            self.hands[other] = offered.map_or(Bag::EMPTY, |trade| trade.give);
            pool = pool - self.hands[other];
        }
        for card in chance.shuffled(pool.iter()) {
            let short = others.filter(|other| self.hands[other].len() < DECK).first();
            let buyer = || chance.weighted(others.iter(), |&other| 1 + 20 * self.bought[other].len() as u32);
            short
                .or_else(buyer)
                .into_iter()
                .for_each(|other| self.hands[other] = self.hands[other] + Bag::one(card));
        }
        let done = others.filter(|other| self.is_done(other));
        match &mut self.phase {
            Phase::Market(offers) => offers.redeal(seat, |_| {}),
            Phase::Dealing(piles) => {
                piles[seat].iter_mut().for_each(|pile| pile.redeal(chance));
                for other in others.iter() {
                    piles[other] = done.contains(other).then(|| unchosen(self.hands[other], 0, chance));
                    piles[other].iter_mut().for_each(Pile::open_the_rest);
                }
            }
        }
    }
}

impl Tellable<OpenPass> for Fact {
    fn is_true(&self, game: &OpenPass, teller: Seat) -> bool {
        let Fact::Holding(cards) = self;
        game.hands[teller].covers(cards)
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let signs = view.desks[seat].iter().map(|desk| cards::multiplication_signs(desk.cards));
        signs.filter(|signs| !signs.is_empty()).map(Fact::Holding).collect()
    }
}
