//! `garnet solve`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, value_parser};
use garnet_bots::Model;
use garnet_core::Setup;
use garnet_match::{Catalogue, Listing};
use garnet_solver::efg::Efg;
use garnet_solver::{GameTree, Solution, SolveProgress, StopCondition};
use indicatif::ProgressBar;
use serde_json::json;

use crate::match_flags::MatchFlags;
use crate::text;

const LARGEST_EFG: usize = 512 << 20;

#[derive(Args)]
pub(crate) struct SolveArgs {
    /// A duel that the solver has a model of, or a Gambit .efg file.
    #[arg(value_name = "ID-or-FILE.efg")]
    game: String,
    /// Set one of the game's options, such as tiles=5. Can be repeated.
    #[arg(long = "set", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Stop once best responses gain no more than this, as the mean of the two players.
    #[arg(long, value_name = "E", default_value_t = 0.001, value_parser = not_negative)]
    exploitability: f64,
    /// Stop after this many iterations in any case.
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u32).range(1..))]
    iterations: u32,
    /// Write the game as a Gambit file.
    #[arg(long, value_name = "OUT")]
    efg: Option<PathBuf>,
    /// Write the strategy as JSON, numbered as in the Gambit file.
    #[arg(long, value_name = "OUT")]
    policy: Option<PathBuf>,
    /// Solve nothing, and measure what the best exploiter gains against the genius bot.
    #[arg(long, conflicts_with_all = ["efg", "policy", "book", "exploitability", "iterations"])]
    exploit_genius: bool,
    /// Solve nothing, and train the strategy that the genius bot has stored.
    #[arg(long, value_name = "OUT", conflicts_with_all = ["efg", "policy", "exploitability", "iterations", "json"])]
    book: Option<PathBuf>,
    /// Print JSON.
    #[arg(long)]
    json: bool,
}

fn not_negative(text: &str) -> Result<f64, &'static str> {
    match text.parse::<f64>() {
        Ok(number) if number >= 0.0 => Ok(number),
        _ => Err("give a number such as 0.001 or 1e-4"),
    }
}

fn write_file(path: &Path, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<()> {
    let written =
        File::create(path).map(BufWriter::new).and_then(|mut file| write(&mut file).and(file.flush()));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a strategy as a JSON array, with one information set to a line.
fn write_policy(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    write!(out, "[")?;
    for (at, decision) in solution.decisions().enumerate() {
        writeln!(out, "{}", if at == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &decision)?;
    }
    writeln!(out, "\n]")
}

impl SolveArgs {
    pub(crate) fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> Result<()> {
        let spinner = ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(200));
        let report = self.work(catalogue, &spinner);
        spinner.finish_and_clear();
        Ok(writeln!(out, "{}", report?)?)
    }

    fn work(&self, catalogue: &Catalogue, spinner: &ProgressBar) -> Result<String> {
        let started = Instant::now();
        spinner.set_message("Building the tree");
        if self.game == "-" || self.game.to_lowercase().ends_with(".efg") {
            if self.exploit_genius || self.book.is_some() || !self.options.is_empty() {
                bail!("--set, --exploit-genius and --book are for a game's id, and not for a file.");
            }
            let path = Path::new(&self.game);
            let game = Efg::read(&text::read_up_to(path, LARGEST_EFG)?)
                .map_err(|fault| anyhow!("{}, {fault}", text::name(path)))?;
            return self.solve(&game.root(), spinner, started);
        }
        let model = self.model(catalogue)?;
        if let Some(path) = &self.book {
            let book = model.book(&mut |done| spinner.set_message(format!("Training: {:.0}%", 100.0 * done)));
            let bytes = book.context("This game's genius bot stores no strategy.")?.to_bytes();
            write_file(path, |file| file.write_all(&bytes))?;
            return Ok(format!("Wrote {} bytes to {}.", bytes.len(), path.display()));
        }
        if !self.exploit_genius {
            return self.solve(&*model.tree().map_err(anyhow::Error::msg)?, spinner, started);
        }
        spinner.set_message("Finding the best response");
        let gain = model.exploit().map_err(anyhow::Error::msg)?;
        let seconds = started.elapsed().as_secs_f64();
        let mean = gain.mean;
        let error = gain.error;
        if self.json {
            return Ok(format!("{:#}", json!({"exploitability": mean, "error": error, "seconds": seconds})));
        }
        if error == 0.0 {
            return Ok(format!("A best response gains {mean:.4} against the genius bot."));
        }
        Ok(format!(
            "The exploiter gains {mean:.4} against the genius bot, with a standard error of {error:.4}."
        ))
    }

    fn model(&self, catalogue: &Catalogue) -> Result<Box<dyn Model>> {
        let flags = MatchFlags {
            id: self.game.clone(),
            options: self.options.clone(),
            variant: None,
            seats: None,
            seed: None,
        };
        let (setup, Listing { name, .. }) = flags.setup(catalogue, &[])?;
        if let Some(game) = catalogue.find(&setup.game)?.as_game()
            && let Some(model) = game.definition.model(&setup)?
        {
            return Ok(model);
        }
        let games = catalogue.entries().filter_map(|entry| entry.as_game()).map(|game| &game.definition);
        let modelled: Vec<&str> = games
            .filter(|game| matches!(game.model(&Setup::new(&game.id, ["First", "Second"])), Ok(Some(_))))
            .map(|game| game.id.as_str())
            .collect();
        bail!("{name} has no model to solve. These do: {}.", modelled.join(", "))
    }

    fn solve(&self, problem: &dyn GameTree, spinner: &ProgressBar, started: Instant) -> Result<String> {
        if let Some(path) = &self.efg {
            write_file(path, |file| problem.write_efg(&self.game, file))?;
        }
        let goal = StopCondition { exploitability: self.exploitability, iterations: self.iterations };
        let solution = problem.solve(goal, &mut |SolveProgress { iterations, exploitability }| {
            spinner.set_message(format!("Iteration {iterations}: exploitability {exploitability:.2e}"));
        })?;
        let value = solution.value;
        let SolveProgress { iterations, exploitability } = solution.reached;
        let seconds = started.elapsed().as_secs_f64();
        if let Some(path) = &self.policy {
            write_file(path, |file| write_policy(&solution, file))?;
        }
        if self.json {
            let report = json!({"value": value, "exploitability": exploitability, "iterations": iterations, "seconds": seconds});
            return Ok(format!("{report:#}"));
        }
        let short = if exploitability > goal.exploitability {
            " That misses the goal: raise --iterations."
        } else {
            ""
        };
        Ok(format!(
            "The value to the first player is {value:.6}.\n\
             Exploitability is {exploitability:.2e} after {iterations} iterations, in {seconds:.2} s.{short}"
        ))
    }
}
