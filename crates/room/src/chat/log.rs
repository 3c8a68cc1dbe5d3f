//! All that has been said in a room. It is stored in blocks, and a block is not unpacked until one of its lines is
//! wanted, so a talkative season opens as fast as a quiet one. Only a little of what has been unpacked is kept.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Deref;
use std::sync::Arc;

use garnet_core::message::as_data;
use garnet_core::{Audience, Message, Viewer};

use crate::stored::{BlockLines, ChatChannel, Rewording};
use crate::{Change, ChatBlock, ChatCounts, ChatLine};

pub(crate) const LINES_A_BLOCK: usize = 250;
/// The most bytes of stored chat that a room keeps unpacked.
pub const UNPACKED_CHAT: usize = 4 << 20;

impl ChatBlock {
    fn is_full(&self) -> bool {
        self.counts.total() >= LINES_A_BLOCK
    }

    fn unstored_lines(&self) -> &[ChatLine] {
        let BlockLines::InMemory(lines) = &self.lines else {
            unreachable!("a block that is not yet stored is in memory");
        };
        lines
    }
}

/// Picks out some of a room's lines.
#[derive(Clone, Copy)]
pub(crate) enum ChatFilter<'a> {
    HeardBy(Viewer),
    In(&'a ChatChannel),
    /// The lines of the speaker with this name.
    SaidBy(&'a str),
}

impl ChatFilter<'_> {
    fn matches(self, line: &ChatLine) -> bool {
        match self {
            Self::HeardBy(Viewer::Seat(seat)) => line.audience.includes(Viewer::Seat(seat)),
            // Not even a host hears private chat.
            Self::HeardBy(Viewer::Spectator | Viewer::Host) => line.audience == Audience::Everyone,
            Self::In(channel) => line.channel == *channel,
            Self::SaidBy(name) => line.speaker() == Some(name),
        }
    }
}

impl ChatCounts {
    pub(crate) fn of(lines: &[ChatLine]) -> Self {
        let mut counts = Self::default();
        for line in lines {
            counts.add(line);
        }
        counts
    }

    fn total(&self) -> usize {
        self.channels.values().sum()
    }

    fn count(&self, filter: ChatFilter) -> usize {
        let or_zero = |found: Option<&usize>| found.copied().unwrap_or(0);
        match filter {
            ChatFilter::HeardBy(Viewer::Seat(seat)) => self.public + or_zero(self.private.get(seat.at())),
            ChatFilter::HeardBy(Viewer::Spectator | Viewer::Host) => self.public,
            ChatFilter::In(channel) => or_zero(self.channels.get(channel)),
            ChatFilter::SaidBy(name) => or_zero(self.speakers.get(name)),
        }
    }

    fn add(&mut self, line: &ChatLine) {
        match line.audience {
            Audience::Everyone => self.public += 1,
            Audience::Only(seats) => {
                for seat in seats.iter() {
                    if self.private.len() <= seat.at() {
                        self.private.resize(seat.at() + 1, 0);
                    }
                    self.private[seat.at()] += 1;
                }
            }
        }
        *self.channels.entry(line.channel.clone()).or_default() += 1;
        if let Some(name) = line.speaker() {
            *self.speakers.entry(name.to_owned()).or_default() += 1;
        }
    }
}

/// One line, which keeps its block unpacked for as long as it is held.
pub(crate) struct ChatLineRef {
    lines: Arc<Vec<ChatLine>>,
    at: usize,
}

impl Deref for ChatLineRef {
    type Target = ChatLine;

    fn deref(&self) -> &ChatLine {
        &self.lines[self.at]
    }
}

/// Which of a block's lines are cached. A channel's or a speaker's latest lines are wanted again and again, and can be
/// scattered over many blocks, so they are kept without the rest.
#[derive(PartialEq, Eq, Hash)]
enum CacheScope {
    WholeBlock,
    Channel(ChatChannel),
    Speaker(String),
}

/// Lines that have been unpacked. All are dropped when they come to more than [`UNPACKED_CHAT`].
#[derive(Default)]
struct ChatCache {
    /// By the index of their block.
    lines: HashMap<(usize, CacheScope), Arc<Vec<ChatLine>>>,
    bytes: usize,
}

impl ChatCache {
    /// Some of a block's lines, which include all that match the filter.
    fn get(
        &mut self,
        block: usize,
        filter: ChatFilter,
        unpack: impl Fn() -> Vec<ChatLine>,
    ) -> Arc<Vec<ChatLine>> {
        let scope = match filter {
            ChatFilter::HeardBy(_) => CacheScope::WholeBlock,
            ChatFilter::In(channel) => CacheScope::Channel(channel.clone()),
            ChatFilter::SaidBy(name) => CacheScope::Speaker(name.to_owned()),
        };
        let keeps_whole_block = scope == CacheScope::WholeBlock;
        let key = (block, scope);
        if let Some(lines) = self.lines.get(&key) {
            return lines.clone();
        }
        let mut lines = unpack();
        if !keeps_whole_block {
            lines.retain(|line| filter.matches(line));
            lines.shrink_to_fit();
        }
        let bytes: usize = lines.iter().map(size_in_memory).sum();
        if self.bytes + bytes > UNPACKED_CHAT {
            *self = Self::default();
        }
        self.bytes += bytes;
        let lines = Arc::new(lines);
        self.lines.insert(key, lines.clone());
        lines
    }
}

fn size_in_memory(line: &ChatLine) -> usize {
    let sender = line.from.as_ref().map_or(0, |(name, id)| name.len() + id.len());
    let game = line.game.as_ref().map_or(0, String::len);
    let date = line.date.as_ref().map_or(0, |date| size_of_message(&date.words));
    let rewording = line.rewording.as_ref().map_or(0, |rewording| {
        rewording.text.len() + rewording.language.len() + rewording.reader.as_ref().map_or(0, String::len)
    });
    let text = size_of_message(&line.text) + rewording;
    size_of::<ChatLine>() + sender + line.channel.name().len() + text + game + date
}

/// One that is not plain text is measured by its stored JSON.
fn size_of_message(message: &Message) -> usize {
    let stored = || as_data(|| serde_json::to_vec(message)).expect("a message is plain data").len();
    message.as_verbatim().map_or_else(stored, str::len)
}

#[derive(Default)]
pub(crate) struct ChatLog {
    blocks: Vec<ChatBlock>,
    /// How many of the blocks are stored as blocks. The lines of the rest are stored one by one.
    stored_blocks: usize,
    /// The places of the lines that wait for a rewording. None of them is in a stored block.
    held: BTreeSet<usize>,
    cache: RefCell<ChatCache>,
}

impl ChatLog {
    /// The chat that is stored in these blocks, followed by the lines that are stored one by one.
    pub(crate) fn new(blocks: Vec<ChatBlock>, later_lines: Vec<ChatLine>) -> Self {
        let mut log = Self { stored_blocks: blocks.len(), blocks, ..Self::default() };
        for line in later_lines {
            log.push(line);
        }
        log
    }

    pub(super) fn push(&mut self, line: ChatLine) {
        if self.blocks[self.stored_blocks..].last().is_none_or(ChatBlock::is_full) {
            self.blocks.push(ChatBlock {
                counts: ChatCounts::default(),
                lines: BlockLines::InMemory(Arc::default()),
            });
        }
        let Some(ChatBlock { counts, lines: BlockLines::InMemory(lines) }) = self.blocks.last_mut() else {
            unreachable!("a block that is not yet stored is in memory");
        };
        counts.add(&line);
        Arc::make_mut(lines).push(line);
    }

    pub(super) fn len(&self) -> usize {
        self.blocks.iter().map(|block| block.counts.total()).sum()
    }

    /// Keeps the last line from its hearers until it is [released](Self::release).
    pub(super) fn hold_last(&mut self) {
        self.held.insert(self.len() - 1);
    }

    /// Ends the wait for the line at this place, and gives the change to store if it is reworded. It must have this
    /// `text`, since a room that was reopened after a failed write can have another line there.
    pub(super) fn release(
        &mut self,
        index: usize,
        text: &Message,
        rewording: Option<Rewording>,
    ) -> Option<Change> {
        if !self.held.contains(&index) {
            return None;
        }
        let later_lines = self.len() - 1 - index;
        let unstored =
            self.blocks[self.stored_blocks..].iter_mut().flat_map(|block| match &mut block.lines {
                BlockLines::InMemory(lines) => Arc::make_mut(lines),
                BlockLines::OnDisk(_) => unreachable!("a block that is not yet stored is in memory"),
            });
        let line = unstored.rev().nth(later_lines).filter(|line| line.text == *text)?;
        self.held.remove(&index);
        line.rewording = Some(Box::new(rewording?));
        Some(Change::ChatReworded { line: line.clone(), later_lines })
    }

    /// How many lines a viewer can be shown: those before the first that is held back from them. A line that they do not
    /// hear delays nothing, or the delay would show that it had been said.
    pub(crate) fn count_shown(&self, viewer: Viewer) -> usize {
        let filter = ChatFilter::HeardBy(viewer);
        let mut shown = self.count(filter);
        let Some(&first_held) = self.held.first() else { return shown };
        let unstored = self.blocks[self.stored_blocks..].iter().flat_map(ChatBlock::unstored_lines);
        let latest = (first_held..self.len()).rev().zip(unstored.rev());
        let numbers = (1..=shown).rev();
        for (number, (index, _)) in numbers.zip(latest.filter(|(_, line)| filter.matches(line))) {
            if self.held.contains(&index) {
                shown = number - 1;
            }
        }
        shown
    }

    /// Takes the blocks that have filled up, to be stored. One that has a held line stays, since that can still change.
    pub(crate) fn take_full_blocks(&mut self) -> Vec<Change> {
        let mut changes = vec![];
        let mut end: usize = self.blocks[..self.stored_blocks].iter().map(|block| block.counts.total()).sum();
        for block in self.blocks[self.stored_blocks..].iter().take_while(|block| block.is_full()) {
            end += block.counts.total();
            if self.held.first().is_some_and(|&held| held < end) {
                break;
            }
            changes.push(Change::ChatBlock(block.counts.clone(), block.unstored_lines().to_vec()));
        }
        self.stored_blocks += changes.len();
        changes
    }

    pub(crate) fn count(&self, filter: ChatFilter) -> usize {
        self.blocks.iter().map(|block| block.counts.count(filter)).sum()
    }

    /// The lines that match, from the newest back, leaving out the first `to_skip` of them.
    pub(crate) fn newest_first<'a>(
        &'a self,
        filter: ChatFilter<'a>,
        mut to_skip: usize,
    ) -> impl Iterator<Item = ChatLineRef> {
        let by_block = self.blocks.iter().enumerate().rev().filter_map(move |(index, block)| {
            let count = block.counts.count(filter);
            if count <= to_skip {
                to_skip -= count;
                return None;
            }
            let lines = match &block.lines {
                BlockLines::InMemory(lines) => lines.clone(),
                BlockLines::OnDisk(unpack) => self.cache.borrow_mut().get(index, filter, unpack),
            };
            let lines = (0..lines.len()).rev().map(move |at| ChatLineRef { lines: lines.clone(), at });
            Some(lines.filter(move |line| filter.matches(line)).skip(std::mem::take(&mut to_skip)))
        });
        by_block.flatten()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    const BLOCKS: usize = 100;

    /// Stored blocks of long lines, each with one line to the host. Also counts how often one is unpacked.
    fn stored() -> (ChatLog, Arc<AtomicUsize>) {
        let mut lines = vec![ChatLine::notice("a".repeat(500).into()); LINES_A_BLOCK];
        lines[0].channel = ChatChannel::Host;
        let unpackings = Arc::new(AtomicUsize::new(0));
        let block = |_| {
            let lines = lines.clone();
            let unpackings = unpackings.clone();
            ChatBlock::new(ChatCounts::of(&lines), move || {
                unpackings.fetch_add(1, Ordering::Relaxed);
                lines.clone()
            })
        };
        (ChatLog::new((0..BLOCKS).map(block).collect(), vec![]), unpackings)
    }

    #[test]
    fn reading_all_the_chat_leaves_little_of_it_in_memory() {
        let (log, _) = stored();
        assert_eq!(
            log.newest_first(ChatFilter::HeardBy(Viewer::Spectator), 7).count(),
            BLOCKS * LINES_A_BLOCK - 7
        );
        let cache = log.cache.borrow();
        let kept: usize =
            cache.lines.values().flat_map(|lines| &**lines).map(|line| size_of_message(&line.text)).sum();
        assert!(kept <= UNPACKED_CHAT);
    }

    #[test]
    fn a_channel_that_is_scattered_over_every_block_is_unpacked_once() {
        let (log, unpackings) = stored();
        for _ in 0..3 {
            assert_eq!(log.newest_first(ChatFilter::In(&ChatChannel::Host), 0).count(), BLOCKS);
        }
        assert_eq!(unpackings.load(Ordering::Relaxed), BLOCKS);
    }
}
