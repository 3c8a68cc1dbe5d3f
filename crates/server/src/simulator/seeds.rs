//! Which seeds a test runs.

use std::process::Command;

const VARIABLE: &str = "GARNET_SEEDS";

/// The seeds in `GARNET_SEEDS`, if it is set. Otherwise the fixed ones and the commit's, so that each commit tries
/// something new and yet always gets the same result.
pub(super) fn to_run(fixed: &[u64]) -> Vec<u64> {
    match std::env::var_os(VARIABLE) {
        Some(asked) => asked.to_str().and_then(parse).expect("write GARNET_SEEDS like 17 or 0..100 or 3,17"),
        None => fixed.iter().copied().chain(commit_seed()).collect(),
    }
}

pub(super) fn repeat_command(test: &str, seeds: &[u64]) -> String {
    let seeds = Vec::from_iter(seeds.iter().map(u64::to_string)).join(",");
    // With these flags, Cargo uses what `cargo xtask test` has built.
    format!(
        "{VARIABLE}={seeds} cargo test --workspace --exclude garnet-python --lib {test} -- --include-ignored"
    )
}

/// Reads seeds and ranges of seeds, with commas between them. `None` if there are none, since a test would then pass
/// without running anything.
fn parse(text: &str) -> Option<Vec<u64>> {
    let mut seeds = vec![];
    for item in text.split(',') {
        match item.split_once("..") {
            Some((first, end)) => seeds.extend(first.parse::<u64>().ok()?..end.parse().ok()?),
            None => seeds.push(item.parse().ok()?),
        }
    }
    if seeds.is_empty() { None } else { Some(seeds) }
}

/// The first eight hex digits of the commit's hash. `None` outside a checkout, or without Git.
fn commit_seed() -> Option<u64> {
    let git =
        Command::new("git").args(["rev-parse", "HEAD"]).current_dir(env!("CARGO_MANIFEST_DIR")).output();
    match git {
        Ok(output) if output.status.success() => {
            let hash = String::from_utf8_lossy(&output.stdout);
            Some(u64::from_str_radix(&hash[..8], 16).expect("a commit's hash is in hex"))
        }
        _ => {
            println!("Git names no commit here, so only the fixed seeds are run.");
            None
        }
    }
}

#[test]
fn seeds_are_asked_for_singly_or_in_ranges() {
    assert_eq!(parse("17"), Some(vec![17]));
    assert_eq!(parse("0..3,17"), Some(vec![0, 1, 2, 17]));
    for bad in ["", "5..5", "0..", "many"] {
        assert_eq!(parse(bad), None, "{bad}");
    }
}
