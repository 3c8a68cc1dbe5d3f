//! `garnet games` and `garnet rules`.

use std::io::Write;

use anyhow::Result;
use garnet_core::{Language, Reader, Setup, VariantListing};
use garnet_match::{Catalogue, Listing};
use serde_json::json;

pub(crate) fn list(catalogue: &Catalogue, as_json: bool, out: &mut impl Write) -> Result<()> {
    let listings: Vec<&Listing> = catalogue.entries().map(|entry| entry.listing()).collect();
    let variants =
        |listing: &Listing| listing.variants.iter().map(|variant| variant.id.clone()).collect::<Vec<_>>();
    if as_json {
        let games = listings
            .iter()
            .map(|game| json!({ "id": game.id, "name": game.name, "variants": variants(game), "stakes": game.stakes }));
        writeln!(out, "{:#}", games.collect::<serde_json::Value>())?;
        return Ok(());
    }
    writeln!(out, "{:<22} {:<22} {:<8} {:<8} VARIANTS", "ID", "NAME", "SEATS", "MINUTES")?;
    for game in listings {
        let fewest = game.variants.iter().map(VariantListing::fewest_seats).min().unwrap_or_default();
        let most = game.variants.iter().map(VariantListing::most_seats).max().unwrap_or_default();
        let seats = if fewest == most { most.to_string() } else { format!("{fewest}-{most}") };
        writeln!(
            out,
            "{:<22} {:<22} {seats:<8} {:<8} {}",
            game.id,
            game.name.to_string(),
            game.minutes,
            variants(game).join(", ")
        )?;
    }
    Ok(())
}

pub(crate) fn rules(catalogue: &Catalogue, id: &str, language: Language, out: &mut impl Write) -> Result<()> {
    let page = catalogue.find(id)?.listing().rules(&Setup::default());
    Ok(write!(out, "{}", Reader::new(language, None).word(&page))?)
}
