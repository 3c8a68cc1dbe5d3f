//! Runs libFuzzer on each target of `fuzz/`. Safe Rust needs no sanitiser, so a stable compiler will do.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub(crate) const TARGETS: [&str; 7] = ["moves", "script", "season", "efg", "import", "socket", "talk"];
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
     -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
     -Cllvm-args=-sanitizer-coverage-trace-compares";

/// With none `named`, it runs every target.
pub(crate) fn run(sh: &Shell, seconds: u32, named: &[String]) -> Result<()> {
    let seconds = seconds.to_string();
    // Naming the platform keeps the flags away from build scripts.
    let (platform, folder) = (cmd!(sh, "rustc --print host-tuple").read()?, crate::target(sh)?);
    cmd!(sh, "cargo build --profile fuzz --package garnet-fuzz --features libfuzzer-sys --target {platform}")
        .env("RUSTFLAGS", COVERAGE)
        .run()?;
    let (fuzzer, corpus) =
        (folder.join(platform).join("fuzz/garnet-fuzz"), sh.create_dir(folder.join("corpus"))?);
    let (findings, _corpus) = (sh.create_dir("fuzz/findings")?, sh.push_dir(corpus));
    let mut failed = vec![];
    for target in
        TARGETS.into_iter().filter(|target| named.is_empty() || named.iter().any(|name| name == target))
    {
        sh.create_dir(target)?;
        let fuzzing = cmd!(
            sh,
            "{fuzzer} {target} -max_total_time={seconds} -timeout=20 -max_len=40000 -len_control=0 -verbosity=0
             -print_final_stats=1 -artifact_prefix={findings}/{target}-"
        );
        failed.extend(fuzzing.env("GARNET_FUZZ", target).run().is_err().then_some(target));
    }
    ensure!(
        failed.is_empty(),
        "There are findings for {} in fuzz/findings. Mend them, and name them.",
        failed.join(", ")
    );
    Ok(())
}
