//! Wording a stored replay. It can be far larger than memory, so one frame is parsed at a time.

use std::io::{BufRead, Write};

use garnet_core::Reader;
use garnet_protocol::ReplayFrame;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Result;
use super::json::parse;

/// Writes frames with commas between them.
pub(super) struct FrameWriter<'a> {
    reader: Reader,
    out: &'a mut dyn Write,
    has_written: bool,
}

impl<'a> FrameWriter<'a> {
    pub(super) fn new(reader: Reader, out: &'a mut dyn Write) -> Self {
        Self { reader, out, has_written: false }
    }

    /// `stored` starts after a list's opening bracket. It is read to its end, or to the closing bracket.
    pub(super) fn write_stored(&mut self, stored: &mut dyn BufRead) -> Result<()> {
        loop {
            match stored.fill_buf()?.first() {
                None | Some(b']') => return Ok(()),
                Some(b',') => stored.consume(1),
                Some(_) => {
                    // The parser stops at an object's closing brace. Going by way of text spares compiling a
                    // frame's large parser for another kind of input.
                    let json = Box::<RawValue>::deserialize(&mut serde_json::Deserializer::from_reader(
                        &mut *stored,
                    ))?;
                    self.write(&parse(json.get())?)?;
                }
            }
        }
    }

    fn write(&mut self, frame: &ReplayFrame) -> Result<()> {
        if self.has_written {
            self.out.write_all(b",")?;
        }
        self.has_written = true;
        let out: &mut dyn Write = self.out;
        Ok(self.reader.sending(|| serde_json::to_writer(out, frame)).map_err(std::io::Error::from)?)
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Language;
    use garnet_match::Catalogue;

    use super::super::json::to_text;
    use super::*;

    #[test]
    fn stored_frames_are_sent_in_each_language_as_live_ones_are() {
        let catalogue = Catalogue::of(garnet_games::all());
        let game = catalogue.find("black-and-white").unwrap().listing();
        let frames = garnet_room::demonstration(&catalogue, game).unwrap();
        let lists = [&frames[..2], &[], &frames[2..]].map(|frames| to_text(&frames).unwrap());
        for language in Language::all() {
            let reader = Reader::new(language, None);
            let mut sent = b"[".to_vec();
            let mut writer = FrameWriter::new(reader.clone(), &mut sent);
            for list in &lists {
                writer.write_stored(&mut &list.as_bytes()[1..]).unwrap();
            }
            sent.push(b']');
            assert_eq!(
                String::from_utf8(sent).unwrap(),
                reader.sending(|| serde_json::to_string(&frames)).unwrap()
            );
        }
    }
}
