//! The `garnet` command.

mod arena;
mod check;
mod games;
mod help;
mod join;
mod match_flags;
mod model_flags;
mod play;
mod referee;
mod rooms;
mod serve;
mod signal;
mod sim;
mod solve;
mod text;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use garnet_core::Language;
use garnet_match::Catalogue;

garnet_core::catalogues!();

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Referee, venue and sparring partner for the games of The Genius.
#[derive(Parser)]
#[command(name = "garnet", version)]
struct Cli {
    #[command(subcommand)]
    command: CliCommand,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Run the site.
    Serve(serve::ServeArgs),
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
    /// List a server's rooms, delete one, or make a new link for a lost seat, even while it runs.
    Rooms(rooms::RoomsArgs),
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
        /// The language to print in: en or ko. Moves are typed in English in both.
        #[arg(long, default_value = "en")]
        lang: Language,
    },
    /// Play bots in the terminal.
    Play(play::PlayArgs),
    /// Referee a match script.
    Referee(referee::RefereeArgs),
    /// Play bots against each other.
    Sim(sim::SimArgs),
    /// Run a tournament among bots, programs and chat models.
    Arena(arena::ArenaArgs),
    /// Seat a program or a chat model in a live room.
    Join(join::JoinArgs),
    /// Find the equilibrium of a duel, or of a two-player zero-sum game in a Gambit file.
    Solve(solve::SolveArgs),
    /// Print the JSON schemas of the API and of each game's views and events.
    Schema,
    /// Print a script that completes commands, flags and ids in a shell.
    Completions {
        /// The shell that is to read it.
        shell: clap_complete::Shell,
    },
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

fn run(command: CliCommand) -> Result<ExitCode> {
    let catalogue = garnet_season::with_seasons(Catalogue::of(garnet_games::all()))?;
    let out = &mut io::stdout();
    match command {
        CliCommand::Serve(serve) => serve.run(catalogue)?,
        CliCommand::Backup { to, data } => garnet_server::back_up(&data, &to)
            .with_context(|| format!("cannot back {} up to {}", data.display(), to.display()))?,
        CliCommand::Restore { from, data } => restore(&from, &data, out)?,
        CliCommand::Rooms(rooms) => rooms.run(catalogue, out)?,
        CliCommand::Check { file } => return check::run(&catalogue, &file, out),
        CliCommand::Games { json } => games::list(&catalogue, json, out)?,
        CliCommand::Rules { id, lang } => games::rules(&catalogue, &id, lang, out)?,
        CliCommand::Schema => out.write_all(garnet_server::SCHEMA.as_bytes())?,
        CliCommand::Completions { shell } => help::completions(Cli::command(), &catalogue, shell, out)?,
        CliCommand::Play(play) => play.run(&catalogue, out)?,
        CliCommand::Referee(referee) => return referee.run(&catalogue, out),
        CliCommand::Sim(sim) => sim.run(&catalogue, out)?,
        CliCommand::Arena(arena) => return arena.run(&catalogue, out),
        CliCommand::Join(join) => join.run(&catalogue)?,
        CliCommand::Solve(solve) => solve.run(&catalogue, out)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let arguments = help::with_examples(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&arguments).unwrap_or_else(|error| error.exit());
    run(cli.command).unwrap_or_else(|error| {
        // A closed pipe is no fault: a reader such as `head` has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("garnet: {error:#}");
        ExitCode::from(2)
    })
}
