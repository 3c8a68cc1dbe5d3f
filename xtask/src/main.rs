//! The project's chores: `cargo xtask TASK`.

mod bench;
mod browsers;
mod changed;
mod dist;
mod fuzz;
#[cfg(test)]
mod imports;
#[cfg(test)]
mod languages;
mod leduc;
mod licences;
mod python;
mod strength;
mod test;
mod words;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The project's chores")]
enum Task {
    /// Check formats, lints, types and licences, and run the Rust, Python and browser tests
    Test,
    /// Run only the tests that bear on the files that you have changed
    Changed {
        /// The commit to compare with
        #[arg(default_value = "HEAD")]
        since: String,
        /// Leave out the site's and Python's checks
        #[arg(long)]
        rust: bool,
    },
    /// Format the Rust, the Python and the site
    Fmt,
    /// Write the API's schemas and the site's types from the Rust types
    Generate,
    /// Take pictures of every board, on a phone, a laptop and the stage
    Gallery {
        /// Only these games
        ids: Vec<String>,
    },
    /// Build the archive of a release
    Dist,
    /// Build the crates of a release
    Package,
    /// Run the conformance suite over thousands of matches, compare time zones, and check the aired seasons' secrets
    Soak,
    /// Keep samples of what this build stores and offers, which every later one must open
    Freeze {
        /// Of the new folder in frozen/
        name: String,
    },
    /// Fuzz the parsers
    Fuzz {
        /// For each target
        seconds: u32,
        /// Only these targets
        #[arg(value_parser = fuzz::TARGETS)]
        targets: Vec<String>,
    },
    /// Measure beside the peers
    Bench {
        /// Only these, as docs/performance.md names them
        names: Vec<String>,
    },
    /// Play the bots against each other, and write docs/strength.md
    Strength {
        /// Only these games
        ids: Vec<String>,
    },
    /// Rebuild the word list of Anagrams from its sources
    Words,
}

fn main() -> Result<()> {
    let (task, sh) = (Task::parse(), Shell::new()?);
    // It is read now, and not when this is compiled, since a copied checkout can keep the other's build.
    let own_folder = std::env::var("CARGO_MANIFEST_DIR").context("Run this as `cargo xtask`.")?;
    sh.change_dir(own_folder + "/..");
    match task {
        Task::Test => test::run(&sh),
        Task::Changed { since, rust } => changed::run(&sh, &since, rust),
        Task::Fmt => {
            rustfmt(&sh, &[])?;
            python::format(&sh)?;
            npm(&sh, &["run", "format"])
        }
        Task::Generate => write_schema(&sh).and_then(|()| generate(&sh, &[])),
        Task::Freeze { name } => test::freeze(&sh, &name),
        Task::Soak => test::soak(&sh),
        Task::Gallery { ids } => gallery(&sh, &ids),
        Task::Dist => dist::archive(&sh),
        Task::Package => dist::crates(&sh),
        Task::Fuzz { seconds, targets } => fuzz::run(&sh, seconds, &targets),
        Task::Bench { names } => bench::run(&sh, &names),
        Task::Strength { ids } => strength::write(&sh, &ids),
        Task::Words => words::write(&sh),
    }
}

/// `cargo fmt` misses the games, because a macro declares their modules, so each is named as a root.
fn rustfmt(sh: &Shell, flags: &[&str]) -> Result<()> {
    cmd!(sh, "cargo fmt --all -- {flags...}").run()?;
    let folders = sh.read_dir("crates/games/src")?;
    let games = folders.iter().map(|folder| folder.join("mod.rs")).filter(|root| root.exists());
    Ok(cmd!(sh, "rustfmt --edition 2024 {flags...} {games...}").quiet().run()?)
}

fn generate(sh: &Shell, flags: &[&str]) -> Result<()> {
    npm(sh, &[&["run", "generate", "--"], flags].concat())
}

/// Writes the schemas that the server hands out, and that the site's types are made from.
fn write_schema(sh: &Shell) -> Result<()> {
    test::build(sh)?;
    let printer = target(sh)?.join("debug/garnet-schema");
    Ok(sh.write_file("crates/server/schema.json", cmd!(sh, "{printer}").output()?.stdout)?)
}

fn gallery(sh: &Shell, ids: &[String]) -> Result<()> {
    let (folder, only) = (target(sh)?.join("gallery"), format!(" ({})$", ids.join("|")));
    let _folder = sh.push_env("GARNET_GALLERY", &folder);
    in_browser(sh, &["run", "gallery", "--", "--grep", if ids.is_empty() { "." } else { &only }])?;
    println!("{}", folder.display());
    Ok(())
}

/// Runs one of the site's scripts, with a fresh binary and a browser.
fn in_browser(sh: &Shell, arguments: &[&str]) -> Result<()> {
    test::build(sh)?;
    let _binary = sh.push_env("GARNET_BINARY", target(sh)?.join("debug/garnet"));
    let _browsers =
        Vec::from_iter(browsers::chromium(sh)?.into_iter().map(|(name, path)| sh.push_env(name, path)));
    npm(sh, arguments)
}

/// Runs npm in `web/`, first installing its packages if they are missing or out of date.
fn npm(sh: &Shell, arguments: &[&str]) -> Result<()> {
    let _web = sh.push_dir("web");
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let (lock, installed) = (sh.read_file("package-lock.json")?, "node_modules/installed-lock.json");
    if sh.read_file(installed).ok().as_ref() != Some(&lock) {
        cmd!(sh, "{npm} ci --no-audit --no-fund --loglevel error")
            .run()
            .context("Is Node.js 20.19 or later installed?")?;
        sh.write_file(installed, lock)?;
    }
    Ok(cmd!(sh, "{npm} {arguments...}").run()?)
}

/// Cargo's folder for what it builds.
fn target(sh: &Shell) -> Result<PathBuf> {
    let metadata: serde_json::Value =
        serde_json::from_str(&cmd!(sh, "cargo metadata --format-version 1 --no-deps").read()?)?;
    Ok(metadata["target_directory"].as_str().context("cargo metadata names no target folder")?.into())
}

/// Builds the binary for measuring.
fn release(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --release").run()?;
    Ok(target(sh)?.join("release/garnet").with_extension(std::env::consts::EXE_EXTENSION))
}
