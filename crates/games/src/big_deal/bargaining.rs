//! The plan is to lend to each other cheaply, so that fewer points go to outsiders. A member with a scarce colour is
//! tempted to charge what it is worth.

use garnet_bots::prelude::*;
use garnet_core::notation::Pattern;

use super::bot::ally;
use super::lead::Lead;
use super::{BigDeal, Fact, Move, View};

impl Bargaining for BigDeal {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 4,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn duties(view: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let is_asked = |lead: &&Lead| group.members.without(member).contains(lead.leader);
        let Some(lead) = view.lead.as_ref().filter(is_asked) else { return vec![] };
        let wanted = lead.wants(member, &view.blocks);
        let Some(colour) = wanted.first() else { return vec![] };
        let mut loan = Pattern::from(Move::Lend(colour, members_rate(lead)).phrase());
        if wanted.len() > 1 {
            loan.args[0] = None;
        }
        vec![loan.into()]
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let Some(lead) = &view.lead else { return vec![] };
        let wanted = |seat| lead.wants(seat, &view.blocks).iter();
        if lead.leader == asker {
            wanted(mover).map(|colour| Term::will(&Move::Lend(colour, members_rate(lead)))).collect()
        } else if lead.leader == mover {
            let price = lead.unit.min(lead.left());
            wanted(asker).map(|colour| Term::will(&Move::Hire(asker, colour, price))).collect()
        } else {
            vec![]
        }
    }

    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        ally(bot).filter(|&ally| bot.cast.competitors().contains(ally))
    }

    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        chance.among(bot.cast.playing(Part::Guest).without(bot.view.partners[bot.seat]?)).map(Fact::Partner)
    }

    /// A competitor tells its partner, and sometimes tells another guest the same.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let partner = bot.view.partners[bot.seat]
            .filter(|_| bot.view.round == 1 && !bot.is_ready && bot.told(to) == 0)?;
        (to == partner || (!bot.cast.competitors().contains(to) && chance.percent(8)))
            .then(|| Approach::tell(&Fact::Partner(to)))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to)
    }

    /// A block's points are worth about a garnet, and a colour usually goes for three quarters of them.
    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let lead = bot.view.lead.as_ref()?;
        let (supplier, points) = match Move::from_phrase(action)? {
            Move::Lend(_, points) => (mover, points),
            Move::Hire(supplier, _, points) => (supplier, points),
            _ => return None,
        };
        let (unit, points) = (lead.unit as i32, points.min(lead.left()) as i32);
        let premium = points - 3 * unit / 4;
        let gain = if lead.leader == bot.seat {
            -premium
        } else if supplier == bot.seat {
            if mover == bot.seat { premium } else { points }
        } else {
            0
        };
        Some((gain * GARNET).div_euclid(unit))
    }
}

/// What members charge each other for a colour.
pub(super) fn members_rate(lead: &Lead) -> u32 {
    (lead.unit / 2).min(lead.left())
}
