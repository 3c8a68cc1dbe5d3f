//! It works out what each bill would do to everyone's score, as far as it knows. It proposes those that suit it and
//! enough of the others, and keeps its wild card for a large swing.

use garnet_bots::prelude::*;

use super::bill::{Charter, Colour, Personal};
use super::score::Reckoner;
use super::senate::{Law, Senate};
use super::{Event, Move, SevenCommandments, Stage};

/// How many bills it thinks about in a turn.
const IDEAS: usize = 24;

impl Bots for SevenCommandments {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for SevenCommandments {
    fn worth(bot: &BotSeat<Self>, _: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        worth(bot, action)
    }
}

pub(super) fn scores(senate: &Senate, known: &BySeat<Option<Personal>>) -> BySeat<i32> {
    senate.members.map(|seat, member| Reckoner { senate, known }.total(seat) + i32::from(member.to_take))
}

/// A seat's lead over the average, in parts of a point for each player.
pub(super) fn lead(scores: &BySeat<i32>, seat: Seat) -> i32 {
    scores[seat] * scores.len() as i32 - scores.values().sum::<i32>()
}

/// How each seat's lead would change.
fn effects(bot: &BotSeat<SevenCommandments>, law: Law, chance: &mut Chance) -> BySeat<i32> {
    let (view, mut senate) = (bot.view, bot.view.senate.clone());
    senate.inscribe(law);
    senate.enact(law.bill, chance);
    let (before, after) = (scores(&view.senate, &view.personal), scores(&senate, &view.personal));
    after.map(|seat, _| lead(&after, seat) - lead(&before, seat))
}

fn propose(bot: &BotSeat<SevenCommandments>, chance: &mut Chance) -> Move {
    let (seat, size) = (bot.seat, bot.cast.size() as i32);
    let made = bot
        .heard()
        .filter(|event| matches!(event, Event::Proposed { law, .. } if law.author == seat))
        .count();
    let ideas = if made < 2 || bot.view.is_last_round { IDEAS } else { 0 };
    let mut rate = |_| {
        let action = bot.prompt.random(chance)?;
        let effects = effects(bot, Law { bill: action.bill()?, author: seat }, chance);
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

fn stake(bot: &BotSeat<SevenCommandments>, chance: &mut Chance) -> Option<i32> {
    Some(effects(bot, bot.view.on_floor?, chance)[bot.seat])
}

fn vote(bot: &BotSeat<SevenCommandments>, own: Personal, chance: &mut Chance) -> Option<Move> {
    let (view, size) = (bot.view, bot.cast.size() as i32);
    let member = view.senate.members[bot.seat];
    let stake =
        stake(bot, chance)? + 2 * bot.goodwill(view.on_floor?.author) + chance.below(size as u32) as i32
            - size / 3;
    let backers = effects(bot, view.on_floor?, chance).such_that(|&effect| effect > 0).len() as i32;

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
    Some(match (stake > 0, insists && bot.prompt.allows(&Move::Sign)) {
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
                scores[bill.target] - bot.goodwill(bill.target)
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

pub(super) fn choose(bot: &BotSeat<SevenCommandments>, chance: &mut Chance) -> Option<Move> {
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
            let friend =
                chance.among(bot.cast.everyone().without(seat).highest(|other| bot.goodwill(other)))?;
            worst().map(|colour| Move::Hand(colour, friend))
        }
        Stage::Closing => amend(bot, own).or_else(|| {
            let (best, worst) = (best()?, worst().map(Bag::one).unwrap_or_default());
            let trades = [(Move::Exchange(worst, best), worst), (Move::CashIn(best), Bag::EMPTY)];
            let gains = |(action, given): &(Move, Bag<Colour>)| {
                bot.prompt.allows(action) && with(member.chips - *given + Bag::one(best)) > with(member.chips)
            };
            trades.into_iter().find(gains).map(|(action, _)| action).filter(|_| own.charter != Charter::Miser)
        }),
    }
}

pub(super) fn worth(bot: &BotSeat<SevenCommandments>, action: &Phrase) -> Option<i32> {
    let stake = stake(bot, &mut Chance::new(garnet_core::Seed::default()))? / bot.cast.size() as i32;
    match Move::from_phrase(action)? {
        Move::Approve => Some(stake.clamp(-4, 2)),
        Move::Oppose => Some((-stake).clamp(-4, 2)),
        _ => None,
    }
}
