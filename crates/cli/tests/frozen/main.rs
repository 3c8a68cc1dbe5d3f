//! What each release stored and offered, kept in `frozen/`, and tried on this build.
#![cfg(test)]

#[expect(dead_code)]
#[path = "../server/browser.rs"]
mod browser;
mod interface;
mod matches;
mod messages;
#[expect(dead_code)]
#[path = "../server/rig.rs"]
mod rig;
mod rooms;
mod sample;
mod tournament;

use std::process::Command;

use garnet_match::Catalogue;

use self::sample::Release;

fn catalogue() -> Catalogue {
    garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap()
}

/// What a command prints. It must succeed.
fn garnet(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_garnet")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "run by `cargo xtask freeze`"]
fn freeze() {
    let release = Release::at(std::env::var("GARNET_FREEZE").unwrap());
    [interface::freeze, matches::freeze, messages::freeze, rooms::freeze, tournament::freeze]
        .iter()
        .for_each(|part| part(&release));
}
