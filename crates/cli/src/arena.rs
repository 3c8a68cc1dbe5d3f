//! `garnet arena`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use garnet_arena::{RunProgress, Standings, Tournament};
use garnet_match::Catalogue;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::{signal, text};

#[derive(Args)]
pub(crate) struct ArenaArgs {
    /// The tournament's TOML file.
    file: PathBuf,
    /// The folder for the results. Matches that it already has are not played again. By default, FILE-results.
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the standings as JSON.
    #[arg(long)]
    json: bool,
}

pub(crate) fn read(file: &Path, catalogue: &Catalogue) -> Result<Tournament> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let season = |path: &Path| text::read(path).map_err(|error| format!("{error:#}"));
    Tournament::read(&text::read(file)?, folder, catalogue, &season)
        .map_err(|error| anyhow!("{}, {error}", text::name(file)))
}

impl ArenaArgs {
    pub(crate) fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> Result<ExitCode> {
        let tournament = read(&self.file, catalogue)?;
        let beside = || PathBuf::from(format!("{}-results", self.file.with_extension("").display()));
        let folder = self.out.unwrap_or_else(beside);
        signal::stop_with_programs("Stopped. The same command goes on from the matches that are finished.")?;
        let style =
            ProgressStyle::with_template("{wide_bar:.red} {human_pos}/{human_len} matches, {elapsed}{msg}")?;
        let bar = ProgressBar::new(0).with_style(style);
        bar.enable_steady_tick(Duration::from_secs(1));
        let standings = tournament.run(&folder, &|progress| show(&bar, progress));
        bar.finish_and_clear();
        let standings = standings?;
        if self.json {
            writeln!(out, "{}", serde_json::to_string_pretty(&standings)?)?;
        } else {
            summarise(&standings, out)?;
            writeln!(out, "The report is {}", folder.join("report.html").display())?;
        }
        Ok(ExitCode::from(u8::from(standings.finished < standings.matches)))
    }
}

fn show(bar: &ProgressBar, progress: RunProgress) {
    let say = |line: &str| bar.suspend(|| eprintln!("{line}"));
    match progress {
        RunProgress::Begun { earlier, matches } => {
            bar.set_length(matches as u64);
            bar.set_position(earlier as u64);
            say(&format!("Playing {} of the {matches} matches.", matches - earlier));
        }
        RunProgress::Finished => {
            bar.inc(1);
            // Where there is no terminal to draw the bar, a line is printed after each tenth of the matches.
            let done = bar.position();
            let all = bar.length().expect("the bar is made with a length");
            if bar.is_hidden() && done * 10 / all > (done - 1) * 10 / all {
                say(&format!("{done} of {all} are finished."));
            }
        }
        RunProgress::Spent(tokens) => bar.set_message(format!(", {} tokens", HumanCount(tokens))),
        RunProgress::Warning(warning) => say(warning),
    }
}

fn summarise(standings: &Standings, out: &mut impl Write) -> Result<()> {
    let width = standings.entrants.iter().map(|row| row.name.chars().count()).max().unwrap_or(0);
    for row in &standings.entrants {
        let Some(rating) = row.rating else {
            writeln!(
                out,
                "{:width$}  {}",
                row.name,
                if row.conduct.is_mute() { "never replied" } else { "has no result" }
            )?;
            continue;
        };
        write!(out, "{:width$}  {:5.0} ± {:.0}", row.name, rating.value, rating.high - rating.value)?;
        if !row.is_bot {
            let conduct = row.conduct;
            write!(
                out,
                "    {} of {} replies illegal, {} turns lost",
                conduct.illegal,
                conduct.replies,
                conduct.lost + conduct.unanswered
            )?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, "{} of {} matches are finished.", standings.finished, standings.matches)?)
}
