//! Finds cycles of imports among a crate's top-level modules, so that each crate can be read from the bottom up.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use proc_macro2::{TokenStream, TokenTree};
use xshell::Shell;

/// For each module, the others that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

pub(crate) fn check(sh: &Shell) -> Result<()> {
    let mut cycles = vec![];
    for folder in sh.read_dir("crates")? {
        let source = folder.join("src");
        if source.join("lib.rs").exists()
            && let Some(cycle) = find_cycle(&imports_of(sh, &source)?)
        {
            cycles.push(format!("{}: {}", source.display(), cycle.join(" uses ")));
        }
    }
    ensure!(cycles.is_empty(), "These modules import each other:\n{}", cycles.join("\n"));
    Ok(())
}

fn imports_of(sh: &Shell, source: &Path) -> Result<Imports> {
    // A name that lib.rs exports stands for the module that defines it.
    let mut homes = BTreeMap::new();
    for path in paths_from("self", tokens_of(sh, &source.join("lib.rs"))?) {
        if let [module, .., name] = &path[..] {
            homes.insert(name.clone(), module.clone());
        }
    }
    let mut imports = Imports::new();
    for entry in sh.read_dir(source)? {
        let module = entry.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        for path in paths_from("crate", tokens_of(sh, &entry)?) {
            let used = homes.get(&path[0]).unwrap_or(&path[0]);
            if *used != module {
                imports.entry(module.clone()).or_default().insert(used.clone());
            }
        }
    }
    Ok(imports)
}

/// The code in a file or a folder, without its tests.
fn tokens_of(sh: &Shell, path: &Path) -> Result<TokenStream> {
    if path.is_dir() {
        return sh.read_dir(path)?.iter().map(|entry| tokens_of(sh, entry)).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") || path.ends_with("tests.rs") {
        return Ok(TokenStream::new());
    }
    let text = sh.read_file(path)?;
    let code = text.split_once("#[cfg(test)]\nmod tests {").map_or(&*text, |(code, _)| code);
    code.parse().map_err(|error| anyhow!("{}: {error}", path.display()))
}

/// Every path that begins with `root`, without that word. `crate::a::{b, c}` gives `[a, b]` and `[a, c]`.
fn paths_from(root: &str, code: TokenStream) -> Vec<Vec<String>> {
    let tokens = Vec::from_iter(code);
    let mut paths = vec![];
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => paths.extend(paths_from(root, group.stream())),
            TokenTree::Ident(word) if word == root => paths.extend(paths_after_colons(&tokens[at + 1..])),
            _ => {}
        }
    }
    paths
}

fn paths_after_colons(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    match tokens {
        [first, second, rest @ ..] if is(first, ':') && is(second, ':') => paths_at(rest),
        _ => vec![],
    }
}

fn paths_at(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    match tokens {
        [TokenTree::Group(list), ..] => {
            Vec::from_iter(list.stream()).split(|token| is(token, ',')).flat_map(paths_at).collect()
        }
        [TokenTree::Ident(name), rest @ ..] => {
            let endings = paths_after_colons(rest);
            if endings.is_empty() {
                return vec![vec![name.to_string()]];
            }
            endings.into_iter().map(|ending| [vec![name.to_string()], ending].concat()).collect()
        }
        _ => vec![],
    }
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// Some modules of which each uses the next, with the first one again at the end.
fn find_cycle(imports: &Imports) -> Option<Vec<String>> {
    // A module that uses none of the others is in no cycle. Once all those are gone, any walk meets one.
    let mut left: BTreeSet<&String> = imports.keys().collect();
    while let Some(&leaf) =
        left.iter().find(|&&module| !imports[module].iter().any(|used| left.contains(used)))
    {
        left.remove(leaf);
    }
    let mut walk = vec![(*left.first()?).clone()];
    loop {
        let next = imports[walk.last()?].iter().find(|used| left.contains(used))?;
        let start = walk.iter().position(|module| module == next);
        walk.push(next.clone());
        if let Some(start) = start {
            return Some(walk.split_off(start));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_is_found_through_an_export_and_not_through_a_test() {
        let sh = Shell::new().unwrap();
        let source = sh.create_temp_dir().unwrap();
        sh.change_dir(source.path());
        sh.write_file("lib.rs", "mod a; mod b; mod c; pub use self::b::{One, Two};").unwrap();
        sh.write_file("a.rs", "use crate::{Two, c::Three};").unwrap();
        sh.write_file("c.rs", "#[cfg(test)]\nmod tests { use crate::a::f; }").unwrap();
        let cycle = || find_cycle(&imports_of(&sh, source.path()).unwrap());
        assert_eq!(cycle(), None);
        sh.write_file("b/inner.rs", "fn g() { crate::a::f() }").unwrap();
        assert_eq!(cycle().unwrap(), ["a", "b", "a"]);
    }

    #[test]
    fn no_crate_has_a_cycle() {
        let sh = Shell::new().unwrap();
        sh.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
        check(&sh).unwrap();
    }
}
