//! The plan is to vote as a bloc, by what a bill does to the scores that everyone can see. A member whose personal bill
//! says otherwise is tempted to break ranks.

use garnet_bots::prelude::*;
use garnet_core::Seed;

use super::bill::{Charter, Colour, Personal};
use super::bot::{effects, stake};
use super::senate::{Law, Senate};
use super::{Fact, Move, SevenCommandments, Stage, View};

impl Bargaining for SevenCommandments {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 5,
        pools_facts: false,
        is_for_everyone: false,
    });

    /// It names the votes to avoid, which leaves a member free to spend a wild card on the bloc's side.
    fn duties(view: &View, _: &Cast, group: PlanGroup, _: Seat) -> Vec<Term> {
        let Some(law) = view.on_floor.filter(|_| view.stage == Stage::Voting) else { return vec![] };
        let is_backed = is_backed_by(&view.senate, group, law);
        let shunned = if is_backed { [Move::Oppose, Move::Veto] } else { [Move::Approve, Move::Sign] };
        shunned.iter().map(Term::will_not).collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let is_for = match (view.stage, view.on_floor) {
            (Stage::Voting, Some(law)) => law.author == asker || open_effects(&view.senate, law)[asker] > 0,
            (Stage::Proposing, _) if view.proposer == asker => true,
            _ => return vec![],
        };
        let (vote, insistence) =
            if is_for { (Move::Approve, Move::Veto) } else { (Move::Oppose, Move::Sign) };
        let mut terms = vec![Term::will(&vote)];
        if view.senate.can_insist(mover) {
            terms.push(Term::will_not(&insistence));
        }
        terms
    }

    /// Nobody claims to be the hermit or the bailiff, whom the others would turn on.
    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        let harmless = Set::all().without(Charter::Hermit).without(Charter::Bailiff);
        chance.among(harmless.without(bot.view.personal[bot.seat]?.charter)).map(Fact::Bill)
    }

    /// It tells its allies its personal bill. Now and then it tries to buy a vote for a bill of its own that gains it much.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let view = bot.view;
        if view.stage == Stage::Opening && bot.is_ally(to) && bot.told(to) == 0 {
            return Some(Approach::tell(&Fact::Bill(view.personal[bot.seat]?.charter)));
        }
        let law = view.on_floor.filter(|law| view.stage == Stage::Voting && law.author == bot.seat)?;
        let is_tempted = bot.purse > 0 && !bot.plan_mates().contains(to) && chance.percent(15);
        let is_worth_buying = is_tempted
            && stake(bot, chance)? > 3 * bot.cast.size() as i32
            && open_effects(&view.senate, law)[to] <= 0;
        is_worth_buying.then(|| Approach::Offer { give: Term::Garnets(1), take: Term::will(&Move::Approve) })
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let stake = stake(bot, &mut Chance::new(Seed::default()))? / bot.cast.size() as i32;
        let law = bot.view.on_floor?;
        let party_line =
            bot.plan().filter(|_| mover == bot.seat).map(|group| is_backed_by(&bot.view.senate, group, law));
        match Move::from_phrase(action)? {
            Move::Approve if party_line == Some(false) => Some(-4 * GARNET),
            Move::Oppose if party_line == Some(true) => Some(-4 * GARNET),
            Move::Approve => Some(stake.clamp(-4, 2)),
            Move::Oppose => Some((-stake).clamp(-4, 2)),
            Move::Sign if mover != bot.seat => Some(stake.clamp(-6, 6)),
            Move::Veto if mover != bot.seat => Some((-stake).clamp(-6, 6)),
            _ => None,
        }
    }
}

/// How a bill would change each seat's lead, leaving the personal bills aside.
fn open_effects(senate: &Senate, law: Law) -> BySeat<i32> {
    effects(senate, &senate.members.map(|_, _| None), law, &mut Chance::new(Seed::default()))
}

/// A bloc is for a bill that raises its members' lead, or that leaves it alone and is a member's.
pub(super) fn is_backed_by(senate: &Senate, group: PlanGroup, law: Law) -> bool {
    let effects = open_effects(senate, law);
    let gain: i32 = group.members.iter().map(|member| effects[member]).sum();
    gain > 0 || (gain == 0 && group.members.contains(law.author))
}

/// Its own personal bill, and those that it has been told and believes. A bill with a blank is no use without it.
pub(super) fn supposed_bills(bot: &BotSeat<SevenCommandments>) -> BySeat<Option<Personal>> {
    let told = |seat: Seat| {
        let (Fact::Bill(charter), _) = bot.heard_from(seat).next().filter(|_| bot.trusts(seat))?;
        let is_whole = !charter.takes_colour() && !charter.takes_target();
        is_whole.then_some(Personal { charter, colour: Colour::Red, target: seat })
    };
    bot.view.personal.map(|seat, known| known.or_else(|| told(seat)))
}
