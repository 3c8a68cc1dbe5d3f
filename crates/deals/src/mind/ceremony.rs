//! Whom a bot would spare, and whom it would send to the death match. The heaviest weight in a choice is its reason.

use garnet_bots::Temperament;
use garnet_bots::relationships::CeremonyWishes;
use garnet_characters::Habit;
use garnet_contest::{Motive, Selection};
use garnet_core::{Seat, Seats};

use super::{Mind, Weight, heaviest, total};

/// While more players than this are left, an alliance is worth too much to betray.
const MOST_LEFT_FOR_BETRAYAL: usize = 11;
/// With this few left, an ally is a likely rival in the final, and a bot is three times as ready to turn on one.
const MOST_LEFT_IN_ENDGAME: usize = 6;

impl Mind<'_> {
    /// The ally whom it means to turn on in this episode, if it gets the chance: the one likeliest to beat it in the end.
    pub(crate) fn intended_victim(&self) -> Option<Seat> {
        let left = self.situation.contenders.len();
        let is_time = self.situation.ceremony.is_some() && left <= MOST_LEFT_FOR_BETRAYAL;
        let readiness = if left <= MOST_LEFT_IN_ENDGAME { 3 * self.treachery() } else { self.treachery() };
        if self.allies.is_empty() || !is_time || !self.whim("betrayal").percent(readiness) {
            return None;
        }
        self.allies.highest(|ally| (self.situation.form[ally], self.garnets[ally])).first()
    }

    /// Its wishes about each seat.
    pub(crate) fn wishes(&self) -> impl Fn(Seat) -> CeremonyWishes {
        let victim = self.intended_victim();
        move |other| {
            let [spare, nominate, pick] = Selection::ALL.map(|selection| self.wish(selection, other, victim));
            CeremonyWishes { spare, nominate, pick }
        }
    }

    /// Why it would make this choice from these seats.
    pub(crate) fn motive_for(&self, selection: Selection, chosen: Seat, among: Seats) -> Motive {
        let victim = self.intended_victim();
        if selection == Selection::Spare {
            return heaviest(&self.reasons_to_spare(chosen)).unwrap_or(Motive::Liked);
        }
        let has_only_allies = (among.without(self.seat) - self.allies).is_empty();
        if among.len() == 1 || (has_only_allies && victim != Some(chosen)) {
            return Motive::Forced;
        }
        heaviest(&self.reasons_to_send(selection, chosen, victim)).unwrap_or(Motive::Instinct)
    }

    /// The outsider whom it would soonest send to the death match, and why. It owns to no design on an ally.
    pub(crate) fn declared_target(&self) -> Option<(Seat, Motive)> {
        if self.situation.ceremony.is_none() || !self.situation.contenders.contains(self.seat) {
            return None;
        }
        let is_settled = self.situation.is_main_match;
        let out_of_reach = if is_settled { self.situation.winners | self.sole_loser() } else { Seats::EMPTY };
        let outsiders = self.situation.contenders.without(self.seat) - self.allies - out_of_reach;
        let target = outsiders.highest(|other| self.wish(Selection::Pick, other, None)).first()?;
        Some((target, self.motive_for(Selection::Pick, target, self.situation.contenders)))
    }

    fn sole_loser(&self) -> Seats {
        self.situation.losers.only().map_or(Seats::EMPTY, Seats::one)
    }

    fn wish(&self, selection: Selection, other: Seat, victim: Option<Seat>) -> i32 {
        match selection {
            Selection::Spare if victim == Some(other) => 0,
            Selection::Spare => total(&self.reasons_to_spare(other)) - total(&self.grievances(other)),
            Selection::Nominate | Selection::Pick => {
                total(&self.reasons_to_send(selection, other, victim)) - total(&self.attachments(other))
            }
        }
    }

    fn reasons_to_spare(&self, other: Seat) -> Vec<Weight> {
        let is_poorest =
            self.situation.contenders.without(self.seat).lowest(|seat| self.garnets[seat]).contains(other);
        let mut weights = self.attachments(other).to_vec();
        if self.has(Habit::BacksUnderdogs) && is_poorest {
            weights.push((Motive::Underdog, 10));
        }
        weights
    }

    fn reasons_to_send(&self, selection: Selection, other: Seat, victim: Option<Seat>) -> Vec<Weight> {
        let reputation = &self.reputations[other];
        let impression = &reputation.impression;
        let form = i32::from(self.situation.form[other]);
        let mut weights = self.grievances(other).to_vec();
        if impression.is_agreed_target {
            weights.push((Motive::Agreed, 9));
        }
        if !self.allies.contains(other) {
            if impression.has_other_allies && !self.allies.is_empty() {
                weights.push((Motive::Rival, 6));
            } else if impression.rapport == 0 && reputation.goodwill <= 0 {
                // Sending a stranger offends nobody, and the longer they keep to themselves, the more it shows.
                weights.push((Motive::Stranger, 6 + 2 * self.episode.unwrap_or(0).min(5) as i32));
            }
        }
        let threat = if victim == Some(other) {
            60
        } else if self.has(Habit::HuntsTheStrongest) {
            4 * form
        } else if selection == Selection::Nominate {
            form
        } else {
            0
        };
        weights.push((Motive::Strong, threat));
        if selection == Selection::Pick {
            weights.extend(self.reasons_to_fight(other));
        }
        weights
    }

    /// What makes a seat a good opponent: being easy to beat, and having garnets to lose.
    fn reasons_to_fight(&self, other: Seat) -> [Weight; 2] {
        let situation = self.situation;
        let contenders = situation.contenders;
        let best_form = contenders.iter().map(|seat| situation.form[seat]).max().unwrap_or(0);
        let skill =
            situation.ceremony.as_ref().map_or(0, |ceremony| self.skill_of(other, &ceremony.death_match));
        let weakness = i32::from(best_form.saturating_sub(situation.form[other]).min(4)) - 3 * skill;

        let mean_garnets =
            contenders.iter().map(|seat| self.garnets[seat]).sum::<u32>() / contenders.len().max(1) as u32;
        let tenths_above_mean = 10 * self.garnets[other].saturating_sub(mean_garnets) / (mean_garnets + 2);
        let wealth = tenths_above_mean.min(10) as i32;
        let greed = if self.has(Habit::HuntsTheRichest) {
            2 * wealth
        } else if self.character().temperament == Temperament::Greedy {
            wealth
        } else {
            wealth / 3
        };
        [
            (Motive::Beatable, if self.has(Habit::HuntsTheStrongest) { 0 } else { weakness }),
            (Motive::Rich, greed),
        ]
    }
}
