//! Adding a finished match to its players' careers. It is done in the transaction that stores the match's end.

use garnet_protocol::{Finish, PlaceResult, RatingChange, RatingPool};
use garnet_room::{MatchResults, RatedDuel, SeatResult};
use rusqlite::{Connection, params};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::career::{self, TallyKind};
use super::{PlayerId, Result, execute, first_row};
use crate::store::json::to_text;

/// A bot's rating is fixed, but it is only an estimate of its strength.
const BOT_DEVIATION: f64 = 60.0;

/// A player's place that has no result yet.
struct OpenPlace {
    id: i64,
    player: PlayerId,
    game: String,
    is_from_start: bool,
}

/// A place that has its result already is left as it is, so this can be done again for one that is adopted later.
pub(crate) fn record(db: &Connection, code: &str, results: &MatchResults) -> Result<()> {
    let mut open = vec![];
    for seat in &results.seats {
        let sql = "SELECT id, player, game, is_from_start FROM places
            WHERE key = ? AND room = ? AND +player IS NOT NULL AND result IS NULL";
        let place = first_row(db, sql, params![seat.key.as_str(), code], |row| {
            let (id, player, game, is_from_start) = row.try_into()?;
            Ok(OpenPlace { id, player, game, is_from_start })
        })?;
        open.extend(place.map(|place| (place, seat)));
    }
    let mut rating_changes = rate(db, results.rated, &open)?.into_iter();
    for (place, seat) in &open {
        let result = PlaceResult { rating: rating_changes.next(), ..seat.result.clone() };
        execute(db, "UPDATE places SET result = ? WHERE id = ?", params![to_text(&result)?, place.id])?;
        if let Some(tally) = &seat.game {
            career::add_tally(db, place.player, TallyKind::Game, results.is_hosted, tally)?;
        }
        for tally in &seat.characters {
            career::add_tally(db, place.player, TallyKind::Character, results.is_hosted, tally)?;
        }
        if let Some(rung) = result.rung
            && result.finish == Finish::Won
            && !result.was_helped
        {
            career::climb(db, place.player, &place.game, rung)?;
        }
    }
    Ok(())
}

/// Gives a change for each of the places, or none at all.
fn rate(
    db: &Connection,
    duel: Option<RatedDuel>,
    open: &[(OpenPlace, &SeatResult)],
) -> Result<Vec<RatingChange>> {
    if !open.iter().all(|(place, _)| place.is_from_start) {
        return Ok(vec![]);
    }
    let config = Glicko2Config::new();
    match (duel, open) {
        (Some(RatedDuel::AgainstBot { rating }), [(place, seat)]) => {
            let pool = RatingPool::Bots;
            let before = rating_of(db, place, pool)?;
            let bot = Glicko2Rating { rating, deviation: BOT_DEVIATION, ..Glicko2Rating::new() };
            let (after, _) = glicko2(&before, &bot, &outcome(seat), &config);
            Ok(vec![save_rating(db, place, pool, before, after)?])
        }
        (Some(RatedDuel::BetweenPeople), [(first, seat), (second, _)]) if first.player != second.player => {
            let pool = RatingPool::People;
            let first_before = rating_of(db, first, pool)?;
            let second_before = rating_of(db, second, pool)?;
            let (first_after, second_after) = glicko2(&first_before, &second_before, &outcome(seat), &config);
            Ok(vec![
                save_rating(db, first, pool, first_before, first_after)?,
                save_rating(db, second, pool, second_before, second_after)?,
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

fn rating_of(db: &Connection, place: &OpenPlace, pool: RatingPool) -> Result<Glicko2Rating> {
    let sql = "SELECT rating, deviation, volatility FROM ratings WHERE player = ? AND game = ? AND is_against_bots = ?";
    let stored = first_row(db, sql, params![place.player, place.game, pool == RatingPool::Bots], |row| {
        Ok(Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? })
    })?;
    Ok(stored.unwrap_or_default())
}

fn save_rating(
    db: &Connection,
    place: &OpenPlace,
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
    Ok(RatingChange { pool, before: before.rating.round() as i32, after: rating.round() as i32 })
}
