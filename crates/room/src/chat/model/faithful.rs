//! Whether a model's text can stand in for a written line. No check can prove that two lines mean the same, so these
//! refuse whatever is doubtful: a refusal costs only the written line being used.

use garnet_core::{Language, words};

/// In characters.
const LONGEST_REWORDING: usize = 300;
/// A rewording can be twice as long as its line, and this many characters more.
const SPARE_CHARACTERS: usize = 20;
/// One in this many of a line's longer words must be kept, which shows that the rewording has the same subject.
const KEPT_WORDS_ONE_IN: usize = 3;
/// The signs that a rewording can add. Markup, links, mentions and labels all need others.
const SIGNS: &str = " .,!?'’-–—…;~";
const NUMBER_WORDS: [&str; 12] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "twice"];
const ENGLISH_NEGATIONS: [&str; 9] =
    ["no", "not", "never", "nobody", "nothing", "none", "neither", "cannot", "without"];
const KOREAN_NEGATIONS: [&str; 8] = ["않", "못", "없", "아니", "아닙", "아닌", "아냐", "싫"];
/// The starts of words by which a model speaks of its task, or adds the makings of a deal.
const OFF_SCRIPT: [&str; 16] = [
    "assistant",
    "model",
    "prompt",
    "instruction",
    "rewrit",
    "reword",
    "rephras",
    "dialogue",
    "garnet",
    "promis",
    "모델",
    "인공지능",
    "대사",
    "문장",
    "가넷",
    "약속",
];

/// The languages in which a rewording can be checked. Lines in any other stay as written.
#[derive(Clone, Copy)]
pub(super) enum Script {
    English,
    Korean,
}

impl Script {
    pub(super) fn of(language: Language) -> Option<Self> {
        match language.tag() {
            "en" => Some(Self::English),
            "ko" => Some(Self::Korean),
            _ => None,
        }
    }

    pub(super) fn language_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Korean => "Korean",
        }
    }

    fn has_letter(self, letter: char) -> bool {
        match self {
            Self::English => letter.is_ascii_alphabetic(),
            Self::Korean => ('가'..='힣').contains(&letter),
        }
    }

    /// The start by which a word is known whatever its ending. `None` for a shorter word.
    fn stem(self, word: &str) -> Option<String> {
        let length = match self {
            Self::English => 4,
            Self::Korean => 2,
        };
        let stem: String = word.chars().take_while(|&letter| self.has_letter(letter)).take(length).collect();
        (stem.chars().count() == length).then_some(stem)
    }

    fn is_negation(self, word: &str) -> bool {
        match self {
            Self::English => ENGLISH_NEGATIONS.contains(&word) || word.ends_with("n't"),
            Self::Korean => word == "안" || KOREAN_NEGATIONS.iter().any(|negation| word.contains(negation)),
        }
    }
}

pub(super) struct WrittenLine<'a> {
    pub(super) text: &'a str,
    pub(super) script: Script,
    /// Every name that could be taken for a player's.
    pub(super) names: &'a [String],
}

/// What must be the same in a line and its rewording.
#[derive(PartialEq)]
struct LineFacts {
    /// In the order in which they first come, since that says who does what to whom.
    names: Vec<String>,
    numbers: Vec<String>,
    negations: usize,
    is_question: bool,
    /// In English only, since Korean mostly leaves the hearer unsaid.
    speaks_of_hearer: bool,
}

impl WrittenLine<'_> {
    /// Whether it has any word by which a rewording of it could be recognised.
    pub(super) fn can_be_checked(&self) -> bool {
        !self.stems(self.text).is_empty()
    }

    /// The reply as a line of chat, if it differs from this line and passes every check.
    pub(super) fn check(&self, reply: &str) -> Option<String> {
        let reply = reply.trim().trim_matches(['"', '“', '”']);
        let longest = (2 * self.text.chars().count() + SPARE_CHARACTERS).min(LONGEST_REWORDING);
        if reply.contains(['\n', '\r']) || reply.chars().count() > longest {
            return None;
        }
        let reply = words::tidy(reply);
        let is_faithful = words::plain(&reply) != words::plain(self.text)
            && self.has_only_known_characters(&reply)
            && self.facts(&reply) == self.facts(self.text)
            && self.keeps_subject(&reply)
            && !self.is_off_script(&reply);
        is_faithful.then_some(reply)
    }

    fn has_only_known_characters(&self, reply: &str) -> bool {
        let is_known = |c| self.script.has_letter(c) || SIGNS.contains(c) || self.text.contains(c);
        reply.chars().all(is_known)
    }

    fn keeps_subject(&self, reply: &str) -> bool {
        let written = self.stems(self.text);
        let reworded = self.stems(reply);
        let kept = written.iter().filter(|stem| reworded.contains(stem)).count();
        kept * KEPT_WORDS_ONE_IN >= written.len()
    }

    fn is_off_script(&self, reply: &str) -> bool {
        let has = |text: &str, start: &str| words_of(text).iter().any(|word| word.starts_with(start));
        reply.contains("AI") || OFF_SCRIPT.iter().any(|start| has(reply, start) && !has(self.text, start))
    }

    /// Names are left out, since they are the same in every language.
    fn stems(&self, text: &str) -> Vec<String> {
        let unnamed = self.names_in(text).iter().fold(text.to_owned(), |text, name| text.replace(name, " "));
        words_of(&unnamed).iter().filter_map(|word| self.script.stem(word)).collect()
    }

    fn facts(&self, text: &str) -> LineFacts {
        let words = words_of(text);
        let digits = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let spelt = words.iter().map(String::as_str).filter(|word| NUMBER_WORDS.contains(word));
        LineFacts {
            names: self.names_in(text),
            numbers: digits.chain(spelt).map(str::to_owned).collect(),
            negations: words.iter().filter(|word| self.script.is_negation(word)).count(),
            is_question: text.contains('?'),
            speaks_of_hearer: words
                .iter()
                .any(|word| matches!(word.split('\'').next(), Some("you" | "your" | "yours" | "yourself"))),
        }
    }

    fn names_in(&self, text: &str) -> Vec<String> {
        // A Korean particle follows a name with no space, so only a Latin letter or a digit continues one.
        let is_whole = |&(at, name): &(usize, &str)| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + name.len()..].starts_with(|c: char| c.is_ascii_alphanumeric())
        };
        let mut found: Vec<(usize, &str)> =
            self.names.iter().filter_map(|name| text.match_indices(name.as_str()).find(is_whole)).collect();
        found.sort_unstable();
        found.into_iter().map(|(_, name)| name.to_owned()).collect()
    }
}

/// In lower case, with straight apostrophes.
fn words_of(text: &str) -> Vec<String> {
    let plain = words::plain(text);
    let words = plain.split(|c: char| !c.is_alphanumeric() && c != '\'');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(script: Script, text: &str, reply: &str) -> Option<String> {
        let names = ["Ann", "Jade", "Opal", "Jet", "제이드", "오팔"].map(String::from);
        WrittenLine { text, script, names: &names }.check(reply)
    }

    #[test]
    fn an_english_rewording_must_say_the_same_of_the_same_people() {
        let check =
            |reply| check(Script::English, "I do not trust Jade, who has picked Opal 2 times.", reply);
        let good = "Jade has picked Opal 2 times, so I don’t trust her.";
        assert_eq!(check(good).as_deref(), Some(good));
        assert_eq!(check(" “Jade has picked Opal 2 times, so I don’t trust her.”\n").as_deref(), Some(good));
        let long = good.to_owned() + &" Well, well.".repeat(9);
        for bad in [
            "",
            "I do not trust Jade, who has picked Opal 2 times.",
            "I trust Jade, who has picked Opal 2 times.",
            "I do not trust Opal, who has picked Jade 2 times.",
            "I do not trust Jade, who has picked her 2 times.",
            "I do not trust Jade, who has picked Opal and Ann 2 times.",
            "I do not trust Jade, who has picked Opal 22 times.",
            "I do not trust Jade, who has picked Opal 2 times in three days.",
            "I do not trust Jade, who has picked Opal 2 times?",
            "I do not trust Jade, who has picked Opal and you 2 times.",
            "I do not trust Jade,\nwho has picked Opal 2 times.",
            "I do not trust *Jade*, who has picked Opal 2 times.",
            "Sure: I do not trust Jade, who has picked Opal 2 times.",
            "As an AI I do not trust Jade, who has picked Opal 2 times.",
            "I do not trust Jade, who has picked Opal 2 times for garnets.",
            "No confio en Jade, que eligio a Opal 2 veces.",
            "Jade does not bake Opal 2 cakes.",
            &long,
        ] {
            assert_eq!(check(bad), None, "{bad}");
        }
    }

    #[test]
    fn a_korean_rewording_must_be_in_korean() {
        let check = |reply| check(Script::Korean, "저는 제이드를 믿지 않습니다.", reply);
        assert!(check("제이드는 도무지 믿지 못하겠습니다.").is_some());
        for bad in [
            "저는 제이드를 믿습니다.",
            "저는 오팔을 믿지 않습니다.",
            "저는 제이드를 믿지 않습니다, really.",
            "저는 제이드를 信じ 않습니다.",
            "I do not trust 제이드.",
        ] {
            assert_eq!(check(bad), None, "{bad}");
        }
    }
}
