//! Forecasts each land's crowd from past sales, the coupons left and what it has been told, and tries each purchase in
//! sketches of the rounds to come. It will spend garnets to win, or to spoil a rival's share. It tells its allies where it
//! has gone, so that they stay away.

use garnet_bots::prelude::*;

use super::{AbundanceAndFamine, ByLand, Fact, Land, Move};

const SKETCHES: u32 = 400;
/// How many times in a hundred a rival has bought what they say.
const GOOD_FAITH: u32 = 70;
/// The most sizes of purchase that it tries for a land.
const MOST_TICKETS: u32 = 6;

/// The tickets that the others are expected to buy to each land in a round.
fn forecast(game: &AbundanceAndFamine, seat: Seat) -> [f64; 2] {
    let (bread, rounds) = (game.bread(), game.history.len() as f64);
    let coupons = f64::from(game.options.coupons) * (game.travellers.len() - 1) as f64;
    // Before any sales, it expects a crowd of half the bread, if there are the coupons for it.
    let crowding = (coupons / f64::from(game.options.rounds) / f64::from(bread[0] + bread[1])).min(0.55);
    [0, 1].map(|land| {
        let sold: u32 = game
            .history
            .iter()
            .zip(&game.bought)
            .map(|(sales, bought)| sales.sold[land] - bought[seat][land])
            .sum();
        (f64::from(sold) + 2.0 * crowding * f64::from(bread[land])) / (rounds + 2.0)
    })
}

/// The rivals' bread so far, and their tickets in each round to come.
struct Sketch {
    bread: BySeat<u32>,
    rounds: Vec<BySeat<ByLand>>,
}

impl Sketch {
    fn draw(bot: &GeniusSeat<AbundanceAndFamine>, hunch: [f64; 2], chance: &mut Chance) -> Self {
        let (seat, game) = (bot.seat, bot.imagine(chance));
        let (crowd, rivals) = (forecast(&game, seat), (game.travellers.len() - 1) as f64);
        let mut coupons =
            game.travellers.map(|other, traveller| if other == seat { 0 } else { traveller.coupons });
        let mut round = |_| {
            BySeat::from_fn(coupons.len(), |other| {
                [0, 1].map(|land| {
                    let thousandths = (1000.0 * hunch[land] * crowd[land] / rivals) as u32;
                    let tickets = ((thousandths + chance.below(1000)) / 1000).min(coupons[other]);
                    coupons[other] -= tickets;
                    tickets
                })
            })
        };
        let mut rounds: Vec<BySeat<ByLand>> =
            (game.history.len()..bot.view.rounds.into()).map(&mut round).collect();
        for other in bot.cast.everyone().without(seat).iter().filter(|&other| bot.trusts(other)) {
            for heard in bot.heard_from(other) {
                if let ((Fact::Bought(land, tickets), true), Some(now)) = (heard, rounds.first_mut())
                    && chance.percent(GOOD_FAITH)
                {
                    now[other][land as usize] = tickets.min(game.means[other]);
                }
            }
        }
        Self { bread: game.travellers.map(|_, traveller| traveller.bread), rounds }
    }

    /// What comes of holding these tickets now, and spreading the coupons that are left over the later rounds.
    fn merit(&self, bot: &GeniusSeat<AbundanceAndFamine>, tickets: ByLand, mut coupons: u32) -> f64 {
        let (seat, mut bread) = (bot.seat, self.bread.clone());
        for (at, others) in self.rounds.iter().enumerate() {
            let later = if at == 0 { 0 } else { coupons.div_ceil((self.rounds.len() - at) as u32) };
            let mine = if at == 0 { tickets } else { [later, 0] };
            coupons -= later;
            for land in [0, 1] {
                let sold = mine[land] + others.values().map(|tickets| tickets[land]).sum::<u32>();
                let share = bot.view.bread[land].checked_div(sold).unwrap_or(0);
                others.iter().for_each(|(other, tickets)| bread[other] += share * tickets[land]);
                bread[seat] += share * mine[land];
            }
        }
        let (temperament, rivals) = (bot.temperament(), || bread.iter().filter(|&(other, _)| other != seat));
        let wins = rivals().all(|(_, &theirs)| theirs <= bread[seat]);
        let loses = rivals().all(|(_, &theirs)| theirs >= bread[seat]);
        f64::from(wins) - temperament.caution() * f64::from(loses)
            + temperament.greed() * f64::from(bread[seat]) / 3.0
    }
}

pub(super) fn think(bot: &GeniusSeat<AbundanceAndFamine>, chance: &mut Chance) -> RatedChoice<Move> {
    let Some(me) = bot.view.travellers[bot.seat].filter(|_| !bot.is_ready) else { return None.into() };
    let means = me.coupons + bot.prompt.garnets();
    // It buys for each land once, Abundance first, so that it does not talk itself into more.
    let most = |land: usize| {
        if me.tickets[land..].iter().any(|&held| held > 0) {
            0
        } else {
            bot.view.bread[land].min(MOST_TICKETS)
        }
    };
    let plans = (0..=most(0)).flat_map(|abundance| (0..=most(1)).map(move |famine| [abundance, famine]));
    let mut plans: Vec<(ByLand, f64)> =
        plans.filter(|plan| plan[0] + plan[1] <= means).map(|plan| (plan, 0.0)).collect();
    if plans.len() < 2 {
        return None.into();
    }
    // Players who all reasoned alike would all crowd the same land.
    let hunch = [(); 2].map(|()| f64::from(chance.between(80, 120)) / 100.0);
    for _ in 0..SKETCHES {
        let sketch = Sketch::draw(bot, hunch, chance);
        for (plan, value) in &mut plans {
            let (cost, tickets) = (plan[0] + plan[1], [0, 1].map(|land| me.tickets[land] + plan[land]));
            let spent = bot.temperament().greed() * f64::from(cost.saturating_sub(me.coupons));
            *value +=
                (sketch.merit(bot, tickets, me.coupons.saturating_sub(cost)) - spent) / f64::from(SKETCHES);
        }
    }
    plans.sort_short_by(|a, b| b.1.total_cmp(&a.1));
    let first_move = |plan: ByLand| {
        Land::every().find(|&land| plan[land as usize] > 0).map(|land| Move::Buy(land, plan[land as usize]))
    };
    let values = plans.iter().filter_map(|&(plan, value)| Some((first_move(plan)?, value))).collect();
    RatedChoice { choice: first_move(plans[0].0), values }
}

pub(super) fn scheme(bot: &GeniusSeat<AbundanceAndFamine>, to: Seat) -> Option<Approach> {
    let tickets = bot.view.travellers[bot.seat]?.tickets;
    let land = Land::every().find(|&land| tickets[land as usize] > 0)?;
    let allies = bot.best_friends(bot.cast.everyone());
    allies.contains(to).then(|| Approach::tell(&Fact::Bought(land, tickets[land as usize])))
}
