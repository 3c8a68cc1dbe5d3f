//! It narrows down one digit at a time, not always by halves, and now and then it slips and tells the truth.

use garnet_bots::prelude::*;

use super::{Digit, Move, Password, Phase, Question, Reply, TruthDetector, View};

impl Bots for TruthDetector {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }

    fn best_opener(chooser: Seat) -> Option<Seat> {
        Some(chooser)
    }
}

impl Bargaining for TruthDetector {}

/// What each of the rival's digits could be, going by the questions that were about it alone.
fn digits(view: &View, seat: Seat) -> [Set<Digit>; 4] {
    let mut digits = [Set::all() - view.excluded[seat.rival()]; 4];
    for (question, truth) in
        view.exchanges.iter().filter(|exchange| exchange.by == seat).filter_map(super::Exchange::fact)
    {
        if let Some(place) = question.place() {
            digits[place] = digits[place].filter(|digit| question.holds([digit.0; 4]) == truth);
        }
    }
    digits
}

fn ask(bot: &BotSeat<TruthDetector>, chance: &mut Chance) -> Option<Move> {
    let digits = digits(bot.view, bot.seat);
    let left: usize = digits.iter().map(|digits| digits.len()).product();
    if left <= 2 && bot.prompt.allows(&Move::Guess(*Password::any().start())) {
        let mut guess =
            |_| Password::new(digits.map(|digits| chance.among(digits).map_or(0, |digit| digit.0)));
        let is_new = |guess: &Password| {
            bot.view.exchanges.iter().all(|past| past.by != bot.seat || past.guess != Some(*guess))
        };
        return (0..32).map(&mut guess).find(is_new).map(Move::Guess).or_else(|| bot.prompt.random(chance));
    }
    if left > 4 && bot.prompt.allows(&Move::Double) {
        return Some(Move::Double);
    }
    let place = chance.weighted(0..4, |&place| digits[place].len().saturating_sub(1) as u32).unwrap_or(0);
    let size = digits[place].len();
    let split = if chance.percent(60) {
        size.saturating_sub(1) / 2
    } else {
        chance.below(size.saturating_sub(1) as u32) as usize
    };
    let number = digits[place].iter().nth(split).map_or(4, |digit| digit.0);
    let (plain, low) =
        (Question::above(place, number), digits[place].iter().take(split + 1).map(|digit| digit.0).collect());
    // The same split, put in a way that is harder to lie to.
    let text = match chance.below(4) {
        0 => format!("not {plain}"),
        1 => format!("not {}", Question::among(place, low)),
        _ => plain.to_string(),
    };
    Some(Move::Ask(text.as_str().into()))
}

/// A longer question is easier to get wrong: it slips once in a hundred for every `care` characters.
pub(super) fn answer(bot: &BotSeat<TruthDetector>, care: u32, chance: &mut Chance) -> Option<Move> {
    let text = bot.view.exchanges.last()?.question.as_str();
    let truth = Question::read(text).ok()?.holds(bot.view.passwords[bot.seat]?.digits());
    let slips = chance.percent(text.len() as u32 / care);
    Some(Move::Answer(if truth == slips { Reply::Yes } else { Reply::No }))
}

pub(super) fn choose(bot: &BotSeat<TruthDetector>, chance: &mut Chance) -> Option<Move> {
    match bot.view.phase {
        Phase::Asking => ask(bot, chance),
        Phase::Answering => answer(bot, 6, chance),
        Phase::Replying => Some(Move::Decline),
        Phase::Weighing => Some(Move::Accept),
        Phase::Paying { .. } if bot.prompt.allows(&Move::Shield) => Some(Move::Shield),
        Phase::Choosing | Phase::Pleading | Phase::Paying { .. } => bot.prompt.random(chance),
    }
}
