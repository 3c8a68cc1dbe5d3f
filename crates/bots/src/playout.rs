//! The imagined matches of a look-ahead. None of this needs a game's types.

use garnet_core::notation::{Menu, Phrase};
use garnet_core::{Chance, ClockKind, Millis, Outcome, Seat, Stakes};
use garnet_referee::Referee;
use garnet_solver::RandomSource;
use garnet_solver::trials::{self, TrialRunner};

use crate::any_bots::AnyBots;
use crate::drive::{BotMatch, NextUp, drive, move_or_rest};
use crate::genius::RatedChoice;
use crate::temperament::Temperament;

/// An imagined match stops once bots have been asked for this many moves.
const HORIZON: u64 = 2000;
/// How many re-deals compete to be one sample, when there is evidence to choose by.
const RIVAL_DEALS: usize = 8;
/// How much more likely a world is for each thing that a trusted seat has just said, and that is true in it.
const CREDENCE: f64 = 6.0;
/// How many promises in a hundred the bot expects to be kept.
const GOOD_FAITH: u32 = 80;
/// A move must lead the first by this many standard errors to be preferred.
const DOUBT: f64 = 0.7;

/// What one seat's search starts from.
pub(crate) struct PlayoutSearch<'a> {
    pub(crate) referee: &'a Referee,
    pub(crate) bots: &'a dyn AnyBots,
    pub(crate) seat: Seat,
    pub(crate) menu: &'a Menu,
    pub(crate) temperament: Temperament,
    /// A move that is valued whether or not it is among the options.
    pub(crate) asked: Option<Phrase>,
    /// The moves that trusted seats have promised.
    pub(crate) promised: Vec<(Seat, Phrase)>,
    /// The facts that trusted seats have told in this phase.
    pub(crate) told: Vec<(Seat, Phrase)>,
    pub(crate) budget: u64,
}

impl PlayoutSearch<'_> {
    /// Compares the first `most_options` different legal moves among those `offered`. `None` is to wait.
    pub(crate) fn run(
        &self,
        offered: Vec<Option<Phrase>>,
        most_options: usize,
        chance: &mut Chance,
    ) -> RatedChoice<Phrase> {
        let mut offered = offered.into_iter();
        let first = offered.next();
        let mut options: Vec<Option<Phrase>> = vec![];
        for option in first.into_iter().chain(self.asked.clone().map(Some)).chain(offered) {
            let is_legal = option.as_ref().is_none_or(|action| self.menu.allows(action));
            if is_legal && !options.contains(&option) && options.len() < most_options {
                options.push(option);
            }
        }
        if options.len() < 2 {
            return options.pop().flatten().into();
        }
        // The first option and the move that was asked about stay in the trials to the end.
        let kept = 1 + usize::from(self.asked.is_some() && options[1] == self.asked);
        let mut trials = Trials { search: self, options: &options, chance, world: None };
        let results = trials::run(&mut trials, options.len(), kept, self.budget);
        let mut values = vec![];
        for (at, option) in options.iter().enumerate() {
            if let Some(action) = option {
                values.push((action.clone(), results.mean(0) + results.lead(at).0));
            }
        }
        RatedChoice { choice: options.swap_remove(results.best(DOUBT)), values }
    }
}

/// One imagined match.
#[derive(Clone)]
struct Playout<'a> {
    referee: Box<Referee>,
    bots: &'a dyn AnyBots,
    menu: Menu,
    /// Promised moves that are made at the first chance.
    promised: Vec<(Seat, Phrase)>,
    /// How many more times a bot may be asked.
    steps_left: u64,
}

impl BotMatch for Playout<'_> {
    fn next_up(&self) -> Option<NextUp> {
        if self.steps_left == 0 { None } else { NextUp::at(&self.referee) }
    }

    fn time_left(&self) -> Option<Millis> {
        self.referee.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.referee.wait(length);
    }

    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.referee.fill_menu(seat, &mut self.menu);
        let due = self.promised.iter().position(|(by, action)| *by == seat && self.menu.allows(action));
        let action = match due {
            Some(at) => Some(self.promised.remove(at).1),
            None if self.menu.is_empty() => None,
            None => {
                let choice = self.bots.casual(&self.referee, seat, &mut self.menu, chance);
                choice.filter(|action| self.menu.allows(action))
            }
        };
        move_or_rest(&mut self.referee, seat, action.as_ref())
    }
}

struct Trials<'a> {
    search: &'a PlayoutSearch<'a>,
    options: &'a [Option<Phrase>],
    chance: &'a mut Chance,
    /// The position that all the options are tried in, and the draws that they share.
    world: Option<(Playout<'a>, Chance)>,
}

impl<'a> Trials<'a> {
    fn imagine(&mut self) -> Playout<'a> {
        let search = self.search;
        let mut promised = vec![];
        for promise in &search.promised {
            if self.chance.percent(GOOD_FAITH) {
                promised.push(promise.clone());
            }
        }
        let mut referee = search.referee.imagine(search.seat, self.chance);
        referee.prepare_for_playouts();
        let mut world =
            Playout { referee, bots: search.bots, menu: Menu::default(), promised, steps_left: 0 };
        // A re-deal gives the others sealed choices at random, so they are asked to choose again.
        if !world.referee.is_over()
            && world.referee.clock().kind == ClockKind::Window
            && search.referee.awaited().contains(search.seat)
        {
            for other in (world.referee.cast().everyone() - world.referee.awaited()).iter() {
                world.act(other, self.chance);
            }
        }
        Playout { steps_left: HORIZON, ..world }
    }

    /// How likely a world is, by how many of the facts that the seat has been told are true in it.
    fn weight(&self, world: &Playout) -> f64 {
        let game = world.referee.game().expect("a bot is asked only after the deal");
        let truths =
            self.search.told.iter().filter(|(teller, fact)| game.is_true(*teller, fact) == Some(true));
        CREDENCE.powi(truths.count() as i32)
    }
}

impl TrialRunner for Trials<'_> {
    fn sample(&mut self) {
        let rivals = if self.search.told.is_empty() { 1 } else { RIVAL_DEALS };
        let mut worlds: Vec<Playout> = (0..rivals).map(|_| self.imagine()).collect();
        let weights: Vec<f64> = worlds.iter().map(|world| self.weight(world)).collect();
        let chosen = self.chance.by_weight(&weights);
        self.world = Some((worlds.swap_remove(chosen), self.chance.split()));
    }

    fn attempt(&mut self, option: usize) -> (f64, u64) {
        let seat = self.search.seat;
        let (mut world, mut chance) = self.world.clone().expect("a world is sampled before any attempt");
        let garnets_before = world.referee.table().garnets(seat);
        move_or_rest(&mut world.referee, seat, self.options[option].as_ref());
        drive(&mut world, &mut chance);
        let referee = &world.referee;
        let value = match referee.outcome() {
            None => 1.0 / referee.cast().competitors().len() as f64,
            Some(outcome) if referee.stakes() == Stakes::DeathMatch => {
                f64::from(outcome.winners.contains(seat))
            }
            Some(outcome) => {
                let gained = f64::from(referee.table().garnets(seat)) - f64::from(garnets_before);
                merit(outcome, seat, gained, self.search.temperament)
            }
        };
        (value, 1 + HORIZON - world.steps_left)
    }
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
