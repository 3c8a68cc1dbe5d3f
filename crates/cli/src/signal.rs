//! Ctrl-C, and the system's request to stop.

use std::io;

/// Listens for a request to stop, from this call on. The future gives the exit status that a shell would report for
/// the signal. It must be called inside a Tokio runtime.
pub(crate) fn stop() -> io::Result<impl Future<Output = i32>> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut interrupt = signal(SignalKind::interrupt())?;
        let mut terminate = signal(SignalKind::terminate())?;
        Ok(async move {
            tokio::select! {
                _ = interrupt.recv() => 130,
                _ = terminate.recv() => 143,
            }
        })
    }
    #[cfg(not(unix))]
    Ok(async { tokio::signal::ctrl_c().await.map_or(1, |()| 130) })
}

/// Makes a write past the system's limit on a file's size fail as on a full disk. By default it ends the process.
pub(crate) fn outlive_file_limit() -> io::Result<()> {
    #[cfg(unix)]
    drop(tokio::signal::unix::signal(rustix::process::Signal::XFSZ.as_raw().into())?);
    Ok(())
}

/// Makes a request to stop print `farewell` and also end the agents' programs, which are in process groups of their
/// own.
pub(crate) fn stop_with_programs(farewell: &'static str) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let stop = {
        let _inside = runtime.enter();
        stop()?
    };
    std::thread::spawn(move || {
        let status = runtime.block_on(stop);
        eprintln!("\n{farewell}");
        garnet_arena::exit_with_programs(status)
    });
    Ok(())
}
