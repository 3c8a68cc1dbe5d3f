//! A game or a season for agents that read and write, with talk and deals.

mod conduct;
mod limits;
mod line;
pub mod moves;
mod refusals;
mod reply;
mod rule_pages;
mod speech;
mod turn;

use garnet_core::log::Mover;
use garnet_core::{
    Audience, BySeat, Channel, ClockKind, Millis, Refusal, Seat, Seats, Seed, Showing, Viewer,
};
use garnet_match::{Bot, Catalogue, Command, FeedEntry, Input, Match, Speech, TextInput, script};
use garnet_understanding::heard_by_bots;
use serde::{Deserialize, Serialize};

pub use self::conduct::ConductCounts;
pub use self::limits::Limits;
pub use self::line::HeardLine;
pub use self::refusals::ReplyRefusal;
pub use self::reply::TurnReply;
pub use self::rule_pages::RulePages;
pub use self::turn::{AgentTurn, ModelPrompt, PromptContext};
use crate::phase::OpenPhase;
use crate::scheduler::{NextStep, TurnScheduler};
use crate::{EnvConfig, EnvError, LoadError, saved};

/// A line, and who heard it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedLine {
    pub audience: Audience,
    pub line: HeardLine,
}

/// What is kept for one seat from turn to turn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct AgentState {
    /// How long the log was when the seat's last turn ended.
    #[serde(rename = "read")]
    lines_read: usize,
    notes: String,
    conduct: ConductCounts,
}

/// The turn that an agent is being asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct OpenTurn {
    seat: Seat,
    must_move: bool,
    /// Why each of its replies so far was refused, in the words that the agent is sent.
    refusals: Vec<String>,
}

impl OpenTurn {
    fn is_out_of_retries(&self, limits: Limits) -> bool {
        self.refusals.len() > limits.retries as usize
    }
}

/// What is saved of a [`TextEnv`]. The match itself is brought back by applying `inputs` again.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct TextState {
    #[serde(rename = "terms")]
    config: EnvConfig,
    limits: Limits,
    inputs: Vec<TextInput>,
    #[serde(rename = "rota")]
    scheduler: TurnScheduler,
    log: Vec<LoggedLine>,
    #[serde(rename = "desks")]
    agent_states: BySeat<AgentState>,
    #[serde(rename = "asked")]
    open_turn: Option<OpenTurn>,
    /// The seats that have been spoken to by name since their last turn.
    named: Seats,
}

/// A match that stops whenever an agent is to reply.
pub struct TextEnv {
    contest: Match,
    rule_pages: RulePages,
    state: TextState,
}

impl TextEnv {
    pub fn new(catalogue: &Catalogue, config: EnvConfig, limits: Limits) -> Result<Self, EnvError> {
        let scheduler = TurnScheduler::new(config.setup.seed, config.laps);
        let agent_states = BySeat::filled(config.bots.len(), AgentState::default());
        let state = TextState {
            config: config.with_bots_named(),
            limits,
            inputs: vec![],
            scheduler,
            log: vec![],
            agent_states,
            open_turn: None,
            named: Seats::EMPTY,
        };
        let mut env = Self::at_start(catalogue, state)?;
        env.log_events();
        env.advance();
        Ok(env)
    }

    /// Sets the match up, and applies none of the state's inputs.
    fn at_start(catalogue: &Catalogue, state: TextState) -> Result<Self, EnvError> {
        state.config.check()?;
        state.limits.check()?;
        let setup = &state.config.setup;
        let (_, listings) = catalogue.complete(setup.clone(), Some(setup.seats.len()))?;
        let rule_pages = RulePages::new(catalogue, listings, setup.variant.as_deref(), &setup.options);
        Ok(Self { contest: catalogue.start(setup)?, rule_pages, state })
    }

    /// Starts another match. Without a seed, it takes one that follows from the last.
    pub fn reset(&mut self, catalogue: &Catalogue, seed: Option<Seed>) -> Result<(), EnvError> {
        let mut config = self.state.config.clone();
        config.setup.seed = seed.unwrap_or_else(|| config.setup.seed.derive("next"));
        *self = Self::new(catalogue, config, self.state.limits)?;
        Ok(())
    }

    pub fn save(&self) -> String {
        saved::write(&self.state)
    }

    pub fn load(catalogue: &Catalogue, text: &str) -> Result<Self, EnvError> {
        let mut env = Self::at_start(catalogue, saved::read(text)?)?;
        let size = env.contest.cast().size();
        let asks_unknown_seat = env.asked().is_some_and(|seat| seat.at() >= size);
        if env.state.agent_states.len() != size || asks_unknown_seat {
            return Err(LoadError::NoSuchSeat.into());
        }
        for input in &env.state.inputs {
            env.contest.apply_text(input).map_err(LoadError::Refused)?;
        }
        // The saved log already has these events.
        env.contest.drain();
        Ok(env)
    }

    pub fn limits(&self) -> Limits {
        self.state.limits
    }

    pub fn contest(&self) -> &Match {
        &self.contest
    }

    /// All that has been said and told, secrets included.
    pub fn log(&self) -> &[LoggedLine] {
        &self.state.log
    }

    pub fn conduct(&self, seat: Seat) -> ConductCounts {
        self.state.agent_states[seat].conduct
    }

    /// The match so far, for `garnet referee`.
    pub fn script(&self) -> String {
        script::write(&self.state.config.setup, self.contest.cast(), &self.state.inputs)
    }

    /// The agent that is to reply. `None` once the match is over.
    pub fn asked(&self) -> Option<Seat> {
        self.state.open_turn.as_ref().map(|open_turn| open_turn.seat)
    }

    /// What is sent to the agent that is to reply. `None` once the match is over.
    pub fn turn(&self) -> Option<AgentTurn> {
        let OpenTurn { seat, must_move, ref refusals } = *self.state.open_turn.as_ref()?;
        let (heard, known) = self.heard(seat);
        let news = if refusals.is_empty() { &heard[known..] } else { &[] };
        let channels = speech::open_to(self.contest.channels(), seat);
        let phase = OpenPhase::of(&self.contest.overview())?;
        let time_left = phase.clock.deadline.map(|deadline| deadline - phase.now);
        let time_per_lap = self.state.scheduler.time_per_lap(&phase);
        let mut turn = AgentTurn {
            you: self.contest.cast()[seat].to_owned(),
            must_move,
            time_left,
            chances_left: time_left.map(|left| left.0.div_ceil(time_per_lap.0) as u32),
            refusal: refusals.last().cloned(),
            news: news.iter().copied().cloned().collect(),
            channels: channels.iter().map(|channel| channel.id.name().to_owned()).collect(),
            scene: self.contest.scene(Viewer::Seat(seat)),
            prompt: ModelPrompt::default(),
        };
        let rules = &self.rule_pages.pages(&turn.scene);
        let notes = &self.state.agent_states[seat].notes;
        let context = PromptContext { rules, notes, heard: &heard, known };
        turn.prompt = ModelPrompt::new(&turn, &context, self.state.limits.prompt);
        Some(turn)
    }

    /// All that a seat has heard, and how much of that it had by the end of its last turn.
    pub fn heard(&self, seat: Seat) -> (Vec<&HeardLine>, usize) {
        let hears = |entry: &&LoggedLine| entry.audience.includes(Viewer::Seat(seat));
        let known =
            self.state.log.iter().take(self.state.agent_states[seat].lines_read).filter(hears).count();
        (self.state.log.iter().filter(hears).map(|entry| &entry.line).collect(), known)
    }

    /// Takes the agent's reply, and gives the reason if it is refused. The agent is then asked again, until it is out
    /// of retries and loses its turn. Nobody hears the speech in a refused reply.
    pub fn answer(&mut self, reply: TurnReply) -> Result<Option<Refusal>, EnvError> {
        let open_turn = self.state.open_turn.take().ok_or(EnvError::MatchOver)?;
        let reply = reply.tidied();
        let seat = open_turn.seat;
        // The move may end the phase, and the speech goes to those who could hear it before that.
        let channels = speech::open_to(self.contest.channels(), seat);
        let agent = &mut self.state.agent_states[seat];
        agent.conduct.replies += 1;
        if let Some(notes) = &reply.notes {
            agent.notes.clone_from(notes);
        }
        let is_floor = self.contest.overview().clock.kind == ClockKind::Talk;
        let action = reply.to_play(is_floor && !open_turn.must_move);
        let is_talk_move = action.is_some_and(|action| self.contest.is_talk(seat, action));
        let played = match action {
            Some(action) => self.apply_typed(seat, action),
            None if open_turn.must_move => Err(ReplyRefusal::MustMove.into()),
            None => Ok(()),
        };
        if let Err(refusal) = played {
            self.refuse(open_turn, &refusal);
            return Ok(Some(refusal));
        }
        self.state.agent_states[seat].lines_read = self.state.log.len();
        self.speak(seat, &reply, &channels, is_talk_move);
        self.end_turn(action.is_some() || reply.say.is_some());
        Ok(None)
    }

    /// Counts an illegal reply, and has the agent asked again unless it is out of retries.
    fn refuse(&mut self, mut open_turn: OpenTurn, refusal: &Refusal) {
        open_turn.refusals.push(refusal.to_string());
        let conduct = &mut self.state.agent_states[open_turn.seat].conduct;
        conduct.illegal += 1;
        if open_turn.is_out_of_retries(self.state.limits) {
            conduct.lost += 1;
            self.lose_turn(&open_turn, &format!("Your reply was refused. {refusal}"));
        } else {
            self.state.open_turn = Some(open_turn);
        }
    }

    /// Passes any speech in a reply to its hearers, or tells the seat why there are none. If the reply's move is a deal
    /// or a speech act, the bots hear that alone.
    fn speak(&mut self, seat: Seat, reply: &TurnReply, channels: &[Channel], is_talk_move: bool) {
        let Some(text) = reply.say.clone() else { return };
        match speech::hearers(reply, seat, channels, self.contest.cast()) {
            Ok(hearers) => {
                let speech = self.speech_for_bots(seat, &hearers, &text).filter(|_| !is_talk_move);
                let from = self.contest.cast()[seat].to_owned();
                let line = HeardLine::Chat { from, to: hearers.to, text };
                self.state.log.push(LoggedLine { audience: hearers.audience, line });
                self.state.named = self.state.named | hearers.named;
                if let Some(speech) = speech {
                    self.let_bots_hear(seat, speech);
                }
            }
            Err(refusal) => self.tell(seat, format!("Nobody heard you. {refusal}")),
        }
    }

    /// The speech act that the bots among the hearers take an agent's words for. It binds the agent to nothing.
    fn speech_for_bots(&self, seat: Seat, hearers: &speech::Hearers, text: &str) -> Option<Speech> {
        let everyone = self.contest.cast().everyone();
        let in_earshot = everyone.filter(|other| hearers.audience.includes(Viewer::Seat(other)));
        heard_by_bots(
            &self.contest,
            seat,
            hearers.room,
            in_earshot,
            everyone - self.state.config.agents(),
            text,
        )
    }

    /// Makes a speech act without logging its plain words, since the agent's own are in the log.
    fn let_bots_hear(&mut self, seat: Seat, speech: Speech) {
        self.log_events();
        if self.apply(&Input::by(seat, Command::Speech(speech))).is_ok() {
            let mut events = self.contest.drain();
            events.retain(|event| event.spoken.as_ref().is_none_or(|spoken| spoken.from != seat));
            self.log_entries(events);
        }
    }

    /// Has the agent lose its turn, since it gave no reply.
    pub fn give_up(&mut self) -> Result<(), EnvError> {
        let open_turn = self.state.open_turn.take().ok_or(EnvError::MatchOver)?;
        self.state.agent_states[open_turn.seat].conduct.unanswered += 1;
        self.lose_turn(&open_turn, "No reply came from you.");
        Ok(())
    }

    /// Sets aside a reply that was cut off, and gives what to change. That is a fault of the set-up and not an illegal
    /// move, so an agent that runs out of retries in this way has only left its turn unanswered.
    pub fn answer_cut_off(&mut self) -> Result<Refusal, EnvError> {
        let open_turn = self.state.open_turn.as_mut().ok_or(EnvError::MatchOver)?;
        open_turn.refusals.push(ReplyRefusal::CutOff.to_string());
        if open_turn.is_out_of_retries(self.state.limits) {
            self.give_up()?;
        }
        Ok(ReplyRefusal::NeedsMoreTokens.into())
    }

    /// Tells an agent `why` it loses its turn. A bot makes any move that is needed, and on an open floor the seat says
    /// `ready`.
    fn lose_turn(&mut self, open_turn: &OpenTurn, why: &str) {
        self.state.agent_states[open_turn.seat].lines_read = self.state.log.len();
        self.tell(open_turn.seat, format!("{why} You lose this turn."));
        let seat = open_turn.seat;
        let has_moved = if open_turn.must_move {
            // The random bot makes no more moves on a floor once its seat is ready, so the casual one backs it up.
            self.let_bot_move(seat, Bot::Random) || self.let_bot_move(seat, Bot::Casual)
        } else if self.contest.overview().clock.kind == ClockKind::Talk {
            self.apply(&Input::on_behalf_of(seat, Command::READY)).is_ok()
        } else {
            false
        };
        self.end_turn(has_moved);
    }

    fn end_turn(&mut self, has_moved: bool) {
        self.state.scheduler.note_moved(has_moved);
        self.log_events();
        self.advance();
    }

    /// Plays on until an agent is to reply, or the match is over.
    fn advance(&mut self) {
        loop {
            let overview = self.contest.overview();
            let Some(mut phase) = OpenPhase::of(&overview) else { return };
            // Seats that have resigned are still called, since a bot may be playing on for them.
            phase.seated = overview.seated;
            // A bot plays on for an agent that has quit a season, or has handed it a helper's seat.
            let agents = self.state.config.agents() - overview.resigned - overview.away;
            let bots = self.contest.cast().everyone() - agents;
            let mut wanted =
                TurnScheduler::wanted(&phase, bots) | overview.has_deal_to_answer | (overview.has_cue & bots);
            if phase.clock.kind == ClockKind::Talk {
                wanted = wanted | (self.state.named & agents);
            }
            match self.state.scheduler.next(&phase, wanted) {
                NextStep::Wait(length) => self.wait(length, &phase),
                NextStep::Seat(seat) if agents.contains(seat) => {
                    self.state.named.remove(seat);
                    self.state.agent_states[seat].conduct.turns += 1;
                    self.state.open_turn = Some(OpenTurn {
                        seat,
                        must_move: !TurnScheduler::can_wait(&phase, seat),
                        refusals: vec![],
                    });
                    return;
                }
                NextStep::Seat(seat) => {
                    let bot = self.state.config.bots[seat.at()].unwrap_or(Bot::Casual);
                    let has_moved = self.let_bot_move(seat, bot);
                    self.state.scheduler.note_moved(has_moved);
                }
            }
            self.log_events();
        }
    }

    /// Lets time pass. On a floor that the rules time, everyone is told, since it can matter when things happened.
    fn wait(&mut self, length: Millis, phase: &OpenPhase) {
        let left = phase.clock.deadline.map(|deadline| deadline - phase.now - length);
        let is_timed = phase.clock.kind == ClockKind::Talk && phase.clock.is_stated;
        if is_timed
            && let Some(left) = left
            && left > Millis::ZERO
        {
            let line = HeardLine::referee(format!("Time passes: {} is left.", turn::duration_in_words(left)));
            self.state.log.push(LoggedLine { audience: Audience::Everyone, line });
        }
        self.apply(&Input::Wait(length)).expect("only a match that is over refuses a wait");
    }

    /// Has a bot act for a seat, and says whether it made a move.
    fn let_bot_move(&mut self, seat: Seat, bot: Bot) -> bool {
        let mover = if self.state.config.bots[seat.at()].is_some() { Mover::Player } else { Mover::StandIn };
        let busy = self.contest.overview().said_ready & self.state.config.agents();
        // A lap gives each seat one move, and talk does not use it up.
        let mut has_spoken = false;
        loop {
            let task = self.contest.bot_task(seat, bot, mover, busy);
            let Some(command) = task.and_then(|task| task(&mut self.state.scheduler.chance("bot"))) else {
                return has_spoken;
            };
            let is_speech = matches!(command, Command::Speech(_));
            let is_taken = self.apply(&Input::Command { seat, mover, command }).is_ok();
            if !is_speech || !is_taken {
                return is_taken || has_spoken;
            }
            has_spoken = true;
        }
    }

    /// Has an agent's move read into a command and applied. The script keeps it as it was typed.
    fn apply_typed(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let input = TextInput::Move(seat, text.to_owned());
        self.contest.apply_text(&input)?;
        self.state.inputs.push(input);
        Ok(())
    }

    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        self.contest.apply(input)?;
        self.state.inputs.push(input.to_text(self.contest.cast()));
        Ok(())
    }

    fn tell(&mut self, seat: Seat, text: String) {
        self.state.log.push(LoggedLine { audience: seat.into(), line: HeardLine::referee(text) });
    }

    /// Moves what the match has reported into the log.
    fn log_events(&mut self) {
        let events = self.contest.drain();
        self.log_entries(events);
    }

    fn log_entries(&mut self, events: Vec<FeedEntry>) {
        for event in events {
            let line =
                HeardLine::Referee { text: event.text.to_string(), once: event.showing == Showing::Once };
            self.state.log.push(LoggedLine { audience: event.audience, line });
        }
    }
}
