//! It puts its tokens where pieces often stop, and presses for the better of the rooms that its press could decide.

use garnet_bots::prelude::*;

use super::bargaining::told_press;
use super::tower::{LIFTS, TowerRoom};
use super::{Elevator, Event, Move, Token};

impl Bots for Elevator {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (view, seat, others) = (bot.view, bot.seat, bot.cast.size() as u8 - 1);
        if let Some(points) = view.in_hand.get(seat).and_then(|hand| hand.iter().last()) {
            let free = TowerRoom::plain() - view.tokens.iter().map(|token| token.room).collect();
            return chance
                .weighted(free.iter(), |&room| traffic(room, i32::from(others) + 1))
                .map(|room| Move::Place(points, room));
        }
        let merit = merits(bot);
        let (mut unknown, mut known_steps) = (others, 0);
        for goes in bot.cast.everyone().iter().filter_map(|other| told_press(bot, other)) {
            unknown -= 1;
            known_steps += u8::from(goes);
        }
        // If everyone reasoned as below they would all press alike, and could go round for ever. So it often presses as
        // likely as would bring the total that it wants, were all to do the same.
        if chance.percent(40) {
            let wanted = (0..=others + 1).max_by_key(|&steps| merit(steps))?;
            return Some(if chance.below(u32::from(others) + 1) < wanted.into() {
                Move::Go
            } else {
                Move::Stay
            });
        }
        let whim = (chance.between(0, 8) as i32 - 3) << unknown >> 1;
        Some(if gain(unknown, |steps| merit(known_steps + steps)) + whim > 0 { Move::Go } else { Move::Stay })
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

/// How much traffic a room can expect: most just past an elevator's exit, and less the higher it is.
fn traffic(room: TowerRoom, presses: i32) -> u32 {
    let exits = LIFTS.iter().map(|lift| lift.to).chain([TowerRoom::LOBBY]);
    let near = exits.filter(|exit| (2 * (room.index() - exit.index()) - presses).abs() <= 2).count() as u32;
    (1 + 3 * near).pow(2) * (150 - room.index() as u32)
}

/// What it is worth to a seat, at a glance, that a piece moves so many rooms and stops on a token or on none.
pub(super) fn merit(
    cast: &Cast,
    seat: Seat,
    haste: i32,
    piece: u8,
    rooms: i32,
    token: Option<&Token>,
) -> i32 {
    let is_competitor = cast.competitors().contains(seat);
    let progress = rooms * if is_competitor == (piece == 0) { haste } else { -1 };
    let token = token.filter(|_| is_competitor);
    progress + token.map_or(0, |token| i32::from(token.points) * if token.owner == seat { 24 } else { -12 })
}

/// Sending a piece down past its tokens again pays, but it tires of that.
pub(super) fn haste(bot: &BotSeat<Elevator>) -> i32 {
    1 + bot.heard().filter(|event| matches!(event, Event::Moved { .. })).count() as i32 / 16
}

/// What each number of steps is worth to it in this move. A guest who backs a competitor plays as they would.
pub(super) fn merits(bot: &BotSeat<Elevator>) -> impl Fn(u8) -> i32 {
    let (view, haste) = (bot.view, haste(bot));
    let from = view.pieces[usize::from(view.moving)];
    let seat = Elevator::backs(bot).unwrap_or(bot.seat);
    move |steps| {
        let [_, to] = from.advance(steps);
        let token = view.tokens.iter().find(|token| token.room == to && steps > 0);
        merit(bot.cast, seat, haste, view.moving, to.index() - from.index(), token)
    }
}

/// What a step of its own gains, summed over all the ways that the others can press.
pub(super) fn gain(others: u8, merit: impl Fn(u8) -> i32) -> i32 {
    let (mut ways, mut gain) = (1, 0);
    for steps in 0..=others {
        gain += ways * (merit(steps + 1) - merit(steps));
        ways = ways * i32::from(others - steps) / i32::from(steps + 1);
    }
    gain
}
