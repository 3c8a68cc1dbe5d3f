//! One game for learning agents: observations are numbers, and a move is spelled in tokens under a mask.

mod alphabet;
mod batch;
mod draft;
mod position;
mod record;
mod state;
mod tokens;

use std::sync::Arc;

use garnet_core::notation::Arg;
use garnet_core::observe::{Observation, Observe};
use garnet_core::{BySeat, Cast, Millis, Refusal, Seat, Seats, Seed, Setup, SetupError};
use garnet_match::{Bot, Catalogue, Contest, script};

use self::alphabet::Alphabet;
pub use self::batch::{Batch, Frame};
use self::draft::{Draft, Drafts};
use self::position::Position;
use self::record::Record;
pub use self::tokens::Tokens;
use crate::phase::OpenPhase;
use crate::rota::{Call, Rota};
use crate::{Error, Terms, reward};

/// What is the same in every match of an environment.
#[derive(Debug)]
struct Plan {
    terms: Terms,
    is_parallel: bool,
    alphabet: Alphabet,
    bots: Seats,
}

/// A match that stops whenever an agent has a token to choose.
#[derive(Clone)]
pub struct Env {
    plan: Arc<Plan>,
    position: Position,
    /// The position's, which every token would otherwise ask for again.
    phase: Option<OpenPhase>,
    seed: Seed,
    rota: Rota,
    record: Record,
    drafts: Drafts,
    /// The seat that the rota has called, while moves are being spelled.
    called: Option<Seat>,
    acting: Seats,
    /// Those whose moves are whole, and wait for their call.
    held: Seats,
    /// Each seat's moves that the random bot has had to make.
    faults: BySeat<u32>,
}

impl Env {
    /// Starts a match with the seed in `terms`. If it `is_parallel`, all the agents of a lap spell their moves at once.
    pub fn new(catalogue: &Catalogue, terms: Terms, is_parallel: bool) -> Result<Self, Error> {
        let mut env = Self::dealt(catalogue, terms, is_parallel)?;
        env.advance();
        Ok(env)
    }

    fn dealt(catalogue: &Catalogue, terms: Terms, is_parallel: bool) -> Result<Self, Error> {
        terms.check()?;
        let terms = terms.with_bots_named();
        let has_listeners = terms.bots.iter().flatten().any(|&bot| bot != Bot::Random);
        let entry = catalogue.entry_for(&terms.setup)?;
        let Some(game) = entry.as_game() else {
            let cause = format!("{} is a season. Play it as text, or choose one game.", entry.listing().name);
            return Err(SetupError::new("game", cause).into());
        };
        let position = Position::new(game.start_game(&terms.setup)?, has_listeners);
        let (cast, seed) = (position.cast(), terms.setup.seed);
        let (alphabet, bots) = (Alphabet::new(position.verbs(), cast), cast.everyone() - terms.agents());
        SetupError::unless(alphabet.size() <= Tokens::LIMIT, "game", "It has too many actions.")?;
        Ok(Self {
            phase: position.phase(),
            seed,
            rota: Rota::new(seed, terms.laps),
            record: Record::default(),
            drafts: match is_parallel {
                true => Drafts::Own(BySeat::filled(cast.size(), Draft::default())),
                false => Drafts::Shared(Draft::default()),
            },
            called: None,
            acting: Seats::EMPTY,
            held: Seats::EMPTY,
            faults: BySeat::filled(cast.size(), 0),
            plan: Arc::new(Plan { terms, is_parallel, alphabet, bots }),
            position,
        })
    }

    /// Starts another match. Without a seed, it takes one that follows from the last.
    pub fn reset(&mut self, seed: Option<Seed>) {
        self.seed = seed.unwrap_or_else(|| self.seed.derive("next"));
        self.position.restart(self.seed);
        self.rota = Rota::new(self.seed, self.plan.terms.laps);
        self.record.clear();
        self.faults.values_mut().for_each(|faults| *faults = 0);
        (self.phase, self.called, self.acting, self.held) =
            (self.position.phase(), None, Seats::EMPTY, Seats::EMPTY);
        self.advance();
    }

    pub fn terms(&self) -> &Terms {
        &self.plan.terms
    }

    pub fn contest(&self) -> &dyn Contest {
        self.position.game()
    }

    pub fn cast(&self) -> &Cast {
        self.contest().cast()
    }

    /// What each action means.
    pub fn action_names(&self) -> &[String] {
        &self.plan.alphabet.names
    }

    /// How many numbers an observation has.
    pub fn width(&self) -> usize {
        self.write(Seat::FIRST, &mut [])
    }

    /// The agents with a token to choose. Nobody once the match is over.
    #[inline]
    pub fn acting(&self) -> Seats {
        self.acting
    }

    /// A seat's legal actions. One that is not acting can only wait.
    #[inline]
    pub fn legal(&self, seat: Seat) -> &Tokens {
        if self.acting.contains(seat) { &self.drafts[seat].legal } else { &Tokens::FIRST }
    }

    pub fn faults(&self, seat: Seat) -> u32 {
        self.faults[seat]
    }

    /// 0 until the match is over.
    pub fn reward(&self, seat: Seat) -> f32 {
        self.position.outcome().map_or(0.0, |outcome| reward(outcome, self.cast(), seat))
    }

    /// The match so far, for `garnet referee`.
    pub fn script(&self) -> String {
        let setup = Setup { seed: self.seed, ..self.plan.terms.setup.clone() };
        script::write(&setup, self.cast(), &self.record.inputs(&self.position))
    }

    /// Writes what `seat` knows over [`Self::width`] zeros.
    #[inline]
    pub fn observe(&self, seat: Seat, numbers: &mut [f32]) {
        self.write(seat, numbers);
    }

    fn write(&self, seat: Seat, numbers: &mut [f32]) -> usize {
        const CLOCKS: usize = 4;
        let out = &mut Observation::new(numbers, self.plan.terms.bots.len());
        seat.observe(out);
        self.phase.as_ref().map_or(Seats::EMPTY, |phase| phase.awaited).observe(out);
        if let (&Some(OpenPhase { now, ref clock, .. }), [kinds @ .., left]) =
            (&self.phase, out.take(CLOCKS + 1))
        {
            kinds[clock.kind as usize] = 1.0;
            *left =
                clock.deadline.map_or(1.0, |end| (end - now).0 as f32 / (end - clock.began).0.max(1) as f32);
        }
        if let (true, [tokens @ .., number]) =
            (self.acting.contains(seat), out.take(self.plan.alphabet.size() + 1))
        {
            self.drafts[seat].taken.iter().for_each(|&token| tokens[token] += 1.0);
            *number = self.drafts[seat].number();
        }
        self.position.observe(seat, out);
        out.written()
    }

    /// Takes one action of an agent's. After one that its mask rules out, the random bot makes the whole move. The
    /// action of an agent that is not acting is ignored.
    pub fn step(&mut self, seat: Seat, action: usize) {
        if !self.acting.contains(seat) {
            return;
        }
        let draft = &mut self.drafts[seat];
        if draft.legal.contains(action) {
            draft.take(action, &self.plan.alphabet);
        } else {
            self.redraft(seat);
        }
        if self.drafts[seat].is_whole() {
            self.acting.remove(seat);
            self.held.insert(seat);
            self.advance();
        }
    }

    /// Refuses an action that this game does not have.
    #[inline]
    pub fn check(&self, action: i64) -> Result<usize, Error> {
        let size = self.plan.alphabet.size();
        let known = usize::try_from(action).ok().filter(|&action| action < size);
        known.ok_or_else(|| Error::Misuse(format!("An action is from 0 to {}, not {action}.", size - 1)))
    }

    /// Puts the random bot's move in place of the agent's.
    fn redraft(&mut self, seat: Seat) {
        let mut chance = self.rota.chance(&format!("stand-in {}", seat.at()));
        let draft = &mut self.drafts[seat];
        draft.clear();
        if let Some((verb, args)) = self.position.suggest(seat, Bot::Random, &mut chance) {
            (draft.verb, draft.args) = (Some(verb), args);
        }
        self.faults[seat] += 1;
    }

    /// Plays on until an agent has a token to choose, or the match is over.
    fn advance(&mut self) {
        while let Some(phase) = self.phase.as_ref().filter(|_| self.acting.is_empty()) {
            let (step, wanted) = (phase.step, Rota::wanted(phase, self.plan.bots));
            let has_moved = match self.called.take().map_or_else(|| self.rota.next(phase, wanted), Call::Seat)
            {
                Call::Wait(length) => {
                    self.wait(length);
                    self.held = Seats::EMPTY;
                    continue;
                }
                Call::Seat(seat) if self.held.contains(seat) => self.make_held(seat),
                Call::Seat(seat) if self.plan.bots.contains(seat) => {
                    self.let_bot_move(seat, self.plan.terms.bots[seat.at()].unwrap_or(Bot::Random))
                }
                Call::Seat(seat) => {
                    self.open_drafts(seat, wanted);
                    continue;
                }
            };
            self.rota.note(has_moved);
            self.phase = self.position.phase();
            if self.phase.as_ref().is_none_or(|next| next.step != step) {
                self.held = Seats::EMPTY;
            }
        }
    }

    fn open_drafts(&mut self, called: Seat, wanted: Seats) {
        let others = if self.plan.is_parallel { self.rota.uncalled(wanted) } else { Seats::EMPTY };
        for seat in ((others - self.plan.bots - self.held) | called.into()).iter() {
            self.open_draft(seat);
            if self.drafts[seat].is_whole() { self.held.insert(seat) } else { self.acting.insert(seat) }
        }
        self.called = Some(called);
    }

    fn open_draft(&mut self, seat: Seat) {
        let draft = &mut self.drafts[seat];
        self.position.offer(seat, &mut draft.forms);
        draft.open(self.phase.as_ref().is_some_and(|phase| Rota::can_wait(phase, seat)), &self.plan.alphabet);
    }

    /// A move that an earlier one of its lap has made impossible is dropped.
    fn make_held(&mut self, seat: Seat) -> bool {
        self.held.remove(seat);
        let draft = &mut self.drafts[seat];
        let Some(verb) = draft.verb else { return false };
        if self.plan.is_parallel {
            self.position.offer(seat, &mut draft.forms);
            if !draft.forms.allows(verb, &draft.args) {
                return true;
            }
        }
        let args = std::mem::take(&mut draft.args);
        let is_refused = self.play(seat, verb, &args).is_err();
        self.drafts[seat].args = args;
        if is_refused {
            self.faults[seat] += 1;
            self.let_bot_move(seat, Bot::Random);
        }
        true
    }

    fn let_bot_move(&mut self, seat: Seat, bot: Bot) -> bool {
        let choice = self.position.suggest(seat, bot, &mut self.rota.chance("bot"));
        choice.is_some_and(|(verb, args)| self.play(seat, verb, &args).is_ok())
    }

    fn play(&mut self, seat: Seat, verb: usize, args: &[Arg]) -> Result<(), Refusal> {
        self.position.play(seat, verb, args).map(|()| self.record.played(seat, verb, args))
    }

    fn wait(&mut self, length: Millis) {
        self.position.wait(length);
        self.record.waited(length);
        self.phase = self.position.phase();
    }
}
