use garnet_core::prelude::*;

use super::SevenCommandments;
use super::bill::Charter;
use super::score::{Reckoner, ScoreSource};

impl Explain for SevenCommandments {
    fn cause(&self, end: &MatchEnd) -> Message {
        let mut sentences =
            vec![message!(end.cast, "cause", winners = end.winners, points = self.score(end.best))];
        // No other personal bill changes the others' scores.
        for (seat, bill) in self.personal.iter().filter(|(_, bill)| bill.charter == Charter::Banker) {
            sentences.push(message!(end.cast, "cause-doubled", seat, colour = bill.colour));
        }
        Message::spaced(sentences)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let mut chips = 0;
        let mut products = vec![];
        let mut bonuses = 0;
        let mut personal = 0;
        let known = self.known_to(Viewer::Host);
        for (source, points) in (Reckoner { senate: &self.senate, known: &known }).lines(seat) {
            match source {
                ScoreSource::Chips { held, each, .. } => {
                    chips += points;
                    products.push(format!("{held} × {each}"));
                }
                ScoreSource::Bill(_) => bonuses += points,
                ScoreSource::Personal(_) => personal += points,
            }
        }
        message!(
            end.cast,
            "reason",
            seat,
            points = self.score(seat),
            chips,
            working = products.join(" + "),
            has_chips = !products.is_empty(),
            bonuses,
            personal,
            bill = self.personal[seat].message(end.cast)
        )
    }
}
