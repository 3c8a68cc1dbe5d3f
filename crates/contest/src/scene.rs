//! What one viewer is shown of a match.

use garnet_core::notation::{Offered, Verb};
use garnet_core::schema::JsonSchema;
use garnet_core::{
    BySeat, Chance, ClockFace, Ending, Json, Member, Message, Outcome, Part, Placing, Seat, Seats, Transfer,
};
use garnet_referee::{Explanation, HouseMove};
use serde::{Deserialize, Serialize};

use crate::day::DayView;
use crate::deals_view::DealsView;
use crate::season_view::SeasonView;
use crate::story_view::{Highlight, StoryMoment};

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
    /// In the recap of a season's death match, up to three turning points and its last move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(default)]
    pub highlights: Vec<Highlight>,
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
    /// Once the match is over, what `gain` is made of. A death match's stakes are not among them, and a result from
    /// the first release has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub payments: Vec<PaymentView>,
    /// Once the match is over, a sentence on why a competitor placed where they did. A result from the first release
    /// has a few words here, or none.
    pub remark: Option<Message>,
    /// What the ranking shows in place of the seat's score, such as an exact fraction. If it is empty, the score did
    /// not decide the place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub figure: Option<Message>,
}

/// All the garnets that a seat has received, or all that it has paid, for one reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PaymentView {
    /// Negative if the seat paid them.
    pub garnets: i32,
    /// Such as "as a prize".
    pub reason: Message,
}

impl PaymentView {
    /// A seat's income and then its spending, each added up by its reason.
    pub fn all_of(seat: Seat, transfers: &[Transfer]) -> Vec<Self> {
        let mut payments: Vec<Self> = vec![];
        let income = transfers.iter().filter(|paid| paid.to.seat() == Some(seat)).map(|paid| (paid, 1));
        let spending = transfers.iter().filter(|paid| paid.from.seat() == Some(seat)).map(|paid| (paid, -1));
        for (transfer, sign) in income.chain(spending) {
            let reason = transfer.reason.message();
            let garnets = sign * transfer.amount as i32;
            match payments.iter_mut().find(|same| same.reason == reason && same.garnets.signum() == sign) {
                Some(same) => same.garnets += garnets,
                None => payments.push(Self { garnets, reason }),
            }
        }
        payments
    }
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
            payments: vec![],
            remark: None,
            figure: None,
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
    /// Gives a finished match's scene its cause, and each seat its reason and figure.
    pub fn explained(mut self, Explanation { cause, reasons, figures }: Explanation) -> Self {
        for (seat, reason) in reasons.iter() {
            self.seats[seat].remark = reason.clone();
            self.seats[seat].figure = figures[seat].clone();
        }
        if let Some(verdict) = &mut self.verdict {
            verdict.cause = Some(cause);
        }
        self
    }

    /// A finished match's cause, and then the competitors' reasons from best to worst. Until then there are none.
    pub fn explanation_lines(&self) -> Vec<Message> {
        let Some(verdict) = &self.verdict else { return vec![] };
        let ranked = verdict.ranking.iter().flat_map(|tier| tier.iter());
        verdict
            .cause
            .iter()
            .chain(ranked.filter_map(|seat| self.seats[seat].remark.as_ref()))
            .cloned()
            .collect()
    }

    /// If a host has corrected the result, says so in place of the game's account of it.
    pub fn with_correction_explained(mut self) -> Self {
        let Some(verdict) = self.verdict.as_mut().filter(|verdict| verdict.ending == Ending::Ruled) else {
            return self;
        };
        verdict.cause = Some(Placing::cause());
        let placing = Placing { winners: verdict.winners, losers: verdict.losers };
        for seat in verdict.ranking.iter().flat_map(|tier| tier.iter()) {
            self.seats[seat].remark = Some(placing.reason(seat, &self.seats[seat].name));
        }
        self
    }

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
    /// A sentence on what decided the match. A result from the first release has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Message>,
}

impl ResultView {
    pub fn new(outcome: &Outcome, scores: BySeat<Option<i32>>) -> Self {
        let Outcome { winners, losers, ending, exceptions, .. } = *outcome;
        let immune = exceptions.immune_after(winners);
        let others: usize = outcome.ranking.iter().map(|&tier| (tier - immune).len()).sum();
        let immune = if others > 1 { immune } else { Seats::EMPTY };
        Self { winners, losers, ranking: outcome.ranking.to_vec(), scores, ending, immune, cause: None }
    }
}
