//! One server with one room, its clients, and the network between them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use garnet_core::{Chance, Millis, Seed, Tempo};
use garnet_match::{Bot, Catalogue};
use garnet_protocol::{Action, LobbyChange, NewRoom, RoomTerms, Status};
use garnet_room::{Arrival, BotReply, Key, Pace, Room, RoomServices, Subscriber};
use rusqlite::Connection;
use tokio::sync::mpsc;

use super::client::{PendingAct, SimulatedClient};
use crate::StoreError;
use crate::error::ApiError;
use crate::rooms::{ConnectionId, RoomActor, RoomCommand, RoomConnection, SharedLag};
use crate::store::{Database, PackedRoom, ServerTime, StoreJob, UnsavedChanges};
use crate::threads::AnyResult;
use garnet_protocol::ServerMessage;

pub(super) const CODE: &str = "SIMULA";
const NAMES: [&str; 13] =
    ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Mo"];
/// 1 March 2027.
const EPOCH: Millis = Millis::seconds(1_803_859_200);
/// A run that takes more steps than this will never end.
const MOST_STEPS: u32 = 2_000_000;

pub(super) static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap());

#[derive(Debug)]
pub(super) struct Scenario {
    pub(super) seed: u64,
    pub(super) game: String,
    pub(super) seats: usize,
    pub(super) people: usize,
    pub(super) tempo: Tempo,
}

/// How many faults of each kind a run has met, and how many requests were acknowledged in spite of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FaultCounts {
    pub(super) acknowledged: u64,
    pub(super) crashes: u64,
    pub(super) failed_writes: u64,
    /// Connections that broke, with whatever was on its way.
    pub(super) lost: u64,
    pub(super) doubled: u64,
}

impl FaultCounts {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            acknowledged: self.acknowledged + other.acknowledged,
            crashes: self.crashes + other.crashes,
            failed_writes: self.failed_writes + other.failed_writes,
            lost: self.lost + other.lost,
            doubled: self.doubled + other.doubled,
        }
    }

    pub(super) fn has_every_kind(self) -> bool {
        ![self.acknowledged, self.crashes, self.failed_writes, self.lost, self.doubled].contains(&0)
    }
}

enum PlannedEvent {
    /// The client with this index opens a socket.
    Connect(usize),
    /// The client with this index reads what it has been sent, and may act.
    Read(usize),
    /// A command reaches the room.
    Arrive(RoomCommand),
    BotFinishes(BotReply),
}

struct SimulatedSocket {
    id: ConnectionId,
    inbox: mpsc::Receiver<ServerMessage>,
}

pub(super) struct Simulation {
    pub(super) database: Database,
    /// The people, then a host who does not play, and a spectator.
    pub(super) clients: Vec<SimulatedClient>,
    pub(super) counts: FaultCounts,
    /// Each client's socket, if it is connected.
    sockets: Vec<Option<SimulatedSocket>>,
    /// Whether a [`PlannedEvent::Read`] is to come for each client.
    will_read: Vec<bool>,
    /// `None` after a crash or a failed write, until something opens the room again.
    actor: Option<RoomActor>,
    chance: Chance,
    time: ServerTime,
    /// By time, and then in the order in which they were planned.
    events: BTreeMap<(Millis, u64), PlannedEvent>,
    /// Numbers both the events and the sockets.
    counter: u64,
}

impl Simulation {
    pub(super) fn new(scenario: &Scenario) -> Self {
        let seed = Seed::from_text(&format!("{} {}", scenario.game, scenario.seed));
        let mut room = started_room(scenario, seed);
        let database = Database::new(Connection::open_in_memory().unwrap()).unwrap();
        let packed = UnsavedChanges { changes: room.take_changes(), is_restless: true }.pack().unwrap();
        packed.create(&database.connection, CODE, Millis::ZERO).unwrap();

        let mut clients =
            Vec::from_iter(NAMES[..scenario.people].iter().map(|name| SimulatedClient::new(Some(name))));
        clients.push(SimulatedClient::new(Some("Host")));
        clients.push(SimulatedClient::new(None));
        let mut simulation = Self {
            database,
            sockets: clients.iter().map(|_| None).collect(),
            will_read: vec![false; clients.len()],
            clients,
            counts: FaultCounts::default(),
            actor: None,
            chance: Chance::new(seed.derive("faults")),
            time: ServerTime { now: Millis::ZERO, epoch: EPOCH },
            events: BTreeMap::new(),
            counter: 0,
        };
        for client in 0..simulation.clients.len() {
            simulation.plan(100, PlannedEvent::Connect(client));
        }
        simulation
    }

    /// The room as the disk has it.
    pub(super) fn restore(&self) -> RoomActor {
        let packed = PackedRoom::read(&self.database.connection, CODE).unwrap();
        let blocks = self.chat_blocks();
        let loaded = packed.unpack(move |id| Ok(blocks[&id].clone())).unwrap();
        let room = Room::restore(services(self.time.epoch), loaded.stored, self.time.now).unwrap();
        RoomActor::new(room, loaded.is_restless)
    }

    /// The packed lines of each block of chat, by its id.
    pub(super) fn chat_blocks(&self) -> BTreeMap<i64, Vec<u8>> {
        let mut blocks = self.database.connection.prepare("SELECT id, lines FROM volumes").unwrap();
        blocks.query_map([], |row| <(i64, Vec<u8>)>::try_from(row)).unwrap().map(Result::unwrap).collect()
    }

    /// Runs until the match is over, and every client knows it and has had all its answers.
    pub(super) fn play(&mut self) {
        for _ in 0..MOST_STEPS {
            let tick = self.actor.as_ref().and_then(|actor| actor.room.next_tick());
            if let Some(next) = self.events.first_entry()
                && tick.is_none_or(|tick| next.key().0 <= tick)
            {
                let ((at, _), event) = next.remove_entry();
                self.time.now = self.time.now.max(at);
                self.handle(event);
            } else if let Some(tick) = tick {
                self.time.now = self.time.now.max(tick);
                self.step(None, None);
            } else {
                self.finish();
                return;
            }
        }
        panic!("it did not end, and stands at {}", serde_json::json!(self.restore().room.view(None).ok()));
    }

    fn finish(&mut self) {
        for client in &self.clients {
            self.counts.acknowledged += client.acknowledged.len() as u64;
            assert!(client.pending.is_none(), "a request was never answered");
            let status = client.room.as_ref().map(|room| room.status);
            assert_eq!(status, Some(Status::Finished), "play has stopped short of the end");
        }
    }

    /// Has something happen within this many milliseconds.
    fn plan(&mut self, within: u32, event: PlannedEvent) {
        self.counter += 1;
        let at = self.time.now + Millis(self.chance.below(within).into());
        self.events.insert((at, self.counter), event);
    }

    /// True this many times in ten thousand.
    fn happens(&mut self, times: u32) -> bool {
        self.chance.below(10_000) < times
    }

    fn handle(&mut self, event: PlannedEvent) {
        match event {
            PlannedEvent::BotFinishes(reply) => self.step(Some(reply), None),
            PlannedEvent::Arrive(mut command) => {
                if let RoomCommand::Act { arrival, .. } = &mut command {
                    arrival.now = self.time.now;
                }
                self.step(None, Some(command));
            }
            PlannedEvent::Read(client) => self.read(client),
            PlannedEvent::Connect(client) => self.connect(client),
        }
    }

    fn connect(&mut self, index: usize) {
        let client = &self.clients[index];
        let key = client.token.as_deref().map(Key::of);
        let last_line = client.chat.last().map_or(0, |line| line.n);
        let subscriber = Subscriber::new(key, client.events.len(), last_line);
        self.counter += 1;
        let id = self.counter;
        let (outbox, inbox) = mpsc::channel(256);
        self.sockets[index] = Some(SimulatedSocket { id, inbox });
        let connection = RoomConnection { subscriber, outbox, lag: SharedLag::default() };
        self.step(None, Some(RoomCommand::Connect(id, Box::new(connection))));
        if let Some(act) = self.clients[index].pending.clone() {
            self.send(id, act);
        }
    }

    fn read(&mut self, index: usize) {
        self.will_read[index] = false;
        let is_lost = self.happens(60);
        let Some(socket) = &mut self.sockets[index] else { return };
        let id = socket.id;
        if is_lost {
            self.counts.lost += 1;
            self.reconnect_later(index, id);
            return;
        }
        while let Ok(message) = socket.inbox.try_recv() {
            self.clients[index].receive(message);
        }
        if socket.inbox.is_closed() {
            self.reconnect_later(index, id);
        } else if let Some(act) = self.clients[index].act(&mut self.chance) {
            self.send(id, act);
        }
    }

    fn reconnect_later(&mut self, index: usize, closed: ConnectionId) {
        let absence = if self.chance.percent(5) { 300_000 } else { 3000 };
        self.sockets[index] = None;
        self.plan(2000, PlannedEvent::Arrive(RoomCommand::Disconnect(closed)));
        self.plan(absence, PlannedEvent::Connect(index));
    }

    /// A request can arrive twice, or very late.
    fn send(&mut self, connection: ConnectionId, act: PendingAct) {
        let mut copies = 1;
        if self.happens(500) {
            copies = 2;
            self.counts.doubled += 1;
        }
        for _ in 0..copies {
            let lateness = if self.happens(200) { 60_000 } else { 300 };
            let arrival = Arrival { now: self.time.now, lag: Millis(self.chance.below(600).into()) };
            let PendingAct { id, action } = act.clone();
            self.plan(lateness, PlannedEvent::Arrive(RoomCommand::Act { connection, id, action, arrival }));
        }
    }

    fn step(&mut self, reply: Option<BotReply>, command: Option<RoomCommand>) {
        self.run_actor(reply, command);
        for index in 0..self.clients.len() {
            let Some(SimulatedSocket { inbox, .. }) = &self.sockets[index] else { continue };
            let has_news = !inbox.is_empty() || inbox.is_closed() || self.actor.is_none();
            if has_news && !self.will_read[index] {
                self.will_read[index] = true;
                self.plan(self.clients[index].longest_delay(), PlannedEvent::Read(index));
            }
        }
    }

    /// One turn of the room's task. The server can crash before the write or after it, and the write can fail.
    fn run_actor(&mut self, reply: Option<BotReply>, command: Option<RoomCommand>) {
        let mut actor = self.actor.take().unwrap_or_else(|| self.restore());
        let effects = actor.run_batch(reply, command, self.time);
        if let Some(unsaved) = effects.unsaved {
            if self.happens(50) {
                self.crash();
                return;
            }
            if let Err(error) = self.store(unsaved) {
                self.counts.failed_writes += 1;
                let nothing_was_stored = matches!(error, StoreError::Full);
                actor.abandon(&ApiError::unavailable(), nothing_was_stored);
                self.cancel_bots();
                return;
            }
            if self.happens(50) {
                self.crash();
                return;
            }
        }
        actor.publish(self.time.now);
        for job in effects.bot_jobs {
            self.plan(200, PlannedEvent::BotFinishes(job.run()));
        }
        self.actor = Some(actor);
    }

    /// A write can fill the disk, fail half-way, or be stored and reported as failed.
    fn store(&mut self, unsaved: UnsavedChanges) -> Result<(), StoreError> {
        let packed = unsaved.pack()?;
        let now = self.time.now;
        let is_full = self.happens(300);
        let is_torn = self.happens(10);
        let is_misreported = self.happens(10);
        let (job, mut result) = StoreJob::new(Box::new(move |db| {
            packed.write(db, CODE, now)?;
            if is_torn { Err(StoreError::Lost) } else { Ok(AnyResult::new(())) }
        }));
        // SQLite takes a limit below the file's size to mean that it may not grow.
        let most_pages = if is_full { 1 } else { 1 << 30 };
        self.database.connection.pragma_update(None, "max_page_count", most_pages)?;
        // A room learns of a failure only from its own job's result.
        let _ = self.database.commit(vec![job], now);
        result.try_recv().expect("the only job of a transaction is always run")?;
        if is_misreported { Err(StoreError::Lost) } else { Ok(()) }
    }

    /// The server's clock goes back to its last commit, and the wall clock goes on.
    fn crash(&mut self) {
        self.counts.crashes += 1;
        let last_commit = self.database.uptime().unwrap();
        let unsaved_time = self.time.now - last_commit;
        let downtime = Millis(self.chance.below(3_600_000).into());
        self.time = ServerTime { now: last_commit, epoch: self.time.epoch + unsaved_time + downtime };
        self.cancel_bots();
        self.events = std::mem::take(&mut self.events)
            .into_iter()
            .map(|((at, order), event)| ((at - unsaved_time, order), event))
            .collect();
    }

    fn cancel_bots(&mut self) {
        self.events.retain(|_, event| !matches!(event, PlannedEvent::BotFinishes(_)));
    }
}

/// A room whose host has seated the people, filled the other seats with bots, and started the match.
fn started_room(scenario: &Scenario, seed: Seed) -> Room {
    let mut terms = RoomTerms { tempo: scenario.tempo, ..RoomTerms::default() };
    if scenario.game == "party" {
        terms.options.insert("minutes".to_owned(), "40".to_owned());
    }
    let request = NewRoom {
        rung: None,
        game: scenario.game.clone(),
        name: "Host".to_owned(),
        terms,
        against: None,
        hosting: true,
        lang: None,
        portrait: None,
        draws_bots: false,
    };
    let host = Key::of("Host");
    let mut room = Room::create(services(EPOCH), request, host.clone(), seed, Millis::ZERO).unwrap();
    for name in &NAMES[..scenario.people] {
        room.join(name, Key::of(name)).unwrap();
    }
    for change in [LobbyChange::Fill { seats: scenario.seats, bot: Bot::Casual }, LobbyChange::Start] {
        room.act(&host, "lobby", Action::Lobby { change }, Millis::ZERO).unwrap();
    }
    room
}

fn services(epoch: Millis) -> RoomServices {
    RoomServices { catalogue: CATALOGUE.clone(), pace: Pace(100), epoch }
}
