//! Reads a model's text line by line, into the parts of a reply.

use garnet_core::words::fold;
use serde_json::{Map, Value};

use super::labels::{self, ReplyLabel};
use super::spoken::{quoted, spoken};
use super::unlabelled::{self, bare, stands_alone};
use super::{TurnReply, names};

/// How much further a line must be indented to belong to the line above. One space is taken for a slip.
const INDENT: usize = 2;

/// Reads a text that has no tags left in it.
pub(super) fn read(text: &str) -> TurnReply {
    let mut reader = ReplyReader { rest: text, ..ReplyReader::default() };
    while !reader.rest.is_empty() {
        reader.read_line();
    }
    let ReplyReader { mut reply, loose_move, prose, has_json, .. } = reader;
    if reply.action.is_none() {
        let ends_with_move = prose.last().is_some_and(|line| stands_alone(line));
        reply.action =
            if loose_move.is_some() && !ends_with_move { loose_move } else { unlabelled::find(&prose) };
    }
    if reply == TurnReply::default() && !has_json {
        // An empty move is refused, so that a model which has said nothing usable is told.
        return TurnReply::moving("");
    }
    reply
}

#[derive(Default)]
struct ReplyReader<'a> {
    rest: &'a str,
    reply: TurnReply,
    /// The labels met since the model last started its reply afresh.
    seen: Vec<ReplyLabel>,
    /// The move under a label such as "Action", which counts only if there is no `MOVE:`.
    loose_move: Option<String>,
    /// The lines that belong to no label.
    prose: Vec<&'a str>,
    has_json: bool,
}

impl<'a> ReplyReader<'a> {
    fn peek(&self) -> Option<&'a str> {
        self.rest.lines().next()
    }

    fn take_line(&mut self) -> &'a str {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.rest = rest;
        line
    }

    fn skip_blank_lines(&mut self) {
        while self.peek().is_some_and(is_blank) {
            self.take_line();
        }
    }

    fn read_line(&mut self) {
        if self.read_json() {
            return;
        }
        let line = self.take_line();
        // Small models copy the prompt's own lines.
        let is_copied = ["[REFEREE]", "[CHAT]"].iter().any(|tag| line.trim_start().starts_with(tag));
        if is_copied || is_blank(line) {
            return;
        }
        match labels::leading(line) {
            Some((label, text)) => self.read_labelled(label, text, depth(line)),
            None => self.prose.push(line.trim()),
        }
    }

    /// Reads a labelled line, any further labels in it, and the lines below that belong to it.
    fn read_labelled(&mut self, mut label: ReplyLabel, mut text: &'a str, depth: usize) {
        while !label.is_private() {
            let (own, after) = labels::split_at_next(text);
            let Some(next) = labels::leading(after) else { break };
            self.set(label, own.trim_end_matches([' ', '(', '[', '*', '|', ';']));
            (label, text) = next;
        }
        if label.is_private() {
            if text.is_empty() {
                self.skip_blank_lines();
            }
            let lines = self.take_section(label, text, depth);
            self.set(label, &lines.join(" "));
            return;
        }
        if text.is_empty() {
            text = self.take_value_below(label);
        }
        self.set(label, text);
        if label == ReplyLabel::Say {
            // Nothing shows whether these lines are more speech or the model's own thoughts.
            self.take_section(label, text, depth);
        }
    }

    /// The line under a label that has nothing after it.
    fn take_value_below(&mut self, label: ReplyLabel) -> &'a str {
        let is_adjacent = !self.peek().is_some_and(is_blank);
        self.skip_blank_lines();
        let line = self.peek().unwrap_or_default().trim();
        let belongs = match label {
            ReplyLabel::Say if quoted(line).is_some_and(|(_, after)| !after.starts_with(':')) => true,
            _ if labels::leading(line).is_some() || line.starts_with('{') => false,
            ReplyLabel::Say => is_adjacent && !stands_alone(line) && !line.contains(':'),
            ReplyLabel::To => is_adjacent,
            _ => true,
        };
        if belongs { self.take_line().trim() } else { "" }
    }

    /// `first`, and the lines that run on from it as far as a blank line or the next part of the reply.
    fn take_section(&mut self, label: ReplyLabel, first: &'a str, own_depth: usize) -> Vec<&'a str> {
        let mut lines = vec![first];
        while let Some(line) = self.peek().filter(|line| !line.trim().is_empty()) {
            let is_part = match labels::leading(line) {
                _ if depth(line) >= own_depth + INDENT && label.is_private() => false,
                Some(_) if label == ReplyLabel::Draft => fold(line).contains("final"),
                Some((ReplyLabel::LooseMove | ReplyLabel::Reasoning, _)) => label != ReplyLabel::Notes,
                Some(_) => true,
                None if matches!(label, ReplyLabel::Notes | ReplyLabel::Draft) => false,
                None => {
                    let follows_sentence =
                        lines.last().is_some_and(|last| last.ends_with(['.', '!', '?', '"']));
                    follows_sentence && (stands_alone(line) || is_blank(line) || line.starts_with('{'))
                }
            };
            if is_part {
                break;
            }
            self.take_line();
            if !is_blank(line) {
                lines.push(line.trim());
            }
        }
        lines
    }

    /// Reads a JSON object that starts in the next line, unless a label comes before it or a sentence goes on after it.
    fn read_json(&mut self) -> bool {
        let line = self.peek().unwrap_or_default();
        let Some(start) = line.find('{') else { return false };
        if labels::leading(&line[..start])
            .is_some_and(|(label, _)| !matches!(label, ReplyLabel::Move | ReplyLabel::LooseMove))
        {
            return false;
        }
        let mut objects = serde_json::Deserializer::from_str(&self.rest[start..]).into_iter::<Map<_, _>>();
        let Some(Ok(fields)) = objects.next() else { return false };
        self.rest = &self.rest[start + objects.byte_offset()..];
        if self.take_line().contains(char::is_alphanumeric) {
            return true;
        }
        self.has_json = true;
        for (key, value) in fields {
            match (ReplyLabel::named(&key), value) {
                (None, _) | (_, Value::Null) => {}
                (Some(label), Value::String(text)) => self.set(label, &text),
                (Some(ReplyLabel::Say), _) => {}
                (Some(ReplyLabel::To), Value::Array(items)) => {
                    let name = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
                    self.note_label(ReplyLabel::To);
                    self.reply.to = items.iter().map(name).collect();
                }
                (Some(label), other) => self.set(label, &other.to_string()),
            }
        }
        true
    }

    fn set(&mut self, label: ReplyLabel, text: &str) {
        match label {
            ReplyLabel::Move => {
                let action = Some(bare(text));
                // To say the same move again is not to start afresh, and "MOVE:" above a JSON object says nothing.
                if action != self.reply.action && !(text.is_empty() && self.rest.starts_with('{')) {
                    self.note_label(label);
                    self.reply.action = action;
                }
            }
            ReplyLabel::LooseMove if !text.is_empty() => self.loose_move = Some(bare(text)),
            ReplyLabel::Say => {
                self.note_label(label);
                self.reply.say = spoken(text.trim().lines().next().unwrap_or_default());
            }
            ReplyLabel::To => {
                self.note_label(label);
                self.reply.to = names(text);
            }
            ReplyLabel::Notes if !text.trim().is_empty() => self.reply.notes = Some(text.trim().to_owned()),
            ReplyLabel::LooseMove | ReplyLabel::Notes | ReplyLabel::Reasoning | ReplyLabel::Draft => {}
        }
    }

    /// A label that comes a second time starts the reply afresh, so the speech so far was only a draft.
    fn note_label(&mut self, label: ReplyLabel) {
        if self.seen.contains(&label) {
            self.seen.clear();
            self.reply.say = None;
        }
        self.seen.push(label);
    }
}

/// Whether a line is empty, or only opens or closes a Markdown code block.
fn is_blank(line: &str) -> bool {
    let line = line.trim();
    let is_fence =
        line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphanumeric));
    line.is_empty() || is_fence
}

/// How far a line is indented, where a list's bullet or number and a quotation's `>` count too.
fn depth(line: &str) -> usize {
    let text =
        line.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit() || "-•>.)".contains(c));
    let text = text.strip_prefix("* ").unwrap_or(text);
    line.len() - text.len()
}
