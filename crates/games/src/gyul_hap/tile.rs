//! The 27 tiles, and the sets among nine of them.

use garnet_core::prelude::*;
use garnet_core::values::AtomKind;

#[piece]
pub enum Colour {
    Red,
    Yellow,
    Blue,
}

#[piece]
#[serde(rename = "Shape")]
pub enum TileShape {
    Circle,
    Triangle,
    Square,
}

#[piece]
pub enum Ground {
    White,
    Grey,
    Black,
}

/// Written as three letters: colour, shape and ground. `rck` is a red circle on black.
#[piece]
pub struct Tile {
    pub colour: Colour,
    pub shape: TileShape,
    pub ground: Ground,
}

impl Atom for Tile {
    const KIND: AtomKind = AtomKind::Word(&[
        "rcw", "rcg", "rck", "rtw", "rtg", "rtk", "rsw", "rsg", "rsk", "ycw", "ycg", "yck", "ytw", "ytg",
        "ytk", "ysw", "ysg", "ysk", "bcw", "bcg", "bck", "btw", "btg", "btk", "bsw", "bsg", "bsk",
    ]);
    const LOW: i32 = 0;
    const HIGH: i32 = 26;

    fn index(self) -> i32 {
        self.colour.index() * 9 + self.shape.index() * 3 + self.ground.index()
    }

    fn from_index(index: i32) -> Option<Self> {
        let (colour, shape) = (Colour::from_index(index / 9)?, TileShape::from_index(index / 3 % 3)?);
        Some(Self { colour, shape, ground: Ground::from_index(index % 3)? })
    }
}

/// Whether each feature is all alike or all different: exactly when its three values sum to a multiple of 3.
fn is_set(tiles: [Tile; 3]) -> bool {
    let agrees = |feature: fn(Tile) -> i32| tiles.map(feature).iter().sum::<i32>() % 3 == 0;
    agrees(|tile| tile.colour.index())
        && agrees(|tile| tile.shape.index())
        && agrees(|tile| tile.ground.index())
}

/// A place on the board, in reading order.
#[piece(1..=9)]
pub struct Place(u8);

/// Nine different tiles.
#[view]
#[derive(Copy)]
pub struct Board(pub(super) [Tile; 9]);

impl Board {
    pub(super) fn draw(chance: &mut Chance) -> Self {
        let mut left = Set::<Tile>::all();
        Self(std::array::from_fn(|_| {
            let tile = chance.among(left).expect("there are 27 tiles");
            left.remove(tile);
            tile
        }))
    }

    pub(super) fn new(tiles: &[Tile]) -> Option<Self> {
        let distinct = tiles.iter().copied().collect::<Set<_>>().len() == tiles.len();
        tiles.try_into().ok().filter(|_| distinct).map(Self)
    }

    pub(super) fn sets(&self) -> impl Iterator<Item = Set<Place>> {
        let triples = (0..9).flat_map(|a| (a + 1..9).flat_map(move |b| (b + 1..9).map(move |c| [a, b, c])));
        let sets = triples.filter(|places| is_set(places.map(|at| self.0[at])));
        sets.map(|places| places.iter().map(|&at| Place(at as u8 + 1)).collect())
    }

    /// How many of the three features the tiles in these places all share.
    pub(super) fn features_alike(&self, places: Set<Place>) -> usize {
        let features: [fn(Tile) -> i32; 3] =
            [|tile| tile.colour.index(), |tile| tile.shape.index(), |tile| tile.ground.index()];
        let values = |feature| places.iter().map(|Place(at)| self.0[usize::from(at - 1)]).map(feature);
        features.into_iter().filter(|&feature| values(feature).min() == values(feature).max()).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each pair of tiles, the one that completes their set.
    fn thirds() -> Vec<Vec<u32>> {
        let third = |a, b| Tile::every().position(|c| is_set([a, b, c])).unwrap() as u32;
        Tile::every().map(|a| Tile::every().map(|b| third(a, b)).collect()).collect()
    }

    /// Counts the boards that extend `chosen`, by their number of sets.
    fn census(thirds: &[Vec<u32>], chosen: &mut Vec<usize>, mask: u32, sets: usize, counts: &mut [u32; 13]) {
        if chosen.len() == 9 {
            counts[sets] += 1;
            return;
        }
        for next in chosen.last().map_or(0, |last| last + 1)..27 {
            let completed = chosen.iter().filter(|&&old| mask >> thirds[old][next] & 1 == 1).count() / 2;
            chosen.push(next);
            census(thirds, chosen, mask | 1 << next, sets + completed, counts);
            chosen.pop();
        }
    }

    #[test]
    fn the_tiles_hold_117_sets() {
        let tiles: Vec<Tile> = Tile::every().collect();
        let triples = (0..27).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
        assert_eq!(triples.filter(|at| is_set(at.map(|at| tiles[at]))).count(), 117);
    }

    #[test]
    fn boards_hold_the_known_numbers_of_sets() {
        let mut counts = [0; 13];
        census(&thirds(), &mut vec![], 0, 0, &mut counts);
        assert_eq!(counts.iter().sum::<u32>(), 4_686_825);
        assert_eq!([counts[0], counts[3], counts[12]], [2_106, 1_550_952, 39]);
        assert_eq!([counts[7], counts[9], counts[10], counts[11]], [0; 4]);
    }

    #[test]
    fn nine_tiles_of_one_colour_hold_twelve_sets() {
        let reds: Vec<Tile> = Tile::every().take(9).collect();
        assert_eq!(Board::new(&reds).unwrap().sets().count(), 12);
    }
}
