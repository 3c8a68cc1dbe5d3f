//! The one kind of thing that rooms, scripts, bots and replays run: a game or a season, with moves as text.

use std::any::Any;
use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::genius::AdviceTask;
use crate::notation::{Offered, Verb};
use crate::{
    Audience, Balances, BySeat, Cast, Chance, Channel, Claim, ClockKind, DayPhase, DayView, DealOptions,
    DealsView, Ending, FinalMove, Json, Member, Millis, OpenResult, Outcome, Part, Placing, Posting,
    Programme, PromisedMove, Refusal, Relationships, Scope, Seat, Seats, Showing, Topic, Viewer, words,
};

/// A match in play. It is a function of its [`Setup`](crate::Setup) and its inputs, in order.
pub trait Match: Any + Send {
    fn cast(&self) -> &Cast;

    /// Takes one input. A refused one changes nothing.
    fn apply(&mut self, input: &TextInput) -> Result<(), Refusal>;

    /// What has happened since this was last called.
    fn drain(&mut self) -> Vec<Report>;

    /// The referee's own summary, secrets included. It is never sent to a player.
    fn standing(&self) -> Standing;

    /// All that `viewer` is shown.
    fn scene(&self, viewer: Viewer) -> Scene;

    /// Who may talk to whom now.
    fn channels(&self) -> Vec<Channel>;

    /// A bot's deliberation over what `seat` knows, to be run on any thread. `None` if it has no move.
    fn thought(&self, seat: Seat, bot: Bot, rapport: Relationships) -> Option<BotTask>;

    /// What the genius bot would do with what a competitor knows, and what it thinks of the move `asked`. `None` if
    /// the seat has none of the game's own moves now, or that is not one.
    fn adviser(&self, _seat: Seat, _asked: Option<&str>) -> Option<AdviceTask> {
        None
    }

    fn means(&self, seat: Seat) -> DealOptions;

    /// Reads a fact that `teller` states, and checks it.
    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal>;

    /// The true facts that a seat could tell.
    fn secrets(&self, seat: Seat) -> Vec<Claim>;

    /// Whether a seat could make a promised move now, with nothing that forces it to decide.
    fn is_free_to(&self, seat: Seat, vow: &PromisedMove) -> bool;

    /// What holds for any promise to make one of its moves.
    fn scope_of(&self, verb: &Verb) -> Scope;

    /// Keeps this many of each seat's garnets for the deals that it has offered, if the game on the table lets them be
    /// spent in secret. A payment that failed would give such spending away.
    fn set_aside(&mut self, _garnets: BySeat<u32>) {}

    /// Once a single match is over, pays as much of a debt as the debtor has. Returns that amount.
    fn hand_over(&mut self, _from: Seat, _to: Seat, _garnets: u32) -> u32 {
        0
    }

    /// Draws afresh all that `seat` cannot know of the game on the table, for the conformance suite.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance);

    /// The moves that the game gives its host now, for [`Ruling::Call`].
    fn rulings(&self) -> Vec<Offered>;

    /// The match that [`Ruling::Result`] would end or correct, if there is one.
    fn open_result(&self) -> Option<OpenResult>;

    /// Every movement of garnets that is public by now.
    fn postings(&self) -> Vec<Posting>;

    /// All that lasts, if the last input ended one of a season's matches. [`Catalogue::resume`](crate::Catalogue::resume)
    /// goes on from it, without running any of them again.
    fn checkpoint(&self) -> Option<Value> {
        None
    }

    /// By the day, who has checked in, if the match has come to its booked sitting.
    fn sitting(&self) -> Option<Seats> {
        None
    }

    /// By the day, has a match that has just been started go on in such a sitting.
    fn sit(&mut self, _present: Seats) {}

    /// The [`Referee`](crate::Referee) inside it, if it is one game.
    fn referee(&self) -> Option<&dyn Any> {
        None
    }
}

/// Gives a move as text, or `None` to wait.
pub type BotTask = Box<dyn FnOnce(&mut Chance) -> Option<String> + Send>;

/// Anything that changes a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextInput {
    Move(Seat, String),
    /// A move that a bot makes for someone who is away or has quit.
    Proxy(Seat, String),
    Wait(Millis),
    Ruling(Ruling),
}

/// A host's decision. One is undone by another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    /// Adds time to the clock that is running.
    Extend(Millis),
    /// Ends the phase as its deadline would.
    Close,
    /// Corrects a seat's garnets by this many.
    Garnets(Seat, i32),
    /// Ends the match that is being played. Between a season's matches, it corrects the last one's result.
    Result(Placing),
    /// One of the moves that the game gives its host.
    Call(String),
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Told(FeedEntry),
    Deed(FinalMove),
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
    Withdrawn(Seat),
    /// A game with these moves has ended, and its secrets are out.
    Ended(&'static [Verb]),
    /// The recap of a match has ended, with these seats still in the season. Debts made by this step fall due.
    DebtsDue {
        playing: Seats,
        made_by: u32,
    },
}

impl Report {
    pub fn told(self) -> Option<FeedEntry> {
        if let Self::Told(told) = self { Some(told) } else { None }
    }
}

/// An event with its audience.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FeedEntry {
    pub audience: Audience,
    pub showing: Showing,
    pub text: String,
    /// The game's own event. The referee's notices have none.
    pub event: Option<Json>,
    /// Which of a season's games it belongs to. See [`Scene::stage`].
    pub stage: u32,
    /// Whether it is about a promise, an offer or a told fact.
    pub is_deal: bool,
    /// Whether it is a result or the start of a match, which even those who are away want to know. It is public.
    pub is_headline: bool,
    /// It is not stored.
    #[serde(skip)]
    pub topic: Topic,
}

impl FeedEntry {
    /// Whether `viewer` may read this again, in a match that is or is not over.
    pub fn is_recalled_by(&self, viewer: Viewer, over: bool) -> bool {
        self.audience.includes(viewer) && (self.showing != Showing::Once || over || viewer == Viewer::Host)
    }

    /// Whether it is one of the game's own events, and everyone was told.
    pub fn is_public_event(&self) -> bool {
        self.audience == Audience::Everyone && self.event.is_some()
    }

    pub(crate) fn deal(topic: Topic, audience: impl Into<Audience>, text: String) -> Self {
        Self { is_deal: true, ..Self::notice(audience, text).about(topic) }
    }

    pub fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }

    pub fn notice(audience: impl Into<Audience>, text: String) -> Self {
        Self {
            audience: audience.into(),
            showing: Showing::Plain,
            text,
            event: None,
            stage: 0,
            is_deal: false,
            is_headline: false,
            topic: Topic::Other,
        }
    }
}

/// Where a match stands, as only the referee knows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub now: Millis,
    /// The id of the open prompts.
    pub step: u32,
    pub clock: ClockFace,
    /// About how long a person needs for a move under that clock, if it is a hard one.
    pub effort: Option<Millis>,
    pub awaited: Seats,
    /// Those for whom silence is a fair answer: in a window, whether or not they have sealed another, and on an open
    /// floor, to what they have been asked.
    pub may_pass: Seats,
    /// The next moment at which time alone changes something: the deadline, or an alarm before it.
    pub due: Option<Millis>,
    /// Who has said `ready` in this phase.
    pub said_ready: Seats,
    /// Those whom the floor does not wait for: they have had no offer since, or are excused.
    pub not_waited_for: Seats,
    /// Those with a deal to answer or to act on.
    pub has_deal_to_answer: Seats,
    /// Seats that have missed three moves in a row, or quit a season. A room has a bot mind them.
    pub absent: Seats,
    /// Seats that a bot plays for now, since their players have asked for it or have not checked in.
    pub away: Seats,
    /// `None` at any other tempo than `daily`.
    pub day: Option<DayPhase>,
    pub resigned: Seats,
    /// Those who have a part in what is being played. In a season, the rest watch.
    pub seated: Seats,
    /// The episode that is on, from 0. `None` outside a season.
    pub episode: Option<usize>,
    /// Whether a season is at a briefing or a recap.
    pub is_interval: bool,
    /// `None` for a seat that does not compete.
    pub scores: BySeat<Option<i32>>,
    pub garnets: Balances,
    pub outcome: Option<Outcome>,
}

/// The clock that is running, in match time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ClockFace {
    pub kind: ClockKind,
    /// Whether the rules set the limit, so that being quick is part of the game.
    pub is_stated: bool,
    pub began: Millis,
    pub deadline: Option<Millis>,
    /// Whether the phase goes on past the deadline, so that no move is late for it.
    pub is_soft: bool,
}

/// One viewer's picture of the game in play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Scene {
    /// The id of the game on the table. In a season it changes, and so do the seats.
    pub game: String,
    /// Counts the games that have come to the table. Only events with this number are this game's.
    pub stage: u32,
    pub seats: BySeat<Sitter>,
    pub you: Option<Seat>,
    /// The game's own view, or null while it is being decided who starts.
    pub view: Json,
    /// The view in words.
    pub description: String,
    pub awaited: Seats,
    /// Whether `awaited` also has those who have chosen, since it is a secret who has.
    #[serde(default)]
    pub hides_who_has_chosen: bool,
    /// Who has said `ready` in this phase.
    pub ready: Seats,
    pub clock: Option<ClockFace>,
    pub prompt: Option<Ask>,
    /// The result of the game on the table. In a season, more may follow it.
    pub verdict: Option<Verdict>,
    /// The season that the game is part of.
    pub programme: Option<Programme>,
    /// Null for a spectator, until the end.
    pub deals: Option<DealsView>,
    /// Null unless the match is being played by the day.
    pub day: Option<DayView>,
}

/// A seat as a viewer knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Sitter {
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
    pub remark: Option<String>,
}

impl Sitter {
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
pub struct Ask {
    pub id: u32,
    /// The game's own moves.
    pub moves: Vec<Offered>,
    /// The moves of every game, such as `ready`, `resign` and `give`, and those of play by the day.
    pub house: Vec<Offered>,
}

impl Scene {
    /// A random move that the match is waiting for from the viewer, or on an open floor sometimes `ready`. It uses only
    /// what a client is sent, so load tests and simulations play by it.
    pub fn draw_move(&self, chance: &mut Chance) -> Option<String> {
        let ask = self.prompt.as_ref()?;
        let house = |verb| ask.house.iter().find(|offered| offered.verb == verb);
        let own = match house("ready") {
            _ if self.you.is_some_and(|you| self.awaited.contains(you)) => {
                chance.pick(&ask.moves).or(house("first"))
            }
            Some(ready) if chance.percent(40) => Some(ready),
            Some(ready) => chance.pick(&ask.moves).or(Some(ready)),
            None => None,
        };
        Some(own?.draw(chance))
    }
}

/// A finished match's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Verdict {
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

impl Verdict {
    pub fn new(outcome: &Outcome, scores: BySeat<Option<i32>>) -> Self {
        let Outcome { winners, losers, ending, exceptions, .. } = *outcome;
        let immune = exceptions.immune_after(winners);
        let others: usize = outcome.ranking.iter().map(|&tier| (tier - immune).len()).sum();
        let immune = immune.filter(|_| others > 1);
        Self { winners, losers, ranking: outcome.ranking.to_vec(), scores, ending, immune }
    }
}

impl Standing {
    /// Whom `viewer` is told that the match waits for. Where silence is a fair choice in a window, having acted would
    /// show what was chosen, so those seats stay on the list. On an open floor, a private question puts nobody on it.
    pub fn awaited_for(&self, viewer: Viewer) -> Seats {
        let hidden = self.may_pass.filter(|seat| !viewer.sees(seat));
        if self.clock.kind == ClockKind::Talk { self.awaited - hidden } else { self.awaited | hidden }
    }

    /// See [`Scene::hides_who_has_chosen`].
    pub(crate) fn hides_who_has_chosen(&self) -> bool {
        self.clock.kind == ClockKind::Window && !self.may_pass.is_empty()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.outcome.as_ref().map(|outcome| Verdict::new(outcome, self.scores.clone()))
    }
}

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    /// Any legal move.
    Random,
    /// With evident purpose.
    Casual,
    /// As well as it can, by a solver, a search or inference.
    Genius,
}

impl Bot {
    /// From the weakest.
    pub const ALL: [Self; 3] = [Self::Random, Self::Casual, Self::Genius];

    const NAMES: [(Self, &str); 3] =
        [(Self::Random, "random"), (Self::Casual, "casual"), (Self::Genius, "genius")];
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        words::choose("bot", text, &Self::NAMES)
    }
}
