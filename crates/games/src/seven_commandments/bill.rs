//! The ten templates for global bills, and the nine personal ones.

use garnet_core::prelude::*;

#[piece]
pub enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
}

/// A chip or a wild card.
#[piece]
pub enum Token {
    Red,
    Blue,
    Green,
    Yellow,
    Wild,
}

#[piece]
pub enum Reform {
    Ban,
    Choose,
    Share,
}

#[piece]
pub enum Occasion {
    Passing,
    Wild,
    Broke,
}

#[piece]
pub enum Side {
    Passing,
    Rejecting,
}

const PRICES: [&str; 4] = ["wild", "1", "2", "3"];

/// A number of chips, or a wild card.
#[piece(PRICES)]
pub struct Price(u8);

#[piece]
pub enum Holding {
    Single,
    Each,
    Wild,
}

#[piece(-5..=5)]
pub struct Points(i8);

#[piece(0..=9)]
pub struct Count(u8);

#[view]
#[derive(Copy)]
pub enum Bill {
    Return(Token),
    Override(Count),
    Reform(Reform),
    Reward(Occasion),
    Pay(Side),
    Tithe(Colour),
    Exchange(Price),
    Relief(Count),
    Bonus(Points, Holding),
    Value(Colour, Points),
}

impl Token {
    pub(super) fn colour(self) -> Option<Colour> {
        Colour::from_index(self.index())
    }
}

impl Price {
    pub(super) const WILD: Self = Self(0);

    pub(super) fn chips(self) -> usize {
        self.0.into()
    }
}

impl Count {
    pub(super) fn between(low: usize, high: usize) -> Set<Self> {
        Set::all().filter(|count: Self| (low..=high).contains(&count.get()))
    }

    pub(super) fn get(self) -> usize {
        self.0.into()
    }
}

impl Points {
    pub(super) fn up_to(most: i8) -> Set<Self> {
        Set::all().filter(|points: Self| points.0 != 0 && points.0.abs() <= most)
    }
}

impl Narrate for Bill {
    fn message(&self, _: &Cast) -> Message {
        match *self {
            Self::Return(Token::Wild) => message!("bill-return-wild"),
            Self::Return(colour) => message!("bill-return", colour),
            Self::Override(votes) => message!("bill-override", votes),
            Self::Reform(reform) => message!("bill-reform", reform),
            Self::Reward(occasion) => message!("bill-reward", occasion),
            Self::Pay(side) => message!("bill-pay", side),
            Self::Tithe(colour) => message!("bill-tithe", colour),
            Self::Exchange(Price::WILD) => message!("bill-exchange-wild"),
            Self::Exchange(price) => message!("bill-exchange", chips = price.chips()),
            Self::Relief(most) => message!("bill-relief", most),
            Self::Bonus(points, holding) => message!("bill-bonus", points = signed(points.index()), holding),
            Self::Value(colour, points) => message!("bill-value", points = signed(points.index()), colour),
        }
    }
}

pub(super) fn signed(points: i32) -> Message {
    format!("{points:+}").into()
}

#[piece]
pub enum Charter {
    Hermit,
    Collector,
    Banker,
    Painter,
    Bailiff,
    Author,
    Rebel,
    Miser,
    Patron,
}

/// A personal bill with its blanks filled. Most use one of them, or neither.
#[view]
#[derive(Copy)]
pub struct Personal {
    pub charter: Charter,
    pub colour: Colour,
    pub target: Seat,
}

impl Charter {
    pub(super) fn takes_colour(self) -> bool {
        matches!(self, Self::Collector | Self::Banker | Self::Painter)
    }

    pub(super) fn takes_target(self) -> bool {
        matches!(self, Self::Bailiff | Self::Patron)
    }
}

impl Personal {
    pub(super) fn draw(charter: Charter, others: Seats, chance: &mut Chance) -> Self {
        Self {
            charter,
            colour: chance.among(Set::all()).expect("there are colours to draw"),
            target: chance.among(others).expect("the game takes at least five players"),
        }
    }
}

impl Narrate for Personal {
    fn message(&self, cast: &Cast) -> Message {
        let Self { charter, colour, target } = *self;
        match charter {
            Charter::Hermit => message!("personal-hermit"),
            Charter::Collector => message!("personal-collector", colour),
            Charter::Banker => message!("personal-banker", colour),
            Charter::Painter => message!("personal-painter", colour),
            Charter::Bailiff => message!(cast, "personal-bailiff", target),
            Charter::Author => message!("personal-author"),
            Charter::Rebel => message!("personal-rebel"),
            Charter::Miser => message!("personal-miser"),
            Charter::Patron => message!(cast, "personal-patron", target),
        }
    }
}
