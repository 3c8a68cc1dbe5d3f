//! Playing with people whom one does not know: listed tables, pairing, muting and blocking.

use garnet_core::{LONGEST_NAME, Millis, Seat, Seed, Stakes, Tempo};
use garnet_protocol::{ListedTable, NewRoom, RoomTerms};

use crate::stored::{Holder, Openness};
use crate::{Key, LobbyError, Room, RoomError, RoomServices};

impl Room {
    /// A lobby for a duel that starts as soon as a second person joins.
    pub fn seek_opponent(
        services: RoomServices,
        request: NewRoom,
        key: Key,
        seed: Seed,
        now: Millis,
    ) -> Result<Self, RoomError> {
        // Every move has a clock at this tempo, so a stranger who walks away cannot hold the match up.
        let terms = RoomTerms { tempo: Tempo::Show, ..RoomTerms::default() };
        let mut room = Self::create(services, NewRoom { terms, ..request }, key, seed, now)?;
        if room.listing().stakes != Stakes::DeathMatch || room.variant().fewest_seats() != 2 {
            return Err(LobbyError::NotForPairing.into());
        }
        room.config.openness = Openness::SeeksOpponent;
        room.save_config();
        Ok(room)
    }

    pub(crate) fn seeks_opponent(&self) -> bool {
        self.is_in_lobby() && self.config.openness == Openness::SeeksOpponent
    }

    /// Seats a stranger who was paired with this room, and starts the duel.
    pub fn join_as_opponent(
        &mut self,
        name: &str,
        key: Key,
        portrait: Option<&str>,
        now: Millis,
    ) -> Result<(), RoomError> {
        if !self.seeks_opponent() || self.config.people.len() != 1 {
            return Err(LobbyError::Full.into());
        }
        // They could not know the other's name, so having the same one must not keep them apart.
        if self.join_with_portrait(name, key.clone(), portrait).is_err() {
            let shortened: String = name.chars().take(LONGEST_NAME - 2).collect();
            self.join_with_portrait(&format!("{shortened} 2"), key, portrait)?;
        }
        self.start_if_paired(now);
        Ok(())
    }

    /// Starts the duel if this room sought an opponent and now has one.
    pub fn start_if_paired(&mut self, now: Millis) {
        // If the match cannot start, the lobby stays open and shows why.
        if self.seeks_opponent() && self.start(now).is_ok() {
            self.save_config();
        }
    }

    /// The room's entry among the listed tables and its owner's key, if it is listed and has a seat free.
    pub fn listed_table(&self, code: &str) -> Option<(ListedTable, Key)> {
        if self.config.openness.is_private() || !self.is_in_lobby() {
            return None;
        }
        let seeks_opponent = self.seeks_opponent();
        let most_seats = if seeks_opponent { 2 } else { self.variant().most_seats() };
        let (owner, holder) = self.owner_or_first_host()?;
        let table = ListedTable {
            code: code.to_owned(),
            game: self.game_id().to_owned(),
            owner: owner.to_owned(),
            is_hosted: self.is_hosted(),
            lang: self.language().tag().to_owned(),
            tempo: self.config.setup.tempo,
            seated: self.config.people.len(),
            most_seats,
            seeks_opponent,
        };
        (table.seated < most_seats).then_some((table, holder.key()?.clone()))
    }

    /// Whether the holder of this key has the room open.
    pub fn is_connected(&self, key: &Key) -> bool {
        self.online.contains(key)
    }

    fn owner_or_first_host(&self) -> Option<(&str, &Holder)> {
        if let Some(host) = self.config.hosts().first() {
            return Some((&host.name, &host.holder));
        }
        let owner = self.config.people.iter().find(|person| person.is_owner)?;
        Some((&owner.name, &owner.holder))
    }

    /// Refuses someone whom the holders of these keys have blocked, if one of them owns the room. A room with hosts has
    /// no owner, so a refusal there can never show who is behind an alias.
    pub fn check_not_blocked_by_owner(&self, blockers: &[Key]) -> Result<(), RoomError> {
        let owner = self.owner_or_first_host().and_then(|(_, holder)| holder.key());
        if !self.is_hosted() && owner.is_some_and(|key| blockers.contains(key)) {
            return Err(LobbyError::NotOpenToYou.into());
        }
        Ok(())
    }

    /// Refuses a rematch between two people, if the other is among those who have blocked the one who asks.
    pub fn check_not_blocked_by_rival(&self, blockers: &[Key]) -> Result<(), RoomError> {
        if !self.is_hosted()
            && self.config.keys().count() == 2
            && blockers.iter().any(|key| self.has_seat(key))
        {
            return Err(LobbyError::NoRematch.into());
        }
        Ok(())
    }

    /// Mutes a person for the holder of `key`, and gives that person's key so that they can be blocked.
    pub fn mute_to_block(&mut self, key: &Key, name: &str) -> Result<Key, RoomError> {
        let seat = self.seat(key)?;
        if self.is_hosted() {
            return Err(RoomError::BlockWithHosts);
        }
        self.mute_for(seat, name, true)?;
        let other = self.person(self.seat_named(name)?);
        other.holder.key().cloned().ok_or(RoomError::NotAnotherPerson)
    }

    pub(crate) fn mute_for(&mut self, seat: Seat, name: &str, on: bool) -> Result<(), RoomError> {
        if on {
            self.other_person(seat, name)?;
        }
        let present = self.names();
        let muted = &mut self.person_mut(seat).muted_names;
        // Names that have left the lobby are dropped too, so that the list stays no longer than the room.
        muted.retain(|other| other != name && present.contains(other));
        if on {
            muted.push(name.to_owned());
        }
        self.save_config();
        Ok(())
    }

    /// The seat with this name, unless it is a bot's or the asker's own.
    pub(crate) fn other_person(&self, asker: Seat, name: &str) -> Result<Seat, RoomError> {
        let seat = self.seat_named(name)?;
        if seat == asker || self.person(seat).is_bot() {
            return Err(RoomError::NotAnotherPerson);
        }
        Ok(seat)
    }
}
