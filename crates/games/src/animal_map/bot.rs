//! It remembers a pair better the more often it has met it. When it cannot, it guesses among the animals that it is
//! not sure of elsewhere.

use garnet_bots::prelude::*;

use super::{Animal, AnimalMap, Event, Letter, Move};

impl Bots for AnimalMap {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

impl Bargaining for AnimalMap {}

pub(super) fn choose(bot: &BotSeat<AnimalMap>, chance: &mut Chance) -> Option<Move> {
    let (view, seat) = (bot.view, bot.seat);
    if view.telling.is_some() {
        return Some(Move::Next);
    }
    let (animals, meetings) = lessons(bot);
    let Letter(at) = view.runs[seat].next()?;
    let sure: Set<Animal> = (0..16).filter(|&at| meetings[at] > 2).filter_map(|at| animals[at]).collect();
    let recalled = animals[usize::from(at)].filter(|_| chance.percent(recall(60, meetings[usize::from(at)])));
    recalled.or_else(|| chance.among(Set::all() - sure)).or_else(|| chance.among(Set::all())).map(Move::Name)
}

/// The chance of recalling a pair, in percent, for one who forgets `lapses` in a hundred of those met only once.
pub(super) fn recall(lapses: u32, meetings: u32) -> u32 {
    100 - lapses / meetings.clamp(1, 5).pow(2)
}

/// Each letter's animal, and how often the pair has been met. Naming it oneself counts twice.
pub(super) fn lessons(bot: &BotSeat<AnimalMap>) -> ([Option<Animal>; 16], [u32; 16]) {
    let (mut animals, mut meetings) = ([None::<Animal>; 16], [0; 16]);
    for event in bot.heard() {
        match *event {
            Event::Told { pair } => {
                (animals[usize::from(pair.letter.0)], meetings[usize::from(pair.letter.0)]) =
                    (Some(pair.animal), 1)
            }
            Event::Corrected { pair, .. } => meetings[usize::from(pair.letter.0)] += 1,
            Event::Right { seat: by, letter } if by == bot.seat => meetings[usize::from(letter.0)] += 2,
            _ => {}
        }
    }
    (animals, meetings)
}
