//! Indian Spades: bet on the hand that you cannot see, and then play your rival's.

mod bot;
mod explain;
mod genius;
mod tricks;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Bet, Betting, BettingEnd, Payout};

use self::tricks::{Card, HAND, Tricks};
pub use self::words::Event;

/// A match that is still level after this many extra hands goes to lot.
const EXTRA_HANDS: u32 = 10;

#[options]
pub struct Options {
    #[read(number(50, 1..=1000))]
    chips: u32,
    #[read(number(10, 1..=100))]
    blind: u32,
    #[read(number(10, 0..=100))]
    nil_bonus: u32,
    #[read(number(8, 1..=30))]
    hands: u32,
    #[read(fixed(different(26)))]
    deck: Vec<Card>,
}

#[notation]
pub enum Move {
    #[seen]
    Check,
    #[seen]
    Call,
    #[say("raise CHIPS")]
    #[seen]
    Raise(u32),
    #[seen]
    Fold,
    #[say("play CARD")]
    #[seen]
    #[secret_choices]
    Play(Card),
}

garnet_parts::impl_betting!(Move, Event);

#[view]
pub struct View {
    pub hand: u32,
    pub last_hand: u32,
    pub dealer: Seat,
    pub betting: Betting,
    /// By owner. A player's own is empty.
    pub hands: Pair<Set<Card>>,
    /// None during the betting.
    pub tricks: Option<Tricks>,
    #[unobserved]
    pub tricks_to_win: u8,
    /// The stakes, with any chips that tied hands have left.
    #[unobserved]
    pub pot: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct IndianSpades {
    options: Options,
    hand: u32,
    last_hand: u32,
    betting: Betting,
    hands: Pair<Set<Card>>,
    tricks: Option<Tricks>,
}

impl IndianSpades {
    fn dealer(&self) -> Seat {
        if self.hand.is_multiple_of(2) { Seat::SECOND } else { Seat::FIRST }
    }

    fn deal(&mut self, table: &mut Table) {
        let (stacked, mut deck) = (std::mem::take(&mut self.options.deck), Card::DECK);
        let cards =
            if stacked.is_empty() { table.chance.deal(&mut deck, 2 * usize::from(HAND)) } else { &stacked };
        (self.hand, self.tricks) = (self.hand + 1, None);
        self.hands = Pair::from_fn(|seat| {
            cards.iter().skip(seat.at() * usize::from(HAND)).take(HAND.into()).copied().collect()
        });
        let dealer = self.dealer();
        self.betting.blind(self.options.blind, dealer.rival());
        table.announce(Event::Dealt { hand: self.hand, dealer, blind: self.betting.pot() });
        Seats::DUEL
            .iter()
            .for_each(|owner| table.tell(owner.rival(), Event::Holds { owner, cards: self.hands[owner] }));
    }

    fn bet(&mut self, seat: Seat, bet: Bet, table: &mut Table) {
        table.announce(Event::Bet { seat, bet });
        match self.betting.bet(bet) {
            Some(BettingEnd::Folded(folder)) => self.settle(folder.rival(), false, table),
            Some(BettingEnd::Showdown) => self.tricks = Some(Tricks::new(self.dealer().rival())),
            None => {}
        }
    }

    fn lay(&mut self, card: Card, table: &mut Table) {
        let Some(tricks) = &mut self.tricks else { return };
        let (owner, lead) = (tricks.owner, tricks.lead);
        self.hands[owner].remove(card);
        table.announce(Event::Played { owner, card });
        if let Some((taker, lead)) = tricks.play(card).zip(lead) {
            table.announce(Event::Taken {
                owner: taker,
                cards: Pair::from_fn(|seat| if seat == owner { card } else { lead }),
                won: tricks.won,
            });
        }
        if let Some((winner, is_nil)) = tricks.winner() {
            self.settle(winner, is_nil, table);
        }
    }

    fn settle(&mut self, winner: Seat, is_nil: bool, table: &mut Table) {
        let (pot, folded) =
            (self.betting.settle(Some(winner)), self.tricks.is_none().then_some(winner.rival()));
        let penalty = self.betting.fine(winner.rival(), if is_nil { self.options.nil_bonus } else { 0 });
        let won = self.tricks.map(|tricks| tricks.won).unwrap_or_default();
        table.reveal(Event::Paid { payout: Payout { folded, winner: Some(winner), pot, penalty }, won });
        let is_level = self.betting.stacks.leader().is_none();
        if self.hand == self.last_hand && is_level && self.hand < self.options.hands + EXTRA_HANDS {
            self.last_hand += 2;
        }
        if self.hand < self.last_hand && self.betting.busted().is_none() {
            return self.deal(table);
        }
        table.finish_by_lot(Outcome::by(Seats::DUEL, |seat| self.score(seat)));
    }
}

impl Game for IndianSpades {
    const INFO: Info =
        Info { minutes: 14, is_open_ended: true, variants: &[Variant::FAN], ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let betting = Betting::new(Pair::both(options.chips));
        let mut game = Self {
            options: options.clone(),
            hand: 0,
            last_hand: options.hands,
            betting,
            hands: Pair::default(),
            tricks: None,
        };
        game.deal(table);
        game
    }

    fn awaited(&self) -> Seats {
        self.tricks.map_or(self.betting.turn, |tricks| tricks.owner.rival()).into()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match &self.tricks {
            _ if !self.awaited().contains(seat) => {}
            Some(tricks) => prompt.offer(Move::Play, tricks.playable(self.hands[seat.rival()])),
            None => self.betting.offer(prompt),
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Check => self.bet(seat, Bet::Check, table),
            Move::Call => self.bet(seat, Bet::Call, table),
            Move::Raise(by) => self.bet(seat, Bet::Raise { by }, table),
            Move::Fold => self.bet(seat, Bet::Fold, table),
            Move::Play(card) => self.lay(card, table),
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.betting.chips(seat) as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hand: self.hand,
            last_hand: self.last_hand,
            dealer: self.dealer(),
            betting: self.betting,
            hands: Pair::from_fn(
                |owner| if viewer.sees(owner.rival()) { self.hands[owner] } else { Set::EMPTY },
            ),
            tricks: self.tricks,
            tricks_to_win: tricks::TRICKS_TO_WIN,
            pot: self.betting.pot(),
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with_table("CARDS", Card::face)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let tricks = self.tricks.unwrap_or(Tricks::new(seat));
        let ruled_out =
            self.hands[seat.rival()] | tricks.played[seat] | tricks.played[seat.rival()] | tricks.lacks[seat];
        self.hands[seat] = chance.some(Set::all() - ruled_out, self.hands[seat].len());
    }
}
