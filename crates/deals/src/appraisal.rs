//! What a bot makes of a bargain: whether to accept it, and later whether to honour it.

use garnet_bots::relationships::Relationship;
use garnet_bots::{Bargain, Temperament, Term};
use garnet_characters::Habit;
use garnet_contest::{Command, DealMove, DeclineReason, HouseMove, Remark, Selection};
use garnet_core::notation::{Pattern, Phrase};
use garnet_core::{GARNET, Seat};

use crate::knowledge::BotKnowledge;
use crate::patterns::PromisePattern;

/// A bot names no higher price than this, in garnets.
const DEAREST: u32 = 10;

/// Whose term is being valued, in a deal between the bot and another seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Giver {
    Bot,
    Other,
}

/// The game's opinion of a move in a deal with a seat, if it has one.
pub(crate) type MoveWorth<'a> = &'a dyn Fn(Giver, Seat, &Phrase) -> Option<i32>;

#[derive(Clone, Copy)]
pub(crate) struct Appraiser<'a> {
    pub(crate) knowledge: &'a BotKnowledge,
    pub(crate) worth: MoveWorth<'a>,
    pub(crate) is_genius: bool,
}

/// Whether a bargain is on offer, or has been struck.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BargainStage {
    Offered,
    Struck,
}

impl Appraiser<'_> {
    fn relationship(&self, other: Seat) -> &Relationship {
        &self.knowledge.relationships.with[other]
    }

    /// A term's move, if it can be promised now and names only people at the bot's table.
    pub(crate) fn pattern_here<'t>(&self, term: &'t Term) -> Option<&'t Pattern> {
        let pattern = term.pattern()?;
        let is_promisable = self.knowledge.options.promisable.contains(&pattern.verb);
        let outsiders = pattern.seats() - self.knowledge.relationships.with.seats();
        if is_promisable && outsiders.is_empty() { Some(pattern) } else { None }
    }

    /// Whether another seat's promise is worth nothing: they have broken one, or already owe one like it.
    fn doubts(&self, other: Seat, promise: &Term, stage: BargainStage) -> bool {
        let relationship = self.relationship(other);
        let is_alike = |open: &Term| {
            matches!((open, promise), (Term::Debt(_), Term::Debt(_))) || have_same_verb(open, promise)
        };
        // A bargain that has been struck is itself among their open promises, and must not count against itself.
        relationship.has_betrayed
            || (stage == BargainStage::Offered && relationship.their_promises.iter().any(is_alike))
    }

    /// What a term is worth to the bot. Without the game's opinion, its own word costs it a garnet, and another's is
    /// worth nothing.
    fn value(&self, term: &Term, giver: Giver, other: Seat, stage: BargainStage) -> i32 {
        let is_mine = giver == Giver::Bot;
        match term {
            Term::Nothing => 0,
            Term::Garnets(garnets) | Term::Debt(garnets) if is_mine => -GARNET * *garnets as i32,
            Term::Garnets(garnets) => GARNET * *garnets as i32,
            _ if !is_mine && self.doubts(other, term, stage) => 0,
            // Talk is cheap, so a larger promise is worth little more.
            Term::Debt(garnets) => 1 + (*garnets).min(3) as i32,
            Term::Move(promised) => {
                if is_mine && let Some(cost) = self.cost_of_selection(term) {
                    return -cost;
                }
                let exact = self.pattern_here(term).and_then(Pattern::exact);
                match exact.and_then(|action| (self.worth)(giver, other, &action)) {
                    Some(worth) if promised.pattern.is_negative => -worth,
                    Some(worth) => worth,
                    None if is_mine => -GARNET,
                    None => 0,
                }
            }
        }
    }

    /// What it costs the bot to promise one of a ceremony's choices, or to forgo it. `None` for any other term.
    fn cost_of_selection(&self, term: &Term) -> Option<i32> {
        let pattern = self.pattern_here(term)?;
        let selection = self.knowledge.ceremony.as_ref()?.selection(pattern.verb)?;
        let seat = pattern.seats().only()?;
        let Relationship { is_ally, wishes, .. } = *self.relationship(seat);
        let has_allies = self.knowledge.relationships.with.values().any(|with| with.is_ally);
        let price_of_betrayal = if self.knowledge.victim.is_some() { 3 * GARNET } else { 20 * GARNET };
        let wish_to_send = if selection == Selection::Pick { wishes.pick } else { wishes.nominate };
        Some(match (selection, pattern.is_negative) {
            (Selection::Spare, false) if has_allies && !is_ally => price_of_betrayal,
            (Selection::Spare, true) if is_ally => price_of_betrayal,
            (Selection::Spare, _) => GARNET,
            (_, false) if is_ally => price_of_betrayal,
            (_, false) => (GARNET - wish_to_send / 3).max(0),
            (_, true) if is_ally => 0,
            (_, true) => GARNET + wish_to_send.max(0) / 2,
        })
    }

    /// How much the bot likes giving one term for the other.
    fn appeal(&self, other: Seat, Bargain { give, take }: &Bargain, stage: BargainStage) -> i32 {
        let cost = self.value(give, Giver::Bot, other, stage);
        let mut gain = self.value(take, Giver::Other, other, stage);
        // A promise with the same verb as the bot's own, such as a vote for a vote, makes up for a cost of up to a garnet.
        if have_same_verb(give, take) && !self.doubts(other, take, stage) {
            gain = gain.max(-cost.max(-GARNET));
        }
        // Goodwill makes the bot readier to promise a move, but not to pay. Ill will counts against both.
        let goodwill = self.relationship(other).goodwill;
        let leaning = if give.pattern().is_some() { goodwill / 2 } else { goodwill.min(0) };
        let is_haggling =
            self.knowledge.habit == Habit::Haggles && give.pattern().is_some() && take.cash() > 0;
        let margin = if is_haggling && stage == BargainStage::Offered { GARNET } else { 0 };
        cost + gain + leaning - margin
    }

    /// Whether a term is about a choice at the ceremony that can no longer fall to the bot.
    fn is_out_of_its_hands(&self, term: &Term) -> bool {
        let (Some(pattern), Some(ceremony)) = (term.pattern(), &self.knowledge.ceremony) else {
            return false;
        };
        ceremony
            .selection(pattern.verb)
            .is_some_and(|selection| !self.knowledge.possible_selections.contains(&selection))
    }

    /// Whether the bot has promised somebody a different move for the same decision.
    fn clashes(&self, term: &Term) -> bool {
        let Some(new) = self.pattern_here(term) else { return false };
        let given = self.knowledge.relationships.with.values().flat_map(|with| &with.my_promises);
        given.filter_map(|old| self.pattern_here(&old.give)).any(|old| old.rules_out(new))
    }

    /// Whether the bot means to keep its side of a bargain. One that it never liked was a bluff, and is seldom kept.
    pub(crate) fn honours(&self, other: Seat, bargain: &Bargain) -> bool {
        if self.knowledge.victim == Some(other) && bargain.give.is_for_ceremony() {
            return false;
        }
        if self.knowledge.habit == Habit::KeepsEveryPromise || self.relationship(other).is_ally {
            return true;
        }
        let appeal = self.appeal(other, bargain, BargainStage::Struck);
        let times_in_a_hundred = if matches!(bargain.give, Term::Debt(_)) {
            80 + 10 * self.relationship(other).goodwill
        } else if appeal < 0 {
            45 + 8 * appeal
        } else if self.is_genius {
            // It means to keep its word, and thinks again when it sees the cost.
            100
        } else {
            (84 + 3 * appeal).min(97)
        };
        let cast = &self.knowledge.cast;
        self.knowledge
            .is_inclined(&format!("keep {} {}", &cast[other], bargain.give.write(cast)), times_in_a_hundred)
    }

    /// The answer to an offer that is waiting. People's come first, so that a bot's cannot shut out their bids.
    pub(crate) fn answer(&self) -> Option<Command> {
        let knowledge = self.knowledge;
        let waiting = knowledge.offers.such_that(Option::is_some);
        let other = (waiting & knowledge.people).first().or(waiting.first())?;
        let bargain = knowledge.offers[other].as_ref()?.reversed();
        let is_for_cash = bargain.take.cash() > 0 || bargain.take == Term::Nothing;
        let is_person_waiting = (knowledge.people - knowledge.offered_to).contains(other);
        let can_counter = is_for_cash && is_person_waiting;
        Some(Command::Deal(match self.decline_reason(other, &bargain) {
            // Their offer stays open, and is refused next.
            Some(DeclineReason::WantsGarnets(price)) if can_counter && price <= knowledge.garnets[other] => {
                DealMove::Offer { to: other, bargain: Bargain { take: Term::Garnets(price), ..bargain } }
            }
            Some(DeclineReason::NearlyEnough)
                if is_person_waiting && (2..=knowledge.options.purse).contains(&bargain.give.cash()) =>
            {
                let give = Term::Garnets(bargain.give.cash() - 1);
                DealMove::Offer { to: other, bargain: Bargain { give, ..bargain } }
            }
            Some(reason) => DealMove::Refuse { from: other, remark: Remark::Reason(reason) },
            None => DealMove::Offer { to: other, bargain },
        }))
    }

    /// Why the bot would not give `bargain.give` for `bargain.take`, or `None` if it would.
    fn decline_reason(&self, other: Seat, bargain: &Bargain) -> Option<DeclineReason> {
        let knowledge = self.knowledge;
        let relationship = self.relationship(other);
        let is_inclined = |times| knowledge.is_inclined(&format!("agree {}", &knowledge.cast[other]), times);
        let gives_word = bargain.give.pattern().is_some();
        let can_bluff = match knowledge.relationships.temperament {
            _ if knowledge.habit == Habit::KeepsEveryPromise => false,
            Temperament::Loyal => false,
            Temperament::Ruthless => true,
            Temperament::Steady | Temperament::Bold | Temperament::Greedy => !self.is_genius,
        };
        if self.is_out_of_its_hands(&bargain.give) {
            return Some(DeclineReason::NotItsChoice);
        }
        // It costs nothing to give the same word again.
        if gives_word && relationship.my_promises.iter().any(|given| given.give == bargain.give) {
            return None;
        }
        if !gives_word && matches!(bargain.take, Term::Debt(_)) {
            return Some(DeclineReason::DoesNotLend);
        }
        if !knowledge.in_reach.contains(other) {
            return Some(DeclineReason::HasDealtEnough);
        }
        if self.clashes(&bargain.give) && !(can_bluff && is_inclined(20)) {
            return Some(DeclineReason::PromisedElsewhere);
        }
        let appeal = self.appeal(other, bargain, BargainStage::Offered);
        let is_good = appeal >= 0 && bargain.give.cash() <= knowledge.options.purse;
        if is_good || (gives_word && can_bluff && is_inclined(25 + 5 * appeal)) {
            return None;
        }
        // Being short of garnets has no reason of its own, which would show what the bot has spent in secret.
        let price = bargain.take.cash() + appeal.unsigned_abs().div_ceil(GARNET as u32);
        Some(if relationship.has_betrayed {
            DeclineReason::WasBetrayed
        } else if relationship.goodwill < -GARNET {
            DeclineReason::HoldsGrudge
        } else if gives_word && price <= DEAREST {
            DeclineReason::WantsGarnets(price)
        } else if gives_word && self.cost_of_selection(&bargain.give).is_some() {
            DeclineReason::PromisedElsewhere
        } else if appeal >= -GARNET {
            DeclineReason::NearlyEnough
        } else {
            DeclineReason::NoUse
        })
    }

    /// The gift that pays the first debt that the bot can pay and means to.
    pub(crate) fn pay_debt(&self) -> Option<Command> {
        for other in self.knowledge.in_reach.iter() {
            for bargain in &self.relationship(other).my_promises {
                if let Term::Debt(owed) = bargain.give
                    && owed <= self.knowledge.options.purse
                    && self.honours(other, bargain)
                {
                    return Some(Command::House(HouseMove::Give(owed, other)));
                }
            }
        }
        None
    }
}

fn have_same_verb(one: &Term, other: &Term) -> bool {
    one.pattern().zip(other.pattern()).is_some_and(|(one, other)| one.verb == other.verb)
}
