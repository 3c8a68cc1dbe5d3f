//! Standing orders: moves that a seat leaves for when it is not there.

use std::cmp::Ordering;

use super::Gauge;
use crate::notation::{Pattern, Verb};
use crate::referee::Umpire;
use crate::words::{self, fold};
use crate::{Cast, Chance, Refusal, Seat};

const COMPARISONS: [(Ordering, &str); 3] =
    [(Ordering::Less, "under"), (Ordering::Equal, "is"), (Ordering::Greater, "over")];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Order {
    pattern: Pattern,
    condition: Option<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Condition {
    gauge: &'static str,
    comparison: Ordering,
    number: i32,
}

impl Condition {
    fn read(text: &[&str], gauges: &'static [Gauge]) -> Result<Self, Refusal> {
        const FORM: &str = "Write a condition as a measure, then under, is or over, then a whole number.";
        if gauges.is_empty() {
            return Err("Orders in this game take no condition.".into());
        }
        let &[gauge, comparison, number] = text else { return Err(FORM.into()) };
        let names: Vec<_> = gauges.iter().map(|gauge| (gauge.name, gauge.name)).collect();
        Ok(Self {
            gauge: words::choose("measure", gauge, &names)?,
            comparison: words::choose("comparison", comparison, &COMPARISONS)?,
            number: fold(number).parse().map_err(|_| FORM)?,
        })
    }
}

impl Order {
    /// Reads `take if cost under 5`.
    pub(super) fn read(
        text: &str,
        verbs: &[&'static Verb],
        gauges: &'static [Gauge],
        cast: &Cast,
    ) -> Result<Self, Refusal> {
        if verbs.is_empty() {
            return Err("You have no move here to give an order for.".into());
        }
        let words: Vec<&str> = text.split_whitespace().collect();
        // A name can hold the word "if" too.
        let (pattern, condition) =
            match (Pattern::read(text, verbs, cast), words.iter().rposition(|word| fold(word) == "if")) {
                (Err(_), Some(at)) => (
                    Pattern::read(&words[..at].join(" "), verbs, cast)?,
                    Some(Condition::read(&words[at + 1..], gauges)?),
                ),
                (whole, _) => (whole?, None),
            };
        if pattern.is_negative {
            return Err("An order is a move to make, not one to avoid.".into());
        }
        Ok(Self { pattern, condition })
    }

    pub(super) fn words(&self, cast: &Cast) -> String {
        let condition = self.condition.map(|Condition { gauge, comparison, number }| {
            let word = match comparison {
                Ordering::Less => "under ",
                Ordering::Equal => "",
                Ordering::Greater => "over ",
            };
            format!(" if {gauge} is {word}{number}")
        });
        self.pattern.words(cast, &[]) + &condition.unwrap_or_default()
    }

    /// The move that it calls for now, if any. A part that was left open is drawn.
    pub(super) fn due(&self, seat: Seat, umpire: &dyn Umpire, chance: &mut Chance) -> Option<String> {
        let holds = |Condition { gauge, comparison, number }| {
            umpire.gauge(seat, gauge).is_some_and(|reading| reading.cmp(&number) == comparison)
        };
        self.condition.is_none_or(holds).then(|| umpire.fit(seat, &self.pattern, chance)).flatten()
    }
}
