//! Black and White over a socket. One client plays both Garnet and boardgame.io, so that it costs them the same.
//!
//! While a match is timed, the client reads only the few fields that it needs from either server, and writes its moves
//! by hand. Parsing the protocol's whole types would take CPU from Garnet's side alone.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use garnet_protocol::{Action, LobbyChange, RoomTerms};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use crate::client::{Socket, gather};
use crate::server::Server;

/// A player resigns after four drawn games. A fifth, played flat out, would pass a socket's limit on bursts.
const MOST_MOVES: usize = 4 * 9;

pub(crate) struct Player {
    socket: Socket,
    seat: usize,
    /// For boardgame.io: the match's id, and this seat's credentials.
    pass: Option<[Value; 2]>,
    /// The tiles in the order in which it will play them, from the last.
    tiles: Vec<u64>,
    position: DuelPosition,
}

#[derive(Clone, Copy, Default)]
struct DuelPosition {
    step: u64,
    turn: Option<usize>,
    is_over: bool,
}

#[derive(Deserialize)]
struct PartialMessage<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    update: Option<PartialUpdate>,
}

#[derive(Deserialize)]
struct PartialUpdate {
    room: Option<PartialRoom>,
}

#[derive(Deserialize)]
struct PartialRoom {
    scene: Option<PartialScene>,
}

#[derive(Deserialize)]
struct PartialScene {
    awaited: Vec<usize>,
    prompt: Option<PartialPrompt>,
}

#[derive(Deserialize)]
struct PartialPrompt {
    id: u64,
}

#[derive(Deserialize)]
struct PeerState {
    #[serde(rename = "_stateID")]
    id: u64,
    ctx: PeerTurn,
}

#[derive(Deserialize)]
struct PeerTurn {
    #[serde(rename = "currentPlayer")]
    player: String,
    gameover: Option<IgnoredAny>,
}

impl Player {
    fn new(socket: Socket, seat: usize, pass: Option<[Value; 2]>, number: usize) -> Self {
        let mut tiles = Vec::from_iter(0..9);
        let noise = |tile: &u64| {
            (tile + 9 * (2 * number + seat) as u64).wrapping_pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        tiles.sort_by_key(noise);
        Self { socket, seat, pass, tiles, position: DuelPosition::default() }
    }

    /// Both seats of a match that has begun.
    pub(crate) async fn at_garnet(server: &Server, number: usize) -> Result<Vec<Self>> {
        let mut players = vec![];
        for (seat, ticket) in
            gather(server, "black-and-white", RoomTerms::default(), 2, false)?.iter().enumerate()
        {
            players.push(Self::new(Socket::enter(server, ticket).await?.0, seat, None, number));
        }
        players[0].socket.change_lobby(LobbyChange::Start).await?;
        for player in &mut players {
            player.socket.act("begin", Action::Begin).await?;
        }
        for player in &mut players {
            while player.position.turn.is_none() {
                player.listen().await?;
            }
        }
        Ok(players)
    }

    /// The same, in socket.io's framing.
    pub(crate) async fn at_peer(server: &Server, number: usize) -> Result<Vec<Self>> {
        let id = server.post::<Value>("/games/tiles/create", &json!({ "numPlayers": 2 }))?["matchID"].take();
        let mut players = vec![];
        for seat in 0..2 {
            let path = format!("/games/tiles/{}/join", id.as_str().context("no match")?);
            let mut ticket: Value =
                server.post(&path, &json!({ "playerID": seat.to_string(), "playerName": "P" }))?;
            let (pass, mut socket) = (
                ticket["playerCredentials"].take(),
                Socket::open(server, "/socket.io/?EIO=4&transport=websocket").await?,
            );
            socket.send("40/tiles,".to_owned()).await?;
            while !socket.receive().await?.starts_with("40/tiles") {}
            socket.send(format!("42/tiles,{}", json!(["sync", id, seat.to_string(), pass, 2]))).await?;
            while !socket.receive().await?.starts_with("42/tiles,[\"sync\"") {}
            let position = DuelPosition { turn: Some(0), ..DuelPosition::default() };
            players.push(Self { position, ..Self::new(socket, seat, Some([id.clone(), pass]), number) });
        }
        Ok(players)
    }

    /// Reads one message, and says whether it had a new position.
    async fn listen(&mut self) -> Result<bool> {
        let text = self.socket.receive().await?;
        let position =
            match text.strip_prefix("42/tiles,") {
                Some(event) if event.starts_with("[\"update\"") => {
                    let (_, _, PeerState { id, ctx }, _): (IgnoredAny, IgnoredAny, _, IgnoredAny) =
                        serde_json::from_str(event)?;
                    Some(DuelPosition {
                        step: id,
                        turn: ctx.player.parse().ok(),
                        is_over: ctx.gameover.is_some(),
                    })
                }
                _ if text == "2" => self.socket.send("3".to_owned()).await.map(|()| None)?,
                _ if self.pass.is_some() => None,
                _ => match serde_json::from_str(&text)? {
                    PartialMessage { kind: "refused" | "closed", .. } => bail!("{text}"),
                    PartialMessage { update, .. } => update.and_then(|update| update.room?.scene).map(
                        |PartialScene { awaited, prompt }| DuelPosition {
                            is_over: prompt.is_none(),
                            step: prompt.map_or(0, |prompt| prompt.id),
                            turn: awaited.first().copied(),
                        },
                    ),
                },
            };
        let is_new = position.is_some_and(|new| new.step != self.position.step || new.is_over);
        self.position = position.unwrap_or(self.position);
        Ok(is_new)
    }

    /// Plays until the end, or until `stop`. It makes its first move no sooner than `start`, and each after a
    /// `pause`. Gives the time from sending each move to having the position that follows it.
    pub(crate) async fn play(
        &mut self,
        start: Instant,
        pause: Duration,
        stop: Instant,
    ) -> Result<Vec<Duration>> {
        let (mut waits, order) = (vec![], self.tiles.clone());
        while !self.position.is_over {
            let is_own = self.position.turn == Some(self.seat);
            let due = if is_own { start.max(Instant::now() + pause).min(stop) } else { stop };
            if !is_own || !pause.is_zero() {
                // It goes on reading meanwhile, so that pings are answered.
                match timeout_at(due, async {
                    while !self.listen().await? {}
                    anyhow::Ok(())
                })
                .await
                {
                    Ok(heard) => {
                        heard?;
                        continue;
                    }
                    Err(_) if due == stop => break,
                    Err(_) => {}
                }
            }
            // A drawn game is played again, in another order.
            if self.tiles.is_empty() {
                self.tiles.clone_from(&order);
                self.tiles.rotate_left((1 + self.seat) * waits.len() / 9 % 9);
            }
            let message = if waits.len() < MOST_MOVES { self.next_move() } else { self.resignation() };
            let sent = Instant::now();
            self.socket.send(message).await?;
            while !self.listen().await? {}
            waits.push(sent.elapsed());
        }
        Ok(waits)
    }

    fn resignation(&self) -> String {
        let action = Action::Move { prompt: self.position.step as u32, text: "resign".to_owned() };
        json!({ "type": "act", "id": "resign", "action": action }).to_string()
    }

    fn next_move(&mut self) -> String {
        let (tile, step, seat) = (self.tiles.pop().unwrap_or_default(), self.position.step, self.seat);
        match &self.pass {
            None => format!(
                r#"{{"type":"act","id":"{step}","action":{{"type":"move","prompt":{step},"text":"play {tile}"}}}}"#
            ),
            Some([id, pass]) => format!(
                r#"42/tiles,["update",{{"type":"MAKE_MOVE","payload":{{"type":"lay","args":[{tile}],"playerID":"{seat}","credentials":{pass}}}}},{step},{id},"{seat}"]"#
            ),
        }
    }
}
