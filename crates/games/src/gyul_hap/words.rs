use garnet_core::prelude::*;

use super::tile::{Board, Place, Tile};
use super::{Ruling, View};

#[events]
pub enum Event {
    Doubled { seat: Seat },
    Counted { seat: Seat },
    Count { sets: u8 },
    Uncovered { round: u8, board: Board },
    Hap { seat: Seat, places: Set<Place>, ruling: Ruling, points: i32 },
    Gyul { seat: Seat, right: bool, points: i32 },
    Silent { seat: Seat },
    Rescued { seat: Seat, side: Seat, places: Set<Place>, points: i32 },
    RescueFailed { seat: Seat, places: Set<Place> },
    RoundOver { round: u8, board: Board, missed: Vec<Set<Place>> },
    Level,
}

/// "1-5-9".
fn trio(places: Set<Place>) -> String {
    places.iter().map(|place| place.to_string()).collect::<Vec<_>>().join("-")
}

impl Narrate for Event {
    fn narrate(&self, cast: &Cast) -> String {
        match *self {
            Self::Doubled { seat } => format!("{} doubles the coming round.", &cast[seat]),
            Self::Counted { seat } => format!("{} learns how many sets the coming board holds.", &cast[seat]),
            Self::Count { sets } => format!("The board holds {}.", count(sets, "set")),
            Self::Uncovered { round, .. } => format!("Round {round} begins."),
            Self::Hap { seat, places, ruling, points } => {
                let ruling = match ruling {
                    Ruling::Found => "a set",
                    Ruling::Repeated => "already found",
                    Ruling::Wrong => "not a set",
                };
                format!("{} calls hap on {}: {ruling}, {points:+}.", &cast[seat], trio(places))
            }
            Self::Gyul { seat, right: true, points } => {
                format!("{} calls gyul: right, {points:+}.", &cast[seat])
            }
            Self::Gyul { seat, right: false, points } => {
                format!("{} calls gyul: wrong, {points:+}.", &cast[seat])
            }
            Self::Silent { seat } => format!("{} makes no call.", &cast[seat]),
            Self::Rescued { seat, side, places, points } => {
                format!("{} finds {}: {points:+} for {}.", &cast[seat], trio(places), &cast[side])
            }
            Self::RescueFailed { seat, places } => {
                format!("{} tries {}, which is no new set.", &cast[seat], trio(places))
            }
            Self::RoundOver { round, ref missed, .. } if missed.is_empty() => {
                format!("Round {round} is over.")
            }
            Self::RoundOver { round, ref missed, .. } => {
                format!(
                    "Round {round} is over. Nobody found {}.",
                    list(missed.iter().copied().map(trio), "or")
                )
            }
            Self::Level => "There is a tie, so one more round is played.".to_owned(),
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let scores = cast.each(self.scores.seats(), |seat| self.scores[seat]);
        let doubled = if self.doubled { ", doubled" } else { "" };
        let mut lines = vec![format!("Round {} of {}{doubled}: {scores}.", self.round, self.rounds)];
        if let Some(Board(tiles)) = &self.board {
            let tile = |(at, Tile { colour, shape, ground }): (usize, &Tile)| {
                format!("{:<28}", format!("{} {colour} {shape} on {ground}", at + 1))
            };
            let cells: Vec<String> = tiles.iter().enumerate().map(tile).collect();
            lines.extend(cells.chunks(3).map(|row| row.concat().trim_end().to_owned()));
            lines.push(format!("Found: {}.", list(self.found.iter().map(|found| trio(found.places)), "and")));
        }
        lines.extend(self.sets.map(|sets| Event::Count { sets }.narrate(cast)));
        lines.join("\n")
    }
}
