//! libFuzzer on the target that `GARNET_FUZZ` names. `cargo xtask fuzz` builds and runs it.
#![no_main]

use std::sync::LazyLock;
use std::{env, fs, panic};

use garnet_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("GARNET_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("GARNET_FUZZ names a target")
});

libfuzzer_sys::fuzz_target!(
    init: {
        // An import catches its own panics, so only one that gets out is a finding.
        drop(panic::take_hook());
        for (number, seed) in (TARGET.seeds)().iter().enumerate() {
            fs::write(format!("{}/seed-{number}", TARGET.name), seed).expect("the corpus is a folder here");
        }
    },
    |input: &[u8]| TARGET.run(input)
);
