//! A race: every horse's place on the track after every round.

use std::cmp::Reverse;
use std::sync::LazyLock;

use garnet_core::prelude::*;

pub(super) const ROUNDS: usize = 12;
pub(super) const FINISH: u8 = 20;
/// No bet is taken on a horse from this space on.
pub(super) const CLOSED: u8 = FINISH - 3;
const LONGEST_MOVE: u8 = 3;

#[piece(1..=8)]
pub struct Horse(pub(super) u8);

impl Horse {
    pub(super) fn at(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// Each horse's space. One that has finished stays where its last move took it.
pub(super) type Field = [u8; 8];

/// A finishing order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Order {
    /// From the winner down.
    pub(super) horses: [Horse; 8],
    /// Each horse's place, from 1.
    places: [u8; 8],
}

/// All 40,320 of them.
pub(super) static ORDERS: LazyLock<Vec<Order>> = LazyLock::new(|| {
    let nth = |mut code: usize| {
        let mut left: Vec<Horse> = Horse::every().collect();
        Order::new(std::array::from_fn(|_| {
            let at = code % left.len();
            code /= left.len();
            left.remove(at)
        }))
    };
    (0..40_320).map(nth).collect()
});

impl Order {
    fn new(horses: [Horse; 8]) -> Self {
        let mut places = [0; 8];
        (1..).zip(horses).for_each(|(place, horse)| places[horse.at()] = place);
        Self { horses, places }
    }

    pub(super) fn place(&self, horse: Horse) -> u8 {
        self.places[horse.at()]
    }

    pub(super) fn top_two(&self) -> Set<Horse> {
        Set::one(self.horses[0]) | Set::one(self.horses[1])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Race(pub(super) [Field; ROUNDS]);

impl Race {
    fn from_moves(mut step: impl FnMut(usize, usize) -> u8) -> Self {
        let mut field = [0; 8];
        Self(std::array::from_fn(|round| {
            (0..8)
                .for_each(|horse| field[horse] += if field[horse] < FINISH { step(round, horse) } else { 0 });
            field
        }))
    }

    /// Reads each horse's twelve moves in turn.
    pub(super) fn read(text: &str) -> Result<Self, Message> {
        let digit = |c: char| c.to_digit(u32::from(LONGEST_MOVE) + 1).map(|step| step as u8);
        let moves: Option<Vec<u8>> =
            text.chars().filter(|c| !c.is_whitespace() && *c != ',').map(digit).collect();
        let moves = moves.filter(|moves| moves.len() == 8 * ROUNDS).ok_or(label!("fault-moves"))?;
        let race = Self::from_moves(|round, horse| moves[horse * ROUNDS + round]);
        let is_clear = race.order().horses.is_sorted_by(|&a, &b| race.result(a) < race.result(b));
        is_clear.then_some(race).ok_or_else(|| message!("fault-dead-heat"))
    }

    /// A race that ends in `order`. Its first half is drawn without regard to that, so it gives nothing away.
    pub(super) fn ending_in(order: &Order, chance: &mut Chance) -> Self {
        // The round in which a horse stops, and where. One of the nine goes unused.
        let mut endings =
            vec![(11, 22), (11, 21), (11, 20), (12, 22), (12, 21), (12, 20), (12, 19), (12, 18), (12, 17)];
        endings.remove(chance.below(9) as usize);
        let moves = order.places.map(|place| {
            let (rounds, end): (usize, u32) = endings[usize::from(place - 1)];
            let (half, last) =
                (chance.between(8, 12), chance.between(end.saturating_sub(19), LONGEST_MOVE.into()));
            let mut moves = [0; ROUNDS];
            scatter(half, &mut moves[..6], chance);
            scatter(end - last - half, &mut moves[6..rounds - 1], chance);
            moves[rounds - 1] = last as u8;
            moves
        });
        Self::from_moves(|round, horse| moves[horse][round])
    }

    /// A race that begins with these rounds, and then goes at random.
    pub(super) fn after(run: &[Field], chance: &mut Chance) -> Self {
        Self::from_moves(|round, horse| match run.get(round) {
            Some(field) => field[horse] - round.checked_sub(1).map_or(0, |last| run[last][horse]),
            None => chance.between(1, LONGEST_MOVE.into()) as u8,
        })
    }

    /// How many horses have finished after this round.
    pub(super) fn home_after(&self, round: usize) -> usize {
        self.0[round - 1].iter().filter(|&&space| space >= FINISH).count()
    }

    /// Less is better: the earlier over the line, and then the further along.
    fn result(&self, horse: Horse) -> (usize, Reverse<u8>) {
        (
            self.0.iter().filter(|field| field[horse.at()] < FINISH).count(),
            Reverse(self.0[ROUNDS - 1][horse.at()]),
        )
    }

    pub(super) fn order(&self) -> Order {
        let mut horses = ORDERS[0].horses;
        horses.sort_by_cached_key(|&horse| self.result(horse));
        Order::new(horses)
    }
}

fn scatter(spaces: u32, moves: &mut [u8], chance: &mut Chance) {
    for _ in 0..spaces {
        // A horse that is already moving is likelier to move further, which makes for spurts and stalls.
        let weight =
            |&round: &usize| if moves[round] < LONGEST_MOVE { 1 + u32::from(moves[round]) } else { 0 };
        if let Some(round) = chance.weighted(0..moves.len(), weight) {
            moves[round] += 1;
        }
    }
}
