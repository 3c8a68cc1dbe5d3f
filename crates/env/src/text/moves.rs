//! A scene's moves in words.

use garnet_core::notation::{Offered, SlotChoices, SlotOffer};
use garnet_core::{Message, message};
use garnet_match::{HouseMove, Scene};

/// A line for each way that the viewer can move. `with_help` adds a line that explains each, and lists resigning too.
pub fn list(scene: &Scene, with_help: bool) -> Vec<Message> {
    let Some(ask) = &scene.prompt else { return vec![] };
    let house = ask.house.iter().filter(|offered| with_help || !offered.is(HouseMove::RESIGN));
    let forms: Vec<&Offered> = ask.moves.iter().chain(house).collect();
    let mut lines = vec![];
    // Forms that differ only in their one slot read best on one line.
    for alike in forms.chunk_by(|a, b| a.usage == b.usage && a.slots.len() == 1) {
        let first = alike[0];
        let mut parts = vec![Message::from(format!("  {}", first.usage))];
        for (at, slot) in first.slots.iter().enumerate() {
            let choices = Message::any_of(alike.iter().map(|form| hint(&form.slots[at])));
            if at == 0 {
                parts.push("  ".into());
            }
            let is_last = at + 1 == first.slots.len();
            parts.push(message!("slot-choices", slot = &slot.name, choices, is_last));
        }
        lines.push(Message::spaced(parts));
        if with_help {
            lines.push(Message::spaced(["     ".into(), first.help.clone()]));
        }
    }
    for offer in scene.deals.iter().flat_map(|deals| &deals.offers) {
        if let Some(accept) = &offer.accept {
            lines.push(message!("accept-or-refuse", accept, from = &offer.from));
        }
    }
    for proposal in scene.deals.iter().flat_map(|deals| &deals.proposals) {
        if let (Some(accept), Some(decline)) = (&proposal.accept, &proposal.decline) {
            lines.push(message!("accept-or-decline", accept, decline, proposal = proposal.words.clone()));
        }
    }
    lines
}

fn hint(slot: &SlotOffer) -> Message {
    match &slot.choices {
        SlotChoices::Text { candidates, .. } if !candidates.is_empty() => {
            message!("hint-with-example", hint = slot.hint.clone(), example = &candidates[0])
        }
        _ => slot.hint.clone(),
    }
}
