//! Who takes part in a match, and what they bring into it.

use std::ops::Index;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::refusal::Reason;
use crate::schema::JsonSchema;
use crate::seat::{BySeat, Seat, Seats};
use crate::words::{Unknown, fold, plain};
use crate::{Label, Message, label};

/// What a seat is there to do. Only competitors win or lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Competitor,
    Partner,
    Guest,
    Onlooker,
    /// Settles what only a person can, such as whether a question rephrases another.
    Judge,
}

/// One seat's occupant at the start of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: String,
    pub part: Part,
    pub garnets: u32,
    pub items: Vec<Item>,
    /// The competitor whose side this seat is on.
    pub backs: Seat,
    /// Whether the set-up says that a bot plays it. A bot understands no free text.
    pub is_bot: bool,
}

/// Everyone in a match. Indexing by a seat gives its name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cast {
    members: BySeat<Member>,
    competitors: Seats,
}

impl Cast {
    pub fn new(members: BySeat<Member>) -> Self {
        Self { competitors: members.such_that(|member| member.part == Part::Competitor), members }
    }

    pub fn members(&self) -> &BySeat<Member> {
        &self.members
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn everyone(&self) -> Seats {
        self.members.seats()
    }

    pub fn competitors(&self) -> Seats {
        self.competitors
    }

    pub fn playing(&self, part: Part) -> Seats {
        self.members.such_that(|member| member.part == part)
    }

    /// A competitor, and those who back them.
    pub fn side(&self, competitor: Seat) -> Seats {
        self.members.such_that(|member| member.backs == competitor)
    }

    /// Whether each competitor has exactly one backer with this part, or nobody plays it.
    pub fn is_paired(&self, part: Part) -> bool {
        let helpers = self.playing(part);
        helpers.is_empty() || self.competitors.iter().all(|seat| (self.side(seat) & helpers).len() == 1)
    }

    /// The seat with this name, however it is capitalised, spaced or typeset.
    pub fn find(&self, name: &str) -> Result<Seat, UnknownSeat> {
        if let Some(seat) = self.members.such_that(|member| member.name == name).first() {
            return Ok(seat);
        }
        let find_by = |form: fn(&str) -> String| {
            let typed = form(name);
            self.members.such_that(|member| form(&member.name) == typed).first()
        };
        let found = find_by(fold).or_else(|| find_by(plain));
        let names = self.members.values().map(|member| &member.name);
        found.ok_or_else(|| UnknownSeat(Unknown::new("seat", name, names)))
    }
}

/// A name that nobody in the cast has.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct UnknownSeat(Unknown);

impl Reason for UnknownSeat {
    fn message(&self) -> Message {
        self.0.message()
    }
}

impl Index<Seat> for Cast {
    type Output = str;

    fn index(&self, seat: Seat) -> &str {
        &self.members[seat].name
    }
}

/// An advantage that a competitor can bring into a final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Item {
    pub id: &'static str,
    pub help: Label,
}

impl Item {
    /// The referee plays this one, in any game that lists it.
    pub const FIRST: Self = Self { id: "first", help: label!("item-first") };
}
