use garnet_core::prelude::*;

use super::view::Laid;
use super::{Colour, Tile, View};

#[events]
pub enum Event {
    #[say("{seat} {} with a {colour} tile.", if leads { "leads" } else { "answers" })]
    Laid { seat: Seat, colour: Colour, leads: bool },
    #[say("{seat}'s tile is the {tile}.")]
    Chose { seat: Seat, tile: Tile },
    #[say("{winner} wins the hand: {points}.")]
    Scored { winner: Option<Seat>, points: Pair<u8> },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You have already played your {0}.")]
    AlreadyPlayed(Tile),
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let mut lines = vec![format!("Points: {}.", self.points.narrate(cast))];
        lines.extend(Seats::DUEL.iter().map(|seat| match &self.racks[seat] {
            rack if rack.tiles.is_empty() => {
                format!("{} has {} black and {} white.", &cast[seat], rack.black, rack.white)
            }
            rack => format!("{} has {}.", &cast[seat], list(rack.tiles.iter(), "and")),
        }));
        let laid = |laid: &Laid| laid.tile.map_or(laid.colour.to_string(), |tile| tile.to_string());
        lines.extend(Seats::DUEL.iter().filter(|_| !self.hands.is_empty()).map(|seat| {
            format!(
                "{} has played {}.",
                &cast[seat],
                list(self.hands.iter().map(|hand| laid(&hand.laid[seat])), "and")
            )
        }));
        lines.extend(
            self.lead
                .iter()
                .map(|lead| format!("{} has led a {} tile.", &cast[self.turn.rival()], lead.colour)),
        );
        lines.join("\n")
    }
}
