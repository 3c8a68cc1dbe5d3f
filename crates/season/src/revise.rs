//! Acting on a match's result, and taking that back when a host corrects it.

use garnet_contest::Topic;
use garnet_contest::programme::Mark;
use garnet_core::prelude::*;
use garnet_core::{OpenResult, Placing};
use serde::{Deserialize, Serialize};

use crate::flow::{Bout, Step};
use crate::picker::Plays;
use crate::plan::Fixture;
use crate::show::Show;
use crate::stage::Stage;
use crate::token::Token;

/// The payments that follow from a result, and are undone with it.
const RESULT_PAYMENTS: [PaymentReason; 3] =
    [PaymentReason::PickedAfterAll, PaymentReason::AvoidedDeathMatch, PaymentReason::LostDeathMatch];

/// A result that the season has acted on, with what is needed to take that back.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Settled {
    bout: Bout,
    episode: usize,
    stage: u32,
    game: String,
    /// The season's seat for each of the match's, in which the outcomes are.
    seats: Vec<Seat>,
    /// As it was played, and as it stands.
    original: Outcome,
    outcome: Outcome,
    predictions: BySeat<Option<Seat>>,
    /// Those who have had a clue for it, which cannot be taken back.
    clued: Seats,
    /// How long the ledger was.
    postings: usize,
    /// The duel that comes next, if one does, and the picker, as they were before any pick.
    picker: Option<(Bout, Fixture, Plays)>,
    /// The token, if it has been played since.
    pub(crate) played_token: Option<Token>,
}

impl Settled {
    fn outer(&self, seats: Seats) -> Seats {
        seats.iter().map(|seat| self.seats[seat.at()]).collect()
    }

    pub(crate) fn open_result(&self) -> OpenResult {
        let [winners, losers] = [self.outcome.winners, self.outcome.losers].map(|seats| self.outer(seats));
        OpenResult {
            stage: self.stage,
            game: self.game.clone(),
            competitors: self.outer(self.competitors()),
            is_duel: !matches!(self.bout, Bout::Main),
            entered: Some(Placing { winners, losers }),
        }
    }

    fn competitors(&self) -> Seats {
        self.original.ranking.iter().flat_map(|tier| tier.iter()).collect()
    }

    /// Going back to the original result brings back the game's exceptions too.
    fn amended(&self, placing: Placing) -> Outcome {
        let inner = |seats: Seats| self.competitors().filter(|seat| seats.contains(self.seats[seat.at()]));
        let (winners, losers) = (inner(placing.winners), inner(placing.losers));
        if self.original.placing() == (Placing { winners, losers }) {
            return self.original.clone();
        }
        let rank = |seat| self.original.ranking.iter().rev().position(|tier| tier.contains(seat));
        Outcome::between(self.competitors(), winners, losers, rank).ended(Ending::Ruled)
    }
}

impl Show {
    pub(crate) fn settle(&mut self, bout: &Bout, stage: &Stage, outcome: &Outcome) {
        for guest in (self.cast.everyone() - self.alive()).iter() {
            let heir = self.progress.loyalties[guest].filter(|&side| self.alive().contains(side));
            self.pay(
                guest,
                heir.map_or(Account::Bank, Account::Seat),
                u32::MAX,
                PaymentReason::GuestsWinnings,
            );
        }
        let is_main = matches!(bout, Bout::Main);
        // A duel that is level after its own tie-breaks goes to lot.
        let outcome =
            if is_main { outcome.clone() } else { outcome.clone().or_by_lot(&mut self.chance("lot")) };
        self.act_on(Settled {
            bout: bout.clone(),
            episode: self.progress.episode,
            stage: stage.start.stage,
            game: self.fixture(bout).game.clone(),
            seats: stage.seating.at_table().to_vec(),
            original: outcome.clone(),
            outcome,
            predictions: self.progress.predictions.clone(),
            clued: Seats::EMPTY,
            postings: 0,
            picker: self
                .next_duel(bout)
                .map(|next| (next.clone(), self.fixture(&next).clone(), self.progress.plays.clone())),
            played_token: None,
        });
    }

    fn next_duel(&self, bout: &Bout) -> Option<Bout> {
        let progress = &self.progress;
        let leg = match *bout {
            Bout::Main => return Some(Bout::Death(vec![])),
            Bout::Death(_) => (progress.episode + 1 == progress.plan.episodes.len()).then_some(0)?,
            Bout::Final(leg) => leg + 1,
        };
        (leg < progress.legs.len()).then_some(Bout::Final(leg))
    }

    /// Gives the last match another result, and returns its recap.
    pub(crate) fn revise(&mut self, placing: Placing) -> Step {
        let Some(mut settled) = self.progress.settled.take() else { return Step::Over };
        let last = if placing.losers.len() == 1 { "is" } else { "are" };
        let [winners, losers] = [placing.winners, placing.losers].map(|seats| self.cast.names(seats));
        let won = if placing.winners.is_empty() { "Nobody" } else { &winners };
        self.proclaim(format!("The host corrects the result. {won} won, and {losers} {last} last."));
        self.heading =
            self.games.find(&settled.game).map_or(settled.game.clone(), |game| game.listing().name.clone());
        self.take_back(&mut settled);
        settled.outcome = settled.amended(placing);
        let recap = Step::Recap(settled.bout.clone(), settled.outcome.clone());
        self.act_on(settled);
        recap
    }

    fn act_on(&mut self, mut settled: Settled) {
        let Outcome { winners, losers, exceptions, .. } = settled.outcome;
        let [winners, losers] = [winners, losers].map(|seats| settled.outer(seats));
        settled.postings = self.progress.postings.len();
        if let Bout::Main = settled.bout {
            self.mark_winners(winners);
            self.progress.electors = settled.outer(exceptions.electors);
            let clued = exceptions.clued.map_or(winners, |seats| settled.outer(seats));
            self.give_clues(clued - settled.clued);
            settled.clued = settled.clued | clued;
        }
        self.score_predictions(&settled);
        match (&settled.bout, losers.first()) {
            (Bout::Death(named), Some(loser)) => {
                self.mark(named.iter().copied().collect(), Mark::Survived);
                self.eliminate(loser, winners.first());
            }
            (Bout::Final(leg), _) => self.progress.legs[*leg].winner = winners.first(),
            (Bout::Main | Bout::Death(_), _) => {}
        }
        self.progress.settled = Some(settled);
    }

    /// Gifts, deals and searches that have been made since all stand.
    fn take_back(&mut self, settled: &mut Settled) {
        let progress = &mut self.progress;
        progress.episode = settled.episode;
        for seat in foresaw(settled).iter() {
            progress.foresight[seat] -= settled.bout.points();
        }
        let losers = settled.outer(settled.outcome.losers);
        progress.eliminated.retain(|&seat| !losers.contains(seat));
        progress.token = settled.played_token.take().or(progress.token.take());
        if let Some((next, fixture, plays)) = settled.picker.clone() {
            progress.schedule(&next, fixture);
            progress.plays = plays;
        }
        let since = progress.postings[settled.postings..].to_vec();
        for paid in since.iter().rev() {
            let [from, to] = [paid.to, paid.from].map(|seat| seat.map_or(Account::Bank, Account::Seat));
            if RESULT_PAYMENTS.contains(&paid.reason) {
                let short =
                    paid.to.map(|payer| (payer, paid.amount.saturating_sub(self.garnets.held(payer))));
                self.pay(from, to, paid.amount, PaymentReason::ResultCorrected);
                if let Some((payer, short @ 1..)) = short {
                    self.announce(format!(
                        "{} has given {} away since, and cannot hand them back.",
                        &self.cast[payer],
                        count(short, "garnet")
                    ));
                }
            }
        }
    }

    fn give_clues(&mut self, seats: Seats) {
        let episode = self.progress.episode;
        for seat in seats.iter() {
            let Some(clue) = self.progress.token.as_mut().and_then(|token| token.give_clue(seat, episode))
            else {
                continue;
            };
            self.tell(Topic::TokenClue, seat, format!("A clue for {}: {}.", &self.cast[seat], clue.words()));
        }
    }

    fn score_predictions(&mut self, settled: &Settled) {
        let (right, points) = (foresaw(settled), settled.bout.points());
        right.iter().for_each(|seat| self.progress.foresight[seat] += points);
        for seat in (settled.predictions.such_that(Option::is_some) - right).iter() {
            self.tell(Topic::Other, seat, format!("{}'s prediction was wrong.", &self.cast[seat]));
        }
        if !right.is_empty() {
            self.announce(format!(
                "{} predicted that, for {}.",
                self.cast.names(right),
                count(points, "point")
            ));
        }
    }
}

fn foresaw(settled: &Settled) -> Seats {
    let winners = settled.outer(settled.outcome.winners);
    settled.predictions.such_that(|pick| pick.is_some_and(|pick| winners.contains(pick)))
}
