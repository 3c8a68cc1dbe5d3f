//! Imagines a handful of wishes that the rival might make, and answers them as well as one wish can.

use garnet_bots::prelude::*;

use super::{Aim, Amount, Move, Scores, Wish, WishingWell};

/// Few enough that the answer varies from match to match.
const GUESSES: usize = 12;

impl Bots for WishingWell {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for WishingWell {}

pub(super) fn choose(bot: &BotSeat<WishingWell>, chance: &mut Chance) -> Option<Move> {
    let (seat, scores) = (bot.seat, bot.view.scores);
    let is_last = bot.view.history.len() + 1 == usize::from(bot.view.rounds);
    let guesses: Vec<Wish> = (0..GUESSES).map(|_| guess(&scores, seat.rival(), chance)).collect();
    let worth = |mine: Wish| -> i32 {
        let against = |&theirs: &Wish| {
            let after = scores.grant(Pair::from_fn(|side| if side == seat { mine } else { theirs })).after;
            let lead = after.points[seat] as i32 - after.points[seat.rival()] as i32;
            match after.winner() {
                Some(winner) if winner == seat => 150,
                Some(_) => -150,
                None if is_last => 150 * lead.signum(),
                None => lead.clamp(-100, 100),
            }
        };
        guesses.iter().map(against).sum()
    };
    let moves = Amount::every().flat_map(|amount| [Move::Add(amount), Move::Reduce(amount)]);
    moves
        .filter(|action| bot.prompt.allows(action))
        .max_by_key(|action| worth(action.wish()) + chance.below(20) as i32)
}

/// A wish that a sensible rival might make: a modest gain, the exact gap, or a cut.
fn guess(scores: &Scores, rival: Seat, chance: &mut Chance) -> Wish {
    let (gap, most_cut) = (scores.target - scores.points[rival], scores.most_reduction().min(100));
    let (aim, amount) = match chance.below(10) {
        0..=1 if most_cut > 0 => (Aim::Reduce, chance.between(1, most_cut)),
        2..=3 if gap <= 100 => (Aim::Add, gap),
        _ => (Aim::Add, chance.between(1, gap.min(80))),
    };
    Wish { aim, amount: Amount(amount as u8) }
}
