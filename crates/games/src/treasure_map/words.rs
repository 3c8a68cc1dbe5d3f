use garnet_core::prelude::*;

use super::View;
use super::layout::Square;

#[piece]
pub enum Find {
    Nothing,
    Mine,
    Treasure,
}

#[events]
pub enum Event {
    #[say("{seat} is told that the treasure is between {from} and {to}.")]
    Told { seat: Seat, from: Square, to: Square },
    #[say("{seat} walks to {to}.")]
    Walked { seat: Seat, to: Square },
    #[say("{seat} uses the detector on {square}.")]
    Tested { seat: Seat, square: Square },
    #[say("At {square} it {}.", if beeps { "beeps" } else { "is silent" })]
    Read { square: Square, beeps: bool },
    #[say("{seat} digs at {square}, and finds {}.", match find { Find::Nothing => "nothing", Find::Mine => "a mine", Find::Treasure => "the treasure" })]
    Dug { seat: Seat, square: Square, find: Find },
    #[say("{seat} misses a turn.")]
    Missed { seat: Seat },
    #[say("{seat}'s sixth turn is two turns.")]
    Doubled { seat: Seat },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("That is {} away, and you have {steps_left} left.", count(distance, "step"))]
    TooFar { distance: u8, steps_left: u8 },
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let hunters = Seats::DUEL.iter().map(|seat| {
            let (hunter, line) = (self.hunters[seat], self.lines[seat]);
            let known = (!line.is_empty()).then(|| {
                format!(" Their line: {}. Beeps: {}.", line.narrate(cast), self.beeps[seat].narrate(cast))
            });
            format!(
                "{} is on {}, and has tested {}.{}",
                &cast[seat],
                hunter.square,
                hunter.tested.narrate(cast),
                known.unwrap_or_default()
            )
        });
        let turn = format!(
            "Turn {}: {} has {} left. Dug in vain: {}.",
            self.round,
            &cast[self.turn],
            count(self.steps, "step"),
            self.holes.narrate(cast)
        );
        lines(hunters.chain([turn]))
    }
}
