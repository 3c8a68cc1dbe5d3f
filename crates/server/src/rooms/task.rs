//! The task that runs a [`RoomActor`], for as long as its room is needed in memory.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use garnet_core::message;
use garnet_room::{BotJob, BotReply, Change};
use tokio::sync::mpsc;
use tokio::task::{JoinError, JoinSet, block_in_place};
use tokio::time::{Instant, sleep_until};

use super::actor::RoomActor;
use super::memory::RoomMemory;
use super::opening::{self, CloseReason};
use super::tables::TableEntry;
use super::{RoomCommand, RoomManager};
use crate::error::ApiError;
use crate::metrics::GaugeGuard;
use crate::store::UnsavedChanges;
use crate::{StoreError, alerts, threads};

/// When a room with nobody in it leaves memory, and when it comes back.
#[derive(Clone, Copy)]
pub(crate) struct EvictionPolicy {
    /// How long a room stays after its last visitor. An open room also looks at the wall clock this often.
    pub(crate) linger: Duration,
    /// A room leaves only if it has nothing to do for this long.
    pub(crate) idle: Duration,
    /// A room is opened again this long before it has something to do, since many can be due at the same hour.
    pub(crate) lead: Duration,
}

impl EvictionPolicy {
    pub(crate) const USUAL: Self =
        Self { linger: Duration::from_secs(30), idle: Duration::from_mins(5), lead: Duration::from_mins(2) };
}

/// How long to wait before opening a room again after the database has failed.
const REOPEN_AFTER: Duration = Duration::from_secs(5);
/// How soon a room tries again to leave memory, if somebody still held its mailbox.
const RETRY_EVICTION_AFTER: Duration = Duration::from_secs(1);
/// The most commands whose changes are stored together.
const LARGEST_BATCH: usize = 64;

/// Opens a room, and serves its commands until it leaves memory.
pub(super) async fn run(rooms: Arc<RoomManager>, code: String, mut commands: mpsc::Receiver<RoomCommand>) {
    let _counted = GaugeGuard::new(&rooms.metrics.open_rooms);
    let error = match opening::open(&rooms, &code).await {
        Ok((actor, memory)) => {
            let table = TableEntry::new(&rooms.tables, &code);
            let mut task =
                RoomTask { rooms: &rooms, code: &code, actor, memory, table, bot_jobs: JoinSet::new() };
            let Err(reason) = task.serve(&mut commands).await else { return };
            close(&rooms, &code, reason, Some(task.actor), &mut commands)
        }
        Err(reason) => close(&rooms, &code, reason, None, &mut commands),
    };
    while let Some(command) = commands.recv().await {
        command.refuse(&error);
    }
}

/// Closes the room's mailbox and tells its clients why. Gives that error, for the commands that are still waiting.
fn close(
    rooms: &RoomManager,
    code: &str,
    reason: CloseReason,
    actor: Option<RoomActor>,
    commands: &mut mpsc::Receiver<RoomCommand>,
) -> ApiError {
    let nothing_was_stored =
        matches!(reason, CloseReason::StoreFailed(StoreError::Full | StoreError::RoomTooLarge));
    let error = match reason {
        CloseReason::Refused(error) => error,
        CloseReason::StoreFailed(error) => {
            // The room's deadlines must still fire if nobody comes back.
            rooms.registry.schedule_wake(code, REOPEN_AFTER);
            error.into()
        }
        CloseReason::Panicked => {
            tracing::error!(room = code, "a panic has stopped a match");
            rooms.metrics.panics.inc();
            rooms.registry.halt(code)
        }
    };
    commands.close();
    rooms.registry.remove_if_closed(code);
    if let Some(actor) = actor {
        actor.abandon(&error, nothing_was_stored);
    }
    error
}

struct RoomTask<'a> {
    rooms: &'a Arc<RoomManager>,
    code: &'a str,
    actor: RoomActor,
    memory: RoomMemory,
    table: TableEntry<'a>,
    bot_jobs: JoinSet<BotReply>,
}

impl RoomTask<'_> {
    /// It ends with `Ok` when the room is idle and has been removed from the registry.
    async fn serve(&mut self, commands: &mut mpsc::Receiver<RoomCommand>) -> Result<(), CloseReason> {
        let EvictionPolicy { linger, idle, lead } = self.rooms.settings.eviction;
        let mut batch = vec![];
        let mut timer = pin!(sleep_until(Instant::now()));
        let mut wanted_until = Instant::now();
        let mut is_lingering = false;
        loop {
            let mut replies = vec![];
            tokio::select! {
                _ = commands.recv_many(&mut batch, LARGEST_BATCH) => {}
                Some(first) = self.bot_jobs.join_next() => replies = self.finished_bot_jobs(first)?,
                () = &mut timer => {}
                () = self.rooms.memory.until_short(), if is_lingering && self.memory.is_budgeted => {
                    wanted_until = Instant::now();
                }
            }
            let has_visitor = batch.iter().any(|command| !matches!(command, RoomCommand::Wake(_)));
            if has_visitor {
                wanted_until = Instant::now() + linger;
            }
            let is_stopping = batch.iter().any(|command| matches!(command, RoomCommand::Stop));
            self.step(replies, &mut batch).await?;
            if is_stopping {
                return Err(CloseReason::Refused(ApiError::stopping()));
            }

            let now = Instant::now();
            let until_tick = self.until_next_tick();
            let is_idle = self.actor.is_deserted()
                && self.bot_jobs.is_empty()
                && until_tick.is_none_or(|until_tick| until_tick > idle);
            if is_idle && now >= wanted_until && self.rooms.registry.remove_if_unused(self.code, commands) {
                if let Some(until_tick) = until_tick {
                    self.rooms.registry.schedule_wake(self.code, until_tick - lead);
                }
                return Ok(());
            }
            is_lingering = is_idle && now < wanted_until;
            let mut wake_at =
                if is_idle { wanted_until.max(now + RETRY_EVICTION_AFTER) } else { now + linger };
            if let Some(until_tick) = until_tick {
                wake_at = wake_at.min(now + until_tick);
            }
            timer.as_mut().reset(wake_at);
        }
    }

    /// How long it is until the room has something to do by itself.
    fn until_next_tick(&self) -> Option<Duration> {
        let tick = self.actor.room.next_tick()?;
        Some(Duration::from_millis((tick - self.rooms.store.now()).0))
    }

    /// The replies of `first` and of any other bots that have finished, so that their moves are stored together.
    fn finished_bot_jobs(
        &mut self,
        first: Result<BotReply, JoinError>,
    ) -> Result<Vec<BotReply>, CloseReason> {
        let mut replies = vec![];
        let mut next = Some(first);
        while let Some(finished) = next {
            match finished {
                Ok(reply) => replies.push(reply),
                // A job is cancelled only when the runtime shuts down, which is about to drop this task too.
                Err(error) if error.is_cancelled() => {}
                Err(_) => return Err(CloseReason::Panicked),
            }
            next = self.bot_jobs.try_join_next();
        }
        Ok(replies)
    }

    /// Applies a batch, stores what it changed, and then tells everyone. It leaves `batch` empty.
    async fn step(
        &mut self,
        replies: Vec<BotReply>,
        batch: &mut Vec<RoomCommand>,
    ) -> Result<(), CloseReason> {
        // A move costs little in any ordinary room, but a request or a new connection can read all that it holds.
        let can_read_all =
            batch.iter().any(|command| matches!(command, RoomCommand::Call(..) | RoomCommand::Connect(..)));
        let is_slow = self.memory.is_huge() || (can_read_all && !self.memory.is_small());
        let effects =
            catch_panic(is_slow, || self.actor.run_batch(replies, batch.drain(..), self.rooms.store.time()))?;
        for job in effects.bot_jobs {
            self.start_bot_job(job);
        }
        if let Some(unsaved) = effects.unsaved {
            self.save(unsaved).await?;
        }
        self.table.update(&self.actor.room);
        for job in self.actor.room.take_model_jobs() {
            threads::spawn(
                &self.rooms.foreground,
                self.rooms.clone().run_model_job(self.code.to_owned(), job),
            );
        }
        for alert in catch_panic(is_slow, || self.actor.publish(self.rooms.store.now()))? {
            alerts::send(self.rooms, self.code, alert);
        }
        Ok(())
    }

    fn start_bot_job(&mut self, job: BotJob) {
        if job.is_long() {
            let reply = self.rooms.bots.run(|| job.run());
            self.bot_jobs.spawn(async { reply.await.expect("a bot's job catches the bot's panics") });
        } else {
            self.bot_jobs.spawn_blocking(|| job.run());
        }
    }

    async fn save(&mut self, unsaved: UnsavedChanges) -> Result<(), CloseReason> {
        self.memory.grow(unsaved.changes.len(), unsaved.is_restless);
        let is_deleted = unsaved.changes.iter().any(|change| matches!(change, Change::Deleted));
        let is_finished = unsaved.changes.iter().any(|change| matches!(change, Change::Finished(..)));
        self.rooms.store.save(self.code.to_owned(), unsaved).await.map_err(CloseReason::StoreFailed)?;
        if is_deleted {
            self.rooms.store.erase(&[self.code.to_owned()]).await;
            tracing::info!(room = self.code, "a room was deleted");
            self.actor.answer_calls();
            let error = ApiError::new(StatusCode::NOT_FOUND, message!("deleted"));
            return Err(CloseReason::Refused(error));
        }
        if is_finished {
            self.rooms.metrics.finished.inc();
            tracing::info!(room = self.code, "a match finished");
        }
        Ok(())
    }
}

/// The room is thrown away after a panic, so nothing sees what the work left half done.
/// Work that `is_slow` first hands this thread's other rooms to another thread.
fn catch_panic<T>(is_slow: bool, work: impl FnOnce() -> T) -> Result<T, CloseReason> {
    let work = || catch_unwind(AssertUnwindSafe(work)).map_err(|_| CloseReason::Panicked);
    if is_slow { block_in_place(work) } else { work() }
}
