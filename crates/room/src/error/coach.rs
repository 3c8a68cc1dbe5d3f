//! Why a hint or a review is refused.

use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CoachError {
    #[error("Hints are only for practice against bots.")]
    NotPractice,
    #[error("The match is not under way.")]
    NotUnderWay,
    #[error("There is nothing that the genius bot would do now.")]
    NoAdvice,
    #[error("The rules have changed since this match, so it cannot be coached.")]
    RulesChanged,
    #[error("Nobody of that name played in this match.")]
    UnknownPlayer,
}
