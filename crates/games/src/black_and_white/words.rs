use garnet_core::prelude::*;

use super::{Colour, Tile, View};

#[events]
pub enum Event {
    Laid { seat: Seat, colour: Colour, leads: bool },
    Chose { seat: Seat, tile: Tile },
    Scored { winner: Option<Seat>, points: Pair<u8> },
}

impl Narrate for Event {
    fn narrate(&self, cast: &Cast) -> String {
        match *self {
            Self::Laid { seat, colour, leads: true } => {
                format!("{} leads with a {colour} tile.", &cast[seat])
            }
            Self::Laid { seat, colour, leads: false } => {
                format!("{} answers with a {colour} tile.", &cast[seat])
            }
            Self::Chose { seat, tile } => format!("{}'s tile is the {tile}.", &cast[seat]),
            Self::Scored { winner, points } => {
                let result = winner
                    .map_or("The hand is tied".to_owned(), |seat| format!("{} wins the hand", &cast[seat]));
                format!("{result}: {}.", cast.each(Seats::DUEL, |seat| points[seat]))
            }
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let mut lines = vec![format!("Points: {}.", cast.each(Seats::DUEL, |seat| self.points[seat]))];
        lines.extend(Seats::DUEL.iter().map(|seat| match &self.racks[seat] {
            rack if rack.tiles.is_empty() => {
                format!("{} has {} black and {} white.", &cast[seat], rack.black, rack.white)
            }
            rack => format!("{} has {}.", &cast[seat], list(rack.tiles.iter(), "and")),
        }));
        lines.extend(
            self.lead
                .iter()
                .map(|lead| format!("{} has led a {} tile.", &cast[self.turn.rival()], lead.colour)),
        );
        lines.join("\n")
    }
}
