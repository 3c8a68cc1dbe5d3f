//! The tests that bear on what has changed since a commit. They share their build with `cargo xtask test`.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::test::TESTED;
use crate::{in_browser, npm, python};

#[derive(Debug, Default, PartialEq)]
struct Changes {
    /// Folders of `crates/games/src`.
    games: BTreeSet<String>,
    /// Folders of `crates`, for changes outside a game's own folder.
    crates: BTreeSet<String>,
    /// Folders of `web/src/games`.
    boards: BTreeSet<String>,
    /// Files of `web/e2e` that hold tests.
    specs: BTreeSet<String>,
    has_site: bool,
    has_python: bool,
}

impl Changes {
    fn of<'a>(paths: impl Iterator<Item = &'a str>) -> Self {
        let mut changes = Self::default();
        for path in paths {
            changes.has_site |= path.starts_with("web/");
            match path.split('/').collect::<Vec<_>>()[..] {
                ["crates", "python", ..] => changes.has_python = true,
                ["crates", "games", "src", game, _, ..] => changes.games.extend([game.to_owned()]),
                // A new game changes these too, and its own tests cover that.
                ["crates", "games", "src", "lib.rs" | "edges.txt"] | ["crates", "server", "schema.json"] => {}
                ["crates", name, _, ..] => changes.crates.extend([name.to_owned()]),
                ["web", "src", "games", board, _, ..] => changes.boards.extend([board.to_owned()]),
                ["web", "e2e", file] if file.ends_with(".spec.ts") => changes.specs.extend([file.to_owned()]),
                _ => {}
            }
        }
        changes
    }
}

pub(crate) fn run(sh: &Shell, since: &str, is_rust_only: bool) -> Result<()> {
    let edited = cmd!(sh, "git diff --name-only --diff-filter=d {since} --").quiet().read()?;
    let added = cmd!(sh, "git ls-files --others --exclude-standard").quiet().read()?;
    let changes = Changes::of(edited.lines().chain(added.lines()));
    if changes == Changes::default() {
        println!("No code has changed since {since}.");
    }
    test_games(sh, &changes.games)?;
    for name in &changes.crates {
        test_crate(sh, name)?;
    }
    if is_rust_only {
        return Ok(());
    }
    if changes.has_python {
        python::lint(sh)?;
        python::test(sh, &python::install(sh)?)?;
    }
    if changes.has_site {
        npm(sh, &["run", "lint"])?;
    }
    for board in &changes.boards {
        test_board(sh, board)?;
    }
    for spec in &changes.specs {
        in_browser(sh, &["test", "--", spec])?;
    }
    Ok(())
}

/// A folder with no rule page holds rules that several games share, so then every game is tested.
fn test_games(sh: &Shell, folders: &BTreeSet<String>) -> Result<()> {
    if folders.is_empty() {
        return Ok(());
    }
    let mut filters: Vec<String> = folders.iter().map(|folder| format!("suites::{folder}::")).collect();
    if folders.iter().any(|folder| !sh.path_exists(format!("crates/games/src/{folder}/lang/en.md"))) {
        filters.clear();
    }
    Ok(cmd!(sh, "cargo test {TESTED...} --test games -- {filters...}").run()?)
}

/// `cargo test --package` would build the libraries again with other features. So the crate's tests are picked out of
/// the whole workspace's.
fn test_crate(sh: &Shell, name: &str) -> Result<()> {
    let folder = sh.current_dir().join("crates").join(name);
    let build = cmd!(sh, "cargo test {TESTED...} --no-run --message-format json-render-diagnostics");
    let messages = build.read()?;
    let _folder = sh.push_dir(&folder);
    for line in messages.lines() {
        let message: Value = serde_json::from_str(line)?;
        let manifest = Path::new(message["manifest_path"].as_str().unwrap_or_default());
        if message["profile"]["test"] == true && manifest.ends_with(format!("crates/{name}/Cargo.toml")) {
            let tests = message["executable"].as_str().context("cargo names no program for a test")?;
            cmd!(sh, "{tests} --quiet").env("CARGO_MANIFEST_DIR", &folder).run()?;
        }
    }
    Ok(())
}

/// The browser tests go by a game's name, which is the title of its rule page.
fn test_board(sh: &Shell, id: &str) -> Result<()> {
    let folder = id.replace('-', "_");
    let is_listed = sh.read_file("crates/games/src/lib.rs")?.contains(&format!(" {folder}::"));
    if !is_listed {
        return Ok(());
    }
    let page = sh.read_file(format!("crates/games/src/{folder}/lang/en.md"))?;
    let name = page.lines().next().and_then(|title| title.strip_prefix("# ")).context("no title")?;
    in_browser(sh, &["test", "--", "--grep", name])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_path_is_sorted_by_the_tests_that_it_needs() {
        let paths = [
            "crates/games/src/zombie/bot.rs",
            "crates/games/src/lib.rs",
            "crates/deals/src/judge.rs",
            "web/src/games/horse-race/Board.svelte",
            "web/e2e/talk.spec.ts",
            "web/e2e/rooms.ts",
            "docs/api.md",
        ];
        let only = |name: &str| BTreeSet::from([name.to_owned()]);
        let expected = Changes {
            games: only("zombie"),
            crates: only("deals"),
            boards: only("horse-race"),
            specs: only("talk.spec.ts"),
            has_site: true,
            has_python: false,
        };
        assert_eq!(Changes::of(paths.into_iter()), expected);
    }
}
