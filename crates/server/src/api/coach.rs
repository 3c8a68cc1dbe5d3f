//! Hints and reviews. Each is up to a few seconds' thinking, so they take turns.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use garnet_core::genius::Advice;
use garnet_room::protocol::Coaching;
use garnet_room::{Key, Room};
use serde::Deserialize;
use tokio::sync::{Mutex, Semaphore};

use super::{Answer, App, Bearer, Code, replays};
use crate::error::ApiError;
use crate::study::BotPool;

const LONGEST_QUEUE: usize = 16;

/// It thinks about one request at a time, which leaves the other cores to the rooms.
pub(crate) struct Coach {
    queue: Semaphore,
    turn: Arc<Mutex<()>>,
}

impl Default for Coach {
    fn default() -> Self {
        Self { queue: Semaphore::new(LONGEST_QUEUE), turn: Arc::default() }
    }
}

impl Coach {
    async fn think<T: Send + 'static>(
        &self,
        study: &BotPool,
        work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Answer<T> {
        let busy =
            |_| ApiError::new(StatusCode::TOO_MANY_REQUESTS, "The coach is busy. Try again in a moment.");
        let _place = self.queue.try_acquire().map_err(busy)?;
        // The work keeps the turn even if its client hangs up.
        let turn = self.turn.clone().lock_owned().await;
        let thought = study.think(move || {
            let _turn = turn;
            work()
        });
        Ok(Json(thought.await.ok_or_else(ApiError::unavailable)??))
    }
}

#[derive(Deserialize)]
pub(super) struct Part {
    player: String,
    #[serde(default)]
    from: usize,
}

pub(super) async fn review(
    State(app): App,
    Code(code): Code,
    part: Result<Query<Part>, QueryRejection>,
) -> Answer<Coaching> {
    let Query(Part { player, from }) = part?;
    replays::require_finished(&app, &code).await?;
    let reader = app.hub.store.reader();
    let catalogue = app.hub.venue.catalogue.clone();
    // The script is read in the request's turn, so those that wait hold nothing.
    let review = move || Ok(garnet_room::review(&catalogue, &reader.script(&code)?, &player, from)?);
    app.coach.think(&app.hub.study, review).await
}

pub(super) async fn hint(State(app): App, Code(code): Code, bearer: Bearer) -> Answer<Advice> {
    let key = Key::of(&bearer.token()?);
    let ready = move |room: &mut Room, _| {
        room.viewer(Some(&key)).map_err(ApiError::unseated)?;
        Ok(room.hint(&key)?)
    };
    let hint = app.hub.with_room(&code, ready).await?;
    app.coach.think(&app.hub.study, || Ok(hint()?)).await
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn the_seventeenth_request_is_refused_and_a_later_one_is_not() {
        let (coach, study) = (Coach::default(), BotPool::new().unwrap());
        let ask = || coach.think(&study, || Ok(()));
        let turn = coach.turn.lock().await;
        let (answers, ()) = tokio::join!(biased; join_all([(); 17].map(|()| ask())), async { drop(turn) });
        let refusals = Vec::from_iter(answers.into_iter().filter_map(|answer| Some(answer.err()?.status)));
        assert_eq!(refusals, [StatusCode::TOO_MANY_REQUESTS]);
        assert!(ask().await.is_ok());
    }
}
