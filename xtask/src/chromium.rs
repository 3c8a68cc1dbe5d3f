//! A browser for the site's tests.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The path of a Chromium, or `None` if Playwright has its own.
pub(crate) fn find_or_install(sh: &Shell) -> Result<Option<PathBuf>> {
    if let Some(path) = env::var_os("GARNET_CHROMIUM").map(PathBuf::from).or_else(installed) {
        return Ok(Some(path));
    }
    let is_root = cmd!(sh, "id -u").read().is_ok_and(|user| user == "0");
    if is_root && sh.path_exists("/etc/debian_version") {
        cmd!(sh, "apt-get update -qq").run()?;
        cmd!(sh, "apt-get install -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .ignore_stdout()
            .run()?;
        return installed().context("apt installed no chromium").map(Some);
    }
    crate::npm(sh, &["exec", "playwright", "install", "chromium"])
        .context("Install Chromium, or set GARNET_CHROMIUM to its path.")?;
    Ok(None)
}

/// The headless shell is the quickest, so it comes first.
fn installed() -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    let names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    names
        .iter()
        .flat_map(|name| folders.iter().map(move |folder| folder.join(name)))
        .find(|path| path.is_file())
}
