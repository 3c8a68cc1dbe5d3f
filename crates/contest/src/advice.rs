//! What the genius bot tells a player of their position.

use garnet_bots::{AnyBots, Relationships};
use garnet_core::notation::Phrase;
use garnet_core::schema::JsonSchema;
use garnet_core::{Chance, Message, Seat};
use garnet_referee::Referee;
use serde::Serialize;

/// A move that a coach has weighed.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Weighed")]
pub struct RatedMove {
    /// As it is typed.
    pub text: String,
    pub words: Message,
    /// The chance of winning after it, from 0 to 1, where a solver or a search gives one.
    pub chance: Option<f64>,
}

/// What the genius bot makes of a seat's position.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Advice")]
pub struct CoachAdvice {
    pub choice: RatedMove,
    /// The move that it was asked about.
    pub asked: Option<RatedMove>,
}

/// Gives advice, on any thread. `None` if the bot would wait.
pub type AdviceTask = Box<dyn FnOnce(&mut Chance) -> Option<CoachAdvice> + Send>;

/// `asked` is a legal move of the seat's, which is weighed too.
pub(crate) fn advise(
    referee: &Referee,
    bots: &dyn AnyBots,
    seat: Seat,
    asked: Option<Phrase>,
    chance: &mut Chance,
) -> Option<CoachAdvice> {
    let relationships = Relationships::default();
    let bot = bots.seated(referee, seat, &relationships);
    let rated = bot.genius(asked.as_ref(), chance);
    let choice = rated.choice.as_ref().filter(|choice| bot.menu().allows(choice))?;
    let cast = referee.cast();
    let weigh = |action: &Phrase| {
        // Only in a duel is a value a chance of winning.
        let value = if cast.competitors().len() == 2 { rated.value(action) } else { None };
        RatedMove {
            text: action.write(cast),
            words: action.words(cast),
            chance: value.map(|v| v.clamp(0.0, 1.0)),
        }
    };
    Some(CoachAdvice { choice: weigh(choice), asked: asked.as_ref().map(weigh) })
}
