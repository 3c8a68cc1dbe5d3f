//! What a speech act does to the mind of each seat that hears it.

use garnet_bots::Term;
use garnet_characters::Habit;
use garnet_contest::{Act, Address, Motive, Speech};
use garnet_core::{GARNET, Seat, Seats};

use crate::cues::{Cue, CueKind};
use crate::patterns::PromisePattern;
use crate::state::Deals;

/// What it costs a seat, in hearsay, to tell somebody a thing that they know to be false.
const CAUGHT_LYING: i32 = -3;
/// A seat that hears it from their own mouth is this sure that somebody means to pick it.
const SURE: i32 = 6;

impl Deals {
    /// Says whether the words have changed the hearer's mind.
    pub(super) fn hear(&mut self, hearer: Seat, from: Seat, speech: &Speech) -> bool {
        let credence = self.mind(hearer).credence(from);
        match speech.act {
            Act::Ally | Act::AllyAs(_) => {
                let allies = self.book.alliances.allies_of(from);
                !allies.is_empty() && self.learn_of_alliance(hearer, allies | from.into())
            }
            Act::Rebuff | Act::RejectPlan if speech.motive == Some(Motive::Taken) => {
                self.learn_of_alliance(hearer, from.into())
            }
            Act::AlliedWith(allies) => {
                credence > 0 && self.learn_of_alliance(hearer, allies.kinds() | from.into())
            }
            Act::Spared(ally) if speech.motive == Some(Motive::Ally) => {
                self.learn_of_alliance(hearer, Seats::one(ally) | from.into())
            }
            Act::Alone => {
                self.book.impression_mut(hearer, from).has_other_allies &= credence == 0;
                credence > 0
            }
            Act::ReportAllies(one, other) => self.hear_of_allies(hearer, from, one, other),
            Act::Target(target) => self.hear_target(hearer, from, target),
            Act::ReportTarget(hunter, target) => self.hear_of_target(hearer, from, hunter, target),
            Act::Quote(giver) => credence > 0 && self.compare_promises(hearer, giver, &speech.quoted),
            Act::Praise(other) | Act::Defend(other) if other != hearer && other != from && credence > 1 => {
                self.book.impression_mut(hearer, other).hear(1);
                true
            }
            Act::WarnOf(other) => self.hear_ill_of(hearer, from, other, credence.min(2)),
            Act::Accuse(accused) => self.hear_accusation(hearer, from, accused, speech.motive),
            Act::Admit if speech.address != Address::Private(hearer) => {
                self.book.impression_mut(hearer, from).hear(-1);
                true
            }
            Act::Apologise if speech.address.seat().is_none_or(|to| to == hearer) => {
                self.hear_apology(hearer, from)
            }
            _ => false,
        }
    }

    fn learn_of_alliance(&mut self, hearer: Seat, members: Seats) -> bool {
        for member in members.without(hearer).iter() {
            let is_own_side =
                members.contains(hearer) || self.book.alliances.allies_of(hearer).contains(member);
            self.book.impression_mut(hearer, member).has_other_allies = !is_own_side;
        }
        true
    }

    fn hear_of_allies(&mut self, hearer: Seat, from: Seat, one: Seat, other: Seat) -> bool {
        let mind = self.mind(hearer);
        let own_side = mind.allies | hearer.into();
        match (own_side.contains(one), own_side.contains(other)) {
            (true, true) => true,
            (false, false) => {
                mind.credence(from) > 0 && self.learn_of_alliance(hearer, Seats::one(one) | other.into())
            }
            // A seat has one alliance, and the hearer knows who is in its own.
            _ => self.catch_lying(hearer, from),
        }
    }

    fn catch_lying(&mut self, hearer: Seat, liar: Seat) -> bool {
        self.book.impression_mut(hearer, liar).hear(CAUGHT_LYING);
        false
    }

    /// The hearer takes up a target that comes from somebody whom it likes better. If it is a friend, it warns them.
    fn hear_target(&mut self, hearer: Seat, from: Seat, target: Seat) -> bool {
        if target == hearer {
            self.book.impression_mut(hearer, from).fear = SURE;
            return false;
        }
        let mind = self.mind(hearer);
        let is_ally = mind.allies.contains(target);
        let agrees = !is_ally && mind.trust(from) > 0 && mind.trust(from) > mind.trust(target) + 1;
        if is_ally || mind.has(Habit::Gossips) {
            let warning = CueKind::Remark(Act::ReportTarget(from, target), None);
            self.cues.add(hearer, Cue::new(Address::Private(target), warning));
        }
        if is_ally {
            self.book.impression_mut(hearer, from).hear(-2);
        }
        if agrees {
            for other in self.book.reputations.seats().iter() {
                self.book.impression_mut(hearer, other).is_agreed_target = other == target;
            }
        }
        agrees
    }

    fn hear_of_target(&mut self, hearer: Seat, from: Seat, hunter: Seat, target: Seat) -> bool {
        if hunter == hearer {
            return self.book.named_targets.contains(&(hunter, target)) || self.catch_lying(hearer, from);
        }
        let mind = self.mind(hearer);
        let credence = mind.credence(from);
        let is_ally = mind.allies.contains(target);
        if !self.takes_word_against(hearer, from, hunter) {
            return false;
        }
        let impression = self.book.impression_mut(hearer, hunter);
        if target == hearer {
            impression.fear = impression.fear.max(SURE * credence / 3);
        } else if is_ally {
            impression.hear(-credence);
        }
        true
    }

    /// Whether the hearer believes ill of `other` from this teller. Speaking ill of a better friend costs the teller.
    fn takes_word_against(&mut self, hearer: Seat, teller: Seat, other: Seat) -> bool {
        let mind = self.mind(hearer);
        let is_closer = mind.trust(other) > mind.trust(teller) + 3 && !mind.has(Habit::BelievesEverything);
        let is_believed = mind.credence(teller) > 0 && !is_closer;
        if is_closer {
            self.book.impression_mut(hearer, teller).hear(-1);
        }
        is_believed
    }

    fn hear_ill_of(&mut self, hearer: Seat, from: Seat, other: Seat, weight: i32) -> bool {
        if other == hearer {
            self.book.impression_mut(hearer, from).hear(-2);
            return false;
        }
        let is_believed = other != from && self.takes_word_against(hearer, from, other);
        if is_believed {
            self.book.impression_mut(hearer, other).hear(-weight);
        }
        is_believed
    }

    fn hear_accusation(&mut self, hearer: Seat, from: Seat, accused: Seat, motive: Option<Motive>) -> bool {
        if accused == hearer {
            // Both know of any betrayal between them. The guilty take no offence.
            let is_guilty = self.book.reputations[from][hearer].betrayals > 0;
            return is_guilty || self.hear_ill_of(hearer, from, accused, 0);
        }
        let mind = self.mind(hearer);
        let credence = mind.credence(from);
        let has_own_grievance = self.book.reputations[hearer][accused].has_betrayed();
        if motive == Some(Motive::TwoFaced) && credence > 0 {
            let holds_such_a_promise = !self.exclusive_promises(accused, hearer).is_empty();
            if holds_such_a_promise || credence > 2 {
                self.book.impression_mut(hearer, accused).is_two_faced = true;
                return true;
            }
        }
        self.hear_ill_of(hearer, from, accused, credence) || has_own_grievance
    }

    /// A seat's open promises to another that it could give to nobody else, such as its vote.
    pub(crate) fn exclusive_promises(&self, giver: Seat, holder: Seat) -> Vec<&Term> {
        let mut terms = vec![];
        for term in self.book.open_promises_between(giver, holder) {
            // A promise is entered again only if the first has been settled in secret, so counting both would tell.
            if term.pattern().is_some_and(|pattern| pattern.is_exclusive()) && !terms.contains(&term) {
                terms.push(term);
            }
        }
        terms
    }

    /// The hearer finds the giver out if it holds a promise that cannot be kept beside the quoted one.
    fn compare_promises(&mut self, hearer: Seat, giver: Seat, quoted: &Term) -> bool {
        let Some(quoted) = quoted.pattern() else { return false };
        let mut held = self.book.open_promises_between(giver, hearer).filter_map(Term::pattern);
        if !held.any(|held| held.rules_out(quoted)) {
            return false;
        }
        drop(held);
        if !std::mem::replace(&mut self.book.impression_mut(hearer, giver).is_two_faced, true) {
            let accusation = CueKind::Remark(Act::Accuse(giver), Some(Motive::TwoFaced));
            self.cues.add(hearer, Cue::new(Address::Hall(None), accusation));
        }
        true
    }

    /// Most forgive once.
    fn hear_apology(&mut self, hearer: Seat, from: Seat) -> bool {
        let mind = self.mind(hearer);
        let is_soft = mind.has(Habit::AlwaysForgives);
        let is_hard = mind.has(Habit::NeverForgives);
        let reputation = &mut self.book.reputations[hearer][from];
        if !reputation.is_offended() || is_hard || (reputation.impression.has_apologised && !is_soft) {
            return false;
        }
        reputation.impression.has_apologised = true;
        let softened = if is_soft { 0 } else { reputation.goodwill + 2 * GARNET };
        reputation.goodwill = reputation.goodwill.max(softened.min(0));
        reputation.impression.is_two_faced &= !is_soft;
        if reputation.goodwill >= -GARNET {
            reputation.impression.forgiven = reputation.betrayals;
        }
        !reputation.is_offended()
    }
}
