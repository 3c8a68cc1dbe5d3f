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
    #[say("horse HORSE beats HORSE")]
    Beats(Horse, Horse),
    #[say("horse HORSE beats HORSE beats HORSE")]
    Chain(Horse, Horse, Horse),
    #[say("horse HORSE pips HORSE")]
    Pips(Horse, Horse),
    #[say("horse HORSE pips HORSE behind HORSE")]
    PipsBehind(Horse, Horse, Horse),
    #[say("horses HORSE and HORSE beat HORSE without winning")]
    BothBeat(Horse, Horse, Horse),
    #[say("horse HORSE places")]
    Places(Horse),
    #[say("horse HORSE comes PLACE")]
    Comes(Horse, Place),
    #[say("sum SUM")]
    Sum(u8),
    #[say("lowest comes PLACE")]
    Lowest(Place),
    #[say("place PLACE outnumbers PLACE")]
    Outnumbers(Place, Place),
    #[say("leader of ROUND comes PLACE")]
    Leader(Round, Place),
    #[say("last of ROUND comes PLACE")]
    Last(Round, Place),
    #[say("idler of ROUND comes PLACE")]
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

    /// Its words without a full stop, as a player passes it on.
    pub(super) fn told(self) -> Message {
        match self {
            Self::Beats(first, second) => message!("told-beats", first, second),
            Self::Chain(first, second, third) => message!("told-chain", first, second, third),
            Self::Pips(first, second) => message!("told-pips", first, second),
            Self::PipsBehind(first, second, third) => message!("told-pips-behind", first, second, third),
            Self::BothBeat(first, second, third) => message!("told-both-beat", first, second, third),
            Self::Places(first) => message!("told-places", first),
            Self::Comes(first, second) => message!("told-comes", first, second),
            Self::Sum(first) => message!("told-sum", first),
            Self::Lowest(first) => message!("told-lowest", first),
            Self::Outnumbers(first, second) => message!("told-outnumbers", first, second),
            Self::Leader(first, second) => message!("told-leader", first, second),
            Self::Last(first, second) => message!("told-last", first, second),
            Self::Idler(first, second) => message!("told-idler", first, second),
        }
    }
}

impl Narrate for Clue {
    fn message(&self, _: &Cast) -> Message {
        message!("told-as-sentence", clue = self.told())
    }
}
