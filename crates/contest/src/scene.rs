//! What one viewer is shown of a match.

use garnet_core::notation::{Offered, Verb};
use garnet_core::schema::JsonSchema;
use garnet_core::{BySeat, Chance, ClockFace, Ending, Json, Member, Message, Outcome, Part, Seat, Seats};
use garnet_referee::HouseMove;
use serde::{Deserialize, Serialize};

use crate::day::DayView;
use crate::deals_view::DealsView;
use crate::season_view::SeasonView;
use crate::story_view::StoryMoment;

/// One viewer's picture of the game in play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Scene {
    /// The id of the game on the table. In a season it changes, and so do the seats.
    pub game: String,
    /// Counts the games that have come to the table. Only events with this number are this game's.
    pub stage: u32,
    pub seats: BySeat<SeatView>,
    pub you: Option<Seat>,
    /// The game's own view, or null while it is being decided who starts.
    pub view: Json,
    /// The view in words.
    pub description: Message,
    pub awaited: Seats,
    /// Whether `awaited` also has those who have chosen, since it is a secret who has.
    #[serde(default)]
    pub hides_who_has_chosen: bool,
    /// Who has said `ready` in this phase.
    pub ready: Seats,
    pub clock: Option<ClockFace>,
    pub prompt: Option<PromptView>,
    /// The result of the game on the table. In a season, more may follow it.
    pub verdict: Option<ResultView>,
    /// The season that the game is part of.
    pub programme: Option<SeasonView>,
    /// Null for a spectator, until the end.
    pub deals: Option<DealsView>,
    /// Null unless the match is being played by the day.
    pub day: Option<DayView>,
    /// At the end of an episode, the two or three moments that decided it. At the very end, those of every episode.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(default)]
    pub flashback: Vec<StoryMoment>,
}

/// A seat as a viewer knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Sitter")]
pub struct SeatView {
    pub name: String,
    pub part: Part,
    pub backs: Seat,
    pub garnets: u32,
    /// The ids of the items still to spend.
    pub items: Vec<String>,
    pub has_resigned: bool,
    /// Once the match is over, the garnets that the seat has gained in it, or lost.
    pub gain: i32,
    /// Once the match is over, a few words on the seat's result.
    pub remark: Option<Message>,
}

impl SeatView {
    pub fn new(member: &Member, garnets: u32, has_resigned: bool) -> Self {
        Self {
            name: member.name.clone(),
            part: member.part,
            backs: member.backs,
            garnets,
            items: vec![],
            has_resigned,
            gain: 0,
            remark: None,
        }
    }
}

/// The moves open to a seat. A move answers this `id`, so a late one never lands in the next round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Ask")]
pub struct PromptView {
    pub id: u32,
    /// The game's own moves.
    pub moves: Vec<Offered>,
    /// The moves of every game, such as `ready`, `resign` and `give`, and those of play by the day.
    pub house: Vec<Offered>,
}

impl PromptView {
    /// The form of one of the moves that every game has, if it is on offer.
    pub fn house_form(&self, verb: &Verb) -> Option<&Offered> {
        self.house.iter().find(|offered| offered.is(verb))
    }

    /// Offers the move that takes a seat back from a bot, in place of the one that leaves it to one.
    pub fn offer_return(&mut self) {
        self.house.retain(|offered| !offered.is(HouseMove::AWAY) && !offered.is(HouseMove::HERE));
        self.house.push(HouseMove::HERE.into());
    }
}

impl Scene {
    /// A random move that the match is waiting for from the viewer, or on an open floor sometimes `ready`. It uses only
    /// what a client is sent, so load tests and simulations play by it.
    pub fn draw_move(&self, chance: &mut Chance) -> Option<String> {
        let ask = self.prompt.as_ref()?;
        let form = if self.you.is_some_and(|you| self.awaited.contains(you)) {
            chance.pick(&ask.moves).or(ask.house_form(HouseMove::FIRST))?
        } else {
            let ready = ask.house_form(HouseMove::READY)?;
            if chance.percent(40) { ready } else { chance.pick(&ask.moves).unwrap_or(ready) }
        };
        Some(form.draw(chance))
    }
}

/// A finished match's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Verdict")]
pub struct ResultView {
    pub winners: Seats,
    pub losers: Seats,
    /// From best to worst, with those who tied together.
    pub ranking: Vec<Seats>,
    pub scores: BySeat<Option<i32>>,
    pub ending: Ending,
    /// Those whom a Main Match makes immune in a season. It is empty if that would leave fewer than two others,
    /// and the ceremony then decides.
    pub immune: Seats,
}

impl ResultView {
    pub fn new(outcome: &Outcome, scores: BySeat<Option<i32>>) -> Self {
        let Outcome { winners, losers, ending, exceptions, .. } = *outcome;
        let immune = exceptions.immune_after(winners);
        let others: usize = outcome.ranking.iter().map(|&tier| (tier - immune).len()).sum();
        let immune = if others > 1 { immune } else { Seats::EMPTY };
        Self { winners, losers, ranking: outcome.ranking.to_vec(), scores, ending, immune }
    }
}
