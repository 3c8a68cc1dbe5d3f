//! 1 Survives: the higher card takes both, and whoever cannot save their 1 loses.

mod bot;
mod duel;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Sealed;

use self::duel::Duel;
pub use self::words::Event;

const BOOSTS: [&str; 3] = ["+1", "+2", "+3"];

#[piece(1..=5)]
pub struct Card(u8);

/// +3 is the other two together.
#[piece(BOOSTS)]
pub struct Boost(u8);

#[options]
pub struct Options {
    #[read(number(200, 1..=1000))]
    hand_cap: u32,
}

#[notation]
pub enum Move {
    #[say("play CARD")]
    #[sealed]
    #[seen]
    Play(Card),
    #[say("play CARD BOOST")]
    #[sealed]
    #[seen]
    Boost(Card, Boost),
}

#[view]
#[derive(Copy)]
pub struct Play {
    pub card: Card,
    pub boost: Option<Boost>,
}

#[view]
#[derive(Copy)]
pub struct Side {
    pub hand: Bag<Card>,
    pub discards: Bag<Card>,
    /// Of +1 and +2.
    pub boosts: Set<Boost>,
}

#[view]
#[derive(Copy)]
pub struct Emergency {
    pub owner: Seat,
    pub cards: Bag<Card>,
    /// The hands that are left in which to win them back.
    pub chances: u8,
}

#[view]
pub struct View {
    pub sides: Pair<Side>,
    pub emergency: Option<Emergency>,
    pub sealed: BySeat<Option<Play>>,
}

impl Card {
    const ONE: Self = Self(1);
    const FIVE: Self = Self(5);
}

impl Boost {
    const BOTH: Self = Self(2);

    fn size(self) -> u8 {
        self.0 + 1
    }

    fn parts(self) -> Set<Self> {
        if self == Self::BOTH { Set::all().without(self) } else { Set::one(self) }
    }
}

impl Move {
    fn play(&self) -> Play {
        match *self {
            Self::Play(card) => Play { card, boost: None },
            Self::Boost(card, boost) => Play { card, boost: Some(boost) },
        }
    }
}

impl Play {
    fn slays(self, other: Self) -> bool {
        self == Self { card: Card::ONE, boost: None } && other.card == Card::FIVE
    }

    fn beats(self, other: Self) -> bool {
        let value = |play: Self| play.card.0 + play.boost.map_or(0, Boost::size);
        self.slays(other) || (value(self) > value(other) && !other.slays(self))
    }
}

impl Side {
    fn usable(self) -> Set<Boost> {
        Set::all().filter(|boost: Boost| (boost.parts() - self.boosts).is_empty())
    }

    fn size(self) -> usize {
        self.hand.len() + self.discards.len()
    }

    fn gain(&mut self, cards: Bag<Card>) {
        self.discards = self.discards + cards;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OneSurvives {
    cap: u32,
    hands: u32,
    duel: Duel,
    plays: Sealed<Play>,
}

impl Game for OneSurvives {
    const INFO: Info =
        Info { minutes: 6, is_open_ended: true, variants: &[Variant::FAN], ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        table.begin(Clock::WINDOW);
        let side = Side { hand: Bag::each(1), discards: Bag::EMPTY, boosts: Boost::BOTH.parts() };
        Self {
            cap: options.hand_cap,
            hands: 0,
            duel: Duel { sides: Pair::both(side), emergency: None },
            plays: Sealed::new(Seats::DUEL),
        }
    }

    fn awaited(&self) -> Seats {
        self.plays.missing()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let side = self.duel.sides[seat];
        prompt.offer(Move::Play, side.hand.kinds());
        prompt.extras(|prompt| prompt.offer(Move::Boost, (side.hand.kinds(), side.usable())));
    }

    fn play(&mut self, seat: Seat, action: Move, _: &mut Table) {
        self.plays.put(seat, action.play());
    }

    fn close(&mut self, table: &mut Table) {
        let Some(plays) = self.plays.open_pair() else { return };
        let mut tell = |event| match event {
            Event::Played { .. } => table.reveal(event),
            _ => table.announce(event),
        };
        self.hands += 1;
        if let Some(seat) = self.duel.play(plays, &mut tell) {
            table.announce(Event::Lost { seat });
            table.finish(Outcome::won_by(seat.rival()));
        } else if table.capped(self.hands, self.cap, CapUnit::Hand) {
            table.finish_at_cap(|seat| self.progress(seat));
        } else {
            self.duel.refill(&mut |event| table.announce(event));
            table.begin(Clock::WINDOW);
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.duel.sides[seat].size() as i32
    }

    fn progress(&self, seat: Seat) -> i32 {
        if self.duel.emergency.is_some_and(|pile| pile.owner == seat) { -1 } else { self.score(seat) }
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            sides: self.duel.sides,
            emergency: self.duel.emergency,
            sealed: self.plays.all_seen_by(viewer),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.plays.redeal(seat, |other| {
            let side = self.duel.sides[other];
            Some(Play {
                card: side.hand.draw(chance)?,
                boost: chance.among(side.usable()).filter(|_| chance.percent(30)),
            })
        });
    }
}
