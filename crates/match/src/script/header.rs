//! The lines above `---`, which hold the set-up.

use garnet_core::words::{self, fold};
use garnet_core::{Seed, Setup, Tempo};

use super::ScriptError;

/// The most lines above `---`.
const MOST_KEYS: usize = 100;

/// Reads the lines above `---`, and notes the line of each key.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Setup, Vec<(String, usize)>), ScriptError> {
    let mut setup = Setup::default();
    let mut keys: Vec<(String, usize)> = vec![];
    for (line, text) in lines {
        let fail = |cause| ScriptError { line, cause };
        let Some((typed, value)) = text.split_once([':', '：']) else {
            return Err(fail(format!(
                "{} is not \"KEY: VALUE\". Moves go below a line of ---.",
                words::quote(text)
            )));
        };
        let key = fold(typed).replace([' ', '_'], "-");
        let is_seat = setup.seats.iter().any(|name| fold(name) == fold(typed));
        if is_seat
            && !["game", "variant", "garnets", "seed", "tempo", "first", "bots"].contains(&key.as_str())
        {
            return Err(fail("This looks like a move. Put a line of --- above the first move.".to_owned()));
        }
        if let Some((_, earlier)) = keys.iter().find(|(seen, _)| *seen == key) {
            return Err(fail(format!("{} is already set on line {earlier}.", words::quote(&key))));
        }
        if keys.len() == MOST_KEYS {
            return Err(fail(format!("A header has at most {MOST_KEYS} lines.")));
        }
        set(&mut setup, &key, &words::tidy(value)).map_err(fail)?;
        keys.push((key, line));
    }
    for (key, example) in [("game", "game: wishing-well"), ("seats", "seats: Ann, Bo")] {
        if keys.iter().all(|(seen, _)| seen != key) {
            let slip =
                keys.iter().find(|(seen, _)| strsim::damerau_levenshtein(seen, key) <= 2 && seen != "seed");
            let line = slip.map_or(1, |&(_, line)| line);
            return Err(ScriptError {
                line,
                cause: format!("The header needs a line such as \"{example}\"."),
            });
        }
    }
    Ok((setup, keys))
}

fn set(setup: &mut Setup, key: &str, value: &str) -> Result<(), String> {
    match key {
        _ if value.is_empty() => return Err(format!("{} has no value.", words::quote(key))),
        "game" => setup.game = value.to_owned(),
        "variant" => setup.variant = Some(value.to_owned()),
        "seats" => setup.seats = names(value),
        "bots" => setup.bots = names(value),
        "seed" => setup.seed = Seed::from_text(&fold(value)),
        "tempo" => setup.tempo = value.parse()?,
        "revision" => setup.revision = Some(value.parse().map_err(|_| "A revision is a whole number.")?),
        _ => drop(setup.options.insert(key.to_owned(), value.to_owned())),
    }
    Ok(())
}

fn names(list: &str) -> Vec<String> {
    list.trim_end_matches(',').split([',', '，']).map(words::tidy).collect()
}

/// The lines down to `---`.
pub fn write_header(setup: &Setup) -> String {
    let fixed = [
        ("game", Some(setup.game.clone())),
        ("revision", setup.revision.map(|revision| revision.to_string())),
        ("variant", setup.variant.clone()),
        ("seats", Some(setup.seats.join(", "))),
        ("bots", (!setup.bots.is_empty()).then(|| setup.bots.join(", "))),
        ("seed", Some(setup.seed.to_string())),
        ("tempo", (setup.tempo != Tempo::Rules).then(|| setup.tempo.to_string())),
    ];
    let fixed = fixed.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?)));
    let options = setup.options.iter().map(|(key, value)| format!("{key}: {}\n", words::tidy(value)));
    fixed.chain(options).collect::<String>() + "---\n"
}
