//! Searches the next few throws to value each move and each fall of the sticks. It learns how often each player picks
//! the stick that plainly suits their side, and answers that, leaving close choices to chance so as not to be read.

use garnet_bots::prelude::*;
use garnet_solver::RandomSource;

use super::board::Board;
use super::race::{Race, is_opening_side};
use super::view::Stage;
use super::{Event, Face, Fact, Move, TacticalYutnori, bot};

/// How many throws it looks beyond a move, and beyond the throw in hand.
const MOVE_DEPTH: u8 = 4;
const STICK_DEPTH: u8 = 3;
/// How many of the latest throws it judges a player by.
const RECALLED: usize = 20;
/// Before it has watched someone, it is as if they had made the plain choice in four throws of six.
const PRIOR: [f64; 2] = [4.0, 6.0];
/// How far it believes an ally who names their stick.
const CREDENCE: f64 = 0.95;
/// A stick that gains this share of all that is at stake is chosen `e` times as often as the other.
const WAVER: f64 = 0.03;

/// Whether a blank is the plain choice, for each place in the order of play.
fn plain_blanks(board: Board, turn: usize) -> [bool; 4] {
    let helps = bot::blank_helps(board, turn, &[]);
    [0, 1, 2, 3].map(|place| helps == (is_opening_side(place) == is_opening_side(turn)))
}

/// The chance that each place throws a blank now.
fn forecast(bot: &GeniusSeat<TacticalYutnori>, order: [Seat; 4]) -> [f64; 4] {
    let place = |seat| order.iter().position(|&player| player == seat).unwrap_or(0);
    let (mut board, mut throws) = (Board::EMPTY, vec![]);
    for event in bot.heard() {
        match *event {
            Event::Moved { seat, step } => _ = board.advance(place(seat), step),
            Event::Thrown { seat, blank, .. } => throws.push((board, place(seat), blank)),
            _ => {}
        }
    }
    let recent = throws.into_iter().rev().take(RECALLED);
    let recent: Vec<_> = recent.map(|(board, turn, blank)| (plain_blanks(board, turn), blank)).collect();
    let now = plain_blanks(bot.view.board, bot.view.turn.into());
    [0, 1, 2, 3].map(|place| {
        let plain =
            recent.iter().filter(|(plain, blank)| plain[place] == blank.contains(order[place])).count();
        let habit = (plain as f64 + PRIOR[0]) / (recent.len() as f64 + PRIOR[1]);
        let told = bot::foretold(bot, order[place]).map(|face| (face == Face::Blank, CREDENCE));
        let (is_blank, sureness) = told.unwrap_or((now[place], habit));
        if is_blank { sureness } else { 1.0 - sureness }
    })
}

pub(super) fn think(bot: &GeniusSeat<TacticalYutnori>, chance: &mut Chance) -> RatedChoice<Move> {
    let view = bot.view;
    let placed = view.order.and_then(|order| Some((order, order.iter().position(|&seat| seat == bot.seat)?)));
    let Some((order, place)) = placed.filter(|_| view.stage >= Stage::Throwing) else {
        return TacticalYutnori::casual(bot, chance).into();
    };
    let race = Race {
        board: view.board,
        turn: view.turn.into(),
        bank: view.bank,
        is_throwing: view.stage == Stage::Throwing,
        capture_throws_again: bot.imagine(chance).options.capture_throws_again,
    };
    let is_for_opener = is_opening_side(place) != bot::is_traitor(bot);
    let value = |race: Race, depth| (race.value(depth) - f64::from(!is_for_opener)).abs();
    if !race.is_throwing {
        if let ([only], None) = (&view.steps[..], bot.asked) {
            return Some(Move::from(*only)).into();
        }
        let values: Vec<(Move, f64)> =
            view.steps.iter().map(|&step| (step.into(), value(race.moved(step), MOVE_DEPTH))).collect();
        let best = values.iter().max_by(|one, other| one.1.total_cmp(&other.1));
        return RatedChoice { choice: best.map(|(action, _)| action.clone()), values };
    }
    let falls = [0, 1, 2, 3, 4].map(|blanks| value(race.thrown(blanks), STICK_DEPTH));
    let others = forecast(bot, order).into_iter().enumerate().filter(|&(other, _)| other != place);
    // Each other stick is averaged out in turn, which leaves the values of no blank of its own, and of one.
    let left = others.fold(falls.to_vec(), |falls, (_, blank)| {
        falls.windows(2).map(|pair| (1.0 - blank) * pair[0] + blank * pair[1]).collect()
    });
    let stake = falls.into_iter().fold(0.0, f64::max) - falls.into_iter().fold(1.0, f64::min);
    let lean = ((left[1] - left[0]) / (WAVER * stake + f64::EPSILON)).clamp(-3.0, 3.0);
    let sticks = [Face::Marked, Face::Blank].map(Move::Throw);
    let choice = sticks.get(chance.by_weight(&[1.0, lean.exp()])).cloned();
    RatedChoice { choice, values: sticks.into_iter().zip(left).collect() }
}

/// A competitor shows its stick to its partner too, unless it has caught them lying.
pub(super) fn scheme(bot: &GeniusSeat<TacticalYutnori>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    if !bot.competes() {
        return TacticalYutnori::approach(bot, to, chance);
    }
    let is_ally = bot::side(bot, to) == Some(bot.seat) && bot.trusts(to);
    bot.view.sticks.get(bot.seat)?.filter(|_| is_ally).map(|face| Approach::tell(&Fact::Threw(face)))
}
