//! The kinds of clue: what each says, and when it is true.

use garnet_core::prelude::*;

use super::race::{Field, Horse, Order};

#[piece(1..=8)]
pub struct Place(pub(super) u8);

/// Clues speak only of rounds in which no horse has finished.
#[piece(1..=9)]
pub struct Round(pub(super) u8);

#[notation]
#[view]
#[derive(Copy)]
pub enum Clue {
    /// One horse finishes ahead of another.
    #[say("horse HORSE beats HORSE")]
    Beats(Horse, Horse),
    /// Three horses finish in this order, with others perhaps between them.
    #[say("horse HORSE beats HORSE beats HORSE")]
    Chain(Horse, Horse, Horse),
    /// One horse finishes in the place just ahead of another.
    #[say("horse HORSE pips HORSE")]
    #[reads("horse HORSE is just ahead of HORSE")]
    Pips(Horse, Horse),
    /// The same, somewhere behind a third.
    #[say("horse HORSE pips HORSE behind HORSE")]
    #[reads("horse HORSE is just ahead of HORSE and behind HORSE")]
    PipsBehind(Horse, Horse, Horse),
    /// Two horses finish ahead of a third, and neither wins.
    #[say("horses HORSE and HORSE beat HORSE without winning")]
    BothBeat(Horse, Horse, Horse),
    /// A horse is in the top three.
    #[say("horse HORSE places")]
    #[reads("horse HORSE is in the top three")]
    Places(Horse),
    /// A horse's exact place.
    #[say("horse HORSE comes PLACE")]
    #[reads("horse HORSE comes in place PLACE")]
    Comes(Horse, Place),
    /// What the numbers of the top three add up to.
    #[say("sum SUM")]
    #[reads("the top three add up to SUM")]
    Sum(u8),
    /// Which of the top three has the lowest number.
    #[say("lowest comes PLACE")]
    #[reads("the lowest of the top three is in place PLACE")]
    Lowest(Place),
    /// The horse in one place has a higher number than the horse in another.
    #[say("place PLACE outnumbers PLACE")]
    #[reads("place PLACE has a higher number than place PLACE")]
    Outnumbers(Place, Place),
    /// The place of a horse that leads after a round.
    #[say("leader of ROUND comes PLACE")]
    #[reads("the leader after round ROUND comes in place PLACE")]
    Leader(Round, Place),
    /// The place of a horse that is last after a round.
    #[say("last of ROUND comes PLACE")]
    #[reads("the last after round ROUND comes in place PLACE")]
    Last(Round, Place),
    /// The place of a horse that stands still in a round.
    #[say("idler of ROUND comes PLACE")]
    #[reads("a horse that stands still in round ROUND comes in place PLACE")]
    Idler(Round, Place),
}

impl Clue {
    /// Whether it fits an order, given the rounds that have been run. One about a later round fits any.
    pub(super) fn fits(self, order: &Order, run: &[Field]) -> bool {
        let place = |horse| order.place(horse);
        let horse = |Place(place)| order.horses[usize::from(place - 1)];
        let after = |Round(round)| run.get(usize::from(round - 1));
        match self {
            Self::Beats(a, b) => place(a) < place(b),
            Self::Chain(a, b, c) => place(a) < place(b) && place(b) < place(c),
            Self::Pips(a, b) => place(a) + 1 == place(b),
            Self::PipsBehind(a, b, c) => place(a) + 1 == place(b) && place(c) < place(a),
            Self::BothBeat(a, b, c) => [a, b].iter().all(|&ahead| (2..place(c)).contains(&place(ahead))),
            Self::Places(a) => place(a) <= 3,
            Self::Comes(a, at) => horse(at) == a,
            Self::Sum(sum) => order.horses[..3].iter().map(|horse| horse.0).sum::<u8>() == sum,
            Self::Lowest(at) => order.horses[..3].iter().min() == Some(&horse(at)),
            Self::Outnumbers(a, b) => horse(a) > horse(b),
            Self::Leader(round, at) => {
                after(round).is_none_or(|field| field.iter().max() == Some(&field[horse(at).at()]))
            }
            Self::Last(round, at) => {
                after(round).is_none_or(|field| field.iter().min() == Some(&field[horse(at).at()]))
            }
            Self::Idler(round, at) => after(round).is_none_or(|field| {
                let before = if round.0 > 1 { run[usize::from(round.0 - 2)] } else { [0; 8] };
                field[horse(at).at()] == before[horse(at).at()]
            }),
        }
    }

    /// A true clue about the finishing order alone.
    pub(super) fn about_order(order: &Order, chance: &mut Chance) -> Self {
        loop {
            let picked = chance.shuffled(Horse::every());
            let (a, b, c) = (picked[0], picked[1], picked[2]);
            let (top, next) =
                (Place(chance.between(1, 3) as u8), order.horses[usize::from(order.place(a) % 8)]);
            let clue = match chance.below(16) {
                0..=1 => Self::Beats(a, b),
                2..=4 => Self::Chain(a, b, c),
                5 => Self::Pips(a, next),
                6 => Self::PipsBehind(a, next, c),
                7..=9 => Self::BothBeat(a.min(b), a.max(b), c),
                10..=11 => Self::Places(a),
                12 if order.place(a) > 2 => Self::Comes(a, Place(order.place(a))),
                13 => Self::Sum(order.horses[..3].iter().map(|horse| horse.0).sum()),
                14 => Self::Lowest(top),
                _ => Self::Outnumbers(top, Place(chance.between(1, 4) as u8)),
            };
            if clue.fits(order, &[]) {
                return clue;
            }
        }
    }

    /// A true clue that ties a round of the race to one of the top places, or else to any place.
    pub(super) fn about_rounds(order: &Order, run: &[Field], chance: &mut Chance) -> Self {
        let kinds = [Self::Leader, Self::Last, Self::Idler];
        let all = Round::every()
            .flat_map(|round| Place::every().flat_map(move |at| kinds.map(|kind| (kind(round, at), at))));
        let drawn = chance.weighted(all, |&(clue, Place(at))| {
            u32::from(clue.fits(order, run)) * if at <= 3 { 100 } else { 1 }
        });
        drawn.map_or(Self::Places(order.horses[0]), |(clue, _)| clue)
    }
}

impl Place {
    fn ordinal(self) -> &'static str {
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"][usize::from(self.0 - 1)]
    }
}

impl Narrate for Clue {
    fn narrate(&self, _: &Cast) -> String {
        match *self {
            Self::Beats(a, b) => format!("Horse {a} finishes ahead of horse {b}."),
            Self::Chain(a, b, c) => format!("Horse {b} finishes behind horse {a}, and ahead of horse {c}."),
            Self::Pips(a, b) => format!("Horse {a} finishes one place ahead of horse {b}."),
            Self::PipsBehind(a, b, c) => {
                format!("Horse {a} finishes one place ahead of horse {b}, and somewhere behind horse {c}.")
            }
            Self::BothBeat(a, b, c) => {
                format!("Horses {a} and {b} both finish ahead of horse {c}, and neither is first.")
            }
            Self::Places(a) => format!("Horse {a} is first, second or third."),
            Self::Comes(a, at) => format!("Horse {a} comes {}.", at.ordinal()),
            Self::Sum(sum) => format!("The first three horses' numbers total {sum}."),
            Self::Lowest(at) => format!("Among the first three, the lowest number comes {}.", at.ordinal()),
            Self::Outnumbers(a, b) => {
                format!("The {} horse's number is higher than the {}'s.", a.ordinal(), b.ordinal())
            }
            Self::Leader(round, at) => {
                format!("A horse that is in front after round {round} comes {}.", at.ordinal())
            }
            Self::Last(round, at) => {
                format!("A horse that is at the back after round {round} comes {}.", at.ordinal())
            }
            Self::Idler(round, at) => {
                format!("A horse that stands still in round {round} comes {}.", at.ordinal())
            }
        }
    }
}
