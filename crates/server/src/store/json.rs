//! Rows hold JSON, and large ones hold it gzipped. Their messages are written as data, to be worded when they are sent.

use std::io::{self, BufWriter, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use garnet_core::message::as_data;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, StoreError};

pub(super) fn to_text(value: &impl Serialize) -> Result<String> {
    Ok(as_data(|| serde_json::to_string(value))?)
}

/// With `dyn Write`, this shares each type's serialiser with the HTTP responses.
pub(super) fn write(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    Ok(as_data(|| serde_json::to_writer(out, value))?)
}

/// Serde compiles a type's parser again for each kind of input. This parses a `str`, as imports do.
pub(super) fn parse<T: DeserializeOwned>(json: impl AsRef<[u8]>) -> Result<T> {
    let text = str::from_utf8(json.as_ref()).map_err(|_| StoreError::Json)?;
    Ok(serde_json::from_str(text)?)
}

/// A value as gzipped JSON.
pub(super) fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut writer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::fast()));
    write(value, &mut writer)?;
    Ok(writer.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?)
}

pub(crate) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T> {
    let mut json = vec![];
    GzDecoder::new(packed).read_to_end(&mut json)?;
    parse(json)
}

/// A gzip file's last four bytes give its size when unpacked. A row too short for that fails when it is read.
pub(super) fn unpacked_size(packed: &[u8]) -> usize {
    packed.last_chunk().map_or(0, |size| u32::from_le_bytes(*size) as usize)
}

/// The JSON between the brackets of a packed list, unless it is empty.
pub(super) fn list_items(packed: &[u8]) -> Result<Option<impl Read>> {
    let length = unpacked_size(packed).saturating_sub("[]".len());
    let mut json = GzDecoder::new(packed);
    let mut opening_bracket = [0];
    json.read_exact(&mut opening_bracket)?;
    if length == 0 {
        return Ok(None);
    }
    Ok(Some(json.take(length as u64)))
}
