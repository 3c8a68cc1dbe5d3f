//! A server with a long past. Real rooms are played, and their rows are then copied in the database.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use garnet_core::Tempo;
use garnet_protocol::{Action, HostOrder, LobbyChange, RoomAccess, RoomTerms};
use rusqlite::Connection;

use crate::client::{Socket, gather, read_update};
use crate::server::Server;
use crate::{PATIENCE, percentile, traffic};

const SEASON: &str = "season-1";

pub(crate) fn database(data: &Path) -> Result<Connection> {
    Ok(Connection::open(data.join("garnet.sqlite"))?)
}

/// Makes `times` of each room that passes a test.
fn multiply(db: &Connection, test: &str, times: u32) -> Result<()> {
    let copies = format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {times})
         SELECT code AS room, code || i AS copy FROM rooms, n WHERE {test}"
    );
    Ok(db.execute_batch(&format!(
        "BEGIN; {copies};
         INSERT INTO rooms SELECT copy, charter, restless, changed, created FROM copies JOIN rooms ON code = room;
         INSERT INTO inputs (room, input) SELECT copy, input FROM copies JOIN inputs USING (room) ORDER BY copy, id;
         INSERT INTO chat (room, line) SELECT copy, line FROM copies JOIN chat USING (room) ORDER BY copy, id;
         INSERT INTO chapters (room, chapter, frames) SELECT copy, chapter, frames FROM copies JOIN chapters USING (room) ORDER BY copy, id;
         INSERT INTO archives SELECT copy, archive, replay FROM copies JOIN archives USING (room);
         DROP TABLE copies; COMMIT"
    ))?)
}

/// A hosted season of thirteen people, whose host has closed this many phases. Gives their tickets, the host's first.
async fn season(server: &Server, tempo: Tempo, closings: u32) -> Result<Vec<RoomAccess>> {
    let tickets = gather(server, SEASON, RoomTerms { tempo, ..RoomTerms::default() }, 13, true)?;
    Socket::enter(server, &tickets[0]).await?.0.change_lobby(LobbyChange::Start).await?;
    for ticket in &tickets[1..] {
        Socket::enter(server, ticket).await?.0.act("begin", Action::Begin).await?;
    }
    for number in 0..closings {
        let (mut host, first) = Socket::enter(server, &tickets[0]).await?;
        let prompt = read_update(&first)?
            .room
            .and_then(|room| Some(room.console.as_ref()?.prompt))
            .context("no console")?;
        let order = HostOrder::Close { prompt };
        // A bot that minds an absent seat may have moved the match on.
        let _ = host.act(&number.to_string(), Action::Host { order }).await;
    }
    Ok(tickets)
}

pub(crate) async fn start(garnet: &Path) -> Result<()> {
    let data = tempfile::tempdir_in(".")?;
    let server = Server::garnet(garnet, data.path())?;
    traffic::play(traffic::seat(&server, false, 100).await?, Duration::ZERO, PATIENCE).await?;
    let mut tickets = vec![];
    for number in 0..10 {
        tickets = season(&server, Tempo::Daily, 2 * number).await?;
    }
    drop(server);
    let db = database(data.path())?;
    multiply(&db, "restless", 100)?;
    multiply(&db, "code IN (SELECT room FROM archives)", 1000)?;
    let count = |sql| db.query_row(sql, [], |row| row.get::<_, u64>(0));
    let (finished, open) =
        (count("SELECT count(*) FROM archives")?, count("SELECT count(*) FROM rooms WHERE restless")?);
    let size = count("SELECT page_count * page_size / 1000000 FROM pragma_page_count, pragma_page_size")?;
    drop(db);

    let began = Instant::now();
    let server = Server::garnet(garnet, data.path())?;
    server.get("/healthz")?;
    let ready = began.elapsed();
    Socket::enter(&server, &tickets[1]).await?;
    println!("{finished} finished matches and {open} open seasons, in {size} MB on disk.");
    println!("Ready in {ready:.0?}, and a player is back in a season after {:.0?}", began.elapsed());
    while server.metric("garnet_sleeping_rooms")? < open || server.metric("garnet_open_rooms")? > 0 {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    let [now, most] = server.memory()?;
    println!("After {:.0?} no room is in memory: {now} MB, from a peak of {most} MB", began.elapsed());
    Ok(())
}

pub(crate) async fn chat(garnet: &Path) -> Result<()> {
    println!("Medians in milliseconds, in a season of thirteen.");
    for lines in [20_000, 200_000] {
        let data = tempfile::tempdir_in(".")?;
        let server = Server::garnet(garnet, data.path())?;
        let tickets = season(&server, Tempo::Rules, 0).await?.split_off(1);
        for (number, ticket) in tickets.iter().enumerate() {
            let (mut socket, _) = Socket::enter(&server, ticket).await?;
            let text = "I will back you if you back me next time.";
            let neighbour = format!("P{}", (number + 1) % 13 + 1);
            socket.act("a", say_in_hall(text)).await?;
            socket
                .act("b", Action::Whisper { to: vec![neighbour], text: text.to_owned(), meaning: None })
                .await?;
        }
        drop(server);
        database(data.path())?.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1 / 26)
             INSERT INTO chat (room, line) SELECT room, line FROM n, chat WHERE instr(line, 'I will back you') ORDER BY i, id",
            [lines],
        )?;
        let mut times = RequestTimes::default();
        for round in 0..9 {
            time_requests(&Server::garnet(garnet, data.path())?, &tickets, round, &mut times).await?;
        }
        let median = |times: &mut [Duration]| percentile(times, 0.5);
        println!(
            "{lines} lines: a move {:.2}, a line {:.2}, a reconnect {:.2}, a new device {:.2}, \
             and opening the room from disk {:.0}",
            median(&mut times.moving),
            median(&mut times.saying),
            median(&mut times.reconnect),
            median(&mut times.new_device),
            median(&mut times.opening),
        );
    }
    Ok(())
}

fn say_in_hall(text: &str) -> Action {
    Action::Say { channel: "Hall".to_owned(), text: text.to_owned(), meaning: None }
}

/// How long each kind of request has taken.
#[derive(Default)]
struct RequestTimes {
    opening: Vec<Duration>,
    new_device: Vec<Duration>,
    reconnect: Vec<Duration>,
    moving: Vec<Duration>,
    saying: Vec<Duration>,
}

async fn timed<T>(times: &mut Vec<Duration>, work: impl Future<Output = Result<T>>) -> Result<T> {
    let began = Instant::now();
    work.await.inspect(|_| times.push(began.elapsed()))
}

async fn time_requests(
    server: &Server,
    tickets: &[RoomAccess],
    round: u32,
    times: &mut RequestTimes,
) -> Result<()> {
    let mut connected = vec![timed(&mut times.opening, Socket::enter(server, &tickets[0])).await?.0];
    // The first seat never says that it is ready, so the briefing stays open.
    for ticket in &tickets[1..] {
        let first = read_update(&timed(&mut times.new_device, Socket::enter(server, ticket)).await?.1)?;
        let events = first.events.last().map_or(0, |event| event.n);
        let chat = first.chat.last().map_or(0, |line| line.n);
        let (mut socket, _) =
            timed(&mut times.reconnect, Socket::reconnect(server, ticket, events, chat)).await?;
        let id = format!("round {round}");
        let prompt = first
            .room
            .and_then(|room| Some(room.scene.as_ref()?.prompt.as_ref()?.id))
            .context("no prompt")?;
        timed(&mut times.moving, socket.act(&id, Action::Move { prompt, text: "ready".to_owned() })).await?;
        timed(&mut times.saying, socket.act(&id, say_in_hall("Ready"))).await?;
        connected.push(socket);
    }
    Ok(())
}
