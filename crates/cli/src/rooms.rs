//! `garnet rooms`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use garnet_match::Catalogue;
use garnet_server::{ListedRoom, SeatLink, StoreError};

#[derive(Args)]
pub(crate) struct RoomsArgs {
    /// The server's folder.
    #[arg(long, value_name = "DIR", default_value = "garnet-data", global = true)]
    data: PathBuf,
    #[command(subcommand)]
    command: RoomsCommand,
}

#[derive(Subcommand)]
enum RoomsCommand {
    /// List every room, oldest first.
    List {
        /// Print one line of JSON for each.
        #[arg(long)]
        json: bool,
    },
    /// Erase a room for good, with its chat and its replay.
    Delete {
        /// The room's code.
        code: String,
    },
    /// Make a new link for somebody who has lost their seat. Their old one stops working, and the room is told.
    Link {
        /// The room's code.
        code: String,
        /// A player's or a host's name in that room.
        name: String,
    },
}

impl RoomsArgs {
    #[tokio::main]
    pub(crate) async fn run(self, catalogue: Catalogue, out: &mut dyn Write) -> Result<()> {
        let data = &self.data;
        match self.command {
            RoomsCommand::List { json } => list(data, json, out)?,
            RoomsCommand::Delete { code } => {
                let deleted = garnet_server::delete_room(data, catalogue, &code).await;
                deleted.with_context(|| format!("cannot delete {code} from {}", data.display()))?;
                writeln!(out, "Room {} is erased.", code.to_uppercase())?;
            }
            RoomsCommand::Link { code, name } => {
                let link = garnet_server::reissue_link(data, catalogue, &code, &name).await;
                let SeatLink { origin, path } =
                    link.with_context(|| format!("cannot make a link for {code} in {}", data.display()))?;
                if origin.is_none() {
                    eprintln!("The server is not running, so put its address in front of this.");
                }
                writeln!(out, "{}{path}", origin.unwrap_or_default())?;
            }
        }
        Ok(())
    }
}

fn list(data: &Path, as_json: bool, out: &mut dyn Write) -> Result<()> {
    let mut out = BufWriter::new(out);
    let mut heading = (!as_json).then(|| row("CODE", "STATUS", "CREATED (UTC)", "KB", "GAME", "PEOPLE"));
    let mut print = |room: ListedRoom| -> io::Result<()> {
        if as_json {
            return writeln!(out, "{}", serde_json::to_string(&room)?);
        }
        if let Some(heading) = heading.take() {
            writeln!(out, "{heading}")?;
        }
        let ListedRoom { code, status, created, bytes, game, people } = room;
        let size = bytes.div_ceil(1000).to_string();
        writeln!(out, "{}", row(&code, &status, &created, &size, &game, &people.join(", ")))
    };
    match garnet_server::list_rooms(data, &mut print) {
        // Unwrapped, so that a closed pipe is seen for what it is.
        Err(StoreError::Io(error)) => return Err(error.into()),
        listed => listed.with_context(|| format!("cannot list the rooms in {}", data.display()))?,
    }
    Ok(out.flush()?)
}

fn row(code: &str, status: &str, created: &str, size: &str, game: &str, people: &str) -> String {
    format!("{code:6}  {status:8}  {created:19}  {size:>6}  {game:20}  {people}")
}
