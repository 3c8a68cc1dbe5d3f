//! Races are settled by when each move was made, not by when it arrived. A move waits here for as long as an earlier
//! one could still be on its way.

use garnet_core::{Millis, Seat, Seats};
use garnet_match::FeedEntry;

use crate::limits::MOST_LAG;
use crate::live::{LiveMatch, MoveRequest};
use crate::{ActionResult, BotReply, Key, Room, RoomError};

/// A loser by more than this is told only that they were late.
const WIDEST_MARGIN: Millis = Millis::seconds(5);

#[derive(Default)]
pub(crate) struct RaceQueue {
    /// In the order in which they were made.
    moves: Vec<QueuedMove>,
    /// The round trip to each seat whose connection has a measurable one.
    lags: Vec<(Seat, Millis)>,
    leader: Option<RaceLeader>,
}

struct QueuedMove {
    seat: Seat,
    made: Millis,
    source: MoveSource,
}

enum MoveSource {
    Person { sender: u64, request: MoveRequest },
    Bot(BotReply),
}

/// The latest move of a race that everyone saw.
#[derive(Clone, Copy)]
struct RaceLeader {
    seat: Seat,
    prompt: u32,
    made: Millis,
    /// When the move left the queue. Nobody could have seen it before.
    played: Millis,
}

impl Room {
    /// Takes what a bot came up with.
    pub fn take_reply(&mut self, reply: BotReply, now: Millis) {
        self.enqueue(QueuedMove { seat: reply.seat, made: now, source: MoveSource::Bot(reply) }, now);
    }

    /// Takes a person's move. Outside a race it is played at once.
    pub(crate) fn queue_move(&mut self, sender: u64, request: MoveRequest, now: Millis) {
        let MoveRequest { seat, made, .. } = request;
        self.enqueue(QueuedMove { seat, made, source: MoveSource::Person { sender, request } }, now);
    }

    /// Says how long the round trip to each connection is.
    pub fn set_lags<'a>(&mut self, lags: impl Iterator<Item = (&'a Key, Millis)>) {
        let slow = lags.filter(|&(_, lag)| lag > Millis::ZERO);
        self.race.lags =
            slow.filter_map(|(key, lag)| Some((self.seat(key).ok()?, lag.min(MOST_LAG)))).collect();
    }

    fn enqueue(&mut self, queued: QueuedMove, now: Millis) {
        let at = self.race.moves.partition_point(|other| other.made <= queued.made);
        self.race.moves.insert(at, queued);
        self.play_queued_moves(now);
    }

    fn racers(&self) -> Seats {
        self.live().map_or(Seats::EMPTY, LiveMatch::racers)
    }

    fn open_prompt(&self) -> Option<u32> {
        self.live().map(LiveMatch::step)
    }

    /// When the first move in the queue can be played.
    pub(crate) fn next_queued_move_at(&self) -> Option<Millis> {
        let RaceQueue { moves, lags, .. } = &self.race;
        let first = moves.first()?;
        let unheard = self.racers() - moves.iter().map(|queued| queued.seat).collect();
        let slowest = lags.iter().filter(|&&(seat, _)| unheard.contains(seat)).map(|&(_, lag)| lag).max();
        Some(first.made + slowest.unwrap_or(Millis::ZERO))
    }

    /// Plays the moves that nothing can still overtake.
    pub(crate) fn play_queued_moves(&mut self, now: Millis) {
        while self.next_queued_move_at().is_some_and(|due| due <= now) {
            let QueuedMove { seat, made, source } = self.race.moves.remove(0);
            let race_prompt = if self.racers().is_empty() { None } else { self.open_prompt() };
            let events_before = self.feed().len();
            self.play_queued_move(source, now);
            if let Some(prompt) = race_prompt
                && self.feed()[events_before..].iter().any(FeedEntry::is_public_event)
            {
                self.race.leader = Some(RaceLeader { seat, prompt, made, played: now });
            }
            self.collect_from_match();
        }
    }

    fn play_queued_move(&mut self, source: MoveSource, now: Millis) {
        match source {
            MoveSource::Bot(reply) => {
                if let Some(live) = self.live_mut() {
                    live.take_reply(reply, now);
                }
            }
            MoveSource::Person { sender, request } => {
                let is_repeat = self.has_moved(request.seat, &request.id);
                let result = self.take_move(&request, now);
                let result = result.map_err(|error| self.with_margin(error, &request).into());
                self.answers.push(ActionResult { sender, id: request.id, result, is_repeat });
            }
        }
    }

    /// Adds by how much a refused move lost a race, if it did.
    fn with_margin(&self, error: RoomError, request: &MoveRequest) -> RoomError {
        let Some(leader) = self.race.leader else { return error };
        // While the prompt stays open, a move that was made after the leader's could be seen did not race it.
        let is_still_open = self.open_prompt() == Some(request.prompt);
        let latest = if is_still_open { leader.played } else { leader.made + WIDEST_MARGIN };
        let is_beaten = leader.prompt == request.prompt
            && leader.seat != request.seat
            && (leader.made..=latest).contains(&request.made);
        if !is_beaten {
            return error;
        }
        RoomError::LostRace {
            winner: self.person(leader.seat).name.clone(),
            margin: (request.made - leader.made).max(Millis(1)),
            cause: Box::new(error),
        }
    }
}
