//! What a finished match adds to its people's careers. A room knows keys, and never whose they are.

use garnet_protocol::{PlaceResult, Tally};

use super::Key;

#[derive(Clone, Debug)]
pub struct MatchResults {
    pub is_hosted: bool,
    pub competitors: usize,
    /// One for each key, the seats' in their order and then the hosts'.
    pub seats: Vec<SeatResult>,
    /// If there is one, `seats` has only its competitors.
    pub rated: Option<RatedDuel>,
}

#[derive(Clone, Debug)]
pub struct SeatResult {
    pub key: Key,
    /// The name on the seat. `None` for a host without one.
    pub seat: Option<String>,
    /// It has no rating yet.
    pub result: PlaceResult,
    /// What it adds for the game. A guest and a host have none.
    pub game: Option<Tally>,
    pub characters: Vec<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RatedDuel {
    BetweenPeople,
    AgainstBot { rating: f64 },
}
