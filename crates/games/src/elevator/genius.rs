//! Expects everyone to press mostly for what suits them, and works out from that what each room is worth over the whole
//! climb. It puts its tokens where the pieces will stop most, and presses to score and to starve whoever threatens it.

use garnet_bots::prelude::*;

use super::tower::TowerRoom;
use super::{Elevator, Move, Token, bot};

/// How often the rooms are swept. Each sweep follows the pieces through one more ride down.
const SWEEPS: usize = 8;
/// How sure it is that the match outlasts another move, where the other piece is far from the top.
const LASTING: f64 = 0.985;
/// About what a point adds to its chance of winning.
const POINT: f64 = 0.06;

fn at(room: TowerRoom) -> usize {
    room.index() as usize - 1
}

/// Where a number of steps leads.
struct Landing<'a> {
    room: TowerRoom,
    token: Option<&'a Token>,
}

/// One piece's prospects from one room.
struct Outlook<'a> {
    /// By the number of steps.
    landings: Vec<Landing<'a>>,
    /// The chance of each total of the others' presses.
    totals: Vec<f64>,
}

impl<'a> Outlook<'a> {
    fn new(bot: &GeniusSeat<'a, Elevator>, piece: u8, from: TowerRoom, haste: i32) -> Self {
        let size = bot.cast.size() as u8;
        let landing = |steps| {
            let [_, room] = from.advance(steps);
            Landing { room, token: bot.view.tokens.iter().find(|token| token.room == room && steps > 0) }
        };
        let (landings, mut totals) = (Vec::from_iter((0..=size).map(landing)), vec![0.0; size.into()]);
        totals[0] = 1.0;
        for other in bot.cast.everyone().without(bot.seat).iter() {
            let merit = |steps: u8| {
                let Landing { room, token } = landings[usize::from(steps)];
                bot::merit(bot.cast, other, haste, piece, room.index() - from.index(), token)
            };
            // Some reckon with the others' presses, and some just aim at the room that they like best.
            let reckoned = 0.5 + 0.45 * (f64::from(bot::gain(size - 1, merit)) / f64::from(1 << size)).tanh();
            let aimed =
                f64::from((0..=size).max_by_key(|&steps| merit(steps)).unwrap_or(0)) / f64::from(size);
            let (goes, mut fewer) = ((2.0 * reckoned + aimed) / 3.0, 0.0);
            for total in &mut totals {
                (*total, fewer) = (*total + goes * (fewer - *total), *total);
            }
        }
        Self { landings, totals }
    }

    /// Where the piece can land if the seat adds this many steps, and how likely each is.
    fn ways(&self, own: usize) -> impl Iterator<Item = (&Landing<'a>, f64)> {
        self.landings[own..].iter().zip(self.totals.iter().copied())
    }
}

/// For every room but the roof.
fn outlooks<'a>(bot: &GeniusSeat<'a, Elevator>, piece: u8) -> Vec<Outlook<'a>> {
    let haste = bot::haste(bot);
    TowerRoom::every().take(at(TowerRoom::ROOF)).map(|room| Outlook::new(bot, piece, room, haste)).collect()
}

/// How often the two pieces can be expected to stop in each room.
fn traffic(bot: &GeniusSeat<Elevator>) -> [f64; 100] {
    let mut stops = [0.0; 100];
    for outlooks in [0, 1].map(|piece| outlooks(bot, piece)) {
        let mut due = [0.0; 100];
        due[at(TowerRoom::LOBBY)] = 1.0;
        for (from, outlook) in (0..SWEEPS).flat_map(|_| outlooks.iter().enumerate()) {
            let leaving = LASTING * std::mem::take(&mut due[from]) / 2.0;
            for (landing, odds) in outlook.ways(0).chain(outlook.ways(1)) {
                due[at(landing.room)] += leaving * odds;
                stops[at(landing.room)] += leaving * odds * f64::from(at(landing.room) != from);
            }
        }
    }
    stops
}

/// What staying and going are worth, in points of lead over the rivals that matter.
fn presses(bot: &GeniusSeat<Elevator>) -> [f64; 2] {
    let (view, seat, piece) = (bot.view, bot.seat, usize::from(bot.view.moving));
    let rooms_left = |piece: usize| (at(TowerRoom::ROOF) - at(view.pieces[piece])) as f64;
    let doubt = 1.0 + rooms_left(0).min(rooms_left(1)).sqrt() / 2.0;
    let threats = view.points.map(|other, &points| {
        f64::from(other != seat)
            * ((f64::from(points) - f64::from(view.points[seat])) / doubt).min(30.0).exp()
    });
    let threat = threats.values().sum::<f64>() + f64::MIN_POSITIVE;
    let worth = |token: &Token| {
        f64::from(token.points.0) * if token.owner == seat { 1.0 } else { -threats[token.owner] / threat }
    };
    // The end suits the leader, and more so with the prize. In time everyone wants it.
    let (lead, weariness) = ((1.0 - threat) / (1.0 + threat), f64::from(bot::haste(bot) - 1).powi(2) / 30.0);
    let mut values = [0.0; 100];
    values[at(TowerRoom::ROOF)] = lead + f64::from(piece == 0) / (1.0 + threat) + weariness;
    let (outlooks, lasting) =
        (outlooks(bot, view.moving), LASTING.min(1.0 - 1.0 / (3.0 + rooms_left(1 - piece))));
    let pressed = |values: &[f64; 100], from: usize| {
        let value = |landing: &Landing| landing.token.map_or(0.0, worth) + lasting * values[at(landing.room)];
        [0, 1].map(|own| outlooks[from].ways(own).map(|(landing, odds)| odds * value(landing)).sum::<f64>())
    };
    for from in (0..SWEEPS).flat_map(|_| (0..outlooks.len()).rev()) {
        let [stay, go] = pressed(&values, from);
        values[from] = stay.max(go);
    }
    pressed(&values, at(view.pieces[piece]))
}

pub(super) fn think(bot: &GeniusSeat<Elevator>, chance: &mut Chance) -> RatedChoice<Move> {
    if !bot.competes() {
        return Elevator::casual(bot, chance).into();
    }
    if let Some(points) = bot.view.in_hand[bot.seat].iter().last() {
        let (stops, free) =
            (traffic(bot), TowerRoom::plain().filter(|room| bot.prompt.allows(&Move::Place(points, room))));
        let room = free.iter().max_by(|&one, &other| stops[at(one)].total_cmp(&stops[at(other)]));
        return room.map(|room| Move::Place(points, room)).into();
    }
    let [stay, go] = presses(bot).map(|points| POINT * points);
    // A close choice is left to chance, or a table that all reasoned alike could go round for ever.
    let whim = POINT * (f64::from(chance.below(101)) - 50.0) / 1000.0;
    let choice = if go + whim > stay { Move::Go } else { Move::Stay };
    RatedChoice { choice: Some(choice), values: vec![(Move::Stay, stay), (Move::Go, go)] }
}
