//! Indian Hold'em: a card on each forehead, and two on the table that both players share.

mod bot;
mod genius;
mod hand;
mod setup;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Bet, Betting, Called, Deck, Payout, Sitting};

use self::hand::{Card, Kind};
pub use self::setup::Options;
use self::setup::REPLACE_ITEM;
pub use self::words::Event;

#[notation]
pub enum Move {
    /// Bet nothing, when nothing is owed.
    #[seen]
    Check,
    /// Match your rival's stake, and show the cards.
    #[seen]
    Call,
    /// Match your rival's stake, and add this many chips.
    #[say("raise CHIPS")]
    #[seen]
    Raise(u32),
    /// Give up the pot.
    #[seen]
    Fold,
    /// Use your item, and have two new shared cards dealt.
    #[seen]
    Replace,
    /// Save your item, and go on to the betting.
    #[seen]
    Keep,
}

garnet_parts::bets_are_moves!(Move, Event);

/// What the options say of hands.
#[view]
#[derive(Copy)]
pub struct Rules {
    pub penalty: u32,
    pub pair_penalty: u32,
    pub straights_wrap: bool,
}

impl Options {
    fn rules(&self) -> Rules {
        Rules { penalty: self.penalty, pair_penalty: self.pair_penalty, straights_wrap: self.straights_wrap }
    }
}

impl Rules {
    /// Equal kinds go to the higher own card.
    fn strength(self, own: Card, shared: [Card; 2]) -> (Kind, Card) {
        (Kind::of(own, shared, self.straights_wrap), own)
    }

    fn cost_of_folding(self, own: Card, shared: [Card; 2]) -> u32 {
        match self.strength(own, shared).0 {
            Kind::Straight | Kind::Trips => self.penalty,
            Kind::Pair if shared[0] != shared[1] => self.pair_penalty,
            Kind::Pair | Kind::Nothing => 0,
        }
    }
}

/// How a hand ended. All four cards are always shown.
#[view]
#[derive(Copy)]
pub struct Showdown {
    pub cards: Pair<Card>,
    pub shared: [Card; 2],
    pub kinds: Pair<Kind>,
    pub payout: Payout,
}

#[view]
pub struct View {
    /// From 1.
    pub hand: u32,
    pub betting: Betting,
    pub rules: Rules,
    /// The cards on the foreheads that the viewer can see, and what they make.
    pub cards: Pair<Option<Card>>,
    pub kinds: Pair<Option<Kind>>,
    pub shared: [Card; 2],
    /// The other cards that have been face up since the last shuffle.
    pub shown: Bag<Card>,
    /// How many cards are still to be dealt before the next shuffle.
    #[unobserved]
    pub in_deck: u8,
    /// Who is deciding whether to replace the shared cards.
    pub replacer: Option<Seat>,
    pub last: Option<Showdown>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct IndianHoldem {
    rules: Rules,
    deck: Deck<Card>,
    sitting: Sitting,
    /// Where this hand's first card lies among those dealt.
    start: usize,
    /// Those who may yet replace this hand's shared cards.
    replacers: Seats,
    is_over: bool,
    last: Option<Showdown>,
}

impl IndianHoldem {
    fn cards(&self) -> Pair<Card> {
        Pair::from_fn(|seat| self.deck.dealt()[self.start + seat.at()])
    }

    fn shared(&self) -> [Card; 2] {
        let dealt = self.deck.dealt();
        [dealt[dealt.len() - 2], dealt[dealt.len() - 1]]
    }

    /// Deals until there is something to decide, or the match is over.
    fn next_hand(&mut self, table: &mut Table) {
        self.is_over = self.sitting.ends_match(table);
        while !self.is_over {
            self.deal(table);
            if self.sitting.betting.shorter_stack() > 0 || !self.replacers.is_empty() {
                return;
            }
            self.settle(Called::Showdown, table);
            self.is_over = self.sitting.ends_match(table);
        }
    }

    fn deal(&mut self, table: &mut Table) {
        self.replacers = table.item_holders();
        if self.deck.left() < 4 + 2 * self.replacers.len() {
            self.deck.reshuffle(&mut table.chance);
            table.announce(Event::Reshuffled);
        }
        table.announce(Event::Dealt { ante: self.sitting.ante() });
        self.start = self.deck.dealt().len();
        for seat in Seats::DUEL.iter() {
            table.tell(seat.rival(), Event::Holds { seat, card: self.deck.deal() });
        }
        self.share(table);
    }

    fn share(&mut self, table: &mut Table) {
        table.announce(Event::Shared { left: self.deck.deal(), right: self.deck.deal() });
    }

    fn bet(&mut self, seat: Seat, bet: Bet, table: &mut Table) {
        table.announce(Event::Bet { seat, bet });
        if let Some(called) = self.sitting.betting.bet(bet) {
            self.settle(called, table);
            self.next_hand(table);
        }
    }

    fn settle(&mut self, called: Called, table: &mut Table) {
        let (rules, cards, shared) = (self.rules, self.cards(), self.shared());
        let strengths = Pair::from_fn(|seat| rules.strength(cards[seat], shared));
        let payout = self
            .sitting
            .settle(called, strengths.leader(), |seat| rules.cost_of_folding(cards[seat], shared));
        let showdown = Showdown { cards, shared, kinds: Pair::from_fn(|seat| strengths[seat].0), payout };
        table.reveal(Event::Shown { showdown, stacks: self.sitting.betting.stacks });
        self.last = Some(showdown);
    }

    fn go_to_betting(&mut self, seat: Seat, table: &mut Table) {
        self.replacers.remove(seat);
        if self.replacers.is_empty() && self.sitting.betting.shorter_stack() == 0 {
            self.settle(Called::Showdown, table);
            self.next_hand(table);
        }
    }
}

impl Game for IndianHoldem {
    const INFO: Info =
        Info { has_opener: true, is_open_ended: true, variants: setup::VARIANTS, ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let mut game = Self {
            rules: options.rules(),
            deck: Deck::new(Card::pack(), &options.deck, &mut table.chance),
            sitting: Sitting::new(&options.buy_in, table),
            start: 0,
            replacers: Seats::EMPTY,
            is_over: false,
            last: None,
        };
        game.next_hand(table);
        game
    }

    fn awaited(&self) -> Seats {
        Seats::one(self.replacers.first().unwrap_or(self.sitting.betting.turn))
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.replacers.first() {
            Some(replacer) if replacer == seat => {
                prompt.pass(Move::Keep);
                prompt.allow(Move::Replace);
            }
            None if seat == self.sitting.betting.turn => {
                self.sitting.betting.offer(prompt, [Move::Check, Move::Call, Move::Fold], Move::Raise);
            }
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Check => self.bet(seat, Bet::Check, table),
            Move::Call => self.bet(seat, Bet::Call, table),
            Move::Raise(by) => self.bet(seat, Bet::Raise { by }, table),
            Move::Fold => self.bet(seat, Bet::Fold, table),
            Move::Keep => self.go_to_betting(seat, table),
            Move::Replace => {
                table.spend(seat, REPLACE_ITEM);
                table.announce(Event::Replaced { seat });
                self.share(table);
                self.go_to_betting(seat, table);
            }
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.sitting.betting.chips(seat) as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        let (dealt, shared) = (self.deck.dealt(), self.shared());
        let cards = Pair::from_fn(|seat| viewer.sees(seat.rival()).then(|| self.cards()[seat]));
        View {
            hand: self.sitting.hands,
            betting: self.sitting.betting,
            rules: self.rules,
            cards,
            kinds: Pair::from_fn(|seat| cards[seat].map(|card| self.rules.strength(card, shared).0)),
            shared,
            in_deck: self.deck.left() as u8,
            shown: dealt[..self.start]
                .iter()
                .chain(&dealt[self.start + 2..dealt.len() - 2])
                .copied()
                .collect(),
            replacer: self.replacers.first(),
            last: self.last,
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.deck.redeal((!self.is_over).then(|| self.start + seat.at()).into_iter(), chance);
    }
}
