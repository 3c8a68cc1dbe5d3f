//! A scene's moves in words.

use garnet_core::notation::{Offered, SlotChoices, SlotOffer};
use garnet_core::words;
use garnet_match::{HouseMove, Scene};

/// A line for each way that the viewer can move, and `with_help` another that explains it. Resigning is left out
/// unless it is with help.
pub fn list(scene: &Scene, with_help: bool) -> Vec<String> {
    let Some(ask) = &scene.prompt else { return vec![] };
    let house = ask.house.iter().filter(|offered| with_help || !offered.is(HouseMove::RESIGN));
    let (forms, mut lines): (Vec<&Offered>, _) = (ask.moves.iter().chain(house).collect(), vec![]);
    // Forms that differ only in their one slot read best on one line.
    for alike in forms.chunk_by(|a, b| a.usage == b.usage && a.slots.len() == 1) {
        let choices = |at: usize| words::list(alike.iter().map(|form| hint(&form.slots[at])), "or");
        let hints =
            alike[0].slots.iter().enumerate().map(|(at, slot)| format!("{}: {}", slot.name, choices(at)));
        lines.push(
            format!("  {}    {}", alike[0].usage, Vec::from_iter(hints).join("; ")).trim_end().to_owned(),
        );
        lines.extend(with_help.then(|| format!("      {}", alike[0].help)));
    }
    for offer in scene.deals.iter().flat_map(|deals| &deals.offers) {
        lines.extend(offer.accept.iter().map(|accept| format!("  {accept}    or: refuse {}", offer.from)));
    }
    lines
}

fn hint(slot: &SlotOffer) -> String {
    match &slot.choices {
        SlotChoices::Text { candidates, .. } if !candidates.is_empty() => {
            format!("{}, such as \"{}\"", slot.hint, candidates[0])
        }
        _ => slot.hint.clone(),
    }
}
