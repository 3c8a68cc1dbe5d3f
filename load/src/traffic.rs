//! Many matches at once.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use garnet_match::Bot;
use garnet_protocol::{LobbyChange, RoomTerms};
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::client::{Socket, gather};
use crate::duel::Player;
use crate::server::Server;
use crate::{PATIENCE, percentile};

/// Each player of a match that has one move this often moves every five seconds.
const HALF_A_TURN: Duration = Duration::from_millis(2500);

pub(crate) async fn seat(server: &Server, is_peer: bool, matches: usize) -> Result<Vec<Player>> {
    let mut players = vec![];
    for number in 0..matches {
        players.extend(if is_peer {
            Player::at_peer(server, number).await
        } else {
            Player::at_garnet(server, number).await
        }?);
    }
    Ok(players)
}

/// The matches' first moves are spread over one `pause`. Gives each move's wait, and the players, still connected.
pub(crate) async fn play(
    players: Vec<Player>,
    pause: Duration,
    length: Duration,
) -> Result<(Vec<Duration>, Vec<Player>)> {
    let (now, count, mut playing) = (Instant::now(), players.len() as u32, JoinSet::new());
    for (number, mut player) in (0..).zip(players) {
        let start = now + pause + pause * number / count;
        playing.spawn(async move {
            player.play(start, pause, now + pause + length).await.map(|waits| (waits, player))
        });
    }
    // A failure must end the wave at once, since the failed player's rival would wait for ever.
    let (mut waits, mut players) = (vec![], vec![]);
    while let Some(finished) = playing.join_next().await {
        let (own_waits, player) = finished??;
        waits.extend(own_waits);
        players.push(player);
    }
    Ok((waits, players))
}

#[derive(Default)]
struct Totals {
    waits: Vec<Duration>,
    time: Duration,
    cpu: Duration,
}

pub(crate) async fn flat_out(garnet: &Path, peer: &[String]) -> Result<()> {
    const WAVES: usize = 10;
    let data = tempfile::tempdir_in(".")?;
    let (servers, mut totals) =
        ([Server::garnet(garnet, data.path())?, Server::peer(peer)?], [(); 2].map(|()| Totals::default()));
    // The first wave warms the peer's compiler up.
    for (wave, at) in (0..=WAVES).flat_map(|wave| [(wave, 0), (wave, 1)]) {
        let players = seat(&servers[at], at == 1, 200).await?;
        tokio::time::sleep(Duration::from_millis(200)).await;
        let (cpu, began) = (servers[at].cpu()?, Instant::now());
        let (waits, _connected) = play(players, Duration::ZERO, PATIENCE).await?;
        if wave > 0 {
            totals[at].time += began.elapsed();
            totals[at].cpu += servers[at].cpu()? - cpu;
            totals[at].waits.extend(waits);
        }
    }
    println!("200 matches of Black and White flat out, in {WAVES} waves each.");
    let [ours, theirs] = [("garnet, on disk", 0), ("boardgame.io, in memory", 1)].map(|(name, at)| {
        let Totals { waits, time, cpu } = &mut totals[at];
        let (rate, cost) =
            (waits.len() as f64 / time.as_secs_f64(), cpu.as_secs_f64() * 1e6 / waits.len() as f64);
        println!(
            "{name}: {rate:.0} moves a second, {cost:.0} µs of CPU a move, p99 {:.0} ms",
            percentile(waits, 0.99)
        );
        (rate, cost)
    });
    println!("{:.1} times the moves, and 1/{:.1} of the CPU", ours.0 / theirs.0, theirs.1 / ours.1);
    Ok(())
}

fn report(what: &str, waits: &mut [Duration], length: Duration) {
    let (rate, [middle, slow]) =
        (waits.len() as f64 / length.as_secs_f64(), [0.5, 0.99].map(|share| percentile(waits, share)));
    println!("{what}: {rate:.0} moves a second, p50 {middle:.1} ms, p99 {slow:.1} ms");
}

pub(crate) async fn crowd(garnet: &Path) -> Result<()> {
    const LENGTH: Duration = Duration::from_secs(35);
    let data = tempfile::tempdir_in(".")?;
    let server = Server::garnet(garnet, data.path())?;
    let (mut waits, _connected) = play(seat(&server, false, 5000).await?, HALF_A_TURN, LENGTH).await?;
    report(
        &format!("{} players, each moving every 5 s", server.metric("garnet_sockets")?),
        &mut waits,
        LENGTH,
    );
    println!(
        "{} matches ended meanwhile. Peak memory {} MB",
        server.metric("garnet_matches_finished_total")?,
        server.memory()?[1]
    );
    Ok(())
}

/// The same players with and without rooms in which two genius bots play Laser Chess as fast as they can think.
pub(crate) async fn neighbours(garnet: &Path) -> Result<()> {
    const LENGTH: Duration = Duration::from_secs(15);
    for rooms in [0, 32] {
        let data = tempfile::tempdir_in(".")?;
        let server = Server::garnet(garnet, data.path())?;
        let players = seat(&server, false, 1000).await?;
        for _ in 0..rooms {
            let (mut host, _) =
                Socket::enter(&server, &gather(&server, "laser-chess", RoomTerms::default(), 0, true)?[0])
                    .await?;
            host.change_lobby(LobbyChange::Fill { seats: 2, bot: Bot::Genius }).await?;
            host.change_lobby(LobbyChange::Start).await?;
        }
        let (cpu, began) = (server.cpu()?, Instant::now());
        let (mut waits, _connected) = play(players, HALF_A_TURN, LENGTH).await?;
        let cores = (server.cpu()? - cpu).div_duration_f64(began.elapsed());
        report(
            &format!("2,000 players beside {rooms} rooms of genius bots, with {cores:.1} cores busy"),
            &mut waits,
            LENGTH,
        );
    }
    Ok(())
}
