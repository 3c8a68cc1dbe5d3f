//! Going on from a finished match to a new room with the same people.

use garnet_core::{Millis, Seats, Seed, Setup};
use garnet_protocol::RoomTerms;

use crate::stored::{Host, Person};
use crate::{Key, LobbyError, Room, RoomConfig, RoomError, RoomState};

impl Room {
    /// The code of this room's rematch, if it has one.
    pub fn rematch_code(&self) -> Option<&str> {
        self.config.rematch.as_deref()
    }

    /// A lobby with the same people, tokens and terms, owned by the seat that asks unless it has hosts.
    pub fn rematch(&self, key: &Key, seed: Seed) -> Result<Self, RoomError> {
        let asker = self.viewer(Some(key))?.seat();
        let owner = if self.is_hosted() { None } else { asker };
        let RoomState::Finished(archive) = &self.state else {
            return Err(LobbyError::RematchBeforeTheEnd.into());
        };
        // A match in which everyone tied counts as nobody's win.
        let winners = match &archive.scene.verdict {
            Some(verdict) if verdict.ranking.len() > 1 => verdict.winners,
            _ => Seats::EMPTY,
        };
        let people = self.everyone().iter().zip(&self.config.people).map(|(seat, person)| Person {
            is_owner: Some(seat) == owner,
            wins: person.wins.saturating_add(winners.contains(seat).into()),
            ..person.clone()
        });
        let config = RoomConfig {
            people: people.collect(),
            // A hosted rematch waits for a host to start it.
            is_rematch: !self.is_hosted(),
            webhook: self.config.webhook.clone(),
            calendar: self.config.calendar.clone(),
            language: self.config.language.clone(),
            draws_bots: self.config.draws_bots,
            rung: self.config.rung,
            ..RoomConfig::new(Setup { seed, ..self.config.setup.clone() })
        };
        let mut room = Self::in_lobby(self.services.clone(), config);
        if let Some(hosting) = &self.config.hosting {
            let hosts = hosting.hosts.iter().map(|host| Host { sees_secrets: false, ..host.clone() });
            room.begin_hosting(hosts.collect(), hosting.invitations);
        }
        room.save_config();
        Ok(room)
    }

    /// Turns a rematch's lobby to another game, at the same tempo. Its bots leave, and it waits to be started.
    pub fn change_game(&mut self, id: &str) -> Result<(), RoomError> {
        let catalogue = self.services.catalogue.clone();
        let game = catalogue.find(id)?.listing();
        self.config.people.retain(|person| !person.is_bot());
        let people = self.config.people.len();
        let Some(variant) = game.variants.iter().find(|variant| variant.most_seats() >= people) else {
            return Err(LobbyError::GameTooSmall { game: game.name.clone(), people }.into());
        };
        let Setup { seed, tempo, .. } = self.config.setup;
        self.config.setup = Setup { game: game.id.clone(), seed, ..Setup::default() };
        self.config.is_rematch = false;
        self.config.rung = None;
        self.set_terms(RoomTerms { variant: Some(variant.id.clone()), tempo, ..RoomTerms::default() })?;
        self.save_config();
        Ok(())
    }

    /// Makes `code` the rematch unless there is one already that has not been `erased`, and returns whichever it is.
    pub fn link_rematch(&mut self, code: String, erased: Option<String>) -> String {
        if self.config.rematch == erased {
            self.config.rematch = None;
        }
        let linked = self.config.rematch.get_or_insert(code).clone();
        self.save_config();
        linked
    }

    pub(crate) fn start_rematch_if_all_came(&mut self, now: Millis) {
        let all_came = self.config.people.iter().all(|person| person.is_bot() || self.is_online(person));
        if !self.config.is_rematch || !all_came || !self.is_in_lobby() {
            return;
        }
        // If the match cannot start, the lobby stays open and shows why.
        if self.start(now).is_ok() {
            self.save_config();
        }
    }
}
