//! One game as the solver sees it. Player 0 opens, and a win pays 1. The last hand has no choice in it, and is skipped.

use garnet_bots::Model;
use garnet_core::{Chance, Seed};
use garnet_solver::merged::{self, Exploiter, Gain, ObservablePosition, Training};
use garnet_solver::{Book, GameTree, Node, TreePosition};

/// With eight there are over a billion endings.
const MOST_SOLVED: u8 = 7;
const TRAINING: Training = Training { iterations: 80, temperature: 0.07 };
/// The power to which the chances of its leads are raised. At 1 it is harder to exploit, but gains nothing from a rival
/// who leads at random.
const BOLDNESS: f64 = 1.6;
/// In a key, in place of the lead's colour.
const NO_LEAD: u64 = 2;
/// The exploiter answers exactly once each player has this many tiles left.
const EXACT_FROM: u8 = 7;
const SAMPLED_OPENINGS: usize = 24;
/// The even tiles.
const BLACK: u16 = 0x155;

fn places(rack: u16) -> impl Iterator<Item = u8> {
    (0..9).filter(move |tile| rack >> tile & 1 == 1)
}

/// What is on the table and in the racks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot {
    /// A bit for each tile.
    racks: [u16; 2],
    /// Player 0's points less player 1's.
    margin: i8,
    turn: u8,
    lead: Option<u8>,
}

impl Spot {
    fn new(tiles: u8) -> Self {
        Self { racks: [(1 << tiles) - 1; 2], margin: 0, turn: 0, lead: None }
    }

    fn mover(self) -> usize {
        self.turn.into()
    }

    /// Which of the mover's choices a tile is.
    pub(super) fn branch(self, tile: u8) -> usize {
        (self.racks[self.mover()] & ((1 << tile) - 1)).count_ones() as usize
    }

    /// What a player sees of the rival's rack.
    fn blacks(self, player: usize) -> u64 {
        (self.racks[1 - player] & BLACK).count_ones().into()
    }

    fn node(self, knows: impl FnOnce(usize) -> u64) -> Node {
        let left = self.racks[self.mover()].count_ones();
        match self.lead {
            None if u32::from(self.margin.unsigned_abs()) > left => Node::Over(self.margin.signum().into()),
            None if left <= 1 => {
                Node::Over((self.margin + self.racks[0].cmp(&self.racks[1]) as i8).signum().into())
            }
            _ => Node::Decision { player: self.mover(), knows: knows(self.mover()), branches: left as usize },
        }
    }

    /// Lays a tile, and gives both players' if it ends a hand.
    fn lay(&mut self, branch: usize) -> Option<[u8; 2]> {
        let mover = self.mover();
        let tile = places(self.racks[mover]).nth(branch).expect("each branch is a tile in the rack");
        self.racks[mover] &= !(1 << tile);
        self.turn ^= 1;
        let Some(lead) = self.lead.take() else {
            self.lead = Some(tile);
            return None;
        };
        let tiles = if mover == 0 { [tile, lead] } else { [lead, tile] };
        self.margin += tiles[0].cmp(&tiles[1]) as i8;
        self.turn = if tile > lead { mover as u8 } else { self.turn };
        Some(tiles)
    }
}

/// With all that each player has seen.
#[derive(Clone, Copy)]
struct Exact(Spot, [u64; 2]);

impl TreePosition for Exact {
    fn node(&self) -> Node {
        self.0.node(|player| self.1[player] << 2 | self.0.lead.map_or(NO_LEAD, |lead| u64::from(lead % 2)))
    }

    fn child(&self, branch: usize) -> Self {
        let Self(mut spot, mut memories) = *self;
        if let Some(tiles) = spot.lay(branch) {
            for (memory, [own, other]) in memories.iter_mut().zip([tiles, [tiles[1], tiles[0]]]) {
                *memory =
                    *memory << 7 | u64::from(own << 3 | (other % 2) << 2 | (own.cmp(&other) as i8 + 2) as u8);
            }
        }
        Self(spot, memories)
    }
}

/// With only a summary of what each player has worked out about the tiles that the other has spent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Merged {
    pub(super) spot: Spot,
    tiles: u8,
    spent: [u16; 2],
    /// Against the black tiles that a player could not name: hands won less hands lost.
    tally: [i8; 2],
}

impl Merged {
    pub(super) fn new(tiles: u8) -> Self {
        Self { spot: Spot::new(tiles), tiles, spent: [0; 2], tally: [0; 2] }
    }

    fn is_to_lead(key: u64) -> bool {
        // The four parts after the lead take 22 bits.
        key >> 22 & 3 == NO_LEAD
    }
}

impl TreePosition for Merged {
    fn node(&self) -> Node {
        let Spot { racks, margin, lead, .. } = self.spot;
        self.spot.node(|player| {
            let margin = (if player == 0 { margin } else { -margin } + 16) as u64;
            let lead = lead.map_or(NO_LEAD, |lead| u64::from(lead % 2));
            let (spent, tally) = (self.spent[player].into(), (self.tally[player] + 16) as u64);
            let parts = [
                (racks[player].into(), 9),
                (lead, 2),
                (self.spot.blacks(player), 3),
                (margin, 5),
                (spent, 9),
                (tally, 5),
            ];
            parts.into_iter().fold(self.tiles.into(), |key, (part, bits)| key << bits | part)
        })
    }

    fn child(&self, branch: usize) -> Self {
        let mut next = *self;
        let Some(tiles) = next.spot.lay(branch) else { return next };
        for (player, [own, other]) in [tiles, [tiles[1], tiles[0]]].into_iter().enumerate() {
            let unspent = ((1 << self.tiles) - 1) & !self.spent[player];
            let fits = |tile: &u8| tile % 2 == other % 2 && tile.cmp(&own) == other.cmp(&own);
            if places(unspent).filter(fits).count() == 1 {
                next.spent[player] |= 1 << other;
            } else if other % 2 == 0 {
                next.tally[player] += own.cmp(&other) as i8;
            }
        }
        next
    }
}

impl ObservablePosition for Merged {
    fn seen(&self, player: usize) -> u64 {
        self.spot.blacks(player) << 8 | u64::from(self.spot.margin as u8)
    }
}

/// The game with this many tiles each.
pub(super) struct Tiles(pub(super) u8);

impl Model for Tiles {
    fn tree(&self) -> Result<Box<dyn GameTree>, String> {
        if self.0 > MOST_SOLVED {
            return Err(format!(
                "It can be solved with at most {MOST_SOLVED} tiles. Try --set tiles=6, or --exploit-genius."
            ));
        }
        Ok(Box::new(Exact(Spot::new(self.0), [0; 2])))
    }

    fn exploit(&self) -> Result<Gain, String> {
        let (root, mut chance) = (Merged::new(self.0), Chance::new(Seed::default()));
        let [first, second] = [0, 1].map(|player| {
            let exploiter = Exploiter { book: &super::genius::BOOK, player };
            match self.0.saturating_sub(EXACT_FROM) {
                0 => Gain { mean: exploiter.exact(root), error: 0.0 },
                hands => exploiter.after_opening(root, usize::from(2 * hands), SAMPLED_OPENINGS, &mut chance),
            }
        });
        Ok(Gain { mean: (first.mean + second.mean) / 2.0, error: first.error.hypot(second.error) / 2.0 })
    }

    /// For every number of tiles up to this one. The largest takes nearly all of the time.
    fn book(&self, watch: &mut dyn FnMut(f64)) -> Option<Book> {
        let mut book = Book::default();
        for tiles in 2..=self.0 {
            let mut watch = |done| {
                watch(if tiles == self.0 { f64::from(done) / f64::from(TRAINING.iterations) } else { 0.0 })
            };
            let trained = merged::train(Merged::new(tiles), TRAINING, &mut watch);
            book.append(trained.expect("the game has no chance, and each information set has one size"));
        }
        Some(book.sharpened(|key| if Merged::is_to_lead(key) { BOLDNESS } else { 1.0 }))
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Setup;
    use garnet_core::log::Mover;
    use garnet_core::prelude::*;
    use garnet_referee::{Referee, TypedReferee};

    use super::super::{BlackAndWhite, Move};
    use super::*;

    /// Walks every game of four tiles in the model and under the referee together. The model's result must be the
    /// referee's, and it must tell two positions apart exactly when the mover's views differ.
    #[test]
    fn the_model_is_the_game() {
        fn walk(model: Exact, real: &Referee, sets: &mut Vec<(usize, u64, String)>) {
            let game = real.game_as::<BlackAndWhite>().unwrap();
            let is_settled = real.is_over() || game.reruns.game() > 1;
            let (seat, node) = (game.turn, model.node());
            match node {
                Node::Over(payoff) if is_settled => {
                    let winner = game.points.leader().filter(|_| real.is_over());
                    return assert_eq!(payoff, winner.map_or(0.0, |seat| garnet_solver::sign(seat.at())));
                }
                Node::Decision { player, knows, branches } => {
                    assert_eq!((player, branches, is_settled), (seat.at(), game.racks[seat].len(), false));
                    sets.push((player, knows, format!("{:?}", game.view(Viewer::Seat(seat)))));
                }
                _ => assert_eq!(game.racks[seat].len(), 1),
            }
            for (branch, tile) in game.racks[seat].iter().enumerate() {
                let mut next = real.copy();
                next.play(Mover::Player, seat, &Move::Play(tile).phrase());
                walk(if matches!(node, Node::Over(_)) { model } else { model.child(branch) }, &next, sets);
            }
        }
        let setup = Setup::new("black-and-white", ["Ann", "Bo"]).with("tiles", "4").with("first", "Ann");
        let mut sets = vec![];
        walk(
            Exact(Spot::new(4), [0; 2]),
            TypedReferee::<BlackAndWhite>::start(&setup).unwrap().untyped(),
            &mut sets,
        );
        for a in &sets {
            assert!(sets.iter().all(|b| ((a.0, a.1) == (b.0, b.1)) == (a.2 == b.2)), "{a:?}");
        }
    }
}
