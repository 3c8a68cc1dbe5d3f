//! The 1-2-3 Game: an open floor where any two players may play a hand or trade cards.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Offer, Offers, Trade, TradeLimits, redeal_hands};

pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

/// The most cards that go one way in a trade.
const LARGEST_TRADE: usize = 9;

#[piece(1..=3)]
pub struct Card(u8);

type Cards = Bag<Card>;

#[options]
pub struct Options {
    #[read(number(3, 1..=5))]
    copies: u8,
    #[read(duration(Millis::minutes(90)))]
    time: Millis,
    #[read(number(1, 0..=100))]
    prize: u32,
}

#[notation]
pub enum Move {
    #[say("play CARD against SEAT")]
    #[seen]
    #[first_come]
    Play(Card, Seat),
    #[say("trade CARDS for CARDS with SEAT")]
    #[first_come]
    Trade(Cards, Cards, Seat),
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
    #[say("holding CARDS")]
    Holding(Cards),
    #[say("laid CARD against SEAT")]
    Laid(Card, Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Terms {
    Hand(Card),
    Trade(Trade<Card>),
}

impl From<Trade<Card>> for Terms {
    fn from(trade: Trade<Card>) -> Self {
        Self::Trade(trade)
    }
}

impl Terms {
    /// The cards that the proposer needs.
    fn pledge(&self) -> Cards {
        match *self {
            Self::Hand(card) => Bag::one(card),
            Self::Trade(trade) => trade.give,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OneTwoThree {
    prize: u32,
    hands: BySeat<Cards>,
    points: BySeat<u8>,
    offers: Offers<Terms>,
    /// Those who have not resigned.
    present: Seats,
    time_is_up: bool,
}

impl OneTwoThree {
    fn lay(&mut self, from: Seat, to: Seat, card: Card, table: &mut Table) {
        let offer = Offer { from, to, terms: Terms::Hand(card) };
        let Some(Terms::Hand(lead)) =
            self.offers.propose(offer, |theirs| matches!(theirs, Terms::Hand(_)), table)
        else {
            table.tell([from, to], Event::Challenged { from, to });
            return table.tell(from, Event::Laid { seat: from, card });
        };
        self.hands[from] = self.hands[from] - Bag::one(card);
        self.hands[to] = self.hands[to] - Bag::one(lead);
        let winner = (card != lead).then_some(if card > lead { from } else { to });
        winner.into_iter().for_each(|seat| self.points[seat] += 1);
        table.announce(Event::Played { from: to, to: from, lead, answer: card, winner });
    }

    /// An offer does not lapse for want of the cards that it asks for, which would show what a player holds.
    fn lapse_offers(&mut self, table: &mut Table) {
        let (hands, present) = (&self.hands, self.present);
        let stands = |offer: &Offer<Terms>| {
            let unplayable = matches!(offer.terms, Terms::Hand(_)) && hands[offer.to].is_empty();
            hands[offer.from].covers(&offer.terms.pledge())
                && !unplayable
                && present.contains(offer.from)
                && present.contains(offer.to)
        };
        self.offers.lapse(stands, table);
    }
}

impl Game for OneTwoThree {
    const INFO: Info = Info {
        minutes: 15,
        by_day: ByDay { floor: FloorUse::Offers, ..ByDay::ROUNDS },
        variants: &[Variant::new("s1e1", label!("variant-aired"), &[Role::competitors(13, 3..=16)])],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        table.begin(Clock::TALK.of(options.time));
        let seats = table.cast().size();
        Self {
            prize: options.prize,
            hands: BySeat::filled(seats, Bag::each(options.copies.into())),
            points: BySeat::filled(seats, 0),
            offers: Offers::default(),
            present: table.contenders(),
            time_is_up: false,
        }
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let (mine, others) = (self.hands[seat], self.present.without(seat));
        let holders = others.filter(|other| !self.hands[other].is_empty());
        prompt.offer(Move::Play, (mine.kinds(), holders));
        let (largest, wanted) = (LARGEST_TRADE, Bag::each(LARGEST_TRADE));
        TradeLimits { hand: mine, spare: largest, wanted, largest, others }.offer(Move::Trade, prompt);
        self.offers.offer_answers(seat, prompt, [Move::Decline, Move::Withdraw]);
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        let (cards, other) = match *action {
            Move::Play(card, other) => (Bag::one(card), other),
            Move::Trade(give, take, _) if (give + take).is_empty() => {
                return Some(Objection::EmptyTrade.into());
            }
            Move::Trade(give, _, other) => (give, other),
            Move::Decline(_) | Move::Withdraw(_) => return None,
        };
        if other == seat {
            return Some(Objection::NamedSelf.into());
        }
        if !self.hands[seat].covers(&cards) {
            return Some(Objection::CardsNotHeld { hand: self.hands[seat] }.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Play(card, to) => self.lay(seat, to, card, table),
            Move::Trade(give, take, to) => {
                let offer = Offer { from: seat, to, terms: Trade { give, take } };
                self.offers.trade(offer, &mut self.hands, |news| Event::Trade { news }, table);
            }
            Move::Decline(from) => self.offers.decline(seat, from, table),
            Move::Withdraw(to) => self.offers.withdraw(seat, to, table),
        }
        self.lapse_offers(table);
        if self.hands.values().all(Bag::is_empty) {
            self.close(table);
        }
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.present.remove(seat);
        self.lapse_offers(table);
    }

    fn close(&mut self, table: &mut Table) {
        (self.time_is_up, self.offers) = (true, Offers::default());
        table.reveal(Event::Closed { holding: self.hands.such_that(|cards| !cards.is_empty()) });
        let everyone = self.present;
        let mut outcome = Outcome::by(everyone, |seat| self.score(seat));
        if everyone.iter().all(|seat| self.score(seat) == 0) {
            (outcome.winners, outcome.losers) = (Seats::EMPTY, everyone);
        }
        table.finish(outcome);
    }

    fn score(&self, seat: Seat) -> i32 {
        if self.time_is_up && !self.hands[seat].is_empty() { 0 } else { self.points[seat].into() }
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(outcome.winners, self.prize);
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    /// Played cards are public, so the seat knows which cards the others hold between them, and how many each.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let others = self.hands.seats().without(seat);
        let known = |other| match self.offers.between(other, seat) {
            Some(Terms::Trade(trade)) => trade.give,
            _ => Bag::EMPTY,
        };
        redeal_hands(&mut self.hands, others, known, chance);
        self.offers.redeal(seat, |offer| {
            if let Terms::Hand(card) = &mut offer.terms {
                *card = self.hands[offer.from].draw(chance).unwrap_or(*card);
            }
        });
    }
}

impl Tellable<OneTwoThree> for Fact {
    fn is_true(&self, game: &OneTwoThree, teller: Seat) -> bool {
        match *self {
            Fact::Holding(cards) => game.hands[teller].covers(&cards),
            Fact::Laid(card, to) => game.offers.between(teller, to) == Some(&Terms::Hand(card)),
        }
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let laid =
            view.offers.iter().filter(|offer| offer.from == seat).filter_map(|offer| match offer.terms {
                view::OfferTerms::Hand { card } => Some(Fact::Laid(card?, offer.to)),
                view::OfferTerms::Trade { .. } => None,
            });
        [Fact::Holding(view.players[seat].cards)].into_iter().chain(laid).collect()
    }
}
