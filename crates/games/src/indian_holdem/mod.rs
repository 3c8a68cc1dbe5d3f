//! Indian Hold'em: a card on each forehead, and two on the table that both players share.

mod bot;
mod explain;
mod genius;
mod hand;
mod setup;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Bet, Betting, BettingEnd, Payout};

use self::hand::{HandKind, pack};
pub use self::setup::Options;
use self::setup::REPLACE_ITEM;
pub use self::words::Event;
use crate::forehead_poker::{Card, ForeheadPoker, PokerState, poker_moves};

poker_moves! {
    pub enum Move {
        #[seen]
        Replace,
        #[seen]
        Keep,
    }
}

/// What the options say of hands.
#[view]
#[derive(Copy)]
#[serde(rename = "Rules")]
pub struct HandRules {
    pub penalty: u32,
    pub pair_penalty: u32,
    pub straights_wrap: bool,
}

impl Options {
    fn rules(&self) -> HandRules {
        HandRules {
            penalty: self.penalty,
            pair_penalty: self.pair_penalty,
            straights_wrap: self.straights_wrap,
        }
    }
}

impl HandRules {
    /// Equal kinds go to the higher own card.
    fn strength(self, own: Card, shared: [Card; 2]) -> (HandKind, Card) {
        (HandKind::of(own, shared, self.straights_wrap), own)
    }

    fn cost_of_folding(self, own: Card, shared: [Card; 2]) -> u32 {
        match self.strength(own, shared).0 {
            HandKind::Straight | HandKind::Trips => self.penalty,
            HandKind::Pair if shared[0] != shared[1] => self.pair_penalty,
            HandKind::Pair | HandKind::Nothing => 0,
        }
    }
}

/// How a hand ended. All four cards are always shown.
#[view]
#[derive(Copy)]
pub struct Showdown {
    pub cards: Pair<Card>,
    pub shared: [Card; 2],
    pub kinds: Pair<HandKind>,
    pub payout: Payout,
}

#[view]
pub struct View {
    /// From 1.
    pub hand: u32,
    pub betting: Betting,
    /// The chips that a call would cost the player whose turn it is.
    #[unobserved]
    pub owed: u32,
    /// The stakes, with any chips that tied hands have left.
    #[unobserved]
    pub pot: u32,
    pub rules: HandRules,
    /// The cards on the foreheads that the viewer can see, and what they make.
    pub cards: Pair<Option<Card>>,
    pub kinds: Pair<Option<HandKind>>,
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
    rules: HandRules,
    state: PokerState,
    /// Those who may yet replace this hand's shared cards.
    replacers: Seats,
    last: Option<Showdown>,
}

impl IndianHoldem {
    fn shared(&self) -> [Card; 2] {
        let dealt = self.state.deck.dealt();
        [dealt[dealt.len() - 2], dealt[dealt.len() - 1]]
    }

    fn share(&mut self, table: &mut Table) {
        table.announce(Event::Shared { left: self.state.deck.deal(), right: self.state.deck.deal() });
    }

    fn go_to_betting(&mut self, seat: Seat, table: &mut Table) {
        self.replacers.remove(seat);
        if self.replacers.is_empty() && self.state.chips.betting.shorter_stack() == 0 {
            self.settle(BettingEnd::Showdown, table);
            self.next_hand(table);
        }
    }
}

impl ForeheadPoker for IndianHoldem {
    fn state(&mut self) -> &mut PokerState {
        &mut self.state
    }

    fn deal(&mut self, table: &mut Table) {
        self.replacers = table.item_holders();
        self.state.deal::<Event>(4 + 2 * self.replacers.len(), Seats::EMPTY, table);
        self.share(table);
    }

    fn settle(&mut self, end: BettingEnd, table: &mut Table) {
        let (rules, cards, shared) = (self.rules, self.state.cards(), self.shared());
        let strengths = Pair::from_fn(|seat| rules.strength(cards[seat], shared));
        let payout = self
            .state
            .chips
            .settle(end, strengths.leader(), |seat| rules.cost_of_folding(cards[seat], shared));
        let showdown = Showdown { cards, shared, kinds: Pair::from_fn(|seat| strengths[seat].0), payout };
        table.reveal(Event::Shown { showdown, stacks: self.state.chips.betting.stacks });
        self.last = Some(showdown);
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
            state: PokerState::new(pack(), &options.deck, &options.buy_in, table),
            replacers: Seats::EMPTY,
            last: None,
        };
        game.next_hand(table);
        game
    }

    fn awaited(&self) -> Seats {
        Seats::one(self.replacers.first().unwrap_or(self.state.chips.betting.turn))
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.replacers.first() {
            Some(replacer) if replacer == seat => {
                prompt.pass(Move::Keep);
                prompt.allow(Move::Replace);
            }
            None if seat == self.state.chips.betting.turn => {
                self.state.chips.betting.offer(prompt);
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
        self.state.chips.betting.chips(seat) as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        let (dealt, shared) = (self.state.deck.dealt(), self.shared());
        let cards = Pair::from_fn(|seat| viewer.sees(seat.rival()).then(|| self.state.cards()[seat]));
        View {
            hand: self.state.chips.hands,
            betting: self.state.chips.betting,
            owed: self.state.chips.betting.owed(),
            pot: self.state.chips.betting.pot(),
            rules: self.rules,
            cards,
            kinds: Pair::from_fn(|seat| cards[seat].map(|card| self.rules.strength(card, shared).0)),
            shared,
            in_deck: self.state.deck.left() as u8,
            shown: dealt[..self.state.hand_start]
                .iter()
                .chain(&dealt[self.state.hand_start + 2..dealt.len() - 2])
                .copied()
                .collect(),
            replacer: self.replacers.first(),
            last: self.last,
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.state.redeal(seat, chance);
    }
}
