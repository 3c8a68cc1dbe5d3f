//! The search that suits any game: try each move in imagined matches, and let casual bots play them out.

use garnet_core::notation::{Notation, Phrase};
use garnet_core::{Chance, Seat};

use crate::any_bots::bots_of;
use crate::genius::{GeniusSeat, RatedChoice};
use crate::playout::PlayoutSearch;
use crate::traits::Bots;

/// The most moves that are compared when the game names none.
const MOST_USUAL_OPTIONS: usize = 16;

/// Built by [`GeniusSeat::look_ahead`], and ended by [`Self::run`].
pub struct LookAhead<'a, G: Bots> {
    bot: &'a GeniusSeat<'a, G>,
    options: Vec<Option<Phrase>>,
    budget: u64,
}

impl<G: Bots> GeniusSeat<'_, G> {
    /// A search that tries moves in imagined matches, which casual bots play out.
    pub fn look_ahead(&self) -> LookAhead<'_, G> {
        LookAhead { bot: self, options: vec![], budget: 10_000 }
    }
}

impl<G: Bots> LookAhead<'_, G> {
    /// The moves to compare, with `None` for waiting. The first is made unless another proves better. By default they
    /// are a casual bot's own and a sample of the rest.
    pub fn among(self, options: impl IntoIterator<Item = impl Into<Option<G::Move>>>) -> Self {
        let options = options.into_iter().map(|option| Some(option.into()?.phrase()));
        Self { options: options.collect(), ..self }
    }

    /// About how many times in all an imagined bot is asked for a move.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    pub fn run(self, chance: &mut Chance) -> RatedChoice<G::Move> {
        let bot = self.bot;
        let (options, most_options) = if self.options.is_empty() {
            (self.usual_options(chance), MOST_USUAL_OPTIONS)
        } else {
            (self.options, usize::MAX)
        };
        let mut promised: Vec<(Seat, Phrase)> = vec![];
        let mut told: Vec<(Seat, Phrase)> = vec![];
        for other in bot.cast.everyone().without(bot.seat).filter(|other| bot.trusts(other)).iter() {
            promised.extend(bot.promised_by(other).map(|action| (other, action.phrase())));
            let fresh_facts = bot.heard_from(other).filter(|&(_, is_fresh)| is_fresh);
            told.extend(fresh_facts.map(|(fact, _)| (other, fact.phrase())));
        }
        let search = PlayoutSearch {
            referee: bot.referee,
            bots: bots_of::<G>(),
            seat: bot.seat,
            menu: bot.prompt.menu(),
            temperament: bot.temperament(),
            asked: bot.asked.map(Notation::phrase),
            promised,
            told,
            budget: self.budget,
        };
        let rated = search.run(options, most_options, chance);
        rated.map(|phrase| G::Move::from_phrase(phrase).expect("the options are this game's moves"))
    }

    fn usual_options(&self, chance: &mut Chance) -> Vec<Option<Phrase>> {
        let casual = |chance: &mut Chance| Some(G::casual(self.bot, chance)?.phrase());
        let mut options = vec![casual(chance)];
        if options[0].is_some() {
            options.extend((0..4).map(|_| casual(chance)));
            options.extend((0..4 * MOST_USUAL_OPTIONS).map(|_| self.bot.prompt.menu().random(chance)));
        }
        options
    }
}
