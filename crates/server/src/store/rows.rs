//! Rows hold JSON, and large ones hold it gzipped.

use std::io::{self, BufReader, BufWriter, Read};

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

pub(super) fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut writer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::fast()));
    serde_json::to_writer(&mut writer, value)?;
    Ok(writer.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?)
}

pub(crate) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T> {
    /// Parsing as it is unpacked is slower, but spares a second copy.
    const LARGEST_COPIED: usize = 4 << 20;

    if unpacked_size(packed) > LARGEST_COPIED {
        return Ok(serde_json::from_reader(BufReader::new(GzDecoder::new(packed)))?);
    }
    let mut json = vec![];
    GzDecoder::new(packed).read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}

/// A gzip file's last four bytes give this.
pub(super) fn unpacked_size(packed: &[u8]) -> usize {
    packed.last_chunk().map_or(0, |size| u32::from_le_bytes(*size) as usize)
}

/// The JSON between the brackets of a packed list, unless it is empty.
pub(super) fn items(packed: &[u8]) -> Result<Option<impl Read>> {
    let length = unpacked_size(packed).saturating_sub("[]".len());
    let mut json = GzDecoder::new(packed);
    json.read_exact(&mut [0])?;
    Ok((length > 0).then(|| json.take(length as u64)))
}
