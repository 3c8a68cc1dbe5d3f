//! Knows that the dice come apart, and works out the best two that all its faces can make. It rents dice until it can
//! hardly miss, and judges a trade by the faces that it would bring.

use garnet_bots::prelude::*;

use super::bot::{self, Held};
use super::dice::{self, Die, Face, Total};
use super::{GodsJudgement, Move};

const SIDES: usize = 6;
const THROWS: u8 = 36;
/// The chance of winning that is lost for each throw in 36 that misses.
const MISS: f64 = 0.1;

/// Two dice to build, and how many of their 36 throws score.
#[derive(Clone, Copy, Default)]
struct Design {
    dice: [Bag<Face>; 2],
    ways: u8,
}

/// Every die that can be made by adding faces of at most `kinds` more kinds from `pool` to `begun`.
fn plain_dice(begun: Bag<Face>, pool: Bag<Face>, kinds: usize) -> Vec<Bag<Face>> {
    let room = SIDES - begun.len();
    let Some(face) = pool.kinds().first().filter(|_| room > 0 && kinds > 0) else {
        return if room == 0 { vec![begun] } else { vec![] };
    };
    let (held, copies) = (usize::from(pool.count(face)), |count| std::iter::repeat_n(face, count).collect());
    (0..=held.min(room))
        .flat_map(|count| {
            plain_dice(begun + copies(count), pool - copies(held), kinds - usize::from(count > 0))
        })
        .collect()
}

/// The best companion for a die: for any two totals, it is the six spare faces that most often make one of them.
fn complete(first: Bag<Face>, spare: Bag<Face>) -> Design {
    let makes = |face| (face, first.iter().map(|other| dice::total([face, other])).collect::<Bag<Total>>());
    let mut faces: Vec<(Face, Bag<Total>)> = spare.iter().map(makes).collect();
    let totals = faces.iter().fold(Set::EMPTY, |all, (_, made)| all | made.kinds());
    let mut best = Design::default();
    for (low, high) in totals.iter().flat_map(|low| totals.iter().map(move |high| (low, high))) {
        let hits = |made: &Bag<Total>| made.count(low) + if high == low { 0 } else { made.count(high) };
        let most = faces.iter().map(|(_, made)| hits(made)).max().unwrap_or(0);
        if low > high || most * SIDES as u8 <= best.ways {
            continue;
        }
        faces.sort_by_key(|(_, made)| std::cmp::Reverse(hits(made)));
        let ways = faces[..SIDES].iter().map(|(_, made)| hits(made)).sum();
        if ways > best.ways {
            best = Design { dice: [first, faces[..SIDES].iter().map(|&(face, _)| face).collect()], ways };
        }
    }
    best
}

/// It depends only on the faces held, so it stays the same while they are moved. One die is kept nearly as plain as can be.
fn design(held: &Held) -> Design {
    let pool = held.iter().fold(Bag::EMPTY, |pool, &(_, faces)| pool + faces);
    let fewest = (1..=SIDES).find(|&kinds| !plain_dice(Bag::EMPTY, pool, kinds).is_empty()).unwrap_or(SIDES);
    let designs =
        plain_dice(Bag::EMPTY, pool, fewest + 1).into_iter().map(|first| complete(first, pool - first));
    designs.max_by_key(|design| design.ways).unwrap_or_default()
}

/// The next change of faces on the two dice that are nearest to the design.
fn refit(held: &Held, Design { dice: [first, second], .. }: Design) -> Option<Move> {
    let lacks = |wanted: Bag<Face>, faces: Bag<Face>| {
        wanted.kinds().filter(|face| wanted.count(face) > faces.count(face))
    };
    let distance = |wanted: Bag<Face>, faces: Bag<Face>| -> u8 {
        lacks(wanted, faces).iter().map(|face| wanted.count(face) - faces.count(face)).sum()
    };
    let pairs = held.iter().flat_map(|a| held.iter().filter(move |b| a.0 != b.0).map(move |b| (a, b)));
    let (a, b) = pairs.min_by_key(|(a, b)| distance(first, a.1) + distance(second, b.1))?;
    let goal = |die: Die| {
        [(a.0, first), (b.0, second)].into_iter().find(|goal| goal.0 == die).map_or(Bag::EMPTY, |goal| goal.1)
    };
    [a, b].into_iter().find_map(|&(die, faces)| {
        let (off, on) = (lacks(faces, goal(die)).first()?, lacks(goal(die), faces).first()?);
        let &(other, _) = held.iter().find(|&&(other, faces)| lacks(faces, goal(other)).contains(on))?;
        Some(Move::Refit(off, die, on, other))
    })
}

pub(super) fn think(bot: &GeniusSeat<GodsJudgement>) -> Option<Move> {
    let held = bot::held(bot);
    if let Some(offer) = bot.view.offers.iter().find(|offer| offer.to == bot.seat) {
        let gains = design(&bot::traded(&held, offer.terms)).ways > design(&held).ways;
        let agreement = Move::Trade(offer.terms.take, offer.terms.give, offer.from);
        return Some(if gains { agreement } else { Move::Decline(offer.from) });
    }
    if held.len() < 2 || (bot.is_ready && !bot.is_awaited()) {
        return None;
    }
    let design = design(&held);
    let at_stake = (MISS * f64::from(THROWS - design.ways)).min(1.0);
    if bot.prompt.allows(&Move::Rent) && at_stake > bot.temperament().greed() * f64::from(bot.view.deposit) {
        return Some(Move::Rent);
    }
    let (pair, totals, ways) = bot::best(&held)?;
    refit(&held, design)
        .filter(|_| ways < design.ways)
        .or(bot.is_awaited().then_some(Move::Roll(pair, totals)))
}

#[test]
fn two_low_dice_and_the_first_two_make_a_pair_that_cannot_miss() {
    use super::Make::{Low, Odd, Standard};
    // Between them they have six 3s and six 5s.
    let mut held: Held = Die::every().zip([Standard, Odd, Low, Low].map(|make| make.faces())).collect();
    while let Some(Move::Refit(off, a, on, b)) = refit(&held, design(&held)) {
        held[a.at()].1 = dice::refitted(held[a.at()].1, off, on);
        held[b.at()].1 = dice::refitted(held[b.at()].1, on, off);
    }
    assert_eq!(bot::best(&held).unwrap().2, 36);
}
