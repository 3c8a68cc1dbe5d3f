use garnet_core::prelude::*;

use super::tile::{Board, Place, Tile};
use super::{CallVerdict, View};

#[events]
pub enum Event {
    Doubled {
        seat: Seat,
    },
    Counted {
        seat: Seat,
    },
    Count {
        sets: u8,
    },
    Uncovered {
        round: u8,
    },
    #[say(message!("event-drawn", board = Message::commas(tiles(board))))]
    Drawn {
        board: Board,
    },
    #[say(message!(cast, "event-hap", seat, places = trio(places), ruling, points = signed(points)))]
    Hap {
        seat: Seat,
        places: Set<Place>,
        ruling: CallVerdict,
        points: i32,
    },
    #[say(message!(cast, "event-gyul", seat, right, points = signed(points)))]
    Gyul {
        seat: Seat,
        right: bool,
        points: i32,
    },
    Silent {
        seat: Seat,
    },
    #[say(message!(cast, "event-rescued", seat, side, places = trio(places), points = signed(points)))]
    Rescued {
        seat: Seat,
        side: Seat,
        places: Set<Place>,
        points: i32,
    },
    #[say(message!(cast, "event-rescue-failed", seat, places = trio(places)))]
    RescueFailed {
        seat: Seat,
        places: Set<Place>,
    },
    #[say(message!("event-round-over", round, missed = Message::all_of(missed.into_iter().map(trio))))]
    RoundOver {
        round: u8,
        missed: Vec<Set<Place>>,
    },
    Level,
}

/// "1-5-9".
fn trio(places: Set<Place>) -> String {
    places.iter().map(|place| place.to_string()).collect::<Vec<_>>().join("-")
}

fn signed(points: i32) -> String {
    format!("{points:+}")
}

/// Each tile in words, with its place.
fn tiles(board: Board) -> Vec<Message> {
    let words = |(place, Tile { colour, shape, ground }): (Place, Tile)| {
        message!("tile", place, colour, shape, ground)
    };
    Place::every().zip(board.0).map(words).collect()
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let Self { round, rounds, doubled, .. } = *self;
        let scores = self.scores.message(cast);
        let mut lines = vec![if round > rounds {
            message!("view-extra-round", round, doubled, scores)
        } else {
            message!("view-round", round, rounds, doubled, scores)
        }];
        if let Some(board) = self.board {
            lines.extend(tiles(board).chunks(3).map(|row| Message::commas(row.to_vec())));
            let found = Message::all_of(self.found.iter().map(|found| trio(found.places)));
            lines.push(message!("view-found", found));
        }
        lines.extend(self.sets.map(|sets| Event::Count { sets }.message(cast)));
        Message::lines(lines)
    }
}
