//! The tablets and everyone's holdings, and what a vote does to them. All of it is public.

use garnet_core::prelude::*;

use super::bill::{Bill, Colour, Occasion, Reform, Side};

pub(super) const TABLETS: usize = 7;

#[piece]
pub enum Vote {
    Approve,
    Oppose,
    Sign,
    Veto,
}

#[view]
#[derive(Copy)]
pub struct Law {
    pub bill: Bill,
    pub author: Seat,
}

#[view]
#[derive(Copy, Default)]
#[serde(rename = "Member")]
pub struct Senator {
    pub chips: Bag<Colour>,
    pub wilds: u8,
    /// The votes in which they were on the losing side.
    pub defeats: u8,
    /// The chips that they have yet to choose, and to give away.
    pub to_take: u8,
    pub to_hand: u8,
    /// Whether they have had the chip for losing their last, or made an exchange, since the last vote.
    pub is_rescued: bool,
    pub has_exchanged: bool,
}

#[view]
pub struct Senate {
    /// Oldest first.
    #[last(7)]
    pub tablets: Vec<Law>,
    pub members: BySeat<Senator>,
}

impl Vote {
    fn is_for(self) -> bool {
        matches!(self, Self::Approve | Self::Sign)
    }
}

fn tally(votes: &BySeat<Vote>) -> [usize; 4] {
    [Vote::Approve, Vote::Oppose, Vote::Sign, Vote::Veto]
        .map(|kind| votes.such_that(|&vote| vote == kind).len())
}

impl Senate {
    pub(super) fn bills(&self) -> impl Iterator<Item = Bill> {
        self.tablets.iter().map(|law| law.bill)
    }

    pub(super) fn has(&self, bill: Bill) -> bool {
        self.bills().any(|passed| passed == bill)
    }

    /// Whether a seat could pay to sign or veto.
    pub(super) fn can_insist(&self, seat: Seat) -> bool {
        let Senator { wilds, chips, .. } = self.members[seat];
        !self.has(Bill::Reform(Reform::Ban)) && (wilds > 0 || !chips.is_empty())
    }

    pub(super) fn passes(&self, votes: &BySeat<Vote>) -> bool {
        let [approvals, oppositions, signs, vetoes] = tally(votes);
        if vetoes > signs {
            return self
                .bills()
                .any(|bill| matches!(bill, Bill::Override(needed) if approvals >= needed.get()));
        }
        signs > vetoes || approvals > oppositions
    }

    /// Under revision 1, a bill that overrode a veto needed a majority as well.
    pub(super) fn passes_by_first_rules(&self, votes: &BySeat<Vote>) -> bool {
        let [approvals, oppositions, signs, vetoes] = tally(votes);
        self.passes(votes) && (signs > vetoes || approvals > oppositions)
    }

    /// Puts a bill on a tablet, and returns the one that it pushes off.
    pub(super) fn inscribe(&mut self, law: Law) -> Option<Law> {
        self.tablets.push(law);
        (self.tablets.len() > TABLETS).then(|| self.tablets.remove(0))
    }

    /// Does what a bill does once, as it passes.
    pub(super) fn enact(&mut self, bill: Bill, chance: &mut Chance) {
        for seat in self.members.seats().iter() {
            let member = &mut self.members[seat];
            match bill {
                Bill::Return(token) => match token.colour() {
                    Some(colour) => self.lose(seat, Bag::one(colour), chance),
                    None => member.wilds = member.wilds.saturating_sub(1),
                },
                Bill::Relief(most) => member.to_take += u8::from(member.chips.len() <= most.get()),
                _ => {}
            }
        }
    }

    /// Takes the price of each sign and veto.
    pub(super) fn charge(&mut self, votes: &BySeat<Vote>, chance: &mut Chance) {
        for member in self.members.values_mut() {
            (member.is_rescued, member.has_exchanged) = (false, false);
        }
        for seat in votes.such_that(|vote| matches!(vote, Vote::Sign | Vote::Veto)).iter() {
            let member = &mut self.members[seat];
            if member.wilds == 0 {
                self.lose(seat, self.members[seat].chips, chance);
            } else {
                member.wilds -= 1;
                self.gain_under(Bill::Reward(Occasion::Wild), seat, chance);
            }
        }
    }

    /// Pays what the tablets promise for a vote.
    pub(super) fn reward(&mut self, author: Seat, votes: &BySeat<Vote>, passed: bool, chance: &mut Chance) {
        for (seat, vote) in votes.iter() {
            match vote.is_for() == passed {
                true => self.gain_under(
                    Bill::Pay(if passed { Side::Passing } else { Side::Rejecting }),
                    seat,
                    chance,
                ),
                false => self.members[seat].defeats += 1,
            }
        }
        if passed {
            self.gain_under(Bill::Reward(Occasion::Passing), author, chance);
            self.members[author].wilds +=
                u8::from(3 * votes.such_that(|&vote| vote == Vote::Approve).len() >= 2 * votes.len());
        }
    }

    fn gain_under(&mut self, bill: Bill, seat: Seat, chance: &mut Chance) {
        if self.has(bill) && self.has(Bill::Reform(Reform::Choose)) {
            self.members[seat].to_take += 1;
        } else if self.has(bill) {
            self.gain(seat, chance.among(Set::all()).expect("there are colours to draw"));
        }
    }

    /// A chip from the bank.
    pub(super) fn gain(&mut self, seat: Seat, colour: Colour) {
        self.members[seat].to_hand += u8::from(self.has(Bill::Tithe(colour)));
        self.add(seat, colour);
    }

    /// A chip that sets off no bill.
    pub(super) fn add(&mut self, seat: Seat, colour: Colour) {
        self.members[seat].chips = self.members[seat].chips + Bag::one(colour);
    }

    pub(super) fn lose(&mut self, seat: Seat, chips: Bag<Colour>, chance: &mut Chance) {
        let member = &mut self.members[seat];
        let had_some = !member.chips.is_empty();
        member.chips = member.chips - chips;
        if had_some && member.chips.is_empty() && !std::mem::replace(&mut member.is_rescued, true) {
            self.gain_under(Bill::Reward(Occasion::Broke), seat, chance);
        }
        let member = &mut self.members[seat];
        member.to_hand = member.to_hand.min(member.chips.len().min(u8::MAX.into()) as u8);
    }

    /// Those with a chip to choose or to give away.
    pub(super) fn debtors(&self) -> Seats {
        self.members.such_that(|member| member.to_take + member.to_hand > 0)
    }
}
