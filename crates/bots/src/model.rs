use garnet_solver::merged::Gain;
use garnet_solver::{Book, GameTree};

/// A duel as the solver sees it, for `garnet solve`. An error says why these options are too large.
pub trait Model {
    /// The game, or the part of it that can be solved.
    fn tree(&self) -> Result<Box<dyn GameTree>, String>;

    /// What the best exploiter that we have gains against the genius bot, as the mean of the two seats.
    fn exploit(&self) -> Result<Gain, String>;

    /// Trains the strategy that the genius bot has stored, if it has one. `watch` is told the share that is done.
    fn book(&self, _watch: &mut dyn FnMut(f64)) -> Option<Book> {
        None
    }
}
