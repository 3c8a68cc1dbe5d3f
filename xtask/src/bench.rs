//! The benchmarks. Each runs its peer in the same run, and they take turns.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

pub(crate) const OPENSPIEL: &str = "open_spiel==2.0.2";
const BOARDGAME: &str = "boardgame.io@0.50.2";
const ROUNDS: usize = 5;

/// Our game, about a second's worth of its matches, and the OpenSpiel game that it resembles.
const PAIRS: [(&str, &str, &str); 4] = [
    ("black-and-white", "2000000", "goofspiel(num_cards=9,imp_info=True)"),
    ("indian-poker", "1000000", "leduc_poker"),
    ("laser-chess", "40000", "breakthrough"),
    ("indian-spades", "400000", "spades"),
];

type Part = fn(&Shell) -> Result<()>;

const PARTS: [(&str, Part); 11] = [
    ("play", random_play),
    ("threads", threads),
    ("solver", |sh| crate::leduc::run(sh, &crate::release(sh)?, &build_peer(sh, "leduc")?)),
    ("bots", |sh| Ok(cmd!(sh, "cargo run --release --package garnet-games --example thinking").run()?)),
    ("flat-out", flat_out),
    ("crowd", |sh| load(sh, &["crowd"])),
    ("neighbours", |sh| load(sh, &["neighbours"])),
    ("start", |sh| load(sh, &["start"])),
    ("chat", |sh| load(sh, &["chat"])),
    ("players", |sh| load(sh, &["players"])),
    ("python", crate::python::bench),
];

/// Runs the parts that are named, or else all.
pub(crate) fn run(sh: &Shell, names: &[String]) -> Result<()> {
    if let Some(name) = names.iter().find(|name| PARTS.iter().all(|(known, _)| known != name)) {
        bail!("There is no benchmark {name}. Choose from {}.", PARTS.map(|(name, _)| name).join(", "));
    }
    let is_wanted = |part: &&(&str, Part)| names.is_empty() || names.iter().any(|name| name == part.0);
    PARTS.iter().filter(is_wanted).try_for_each(|(_, part)| part(sh))
}

fn random_play(sh: &Shell) -> Result<()> {
    let (garnet, peer) = (crate::release(sh)?, build_peer(sh, "openspiel")?);
    println!(
        "Millions of decisions a second, as the median of {ROUNDS} turns each. The games only resemble each other."
    );
    for (game, matches, peer_game) in PAIRS {
        let (mut ours, mut theirs) = (vec![], vec![]);
        for _ in 0..ROUNDS {
            ours.push(rate(sh, &garnet, game, matches, "1")?);
            theirs.push(cmd!(sh, "{peer} {peer_game}").read()?.parse()?);
        }
        let (ours, theirs) = (median(ours) / 1e6, median(theirs) / 1e6);
        println!("{game} {ours:.1}, {peer_game} {theirs:.1}: {:.1} times", ours / theirs);
    }
    Ok(())
}

/// Decisions a second.
fn rate(sh: &Shell, garnet: &Path, game: &str, matches: &str, threads: &str) -> Result<f64> {
    let report = cmd!(sh, "{garnet} sim {game} --matches {matches} --threads {threads} --json").read()?;
    let report: serde_json::Value = serde_json::from_str(&report)?;
    let figure = |key| report[key].as_f64().context("sim printed no figure");
    Ok(figure("moves")? / figure("seconds")?)
}

fn threads(sh: &Shell) -> Result<()> {
    let garnet = crate::release(sh)?;
    let on = |threads| rate(sh, &garnet, "black-and-white", "4000000", threads);
    let gains = (0..ROUNDS).map(|_| Ok(on("2")? / on("1")?)).collect::<Result<_>>()?;
    println!(
        "garnet sim on two threads: {:.2} times one, as the median of {ROUNDS} turns each",
        median(gains)
    );
    Ok(())
}

fn flat_out(sh: &Shell) -> Result<()> {
    let (folder, script) =
        (crate::target(sh)?.join("boardgame"), sh.current_dir().join("web/scripts/peer.js"));
    cmd!(sh, "npm install --prefix {folder} --no-audit --no-fund --loglevel error {BOARDGAME}")
        .ignore_stdout()
        .run()?;
    load(sh, &["flat-out", "node", &script.to_string_lossy(), &folder.to_string_lossy()])
}

/// Its data goes in Cargo's folder, since the usual temporary one may be in memory.
fn load(sh: &Shell, arguments: &[&str]) -> Result<()> {
    let garnet = crate::release(sh)?;
    cmd!(sh, "cargo build --quiet --release --package garnet-load").run()?;
    let (_folder, load) = (sh.push_dir(crate::target(sh)?), garnet.with_file_name("garnet-load"));
    // It holds a socket for each of 10,000 players.
    let with_files = "ulimit -n $(ulimit -Hn); exec \"$@\"";
    Ok(cmd!(sh, "sh -c {with_files} sh {load} {garnet} {arguments...}").quiet().run()?)
}

pub(crate) fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// OpenSpiel's wheel holds its headers and its engine, which needs Python's library to link.
fn build_peer(sh: &Shell, name: &str) -> Result<PathBuf> {
    let python = crate::python::environment(sh, "peers", &[OPENSPIEL])?;
    let peer = python.with_file_name(name);
    let ask = |question: &str| {
        cmd!(sh, "{python} -c").arg(format!("import sysconfig; print(sysconfig.{question})")).read()
    };
    let (site, libraries) = (ask("get_path('platlib')")?, ask("get_config_var('LIBDIR')")?);
    let version = ask("get_config_var('LDVERSION')")?;
    let includes =
        ["", "/open_spiel/abseil-cpp", "/open_spiel/json/include"].map(|folder| format!("-I{site}{folder}"));
    cmd!(
        sh,
        "g++ -O3 -std=c++20 {includes...} xtask/peers/{name}.cc -o {peer} -Wl,--no-as-needed
         -L{site} -l:pyspiel.so -L{libraries} -lpython{version} -Wl,-rpath,{site}:{libraries}"
    )
    .run()?;
    Ok(peer)
}
