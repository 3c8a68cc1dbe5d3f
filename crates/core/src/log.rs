//! The record of everything that has happened in one game, with who may know of it.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::json::Json;
use crate::map_seats::MapSeats;
use crate::narrate::Narrate;
use crate::notation::{Menu, Phrase, Verb};
use crate::notice::Notice;
use crate::schema::JsonSchema;
use crate::seat::{Audience, Seat};
use crate::time::Millis;

/// One of a game's own events. `#[events]` implements it.
pub trait GameEvent: Narrate + Any + Send + Sync {
    /// The `type` of each kind of event, as clients are sent it.
    fn types() -> &'static [&'static str]
    where
        Self: Sized;

    fn to_json(&self) -> Json;
}

/// Its JSON, which spares the build a second way to print each game's events.
impl fmt::Debug for dyn GameEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_json().fmt(f)
    }
}

/// How an event is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    Plain,
    /// A room holds the clock for a beat of suspense.
    Reveal,
    /// A reveal that is shown to those who are there, and never again before the end.
    Once,
}

impl Showing {
    /// How long a room holds the clock for one reveal.
    pub const BEAT: Millis = Millis(2200);
}

#[derive(Clone, Debug)]
pub struct LogEntry {
    pub audience: Audience,
    pub showing: Showing,
    pub item: LogItem,
}

#[derive(Clone, Debug)]
pub enum LogItem {
    Event(Arc<dyn GameEvent>),
    Notice(Notice),
    /// A choice that has been sealed, which only its seat is told.
    Sealed {
        seat: Seat,
        phrase: Phrase,
        mover: Mover,
    },
    Signal(Box<Signal>),
}

impl LogEntry {
    /// The game's event, if that is what this entry holds.
    #[inline]
    pub fn event<E: GameEvent>(&self) -> Option<&E> {
        let LogItem::Event(event) = &self.item else { return None };
        let event: &dyn Any = &**event;
        Some(event.downcast_ref().expect("a game tells only events of its own type"))
    }
}

/// Who makes a seat's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The person or the bot whose seat it is.
    Player,
    /// A bot, a standing order or a time-out, on behalf of a person.
    StandIn,
}

/// Something that deals are judged by, or that bots remember. No player is sent it.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Move(FinalMove),
    Gift {
        from: Seat,
        to: Seat,
        garnets: u32,
    },
    /// Something that a seat would thank another for, or with a negative weight hold against them.
    Favour {
        by: Seat,
        to: Seat,
        weight: i32,
    },
    /// A seat's position has changed so much, in public, that its open deals no longer make sense.
    DealsWithdrawn(Seat),
    /// A game with these moves has ended, and its secrets are out.
    GameEnded(&'static [Verb]),
}

/// A move that can no longer be changed: a turn, a sealed choice once it is opened, or an offer made or taken.
#[derive(Clone, Debug, PartialEq)]
pub struct FinalMove {
    pub seat: Seat,
    pub phrase: Phrase,
    pub context: MoveContext,
}

/// What a move gave up, which decides whether it breaks a promise to make some other move.
#[derive(Clone, Debug, PartialEq)]
pub enum MoveContext {
    /// It gave up nothing, as on an open floor.
    Free,
    /// It was chosen from these, and so gave up the rest.
    Decided(Menu),
    /// It is an offer that waits for another seat's consent.
    Offered { replaces_offer: bool },
    /// It is an offer that both seats have agreed to.
    Agreed,
}

impl MoveContext {
    /// The context of a move with this verb, when the seat has to choose from `menu`. An extra is outside the choice.
    pub fn of_decision(menu: &Menu, verb: &Verb) -> Self {
        if menu.is_extra(verb) { Self::Free } else { Self::Decided(menu.without_extras()) }
    }
}

impl Signal {}

impl MapSeats for Signal {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        match *self {
            Self::Move(FinalMove { seat, ref phrase, ref context }) => {
                let context = match context {
                    MoveContext::Decided(menu) => MoveContext::Decided(menu.map_seats(replace)),
                    other => other.clone(),
                };
                Self::Move(FinalMove { seat: replace(seat), phrase: phrase.map_seats(replace), context })
            }
            Self::Gift { from, to, garnets } => Self::Gift { from: replace(from), to: replace(to), garnets },
            Self::Favour { by, to, weight } => Self::Favour { by: replace(by), to: replace(to), weight },
            Self::DealsWithdrawn(seat) => Self::DealsWithdrawn(replace(seat)),
            Self::GameEnded(verbs) => Self::GameEnded(verbs),
        }
    }
}
