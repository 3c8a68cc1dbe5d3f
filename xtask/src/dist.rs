//! What is handed to others: an archive with the binary, and crates with the site already built. Neither needs Node.js.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{licences, npm, target};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "garnet.bash"), ("fish", "garnet.fish"), ("powershell", "garnet.ps1"), ("zsh", "_garnet")];
/// What the docs link to among the sources.
const LINKED: [&str; 2] = ["crates/*.md", "crates/*/NOTICE"];

pub(crate) fn archive(sh: &Shell) -> Result<()> {
    licences::check(sh)?;
    cmd!(sh, "cargo build --profile optimised").run()?;
    let garnet = target(sh)?.join("optimised/garnet").with_extension(std::env::consts::EXE_EXTENSION);
    let platform = cmd!(sh, "rustc --print host-tuple").read()?;
    let (name, dist) = (format!("garnet-{VERSION}-{platform}"), target(sh)?.join("dist"));
    let folder = emptied(sh, dist.join(&name))?;
    sh.copy_file(&garnet, folder.join(format!("garnet{EXE_SUFFIX}")))?;
    copy_tracked(sh, &["README.md", "README.ko.md", "CHANGELOG.md", "LICENSE", "docs", "examples"], &folder)?;
    copy_tracked(sh, &LINKED, &folder)?;
    sh.write_file(folder.join("THIRD-PARTY-NOTICES.txt"), licences::notices(sh, &site(sh)?)?)?;
    for (shell, file) in COMPLETIONS {
        sh.write_file(
            folder.join("completions").join(file),
            cmd!(sh, "{garnet} completions {shell}").output()?.stdout,
        )?;
    }
    let archive = dist.join(format!("{name}.tar.gz"));
    cmd!(sh, "tar -czf {archive} -C {dist} {name}").run()?;
    println!("{}", archive.display());
    Ok(())
}

/// Packages a fresh copy of the project, in which the server's crate has the site and each crate has the licence.
pub(crate) fn crates(sh: &Shell) -> Result<()> {
    let (stage, out) = (sh.create_temp_dir()?, target(sh)?);
    copy_tracked(sh, &["."], stage.path())?;
    let dist = stage.path().join("crates/server/dist");
    npm(sh, &["run", "build", "--", "--outDir", &dist.to_string_lossy()])?;
    for folder in sh.read_dir(stage.path().join("crates"))? {
        sh.copy_file("LICENSE", folder)?;
    }
    sh.copy_file("README.md", stage.path().join("crates/cli"))?;
    let (packages, _stage) = (emptied(sh, out.join("package"))?, sh.push_dir(stage.path()));
    let unpublished = ["garnet-python", "garnet-fuzz", "garnet-load", "garnet-schema", "xtask"]
        .map(|name| format!("--exclude={name}"));
    cmd!(sh, "cargo package --workspace {unpublished...} --locked --no-verify --target-dir {out}").run()?;
    println!("{}", packages.display());
    Ok(())
}

/// Builds the site, and gives its folder.
fn site(sh: &Shell) -> Result<PathBuf> {
    npm(sh, &["run", "build"]).map(|()| sh.current_dir().join("web/dist"))
}

fn emptied(sh: &Shell, folder: PathBuf) -> Result<PathBuf> {
    sh.remove_path(&folder)?;
    Ok(sh.create_dir(folder)?)
}

/// Copies the files that git has under these paths.
fn copy_tracked(sh: &Shell, paths: &[&str], to: &Path) -> Result<()> {
    for file in cmd!(sh, "git ls-files -z {paths...}").read()?.split_terminator('\0') {
        let copy = to.join(file);
        copy.parent().map(|folder| sh.create_dir(folder)).transpose()?;
        sh.copy_file(file, copy)?;
    }
    Ok(())
}
