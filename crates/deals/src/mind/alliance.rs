//! Whom a bot wants as an ally. A few bots found blocs, and the rest choose among those who ask.

use garnet_characters::Habit;
use garnet_contest::Motive;
use garnet_core::{Seat, Seats};

use super::Mind;
use crate::alliances::MOST_ALLIES;

/// What a seat must be worth as an ally for a bot that is alone to join it.
const WORTH_JOINING: i32 = 3;

impl Mind<'_> {
    /// The bots that gather allies: three in a full cast, and fewer as it shrinks.
    pub(crate) fn founders(&self) -> Seats {
        let count = match self.situation.contenders.len() {
            9.. => 3,
            5.. => 2,
            3.. => 1,
            _ => 0,
        };
        let mut bots = self.situation.contenders.filter(|seat| !self.is_person(seat));
        let mut founders = Seats::EMPTY;
        for _ in 0..count {
            let next = self.foremost(bots).map_or(Seats::EMPTY, Seats::one);
            founders = founders | next;
            bots = bots - next;
        }
        founders
    }

    /// The bot that speaks for these seats.
    pub(crate) fn foremost(&self, seats: Seats) -> Option<Seat> {
        seats.filter(|seat| !self.is_person(seat)).highest(|seat| self.dispositions[seat].standing).first()
    }

    /// The most members that it wants in its alliance. Half of those left is enough, and leaves somebody to beat.
    pub(crate) fn wanted_size(&self) -> usize {
        if self.has(Habit::KeepsToPairs) {
            return 2;
        }
        let ambition = if self.character().ambition >= 3 { 5 } else { 4 };
        ambition.min(self.situation.contenders.len().div_ceil(2)).max(2)
    }

    /// What a seat could do for it, with how far it trusts them.
    pub(crate) fn worth_as_ally(&self, other: Seat) -> i32 {
        let situation = self.situation;
        let impression = &self.reputations[other].impression;
        let strength = i32::from(situation.form[other].min(3)) + self.skill_of(other, &situation.game);
        let is_richer = self.garnets[other] > self.garnets[self.seat];
        self.trust(other) + strength + i32::from(is_richer) + 3 * i32::from(impression.was_loyal_ally)
    }

    /// Why it would not ally with a seat, whose alliance has these `members`. `None` if it would.
    pub(crate) fn objection_to_alliance(&self, other: Seat, members: Seats) -> Option<Motive> {
        if self.trust(other) < -1 {
            return Some(self.grievance(other));
        }
        let company = members.without(other);
        if company.iter().any(|member| self.trust(member) < -2) {
            return Some(Motive::Company);
        }
        if self.has(Habit::KeepsToPairs) && !company.is_empty() {
            return Some(Motive::Company);
        }
        let mut worth = self.worth_as_ally(other);
        if self.has(Habit::BacksUnderdogs) && company.is_empty() {
            worth += 3;
        }
        match (self.allies.is_empty(), company.is_empty()) {
            (true, _) => self.objection_to_joining(other, worth, members.len()),
            (false, true) => {
                let was_invited = self.reputations[other].impression.invited_in.is_some();
                if !self.has_room_for(other) {
                    return Some(Motive::Taken);
                }
                (worth < WORTH_JOINING - 1 && !was_invited).then_some(Motive::Unproven)
            }
            (false, false) => (!self.would_change_sides(worth)).then_some(Motive::Taken),
        }
    }

    /// A bloc keeps one more place for a person, who takes longer than a bot to choose a side.
    pub(crate) fn has_room_for(&self, other: Seat) -> bool {
        let has_spare_place = self.is_person(other) && !self.has(Habit::KeepsToPairs);
        self.allies.len() + 1 < (self.wanted_size() + usize::from(has_spare_place)).min(MOST_ALLIES)
    }

    fn objection_to_joining(&self, other: Seat, mut worth: i32, size: usize) -> Option<Motive> {
        let founders = self.founders();
        if founders.contains(other) {
            worth += 4;
        }
        if founders.contains(self.seat) {
            worth -= 1;
        }
        // An early place in a bloc is worth more than a late one.
        worth += match size {
            0..=2 => 1,
            3 => 0,
            _ => -2,
        };
        // After the first episode, it is dangerous to be alone.
        if self.episode.is_some_and(|episode| episode > 0) {
            worth += 1;
        }
        (worth < WORTH_JOINING).then_some(Motive::Unproven)
    }

    fn would_change_sides(&self, worth: i32) -> bool {
        let best_ally = self.allies.iter().map(|ally| self.worth_as_ally(ally)).max().unwrap_or(0);
        let margin = if self.has(Habit::FollowsWinners) { 0 } else { 4 };
        self.treachery() > 0 && worth > best_ally + margin
    }

    /// An ally whom it can no longer bear.
    pub(crate) fn estranged_ally(&self) -> Option<Seat> {
        self.allies.filter(|ally| self.trust(ally) < -3).lowest(|ally| self.trust(ally)).first()
    }

    /// Why it would not follow the game's plan with this seat. `None` if it would.
    pub(crate) fn objection_to_plan(&self, other: Seat, is_for_everyone: bool) -> Option<Motive> {
        let trust = self.trust(other);
        if trust < if is_for_everyone { -4 } else { -1 } {
            return Some(self.grievance(other));
        }
        if is_for_everyone || self.allies.contains(other) {
            return None;
        }
        if !self.allies.is_empty() && trust < WORTH_JOINING {
            return Some(Motive::Taken);
        }
        (trust < 0).then_some(Motive::Unproven)
    }
}
