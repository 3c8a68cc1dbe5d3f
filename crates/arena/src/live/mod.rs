//! An agent in a live room, beside people. It is sent the same turns as in a tournament, but the clock runs.

mod client;
mod seat;

use std::sync::mpsc;
use std::thread;

use garnet_env::text::{AgentTurn, Limits};
use garnet_match::Catalogue;

use self::client::RoomClient;
use self::seat::AgentSeat;
use crate::agent::ModelUsage;
use crate::{ArenaEntrant, ArenaError};

/// An agent, and the room in which it is to play.
pub struct RoomAgent<'a> {
    pub entrant: &'a ArenaEntrant,
    /// The room's link.
    pub address: &'a str,
    pub name: &'a str,
    pub limits: Limits,
    /// The most turns that the agent gets under one clock.
    pub laps: u32,
}

impl RoomAgent<'_> {
    /// Joins, and plays until the match ends. `log` gets what a person who watches should know.
    pub fn play(&self, catalogue: &Catalogue, log: &dyn Fn(&str)) -> Result<(), ArenaError> {
        let usage = ModelUsage::default();
        let Some(mut agent) = self.entrant.start_agent(&usage, None).map_err(ArenaError::Other)? else {
            return Err(ArenaError::Other("The room's owner can add bots from its lobby.".to_owned()));
        };
        let client = RoomClient::join(self.address, self.name)?;
        let page = self.address.split_once('#').map_or(self.address, |(page, _)| page);
        log(&format!("Seated. To come back to this seat, use the link {page}#seat={}", client.token));
        let mut seat = AgentSeat::new(self, catalogue, log, client);

        // The agent thinks on a thread of its own. The socket must be read meanwhile, or the server would take us for gone.
        thread::scope(|scope| {
            let (turn_sender, turns) = mpsc::channel::<AgentTurn>();
            let (reply_sender, replies) = mpsc::channel();
            let agent = &mut agent;
            scope.spawn(move || {
                for turn in turns {
                    if reply_sender.send(agent.reply(&turn, &mut |_| {})).is_err() {
                        break;
                    }
                }
            });
            while !seat.is_match_over() {
                seat.poll()?;
                for reply in replies.try_iter() {
                    seat.take_reply(reply)?;
                }
                if let Some(turn) = seat.next_turn() {
                    turn_sender.send(turn).expect("the agent's thread runs for as long as turns can come");
                }
            }
            Ok::<(), ArenaError>(())
        })?;
        if let Some(scene) = seat.scene() {
            agent.finish(&seat.unread_lines(), scene);
        }
        Ok(())
    }
}
