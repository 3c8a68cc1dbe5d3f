//! The hidden immunity token: where it is, who knows what about that, and who has it.

use garnet_core::prelude::*;
use serde::{Deserialize, Serialize};

/// Its index's three bits say whether a room is in the east wing, has no window, and is upstairs.
#[piece]
pub(crate) enum Room {
    Kitchen,
    Garage,
    Lounge,
    Hall,
    Bedroom,
    Gallery,
    Library,
    Studio,
}

/// Every room has one of each. The bits say whether it is metal, opens, and hangs on the wall.
#[piece]
pub(crate) enum Thing {
    Chair,
    Lamp,
    Chest,
    Stove,
    Picture,
    Bell,
    Cabinet,
    Safe,
}

/// A room's three bits, and then a thing's.
#[piece(0..=63)]
#[derive(Deserialize)]
pub(crate) struct Place(u8);

/// For each bit of a place, that it is clear and that it is set. So each clue halves the places.
#[piece]
#[derive(Deserialize)]
pub(crate) enum Clue {
    West,
    East,
    Window,
    Windowless,
    Downstairs,
    Upstairs,
    Wood,
    Metal,
    Solid,
    Opens,
    Floor,
    Wall,
}

impl Place {
    pub(crate) fn new(thing: Thing, room: Room) -> Self {
        Self((thing.index() * 8 + room.index()) as u8)
    }

    pub(crate) fn parts(self) -> Option<(Thing, Room)> {
        Thing::from_index(self.index() / 8).zip(Room::from_index(self.index() % 8))
    }

    /// Reads "safe in library".
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let folded = garnet_core::words::fold(text);
        let is_it =
            |place: &Self| place.parts().is_some_and(|(thing, room)| folded == format!("{thing} in {room}"));
        Self::every().find(is_it).ok_or_else(|| "Write it like \"safe in library\".".to_owned())
    }
}

impl Clue {
    pub(crate) fn fits(self, place: Place) -> bool {
        place.index() >> (self.index() / 2) & 1 == self.index() % 2
    }

    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::West => "the token is in the west wing",
            Self::East => "the token is in the east wing",
            Self::Window => "the token's room has a window",
            Self::Windowless => "the token's room has no window",
            Self::Downstairs => "the token is downstairs",
            Self::Upstairs => "the token is upstairs",
            Self::Wood => "the token is by something wooden",
            Self::Metal => "the token is by something metal",
            Self::Solid => "the token is by something that does not open",
            Self::Opens => "the token is in something that opens",
            Self::Floor => "the token is by something that stands on the floor",
            Self::Wall => "the token is by something that hangs on the wall",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Token {
    /// None where the host has hidden a real one.
    pub(crate) place: Option<Place>,
    /// The true clues, in the order of the episodes that give them.
    trail: Vec<Clue>,
    pub(crate) holder: Option<Seat>,
    pub(crate) clues: BySeat<Set<Clue>>,
    pub(crate) searched: BySeat<Set<Place>>,
    /// Those who have searched in this episode.
    pub(crate) tired: Seats,
    /// Who could be sent to this episode's death match in its holder's place.
    pub(crate) stand_ins: Seats,
    /// What this episode's Main Match paid for avoiding it.
    pub(crate) safety_prize: u32,
}

/// What one viewer knows of the token.
#[view]
pub(crate) struct Search {
    pub(crate) is_real: bool,
    pub(crate) is_held: bool,
    /// Whether its holder could send the viewer to the death match.
    pub(crate) is_at_risk: bool,
    pub(crate) clues: Set<Clue>,
    #[last(0)]
    pub(crate) words: Vec<Text>,
    /// Those that fit the clues, and have not been searched.
    pub(crate) open: Set<Place>,
    pub(crate) searched: Set<Place>,
}

impl Token {
    pub(crate) fn hide(place: Option<Place>, seats: usize, chance: &mut Chance) -> Self {
        Self {
            place,
            trail: chance.shuffled(Clue::every().filter(|clue| place.is_some_and(|place| clue.fits(place)))),
            holder: None,
            clues: BySeat::filled(seats, Set::EMPTY),
            searched: BySeat::filled(seats, Set::EMPTY),
            tired: Seats::EMPTY,
            stand_ins: Seats::EMPTY,
            safety_prize: 0,
        }
    }

    /// Gives a seat this episode's clue, or the next that is new to it.
    pub(crate) fn give_clue(&mut self, seat: Seat, episode: usize) -> Option<Clue> {
        let mut trail = self.trail.iter().copied().cycle().skip(episode).take(self.trail.len());
        trail.find(|&clue| !self.clues[seat].contains(clue)).inspect(|&clue| self.clues[seat].insert(clue))
    }

    /// Says whether the seat has found it.
    pub(crate) fn search(&mut self, seat: Seat, place: Place) -> bool {
        self.tired.insert(seat);
        self.searched[seat].insert(place);
        let is_found = self.holder.is_none() && self.place == Some(place);
        self.holder = self.holder.or(is_found.then_some(seat));
        is_found
    }

    pub(crate) fn view(&self, seat: Option<Seat>) -> Search {
        let (clues, searched) = seat.map(|seat| (self.clues[seat], self.searched[seat])).unwrap_or_default();
        Search {
            is_real: self.place.is_none(),
            is_held: seat.is_some() && self.holder == seat,
            is_at_risk: seat.is_some_and(|seat| self.stand_ins.contains(seat)),
            clues,
            words: clues.iter().map(|clue| clue.words().into()).collect(),
            open: (Set::all() - searched).filter(|place| clues.iter().all(|clue| clue.fits(place))),
            searched,
        }
    }
}

#[test]
fn each_clue_is_true_and_halves_the_places_that_are_left() {
    for place in Place::every() {
        let mut token = Token::hide(Some(place), 1, &mut Chance::new(garnet_core::Seed::default()));
        for left in [32, 16, 8, 4, 2, 1] {
            token.give_clue(Seat::FIRST, 3).unwrap();
            let open = token.view(Some(Seat::FIRST)).open;
            assert!(open.len() == left && open.contains(place));
        }
        assert_eq!(token.give_clue(Seat::FIRST, 3), None);
    }
}
