//! The `garnet` command.

mod arena;
mod check;
mod games;
mod help;
mod join;
mod play;
mod referee;
mod serve;
mod signal;
mod sim;
mod solve;
mod text;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use garnet_core::{Seed, Setup};
use garnet_match::{Catalogue, Listing};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Referee, venue and sparring partner for the games of The Genius.
#[derive(Parser)]
#[command(name = "garnet", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the site.
    Serve(serve::Serve),
    /// Copy a server's data, even while it runs.
    Backup {
        /// A folder for the copy, which `serve --data` can open.
        to: PathBuf,
        /// The server's folder.
        #[arg(long, value_name = "DIR", default_value = "garnet-data")]
        data: PathBuf,
    },
    /// Put a backup in the place of a stopped server's data, and keep what it replaces.
    Restore {
        /// The folder that `garnet backup` wrote, or the file in it.
        from: PathBuf,
        /// The server's folder.
        #[arg(long, value_name = "DIR", default_value = "garnet-data")]
        data: PathBuf,
    },
    /// Check a season's file, and name the line and cause of each mistake.
    Check {
        /// A TOML file, or - for standard input.
        file: PathBuf,
    },
    /// List the games.
    Games {
        /// Print JSON.
        #[arg(long)]
        json: bool,
    },
    /// Print a game's rules and notation.
    Rules {
        /// The game's id, from `garnet games`.
        id: String,
    },
    /// Play bots in the terminal.
    Play(play::Play),
    /// Referee a match script.
    Referee(referee::Referee),
    /// Play bots against each other.
    Sim(sim::Sim),
    /// Run a tournament among bots, programs and chat models.
    Arena(arena::Arena),
    /// Seat a program or a chat model in a live room.
    Join(join::Join),
    /// Find the equilibrium of a duel, or of a two-player zero-sum game in a Gambit file.
    Solve(solve::Solve),
    /// Print the JSON schemas of the API and of each game's views and events.
    Schema,
    /// Print a script that completes commands, flags and ids in a shell.
    Completions {
        /// The shell that is to read it.
        shell: clap_complete::Shell,
    },
}

/// The flags that set up a match.
#[derive(Args)]
struct MatchFlags {
    /// The game's id, from `garnet games`, or a season's .toml file.
    id: String,
    /// One of the game's variants.
    #[arg(long)]
    variant: Option<String>,
    /// How many seats. By default, the variant's usual number.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8))]
    seats: Option<u8>,
    /// Set an option, as a script's header would. KEY=@FILE takes it from a file. Can be repeated.
    #[arg(long = "set", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Any text. The same seed gives the same draws.
    #[arg(long)]
    seed: Option<String>,
}

impl MatchFlags {
    /// The set-up, with `people` in the first seats and stand-ins in the rest, and its listing.
    fn setup(&self, catalogue: &Catalogue, people: &[String]) -> Result<(Setup, Listing)> {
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

fn restore(from: &Path, data: &Path, out: &mut impl Write) -> Result<()> {
    let data = std::path::absolute(data)?;
    let kept = garnet_server::restore(from, &data)
        .with_context(|| format!("cannot restore {} to {}", from.display(), data.display()))?;
    writeln!(out, "The backup is now the data in {}", data.display())?;
    if let Some(kept) = kept {
        writeln!(out, "What it replaced is kept in {}", kept.display())?;
    }
    Ok(())
}

fn run(command: Command) -> Result<ExitCode> {
    let (catalogue, out) =
        (garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all()))?, &mut io::stdout());
    match command {
        Command::Serve(serve) => serve.run(catalogue)?,
        Command::Backup { to, data } => garnet_server::back_up(&data, &to)
            .with_context(|| format!("cannot back {} up to {}", data.display(), to.display()))?,
        Command::Restore { from, data } => restore(&from, &data, out)?,
        Command::Check { file } => return check::run(&catalogue, &file, out),
        Command::Games { json } => games::list(&catalogue, json, out)?,
        Command::Rules { id } => games::rules(&catalogue, &id, out)?,
        Command::Schema => out.write_all(garnet_server::SCHEMA.as_bytes())?,
        Command::Completions { shell } => help::completions(Cli::command(), &catalogue, shell, out)?,
        Command::Play(play) => play.run(&catalogue, out)?,
        Command::Referee(referee) => return referee.run(&catalogue, out),
        Command::Sim(sim) => sim.run(&catalogue, out)?,
        Command::Arena(arena) => return arena.run(&catalogue, out),
        Command::Join(join) => join.run(&catalogue)?,
        Command::Solve(solve) => solve.run(&catalogue, out)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let arguments = help::with_examples(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&arguments).unwrap_or_else(|error| error.exit());
    run(cli.command).unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("garnet: {error:#}");
        ExitCode::from(2)
    })
}
