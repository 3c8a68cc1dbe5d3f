//! What typed sentences are read as. The sentences are model-written and model-labelled.
#![cfg(test)]

mod accuracy;
mod bargains;
mod games;
mod phrasing;

use garnet_core::{Language, Reader, Seat, Setup};
use garnet_match::{Act, ActKind, Address, Catalogue, Command, Match, TextInput};
use garnet_understanding::understand;

const NAMES: [&str; 8] = ["Ann", "Jade", "Opal", "Onyx", "Amber", "Topaz", "민수", "Bo Li"];
const ANN: Seat = Seat::FIRST;

fn catalogue() -> Catalogue {
    garnet_season::with_seasons(Catalogue::of(garnet_games::all())).unwrap()
}

fn start(game: &str) -> Match {
    let catalogue = catalogue();
    let seats = NAMES.map(str::to_owned).to_vec();
    let setup = Setup { game: game.to_owned(), seats, ..Setup::default() };
    let size = if game.starts_with("season") { 13 } else { NAMES.len() };
    let (mut setup, _) = catalogue.complete(setup, Some(size)).unwrap();
    if size == NAMES.len() {
        setup.options.insert("garnets".to_owned(), "30 each".to_owned());
    }
    catalogue.start(&setup).unwrap()
}

fn to_jade(played: &Match) -> Address {
    Address::Private(played.cast().find("Jade").unwrap())
}

fn play(played: &mut Match, name: &str, text: &str) {
    played.apply_text(&TextInput::Move(played.cast().find(name).unwrap(), text.to_owned())).unwrap();
}

/// Checks lines of `text => move`, where `-` is no move.
fn check(played: &Match, address: Address, cases: &str) {
    let mut wrong = vec![];
    for (text, expected) in cases.lines().filter_map(|line| line.trim().split_once(" => ")) {
        let command = understand(played, ANN, address, text).command;
        let read = command.map_or("-".to_owned(), |command| command.write(played.cast()));
        if read != expected {
            wrong.push(format!("{text} => {read}, not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn check_in(game: &str, cases: &str) {
    let played = start(game);
    check(&played, to_jade(&played), cases);
}
