//! The search that suits any game: try each move in imagined matches, and let casual bots play them out.

use garnet_solver::trials::{self, Proving};

use super::{GeniusSeat, RatedChoice};
use crate::notation::Prompt;
use crate::sim::{Arena, drive};
use crate::{Chance, ClockKind, Game, Millis, Outcome, Referee, Seat, Seats, Stakes, Temperament};

/// The most moves that are compared when the game names none.
const MOST_OPTIONS: usize = 16;
/// An imagined match stops once bots have been asked for this many moves.
const HORIZON: u64 = 2000;
/// How many re-deals compete to be one sample, when there is evidence to choose by.
const RIVAL_DEALS: usize = 8;
/// How much more likely a world is for each thing that a trusted seat has just said, and that is true in it.
const CREDENCE: f64 = 6.0;
/// How many promises in a hundred it expects to be kept.
const GOOD_FAITH: u32 = 80;
/// A move must lead the first by this many standard errors to be preferred.
const DOUBT: f64 = 0.7;

/// Built by [`GeniusSeat::look_ahead`], and ended by [`Self::run`].
pub struct LookAhead<'a, G: Game> {
    mind: &'a GeniusSeat<'a, G>,
    options: Vec<Option<G::Move>>,
    budget: u64,
}

impl<'a, G: Game> LookAhead<'a, G> {
    pub(super) fn new(mind: &'a GeniusSeat<'a, G>) -> Self {
        Self { mind, options: vec![], budget: 10_000 }
    }

    /// The moves to compare, with `None` for waiting. The first is made unless another proves better. By default they
    /// are a casual bot's own and a sample of the rest.
    pub fn among(self, options: impl IntoIterator<Item = impl Into<Option<G::Move>>>) -> Self {
        Self { options: options.into_iter().map(Into::into).collect(), ..self }
    }

    /// About how many times in all an imagined bot is asked for a move.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    fn usual_options(&self, chance: &mut Chance) -> Vec<Option<G::Move>> {
        let first = G::casual(self.mind, chance);
        if first.is_none() {
            return vec![None];
        }
        let mut options: Vec<_> =
            [first].into_iter().chain((0..4).map(|_| G::casual(self.mind, chance))).collect();
        options.extend((0..4 * MOST_OPTIONS).map(|_| self.mind.prompt.random(chance)));
        options
    }

    pub fn run(mut self, chance: &mut Chance) -> RatedChoice<G::Move> {
        let (mind, is_usual) = (self.mind, self.options.is_empty());
        let offered = if is_usual { self.usual_options(chance) } else { std::mem::take(&mut self.options) };
        let asked = offered.first().cloned().into_iter().chain(mind.asked.cloned().map(Some));
        for option in Vec::from_iter(asked).into_iter().chain(offered) {
            let is_legal = option.as_ref().is_none_or(|action| mind.prompt.allows(action));
            if is_legal && !self.options.contains(&option) && (!is_usual || self.options.len() < MOST_OPTIONS)
            {
                self.options.push(option);
            }
        }
        if self.options.len() < 2 {
            return self.options.pop().flatten().into();
        }
        let kept = 1 + usize::from(mind.asked.is_some() && self.options[1].as_ref() == mind.asked);
        let mut proving = Trial { search: &self, chance, world: None };
        let results = trials::run(&mut proving, self.options.len(), kept, self.budget);
        let valued = |(at, option): (usize, &Option<G::Move>)| {
            Some((option.clone()?, results.mean(0) + results.lead(at).0))
        };
        let values = self.options.iter().enumerate().filter_map(valued).collect();
        RatedChoice { choice: self.options.swap_remove(results.best(DOUBT)), values }
    }
}

/// One imagined match.
#[derive(Clone)]
struct Playout<G: Game> {
    referee: Referee<G>,
    prompt: Prompt<G::Move>,
    /// Promised moves that are made at the first chance.
    promised: Vec<(Seat, G::Move)>,
    /// How many more times a bot may be asked.
    steps: u64,
}

impl<G: Game> Arena for Playout<G> {
    fn phase(&self) -> Option<(ClockKind, Seats)> {
        self.referee.phase().filter(|_| self.steps > 0)
    }

    fn everyone(&self) -> Seats {
        self.referee.table.cast.everyone()
    }

    fn time_left(&self) -> Option<Millis> {
        self.referee.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.referee.wait(length);
    }

    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        self.steps = self.steps.saturating_sub(1);
        self.referee.prompt(seat, &mut self.prompt);
        let due = self.promised.iter().position(|(by, action)| *by == seat && self.prompt.allows(action));
        let action = (due.map(|at| self.promised.remove(at).1))
            .or_else(|| self.referee.ask(seat, &self.prompt, &mut |sight| G::casual(sight, chance)));
        self.referee.make_or_rest(seat, action)
    }
}

struct Trial<'a, G: Game> {
    search: &'a LookAhead<'a, G>,
    chance: &'a mut Chance,
    /// The position that all the options are tried in, and the draws that they share.
    world: Option<(Playout<G>, Chance)>,
}

impl<G: Game> Trial<'_, G> {
    fn trusted(&self) -> Seats {
        let mind = self.search.mind;
        mind.cast.everyone().without(mind.seat).filter(|other| mind.trusts(other))
    }

    fn deal(&mut self) -> Playout<G> {
        let mind = self.search.mind;
        let promises = self
            .trusted()
            .iter()
            .flat_map(|other| mind.promised_by(other).map(move |action| (other, action)));
        let promised = promises.filter(|_| self.chance.percent(GOOD_FAITH)).collect();
        let referee = mind.world.imagine(mind.seat, self.chance).for_playouts();
        let mut world = Playout { referee, prompt: Prompt::default(), promised, steps: 0 };
        // A re-deal gives the others sealed choices at random, so they are asked to choose again.
        if let Some((ClockKind::Window, awaited)) = world.referee.phase().filter(|_| mind.is_awaited()) {
            (world.everyone() - awaited).iter().for_each(|other| _ = world.act(other, self.chance));
        }
        Playout { steps: HORIZON, ..world }
    }
}

impl<G: Game> Proving for Trial<'_, G> {
    fn sample(&mut self) {
        let mind = self.search.mind;
        let fresh = |other| {
            mind.heard_from(other).filter(|&(_, is_fresh)| is_fresh).map(move |(fact, _)| (other, fact))
        };
        let told: Vec<(Seat, G::Fact)> = self.trusted().iter().flat_map(fresh).collect();
        let weigh = |game: &G| {
            let truths = told.iter().filter(|(teller, fact)| game.is_true(*teller, fact)).count();
            CREDENCE.powi(truths as i32)
        };
        let rivals = if told.is_empty() { 1 } else { RIVAL_DEALS };
        let mut worlds: Vec<Playout<G>> = (0..rivals).map(|_| self.deal()).collect();
        let weights: Vec<f64> = worlds.iter().map(|world| world.referee.game().map_or(0.0, weigh)).collect();
        let chosen = garnet_solver::Draw::by_weight(self.chance, &weights);
        self.world = Some((worlds.swap_remove(chosen), self.chance.split()));
    }

    fn attempt(&mut self, option: usize) -> (f64, u64) {
        let LookAhead { mind, ref options, .. } = *self.search;
        let Some((mut world, mut chance)) = self.world.clone() else { return (0.0, 1) };
        let before = world.referee.table.garnets(mind.seat);
        world.referee.make_or_rest(mind.seat, options[option].clone());
        play_out(&mut world, &mut chance);
        let table = &world.referee.table;
        let value = match &table.outcome {
            None => 1.0 / table.cast.competitors().len() as f64,
            Some(outcome) if mind.world.stakes() == Stakes::DeathMatch => {
                f64::from(outcome.winners.contains(mind.seat))
            }
            Some(outcome) => {
                let gained = f64::from(table.garnets(mind.seat)) - f64::from(before);
                merit(outcome, mind.seat, gained, mind.temperament())
            }
        };
        (value, 1 + HORIZON - world.steps)
    }
}

/// It takes any arena, so that it is compiled once.
fn play_out(arena: &mut dyn Arena, chance: &mut Chance) {
    drive(arena, chance);
}

/// What a Main Match's result is worth to a seat. A little is added for each place, which guides a search that seldom
/// meets a win.
fn merit(outcome: &Outcome, seat: Seat, garnets: f64, temperament: Temperament) -> f64 {
    let sizes = outcome.ranking.iter().map(|tier| tier.len() as f64);
    let above = outcome.ranking.iter().position(|tier| tier.contains(seat)).unwrap_or(0);
    let place = sizes.clone().take(above).sum::<f64>() / sizes.sum::<f64>();
    f64::from(outcome.winners.contains(seat))
        - temperament.caution() * f64::from(outcome.losers.contains(seat))
        + temperament.greed() * garnets
        - 0.15 * place
}
