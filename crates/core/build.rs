//! A new language has a new file in this crate's catalogue. Building this crate again makes the others look for theirs.

fn main() {
    println!("cargo::rerun-if-changed=src/lang");
}
