//! A whole room as one value, to take to another server.

use std::panic::{AssertUnwindSafe, catch_unwind};

use garnet_core::{Audience, Millis, Refusal, Seats, Seed, Tempo, Viewer, check_name};
use serde::{Deserialize, Serialize};

use crate::protocol::{Frame, Replay};
use crate::record::{Contact, Holder, Receipts};
use crate::talk::Topic;
use crate::{Archive, Change, Chapter, Charter, ChatLine, Key, Logged, Room, Stage, Stored, Venue, chat};

const MOST_REPLAYED: usize = 10_000;
const UNSOUND: &str = "This file does not hold a room that can be opened.";

/// It is made of the stored types, so a finished match is not run again on import either.
#[derive(Serialize, Deserialize)]
pub struct Dossier {
    pub version: u32,
    pub charter: Charter,
    pub log: Vec<Logged>,
    pub chapters: Vec<(Chapter, Vec<Frame>)>,
    pub chat: Vec<ChatLine>,
    pub ending: Option<(Archive, Replay)>,
}

impl Dossier {
    pub const VERSION: u32 = 1;

    /// What these changes, from a room's very first, add up to. `None` if it has been deleted.
    pub fn of(changes: impl IntoIterator<Item = Change>) -> Option<Self> {
        let (mut charter, mut log, mut chapters, mut chat, mut ending) = (None, vec![], vec![], vec![], None);
        for change in changes {
            match change {
                Change::Charter(latest) => charter = Some(*latest),
                Change::Input(input) => log.push(input),
                Change::Chapter(chapter, frames) => chapters.push((*chapter, frames)),
                Change::Chat(line) => chat.push(line),
                Change::Volume(..) => {}
                Change::Finished(archive, replay) => ending = Some((*archive, *replay)),
                Change::Deleted => return None,
            }
        }
        Some(Self { version: Self::VERSION, charter: charter?, log, chapters, chat, ending })
    }

    /// Leaves out every way into the room or to its people, and the talk that no host may read. The host with `key` comes first.
    pub fn for_host(mut self, key: &Key) -> Self {
        self.chat.retain(|line| line.channel != chat::PRIVATE);
        self.charter
            .hosting
            .iter_mut()
            .for_each(|hosting| hosting.hosts.sort_by_key(|host| !host.holder.is(key)));
        self.charter.invite_all_afresh(Seed::default());
        self
    }
}

impl Charter {
    fn invite_all_afresh(&mut self, secret: Seed) {
        let Some(hosting) = &mut self.hosting else { return };
        (hosting.secret, hosting.invitations, hosting.receipts) = (secret, 0, Receipts::default());
        (hosting.is_paused, self.rematch, self.webhook) = (true, None, None);
        for person in self.people.iter_mut().filter(|person| person.bot().is_none()) {
            (person.holder, person.contact) = (hosting.invite(), Contact::default());
        }
        for at in 0..hosting.hosts.len() {
            (hosting.hosts[at].holder, hosting.hosts[at].sees_secrets) = (hosting.invite(), false);
        }
    }
}

impl Room {
    /// Refuses anyone who may not have the room's secrets, and tells the players of anyone who may.
    pub fn allow_export(&mut self, key: &Key) -> Result<(), Refusal> {
        let host = self.host(key)?.name.clone();
        match self.stage {
            Stage::Lobby => return Err("There is nothing to export before the start.".into()),
            Stage::Live(_) if self.is_playing(key) => {
                return Err(
                    "A host who plays cannot export until the end, since the file holds the secrets.".into(),
                );
            }
            Stage::Live(_) => {
                self.notify(format!("{host} has exported the game to a file, with its secrets."))
            }
            Stage::Over(_) => {}
        }
        Ok(())
    }

    /// Opens a room from another server, paused. `key` is its first host, and everyone else is invited afresh.
    /// The secret must come from the system.
    pub fn import(
        venue: Venue,
        dossier: Dossier,
        key: Key,
        secret: Seed,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let Dossier { mut charter, mut log, chapters, chat, ending, .. } = dossier;
        if log.len().saturating_sub(chapters.last().map_or(0, |(chapter, _)| chapter.inputs)) > MOST_REPLAYED
            && ending.is_none()
        {
            return Err(format!("A match in play can be imported with at most {MOST_REPLAYED} moves.").into());
        }
        charter.invite_all_afresh(secret);
        let hosts = charter.hosting.as_mut().ok_or(UNSOUND)?.hosts.as_mut_slice();
        hosts.iter().try_for_each(|host| check_name(&host.name, std::iter::empty()).map(drop))?;
        let first = hosts.first_mut().ok_or(UNSOUND)?;
        first.holder = Holder::Person(key);
        let notice = format!("{} has brought this room from a file, which holds its secrets.", first.name);
        // These times are on the other server's clock.
        for logged in &mut log {
            (logged.resumes, logged.reading) = (now, Seats::EMPTY);
            logged.appointment.iter_mut().for_each(|appointment| appointment.epoch = venue.epoch);
        }
        let is_daily = charter.setup.tempo == Tempo::Daily;
        charter.calendar =
            is_daily.then(|| charter.calendar.take().unwrap_or_default().checked()).transpose()?;

        let (archive, kept) = (ending.as_ref().map(|(archive, _)| archive.clone()), chapters.iter());
        let kept = kept.map(|(chapter, _)| chapter.clone()).collect();
        let stored = Stored {
            charter,
            log: log.clone(),
            chapters: kept,
            volumes: vec![],
            chat: chat.clone(),
            archive,
        };
        // A checkpoint is taken on trust, so one that has been tampered with could break any of the rules' assumptions.
        let opened = catch_unwind(AssertUnwindSafe(|| Self::restore(venue, stored, now)?.tried()));
        let mut room = opened.map_err(|_| UNSOUND)??;
        room.save_charter();
        room.changes.extend(log.into_iter().map(Change::Input).chain(chat.into_iter().map(Change::Chat)));
        room.changes
            .extend(chapters.into_iter().map(|(chapter, frames)| Change::Chapter(Box::new(chapter), frames)));
        room.changes
            .extend(ending.map(|(archive, replay)| Change::Finished(Box::new(archive), Box::new(replay))));
        room.notify(notice);
        Ok(room)
    }

    /// Checks that its parts are about the same people, and that each of them can be shown it.
    fn tried(self) -> Result<Self, Refusal> {
        let names = self.charter.people.iter().map(|person| &person.name);
        let is_heard = |line: &ChatLine| !matches!(line.audience, Audience::Only(seats) if !(seats - self.everyone()).is_empty());
        if matches!(self.stage, Stage::Lobby)
            || !names.eq(&self.charter.setup.seats)
            || !self.chat.latest(Topic::All, 0).all(is_heard)
        {
            return Err(UNSOUND.into());
        }
        for viewer in self.everyone().iter().map(Viewer::Seat).chain([Viewer::Spectator]) {
            self.view_for(viewer, None);
        }
        self.report(crate::Format::Standings)?;
        Ok(self)
    }
}
