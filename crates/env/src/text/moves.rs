//! A scene's moves in words.

use garnet_core::notation::{Offered, SlotChoices, SlotOffer};
use garnet_core::words;
use garnet_match::{HouseMove, Scene};

/// A line for each way that the viewer can move. `with_help` adds a line that explains each, and lists resigning too.
pub fn list(scene: &Scene, with_help: bool) -> Vec<String> {
    let Some(ask) = &scene.prompt else { return vec![] };
    let house = ask.house.iter().filter(|offered| with_help || !offered.is(HouseMove::RESIGN));
    let forms: Vec<&Offered> = ask.moves.iter().chain(house).collect();
    let mut lines = vec![];
    // Forms that differ only in their one slot read best on one line.
    for alike in forms.chunk_by(|a, b| a.usage == b.usage && a.slots.len() == 1) {
        let first = alike[0];
        let mut hints = vec![];
        for (at, slot) in first.slots.iter().enumerate() {
            let choices = words::list(alike.iter().map(|form| hint(&form.slots[at])), "or");
            hints.push(format!("{}: {choices}", slot.name));
        }
        let line = format!("  {}    {}", first.usage, hints.join("; "));
        lines.push(line.trim_end().to_owned());
        if with_help {
            lines.push(format!("      {}", first.help));
        }
    }
    for offer in scene.deals.iter().flat_map(|deals| &deals.offers) {
        if let Some(accept) = &offer.accept {
            lines.push(format!("  {accept}    or: refuse {}", offer.from));
        }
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
