//! A release's folder of samples, and what it means to have kept one.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

pub(crate) struct Release(PathBuf);

impl Release {
    pub(crate) fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub(crate) fn all() -> Vec<Self> {
        let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../frozen")).unwrap();
        let all = Vec::from_iter(folders.map(|folder| Self(folder.unwrap().path())));
        assert!(!all.is_empty());
        all
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        let mut bytes = vec![];
        GzDecoder::new(&*fs::read(self.path(name)).unwrap()).read_to_end(&mut bytes).unwrap();
        bytes
    }

    pub(crate) fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.path(name), gzip(bytes)).unwrap();
    }

    pub(crate) fn read_json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    pub(crate) fn write_json(&self, name: &str, value: &Value) {
        self.write(name, value.to_string().as_bytes());
    }
}

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(vec![], Compression::best());
    packer.write_all(bytes).and_then(|()| packer.finish()).unwrap()
}

#[derive(Clone, Copy)]
pub(crate) enum Lists {
    /// Each keeps its length and its order.
    Fixed,
    /// Each may gain items anywhere.
    Open,
}

/// The path to the first part of `old` that `new` lacks. Objects may gain keys.
fn first_loss(old: &Value, new: &Value, lists: Lists) -> Option<String> {
    let within =
        |key: &dyn std::fmt::Display, old, new| Some(format!("/{key}{}", first_loss(old, new, lists)?));
    match (old, new, lists) {
        (Value::Object(old), Value::Object(new), _) => old.iter().find_map(|(key, old)| match new.get(key) {
            Some(new) => within(key, old, new),
            None => Some(format!("/{key} is gone")),
        }),
        (Value::Array(old), Value::Array(new), Lists::Fixed) if old.len() == new.len() => {
            old.iter().zip(new).enumerate().find_map(|(at, (old, new))| within(&at, old, new))
        }
        (Value::Array(old), Value::Array(new), Lists::Open) => {
            let lost = old.iter().find(|old| new.iter().all(|new| first_loss(old, new, lists).is_some()))?;
            Some(format!(" has lost {lost}"))
        }
        _ => (old != new).then(|| format!(" was {old}, and is {new}")),
    }
}

#[track_caller]
pub(crate) fn assert_kept(what: &str, old: &Value, new: &Value, lists: Lists) {
    if let Some(loss) = first_loss(old, new, lists) {
        panic!("{what}: {loss}");
    }
}

/// Leaves out some fields, at any depth.
pub(crate) fn without(value: &Value, is_unwanted: &impl Fn(&str, &Value) -> bool) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| without(item, is_unwanted)).collect(),
        Value::Object(fields) => {
            let wanted = fields.iter().filter(|(key, value)| !is_unwanted(key, value));
            wanted.map(|(key, value)| (key, without(value, is_unwanted))).collect()
        }
        other => other.clone(),
    }
}

/// Leaves out wording, which any release may change.
pub(crate) fn without_prose(value: &Value) -> Value {
    without(value, &|key, value| value.is_string() && ["description", "words"].contains(&key))
}

#[test]
fn an_addition_is_no_loss_but_a_rename_or_a_change_is() {
    let old = json!({ "seats": [{ "is_out": false }, { "is_out": true }] });
    let loss = |seats, lists| first_loss(&old, &json!({ "seats": seats, "more": 1 }), lists);
    let swapped = json!([{ "is_out": true }, { "is_out": false, "gain": 0 }]);
    assert_eq!(loss(swapped.clone(), Lists::Open), None);
    assert_eq!(loss(swapped, Lists::Fixed).unwrap(), "/seats/0/is_out was false, and is true");
    let renamed = json!([{ "is_out": false }, { "out": true }]);
    assert_eq!(loss(renamed.clone(), Lists::Fixed).unwrap(), "/seats/1/is_out is gone");
    assert_eq!(loss(renamed, Lists::Open).unwrap(), r#"/seats has lost {"is_out":true}"#);
}
