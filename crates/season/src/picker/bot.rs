//! Which games the bots propose and ban.

use garnet_bots::prelude::*;

use super::{GameNumber, Move, Phase, Picker};

impl Bots for Picker {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        think(bot, chance).into()
    }
}

impl Bargaining for Picker {}

/// It is fairly easy to please. Failing that, it bans what its rival wanted, and then the longest games.
fn choose(bot: &BotSeat<Picker>, chance: &mut Chance) -> Option<Move> {
    let view = bot.view;
    let seat = bot.seat;
    let action = match view.phase {
        Phase::Agreeing { proposal: Some(game), .. } if chance.percent(60) => Some(Move::Propose(game)),
        Phase::Agreeing { .. } if view.proposed[seat].is_empty() => {
            chance.among(view.remaining.drawable(Set::EMPTY) - view.proposed[seat.rival()]).map(Move::Propose)
        }
        Phase::Banning { .. } => {
            let others = (view.drawable() - view.proposed[seat]).iter();
            let wanted = chance.among(view.drawable() & view.proposed[seat.rival()]);
            wanted.or_else(|| chance.weighted(others, |game| view.games[game.at()].minutes)).map(Move::Ban)
        }
        Phase::Agreeing { .. } | Phase::Over { .. } => None,
    };
    action.filter(|action| bot.prompt.allows(action)).or(Some(Move::Pass))
}

/// It bans the games in which skill counts least, and agrees to any that is no worse than a draw from the rest.
fn think(bot: &BotSeat<Picker>, chance: &mut Chance) -> Option<Move> {
    let view = bot.view;
    let seat = bot.seat;
    let edge = |game: GameNumber| u32::from(view.games[game.at()].edge);
    let mut drawable: Vec<GameNumber> = chance.shuffled(view.drawable().iter());
    drawable.sort_by_key(|&game| edge(game));
    let kept = drawable.get(view.remaining.bans().into()..).unwrap_or(&drawable);
    // A game is good if its edge is at least the mean of those that the bot would leave unbanned.
    let is_good =
        |game: GameNumber| edge(game) * kept.len() as u32 >= kept.iter().map(|&game| edge(game)).sum();
    let action = match view.phase {
        Phase::Agreeing { proposal: Some(game), .. } if is_good(game) => Some(Move::Propose(game)),
        Phase::Agreeing { .. } => {
            let fresh = (view.remaining.choices() - view.proposed[seat]).iter().filter(|&game| is_good(game));
            chance.weighted(fresh, |&game| edge(game).saturating_sub(49).pow(2)).map(Move::Propose)
        }
        Phase::Banning { .. } => drawable.first().copied().map(Move::Ban),
        Phase::Over { .. } => None,
    };
    action.filter(|action| bot.prompt.allows(action)).or(Some(Move::Pass))
}
