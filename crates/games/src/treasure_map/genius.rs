//! Weighs every layout by its own readings and by where its rival has tested, allowing that they may be bluffing. It
//! tests where it learns much and shows little, which lays a false line, and digs when waiting is the greater risk.

use garnet_bots::prelude::*;

use super::layout::{Layout, Square};
use super::{Event, Move, TreasureMap};

/// How often a rival searches honestly, lays a false line, or tests at random.
const STYLES: [f64; 3] = [0.8, 0.12, 0.08];
/// The chance of testing one given square, for a reading taken anywhere and for one taken along a line.
const STRAY: f64 = 1.0 / 64.0;
const ALONG: f64 = 1.0 / 8.0;
/// Its chance of winning if it goes on searching, and the rival does not dig first.
const GOING_ON: f64 = 0.8;
/// By this round it has stopped hiding its line, so that two who hide still finish.
const OPENLY: f64 = 9.0;

/// How likely an honest hunter is to test these squares in this order: along its line, and across it from a beep.
fn likelihood(hunter: Seat, tests: &[Square], line: Set<Square>, metal: Set<Square>) -> f64 {
    let (mut likelihood, mut across) = (1.0, Set::EMPTY);
    for &square in tests {
        let [is_along, is_across] = [line, across].map(|squares| f64::from(squares.contains(square)));
        let aimed = if across.is_empty() { is_along } else { 0.5 * is_along + 0.5 * is_across };
        likelihood *= 0.25 * STRAY + 0.75 * ALONG * aimed;
        if (line & metal).contains(square) {
            across = across | square.line(hunter.rival());
        }
    }
    likelihood
}

/// Shares belief among cases, given how likely each makes the tests of an honest hunter.
fn allowing_for_bluffs(honest: Vec<f64>, tests: usize) -> Vec<f64> {
    let mean = honest.iter().sum::<f64>() / honest.len() as f64;
    let blind = STYLES[1] * mean + STYLES[2] * STRAY.powi(tests as i32);
    let total = (STYLES[0] * mean + blind) * honest.len() as f64;
    honest.into_iter().map(|honest| (STYLES[0] * honest + blind) / total).collect()
}

/// How sure an observer of these tests is of the hunter's true line.
fn exposure(hunter: Seat, tests: &[Square], line: Set<Square>) -> f64 {
    let lines = Vec::from_iter(Square::START.line(hunter.rival()).iter().map(|square| square.line(hunter)));
    let honest = lines.iter().map(|&line| likelihood(hunter, tests, line, Set::EMPTY)).collect();
    let beliefs = allowing_for_bluffs(honest, tests.len());
    lines.into_iter().zip(beliefs).find(|&(each, _)| each == line).map_or(0.0, |(_, belief)| belief)
}

struct Belief(Vec<(Layout, f64)>);

impl Belief {
    fn new(layouts: Vec<Layout>, rival: Seat, tests: &[Square]) -> Self {
        let honest = |layout: &Layout| likelihood(rival, tests, layout.treasure.line(rival), layout.metal());
        let weights = allowing_for_bluffs(layouts.iter().map(honest).collect(), tests.len());
        Self(layouts.into_iter().zip(weights).collect())
    }

    fn chance(&self, test: impl Fn(Layout) -> bool) -> f64 {
        self.0.iter().filter(|&&(layout, _)| test(layout)).map(|(_, weight)| weight).sum()
    }

    /// The bits that a reading would give about where the treasure is.
    fn gain(&self, square: Square) -> f64 {
        let mut joint = [[0.0; 2]; 64];
        for &(layout, weight) in &self.0 {
            joint[layout.treasure.index() as usize][usize::from(layout.metal().contains(square))] += weight;
        }
        let doubt = |[no, yes]: [f64; 2]| {
            [no, yes]
                .into_iter()
                .filter(|&part| part > 0.0)
                .map(|part| part * ((no + yes) / part).log2())
                .sum()
        };
        let overall: f64 = doubt([0, 1].map(|reading| joint.iter().map(|cell| cell[reading]).sum()));
        overall - joint.into_iter().map(doubt).sum::<f64>()
    }
}

struct Hunt<'a> {
    bot: &'a GeniusSeat<'a, TreasureMap>,
    /// The steps in a whole turn.
    stride: u8,
    tests: Vec<Square>,
    belief: Belief,
    /// The squares of its line, each with its chance of holding the treasure.
    sites: Vec<(Square, f64)>,
}

impl Hunt<'_> {
    fn here(&self) -> Square {
        self.bot.view.hunters[self.bot.seat].square
    }

    fn distance(&self, from: Square, to: Square) -> u8 {
        from.distance(to, self.bot.view.is_diagonal)
    }

    fn reach(&self) -> Set<Square> {
        Set::all().filter(|square| self.distance(self.here(), square) <= self.bot.view.steps)
    }

    /// The mean number of turns lost in walking to the treasure, after `spare` steps towards it.
    fn delay(&self, from: Square, spare: u8) -> f64 {
        let turns =
            |site| self.distance(from, site).saturating_sub(spare + self.stride).div_ceil(self.stride);
        self.sites.iter().map(|&(site, odds)| odds * f64::from(turns(site))).sum()
    }

    fn exposure(&self, also: Option<Square>) -> f64 {
        let tests: Vec<Square> = self.tests.iter().copied().chain(also).collect();
        exposure(self.bot.seat, &tests, self.bot.view.lines[self.bot.seat])
    }

    /// The chance that the rival digs up the treasure in their next turn.
    fn danger(&self) -> f64 {
        let (rival, exposure) = (self.bot.view.hunters[self.bot.seat.rival()], self.exposure(None));
        let found = self.belief.chance(|layout| rival.tested.contains(layout.treasure));
        // A rival with a beep need only tell it from one mine.
        let told_apart = 7.0 * exposure / (1.0 + 6.0 * exposure);
        let danger = found * told_apart.powi(3).max(0.1) + (1.0 - found) * exposure.powi(2);
        if rival.misses_turn { 0.0 } else { 0.8 * danger }
    }

    /// What to do at the likeliest site, if it is likely enough: dig, or test it first if there is time.
    fn strike(&self) -> Option<(Square, Move)> {
        let (site, treasure) = self.sites.iter().copied().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let (nothing, safety) =
            (self.belief.chance(|layout| !layout.metal().contains(site)), 1.0 - self.danger());
        let dug = treasure + nothing * 0.8 * GOING_ON * safety * safety;
        let tested = 0.95 * safety * (treasure + nothing * GOING_ON);
        let action = if nothing > 0.0 && tested > dug { Move::Detect } else { Move::Dig };
        (treasure > 0.45 && dug > GOING_ON * safety && self.reach().contains(site)).then_some((site, action))
    }

    fn best_reading(&self, chance: &mut Chance) -> Option<Square> {
        let view = self.bot.view;
        let secrecy = 4.0 * (1.0 - f64::from(view.round) / OPENLY).max(0.0);
        let merit = |square| {
            let delay = self.delay(square, view.steps - self.distance(self.here(), square));
            let whim = 0.0002 * f64::from(chance.below(100));
            (square, self.belief.gain(square) - secrecy * self.exposure(Some(square)) - delay + whim)
        };
        let fresh = self.reach() - view.hunters[self.bot.seat].tested - view.holes;
        fresh.iter().map(merit).max_by(|one, other| one.1.total_cmp(&other.1)).map(|(square, _)| square)
    }

    /// Where to wait. Walking straight to its line would show it, so it only keeps the treasure within reach.
    fn camp(&self) -> Option<Square> {
        let cost = |square| ((20.0 * self.delay(square, 0)) as u32, self.distance(self.here(), square));
        self.reach().lowest(cost).first().filter(|&square| square != self.here())
    }
}

pub(super) fn think(bot: &GeniusSeat<TreasureMap>, chance: &mut Chance) -> RatedChoice<Move> {
    let (view, seat, stride) = (bot.view, bot.seat, bot.imagine(chance).options.steps);
    let tests = |hunter: Seat| {
        let mut fresh = Set::all();
        let test = |event: &Event| match *event {
            Event::Tested { seat, square } if seat == hunter && fresh.contains(square) => {
                fresh.remove(square);
                Some(square)
            }
            _ => None,
        };
        Vec::from_iter(bot.heard().filter_map(test))
    };
    let belief = Belief::new(view.layouts(seat).collect(), seat.rival(), &tests(seat.rival()));
    let sites = view.lines[seat].iter().map(|site| (site, belief.chance(|layout| layout.treasure == site)));
    let hunt = Hunt { bot, stride, tests: tests(seat), sites: sites.collect(), belief };
    let (square, action) = match hunt.strike() {
        _ if view.has_acted => return Some(hunt.camp().map_or(Move::End, Move::Walk)).into(),
        Some(strike) => strike,
        None if view.steps < stride => (hunt.here(), Move::Detect),
        None => (hunt.best_reading(chance).or(hunt.camp()).unwrap_or(hunt.here()), Move::Detect),
    };
    Some(if square == hunt.here() { action } else { Move::Walk(square) }).into()
}

#[test]
fn a_rival_who_tests_along_one_rank_points_to_where_it_crosses_the_file() {
    let square = |name: &str| Square::every().find(|square| square.to_string() == name).unwrap();
    let layouts = || Layout::all(square("C1").line(Seat::FIRST)).collect();
    let odds = |tests: &[Square]| {
        Belief::new(layouts(), Seat::SECOND, tests).chance(|layout| layout.treasure == square("C6"))
    };
    assert!((odds(&[]) - 1.0 / 8.0).abs() < 1e-9);
    assert!((0.75..0.95).contains(&odds(&["A6", "B6", "E6"].map(square))));
}
