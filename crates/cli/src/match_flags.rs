//! The flags that the commands which play a match have in common.

use anyhow::{Context, Result};
use clap::Args;
use garnet_core::{Seed, Setup};
use garnet_match::{Catalogue, Listing};

use crate::text;

/// The flags that set up a match.
#[derive(Args)]
pub(crate) struct MatchFlags {
    /// The game's id, from `garnet games`, or a season's .toml file.
    pub(crate) id: String,
    /// One of the game's variants.
    #[arg(long)]
    pub(crate) variant: Option<String>,
    /// How many seats. By default, the variant's usual number.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8))]
    pub(crate) seats: Option<u8>,
    /// Set an option, as a script's header would. KEY=@FILE takes it from a file. Can be repeated.
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub(crate) options: Vec<String>,
    /// Any text. The same seed gives the same draws.
    #[arg(long)]
    pub(crate) seed: Option<String>,
}

impl MatchFlags {
    /// The set-up, with `people` in the first seats and stand-ins in the rest, and its listing.
    pub(crate) fn setup(&self, catalogue: &Catalogue, people: &[String]) -> Result<(Setup, Listing)> {
        let setup = garnet_season::setup_for(&self.id, || text::read(self.id.as_ref()))?;
        let mut setup = Setup { variant: self.variant.clone(), seats: people.to_vec(), ..setup };
        setup.seed = self.seed.as_deref().map_or_else(garnet_server::fresh_seed, Seed::from_text);
        for option in &self.options {
            let (key, value) =
                option.split_once('=').with_context(|| format!("Write --set {option} as KEY=VALUE."))?;
            let value = match value.strip_prefix('@') {
                Some(path) => text::read(path.as_ref())?,
                None => value.to_owned(),
            };
            setup = setup.with(key.trim(), value);
        }
        let (setup, mut listings) = catalogue.complete(setup, self.seats.map(usize::from))?;
        Ok((setup, listings.swap_remove(0)))
    }
}
