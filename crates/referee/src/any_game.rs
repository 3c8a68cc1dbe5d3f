//! A game's rules without its types. Moves and facts cross this boundary as [`Phrase`]s.

use std::any::Any;
use std::ops::RangeInclusive;

use garnet_core::explain::Explain;
#[cfg(feature = "observation")]
use garnet_core::log::LogEntry;
use garnet_core::notation::{Arg, Menu, Notation, Phrase, Prompt, Verb};
#[cfg(feature = "observation")]
use garnet_core::observe::{Observation, Observe};
use garnet_core::{
    Cast, Chance, Channel, Game, Gauge, Json, Message, Narrate, Refusal, Seat, Seats, Table, Tellable, Viewer,
};

/// A view, ready to be sent.
#[derive(Default)]
pub struct ShownView {
    pub json: Json,
    pub words: Message,
}

/// A fact that a seat has stated, as the game finds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckedFact {
    pub phrase: Phrase,
    pub words: Message,
    pub is_true: bool,
}

/// Every [`Game`] is one. Its methods are the game's own, by the same names.
pub trait AnyGame: Any + Explain + Send {
    fn awaited(&self) -> Seats;
    fn prompt(&self, seat: Seat, menu: &mut Menu);
    fn objection(&self, seat: Seat, action: &Phrase) -> Option<Refusal>;
    /// `verb` is the move's place among the game's verbs.
    fn play(&mut self, seat: Seat, verb: usize, args: &[Arg], table: &mut Table);
    fn close(&mut self, table: &mut Table);
    fn leave(&mut self, seat: Seat, table: &mut Table);
    fn ring(&mut self, table: &mut Table);
    fn rulings(&self, menu: &mut Menu);
    fn objection_to_ruling(&self, action: &Phrase) -> Option<Refusal>;
    fn rule(&mut self, action: &Phrase, table: &mut Table);
    fn score(&self, seat: Seat) -> i32;
    fn progress(&self, seat: Seat) -> i32;
    /// Pays for the outcome that is on the table.
    fn pay(&self, table: &mut Table);
    fn view(&self, viewer: Viewer, cast: &Cast) -> ShownView;
    #[cfg(feature = "observation")]
    fn observe(&self, seat: Seat, out: &mut Observation);
    #[cfg(feature = "observation")]
    fn glimpse(&self, entry: &LogEntry, numbers: &mut [f32]);
    fn gauge(&self, seat: Seat, gauge: Gauge) -> Option<i32>;
    fn redeal(&mut self, seat: Seat, chance: &mut Chance);
    fn talk(&self, cast: &Cast) -> Vec<Channel>;
    fn has_move(&self, verb: &Verb) -> bool;
    fn amounts(&self, verb: &Verb) -> RangeInclusive<u32>;
    /// `None` if the fact could not be so in this game.
    fn is_true(&self, teller: Seat, fact: &Phrase) -> Option<bool>;
    fn fact_words(&self, fact: &Phrase, cast: &Cast) -> Option<Message>;
    /// The true facts that a seat could tell.
    fn known_facts(&self, seat: Seat) -> Vec<Phrase>;
    #[cfg(feature = "inspection")]
    fn is_same_as(&self, other: &dyn AnyGame) -> bool;
    #[cfg(feature = "inspection")]
    fn as_debug(&self) -> &dyn std::fmt::Debug;
}

#[cfg(feature = "inspection")]
impl std::fmt::Debug for dyn AnyGame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.as_debug().fmt(f)
    }
}

const OFFERED: &str = "the referee passes on only moves that the game has offered";

/// Lends a menu's buffers to a game, as a prompt for its own moves.
#[inline]
fn as_prompt<M: Notation>(menu: &mut Menu, fill: impl FnOnce(&mut Prompt<M>)) {
    let mut prompt = Prompt::from(std::mem::take(menu));
    fill(&mut prompt);
    *menu = prompt.into_menu();
}

impl<G: Game> AnyGame for G {
    fn awaited(&self) -> Seats {
        G::awaited(self)
    }

    fn prompt(&self, seat: Seat, menu: &mut Menu) {
        as_prompt(menu, |prompt| G::prompt(self, seat, prompt));
    }

    fn objection(&self, seat: Seat, action: &Phrase) -> Option<Refusal> {
        G::objection(self, seat, &G::Move::from_phrase(action)?)
    }

    fn play(&mut self, seat: Seat, verb: usize, args: &[Arg], table: &mut Table) {
        G::play(self, seat, G::Move::from_args(verb, args).expect(OFFERED), table);
    }

    fn close(&mut self, table: &mut Table) {
        G::close(self, table);
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        G::leave(self, seat, table);
    }

    fn ring(&mut self, table: &mut Table) {
        G::ring(self, table);
    }

    fn rulings(&self, menu: &mut Menu) {
        as_prompt(menu, |prompt| G::rulings(self, prompt));
    }

    fn objection_to_ruling(&self, action: &Phrase) -> Option<Refusal> {
        G::objection_to_ruling(self, &G::Move::from_phrase(action)?)
    }

    fn rule(&mut self, action: &Phrase, table: &mut Table) {
        G::rule(self, G::Move::from_phrase(action).expect(OFFERED), table);
    }

    fn score(&self, seat: Seat) -> i32 {
        G::score(self, seat)
    }

    fn progress(&self, seat: Seat) -> i32 {
        G::progress(self, seat)
    }

    fn pay(&self, table: &mut Table) {
        // An outcome is large. Moving it here, where the game is known, costs nothing in a game that pays nobody.
        if let Some(outcome) = table.outcome.take() {
            G::pay(self, &outcome, table);
            table.outcome = Some(outcome);
        }
    }

    fn view(&self, viewer: Viewer, cast: &Cast) -> ShownView {
        let view = view_of(self, viewer);
        ShownView { json: Json::of(&view), words: view.message(cast) }
    }

    #[cfg(feature = "observation")]
    fn observe(&self, seat: Seat, out: &mut Observation) {
        view_of(self, Viewer::Seat(seat)).observe(out);
    }

    #[cfg(feature = "observation")]
    fn glimpse(&self, entry: &LogEntry, numbers: &mut [f32]) {
        if let Some(event) = entry.event() {
            G::glimpse(event, numbers);
        }
    }

    fn gauge(&self, seat: Seat, gauge: Gauge) -> Option<i32> {
        if G::INFO.by_day.gauges.is_empty() {
            return None;
        }
        G::gauge(&view_of(self, Viewer::Seat(seat)), seat, gauge)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        G::redeal(self, seat, chance);
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        G::talk(self, cast)
    }

    fn has_move(&self, verb: &Verb) -> bool {
        G::has_move(self, verb)
    }

    fn amounts(&self, verb: &Verb) -> RangeInclusive<u32> {
        G::amounts(self, verb)
    }

    fn is_true(&self, teller: Seat, fact: &Phrase) -> Option<bool> {
        Some(G::Fact::from_phrase(fact)?.is_true(self, teller))
    }

    fn fact_words(&self, fact: &Phrase, cast: &Cast) -> Option<Message> {
        Some(G::Fact::from_phrase(fact)?.words(cast))
    }

    fn known_facts(&self, seat: Seat) -> Vec<Phrase> {
        if G::Fact::VERBS.is_empty() {
            return vec![];
        }
        G::Fact::known(&view_of(self, Viewer::Seat(seat)), seat).iter().map(Notation::phrase).collect()
    }

    #[cfg(feature = "inspection")]
    fn is_same_as(&self, other: &dyn AnyGame) -> bool {
        let other: &dyn Any = other;
        other.downcast_ref() == Some(self)
    }

    #[cfg(feature = "inspection")]
    fn as_debug(&self) -> &dyn std::fmt::Debug {
        self
    }
}

/// Kept out of line, so that a game's view is compiled once.
#[inline(never)]
fn view_of<G: Game>(game: &G, viewer: Viewer) -> G::View {
    game.view(viewer)
}
