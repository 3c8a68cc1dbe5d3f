//! Set-ups, matches and moves for the checks to work on.

use garnet_core::notation::{self, Holds, Verb};
use garnet_core::{Cast, Chance, Seed, Setup, VariantListing, stand_in_names};
use garnet_match::Listing;

/// A set-up that varies with `number`: the usual, fewest and most seats, with uneven garnets and items.
pub fn sample_setup(listing: &Listing, variant: &VariantListing, number: u32) -> Setup {
    let sizes = [variant.usual_seats(), variant.fewest_seats(), variant.most_seats()];
    let mut setup = Setup::new(&listing.id, stand_in_names(sizes[number as usize % 3], &[]));
    setup.variant = Some(variant.id.clone());
    setup.seed = Seed::from_text(&number.to_string());
    let mut chance = Chance::new(setup.seed.derive("set-up"));
    let garnets: Vec<String> = setup.seats.iter().map(|_| chance.below(6).to_string()).collect();
    let items: Vec<String> = variant
        .items
        .iter()
        .map(|item| format!("{} = {}", setup.seats[chance.below(2) as usize], item.id))
        .collect();
    let setup = setup.with("garnets", garnets.join(", "));
    if items.is_empty() { setup } else { setup.with("items", items.join(", ")) }
}

/// A move or a fact with this verb, which need not be legal or true.
pub(crate) fn draw_text(verb: &Verb, cast: &Cast, chance: &mut Chance) -> String {
    let values = verb.blanks.iter().map(|blank| match blank.holds {
        Holds::Number { low, high } => {
            let least = low.max(0).min(high);
            (least + chance.below(high.abs_diff(least).min(8) + 1) as i32).to_string()
        }
        Holds::Seat => chance.among(cast.everyone()).map(|seat| cast[seat].to_owned()).unwrap_or_default(),
        Holds::Word { values } => chance.pick(values).map(|&word| word.to_owned()).unwrap_or_default(),
        Holds::Text => "1234".to_owned(),
    });
    notation::fill(verb.usage, values)
}
