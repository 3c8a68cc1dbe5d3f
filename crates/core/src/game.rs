//! The contract.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Serialize;

use crate::notation::{Notation, Phrase, Prompt};
use crate::observe::Observe;
use crate::options::OptionSet;
use crate::referee::{Fate, Notice};
use crate::table::{Happening, Logged};
use crate::{
    Approach, ByDay, BySeat, Cast, Chance, Channel, GeniusSeat, Item, Model, Narrate, Outcome, Part,
    RatedChoice, Refusal, Relationships, Seat, Seats, SetupError, Table, Viewer,
};

/// A game: a pure state machine with no I/O, no wall clock and no randomness but the table's.
///
/// The state has no route to the wire. Players learn of it only through [`Self::view`], their prompts and
/// the events that it puts on the [`Table`].
pub trait Game: Clone + Debug + PartialEq + Send + 'static {
    const INFO: Info;
    /// How many numbers [`Self::glimpse`] writes.
    const GLIMPSE: usize = 0;

    type Options: OptionSet;
    type Move: Notation;
    /// What a seat can tell another, truly or not.
    type Fact: Notation;
    type Event: Narrate + Clone + Debug + Serialize + JsonSchema + Send;
    type View: Narrate + Observe + Serialize + JsonSchema + Send;

    /// Refuses options and a cast that are each sound, but do not fit together.
    fn check(_options: &Self::Options, _cast: &Cast) -> Result<(), SetupError> {
        Ok(())
    }

    /// Deals the opening position. A turn's clock runs unless this begins another.
    fn start(options: &Self::Options, table: &mut Table<Self::Event>) -> Self;

    /// The seats that the game is waiting for. This is public: where who acts is a secret, await them all.
    fn awaited(&self) -> Seats;

    /// Lists the moves that `seat` may make, awaited or not.
    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Self::Move>);

    /// A refusal in the game's own words. Without one, a move outside the prompt gets a general reason.
    fn objection(&self, _seat: Seat, _action: &Self::Move) -> Option<Refusal> {
        None
    }

    /// Makes a move from the seat's prompt.
    fn play(&mut self, seat: Seat, action: Self::Move, table: &mut Table<Self::Event>);

    /// Resolves a window, race or talk that has ended, by its deadline or because nobody needs longer.
    fn close(&mut self, _table: &mut Table<Self::Event>) {}

    /// Notes that a seat has resigned from a match that goes on. The referee makes any moves that it still owes.
    fn leave(&mut self, _seat: Seat, _table: &mut Table<Self::Event>) {}

    /// Answers the alarm that was set with [`Table::alarm`].
    fn ring(&mut self, _table: &mut Table<Self::Event>) {}

    /// Lists the moves that the host may make, to settle what only a person can. The match does not wait for
    /// them; where it must, seat a [`Part::Judge`].
    fn rulings(&self, _prompt: &mut Prompt<Self::Move>) {}

    /// Refuses one of the host's moves that its slots alone do not rule out.
    fn objection_to_ruling(&self, _action: &Self::Move) -> Option<Refusal> {
        None
    }

    /// Makes one of the host's moves.
    fn rule(&mut self, _action: Self::Move, _table: &mut Table<Self::Event>) {}

    /// A competitor's score as the referee knows it. More is usually better, and `i32::MIN` is below every number.
    fn score(&self, seat: Seat) -> i32;

    /// A few words for the final ranking, where a score alone does not explain a place.
    fn remark(&self, _seat: Seat) -> Option<String> {
        None
    }

    /// What ranks the competitors when a time limit cuts the match short. More is better.
    fn progress(&self, seat: Seat) -> i32 {
        self.score(seat)
    }

    /// Pays the prizes, once resignations have been taken into the outcome.
    fn pay(&self, _outcome: &Outcome, _table: &mut Table<Self::Event>) {}

    /// Builds what `viewer` may know, field by field.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Adds an event that is shown only once, and so is in no view, to a learning agent's observation.
    fn glimpse(_event: &Self::Event, _numbers: &mut [f32]) {}

    /// Draws afresh all that `seat` cannot know, in a way that depends only on what it does know.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance);

    /// The casual bot's move. It is asked when it is awaited, and on an open floor. `None` waits, or on an open floor says that it is ready.
    fn casual(sight: &BotSeat<Self>, chance: &mut Chance) -> Option<Self::Move>;

    /// The genius bot's move, asked for as the casual bot's is. It must answer within a second on one core. By default
    /// a competitor looks ahead. A helper plays as a casual bot, as does anyone in a step that nobody wins.
    fn genius(mind: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Self::Move> {
        let can_win = mind.competes() && Self::INFO.stakes != Stakes::Season;
        if can_win { mind.look_ahead().run(chance) } else { Self::casual(mind, chance).into() }
    }

    /// Whom a genius bot has start when the choice is its own, if that matters.
    fn best_opener(_chooser: Seat) -> Option<Seat> {
        None
    }

    /// What `garnet solve` works on.
    fn model(_options: &Self::Options) -> Option<Box<dyn Model>> {
        None
    }

    /// Who may talk to whom in this phase.
    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        vec![Channel::hall(cast.everyone())]
    }

    /// Whether a move exists on this match's terms, and so can be promised. The answer must be public.
    fn has_move(&self, _verb: &str) -> bool {
        true
    }

    /// What the amount in a move with this verb could ever be. A promise of any other is refused. It must be public.
    fn amounts(&self, _verb: &str) -> RangeInclusive<u32> {
        1..=u32::MAX
    }

    /// The reading of one of [`ByDay::gauges`], or `None` if it has none now.
    fn gauge(_view: &Self::View, _seat: Seat, _name: &str) -> Option<i32> {
        None
    }

    /// Whether a fact that `teller` states is true now.
    fn is_true(&self, _teller: Seat, _fact: &Self::Fact) -> bool {
        false
    }

    /// The true facts that a seat with this view could tell.
    fn secrets(_view: &Self::View, _seat: Seat) -> Vec<Self::Fact> {
        vec![]
    }

    /// A fact as its hearer reads it.
    fn word(fact: &Self::Fact, cast: &Cast) -> String {
        fact.phrase().words(cast)
    }

    /// What the casual bot would offer or tell another seat. It turns to each at most once a phase.
    fn approach(_sight: &BotSeat<Self>, _to: Seat, _chance: &mut Chance) -> Option<Approach> {
        None
    }

    /// The same for the genius bot.
    fn scheme(mind: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        Self::approach(mind, to, chance)
    }

    /// What it is worth to a bot that a move is made, in a deal with another seat. The mover is that
    /// seat or the bot itself. See [`GARNET`](crate::GARNET).
    fn worth(_sight: &BotSeat<Self>, _mover_and_other: [Seat; 2], _action: &Phrase) -> Option<i32> {
        None
    }
}

/// All that a bot gets: what a person in its seat would.
pub struct BotSeat<'a, G: Game> {
    pub seat: Seat,
    pub cast: &'a Cast,
    pub view: &'a G::View,
    pub prompt: &'a Prompt<G::Move>,
    /// Whether the seat has said `ready`, and nothing has called on it since. A bot is asked again even so.
    pub is_ready: bool,
    /// The garnets that the seat could hand over now.
    pub purse: u32,
    pub(crate) rapport: &'a Relationships,
    pub(crate) log: &'a [Logged<G::Event>],
}

impl<'a, G: Game> BotSeat<'a, G> {
    /// The events that the seat has been told, oldest first.
    pub fn heard(&self) -> impl DoubleEndedIterator<Item = &'a G::Event> + use<'a, G> {
        let viewer = Viewer::Seat(self.seat);
        self.log.iter().filter_map(move |logged| match &logged.what {
            Happening::Event(event) if logged.audience.includes(viewer) => Some(event),
            _ => None,
        })
    }

    pub fn resigned(&self) -> Seats {
        let leaver = |logged: &Logged<_>| {
            if let Happening::Notice(Notice::Resigned(seat)) = logged.what { Some(seat) } else { None }
        };
        self.log.iter().filter_map(leaver).collect()
    }

    /// How many of the seat's offers each other seat has declined.
    pub fn declined(&self) -> BySeat<u32> {
        let mut declined = BySeat::from_fn(self.cast.size(), |_| 0);
        for logged in self.log {
            if let Happening::Notice(Notice::OfferEnded { from, to, fate: Fate::Declined }) = logged.what {
                declined[to] += u32::from(from == self.seat);
            }
        }
        declined
    }
}

/// What a match decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stakes {
    MainMatch,
    /// One resignation ends it, and its competitors cannot give garnets away.
    DeathMatch,
    /// A season, or one of its own steps between matches.
    Season,
}

/// What the catalogue says of a game, beside its rule page.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    /// When the same inputs would give a different match, this becomes one more than any game's. Matches under way
    /// keep the old rule, by [`Table::began_before`]. A change to what all games share raises the default.
    pub revision: u32,
    pub stakes: Stakes,
    /// A usual length between people.
    pub minutes: u32,
    /// Whether somebody must start: the richer competitor then chooses who, and equal garnets go to lot.
    pub has_opener: bool,
    /// Whether it can run on and on, and so takes the option `time-limit`.
    pub is_open_ended: bool,
    /// Whether it calls [`Table::charge_in_secret`]. Garnets that a seat offers in a deal are then set aside.
    pub spends_in_secret: bool,
    /// Whether notes or a solver would spoil it.
    pub on_your_honour: bool,
    /// Whether casual bots can get nowhere without telling each other facts. They are then simulated with deals.
    pub needs_talk: bool,
    /// In a duel, about how many matches in a hundred the genius bot wins against the casual one. It picks and bans by it.
    pub edge: u8,
    pub by_day: ByDay,
    /// The first is the default.
    pub variants: &'static [Variant],
}

impl Info {
    /// The rest of a death match's description.
    pub const DEATH_MATCH: Self = Self {
        revision: 2,
        stakes: Stakes::DeathMatch,
        minutes: 10,
        has_opener: false,
        is_open_ended: false,
        spends_in_secret: false,
        on_your_honour: false,
        needs_talk: false,
        edge: 50,
        by_day: ByDay::LIVE,
        variants: &[Variant::duel("standard", "Standard")],
    };

    /// The rest of a Main Match's description.
    pub const MAIN_MATCH: Self =
        Self { stakes: Stakes::MainMatch, by_day: ByDay::ROUNDS, ..Self::DEATH_MATCH };
}

/// One way to play a game. It is data: the rules see only the cast and the options that it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// The episode that first used it, such as `s1e9`.
    pub id: &'static str,
    pub name: &'static str,
    /// The parts in seat order, competitors first.
    pub roles: &'static [Role],
    /// What each competitor holds when the set-up does not say.
    pub garnets: u32,
    /// What a room, `play` and `sim` give each competitor to spend in a game that can do without garnets.
    pub allowance: u32,
    /// Whether the other seats get that too, to wager with.
    pub helpers_wager: bool,
    /// Where they are not the game's own.
    pub stakes: Option<Stakes>,
    /// One entry for each copy.
    pub items: &'static [Item],
    /// Defaults that differ from the options' own.
    pub options: &'static [(&'static str, &'static str)],
}

impl Variant {
    /// The one variant of a death match from the fan edition.
    pub const FAN: Self = Self::duel("fan", "The fan edition");

    /// Two competitors and nobody else.
    pub const fn duel(id: &'static str, name: &'static str) -> Self {
        Self::new(id, name, &[Role::DUELLISTS])
    }

    pub const fn with_allowance(self, allowance: u32) -> Self {
        Self { allowance, ..self }
    }

    pub const fn new(id: &'static str, name: &'static str, roles: &'static [Role]) -> Self {
        Self {
            id,
            name,
            roles,
            garnets: 0,
            allowance: 0,
            helpers_wager: false,
            stakes: None,
            items: &[],
            options: &[],
        }
    }
}

/// How many seats play a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Role {
    pub part: Part,
    pub fewest: usize,
    pub usual: usize,
    pub most: usize,
    /// Whether it takes only an even number.
    pub is_even: bool,
    /// Whether a season gives it to the eliminated, and to its guests only if seats are left.
    #[serde(skip)]
    pub is_for_eliminated: bool,
}

impl Role {
    pub const DUELLISTS: Self = Self::new(Part::Competitor, 2, 2..=2);

    pub const fn competitors(usual: usize, range: RangeInclusive<usize>) -> Self {
        Self::new(Part::Competitor, usual, range)
    }

    pub const fn new(part: Part, usual: usize, range: RangeInclusive<usize>) -> Self {
        Self {
            part,
            fewest: *range.start(),
            usual,
            most: *range.end(),
            is_even: false,
            is_for_eliminated: false,
        }
    }

    pub const fn even(self) -> Self {
        Self { is_even: true, ..self }
    }

    pub const fn for_eliminated(self) -> Self {
        Self { is_for_eliminated: true, ..self }
    }

    /// Refuses a number of seats that it cannot take.
    pub fn admit(self, seats: usize) -> Result<(), String> {
        let Self { fewest, most, .. } = self;
        let wanted = match () {
            () if (fewest..=most).contains(&seats) && (!self.is_even || seats.is_multiple_of(2)) => {
                return Ok(());
            }
            () if fewest == most => most.to_string(),
            () if self.is_even => format!("an even number of {fewest} to {most}"),
            () => format!("{fewest} to {most}"),
        };
        Err(format!("This game takes {wanted} seats, not {seats}."))
    }

    /// The part of each of `seats` seats: every role gets its fewest, then its usual number, then its most.
    pub fn share(roles: &[Self], seats: usize) -> Result<Vec<Part>, String> {
        let total = |size: fn(&Self) -> usize| roles.iter().map(size).sum::<usize>();
        Self { fewest: total(|role| role.fewest), most: total(|role| role.most), ..roles[0] }.admit(seats)?;
        let mut sizes: Vec<usize> = roles.iter().map(|role| role.fewest).collect();
        for limit in [|role: &Self| role.usual, |role: &Self| role.most] {
            for (at, role) in roles.iter().enumerate() {
                sizes[at] = limit(role).min(sizes[at] + seats - sizes.iter().sum::<usize>());
            }
        }
        Ok(roles.iter().zip(sizes).flat_map(|(role, size)| std::iter::repeat_n(role.part, size)).collect())
    }
}
