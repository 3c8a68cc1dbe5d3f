//! A semaphore for each key, such as a client's address, so that one key's burst keeps nobody else waiting.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use garnet_core::Label;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::ApiError;

/// How long a request waits for a permit. With the rate limits, this bounds how many can be waiting.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

type SemaphoresByKey<K> = Arc<Mutex<HashMap<K, CountedSemaphore>>>;

struct CountedSemaphore {
    semaphore: Arc<Semaphore>,
    /// How many have a permit or are waiting for one.
    users: usize,
}

pub(crate) struct KeyedSemaphore<K> {
    permits_a_key: usize,
    /// What is said to someone who has waited too long.
    refusal: Label,
    semaphores: SemaphoresByKey<K>,
}

/// Dropping it gives the permit back.
pub(crate) struct KeyedPermit<K: Hash + Eq> {
    key: K,
    semaphores: SemaphoresByKey<K>,
    /// `None` while it is being waited for.
    permit: Option<OwnedSemaphorePermit>,
}

impl<K: Hash + Eq + Clone> KeyedSemaphore<K> {
    pub(crate) fn new(permits_a_key: usize, refusal: Label) -> Self {
        Self { permits_a_key, refusal, semaphores: SemaphoresByKey::default() }
    }

    pub(crate) async fn acquire(&self, key: K) -> Result<KeyedPermit<K>, ApiError> {
        let semaphore = self.add_user(key.clone());
        // This is made before the wait, so that its drop also counts out someone who gives up.
        let mut keyed = KeyedPermit { key, semaphores: self.semaphores.clone(), permit: None };
        let Ok(permit) = tokio::time::timeout(LONGEST_WAIT, semaphore.acquire_owned()).await else {
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, self.refusal));
        };
        keyed.permit = Some(permit.expect("the semaphore is never closed"));
        Ok(keyed)
    }

    fn add_user(&self, key: K) -> Arc<Semaphore> {
        let mut semaphores = self.semaphores.lock().unwrap_or_else(PoisonError::into_inner);
        let unused =
            || CountedSemaphore { semaphore: Arc::new(Semaphore::new(self.permits_a_key)), users: 0 };
        let counted = semaphores.entry(key).or_insert_with(unused);
        counted.users += 1;
        counted.semaphore.clone()
    }
}

impl<K: Hash + Eq> Drop for KeyedPermit<K> {
    fn drop(&mut self) {
        let mut semaphores = self.semaphores.lock().unwrap_or_else(PoisonError::into_inner);
        let counted = semaphores.get_mut(&self.key).expect("a key is kept while it has a user");
        counted.users -= 1;
        if counted.users == 0 {
            semaphores.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn each_key_has_a_semaphore_of_its_own_which_is_forgotten_once_unused() {
        let limit = KeyedSemaphore::new(2, garnet_core::label!("unavailable"));
        let held = [limit.acquire("Ann").await.unwrap(), limit.acquire("Ann").await.unwrap()];
        assert!(limit.acquire("Ann").now_or_never().is_none());
        assert!(limit.acquire("Bo").await.is_ok());
        assert_eq!(limit.acquire("Ann").await.err().unwrap().status, StatusCode::TOO_MANY_REQUESTS);
        let (third, ()) = tokio::join!(biased; limit.acquire("Ann"), async { drop(held) });
        drop(third.unwrap());
        assert!(limit.semaphores.lock().unwrap().is_empty());
    }
}
