//! A player's pages on a server with 100,000 players and a million finished matches.
//!
//! One real duel is played, and its rows are then copied in the database. The copies have no moves or replays, since
//! these pages read none.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use garnet_protocol::{Action, LobbyChange, RoomTerms};
use serde_json::{Value, json};

use crate::client::{Socket, gather};
use crate::percentile;
use crate::server::Server;
use crate::stored::database;

/// The first player has one match in twenty, and the rest are shared among the others.
const COPIES: &str = "BEGIN;
    CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999999) SELECT i FROM n;
    CREATE TEMP TABLE real_places AS SELECT * FROM places;
    INSERT INTO players (name, lang) SELECT 'P' || i, 'en' FROM n WHERE i <= 99998;
    INSERT INTO devices (player, cookie, agent, added, seen) SELECT id, hex(randomblob(32)), '', 0, 0 FROM players WHERE id > 2;
    INSERT INTO rooms (code, charter) SELECT 'copy ' || i, '' FROM n;
    INSERT INTO archives SELECT 'copy ' || i, x'', x'' FROM n;
    INSERT INTO places (player, room, key, seat, is_host, game, is_season, since, is_from_start, result)
        SELECT iif(player = 1 AND i % 20 = 0, 1, 3 + abs(random()) % 99998), 'copy ' || i, hex(randomblob(32)),
            seat, 0, games.id, 0, since, 1, result
        FROM n JOIN games ON games.rowid = 1 + i % (SELECT count(*) FROM games) CROSS JOIN real_places ORDER BY i;
    INSERT OR REPLACE INTO tallies SELECT player, 'game', game, 0, count(*), 0, 0, 0, 0, 0 FROM places GROUP BY player, game;
    INSERT OR REPLACE INTO ratings SELECT player, id, 0, 1500, 80, 0.06, played FROM tallies;
    COMMIT";
const REQUESTS: usize = 200;

pub(crate) async fn players(garnet: &Path) -> Result<()> {
    let data = tempfile::tempdir_in(".")?;
    let server = Server::garnet(garnet, data.path())?;
    let cookies = play_duel(&server).await?;
    let games: Vec<Value> = serde_json::from_str(&server.get("/api/v1/games")?)?;
    drop(server);
    let db = database(data.path())?;
    db.execute_batch("PRAGMA cache_size = -1000000; PRAGMA synchronous = OFF; CREATE TEMP TABLE games (id)")?;
    for game in &games {
        db.execute("INSERT INTO games VALUES (?)", [game["id"].as_str()])?;
    }
    db.execute_batch(COPIES)?;
    let count =
        |table| db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, u64>(0));
    println!(
        "{} players and {} finished matches. Target: each page under 50 ms.",
        count("players")?,
        count("archives")?
    );
    let matches = count("places WHERE player = 1")?;
    drop(db);

    let server = Server::garnet(garnet, data.path())?;
    let room =
        serde_json::from_str::<Value>(&server.as_player(&cookies[1], "/me", None)?.1)?["places"][0]["code"]
            .clone();
    let room = format!("/rooms/{}", room.as_str().context("no place")?);
    let home = ["/games", "/me", "/tables", &room];
    let career = ["/me", "/me/career", "/me/places", "/me/settings"];
    for (page, paths) in [("The home page", home), ("A career", career)] {
        let mut times = vec![];
        for _ in 0..REQUESTS {
            let began = Instant::now();
            for path in paths {
                server.as_player(&cookies[0], path, None)?;
            }
            times.push(began.elapsed());
        }
        let first = times[0].as_secs_f64() * 1e3;
        println!(
            "{page}, for a player with {matches} matches, its requests one after another: \
             first {first:.1} ms, median {:.1} ms, slowest {:.1} ms",
            percentile(&mut times, 0.5),
            percentile(&mut times, 1.0),
        );
    }
    Ok(())
}

/// Gives the two players' cookies.
async fn play_duel(server: &Server) -> Result<Vec<String>> {
    let tickets = gather(server, "wishing-well", RoomTerms::default(), 2, false)?;
    let mut cookies = vec![];
    for ticket in &tickets {
        let (cookie, _) = server.as_player("", "/me", Some(&json!({})))?;
        server.as_player(&cookie, "/me/places", Some(&json!(ticket)))?;
        cookies.push(cookie);
    }
    let (mut socket, _) = Socket::enter(server, &tickets[0]).await?;
    socket.change_lobby(LobbyChange::Start).await?;
    socket.act("out", Action::Move { prompt: 0, text: "resign".to_owned() }).await?;
    ensure!(
        server.as_player(&cookies[0], "/me/places", None)?.1.contains("beaten"),
        "The duel has no result."
    );
    Ok(cookies)
}
