//! One server with one room, its clients, and the network between them.

use std::collections::BTreeMap;
use std::sync::{LazyLock, mpsc as replies};

use garnet_core::{Bot, Catalogue, Chance, Millis, Seed, Tempo};
use garnet_room::protocol::{Action, LobbyChange, NewRoom, Status, Terms};
use garnet_room::{Arrival, BotReply, Key, Pace, Room, RoomServices, Subscriber};
use rusqlite::Connection as Database;
use tokio::sync::mpsc;

use super::client::Client;
use crate::StoreError;
use crate::error::ApiError;
use crate::keeper::{Command, Connection, RoomActor};
use crate::messages::ServerMessage;
use crate::socket::Lag;
use crate::store::{Disk, Packed, Save, job};

pub(super) const CODE: &str = "SIMULA";
const NAMES: [&str; 13] =
    ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Mo"];
/// 1 March 2027.
const EPOCH: Millis = Millis::seconds(1_803_859_200);
/// A run that takes more steps than this will never end.
const PATIENCE: u32 = 2_000_000;

pub(super) static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| garnet_season::with_seasons(garnet_games::catalogue()).unwrap());

#[derive(Debug)]
pub(super) struct Scenario {
    pub(super) seed: u64,
    pub(super) game: &'static str,
    pub(super) seats: usize,
    pub(super) people: usize,
    pub(super) tempo: Tempo,
}

/// What a run came through.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Toll {
    pub(super) acknowledged: u64,
    pub(super) crashes: u64,
    pub(super) failed_writes: u64,
    /// Connections that broke, with whatever was on its way.
    pub(super) lost: u64,
    pub(super) doubled: u64,
}

impl Toll {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            acknowledged: self.acknowledged + other.acknowledged,
            crashes: self.crashes + other.crashes,
            failed_writes: self.failed_writes + other.failed_writes,
            lost: self.lost + other.lost,
            doubled: self.doubled + other.doubled,
        }
    }
}

enum Event {
    Connect(usize),
    /// A client looks at what it has been sent, and may act.
    Look(usize),
    Arrive(Command),
    Thought(BotReply),
}

pub(super) struct World {
    pub(super) disk: Disk,
    /// The people, then a host who does not play, and a spectator.
    pub(super) clients: Vec<Client>,
    pub(super) toll: Toll,
    /// Each client's connection, by number.
    lines: Vec<Option<(u64, mpsc::Receiver<ServerMessage>)>>,
    keeper: Option<RoomActor>,
    chance: Chance,
    now: Millis,
    epoch: Millis,
    /// By time, and then in the order in which they were planned.
    events: BTreeMap<(Millis, u64), Event>,
    counter: u64,
    /// Whether a client has a look to come.
    is_looking: Vec<bool>,
}

impl World {
    pub(super) fn new(&Scenario { seed, game, seats, people, tempo }: &Scenario) -> Self {
        let (seed, host) = (Seed::from_text(&format!("{game} {seed}")), Key::of("Host"));
        let options =
            (game == "party").then(|| ("minutes".to_owned(), "40".to_owned())).into_iter().collect();
        let terms = Terms { tempo, options, ..Terms::default() };
        let request =
            NewRoom { game: game.to_owned(), name: "Host".to_owned(), terms, against: None, hosting: true };
        let mut room = Room::create(venue(EPOCH), request, host.clone(), seed, Millis::ZERO).unwrap();
        NAMES[..people].iter().for_each(|name| room.join(name, Key::of(name)).unwrap());
        for change in [LobbyChange::Fill { seats, bot: Bot::Casual }, LobbyChange::Start] {
            room.act(&host, "lobby", Action::Lobby { change }, Millis::ZERO).unwrap();
        }
        let disk = Disk::new(Database::open_in_memory().unwrap()).unwrap();
        let rows = Save { changes: room.take_changes(), is_restless: true }.pack().unwrap();
        rows.create(&disk.0, CODE, Millis::ZERO).unwrap();
        let tokens = NAMES[..people].iter().copied().chain(["Host"]).map(Some).chain([None]);
        let clients = Vec::from_iter(tokens.map(Client::new));
        let mut world = Self {
            disk,
            lines: clients.iter().map(|_| None).collect(),
            is_looking: vec![false; clients.len()],
            clients,
            toll: Toll::default(),
            keeper: None,
            chance: Chance::new(seed.derive("faults")),
            now: Millis::ZERO,
            epoch: EPOCH,
            events: BTreeMap::new(),
            counter: 0,
        };
        (0..world.clients.len()).for_each(|client| world.plan(100, Event::Connect(client)));
        world
    }

    /// The room as the disk has it.
    pub(super) fn restore(&self) -> RoomActor {
        let packed = Packed::read(&self.disk.0, CODE).unwrap();
        let is_restless = packed.is_restless;
        let volumes = self.volumes();
        let stored = packed.unpack(move |id| Ok(volumes[&id].clone())).unwrap();
        RoomActor::new(Room::restore(venue(self.epoch), stored, self.now).unwrap(), is_restless)
    }

    /// The packed lines of each volume of chat, by its id.
    pub(super) fn volumes(&self) -> BTreeMap<i64, Vec<u8>> {
        let mut volumes = self.disk.0.prepare("SELECT id, lines FROM volumes").unwrap();
        volumes.query_map([], |row| <(i64, Vec<u8>)>::try_from(row)).unwrap().map(Result::unwrap).collect()
    }

    /// Until the match is over, and every client knows it and has had all its answers.
    pub(super) fn play(&mut self) {
        for _ in 0..PATIENCE {
            let tick = self.keeper.as_ref().and_then(|keeper| keeper.room.next_tick());
            let next = self.events.first_entry().filter(|next| tick.is_none_or(|tick| next.key().0 <= tick));
            match (next.map(|next| next.remove_entry()), tick) {
                (Some(((at, _), event)), _) => {
                    self.now = self.now.max(at);
                    self.take(event);
                }
                (None, Some(tick)) => {
                    self.now = self.now.max(tick);
                    self.step(None, None);
                }
                (None, None) => {
                    let is_done = |client: &Client| {
                        client.room.as_ref().is_some_and(|room| room.status == Status::Finished)
                    };
                    self.toll.acknowledged =
                        self.clients.iter().map(|client| client.acknowledged.len() as u64).sum();
                    assert!(
                        self.clients.iter().all(|client| client.pending.is_none()),
                        "a request was never answered"
                    );
                    return assert!(self.clients.iter().all(is_done), "play has stopped short of the end");
                }
            }
        }
        panic!("it did not end, and stands at {}", serde_json::json!(self.restore().room.view(None).ok()));
    }

    /// Has something happen within this many milliseconds.
    fn plan(&mut self, within: u32, event: Event) {
        self.counter += 1;
        self.events.insert((self.now + Millis(self.chance.below(within).into()), self.counter), event);
    }

    /// True this many times in ten thousand.
    fn befalls(&mut self, times: u32) -> bool {
        self.chance.below(10_000) < times
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Thought(reply) => self.step(Some(reply), None),
            Event::Arrive(Command::Act { connection, id, action, arrival }) => {
                let arrival = Arrival { now: self.now, ..arrival };
                self.step(None, Some(Command::Act { connection, id, action, arrival }));
            }
            Event::Arrive(command) => self.step(None, Some(command)),
            Event::Look(client) => self.look(client),
            Event::Connect(at) => {
                let (client, (outbox, inbox)) = (&self.clients[at], mpsc::channel(256));
                let (key, chat) =
                    (client.token.as_deref().map(Key::of), client.chat.last().map_or(0, |line| line.n));
                let subscriber = Subscriber::new(key, client.events.len(), chat);
                self.counter += 1;
                self.lines[at] = Some((self.counter, inbox));
                let connection = Connection { subscriber, outbox, lag: Lag::default() };
                self.step(None, Some(Command::Connect(self.counter, Box::new(connection))));
                self.clients[at].pending.clone().into_iter().for_each(|request| self.send(at, request));
            }
        }
    }

    fn look(&mut self, at: usize) {
        self.is_looking[at] = false;
        let is_lost = self.befalls(60);
        let Some((number, inbox)) = &mut self.lines[at] else { return };
        std::iter::from_fn(|| inbox.try_recv().ok())
            .take_while(|_| !is_lost)
            .for_each(|message| self.clients[at].hear(message));
        if is_lost || inbox.is_closed() {
            let (number, absence) = (*number, if self.chance.percent(5) { 300_000 } else { 3000 });
            (self.lines[at], self.toll.lost) = (None, self.toll.lost + u64::from(is_lost));
            self.plan(2000, Event::Arrive(Command::Disconnect(number)));
            self.plan(absence, Event::Connect(at));
        } else if let Some(request) = self.clients[at].act(&mut self.chance) {
            self.send(at, request);
        }
    }

    fn send(&mut self, at: usize, (id, action): (String, Action)) {
        let Some((connection, _)) = self.lines[at] else { return };
        let copies = 1 + u32::from(self.befalls(500));
        self.toll.doubled += u64::from(copies - 1);
        for _ in 0..copies {
            let (lateness, lag) =
                (if self.befalls(200) { 60_000 } else { 300 }, Millis(self.chance.below(600).into()));
            let arrival = Arrival { now: self.now, lag };
            self.plan(
                lateness,
                Event::Arrive(Command::Act { connection, id: id.clone(), action: action.clone(), arrival }),
            );
        }
    }

    /// One turn of the keeper's loop, with a chance of disaster at each point of it.
    fn step(&mut self, reply: Option<BotReply>, command: Option<Command>) {
        let mut keeper = self.keeper.take().unwrap_or_else(|| self.restore());
        let (errands, save) = keeper.work(reply, command, [self.now, self.epoch]);
        let has_changes = save.is_some();
        if has_changes && self.befalls(50) {
            self.crash();
        } else if let Some(Err(error)) = save.map(|save| self.store(save)) {
            self.toll.failed_writes += 1;
            let nothing_was_stored = matches!(error, StoreError::Full);
            keeper.abandon(&ApiError::unavailable(), nothing_was_stored);
            self.forget_thoughts();
        } else if has_changes && self.befalls(50) {
            self.crash();
        } else {
            keeper.publish(self.now);
            errands.into_iter().for_each(|errand| self.plan(200, Event::Thought(errand.run())));
            self.keeper = Some(keeper);
        }
        for at in 0..self.clients.len() {
            let has_news = self.lines[at]
                .as_ref()
                .is_some_and(|(_, inbox)| !inbox.is_empty() || self.keeper.is_none() || inbox.is_closed());
            if has_news && !std::mem::replace(&mut self.is_looking[at], true) {
                self.plan(self.clients[at].attention(), Event::Look(at));
            }
        }
    }

    /// A write can fail half-way, fill the disk, or be stored and reported as failed.
    fn store(&mut self, save: Save) -> Result<(), StoreError> {
        let (rows, now, (reply, answer)) = (save.pack()?, self.now, replies::channel());
        let (is_full, is_torn, is_misreported) = (self.befalls(300), self.befalls(10), self.befalls(10));
        let write = move |db: &Database| {
            rows.write(db, CODE, now).and(if is_torn { Err(StoreError::Lost) } else { Ok(()) })
        };
        // SQLite takes a limit below the file's size to mean that it may not grow.
        self.disk.0.pragma_update(None, "max_page_count", if is_full { 1 } else { 1 << 30 })?;
        let _ = self.disk.commit(vec![job(write, move |result| drop(reply.send(result)))], now);
        answer.recv().unwrap().and(if is_misreported { Err(StoreError::Lost) } else { Ok(()) })
    }

    /// The server's clock goes back to its last commit, and the wall clock goes on.
    fn crash(&mut self) {
        let (stored, downtime) = (self.disk.uptime().unwrap(), Millis(self.chance.below(3_600_000).into()));
        let lost = self.now - stored;
        (self.now, self.epoch, self.toll.crashes) =
            (stored, self.epoch + lost + downtime, self.toll.crashes + 1);
        self.forget_thoughts();
        self.events = std::mem::take(&mut self.events)
            .into_iter()
            .map(|((at, order), event)| ((at - lost, order), event))
            .collect();
    }

    fn forget_thoughts(&mut self) {
        self.events.retain(|_, event| !matches!(event, Event::Thought(_)));
    }
}

fn venue(epoch: Millis) -> RoomServices {
    RoomServices { catalogue: CATALOGUE.clone(), pace: Pace(100), epoch }
}
