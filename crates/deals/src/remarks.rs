//! The words for the refusal of an offer.

use garnet_contest::{DealLine, DeclineReason, Motive, Remark};
use garnet_core::{Message, message};

/// A remark as the feed quotes it.
pub(crate) fn remark_words(remark: &Remark) -> Option<Message> {
    let reason = match remark {
        Remark::None => return None,
        Remark::Words(words) => return Some(words.into()),
        Remark::Reason(reason) => *reason,
    };
    Some(match reason {
        DeclineReason::DoesNotLend => message!("remark-does-not-lend"),
        DeclineReason::HasDealtEnough => message!("remark-has-dealt-enough"),
        DeclineReason::PromisedElsewhere => message!("remark-promised-elsewhere"),
        DeclineReason::WasBetrayed => message!("remark-was-betrayed"),
        DeclineReason::HoldsGrudge => message!("remark-holds-grudge"),
        DeclineReason::WantsGarnets(garnets) => message!("remark-wants-garnets", garnets),
        DeclineReason::NearlyEnough => message!("remark-nearly-enough"),
        DeclineReason::NoUse => message!("remark-no-use"),
        DeclineReason::NotItsChoice => message!("remark-not-its-choice"),
    })
}

/// What is said in refusing the offer of `other` with this remark.
pub(crate) fn refusal_sentences(remark: &Remark, other: Message) -> Vec<Message> {
    use DeclineReason::*;
    let refusal = DealLine::Refuse.into();
    match *remark {
        Remark::None | Remark::Reason(HasDealtEnough) => vec![refusal],
        Remark::Words(_) | Remark::Reason(NotItsChoice) => {
            [refusal].into_iter().chain(remark_words(remark)).collect()
        }
        Remark::Reason(WasBetrayed) => vec![refusal, Motive::Betrayed.words(other)],
        Remark::Reason(HoldsGrudge) => vec![refusal, Motive::Grudge.words(other)],
        Remark::Reason(DoesNotLend) => vec![DealLine::NoLoans.into()],
        Remark::Reason(PromisedElsewhere) => vec![DealLine::PromisedElsewhere.into()],
        Remark::Reason(WantsGarnets(garnets)) => vec![DealLine::Price { garnets }.into()],
        Remark::Reason(NearlyEnough) => vec![DealLine::Nearly.into()],
        Remark::Reason(NoUse) => vec![DealLine::NoUse.into()],
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Reader;

    use super::*;

    #[test]
    fn only_a_reason_is_translated() {
        let korean = Reader::new("ko".parse().unwrap(), None);
        let word = |remark| korean.word(&remark_words(&remark).unwrap());
        assert!(word(Remark::Reason(DeclineReason::WantsGarnets(3))).contains("가넷 3개"));
        assert_eq!(word(Remark::Words("I want 3 now.".to_owned())), "I want 3 now.");
    }
}
