use garnet_core::prelude::*;

use super::tile::{Board, Place, Tile};
use super::{CallVerdict, View};

#[events]
pub enum Event {
    #[say("{seat} doubles the coming round.")]
    Doubled { seat: Seat },
    #[say("{seat} learns how many sets the coming board holds.")]
    Counted { seat: Seat },
    #[say("The board holds {}.", count(sets, "set"))]
    Count { sets: u8 },
    #[say("Round {round} begins.")]
    Uncovered { round: u8 },
    #[say("The board is {}.", board.0.map(|tile| tile.narrate(cast)).join(" "))]
    Drawn { board: Board },
    #[say("{seat} calls hap on {}: {}, {points:+}.", trio(places), ruling.words())]
    Hap { seat: Seat, places: Set<Place>, ruling: CallVerdict, points: i32 },
    #[say("{seat} calls gyul: {}, {points:+}.", if right { "right" } else { "wrong" })]
    Gyul { seat: Seat, right: bool, points: i32 },
    #[say("{seat} makes no call.")]
    Silent { seat: Seat },
    #[say("{seat} finds {}: {points:+} for {side}.", trio(places))]
    Rescued { seat: Seat, side: Seat, places: Set<Place>, points: i32 },
    #[say("{seat} tries {}, which is no new set.", trio(places))]
    RescueFailed { seat: Seat, places: Set<Place> },
    #[say("Round {round} is over. Sets missed: {}.", list(missed.into_iter().map(trio), "and"))]
    RoundOver { round: u8, missed: Vec<Set<Place>> },
    #[say("There is a tie, so one more round is played.")]
    Level,
}

/// "1-5-9".
fn trio(places: Set<Place>) -> String {
    places.iter().map(|place| place.to_string()).collect::<Vec<_>>().join("-")
}

impl CallVerdict {
    fn words(self) -> &'static str {
        match self {
            Self::Found => "a set",
            Self::Repeated => "already found",
            Self::Wrong => "not a set",
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let scores = self.scores.narrate(cast);
        let doubled = if self.doubled { ", doubled" } else { "" };
        let of = if self.round > self.rounds {
            "to break a tie".to_owned()
        } else {
            format!("of {}", self.rounds)
        };
        let mut lines = vec![format!("Round {} {of}{doubled}: {scores}.", self.round)];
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
