//! Browsers for the site's tests.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

struct Browser {
    name: &'static str,
    /// Gives the tests the program's path.
    variable: &'static str,
    find: fn(&Shell) -> Option<PathBuf>,
    debian_packages: &'static [&'static str],
}

/// Runs every test but those of the other engines.
const CHROMIUM: Browser = Browser {
    name: "Chromium",
    variable: "GARNET_CHROMIUM",
    // The headless shell is the quickest, so it comes first.
    find: |_| on_path(&["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]),
    debian_packages: &["chromium-headless-shell", "fonts-dejavu-core"],
};

/// Each plays one match, in `web/e2e/engines.spec.ts`.
const OTHER_ENGINES: [Browser; 3] = [
    Browser {
        name: "Firefox",
        variable: "GARNET_FIREFOX",
        find: |_| on_path(&["firefox-esr", "firefox"]),
        debian_packages: &["firefox-esr"],
    },
    Browser {
        name: "WebKit",
        variable: "GARNET_WEBKIT_DRIVER",
        find: |_| on_path(&["xvfb-run"]).and(on_path(&["WebKitWebDriver"])),
        debian_packages: &["webkit2gtk-driver", "xvfb", "xauth"],
    },
    Browser {
        name: "Chromium 87",
        variable: "GARNET_QT_PYTHON",
        find: python_with_qt,
        debian_packages: &["python3-pyqt5.qtwebengine"],
    },
];

/// The variables that tell the tests where the browsers are.
pub(crate) type Variables = Vec<(&'static str, PathBuf)>;

/// Chromium alone. There is no variable if Playwright has installed its own.
pub(crate) fn chromium(sh: &Shell) -> Result<Variables> {
    let found = find_or_install(sh, &[CHROMIUM])?;
    if found.is_empty() {
        crate::npm(sh, &["exec", "playwright", "install", "chromium"])
            .context("Install Chromium, or set GARNET_CHROMIUM to its path.")?;
    }
    Ok(found)
}

pub(crate) fn all(sh: &Shell) -> Result<Variables> {
    Ok([chromium(sh)?, find_or_install(sh, &OTHER_ENGINES)?].concat())
}

/// Only root on Debian installs what is missing. Anyone else is told what was left out.
fn find_or_install(sh: &Shell, browsers: &[Browser]) -> Result<Variables> {
    let find =
        |browser: &Browser| env::var_os(browser.variable).map(PathBuf::from).or_else(|| (browser.find)(sh));
    let missing = browsers.iter().filter(|browser| find(browser).is_none());
    let packages: Vec<&str> = missing.flat_map(|browser| browser.debian_packages).copied().collect();
    let is_root = cmd!(sh, "id -u").read().is_ok_and(|user| user == "0");
    let can_install = is_root && sh.path_exists("/etc/debian_version");
    if can_install && !packages.is_empty() {
        cmd!(sh, "apt-get update -qq").run()?;
        cmd!(sh, "apt-get install -qq --no-install-recommends {packages...}")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .ignore_stdout()
            .run()?;
    }
    let mut found = Variables::new();
    for browser in browsers {
        match find(browser) {
            Some(path) => found.push((browser.variable, path)),
            None if can_install => anyhow::bail!("apt installed no {}.", browser.name),
            None => eprintln!(
                "Found no {}. Set {}, or install Debian's {}.",
                browser.name,
                browser.variable,
                browser.debian_packages.join(" ")
            ),
        }
    }
    Ok(found)
}

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    names
        .iter()
        .flat_map(|name| folders.iter().map(move |folder| folder.join(name)))
        .find(|path| path.is_file())
}

/// The system's own Python, since a distribution installs Qt for no other.
fn python_with_qt(sh: &Shell) -> Option<PathBuf> {
    let python = PathBuf::from("/usr/bin/python3");
    let import = "import PyQt5.QtWebEngineWidgets";
    cmd!(sh, "{python} -c {import}").quiet().ignore_stderr().run().ok()?;
    Some(python)
}
