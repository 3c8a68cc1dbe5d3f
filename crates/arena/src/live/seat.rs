//! What an agent in a live room has heard, when it is asked for a turn, and what is done with its reply.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use garnet_core::Message;
use garnet_core::{ClockKind, Millis, Showing, words};
use garnet_env::text::{
    AgentTurn, HeardLine, ModelPrompt, PromptContext, ReplyRefusal, RulePages, TurnReply,
};
use garnet_match::HouseMove;
use garnet_match::{Catalogue, Scene};
use garnet_protocol::{Action, ChatItem, RoomView, ServerMessage, Status, Update};

use super::RoomAgent;
use super::client::RoomClient;
use crate::ArenaError;
use crate::agent::{AgentFailure, AgentReply};

/// After a lost turn, how long it is before the agent is asked again. A room need not have a clock to move it on.
const PAUSE_AFTER_LOST_TURN: Duration = Duration::from_secs(5);
/// The least time between two turns under one clock, so that people get a word in.
const PAUSE_BETWEEN_TURNS: Duration = Duration::from_millis(500);
/// How long an agent has had nothing more to do before `ready` is said for it.
const IDLE_TIME_BEFORE_READY: Duration = Duration::from_secs(5);

pub(super) struct AgentSeat<'a> {
    settings: &'a RoomAgent<'a>,
    catalogue: &'a Catalogue,
    log: &'a dyn Fn(&str),
    client: RoomClient,
    /// `None` until the first update.
    room: Option<Arc<RoomView>>,
    /// The server's time in the last update.
    server_time: Millis,
    /// When the last update came.
    updated_at: Instant,
    /// Every event and line of chat so far.
    heard: Vec<HeardLine>,
    /// How much of `heard` the agent had been given by the end of its last turn.
    heard_by_last_turn: usize,
    /// How much of `heard` the agent was given when it was last asked. A refused move has it asked again within a turn.
    heard_when_asked: usize,
    /// What the agent has written down for itself.
    notes: String,
    state: TurnState,
    /// The id of the prompt that the agent was last asked about.
    last_prompt: Option<u32>,
    /// How often the agent has been asked about `last_prompt`.
    times_asked: u32,
    /// Why the agent's moves in this turn were refused.
    refusals: Vec<String>,
    /// The turns in a row in which the agent's set-up has kept it from replying.
    set_up_faults: u32,
    /// The earliest time at which the agent is asked about the same prompt again.
    not_before: Instant,
    /// Whether anything has happened that the agent has not been asked about.
    has_news: bool,
    /// Whether someone has whispered to the agent since it was last asked.
    has_whisper: bool,
    /// Whether `begin` has been sent for the summary that is on show.
    has_sent_begin: bool,
    /// The id of the last action. It starts from the time, so that coming back to the seat repeats no id.
    last_action_id: u128,
}

enum TurnState {
    Idle,
    /// The agent has been asked about the prompt with this id.
    Thinking {
        prompt: u32,
        must_move: bool,
        can_say_ready: bool,
    },
    /// The move with this id has had no answer.
    Moving {
        id: String,
    },
}

impl<'a> AgentSeat<'a> {
    pub(super) fn new(
        settings: &'a RoomAgent<'a>,
        catalogue: &'a Catalogue,
        log: &'a dyn Fn(&str),
        client: RoomClient,
    ) -> Self {
        Self {
            settings,
            catalogue,
            log,
            client,
            room: None,
            server_time: Millis::ZERO,
            updated_at: Instant::now(),
            heard: vec![],
            heard_by_last_turn: 0,
            heard_when_asked: 0,
            notes: String::new(),
            state: TurnState::Idle,
            last_prompt: None,
            times_asked: 0,
            refusals: vec![],
            set_up_faults: 0,
            not_before: Instant::now(),
            has_news: true,
            has_whisper: false,
            has_sent_begin: false,
            last_action_id: SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros(),
        }
    }

    pub(super) fn is_match_over(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.status == Status::Finished)
    }

    pub(super) fn scene(&self) -> Option<&Scene> {
        self.room.as_ref()?.scene.as_ref()
    }

    /// What has been heard since the agent's last turn.
    pub(super) fn unread_lines(&self) -> Vec<&HeardLine> {
        self.heard[self.heard_by_last_turn..].iter().collect()
    }

    fn server_now(&self) -> Millis {
        self.server_time + Millis(self.updated_at.elapsed().as_millis() as u64)
    }

    /// Sends an action, and gives its id.
    fn act(&mut self, action: Action) -> String {
        self.last_action_id += 1;
        let id = self.last_action_id.to_string();
        self.client.act(id.clone(), action);
        id
    }

    fn send_move(&mut self, prompt: u32, text: &str) {
        let id = self.act(Action::Move { prompt, text: text.to_owned() });
        self.state = TurnState::Moving { id };
    }

    fn is_awaiting_answer_to(&self, action_id: &str) -> bool {
        matches!(&self.state, TurnState::Moving { id } if id == action_id)
    }

    /// Takes the server's next message, if one comes soon.
    pub(super) fn poll(&mut self) -> Result<(), ArenaError> {
        match self.client.poll()? {
            Some(ServerMessage::Update { update }) => self.take_update(*update),
            Some(ServerMessage::Ack { id }) if self.is_awaiting_answer_to(&id) => {
                self.end_turn(PAUSE_BETWEEN_TURNS);
            }
            Some(ServerMessage::Refused { id: Some(id), reason }) if self.is_awaiting_answer_to(&id) => {
                self.take_refusal(reason.to_string());
            }
            Some(ServerMessage::Refused { reason, .. }) => {
                self.heard.push(HeardLine::referee(reason.to_string()))
            }
            _ => {}
        }
        Ok(())
    }

    fn take_update(&mut self, update: Update) {
        self.server_time = update.now;
        self.updated_at = Instant::now();
        if update.room.is_some() {
            self.room = update.room;
        }
        let Some(room) = self.room.clone() else { return };
        for item in update.chat {
            if item.from.as_ref().and_then(Message::as_verbatim) != own_name(&room) {
                self.has_news = true;
                // Only a private room has members, and the agent hears only its own.
                self.has_whisper |= !item.members.is_empty();
            }
            self.hear(chat_line(item));
        }
        for event in update.events {
            self.has_news = true;
            self.hear(HeardLine::Referee {
                text: event.text.to_string(),
                once: event.showing == Showing::Once,
            });
        }
        let is_reading = room.you.is_some_and(|you| room.reading.contains(you));
        if is_reading && !self.has_sent_begin {
            self.act(Action::Begin);
        }
        self.has_sent_begin = is_reading;
    }

    fn hear(&mut self, line: HeardLine) {
        (self.log)(&line.to_string());
        self.heard.push(line);
    }

    /// The turn to ask the agent for, if it is wanted now.
    pub(super) fn next_turn(&mut self) -> Option<AgentTurn> {
        let room = self.room.clone()?;
        if room.is_paused || !room.reading.is_empty() || !matches!(self.state, TurnState::Idle) {
            return None;
        }
        let name = own_name(&room)?;
        let scene = room.scene.as_ref()?;
        let ask = scene.prompt.as_ref()?;
        let is_race = scene.clock?.kind == ClockKind::Race;
        let is_awaited = scene.you.is_some_and(|seat| scene.awaited.contains(seat));
        let must_move = is_awaited && !is_race;
        let can_say_ready = ask.house_form(HouseMove::READY).is_some();
        let has_offer =
            scene.deals.iter().flat_map(|deals| &deals.offers).any(|offer| offer.accept.is_some());
        if !(is_awaited || can_say_ready || has_offer || self.has_whisper) {
            return None;
        }

        if self.last_prompt != Some(ask.id) {
            self.last_prompt = Some(ask.id);
            self.times_asked = 0;
            self.refusals.clear();
        } else if Instant::now() < self.not_before {
            return None;
        } else if self.times_asked >= self.settings.laps || !(must_move || self.has_news) {
            // Nobody should be kept waiting on an agent that has nothing more to do.
            if can_say_ready && !must_move && self.not_before.elapsed() > IDLE_TIME_BEFORE_READY {
                self.send_move(ask.id, HouseMove::READY.usage);
            }
            return None;
        }

        let turn = self.write_turn(&room, scene, name, must_move);
        self.state = TurnState::Thinking { prompt: ask.id, must_move, can_say_ready };
        self.times_asked += 1;
        self.heard_when_asked = self.heard.len();
        self.has_news = false;
        self.has_whisper = false;
        Some(turn)
    }

    fn write_turn(&self, room: &RoomView, scene: &Scene, name: &str, must_move: bool) -> AgentTurn {
        let mut turn = AgentTurn {
            you: name.to_owned(),
            must_move,
            time_left: room.countdown.map(|countdown| countdown.ends_at - self.server_now()),
            chances_left: None,
            refusal: self.refusals.last().cloned(),
            news: self.heard[self.heard_when_asked..].to_vec(),
            channels: speaking_channels(room),
            scene: scene.clone(),
            prompt: ModelPrompt::default(),
        };
        let background = PromptContext {
            rules: &self.rule_pages(room, scene),
            notes: &self.notes,
            heard: &Vec::from_iter(&self.heard),
            known: self.heard_by_last_turn,
        };
        turn.prompt = ModelPrompt::new(&turn, &background, self.settings.limits.prompt);
        turn
    }

    fn rule_pages(&self, room: &RoomView, scene: &Scene) -> Vec<String> {
        if room.game == garnet_season::CUSTOM {
            // A host's own season is in no catalogue, so its pages come from the server.
            let game = scene.programme.as_ref().map(|programme| &programme.game);
            let ids = [game, Some(&room.game)].into_iter().flatten();
            return ids.filter_map(|id| self.client.own_rules(id)).collect();
        }
        // The server may have a game that this release does not.
        let listings = self.catalogue.find(&room.game).map_or(vec![], |entry| vec![entry.listing().clone()]);
        RulePages::new(self.catalogue, listings, room.terms.variant.as_deref(), &room.terms.options)
            .pages(scene)
    }

    /// Acts on what came of the turn that [`Self::next_turn`] gave.
    pub(super) fn take_reply(&mut self, result: Result<AgentReply, AgentFailure>) -> Result<(), ArenaError> {
        let TurnState::Thinking { prompt, must_move, can_say_ready } = self.state else {
            unreachable!("an agent replies only when it has been asked");
        };
        let reply = match result {
            Ok(answer) => answer.reply.tidied(),
            Err(failure) => return self.take_failure(failure),
        };
        self.set_up_faults = 0;
        if let Some(notes) = &reply.notes {
            self.notes.clone_from(notes);
        }
        // Speech goes first, since the move may end the phase in which it can be heard. After a refused move it has
        // already been said.
        if self.refusals.is_empty()
            && let Some(speech) = self.speech(&reply)
        {
            self.act(speech);
        }
        match reply.to_play(can_say_ready && !must_move) {
            Some(text) => self.send_move(prompt, text),
            None if must_move => self.take_refusal(ReplyRefusal::MustMove.to_string()),
            None => self.end_turn(PAUSE_BETWEEN_TURNS),
        }
        Ok(())
    }

    fn take_failure(&mut self, failure: AgentFailure) -> Result<(), ArenaError> {
        let cause = match failure {
            AgentFailure::Retired(cause) => return Err(ArenaError::Other(cause)),
            AgentFailure::SetUp(cause) => {
                self.set_up_faults += 1;
                if self.set_up_faults >= AgentFailure::MOST_SET_UP_FAULTS {
                    return Err(ArenaError::Other(cause));
                }
                cause
            }
            AgentFailure::Silent(cause) => {
                self.set_up_faults = 0;
                cause
            }
        };
        (self.log)(&format!("The agent loses a turn. {cause}"));
        self.end_turn(PAUSE_AFTER_LOST_TURN);
        Ok(())
    }

    fn speech(&self, reply: &TurnReply) -> Option<Action> {
        let text = reply.say.clone()?;
        let channels = speaking_channels(self.room.as_ref()?);
        Some(match reply.channel(channels.iter().map(String::as_str)) {
            Some(at) => Action::Say { channel: channels[at].clone(), text, meaning: None },
            None => Action::Whisper { to: reply.to.clone(), text, meaning: None },
        })
    }

    /// Has the agent asked again after a refused move, unless it has used up its retries.
    fn take_refusal(&mut self, reason: String) {
        (self.log)(&format!("The agent's move is refused. {}", words::tidy(&reason)));
        self.refusals.push(reason);
        if self.refusals.len() as u32 > self.settings.limits.retries {
            self.has_news = false;
            self.end_turn(PAUSE_AFTER_LOST_TURN);
        } else {
            self.has_news = true;
            self.state = TurnState::Idle;
        }
    }

    fn end_turn(&mut self, pause: Duration) {
        self.state = TurnState::Idle;
        self.heard_by_last_turn = self.heard_when_asked;
        self.not_before = Instant::now() + pause;
        self.refusals.clear();
    }
}

fn own_name(room: &RoomView) -> Option<&str> {
    Some(&room.people.get(room.you?.at())?.name)
}

/// The names of the channels in which the agent can speak.
fn speaking_channels(room: &RoomView) -> Vec<String> {
    room.channels.iter().filter(|channel| channel.can_speak).map(|channel| channel.name.clone()).collect()
}

fn chat_line(item: ChatItem) -> HeardLine {
    let ChatItem { from, channel, mut members, text, .. } = item;
    let from = from.map(|from| from.to_string());
    members.retain(|member| Some(member) != from.as_ref());
    let to = if members.is_empty() { vec![channel] } else { members };
    // The room's own notices can quote people, so they get no more trust than a player.
    HeardLine::Chat { from: from.unwrap_or_else(|| "The room".to_owned()), to, text: text.to_string() }
}
