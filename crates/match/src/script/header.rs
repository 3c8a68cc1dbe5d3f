//! The lines above `---`, which hold the set-up.

use garnet_core::words::{self, fold, quote};
use garnet_core::{Message, Reason, Seed, Setup, Tempo, message, reasons};

use super::ScriptError;

/// The most lines above `---`.
const MOST_KEYS: usize = 100;

/// Keys that stay keys even if a seat has the same name.
const RESERVED_KEYS: [&str; 7] = ["game", "variant", "garnets", "seed", "tempo", "first", "bots"];
/// The keys that every header has, each with an example of its line.
const REQUIRED_KEYS: [(&str, &str); 2] = [("game", "game: wishing-well"), ("seats", "seats: Ann, Bo")];

/// Why a header cannot be read.
#[reasons]
enum HeaderError {
    #[say(message!("header-error-not-key-and-value", typed = quote(&value)))]
    NotKeyAndValue(String),
    MoveInHeader,
    #[say(message!("header-error-repeated-key", key = quote(&key), earlier_line))]
    RepeatedKey {
        key: String,
        earlier_line: usize,
    },
    #[say(message!("header-error-too-many-keys", most = MOST_KEYS))]
    TooManyKeys,
    MissingKey {
        example: &'static str,
    },
    #[say(message!("header-error-no-value", key = quote(&value)))]
    NoValue(String),
    #[say(value)]
    BadTempo(Message),
    BadRevision,
}

impl HeaderError {
    fn at(self, line: usize) -> ScriptError {
        ScriptError { line, cause: self.message() }
    }
}

/// Reads the lines above `---`, and notes the line of each key.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Setup, Vec<(String, usize)>), ScriptError> {
    let mut setup = Setup::default();
    let mut keys: Vec<(String, usize)> = vec![];
    for (line, text) in lines {
        let key = read_setting(text, &keys, &mut setup).map_err(|error| error.at(line))?;
        keys.push((key, line));
    }
    for (key, example) in REQUIRED_KEYS {
        if keys.iter().all(|(seen, _)| seen != key) {
            // The error points at the line that was probably meant to hold the key. "seed" is near "seats", but no slip.
            let is_misspelling = |seen: &str| strsim::damerau_levenshtein(seen, key) <= 2 && seen != "seed";
            let misspelt = keys.iter().find(|(seen, _)| is_misspelling(seen));
            let line = misspelt.map_or(1, |&(_, line)| line);
            return Err(HeaderError::MissingKey { example }.at(line));
        }
    }
    Ok((setup, keys))
}

/// Reads one `KEY: VALUE` into the set-up, and returns its key.
fn read_setting(
    text: &str,
    earlier_keys: &[(String, usize)],
    setup: &mut Setup,
) -> Result<String, HeaderError> {
    let Some((typed, value)) = text.split_once([':', '：']) else {
        return Err(HeaderError::NotKeyAndValue(text.to_owned()));
    };
    let key = fold(typed).replace([' ', '_'], "-");
    let is_seat = setup.seats.iter().any(|name| fold(name) == fold(typed));
    if is_seat && !RESERVED_KEYS.contains(&key.as_str()) {
        return Err(HeaderError::MoveInHeader);
    }
    if let Some(&(_, earlier_line)) = earlier_keys.iter().find(|(seen, _)| *seen == key) {
        return Err(HeaderError::RepeatedKey { key, earlier_line });
    }
    if earlier_keys.len() == MOST_KEYS {
        return Err(HeaderError::TooManyKeys);
    }
    set(setup, &key, &words::tidy(value))?;
    Ok(key)
}

fn set(setup: &mut Setup, key: &str, value: &str) -> Result<(), HeaderError> {
    if value.is_empty() {
        return Err(HeaderError::NoValue(key.to_owned()));
    }
    match key {
        "game" => setup.game = value.to_owned(),
        "variant" => setup.variant = Some(value.to_owned()),
        "seats" => setup.seats = names(value),
        "bots" => setup.bots = names(value),
        "seed" => setup.seed = Seed::from_text(&fold(value)),
        "tempo" => setup.tempo = value.parse().map_err(HeaderError::BadTempo)?,
        "revision" => setup.revision = Some(value.parse().map_err(|_| HeaderError::BadRevision)?),
        _ => {
            setup.options.insert(key.to_owned(), value.to_owned());
        }
    }
    Ok(())
}

fn names(list: &str) -> Vec<String> {
    list.trim_end_matches(',').split([',', '，']).map(words::tidy).collect()
}

/// The lines down to `---`.
pub fn write_header(setup: &Setup) -> String {
    let mut header = format!("game: {}\n", setup.game);
    if let Some(revision) = setup.revision {
        header += &format!("revision: {revision}\n");
    }
    if let Some(variant) = &setup.variant {
        header += &format!("variant: {variant}\n");
    }
    header += &format!("seats: {}\n", setup.seats.join(", "));
    if !setup.bots.is_empty() {
        header += &format!("bots: {}\n", setup.bots.join(", "));
    }
    header += &format!("seed: {}\n", setup.seed);
    if setup.tempo != Tempo::Rules {
        header += &format!("tempo: {}\n", setup.tempo);
    }
    for (key, value) in &setup.options {
        header += &format!("{key}: {}\n", words::tidy(value));
    }
    header + "---\n"
}
