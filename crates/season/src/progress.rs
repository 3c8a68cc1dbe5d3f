//! The part of a season's state that is stored in each checkpoint.

use garnet_contest::season_view::EpisodeView;
use garnet_core::{BySeat, Posting, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::applied_result::AppliedResult;
use crate::picker::{PlayCounts, RemainingGames};
use crate::schedule::{Schedule, ScheduledGame};
use crate::step::SeasonMatch;
use crate::token::ImmunityToken;

/// One of the final's games.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FinalGameState {
    #[serde(rename = "fixture")]
    pub(crate) scheduled: ScheduledGame,
    /// The holder and the id of each item for this game.
    pub(crate) items: Vec<(Seat, String)>,
    /// Player 1, once the picker has been opened for this game.
    pub(crate) first: Option<Seat>,
    pub(crate) winner: Option<Seat>,
}

/// How far a season has got.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SeasonProgress {
    #[serde(rename = "plan")]
    pub(crate) schedule: Schedule,
    /// Whether a death match's loser's garnets go to the bank, and not to the winner.
    pub(crate) destroys_garnets: bool,
    /// The eliminated players, in the order in which they left.
    pub(crate) eliminated: Vec<Seat>,
    pub(crate) quitters: Seats,
    /// The episode that is on, from 0.
    pub(crate) episode: usize,
    /// What has happened in each episode, as the programme shows it.
    pub(crate) episodes: Vec<EpisodeView>,
    #[serde(rename = "legs")]
    pub(crate) final_games: Vec<FinalGameState>,
    /// Whose side a seat last took, as a guest or by the gift of an item.
    pub(crate) loyalties: BySeat<Option<Seat>>,
    /// The last episode, from 1, in which each seat made a move of its own.
    pub(crate) attended: BySeat<usize>,
    /// Who each seat has said will win the match that is on.
    pub(crate) predictions: BySeat<Option<Seat>>,
    /// Each seat's points for right predictions.
    #[serde(rename = "foresight")]
    pub(crate) prediction_points: BySeat<u32>,
    pub(crate) champion: Option<Seat>,
    /// The guests who vote in this episode's ceremony.
    pub(crate) electors: Seats,
    /// The hidden token. `None` once it has been played, or its last episode is over.
    pub(crate) token: Option<ImmunityToken>,
    /// How often each of the picker's games has been played.
    #[serde(rename = "plays")]
    pub(crate) play_counts: PlayCounts,
    /// The last match's result, which the host can correct until the next match starts.
    #[serde(rename = "settled")]
    pub(crate) last_result: Option<AppliedResult>,
    /// The furthest episode that has been on. A correction can take `episode` back to the one before.
    #[serde(rename = "reached")]
    pub(crate) furthest_episode: usize,
    /// The ledger, up to the match that is on.
    pub(crate) postings: Vec<Posting>,
    /// In play by the day, who has checked in for the live sitting that the next step continues.
    pub(crate) sitting: Option<Seats>,
    /// How things stood when the episode began, if it can be retried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) retry_point: Option<Box<RetryPoint>>,
}

/// A season at the start of an episode.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RetryPoint {
    /// Without its ledger, which only grows.
    pub(crate) progress: SeasonProgress,
    /// How long the ledger was.
    pub(crate) postings: usize,
    pub(crate) garnets: BySeat<u32>,
}

impl SeasonProgress {
    pub(crate) fn new(
        schedule: Schedule,
        seats: usize,
        destroys_garnets: bool,
        token: Option<ImmunityToken>,
        play_counts: PlayCounts,
    ) -> Self {
        let episodes = schedule.episodes.iter().map(|episode| EpisodeView {
            main: episode.main.game.clone(),
            death: episode.death.game.clone(),
            marks: BySeat::filled(schedule.seats, None),
            winners: Seats::EMPTY,
            namings: vec![],
            garnets: BySeat::default(),
            retries: None,
        });
        let final_games = schedule.final_games().iter().map(|scheduled| FinalGameState {
            scheduled: scheduled.clone(),
            items: vec![],
            first: None,
            winner: None,
        });
        Self {
            episodes: episodes.collect(),
            final_games: final_games.collect(),
            loyalties: BySeat::filled(seats, None),
            attended: BySeat::filled(seats, 0),
            predictions: BySeat::default(),
            prediction_points: BySeat::filled(seats, 0),
            schedule,
            destroys_garnets,
            eliminated: vec![],
            quitters: Seats::EMPTY,
            sitting: None,
            episode: 0,
            champion: None,
            electors: Seats::EMPTY,
            token,
            play_counts,
            last_result: None,
            furthest_episode: 0,
            postings: vec![],
            retry_point: None,
        }
    }

    /// The current episode as players count it: from 1, and with any episodes that a late start has skipped.
    pub(crate) fn episode_number(&self) -> usize {
        self.schedule.skipped + self.episode + 1
    }

    /// How many times the episode that is on has been retried.
    pub(crate) fn retries(&self) -> u32 {
        self.episodes.get(self.episode).and_then(|episode| episode.retries).unwrap_or(0)
    }

    pub(crate) fn current_episode_mut(&mut self) -> &mut EpisodeView {
        &mut self.episodes[self.episode]
    }

    pub(crate) fn game_for(&self, season_match: &SeasonMatch) -> &ScheduledGame {
        match season_match {
            SeasonMatch::Main => &self.schedule.episodes[self.episode].main,
            SeasonMatch::Death(_) => &self.schedule.episodes[self.episode].death,
            SeasonMatch::Final(index) => &self.final_games[*index].scheduled,
        }
    }

    /// Records the game that was picked for a duel, or puts back the one from before the pick.
    pub(crate) fn set_game_for(&mut self, duel: &SeasonMatch, scheduled: ScheduledGame) {
        match duel {
            SeasonMatch::Main => unreachable!("a Main Match's game is never picked"),
            SeasonMatch::Death(_) => {
                self.current_episode_mut().death.clone_from(&scheduled.game);
                self.schedule.episodes[self.episode].death = scheduled;
            }
            SeasonMatch::Final(index) => self.final_games[*index].scheduled = scheduled,
        }
    }

    /// What is left of the picker's pool.
    pub(crate) fn remaining_games(&self) -> RemainingGames {
        let pool = self.schedule.picker.as_ref().expect("a schedule with a picked game has a picker");
        RemainingGames::new(&self.play_counts, pool.replays)
    }
}
