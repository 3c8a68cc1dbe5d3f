//! What can be given, promised and told. It is kept as text, so that it outlasts a match and its seats.

use serde::{Deserialize, Serialize};

use crate::notation::{Notation, Pattern, Verb};
use crate::setup::MOST_GARNETS;
use crate::words::{count, fold};
use crate::{Cast, Refusal, Seat};

/// One side of a bargain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    Nothing,
    /// Paid as the deal is struck.
    Garnets(u32),
    /// Garnets promised for the next break, or outside a season for the end of the match.
    Debt(u32),
    Move(PromisedMove),
}

/// A move that a seat will make, or will not.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PromisedMove {
    pub(crate) usage: String,
    text: String,
    words: String,
    /// Whether it is to pay an amount, which may be done in parts.
    #[serde(default)]
    is_payment: bool,
    /// See [`Scope::occasion`](super::Scope::occasion).
    #[serde(default)]
    pub(super) occasion: Option<String>,
}

/// A fact in its standard spelling and in words, and whether it is so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub text: String,
    pub words: String,
    pub is_true: bool,
    /// Whether it is about a secret that is kept until the season ends, and not only the game in which it was told.
    #[serde(default)]
    pub outlasts_game: bool,
}

/// An offer, as its proposer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bargain {
    pub give: Term,
    pub take: Term,
}

/// What is needed to put a term in words afresh.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub(crate) verbs: &'a [&'static Verb],
    pub(crate) cast: &'a Cast,
    pub(crate) is_season: bool,
}

impl PromisedMove {
    fn new(pattern: &Pattern, cast: &Cast) -> Self {
        Self {
            usage: pattern.verb.usage.to_owned(),
            text: pattern.write(cast),
            words: pattern.words(cast, &[]),
            is_payment: pattern.verb.adds_up && !pattern.is_negative,
            occasion: None,
        }
    }

    fn with_occasion(&self, words: &str) -> String {
        match &self.occasion {
            Some(occasion) => format!("{words} {occasion}"),
            None => words.to_owned(),
        }
    }

    pub(crate) fn is_negative(&self) -> bool {
        self.text.starts_with("not ")
    }

    /// The vow in one match's own verbs and seats, if it is about that match.
    pub(crate) fn pattern(&self, verbs: &'static [Verb], cast: &Cast) -> Option<Pattern> {
        Pattern::read(&self.text, &[verbs.iter().find(|verb| verb.usage == self.usage)?], cast).ok()
    }

    /// The same among verbs of several games.
    pub(crate) fn pattern_among(&self, verbs: &[&'static Verb], cast: &Cast) -> Option<Pattern> {
        self.pattern(std::slice::from_ref(verbs.iter().find(|verb| verb.usage == self.usage)?), cast)
    }
}

impl Term {
    /// A promise to make this move.
    pub fn will(action: &impl Notation, cast: &Cast) -> Self {
        Self::Move(PromisedMove::new(&Pattern::of(action.phrase(), false), cast))
    }

    /// A promise not to.
    pub fn will_not(action: &impl Notation, cast: &Cast) -> Self {
        Self::Move(PromisedMove::new(&Pattern::of(action.phrase(), true), cast))
    }

    pub(crate) fn read(text: &str, verbs: &[&'static Verb], cast: &Cast) -> Result<Self, Refusal> {
        let folded = fold(text);
        let amount = |number: &str| {
            let amount = number.parse().ok().filter(|amount| (1..=MOST_GARNETS).contains(amount));
            amount.ok_or_else(|| format!("A term has from 1 to {MOST_GARNETS} garnets."))
        };
        Ok(match folded.split(' ').collect::<Vec<_>>()[..] {
            ["nothing"] => Self::Nothing,
            [number, "garnet" | "garnets"] => Self::Garnets(amount(number)?),
            [number, "garnet" | "garnets", "later"] => Self::Debt(amount(number)?),
            _ => Self::Move(PromisedMove::new(&Pattern::read(text, verbs, cast)?, cast)),
        })
    }

    pub(crate) fn write(&self) -> String {
        match self {
            Self::Nothing => "nothing".to_owned(),
            Self::Garnets(amount) => count(amount, "garnet"),
            Self::Debt(amount) => count(amount, "garnet") + " later",
            Self::Move(vow) => vow.text.clone(),
        }
    }

    /// Completes "Ann will".
    pub(crate) fn words(&self, is_season: bool) -> String {
        match self {
            Self::Nothing => "do nothing".to_owned(),
            Self::Garnets(amount) => format!("pay {} now", count(amount, "garnet")),
            Self::Debt(amount) if is_season => format!("pay {} after the match", count(amount, "garnet")),
            Self::Debt(amount) => format!("pay {} by the end of the match", count(amount, "garnet")),
            Self::Move(vow) => vow.with_occasion(&vow.words),
        }
    }

    /// The same with pronouns for some seats.
    pub(crate) fn spoken(&self, pronouns: &[(Seat, &str)], wording: Wording) -> String {
        if let Self::Move(vow) = self
            && let Some(pattern) = vow.pattern_among(wording.verbs, wording.cast)
        {
            return vow.with_occasion(&pattern.words(wording.cast, pronouns));
        }
        self.words(wording.is_season)
    }

    /// The garnets that change hands on the spot.
    pub(crate) fn cash(&self) -> u32 {
        if let Self::Garnets(amount) = *self { amount } else { 0 }
    }

    pub(crate) fn is_promise(&self) -> bool {
        matches!(self, Self::Debt(_) | Self::Move(_))
    }

    /// Whether it is a promise to pay, in garnets or in a game's own currency.
    pub(crate) fn is_payment(&self) -> bool {
        matches!(self, Self::Debt(_) | Self::Move(PromisedMove { is_payment: true, .. }))
    }
}

impl Bargain {
    /// A move can hold the word "for" too, so each is tried as the middle.
    pub(crate) fn read(text: &str, verbs: &[&'static Verb], cast: &Cast) -> Result<Self, Refusal> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let term = |words: &[&str]| Term::read(&words.join(" "), verbs, cast);
        let mut read = Err("Write it as \"deal SEAT: TERM for TERM\".".into());
        for middle in (0..words.len()).filter(|&at| fold(words[at]) == "for") {
            read = read
                .or_else(|_| Ok(Self { give: term(&words[..middle])?, take: term(&words[middle + 1..])? }));
        }
        read.and_then(|bargain: Self| match bargain.give.is_promise() || bargain.take.is_promise() {
            true => Ok(bargain),
            false => Err("A deal needs a promise. To hand garnets over, use \"give\".".into()),
        })
    }

    pub(crate) fn reversed(&self) -> Self {
        Self { give: self.take.clone(), take: self.give.clone() }
    }

    /// The move that offers it to the named seat.
    pub(crate) fn write(&self, to: &str) -> String {
        format!("deal {to}: {} for {}", self.give.write(), self.take.write())
    }

    /// As its proposer would say it: "I will pay 1 garnet now, if you vote for me".
    pub(crate) fn spoken(&self, [from, to]: [Seat; 2], wording: Wording) -> String {
        let words = |term: &Term| term.spoken(&[(from, "me"), (to, "you")], wording);
        match (&self.give, &self.take) {
            (Term::Nothing, take) => format!("Will you {}?", words(take)),
            (give, Term::Nothing) => format!("I will {}.", words(give)),
            (give, take) => format!("I will {}, if you will {}.", words(give), words(take)),
        }
    }

    /// "Ann will pay 1 garnet now, and Bo will vote for Ann".
    pub(crate) fn words(&self, from: &str, to: &str, is_season: bool) -> String {
        let sides =
            [(from, &self.give), (to, &self.take)].into_iter().filter(|(_, term)| **term != Term::Nothing);
        sides
            .map(|(name, term)| format!("{name} will {}", term.words(is_season)))
            .collect::<Vec<_>>()
            .join(", and ")
    }
}
