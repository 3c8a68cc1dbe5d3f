//! The task that runs a [`RoomActor`], for as long as its room is needed in memory.

mod opening;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use garnet_room::{BotReply, Change};
use tokio::sync::mpsc;
use tokio::task::{JoinSet, block_in_place};
use tokio::time::{Instant, sleep_until};

use self::opening::Weight;
use super::{Command, RoomActor};
use crate::error::ApiError;
use crate::hub::Hub;
use crate::{StoreError, courier};

/// When a room with nobody in it leaves memory, and when it comes back.
#[derive(Clone, Copy)]
pub(crate) struct EvictionPolicy {
    /// How long it stays after its last visitor. An open room looks at the wall clock this often.
    pub(crate) linger: Duration,
    /// It is put away if it has nothing to do for this long.
    pub(crate) idle: Duration,
    /// How long before it has something to do it is opened again. Many can be due at the same hour.
    pub(crate) lead: Duration,
}

impl EvictionPolicy {
    pub(crate) const USUAL: Self =
        Self { linger: Duration::from_secs(30), idle: Duration::from_mins(5), lead: Duration::from_mins(2) };
}

/// How long to wait before opening a room again after the database has failed.
const RETRY: Duration = Duration::from_secs(5);
/// The most commands whose changes are stored together.
const LARGEST_BATCH: usize = 64;

enum End {
    /// The hub has let it go.
    Idle,
    Closed(ApiError),
    Unsaved(StoreError),
    Panicked,
}

pub(crate) async fn keep(hub: Arc<Hub>, code: String, mut commands: mpsc::Receiver<Command>) {
    let _counted = hub.metrics.open_room();
    let (end, keeper) = match opening::open(&hub, &code).await {
        Ok((mut keeper, weight)) => {
            (run(&mut keeper, weight, &hub, &code, &mut commands).await, Some(keeper))
        }
        Err(end) => (end, None),
    };
    let nothing_was_stored = matches!(end, End::Unsaved(StoreError::Full));
    let error = match end {
        End::Idle => return,
        End::Closed(error) => error,
        End::Unsaved(error) => {
            // Its deadlines must still fire if nobody comes back.
            hub.set_alarm(&code, RETRY);
            error.into()
        }
        End::Panicked => hub.halt(&code),
    };
    commands.close();
    hub.forget(&code);
    keeper.into_iter().for_each(|keeper| keeper.abandon(&error, nothing_was_stored));
    while let Some(command) = commands.recv().await {
        command.refuse(&error);
    }
}

async fn run(
    keeper: &mut RoomActor,
    mut weight: Weight,
    hub: &Arc<Hub>,
    code: &str,
    commands: &mut mpsc::Receiver<Command>,
) -> End {
    let EvictionPolicy { linger, idle, lead } = hub.bedtime;
    let (mut batch, mut errands) = (vec![], JoinSet::<Option<BotReply>>::new());
    let (mut wanted_until, mut alarm) = (Instant::now(), Box::pin(sleep_until(Instant::now())));
    let mut is_lingering = false;
    loop {
        let mut replies = vec![];
        tokio::select! {
            _ = commands.recv_many(&mut batch, LARGEST_BATCH) => {}
            Some(first) = errands.join_next() => {
                // Bots that have finished together are stored together.
                let finished = [first].into_iter().chain(std::iter::from_fn(|| errands.try_join_next()));
                replies.extend(finished.flatten().flatten());
            }
            () = &mut alarm => {}
            () = hub.budget.wanted(), if is_lingering && weight.gives_way => wanted_until = Instant::now(),
        }
        if batch.iter().any(|command| !matches!(command, Command::Wake(_))) {
            wanted_until = Instant::now() + linger;
        }
        let is_stopping = batch.iter().any(|command| matches!(command, Command::Stop));
        if let Err(end) = step(keeper, &mut weight, hub, code, replies, &mut batch, &mut errands).await {
            return end;
        } else if is_stopping {
            return End::Closed(ApiError::stopping());
        }
        let (now, tick) = (Instant::now(), keeper.room.next_tick());
        let tick = tick.map(|at| Duration::from_millis((at - hub.store.now()).0));
        let is_idle = keeper.is_deserted() && errands.is_empty() && tick.is_none_or(|tick| tick > idle);
        if is_idle && now >= wanted_until && hub.dismiss(code, commands) {
            tick.into_iter().for_each(|tick| hub.set_alarm(code, tick - lead));
            return End::Idle;
        }
        is_lingering = is_idle && now < wanted_until;
        // Whoever kept it from being dismissed will soon have let go.
        let stay = if is_idle { wanted_until.max(now + Duration::from_secs(1)) } else { now + linger };
        alarm.as_mut().reset(tick.map_or(stay, |tick| stay.min(now + tick)));
    }
}

async fn step(
    keeper: &mut RoomActor,
    weight: &mut Weight,
    hub: &Arc<Hub>,
    code: &str,
    replies: Vec<BotReply>,
    batch: &mut Vec<Command>,
    errands: &mut JoinSet<Option<BotReply>>,
) -> Result<(), End> {
    // A move costs little in any ordinary room, but a request or a new connection can read all that it holds.
    let can_read_all = batch.iter().any(|command| matches!(command, Command::Call(_) | Command::Connect(..)));
    let is_long = weight.is_huge() || (can_read_all && !weight.is_small());
    let (due, save) = contained(is_long, || keeper.work(replies, batch.drain(..), hub.store.clocks()))?;
    for errand in due {
        match errand.is_long() {
            true => errands.spawn(hub.study.think(|| errand.run())),
            false => errands.spawn_blocking(|| Some(errand.run())),
        };
    }
    if let Some(save) = save {
        weight.grow(save.changes.len(), save.is_restless);
        let has = |test: fn(&Change) -> bool| save.changes.iter().any(test);
        let (is_deleted, is_finished) = (
            has(|change| matches!(change, Change::Deleted)),
            has(|change| matches!(change, Change::Finished(..))),
        );
        hub.store.save(code.to_owned(), save).await.map_err(End::Unsaved)?;
        if is_deleted {
            hub.store.erase(&[code.to_owned()]).await;
            tracing::info!(room = code, "a host deleted a room");
            keeper.owed.drain(..).for_each(|then| then(Ok(())));
            return Err(End::Closed(ApiError::new(StatusCode::NOT_FOUND, "A host has deleted this room.")));
        } else if is_finished {
            hub.metrics.finished.inc();
            tracing::info!(room = code, "a match finished");
        }
    }
    let alerts = contained(is_long, || keeper.publish(hub.store.now()))?;
    alerts.into_iter().for_each(|alert| courier::send(hub, code, alert));
    Ok(())
}

/// The room is thrown away after a panic, so nothing sees what it left half done.
/// Work that `is_long` first hands its thread's other rooms to another thread.
fn contained<T>(is_long: bool, work: impl FnOnce() -> T) -> Result<T, End> {
    let work = || catch_unwind(AssertUnwindSafe(work)).map_err(|_| End::Panicked);
    if is_long { block_in_place(work) } else { work() }
}
