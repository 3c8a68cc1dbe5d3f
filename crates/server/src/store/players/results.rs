//! Adding a finished match to its players' careers. It is done in the transaction that stores the match's end.

use garnet_protocol::{Finish, PlaceResult, RatingChange, RatingPool};
use garnet_room::{Key, MatchResults, RatedDuel, SeatResult};
use rusqlite::{Connection, params};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::career::{self, TallyKind};
use super::{PlayerId, Result, all_rows, execute, first_row};
use crate::store::json::to_text;

/// A bot's rating is fixed, but it is only an estimate of its strength.
const BOT_DEVIATION: f64 = 60.0;

/// A player's place in the room.
struct Place {
    id: i64,
    player: PlayerId,
    key: Key,
    seat: Option<String>,
    game: String,
    is_from_start: bool,
    has_result: bool,
    is_counted: bool,
}

/// The latest comes first.
fn places_in(db: &Connection, code: &str) -> Result<Vec<Place>> {
    let sql = "SELECT id, player, key, seat, game, is_from_start, result IS NOT NULL, is_counted FROM places
        WHERE room = ? AND +player IS NOT NULL ORDER BY id DESC";
    all_rows(db, sql, params![code], |row| {
        let (id, player, key, seat, game, is_from_start, has_result, is_counted) = row.try_into()?;
        Ok(Place { id, player, key: Key::from_hash(key), seat, game, is_from_start, has_result, is_counted })
    })
}

/// A place that has its result already is left as it is, so this can be done again for one that is adopted later.
pub(crate) fn record(db: &Connection, code: &str, results: &MatchResults) -> Result<()> {
    let places = places_in(db, code)?;
    let rating_changes = rate(db, results, &places)?;
    for place in places.iter().filter(|place| !place.has_result) {
        let seat = results.seats.iter().find(|seat| seat.key == place.key);
        let mut result = seat.map_or_else(
            || PlaceResult::unranked(Finish::Left, results.competitors),
            |seat| seat.result.clone(),
        );
        result.rating = rating_changes.iter().find(|(id, _)| *id == place.id).map(|&(_, change)| change);
        // A seat can be handed on after the end, and must not count again.
        let was_counted = places.iter().any(|other| other.is_counted && other.seat == place.seat);
        let to_count = if was_counted { None } else { seat };
        let sql = "UPDATE places SET result = ?, is_counted = ? WHERE id = ?";
        execute(db, sql, params![to_text(&result)?, to_count.is_some(), place.id])?;
        if let Some(seat) = to_count {
            count(db, place, seat, results.is_hosted)?;
        }
    }
    Ok(())
}

fn count(db: &Connection, place: &Place, seat: &SeatResult, is_hosted: bool) -> Result<()> {
    if let Some(tally) = &seat.game {
        career::add_tally(db, place.player, TallyKind::Game, is_hosted, tally)?;
    }
    for tally in &seat.characters {
        career::add_tally(db, place.player, TallyKind::Character, is_hosted, tally)?;
    }
    if let Some(rung) = seat.result.rung
        && seat.result.finish == Finish::Won
        && !seat.result.was_helped
        && place.is_from_start
    {
        career::climb(db, place.player, &place.game, rung)?;
    }
    Ok(())
}

/// Rates those who had the seats when play began, so that handing a seat on escapes no loss. Gives each change with
/// the id of its place.
fn rate(db: &Connection, results: &MatchResults, places: &[Place]) -> Result<Vec<(i64, RatingChange)>> {
    let mut duellists = vec![];
    for seat in &results.seats {
        match places.iter().find(|place| place.is_from_start && place.seat == seat.seat) {
            Some(place) if !place.has_result => duellists.push((place, seat)),
            _ => return Ok(vec![]),
        }
    }
    let config = Glicko2Config::new();
    match (results.rated, &duellists[..]) {
        (Some(RatedDuel::AgainstBot { rating }), &[(place, seat)]) => {
            let pool = RatingPool::Bots;
            let before = rating_of(db, place, pool)?;
            let bot = Glicko2Rating { rating, deviation: BOT_DEVIATION, ..Glicko2Rating::new() };
            let (after, _) = glicko2(&before, &bot, &outcome(seat), &config);
            Ok(vec![(place.id, save_rating(db, place, pool, before, after)?)])
        }
        (Some(RatedDuel::BetweenPeople), &[(first, seat), (second, _)]) if first.player != second.player => {
            let pool = RatingPool::People;
            let first_before = rating_of(db, first, pool)?;
            let second_before = rating_of(db, second, pool)?;
            let (first_after, second_after) = glicko2(&first_before, &second_before, &outcome(seat), &config);
            Ok(vec![
                (first.id, save_rating(db, first, pool, first_before, first_after)?),
                (second.id, save_rating(db, second, pool, second_before, second_after)?),
            ])
        }
        _ => Ok(vec![]),
    }
}

fn outcome(duellist: &SeatResult) -> Outcomes {
    match duellist.result.finish {
        Finish::Won => Outcomes::WIN,
        Finish::Tied => Outcomes::DRAW,
        _ => Outcomes::LOSS,
    }
}

fn rating_of(db: &Connection, place: &Place, pool: RatingPool) -> Result<Glicko2Rating> {
    let sql = "SELECT rating, deviation, volatility FROM ratings WHERE player = ? AND game = ? AND is_against_bots = ?";
    let stored = first_row(db, sql, params![place.player, place.game, pool == RatingPool::Bots], |row| {
        Ok(Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? })
    })?;
    Ok(stored.unwrap_or_default())
}

fn save_rating(
    db: &Connection,
    place: &Place,
    pool: RatingPool,
    before: Glicko2Rating,
    after: Glicko2Rating,
) -> Result<RatingChange> {
    let sql = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1)
        ON CONFLICT DO UPDATE SET (rating, deviation, volatility, matches) = (?4, ?5, ?6, matches + 1)";
    let Glicko2Rating { rating, deviation, volatility } = after;
    execute(
        db,
        sql,
        params![place.player, place.game, pool == RatingPool::Bots, rating, deviation, volatility],
    )?;
    Ok(RatingChange {
        pool,
        before: before.rating.round() as i32,
        after: rating.round() as i32,
        is_provisional: career::is_provisional(deviation),
    })
}
