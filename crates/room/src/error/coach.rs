//! Why a hint or a review is refused.

use garnet_core::reasons;

#[reasons]
#[derive(PartialEq, Eq)]
pub enum CoachError {
    NotPractice,
    NotUnderWay,
    NoAdvice,
    RulesChanged,
    UnknownPlayer,
}
