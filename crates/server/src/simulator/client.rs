//! A client that follows the API's rules for reconnecting and sending again, and records all that it is sent.

use std::collections::BTreeSet;
use std::sync::Arc;

use garnet_core::Chance;
use garnet_protocol::{Action, ChatItem, FeedItem, RoomView, Status};

use garnet_protocol::ServerMessage;

/// A request that has had no answer yet.
#[derive(Clone)]
pub(super) struct PendingAct {
    pub(super) id: String,
    pub(super) action: Action,
}

#[derive(Default)]
pub(super) struct SimulatedClient {
    /// Its name, which also serves as its token. A spectator has none.
    pub(super) token: Option<String>,
    pub(super) room: Option<Arc<RoomView>>,
    /// Every room that it was shown before the end.
    pub(super) shown: Vec<Arc<RoomView>>,
    pub(super) events: Vec<FeedItem>,
    pub(super) chat: Vec<ChatItem>,
    /// It has one request out at a time.
    pub(super) pending: Option<PendingAct>,
    /// The ids of its moves and lines that were acknowledged.
    pub(super) acknowledged: BTreeSet<String>,
    sent: u32,
    /// How often it has been refused since the last move of its own that was taken.
    refusals: u32,
}

impl SimulatedClient {
    pub(super) fn new(token: Option<&str>) -> Self {
        Self { token: token.map(str::to_owned), ..Self::default() }
    }

    pub(super) fn receive(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Unknown => unreachable!("the server never sends it"),
            ServerMessage::Update { update } => {
                if let Some(room) = update.room {
                    if room.status == Status::Playing {
                        self.shown.push(room.clone());
                    }
                    self.room = Some(room);
                }
                self.events.extend(update.events);
                self.chat.extend(update.chat);
            }
            ServerMessage::Ack { id } => {
                let Some(act) = self.take_pending(&id) else { return };
                if matches!(act.action, Action::Move { .. }) {
                    self.refusals = 0;
                }
                // `begin` is not stored under its id, so the audit cannot look for it.
                if !matches!(act.action, Action::Begin) {
                    self.acknowledged.insert(id);
                }
            }
            ServerMessage::Refused { id: Some(id), .. } => {
                if self.take_pending(&id).is_some() {
                    self.refusals += 1;
                }
            }
            ServerMessage::Refused { id: None, .. } | ServerMessage::Closed { .. } | ServerMessage::Pong => {}
        }
    }

    /// `None` if this is a second answer to a request that arrived twice.
    fn take_pending(&mut self, id: &str) -> Option<PendingAct> {
        self.pending.take_if(|pending| pending.id == id)
    }

    /// How many milliseconds it may take to read what it is sent. This grows when it is refused again and again.
    /// Otherwise it would keep sending through a postponement, and the crashes that come with those writes would
    /// renew the postponement for ever.
    pub(super) fn longest_delay(&self) -> u32 {
        3000 << self.refusals.saturating_sub(20).min(10)
    }

    /// Makes a new request, if it has none out and there is anything to do.
    pub(super) fn act(&mut self, chance: &mut Chance) -> Option<PendingAct> {
        let room = self.room.as_ref()?;
        if self.pending.is_some() || room.status != Status::Playing {
            return None;
        }
        let you = room.you?;
        let scene = room.scene.as_ref().expect("a match in play has a scene");
        self.sent += 1;
        let id = format!("{}-{}", self.token.as_ref().expect("a player has a token"), self.sent);
        let action = if room.reading.contains(you) {
            Action::Begin
        } else {
            let text = scene.draw_move(chance)?;
            let other = chance.pick(&room.people).expect("the player is among the people").name.clone();
            // A line of chat is its own id, and says whom it is for.
            match chance.below(20) {
                0 => Action::Say {
                    channel: chance.pick(&room.channels)?.name.clone(),
                    text: id.clone(),
                    meaning: None,
                },
                1 => Action::Whisper { text: format!("{id} to {other}"), to: vec![other], meaning: None },
                _ => Action::Move { prompt: scene.prompt.as_ref()?.id, text },
            }
        };
        self.pending = Some(PendingAct { id, action });
        self.pending.clone()
    }
}
