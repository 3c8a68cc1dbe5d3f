//! Role cards, and the text in which a table of them is written.

use garnet_core::prelude::*;
use garnet_core::words::{Unknown, fold, quote};

use super::Theme;

#[view]
#[derive(Copy)]
#[schemars(rename = "Goal")]
pub enum Goal<R: Theme> {
    Survive,
    Topple {
        role: R,
    },
    With {
        role: R,
    },
    Against {
        role: R,
    },
    /// At least this many are out.
    Toll {
        out: u32,
    },
    /// The role that it predicted wins.
    Predict,
    /// The salaries of those who are out reach a total, and enough are left.
    Savings {
        total: u32,
        keep: u32,
    },
}

#[view]
#[schemars(rename = "Card")]
pub struct Card<R: Theme> {
    pub role: R,
    /// 1 is the top.
    pub rank: u32,
    pub home: Option<R::Place>,
    pub salary: u32,
    pub goal: Goal<R>,
    pub peeks: u32,
    /// It is out after this many rounds in a row without a kill.
    pub starves: Option<u32>,
    /// It is out at the end unless its own victims' salaries reach this.
    pub quota: Option<u32>,
    pub knows: Option<R>,
    /// It is back in at the end if this role wins.
    pub saved_by: Option<R>,
    pub flies: bool,
    pub is_harmless: bool,
    pub is_deadly: bool,
    pub disguises: bool,
    pub is_herd: bool,
    /// The goal and the powers in English.
    pub aim: Text,
    pub powers: Text,
}

const KEYWORDS: [&str; 20] = [
    "rank",
    "home",
    "salary",
    "peeks",
    "starves",
    "quota",
    "knows",
    "saved-by",
    "flies",
    "harmless",
    "deadly",
    "disguises",
    "herd",
    "survives",
    "topples",
    "with",
    "against",
    "toll",
    "predicts",
    "savings",
];

fn number(word: Option<&str>, least: u32) -> Result<u32, Message> {
    let number = word.and_then(|word| word.parse().ok()).filter(|number| (least..=9999).contains(number));
    number.ok_or_else(|| message!("fault-number", typed = quote(word.unwrap_or_default()), least))
}

fn named<T: Atom + ToString>(what: &'static str, word: Option<&str>) -> Result<T, Message> {
    let word = word.unwrap_or_default();
    let found = T::every().find(|value| value.to_string() == word);
    found.ok_or_else(|| Unknown::new(what, word, T::every().map(|value| value.to_string())).into())
}

impl<R: Theme> Card<R> {
    fn plain(role: R) -> Self {
        Self {
            role,
            rank: 5,
            home: None,
            salary: 0,
            goal: Goal::Survive,
            peeks: 0,
            starves: None,
            quota: None,
            knows: None,
            saved_by: None,
            flies: false,
            is_harmless: false,
            is_deadly: false,
            disguises: false,
            is_herd: false,
            aim: Text::default(),
            powers: Text::default(),
        }
    }

    fn read(text: &str) -> Result<Self, Message> {
        let mut words = text.split([' ', ',', ':']).filter(|word| !word.is_empty());
        let mut card = Self::plain(named("role", words.next())?);
        while let Some(keyword) = words.next() {
            card.take(keyword, &mut words)
                .map_err(|cause| message!("fault-at", at = card.role.to_string(), cause))?;
        }
        Ok(card)
    }

    /// Fills in `aim` and `powers`.
    pub(super) fn add_words(&mut self) {
        self.aim = self.goal_in_words().to_string().as_str().into();
        self.powers = Message::spaced(self.powers_in_words()).to_string().as_str().into();
    }

    fn take<'a>(&mut self, keyword: &str, rest: &mut impl Iterator<Item = &'a str>) -> Result<(), Message> {
        match keyword {
            "rank" => self.rank = number(rest.next(), 1)?,
            "home" => self.home = Some(named("place", rest.next())?),
            "salary" => self.salary = number(rest.next(), 0)?,
            "peeks" => self.peeks = number(rest.next(), 0)?,
            "starves" => self.starves = Some(number(rest.next(), 1)?),
            "quota" => self.quota = Some(number(rest.next(), 1)?),
            "knows" => self.knows = Some(named("role", rest.next())?),
            "saved-by" => self.saved_by = Some(named("role", rest.next())?),
            "flies" => self.flies = true,
            "harmless" => self.is_harmless = true,
            "deadly" => self.is_deadly = true,
            "disguises" => self.disguises = true,
            "herd" => self.is_herd = true,
            "survives" => self.goal = Goal::Survive,
            "topples" => self.goal = Goal::Topple { role: named("role", rest.next())? },
            "with" => self.goal = Goal::With { role: named("role", rest.next())? },
            "against" => self.goal = Goal::Against { role: named("role", rest.next())? },
            "toll" => self.goal = Goal::Toll { out: number(rest.next(), 1)? },
            "predicts" => self.goal = Goal::Predict,
            "savings" => {
                self.goal = Goal::Savings { total: number(rest.next(), 0)?, keep: number(rest.next(), 0)? }
            }
            _ => return Err(Unknown::new("keyword", keyword, KEYWORDS).into()),
        }
        Ok(())
    }

    /// The other roles that the card speaks of.
    fn mentions(&self) -> Set<R> {
        let aim = match self.goal {
            Goal::Topple { role } | Goal::With { role } | Goal::Against { role } => Some(role),
            _ => None,
        };
        [aim, self.knows, self.saved_by].into_iter().flatten().collect()
    }

    /// Where it may go, having been at `last` in the round before.
    pub(super) fn range(&self, last: Option<R::Place>) -> Set<R::Place> {
        match self.home {
            Some(home) if last.is_some_and(|last| last != home) => Set::one(home),
            _ => Set::all().filter(|place| self.flies || Some(place) != R::ALOFT),
        }
    }
}

/// Reads a card for each seat, with semicolons between them.
pub(super) fn read_table<R: Theme>(text: &str, seats: usize) -> Result<Vec<Card<R>>, Message> {
    let text = fold(text);
    let rows = text.split(';').filter(|row| !row.trim().is_empty());
    let cards: Vec<Card<R>> = rows.map(Card::read).collect::<Result<_, _>>()?;
    let roles: Set<R> = cards.iter().map(|card| card.role).collect();
    if (cards.len(), roles.len()) != (seats, seats) {
        return Err(message!("fault-size", seats));
    }
    for card in &cards {
        if let Some(missing) = (card.mentions() - roles.without(card.role)).first() {
            return Err(message!("fault-missing", at = card.role.to_string(), missing = missing.to_string()));
        } else if !card.flies && card.home.is_some() && card.home == R::ALOFT {
            return Err(message!("fault-must-fly", at = card.role.to_string()));
        }
    }
    Ok(cards)
}
