//! The plan is a voting bloc: only its leader stands, and pays for the others' votes in chips. The ballot is secret, so a
//! member can take the chips and sell the vote again.

use garnet_bots::prelude::*;

use super::bot::{favourites, support};
use super::{Election, Fact, Move, Phase, View};

/// The chips that a bloc's leader hands to each member, and the usual price of a vote.
const SHARE: u32 = 3;

impl Bargaining for Election {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 5,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn plan_partners(view: &View, cast: &Cast, leader: Seat) -> Seats {
        let can_lead = match view.phase {
            Phase::Talk | Phase::Nominations => true,
            Phase::Campaign { .. } => view.standing.contains(leader),
            Phase::Ballot | Phase::Counted => false,
        };
        if can_lead { cast.competitors().without(leader) - view.standing } else { Seats::EMPTY }
    }

    fn duties(view: &View, _: &Cast, PlanGroup { leader, members }: PlanGroup, member: Seat) -> Vec<Term> {
        let is_standing = view.standing.contains(member);
        match view.phase {
            Phase::Nominations if is_standing => vec![],
            Phase::Nominations if member == leader => vec![Term::will(&Move::Stand)],
            Phase::Nominations => vec![Term::will_not(&Move::Stand)],
            Phase::Campaign { period: 1 } if member == leader && is_standing => (members - view.standing)
                .iter()
                .map(|voter| Term::will(&Move::Hand(SHARE, leader, voter)))
                .collect(),
            Phase::Ballot if view.standing.contains(leader) && !is_standing => {
                vec![Term::will(&Move::Vote(leader))]
            }
            _ => vec![],
        }
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let vote = Term::will(&Move::Vote(asker));
        match (view.phase, view.standing.contains(asker), view.standing.contains(mover)) {
            (Phase::Talk | Phase::Nominations, _, false) => vec![vote, Term::will_not(&Move::Stand)],
            (Phase::Campaign { .. } | Phase::Ballot, true, false) => vec![vote],
            (Phase::Nominations | Phase::Campaign { .. }, false, true) => {
                [SHARE, 2 * SHARE].map(|chips| Term::will(&Move::Hand(chips, mover, asker))).into()
            }
            (Phase::Campaign { .. }, true, true) => vec![Term::will(&Move::Quit)],
            _ => vec![],
        }
    }

    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        let can_still_stand = matches!(bot.view.phase, Phase::Talk | Phase::Nominations);
        bot.plan().filter(|_| can_still_stand).map(|group| group.leader).or(favourites(bot).only())
    }

    /// It claims another vote, or more chips than it has, which drives up its price.
    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        let me = bot.view.voters[bot.seat].as_ref()?;
        let others = bot.view.standing.without(bot.seat);
        match (bot.view.phase, me.vote) {
            (Phase::Talk | Phase::Nominations, _) => None,
            (_, Some(vote)) => chance.among(others.without(vote)).map(Fact::Voted),
            (_, None) => chance.among(others).map(|colour| Fact::Holding(me.chips[colour] + SHARE, colour)),
        }
    }

    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let (seat, view) = (bot.seat, bot.view);
        let is_open =
            matches!(view.phase, Phase::Campaign { .. }) && view.standing.len() > 1 && !bot.is_ready;
        let is_settled = bot.plan().is_some_and(|group| {
            group.members.contains(to) || view.standing.without(seat).contains(group.leader)
        });
        if !is_open || is_settled || bot.is_bound_to(to) || !bot.trusts(to) || !chance.percent(8) {
            return None;
        }
        let chips = chance.between(2, 4);
        let hand = |candidate, voter| Term::will(&Move::Hand(chips, candidate, voter));
        let vote = |candidate| Term::will(&Move::Vote(candidate));
        let held = view.voters[seat].as_ref()?.chips[seat];
        match (view.standing.contains(seat), view.standing.contains(to)) {
            (true, false) if bot.purse > 1 && chance.percent(30) => {
                Some(Approach::Offer { give: Term::Garnets(1), take: vote(seat) })
            }
            (true, false) if held >= 2 * chips => {
                Some(Approach::Offer { give: hand(seat, to), take: vote(seat) })
            }
            (false, true) if view.standing.iter().all(|other| !bot.is_bound_to(other)) => {
                Some(Approach::Offer { give: vote(to), take: hand(to, seat) })
            }
            _ => None,
        }
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to, chance)
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let action = Move::from_phrase(action)?;
        if mover == bot.seat { Some(worth_of_own(bot, action)) } else { worth_of_others(bot, mover, action) }
    }
}

fn worth_of_own(bot: &BotSeat<Election>, action: Move) -> i32 {
    let (seat, view) = (bot.seat, bot.view);
    let backed = Election::backs(bot);
    let is_committed = backed
        .is_some_and(|backed| bot.is_ally(backed) || bot.plan().is_some_and(|group| group.leader == backed));
    let is_trailing =
        !view.polls.is_empty() && view.standing.lowest(|candidate| support(bot, candidate)).contains(seat);
    let held = |colour| view.voters[seat].as_ref().map_or(0, |me| me.chips[colour]);
    match action {
        Move::Vote(candidate) if backed == Some(candidate) => -1,
        Move::Vote(_) if backed == Some(seat) => -5 * GARNET,
        Move::Vote(_) if is_committed => -3 * GARNET,
        Move::Vote(candidate) if favourites(bot).contains(candidate) => -1,
        Move::Vote(_) => -GARNET,
        // Chips are issued only as the campaign opens.
        Move::Hand(chips, colour, _)
            if chips > held(colour) && (view.phase != Phase::Nominations || colour != seat) =>
        {
            -10 * GARNET
        }
        Move::Hand(chips, ..) => -(chips.min(100) as i32),
        Move::Quit if is_trailing => 0,
        Move::Quit => -4 * GARNET,
        Move::Stand if backed == Some(seat) => 4 * GARNET,
        Move::Stand if is_committed => -3 * GARNET,
        Move::Stand => 1,
        Move::Poll(_) => -1,
    }
}

fn worth_of_others(bot: &BotSeat<Election>, mover: Seat, action: Move) -> Option<i32> {
    let (seat, standing) = (bot.seat, bot.view.standing);
    let is_running = Election::backs(bot) == Some(seat);
    Some(match action {
        Move::Vote(candidate) if candidate == seat && is_running && !standing.contains(mover) => 2 * GARNET,
        Move::Hand(chips, colour, to) if to == seat && standing.contains(colour) => chips.min(5) as i32,
        Move::Quit if is_running && standing.contains(mover) => 2 * GARNET,
        Move::Stand if is_running => -GARNET,
        _ => return None,
    })
}
