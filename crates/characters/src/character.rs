//! One contestant, as their folder describes them.

use std::sync::LazyLock;

use garnet_bots::Temperament;
use garnet_core::words::fold;
use garnet_core::{Language, Message, Reader};
use serde::Deserialize;

use crate::habit::Habit;

/// In the order in which stand-ins are named.
const FILES: [&str; 16] = [
    include_str!("onyx/character.toml"),
    include_str!("jade/character.toml"),
    include_str!("opal/character.toml"),
    include_str!("amber/character.toml"),
    include_str!("topaz/character.toml"),
    include_str!("pearl/character.toml"),
    include_str!("flint/character.toml"),
    include_str!("coral/character.toml"),
    include_str!("beryl/character.toml"),
    include_str!("quartz/character.toml"),
    include_str!("ruby/character.toml"),
    include_str!("jet/character.toml"),
    include_str!("mica/character.toml"),
    include_str!("zircon/character.toml"),
    include_str!("agate/character.toml"),
    include_str!("lapis/character.toml"),
];

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Character {
    /// The name of their folder, and so of their catalogue.
    pub id: String,
    /// Their way of speaking, as a language model is told it.
    pub manner: String,
    pub temperament: Temperament,
    pub habit: Habit,
    /// How likely they are to found an alliance, from 0 to 3.
    pub ambition: u8,
    /// The ids of games. Everyone knows of these, and they decide who leads a plan and who looks easy to beat. How well
    /// the bot plays is up to its level alone.
    good_at: Vec<String>,
    bad_at: Vec<String>,
}

impl Character {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[Character; 16]> =
            LazyLock::new(|| FILES.map(|file| toml::from_str(file).expect("a test reads every character")));
        &*ALL
    }

    /// The character who has this name in some language. A number after it, as in Jade2, makes no difference.
    pub fn named(name: &str) -> Option<&'static Self> {
        static BY_NAME: LazyLock<Vec<(String, &Character)>> = LazyLock::new(|| {
            let names_of =
                |character: &'static Character| character.names().map(move |name| (fold(&name), character));
            Character::all().iter().flat_map(names_of).collect()
        });
        let name = fold(name.trim_end_matches(|c: char| c.is_ascii_digit()));
        // An id is its character's English name. Trying those first saves reading every catalogue.
        let by_id = Self::all().iter().find(|character| character.id == name);
        by_id.or_else(|| BY_NAME.iter().find(|(known, _)| *known == name).map(|&(_, character)| character))
    }

    /// Whom a bot plays in a seat with this name. In a seat that a person has left, it is always the same one.
    pub fn in_seat(name: &str) -> &'static Self {
        let all = Self::all();
        Self::named(name).unwrap_or_else(|| &all[name.bytes().map(usize::from).sum::<usize>() % all.len()])
    }

    pub fn name(&self) -> Message {
        self.words("name")
    }

    pub fn name_in(&self, language: Language) -> String {
        Reader::new(language, None).word(&self.name())
    }

    /// Their name in each language.
    pub fn names(&self) -> impl Iterator<Item = String> {
        Language::all().map(|language| self.name_in(language))
    }

    pub fn calling(&self) -> Message {
        self.words("calling")
    }

    /// A sentence or two about them, which hints at their habit.
    pub fn about(&self) -> Message {
        self.words("about")
    }

    /// 1 for a game that they are good at, -1 for one that they are bad at, and otherwise 0.
    pub fn skill(&self, game: &str) -> i32 {
        let is_in = |games: &[String]| games.iter().any(|id| id == game);
        i32::from(is_in(&self.good_at)) - i32::from(is_in(&self.bad_at))
    }

    pub fn good_at(&self) -> &[String] {
        &self.good_at
    }

    pub fn bad_at(&self) -> &[String] {
        &self.bad_at
    }

    fn words(&self, key: &str) -> Message {
        Message::with_key(format!("{}.{key}", self.id), vec![])
    }
}
