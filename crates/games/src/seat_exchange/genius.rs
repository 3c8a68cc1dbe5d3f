//! Trades numbers with everyone, and checks what it is told against the announcements. It weighs every chain that
//! could form before the X breaks it, and takes the seat that gives it the largest share of them.

use garnet_bots::prelude::*;

use super::ring::{Number, Scale, swapped};
use super::{Fact, Move, SeatExchange, View, bot};

/// How many deals it tries against the announcements, and how many of the best it keeps.
const GUESSES: usize = 12;
const WORLDS: usize = 3;
/// How much likelier a chain is to win for each member who is in place.
const HEAD_START: f64 = 6.0;
/// The weight of a chain that would win in this round, the next or the one after.
const SOON: [f64; 3] = [1.0, 0.5, 0.25];
/// It does not move for a smaller gain than this.
const WORTHWHILE: f64 = 0.01;

/// How many announcements would have been different, had these been this round's numbers.
fn misfits(view: &View, numbers: &BySeat<Number>) -> usize {
    let longest = |round: i32, ring| {
        view.scale.longest(ring, |seat| {
            Some(view.scale.rotate(numbers[seat], round.max(1) - i32::from(view.round)))
        })
    };
    (0..).zip(&view.history).filter(|(round, past)| longest(*round, &past.ring) != past.longest).count()
}

/// This round's numbers as they may be. Where two seats claim one number, either may be the liar.
fn worlds(bot: &GeniusSeat<SeatExchange>, chance: &mut Chance) -> Vec<BySeat<Number>> {
    let (view, claims) = (bot.view, bot::beliefs(bot));
    let mut guess = |_| {
        let (mut free, mut held) = (view.scale.numbers().collect::<Set<Number>>(), claims.map(|_, _| None));
        for seat in chance.shuffled(claims.seats().iter()) {
            held[seat] = claims[seat].filter(|&number| free.contains(number));
            free = free - held[seat].into_iter().collect();
        }
        let mut rest = chance.shuffled(free.iter()).into_iter();
        held.map(|_, number| number.or_else(|| rest.next()).unwrap_or(Number::X))
    };
    let mut worlds: Vec<BySeat<Number>> = (0..GUESSES).map(&mut guess).collect();
    worlds.dedup();
    let mut rated: Vec<_> = worlds.into_iter().map(|world| (misfits(view, &world), world)).collect();
    let fewest = rated.iter().map(|&(misfits, _)| misfits).min();
    rated.retain(|&(misfits, _)| Some(misfits) == fewest);
    rated.into_iter().take(WORLDS).map(|(_, world)| world).collect()
}

/// Seats whose numbers will count up in some round, if they can sit in order by then.
struct Team {
    members: Vec<Seat>,
    /// Those who would make the chain too long, by sitting before or after it.
    spoilers: [Option<Seat>; 2],
    rounds_away: usize,
    /// What its win is worth to the bot.
    worth: f64,
}

fn teams(scale: Scale, numbers: &BySeat<Number>, me: Seat, caution: f64) -> Vec<Team> {
    let team = |rounds_away: usize, lowest: Number| {
        let holder =
            |number| numbers.such_that(|&held| scale.rotate(held, rounds_away as i32) == number).first();
        let run: Vec<Number> = std::iter::successors(Some(lowest), |&number| scale.next(number))
            .take(scale.goal.into())
            .collect();
        let members: Vec<Seat> = run.iter().filter_map(|&number| holder(number)).collect();
        let ends =
            [scale.numbers().find(|&number| scale.next(number) == Some(lowest)), scale.next(*run.last()?)];
        let worth = f64::from(members.contains(&me)) - caution * f64::from(holder(Number::X) == Some(me));
        (members.len() == usize::from(scale.goal)).then(|| Team {
            members,
            spoilers: ends.map(|end| holder(end?)),
            rounds_away,
            worth,
        })
    };
    (0..SOON.len()).flat_map(|away| scale.numbers().filter_map(move |lowest| team(away, lowest))).collect()
}

/// The bot's expected result from this ring, in which `moved` cannot move again this round.
fn prospects(teams: &[Team], ring: &[Seat], moved: Seats) -> f64 {
    let (size, mut worth, mut total) = (ring.len(), 0.0, 1.0);
    let circuits = [ring.repeat(2), ring.iter().rev().cycle().take(2 * size).copied().collect()];
    for team in teams {
        let goal = team.members.len();
        for stretch in circuits.iter().flat_map(|circuit| circuit.windows(goal + 2).take(size)) {
            let places = || team.members.iter().zip(&stretch[1..]);
            let seated = places().filter(|(member, sitter)| member == sitter).count();
            if seated < 2 {
                continue;
            }
            let is_stuck = || {
                places().any(|(member, sitter)| {
                    member != sitter && (moved.contains(*member) || moved.contains(*sitter))
                })
            };
            let overruns =
                team.spoilers[0] == Some(stretch[0]) || team.spoilers[1] == Some(stretch[goal + 1]);
            let hope = match team.rounds_away {
                0 if is_stuck() => 0.0,
                _ if overruns => 0.1,
                0 if seated == goal => HEAD_START,
                _ => 1.0,
            };
            let weight = hope * SOON[team.rounds_away] * HEAD_START.powi(seated as i32 - 2);
            (worth, total) = (worth + weight * team.worth, total + weight);
        }
    }
    worth / total
}

pub(super) fn think(bot: &GeniusSeat<SeatExchange>, chance: &mut Chance) -> Option<Move> {
    let (view, me) = (bot.view, bot.seat);
    let asker = view.offers.iter().find(|offer| offer.to == me).map(|offer| offer.from);
    let free = (bot.cast.everyone() - bot::asked(bot)).filter(|other| bot.prompt.allows(&Move::Swap(other)));
    if asker.is_none() && (free.is_empty() || !view.offers.is_empty()) {
        return None;
    }
    let teams_in = |world: &BySeat<Number>| teams(view.scale, world, me, bot.temperament().caution());
    let outlooks: Vec<Vec<Team>> = worlds(bot, chance).iter().map(teams_in).collect();
    let value = |ring: &[Seat], moved| {
        outlooks.iter().map(|teams| prospects(teams, ring, moved)).sum::<f64>() / outlooks.len() as f64
    };
    let staying = value(&view.ring, view.moved);
    let gain =
        |other: Seat| value(&swapped(&view.ring, me, other), view.moved | me.into() | other.into()) - staying;
    // With most numbers unknown, a guess is not worth its one move of the round.
    let is_informed =
        2 * bot::beliefs(bot).such_that(Option::is_some).len() > view.ring.len() || view.round > 1;
    let gains = free.iter().filter(|_| is_informed).map(|other| (gain(other), other));
    let best = gains.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(gain, _)| gain > WORTHWHILE);
    match asker {
        Some(asker) if is_informed && gain(asker) >= best.map_or(0.0, |(gain, _)| gain / 2.0) => {
            Some(Move::Swap(asker))
        }
        Some(asker) => Some(Move::Decline(asker)),
        None => best.map(|(_, other)| Move::Swap(other)),
    }
}

/// It tells everyone its number at once, since that is how to be told theirs.
pub(super) fn scheme(bot: &GeniusSeat<SeatExchange>, to: Seat) -> Option<Approach> {
    let own = bot.view.numbers[bot.seat].filter(|_| bot.told(to) == 0)?;
    Some(Approach::tell(&Fact::Number(own, bot.view.round)))
}

#[test]
fn no_team_includes_whoever_will_be_the_x_by_then() {
    let scale = Scale { size: 12, wraps: true, goal: 5 };
    // The last seat holds the 11, which is the next round's X.
    let (numbers, last) = (scale.numbers().collect(), Seat::range(12).last().unwrap());
    let teams = teams(scale, &numbers, last, 1.0);
    let joined =
        |away| teams.iter().filter(|team| team.rounds_away == away && team.members.contains(&last)).count();
    assert_eq!([joined(0), joined(1), joined(2)], [5, 0, 5]);
}
