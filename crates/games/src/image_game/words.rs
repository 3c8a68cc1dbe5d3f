use garnet_core::prelude::*;

use super::View;
use super::pictures::Picture;

#[events]
pub enum Event {
    #[say("{seat} hands in picture {picture}.")]
    Chose { seat: Seat, picture: Picture },
    #[say("{seat}'s clue is \"{clue}\".")]
    Clued { seat: Seat, clue: Text },
    #[say("The {} pictures are on show.", pictures.len())]
    Shown { pictures: Set<Picture> },
    #[say("{giver}'s picture was {picture}. Right: {right}. {payer} loses {}.", count(garnets, "garnet"))]
    Settled { giver: Seat, picture: Picture, right: Seats, payer: Seat, garnets: u32 },
    #[say("The pictures are dealt afresh.")]
    Dealt,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("A clue is one word.")]
    NotOneWord,
    #[error("That one is your own.")]
    OwnPicture,
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let describe = |title: String, pictures: Set<Picture>| {
            lines(
                [title]
                    .into_iter()
                    .chain(pictures.iter().map(|picture| format!("  {picture}: {}", picture.description()))),
            )
        };
        let clue = self.clue.clone().map(|clue| Event::Clued { seat: self.giver, clue }.narrate(cast));
        let pictures: Vec<String> = if self.on_show.is_empty() {
            let hand = |(seat, player): (Seat, &Option<super::view::Player>)| {
                Some(describe(format!("{} holds:", &cast[seat]), player.as_ref()?.hand))
            };
            self.players.iter().filter_map(hand).collect()
        } else {
            vec![describe("On show:".to_owned(), self.on_show)]
        };
        lines([format!("Garnets: {}.", self.garnets.narrate(cast))].into_iter().chain(pictures).chain(clue))
    }
}
