use std::cmp::Ordering;

use garnet_core::prelude::*;

use super::tower::{LIFTS, TowerRoom};
use super::{Token, View};

const PIECES: [Label; 2] = [label!("players-piece"), label!("rival-piece")];

#[events]
pub enum Event {
    #[say(message!(cast, "event-placed", seat = token.owner, points = token.points, room = token.room))]
    Placed { token: Token },
    #[say(moved(PIECES[usize::from(piece)], steps, stop, to))]
    Moved { piece: u8, steps: u8, stop: TowerRoom, to: TowerRoom },
    #[say(message!(cast, "event-scored", seat = token.owner, points = token.points))]
    Scored { token: Token },
}

fn moved(piece: Label, steps: u8, stop: TowerRoom, to: TowerRoom) -> Message {
    match to.cmp(&stop) {
        Ordering::Equal => message!("piece-moved", piece, steps, stop),
        Ordering::Greater => message!("piece-rode-up", piece, steps, stop, to),
        Ordering::Less => message!("piece-rode-down", piece, steps, stop, to),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let lifts = LIFTS.iter().map(|lift| message!("view-lift", from = lift.from, to = lift.to));
        let mut lines = vec![message!("view-lifts", lifts = Message::all_of(lifts))];
        lines.extend(self.points.iter().map(|(seat, &points)| {
            let own = self.tokens.iter().filter(|token| token.owner == seat);
            let rooms = own.map(|token| {
                if token.points.0 > 1 {
                    message!("view-double", room = token.room)
                } else {
                    token.room.into()
                }
            });
            message!(cast, "view-player", seat, points, rooms = Message::all_of(rooms))
        }));
        lines.extend(
            PIECES.into_iter().zip(self.pieces).map(|(piece, room)| message!("view-piece", piece, room)),
        );
        lines.push(message!("view-next", piece = PIECES[usize::from(self.moving)]));
        Message::lines(lines)
    }
}
