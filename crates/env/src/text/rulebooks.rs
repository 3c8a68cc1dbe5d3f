//! Which rule pages an agent needs at each point of a match.

use std::collections::BTreeMap;

use garnet_core::options::{Control, OptionSpec};
use garnet_core::{VariantListing, words};
use garnet_match::{Catalogue, Listing, Scene};

/// The listings that a match can bring to the table.
#[derive(Clone)]
pub struct Rulebooks {
    /// The match's own, and then those of any games that only it has.
    own: Vec<Listing>,
    catalogue: Catalogue,
    /// The variant and the options that everyone may know.
    settings: BTreeMap<String, String>,
}

impl Rulebooks {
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
        settings.extend(variant.map(|variant| ("variant".to_owned(), variant.to_owned())));
        Self { own, catalogue: catalogue.clone(), settings }
    }

    /// The page of the game that is on or is being briefed, and then any season's.
    pub fn pages(&self, scene: &Scene) -> Vec<String> {
        let game = scene.programme.as_ref().and_then(|programme| {
            let own = self.own.iter().skip(1).find(|listing| listing.id == programme.game);
            let listing = own.or_else(|| Some(self.catalogue.find(&programme.game).ok()?.listing()))?;
            Some((listing, &programme.options))
        });
        game.into_iter().chain(self.own.first().map(|listing| (listing, &self.settings))).map(page).collect()
    }
}

fn page((listing, settings): (&Listing, &BTreeMap<String, String>)) -> String {
    let chosen =
        |variant: &&VariantListing| settings.get("variant").is_some_and(|id| words::fold(id) == variant.id);
    let variant = listing.variants.iter().find(chosen).unwrap_or(&listing.variants[0]);
    let name =
        (listing.variants.len() > 1).then(|| format!("- The variant is {}: {}.", variant.id, variant.name));
    let setting = |(spec, usual): (&OptionSpec, Option<&OptionSpec>)| {
        let preset = Some(&spec.default).filter(|_| usual.is_some_and(|usual| usual.default != spec.default));
        let value = settings.get(spec.key).or(preset)?;
        Some(format!("- {}: {}. {}", spec.key, words::tidy(value), spec.help))
    };
    // The position shows what came of the others.
    let specs = variant
        .options
        .iter()
        .filter(|spec| !matches!(spec.control, Control::Garnets | Control::Items | Control::Seat));
    let specs =
        specs.map(|spec| (spec, listing.variants[0].options.iter().find(|usual| usual.key == spec.key)));
    match words::lines(name.into_iter().chain(specs.filter_map(setting))) {
        lines if lines.is_empty() => listing.rules_of_play(),
        lines => format!("{}\n\n## In this match\n\n{lines}", listing.rules_of_play()),
    }
}
