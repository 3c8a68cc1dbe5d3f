//! The licences of what Garnet is built from: checking them, and writing their notices.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

const DENY: &str = "0.19.0";

/// Checks the crates against `deny.toml`.
pub(crate) fn check(sh: &Shell) -> Result<()> {
    let deny = find_or_install_deny(sh)?;
    Ok(cmd!(sh, "{deny} --locked check licenses bans").run()?)
}

fn find_or_install_deny(sh: &Shell) -> Result<PathBuf> {
    let tools = crate::target(sh)?.join("tools");
    let (own, runs) =
        (tools.join("bin/cargo-deny"), |program: &Path| cmd!(sh, "{program} --version").output().is_ok());
    if let Some(found) = [Path::new("cargo-deny"), &own].into_iter().find(|program| runs(program)) {
        return Ok(found.to_owned());
    }
    // Compiling it takes minutes, so a ready-made one comes first.
    if cmd!(sh, "micromamba create --yes --quiet --prefix {tools} --channel conda-forge cargo-deny={DENY}")
        .run()
        .is_err()
    {
        cmd!(sh, "cargo install --locked --debug --root {tools} cargo-deny@{DENY}").run()?;
    }
    Ok(own)
}

/// The notices of the `site`, the word list and every crate in the binary. A text that several share stands once.
pub(crate) fn notices(sh: &Shell, site: &Path) -> Result<String> {
    let tree =
        cmd!(sh, "cargo tree --locked --package garnet-cli --edges normal,no-proc-macro --prefix none")
            .read()?;
    let used: BTreeSet<String> =
        tree.lines().map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")).collect();
    let metadata: Value = cmd!(sh, "cargo metadata --locked --format-version 1").read()?.parse()?;
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo metadata lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !used.contains(&name) {
            continue;
        }
        let mut texts = licence_texts(sh, &Path::new(field("manifest_path")).with_file_name(""))?;
        if texts.is_empty() {
            texts.push(format!("It comes without the text of its licence. See {}", field("repository")));
        }
        texts
            .into_iter()
            .for_each(|text| users.entry(text).or_default().push(format!("{name} ({})", field("license"))));
    }
    let files = [
        site.join("credits.txt"),
        site.join("licences.txt"),
        "crates/games/src/anagrams/words/NOTICE".into(),
    ];
    let files = files.iter().map(|file| sh.read_file(file)).collect::<Result<Vec<_>, _>>()?;
    let crates = users.iter().map(|(text, names)| format!("{}\n\n{text}\n", names.join("\n")));
    Ok(Vec::from_iter(files.into_iter().chain(crates)).join(&format!("\n{}\n\n", "=".repeat(80))))
}

/// At any depth, since a crate can bundle another's code.
fn licence_texts(sh: &Shell, folder: &Path) -> Result<Vec<String>> {
    let mut texts = vec![];
    for path in sh.read_dir(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_dir() {
            texts.extend(licence_texts(sh, &path)?);
        } else if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
            && !name.ends_with(".RS")
        {
            texts.push(String::from_utf8_lossy(&sh.read_binary_file(path)?).trim().replace('\r', ""));
        }
    }
    texts.sort();
    texts.dedup();
    Ok(texts)
}
