//! Acting on a match's result, and undoing that when a host corrects it.

use garnet_contest::season_view::EpisodeResult;
use garnet_contest::{FeedTopic, InMatch};
use garnet_core::prelude::*;
use garnet_core::{Placing, Posting};

use crate::applied_result::AppliedResult;
use crate::current_match::CurrentMatch;
use crate::state::{ALL_GARNETS, SeasonState};
use crate::step::{SeasonMatch, SeasonStep};

/// The payments that follow from a result, and are undone with it.
const RESULT_PAYMENTS: [PaymentReason; 3] =
    [PaymentReason::PickedAfterAll, PaymentReason::AvoidedDeathMatch, PaymentReason::LostDeathMatch];

impl SeasonState {
    /// Acts on the outcome of a match that has just ended.
    pub(crate) fn record_result(
        &mut self,
        season_match: &SeasonMatch,
        ended: &CurrentMatch,
        outcome: &InMatch<Outcome>,
    ) {
        self.collect_guests_winnings();
        let outcome = match season_match {
            SeasonMatch::Main => outcome.clone(),
            // A duel that is level after its own tie-breaks goes to lot.
            SeasonMatch::Death(_) | SeasonMatch::Final(_) => {
                outcome.clone().map(|outcome| outcome.or_by_lot(&mut self.chance("lot")))
            }
        };
        let before_pick = self.next_duel(season_match).map(|duel| {
            let scheduled = self.progress.game_for(&duel).clone();
            (duel, scheduled, self.progress.play_counts.clone())
        });
        self.apply_result(AppliedResult {
            season_match: season_match.clone(),
            episode: self.progress.episode,
            match_index: ended.offset.matches,
            game: self.progress.game_for(season_match).game.clone(),
            seating: ended.seating,
            original: outcome.clone(),
            outcome,
            predictions: self.progress.predictions.clone(),
            clued: Seats::EMPTY,
            postings_before: 0,
            before_pick,
            played_token: None,
        });
    }

    /// Those who are out keep no garnets. Theirs go to the player whose side they took, or else to the bank.
    fn collect_guests_winnings(&mut self) {
        for guest in (self.cast.everyone() - self.alive()).iter() {
            let heir = match self.progress.loyalties[guest] {
                Some(side) if self.alive().contains(side) => Account::Seat(side),
                _ => Account::Bank,
            };
            self.pay(guest, heir, ALL_GARNETS, PaymentReason::GuestsWinnings);
        }
    }

    /// The duel that follows a match with no Main Match in between, if there is one.
    fn next_duel(&self, season_match: &SeasonMatch) -> Option<SeasonMatch> {
        let progress = &self.progress;
        let is_last_episode = progress.episode + 1 == progress.schedule.episodes.len();
        let index = match *season_match {
            SeasonMatch::Main => return Some(SeasonMatch::Death(vec![])),
            SeasonMatch::Death(_) if is_last_episode => 0,
            SeasonMatch::Death(_) => return None,
            SeasonMatch::Final(index) => index + 1,
        };
        (index < progress.final_games.len()).then_some(SeasonMatch::Final(index))
    }

    /// Gives the last match another result, and returns the step of its recap.
    pub(crate) fn correct_result(&mut self, placing: Placing) -> SeasonStep {
        let mut result = self.progress.last_result.take().expect("only a result that is open is corrected");
        let Placing { winners, losers } = placing;
        self.announce_headline(message!(&self.cast, "result-corrected", winners, losers));
        let game = self.games.find(&result.game).expect("a game that was played is in the catalogue");
        self.ledger_heading = game.listing().name.clone();

        self.undo_result(&mut result);
        result.outcome = result.corrected_outcome(placing);
        let recap = SeasonStep::Recap(result.season_match.clone(), result.outcome.clone());
        self.apply_result(result);
        recap
    }

    fn apply_result(&mut self, mut result: AppliedResult) {
        let Placing { winners, losers } = result.placing();
        result.postings_before = self.progress.postings.len();
        if let SeasonMatch::Main = result.season_match {
            let exceptions = result.exceptions();
            self.mark_winners(winners);
            self.progress.electors = exceptions.electors;
            let clued = exceptions.clued.unwrap_or(winners);
            self.give_clues(clued - result.clued);
            result.clued = result.clued | clued;
        }
        self.score_predictions(&result);
        match &result.season_match {
            SeasonMatch::Main => {}
            SeasonMatch::Death(named) => {
                self.mark(named.iter().copied().collect(), EpisodeResult::Survived);
                let loser = losers.first().expect("a death match has a loser, if only by lot");
                self.eliminate(loser, winners.first());
            }
            SeasonMatch::Final(index) => self.progress.final_games[*index].winner = winners.first(),
        }
        self.progress.last_result = Some(result);
    }

    /// Undoes what followed from a result. Gifts, deals and searches that have been made since all stand.
    fn undo_result(&mut self, result: &mut AppliedResult) {
        let progress = &mut self.progress;
        progress.episode = result.episode;
        for seat in result.right_predictors().iter() {
            progress.prediction_points[seat] -= result.season_match.prediction_points();
        }
        let losers = result.placing().losers;
        progress.eliminated.retain(|&seat| !losers.contains(seat));
        if let Some(token) = result.played_token.take() {
            progress.token = Some(token);
        }
        if let Some((duel, scheduled, play_counts)) = result.before_pick.clone() {
            progress.set_game_for(&duel, scheduled);
            progress.play_counts = play_counts;
        }
        let since = progress.postings[result.postings_before..].to_vec();
        for paid in since.iter().rev() {
            if RESULT_PAYMENTS.contains(&paid.reason) {
                self.refund(paid);
            }
        }
    }

    /// Reverses a payment, as far as whoever received it still can.
    fn refund(&mut self, paid: &Posting) {
        let payer = paid.from.map_or(Account::Bank, Account::Seat);
        let Some(receiver) = paid.to else {
            self.pay(Account::Bank, payer, paid.amount, PaymentReason::ResultCorrected);
            return;
        };
        let shortfall = paid.amount.saturating_sub(self.garnets.held(receiver));
        self.pay(receiver, payer, paid.amount, PaymentReason::ResultCorrected);
        if shortfall > 0 {
            self.announce(message!(&self.cast, "cannot-refund", seat = receiver, garnets = shortfall));
        }
    }

    fn give_clues(&mut self, seats: Seats) {
        for seat in seats.iter() {
            if let Some(token) = &mut self.progress.token
                && let Some(clue) = token.give_clue(seat, self.progress.episode)
            {
                self.tell(
                    FeedTopic::TokenClue,
                    seat,
                    message!(&self.cast, "clue-given", seat, clue = clue.words()),
                );
            }
        }
    }

    fn score_predictions(&mut self, result: &AppliedResult) {
        let right = result.right_predictors();
        let points = result.season_match.prediction_points();
        for seat in right.iter() {
            self.progress.prediction_points[seat] += points;
        }
        for seat in (result.predictions.such_that(Option::is_some) - right).iter() {
            self.tell(FeedTopic::Other, seat, message!(&self.cast, "predicted-wrong", seat));
        }
        if !right.is_empty() {
            self.announce(message!(&self.cast, "predicted-right", seats = right, points));
        }
    }
}
