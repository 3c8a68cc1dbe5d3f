//! A room: the people around a match, their talk, and its pacing. It does no I/O.
//!
//! Whoever runs a [`Room`] gives it requests and the time, stores its [`Change`]s, and only then
//! acknowledges the requests and [polls](Room::poll) its subscribers. Times are on a clock that stops while
//! the server is down, so every deadline gets the lost time back. Only those of a match by the day follow the wall clock.

mod alerts;
mod archive;
mod calendar;
mod cast;
mod chat;
mod coach;
mod correction;
mod diary;
mod dossier;
mod host;
mod live;
mod lobby;
mod pace;
pub mod protocol;
mod race;
mod record;
mod report;
mod roster;
mod subscriber;
mod talk;
mod terms;

use std::sync::OnceLock;

use garnet_core::{Catalogue, CheckedEntry, FeedEntry, Listing, Millis, Refusal, Seat, Seats, Viewer};

pub use self::alerts::Alert;
use self::alerts::Watch;
pub use self::archive::demonstration;
use self::chat::Place;
pub use self::coach::review;
pub use self::dossier::{ExportWriter, Imported, Importer, Part, RoomExport};
use self::live::Live;
pub use self::pace::{BotJob, BotReply, Pace};
use self::protocol::Action;
pub use self::race::Answer;
use self::race::Race;
use self::record::Holder;
pub use self::record::{
    Archive, Change, ChatCounts, ChatLine, Key, LoggedInput, RoomConfig, SeasonSegment, Stored,
};
pub use self::report::Format;
pub use self::subscriber::Subscriber;
use self::talk::Talk;
pub use self::talk::{ChatBlock, UNPACKED_CHAT};

/// A move is taken as made this much earlier at most, to allow for the player's connection.
pub const MOST_LAG: Millis = Millis(400);

/// The longest id of a request, in bytes.
const LONGEST_ID: usize = 64;

/// What all of a server's rooms share.
#[derive(Clone)]
pub struct RoomServices {
    pub catalogue: Catalogue,
    pub pace: Pace,
    /// The wall clock, counted from 1970, less the server's. See [`Room::set_epoch`].
    pub epoch: Millis,
}

/// When a request arrived.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub now: Millis,
    /// The round trip to its sender, as the server measured it.
    pub lag: Millis,
}

pub struct Room {
    venue: RoomServices,
    charter: RoomConfig,
    /// What the set-up makes of the game.
    tailored: CheckedEntry,
    /// Why the match cannot start, once it has been asked. Finding out starts a match.
    problem: OnceLock<Option<String>>,
    stage: Stage,
    chat: Talk,
    /// The keys that are connected.
    online: Vec<Key>,
    race: Race,
    watch: Watch,
    changes: Vec<Change>,
}

enum Stage {
    Lobby,
    Live(Box<Live>),
    Over(Box<Archive>),
}

impl Room {
    /// Opens a room from what was stored. A live match is replayed, and a finished one never is.
    pub fn restore(venue: RoomServices, stored: Stored, now: Millis) -> Result<Self, Refusal> {
        let Stored { charter, log, chapters, volumes, chat, archive } = stored;
        venue.catalogue.find(&charter.setup.game)?;
        let stage = match archive {
            Some(archive) => Stage::Over(Box::new(archive)),
            None if log.is_empty() => Stage::Lobby,
            None => Stage::Live(Box::new(Live::restore(&venue, &charter, log, chapters, now)?)),
        };
        let mut room = Self { stage, chat: Talk::new(volumes, chat), ..Self::empty(venue, charter) };
        // These were sent before the room was put away.
        room.look_out(now);
        room.take_alerts();
        room.set_epoch(room.venue.epoch, now);
        Ok(room)
    }

    fn empty(venue: RoomServices, charter: RoomConfig) -> Self {
        // A finished season still opens if its file no longer passes the checks.
        let tailored = venue
            .catalogue
            .find(&charter.setup.game)
            .and_then(|game| game.tailor(&mut charter.setup.clone()));
        Self {
            tailored: tailored.unwrap_or_default(),
            venue,
            charter,
            problem: OnceLock::new(),
            stage: Stage::Lobby,
            chat: Talk::default(),
            online: vec![],
            race: Race::default(),
            watch: Watch::default(),
            changes: vec![],
        }
    }

    pub fn game_id(&self) -> &str {
        &self.charter.setup.game
    }

    fn listing(&self) -> &Listing {
        self.game(&self.charter.setup.game).expect("a room opens only for a listed game")
    }

    /// The seasons and games that are this room's own. They take the place of any in the catalogue with their ids.
    pub fn own_games(&self) -> &[Listing] {
        &self.tailored.listings
    }

    /// One of those, or else one of the catalogue's.
    pub fn game(&self, id: &str) -> Option<&Listing> {
        let own = self.own_games().iter().find(|listing| listing.id == id);
        own.or_else(|| Some(self.venue.catalogue.find(id).ok()?.listing()))
    }

    /// The seat that a key holds.
    pub fn seat(&self, key: &Key) -> Result<Seat, Refusal> {
        let holds = |seat: &Seat| self.charter.people[seat.at()].holder.is(key);
        Seat::range(self.charter.people.len())
            .find(holds)
            .ok_or_else(|| "This token holds no seat in this room.".into())
    }

    fn requester(&self, key: &Key, id: &str) -> Result<Option<Seat>, Refusal> {
        if id.is_empty() || id.len() > LONGEST_ID {
            return Err(format!("An id has from 1 to {LONGEST_ID} bytes.").into());
        }
        self.viewer(Some(key)).map(Viewer::seat)
    }

    /// A host who does not play sees the room as a spectator does.
    pub fn viewer(&self, key: Option<&Key>) -> Result<Viewer, Refusal> {
        let Some(key) = key else { return Ok(Viewer::Spectator) };
        self.seat(key)
            .map(Viewer::Seat)
            .or_else(|why| self.is_host(key).then_some(Viewer::Spectator).ok_or(why))
    }

    /// Does what a seat or a host asks, with no allowance for lag. A move or a line of chat whose `id` has been seen is not done
    /// twice.
    pub fn act(&mut self, key: &Key, id: &str, action: Action, now: Millis) -> Result<(), Refusal> {
        let seat = self.requester(key, id)?;
        let result = match (action, seat, &mut self.stage) {
            (Action::Host { order }, ..) => self.obey(key, id, order, now),
            (Action::Lobby { change }, _, Stage::Lobby) => self.change_lobby(key, change, now),
            (Action::Lobby { .. }, ..) => Err("The match has already started.".into()),
            (_, None, _) => Err("That needs a seat.".into()),
            (Action::Say { channel, text }, Some(seat), _) => {
                self.say(seat, id, Place::Channel(&channel), &text)
            }
            (Action::Whisper { to, text }, Some(seat), _) => self.say(seat, id, Place::With(&to), &text),
            (Action::Move { prompt, text }, Some(seat), _) => {
                self.take_move(seat, id, prompt, &text, [now, now])
            }
            (Action::Begin, Some(seat), Stage::Live(live)) => {
                live.begin(seat, now);
                Ok(())
            }
            (Action::Hurry, _, Stage::Live(live)) => {
                live.hurry(now);
                Ok(())
            }
            (Action::Begin | Action::Hurry, ..) => Ok(()),
        };
        self.collect();
        result
    }

    /// Whether a move with this id has been made.
    fn has_moved(&self, seat: Seat, id: &str) -> bool {
        match &self.stage {
            Stage::Lobby => false,
            Stage::Live(live) => live.receipts.has(seat, id),
            Stage::Over(archive) => archive.receipts.has(seat, id),
        }
    }

    fn take_move(
        &mut self,
        seat: Seat,
        id: &str,
        prompt: u32,
        text: &str,
        made_and_now: [Millis; 2],
    ) -> Result<(), Refusal> {
        if self.has_moved(seat, id) {
            return Ok(());
        }
        match &mut self.stage {
            Stage::Live(live) => live.take_move(seat, id, prompt, text, made_and_now),
            Stage::Over(_) => Err("The match is over.".into()),
            Stage::Lobby => Err("The match has not started.".into()),
        }
    }

    /// Fires a deadline that has passed, makes any alerts, and returns the bots' thinking that is due.
    pub fn tick(&mut self, now: Millis) -> Vec<BotJob> {
        self.release(now);
        let errands = if let Stage::Live(live) = &mut self.stage { live.tick(now) } else { vec![] };
        self.collect();
        self.look_out(now);
        self.changes.extend(self.chat.bind());
        errands
    }

    /// Says how far the wall clock is now ahead of the server's. If it has jumped, a match by the day is given time.
    pub fn set_epoch(&mut self, epoch: Millis, now: Millis) {
        self.venue.epoch = epoch;
        if let Stage::Live(live) = &mut self.stage {
            live.set_epoch(epoch, now);
        }
        self.collect();
    }

    /// When [`Self::tick`] next has something to do.
    pub fn next_tick(&self) -> Option<Millis> {
        let Stage::Live(live) = &self.stage else { return None };
        live.next_tick().into_iter().chain(self.next_release()).chain(self.next_nudge()).min()
    }

    /// Whether the match will go on with nobody connected.
    pub fn is_restless(&self) -> bool {
        matches!(&self.stage, Stage::Live(live) if live.is_restless())
    }

    /// What must be stored before anyone is told of it.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Moves a seat or a host to a new key. The old one stops working, and everyone is told. Asking again does nothing.
    pub fn transfer(&mut self, old: &Key, new: Key) -> Result<(), Refusal> {
        if self.viewer(Some(&new)).is_ok() {
            return Ok(());
        }
        let notice = match self.viewer(Some(old))?.seat() {
            Some(seat) => {
                format!("{}'s seat has moved to another device.", self.charter.people[seat.at()].name)
            }
            None => format!("{} is hosting from another device.", self.host(old)?.name),
        };
        let RoomConfig { people, hosting, .. } = &mut self.charter;
        people
            .iter_mut()
            .filter(|person| person.holder.is(old))
            .for_each(|person| person.contact.devices.clear());
        let hosts = hosting.iter_mut().flat_map(|hosting| &mut hosting.hosts).map(|host| &mut host.holder);
        let holders = people.iter_mut().map(|person| &mut person.holder).chain(hosts);
        holders.filter(|holder| holder.is(old)).for_each(|holder| *holder = Holder::Person(new.clone()));
        self.save_charter();
        self.notify(notice);
        Ok(())
    }

    /// Says who is connected.
    pub fn set_online(&mut self, keys: Vec<Key>, now: Millis) {
        self.online = keys;
        self.start_rematch_if_all_came(now);
        self.call_the_roll(now);
        self.collect();
    }

    fn call_the_roll(&mut self, now: Millis) {
        let online = self.everyone().filter(|seat| self.is_online(&self.charter.people[seat.at()]));
        if let Stage::Live(live) = &mut self.stage {
            live.attend(online, now);
        }
    }

    fn save_charter(&mut self) {
        self.problem.take();
        self.changes.push(Change::Charter(Box::new(self.charter.clone())));
    }

    /// Takes the live match's new inputs, and files it away if it has ended.
    fn collect(&mut self) {
        let Stage::Live(live) = &mut self.stage else { return };
        self.changes.extend(live.take_unsaved());
        let dates = std::mem::take(&mut live.dates);
        if live.is_over() {
            let (archive, replay) = live.file();
            self.changes.push(Change::Finished(Box::new(archive.clone()), Box::new(replay)));
            self.stage = Stage::Over(Box::new(archive));
            self.open_confessional();
        }
        dates.into_iter().for_each(|news| self.announce_date(news));
    }

    fn feed(&self) -> &[FeedEntry] {
        match &self.stage {
            Stage::Lobby => &[],
            Stage::Live(live) if !live.reading.is_empty() => &[],
            Stage::Live(live) => &live.feed,
            Stage::Over(archive) => &archive.feed,
        }
    }

    fn everyone(&self) -> Seats {
        Seat::range(self.charter.people.len()).collect()
    }
}
