//! Five Prizes: two players bid their cards, in secret, for prizes that are turned up one at a time.
//!
//! This is the game that docs/adding-a-game.md walks through. It is tested like any other, but is not in the catalogue.

mod bot;
mod explain;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Reruns, Sealed};

use self::words::{Event, Objection};

#[piece(1..=9)]
pub struct Card(u8);

#[options]
pub struct Options {
    #[read(number(5, 2..=9))]
    cards: u8,
}

#[notation]
pub enum Move {
    #[say("bid CARD")]
    #[sealed]
    #[seen]
    Bid(Card),
}

#[view]
pub struct View {
    /// The prize that is being bid for.
    pub prize: Option<Card>,
    pub hands: Pair<Set<Card>>,
    pub points: Pair<u8>,
    /// This round's bids, where the viewer may know them.
    pub bids: Pair<Option<Card>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FivePrizes {
    options: Options,
    /// The prizes that are left. The first is showing, and the order of the rest is secret.
    prizes: Vec<Card>,
    hands: Pair<Set<Card>>,
    points: Pair<u8>,
    bids: Sealed<Card>,
    reruns: Reruns,
}

impl Game for FivePrizes {
    const INFO: Info = Info { minutes: 3, ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let cards: Set<Card> = (1..=options.cards).map(Card).collect();
        table.begin(Clock::WINDOW);
        Self {
            options: options.clone(),
            prizes: table.chance.shuffled(cards.iter()),
            hands: Pair::both(cards),
            points: Pair::both(0),
            bids: Sealed::new(Seats::DUEL),
            reruns: Reruns::default(),
        }
    }

    fn awaited(&self) -> Seats {
        self.bids.missing()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        prompt.offer(Move::Bid, self.hands[seat]);
    }

    fn objection(&self, seat: Seat, &Move::Bid(card): &Move) -> Option<Refusal> {
        if self.hands[seat].contains(card) { None } else { Some(Objection::NotInHand { card }.into()) }
    }

    fn play(&mut self, seat: Seat, Move::Bid(card): Move, _: &mut Table) {
        self.bids.put(seat, card);
    }

    fn close(&mut self, table: &mut Table) {
        let bids = self.bids.open_pair().expect("the referee bids for a player who runs out of time");
        let prize = self.prizes.remove(0);
        for seat in Seats::DUEL.iter() {
            self.hands[seat].remove(bids[seat]);
        }
        table.reveal(Event::Opened { bids });
        match bids.leader() {
            Some(winner) => {
                self.points[winner] += prize.0;
                table.announce(Event::Won { winner, prize });
            }
            None => table.announce(Event::Discarded { prize }),
        }

        if !self.prizes.is_empty() {
            table.begin(Clock::WINDOW);
        } else if let Some(winner) = self.points.leader() {
            table.finish(Outcome::won_by(winner));
        } else if self.reruns.after_draw(table) {
            *self = Self { reruns: self.reruns, ..Self::start(&self.options, table) };
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.points[seat].into()
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            prize: self.prizes.first().copied(),
            hands: self.hands,
            points: self.points,
            bids: Pair::from_fn(|seat| self.bids.seen_by(viewer, seat)),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if let [_showing, hidden @ ..] = &mut self.prizes[..] {
            // Sorting first keeps the true order from affecting the new one.
            hidden.sort_unstable();
            chance.shuffle(hidden);
        }
        self.bids.redeal(seat, |rival| chance.among(self.hands[rival]));
    }
}
