//! It works out what each bill would do to everyone's score, as far as it knows. It proposes those that suit it and
//! enough of the others, and keeps its wild card for a large swing.

use garnet_bots::prelude::*;

use super::bargaining::{is_backed_by, supposed_bills};
use super::bill::{Charter, Colour, Personal};
use super::score::Reckoner;
use super::senate::{Law, Senate};
use super::{Event, Move, SevenCommandments, Stage};

/// How many bills it thinks about in a turn.
const IDEAS: usize = 24;

impl Bots for SevenCommandments {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (view, seat) = (bot.view, bot.seat);
        let (own, member) = (view.personal[seat]?, view.senate.members[seat]);
        let with = |chips: Bag<Colour>| {
            let mut senate = view.senate.clone();
            senate.members[seat].chips = chips;
            Reckoner { senate: &senate, known: &view.personal }.total(seat)
        };
        let best = || Colour::every().max_by_key(|&colour| with(member.chips + Bag::one(colour)));
        let worst = || member.chips.iter().max_by_key(|&colour| with(member.chips - Bag::one(colour)));
        match view.stage {
            Stage::Opening => amend(bot, own),
            Stage::Proposing => amend(bot, own).or_else(|| Some(propose(bot, chance))),
            Stage::Voting => vote(bot, own, chance),
            Stage::Settling if member.to_take > 0 => best().map(Move::Take),
            Stage::Settling => {
                let known = supposed_bills(bot);
                // A chip is a gift to anyone but a hermit.
                let wish = |other: Seat| match known[other] {
                    Some(Personal { charter: Charter::Hermit, .. }) => -bot.goodwill(other),
                    _ => bot.goodwill(other),
                };
                let friend = chance.among(bot.cast.everyone().without(seat).highest(wish))?;
                worst().map(|colour| Move::Hand(colour, friend))
            }
            Stage::Closing => amend(bot, own).or_else(|| {
                let (best, worst) = (best()?, worst().map(Bag::one).unwrap_or_default());
                let trades = [(Move::Exchange(worst, best), worst), (Move::CashIn(best), Bag::EMPTY)];
                let gains = |(action, given): &(Move, Bag<Colour>)| {
                    bot.prompt.allows(action)
                        && with(member.chips - *given + Bag::one(best)) > with(member.chips)
                };
                trades
                    .into_iter()
                    .find(gains)
                    .map(|(action, _)| action)
                    .filter(|_| own.charter != Charter::Miser)
            }),
        }
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

pub(super) fn scores(senate: &Senate, known: &BySeat<Option<Personal>>) -> BySeat<i32> {
    senate.members.map(|seat, member| Reckoner { senate, known }.total(seat) + i32::from(member.to_take))
}

/// A seat's lead over the average, in parts of a point for each player.
pub(super) fn lead(scores: &BySeat<i32>, seat: Seat) -> i32 {
    scores[seat] * scores.len() as i32 - scores.values().sum::<i32>()
}

/// How each seat's lead would change, going by the personal bills that are `known`.
pub(super) fn effects(
    now: &Senate,
    known: &BySeat<Option<Personal>>,
    law: Law,
    chance: &mut Chance,
) -> BySeat<i32> {
    let mut senate = now.clone();
    senate.inscribe(law);
    senate.enact(law.bill, chance);
    let (before, after) = (scores(now, known), scores(&senate, known));
    after.map(|seat, _| lead(&after, seat) - lead(&before, seat))
}

fn propose(bot: &BotSeat<SevenCommandments>, chance: &mut Chance) -> Move {
    let (seat, size) = (bot.seat, bot.cast.size() as i32);
    let made = bot
        .heard()
        .filter(|event| matches!(event, Event::Proposed { law, .. } if law.author == seat))
        .count();
    let ideas = if made < 2 || bot.view.is_last_round { IDEAS } else { 0 };
    let known = supposed_bills(bot);
    let mut rate = |_| {
        let action = bot.prompt.random(chance)?;
        let law = Law { bill: action.bill()?, author: seat };
        if bot.plan().is_some_and(|group| !is_backed_by(&bot.view.senate, group, law)) {
            return None;
        }
        let effects = effects(&bot.view.senate, &known, law, chance);
        let backers = effects.such_that(|&effect| effect >= 0).len() as i32;
        // Early on, a bill that changes the rules is as tempting as one that changes the scores.
        let novelty = if made == 0 && effects.values().all(|&effect| effect == 0) {
            chance.below(3 * size as u32) as i32
        } else {
            0
        };
        Some(((effects[seat] + novelty) * if 2 * backers > size { 3 } else { 1 }, action))
    };
    (0..ideas)
        .filter_map(&mut rate)
        .max_by_key(|&(appeal, _)| appeal)
        .filter(|&(appeal, _)| appeal > 0)
        .map_or(Move::Pass, |(_, action)| action)
}

pub(super) fn stake(bot: &BotSeat<SevenCommandments>, chance: &mut Chance) -> Option<i32> {
    Some(effects(&bot.view.senate, &bot.view.personal, bot.view.on_floor?, chance)[bot.seat])
}

fn vote(bot: &BotSeat<SevenCommandments>, own: Personal, chance: &mut Chance) -> Option<Move> {
    let (view, size) = (bot.view, bot.cast.size() as i32);
    let member = view.senate.members[bot.seat];
    let stake =
        stake(bot, chance)? + 2 * bot.goodwill(view.on_floor?.author) + chance.below(size as u32) as i32
            - size / 3;
    let law = view.on_floor?;
    let backers =
        effects(&view.senate, &supposed_bills(bot), law, chance).such_that(|&effect| effect > 0).len() as i32;

    let insists = match own.charter {
        Charter::Hermit => member.wilds > 0 || view.is_last_round,
        _ if stake > 0 && 2 * backers > size => false,
        Charter::Collector if member.wilds == 0 => view.is_last_round && stake.abs() > 2 * size,
        _ => {
            member.wilds > 0
                && stake.abs()
                    > size * if view.is_last_round && own.charter != Charter::Miser { 2 } else { 6 }
        }
    };
    let is_for = bot.plan().map_or(stake > 0, |group| is_backed_by(&view.senate, group, law));
    // Only a hermit, who wants to be rid of its wild cards, spends one against its own interest.
    let insists = insists && (is_for == (stake > 0) || own.charter == Charter::Hermit);
    Some(match (is_for, insists && bot.prompt.allows(&Move::Sign)) {
        (true, true) => Move::Sign,
        (false, true) => Move::Veto,
        (true, false) => Move::Approve,
        (false, false) => Move::Oppose,
    })
}

/// A better way to fill its personal bill's blank, if there is one.
pub(super) fn amend(bot: &BotSeat<SevenCommandments>, own: Personal) -> Option<Move> {
    let (view, seat) = (bot.view, bot.seat);
    let merit = |bill: Personal| {
        let known = view.personal.map(|other, _| (other == seat).then_some(bill));
        let scores = scores(&view.senate, &known);
        lead(&scores, seat)
            + if own.charter == Charter::Bailiff {
                if bot.plan_mates().contains(bill.target) {
                    i32::MIN / 2
                } else {
                    scores[bill.target] - bot.goodwill(bill.target)
                }
            } else {
                0
            }
    };
    let colours = Colour::every().map(|colour| (Personal { colour, ..own }, Move::Name(colour)));
    let targets = bot.cast.everyone().iter().map(|target| (Personal { target, ..own }, Move::Target(target)));
    let better = colours
        .chain(targets)
        .filter(|(bill, action)| bot.prompt.allows(action) && merit(*bill) > merit(own));
    better.max_by_key(|&(bill, _)| merit(bill)).map(|(_, action)| action)
}
