//! A room with a made-up clock and a disk in memory.

use garnet_core::message::as_data;
use garnet_core::{Millis, Refusal, Seed};
use garnet_match::{Bot, GameEntry};
use garnet_protocol::{Action, LobbyChange, NewRoom, Replay, RoomTerms, RoomView, Update};
use garnet_room::{Arrival, Change, Key, Pace, Room, RoomExport, RoomServices, Stored, Subscriber};
use garnet_season::Season;

use crate::relay::Relay;

/// Monday 1 March 2027, 08:00 UTC.
pub(crate) const EPOCH: Millis = Millis::seconds(1_803_888_000);

/// More than bots need to play a whole season with no pauses.
const MOST_TICKS_AT_ONCE: u32 = 20_000;

pub(crate) fn services() -> RoomServices {
    let games = garnet_match::Catalogue::of(garnet_games::all());
    let season =
        Season::read(include_str!("../../../season/tests/seasons/two-episodes.toml"), &games).unwrap();
    RoomServices {
        catalogue: garnet_season::with_seasons(games)
            .unwrap()
            .with(season)
            .with(GameEntry::from(garnet_bots::GameDefinition::of::<Relay>("relay"))),
        pace: Pace(100),
        epoch: EPOCH,
    }
}

/// A room whose people use their names as tokens.
pub(crate) struct Rig {
    pub(crate) room: Room,
    disk: Vec<Change>,
    /// The wall clock, less `now`.
    pub(crate) epoch: Millis,
    pub(crate) now: Millis,
    sent: u32,
}

impl Rig {
    pub(crate) fn open(game: &str, name: &str, terms: RoomTerms, hosting: bool) -> Self {
        Self::open_with_seed(game, name, terms, hosting, Seed::from_text(game))
    }

    pub(crate) fn open_with_seed(
        game: &str,
        name: &str,
        terms: RoomTerms,
        hosting: bool,
        seed: Seed,
    ) -> Self {
        let request = NewRoom {
            rung: None,
            game: game.to_owned(),
            name: name.to_owned(),
            terms,
            against: None,
            hosting,
            lang: None,
            portrait: None,
            draws_bots: false,
        };
        Self::of(Room::create(services(), request, Key::of(name), seed, Millis::ZERO).unwrap())
    }

    pub(crate) fn of(room: Room) -> Self {
        Self { room, disk: vec![], epoch: EPOCH, now: Millis::ZERO, sent: 0 }
    }

    pub(crate) fn lobby(game: &str, names: &[&str], terms: RoomTerms) -> Self {
        let mut rig = Self::open(game, names[0], terms, false);
        for name in &names[1..] {
            rig.room.join(name, Key::of(name)).unwrap();
        }
        rig
    }

    pub(crate) fn start(game: &str, names: &[&str], bots: usize, terms: RoomTerms) -> Self {
        let mut rig = Self::lobby(game, names, terms);
        rig.change(names[0], LobbyChange::Fill { seats: names.len() + bots, bot: Bot::Casual }).unwrap();
        rig.change(names[0], LobbyChange::Start).unwrap();
        for name in names {
            rig.act(name, Action::Begin).unwrap();
        }
        rig
    }

    pub(crate) fn send(&mut self, name: &str, id: &str, action: Action, lag: Millis) -> Result<(), Refusal> {
        self.room.submit(0, &Key::of(name), id.to_owned(), action, Arrival { now: self.now, lag });
        self.room.take_answers().pop().expect("nobody has a lag to wait for").result
    }

    pub(crate) fn act(&mut self, name: &str, action: Action) -> Result<(), Refusal> {
        self.sent += 1;
        self.send(name, &self.sent.to_string(), action, Millis::ZERO)
    }

    pub(crate) fn change(&mut self, name: &str, change: LobbyChange) -> Result<(), Refusal> {
        self.act(name, Action::Lobby { change })
    }

    /// A move that answers the seat's current prompt.
    pub(crate) fn move_action(&self, name: &str, text: &str) -> Action {
        let prompt = self.view(name).scene.and_then(|scene| scene.prompt).map_or(0, |ask| ask.id);
        Action::Move { prompt, text: text.to_owned() }
    }

    /// Plays lines of the form `NAME: MOVE`.
    pub(crate) fn play(&mut self, lines: &str) {
        for (name, text) in lines.lines().map(|line| line.trim().split_once(": ").unwrap()) {
            self.act(name, self.move_action(name, text))
                .unwrap_or_else(|why| panic!("{name}: {text}: {why}"));
        }
    }

    pub(crate) fn say(&mut self, name: &str, channel: &str, text: &str) -> Result<(), Refusal> {
        self.act(name, Action::Say { channel: channel.to_owned(), text: text.to_owned(), meaning: None })
    }

    pub(crate) fn whisper(&mut self, name: &str, to: &[&str], text: &str) -> Result<(), Refusal> {
        self.act(
            name,
            Action::Whisper {
                to: to.iter().map(|&name| name.to_owned()).collect(),
                text: text.to_owned(),
                meaning: None,
            },
        )
    }

    pub(crate) fn heard(&self, name: Option<&str>) -> Vec<String> {
        self.subscribe(name).1.chat.into_iter().map(|line| line.text.to_string()).collect()
    }

    /// Spoils every stored move so far, as a change to a game's rules might.
    pub(crate) fn spoil_stored_moves(&mut self) {
        self.disk.extend(self.room.take_changes());
        for change in &mut self.disk {
            if let Change::Input(input) = change {
                *input =
                    serde_json::from_str(&serde_json::to_string(input).unwrap().replace("against", "spoilt"))
                        .unwrap();
            }
        }
    }

    pub(crate) fn pass(&mut self, length: Millis) {
        let until = self.now + length;
        let mut ticks_at_once = 0;
        while let Some(next) = self.room.next_tick().filter(|&next| next <= until) {
            ticks_at_once = if next > self.now { 0 } else { ticks_at_once + 1 };
            assert!(ticks_at_once < MOST_TICKS_AT_ONCE, "the bots are going round in circles");
            self.now = self.now.max(next);
            for job in self.room.tick(self.now) {
                self.room.take_reply(job.run(), self.now);
            }
        }
        self.now = until;
    }

    pub(crate) fn view(&self, name: &str) -> RoomView {
        self.room.view(Some(&Key::of(name))).unwrap()
    }

    pub(crate) fn subscribe(&self, name: Option<&str>) -> (Subscriber, Update) {
        let mut subscriber = Subscriber::new(name.map(Key::of), 0, 0);
        let update = self.room.poll(&mut subscriber, self.now).unwrap().unwrap();
        (subscriber, update)
    }

    /// Every event that a seat, or else a spectator, has been told, a line each.
    pub(crate) fn events_text(&self, name: Option<&str>) -> String {
        self.subscribe(name).1.events.into_iter().map(|item| item.text.to_string() + "\n").collect()
    }

    /// Opens the room again after the server has been down for a time.
    pub(crate) fn outage(&mut self, length: Millis) {
        self.epoch = self.epoch + length;
        self.restart();
    }

    pub(crate) fn stored(&mut self) -> &[Change] {
        self.disk.extend(self.room.take_changes());
        &self.disk
    }

    /// All that has been stored, read back from its JSON.
    pub(crate) fn read_back(&mut self) -> RoomExport {
        self.disk.extend(self.room.take_changes());
        let mut export = RoomExport::of(self.disk.clone()).unwrap();
        for (_, frames) in &mut export.segments {
            frames.clear();
        }
        serde_json::from_str(&as_data(|| serde_json::to_string(&export)).unwrap()).unwrap()
    }

    /// Throws the room away, and opens it again from what was stored.
    pub(crate) fn restart(&mut self) {
        let RoomExport { config, log, segments, chat, ending, .. } = self.read_back();
        let segments = segments.into_iter().map(|(segment, _)| segment).collect();
        let stored = Stored {
            config,
            log,
            segments,
            chat_blocks: vec![],
            chat,
            archive: ending.map(|(archive, _)| archive),
        };
        self.room =
            Room::restore(RoomServices { epoch: self.epoch, ..services() }, stored, self.now).unwrap();
    }

    pub(crate) fn replay(&mut self) -> Replay {
        self.restart();
        self.read_back().ending.expect("the match is over").1
    }
}
