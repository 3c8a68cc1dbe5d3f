//! Works out which signals fit the last round and what it has been told. As king it splits the court so that it is
//! likely to score, and it commits treason when that would clearly win it a point.

use garnet_bots::prelude::*;

use super::bargaining::planned_signal;
use super::{Fact, KingGame, Move, Round, SMALLEST_GROUP, Stage, UpOrDown, View, minorities};

/// How many of the possible signals, and of the possible splits, it thinks about.
const WORLDS: usize = 24;
const SPLITS: usize = 60;

impl Bots for KingGame {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (seat, view, everyone) = (bot.seat, bot.view, bot.cast.everyone());
        let hopes = |worlds: &[Seats], group| {
            worlds.iter().filter(|&&ups| minorities(everyone, group, ups).contains(seat)).count()
        };
        let favourite = |seats: Seats, chance: &mut Chance| {
            chance.among((seats - bot.resigned()).highest(|other| bot.goodwill(other)))
        };
        match view.stage {
            // The first king splits blind, so it spares those in its plan.
            Stage::Electing => {
                favourite(everyone.without(seat) - bot.plan_mates(), chance).or(Some(seat)).map(Move::Elect)
            }
            Stage::Talking => None,
            Stage::Signalling => chance.among(Set::all()).map(Move::Signal),
            Stage::Crowning => favourite(everyone - view.crowned, chance).map(Move::Crown),
            Stage::Splitting => {
                let worlds = believed(bot, chance);
                let mates = bot.plan_mates();
                let mates_hopes = |group| -> usize {
                    let scoring = |&ups| (minorities(everyone, group, ups) & mates).len();
                    if mates.is_empty() { 0 } else { worlds.iter().map(scoring).sum() }
                };
                let mut split = |_| {
                    let size =
                        chance.between(SMALLEST_GROUP as u32, (everyone.len() - SMALLEST_GROUP) as u32);
                    chance.some(everyone, size as usize)
                };
                (0..SPLITS)
                    .map(&mut split)
                    .max_by_key(|&group| hopes(&worlds, group) + mates_hopes(group))
                    .map(|group| Move::Split(group.iter().collect()))
            }
            Stage::Defying if evidence(view).is_empty() || !bot.prompt.allows(&Move::Treason) => {
                Some(Move::Obey)
            }
            Stage::Defying => {
                let (worlds, me) = (believed(bot, chance), Seats::one(seat));
                let crossed = if view.group.contains(seat) { view.group - me } else { view.group | me };
                let gain = hopes(&worlds, crossed).saturating_sub(hopes(&worlds, view.group));
                Some(if 10 * gain >= 6 * WORLDS { Move::Treason } else { Move::Obey })
            }
        }
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

/// The rounds that were played with the signals that are held now.
fn evidence(view: &View) -> &[Round] {
    let played = view.rounds.len();
    let begun = if view.stage == Stage::Crowning { played.saturating_sub(1) } else { played };
    &view.rounds[begun - begun % 2..]
}

/// Every set of seats that could be signalling up, for all that `seat` knows.
pub(super) fn worlds(view: &View, seat: Seat) -> Vec<Seats> {
    let everyone = view.points.seats();
    let all = everyone.iter().fold(vec![Seats::EMPTY], |worlds, other| {
        match view.signals[other].filter(|_| other == seat) {
            Some(UpOrDown::Down) => worlds,
            Some(UpOrDown::Up) => worlds.into_iter().map(|ups| ups | other.into()).collect(),
            None => worlds.into_iter().flat_map(|ups| [ups, ups | other.into()]).collect(),
        }
    });
    all.into_iter()
        .filter(|&ups| {
            evidence(view).iter().all(|round| minorities(everyone, round.group, ups) == round.scorers)
        })
        .collect()
}

pub(super) fn pledged(actions: impl IntoIterator<Item = Move>) -> Option<UpOrDown> {
    actions.into_iter().find_map(|action| if let Move::Signal(signal) = action { Some(signal) } else { None })
}

/// The signal that another seat has just told it, or else that the plan gives them, or that they have promised.
pub(super) fn supposed_signal(bot: &BotSeat<KingGame>, other: Seat) -> Option<UpOrDown> {
    match bot.heard_from(other).next() {
        Some((Fact::Showing(signal), true)) => Some(signal),
        _ => bot
            .plan()
            .and_then(|group| planned_signal(bot.view, group, other))
            .or(pledged(bot.promised_by(other))),
    }
}

fn believed(bot: &BotSeat<KingGame>, chance: &mut Chance) -> Vec<Seats> {
    let mut worlds = worlds(bot.view, bot.seat);
    for other in bot.cast.everyone().filter(|other| bot.trusts(other)).iter() {
        let Some(signal) = supposed_signal(bot, other) else { continue };
        let fits = |ups: &Seats| ups.contains(other) == (signal == UpOrDown::Up);
        if worlds.iter().any(fits) {
            worlds.retain(fits);
        }
    }
    (0..WORLDS).filter_map(|_| chance.pick(&worlds).copied()).collect()
}
