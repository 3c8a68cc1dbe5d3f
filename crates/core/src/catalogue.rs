//! The games and seasons that can be played, by id.

use std::marker::PhantomData;
use std::sync::Arc;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::Value;

use crate::deals::Dealing;
use crate::notation::{Notation, Verb};
use crate::options::{Control, OptionSpec};
use crate::referee::Numbered;
use crate::sim::{self, Batch, Tally};
use crate::{
    Bot, ByDay, Game, Item, Match, Model, Position, Referee, Role, Setup, SetupError, Stakes, Tempo,
    conformance, rulebook, stand_in_names, word_list, words,
};

/// A game or a season, whatever its types.
pub trait Entry: Send + Sync {
    fn listing(&self) -> &Listing;

    /// Starts a match without deals. [`Catalogue::start`] adds them.
    fn start(&self, setup: &Setup) -> Result<Box<dyn Match>, SetupError>;

    /// Goes on from what [`Match::checkpoint`] gave, in this release or an earlier one.
    fn resume(&self, _setup: &Setup, _checkpoint: &Value) -> Result<Box<dyn Match>, SetupError> {
        Err(SetupError::checkpoint("only a season has one"))
    }

    /// For an entry that is whatever its set-up says, such as a host's own season: checks that, and puts it in the
    /// form in which it is kept.
    fn tailor(&self, _setup: &mut Setup) -> Result<CheckedEntry, SetupError> {
        Ok(CheckedEntry::default())
    }

    /// Starts a match whose moves and views are numbers. Only a single game has one.
    fn position(&self, _setup: &Setup, _keeps_events: bool) -> Result<Box<dyn Position>, SetupError> {
        let cause = format!("{} is a season. Play it as text, or choose one game.", self.listing().name);
        Err(SetupError::new("game", cause))
    }

    /// Plays a batch of matches between bots.
    fn simulate(&self, batch: &Batch) -> Result<Tally, SetupError> {
        simulate_with_deals(self, batch)
    }

    /// What `garnet solve` works on, if the game has a model.
    fn model(&self, _setup: &Setup) -> Result<Option<Box<dyn Model>>, SetupError> {
        Ok(None)
    }

    /// For each board that it is played on, its id and the JSON schema of an object with its `view` and `event`.
    fn schemas(&self) -> Vec<(String, Schema)>;

    /// Runs the checks of the conformance suite that need the game's own types, with this many of a genius bot's moves.
    fn conform(&self, _setup: &Setup, _genius_moves: usize) -> Result<(), String> {
        Ok(())
    }
}

/// What one set-up makes of an entry.
#[derive(Clone, Debug, Default)]
pub struct CheckedEntry {
    /// The entry's own, and then those of any games that it brings along. Empty if the catalogue's holds.
    pub listings: Vec<Listing>,
    /// The options inside it that fix a secret.
    pub secrets: Vec<String>,
    /// Whether it cannot be played without a host's rulings.
    pub needs_host: bool,
}

fn simulate_with_deals(entry: &(impl Entry + ?Sized), batch: &Batch) -> Result<Tally, SetupError> {
    sim::by_text(batch, &|setup| Ok(Box::new(Dealing::new(entry.start(setup)?, setup))))
}

/// What players are told of a game before they choose it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Listing {
    pub id: String,
    pub name: String,
    /// The rules in three lines.
    pub summary: Vec<String>,
    pub revision: u32,
    pub stakes: Stakes,
    pub minutes: u32,
    pub on_your_honour: bool,
    /// See [`Info::edge`](crate::Info::edge).
    pub edge: u8,
    /// Null for a season.
    pub by_day: Option<ByDay>,
    /// The first is the default.
    pub variants: Vec<VariantListing>,
    pub moves: &'static [Verb],
    pub facts: &'static [Verb],
    /// The rule page's own text, in Markdown.
    #[serde(skip)]
    pub page: String,
}

/// One way to play a game.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct VariantListing {
    pub id: String,
    pub name: String,
    pub stakes: Stakes,
    pub roles: Vec<Role>,
    /// What each competitor holds when the set-up does not say.
    pub garnets: u32,
    /// What a room gives each competitor in their place, where a script would give none.
    pub allowance: u32,
    /// Whether the other seats get that too, to wager with.
    pub helpers_wager: bool,
    pub items: &'static [Item],
    pub options: Vec<OptionSpec>,
}

impl Listing {
    /// The variant that a set-up asks for.
    pub fn variant(&self, setup: &Setup) -> Result<&VariantListing, SetupError> {
        Ok(&self.variants[setup.variant_among(self.variants.iter().map(|variant| variant.id.as_str()))?])
    }

    /// The whole rule page in Markdown: its own text, then its moves, variants and options.
    pub fn rules(&self) -> String {
        rulebook::page(self)
    }

    /// The part of the rule page that a player needs at the table: no variants, options or play by the day.
    pub fn rules_of_play(&self) -> String {
        rulebook::of_play(self)
    }
}

impl VariantListing {
    pub fn fewest_seats(&self) -> usize {
        self.roles.iter().map(|role| role.fewest).sum()
    }

    pub fn usual_seats(&self) -> usize {
        self.roles.iter().map(|role| role.usual).sum()
    }

    pub fn most_seats(&self) -> usize {
        self.roles.iter().map(|role| role.most).sum()
    }
}

/// The catalogue's entry for the game `G`.
pub struct GameEntry<G> {
    listing: Listing,
    game: PhantomData<fn() -> G>,
}

impl<G: Game> GameEntry<G> {
    /// `page` is the rule page: a title, a list of three lines that sum it up, then the rules.
    pub fn new(id: &str, page: &str) -> Self {
        let info = G::INFO;
        let (name, summary) = rulebook::headline(page);
        let variants = info.variants.iter().map(|variant| VariantListing::new::<G::Options>(&info, variant));
        let listing = Listing {
            id: id.to_owned(),
            name,
            summary,
            revision: info.revision,
            stakes: info.stakes,
            minutes: info.minutes,
            on_your_honour: info.on_your_honour,
            edge: info.edge,
            by_day: Some(info.by_day),
            variants: variants.collect(),
            moves: G::Move::VERBS,
            facts: G::Fact::VERBS,
            page: page.to_owned(),
        };
        Self { listing, game: PhantomData }
    }
}

/// A game's own types.
#[derive(JsonSchema)]
#[schemars(rename = "Types")]
#[expect(dead_code, reason = "it exists for its schema")]
struct Types<V, E> {
    view: V,
    event: E,
}

impl<G: Game> Entry for GameEntry<G> {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Match>, SetupError> {
        Ok(Referee::<G>::new(setup)?.paced(setup.tempo, setup.seed, None))
    }

    fn tailor(&self, setup: &mut Setup) -> Result<CheckedEntry, SetupError> {
        let specs = self.listing.variants.iter().flat_map(|variant| &variant.options);
        for spec in specs.filter(|spec| spec.control == Control::Words) {
            if let Some(file) = setup.options.get_mut(spec.key) {
                *file = word_list::read(file)
                    .map_err(|cause| SetupError::new(spec.key, format!("{}: {cause}", spec.key)))?;
            }
        }
        Ok(CheckedEntry::default())
    }

    fn position(&self, setup: &Setup, keeps_events: bool) -> Result<Box<dyn Position>, SetupError> {
        Ok(Box::new(Numbered::new(Referee::<G>::new(setup)?, keeps_events)))
    }

    fn simulate(&self, batch: &Batch) -> Result<Tally, SetupError> {
        if batch.setup.tempo == Tempo::Rules && !(G::INFO.needs_talk && batch.field != Bot::Random) {
            sim::typed::<G>(batch)
        } else {
            simulate_with_deals(self, batch)
        }
    }

    fn model(&self, setup: &Setup) -> Result<Option<Box<dyn Model>>, SetupError> {
        Ok(G::model(&setup.check::<G::Options>(&G::INFO)?.options))
    }

    fn schemas(&self) -> Vec<(String, Schema)> {
        let generator = SchemaSettings::draft07().for_serialize().into_generator();
        vec![(self.listing.id.clone(), generator.into_root_schema_for::<Types<G::View, G::Event>>())]
    }

    fn conform(&self, setup: &Setup, genius_moves: usize) -> Result<(), String> {
        conformance::check_types::<G>(setup)?;
        if genius_moves == 0 { Ok(()) } else { conformance::check_genius::<G>(setup, genius_moves) }
    }
}

/// Games and seasons in the order in which they are shown.
#[derive(Clone, Default)]
pub struct Catalogue(Vec<Arc<dyn Entry>>);

impl Catalogue {
    pub fn with(mut self, entry: impl Entry + 'static) -> Self {
        self.0.push(Arc::new(entry));
        self
    }

    /// Puts an entry ahead of any other with its id.
    pub fn with_first(mut self, entry: impl Entry + 'static) -> Self {
        self.0.insert(0, Arc::new(entry));
        self
    }

    pub fn entries(&self) -> impl Iterator<Item = &dyn Entry> {
        self.0.iter().map(Arc::as_ref)
    }

    /// The latest revision of any entry's rules.
    pub fn revision(&self) -> u32 {
        self.entries().map(|entry| entry.listing().revision).max().unwrap_or(1)
    }

    /// The entry with this id or name.
    pub fn find(&self, id: &str) -> Result<&dyn Entry, SetupError> {
        if let Some(entry) = self.entries().find(|entry| entry.listing().id == id) {
            return Ok(entry);
        }
        let typed = words::fold(id);
        let is_it =
            |entry: &&dyn Entry| entry.listing().id == typed || words::fold(&entry.listing().name) == typed;
        self.entries().find(is_it).ok_or_else(|| {
            SetupError::new(
                "game",
                words::unknown("game", id, self.entries().map(|entry| &entry.listing().id)),
            )
        })
    }

    /// Completes a set-up for a match away from any room. Stand-ins fill it up to `seats` seats, or else to the usual
    /// number, competitors get their allowance, and the rules' revision is noted. Also gives its listing, and then those of any games of its own.
    pub fn complete(
        &self,
        mut setup: Setup,
        seats: Option<usize>,
    ) -> Result<(Setup, Vec<Listing>), SetupError> {
        let entry = self.entry_for(&setup)?;
        setup.game.clone_from(&entry.listing().id);
        setup.revision.get_or_insert(entry.listing().revision);
        let mut listings = entry.tailor(&mut setup)?.listings;
        if listings.is_empty() {
            listings.push(entry.listing().clone());
        }
        let variant = listings[0].variant(&setup)?;
        let seats = seats.unwrap_or(variant.usual_seats());
        Role::share(&variant.roles, seats).map_err(|cause| SetupError::new("seats", cause))?;
        setup.seats.extend(stand_in_names(seats, &setup.seats));
        setup.seats.truncate(seats);
        Ok((setup.with_allowance(variant), listings))
    }

    /// A set-up's game, unless it began under later rules than these.
    pub fn entry_for(&self, setup: &Setup) -> Result<&dyn Entry, SetupError> {
        let entry = self.find(&setup.game)?;
        let Listing { name, revision, .. } = entry.listing();
        if let Some(played) = setup.revision.filter(|played| played > revision) {
            let cause = format!(
                "This match used revision {played} of {name}, and this Garnet has only {revision}. Upgrade it."
            );
            return Err(SetupError::new("revision", cause));
        }
        Ok(entry)
    }

    /// Starts a match, with deals.
    pub fn start(&self, setup: &Setup) -> Result<Box<dyn Match>, SetupError> {
        let entry = self.entry_for(setup)?;
        let game = entry.listing().id.clone();
        Ok(Box::new(Dealing::new(entry.start(&Setup { game, ..setup.clone() })?, setup)))
    }

    /// Goes on from a checkpoint of the match that [`Self::start`] began with this set-up.
    pub fn resume(&self, setup: &Setup, checkpoint: &Value) -> Result<Box<dyn Match>, SetupError> {
        let entry = self.entry_for(setup)?;
        Ok(Box::new(Dealing::resume(checkpoint, setup, |inner| entry.resume(setup, inner))?))
    }
}
