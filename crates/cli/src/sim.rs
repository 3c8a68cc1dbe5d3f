//! `garnet sim`.

use std::collections::BTreeMap;
use std::io::Write;
use std::time::Instant;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use garnet_core::words::count;
use garnet_core::{Setup, Tempo};
use garnet_match::sim::{SimBatch, Tally, WinCount, simulate};
use garnet_match::{Bot, Catalogue};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;

use crate::match_flags::MatchFlags;

/// A run is cut into this many batches at most, whatever the number of threads.
const BATCHES: u64 = 1024;

#[derive(Args)]
pub(crate) struct SimArgs {
    #[command(flatten)]
    game: MatchFlags,
    /// random, casual or genius. The first takes one competitor's seat, and the last fills all the others.
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "random")]
    bots: Vec<Bot>,
    /// How many matches to play.
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1 << 40))]
    matches: u64,
    /// By default, one for each core.
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Keep the first bot in the first seat.
    #[arg(long)]
    fixed_seats: bool,
    /// Play at the tempo show, evening or daily, with deals and a person's time over each move, and report the length.
    #[arg(long, default_value = "rules", hide_default_value = true)]
    tempo: Tempo,
    /// Print JSON.
    #[arg(long)]
    json: bool,
}

impl SimArgs {
    pub(crate) fn run(mut self, catalogue: &Catalogue, out: &mut impl Write) -> Result<()> {
        let (challenger, field) = match self.bots[..] {
            [only] => (only, only),
            [challenger, field] => (challenger, field),
            _ => bail!("--bots takes one name or two."),
        };
        self.game.seed.get_or_insert("0".to_owned());
        let setup = Setup { tempo: self.tempo, ..self.game.setup(catalogue, &[])?.0 };
        // A set-up that cannot start is refused before any progress is shown.
        catalogue.start(&setup)?;

        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build()?;
        let style =
            ProgressStyle::with_template("{wide_bar:.red} {human_pos}/{human_len} matches, {eta} left")?;
        let progress = ProgressBar::new(self.matches).with_style(style);
        let size = self.matches.div_ceil(BATCHES);
        let play = |number: u64| {
            let matches = number * size..self.matches.min((number + 1) * size);
            let batch = SimBatch { setup: &setup, challenger, field, fixed_seats: self.fixed_seats, matches };
            simulate(catalogue, &batch).inspect(|_| progress.inc(batch.matches.end - batch.matches.start))
        };
        let started = Instant::now();
        let batches = (0..self.matches.div_ceil(size)).into_par_iter();
        let tally = pool.install(|| batches.map(play).try_reduce(Tally::default, |a, b| Ok(a + b)))?;
        progress.finish_and_clear();
        self.report(
            tally,
            [(challenger, tally.challenger), (field, tally.field)],
            started.elapsed().as_secs_f64(),
            out,
        )
    }

    fn report(
        &self,
        tally: Tally,
        bots: [(Bot, WinCount); 2],
        seconds: f64,
        out: &mut impl Write,
    ) -> Result<()> {
        let mut records = BTreeMap::<String, WinCount>::new();
        for (bot, record) in bots {
            let total = records.entry(bot.to_string()).or_default();
            *total = *total + record;
        }
        let seats: BTreeMap<String, u64> =
            records.iter().map(|(bot, record)| (bot.clone(), record.seats)).collect();
        let rates: BTreeMap<String, f64> = records
            .into_iter()
            .map(|(bot, record)| (bot, record.wins as f64 / record.seats as f64))
            .collect();
        let matches = self.matches;
        let Tally { finished, capped, moves, .. } = tally;
        let minutes = (self.tempo != Tempo::Rules).then(|| tally.length.0 as f64 / 60_000.0 / matches as f64);
        if self.json {
            let mut report = json!({
                "matches": matches, "finished": finished, "capped": capped, "moves": moves, "seconds": seconds,
                "win_rate": rates, "seats": seats,
            });
            if let Some(minutes) = minutes {
                report["minutes"] = minutes.into();
            }
            return Ok(writeln!(out, "{report:#}")?);
        }
        writeln!(out, "{finished} of {matches} matches finished, {capped} of them at a safety cap.")?;
        writeln!(out, "{} in {seconds:.2} s: {:.0} a second.", count(moves, "move"), moves as f64 / seconds)?;
        match minutes {
            Some(minutes) if self.tempo == Tempo::Daily => {
                let days = minutes / (24.0 * 60.0);
                writeln!(out, "It would take about {days:.1} days, at two closings a day.")?;
            }
            Some(minutes) => writeln!(out, "People would take {minutes:.0} minutes on average.")?,
            None => {}
        }
        for (bot, rate) in rates {
            writeln!(out, "{bot} won from {:.1}% of its seats.", rate * 100.0)?;
        }
        Ok(())
    }
}
