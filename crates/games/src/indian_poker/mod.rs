//! Indian Poker: one card each, which everyone can see but its holder.

mod bot;
mod explain;
mod genius;
mod setup;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Bet, BettingEnd, Payout, Sealed};

pub use self::setup::Options;
pub use self::view::View;
pub use self::words::Event;
use crate::forehead_poker::{Card, ForeheadPoker, PokerState, poker_moves};

/// What the boost item adds to a card.
const BOOST: u8 = 2;

/// Folding this card costs a penalty.
const TOP_CARD: Card = Card(10);

fn pack() -> impl Iterator<Item = Card> {
    Card::every().chain(Card::every())
}

#[piece]
pub enum Advice {
    Bet,
    Fold,
}

poker_moves! {
    bets: #[competitors];
    pub enum Move {
        #[competitors]
        Boost,
        #[say("advise SEAT ADVICE and SEAT ADVICE")]
        #[sealed]
        #[helpers]
        Advise(Seat, Advice, Seat, Advice),
        #[sealed]
        #[helpers]
        Abstain,
    }
}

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
}

#[derive(Clone, Debug, PartialEq)]
pub struct IndianPoker {
    penalty: u32,
    advisers: Seats,
    state: PokerState,
    phase: Phase,
    bonus: Pair<u8>,
    polls: Option<Pair<Poll>>,
    last: Option<Showdown>,
}

impl ForeheadPoker for IndianPoker {
    fn state(&mut self) -> &mut PokerState {
        &mut self.state
    }

    fn deal(&mut self, table: &mut Table) {
        self.bonus = Pair::both(0);
        self.polls = None;
        self.state.deal::<Event>(2, self.advisers, table);
    }

    fn open_hand(&mut self, table: &mut Table) {
        if !self.advisers.is_empty() {
            self.phase = Phase::Advising(Sealed::new(self.advisers));
            table.begin(Clock::WINDOW);
        }
    }

    fn settle(&mut self, end: BettingEnd, table: &mut Table) {
        let (cards, bonus) = (self.state.cards(), self.bonus);
        let best = Pair::from_fn(|seat| cards[seat].0 + bonus[seat]).leader();
        let payout =
            self.state.chips.settle(end, best, |seat| if cards[seat] == TOP_CARD { self.penalty } else { 0 });
        let showdown = Showdown { cards, bonus, payout };
        table.reveal(Event::Shown { showdown, stacks: self.state.chips.betting.stacks });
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
            state: PokerState::new(pack(), &options.deck, &options.buy_in, table),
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
            Phase::Betting if self.state.is_over => Seats::EMPTY,
            Phase::Betting => Seats::one(self.state.chips.betting.turn),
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
            Phase::Betting if Seats::DUEL.contains(seat) && !self.state.is_over => {
                if seat == self.state.chips.betting.turn {
                    self.state.chips.betting.offer(prompt);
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
        self.state.chips.betting.chips(seat) as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let competes = Seats::DUEL.contains(seat);
        self.state.redeal(seat, chance);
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
