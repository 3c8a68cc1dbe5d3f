//! Monopoly: trade cards face down, until somebody holds all of one kind.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Offer, Offers};

pub use self::words::Event;

const HAND: usize = 8;

/// A cast takes the bombs, and as many of the others as it has players.
#[piece]
pub enum Good {
    Bomb,
    Water,
    Oil,
    Rice,
    Gold,
    Diamond,
    Coal,
    Steel,
    Wood,
    Silk,
}

fn deck(players: usize) -> Bag<Good> {
    let copies = |good| {
        if good == Good::Bomb {
            5
        } else if good <= Good::Diamond {
            7
        } else {
            8
        }
    };
    Good::every().take(players + 1).flat_map(|good| std::iter::repeat_n(good, copies(good))).collect()
}

#[options]
pub struct Options {
    #[read(duration(Millis::minutes(120)))]
    time: Millis,
    #[read(number(10, 0..=100))]
    void_price: u32,
    #[read(number(5, 0..=100))]
    prize: u32,
    #[read(number(10, 0..=100))]
    bomb_prize: u32,
    #[read(fixed(|_| Ok(())))]
    deck: Vec<Good>,
}

#[notation]
pub enum Move {
    #[say("trade CARDS with SEAT")]
    #[first_come]
    Trade(Bag<Good>, Seat),
    #[say("offer CARDS as CLAIM for WISH to SEAT")]
    #[first_come]
    Offer(Bag<Good>, Good, Good, Seat),
    #[say("decline SEAT")]
    #[declines_offer]
    #[minor]
    Decline(Seat),
    #[say("withdraw SEAT")]
    #[withdraws_offer]
    #[minor]
    Withdraw(Seat),
    #[afterwards]
    Void,
}

#[notation]
pub enum Fact {
    #[say("holding COUNT of CARD")]
    Holding(u8, Good),
}

/// What is said of an offer. The dealer checks none of it.
#[view]
#[derive(Copy)]
pub struct Pitch {
    pub claim: Good,
    pub wish: Good,
}

#[view]
#[derive(Copy)]
pub struct Parcel {
    pub size: u8,
    /// Empty in the view of the seat that it is offered to.
    pub cards: Bag<Good>,
    pub pitch: Option<Pitch>,
}

#[view]
pub struct View {
    /// As it was dealt.
    pub deck: Bag<Good>,
    pub void_price: u32,
    pub hands: BySeat<Option<Bag<Good>>>,
    #[last(4)]
    pub offers: Vec<Offer<Parcel>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Monopoly {
    options: Options,
    deck: Bag<Good>,
    hands: BySeat<Bag<Good>>,
    offers: Offers<Parcel>,
}

fn deal(cards: &[Good]) -> BySeat<Bag<Good>> {
    cards.chunks(HAND).map(|hand| hand.iter().copied().collect()).collect()
}

fn some_of(hand: Bag<Good>, size: u8, chance: &mut Chance) -> Bag<Good> {
    chance.shuffled(hand.iter()).into_iter().take(size.into()).collect()
}

/// Those who hold all of a kind that is still in play, each with that kind.
fn monopolies(hands: &BySeat<Bag<Good>>) -> impl Iterator<Item = (Seat, Good)> {
    Good::every().filter_map(|good| Some((hands.such_that(|hand| hand.count(good) > 0).only()?, good)))
}

impl Monopoly {
    /// The fewest cards that a seat lacks for a set. Bombs are not counted.
    fn missing(&self, seat: Seat) -> u8 {
        let sets = self.deck.kinds().without(Good::Bomb);
        sets.iter().map(|good| self.deck.count(good) - self.hands[seat].count(good)).min().unwrap_or(0)
    }

    fn trade(&mut self, from: Seat, to: Seat, cards: Bag<Good>, pitch: Option<Pitch>, table: &mut Table) {
        let (size, mine) = (cards.len() as u8, Parcel { size: cards.len() as u8, cards, pitch });
        let theirs = match table.contenders().contains(to) || self.hands[to].len() < cards.len() {
            true => self.offers.propose(Offer { from, to, terms: mine }, |theirs| theirs.size == size, table),
            false => {
                Some(Parcel { size, cards: some_of(self.hands[to], size, &mut table.chance), pitch: None })
            }
        };
        let Some(theirs) = theirs else {
            return table.tell([from, to], Event::Offered { from, to, size, pitch });
        };
        self.offers.withdraw(from, to, table);
        for (seat, other, gave, got) in [(from, to, mine, theirs), (to, from, theirs, mine)] {
            self.hands[seat] = self.hands[seat] - gave.cards + got.cards;
            table.tell(seat, Event::Traded { seat, other, gave: gave.cards, got: got.cards });
            let is_admitted = got.pitch.map(|pitch| pitch.claim) == Some(Good::Bomb)
                || gave.pitch.map(|pitch| pitch.wish) == Some(Good::Bomb);
            if got.cards.count(Good::Bomb) > 0 && !is_admitted {
                table.favour(other, seat, -GARNET);
            }
        }
        self.check_hands(table);
    }

    fn check_hands(&mut self, table: &mut Table) {
        self.offers.lapse(|offer| self.hands[offer.from].covers(&offer.terms.cards), table);
        let (mut winners, mut by_bombs) = (Seats::EMPTY, false);
        for (seat, good) in
            monopolies(&self.hands).filter(|&(seat, _)| table.contenders().contains(seat)).collect::<Vec<_>>()
        {
            table.reveal(Event::Cornered { seat, good });
            (winners, by_bombs) = (winners | seat.into(), by_bombs || good == Good::Bomb);
        }
        if !winners.is_empty() {
            table.finish(self.outcome(winners, by_bombs));
        }
    }

    fn outcome(&self, winners: Seats, by_bombs: bool) -> Outcome {
        let (everyone, hands) = (self.hands.seats(), &self.hands);
        let fault = |seat: Seat| {
            if by_bombs { hands[seat].kinds().len() } else { hands[seat].count(Good::Bomb).into() }
        };
        Outcome::between(everyone, winners, (everyone - winners).highest(fault), |seat| self.score(seat))
    }
}

impl Game for Monopoly {
    const INFO: Info = Info {
        minutes: 15,
        spends_in_secret: true,
        variants: &[
            Variant::new("s2e6", label!("variant-aired"), &[Role::competitors(8, 5..=9)]).with_allowance(10)
        ],
        by_day: ByDay { floor: FloorUse::Offers, ..ByDay::ROUNDS },
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(Options { deck: cards, .. }: &Options, cast: &Cast) -> Result<(), SetupError> {
        let is_whole = cards.len() == HAND * cast.size()
            && cards.iter().copied().collect::<Bag<Good>>() == deck(cast.size());
        SetupError::unless(cards.is_empty() || is_whole, "deck", label!("fault-deck"))?;
        SetupError::unless(monopolies(&deal(cards)).next().is_none(), "deck", label!("fault-winning-deal"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let (deck, mut hands) = (deck(table.cast().size()), deal(&options.deck));
        while hands.is_empty() || monopolies(&hands).next().is_some() {
            hands = deal(&table.chance.shuffled(deck.iter()));
        }
        hands.iter().for_each(|(seat, &hand)| table.tell(seat, Event::Dealt { seat, hand }));
        table.begin(Clock::TALK.of(options.time));
        Self { options: Options { deck: vec![], ..options.clone() }, deck, hands, offers: Offers::default() }
    }

    fn awaited(&self) -> Seats {
        Seats::EMPTY
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let (hand, kinds, others) = (self.hands[seat], self.deck.kinds(), self.hands.seats().without(seat));
        prompt.offer(Move::Trade, (Several(hand, 1..=HAND), others));
        prompt.offer(Move::Offer, (Several(hand, 1..=HAND), kinds, kinds, others));
        self.offers.offer_answers(seat, prompt, [Move::Decline, Move::Withdraw]);
        if hand.count(Good::Bomb) > 0 && prompt.garnets() >= self.options.void_price {
            prompt.allow(Move::Void);
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Trade(cards, other) => self.trade(seat, other, cards, None, table),
            Move::Offer(cards, claim, wish, other) => {
                self.trade(seat, other, cards, Some(Pitch { claim, wish }), table)
            }
            Move::Decline(other) => self.offers.decline(seat, other, table),
            Move::Withdraw(other) => self.offers.withdraw(seat, other, table),
            Move::Void => {
                table.charge_in_secret(
                    seat,
                    self.options.void_price,
                    PaymentReason::game(label!("paid-void")),
                );
                self.hands[seat] = self.hands[seat] - Bag::one(Good::Bomb);
                table.tell(seat, Event::Voided { seat });
                self.check_hands(table);
            }
        }
    }

    fn close(&mut self, table: &mut Table) {
        let nearest = table.contenders().lowest(|seat| self.missing(seat));
        table.finish(self.outcome(nearest, false).ended(Ending::Capped));
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.offers.leave(seat, table);
    }

    fn score(&self, seat: Seat) -> i32 {
        -i32::from(self.missing(seat))
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        for (seat, good) in monopolies(&self.hands) {
            let prize = if good == Good::Bomb { self.options.bomb_prize } else { self.options.prize };
            table.award(outcome.winners & seat.into(), prize);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        let wrapped = |offer: &Offer<Parcel>| Parcel {
            cards: if viewer.sees(offer.from) { offer.terms.cards } else { Bag::EMPTY },
            ..offer.terms
        };
        View {
            deck: self.deck,
            void_price: self.options.void_price,
            hands: self.hands.map(|seat, &hand| viewer.sees(seat).then_some(hand)),
            offers: self.offers.seen_by(viewer, wrapped),
        }
    }

    /// It takes it that nobody else has voided a bomb.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let own = self.hands[seat];
        let voided = std::iter::repeat_n(Good::Bomb, HAND - own.len()).collect();
        let mut rest = chance.shuffled((self.deck - own - voided).iter()).into_iter();
        self.hands =
            self.hands.map(|other, _| if other == seat { own } else { rest.by_ref().take(HAND).collect() });
        self.offers.redeal(seat, |offer| {
            offer.terms.cards = some_of(self.hands[offer.from], offer.terms.size, chance);
        });
    }
}

impl Tellable<Monopoly> for Fact {
    fn is_true(&self, game: &Monopoly, teller: Seat) -> bool {
        let &Fact::Holding(held, good) = self;
        game.hands[teller].count(good) == held
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let hand = view.hands[seat].unwrap_or_default();
        hand.kinds().iter().map(|good| Fact::Holding(hand.count(good), good)).collect()
    }
}
