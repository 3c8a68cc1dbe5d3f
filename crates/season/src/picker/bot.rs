//! Which games the bots propose and ban.

use garnet_bots::prelude::*;

use super::{Move, Number, Phase, Picker};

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
pub(super) fn choose(bot: &BotSeat<Picker>, chance: &mut Chance) -> Option<Move> {
    let (view, seat) = (bot.view, bot.seat);
    let action = match view.phase {
        Phase::Agreeing { proposal: Some(game), .. } if chance.percent(60) => Some(Move::Propose(game)),
        Phase::Agreeing { .. } if view.proposed[seat].is_empty() => {
            chance.among(view.stock.hat(Set::EMPTY) - view.proposed[seat.rival()]).map(Move::Propose)
        }
        Phase::Banning { .. } => {
            let others = (view.hat() - view.proposed[seat]).iter();
            let wanted = chance.among(view.hat() & view.proposed[seat.rival()]);
            wanted.or_else(|| chance.weighted(others, |game| view.titles[game.at()].minutes)).map(Move::Ban)
        }
        Phase::Agreeing { .. } | Phase::Over { .. } => None,
    };
    action.filter(|action| bot.prompt.allows(action)).or(Some(Move::Pass))
}

/// It bans the games in which skill counts least, and agrees to any that is no worse than a draw from the rest.
pub(super) fn think(bot: &BotSeat<Picker>, chance: &mut Chance) -> Option<Move> {
    let (view, seat) = (bot.view, bot.seat);
    let edge = |game: Number| u32::from(view.titles[game.at()].edge);
    let mut hat: Vec<Number> = chance.shuffled(view.hat().iter());
    hat.sort_by_key(|&game| edge(game));
    let kept = hat.get(view.stock.bans().into()..).unwrap_or(&hat);
    let is_good = |game: Number| edge(game) * kept.len() as u32 >= kept.iter().map(|&game| edge(game)).sum();
    let action = match view.phase {
        Phase::Agreeing { proposal: Some(game), .. } if is_good(game) => Some(Move::Propose(game)),
        Phase::Agreeing { .. } => {
            let fresh = (view.stock.choices() - view.proposed[seat]).iter().filter(|&game| is_good(game));
            chance.weighted(fresh, |&game| edge(game).saturating_sub(49).pow(2)).map(Move::Propose)
        }
        Phase::Banning { .. } => hat.first().copied().map(Move::Ban),
        Phase::Over { .. } => None,
    };
    action.filter(|action| bot.prompt.allows(action)).or(Some(Move::Pass))
}
