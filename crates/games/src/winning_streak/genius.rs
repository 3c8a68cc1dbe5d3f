//! Judges whether each opponent means to help, to hinder or to double-cross, by whom they back, what they have promised
//! and how they have thrown so far. Before the throws it asks its friends for their word, and buys the opponents who stand
//! between them.

use garnet_bots::Temperament;
use garnet_bots::prelude::*;

use super::{Event, Move, Throw, WinningStreak, bot};

/// The garnets that it promises for a throw.
const BRIBE: u32 = 2;
/// Its chance of the hand after a drawn throw.
const AFTER_A_DRAW: f64 = 0.7;

/// How often an opponent of each kind throws what loses to the expected throw, what beats it, and the same.
const KINDS: [[f64; 3]; 3] = [HELPER, [0.2, 0.6, 0.2], [0.25, 0.15, 0.6]];
const HELPER: [f64; 3] = [0.94, 0.03, 0.03];

fn answers(expected: Throw) -> [Throw; 3] {
    [expected.victim(), expected.victor(), expected]
}

/// How likely the opponent is to be a helper, a hinderer, and one who sees its counter coming.
fn kinds(bot: &GeniusSeat<WinningStreak>, opponent: Seat) -> [f64; 3] {
    let is_friend = bot::is_friend(bot, opponent) && bot.trusts(opponent);
    let mut kinds = if is_friend { [0.85, 0.12, 0.03] } else { [0.1, 0.75, 0.15] };
    let mut habits = Pair::both(Throw::Rock);
    for event in bot.heard() {
        let (runner, by, throw, answer) = match *event {
            Event::Drew { runner, opponent, throw } => (runner, opponent, throw, throw),
            Event::Thrown { runner, opponent, hand, .. } => (runner, opponent, hand.throw, hand.answer),
            Event::Lined { .. } => {
                habits = Pair::both(Throw::Rock);
                continue;
            }
            _ => continue,
        };
        let habit = std::mem::replace(&mut habits[runner], throw);
        let Some(seen) = answers(habit).iter().position(|&each| each == answer).filter(|_| by == opponent)
        else {
            continue;
        };
        // Whoever helps one competitor hinders the other. The rival's bargains are secret, which blurs what is seen.
        let likelihoods = if runner == bot.seat {
            KINDS.map(|kind| kind[seen])
        } else {
            [KINDS[1], HELPER, HELPER].map(|kind| kind[seen] + 0.15)
        };
        kinds = std::array::from_fn(|kind| kinds[kind] * likelihoods[kind]);
    }
    let total: f64 = kinds.iter().sum();
    kinds.map(|weight| weight / total)
}

/// The chance of the hand for a throw, against these chances of each of [`answers`].
fn merit(throw: Throw, expected: Throw, chances: [f64; 3]) -> f64 {
    let result = |answer| if answer == throw { AFTER_A_DRAW } else { f64::from(answer == throw.victim()) };
    answers(expected).into_iter().zip(chances).map(|(answer, chance)| chance * result(answer)).sum()
}

pub(super) fn choose(bot: &GeniusSeat<WinningStreak>, chance: &mut Chance) -> Option<Move> {
    if bot.view.runner != Some(bot.seat) {
        return WinningStreak::casual(bot, chance);
    }
    let run = &bot.view.runs[bot.seat];
    let opponent = *bot.view.order.get(run.hands.len())?;
    let kinds = kinds(bot, opponent);
    let told = bot::told(bot, opponent);
    let promised = bot::promised(bot.promised_by(opponent), bot.seat).filter(|_| bot.view.draws == 0);
    let (expected, chances) = match told.or(promised) {
        Some(throw) => {
            let kept = if bot.trusts(opponent) { 0.7 + 0.28 * kinds[0] } else { 0.3 };
            (throw.victor(), [kept, 0.9 * (1.0 - kept), 0.1 * (1.0 - kept)])
        }
        None => {
            let chances = [0, 1, 2]
                .map(|answer| KINDS.iter().zip(kinds).map(|(kind, share)| kind[answer] * share).sum());
            (run.last.unwrap_or(Throw::Rock), chances)
        }
    };
    // A close call goes either way, so that a watchful opponent cannot be sure of it.
    let weighed = Throw::every()
        .map(|throw| (throw, merit(throw, expected, chances) + f64::from(chance.below(15)) / 100.0));
    weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(throw, _)| Move::Throw(throw, opponent))
}

/// The longest stretch of the line with no more than this many foes in it.
fn best_stretch(order: &[Seat], foes: Seats, bribes: usize) -> &[Seat] {
    let mut stretches = (1..=order.len()).rev().flat_map(|length| order.windows(length));
    stretches
        .find(|stretch| stretch.iter().filter(|&&seat| foes.contains(seat)).count() <= bribes)
        .unwrap_or(&[])
}

pub(super) fn scheme(bot: &GeniusSeat<WinningStreak>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let (seat, view) = (bot.seat, bot.view);
    if !bot.competes() {
        return WinningStreak::approach(bot, to, chance);
    }
    if view.runner.is_some() || bot.is_ready || bot.is_bound_to(to) || !bot.trusts(to) {
        return None;
    }
    let foes = bot.cast.everyone().filter(|other| !bot::is_friend(bot, other));
    // Only the ruthless promise much more than they have.
    let means = bot.cast.members()[seat].garnets.div_ceil(BRIBE) as usize;
    let bribes = if bot.temperament() == Temperament::Ruthless { 2 * means + 1 } else { means };
    let give = if foes.contains(to) { Term::Debt(BRIBE) } else { Term::Nothing };
    let take = Term::will(&Move::Throw(chance.among(Set::all())?, seat));
    best_stretch(&view.order, foes, bribes).contains(&to).then_some(Approach::Offer { give, take })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_buys_the_foe_who_joins_the_most_friends() {
        let line: Vec<Seat> = Seat::range(9).collect();
        let foes = [line[1], line[2], line[5]].into_iter().collect();
        assert_eq!(best_stretch(&line, foes, 1), &line[3..]);
    }

    #[test]
    fn copying_a_doubtful_promise_cannot_lose() {
        // They promised rock, and will throw it or the scissors that beat the paper it invites.
        let merit = |throw| merit(throw, Throw::Paper, [0.5, 0.5, 0.0]);
        assert!(merit(Throw::Rock) > merit(Throw::Paper) && merit(Throw::Rock) > merit(Throw::Scissors));
    }
}
