//! Why a season or a series ended as it did. It tells only what the programme shows, so nothing of the hidden token.

use garnet_contest::Explanation;
use garnet_contest::season_view::EpisodeResult;
use garnet_core::explain::{Explain, MatchEnd};
use garnet_core::{Message, Seat, Seats, message};

use crate::ceremony::Ceremony;
use crate::interval::IntervalGame;
use crate::items::FinalItems;
use crate::picker::Picker;
use crate::state::SeasonState;

impl SeasonState {
    /// `None` until there is a champion.
    pub(crate) fn explanation(&self) -> Option<Explanation> {
        let members = self.cast.members();
        let competitors = self.cast.competitors();
        Some(Explanation {
            cause: self.cause(self.progress.champion?),
            reasons: members.map(|seat, _| competitors.contains(seat).then(|| self.reason(seat))),
            figures: members.map(|seat, _| competitors.contains(seat).then(|| self.figure(seat))),
        })
    }

    /// The names of the games of the final or the series that a seat has won.
    fn final_wins(&self, seat: Seat) -> Vec<Message> {
        let won = self.progress.final_games.iter().filter(|game| game.winner == Some(seat));
        won.map(|game| game.scheduled.name(&self.games)).collect()
    }

    fn main_matches_won(&self, seat: Seat) -> usize {
        self.progress.episodes.iter().filter(|episode| episode.winners.contains(seat)).count()
    }

    /// What made `champion` the champion.
    fn cause(&self, champion: Seat) -> Message {
        let cast = &self.cast;
        let rivals = self.alive().without(champion);
        if self.final_winner().is_some() {
            let wins = self.final_wins(champion).len();
            let losses = self.progress.final_games.iter().filter(|game| game.winner.is_some()).count() - wins;
            let is_series = self.progress.schedule.is_series();
            return message!(cast, "cause-won-final", champion, rivals, is_series, wins, losses);
        }
        let staying = rivals - self.progress.quitters;
        if staying.is_empty() {
            return message!(cast, "cause-last-left", champion);
        }
        let garnets = self.garnets.held(champion);
        let as_rich = staying.filter(|seat| self.garnets.held(seat) == garnets);
        if as_rich.is_empty() {
            message!(cast, "cause-richest", champion, garnets)
        } else if as_rich.iter().all(|seat| self.main_matches_won(seat) < self.main_matches_won(champion)) {
            message!(cast, "cause-most-main-matches", champion, garnets)
        } else {
            message!(cast, "cause-champion-by-lot", champion)
        }
    }

    /// Why a contestant placed where they did, once the season is over.
    fn reason(&self, seat: Seat) -> Message {
        let SeasonState { cast, progress, .. } = self;
        for (at, episode) in progress.episodes.iter().enumerate() {
            let number = progress.schedule.skipped + at + 1;
            match episode.marks[seat] {
                Some(EpisodeResult::Quit) => return message!(cast, "reason-quit-in", seat, episode = number),
                Some(EpisodeResult::Eliminated) => {
                    let rival: Seats = episode.marks.such_that(|&mark| mark == Some(EpisodeResult::Survived));
                    let game = progress.schedule.episodes[at].death.name(&self.games);
                    return message!(cast, "reason-eliminated", seat, episode = number, game, rival);
                }
                _ => {}
            }
        }
        if progress.quitters.contains(seat) && progress.champion != Some(seat) {
            return message!(cast, "reason-quit", seat);
        }
        if progress.final_games.iter().any(|game| game.winner.is_some()) {
            let games = self.final_wins(seat);
            let is_series = progress.schedule.is_series();
            let wins = games.len();
            return message!(cast, "reason-final", seat, is_series, wins, games = Message::all_of(games));
        }
        if progress.final_games.is_empty() {
            let garnets = self.garnets.held(seat);
            return message!(cast, "reason-survived", seat, garnets, wins = self.main_matches_won(seat));
        }
        message!(cast, "reason-stayed", seat)
    }

    /// What the ranking shows beside a name. A series shows its wins, and a season's score is only an order.
    fn figure(&self, seat: Seat) -> Message {
        if self.progress.schedule.is_series() {
            self.final_wins(seat).len().into()
        } else {
            Message::default()
        }
    }
}

/// The steps between matches are games with no result to show, so the referee never asks them to explain one.
macro_rules! without_a_result {
    ($($step:ty),*) => {$(
        impl Explain for $step {
            fn cause(&self, _: &MatchEnd) -> Message {
                Message::default()
            }

            fn reason(&self, _: Seat, _: &MatchEnd) -> Message {
                Message::default()
            }
        }
    )*};
}

without_a_result!(Ceremony, FinalItems, IntervalGame, Picker);
