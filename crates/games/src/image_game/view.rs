use garnet_core::prelude::*;

use super::pictures::Picture;
use super::{Hand, ImageGame, Phase};

#[view]
pub struct View {
    pub giver: Seat,
    pub garnets: Pair<u32>,
    pub clue: Option<Text>,
    /// The pictures to guess among. Empty until all are handed in.
    pub on_show: Set<Picture>,
    /// Only those whose secrets the viewer may know.
    pub players: BySeat<Option<Player>>,
    pub last: Option<Hand>,
    /// Every picture that is named above, in words.
    #[last(0)]
    pub captions: Vec<Caption>,
}

#[view]
pub struct Player {
    pub hand: Set<Picture>,
    pub laid: Option<Picture>,
    pub guess: Option<Picture>,
}

#[view]
pub struct Caption {
    pub picture: Picture,
    pub description: Text,
}

impl View {
    pub(super) fn new(game: &ImageGame, viewer: Viewer) -> Self {
        let (clue, guesses) = match &game.phase {
            Phase::Clue => (None, None),
            Phase::Decoys { clue, .. } => (Some(clue.clone()), None),
            Phase::Guesses { clue, guesses, .. } => (Some(clue.clone()), Some(guesses)),
        };
        let players = game.hands.map(|seat, &hand| {
            viewer.sees(seat).then(|| Player {
                hand,
                laid: game.laid(seat),
                guess: guesses.and_then(|sealed| sealed.of(seat)),
            })
        });
        let held = players.values().flatten().flat_map(|player| player.hand.iter());
        let named = game.on_show()
            | held.chain(game.last.iter().flat_map(|hand| hand.laid.values().copied())).collect();
        Self {
            giver: game.giver,
            garnets: game.garnets,
            clue,
            on_show: game.on_show(),
            players,
            last: game.last.clone(),
            captions: named
                .iter()
                .map(|picture| Caption { picture, description: picture.description().into() })
                .collect(),
        }
    }
}
