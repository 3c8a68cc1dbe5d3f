//! A random draw that players can check for themselves.

use garnet_core::prelude::*;
use garnet_core::{Seed, words};

const MOST_ITEMS: usize = 100;

#[reasons]
#[derive(PartialEq)]
pub(super) enum DrawRefusal {
    ItemCount { fewest: usize, most: usize },
}

#[view]
#[schemars(rename = "Draw")]
pub(crate) struct VerifiableDraw {
    /// It was on show before the items were named.
    pub(super) hash: Text,
    /// Null until the end, for a secret draw.
    pub(super) seed: Option<Text>,
    #[last(0)]
    pub(super) items: Vec<Text>,
    /// Whether the results are one for each seat, in seat order.
    pub(super) is_secret: bool,
    /// Null where the viewer may not know.
    #[last(0)]
    pub(super) results: Vec<Option<Text>>,
}

impl VerifiableDraw {
    pub(super) fn new(seed: Seed, items: Vec<Text>, count: usize, is_secret: bool) -> Self {
        let mut order: Vec<usize> = (0..items.len()).collect();
        order.sort_by_cached_key(|at| Seed::from_text(&format!("{seed} {}", at + 1)).to_string());
        let results = order.into_iter().take(count).map(|at| Some(items[at].clone())).collect();
        Self {
            hash: seed.commitment().as_str().into(),
            seed: Some(seed.to_string().as_str().into()),
            items,
            is_secret,
            results,
        }
    }

    pub(super) fn seen_by(&self, viewer: Viewer) -> Self {
        let mut seen = self.clone();
        if self.is_secret && viewer != Viewer::Host {
            seen.seed = None;
            for (seat, result) in Seat::range(self.results.len()).zip(&mut seen.results) {
                if !viewer.sees(seat) {
                    *result = None;
                }
            }
        }
        seen
    }
}

pub(super) fn fresh_seed(chance: &mut Chance) -> Seed {
    Seed::new(std::array::from_fn(|_| chance.below(256) as u8))
}

/// Reads `players`, `1 to 6`, `1-6`, or a list with commas. It must have `count` items, and at least two.
pub(super) fn items(text: &Text, players: &[Text], count: usize) -> Result<Vec<Text>, DrawRefusal> {
    let folded = words::fold(text.as_str());
    let items: Vec<Text> = match number_range(&folded) {
        Some(range) => range.take(MOST_ITEMS + 1).map(|number| number.to_string().as_str().into()).collect(),
        None if folded == "players" => players.to_vec(),
        None => text
            .as_str()
            .split([',', '，'])
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(Text::from)
            .collect(),
    };
    let fewest = count.max(2);
    if !(fewest..=MOST_ITEMS).contains(&items.len()) {
        return Err(DrawRefusal::ItemCount { fewest, most: MOST_ITEMS });
    }
    Ok(items)
}

/// Reads `1 to 6` or `1-6`.
fn number_range(text: &str) -> Option<RangeInclusive<i32>> {
    let (low, high) = text.split_once(" to ").or(text.split_once(['-', '–']))?;
    Some(low.trim().parse().ok()?..=high.trim().parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_from_too_few_items_is_refused() {
        let refusal = items(&"wolf, sheep".into(), &[], 3).unwrap_err();
        assert_eq!(refusal, DrawRefusal::ItemCount { fewest: 3, most: 100 });
    }

    /// The order is that of `printf "%064d N" 0 | sha256sum`, for N from 1 to 4.
    #[test]
    fn a_draw_follows_the_published_recipe() {
        let draw = VerifiableDraw::new(Seed::default(), items(&"1 to 4".into(), &[], 4).unwrap(), 4, false);
        assert_eq!(draw.results, ["1", "4", "3", "2",].map(|item| Some(item.into())));
    }
}
