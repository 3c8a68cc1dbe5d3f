use garnet_core::prelude::*;

use super::View;

#[events]
pub enum Event {
    Crowned { king: Seat, round: u8 },
    Split { king: Seat, group: Seats, rest: Seats },
    Defied { seat: Seat },
    Scored { scorers: Seats },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let everyone = self.points.seats();
        let points = message!(cast, "view-points", points = self.points);
        let heirs = everyone - self.crowned;
        let king = self.king.map(|king| message!(cast, "view-king", king, heirs));
        let (group, rest) = (self.group, everyone - self.group);
        let groups =
            (!group.is_empty()).then(|| message!(cast, "view-groups", group, rest, price = self.price));
        let signals = self
            .signals
            .iter()
            .filter_map(|(seat, signal)| signal.map(|signal| message!(cast, "view-signal", seat, signal)));
        Message::lines([points].into_iter().chain(king).chain(groups).chain(signals))
    }
}
