//! Queues by key, such as one for each visitor, so that one key's burst keeps nobody else waiting.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::ApiError;

/// With the rate limits, this bounds how many can be waiting.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

type Queues<K> = Arc<Mutex<HashMap<K, Queue>>>;

struct Queue {
    turns: Arc<Semaphore>,
    /// How many have a turn or are waiting for one.
    members: usize,
}

pub(crate) struct Turns<K> {
    at_once: usize,
    /// What is said to someone who has waited too long.
    refusal: &'static str,
    queues: Queues<K>,
}

/// It ends when this is dropped.
pub(crate) struct Turn<K: Hash + Eq> {
    key: K,
    queues: Queues<K>,
    permit: Option<OwnedSemaphorePermit>,
}

impl<K: Hash + Eq + Clone> Turns<K> {
    pub(crate) fn new(at_once: usize, refusal: &'static str) -> Self {
        Self { at_once, refusal, queues: Queues::default() }
    }

    pub(crate) async fn wait(&self, key: K) -> Result<Turn<K>, ApiError> {
        let turns = {
            let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
            let empty = || Queue { turns: Arc::new(Semaphore::new(self.at_once)), members: 0 };
            let queue = queues.entry(key.clone()).or_insert_with(empty);
            queue.members += 1;
            queue.turns.clone()
        };
        // It is made before the wait, so that someone who gives up leaves the queue too.
        let mut turn = Turn { key, queues: self.queues.clone(), permit: None };
        let Ok(Ok(permit)) = tokio::time::timeout(LONGEST_WAIT, turns.acquire_owned()).await else {
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, self.refusal));
        };
        turn.permit = Some(permit);
        Ok(turn)
    }
}

impl<K: Hash + Eq> Drop for Turn<K> {
    fn drop(&mut self) {
        let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(queue) = queues.get_mut(&self.key) else { return };
        queue.members -= 1;
        if queue.members == 0 {
            queues.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn each_key_has_a_queue_of_its_own_which_is_forgotten_once_empty() {
        let turns = Turns::new(2, "Busy.");
        let held = [turns.wait("Ann").await.unwrap(), turns.wait("Ann").await.unwrap()];
        assert!(turns.wait("Ann").now_or_never().is_none());
        assert!(turns.wait("Bo").await.is_ok());
        assert_eq!(turns.wait("Ann").await.err().unwrap().status, StatusCode::TOO_MANY_REQUESTS);
        let (third, ()) = tokio::join!(biased; turns.wait("Ann"), async { drop(held) });
        drop(third.unwrap());
        assert!(turns.queues.lock().unwrap().is_empty());
    }
}
