//! The Python package: its tools, its wheel and its tests, each in a virtual environment under `target/`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const PACKAGE: &str = "crates/python";
const RUFF: &str = "ruff==0.17.8";
const TESTERS: [&str; 3] = ["pytest==9.2.0", "mypy==2.5.0", "websockets==17.4"];

/// The interpreter of an environment that has these packages.
pub(crate) fn environment(sh: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    let home = crate::target(sh)?.join(name);
    let python = home.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    cmd!(sh, "python3 -m venv {home}").quiet().run().context("Is Python 3.11 or later installed?")?;
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check --no-compile {packages...}")
        .run()?;
    Ok(python)
}

pub(crate) fn format(sh: &Shell) -> Result<()> {
    let python = environment(sh, "ruff", &[RUFF])?;
    Ok(cmd!(sh, "{python} -m ruff format --quiet").run()?)
}

pub(crate) fn lint(sh: &Shell) -> Result<()> {
    let python = environment(sh, "ruff", &[RUFF])?;
    cmd!(sh, "{python} -m ruff format --check").run()?;
    Ok(cmd!(sh, "{python} -m ruff check").run()?)
}

/// Installs the package as a user would, in a clean environment. It is not optimised, which saves minutes.
pub(crate) fn install(sh: &Shell) -> Result<PathBuf> {
    sh.remove_path(crate::target(sh)?.join("wheel"))?;
    let _profile = sh.push_env("MATURIN_PEP517_ARGS", "--profile quick --locked");
    environment(sh, "wheel", &[&[&*format!("./{PACKAGE}")], &TESTERS[..]].concat())
}

/// One of the tests seats the example client at the server in `GARNET_BINARY`.
pub(crate) fn test(sh: &Shell, python: &Path) -> Result<()> {
    let _package = sh.push_dir(PACKAGE);
    cmd!(sh, "{python} -m mypy").run()?;
    Ok(cmd!(sh, "{python} -m pytest --quiet").run()?)
}

pub(crate) fn bench(sh: &Shell) -> Result<()> {
    let package = format!("./{PACKAGE}");
    let peers = [&package, crate::bench::OPENSPIEL, "pettingzoo==1.28.0", "rlcard", "pygame-ce"];
    let python = environment(sh, "peers", &peers)?;
    Ok(cmd!(sh, "{python} {PACKAGE}/benches/peers.py").run()?)
}
