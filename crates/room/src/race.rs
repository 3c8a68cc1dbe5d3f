//! Races are settled by when each move was made, not by when it arrived. A move waits here for as long as an earlier
//! one could still be on its way.

use garnet_core::{Millis, Refusal, Seat, Seats};

use crate::protocol::Action;
use crate::{Arrival, BotReply, Key, MOST_LAG, Room, Stage};

/// A loser by more than this is told only that they were late.
const WIDEST_MARGIN: Millis = Millis::seconds(5);

/// The answer to a request. It is to be sent once the room's changes are stored.
pub struct Answer {
    /// The number that was given with the request.
    pub sender: u64,
    pub id: String,
    pub result: Result<(), Refusal>,
    /// Whether it had been done before, so that it stands even if the latest changes are lost.
    pub is_repeat: bool,
}

#[derive(Default)]
pub(crate) struct Race {
    /// Earliest first.
    waiting: Vec<Entry>,
    /// The round trip to each seat whose connection has a measurable one.
    lags: Vec<(Seat, Millis)>,
    leader: Option<Leader>,
    answers: Vec<Answer>,
}

struct Entry {
    seat: Seat,
    made: Millis,
    what: Entered,
}

enum Entered {
    Move { sender: u64, id: String, prompt: u32, text: String },
    Reply(BotReply),
}

/// The latest move of a race that everyone saw.
#[derive(Clone, Copy)]
struct Leader {
    seat: Seat,
    prompt: u32,
    made: Millis,
    /// When it was played, before which nobody could have seen it.
    played: Millis,
}

impl Room {
    /// Takes a seat's request from the connection numbered `sender`. [`Self::take_answers`] has the answer: at once,
    /// or in a race after up to [`MOST_LAG`].
    pub fn submit(&mut self, sender: u64, key: &Key, id: String, action: Action, arrival: Arrival) {
        match (self.requester(key, &id), action) {
            (Ok(Some(seat)), Action::Move { prompt, text }) => {
                let made = arrival.now - arrival.lag.min(MOST_LAG);
                self.enter(
                    Entry { seat, made, what: Entered::Move { sender, id, prompt, text } },
                    arrival.now,
                );
            }
            (_, action) => {
                let is_repeat = match action {
                    Action::Host { .. } => self.has_obeyed(key, &id),
                    _ => self
                        .seat(key)
                        .is_ok_and(|seat| self.chat.has(&self.charter.people[seat.at()].name, &id)),
                };
                let result = self.act(key, &id, action, arrival.now);
                self.race.answers.push(Answer { sender, id, result, is_repeat });
            }
        }
    }

    /// Takes what a bot came up with.
    pub fn take_reply(&mut self, reply: BotReply, now: Millis) {
        self.enter(Entry { seat: reply.seat, made: now, what: Entered::Reply(reply) }, now);
    }

    pub fn take_answers(&mut self) -> Vec<Answer> {
        std::mem::take(&mut self.race.answers)
    }

    /// Says how long the round trip to each connection is.
    pub fn set_lags<'a>(&mut self, lags: impl Iterator<Item = (&'a Key, Millis)>) {
        let slow = lags.filter(|&(_, lag)| lag > Millis::ZERO);
        self.race.lags =
            slow.filter_map(|(key, lag)| Some((self.seat(key).ok()?, lag.min(MOST_LAG)))).collect();
    }

    fn enter(&mut self, entry: Entry, now: Millis) {
        let at = self.race.waiting.partition_point(|other| other.made <= entry.made);
        self.race.waiting.insert(at, entry);
        self.release(now);
    }

    fn racers(&self) -> Seats {
        if let Stage::Live(live) = &self.stage { live.racers() } else { Seats::EMPTY }
    }

    /// When the first move that is waiting can be played.
    pub(crate) fn next_release(&self) -> Option<Millis> {
        let Race { waiting, lags, .. } = &self.race;
        let first = waiting.first()?;
        let unheard = self.racers() - waiting.iter().map(|entry| entry.seat).collect();
        let slowest = lags.iter().filter(|&&(seat, _)| unheard.contains(seat)).map(|&(_, lag)| lag).max();
        Some(first.made + slowest.unwrap_or_default())
    }

    pub(crate) fn release(&mut self, now: Millis) {
        while self.next_release().is_some_and(|due| due <= now) {
            let Entry { seat, made, what } = self.race.waiting.remove(0);
            let (before, is_racing, told) = (self.step(), !self.racers().is_empty(), self.feed().len());
            match (what, &mut self.stage) {
                (Entered::Reply(reply), Stage::Live(live)) => live.take_reply(reply, now),
                (Entered::Reply(_), _) => {}
                (Entered::Move { sender, id, prompt, text }, _) => {
                    let is_repeat = self.has_moved(seat, &id);
                    let result = self.take_move(seat, &id, prompt, &text, [made, now]);
                    let result = result.map_err(|why| self.with_margin(why, seat, prompt, made));
                    self.race.answers.push(Answer { sender, id, result, is_repeat });
                }
            }
            let is_seen = self.feed()[told..].iter().any(|told| told.is_public_event());
            if let Some(prompt) = before.filter(|_| is_racing && is_seen) {
                self.race.leader = Some(Leader { seat, prompt, made, played: now });
            }
            self.collect();
        }
    }

    fn step(&self) -> Option<u32> {
        if let Stage::Live(live) = &self.stage { Some(live.step()) } else { None }
    }

    /// Adds by how much a refused move lost a race, if it did.
    fn with_margin(&self, refusal: Refusal, seat: Seat, prompt: u32, made: Millis) -> Refusal {
        let is_beaten_by = |leader: &Leader| {
            let latest =
                if self.step() == Some(prompt) { leader.played } else { leader.made + WIDEST_MARGIN };
            leader.prompt == prompt && leader.seat != seat && (leader.made..=latest).contains(&made)
        };
        let Some(leader) = self.race.leader.filter(is_beaten_by) else { return refusal };
        let (name, margin) =
            (&self.charter.people[leader.seat.at()].name, (made - leader.made).max(Millis(1)));
        format!("{name} was {margin} quicker, allowing for both connections. {refusal}").into()
    }
}
