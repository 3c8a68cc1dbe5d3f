//! An agent in a live room, beside people. It is sent the same turns as in a tournament, but the clock runs.

mod link;

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use garnet_core::{Catalogue, ClockKind, Millis, Scene, Showing, words};
use garnet_env::text::{Background, Limits, Line, Prompt, Reply, Rulebooks, Turn};
use serde_json::{Value, json};

use self::link::{Link, News, Room, Update};
use crate::agent::{Account, Answer, Failure};
use crate::{Entrant, Error};

/// After a lost turn, how long it is before the agent is asked again. A room need not have a clock.
const SECOND_CHANCE: Duration = Duration::from_secs(5);
/// The least time between two turns under one clock, so that people get a word in.
const BREATH: Duration = Duration::from_millis(500);

/// How an agent takes its seat.
pub struct Visit<'a> {
    pub entrant: &'a Entrant,
    /// The room's link.
    pub address: &'a str,
    pub name: &'a str,
    pub limits: Limits,
    /// The most turns that it gets under one clock.
    pub laps: u32,
}

/// What is known of the room, and where the agent's turn stands.
struct Guest<'a> {
    visit: &'a Visit<'a>,
    catalogue: &'a Catalogue,
    tell: &'a dyn Fn(&str),
    link: Link,
    room: Option<Room>,
    /// The server's time at the last update, and ours.
    clock: (Millis, Instant),
    heard: Vec<Line>,
    /// How much of that it had by its last turn, and how much when it was last asked.
    known: usize,
    sent: usize,
    notes: String,
    state: State,
    /// The prompt that it was last asked about, and how often.
    asked: Option<(u32, u32)>,
    refusals: Vec<String>,
    /// The turns running that its set-up has kept it from answering.
    set_up_faults: u32,
    not_before: Instant,
    /// Whether anything has happened since it last chose to wait.
    is_stirred: bool,
    has_begun: bool,
    /// Numbers its acts. It starts from the time, so that a second visit repeats no id.
    acts: u128,
}

enum State {
    Idle,
    Thinking {
        must_move: bool,
        can_rest: bool,
    },
    /// The move with this id has had no answer.
    Moving(String),
}

impl Visit<'_> {
    /// Joins, and plays until the match ends. `tell` gets what a person who watches should know.
    pub fn play(&self, catalogue: &Catalogue, tell: &dyn Fn(&str)) -> Result<(), Error> {
        let account = Account::default();
        let agent = self.entrant.seat(&account, None).map_err(Error::Other)?;
        let mut agent =
            agent.ok_or_else(|| Error::Other("The room's owner can add bots from its lobby.".to_owned()))?;
        let mut guest = Guest::new(self, catalogue, tell, Link::join(self.address, self.name)?);
        let room = self.address.split('#').next().unwrap_or_default();
        tell(&format!("Seated. To come back to this seat, use the link {room}#seat={}", guest.link.token));
        let ((turns, asked), (answered, answers)) = (mpsc::channel::<Turn>(), mpsc::channel());
        // The socket must be read while the agent thinks, or the server would take us for gone.
        thread::scope(|scope| {
            scope.spawn(|| {
                asked.into_iter().try_for_each(|turn| answered.send(agent.reply(&turn, &mut |_| {})).ok())
            });
            let turns = turns;
            while !guest.is_over() {
                guest.link.poll()?.into_iter().for_each(|news| guest.hear(news));
                answers.try_iter().try_for_each(|answer| guest.answer(answer))?;
                guest.turn().into_iter().for_each(|turn| drop(turns.send(turn)));
            }
            Ok::<_, Error>(())
        })?;
        if let Some(scene) = guest.room.and_then(|room| room.scene) {
            agent.finish(&Vec::from_iter(&guest.heard[guest.known..]), &scene);
        }
        Ok(())
    }
}

impl<'a> Guest<'a> {
    fn new(visit: &'a Visit<'a>, catalogue: &'a Catalogue, tell: &'a dyn Fn(&str), link: Link) -> Self {
        Self {
            visit,
            catalogue,
            tell,
            link,
            room: None,
            clock: (Millis::ZERO, Instant::now()),
            heard: vec![],
            known: 0,
            sent: 0,
            notes: String::new(),
            state: State::Idle,
            asked: None,
            refusals: vec![],
            set_up_faults: 0,
            not_before: Instant::now(),
            is_stirred: true,
            has_begun: false,
            acts: SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros(),
        }
    }

    /// The server's clock.
    fn now(&self) -> Millis {
        self.clock.0 + Millis(self.clock.1.elapsed().as_millis() as u64)
    }

    fn is_over(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.status == "finished")
    }

    fn act(&mut self, action: &Value) -> String {
        self.acts += 1;
        self.link.act(&self.acts.to_string(), action);
        self.acts.to_string()
    }

    fn hear(&mut self, news: News) {
        match (news, &self.state) {
            (News::Update { update }, _) => self.update(*update),
            (News::Ack { id }, State::Moving(sent)) if id == *sent => self.end_turn(BREATH),
            (News::Refused { id, reason }, State::Moving(sent)) if id.as_ref() == Some(sent) => {
                self.refuse(reason)
            }
            (News::Refused { reason, .. }, _) => self.heard.push(Line::referee(reason)),
            _ => {}
        }
    }

    fn update(&mut self, Update { now, room, events, chat }: Update) {
        self.clock = (now, Instant::now());
        self.room = room.or(self.room.take());
        let Some(room) = &self.room else { return };
        let you = room.you.and_then(|seat| room.people.get(seat.at())).map(|person| &person.name);
        self.is_stirred |= !events.is_empty() || chat.iter().any(|line| line.from.as_ref() != you);
        let told = events
            .into_iter()
            .map(|event| Line::Referee { text: event.text, once: event.showing == Showing::Once });
        let said = chat.into_iter().map(|line| {
            let others = line.members.into_iter().filter(|member| Some(member) != line.from.as_ref());
            let to = Some(Vec::from_iter(others)).filter(|to| !to.is_empty()).unwrap_or(vec![line.channel]);
            // The room's own notices can quote people, so they get no more trust than a player.
            Line::Chat { from: line.from.unwrap_or_else(|| "The room".to_owned()), to, text: line.text }
        });
        for line in said.chain(told) {
            (self.tell)(&line.to_string());
            self.heard.push(line);
        }
        let is_reading = room.you.is_some_and(|you| room.reading.contains(you));
        if !std::mem::replace(&mut self.has_begun, is_reading) && is_reading {
            self.act(&json!({ "type": "begin" }));
        }
    }

    fn channels(room: &Room) -> Vec<String> {
        room.channels.iter().filter(|channel| channel.can_speak).map(|channel| channel.name.clone()).collect()
    }

    /// The turn to ask the agent for, if it is wanted now.
    fn turn(&mut self) -> Option<Turn> {
        let room = self.room.as_ref().filter(|room| !room.is_paused && room.reading.is_empty())?;
        let (scene, you) = (room.scene.as_ref()?, &room.people.get(room.you?.at())?.name);
        let (prompt, kind) = (scene.prompt.as_ref()?.id, scene.clock?.kind);
        let count = self.asked.filter(|asked| asked.0 == prompt).map_or(0, |asked| asked.1);
        let is_awaited = scene.you.is_some_and(|seat| scene.awaited.contains(seat));
        let must_move = is_awaited && kind != ClockKind::Race;
        let can_rest = scene.prompt.iter().flat_map(|ask| &ask.house).any(|offered| offered.verb == "ready");
        let has_offer =
            scene.deals.iter().flat_map(|deals| &deals.offers).any(|offer| offer.accept.is_some());
        let is_named = |line: &Line| matches!(line, Line::Chat { to, .. } if to.contains(you));
        let has_chance = is_awaited || can_rest || has_offer || self.heard[self.sent..].iter().any(is_named);
        if !matches!(self.state, State::Idle)
            || !has_chance
            || (count > 0 && Instant::now() < self.not_before)
        {
            return None;
        } else if count == 0 {
            self.refusals.clear();
        } else if count >= self.visit.laps || !must_move && !self.is_stirred {
            // Nobody should be kept waiting on an agent that has nothing more to do.
            if can_rest && !must_move && self.not_before.elapsed() > SECOND_CHANCE {
                self.state =
                    State::Moving(self.act(&json!({ "type": "move", "prompt": prompt, "text": "ready" })));
            }
            return None;
        }
        let heard = Vec::from_iter(&self.heard);
        let turn = Turn {
            you: you.clone(),
            must_move,
            time_left: room.countdown.as_ref().map(|countdown| countdown.ends_at - self.now()),
            chances_left: None,
            refusal: self.refusals.last().cloned(),
            news: self.heard[self.sent..].to_vec(),
            channels: Self::channels(room),
            scene: scene.clone(),
            prompt: Prompt::default(),
        };
        let background = Background {
            rules: &self.rules(room, scene),
            notes: &self.notes,
            heard: &heard,
            known: self.known,
        };
        let turn = Turn { prompt: Prompt::new(&turn, &background, self.visit.limits.prompt), ..turn };
        (self.state, self.asked, self.sent, self.is_stirred) =
            (State::Thinking { must_move, can_rest }, Some((prompt, count + 1)), heard.len(), false);
        Some(turn)
    }

    fn rules(&self, room: &Room, scene: &Scene) -> Vec<String> {
        if room.game == garnet_season::CUSTOM {
            let game = scene.programme.as_ref().map(|programme| &programme.game);
            return game.into_iter().chain([&room.game]).filter_map(|id| self.link.own_rules(id)).collect();
        }
        let listing = self.catalogue.find(&room.game).map(|entry| entry.listing().clone());
        Rulebooks::new(
            self.catalogue,
            Vec::from_iter(listing),
            room.terms.variant.as_deref(),
            &room.terms.options,
        )
        .pages(scene)
    }

    fn answer(&mut self, answer: Result<Answer, Failure>) -> Result<(), Error> {
        self.set_up_faults =
            if matches!(answer, Err(Failure::SetUp(_))) { self.set_up_faults + 1 } else { 0 };
        let reply = match answer {
            Ok(answer) => answer.reply.tidied(),
            Err(Failure::Retired(cause)) => return Err(Error::Other(cause)),
            Err(Failure::SetUp(cause)) if self.set_up_faults >= Failure::MOST_OF_SET_UP => {
                return Err(Error::Other(cause));
            }
            Err(Failure::Silent(cause) | Failure::SetUp(cause)) => {
                (self.tell)(&format!("The agent loses a turn. {cause}"));
                self.end_turn(SECOND_CHANCE);
                return Ok(());
            }
        };
        reply.notes.iter().for_each(|notes| self.notes.clone_from(notes));
        // Speech goes first, since the move may end the phase in which it can be heard.
        if let Some(speech) = self.speech(&reply).filter(|_| self.refusals.is_empty()) {
            self.act(&speech);
        }
        let State::Thinking { must_move, can_rest } = self.state else { return Ok(()) };
        match reply.to_play(can_rest && !must_move).zip(self.asked) {
            Some((text, (prompt, _))) => {
                self.state =
                    State::Moving(self.act(&json!({ "type": "move", "prompt": prompt, "text": text })));
            }
            None if must_move => self.refuse(Turn::MUST_MOVE.to_owned()),
            None => self.end_turn(BREATH),
        }
        Ok(())
    }

    fn speech(&self, reply: &Reply) -> Option<Value> {
        let (text, channels) = (reply.say.as_ref()?, Self::channels(self.room.as_ref()?));
        Some(match reply.channel(channels.iter().map(String::as_str)) {
            Some(at) => json!({ "type": "say", "channel": channels[at], "text": text }),
            None => json!({ "type": "whisper", "to": reply.to, "text": text }),
        })
    }

    fn refuse(&mut self, reason: String) {
        (self.tell)(&format!("The agent's move is refused. {}", words::tidy(&reason)));
        self.refusals.push(reason);
        (self.state, self.is_stirred) = (State::Idle, true);
        if self.refusals.len() as u32 > self.visit.limits.retries {
            self.is_stirred = false;
            self.end_turn(SECOND_CHANCE);
        }
    }

    fn end_turn(&mut self, pause: Duration) {
        (self.state, self.known, self.not_before) = (State::Idle, self.sent, Instant::now() + pause);
        self.refusals.clear();
    }
}
