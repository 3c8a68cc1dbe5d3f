//! The word list of Anagrams: npm's `word-list` joined with SCOWL. It needs npm, and Debian's `apt-get` and `dpkg-deb`.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

const WORD_LIST: &str = "4.1.0";
const SCOWL: &str = "2020.12.07-2";
/// SCOWL's sizes: that of a small dictionary, and that of Debian's `wamerican-huge`.
const EVERYDAY: u32 = 35;
const HUGE: u32 = 80;

pub(crate) fn write(sh: &Shell) -> Result<()> {
    let (home, scratch) = (sh.current_dir().join("crates/games/src/anagrams/words"), sh.create_temp_dir()?);
    let _scratch = sh.push_dir(scratch.path());
    cmd!(sh, "npm pack --silent word-list@{WORD_LIST}").run()?;
    cmd!(sh, "tar -xzf word-list-{WORD_LIST}.tgz").run()?;
    cmd!(sh, "apt-get download -qq scowl={SCOWL}").run()?;
    cmd!(sh, "dpkg-deb --extract scowl_{SCOWL}_all.deb .").run()?;

    let refused = words(sh, &home.join("not-words.txt"))?;
    let everyday = &scowl(sh, EVERYDAY)? - &refused;
    let all = &(&scowl(sh, HUGE)? | &words(sh, "package/words.txt".as_ref())?) - &refused;
    for (file, words) in [("everyday.txt", &everyday), ("rare.txt", &(&all - &everyday))] {
        sh.write_file(home.join(file), words.iter().map(|word| format!("{word}\n")).collect::<String>())?;
    }
    let (mit, notices) = (sh.read_file("package/license")?, sh.read_file("usr/share/doc/scowl/copyright")?);
    sh.write_file(
        home.join("NOTICE"),
        format!("word-list {WORD_LIST}\n\n{mit}\n\nSCOWL {SCOWL}\n\n{notices}"),
    )?;
    println!("{} words, of which {} are everyday ones", all.len(), everyday.len());
    Ok(())
}

/// SCOWL's American words up to a size. It files names, abbreviations and numerals apart from these.
fn scowl(sh: &Shell, size: u32) -> Result<BTreeSet<String>> {
    let mut all = BTreeSet::new();
    for path in sh.read_dir("usr/share/dict/scowl")? {
        let is_plain =
            path.file_stem().is_some_and(|stem| stem == "english-words" || stem == "american-words");
        let its_size = path.extension().and_then(|size| size.to_str()?.parse::<u32>().ok());
        if is_plain && its_size.is_some_and(|its_size| its_size <= size) {
            all.extend(words(sh, &path)?);
        }
    }
    Ok(all)
}

/// A file's lines of four or five lower-case letters.
fn words(sh: &Shell, path: &Path) -> Result<BTreeSet<String>> {
    let text = String::from_utf8_lossy(&sh.read_binary_file(path)?).into_owned();
    let is_playable =
        |word: &&str| (4..=5).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase());
    Ok(text.lines().filter(is_playable).map(str::to_owned).collect())
}
