//! It puts its tokens where pieces often stop, and presses for the better of the rooms that its press could decide.

use garnet_core::prelude::*;

use super::tower::{LIFTS, Room};
use super::{Elevator, Event, Move, View};

/// How much traffic a room can expect: most just past an elevator's exit, and less the higher it is.
fn traffic(room: Room, presses: i32) -> u32 {
    let exits = LIFTS.iter().map(|lift| lift.to).chain([Room::LOBBY]);
    let near = exits.filter(|exit| (2 * (room.index() - exit.index()) - presses).abs() <= 2).count() as u32;
    (1 + 3 * near).pow(2) * (150 - room.index() as u32)
}

/// What it is worth to a seat that the piece moves this many steps.
fn merit(view: &View, seat: Seat, is_competitor: bool, haste: i32, steps: u8) -> i32 {
    let from = view.pieces[usize::from(view.moving)];
    let [_, to] = from.advance(steps);
    let is_own_piece = is_competitor == (view.moving == 0);
    let progress = (to.index() - from.index()) * if is_own_piece { haste } else { -1 };
    let token = view.tokens.iter().find(|token| token.room == to && steps > 0 && is_competitor);
    progress + token.map_or(0, |token| i32::from(token.points) * if token.owner == seat { 24 } else { -12 })
}

pub(super) fn choose(sight: &Sight<Elevator>, chance: &mut Chance) -> Option<Move> {
    let (view, seat, others) = (sight.view, sight.seat, sight.cast.size() as u8 - 1);
    if let Some(points) = view.in_hand.get(seat).and_then(|hand| hand.iter().last()) {
        let free = Room::plain() - view.tokens.iter().map(|token| token.room).collect();
        return chance
            .weighted(free.iter(), |&room| traffic(room, i32::from(others) + 1))
            .map(|room| Move::Place(points, room));
    }
    // Sending a piece down past its tokens again pays, but it tires of that.
    let haste = 1 + sight.heard().filter(|event| matches!(event, Event::Moved { .. })).count() as i32 / 16;
    let merit = |steps| merit(view, seat, sight.cast.competitors().contains(seat), haste, steps);
    // If everyone reasoned as below they would all press alike, and could go round for ever. So it often presses as
    // likely as would bring the total that it wants, were all to do the same.
    if chance.percent(40) {
        let wanted = (0..=others + 1).max_by_key(|&steps| merit(steps))?;
        return Some(if chance.below(u32::from(others) + 1) < wanted.into() { Move::Go } else { Move::Stay });
    }
    // It takes each of the others to press either way, so their sum is binomial.
    let (mut ways, mut gain) = (1, 0);
    for steps in 0..=others {
        gain += ways * (merit(steps + 1) - merit(steps));
        ways = ways * i32::from(others - steps) / i32::from(steps + 1);
    }
    let whim = (chance.between(0, 8) as i32 - 3) << others >> 1;
    Some(if gain + whim > 0 { Move::Go } else { Move::Stay })
}
