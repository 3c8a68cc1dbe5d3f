//! What a viewer is shown of the deals.

use garnet_bots::Term;
use garnet_contest::{
    Command, Contest, DealContact, DealFate, DealMove, DealOptions, DealRecord, DealsView, HouseMove,
    KnownFact, OpenOffer, RecordContent, Remark,
};
use garnet_core::notation::{Pattern, Phrase};
use garnet_core::{Cast, Message, Seat, Seats, Viewer};

use crate::book::{BookEntry, Opportunity, Statement};
use crate::offers::DealOffer;
use crate::patterns::PromisePattern;
use crate::state::{Deals, reach};

/// The most promises and facts that a seat is shown at once.
const MOST_RECORDS: usize = 40;

impl Deals {
    /// A seat's own deals, or once the match is over, everyone's.
    pub fn view(&self, contest: &dyn Contest, viewer: Viewer) -> Option<DealsView> {
        let cast = contest.cast();
        if self.is_over {
            let records = self.book.past.iter().map(|entry| record_of(entry, cast)).collect();
            return Some(DealsView { records, ..DealsView::default() });
        }
        let seat = viewer.seat()?;
        let options = contest.deal_options(seat);
        let in_reach = reach(contest, seat);
        let own_offers = self.offers.iter().filter(|offer| offer.from == seat || offer.to == seat);
        let secrets = contest.table().known_facts(seat).into_iter();
        let records = self.entries_shown_to(seat).into_iter().map(|entry| DealRecord {
            words: self.words_for(seat, entry, cast),
            fate: DealFate::Open,
            is_excused: false,
            settle: move_that_keeps(entry, seat, contest, &options, in_reach)
                .map(|command| command.write(cast)),
            ..record_of(entry, cast)
        });
        let others = cast.everyone().without(seat);
        Some(DealsView {
            contacts: others.iter().map(|other| self.contact(contest, seat, other, in_reach)).collect(),
            purse: options.purse,
            promisable: own_usages(&options),
            tellable: options.tellable.iter().map(|verb| verb.usage.to_owned()).collect(),
            secrets: secrets
                .map(|fact| KnownFact { text: fact.phrase.write(cast), words: fact.words })
                .collect(),
            offers: own_offers.map(|offer| self.open_offer(offer, seat, cast)).collect(),
            records: records.collect(),
            alliance: self.alliance_view(cast, seat),
            plan: self.plan_view(contest, seat),
            proposals: self.proposal_views(contest, seat),
            wrongs: self.wrongs_done_to(cast, seat),
            own_wrongs: self.wrongs_done_by(cast, seat),
        })
    }

    fn contact(&self, contest: &dyn Contest, seat: Seat, other: Seat, in_reach: Seats) -> DealContact {
        let reputation = self.book.reputations[seat][other];
        let is_in_reach = in_reach.contains(other);
        DealContact {
            name: contest.cast()[other].to_owned(),
            is_in_reach,
            promisable: if is_in_reach { own_usages(&contest.deal_options(other)) } else { vec![] },
            kept: reputation.kept,
            betrayals: reputation.betrayals,
            feeling: self.book.reputations[other][seat]
                .impression
                .shown_feeling
                .filter(|_| contest.cast().members()[other].is_bot),
        }
    }

    fn open_offer(&self, offer: &DealOffer, seat: Seat, cast: &Cast) -> OpenOffer {
        let acceptance = DealMove::Offer { to: offer.from, bargain: offer.bargain.reversed() };
        let ending = if offer.to == seat {
            DealMove::Refuse { from: offer.from, remark: Remark::None }
        } else {
            DealMove::Retract { to: offer.to }
        };
        OpenOffer {
            decline: Some(ending.write(cast)),
            from: cast[offer.from].to_owned(),
            to: cast[offer.to].to_owned(),
            words: self.term_writer(cast).offer(offer.from, offer.to, &offer.bargain),
            accept: if offer.to == seat { Some(acceptance.write(cast)) } else { None },
        }
    }

    /// The latest entries whose fate a seat is still to learn, and the facts that it has told.
    fn entries_shown_to(&self, seat: Seat) -> Vec<&BookEntry> {
        let mut shown: Vec<&BookEntry> = vec![];
        for entry in &self.book.current {
            // The giver of a promise knows when it is settled. To the other it stays open.
            let is_own = entry.from == seat && (entry.fate == DealFate::Open || entry.promise().is_none());
            // A promise is entered again only if the first has been settled in secret, so showing both would tell.
            let is_repeat = shown.iter().any(|earlier| entry.promises_same_move_as(earlier));
            if (is_own || entry.to == seat) && !is_repeat {
                shown.push(entry);
            }
        }
        shown.split_off(shown.len().saturating_sub(MOST_RECORDS))
    }

    /// An entry in words, for one of its two seats.
    fn words_for(&self, seat: Seat, entry: &BookEntry, cast: &Cast) -> Message {
        let Some(promise) = entry.promise() else { return entry.words(cast) };
        let you = if entry.from == seat { "reader-themselves" } else { "reader" };
        self.term_writer(cast).term(&promise.term, &[(seat, you)])
    }
}

fn own_usages(options: &DealOptions) -> Vec<String> {
    options.own.iter().map(|verb| verb.usage.to_owned()).collect()
}

/// The command that would keep one of a seat's own promises now, if nothing will prompt the seat for it.
fn move_that_keeps(
    entry: &BookEntry,
    seat: Seat,
    contest: &dyn Contest,
    options: &DealOptions,
    in_reach: Seats,
) -> Option<Command> {
    if entry.from != seat {
        return None;
    }
    let promise = entry.promise()?;
    if let Term::Debt(owed) = promise.term {
        let rest = owed - promise.paid;
        let can_pay = rest <= options.purse && in_reach.contains(entry.to);
        return if can_pay { Some(Command::House(HouseMove::Give(rest, entry.to))) } else { None };
    }
    let pattern = promise.term.pattern()?;
    if promise.opportunity != Opportunity::Possible
        || pattern.is_negative
        || !contest.table().is_free_to(seat, &pattern.with_amount(None))
    {
        return None;
    }
    let rest = pattern.amount().map(|amount| amount.saturating_sub(promise.paid));
    pattern.with_amount(rest).exact().map(Command::Game)
}

fn record_of(entry: &BookEntry, cast: &Cast) -> DealRecord {
    let (text, content) = match &entry.statement {
        Statement::Promise(promise) => (promise.term.write(cast), promise_content(&promise.term, cast)),
        Statement::Fact(fact) => (fact.phrase.write(cast), Some(fact_content(&fact.phrase, cast))),
    };
    DealRecord {
        from: cast[entry.from].to_owned(),
        to: cast[entry.to].to_owned(),
        is_promise: entry.promise().is_some(),
        text,
        words: entry.words(cast),
        content,
        prompt: entry.step,
        episode: entry.episode,
        fate: entry.fate,
        is_excused: entry.is_excused && entry.fate == DealFate::Lapsed,
        is_duty: !entry.group.is_empty(),
        settle: None,
    }
}

/// `None` if the term is not a promise.
fn promise_content(term: &Term, cast: &Cast) -> Option<RecordContent> {
    match term {
        Term::Debt(garnets) => Some(RecordContent::Debt { garnets: *garnets }),
        Term::Move(promised) => Some(move_content(&promised.pattern, cast)),
        Term::Nothing | Term::Garnets(_) => None,
    }
}

fn move_content(pattern: &Pattern, cast: &Cast) -> RecordContent {
    let slots = pattern.args.iter().zip(pattern.verb.slots);
    RecordContent::Move {
        usage: pattern.verb.usage.to_owned(),
        values: slots.map(|(arg, &shape)| arg.as_ref().map(|arg| arg.value(shape, cast))).collect(),
        is_negated: pattern.is_negative,
    }
}

fn fact_content(fact: &Phrase, cast: &Cast) -> RecordContent {
    let slots = fact.args.iter().zip(fact.verb.slots);
    RecordContent::Fact {
        usage: fact.verb.usage.to_owned(),
        values: slots.map(|(arg, &shape)| arg.value(shape, cast)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use garnet_contest::read_term;
    use garnet_core::notation::{Notation, SlotValue};
    use garnet_core::{BySeat, Member, Part};

    use super::*;

    fn cast() -> Cast {
        let names = ["Ann", "Bo to Bo"];
        Cast::new(BySeat::from_fn(names.len(), |seat| Member {
            name: names[seat.at()].to_owned(),
            part: Part::Competitor,
            garnets: 0,
            items: vec![],
            backs: seat,
            is_bot: false,
        }))
    }

    fn term(text: &str) -> Term {
        read_term(text, &[HouseMove::GIVE], &cast()).unwrap()
    }

    #[test]
    fn a_promise_is_given_as_data() {
        let debt = promise_content(&term("3 garnets later"), &cast());
        assert_eq!(debt, Some(RecordContent::Debt { garnets: 3 }));

        let expected = RecordContent::Move {
            usage: "give GARNETS to SEAT".to_owned(),
            values: vec![None, Some(SlotValue::Word("Ann".to_owned()))],
            is_negated: true,
        };
        assert_eq!(promise_content(&term("not give any to Ann"), &cast()), Some(expected));
    }

    #[test]
    fn a_name_that_holds_a_keyword_is_one_value() {
        let phrase = HouseMove::Give(2, cast().find("Bo to Bo").unwrap()).phrase();
        let expected = RecordContent::Fact {
            usage: "give GARNETS to SEAT".to_owned(),
            values: vec![SlotValue::Number(2), SlotValue::Word("Bo to Bo".to_owned())],
        };
        assert_eq!(fact_content(&phrase, &cast()), expected);
    }
}
