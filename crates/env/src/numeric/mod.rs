//! One game for learning agents: observations are numbers, and a move is spelled in actions under a mask.

mod action_set;
mod action_space;
mod batch;
mod game;
mod history;
mod partial_move;
mod partial_number;
mod saving;

use std::sync::Arc;

use garnet_core::notation::Arg;
use garnet_core::observe::{Observation, Observe};
use garnet_core::{BySeat, Cast, Millis, Refusal, Seat, Seats, Seed, Setup, SetupError};
use garnet_match::{Bot, Catalogue, Contest, script};

pub use self::action_set::ActionSet;
use self::action_space::ActionSpace;
pub use self::batch::{BatchEnv, BatchOutput};
use self::game::NumericGame;
use self::history::MoveHistory;
use self::partial_move::{PartialMove, PartialMoves};
use crate::phase::OpenPhase;
use crate::scheduler::{NextStep, TurnScheduler};
use crate::{EnvConfig, EnvError, reward};

/// What is the same in every match of an environment.
#[derive(Debug)]
struct SharedSetup {
    config: EnvConfig,
    is_parallel: bool,
    action_space: ActionSpace,
    bots: Seats,
}

/// A match that stops whenever an agent has an action to choose.
#[derive(Clone)]
pub struct NumericEnv {
    shared: Arc<SharedSetup>,
    game: NumericGame,
    /// A copy of the game's phase, which every action would otherwise ask for again. `None` once the match is over.
    phase: Option<OpenPhase>,
    seed: Seed,
    scheduler: TurnScheduler,
    history: MoveHistory,
    partial_moves: PartialMoves,
    /// The seat that the scheduler has called, while moves are being spelled.
    called: Option<Seat>,
    /// The agents that have an action to choose.
    acting: Seats,
    /// The agents whose moves are whole, and will be made when their seats are called.
    held: Seats,
    /// For each seat, how many of its moves the random bot has had to make.
    faults: BySeat<u32>,
}

impl NumericEnv {
    /// Starts a match with the seed in `config`. If it `is_parallel`, all the agents of a lap spell their moves at
    /// once.
    pub fn new(catalogue: &Catalogue, config: EnvConfig, is_parallel: bool) -> Result<Self, EnvError> {
        let mut env = Self::at_start(catalogue, config, is_parallel)?;
        env.advance();
        Ok(env)
    }

    /// Sets the match up, and plays none of it.
    fn at_start(catalogue: &Catalogue, config: EnvConfig, is_parallel: bool) -> Result<Self, EnvError> {
        config.check()?;
        let config = config.with_bots_named();
        let has_listeners = config.bots.iter().flatten().any(|&bot| bot != Bot::Random);
        let entry = catalogue.entry_for(&config.setup)?;
        let Some(game_entry) = entry.as_game() else {
            return Err(EnvError::NotOneGame { name: entry.listing().name.to_string() });
        };
        let game = NumericGame::new(game_entry.start_game(&config.setup)?, has_listeners);
        let cast = game.cast();
        let seed = config.setup.seed;
        let action_space = ActionSpace::new(game.verbs(), cast);
        let bots = cast.everyone() - config.agents();
        SetupError::unless(action_space.size() <= ActionSet::LIMIT, "game", "It has too many actions.")?;
        let partial_moves = if is_parallel {
            PartialMoves::Own(BySeat::filled(cast.size(), PartialMove::default()))
        } else {
            PartialMoves::Shared(PartialMove::default())
        };
        Ok(Self {
            phase: game.phase(),
            seed,
            scheduler: TurnScheduler::new(seed, config.laps),
            history: MoveHistory::default(),
            partial_moves,
            called: None,
            acting: Seats::EMPTY,
            held: Seats::EMPTY,
            faults: BySeat::filled(cast.size(), 0),
            shared: Arc::new(SharedSetup { config, is_parallel, action_space, bots }),
            game,
        })
    }

    /// Starts another match. Without a seed, it takes one that follows from the last.
    pub fn reset(&mut self, seed: Option<Seed>) {
        self.seed = seed.unwrap_or_else(|| self.seed.derive("next"));
        self.game.restart(self.seed);
        self.scheduler = TurnScheduler::new(self.seed, self.shared.config.laps);
        self.history.clear();
        self.faults.values_mut().for_each(|faults| *faults = 0);
        self.phase = self.game.phase();
        self.called = None;
        self.acting = Seats::EMPTY;
        self.held = Seats::EMPTY;
        self.advance();
    }

    pub fn config(&self) -> &EnvConfig {
        &self.shared.config
    }

    pub fn contest(&self) -> &dyn Contest {
        self.game.contest()
    }

    pub fn cast(&self) -> &Cast {
        self.contest().cast()
    }

    /// What each action means.
    pub fn action_names(&self) -> &[String] {
        &self.shared.action_space.names
    }

    /// How many numbers an observation has.
    pub fn width(&self) -> usize {
        self.write_observation(Seat::FIRST, &mut [])
    }

    /// The agents with an action to choose. Nobody once the match is over.
    #[inline]
    pub fn acting(&self) -> Seats {
        self.acting
    }

    /// A seat's legal actions. One that is not acting can only wait.
    #[inline]
    pub fn legal(&self, seat: Seat) -> &ActionSet {
        if self.acting.contains(seat) { &self.partial_moves[seat].legal } else { &ActionSet::ONLY_WAIT }
    }

    pub fn faults(&self, seat: Seat) -> u32 {
        self.faults[seat]
    }

    /// 0 until the match is over.
    pub fn reward(&self, seat: Seat) -> f32 {
        self.game.outcome().map_or(0.0, |outcome| reward(outcome, self.cast(), seat))
    }

    /// The match so far, for `garnet referee`.
    pub fn script(&self) -> String {
        let setup = Setup { seed: self.seed, ..self.shared.config.setup.clone() };
        script::write(&setup, self.cast(), &self.history.inputs(&self.game))
    }

    /// Writes what `seat` knows over [`Self::width`] zeros.
    #[inline]
    pub fn observe(&self, seat: Seat, numbers: &mut [f32]) {
        self.write_observation(seat, numbers);
    }

    /// Gives how many numbers an observation has. With no room in `numbers`, it only counts them.
    fn write_observation(&self, seat: Seat, numbers: &mut [f32]) -> usize {
        const CLOCK_KINDS: usize = 4;
        let out = &mut Observation::new(numbers, self.shared.config.bots.len());
        seat.observe(out);
        self.phase.as_ref().map_or(Seats::EMPTY, |phase| phase.awaited).observe(out);

        // A flag for each kind of clock, and then the share of the clock that is left.
        let clock_numbers = out.take(CLOCK_KINDS + 1);
        if let Some(OpenPhase { now, clock, .. }) = &self.phase
            && let [kinds @ .., share_left] = clock_numbers
        {
            kinds[clock.kind as usize] = 1.0;
            *share_left = match clock.deadline {
                Some(end) => (end - *now).0 as f32 / (end - clock.began).0.max(1) as f32,
                None => 1.0,
            };
        }

        // How often each action is in the move under way, and then the number that is being entered.
        let move_numbers = out.take(self.shared.action_space.size() + 1);
        if self.acting.contains(seat)
            && let [counts @ .., number] = move_numbers
        {
            let partial_move = &self.partial_moves[seat];
            for &action in &partial_move.taken {
                counts[action] += 1.0;
            }
            *number = partial_move.observed_number();
        }

        self.game.observe(seat, out);
        out.written()
    }

    /// Takes one action of an agent's. After one that its mask rules out, the random bot makes the whole move. The
    /// action of an agent that is not acting is ignored.
    pub fn step(&mut self, seat: Seat, action: usize) {
        if !self.acting.contains(seat) {
            return;
        }
        let partial_move = &mut self.partial_moves[seat];
        if partial_move.legal.contains(action) {
            partial_move.take(action, &self.shared.action_space);
        } else {
            self.replace_with_random_move(seat);
        }
        if self.partial_moves[seat].is_whole() {
            self.acting.remove(seat);
            self.held.insert(seat);
            self.advance();
        }
    }

    /// Refuses an action that this game does not have.
    #[inline]
    pub fn check(&self, action: i64) -> Result<usize, EnvError> {
        let size = self.shared.action_space.size();
        match usize::try_from(action) {
            Ok(known) if known < size => Ok(known),
            _ => Err(EnvError::NoSuchAction { action, last: size - 1 }),
        }
    }

    /// Puts the random bot's move in place of the agent's.
    fn replace_with_random_move(&mut self, seat: Seat) {
        let mut chance = self.scheduler.chance(&format!("stand-in {}", seat.at()));
        let partial_move = &mut self.partial_moves[seat];
        partial_move.clear();
        if let Some((verb, args)) = self.game.suggest(seat, Bot::Random, &mut chance) {
            partial_move.verb = Some(verb);
            partial_move.args = args;
        }
        self.faults[seat] += 1;
    }

    /// Plays on until an agent has an action to choose, or the match is over.
    fn advance(&mut self) {
        while self.acting.is_empty()
            && let Some(phase) = &self.phase
        {
            let step = phase.step;
            let wanted = TurnScheduler::wanted(phase, self.shared.bots);
            let next = match self.called.take() {
                Some(seat) => NextStep::Seat(seat),
                None => self.scheduler.next(phase, wanted),
            };
            let has_moved = match next {
                NextStep::Wait(length) => {
                    self.wait(length);
                    self.held = Seats::EMPTY;
                    continue;
                }
                NextStep::Seat(seat) if self.held.contains(seat) => self.make_held_move(seat),
                NextStep::Seat(seat) if self.shared.bots.contains(seat) => {
                    let bot = self.shared.config.bots[seat.at()].expect("a seat without an agent has a bot");
                    self.let_bot_move(seat, bot)
                }
                NextStep::Seat(seat) => {
                    self.begin_moves(seat, wanted);
                    continue;
                }
            };
            self.scheduler.note_moved(has_moved);
            self.phase = self.game.phase();
            if self.phase.as_ref().is_none_or(|next| next.step != step) {
                self.held = Seats::EMPTY;
            }
        }
    }

    /// Has the `called` agent start on its move. If agents choose at once, so do the others that this lap has yet to
    /// call.
    fn begin_moves(&mut self, called: Seat, wanted: Seats) {
        let others = if self.shared.is_parallel { self.scheduler.uncalled(wanted) } else { Seats::EMPTY };
        let choosers = (others - self.shared.bots - self.held) | called.into();
        for seat in choosers.iter() {
            self.begin_move(seat);
            if self.partial_moves[seat].is_whole() {
                self.held.insert(seat)
            } else {
                self.acting.insert(seat)
            }
        }
        self.called = Some(called);
    }

    fn begin_move(&mut self, seat: Seat) {
        let partial_move = &mut self.partial_moves[seat];
        self.game.offer(seat, &mut partial_move.legal_moves);
        let can_wait = self.phase.as_ref().is_some_and(|phase| TurnScheduler::can_wait(phase, seat));
        partial_move.open(can_wait, &self.shared.action_space);
    }

    /// Makes an agent's whole move, and says whether the agent chose to do anything. The move is dropped if an earlier
    /// one in the same lap has made it impossible.
    fn make_held_move(&mut self, seat: Seat) -> bool {
        self.held.remove(seat);
        let partial_move = &mut self.partial_moves[seat];
        let Some(verb) = partial_move.verb else { return false };
        if self.shared.is_parallel {
            self.game.offer(seat, &mut partial_move.legal_moves);
            if !partial_move.legal_moves.allows(verb, &partial_move.args) {
                return true;
            }
        }
        let args = std::mem::take(&mut partial_move.args);
        let is_refused = self.play(seat, verb, &args).is_err();
        self.partial_moves[seat].args = args;
        if is_refused {
            self.faults[seat] += 1;
            self.let_bot_move(seat, Bot::Random);
        }
        true
    }

    fn let_bot_move(&mut self, seat: Seat, bot: Bot) -> bool {
        let choice = self.game.suggest(seat, bot, &mut self.scheduler.chance("bot"));
        choice.is_some_and(|(verb, args)| self.play(seat, verb, &args).is_ok())
    }

    fn play(&mut self, seat: Seat, verb: usize, args: &[Arg]) -> Result<(), Refusal> {
        self.game.play(seat, verb, args)?;
        self.history.played(seat, verb, args);
        Ok(())
    }

    fn wait(&mut self, length: Millis) {
        self.game.wait(length);
        self.history.waited(length);
        self.phase = self.game.phase();
    }
}
