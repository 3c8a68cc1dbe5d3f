//! Benchmarks of a real server, which `cargo xtask bench` runs. Each starts its own on loopback, and ends by itself.
//! They read the server's use of CPU and memory from `/proc`, so they need Linux.

mod client;
mod duel;
mod players;
mod server;
mod stored;
mod traffic;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};

const PATIENCE: Duration = Duration::from_secs(10 * 60);

/// One thread is enough for the clients, and leaves the server the rest.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [garnet, part, peer @ ..] = &arguments[..] else {
        bail!("usage: garnet-load GARNET PART [PEER'S COMMAND]")
    };
    let garnet = Path::new(garnet);
    let run = async {
        match part.as_str() {
            "flat-out" => traffic::flat_out(garnet, peer).await,
            "crowd" => traffic::crowd(garnet).await,
            "neighbours" => traffic::neighbours(garnet).await,
            "start" => stored::start(garnet).await,
            "chat" => stored::chat(garnet).await,
            "players" => players::players(garnet).await,
            _ => bail!("There is no benchmark {part}."),
        }
    };
    tokio::time::timeout(PATIENCE, run).await.context("It took too long.")?
}

/// The time in milliseconds that this share of the samples are within.
fn percentile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort_unstable();
    samples
        .get((samples.len() as f64 * share) as usize)
        .or(samples.last())
        .map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
}
