//! Taking a seat's or a host's action, and answering it.

use garnet_core::{Millis, Refusal, Seat};
use garnet_protocol::Action;

use crate::chat::{ChatTarget, TypedLine};
use crate::limits::LONGEST_ID;
use crate::live::MoveRequest;
use crate::{Key, MOST_LAG, Room, RoomError, RoomState};

/// When a request arrived.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub now: Millis,
    /// The round trip to its sender, as the server measured it.
    pub lag: Millis,
}

/// The answer to a request. It is to be sent once the room's changes are stored.
pub struct ActionResult {
    /// The number of the connection that sent the request.
    pub sender: u64,
    pub id: String,
    pub result: Result<(), Refusal>,
    /// Whether the action had been done before, so that it stands even if the latest changes are lost.
    pub is_repeat: bool,
}

impl Room {
    /// Takes a request from the connection numbered `sender`. [`Self::take_answers`] has the answer: at once, or in
    /// a race after up to [`MOST_LAG`].
    pub fn submit(&mut self, sender: u64, key: &Key, id: String, action: Action, arrival: Arrival) {
        match (self.check_request(key, &id), action) {
            (Ok(Some(seat)), Action::Move { prompt, text }) => {
                let made = arrival.now - arrival.lag.min(MOST_LAG);
                self.queue_move(sender, MoveRequest { seat, id, prompt, text, made }, arrival.now);
            }
            (_, action) => {
                let is_repeat = match action {
                    Action::Host { .. } => self.has_taken_order(key, &id),
                    _ => self.seat(key).is_ok_and(|seat| self.has_said(seat, &id)),
                };
                let result = self.act(key, &id, action, arrival.now).map_err(Refusal::from);
                self.answers.push(ActionResult { sender, id, result, is_repeat });
            }
        }
    }

    pub fn take_answers(&mut self) -> Vec<ActionResult> {
        std::mem::take(&mut self.answers)
    }

    /// Does what a seat or a host asks, with no allowance for lag. A move, a line of chat or a host's order whose `id`
    /// has been seen is not done twice.
    pub fn act(&mut self, key: &Key, id: &str, action: Action, now: Millis) -> Result<(), RoomError> {
        let result = self.dispatch(key, id, action, now);
        // Even a refused action can have run the match's clock on.
        self.collect_from_match();
        result
    }

    fn dispatch(&mut self, key: &Key, id: &str, action: Action, now: Millis) -> Result<(), RoomError> {
        let seat = self.check_request(key, id)?;
        match (action, seat) {
            (Action::Host { order }, _) => self.take_order(key, id, order, now),
            (Action::Lobby { change }, _) => self.change_lobby(key, change, now),
            (Action::Language { lang }, _) => self.change_language(key, &lang),
            (_, None) => Err(RoomError::NeedsSeat),
            (Action::Say { channel, text, meaning }, Some(seat)) => {
                self.say(seat, id, ChatTarget::Channel(channel.into()), &TypedLine { text, meaning }, now)
            }
            (Action::Whisper { to, text, meaning }, Some(seat)) => {
                self.say(seat, id, ChatTarget::People(to), &TypedLine { text, meaning }, now)
            }
            (Action::Move { prompt, text }, Some(seat)) => {
                self.take_move(&MoveRequest { seat, id: id.to_owned(), prompt, text, made: now }, now)
            }
            (Action::Portrait { portrait }, Some(seat)) => self.change_portrait(seat, portrait),
            (Action::Mute { name, on }, Some(seat)) => self.mute_for(seat, &name, on),
            (Action::Remove { name }, Some(_)) => self.remove_from_match(key, &name, now),
            (Action::Begin, Some(seat)) => {
                if let Some(live) = self.live_mut() {
                    live.begin(seat, now);
                }
                Ok(())
            }
            (Action::Hurry, Some(_)) => {
                if let Some(live) = self.live_mut() {
                    live.hurry(now);
                }
                Ok(())
            }
        }
    }

    /// Checks a request's id and key. Gives the sender's seat, or `None` for a host without one.
    fn check_request(&self, key: &Key, id: &str) -> Result<Option<Seat>, RoomError> {
        if id.is_empty() || id.len() > LONGEST_ID {
            return Err(RoomError::BadRequestId);
        }
        Ok(self.viewer(Some(key))?.seat())
    }

    /// Whether the seat has already made a move with this id.
    pub(crate) fn has_moved(&self, seat: Seat, id: &str) -> bool {
        match &self.state {
            RoomState::Lobby => false,
            RoomState::Playing(live) => live.has_moved(seat, id),
            RoomState::Finished(archive) => archive.move_ids.has(seat, id),
        }
    }

    pub(crate) fn take_move(&mut self, request: &MoveRequest, now: Millis) -> Result<(), RoomError> {
        if self.has_moved(request.seat, &request.id) {
            return Ok(());
        }
        self.require_live()?.take_move(request, now)
    }
}
