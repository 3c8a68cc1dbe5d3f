//! Keeps every password that still fits, and splits them with questions about two digits at once, which are also hard
//! to lie to. It halves them while it leads the race, and takes uneven splits and early guesses when it trails.

use garnet_bots::prelude::*;

use super::{Digit, Move, Password, Phase, Question, TruthDetector, bot};

const PLACES: [&str; 4] = ["first", "second", "third", "fourth"];
/// How many of its own turns it plans for. Halving takes 15 at most.
const HORIZON: usize = 18;
/// See [`bot::answer`].
const CARE: u32 = 24;
/// It prefers the sooner of two wins that look equally safe.
const HASTE: f64 = 0.995;

/// The passwords that come before `bound`, when they are sorted by two of their digits.
#[derive(Clone, Copy)]
struct Cut {
    places: [usize; 2],
    bound: usize,
    size: usize,
}

impl Cut {
    fn every(open: &[Password]) -> Vec<Self> {
        let mut cuts = vec![];
        for places in (0..16).map(|pair| [pair / 4, pair % 4]).filter(|[major, minor]| major != minor) {
            let (mut counts, mut size) = ([0; 100], 0);
            for digits in open.iter().map(|code| code.digits()) {
                counts[usize::from(10 * digits[places[0]] + digits[places[1]])] += 1;
            }
            for (bound, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
                cuts.extend((size > 0).then_some(Self { places, bound, size }));
                size += count;
            }
        }
        cuts
    }

    fn text(self) -> String {
        let [major, minor] = self.places.map(|place| PLACES[place]);
        match (self.bound / 10, self.bound % 10) {
            (tens, 0) => format!("{major} < {tens}"),
            (0, units) => format!("{major} is 0 and {minor} < {units}"),
            (tens, units) => format!("{major} < {tens} or {major} is {tens} and {minor} < {units}"),
        }
    }
}

/// For each number of passwords up to `most`, how many of them it would find in time, starting with its next turn.
/// `lasts` is the chance that the rival has not won in so many turns.
fn finds(most: usize, lasts: impl Fn(usize) -> f64) -> Vec<f64> {
    (1..HORIZON).rev().fold(vec![0.0; most + 1], |later, turn| {
        let hit = lasts(turn) * HASTE.powi(turn as i32);
        let best = |size: usize| {
            // Each turn doubles what can be searched, so the uneven splits worth having are powers of two.
            let power = 1 << size.ilog2();
            let splits = [size / 2, power, power / 2, power / 4].map(|part| later[part] + later[size - part]);
            splits.into_iter().fold(hit + later[size - 1], f64::max)
        };
        [0.0].into_iter().chain((1..=most).map(best)).collect()
    })
}

/// How many more turns a rival with this many passwords left should need, at the pace that they have kept.
fn turns_needed(left: usize, turns_taken: usize) -> f64 {
    let bits = (left.max(1) as f64).log2();
    let pace = (10_000_f64.log2() - bits + 5.5) / (turns_taken as f64 + 6.0);
    (bits / pace.clamp(0.5, 1.0) + 0.5).max(1.0)
}

fn ask(bot: &GeniusSeat<TruthDetector>, chance: &mut Chance) -> RatedChoice<Move> {
    let (game, seat) = (bot.imagine(chance), bot.seat);
    let open: Vec<Password> = game.candidates(seat.rival()).collect();
    if open.len() > 4 && bot.prompt.allows(&Move::Double) {
        return Some(Move::Double).into();
    }
    let taken = bot.view.exchanges.iter().filter(|exchange| exchange.by != seat).count();
    let needed = turns_needed(game.candidates(seat).count(), taken) + f64::from(game.doubled == 2);
    let lasts = |turns| garnet_solver::logistic((needed - (turns as f64 + 0.5)) / (0.1 + 0.07 * needed));
    let (all, later) = (open.len(), finds(open.len(), lasts));
    let split = |size: usize| (later[size] + later[all - size]) / all as f64;
    let value = |action: &Move| match action {
        Move::Guess(code) if open.contains(code) => Some((1.0 + later[all - 1]) / all as f64),
        Move::Guess(_) => Some(split(0)),
        Move::Ask(text) => {
            let question = Question::read(text.as_str()).ok()?;
            Some(split(open.iter().filter(|code| question.holds(code.digits())).count()))
        }
        _ => None,
    };
    let cuts = chance.shuffled(Cut::every(&open));
    let cut = cuts.into_iter().max_by(|one, other| split(one.size).total_cmp(&split(other.size)));
    let options =
        [cut.map(|cut| Move::Ask(cut.text().as_str().into())), chance.pick(&open).copied().map(Move::Guess)];
    let valued = |action: Move| value(&action).map(|value| (action, value));
    let options = options.into_iter().flatten().filter(|action| bot.prompt.allows(action));
    let best = options.filter_map(valued).max_by(|one, other| one.1.total_cmp(&other.1));
    let choice = best.clone().map(|(action, _)| action).or_else(|| bot::choose(bot, chance));
    RatedChoice { choice, values: best.into_iter().chain(bot.asked.cloned().and_then(valued)).collect() }
}

/// The penalty that rules out fewest of the passwords that the rival has left.
fn pay(bot: &GeniusSeat<TruthDetector>, chance: &mut Chance) -> Option<Move> {
    let game = bot.imagine(chance);
    let open: Vec<Password> = game.candidates(bot.seat).collect();
    let ruled_out = |Digit(digit)| open.iter().filter(|code| code.digits().contains(&digit)).count();
    let digit = chance.among(game.payable(bot.seat).lowest(ruled_out))?;
    let shields = ruled_out(digit) > 0 && bot.prompt.allows(&Move::Shield);
    Some(if shields { Move::Shield } else { Move::Show(digit) })
}

pub(super) fn think(bot: &GeniusSeat<TruthDetector>, chance: &mut Chance) -> RatedChoice<Move> {
    match bot.view.phase {
        Phase::Asking => ask(bot, chance),
        Phase::Answering => bot::answer(bot, CARE, chance).into(),
        Phase::Paying { .. } => pay(bot, chance).into(),
        _ => bot::choose(bot, chance).into(),
    }
}

#[test]
fn the_referee_reads_each_cut_as_it_was_counted() {
    let open: Vec<Password> = Password::every().step_by(37).collect();
    for cut in Cut::every(&open) {
        let question = Question::read(&cut.text()).unwrap();
        assert_eq!(open.iter().filter(|code| question.holds(code.digits())).count(), cut.size);
    }
}

#[test]
fn three_questions_and_a_guess_find_eight_passwords_at_most() {
    let found = finds(100, |turns| f64::from(turns <= 4));
    assert_eq!([found[5], found[8], found[20]].map(f64::round), [5.0, 8.0, 8.0]);
}
