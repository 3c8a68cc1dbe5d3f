//! A client that follows the API's rules for reconnecting and sending again, and records all that it is sent.

use std::collections::BTreeSet;
use std::sync::Arc;

use garnet_core::Chance;
use garnet_room::protocol::{Action, ChatItem, FeedItem, RoomView, Status};

use crate::messages::ServerMessage;

#[derive(Default)]
pub(super) struct Client {
    /// Its name. A spectator has none.
    pub(super) token: Option<String>,
    pub(super) room: Option<Arc<RoomView>>,
    /// Every room that it was shown before the end.
    pub(super) shown: Vec<Arc<RoomView>>,
    pub(super) events: Vec<FeedItem>,
    pub(super) chat: Vec<ChatItem>,
    /// It has one request out at a time.
    pub(super) pending: Option<(String, Action)>,
    /// The ids of its moves and lines that were acknowledged.
    pub(super) acknowledged: BTreeSet<String>,
    sent: u32,
    /// Since the last move of its own that was taken.
    refusals: u32,
}

impl Client {
    pub(super) fn new(token: Option<&str>) -> Self {
        Self { token: token.map(str::to_owned), ..Self::default() }
    }

    pub(super) fn hear(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Update { update } => {
                self.shown.extend(update.room.clone().filter(|room| room.status == Status::Playing));
                self.room = update.room.or(self.room.take());
                self.events.extend(update.events);
                self.chat.extend(update.chat);
            }
            ServerMessage::Ack { id } => self.settle(id, true),
            ServerMessage::Refused { id: Some(id), .. } => self.settle(id, false),
            ServerMessage::Refused { id: None, .. } | ServerMessage::Closed { .. } | ServerMessage::Pong => {}
        }
    }

    fn settle(&mut self, id: String, is_done: bool) {
        let settled = self.pending.take_if(|(pending, _)| *pending == id);
        match (&settled, is_done) {
            (Some(_), false) => self.refusals += 1,
            (Some((_, Action::Move { .. })), true) => self.refusals = 0,
            _ => {}
        }
        if is_done && settled.is_some_and(|(_, action)| !matches!(action, Action::Begin)) {
            self.acknowledged.insert(id);
        }
    }

    /// How many milliseconds it may take to look at what it is sent. It loses heart when it is refused again and again.
    /// Otherwise it would chatter through a postponement, and the crashes that come with writes would renew that for ever.
    pub(super) fn attention(&self) -> u32 {
        3000 << self.refusals.saturating_sub(20).min(10)
    }

    /// Makes a new request, if it has none out and there is anything to do.
    pub(super) fn act(&mut self, chance: &mut Chance) -> Option<(String, Action)> {
        let room =
            self.room.as_ref().filter(|room| self.pending.is_none() && room.status == Status::Playing)?;
        let (you, scene) = (room.you?, room.scene.as_ref()?);
        self.sent += 1;
        let id = format!("{}-{}", self.token.as_ref()?, self.sent);
        let action = if room.reading.contains(you) {
            Action::Begin
        } else {
            let text = scene.draw_move(chance)?;
            let other = chance.pick(&room.people)?.name.clone();
            // A line of chat is its own id, and says whom it is for.
            match chance.below(20) {
                0 => Action::Say { channel: chance.pick(&room.channels)?.name.clone(), text: id.clone() },
                1 => Action::Whisper { text: format!("{id} to {other}"), to: vec![other] },
                _ => Action::Move { prompt: scene.prompt.as_ref()?.id, text },
            }
        };
        self.pending = Some((id, action));
        self.pending.clone()
    }
}
