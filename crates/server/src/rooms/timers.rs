//! The tasks that run for as long as the server does.

use std::sync::Arc;
use std::time::Duration;

use garnet_core::Millis;
use tokio::sync::oneshot;
use tokio::time::sleep;

use super::{RoomCommand, RoomManager};
use crate::threads;

/// How often the time is stored while any clock runs, and how often space and sleeping rooms are looked at.
const TICK: Duration = Duration::from_secs(1);
/// A larger jump of the wall clock wakes every sleeping room, since its deadline may have moved.
const LARGEST_CLOCK_DRIFT: Millis = Millis::seconds(30);
const ERASE_EVERY: Duration = Duration::from_hours(6);

/// `left_hidden` are the rooms that the server's last run left half imported or half erased.
pub(super) fn start(rooms: &Arc<RoomManager>, left_hidden: Vec<String>) {
    threads::spawn(&rooms.foreground, save_time_and_measure_space(rooms.clone()));
    threads::spawn(&rooms.foreground, wake_due_rooms(rooms.clone()));
    threads::spawn(&rooms.foreground, erase_abandoned_rooms(rooms.clone(), left_hidden));
}

async fn save_time_and_measure_space(rooms: Arc<RoomManager>) {
    loop {
        sleep(TICK).await;
        let has_clocks = rooms.registry.open_count() > 0 || rooms.registry.sleeping_count() > 0;
        // After a failed write, only another write can show that the disk works again.
        if has_clocks || rooms.store.is_failing() {
            rooms.store.save_time().await;
        }
        if let Ok(bytes) = rooms.store.space_left().await {
            rooms.metrics.space_left.set(bytes as i64);
        }
    }
}

/// One room is opened at a time, which leaves the other cores to those who are playing.
async fn wake_due_rooms(rooms: Arc<RoomManager>) {
    let mut known_epoch = rooms.store.time().epoch;
    loop {
        let epoch = rooms.store.time().epoch;
        // While writes fail the server's clock stands still, which would look like a jump.
        let has_jumped = epoch.0.abs_diff(known_epoch.0) > LARGEST_CLOCK_DRIFT.0 && !rooms.store.is_failing();
        let due = if has_jumped {
            known_epoch = epoch;
            rooms.registry.all_sleeping()
        } else {
            rooms.registry.due_to_wake()
        };
        for code in due {
            let (opened, wait_until_open) = oneshot::channel();
            // If the room has closed, the command is dropped here, which ends the wait too.
            let _ = rooms.mailbox(&code).send(RoomCommand::Wake(opened)).await;
            let _ = wait_until_open.await;
        }
        rooms.metrics.sleeping_rooms.set(rooms.registry.sleeping_count() as i64);
        sleep(TICK).await;
    }
}

async fn erase_abandoned_rooms(rooms: Arc<RoomManager>, left_hidden: Vec<String>) {
    rooms.store.erase(&left_hidden).await;
    loop {
        sleep(ERASE_EVERY).await;
        match rooms.store.hide_abandoned().await {
            Ok(codes) if codes.is_empty() => {}
            Ok(codes) => {
                rooms.store.erase(&codes).await;
                tracing::info!(rooms = codes.len(), "erased abandoned rooms");
            }
            Err(error) => tracing::error!(%error, "cannot erase abandoned rooms"),
        }
    }
}
