//! Every catalogue has every language. The build checks the keys of each file that is there.

use std::fs;
use std::path::{Path, PathBuf};

fn lang_folders(within: &Path) -> Vec<PathBuf> {
    if within.ends_with("lang") {
        return vec![within.to_owned()];
    }
    let entries = fs::read_dir(within).unwrap().map(|entry| entry.unwrap().path());
    entries
        .filter(|path| path.is_dir() && !path.ends_with("tests"))
        .flat_map(|path| lang_folders(&path))
        .collect()
}

#[test]
fn every_catalogue_has_each_language_that_the_core_has() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    let folders = lang_folders(&crates);
    assert!(folders.len() > 42);
    for file in fs::read_dir(crates.join("core/src/lang")).unwrap() {
        let name = file.unwrap().file_name();
        for folder in &folders {
            assert!(folder.join(&name).exists(), "{} has no {name:?}", folder.display());
        }
    }
}
