//! Lists every set of signals that fits the last round, and splits or defies for the best place in the standings, not
//! just for a point. It gives the blind crown to a leader, and asks its allies to show the signal that it will not.

use garnet_bots::prelude::*;

use super::bargaining::next_king_sees;
use super::bot::{self, pledged, supposed_signal};
use super::{KingGame, Move, SMALLEST_GROUP, Stage, UpOrDown, minorities};

/// How many sets of signals every split is tried on, and how many splits then get a closer look.
const GLANCE: usize = 16;
const SHORTLIST: usize = 32;
const WORLDS: usize = 256;
/// How much likelier a signal is for having been told or promised.
const CREDENCE: u32 = 4;

/// A sample of the sets of seats that may be signalling up.
fn worlds(bot: &GeniusSeat<KingGame>, chance: &mut Chance) -> Vec<Seats> {
    let said = bot.view.points.map(|other, _| supposed_signal(bot, other).filter(|_| bot.trusts(other)));
    let [up, down] =
        [UpOrDown::Up, UpOrDown::Down].map(|signal| said.such_that(|&told| told == Some(signal)));
    let (fitting, mut total) = (bot::worlds(bot.view, bot.seat), 0);
    let mut add = |&ups: &Seats| {
        total += CREDENCE.pow(((ups & up) | (down - ups)).len() as u32);
        total
    };
    let totals: Vec<u32> = fitting.iter().map(&mut add).collect();
    let mut draw = |_| {
        let drawn = chance.below(*totals.last()?);
        fitting.get(totals.partition_point(|&total| total <= drawn)).copied()
    };
    (0..WORLDS).filter_map(&mut draw).collect()
}

/// Each seat's odds of finishing first, in proportion. Their inverses are the odds of finishing last.
struct WinningOdds {
    me: Seat,
    odds: BySeat<f64>,
    /// What a point multiplies them by. It grows as the rounds run out.
    point: f64,
    caution: f64,
}

impl WinningOdds {
    fn new(bot: &GeniusSeat<KingGame>) -> Self {
        let rounds_left = (bot.cast.everyone() - bot.view.crowned).len() as f64;
        let point = (1.5 / (0.22 * rounds_left + 0.2).sqrt()).exp();
        let odds = bot.view.points.map(|_, &points| point.powi(points.into()));
        Self { me: bot.seat, odds, point, caution: bot.temperament().caution() }
    }

    fn merit(&self, group: Seats, worlds: &[Seats]) -> f64 {
        let everyone = self.odds.seats();
        let after = |&ups: &Seats| {
            let scorers = minorities(everyone, group, ups);
            let odds = |seat| self.odds[seat] * if scorers.contains(seat) { self.point } else { 1.0 };
            let (first, last) = everyone
                .iter()
                .map(odds)
                .fold((0.0, 0.0), |(first, last), odds| (first + odds, last + 1.0 / odds));
            odds(self.me) / first - self.caution / odds(self.me) / last
        };
        worlds.iter().map(after).sum::<f64>() / worlds.len().max(1) as f64
    }
}

fn split(bot: &GeniusSeat<KingGame>, chance: &mut Chance) -> Option<Move> {
    let (everyone, standings, worlds) = (bot.cast.everyone(), WinningOdds::new(bot), worlds(bot, chance));
    let grow = |groups: Vec<Seats>, seat: Seat| {
        groups.into_iter().flat_map(|group| [group, group | seat.into()]).collect()
    };
    let mut groups = everyone.without(bot.seat).iter().fold(vec![Seats::one(bot.seat)], grow);
    groups.retain(|group| group.len().min(everyone.len() - group.len()) >= SMALLEST_GROUP);
    for (sample, kept) in [(GLANCE, 8 * SHORTLIST), (4 * GLANCE, SHORTLIST), (WORLDS, 1)] {
        let worlds = &worlds[..sample.min(worlds.len())];
        groups.sort_by_cached_key(|&group| (-1e6 * standings.merit(group, worlds)) as i64);
        groups.truncate(kept);
    }
    groups.first().map(|group| Move::Split(group.iter().collect()))
}

fn defy(bot: &GeniusSeat<KingGame>, chance: &mut Chance) -> RatedChoice<Move> {
    let (view, me) = (bot.view, Seats::one(bot.seat));
    let (standings, worlds) = (WinningOdds::new(bot), worlds(bot, chance));
    let crossed = (view.group | me) - (view.group & me);
    let price = bot.temperament().greed() * f64::from(view.price);
    let [obeying, defying] =
        [standings.merit(view.group, &worlds), standings.merit(crossed, &worlds) - price];
    // There is only one treason, so while there are rounds to come it is kept for a nearly certain point.
    let everyone = bot.cast.everyone();
    let scores =
        |group| worlds.iter().filter(|&&ups| minorities(everyone, group, ups).contains(bot.seat)).count();
    let is_ripe = (everyone - view.crowned).len() < 2 || scores(crossed) > scores(view.group) + WORLDS / 2;
    let choice = if is_ripe && defying > obeying { Move::Treason } else { Move::Obey };
    RatedChoice { choice: Some(choice), values: vec![(Move::Obey, obeying), (Move::Treason, defying)] }
}

/// The signal that fewer have promised it.
fn rarer_signal(bot: &GeniusSeat<KingGame>) -> Set<UpOrDown> {
    let showing =
        |signal| bot.cast.everyone().filter(|other| pledged(bot.promised_by(other)) == Some(signal)).len();
    Set::all().lowest(showing)
}

pub(super) fn think(bot: &GeniusSeat<KingGame>, chance: &mut Chance) -> RatedChoice<Move> {
    let view = bot.view;
    let heirs = (bot.cast.everyone() - view.crowned - bot.resigned()).without(bot.seat);
    let threat = |heir| 2 * i32::from(view.points[heir]) - bot.goodwill(heir);
    match view.stage {
        Stage::Electing => chance.among(heirs.highest(threat)).map(Move::Elect),
        Stage::Signalling => chance.among(rarer_signal(bot)).map(Move::Signal),
        Stage::Splitting => split(bot, chance),
        Stage::Defying if bot.prompt.allows(&Move::Treason) => return defy(bot, chance),
        Stage::Defying => Some(Move::Obey),
        Stage::Crowning if next_king_sees(view) => chance.among(heirs.lowest(threat)).map(Move::Crown),
        Stage::Crowning => chance.among(heirs.highest(threat)).map(Move::Crown),
        Stage::Talking => None,
    }
    .into()
}

pub(super) fn scheme(bot: &GeniusSeat<KingGame>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let (view, everyone) = (bot.view, bot.cast.everyone());
    if view.stage != Stage::Talking || bot.is_ready {
        return KingGame::approach(bot, to, chance);
    }
    let will = |action| Term::will(&action);
    // A king who has seen a round is nearly sure to score, and that is worth any garnet that its treason can spare.
    let reserve = if view.traitors.contains(bot.seat) { 0 } else { view.price };
    if view.king == Some(to)
        && !view.crowned.contains(bot.seat)
        && bot.purse > reserve
        && (everyone - view.crowned).len() > 1
    {
        return Some(Approach::Offer { give: Term::Garnets(1), take: will(Move::Crown(bot.seat)) });
    }
    let mut friends: Vec<Seat> =
        everyone.without(bot.seat).filter(|other| bot.trusts(other)).iter().collect();
    friends.sort_short_by_key(|&other| -bot.goodwill(other));
    friends.truncate(1 + bot.temperament().friends_wanted());
    // Its offers in one talk must agree, and those of the next should not be foreseen by whoever heard these.
    let turn = view.points.values().map(|&points| usize::from(points)).sum::<usize>() + bot.seat.at();
    let [own, theirs] =
        if turn.is_multiple_of(2) { [UpOrDown::Up, UpOrDown::Down] } else { [UpOrDown::Down, UpOrDown::Up] };
    let is_free =
        bot.plan().is_none() && everyone.iter().all(|other| pledged(bot.promised_to(other)) != Some(theirs));
    (friends.contains(&to) && is_free && pledged(bot.promised_by(to)).is_none())
        .then(|| Approach::Offer { give: will(Move::Signal(own)), take: will(Move::Signal(theirs)) })
}
