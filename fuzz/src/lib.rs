//! What is fuzzed, and the inputs that it starts from. Any input may be refused, but none may panic or hang.
//!
//! Each input that ever did is in `findings/`, under its target's name, and the tests run it again.

mod rooms;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use garnet_core::{Seat, Setup, Viewer, words};
use garnet_env::EnvConfig;
use garnet_env::text::{Limits, TextEnv, TurnReply};
use garnet_match::script::{self, Script};
use garnet_match::{Address, Bot, Catalogue};
use garnet_season::ScheduleReview;
use garnet_solver::efg::Efg;
use garnet_solver::{GameTree, StopCondition};
use garnet_understanding::understand;

static GAMES: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::of(garnet_games::all()));
static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| garnet_season::with_seasons(GAMES.clone()).expect("the shipped seasons are sound"));

pub struct Target {
    pub name: &'static str,
    read: fn(&str),
    pub seeds: fn() -> Vec<String>,
}

pub const TARGETS: [Target; 7] = [
    Target { name: "moves", read: moves, seeds: move_seeds },
    Target { name: "script", read: match_script, seeds: || files("crates", "match") },
    Target { name: "season", read: season, seeds: || files("crates/season", "toml") },
    Target { name: "efg", read: efg, seeds: || files("fuzz/seeds", "efg") },
    Target { name: "import", read: rooms::import, seeds: rooms::import_seeds },
    Target { name: "socket", read: rooms::socket, seeds: rooms::socket_seeds },
    Target { name: "talk", read: talk, seeds: talk_seeds },
];

impl Target {
    pub fn run(&self, input: &[u8]) {
        if let Ok(text) = words::decode(input) {
            (self.read)(&text);
        }
    }
}

/// The text of every file with this extension under a folder of the project's.
fn files(folder: &str, extension: &str) -> Vec<String> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)];
    let mut texts = vec![];
    while let Some(path) = paths.pop() {
        paths.extend(fs::read_dir(&path).into_iter().flatten().flatten().map(|entry| entry.path()));
        if path.extension().is_some_and(|own| own == extension) {
            texts.push(fs::read_to_string(&path).expect("a seed is a text file"));
        }
    }
    texts
}

fn default_setup(game: &str) -> Option<Setup> {
    Some(GAMES.complete(Setup { game: game.to_owned(), ..Setup::default() }, None).ok()?.0)
}

/// Plays a text that has a game's id, and then a line for each of an agent's replies, with `|` for a line break.
/// Bots have the other seats.
fn moves(text: &str) {
    let mut lines = text.lines();
    let Some(mut config) = lines.next().and_then(default_setup).map(EnvConfig::new) else { return };
    config.bots[1..].fill(Some(Bot::Random));
    let mut env = TextEnv::new(&GAMES, EnvConfig { laps: 6, ..config }, Limits::default())
        .expect("its defaults are sound");
    for line in lines.take(40) {
        // A refused reply is no error. Only the end of the match is.
        if env.answer(TurnReply::read(&line.replace('|', "\n"))).is_err() {
            break;
        }
    }
    env.turn();
}

fn move_seeds() -> Vec<String> {
    let seed = |id: &str| {
        let (contest, inputs) =
            garnet_match::sim::playthrough(&GAMES, &default_setup(id)?, Bot::Casual).ok()?;
        let lines = inputs.iter().map(|input| script::write_line(input, contest.cast()));
        let own = lines.filter_map(|line| Some(line.strip_prefix("Onyx: ")?.to_owned())).take(12);
        Some(format!(
            "{id}\nSAY: hi|TO: Jade|MOVE: deal Jade: 1 garnet later for nothing\n{}",
            words::lines(own)
        ))
    };
    GAMES.entries().filter_map(|game| seed(&game.listing().id)).collect()
}

/// Reads a text that has a game's id on its first line, and then what a player has typed.
fn talk(text: &str) {
    let Some((game, typed)) = text.split_once('\n') else { return };
    let Some(setup) = default_setup(game) else { return };
    let played = GAMES.start(&setup).expect("its defaults are sound");
    let seat = Seat::FIRST;
    for address in [Address::Private(seat.rival()), Address::Hall(None)] {
        let heard = understand(&played, seat, address, typed).without_commitment(&played, seat, address);
        assert!(heard.is_none_or(|speech| !speech.is_binding()));
    }
}

fn talk_seeds() -> Vec<String> {
    let tables = files("crates/understanding", "tsv").concat();
    let sentences = tables.lines().filter_map(|row| Some(row.split_once('\t')?.1)).step_by(10);
    let games: Vec<&str> = GAMES.entries().map(|game| game.listing().id.as_str()).collect();
    sentences.zip(games.iter().cycle()).map(|(typed, game)| format!("{game}\n{typed}")).collect()
}

fn match_script(text: &str) {
    if let Ok((contest, _)) = Script::read(text).and_then(|script| script.referee(&CATALOGUE)) {
        assert!(contest.garnets_add_up(), "the garnets do not balance");
        for viewer in contest.cast().everyone().iter().map(Viewer::Seat).take(2).chain([Viewer::Host]) {
            contest.scene(viewer);
        }
    }
}

fn season(text: &str) {
    let _ = ScheduleReview::of(text, &CATALOGUE).and_then(ScheduleReview::verdict);
}

fn efg(text: &str) {
    if let Ok(game) = Efg::read(text) {
        let _ = game.root().solve(StopCondition { exploitability: 0.01, iterations: 3 }, &mut |_| {});
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_finding_is_now_harmless_and_every_target_has_seeds() {
        let findings = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/findings")).into_iter().flatten();
        for path in findings.map(|entry| entry.unwrap().path()) {
            let name = path.file_name().unwrap().to_string_lossy();
            TARGETS
                .iter()
                .find(|target| name.starts_with(target.name))
                .unwrap()
                .run(&fs::read(&path).unwrap());
        }
        TARGETS.iter().for_each(|target| target.run((target.seeds)()[0].as_bytes()));
    }
}
