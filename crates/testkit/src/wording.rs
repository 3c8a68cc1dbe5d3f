//! What a seat is told reads well in the second person, and is wholly translated.

use garnet_core::message::WordCatalogue;
use garnet_core::options::Control;
use garnet_core::{Language, Message, Reader, Setup, Viewer};
use garnet_match::sim::playthrough;
use garnet_match::{Bot, Catalogue, Listing};

/// Verbs that end in s in the second person too.
const ENDING_IN_S: [&str; 7] = ["as", "cross", "guess", "miss", "pass", "press", "toss"];

/// Games that are about English words, which their Korean therefore quotes.
const MADE_OF_ENGLISH: [&str; 3] = ["anagrams", "dog", "image-game"];

/// Checks every line of a match between bots, and each seat's last view, as that seat reads them.
pub(crate) fn check_match(catalogue: &Catalogue, setup: &Setup) -> Result<(), String> {
    let (mut played, _) = playthrough(catalogue, setup, Bot::Casual).map_err(|error| error.to_string())?;
    let feed = played.drain();
    // Three seats meet every kind of line, and all of a season's would take too long.
    for seat in played.cast().everyone().iter().take(3) {
        let viewer = Viewer::Seat(seat);
        let name = &played.cast()[seat];
        let description = played.scene(viewer).description;
        let heard = feed.iter().filter(|entry| entry.audience.includes(viewer)).map(|entry| &entry.text);
        for message in heard.chain([&description]) {
            check_message(message, name, &setup.game)?;
        }
    }
    Ok(())
}

/// Checks one of a game's messages, as the player with this name reads it.
pub(crate) fn check_message(message: &Message, name: &str, game: &str) -> Result<(), String> {
    check_english(&Reader::new(Language::ENGLISH, Some(name)).word(message), name)?;
    // A season has no catalogue under its own id, and the tests' own games are in English alone.
    let has_korean =
        WordCatalogue::find(game).is_some_and(|own| own.files.iter().any(|file| file.language == "ko"));
    if has_korean && !MADE_OF_ENGLISH.contains(&game) {
        let korean = Language::nearest("ko").ok_or("there is no Korean")?;
        check_korean(&Reader::new(korean, Some(name)).word(message))?;
    }
    Ok(())
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic())
}

fn check_english(text: &str, name: &str) -> Result<(), String> {
    ensure!(!words_of(text).any(|word| word == name), "{name} is spoken of by name in: {text}");
    ensure!(!text.to_lowercase().contains("you's"), "a possessive needs POSSESSIVE in: {text}");
    for (at, _) in text.match_indices("You ") {
        let verb = words_of(&text[at + "You ".len()..]).next().unwrap_or_default();
        ensure!(!verb.ends_with('s') || ENDING_IN_S.contains(&verb), "\"{verb}\" needs VERB in: {text}");
    }
    Ok(())
}

/// Names have capitals, and notation that is shown as it is typed is short.
fn check_korean(text: &str) -> Result<(), String> {
    let is_english = |word: &&str| word.len() > 2 && word.bytes().all(|letter| letter.is_ascii_lowercase());
    match words_of(text).find(is_english) {
        Some(word) => Err(format!("\"{word}\" is not translated in: {text}")),
        None => Ok(()),
    }
}

/// Whether the English that starts with a link's target goes on, after the link, with a plural such as "more chips".
fn has_plural_after(link: &str) -> bool {
    const NOT_PLURALS: [&str; 3] = ["as", "is", "wins"];
    let Some((target, after)) = link.split_once(") ") else { return false };
    // A link with a title has its own plural inside it, and one that punctuation follows has none.
    if target.contains([' ', ')']) {
        return false;
    }
    let next = after.trim_start_matches("more ").split(|letter: char| !letter.is_alphabetic()).next();
    next.is_some_and(|word| word.ends_with('s') && !NOT_PLURALS.contains(&word))
}

/// A page in any language has a title and a summary, and links only to options that the game has. In English, no
/// plural depends on a number that can be 1.
pub(crate) fn check_pages(listing: &Listing) -> Result<(), String> {
    let Some(catalogue) = WordCatalogue::find(&listing.id) else { return Ok(()) };
    let options = Vec::from_iter(listing.variants.iter().flat_map(|variant| &variant.options));
    for file in catalogue.files {
        let reader = Reader::new(file.language.parse().map_err(|error: Message| error.to_string())?, None);
        for part in listing.summary.iter().chain([&listing.name]) {
            ensure!(
                !reader.word(part).contains(".page"),
                "the {} page has no title or summary",
                file.language
            );
        }
        for link in file.page.unwrap_or_default().split("](#").skip(1) {
            let key = link.split([' ', ')']).next().unwrap_or_default();
            let Some(spec) = options.iter().find(|spec| spec.key == key) else {
                return Err(format!("the {} page links to no option: {key}", file.language));
            };
            let can_be_one = matches!(spec.control, Control::Number { low: ..=1, .. });
            ensure!(
                !(file.language == "en" && can_be_one && has_plural_after(link)),
                "the page has a plural after the link to {key}, which can be 1. Put it inside the link."
            );
        }
    }
    Ok(())
}
