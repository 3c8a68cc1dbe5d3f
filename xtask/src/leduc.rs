//! Leduc poker, solved by `garnet solve` and by OpenSpiel's CFR+. OpenSpiel supplies the game, and judges our strategy.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

const GOAL: f64 = 1e-4;
const ROUNDS: usize = 5;

/// The seconds that a whole process takes, and what it prints.
fn timed(command: Cmd) -> Result<(f64, String)> {
    let started = Instant::now();
    let printed = command.read()?;
    Ok((started.elapsed().as_secs_f64(), printed))
}

pub(crate) fn run(sh: &Shell, garnet: &Path, peer: &Path) -> Result<()> {
    let (folder, goal) = (sh.create_temp_dir()?, GOAL.to_string());
    let (game, policy) = (folder.path().join("leduc.efg"), folder.path().join("policy.json"));
    sh.write_file(&game, cmd!(sh, "{peer} write").read()?)?;
    let solve = |_| Ok(timed(cmd!(sh, "{garnet} solve {game} --exploitability {goal} --policy {policy}"))?.0);
    let ours = crate::bench::median((0..ROUNDS).map(solve).collect::<Result<_>>()?);
    let judged: f64 = cmd!(sh, "{peer} judge {policy}").read()?.parse()?;
    ensure!(judged <= GOAL, "OpenSpiel finds our strategy exploitable by {judged:e}");
    let (theirs, iterations) = timed(cmd!(sh, "{peer} solve {goal}"))?;
    println!(
        "Leduc poker to exploitability {GOAL:e}, whole process. OpenSpiel measures our strategy at {judged:.2e}."
    );
    println!("garnet {ours:.3} s, CFR+ {theirs:.1} s ({iterations} iterations): {:.0} times", theirs / ours);
    Ok(())
}
