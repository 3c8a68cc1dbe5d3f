//! The table of each bot against the one below it.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

const PAGE: &str = "docs/strength.md";
const PREFACE: &str = "# Strength of the bots

`cargo xtask strength` writes this page, from runs of `garnet sim ID --bots A,B --seed strength`. [Bots](bots.md) says how each plays.

One seat has the stronger bot, and all the others the weaker. Seats rotate, and each game is in its first variant at its usual size. \
Figures are the percentage of seats that won, with a 95% Wilson interval. A tick means that the interval lies wholly above the \
share, which is what the average seat won in the same matches: 50% in a duel, and more than one seat's worth where several can win.

| Game | Genius among casual | Share | Matches | Casual among random | Share | Matches |
|---|---|---|---|---|---|---|
";

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.96;
/// Trial runs with a seed of their own decide how many matches are played, so that stopping does not bias the figure.
/// Each pair is a trial's matches, and those that are enough if its result is plain.
const TRIALS: [(u32, u32); 3] = [(50, 200), (300, 1000), (2000, 4000)];
const MOST_MATCHES: u32 = 30_000;
const SEASONS: u32 = 200;

/// What one bot won among others.
struct Score {
    rate: f64,
    share: f64,
    matches: u32,
}

impl Score {
    fn interval(&self) -> [f64; 2] {
        let (rate, matches) = (self.rate, f64::from(self.matches));
        let spread = Z * (rate * (1.0 - rate) / matches + Z * Z / (4.0 * matches * matches)).sqrt();
        [-spread, spread].map(|spread| (rate + Z * Z / (2.0 * matches) + spread) / (1.0 + Z * Z / matches))
    }

    fn is_clear(&self) -> bool {
        self.interval()[0] > self.share
    }

    /// Clear enough that a longer run will hardly say otherwise.
    fn is_plain(&self) -> bool {
        self.rate - self.share > 1.5 * (self.rate - self.interval()[0])
    }

    fn cells(&self) -> String {
        let [rate, share, low, high] =
            [self.rate, self.share, self.interval()[0], self.interval()[1]].map(|part| 100.0 * part);
        let tick = if self.is_clear() { " ✓" } else { "" };
        format!("{rate:.0} ({:.0}–{high:.0}){tick} | {share:.0} | {}", low.abs(), self.matches)
    }
}

fn play(
    sh: &Shell,
    garnet: &Path,
    id: &str,
    [strong, weak]: [&str; 2],
    matches: u32,
    seed: &str,
) -> Result<Score> {
    let count = matches.to_string();
    let report =
        cmd!(sh, "{garnet} sim {id} --bots {strong},{weak} --matches {count} --seed {seed} --json").read()?;
    let report: Value = serde_json::from_str(&report)?;
    let figure = |key: &str, bot: &str| report[key][bot].as_f64().context("sim printed no figure");
    let [rate, ours, others] =
        [figure("win_rate", strong)?, figure("seats", strong)?, figure("seats", weak)?];
    Ok(Score { rate, share: (rate * ours + figure("win_rate", weak)? * others) / (ours + others), matches })
}

fn measure(sh: &Shell, garnet: &Path, id: &str, bots: [&str; 2]) -> Result<Score> {
    if id.contains("season") {
        return play(sh, garnet, id, bots, SEASONS, "strength");
    }
    for (trial, enough) in TRIALS {
        if play(sh, garnet, id, bots, trial, "trial")?.is_plain() {
            return play(sh, garnet, id, bots, enough, "strength");
        }
    }
    play(sh, garnet, id, bots, MOST_MATCHES, "strength")
}

/// Measures the games with these ids, or all of them, and keeps the page's other rows.
pub(crate) fn write(sh: &Shell, ids: &[String]) -> Result<()> {
    let garnet = crate::release(sh)?;
    let games: Vec<Value> = serde_json::from_str(&cmd!(sh, "{garnet} games --json").read()?)?;
    let games = games.iter().filter_map(|game| game["id"].as_str()).filter(|id| !id.starts_with("custom"));
    let page = sh.read_file(PAGE).unwrap_or_default();
    let kept =
        |id| page.lines().find(|row| row.starts_with(&format!("| `{id}` "))).map(|row| format!("{row}\n"));
    let mut rows: Vec<(&str, Option<String>)> = games.map(|id| (id, kept(id))).collect();
    for at in 0..rows.len() {
        let id = rows[at].0;
        if ids.is_empty() || ids.iter().any(|wanted| wanted == id) {
            let [upper, lower] =
                [["genius", "casual"], ["casual", "random"]].map(|bots| measure(sh, &garnet, id, bots));
            let row = format!("| `{id}` | {} | {} |\n", upper?.cells(), lower?.cells());
            print!("{row}");
            rows[at].1 = Some(row);
            sh.write_file(
                PAGE,
                PREFACE.to_owned() + &String::from_iter(rows.iter().filter_map(|(_, row)| row.as_deref())),
            )?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    /// The worked example in Newcombe (1998): 81 of 263 gives 0.2553 to 0.3662.
    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = super::Score { rate: 81.0 / 263.0, share: 0.0, matches: 263 }.interval();
        assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
    }
}
