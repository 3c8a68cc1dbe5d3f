//! What can be added to the refusal of an offer.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Remark {
    #[default]
    None,
    /// One of the reasons that bots give, which can be worded in any language and voice.
    Reason(DeclineReason),
    /// The mover's own words.
    Words(String),
}

/// Why a bot refuses an offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeclineReason {
    DoesNotLend,
    HasDealtEnough,
    PromisedElsewhere,
    WasBetrayed,
    HoldsGrudge,
    WantsGarnets(u32),
    NearlyEnough,
    NoUse,
    NotItsChoice,
}

impl Remark {
    pub(crate) fn read(typed: String) -> Self {
        use DeclineReason::*;
        if typed.is_empty() {
            return Self::None;
        }
        let price = typed.split(' ').find_map(|word| word.parse().ok());
        let fixed = [
            DoesNotLend,
            HasDealtEnough,
            PromisedElsewhere,
            WasBetrayed,
            HoldsGrudge,
            NearlyEnough,
            NoUse,
            NotItsChoice,
        ];
        let mut reasons = fixed.into_iter().chain(price.map(WantsGarnets));
        match reasons.find(|reason| reason.to_string() == typed) {
            Some(reason) => Self::Reason(reason),
            None => Self::Words(typed),
        }
    }
}

/// Its notation. Stored matches hold these sentences, so they must not change when the catalogue's do.
impl fmt::Display for DeclineReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DoesNotLend => "I don't lend.",
            Self::HasDealtEnough => "Enough deals.",
            Self::PromisedElsewhere => "I've given my word elsewhere.",
            Self::WasBetrayed => "You crossed me before.",
            Self::HoldsGrudge => "Not after what you did.",
            Self::WantsGarnets(1) => "For that I want 1 garnet now.",
            Self::WantsGarnets(price) => return write!(f, "For that I want {price} garnets now."),
            Self::NearlyEnough => "Make it a little sweeter.",
            Self::NoUse => "There's nothing in it for me.",
            Self::NotItsChoice => "That choice will not be mine.",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_reasons_own_notation_is_read_as_that_reason() {
        let read = |typed: &str| Remark::read(typed.to_owned());
        assert_eq!(read("For that I want 3 garnets now."), Remark::Reason(DeclineReason::WantsGarnets(3)));
        assert_eq!(read("I don't lend."), Remark::Reason(DeclineReason::DoesNotLend));
        assert_eq!(read("I want 3 now."), Remark::Words("I want 3 now.".to_owned()));
        assert_eq!(read(""), Remark::None);
    }
}
