//! Builds the site, so that the binary can embed it.

use std::path::{Path, PathBuf};
use std::process::{Command, exit};
use std::{env, fs, io};

/// What the site is built from, within `web/`.
const SOURCES: [&str; 7] =
    ["index.html", "package.json", "package-lock.json", "public", "src", "tsconfig.json", "vite.config.ts"];

fn main() {
    if let Err(error) = build() {
        eprintln!("The site could not be built: {error}");
        exit(1);
    }
}

fn build() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("web");
    println!("cargo::rerun-if-env-changed=GARNET_WEB_DIST");
    if let Some(prebuilt) = env::var_os("GARNET_WEB_DIST") {
        return copy(Path::new(&prebuilt), &out.join("dist"));
    }
    // The packaged crate has the site in it.
    let packaged = Path::new("dist");
    if packaged.is_dir() {
        return copy(packaged, &out.join("dist"));
    }
    // Cargo expects a build script to write only to OUT_DIR, so the site is built in a copy.
    let web = Path::new("../../web");
    fs::create_dir_all(&out)?;
    for source in SOURCES {
        copy(&web.join(source), &out.join(source))?;
    }
    // The site draws the portraits that the characters' files describe.
    copy(Path::new("../characters/src"), &out.with_file_name("crates/characters/src"))?;
    let installed = out.join("node_modules/installed-lock.json");
    let lock = fs::read(web.join("package-lock.json"))?;
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&out, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    // The site of a debug build has the generated language that the browser tests use.
    let mode =
        if env::var("PROFILE").is_ok_and(|profile| profile == "debug") { "testing" } else { "production" };
    npm(&out, &["run", "build", "--", "--mode", mode])
}

/// Replaces `to` with a copy of `from`, and has Cargo watch `from`.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={}", from.display());
    let named = |error: io::Error| io::Error::other(format!("{}: {error}", from.display()));
    if !from.is_dir() {
        return fs::copy(from, to).map(drop).map_err(named);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        copy(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let mut npm = Command::new(program);
    npm.args(arguments).current_dir(folder).stdout(io::stderr());
    let status = npm.status().map_err(|error| {
        io::Error::other(format!(
            "npm did not start ({error}). Install Node.js 20.19 or later, or set GARNET_WEB_DIST to the absolute \
             path of a site that is already built."
        ))
    })?;
    if !status.success() {
        return Err(io::Error::other(format!("`npm {}` failed.", arguments.join(" "))));
    }
    Ok(())
}
