//! Indian Poker: one card each, which everyone can see but its holder.

mod bot;
mod genius;
mod setup;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Bet, Called, Deck, Payout, Sealed, Sitting};

pub use self::setup::Options;
pub use self::view::View;
pub use self::words::Event;

/// What the boost item adds to a card.
const BOOST: u8 = 2;

#[piece(1..=10)]
pub struct Card(u8);

impl Card {
    /// Folding this card costs a penalty.
    const TOP: Self = Self(10);

    fn pack() -> impl Iterator<Item = Self> {
        Self::every().chain(Self::every())
    }
}

#[piece]
pub enum Advice {
    Bet,
    Fold,
}

#[notation]
pub enum Move {
    /// Bet nothing, when nothing is owed.
    #[seen]
    #[competitors]
    Check,
    /// Match your rival's stake, and show the cards.
    #[seen]
    #[competitors]
    Call,
    /// Match your rival's stake, and add this many chips.
    #[say("raise CHIPS")]
    #[seen]
    #[competitors]
    Raise(u32),
    /// Give up the pot.
    #[seen]
    #[competitors]
    Fold,
    /// Use your item, and add 2 to your card for this hand.
    #[competitors]
    Boost,
    /// As an adviser, tell each player to bet or fold.
    #[say("advise SEAT ADVICE and SEAT ADVICE")]
    #[sealed]
    #[helpers]
    Advise(Seat, Advice, Seat, Advice),
    /// As an adviser, say nothing about this hand.
    #[sealed]
    #[helpers]
    Abstain,
}

garnet_parts::bets_are_moves!(Move, Event);

/// The advice that one player got, without the names.
#[view]
#[derive(Copy, Default)]
pub struct Poll {
    pub bet: u8,
    pub fold: u8,
}

/// How a hand ended. Both cards are always shown.
#[view]
#[derive(Copy)]
pub struct Showdown {
    pub cards: Pair<Card>,
    /// What boosts added.
    pub bonus: Pair<u8>,
    pub payout: Payout,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Advising(Sealed<Option<Pair<Advice>>>),
    Betting,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct IndianPoker {
    penalty: u32,
    advisers: Seats,
    deck: Deck<Card>,
    sitting: Sitting,
    phase: Phase,
    bonus: Pair<u8>,
    polls: Option<Pair<Poll>>,
    last: Option<Showdown>,
}

impl IndianPoker {
    /// Where this hand's card for `seat` lies among those dealt.
    fn place(&self, seat: Seat) -> usize {
        self.deck.dealt().len() - 2 + seat.at()
    }

    fn cards(&self) -> Pair<Card> {
        Pair::from_fn(|seat| self.deck.dealt()[self.place(seat)])
    }

    /// Deals until there is something to decide, or the match is over.
    fn next_hand(&mut self, table: &mut Table) {
        loop {
            if self.sitting.ends_match(table) {
                self.phase = Phase::Over;
                return;
            }
            self.deal(table);
            // An all-in hand has nothing to bet, but a boost could still decide it.
            if self.sitting.betting.shorter_stack() > 0 || !table.item_holders().is_empty() {
                break;
            }
            self.settle(Called::Showdown, table);
        }
        if !self.advisers.is_empty() {
            self.phase = Phase::Advising(Sealed::new(self.advisers));
            table.begin(Clock::WINDOW);
        }
    }

    fn deal(&mut self, table: &mut Table) {
        if self.deck.left() == 0 {
            self.deck.reshuffle(&mut table.chance);
            table.announce(Event::Reshuffled);
        }
        (self.bonus, self.polls) = (Pair::both(0), None);
        table.announce(Event::Dealt { ante: self.sitting.ante() });
        for seat in Seats::DUEL.iter() {
            table.tell(
                self.advisers | Seats::one(seat.rival()),
                Event::Holds { seat, card: self.deck.deal() },
            );
        }
    }

    fn bet(&mut self, seat: Seat, bet: Bet, table: &mut Table) {
        table.announce(Event::Bet { seat, bet });
        if let Some(called) = self.sitting.betting.bet(bet) {
            self.settle(called, table);
            self.next_hand(table);
        }
    }

    fn settle(&mut self, called: Called, table: &mut Table) {
        let (cards, bonus) = (self.cards(), self.bonus);
        let best = Pair::from_fn(|seat| cards[seat].0 + bonus[seat]).leader();
        let payout =
            self.sitting.settle(called, best, |seat| if cards[seat] == Card::TOP { self.penalty } else { 0 });
        let showdown = Showdown { cards, bonus, payout };
        table.reveal(Event::Shown { showdown, stacks: self.sitting.betting.stacks });
        self.last = Some(showdown);
    }
}

impl Game for IndianPoker {
    const INFO: Info =
        Info { has_opener: true, is_open_ended: true, variants: setup::VARIANTS, ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let mut game = Self {
            penalty: options.penalty,
            advisers: table.cast().everyone() - Seats::DUEL,
            deck: Deck::new(Card::pack(), &options.deck, &mut table.chance),
            sitting: Sitting::new(&options.buy_in, table),
            phase: Phase::Betting,

            bonus: Pair::both(0),
            polls: None,
            last: None,
        };
        game.next_hand(table);
        game
    }

    fn awaited(&self) -> Seats {
        match &self.phase {
            Phase::Advising(advice) => advice.missing(),
            Phase::Betting => Seats::one(self.sitting.betting.turn),
            Phase::Over => Seats::EMPTY,
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.phase {
            Phase::Advising(_) if self.advisers.contains(seat) => {
                for seat in Seats::DUEL.iter() {
                    prompt.offer(
                        Move::Advise,
                        (Seats::one(seat), Set::all(), Seats::one(seat.rival()), Set::all()),
                    );
                }
                prompt.pass(Move::Abstain);
            }
            Phase::Betting if Seats::DUEL.contains(seat) => {
                if seat == self.sitting.betting.turn {
                    self.sitting.betting.offer(prompt, [Move::Check, Move::Call, Move::Fold], Move::Raise);
                }
                if prompt.has(setup::BOOST_ITEM) {
                    prompt.extras(|prompt| prompt.allow(Move::Boost));
                }
            }
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Check, _) => self.bet(seat, Bet::Check, table),
            (Move::Call, _) => self.bet(seat, Bet::Call, table),
            (Move::Raise(by), _) => self.bet(seat, Bet::Raise { by }, table),
            (Move::Fold, _) => self.bet(seat, Bet::Fold, table),
            (Move::Boost, _) => {
                table.spend(seat, setup::BOOST_ITEM);
                self.bonus[seat] += BOOST;
                table.announce(Event::Boosted { seat });
            }
            (Move::Advise(named, first, _, second), Phase::Advising(sealed)) => {
                sealed.put(seat, Some(Pair::from_fn(|side| if side == named { first } else { second })));
            }
            (Move::Abstain, Phase::Advising(sealed)) => sealed.put(seat, None),
            (Move::Advise(..) | Move::Abstain, _) => {}
        }
    }

    fn close(&mut self, table: &mut Table) {
        let Phase::Advising(mut sealed) = std::mem::replace(&mut self.phase, Phase::Betting) else { return };
        let advice: Vec<Pair<Advice>> = sealed.open().filter_map(|(_, advice)| advice).collect();
        self.polls = Some(Pair::from_fn(|seat| {
            let count = |word| advice.iter().filter(|advice| advice[seat] == word).count() as u8;
            let poll = Poll { bet: count(Advice::Bet), fold: count(Advice::Fold) };
            table.tell(self.advisers | Seats::one(seat), Event::Polled { seat, poll });
            poll
        }));
    }

    fn score(&self, seat: Seat) -> i32 {
        self.sitting.betting.chips(seat) as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let competes = Seats::DUEL.contains(seat);
        let own_card = (competes && self.phase != Phase::Over).then(|| self.place(seat));
        self.deck.redeal(own_card.into_iter(), chance);
        if let Phase::Advising(sealed) = &mut self.phase {
            let mut any = || if chance.percent(50) { Advice::Bet } else { Advice::Fold };
            sealed.redeal(seat, |_| Some(Some(Pair::from_fn(|_| any()))));
        }
        if let Some(polls) = self.polls.as_mut().filter(|_| competes) {
            let voices = polls[seat].bet + polls[seat].fold;
            let bet = chance.between(0, voices.into()) as u8;
            polls[seat.rival()] = Poll { bet, fold: voices - bet };
        }
    }

    /// The advisers see both cards, so the players must not hear them.
    fn talk(&self, _: &Cast) -> Vec<Channel> {
        vec![Channel::hall(Seats::DUEL), Channel::private("Advisers", self.advisers)]
    }
}
