//! Knows how many turns each position needs with the best mix of ranges, short lists and guesses, which test four
//! places at once. It makes the move that most often finishes ahead of its rival, and so gambles when it trails.

use std::sync::LazyLock;

use garnet_bots::prelude::*;

use super::{BASE, DOUBLED, Move, PassCode, Password, Phase, Question, bot};

/// The most characters that a question can name without being about a range.
const LIST: usize = 3;
/// How much longer than the best play it expects a rival to take.
const SLACK: f64 = 1.08;

/// How many characters each place could still be.
type Sizes = [usize; 4];

#[derive(Clone, Copy)]
enum Probe {
    Guess,
    /// Asks whether a place is among `part` of its characters.
    Split {
        place: usize,
        part: usize,
        is_range: bool,
    },
}

#[derive(Clone, Copy)]
struct Hunt {
    sizes: Sizes,
    is_banned: bool,
}

impl Hunt {
    /// Its place among all hunts, whatever the order of the sizes.
    fn index(self) -> usize {
        let order = |one: usize, other: usize| (one.min(other), one.max(other));
        let [(a, b), (c, d)] = [order(self.sizes[0], self.sizes[1]), order(self.sizes[2], self.sizes[3])];
        let ((a, c), (b, d)) = (order(a, c), order(b, d));
        let (b, c) = order(b, c);
        let rank = a - 1 + (b - 1) * b / 2 + (c - 1) * c * (c + 1) / 6 + (d - 1) * d * (d + 1) * (d + 2) / 24;
        2 * rank + usize::from(self.is_banned)
    }

    fn questions(self) -> impl Iterator<Item = Probe> {
        (0..4).flat_map(move |place| {
            let half = self.sizes[place] / 2;
            let list = Probe::Split { place, part: half.min(LIST), is_range: false };
            let range = Probe::Split { place, part: half, is_range: true };
            [(half > 0).then_some(list), (half > LIST && !self.is_banned).then_some(range)]
                .into_iter()
                .flatten()
        })
    }

    /// The mean of `value` over what a probe can lead to. `None` is the password found.
    fn expect(self, probe: Probe, value: impl Fn(Option<Self>) -> f64) -> f64 {
        match probe {
            Probe::Guess => {
                let marked = |misses: usize| {
                    let missed = |place: usize| misses >> place & 1 == 1;
                    let sizes =
                        [0, 1, 2, 3].map(|place| if missed(place) { self.sizes[place] - 1 } else { 1 });
                    match sizes.iter().product::<usize>() {
                        0 => 0.0,
                        ways => ways as f64 * value((misses > 0).then_some(Self { sizes, ..self })),
                    }
                };
                (0..16).map(marked).sum::<f64>() / self.sizes.iter().product::<usize>() as f64
            }
            Probe::Split { place, part, is_range } => {
                let answered = |size: usize| {
                    let mut sizes = self.sizes;
                    sizes[place] = size;
                    if size == 0 {
                        0.0
                    } else {
                        size as f64 * value(Some(Self { sizes, is_banned: is_range }))
                    }
                };
                (answered(part) + answered(self.sizes[place] - part)) / self.sizes[place] as f64
            }
        }
    }

    fn turns(self) -> f64 {
        TURNS[self.index()].into()
    }
}

/// The mean number of turns that each hunt takes at best. Every probe leads to one that is earlier in the list.
static TURNS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut turns: Vec<f32> = vec![];
    let pairs = |most| (1..=most).flat_map(|high| (1..=high).map(move |low| [low, high]));
    for sizes in pairs(BASE as usize).flat_map(|[c, d]| pairs(c).map(move |[a, b]| [a, b, c, d])) {
        for hunt in [false, true].map(|is_banned| Hunt { sizes, is_banned }) {
            let left = |next: Option<Hunt>| next.map_or(0.0, |next| turns[next.index()].into());
            let means = hunt.questions().chain([Probe::Guess]).map(|probe| hunt.expect(probe, left));
            turns.push(1.0 + means.fold(f64::MAX, f64::min) as f32);
        }
    }
    turns
});

fn word(probe: Probe, open: &[Vec<u8>; 4], chance: &mut Chance) -> Option<Move> {
    let question = match probe {
        Probe::Guess => {
            let guess = open.each_ref().map(|characters| chance.pick(characters).copied().unwrap_or(0));
            return Some(Move::Guess(Password::new(guess)));
        }
        Probe::Split { place, part, is_range: true } => Question::above(place, open[place][part - 1]),
        Probe::Split { place, part, is_range: false } => {
            // Every other character, so that the list is never a run.
            let spaced = open[place].iter().copied().skip(chance.below(2) as usize).step_by(2);
            Question::among(place, chance.shuffled(spaced).get(..part)?.to_vec())
        }
    };
    Some(Move::Ask(question.text()))
}

/// The probe that a move amounts to, unless it spans places or guesses what has been ruled out.
fn read(action: &Move, open: &[Vec<u8>; 4]) -> Option<Probe> {
    match action {
        Move::Guess(guess) => open
            .iter()
            .zip(guess.digits())
            .all(|(open, guessed)| open.contains(&guessed))
            .then_some(Probe::Guess),
        Move::Ask(text) => {
            let question = Question::read(text.as_str()).ok()?;
            let place = question.place()?;
            let part = open[place].iter().filter(|&&character| question.holds([character; 4])).count();
            Some(Probe::Split { place, part, is_range: question.is_range() })
        }
        _ => None,
    }
}

pub(super) fn think(bot: &GeniusSeat<PassCode>, chance: &mut Chance) -> RatedChoice<Move> {
    let (view, seat) = (bot.view, bot.seat);
    if view.phase != Phase::Asking {
        return bot::choose(bot, chance).into();
    }
    let open = Pair::from_fn(|seat| view.possibilities(seat));
    let [hunt, rival] = [seat, seat.rival()].map(|seat| Hunt {
        sizes: open[seat].each_ref().map(Vec::len),
        is_banned: view.range_banned.contains(seat),
    });
    let (open, theirs) = (&open[seat], SLACK * rival.turns());
    let is_doubling_ahead = view.round < DOUBLED && f64::from(view.round) + theirs > f64::from(DOUBLED);
    let start = if seat == Seat::SECOND { 1.0 } else { -1.0 } * f64::from(is_doubling_ahead);
    let prospects = |next: Hunt| {
        let (lead, spread) =
            (theirs + start - next.turns() - 0.5, 0.25 * (theirs + next.turns() - 1.5).sqrt());
        garnet_solver::logistic(lead / spread)
    };
    let value = |probe| hunt.expect(probe, |next| next.map_or(1.0, prospects));
    let guess = bot.prompt.allows(&Move::Guess(*Password::any().start())).then_some(Probe::Guess);
    let probes = chance.shuffled(hunt.questions().chain(guess));
    let best = probes.into_iter().max_by(|&one, &other| value(one).total_cmp(&value(other)));
    let choice = best.and_then(|probe| word(probe, open, chance)).or_else(|| bot.prompt.random(chance));
    let valued = |action: &Move| Some((action.clone(), value(read(action, open)?)));
    RatedChoice { values: choice.iter().chain(bot.asked).filter_map(valued).collect(), choice }
}

#[test]
fn the_last_few_passwords_take_the_turns_that_guessing_does() {
    let turns = |sizes| Hunt { sizes, is_banned: false }.turns();
    // One guess settles every place that has two characters left, and is right once in 16.
    assert_eq!([[1, 1, 1, 1], [1, 2, 1, 1], [2, 2, 2, 2]].map(turns), [1.0, 1.5, 2.0 - 1.0 / 16.0]);
    assert_eq!(Hunt { sizes: [36; 4], is_banned: true }.index() + 1, TURNS.len());
}
