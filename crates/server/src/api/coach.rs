//! Hints and reviews. Each is up to a few seconds' thinking, so they take turns.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::message;
use garnet_room::Room;
use serde::Deserialize;
use tokio::sync::{Mutex, Semaphore};

use super::access::require_member;
use super::extract::{App, Bearer, QueryString, RoomCode};
use super::replays;
use super::responses::json_in_memory;
use crate::error::ApiError;
use crate::language::AcceptsLanguage;
use crate::threads::BotPool;

const LONGEST_QUEUE: usize = 16;

/// The coach thinks about one request at a time, which leaves the other cores to the rooms.
pub(crate) struct CoachQueue {
    places: Semaphore,
    thinking: Arc<Mutex<()>>,
}

impl CoachQueue {
    pub(crate) fn new() -> Self {
        Self { places: Semaphore::new(LONGEST_QUEUE), thinking: Arc::default() }
    }

    async fn run<T: Send + 'static>(
        &self,
        bots: &BotPool,
        work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let Ok(_place) = self.places.try_acquire() else {
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, message!("coach-busy")));
        };
        // The work holds the lock itself, because it goes on even if its client hangs up.
        let thinking = self.thinking.clone().lock_owned().await;
        let result = bots.run(move || {
            let _thinking = thinking;
            work()
        });
        result.await.ok_or_else(ApiError::unavailable)?
    }
}

#[derive(Deserialize)]
pub(super) struct CoachingQuery {
    player: String,
    /// The number of the first of the player's moves to review.
    #[serde(default)]
    from: usize,
}

pub(super) async fn review(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    AcceptsLanguage(language): AcceptsLanguage,
    query: QueryString<CoachingQuery>,
) -> Result<Response, ApiError> {
    let Query(CoachingQuery { player, from }) = query?;
    replays::require_finished(&app, &code).await?;
    let reader = replays::reader_for(&app, &code, &bearer, language).await?;
    let store = app.rooms.store.reader();
    let catalogue = app.rooms.settings.catalogue.clone();
    // The script is read only when the work starts, so that requests in the queue hold no memory.
    let review = move || Ok(garnet_room::review(&catalogue, &store.script(&code)?, &player, from)?);
    let coaching = app.coach.run(&app.rooms.bots, review).await?;
    Ok(json_in_memory(&reader, &coaching))
}

pub(super) async fn hint(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    AcceptsLanguage(language): AcceptsLanguage,
) -> Result<Response, ApiError> {
    let key = bearer.key()?;
    let prepare = move |room: &mut Room, _| {
        require_member(room, &key)?;
        Ok((room.reader(Some(&key), language), room.hint(&key)?))
    };
    let (reader, hint) = app.rooms.with_room(&code, prepare).await?;
    let advice = app.coach.run(&app.rooms.bots, || Ok(hint()?)).await?;
    Ok(json_in_memory(&reader, &advice))
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn the_seventeenth_request_is_refused_and_a_later_one_is_not() {
        let coach = CoachQueue::new();
        let bots = BotPool::new().unwrap();
        let ask = || coach.run(&bots, || Ok(()));
        let thinking = coach.thinking.lock().await;
        let (answers, ()) = tokio::join!(biased; join_all((0..17).map(|_| ask())), async { drop(thinking) });
        let refusals = Vec::from_iter(answers.into_iter().filter_map(|answer| Some(answer.err()?.status)));
        assert_eq!(refusals, [StatusCode::TOO_MANY_REQUESTS]);
        assert!(ask().await.is_ok());
    }
}
