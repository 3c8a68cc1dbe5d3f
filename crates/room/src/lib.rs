//! A room: the people around a match, their chat, and its pacing. It does no I/O.
//!
//! Whoever runs a [`Room`] gives it requests and the time, stores its [`Change`]s, and only then
//! acknowledges the requests and [polls](Room::poll) its subscribers. Times are on a clock that stops while
//! the server is down, so every deadline gets the lost time back. Only those of a match by the day follow the wall clock.

mod alerts;
mod bots;
mod calendar;
mod cast_list;
mod characters;
mod chat;
mod coach;
mod error;
mod feed;
mod host;
mod ladder;
mod language;
mod leaving;
mod limits;
mod link_preview;
mod live;
mod lobby;
mod markdown;
mod operator;
mod pace;
mod people;
mod portraits;
mod practice_round;
mod race;
mod rematch;
mod replay;
mod report;
mod requests;
mod results;
mod room_file;
mod stored;
mod strangers;
mod subscriber;
mod terms;
mod view;

use std::sync::OnceLock;

use garnet_characters::Voices;
use garnet_core::{Message, Millis};
use garnet_match::{Catalogue, CheckedEntry, FeedEntry, Listing};

pub use self::alerts::Alert;
use self::alerts::AlertState;
pub use self::bots::{BotJob, BotReply};
pub use self::calendar::CalendarError;
pub use self::cast_list::{CastListError, LayoutDoubt};
pub use self::characters::characters;
use self::chat::{ChatLog, ModelState};
pub use self::chat::{ModelJob, ModelReply, UNPACKED_CHAT};
pub use self::coach::review;
pub use self::error::{
    ChatError, CoachError, DamagedPart, HostError, ImportError, LobbyError, MoveError, RoomError, SizeLimit,
};
pub use self::ladder::ladder;
pub use self::language::{language_or_english, tag_to_store};
pub use self::limits::MOST_LAG;
pub use self::link_preview::LinkPreview;
use self::live::LiveMatch;
pub use self::pace::Pace;
pub use self::portraits::{check_portrait, portraits_for_name};
pub use self::practice_round::practice_round;
use self::race::RaceQueue;
pub use self::replay::demonstration;
pub use self::report::ReportFormat;
pub use self::requests::{ActionResult, Arrival};
pub use self::room_file::{ExportWriter, Imported, ImportedPart, Importer, RoomExport};
pub use self::stored::{
    Archive, Change, ChatBlock, ChatCounts, ChatLine, Key, LoggedInput, MatchResults, RatedDuel, RoomConfig,
    SeasonSegment, SeatResult, Stored,
};
pub use self::subscriber::Subscriber;

garnet_core::catalogues!();

/// What all of a server's rooms share.
#[derive(Clone)]
pub struct RoomServices {
    pub catalogue: Catalogue,
    pub pace: Pace,
    /// The wall clock, counted from 1970, less the server's. See [`Room::set_epoch`].
    pub epoch: Millis,
}

pub struct Room {
    services: RoomServices,
    config: RoomConfig,
    /// What the set-up adds to the catalogue's entry for the game, such as a host's own games.
    checked_entry: CheckedEntry,
    /// Why the match cannot start. It is kept until the config changes, since finding out means starting a match.
    start_problem: OnceLock<Option<RoomError>>,
    state: RoomState,
    chat: ChatLog,
    /// `None` until a bot first speaks.
    voices: Option<Voices>,
    model: ModelState,
    /// The keys that are connected.
    online: Vec<Key>,
    race: RaceQueue,
    alerts: AlertState,
    /// For [`Self::take_answers`].
    answers: Vec<ActionResult>,
    /// For [`Self::take_changes`].
    changes: Vec<Change>,
}

enum RoomState {
    Lobby,
    Playing(Box<LiveMatch>),
    Finished(Box<Archive>),
}

impl Room {
    /// Opens a room from what was stored. A live match is replayed, and a finished one never is.
    pub fn restore(services: RoomServices, stored: Stored, now: Millis) -> Result<Self, RoomError> {
        let Stored { config, log, segments, chat_blocks, chat, archive } = stored;
        services.catalogue.find(&config.setup.game)?;
        let state = match archive {
            Some(archive) => RoomState::Finished(Box::new(archive)),
            None if log.is_empty() => RoomState::Lobby,
            None => RoomState::Playing(Box::new(LiveMatch::restore(&services, &config, log, segments, now)?)),
        };
        let mut room =
            Self { state, chat: ChatLog::new(chat_blocks, chat), ..Self::in_lobby(services, config) };
        room.give_missing_portraits();
        // The alerts for everything so far were sent before the room left memory, so they are dropped.
        room.make_alerts(now);
        room.take_alerts();
        room.set_epoch(room.services.epoch, now);
        Ok(room)
    }

    fn in_lobby(services: RoomServices, config: RoomConfig) -> Self {
        let game = services.catalogue.find(&config.setup.game);
        let checked_entry = game.and_then(|game| game.prepare(&mut config.setup.clone()));
        Self {
            // A finished season must still open if its file fails a check that a later release has added.
            checked_entry: checked_entry.unwrap_or_default(),
            services,
            config,
            start_problem: OnceLock::new(),
            state: RoomState::Lobby,
            chat: ChatLog::default(),
            voices: None,
            model: ModelState::default(),
            online: vec![],
            race: RaceQueue::default(),
            alerts: AlertState::default(),
            answers: vec![],
            changes: vec![],
        }
    }

    pub fn game_id(&self) -> &str {
        &self.config.setup.game
    }

    fn listing(&self) -> &Listing {
        self.game(self.game_id()).expect("a room opens only for a listed game")
    }

    /// The seasons and games that are this room's own. They take the place of any in the catalogue with their ids.
    pub fn own_games(&self) -> &[Listing] {
        &self.checked_entry.listings
    }

    /// The room's own game with this id, or else the catalogue's.
    pub fn game(&self, id: &str) -> Option<&Listing> {
        let own = self.own_games().iter().find(|listing| listing.id == id);
        own.or_else(|| Some(self.services.catalogue.find(id).ok()?.listing()))
    }

    /// The name of the game with this id. One that is no longer listed goes by its id.
    fn game_name(&self, id: &str) -> Message {
        self.game(id).map_or_else(|| id.into(), |listing| listing.name.clone())
    }

    /// Fires a deadline that has passed, makes any alerts, and returns the bots' thinking that is due.
    pub fn tick(&mut self, now: Millis) -> Vec<BotJob> {
        self.play_queued_moves(now);
        let jobs = self.live_mut().map_or_else(Vec::new, |live| live.tick(now));
        self.collect_from_match();
        self.make_alerts(now);
        self.changes.extend(self.chat.take_full_blocks());
        jobs
    }

    /// Says how far the wall clock is now ahead of the server's. If it has jumped, a match by the day is given time.
    pub fn set_epoch(&mut self, epoch: Millis, now: Millis) {
        self.services.epoch = epoch;
        if let Some(live) = self.live_mut() {
            live.set_epoch(epoch, now);
        }
        self.collect_from_match();
    }

    /// When [`Self::tick`] next has something to do.
    pub fn next_tick(&self) -> Option<Millis> {
        let times = [self.live()?.next_tick(), self.next_queued_move_at(), self.next_reminder_at()];
        times.into_iter().flatten().min()
    }

    /// Whether the match will go on with nobody connected.
    pub fn is_restless(&self) -> bool {
        self.live().is_some_and(LiveMatch::runs_unattended)
    }

    /// What must be stored before anyone is told of it.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    fn is_in_lobby(&self) -> bool {
        matches!(self.state, RoomState::Lobby)
    }

    /// The match, while it is being played.
    fn live(&self) -> Option<&LiveMatch> {
        match &self.state {
            RoomState::Playing(live) => Some(live),
            RoomState::Lobby | RoomState::Finished(_) => None,
        }
    }

    fn live_mut(&mut self) -> Option<&mut LiveMatch> {
        self.require_live().ok()
    }

    fn require_live(&mut self) -> Result<&mut LiveMatch, RoomError> {
        match &mut self.state {
            RoomState::Playing(live) => Ok(live),
            RoomState::Lobby => Err(RoomError::NotStarted),
            RoomState::Finished(_) => Err(RoomError::Finished),
        }
    }

    fn save_config(&mut self) {
        self.start_problem.take();
        self.changes.push(Change::Config(Box::new(self.config.clone())));
    }

    /// Takes the live match's new inputs and notices, and archives it if it has ended.
    fn collect_from_match(&mut self) {
        let RoomState::Playing(live) = &mut self.state else { return };
        self.changes.extend(live.take_unsaved());
        let notices = live.take_date_notices();
        let talk = live.take_talk();
        let ending = live.is_over().then(|| live.archive());
        for news in talk {
            self.add_talk(news);
        }
        if let Some((archive, replay)) = ending {
            if let Some(result) = &archive.scene.verdict {
                self.add_last_words(result);
            }
            self.changes.push(Change::Finished(Box::new(archive.clone()), Box::new(replay)));
            self.state = RoomState::Finished(Box::new(archive));
            self.changes.extend(self.results().map(|results| Change::Results(Box::new(results))));
            self.reveal_confessions();
        }
        for notice in notices {
            self.announce_date(notice);
        }
    }

    /// The match's events, for every audience. They are held back until everyone has read the summary.
    fn feed(&self) -> &[FeedEntry] {
        match &self.state {
            RoomState::Lobby => &[],
            RoomState::Playing(live) if !live.has_begun() => &[],
            RoomState::Playing(live) => live.feed(),
            RoomState::Finished(archive) => &archive.feed,
        }
    }
}
