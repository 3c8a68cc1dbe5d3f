//! The rows of players. Each function takes the connection that [`Store::run`](super::Store::run) or
//! [`Store::read`](super::Store::read) gives.

pub(crate) mod blocks;
pub(crate) mod career;
pub(crate) mod devices;
pub(crate) mod places;
pub(crate) mod profiles;
pub(crate) mod results;

use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, ToSql};

use super::{Result, wall_clock};

/// It is never sent to a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayerId(i64);

impl ToSql for PlayerId {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for PlayerId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        i64::column_result(value).map(Self)
    }
}

type Values<'a> = &'a [&'a dyn ToSql];

/// Gives how many rows it changed.
fn execute(db: &Connection, sql: &str, values: Values) -> Result<usize> {
    Ok(db.prepare_cached(sql)?.execute(values)?)
}

fn first_row<T>(
    db: &Connection,
    sql: &str,
    values: Values,
    read: fn(&Row) -> rusqlite::Result<T>,
) -> Result<Option<T>> {
    Ok(db.prepare_cached(sql)?.query_row(values, read).optional()?)
}

fn all_rows<T>(
    db: &Connection,
    sql: &str,
    values: Values,
    read: fn(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
}

fn exists(db: &Connection, sql: &str, values: Values) -> Result<bool> {
    Ok(db.prepare_cached(sql)?.exists(values)?)
}

/// In milliseconds since 1970.
fn now() -> u64 {
    wall_clock().as_millis() as u64
}
