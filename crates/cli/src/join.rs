//! `garnet join`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use garnet_arena::ArenaEntrant;
use garnet_arena::live::RoomAgent;
use garnet_core::words;
use garnet_env::EnvConfig;
use garnet_env::text::Limits;
use garnet_match::Catalogue;

use crate::{arena, signal};

#[derive(Args)]
pub(crate) struct JoinArgs {
    /// The room's link.
    link: String,
    /// The name to play under.
    #[arg(long, default_value = "Agent")]
    name: String,
    /// A tournament's file, which describes the agent.
    #[arg(long, value_name = "FILE", requires = "agent", conflicts_with = "command")]
    from: Option<PathBuf>,
    /// Which of that file's agents.
    #[arg(long, requires = "from")]
    agent: Option<String>,
    /// Or a program that speaks JSON lines, after "--".
    #[arg(last = true, required_unless_present = "from")]
    command: Vec<String>,
}

impl JoinArgs {
    pub(crate) fn run(self, catalogue: &Catalogue) -> Result<()> {
        let (entrant, limits, laps) = match self.from.zip(self.agent) {
            None => (ArenaEntrant::program(&self.name, self.command), Limits::default(), EnvConfig::LAPS),
            Some((file, name)) => {
                let mut tournament = arena::read(&file, catalogue)?;
                tournament.entrants.retain(|entrant| entrant.bot().is_none());
                let names = || tournament.entrants.iter().map(|entrant| &entrant.name);
                let at = names().position(|known| *known == name);
                let at = at.ok_or_else(|| anyhow!(words::Unknown::new("agent", &name, names())))?;
                (tournament.entrants.swap_remove(at), tournament.limits, tournament.laps)
            }
        };
        signal::stop_with_programs("Stopped. The seat is still yours.")?;
        let agent = RoomAgent { entrant: &entrant, address: &self.link, name: &self.name, limits, laps };
        Ok(agent.play(catalogue, &|line| println!("{line}"))?)
    }
}
