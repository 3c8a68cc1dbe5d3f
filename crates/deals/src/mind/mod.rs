//! What a bot thinks of the other players, and why. All of it comes from what its own seat has seen or been told.

mod alliance;
mod ceremony;

use garnet_bots::Temperament;
use garnet_characters::{Character, Habit};
use garnet_contest::{Feeling, Motive, Situation};
use garnet_core::{BySeat, Chance, GARNET, Seat, Seats, Seed};

use crate::book::Reputation;

/// What a seat's bot has to go on. Whatever is not the seat's own here is public.
#[derive(Clone, Copy)]
pub(crate) struct Mind<'a> {
    pub(crate) seat: Seat,
    pub(crate) reputations: &'a BySeat<Reputation>,
    pub(crate) allies: Seats,
    pub(crate) dispositions: &'a BySeat<Disposition>,
    pub(crate) situation: &'a Situation,
    pub(crate) garnets: &'a BySeat<u32>,
    pub(crate) episode: Option<usize>,
    /// Settles the bot's whims, so that asking again gets the same answer.
    pub(crate) seed: Seed,
}

/// What a seat brings to a match, before anything has happened.
pub(crate) struct Disposition {
    /// Whom a bot plays in the seat.
    pub(crate) character: &'static Character,
    /// Whether the set-up has bots, and this seat is not one.
    pub(crate) is_person: bool,
    /// How it takes to each other seat, from -2 to 2. Two seats take to each other alike.
    pub(crate) affinities: BySeat<i32>,
    /// The bots with the highest found alliances, and speak for them.
    pub(crate) standing: u32,
}

/// One thing that counts for or against a seat.
pub(crate) type Weight = (Motive, i32);

impl Mind<'_> {
    pub(crate) fn character(&self) -> &'static Character {
        self.dispositions[self.seat].character
    }

    pub(crate) fn has(&self, habit: Habit) -> bool {
        self.character().habit == habit
    }

    pub(crate) fn is_person(&self, other: Seat) -> bool {
        self.dispositions[other].is_person
    }

    /// Chance that depends only on the seat, the episode and `matter`.
    pub(crate) fn whim(&self, matter: &str) -> Chance {
        Chance::new(self.seed.derive(&format!("{} {:?} {matter}", self.seat.at(), self.episode)))
    }

    fn affinity(&self, other: Seat) -> i32 {
        self.dispositions[self.seat].affinities[other]
    }

    /// What the other seat's gifts, favours and offences come to.
    fn debt_to(&self, other: Seat) -> i32 {
        let goodwill = self.reputations[other].goodwill;
        if self.has(Habit::RepaysGifts) && goodwill > 0 { 3 * goodwill } else { goodwill }
    }

    /// Below -1 the bot is wary of a seat, and above 2 it is warm.
    pub(crate) fn trust(&self, other: Seat) -> i32 {
        let reputation = &self.reputations[other];
        let impression = &reputation.impression;
        let mut trust = self.debt_to(other) + self.affinity(other) + impression.hearsay + impression.rapport;
        trust -= impression.fear;
        if self.allies.contains(other) {
            trust += 4;
        }
        if reputation.has_betrayed() {
            trust -= 4;
        }
        if impression.is_two_faced {
            trust -= 8;
        }
        if self.has(Habit::FollowsWinners) {
            trust += i32::from(self.situation.form[other].min(4));
        }
        trust
    }

    /// What a game's own bot goes by, on the scale of [`GARNET`]. Deeds count in full, and talk for half.
    pub(crate) fn goodwill(&self, other: Seat) -> i32 {
        let reputation = &self.reputations[other];
        let impression = &reputation.impression;
        let talk = self.affinity(other) + impression.hearsay + impression.rapport - impression.fear;
        let loyalty = if self.allies.contains(other) { 2 * GARNET } else { 0 };
        let exposure = if impression.is_two_faced { 2 * GARNET } else { 0 };
        self.debt_to(other).min(6 * GARNET) + talk / 2 + loyalty - exposure
    }

    /// How far it believes what a seat says of others, from 0 to 3.
    pub(crate) fn credence(&self, teller: Seat) -> i32 {
        match self.trust(teller) {
            _ if self.has(Habit::BelievesEverything) => 3,
            _ if self.has(Habit::BelievesNothing) => 0,
            5.. => 3,
            1.. => 2,
            -1.. => 1,
            _ => 0,
        }
    }

    /// How it seems to feel.
    pub(crate) fn feeling(&self, other: Seat) -> Feeling {
        let feeling = match self.trust(other) {
            ..=-6 => Feeling::Hostile,
            -5..=-2 => Feeling::Wary,
            -1..=2 => Feeling::Neutral,
            3..=8 => Feeling::Warm,
            _ => Feeling::Devoted,
        };
        if self.has(Habit::AlwaysSmiles) { feeling.max(Feeling::Warm) } else { feeling }
    }

    /// All that it holds against a seat, whatever the decision.
    fn grievances(&self, other: Seat) -> [Weight; 6] {
        let reputation = &self.reputations[other];
        let impression = &reputation.impression;
        [
            (Motive::Betrayed, if reputation.has_betrayed() { 16 } else { 0 }),
            (Motive::TwoFaced, if impression.is_two_faced { 15 } else { 0 }),
            (Motive::Grudge, (-reputation.goodwill).max(0) * 3 / 2),
            (Motive::Hunted, 2 * impression.fear),
            (Motive::Hearsay, 2 * (-impression.hearsay).max(0)),
            (Motive::Instinct, 2 * (-self.affinity(other)).max(0)),
        ]
    }

    /// All that it has for a seat, whatever the decision.
    fn attachments(&self, other: Seat) -> [Weight; 4] {
        let reputation = &self.reputations[other];
        let impression = &reputation.impression;
        let loyalty = match self.character().temperament {
            _ if !self.allies.contains(other) => 0,
            _ if self.has(Habit::KeepsEveryPromise) => 100,
            Temperament::Loyal => 40,
            Temperament::Steady => 22,
            Temperament::Bold | Temperament::Greedy | Temperament::Ruthless => 16,
        };
        let debt = self.debt_to(other);
        let is_by_good_faith = debt <= reputation.kept as i32;
        [
            (Motive::Ally, loyalty),
            (Motive::Owed, if is_by_good_faith { 0 } else { debt * 3 / 2 }),
            (Motive::Trusted, if reputation.has_betrayed() { 0 } else { reputation.kept.min(4) as i32 }),
            (Motive::Liked, self.affinity(other).max(0) + impression.rapport + impression.hearsay.max(0)),
        ]
    }

    /// The chief thing that it holds against a seat.
    pub(crate) fn grievance(&self, other: Seat) -> Motive {
        heaviest(&self.grievances(other)).unwrap_or(Motive::Instinct)
    }

    /// Why it would let a seat down or hurt them.
    pub(crate) fn motive_for_harm(&self, other: Seat) -> Motive {
        if self.trust(other) < -1 { self.grievance(other) } else { Motive::Gain }
    }

    /// The chief thing that it has for a seat.
    pub(crate) fn attachment(&self, other: Seat) -> Motive {
        heaviest(&self.attachments(other)).unwrap_or(Motive::Liked)
    }

    /// How often, in a hundred, it puts its own gain before its friends.
    pub(crate) fn treachery(&self) -> u32 {
        match self.character().temperament {
            _ if self.has(Habit::KeepsEveryPromise) => 0,
            Temperament::Loyal => 0,
            Temperament::Steady => 10,
            Temperament::Bold | Temperament::Greedy => 25,
            Temperament::Ruthless => 50,
        }
    }

    /// Whether it would break from this game's plan, if that paid.
    pub(crate) fn would_betray_plan(&self) -> bool {
        self.whim("plan").percent(self.treachery() / 2)
    }

    /// How good a seat is known to be at a game. Nothing is known of a person.
    pub(crate) fn skill_of(&self, other: Seat, game: &str) -> i32 {
        if self.is_person(other) { 0 } else { self.dispositions[other].character.skill(game) }
    }
}

fn total(weights: &[Weight]) -> i32 {
    weights.iter().map(|&(_, weight)| weight).sum()
}

fn heaviest(weights: &[Weight]) -> Option<Motive> {
    let counted = weights.iter().rev().filter(|&&(_, weight)| weight > 0);
    counted.max_by_key(|&&(_, weight)| weight).map(|&(motive, _)| motive)
}
