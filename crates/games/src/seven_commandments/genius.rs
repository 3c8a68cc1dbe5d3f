//! Tries every bill and vote against the personal bills that the others may hold, and the votes that those would lead
//! to. It courts two thirds for a second wild card, keeps its wild cards for the last round, and watches for the hermit.

use garnet_bots::prelude::*;

use super::bill::{Bill, Charter, Colour, Personal, Points, Reform};
use super::score::Reckoner;
use super::senate::{Law, Senate, Vote};
use super::{Event, Move, SevenCommandments, Stage, bot};

const WORLDS: usize = 24;
/// In how many worlds the bills are tried, and how many go on to the next sifting.
const SIFTINGS: [(usize, usize); 3] = [(2, 24), (8, 6), (WORLDS, 1)];
/// The most bills that it proposes before the last round, so that it does not keep the table waiting for ever.
const MOST_BILLS: usize = 5;
/// How many votes it expects there still to be, before the last round has begun.
const MANY_VOTES: f64 = 12.0;

const VOTES: [(Vote, Move); 4] = [
    (Vote::Approve, Move::Approve),
    (Vote::Oppose, Move::Oppose),
    (Vote::Sign, Move::Sign),
    (Vote::Veto, Move::Veto),
];

type World = BySeat<Option<Personal>>;

/// Whoever has thrown away their chips on a vote, which only a hermit wants to do.
fn suspected_hermit(bot: &GeniusSeat<SevenCommandments>) -> Option<Seat> {
    let insisted = |seat: Seat| {
        bot.heard().filter(|event| matches!(event, Event::Voted { votes, .. } if matches!(votes[seat], Vote::Sign | Vote::Veto))).count()
    };
    let bare = bot.view.senate.members.such_that(|member| member.chips.is_empty() && member.wilds == 0);
    bare.without(bot.seat).filter(|seat| insisted(seat) > 1).highest(insisted).first()
}

/// Everyone's score, once those who name a colour have named their best.
fn scores(senate: &Senate, world: &World) -> BySeat<i32> {
    let mut known = world.clone();
    for (seat, bill) in
        world.iter().filter_map(|(seat, bill)| Some((seat, bill.filter(|bill| bill.charter.takes_colour())?)))
    {
        let best = Colour::every().max_by_key(|&colour| {
            known[seat] = Some(Personal { colour, ..bill });
            Reckoner { senate, known: &known }.total(seat)
        });
        known[seat] = best.map(|colour| Personal { colour, ..bill });
    }
    bot::scores(senate, &known)
}

struct Whip<'a> {
    bot: &'a GeniusSeat<'a, SevenCommandments>,
    /// Each with the scores as they stand in it.
    worlds: Vec<(World, BySeat<i32>)>,
    /// How many votes it expects after this turn's.
    votes_left: f64,
}

impl<'a> Whip<'a> {
    fn new(bot: &'a GeniusSeat<SevenCommandments>, chance: &mut Chance) -> Self {
        let (view, hermit) = (bot.view, suspected_hermit(bot));
        let mut draw = |_| {
            let mut bills = bot.imagine(chance).personal;
            let holder = bills.such_that(|bill| bill.charter == Charter::Hermit).first();
            if let Some(hermit) = hermit.filter(|_| holder != Some(bot.seat)) {
                let former = std::mem::replace(&mut bills[hermit].charter, Charter::Hermit);
                holder.into_iter().for_each(|holder| bills[holder].charter = former);
            }
            let world = bills.map(|_, &bill| Some(bill));
            (world.clone(), scores(&view.senate, &world))
        };
        let last_round = bot.heard().rev().take_while(|event| !matches!(event, Event::LastRound));
        let turns =
            last_round.filter(|event| matches!(event, Event::Proposed { .. } | Event::Passed { .. })).count();
        let turns_left = bot.cast.size().saturating_sub(turns + usize::from(view.stage == Stage::Proposing));
        let votes_left = if view.is_last_round { 0.8 * turns_left as f64 } else { MANY_VOTES };
        Self { bot, worlds: (0..WORLDS).map(&mut draw).collect(), votes_left }
    }

    /// Its chance of winning, less its fear of coming last. The more votes there are to come, the less a lead means.
    fn merit(&self, senate: &Senate, world: &World) -> f64 {
        let (left, me) = (self.votes_left, self.bot.seat);
        let usable = if senate.has(Bill::Reform(Reform::Ban)) { 0.2 } else { 1.0 };
        let odds = scores(senate, world).map(|seat, &score| {
            let (member, score) = (senate.members[seat], f64::from(score));
            let wilds = f64::from(member.wilds);
            let outlook = match world[seat].map(|bill| bill.charter) {
                // A hermit can still lose its chips by insisting once more than it has wild cards.
                Some(Charter::Hermit) if !member.chips.is_empty() || member.to_take > 0 => {
                    let score = score - if member.chips.is_empty() { 20.0 } else { 0.0 };
                    score + (20.0 - score) * usable * left / (left + 0.5 + wilds)
                }
                Some(Charter::Hermit) => score,
                _ => score + usable * wilds.sqrt() * (0.6 * left).min(6.0),
            };
            (outlook / (1.5 + 0.4 * left)).exp()
        });
        let (first, last) = (odds.values().sum::<f64>(), odds.values().map(|odds| odds.recip()).sum::<f64>());
        odds[me] / first - self.bot.temperament().caution() / odds[me] / last
    }

    /// How the others might vote: for what raises their lead, and with a wild card for a large swing.
    fn canvass(&self, law: Law, (world, before): &(World, BySeat<i32>), chance: &mut Chance) -> BySeat<Vote> {
        let (view, size) = (self.bot.view, self.bot.cast.size() as i32);
        let mut senate = view.senate.clone();
        senate.inscribe(law);
        senate.enact(law.bill, chance);
        let after = scores(&senate, world);
        after.map(|seat, _| {
            let stake = bot::lead(&after, seat) - bot::lead(before, seat) + chance.below(size as u32) as i32
                - size / 3;
            let has_wild = view.senate.members[seat].wilds > 0;
            let insists = match world[seat].map(|bill| bill.charter) {
                Some(Charter::Hermit) => has_wild || view.is_last_round,
                _ => {
                    has_wild
                        && stake.abs() > size * if view.is_last_round { 2 } else { 6 }
                        && chance.percent(80)
                }
            };
            match (stake > 0, insists && view.senate.can_insist(seat)) {
                (true, false) => Vote::Approve,
                (false, false) => Vote::Oppose,
                (true, true) => Vote::Sign,
                (false, true) => Vote::Veto,
            }
        })
    }

    /// The worth of each of its `own` votes on a bill, over so many worlds.
    fn weigh(&self, law: Law, own: &[Vote], worlds: usize, chance: &mut Chance) -> Vec<f64> {
        let mut worths = vec![0.0; own.len()];
        for world in self.worlds.iter().cycle().take(worlds) {
            let mut votes = self.canvass(law, world, chance);
            for (&vote, worth) in own.iter().zip(&mut worths) {
                votes[self.bot.seat] = vote;
                let (mut senate, chance) = (self.bot.view.senate.clone(), &mut chance.clone());
                let passed = senate.passes(&votes);
                if passed {
                    senate.inscribe(law);
                }
                senate.charge(&votes, chance);
                if passed {
                    senate.enact(law.bill, chance);
                }
                senate.reward(law.author, &votes, passed, chance);
                *worth += self.merit(&senate, &world.0) / worlds as f64;
            }
        }
        worths
    }

    fn vote(&self, law: Law, chance: &mut Chance) -> RatedChoice<Move> {
        let (votes, moves): (Vec<Vote>, Vec<Move>) =
            VOTES.into_iter().filter(|(_, action)| self.bot.prompt.allows(action)).unzip();
        let values: Vec<(Move, f64)> =
            moves.into_iter().zip(self.weigh(law, &votes, WORLDS, chance)).collect();
        let choice = values.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.clone());
        RatedChoice { choice, values }
    }

    fn propose(&self, chance: &mut Chance) -> Option<Move> {
        let (view, author) = (self.bot.view, self.bot.seat);
        let can_sign = view.is_last_round && view.senate.can_insist(author);
        let votes = if can_sign { &[Vote::Approve, Vote::Sign][..] } else { &[Vote::Approve] };
        let mut bills: Vec<(f64, Move)> =
            drafts().filter(|action| self.bot.prompt.allows(action)).map(|action| (0.0, action)).collect();
        for (worlds, kept) in SIFTINGS {
            let draws = chance.split();
            for (worth, action) in &mut bills {
                let worths =
                    self.weigh(Law { bill: action.bill()?, author }, votes, worlds, &mut draws.clone());
                *worth = worths.into_iter().fold(f64::MIN, f64::max);
            }
            bills.sort_by(|a, b| b.0.total_cmp(&a.0));
            bills.truncate(kept);
        }
        let standing =
            self.worlds.iter().map(|(world, _)| self.merit(&view.senate, world)).sum::<f64>() / WORLDS as f64;
        bills.pop().filter(|&(worth, _)| worth > standing).map(|(_, action)| action)
    }
}

/// Every way to fill a template, legal or not.
fn drafts() -> impl Iterator<Item = Move> {
    fn each<T: Atom>(template: impl Fn(T) -> Move) -> Vec<Move> {
        T::every().map(template).collect()
    }
    let plain = [
        each(Move::Return),
        each(Move::Override),
        each(Move::Reform),
        each(Move::Reward),
        each(Move::Pay),
        each(Move::Tithe),
        each(Move::Market),
        each(Move::Relief),
    ];
    let scoring = Points::every().flat_map(|points| {
        [each(|holding| Move::Bonus(points, holding)), each(|colour| Move::Value(colour, points))]
    });
    plain.into_iter().chain(scoring).flatten()
}

pub(super) fn think(bot: &GeniusSeat<SevenCommandments>, chance: &mut Chance) -> RatedChoice<Move> {
    let view = bot.view;
    let made = || {
        bot.heard()
            .filter(|event| matches!(event, Event::Proposed { law, .. } if law.author == bot.seat))
            .count()
    };
    match (view.stage, view.on_floor) {
        (Stage::Voting, Some(law)) => Whip::new(bot, chance).vote(law, chance),
        (Stage::Proposing, _) if bot.is_awaited() => {
            let amendment = view.personal[bot.seat].and_then(|own| bot::amend(bot, own));
            let is_keen = view.is_last_round || made() < MOST_BILLS;
            amendment
                .or_else(|| is_keen.then(|| Whip::new(bot, chance).propose(chance)).flatten())
                .or(Some(Move::Pass))
                .into()
        }
        _ => match (SevenCommandments::casual(bot, chance), suspected_hermit(bot)) {
            // One chip costs a hermit twenty points.
            (Some(Move::Hand(colour, _)), Some(hermit)) => Some(Move::Hand(colour, hermit)).into(),
            (choice, _) => choice.into(),
        },
    }
}
