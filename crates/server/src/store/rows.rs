//! Rows hold JSON, and large ones hold it gzipped.

use std::io::{self, BufReader, BufWriter};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;

pub(super) fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

pub(super) fn rows<T: DeserializeOwned>(db: &Connection, sql: &str, code: &str) -> Result<Vec<T>> {
    let mut query = db.prepare_cached(sql)?;
    let texts = query.query_map([code], |row| row.get::<_, String>(0))?;
    texts.map(|text| Ok(serde_json::from_str(&text?)?)).collect()
}

pub(super) fn blobs(db: &Connection, sql: &str, code: &str) -> Result<Vec<Vec<u8>>> {
    Ok(db.prepare_cached(sql)?.query_map([code], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub(super) fn unpacked<T: DeserializeOwned>(db: &Connection, sql: &str, code: &str) -> Result<Vec<T>> {
    blobs(db, sql, code)?.iter().map(|packed| unpack(packed)).collect()
}

pub(crate) fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut writer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::fast()));
    serde_json::to_writer(&mut writer, value)?;
    Ok(writer.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?)
}

pub(super) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T> {
    Ok(serde_json::from_reader(BufReader::new(GzDecoder::new(packed)))?)
}

pub(super) fn unpack_pairs<A: DeserializeOwned, B: DeserializeOwned>(
    first: &[Vec<u8>],
    second: &[Vec<u8>],
) -> Result<Vec<(A, B)>> {
    first.iter().zip(second).map(|(first, second)| Ok((unpack(first)?, unpack(second)?))).collect()
}
