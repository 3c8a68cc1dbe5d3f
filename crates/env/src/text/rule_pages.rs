//! Which rule pages an agent needs at each point of a match.

use std::collections::BTreeMap;

use garnet_core::options::{Control, OptionSpec};
use garnet_core::{VariantListing, words};
use garnet_match::{Catalogue, Listing, Scene};

/// The rules of every game that can be played in one match.
#[derive(Clone)]
pub struct RulePages {
    /// The match's listing, and then those of any games that only this match has.
    own: Vec<Listing>,
    catalogue: Catalogue,
    /// The variant and the options that everyone may know.
    settings: BTreeMap<String, String>,
}

impl RulePages {
    /// `own` starts with the listing of the match, which is played with this variant and these options.
    pub fn new(
        catalogue: &Catalogue,
        own: Vec<Listing>,
        variant: Option<&str>,
        options: &BTreeMap<String, String>,
    ) -> Self {
        let specs =
            own.iter().take(1).flat_map(|listing| &listing.variants).flat_map(|variant| &variant.options);
        let public: Vec<&str> = specs
            .filter(|spec| !matches!(spec.control, Control::Secret | Control::Words | Control::Plan))
            .map(|spec| spec.key)
            .collect();
        let mut settings = options.clone();
        settings.retain(|key, _| public.contains(&key.as_str()));
        if let Some(variant) = variant {
            settings.insert("variant".to_owned(), variant.to_owned());
        }
        Self { own, catalogue: catalogue.clone(), settings }
    }

    /// The page of the game that is on or is being briefed, and then any season's.
    pub fn pages(&self, scene: &Scene) -> Vec<String> {
        let mut pages = vec![];
        if let Some(programme) = &scene.programme
            && let Some(listing) = self.game_listing(&programme.game)
        {
            pages.push(page(listing, &programme.options));
        }
        if let Some(listing) = self.own.first() {
            pages.push(page(listing, &self.settings));
        }
        pages
    }

    /// The listing of one of a season's games. `None` for a game that a server has and this release does not.
    fn game_listing(&self, id: &str) -> Option<&Listing> {
        if let Some(own) = self.own.iter().skip(1).find(|listing| listing.id == id) {
            return Some(own);
        }
        Some(self.catalogue.find(id).ok()?.listing())
    }
}

/// A game's rules, followed by the ways in which this match differs from the usual one.
fn page(listing: &Listing, settings: &BTreeMap<String, String>) -> String {
    let usual = &listing.variants[0];
    let chosen_id = settings.get("variant").map(|id| words::fold(id));
    let chosen = listing.variants.iter().find(|variant| Some(&variant.id) == chosen_id.as_ref());
    let variant = chosen.unwrap_or(usual);
    let mut lines = vec![];
    if listing.variants.len() > 1 {
        lines.push(format!("- The variant is {}: {}.", variant.id, variant.name));
    }
    for spec in &variant.options {
        // The position already shows who has which garnets, items and seats.
        if matches!(spec.control, Control::Garnets | Control::Items | Control::Seat) {
            continue;
        }
        let value = match settings.get(spec.key) {
            Some(value) => value,
            None if has_unusual_default(spec, usual) => &spec.default,
            None => continue,
        };
        lines.push(format!("- {}: {}. {}", spec.key, words::tidy(value), spec.help));
    }
    if lines.is_empty() {
        return listing.rules_of_play().to_string();
    }
    format!("{}\n\n## In this match\n\n{}", listing.rules_of_play(), words::lines(lines))
}

/// Whether a variant gives an option another default than the `usual` variant does.
fn has_unusual_default(spec: &OptionSpec, usual: &VariantListing) -> bool {
    let usual_spec = usual.options.iter().find(|other| other.key == spec.key);
    usual_spec.is_some_and(|usual_spec| usual_spec.default != spec.default)
}
