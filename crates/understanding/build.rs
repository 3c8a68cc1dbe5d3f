//! Lists the files in `src/languages`, so that a new language needs no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/languages");
    let mut files = vec![];
    for entry in fs::read_dir("src/languages")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".toml") {
            files.push(format!(
                r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/languages/{name}"))"#
            ));
        }
    }
    files.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("languages.rs"), format!("&[{}]", files.join(", ")))
}
