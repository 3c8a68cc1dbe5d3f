//! A game or a season for agents that read and write, with talk and deals.

mod line;
pub mod moves;
mod reply;
mod rulebooks;
mod speech;
mod turn;

use std::ops::{AddAssign, RangeInclusive};

use garnet_core::log::Mover;
use garnet_core::{
    Audience, BySeat, ClockKind, Millis, Refusal, Seat, Seats, Seed, SetupError, Showing, Viewer,
};
use garnet_match::{Bot, Catalogue, Command, Input, Match, TextInput, script};
use serde::{Deserialize, Serialize};

pub use self::line::Line;
pub use self::reply::Reply;
pub use self::rulebooks::Rulebooks;
pub use self::turn::{Background, Prompt, Turn};
use crate::phase::OpenPhase;
use crate::rota::{Call, Rota};
use crate::{Error, Terms, saved};

/// How much an agent is sent, and how much it is forgiven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// How often it is asked again after a refusal.
    pub retries: u32,
    /// The longest prompt, in characters.
    pub prompt: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { retries: 2, prompt: 24_000 }
    }
}

impl Limits {
    pub const RETRIES: RangeInclusive<u32> = 0..=10;
    pub const PROMPTS: RangeInclusive<usize> = 4_000..=2_000_000;

    pub fn check(self) -> Result<(), SetupError> {
        SetupError::unless(Self::RETRIES.contains(&self.retries), "retries", "It must be from 0 to 10.")?;
        SetupError::unless(
            Self::PROMPTS.contains(&self.prompt),
            "prompt-limit",
            "It must be from 4000 to 2000000.",
        )
    }
}

/// How a seat has kept to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conduct {
    /// The chances that it has had to act.
    pub turns: u32,
    pub replies: u32,
    /// The replies that were refused.
    pub illegal: u32,
    /// The turns that it lost by running out of retries.
    pub lost: u32,
    /// The turns that it lost by giving no reply.
    pub unanswered: u32,
}

impl Conduct {
    /// Whether it was asked, and never replied.
    pub fn is_mute(self) -> bool {
        self.unanswered > 0 && self.replies == 0
    }
}

impl AddAssign for Conduct {
    fn add_assign(&mut self, other: Self) {
        self.turns += other.turns;
        self.replies += other.replies;
        self.illegal += other.illegal;
        self.lost += other.lost;
        self.unanswered += other.unanswered;
    }
}

/// A line, and who heard it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub audience: Audience,
    pub line: Line,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Desk {
    /// How long the log was when its last turn ended.
    read: usize,
    notes: String,
    conduct: Conduct,
}

/// The agent that is being asked.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Asked {
    seat: Seat,
    must_move: bool,
    refusals: Vec<String>,
}

/// All but the match itself, which its inputs bring back.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    terms: Terms,
    limits: Limits,
    inputs: Vec<TextInput>,
    rota: Rota,
    log: Vec<Entry>,
    desks: BySeat<Desk>,
    asked: Option<Asked>,
    /// Those who have been spoken to by name since their last turn.
    named: Seats,
}

/// A match that stops whenever an agent is to reply.
pub struct TextEnv {
    contest: Match,
    rulebooks: Rulebooks,
    state: State,
}

impl TextEnv {
    pub fn new(catalogue: &Catalogue, terms: Terms, limits: Limits) -> Result<Self, Error> {
        let (rota, desks) =
            (Rota::new(terms.setup.seed, terms.laps), BySeat::filled(terms.bots.len(), Desk::default()));
        let state = State {
            terms: terms.with_bots_named(),
            limits,
            inputs: vec![],
            rota,
            log: vec![],
            desks,
            asked: None,
            named: Seats::EMPTY,
        };
        let mut env = Self::dealt(catalogue, state)?;
        env.collect();
        env.advance();
        Ok(env)
    }

    fn dealt(catalogue: &Catalogue, state: State) -> Result<Self, Error> {
        state.terms.check()?;
        state.limits.check()?;
        let setup = &state.terms.setup;
        let (_, listings) = catalogue.complete(setup.clone(), Some(setup.seats.len()))?;
        let rulebooks = Rulebooks::new(catalogue, listings, setup.variant.as_deref(), &setup.options);
        Ok(Self { contest: catalogue.start(setup)?, rulebooks, state })
    }

    /// Starts another match. Without a seed, it takes one that follows from the last.
    pub fn reset(&mut self, catalogue: &Catalogue, seed: Option<Seed>) -> Result<(), Error> {
        let mut terms = self.state.terms.clone();
        terms.setup.seed = seed.unwrap_or_else(|| terms.setup.seed.derive("next"));
        Self::new(catalogue, terms, self.state.limits).map(|env| *self = env)
    }

    pub fn save(&self) -> String {
        saved::write(&self.state)
    }

    pub fn load(catalogue: &Catalogue, text: &str) -> Result<Self, Error> {
        let mut env = Self::dealt(catalogue, saved::read(text)?)?;
        let (State { desks, asked, inputs, .. }, size) = (&env.state, env.contest.cast().size());
        if desks.len() != size || asked.as_ref().is_some_and(|asked| asked.seat.at() >= size) {
            return Err(saved::unreadable("it names a seat that the match does not have."));
        }
        inputs.iter().try_for_each(|input| env.contest.apply_text(input)).map_err(saved::unreadable)?;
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
    pub fn log(&self) -> &[Entry] {
        &self.state.log
    }

    pub fn conduct(&self, seat: Seat) -> Conduct {
        self.state.desks[seat].conduct
    }

    /// The match so far, for `garnet referee`.
    pub fn script(&self) -> String {
        script::write(&self.state.terms.setup, self.contest.cast(), &self.state.inputs)
    }

    /// The agent that is to reply. `None` once the match is over.
    pub fn asked(&self) -> Option<Seat> {
        self.state.asked.as_ref().map(|asked| asked.seat)
    }

    /// What that agent is sent.
    pub fn turn(&self) -> Option<Turn> {
        let Asked { seat, must_move, ref refusals } = *self.state.asked.as_ref()?;
        let (heard, known) = self.heard(seat);
        let news = if refusals.is_empty() { &heard[known..] } else { &[] };
        let channels = speech::open_to(self.contest.channels(), seat);
        let phase = OpenPhase::of(&self.contest.standing())?;
        let time_left = phase.clock.deadline.map(|deadline| deadline - phase.now);
        let turn = Turn {
            you: self.contest.cast()[seat].to_owned(),
            must_move,
            time_left,
            chances_left: time_left.map(|left| left.0.div_ceil(self.state.rota.share(&phase).0) as u32),
            refusal: refusals.last().cloned(),
            news: news.iter().copied().cloned().collect(),
            channels: channels.iter().map(|channel| channel.id.name().to_owned()).collect(),
            scene: self.contest.scene(Viewer::Seat(seat)),
            prompt: Prompt::default(),
        };
        let (rules, notes) = (&self.rulebooks.pages(&turn.scene), &self.state.desks[seat].notes);
        let background = Background { rules, notes, heard: &heard, known };
        Some(Turn { prompt: Prompt::new(&turn, &background, self.state.limits.prompt), ..turn })
    }

    /// All that a seat has heard, and how much of that it had by the end of its last turn.
    pub fn heard(&self, seat: Seat) -> (Vec<&Line>, usize) {
        let hears = |entry: &&Entry| entry.audience.includes(Viewer::Seat(seat));
        let known = self.state.log.iter().take(self.state.desks[seat].read).filter(hears).count();
        (self.state.log.iter().filter(hears).map(|entry| &entry.line).collect(), known)
    }

    /// Takes the agent's reply, and gives the reason if it is refused. The agent is then asked again, until it is out
    /// of retries and loses its turn. Nobody hears the speech in a refused reply.
    pub fn answer(&mut self, reply: Reply) -> Result<Option<Refusal>, Error> {
        let (mut asked, reply) = (self.state.asked.take().ok_or_else(over)?, reply.tidied());
        let (seat, channels) = (asked.seat, speech::open_to(self.contest.channels(), asked.seat));
        let desk = &mut self.state.desks[seat];
        desk.conduct.replies += 1;
        reply.notes.iter().for_each(|notes| desk.notes.clone_from(notes));
        let action = reply.to_play(!asked.must_move && self.contest.standing().clock.kind == ClockKind::Talk);
        let played = match action {
            Some(action) => self.apply_typed(seat, action),
            None if asked.must_move => Err(Turn::MUST_MOVE.into()),
            None => Ok(()),
        };
        if let Err(refusal) = &played {
            asked.refusals.push(refusal.to_string());
            let conduct = &mut self.state.desks[seat].conduct;
            conduct.illegal += 1;
            if asked.refusals.len() as u32 > self.state.limits.retries {
                conduct.lost += 1;
                self.stand_in(&asked, &format!("Your reply was refused. {refusal}"));
            } else {
                self.state.asked = Some(asked);
            }
            return Ok(played.err());
        }
        self.state.desks[seat].read = self.state.log.len();
        if let Some(text) = reply.say.clone() {
            match speech::address(&reply, seat, &channels, self.contest.cast()) {
                Ok(address) => {
                    let line =
                        Line::Chat { from: self.contest.cast()[seat].to_owned(), to: address.to, text };
                    self.state.log.push(Entry { audience: address.audience, line });
                    self.state.named = self.state.named | address.named;
                }
                Err(reason) => self.tell(seat, format!("Nobody heard you. {reason}")),
            }
        }
        self.end_turn(action.is_some() || reply.say.is_some());
        Ok(None)
    }

    /// Has the agent lose its turn, since it gave no reply.
    pub fn give_up(&mut self) -> Result<(), Error> {
        let asked = self.state.asked.take().ok_or_else(over)?;
        self.state.desks[asked.seat].conduct.unanswered += 1;
        self.stand_in(&asked, "No reply came from you.");
        Ok(())
    }

    /// Sets aside a reply that was cut off, and gives what to change. That is a fault of the set-up and not an illegal
    /// move, so an agent that runs out of retries in this way has only left its turn unanswered.
    pub fn answer_cut_off(&mut self) -> Result<Refusal, Error> {
        let asked = self.state.asked.as_mut().ok_or_else(over)?;
        asked.refusals.push("It was cut off before its end.".to_owned());
        if asked.refusals.len() as u32 > self.state.limits.retries {
            self.give_up()?;
        }
        Ok("The reply was cut off inside its reasoning. Let the model write more tokens.".into())
    }

    /// Makes a random move if one is needed. On an open floor, the seat is ready.
    fn stand_in(&mut self, asked: &Asked, why: &str) {
        self.state.desks[asked.seat].read = self.state.log.len();
        self.tell(asked.seat, format!("{why} You lose this turn."));
        let has_moved = match self.contest.standing().clock.kind {
            // The random bot makes no more moves on a floor once its seat is ready.
            _ if asked.must_move => {
                [Bot::Random, Bot::Casual].into_iter().any(|bot| self.let_bot_move(asked.seat, bot))
            }
            ClockKind::Talk => self.apply(&Input::on_behalf_of(asked.seat, Command::READY)).is_ok(),
            _ => false,
        };
        self.end_turn(has_moved);
    }

    fn end_turn(&mut self, has_moved: bool) {
        self.state.rota.note(has_moved);
        self.collect();
        self.advance();
    }

    /// Plays on until an agent is to reply, or the match is over.
    fn advance(&mut self) {
        loop {
            let standing = self.contest.standing();
            let Some(phase) =
                OpenPhase::of(&standing).map(|phase| OpenPhase { seated: standing.seated, ..phase })
            else {
                return;
            };
            // A bot plays on for an agent that has quit a season, or has handed it a helper's seat.
            let agents = self.state.terms.agents() - standing.resigned - standing.away;
            let named = self.state.named.filter(|_| phase.clock.kind == ClockKind::Talk);
            let wanted = Rota::wanted(&phase, self.contest.cast().everyone() - agents)
                | standing.has_deal_to_answer
                | (named & agents);
            match self.state.rota.next(&phase, wanted) {
                Call::Wait(length) => self.wait(length, &phase),
                Call::Seat(seat) if agents.contains(seat) => {
                    self.state.named.remove(seat);
                    self.state.desks[seat].conduct.turns += 1;
                    self.state.asked =
                        Some(Asked { seat, must_move: !Rota::can_wait(&phase, seat), refusals: vec![] });
                    return;
                }
                Call::Seat(seat) => {
                    let has_moved =
                        self.let_bot_move(seat, self.state.terms.bots[seat.at()].unwrap_or(Bot::Casual));
                    self.state.rota.note(has_moved);
                }
            }
            self.collect();
        }
    }

    /// On a floor that the rules time, it can matter when things happened.
    fn wait(&mut self, length: Millis, phase: &OpenPhase) {
        let left = phase.clock.deadline.map(|deadline| deadline - phase.now - length);
        let is_timed = phase.clock.kind == ClockKind::Talk && phase.clock.is_stated;
        if let Some(left) = left.filter(|&left| is_timed && left > Millis::ZERO) {
            let line = Line::referee(format!("Time passes: {} is left.", turn::clock(left)));
            self.state.log.push(Entry { audience: Audience::Everyone, line });
        }
        self.apply(&Input::Wait(length)).expect("only a match that is over refuses a wait");
    }

    fn let_bot_move(&mut self, seat: Seat, bot: Bot) -> bool {
        let mover = if self.state.terms.bots[seat.at()].is_some() { Mover::Player } else { Mover::StandIn };
        let busy = self.contest.standing().said_ready & self.state.terms.agents();
        let Some(task) = self.contest.bot_task(seat, bot, busy) else { return false };
        let Some(command) = task(&mut self.state.rota.chance("bot")) else { return false };
        self.apply(&Input::Command { seat, mover, command }).is_ok()
    }

    /// Applies an agent's move, and keeps it as it was typed.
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
        self.state.log.push(Entry { audience: seat.into(), line: Line::referee(text) });
    }

    fn collect(&mut self) {
        for told in self.contest.drain() {
            let line = Line::Referee { text: told.text, once: told.showing == Showing::Once };
            self.state.log.push(Entry { audience: told.audience, line });
        }
    }
}

fn over() -> Error {
    Error::Misuse("The match is over.".to_owned())
}
