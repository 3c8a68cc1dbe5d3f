//! Solves its team's attacks, and the other team's, for how often to cross and to call, and leans from that mix by
//! their habits and by tips. It plays for points at first and for the win near the end, and feeds the chair false tips.

use garnet_bots::prelude::*;
use garnet_solver::RandomSource;

use super::bargaining::walkover;
use super::raid::{Aim, Raid, Solver, balance};
use super::{Blackout, Event, Fact, Move, Stage, View, bot};

/// With this many rounds left it plays for the win.
const ENDGAME: u8 = 3;
/// How hard it leans towards what beats a habit.
const LEAN: f64 = 6.0;
/// How often a tip is true.
const CREDENCE: f64 = 0.75;

fn able(view: &View, side: usize) -> Seats {
    view.teams[side].seats() - view.caught
}

/// The attacks that a side has still to make. The second team attacks first in each round.
fn raid(view: &View, side: usize) -> Raid {
    let is_done = side == 1 && view.defender.is_some_and(|seat| bot::side(view, seat) == Some(1));
    let rounds = view.teams[side].members.len() as u8 + 1 - view.round - u8::from(is_done);
    Raid::new(able(view, side).iter().map(|seat| view.crossings[seat]), view.teams[1 - side].calls, rounds)
}

fn payoffs(view: &View, side: usize) -> Vec<[f64; 2]> {
    let (own, other, mut solver) = (raid(view, side), raid(view, 1 - side), Solver::new(Aim::Points));
    if own.rounds <= ENDGAME {
        let to_come = solver.value(other, 0);
        let target = f64::from(view.teams[1 - side].points) + to_come;
        solver = Solver::new(Aim::Beat { target, spread: 0.4 + 0.35 * to_come });
    }
    solver.payoffs(own, view.teams[side].points)
}

/// How often the attacks of a side have met a call, and how often anybody crossed. Both begin at even odds.
fn habits(bot: &GeniusSeat<Blackout>, side: usize) -> [f64; 2] {
    let (mut counts, mut attacks) = ([1.0; 2], 2.0);
    for event in bot.heard() {
        if let Event::Lit { defender, called, crossers } = *event
            && bot::side(bot.view, defender) != Some(side)
        {
            counts = [counts[0] + f64::from(called), counts[1] + f64::from(!crossers.is_empty())];
            attacks += 1.0;
        }
    }
    counts.map(|count| count / attacks)
}

/// Draws from a mix, favouring the choices that gain more. `payoffs` give the scale.
fn lean(mix: &[f64], gains: &[f64], payoffs: &[[f64; 2]], chance: &mut Chance) -> usize {
    let all = || payoffs.as_flattened().iter().copied();
    let stake = all().fold(f64::MIN, f64::max) - all().fold(f64::MAX, f64::min) + f64::EPSILON;
    let weight = |(share, gain): (&f64, &f64)| share * (LEAN * (gain - gains[0]) / stake).exp();
    chance.by_weight(&mix.iter().zip(gains).map(weight).collect::<Vec<_>>())
}

fn plan(bot: &GeniusSeat<Blackout>, side: usize, chance: &mut Chance) -> Seats {
    let (view, raid) = (bot.view, raid(bot.view, side));
    let mut able = chance.shuffled(able(view, side).iter());
    if raid.calls > 0 && !able.is_empty() {
        let payoffs = payoffs(view, side);
        let [parties, chair] = balance(&payoffs).mixes;
        let calls = (chair[1] + habits(bot, side)[0]) / 2.0;
        let gains: Vec<f64> = payoffs.iter().map(|[clear, call]| clear + calls * (call - clear)).collect();
        able.sort_short_by_key(|&seat| std::cmp::Reverse(view.crossings[seat]));
        able.truncate(raid.parties()[lean(&parties, &gains, &payoffs, chance)]);
    }
    able.into_iter().collect()
}

fn calls(bot: &GeniusSeat<Blackout>, attackers: usize, chance: &mut Chance) -> bool {
    let payoffs = payoffs(bot.view, attackers);
    let [parties, chair] = balance(&payoffs).mixes;
    let crosses = match bot::tip(bot, bot.view.teams[attackers].seats()) {
        Some(is_crossing) => (CREDENCE - f64::from(!is_crossing)).abs(),
        None => (1.0 - parties[0] + habits(bot, attackers)[1]) / 2.0,
    };
    let gains = [0, 1].map(|call| {
        let crossed = payoffs[1..].iter().map(|row| row[call]).sum::<f64>() / (payoffs.len() - 1) as f64;
        -(crosses * crossed + (1.0 - crosses) * payoffs[0][call])
    });
    lean(&chair, &gains, &payoffs, chance) == 1
}

/// Whether it has yet to give its plan. It overrules one plan at most, so whoever insists has the last word.
fn would_plan(bot: &GeniusSeat<Blackout>, side: usize) -> bool {
    let planner = |event: &Event| if let Event::Planned { seat, .. } = *event { Some(seat) } else { None };
    let planners: Vec<Seat> = bot.heard().rev().map_while(planner).take(2).collect();
    let is_open = bot.view.plan.is_none() || (planners.len() < 2 && !planners.contains(&bot.seat));
    is_open && !able(bot.view, side).is_empty()
}

pub(super) fn think(bot: &GeniusSeat<Blackout>, chance: &mut Chance) -> RatedChoice<Move> {
    let (view, seat) = (bot.view, bot.seat);
    let choice = match (view.stage, bot::side(view, seat)) {
        (Stage::Huddle, Some(side)) => walkover(bot)
            .or_else(|| would_plan(bot, side).then(|| Move::Plan(plan(bot, side, chance).iter().collect()))),
        (Stage::Dark, Some(side)) if view.defender == Some(seat) => {
            let calls = bot.prompt.allows(&Move::Call) && calls(bot, 1 - side, chance);
            Some(if calls { Move::Call } else { Move::Clear })
        }
        (Stage::Dark, Some(side)) => {
            let planned = view.plan.filter(|_| view.teams[1 - side].calls > 0);
            let crossers = planned.unwrap_or_else(|| plan(bot, side, chance));
            Some(if crossers.contains(seat) { Move::Cross } else { Move::Stay })
        }
        _ => Blackout::casual(bot, chance),
    };
    choice.into()
}

/// A competitor never sells its own team. It tips off a chair that it does not care for, falsely two times in three.
pub(super) fn scheme(bot: &GeniusSeat<Blackout>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    if !bot.competes() {
        return Blackout::approach(bot, to, chance);
    }
    let view = bot.view;
    let side = bot::side(view, bot.seat).filter(|_| view.stage == Stage::Huddle && !bot.is_ready)?;
    let (chairs, plan) = (&view.teams[1 - side], view.plan.filter(|_| !would_plan(bot, side))?);
    let is_mark =
        chairs.members[usize::from(view.round) - 1] == to && chairs.calls > 0 && bot.goodwill(to) <= 0;
    let fact = if plan.is_empty() == chance.percent(67) { Fact::Crossing } else { Fact::Staying };
    is_mark.then(|| Approach::tell(&fact(view.round)))
}
