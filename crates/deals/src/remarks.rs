//! What a bot says as it refuses an offer. A script holds the remark in English, as it holds every move.

use garnet_core::{Message, message};

/// Why a bot refuses an offer.
#[derive(Clone, Copy)]
pub(crate) enum DeclineReason {
    DoesNotLend,
    HasDealtEnough,
    PromisedElsewhere,
    WasBetrayed,
    HoldsGrudge,
    WantsGarnets(u32),
    NearlyEnough,
    NoUse,
}

impl DeclineReason {
    /// As it is typed in the move.
    pub(crate) fn remark(self) -> String {
        self.message().to_string()
    }

    fn message(self) -> Message {
        match self {
            Self::DoesNotLend => message!("remark-does-not-lend"),
            Self::HasDealtEnough => message!("remark-has-dealt-enough"),
            Self::PromisedElsewhere => message!("remark-promised-elsewhere"),
            Self::WasBetrayed => message!("remark-was-betrayed"),
            Self::HoldsGrudge => message!("remark-holds-grudge"),
            Self::WantsGarnets(garnets) => message!("remark-wants-garnets", garnets),
            Self::NearlyEnough => message!("remark-nearly-enough"),
            Self::NoUse => message!("remark-no-use"),
        }
    }
}

/// A bot's remark as a message that can be translated, and any other as it was typed.
pub(crate) fn read_remark(typed: &str) -> Message {
    use DeclineReason::*;
    let price = typed.split(' ').find_map(|word| word.parse().ok());
    let reasons =
        [DoesNotLend, HasDealtEnough, PromisedElsewhere, WasBetrayed, HoldsGrudge, NearlyEnough, NoUse];
    let reason = reasons.into_iter().chain(price.map(WantsGarnets)).find(|reason| reason.remark() == typed);
    reason.map_or_else(|| typed.into(), DeclineReason::message)
}

#[cfg(test)]
mod tests {
    use garnet_core::Reader;

    use super::*;

    #[test]
    fn only_a_bots_remark_is_translated() {
        let korean = Reader::new("ko".parse().unwrap(), None);
        let bots = read_remark(&DeclineReason::WantsGarnets(3).remark());
        assert_eq!(korean.word(&bots), "그거라면 지금 가넷 3개는 받아야겠어요.");
        assert_eq!(korean.word(&read_remark("I want 3 now.")), "I want 3 now.");
    }
}
