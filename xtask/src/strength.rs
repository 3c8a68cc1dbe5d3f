//! The table of each bot against the one below it, and the figures from it that the genius bot picks games by.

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

const EDGES: &str = "crates/games/src/edges.txt";
const EDGES_PREFACE: &str = "# Written by `cargo xtask strength`: the matches in a hundred that the genius bot wins against the casual one.\n";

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

/// A game and its line of the table, if it has been measured.
struct GameRow<'a> {
    id: &'a str,
    is_death_match: bool,
    line: Option<String>,
}

/// The contents of [`EDGES`]. Each figure is taken from the table's own text, so that the two cannot disagree.
fn edges(rows: &[GameRow]) -> Result<String> {
    let mut text = EDGES_PREFACE.to_owned();
    for row in rows.iter().filter(|row| row.is_death_match) {
        let Some(line) = &row.line else { continue };
        let genius_cell = line.split('|').nth(2);
        let rate = genius_cell.and_then(|cell| cell.split_whitespace().next()?.parse::<u8>().ok());
        let rate = rate.with_context(|| format!("{PAGE} has no win rate in the row of {}", row.id))?;
        text += &format!("{} {rate}\n", row.id);
    }
    Ok(text)
}

/// Measures the games with these ids, or all of them, and keeps the page's other rows.
pub(crate) fn write(sh: &Shell, ids: &[String]) -> Result<()> {
    let garnet = crate::release(sh)?;
    let games: Vec<Value> = serde_json::from_str(&cmd!(sh, "{garnet} games --json").read()?)?;
    let page = sh.read_file(PAGE).unwrap_or_default();
    let mut rows = vec![];
    for game in &games {
        let id = game["id"].as_str().context("a game is listed without an id")?;
        if id.starts_with("custom") {
            continue;
        }
        let line = page.lines().find(|line| line.starts_with(&format!("| `{id}` ")));
        rows.push(GameRow {
            id,
            is_death_match: game["stakes"] == "death-match",
            line: line.map(|line| format!("{line}\n")),
        });
    }
    for at in 0..rows.len() {
        let id = rows[at].id;
        if !ids.is_empty() && !ids.iter().any(|wanted| wanted == id) {
            continue;
        }
        let genius = measure(sh, &garnet, id, ["genius", "casual"])?;
        let casual = measure(sh, &garnet, id, ["casual", "random"])?;
        let line = format!("| `{id}` | {} | {} |\n", genius.cells(), casual.cells());
        print!("{line}");
        rows[at].line = Some(line);
        // A full run is long, so each result is saved as it comes.
        let table = String::from_iter(rows.iter().filter_map(|row| row.line.as_deref()));
        sh.write_file(PAGE, PREFACE.to_owned() + &table)?;
        sh.write_file(EDGES, edges(&rows)?)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edges_are_the_win_rates_of_the_measured_death_matches() {
        let cells = Score { rate: 0.824, share: 0.5, matches: 200 }.cells();
        let line = |id: &str| Some(format!("| `{id}` | {cells} | 63 (60–66) ✓ | 50 | 1000 |\n"));
        let rows = [
            GameRow { id: "duel", is_death_match: true, line: line("duel") },
            GameRow { id: "main", is_death_match: false, line: line("main") },
            GameRow { id: "new", is_death_match: true, line: None },
        ];
        assert_eq!(edges(&rows).unwrap(), format!("{EDGES_PREFACE}duel 82\n"));
    }

    /// The worked example in Newcombe (1998): 81 of 263 gives 0.2553 to 0.3662.
    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = Score { rate: 81.0 / 263.0, share: 0.0, matches: 263 }.interval();
        assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
    }
}
