use garnet_core::prelude::*;

use super::View;

#[events]
pub enum Event {
    #[say("Round {round}: {king} is king.")]
    Crowned { king: Seat, round: u8 },
    #[say("{king} sets {group} apart from {rest}.")]
    Split { king: Seat, group: Seats, rest: Seats },
    #[say("{seat} defies the king, and changes group.")]
    Defied { seat: Seat },
    #[say("{}", if scorers.is_empty() { "Nobody scores.".to_owned() } else { format!("A point for {}.", cast.names(scorers)) })]
    Scored { scorers: Seats },
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let everyone = self.points.seats();
        let king = self.king.map(|king| {
            format!("{} is king. Still to be: {}.", &cast[king], cast.names(everyone - self.crowned))
        });
        let groups = (!self.group.is_empty()).then(|| {
            format!(
                "The groups: {}; and {}. Treason costs {}.",
                cast.names(self.group),
                cast.names(everyone - self.group),
                count(self.price, "garnet")
            )
        });
        let signals = self
            .signals
            .iter()
            .filter_map(|(seat, signal)| Some(format!("{} signals {}.", &cast[seat], (*signal)?)));
        lines(
            [format!("Points: {}.", self.points.narrate(cast))]
                .into_iter()
                .chain(king)
                .chain(groups)
                .chain(signals),
        )
    }
}
