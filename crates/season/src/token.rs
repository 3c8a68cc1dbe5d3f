//! The hidden immunity token: where it is, who knows what about that, and who has it.

use garnet_core::prelude::*;
use serde::{Deserialize, Serialize};

/// Its index's three bits say whether a room is in the east wing, has no window, and is upstairs.
#[piece]
#[serde(rename = "Room")]
pub(crate) enum HidingRoom {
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
#[serde(rename = "Thing")]
pub(crate) enum Furniture {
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
#[serde(rename = "Place")]
pub(crate) struct HidingPlace(u8);

/// For each bit of a place, that it is clear and that it is set. So each clue halves the places.
#[piece]
#[derive(Deserialize)]
#[serde(rename = "Clue")]
pub(crate) enum TokenClue {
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

impl HidingPlace {
    const ROOMS: i32 = HidingRoom::HIGH + 1;

    pub(crate) fn new(furniture: Furniture, room: HidingRoom) -> Self {
        Self((furniture.index() * Self::ROOMS + room.index()) as u8)
    }

    pub(crate) fn furniture(self) -> Furniture {
        Furniture::from_index(self.index() / Self::ROOMS).expect("every place is at a piece of furniture")
    }

    pub(crate) fn room(self) -> HidingRoom {
        HidingRoom::from_index(self.index() % Self::ROOMS).expect("every place is in a room")
    }

    /// Reads "safe in library".
    pub(crate) fn read(text: &str) -> Result<Self, Message> {
        let folded = garnet_core::words::fold(text);
        let is_named = |place: &Self| folded == format!("{} in {}", place.furniture(), place.room());
        Self::every().find(is_named).ok_or_else(|| message!("unknown-hiding-place"))
    }
}

impl TokenClue {
    pub(crate) fn fits(self, place: HidingPlace) -> bool {
        let bit = self.index() / 2;
        let wanted = self.index() % 2;
        (place.index() >> bit) & 1 == wanted
    }

    pub(crate) fn words(self) -> Message {
        message!("clue", clue = self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ImmunityToken {
    /// Where it is hidden. `None` if the host has hidden a real token.
    pub(crate) place: Option<HidingPlace>,
    /// The true clues, in the order of the episodes that give them.
    #[serde(rename = "trail")]
    true_clues: Vec<TokenClue>,
    pub(crate) holder: Option<Seat>,
    pub(crate) clues: BySeat<Set<TokenClue>>,
    pub(crate) searched: BySeat<Set<HidingPlace>>,
    #[serde(rename = "tired")]
    pub(crate) searched_this_episode: Seats,
    /// Who could be sent to this episode's death match in its holder's place.
    pub(crate) stand_ins: Seats,
    /// What this episode's Main Match paid each player for avoiding the death match.
    pub(crate) safety_prize: u32,
}

/// What one viewer knows of the token.
#[view]
#[schemars(rename = "Search")]
pub(crate) struct TokenView {
    pub(crate) is_real: bool,
    pub(crate) is_held: bool,
    /// Whether its holder could send the viewer to the death match.
    pub(crate) is_at_risk: bool,
    pub(crate) clues: Set<TokenClue>,
    #[unobserved]
    pub(crate) words: Vec<Message>,
    /// Those that fit the clues, and have not been searched.
    pub(crate) open: Set<HidingPlace>,
    pub(crate) searched: Set<HidingPlace>,
}

impl ImmunityToken {
    pub(crate) fn hide(place: Option<HidingPlace>, seats: usize, chance: &mut Chance) -> Self {
        Self {
            place,
            true_clues: chance
                .shuffled(TokenClue::every().filter(|clue| place.is_some_and(|place| clue.fits(place)))),
            holder: None,
            clues: BySeat::filled(seats, Set::EMPTY),
            searched: BySeat::filled(seats, Set::EMPTY),
            searched_this_episode: Seats::EMPTY,
            stand_ins: Seats::EMPTY,
            safety_prize: 0,
        }
    }

    /// Gives a seat this episode's clue, or the next that is new to it.
    pub(crate) fn give_clue(&mut self, seat: Seat, episode: usize) -> Option<TokenClue> {
        let mut in_order = self.true_clues.iter().copied().cycle().skip(episode).take(self.true_clues.len());
        let clue = in_order.find(|&clue| !self.clues[seat].contains(clue))?;
        self.clues[seat].insert(clue);
        Some(clue)
    }

    /// Makes a seat's search, and says whether it has found the token.
    pub(crate) fn search(&mut self, seat: Seat, place: HidingPlace) -> bool {
        self.searched_this_episode.insert(seat);
        self.searched[seat].insert(place);
        let is_found = self.holder.is_none() && self.place == Some(place);
        if is_found {
            self.holder = Some(seat);
        }
        is_found
    }

    pub(crate) fn view(&self, seat: Option<Seat>) -> TokenView {
        let clues = seat.map_or(Set::EMPTY, |seat| self.clues[seat]);
        let searched = seat.map_or(Set::EMPTY, |seat| self.searched[seat]);
        TokenView {
            is_real: self.place.is_none(),
            is_held: seat.is_some() && self.holder == seat,
            is_at_risk: seat.is_some_and(|seat| self.stand_ins.contains(seat)),
            clues,
            words: clues.iter().map(TokenClue::words).collect(),
            open: (Set::all() - searched).filter(|place| clues.iter().all(|clue| clue.fits(place))),
            searched,
        }
    }
}

#[test]
fn each_clue_is_true_and_halves_the_places_that_are_left() {
    for place in HidingPlace::every() {
        let mut token = ImmunityToken::hide(Some(place), 1, &mut Chance::new(garnet_core::Seed::default()));
        for left in [32, 16, 8, 4, 2, 1] {
            token.give_clue(Seat::FIRST, 3).unwrap();
            let open = token.view(Some(Seat::FIRST)).open;
            assert!(open.len() == left && open.contains(place));
        }
        assert_eq!(token.give_clue(Seat::FIRST, 3), None);
    }
}
