//! What a bot says as it refuses an offer. A script holds the remark in English, as it holds every move.

use garnet_contest::{DealLine, Motive};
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
    NotItsChoice,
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
            Self::NotItsChoice => message!("remark-not-its-choice"),
        }
    }
}

/// The reason that a remark gives, if it is a bot's.
fn reason_in(typed: &str) -> Option<DeclineReason> {
    use DeclineReason::*;
    let price = typed.split(' ').find_map(|word| word.parse().ok());
    let reasons = [
        DoesNotLend,
        HasDealtEnough,
        PromisedElsewhere,
        WasBetrayed,
        HoldsGrudge,
        NearlyEnough,
        NoUse,
        NotItsChoice,
    ];
    reasons.into_iter().chain(price.map(WantsGarnets)).find(|reason| reason.remark() == typed)
}

/// A bot's remark as a message that can be translated, and any other as it was typed.
pub(crate) fn read_remark(typed: &str) -> Message {
    reason_in(typed).map_or_else(|| typed.into(), DeclineReason::message)
}

/// What is said in refusing the offer of `other` with this remark.
pub(crate) fn refusal_sentences(typed: &str, other: Message) -> Vec<Message> {
    let refusal = DealLine::Refuse.into();
    match reason_in(typed) {
        None if typed.is_empty() => vec![refusal],
        None => vec![refusal, typed.into()],
        Some(DeclineReason::HasDealtEnough) => vec![refusal],
        Some(DeclineReason::WasBetrayed) => vec![refusal, Motive::Betrayed.words(other)],
        Some(DeclineReason::HoldsGrudge) => vec![refusal, Motive::Grudge.words(other)],
        Some(DeclineReason::DoesNotLend) => vec![DealLine::NoLoans.into()],
        Some(DeclineReason::PromisedElsewhere) => vec![DealLine::PromisedElsewhere.into()],
        Some(DeclineReason::WantsGarnets(garnets)) => vec![DealLine::Price { garnets }.into()],
        Some(DeclineReason::NearlyEnough) => vec![DealLine::Nearly.into()],
        Some(DeclineReason::NoUse) => vec![DealLine::NoUse.into()],
        Some(reason @ DeclineReason::NotItsChoice) => vec![refusal, reason.message()],
    }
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
