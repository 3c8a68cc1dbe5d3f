//! A player's totals.

use garnet_protocol::{Career, LadderProgress, Rating, RatingPool, Tally};
use garnet_room::portraits_for_name;
use rusqlite::{Connection, params};

use super::{PlayerId, Result, all_rows, execute, profiles};

/// Whether a rating with this deviation rests on too few matches to trust.
pub(super) fn is_provisional(deviation: f64) -> bool {
    deviation > 110.0
}

/// What a tally is of.
#[derive(Clone, Copy)]
pub(super) enum TallyKind {
    Game,
    Character,
}

impl TallyKind {
    fn as_str(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Character => "character",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CareerReader {
    Owner,
    /// They are shown nothing of rooms with hosts.
    Anyone,
}

const ADD_TO_TALLY: &str = "ON CONFLICT DO UPDATE SET
    played = played + excluded.played, won = won + excluded.won,
    kept = kept + excluded.kept, broken = broken + excluded.broken,
    kept_to_them = kept_to_them + excluded.kept_to_them, broken_to_them = broken_to_them + excluded.broken_to_them";

pub(crate) fn read(db: &Connection, player: PlayerId, reader: CareerReader) -> Result<Career> {
    let ladders = "SELECT game, climbed FROM ladders WHERE player = ?";
    let days = "SELECT day FROM solved_puzzles WHERE player = ? ORDER BY day";
    let mut profile = profiles::profile(db, player)?;
    if profile.portrait.is_none() {
        profile.portrait = portraits_for_name(&profile.name).first().map(ToString::to_string);
    }
    Ok(Career {
        profile,
        games: tallies(db, player, TallyKind::Game, reader)?,
        characters: tallies(db, player, TallyKind::Character, reader)?,
        ratings: ratings(db, player)?,
        ladders: all_rows(db, ladders, params![player], |row| {
            Ok(LadderProgress { game: row.get(0)?, climbed: row.get(1)? })
        })?,
        solved_days: all_rows(db, days, params![player], |row| row.get(0))?,
    })
}

fn tallies(db: &Connection, player: PlayerId, kind: TallyKind, reader: CareerReader) -> Result<Vec<Tally>> {
    let sql =
        "SELECT id, sum(played), sum(won), sum(kept), sum(broken), sum(kept_to_them), sum(broken_to_them)
        FROM tallies WHERE player = ? AND kind = ? AND (? OR NOT is_hosted) GROUP BY id ORDER BY 2 DESC, id";
    all_rows(db, sql, params![player, kind.as_str(), reader == CareerReader::Owner], |row| {
        let (id, played, won, kept, broken, kept_to_them, broken_to_them) = row.try_into()?;
        Ok(Tally { id, played, won, kept, broken, kept_to_them, broken_to_them })
    })
}

fn ratings(db: &Connection, player: PlayerId) -> Result<Vec<Rating>> {
    let sql = "SELECT game, is_against_bots, rating, deviation, matches FROM ratings WHERE player = ?";
    all_rows(db, sql, params![player], |row| {
        let (game, is_against_bots, rating, deviation, matches): (_, bool, f64, f64, _) = row.try_into()?;
        Ok(Rating {
            game,
            pool: if is_against_bots { RatingPool::Bots } else { RatingPool::People },
            rating: rating.round() as i32,
            is_provisional: is_provisional(deviation),
            matches,
        })
    })
}

pub(super) fn add_tally(
    db: &Connection,
    player: PlayerId,
    kind: TallyKind,
    is_hosted: bool,
    tally: &Tally,
) -> Result<()> {
    let sql = format!("INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) {ADD_TO_TALLY}");
    let Tally { id, played, won, kept, broken, kept_to_them, broken_to_them } = tally;
    let values = params![
        player,
        kind.as_str(),
        id,
        is_hosted,
        played,
        won,
        kept,
        broken,
        kept_to_them,
        broken_to_them
    ];
    execute(db, &sql, values).map(drop)
}

/// A rung counts only if it is the next one.
pub(super) fn climb(db: &Connection, player: PlayerId, game: &str, rung: usize) -> Result<()> {
    execute(db, "INSERT OR IGNORE INTO ladders VALUES (?, ?, 0)", params![player, game])?;
    let sql = "UPDATE ladders SET climbed = ?1 WHERE player = ?2 AND game = ?3 AND climbed = ?1 - 1";
    execute(db, sql, params![rung, player, game]).map(drop)
}

pub(crate) fn add_solved_days(db: &Connection, player: PlayerId, days: &[u32]) -> Result<()> {
    for day in days {
        execute(db, "INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?)", params![player, day])?;
    }
    Ok(())
}

/// Totals are added up. Of two ratings the one from more matches is kept, and of two ladders the higher.
pub(super) fn combine(db: &Connection, from: PlayerId, into: PlayerId) -> Result<()> {
    let tallies = format!(
        "INSERT INTO tallies SELECT ?2, kind, id, is_hosted, played, won, kept, broken, kept_to_them, broken_to_them
         FROM tallies WHERE player = ?1 {ADD_TO_TALLY}"
    );
    let ratings =
        "INSERT INTO ratings SELECT ?2, game, is_against_bots, rating, deviation, volatility, matches
        FROM ratings WHERE player = ?1
        ON CONFLICT DO UPDATE SET (rating, deviation, volatility, matches) =
            (excluded.rating, excluded.deviation, excluded.volatility, excluded.matches)
        WHERE excluded.matches > matches";
    let ladders = "INSERT INTO ladders SELECT ?2, game, climbed FROM ladders WHERE player = ?1
        ON CONFLICT DO UPDATE SET climbed = max(climbed, excluded.climbed)";
    let puzzles = "INSERT OR IGNORE INTO solved_puzzles SELECT ?2, day FROM solved_puzzles WHERE player = ?1";
    for sql in [&tallies, ratings, ladders, puzzles] {
        execute(db, sql, params![from, into])?;
    }
    Ok(())
}
