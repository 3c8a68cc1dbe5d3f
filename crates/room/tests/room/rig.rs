//! A room with a made-up clock and a disk in memory.

use garnet_core::{Bot, GameEntry, Millis, Refusal, Seed};
use garnet_room::protocol::{Action, LobbyChange, NewRoom, Replay, RoomView, Terms, Update};
use garnet_room::{Arrival, Change, Key, Pace, Room, Stored, Subscriber, Venue};
use garnet_season::Season;

use crate::relay::Relay;

pub(crate) fn venue() -> Venue {
    let games = garnet_games::catalogue();
    let season =
        Season::read(include_str!("../../../season/tests/seasons/two-episodes.toml"), &games).unwrap();
    Venue { catalogue: games.with(season).with(GameEntry::<Relay>::new("relay", "# Relay")), pace: Pace(100) }
}

/// A room whose people use their names as tokens.
pub(crate) struct Rig {
    pub(crate) room: Room,
    disk: Vec<Change>,
    pub(crate) now: Millis,
    sent: u32,
}

impl Rig {
    pub(crate) fn open(game: &str, name: &str, terms: Terms, hosting: bool) -> Self {
        let request = NewRoom { game: game.to_owned(), name: name.to_owned(), terms, against: None, hosting };
        let room =
            Room::create(venue(), request, Key::of(name), Seed::from_text(game), Millis::ZERO).unwrap();
        Self { room, disk: vec![], now: Millis::ZERO, sent: 0 }
    }

    pub(crate) fn lobby(game: &str, names: &[&str], terms: Terms) -> Self {
        let mut rig = Self::open(game, names[0], terms, false);
        names[1..].iter().for_each(|name| rig.room.join(name, Key::of(name)).unwrap());
        rig
    }

    pub(crate) fn start(game: &str, names: &[&str], bots: usize, terms: Terms) -> Self {
        let mut rig = Self::lobby(game, names, terms);
        rig.change(names[0], LobbyChange::Fill { seats: names.len() + bots, bot: Bot::Casual }).unwrap();
        rig.change(names[0], LobbyChange::Start).unwrap();
        names.iter().for_each(|name| rig.act(name, Action::Begin).unwrap());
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

    pub(crate) fn answer(&self, name: &str, text: &str) -> Action {
        let prompt = self.view(name).scene.and_then(|scene| scene.prompt).map_or(0, |ask| ask.id);
        Action::Move { prompt, text: text.to_owned() }
    }

    /// Plays lines of the form `NAME: MOVE`.
    pub(crate) fn play(&mut self, lines: &str) {
        for (name, text) in lines.lines().map(|line| line.trim().split_once(": ").unwrap()) {
            self.act(name, self.answer(name, text)).unwrap_or_else(|why| panic!("{name}: {text}: {why}"));
        }
    }

    pub(crate) fn say(&mut self, name: &str, channel: &str, text: &str) -> Result<(), Refusal> {
        self.act(name, Action::Say { channel: channel.to_owned(), text: text.to_owned() })
    }

    pub(crate) fn whisper(&mut self, name: &str, to: &[&str], text: &str) -> Result<(), Refusal> {
        self.act(
            name,
            Action::Whisper { to: to.iter().map(|&name| name.to_owned()).collect(), text: text.to_owned() },
        )
    }

    pub(crate) fn heard(&self, name: Option<&str>) -> Vec<String> {
        self.subscribe(name).1.chat.into_iter().map(|line| line.text).collect()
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
        while let Some(next) = self.room.next_tick().filter(|&next| next <= until) {
            self.now = self.now.max(next);
            for errand in self.room.tick(self.now) {
                self.room.take_reply(errand.run(), self.now);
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

    pub(crate) fn story(&self, name: Option<&str>) -> String {
        self.subscribe(name).1.events.into_iter().map(|item| item.text + "\n").collect()
    }

    /// Throws the room away, and opens it again from its stored JSON.
    pub(crate) fn restart(&mut self) {
        fn reread<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
            serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
        }
        self.disk.extend(self.room.take_changes());
        let (mut charter, mut log, mut chapters, mut chat, mut archive) =
            (None, vec![], vec![], vec![], None);
        for change in &self.disk {
            match change {
                Change::Charter(latest) => charter = Some(reread(&**latest)),
                Change::Input(input) => log.push(reread(input)),
                Change::Chapter(chapter, _) => chapters.push(reread(&**chapter)),
                Change::Chat(line) => chat.push(reread(line)),
                Change::Deleted => charter = None,
                Change::Finished(filed, _) => archive = Some(reread(&**filed)),
            }
        }
        self.room = Room::restore(
            venue(),
            Stored { charter: charter.unwrap(), log, chapters, chat, archive },
            self.now,
        )
        .unwrap();
    }

    pub(crate) fn replay(&mut self) -> Replay {
        self.restart();
        let filed = |change: &Change| {
            if let Change::Finished(_, replay) = change { Some((**replay).clone()) } else { None }
        };
        self.disk.iter().find_map(filed).expect("the match is over")
    }
}
