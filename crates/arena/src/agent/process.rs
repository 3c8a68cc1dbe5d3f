//! A child process that takes its own children with it, however it or we end.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The process ids of the programs that are running.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every program, and exits. The lock is held to the last, so no match can take that for a crash and go on.
pub fn exit_with_programs(status: i32) -> ! {
    let running = running();
    for &id in running.iter() {
        kill_group(id);
    }
    std::process::exit(status)
}

pub(super) struct ProcessGroup(pub(super) Child);

impl ProcessGroup {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut running = running();
        let child = command.spawn()?;
        running.push(child.id());
        Ok(Self(child))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        running().retain(|&id| id != self.0.id());
        kill_group(self.0.id());
        // The child may have ended already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(leader) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
        // The whole group may have ended already.
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn kill_group(_: u32) {}
