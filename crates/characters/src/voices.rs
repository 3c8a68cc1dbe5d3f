//! Choosing a character's words for what a bot has said, so that nobody hears the same line too often.
//!
//! A sentence arrives in plain words, as a message such as `speech.act-thank`. A character's own ways to say it are
//! `act-thank-1`, `act-thank-2` and so on in their catalogue, and take the same arguments.

use std::collections::HashMap;

use garnet_core::message::WordCatalogue;
use garnet_core::{Chance, Message, Seat, Seats, Seed};

use crate::character::Character;

/// How often one player can hear a line in a match or a season, unless they keep asking for it.
const MOST_HEARINGS: usize = 3;

/// Who says a line to whom, and when.
#[derive(Clone, Copy)]
pub struct LineOccasion {
    pub speaker: Seat,
    pub hearers: Seats,
    pub episode: Option<usize>,
}

/// Remembers which lines each seat has heard.
pub struct Voices {
    seed: Seed,
    /// Each time that a line was said, by its key.
    said: HashMap<String, Vec<LineOccasion>>,
}

impl Voices {
    /// The seed decides the order in which each character uses their lines.
    pub fn new(seed: Seed) -> Self {
        Self { seed, said: HashMap::new() }
    }

    /// The sentences in a character's own words. When every way to say one has been used up, it is left out, and if
    /// it is the first, nothing is said. But for the first `essential` of them, the line that was heard least is repeated.
    pub fn say(
        &mut self,
        character: &Character,
        sentences: &[Message],
        occasion: LineOccasion,
        essential: usize,
    ) -> Option<Message> {
        let mut said = vec![];
        for (at, sentence) in sentences.iter().enumerate() {
            let Some(plain) = sentence.key() else {
                said.push(sentence.clone());
                continue;
            };
            let ways = self.ways_to_say(character, plain);
            let staleness = |key: &&String| {
                let is_used_up = self.is_used_up(key, occasion);
                (is_used_up, *key == plain && !is_used_up, self.hearings(key, occasion.hearers))
            };
            let key = ways.iter().min_by_key(staleness).expect("there are always the plain words");
            if at < essential || !self.is_used_up(key, occasion) {
                said.push(sentence.clone().rekeyed(key.clone()));
            } else if said.is_empty() {
                return None;
            }
        }
        let line = Message::spaced(said);
        self.note(&line, occasion);
        Some(line)
    }

    /// Notes a line that [`Self::say`] gave before these voices were made.
    pub fn note(&mut self, line: &Message, occasion: LineOccasion) {
        for key in line.parts().iter().filter_map(Message::key) {
            self.said.entry(key.to_owned()).or_default().push(occasion);
        }
    }

    /// The keys of a character's own lines for a sentence, and then its plain key.
    fn ways_to_say(&self, character: &Character, plain: &str) -> Vec<String> {
        let catalogue = WordCatalogue::find(&character.id).expect("a character has a catalogue");
        let stem = plain.strip_prefix("speech.").unwrap_or(plain);
        let own = (1..).map(|number| format!("{stem}-{number}")).take_while(|key| catalogue.has(key));
        let own = own.map(|key| format!("{}.{key}", character.id));
        let mut ways = Chance::new(self.seed.derive(&format!("{} {stem}", character.id))).shuffled(own);
        ways.push(plain.to_owned());
        ways
    }

    fn occasions(&self, key: &str) -> &[LineOccasion] {
        self.said.get(key).map_or(&[], Vec::as_slice)
    }

    /// The most times that any one of these seats has heard a line.
    fn hearings(&self, key: &str, hearers: Seats) -> usize {
        let times_heard =
            |seat| self.occasions(key).iter().filter(|then| then.hearers.contains(seat)).count();
        hearers.iter().map(times_heard).max().unwrap_or(0)
    }

    fn is_used_up(&self, key: &str, now: LineOccasion) -> bool {
        let is_repeat = |then: &LineOccasion| {
            then.speaker == now.speaker
                && then.episode == now.episode
                && !(then.hearers & now.hearers).is_empty()
        };
        self.hearings(key, now.hearers) >= MOST_HEARINGS || self.occasions(key).iter().any(is_repeat)
    }
}
