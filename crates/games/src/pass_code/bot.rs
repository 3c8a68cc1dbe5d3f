//! It halves a place whenever the range rule lets it, and otherwise names three characters or tries a guess.

use garnet_bots::prelude::*;

use super::{Move, PassCode, Password, Phase, Question};

impl Bots for PassCode {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for PassCode {}

pub(super) fn choose(bot: &BotSeat<PassCode>, chance: &mut Chance) -> Option<Move> {
    let (view, seat) = (bot.view, bot.seat);
    match view.phase {
        Phase::Choosing => return bot.prompt.random(chance),
        Phase::Replying => return Some(Move::Decline),
        Phase::Asking => {}
    }
    let open = view.possibilities(seat);
    let widest = open.iter().map(Vec::len).max()?;
    let guess = Move::Guess(Password::new(
        open.each_ref().map(|characters| chance.pick(characters).copied().unwrap_or(0)),
    ));
    if widest <= 4 && bot.prompt.allows(&guess) {
        return Some(guess);
    }
    let question = if view.range_banned.contains(seat) {
        // Three characters tell most about the place with fewest left.
        let place =
            (0..4).filter(|&place| open[place].len() > 4).min_by_key(|&place| open[place].len()).unwrap_or(0);
        let listed = chance.shuffled(open[place].iter().copied());
        [3, 2]
            .map(|size| Question::among(place, listed.iter().copied().take(size).collect()))
            .into_iter()
            .find(|question| !question.is_range())?
    } else {
        let place = chance.weighted(0..4, |&place| open[place].len().pow(2) as u32)?;
        Question::above(place, *open[place].get(open[place].len().saturating_sub(1) / 2)?)
    };
    Some(Move::Ask(question.text()))
}
