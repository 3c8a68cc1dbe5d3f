//! The traits of a contest, one for each of the things that are done with it.

use std::ops::RangeInclusive;

use garnet_bots::{AnyBots, Bot};
use garnet_core::notation::{Phrase, SlotShape, Verb};
use garnet_core::{Cast, Chance, Channel, OpenResult, Posting, Refusal, Seat, Viewer};
use garnet_referee::Referee;
use serde_json::Value;

use crate::advice::AdviceTask;
use crate::command::Command;
use crate::input::Input;
use crate::output::ContestOutput;
use crate::overview::ContestOverview;
use crate::scene::Scene;
use crate::seating::InMatch;
use crate::situation::Situation;
use crate::table::GameOnTable;

/// A game or a season in play, without its deals. It is a function of its set-up and its inputs, in order.
pub trait Contest: HostAccess + Negotiable + BotPlayed + Send {
    fn cast(&self) -> &Cast;

    /// Takes one input. A refused one changes nothing.
    fn apply(&mut self, input: &Input) -> Result<(), Refusal>;

    /// What has happened since this was last called.
    fn drain(&mut self) -> Vec<ContestOutput>;

    /// The referee's own summary, secrets included. It is never sent to a player.
    fn overview(&self) -> ContestOverview;

    /// All that `viewer` is shown.
    fn scene(&self, viewer: Viewer) -> Scene;

    /// Who may talk to whom now.
    fn channels(&self) -> Vec<Channel>;

    fn table(&self) -> GameOnTable<'_>;

    /// The referee of the game on the table.
    fn referee_mut(&mut self) -> InMatch<&mut Referee>;
}

/// What a host and a room's records need of a contest.
pub trait HostAccess {
    /// The match that a ruling on the result would end or correct, if there is one.
    fn open_result(&self) -> Option<OpenResult>;

    /// Every movement of garnets that is public by now.
    fn postings(&self) -> Vec<Posting>;

    /// All that lasts, if the last input ended one of a season's matches. The season can go on from it without
    /// running any of them again.
    fn checkpoint(&self) -> Option<Value> {
        None
    }
}

/// What deals need of a contest.
pub trait Negotiable {
    fn deal_options(&self, seat: Seat) -> DealOptions;

    /// What holds for any promise to make a move with this verb.
    fn scope_of(&self, verb: &Verb) -> PromiseScope;

    fn situation(&self) -> Situation;
}

/// What a seat has to deal with at the moment.
#[derive(Clone, Debug, Default)]
pub struct DealOptions {
    /// The garnets that it may hand over now.
    pub purse: u32,
    /// Whether it is in its own death match, and so can give nothing away.
    pub is_duelling: bool,
    /// The moves that a deal can speak of, whoever is to make them.
    pub promisable: Vec<&'static Verb>,
    /// The promisable moves that this seat's part could make.
    pub own: Vec<&'static Verb>,
    pub tellable: &'static [Verb],
}

impl DealOptions {
    /// What a seat has in one game.
    pub(crate) fn at(referee: &Referee, seat: Seat) -> Self {
        let game = referee.game();
        let exists = |verb: &&Verb| game.is_none_or(|game| game.has_move(verb));
        let promisable: Vec<&Verb> = Self::promisable_among(referee.moves()).filter(exists).collect();
        let is_competitor = referee.cast().competitors().contains(seat);
        Self {
            purse: referee.purse(seat),
            is_duelling: referee.is_duelling(seat),
            own: promisable.iter().copied().filter(|verb| verb.suits(is_competitor)).collect(),
            promisable,
            tellable: if game.is_some() { referee.facts() } else { &[] },
        }
    }

    /// The verbs that make sense as promises: not those with free text, nor minor ones.
    pub fn promisable_among(verbs: &'static [Verb]) -> impl Iterator<Item = &'static Verb> {
        verbs.iter().filter(|verb| !verb.slots.contains(&SlotShape::Text) && !verb.is_minor)
    }
}

/// What a contest says of any promise to make one of its moves. All of it is public.
#[derive(Clone, Debug)]
pub struct PromiseScope {
    /// What the move's amount could ever be, if it has one.
    pub amounts: RangeInclusive<u32>,
    /// For a ceremony's move, the number of the episode at whose ceremony the promise is judged.
    pub ceremony: Option<usize>,
}

impl Default for PromiseScope {
    fn default() -> Self {
        Self { amounts: 0..=u32::MAX, ceremony: None }
    }
}

/// How bots play a contest's seats, and advise its players.
pub trait BotPlayed {
    /// A bot's work on its next command. `None` if the seat can have none. Without a `negotiator`, it makes no deals.
    fn bot_task(&self, seat: Seat, bot: Bot, negotiator: Option<Negotiator>) -> Option<BotTask>;

    /// What the genius bot would do with what a competitor knows, and what it thinks of the move `asked`. `None` if
    /// the seat has none of the game's own moves now, or that is not one.
    fn advice_task(&self, seat: Seat, asked: Option<&Phrase>) -> Option<AdviceTask>;
}

/// Gives a bot's command, or `None` to wait. It can be run on any thread.
pub type BotTask = Box<dyn FnOnce(&mut Chance) -> Option<Command> + Send>;

/// Chooses a bot's command with its deals in mind. It works in the seats of the game on the table.
pub type Negotiator = Box<dyn FnOnce(&BotTurn, &mut Chance) -> Option<Command> + Send>;

/// A bot's seat at the game on the table, as it stood when the bot was asked.
pub struct BotTurn {
    pub referee: Box<Referee>,
    pub bots: &'static dyn AnyBots,
    pub seat: Seat,
    pub level: Bot,
}
