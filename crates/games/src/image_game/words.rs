use garnet_core::prelude::*;

use super::View;
use super::pictures::{Picture, tag};

#[events]
pub enum Event {
    Chose {
        seat: Seat,
        picture: Picture,
    },
    #[say(clued(seat, clue, cast))]
    Clued {
        seat: Seat,
        clue: Text,
    },
    #[say(message!("event-shown", count = pictures.len()))]
    Shown {
        pictures: Set<Picture>,
    },
    Settled {
        giver: Seat,
        picture: Picture,
        right: Seats,
        payer: Seat,
        garnets: u32,
    },
    Dealt,
}

#[reasons]
pub(super) enum Objection {
    NotOneWord,
    OwnPicture,
}

/// Bots give only the pictures' own words as clues, and the catalogues translate all of those.
fn clued(seat: Seat, clue: Text, cast: &Cast) -> Message {
    match tag(clue.as_str()) {
        Some(tag) => message!(cast, "clue-translated", seat, clue, meaning = Message::word(tag)),
        None => message!(cast, "clue", seat, clue),
    }
}

fn gallery(title: Message, pictures: Set<Picture>) -> Message {
    let describe =
        |picture: Picture| message!("view-picture", picture, description = message!("picture", picture));
    Message::lines([title].into_iter().chain(pictures.iter().map(describe)))
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let mut lines = vec![message!(cast, "view-garnets", garnets = self.garnets)];
        if self.on_show.is_empty() {
            let hands = self.players.iter().filter_map(|(seat, player)| Some((seat, player.as_ref()?.hand)));
            lines.extend(hands.map(|(seat, hand)| gallery(message!(cast, "view-hand", seat), hand)));
        } else {
            lines.push(gallery(message!("view-on-show"), self.on_show));
        }
        lines.extend(self.clue.clone().map(|clue| clued(self.giver, clue, cast)));
        Message::lines(lines)
    }
}
