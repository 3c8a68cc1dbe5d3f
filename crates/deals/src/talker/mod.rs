//! What a bot says: first whatever it has to answer, and then whatever it has on its mind.
//!
//! The bot decides on a typed act. Words come later, and carry nothing that the act does not.

mod initiative;
mod replies;

use garnet_bots::{GroupPlan, PlanGroup, Term};
use garnet_contest::{Act, Address, Command, Speech};
use garnet_core::notation::Phrase;
use garnet_core::{BySeat, Seat, Seats};

use crate::cues::Cue;
use crate::deeds::Deed;
use crate::mind::Mind;
use crate::proposals::Proposal;
use crate::state::Utterance;

/// A bot with all that it can talk about. It holds nothing that a person in its seat would not know.
pub(crate) struct Talker<'a> {
    pub(crate) mind: Mind<'a>,
    /// The first cue that it can answer now.
    pub(crate) cue: Option<&'a Cue>,
    /// Those that it has made, and those made to it by seats that it can reach.
    pub(crate) proposals: Vec<&'a Proposal>,
    /// What it has said in this game.
    pub(crate) utterances: &'a [Utterance],
    /// Its own, oldest first.
    pub(crate) deeds: Vec<Deed>,
    /// Promises that it holds and that their givers could give to nobody else.
    pub(crate) exclusive_promises: Vec<(Seat, &'a Term)>,
    /// The facts that it has told each seat in this game.
    pub(crate) facts_told: BySeat<Vec<&'a Phrase>>,
    pub(crate) group: Option<PlanGroup>,
    pub(crate) is_open_floor: bool,
    /// Tells this game or interval from the others of its episode.
    pub(crate) occasion: u32,
    pub(crate) in_reach: Seats,
    /// Seats that it is not to turn to unasked now.
    pub(crate) left_alone: Seats,
    pub(crate) game: &'a dyn GameKnowledge,
    /// Whether the referee would take a command. That never depends on what the seat cannot know.
    pub(crate) can_give: &'a dyn Fn(&Command) -> bool,
}

/// What a bot knows from the game on the table. It is worked out only if it is needed.
pub(crate) trait GameKnowledge {
    /// The game's plan, and who could follow it with a leader.
    fn plan_led_by(&self, leader: Seat) -> Option<(GroupPlan, Seats)>;
    fn plan(&self) -> Option<GroupPlan>;
    fn secrets(&self) -> Vec<Phrase>;
    fn lie(&self) -> Option<Phrase>;
    fn backs(&self) -> Option<Seat>;
    /// The move that the seat has sealed, or else one that it is bound to by its plan or its word to `asker`.
    fn intention(&self, asker: Seat) -> Option<Term>;
    /// A choice that the seat could have sealed in place of its own.
    fn feint(&self) -> Option<Term>;
    /// What the plan that the two share asks of `other`, or else the move that the seat would most like from them.
    fn advice_for(&self, other: Seat) -> Option<Term>;
}

impl Talker<'_> {
    /// Its answer to a cue or a proposal, if one is waiting.
    pub(crate) fn answer(&self) -> Option<Command> {
        match self.cue {
            Some(cue) => Some(self.reply(cue)),
            None => self.answer_proposal(),
        }
    }

    fn seat(&self) -> Seat {
        self.mind.seat
    }

    /// Whether a roll that depends only on this occasion and `matter` comes up.
    fn is_inclined(&self, matter: &str, times_in_a_hundred: u32) -> bool {
        self.mind.whim(&format!("{} {matter}", self.occasion)).percent(times_in_a_hundred)
    }

    fn has_said(&self, test: impl Fn(&Act) -> bool) -> bool {
        self.utterances.iter().any(|said| test(&said.act))
    }

    fn has_said_at(&self, address: Address, act: &Act) -> bool {
        self.utterances.iter().any(|said| said.address == address && said.act == *act)
    }

    /// The speech as a command, if it can be made now.
    fn try_saying(&self, speech: Speech) -> Option<Command> {
        Some(Command::Speech(speech)).filter(self.can_give)
    }
}
