//! Playing an episode again, with a fresh deal. It is for a season's only person, who has just gone out in it.

use garnet_contest::ContestOutput;
use garnet_core::Balances;
use garnet_core::prelude::*;

use crate::options::Options;
use crate::progress::{RetryPoint, SeasonProgress};
use crate::state::SeasonState;

/// The most times that one episode can be retried.
const MOST_RETRIES: u32 = 20;

impl SeasonState {
    /// Whether the options allow retries, and there is one person among bots, who is still in.
    fn allows_retries(&self) -> bool {
        let options: Options = self.setup.read(&self.cast).expect("the season began with these options");
        let people = self.cast.members().such_that(|member| !member.is_bot);
        options.retries && people.only().is_some_and(|person| self.alive().contains(person))
    }

    /// Keeps how things stand at the start of an episode, if it could be retried.
    pub(crate) fn keep_retry_point(&mut self) {
        if !self.allows_retries() {
            return;
        }
        let point = RetryPoint {
            progress: SeasonProgress { postings: vec![], last_result: None, ..self.progress.clone() },
            postings: self.progress.postings.len(),
            garnets: self.garnets.all(),
        };
        self.progress.retry_point = Some(Box::new(point));
        self.reports.push(ContestOutput::RetryPointReached);
    }

    /// Which of those who have just lost a death match can retry its episode.
    pub(crate) fn who_can_retry(&self, leaving: Seats) -> Option<Seat> {
        let progress = &self.progress;
        // A host's correction can take a season back to the episode before the one that was kept.
        if progress.retry_point.as_ref().is_none_or(|point| point.progress.episode != progress.episode)
            || progress.retries() >= MOST_RETRIES
        {
            return None;
        }
        (leaving - progress.quitters).filter(|seat| !self.cast.members()[seat].is_bot).first()
    }

    /// Goes back to the start of the episode.
    pub(crate) fn retry_episode(&mut self, seat: Seat) {
        let point =
            self.progress.retry_point.take().expect("a retry is offered only with a point to go back to");
        let retries = Some(self.progress.retries() + 1);
        let mut postings = std::mem::take(&mut self.progress.postings);
        postings.truncate(point.postings);
        self.progress = SeasonProgress { postings, ..point.progress };
        self.progress.current_episode_mut().retries = retries;
        self.garnets = Balances::new(&point.garnets);
        self.reports.push(ContestOutput::EpisodeRetried);
        let episode = self.progress.episode_number();
        self.announce_headline(message!(&self.cast, "episode-retried", seat, episode));
    }
}
