//! Rows hold JSON, and large ones hold it gzipped.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::Connection;
use rusqlite::types::FromSql;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;

pub(super) fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

pub(super) fn parse<T: DeserializeOwned>(rows: &[String]) -> Result<Vec<T>> {
    rows.iter().map(|text| Ok(serde_json::from_str(text)?)).collect()
}

/// The first column of a query about one room.
pub(super) fn column<T: FromSql>(db: &Connection, sql: &str, code: &str) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map([code], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub(crate) fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::fast());
    writer.write_all(&serde_json::to_vec(value)?)?;
    Ok(writer.finish()?)
}

pub(super) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T> {
    let mut json = vec![];
    GzDecoder::new(packed).read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}
