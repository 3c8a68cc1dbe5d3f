//! What a viewer is shown of the deals. People go by name, since a season's seats are not its matches'.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::book::{Entry, Occasion, Promise, Said};
use super::offers::Offer;
use super::terms::Wording;
use super::{DealOptions, Dealing, Term};
use crate::{Seat, Viewer};

/// A seat's own deals. Once everything is over, it is everyone's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DealsView {
    /// Everyone else, as the viewer has found them.
    pub contacts: Vec<Contact>,
    /// The garnets that the viewer can hand over now.
    pub purse: u32,
    /// The `usage` of each verb that the viewer could promise and keep. The catalogue's listings describe them.
    pub promisable: Vec<String>,
    /// The same for the facts that can be told.
    pub tellable: Vec<String>,
    /// True facts that the viewer holds.
    pub secrets: Vec<Secret>,
    pub offers: Vec<OpenOffer>,
    /// The latest promises and facts whose fate the viewer is still to learn. At the end, every promise and lie.
    pub records: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Contact {
    pub name: String,
    pub is_in_reach: bool,
    /// The `usage` of each verb that they could promise and keep.
    pub promisable: Vec<String>,
    /// Their promises that the viewer has seen kept.
    pub kept: u32,
    /// Their broken promises and lies that the viewer knows of.
    pub betrayals: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Secret {
    /// In the notation.
    pub text: String,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OpenOffer {
    pub from: String,
    pub to: String,
    /// In the proposer's voice.
    pub words: String,
    /// The move that takes it up, if it is made to the viewer.
    pub accept: Option<String>,
}

/// A promise or a told fact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Record {
    pub from: String,
    pub to: String,
    pub is_promise: bool,
    /// In the notation.
    pub text: String,
    pub words: String,
    /// The id of the prompts that were open when it was said.
    pub prompt: u32,
    /// In a season, from 0.
    pub episode: Option<usize>,
    pub fate: Fate,
    /// Whether it lapsed because its giver did not get what it was given for.
    #[serde(default)]
    pub is_excused: bool,
    /// For a promise of the viewer's own, the move that would keep it now, if nothing will prompt them for it.
    pub settle: Option<String>,
}

/// What has come of a promise or a fact. A true fact counts as kept, and a lie as broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Open,
    Kept,
    Broken,
    /// It never fell due.
    Lapsed,
}

const MOST_RECORDS: usize = 40;

impl Dealing {
    pub(super) fn view(&self, viewer: Viewer) -> Option<DealsView> {
        match viewer {
            _ if self.is_over => {
                let records = self
                    .book
                    .past
                    .iter()
                    .map(|entry| self.record(entry, entry.words(), entry.fate))
                    .collect();
                Some(DealsView { records, ..DealsView::default() })
            }
            Viewer::Seat(seat) => Some(self.own_view(seat)),
            Viewer::Spectator | Viewer::Host => None,
        }
    }

    fn own_view(&self, seat: Seat) -> DealsView {
        let (cast, means, reach) = (self.inner.cast(), self.inner.means(seat), self.reach(seat));
        let usages = |means: &DealOptions| means.own.iter().map(|verb| verb.usage.to_owned()).collect();
        let contact = |other| {
            let opinion = self.book.opinions[seat][other];
            Contact {
                name: cast[other].to_owned(),
                is_in_reach: reach.contains(other),
                promisable: if reach.contains(other) { usages(&self.inner.means(other)) } else { vec![] },
                kept: opinion.kept,
                betrayals: opinion.betrayals,
            }
        };
        let wording = Wording { verbs: &means.promisable, cast, is_season: self.is_season() };
        let offers = self.offers.0.iter().filter(|offer| offer.from == seat || offer.to == seat);
        let offers = offers.map(|&Offer { from, to, ref bargain, .. }| OpenOffer {
            from: cast[from].to_owned(),
            to: cast[to].to_owned(),
            words: bargain.spoken([from, to], wording),
            accept: (to == seat).then(|| bargain.reversed().write(&cast[from])),
        });
        let settle = |entry: &Entry| match &entry.said {
            Said::Promise(Promise { term: Term::Debt(owed), paid, .. }) if entry.from == seat => {
                (owed - paid <= means.purse && reach.contains(entry.to))
                    .then(|| format!("give {} to {}", owed - paid, &cast[entry.to]))
            }
            Said::Promise(Promise { term: Term::Move(vow), occasion: Occasion::Possible, paid, .. })
                if entry.from == seat =>
            {
                let pattern =
                    vow.pattern_among(&means.promisable, cast).filter(|pattern| !pattern.is_negative)?;
                let rest = pattern.with_total(pattern.total().map(|total| total.saturating_sub(*paid)));
                let exact = rest.exact()?;
                self.inner.is_free_to(seat, vow).then(|| exact.write(cast))
            }
            _ => None,
        };
        let words = |entry: &Entry| match &entry.said {
            Said::Promise(Promise { term, .. }) => {
                let you = if entry.from == seat { "yourself" } else { "you" };
                term.spoken(&[(seat, you)], wording)
            }
            Said::Fact(_) => entry.words(),
        };
        // The giver of a promise knows when it is settled. To the other it stays open.
        let own = self.book.current.iter().filter(|entry| {
            entry.to == seat
                || (entry.from == seat && (entry.fate == Fate::Open || matches!(entry.said, Said::Fact(_))))
        });
        // A promise is entered again only if the first has been settled in secret, so showing both would tell.
        let mut promised = HashSet::new();
        let mut shown = vec![];
        for entry in own {
            let is_new = match entry.promise() {
                Some(Promise { term: Term::Move(vow), .. }) => promised.insert((entry.from, entry.to, vow)),
                _ => true,
            };
            if is_new {
                shown.push(entry);
            }
        }
        let records = shown[shown.len().saturating_sub(MOST_RECORDS)..]
            .iter()
            .map(|entry| Record { settle: settle(entry), ..self.record(entry, words(entry), Fate::Open) })
            .collect();
        DealsView {
            contacts: cast.everyone().without(seat).iter().map(contact).collect(),
            purse: means.purse,
            promisable: usages(&means),
            tellable: means.tellable.iter().map(|verb| verb.usage.to_owned()).collect(),
            secrets: self
                .inner
                .secrets(seat)
                .into_iter()
                .map(|claim| Secret { text: claim.text, words: claim.words })
                .collect(),
            offers: offers.collect(),
            records,
        }
    }

    fn record(&self, entry: &Entry, words: String, fate: Fate) -> Record {
        let cast = self.inner.cast();
        let (is_promise, text) = match &entry.said {
            Said::Promise(promise) => (true, promise.term.write()),
            Said::Fact(claim) => (false, claim.text.clone()),
        };
        let Entry { from, to, step, episode, .. } = *entry;
        Record {
            from: cast[from].to_owned(),
            to: cast[to].to_owned(),
            is_promise,
            text,
            words,
            prompt: step,
            episode,
            fate,
            is_excused: entry.is_excused && fate == Fate::Lapsed,
            settle: None,
        }
    }
}
