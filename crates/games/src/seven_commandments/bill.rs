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
    fn narrate(&self, _: &Cast) -> String {
        match *self {
            Self::Return(Token::Wild) => "Once, everyone hands back a wild card".to_owned(),
            Self::Return(colour) => format!("Once, everyone hands back a {colour} chip"),
            Self::Override(votes) => format!("{votes} approvals pass a bill despite a veto"),
            Self::Reform(Reform::Ban) => "Nobody can sign or veto".to_owned(),
            Self::Reform(Reform::Choose) => "Whoever gains a chip chooses its colour".to_owned(),
            Self::Reform(Reform::Share) => "Wild cards can be given away".to_owned(),
            Self::Reward(Occasion::Passing) => "Gain a chip when your bill passes".to_owned(),
            Self::Reward(Occasion::Wild) => "Gain a chip when you vote with a wild card".to_owned(),
            Self::Reward(Occasion::Broke) => "Gain a chip when you lose your last".to_owned(),
            Self::Pay(Side::Passing) => "When a bill passes, those for it gain a chip".to_owned(),
            Self::Pay(Side::Rejecting) => "When a bill fails, those against it gain a chip".to_owned(),
            Self::Tithe(colour) => format!("On gaining a {colour} chip, give a chip away"),
            Self::Exchange(Price::WILD) => "A wild card can be exchanged for any chip".to_owned(),
            Self::Exchange(price) => format!("{} can be exchanged for any one", count(price, "chip")),
            Self::Relief(most) => format!("Once, those with at most {} choose one more", count(most, "chip")),
            Self::Bonus(points, Holding::Single) => {
                format!("At the end, {:+} for chips of only one colour", points.0)
            }
            Self::Bonus(points, Holding::Each) => {
                format!("At the end, {:+} for a chip of each colour", points.0)
            }
            Self::Bonus(points, Holding::Wild) => {
                format!("At the end, {:+} for holding a wild card", points.0)
            }
            Self::Value(colour, points) => format!("At the end, {:+} for each {colour} chip", points.0),
        }
    }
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
    fn narrate(&self, cast: &Cast) -> String {
        let (colour, target) = (self.colour, &cast[self.target]);
        match self.charter {
            Charter::Hermit => "20 points for ending with no chip".to_owned(),
            Charter::Collector => format!("Score the others' {colour} chips, and nothing else"),
            Charter::Banker => format!("Everyone's {colour} chips count double"),
            Charter::Painter => format!("All your chips count as {colour}"),
            Charter::Bailiff => format!("Whenever a bill passes, {target} hands back a chip"),
            Charter::Author => "3 points for each of your bills on the tablets".to_owned(),
            Charter::Rebel => "A point for each vote that goes against you, up to 10".to_owned(),
            Charter::Miser => "5 points for each wild card that you keep".to_owned(),
            Charter::Patron => format!("A point for each chip that {target} has"),
        }
    }
}
