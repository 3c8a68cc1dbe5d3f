//! A game's practice round plays, is short, and has its words in every language.

use std::ops::RangeInclusive;

use garnet_core::message::WordCatalogue;
use garnet_core::{Language, Message, Reader, Showing};
use garnet_match::Catalogue;
use garnet_match::practice_round::{self, LearnerFrame, PlayedRound};

use crate::wording::check_message;

const LEARNERS_MOVES: RangeInclusive<usize> = 2..=4;
/// The site pauses for a second at a frame with news, and for two at a reveal. Reading and moving take the rest of a minute.
const MOST_SECONDS_WATCHING: usize = 20;
/// In characters. A longer prompt leaves a small phone too little room for the board.
const LONGEST_PROMPT: usize = 150;

/// Checks a script as the practice round of the game with this id.
pub fn check_practice_round(catalogue: &Catalogue, id: &str, script: &str) -> Result<(), String> {
    let play =
        |language| practice_round::play(catalogue, script, language).map_err(|error| error.to_string());
    let round = play(Language::ENGLISH)?;
    let news = |round: &PlayedRound| {
        let frames = round.steps.iter().flat_map(|step| &step.frames);
        Vec::from_iter(
            frames.flat_map(|frame| &frame.entries).map(|entry| entry.text.key().map(str::to_owned)),
        )
    };
    for language in Language::all() {
        ensure!(news(&play(language)?) == news(&round), "it goes differently with the names of {language}");
    }
    ensure!(round.opening.scene.game == id, "the script is of {}", round.opening.scene.game);
    let moves = round.steps.len();
    ensure!(
        LEARNERS_MOVES.contains(&moves),
        "the learner's moves must number {LEARNERS_MOVES:?}, not {moves}"
    );
    let seconds: usize = round.steps.iter().flat_map(|step| &step.frames).map(seconds_on_show).sum();
    ensure!(seconds <= MOST_SECONDS_WATCHING, "the learner only watches for {seconds} seconds");

    let words = WordCatalogue::find(id).ok_or("the game has no catalogue")?;
    let spare = format!("practice-{}", moves + 1);
    ensure!(!words.has(&spare), "`{spare}` is the prompt for no move");
    for prompt in round.steps.iter().map(|step| &step.prompt).chain([&round.closing]) {
        check_prompt(prompt, words)?;
        check_message(prompt, &round.learner, id)?;
    }
    Ok(())
}

fn seconds_on_show(frame: &LearnerFrame) -> usize {
    let reveals = frame.entries.iter().filter(|entry| entry.showing != Showing::Plain).count();
    if reveals > 0 { 2 * reveals } else { usize::from(!frame.entries.is_empty()) }
}

fn check_prompt(prompt: &Message, words: &WordCatalogue) -> Result<(), String> {
    let key = prompt.key().and_then(|key| key.rsplit('.').next()).ok_or("a prompt has no key")?;
    ensure!(words.has(key), "the catalogue has no `{key}`");
    let english = Reader::new(Language::ENGLISH, None).word(prompt);
    ensure!(english.chars().count() <= LONGEST_PROMPT, "`{key}` has over {LONGEST_PROMPT} characters");
    // English stands in for whatever another language lacks.
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        ensure!(Reader::new(language, None).word(prompt) != english, "`{key}` is not in {language}");
    }
    Ok(())
}
