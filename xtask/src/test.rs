//! Every check and test. Much of the work keeps only one core busy, so two lanes of it run side by side.

use std::thread;

use anyhow::{Result, anyhow, ensure};
use xshell::{Shell, cmd};

use crate::{browsers, generate, licences, npm, python, rustfmt, target};

/// The Python package has no tests in Rust, and linking it for them would need Python's own library.
pub(crate) const TESTED: [&str; 4] = ["--locked", "--workspace", "--exclude", "garnet-python"];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    rustfmt(sh, &["--check"])?;
    let _binary = sh.push_env("GARNET_BINARY", target(sh)?.join("debug/garnet"));
    let ((), (browsers, python)) = side_by_side(sh, build, |sh| {
        lint(sh)?;
        Ok((browsers::all(sh)?, python::install(sh)?))
    })?;
    generate(sh, &["--check"])?;
    side_by_side(
        sh,
        |sh| Ok(cmd!(sh, "cargo test {TESTED...}").run()?),
        |sh| python::test(sh, &python).and_then(|()| clippy(sh)),
    )?;
    let _browsers = Vec::from_iter(browsers.into_iter().map(|(name, path)| sh.push_env(name, path)));
    npm(sh, &["test"])
}

/// Builds the binary along with the tests, so that nothing is compiled twice.
pub(crate) fn build(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo test --no-run {TESTED...}").run()?)
}

/// The tests that are too long for each commit.
pub(crate) fn soak(sh: &Shell) -> Result<()> {
    let packages = ["garnet-games", "garnet-season", "garnet-server"].map(|name| format!("--package={name}"));
    let targets = ["--lib", "--test=games", "--test=zones"];
    Ok(cmd!(sh, "cargo test --release {packages...} {targets...} -- --ignored --nocapture").run()?)
}

pub(crate) fn freeze(sh: &Shell, name: &str) -> Result<()> {
    let folder = sh.current_dir().join("frozen").join(name);
    ensure!(!folder.exists(), "{} exists, and a release's samples are never replaced.", folder.display());
    let ((), python) = side_by_side(sh, build, python::install)?;
    let _folder = sh.push_env("GARNET_FREEZE", sh.create_dir(&folder)?);
    cmd!(sh, "cargo test {TESTED...} --test frozen -- --ignored").run()?;
    Ok(cmd!(sh, "{python} crates/python/tests/test_frozen.py {folder}").run()?)
}

fn lint(sh: &Shell) -> Result<()> {
    python::lint(sh)?;
    licences::check(sh)?;
    npm(sh, &["run", "lint"])
}

/// It comes after the build, whose macros and C libraries it can then use. Any files will do for the site.
fn clippy(sh: &Shell) -> Result<()> {
    let clippy = cmd!(sh, "cargo clippy --quiet --locked --workspace --all-targets -- --deny warnings");
    let site = sh.current_dir().join("web/public");
    clippy.env("GARNET_WEB_DIST", &site).run()?;
    // The whole workspace turns on features, such as schemas, that a user's build of the binary lacks.
    Ok(cmd!(sh, "cargo check --quiet --locked").env("GARNET_WEB_DIST", site).run()?)
}

fn side_by_side<A: Send, B>(
    sh: &Shell,
    first: impl FnOnce(&Shell) -> Result<A> + Send,
    second: impl FnOnce(&Shell) -> Result<B>,
) -> Result<(A, B)> {
    let own = sh.clone();
    thread::scope(|scope| {
        let first = scope.spawn(move || first(&own));
        let second = second(sh);
        Ok((first.join().map_err(|_| anyhow!("A task panicked."))??, second?))
    })
}
