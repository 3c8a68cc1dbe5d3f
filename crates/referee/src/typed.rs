//! The referee with one game's own types.

use std::sync::Arc;

use garnet_core::notation::{Notation, Prompt};
#[cfg(feature = "observation")]
use garnet_core::observe::Observe;
use garnet_core::options::OptionSet;
use garnet_core::{Game, Seat, Setup, SetupError, Table};

use crate::any_game::AnyGame;
use crate::state::{Referee, Rules};

/// A referee whose moves are the game's own enum. A box of it, or a reference, converts to a plain [`Referee`]'s.
pub type TypedReferee<G> = Referee<TypedRules<G>>;

pub struct TypedRules<G: Game> {
    options: Arc<G::Options>,
    game: Option<G>,
}

impl<G: Game> Rules for TypedRules<G> {
    #[inline(always)]
    fn game(&self) -> Option<&dyn AnyGame> {
        Some(self.game.as_ref()?)
    }

    fn game_mut(&mut self) -> Option<&mut dyn AnyGame> {
        Some(self.game.as_mut()?)
    }

    fn deal(&mut self, table: &mut Table) {
        self.game = Some(G::start(&self.options, table));
    }

    fn clear(&mut self) {
        self.game = None;
    }

    #[cfg(feature = "observation")]
    fn observation_widths(&self, seats: usize) -> (usize, usize) {
        (G::View::width(seats), G::GLIMPSE)
    }

    fn copy_into(&self, referee: Referee<()>) -> Box<Referee> {
        Box::new(referee.with_rules(Self { options: self.options.clone(), game: self.game.clone() }))
    }
}

impl<G: Game> TypedReferee<G> {
    /// Starts a match. Its inputs and its set-up decide everything that happens in it.
    pub fn start(setup: &Setup) -> Result<Box<Self>, SetupError> {
        Self::start_with(setup, &mut |_| {})
    }

    /// Starts a match whose options are changed in code after they are read.
    #[inline(never)]
    pub fn start_with(
        setup: &Setup,
        change: &mut dyn FnMut(&mut G::Options),
    ) -> Result<Box<Self>, SetupError> {
        let checked = setup.check(&G::INFO, G::Options::specs())?;
        let mut options = G::Options::read(&checked.settings())?;
        change(&mut options);
        G::check(&options, &checked.cast)?;
        let rules = TypedRules { options: Arc::new(options), game: None };
        let referee = Referee::without_rules(setup, checked, &G::INFO, G::Move::VERBS, G::Fact::VERBS);
        let mut referee = Box::new(referee.with_rules(rules));
        referee.untyped().restart();
        Ok(referee)
    }

    #[inline]
    pub fn untyped(&mut self) -> &mut Referee {
        self
    }

    /// The true state, once it is settled who starts.
    #[inline]
    pub fn typed_game(&self) -> Option<&G> {
        self.rules.game.as_ref()
    }

    /// Fills `prompt` with the game's moves that `seat` may make.
    #[inline(always)]
    pub fn prompt(&self, seat: Seat, prompt: &mut Prompt<G::Move>) {
        if self.reset_menu(seat, prompt.menu_mut())
            && let Some(game) = &self.rules.game
        {
            G::prompt(game, seat, prompt);
        }
    }

    /// Makes a move from the seat's prompt, in a match without deals.
    #[inline(always)]
    pub fn play_typed(&mut self, seat: Seat, action: G::Move) {
        self.missed[seat.at()] = 0;
        self.take_turn(seat, |rules, table| {
            G::play(rules.game.as_mut().expect("a prompt is empty before the deal"), seat, action, table);
        });
        if !self.is_settled() {
            self.untyped().settle();
        }
    }
}
