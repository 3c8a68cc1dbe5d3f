//! What a chat app shows for a room's link. It holds only what any spectator is shown.

use garnet_core::{Message, Reader, Viewer, message};

use crate::view::final_scene;
use crate::{Room, RoomState};

/// In the room's language.
pub struct LinkPreview {
    pub title: String,
    pub description: String,
}

impl Room {
    pub fn link_preview(&self) -> LinkPreview {
        let game = self.listing().name.clone();
        let summary = self.listing().summary_with(&self.config.setup).into_iter().next().unwrap_or_default();
        let (title, description) = match &self.state {
            RoomState::Lobby => (message!("preview-invitation", game), summary),
            RoomState::Playing(_) => (message!("preview-playing", game), summary),
            RoomState::Finished(archive) => {
                let scene = final_scene(archive, Viewer::Spectator);
                let verdict = scene.verdict.as_ref();
                let won = verdict.iter().flat_map(|verdict| verdict.winners.iter());
                let winners = Message::people(won.map(|seat| scene.seats[seat].name.as_str()));
                let cause = verdict.and_then(|verdict| verdict.cause.clone());
                (message!("preview-result", game, winners), cause.unwrap_or(summary))
            }
        };
        let reader = Reader::new(self.language(), None);
        LinkPreview { title: reader.word(&title), description: reader.word(&description) }
    }
}
