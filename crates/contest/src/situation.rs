//! What everyone knows of where a match or a season stands. It is what people talk about.

use garnet_core::notation::Verb;
use garnet_core::{BySeat, Seat, Seats};

/// All of it is public.
#[derive(Clone, Debug, PartialEq)]
pub struct Situation {
    pub moment: Moment,
    /// The id of the game that is on, that a briefing is for or that a recap looks back on.
    pub game: String,
    /// Its competitors.
    pub competitors: Seats,
    /// Whether it is a Main Match.
    pub is_main_match: bool,
    /// Those who can still win the season. Outside a season, they are the match's competitors.
    pub contenders: Seats,
    /// Those who won the season's latest match, and who lost it.
    pub winners: Seats,
    pub losers: Seats,
    /// How strong each seat looks: one point for each Main Match that it has won, and two for each death match.
    pub form: BySeat<u8>,
    /// The ceremony that is on or comes next, if there is one.
    pub ceremony: Option<ComingCeremony>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Briefing,
    Playing,
    Recap,
    Ceremony,
    /// A season's other steps, such as picking a game.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ComingCeremony {
    /// The verb for each [`Selection`], in order. Each has one slot, for a seat.
    pub verbs: [&'static Verb; 3],
    /// For each [`Selection`], who could still come to make it. Before the Main Match ends, that is every contender.
    pub choosers: [Seats; 3],
    /// The id of the death match that it is for.
    pub death_match: String,
}

/// The choices that a ceremony asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Selection {
    Spare,
    Nominate,
    Pick,
}

impl Selection {
    pub const ALL: [Self; 3] = [Self::Spare, Self::Nominate, Self::Pick];
}

impl ComingCeremony {
    pub fn verb(&self, selection: Selection) -> &'static Verb {
        self.verbs[selection as usize]
    }

    pub fn selection(&self, verb: &Verb) -> Option<Selection> {
        Selection::ALL.into_iter().find(|&selection| self.verb(selection) == verb)
    }

    pub fn could_make(&self, seat: Seat, selection: Selection) -> bool {
        self.choosers[selection as usize].contains(seat)
    }
}
