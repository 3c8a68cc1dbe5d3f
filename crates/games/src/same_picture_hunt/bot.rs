//! Forgets as people do: a symbol fades with each flip since it was seen, sticks with repetition, and when it is
//! half remembered is looked for next door.

use garnet_bots::prelude::*;

use super::{Event, Letter, Move, SamePictureHunt, Symbol};

impl Bots for SamePictureHunt {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

impl Bargaining for SamePictureHunt {}

/// How good a memory is.
#[derive(Clone, Copy)]
pub(super) struct Memory {
    /// The chance of recalling what has only just been seen, in percent.
    pub(super) fresh: u32,
    /// The flips after which that has halved, for a symbol seen once.
    pub(super) half_life: u32,
    /// A glimpse of the grid is too short for more than one letter in this many.
    pub(super) stride: usize,
}

const MEMORY: Memory = Memory { fresh: 97, half_life: 7, stride: 3 };

#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub(super) symbol: Symbol,
    /// The chance of recalling it, in percent.
    pub(super) strength: u32,
}

impl Memory {
    /// What is left of each letter that has been seen.
    pub(super) fn traces(self, bot: &BotSeat<SamePictureHunt>) -> [Option<Trace>; 16] {
        let (mut latest, mut sightings, mut now) = ([None::<(Symbol, u32)>; 16], [0; 16], 0);
        let mut see = |at: usize, symbol, flip| {
            latest[at] = Some((symbol, flip));
            sightings[at] += 1;
        };
        for event in bot.heard() {
            match event {
                Event::Flipped { letter, symbol, .. } => {
                    now += 1;
                    see(usize::from(letter.0), *symbol, now);
                }
                Event::Glimpsed { grid } => {
                    (0..16).step_by(self.stride).for_each(|at| see(at, grid[at], now))
                }
                _ => {}
            }
        }
        std::array::from_fn(|at| {
            let ((symbol, flip), half_life) = (latest[at]?, self.half_life * sightings[at] * sightings[at]);
            Some(Trace {
                symbol,
                strength: self.fresh * half_life / (half_life + (now - flip).saturating_sub(2)),
            })
        })
    }
}

pub(super) fn neighbours(Letter(at): Letter) -> Set<Letter> {
    Set::all().filter(|Letter(other)| (at / 4).abs_diff(other / 4) + (at % 4).abs_diff(other % 4) == 1)
}

pub(super) fn choose(bot: &BotSeat<SamePictureHunt>, chance: &mut Chance) -> Option<Move> {
    let traces = MEMORY.traces(bot);
    if bot.prompt.allows(&Move::Peek) {
        return Some(Move::Peek);
    }
    let (target, trace) = (bot.view.belts[bot.seat].target?, |Letter(at)| traces[usize::from(at)]);
    let known = Letter::every()
        .find_map(|letter| Some((letter, trace(letter).filter(|trace| trace.symbol == target)?)));
    match known {
        Some((letter, trace)) if chance.percent(trace.strength) => {
            let is_sure = trace.strength > 85 && bot.prompt.allows(&Move::Triple(letter));
            Some(if is_sure { Move::Triple(letter) } else { Move::Flip(letter) })
        }
        Some((letter, _)) => chance.among(neighbours(letter)).map(Move::Flip),
        None => {
            let doubt = |&letter: &Letter| trace(letter).map_or(300, |trace| 100 - trace.strength);
            chance.weighted(Letter::every(), doubt).map(Move::Flip)
        }
    }
}
