use garnet_core::prelude::*;

use super::race::{FINISH, Field, Horse, ROUNDS};
use super::{Clue, HorseBet, HorseRace, Phase};

#[view]
pub struct View {
    /// Every horse's space after each round so far.
    #[last(12)]
    pub run: Vec<Field>,
    /// How many rounds the race has.
    #[unobserved]
    pub rounds: u8,
    /// The space on which a horse has finished.
    #[unobserved]
    pub finish: u8,
    /// The chips on each horse.
    pub totals: [u32; 8],
    pub open: Set<Horse>,
    pub limit: u32,
    pub price: u32,
    /// How often each clue in the shop has been sold.
    pub sold: [u8; 3],
    #[last(8)]
    pub clues: Vec<Card>,
    /// Whose room each seat is in. Empty unless they are confined.
    pub rooms: BySeat<Seat>,
    /// Only those whose secrets the viewer may know.
    pub purses: BySeat<Option<Purse>>,
    /// The horses from first to last, for those who may know. Otherwise empty.
    #[last(8)]
    pub order: Vec<Horse>,
}

#[view]
pub struct Card {
    pub clue: Clue,
    pub words: Text,
}

#[view]
pub struct Purse {
    pub chips: u32,
    pub staked: HorseBet,
    /// This round's bet, once it is sealed. For a confined competitor, it is their order until then.
    pub sealed: Option<HorseBet>,
    /// What the guest has been asked to bet from it.
    pub ordered: Option<HorseBet>,
    pub winnings: Option<u32>,
}

impl HorseRace {
    /// The clues that a seat's party has been shown.
    pub(super) fn clues_of(&self, seat: Seat) -> Vec<Clue> {
        self.clues_seen(|holder| holder == self.sides[seat])
    }

    fn clues_seen(&self, sees: impl Fn(Seat) -> bool) -> Vec<Clue> {
        let dealt = self.competitors.iter().cycle().map(&sees).zip(&self.puzzle.dealt);
        let bought = self.buyers.iter().map(|buyers| buyers.iter().any(&sees)).zip(&self.puzzle.for_sale);
        let later = self.puzzle.later.iter().take(self.round / 3);
        dealt
            .chain(bought)
            .filter(|&(is_seen, _)| is_seen)
            .map(|(_, clue)| clue)
            .chain(later)
            .copied()
            .collect()
    }
}

impl View {
    pub(super) fn new(game: &HorseRace, viewer: Viewer) -> Self {
        let sees = |seat| game.party(seat).iter().any(|member| viewer.sees(member));
        let (is_run, is_confined) = (game.round == ROUNDS, !game.guests().is_empty());
        let purse = |seat, &side: &Seat| {
            let half = usize::from(seat != side);
            let (sealed, ordered) = match &game.phase {
                Phase::Ordering(orders) => (orders.seen_by(viewer, side).map(|order| order[half]), None),
                Phase::Betting(bets) => (bets.of(seat), is_confined.then(|| game.orders[side][half])),
                Phase::Talking | Phase::Shielding(_) | Phase::Run => (None, None),
            };
            sees(seat).then(|| Purse {
                chips: game.chips(seat),
                staked: game.staked(Seats::one(seat)),
                sealed,
                ordered,
                winnings: is_run.then(|| game.winnings(seat)),
            })
        };
        let card =
            |clue: Clue| Card { clue, words: clue.message(&Cast::default()).to_string().as_str().into() };
        Self {
            run: game.run().to_vec(),
            rounds: ROUNDS as u8,
            finish: FINISH,
            totals: std::array::from_fn(|at| game.total(Horse(at as u8 + 1))),
            open: game.open_horses(),
            limit: game.options.limit,
            price: game.price(),
            sold: game.buyers.map(|buyers| buyers.len() as u8),
            clues: game.clues_seen(sees).into_iter().map(card).collect(),
            rooms: if is_confined { game.rooms.clone() } else { BySeat::default() },
            purses: game.sides.map(purse),
            order: if is_run || viewer == Viewer::Host {
                game.puzzle.race.order().horses.to_vec()
            } else {
                vec![]
            },
        }
    }
}
