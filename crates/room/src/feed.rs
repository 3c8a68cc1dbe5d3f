//! A match's events as clients are sent them.

use garnet_core::{Audience, Json, Seats, Showing, message};
use garnet_match::FeedEntry;
use garnet_protocol::FeedItem;

/// `reader` is the name of the viewer's seat, if they have one.
pub(crate) fn feed_item(number: usize, entry: &FeedEntry, reader: Option<&str>) -> FeedItem {
    // Who else was told of any other private event can be a secret.
    let deal_parties = match entry.audience {
        Audience::Only(seats) if entry.is_deal => seats,
        Audience::Only(_) | Audience::Everyone => Seats::EMPTY,
    };
    FeedItem {
        n: number,
        text: entry.text.clone(),
        // The referee's notices have no event, which is sent as null.
        event: entry.event.clone().unwrap_or_default(),
        showing: entry.showing,
        is_private: entry.audience != Audience::Everyone,
        is_deal: entry.is_deal,
        deal_parties,
        is_headline: entry.is_headline,
        announces_match: entry.announces_match,
        mentions_you: reader.is_some_and(|name| entry.text.mentions(name)),
        stage: entry.stage,
    }
}

/// What a client that is catching up gets in place of an event that had to be memorised.
pub(crate) fn withheld_item(number: usize) -> FeedItem {
    FeedItem {
        n: number,
        text: message!("shown-once"),
        event: Json::default(),
        showing: Showing::Once,
        is_private: false,
        is_deal: false,
        deal_parties: Seats::EMPTY,
        is_headline: false,
        announces_match: false,
        mentions_you: false,
        stage: 0,
    }
}

#[cfg(test)]
mod tests {
    use garnet_match::FeedTopic;

    use super::*;

    #[test]
    fn only_a_deal_says_who_else_was_told() {
        let deal = FeedEntry::deal(FeedTopic::Promise, Seats::DUEL, "A promise.");
        assert_eq!(feed_item(1, &deal, None).deal_parties, Seats::DUEL);

        let secret = FeedEntry::notice(Seats::DUEL, "You are a spy.");
        assert_eq!(feed_item(1, &secret, None).deal_parties, Seats::EMPTY);
    }
}
