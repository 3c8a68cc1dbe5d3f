//! Entering incidents in the story as they happen.

use garnet_bots::{Bargain, Term};
use garnet_contest::{Act, Address, DealFate, Motive, Selection, Speech, StoryKind};
use garnet_core::{Audience, Cast, Message, Seat, Seats, message};

use crate::book::BookEntry;
use crate::deeds::Deed;
use crate::state::Deals;
use crate::story::{Incident, Reason};

/// What each thing weighs in the choice of a flashback.
const BETRAYAL: u8 = 12;
const CLOSE_VOTE: u8 = 8;
const PICK: u8 = 6;
const BROKEN_PROMISE: u8 = 5;
const SPARE_OR_VOTE: u8 = 4;
const DEAL_OR_LIE: u8 = 4;
/// What is added for being about a ceremony, for involving a person, and for each duellist involved.
const ABOUT_CEREMONY: u8 = 4;
const INVOLVES_PERSON: u8 = 3;
const INVOLVES_DUELLIST: u8 = 2;

impl Deals {
    /// An incident that everyone has seen.
    fn incident(&self, kind: StoryKind, weight: u8, by: Seat, on: Seats, text: Message) -> Incident {
        let involves_person = (on | by.into()).iter().any(|seat| self.is_person(seat));
        Incident {
            kind,
            episode: self.episode,
            by,
            on,
            text,
            known_to: Audience::Everyone,
            weight: weight + if involves_person { INVOLVES_PERSON } else { 0 },
            consequence: 0,
            true_reason: None,
            given_reason: None,
        }
    }

    fn true_reason(&self, cast: &Cast, deed: Deed) -> Option<Reason> {
        cast.members()[deed.by].is_bot.then_some(Reason { motive: deed.motive, about: deed.on })
    }

    pub(crate) fn record_selection(&mut self, cast: &Cast, selection: Selection, deed: Deed) {
        let Deed { by, on, .. } = deed;
        let incident = match selection {
            Selection::Nominate => return self.book.story.votes.push(deed),
            Selection::Spare => {
                let text = message!(cast, "story-spared", by, on);
                self.incident(StoryKind::Spare, SPARE_OR_VOTE, by, on.into(), text)
            }
            Selection::Pick => {
                self.incident(StoryKind::Pick, PICK, by, on.into(), message!(cast, "story-picked", by, on))
            }
        };
        self.record_ballot(cast);
        self.book.story.add(Incident { true_reason: self.true_reason(cast, deed), ..incident });
    }

    /// Counts the votes that have been opened. A tie goes to lot, and is nobody's doing.
    pub(crate) fn record_ballot(&mut self, cast: &Cast) {
        let votes = std::mem::take(&mut self.book.story.votes);
        let count = |seat| votes.iter().filter(|vote| vote.on == seat).count();
        let named: Seats = votes.iter().map(|vote| vote.on).collect();
        let Some(on) = named.highest(count).only() else { return };
        let most = count(on);
        let next = named.without(on).iter().map(count).max().unwrap_or(0);
        let majority = || votes.iter().filter(|vote| vote.on == on);
        // Any of the majority could have turned a close vote. A person's part in it is of most interest.
        let swing = *majority().min_by_key(|vote| !self.is_person(vote.by)).expect("the winner has a vote");
        let incident = if next > 0 && most - next <= 1 {
            let text = message!(cast, "story-close-vote", by = swing.by, on, most, next);
            self.incident(StoryKind::Vote, CLOSE_VOTE, swing.by, on.into(), text)
        } else {
            let voters: Seats = majority().map(|vote| vote.by).collect();
            let text = message!(cast, "story-voted", voters, on);
            self.incident(StoryKind::Vote, SPARE_OR_VOTE, swing.by, on.into(), text)
        };
        self.book.story.add(Incident { true_reason: self.true_reason(cast, swing), ..incident });
    }

    /// `members` were the alliance's, and `text` is what they have been told.
    pub(crate) fn record_betrayal(&mut self, cast: &Cast, deed: Deed, members: Seats, text: Message) {
        let incident = self.incident(StoryKind::Betrayal, BETRAYAL, deed.by, members.without(deed.by), text);
        let true_reason = self.true_reason(cast, deed);
        self.book.story.add(Incident { known_to: members.into(), true_reason, ..incident });
    }

    /// Enters a broken promise, a lie, or a move that was made for a price. `motive` is why a bot would have broken it.
    pub(crate) fn record_verdict(&mut self, cast: &Cast, entry: &BookEntry, motive: Motive) {
        let BookEntry { from, to, .. } = *entry;
        let (kind, weight, text) = match (entry.promise(), entry.fate) {
            (Some(_), DealFate::Broken) => {
                (StoryKind::BrokenPromise, BROKEN_PROMISE, entry.verdict_words(cast))
            }
            (None, DealFate::Broken) => (StoryKind::Lie, DEAL_OR_LIE, entry.verdict_words(cast)),
            // A promise not to do something is kept by nothing happening, which makes no story.
            (Some(promise), DealFate::Kept)
                if promise.term.pattern().is_some_and(|pattern| !pattern.is_negative)
                    && promise.price != Term::Nothing =>
            {
                let bargain = Bargain { give: promise.term.clone(), take: promise.price.clone() };
                let terms = self.term_writer(cast).bargain(from, to, &bargain);
                (StoryKind::Deal, DEAL_OR_LIE, message!(cast, "story-deal", from, to, terms))
            }
            _ => return,
        };
        let is_about_ceremony = entry.promise().is_some_and(|promise| promise.term.is_for_ceremony());
        let weight = weight + if is_about_ceremony { ABOUT_CEREMONY } else { 0 };
        // That it paid goes without saying, except to a person who has suffered it.
        let is_worth_giving = motive != Motive::Gain || self.is_person(to);
        let is_explained = kind != StoryKind::Deal && cast.members()[from].is_bot && is_worth_giving;
        self.book.story.add(Incident {
            // A lie about an alliance or the token comes out only at the end, and belongs where it was told.
            episode: if self.is_over { entry.episode } else { self.episode },
            known_to: (entry.wronged() | from.into()).into(),
            true_reason: is_explained.then_some(Reason { motive, about: to }),
            ..self.incident(kind, weight, from, entry.wronged(), text)
        });
    }

    /// Notes the reason that a seat gives for something that it has done.
    pub(crate) fn record_explanation(&mut self, from: Seat, speech: &Speech, hearers: Seats) {
        let about = match speech.act {
            Act::Spared(seat) | Act::Sent(seat) | Act::Failed(seat) => Some(seat),
            Act::Admit | Act::Apologise => speech.address.seat(),
            _ => None,
        };
        let (Some(about), Some(motive)) = (about, speech.motive) else { return };
        let reason = Reason { motive, about };
        let episode = self.episode;
        let is_about_it = |incident: &&mut Incident| {
            let names_them = incident.on.contains(about)
                || incident.true_reason.is_some_and(|true_one| true_one.about == about);
            let is_recent = incident.episode.map(|then| then + 1) >= episode;
            // Thanks to a friend explain no wrong done to them, and the reverse.
            let is_kindness = matches!(incident.kind, StoryKind::Spare | StoryKind::Deal);
            let fits = match speech.act {
                Act::Spared(_) => is_kindness || !incident.on.contains(about),
                _ => !is_kindness,
            };
            incident.by == from && names_them && is_recent && fits
        };
        for incident in self.book.story.incidents.iter_mut().filter(is_about_it) {
            incident.given_reason = match (speech.address, incident.given_reason) {
                (_, Some((_, Audience::Everyone))) | (Address::Confessional, _) => incident.given_reason,
                (Address::Hall(_), _) => Some((reason, Audience::Everyone)),
                (_, Some((given, Audience::Only(earlier)))) if given == reason => {
                    Some((reason, (earlier | hearers).into()))
                }
                (_, Some(_)) => incident.given_reason,
                (_, None) => Some((reason, (hearers | from.into()).into())),
            };
        }
    }

    /// An episode's death match is over, so it is now known what mattered in the episode.
    pub(crate) fn record_duellists(&mut self, duellists: Seats) {
        for incident in
            self.book.story.incidents.iter_mut().filter(|incident| incident.episode == self.episode)
        {
            let involved = (incident.on | incident.by.into()) & duellists;
            incident.consequence = INVOLVES_DUELLIST * involved.len() as u8;
        }
    }
}
