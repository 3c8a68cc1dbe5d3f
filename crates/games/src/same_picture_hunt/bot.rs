//! Forgets as people do: a symbol fades with each flip since it was seen, sticks with repetition, and when it is
//! half remembered is looked for next door.

use garnet_core::prelude::*;

use super::{Event, Letter, Move, SamePictureHunt, Symbol};

#[derive(Clone, Copy)]
struct Trace {
    symbol: Symbol,
    sightings: u32,
    /// The flip at which it was last seen.
    last: u32,
}

impl Trace {
    /// The chance of recalling it, in percent.
    fn strength(self, now: u32) -> u32 {
        let half_life = 7 * self.sightings * self.sightings;
        97 * half_life / (half_life + (now - self.last).saturating_sub(2))
    }
}

pub(super) fn choose(sight: &Sight<SamePictureHunt>, chance: &mut Chance) -> Option<Move> {
    let (mut traces, mut now) = ([None::<Trace>; 16], 0);
    let mut see = |at: usize, symbol, last| {
        traces[at] =
            Some(Trace { symbol, sightings: traces[at].map_or(0, |trace| trace.sightings) + 1, last });
    };
    for event in sight.heard() {
        match event {
            Event::Flipped { letter, symbol, .. } => {
                now += 1;
                see(usize::from(letter.0), *symbol, now);
            }
            // A glimpse is too short for more than a third of it.
            Event::Glimpsed { grid } => (0..16).step_by(3).for_each(|at| see(at, grid[at], now)),
            _ => {}
        }
    }
    if sight.prompt.allows(&Move::Peek) {
        return Some(Move::Peek);
    }
    let (target, trace) = (sight.view.belts[sight.seat].target?, |Letter(at)| traces[usize::from(at)]);
    let known = Letter::every()
        .find_map(|letter| Some((letter, trace(letter).filter(|trace| trace.symbol == target)?)));
    match known {
        Some((letter, trace)) if chance.percent(trace.strength(now)) => {
            let is_sure = trace.strength(now) > 85 && sight.prompt.allows(&Move::Triple(letter));
            Some(if is_sure { Move::Triple(letter) } else { Move::Flip(letter) })
        }
        Some((Letter(at), _)) => {
            let is_near = |Letter(other)| (at / 4).abs_diff(other / 4) + (at % 4).abs_diff(other % 4) == 1;
            chance.among(Set::all().filter(is_near)).map(Move::Flip)
        }
        None => {
            let doubt = |&letter: &Letter| trace(letter).map_or(300, |trace| 100 - trace.strength(now));
            chance.weighted(Letter::every(), doubt).map(Move::Flip)
        }
    }
}
