//! A match in play: its inputs, and how its time follows the server's.

use garnet_core::{
    BySeat, Chance, Input, Match, Millis, Refusal, Report, Seat, Seats, Seed, Showing, Standing, Told, words,
};

use crate::pace::{Bots, Errand, Pace, Reply};
use crate::protocol::Countdown;
use crate::record::Receipts;
use crate::{Arrival, Charter, Logged, MOST_LAG, Venue};

/// How long the first clock waits for people to read the summary.
const BRIEFING: Millis = Millis::seconds(45);
/// The most moves that one seat can make in a match, besides resigning.
const MOST_MOVES: u32 = 10_000;

pub(crate) struct Live {
    pub(crate) contest: Box<dyn Match>,
    pub(crate) feed: Vec<Told>,
    pub(crate) log: Vec<Logged>,
    pub(crate) receipts: Receipts,
    /// Who has not yet said that they have read the summary.
    pub(crate) reading: Seats,
    standing: Standing,
    /// The server's time from which the match's clock runs on. It lies ahead during a pause for show.
    resumes: Millis,
    saved: usize,
    moves: BySeat<u32>,
    bots: Bots,
    pace: Pace,
    seed: Seed,
}

impl Live {
    fn new(venue: &Venue, charter: &Charter) -> Result<Self, Refusal> {
        let mut contest = venue.catalogue.start(&charter.setup)?;
        Ok(Self {
            feed: contest.drain().into_iter().filter_map(Report::told).collect(),
            standing: contest.standing(),
            contest,
            log: vec![],
            receipts: Receipts::default(),
            reading: Seats::EMPTY,
            resumes: Millis::ZERO,
            saved: 0,
            moves: charter.people.iter().map(|_| 0).collect(),
            bots: Bots::new(charter, venue.pace),
            pace: venue.pace,
            seed: charter.setup.seed,
        })
    }

    pub(crate) fn start(venue: &Venue, charter: &Charter, now: Millis) -> Result<Self, Refusal> {
        let mut live = Self::new(venue, charter)?;
        live.reading = live.bots.people();
        live.resume_at(now + BRIEFING);
        Ok(live)
    }

    pub(crate) fn restore(
        venue: &Venue,
        charter: &Charter,
        log: Vec<Logged>,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let mut live = Self::new(venue, charter)?;
        for Logged { input, id, resumes } in log {
            live.take(&input, id.as_deref())
                .map_err(|why| format!("A stored move is no longer legal. {why}"))?;
            live.resumes = resumes;
            live.log.push(Logged { input, id, resumes });
        }
        live.saved = live.log.len();
        if live.log.len() == 1 {
            live.reading = live.bots.people();
        }
        live.bots.plan(&live.standing, now.max(live.resumes), Seats::EMPTY);
        Ok(live)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.standing.outcome.is_some()
    }

    pub(crate) fn take_unsaved(&mut self) -> impl Iterator<Item = Logged> {
        let from = std::mem::replace(&mut self.saved, self.log.len());
        self.log[from..].iter().cloned()
    }

    pub(crate) fn countdown(&self) -> Option<Countdown> {
        let deadline = self.standing.clock.deadline?;
        Some(Countdown {
            ends_at: self.resumes + (deadline - self.standing.now),
            length: deadline - self.standing.clock.began,
        })
    }

    pub(crate) fn next_tick(&self) -> Option<Millis> {
        let briefing_ends = (!self.reading.is_empty()).then_some(self.resumes);
        let expiry = self.countdown().map(|countdown| countdown.ends_at + MOST_LAG);
        [briefing_ends, expiry, self.bots.next_wake()].into_iter().flatten().min()
    }

    pub(crate) fn is_restless(&self) -> bool {
        self.next_tick().is_some() || self.bots.are_thinking()
    }

    pub(crate) fn begin(&mut self, seat: Seat, now: Millis) {
        if self.reading.contains(seat) {
            self.reading.remove(seat);
            if self.reading.is_empty() {
                self.resume_at(now.min(self.resumes));
            }
        }
    }

    /// Moves the time at which the clock runs on. An empty wait carries that to the disk.
    fn resume_at(&mut self, resumes: Millis) {
        self.resumes = resumes;
        self.log.push(Logged { input: Input::Wait(Millis::ZERO), id: None, resumes });
        self.bots.forget_plans();
        self.bots.plan(&self.standing, resumes, Seats::EMPTY);
    }

    pub(crate) fn take_move(
        &mut self,
        seat: Seat,
        id: &str,
        prompt: u32,
        text: &str,
        arrival: Arrival,
    ) -> Result<(), Refusal> {
        if self.receipts.has(seat, id) {
            return Ok(());
        }
        self.begin(seat, arrival.now);
        self.catch_up(arrival.now - arrival.lag.min(MOST_LAG), arrival.now);
        // Resigning means the same whenever it arrives.
        if words::fold(text) != "resign" {
            if prompt != self.standing.step {
                return Err("That came too late: the match has moved on.".into());
            } else if self.moves[seat] >= MOST_MOVES {
                return Err(format!("A seat can make at most {MOST_MOVES} moves in a match.").into());
            }
        }
        self.apply(Input::Move(seat, words::tidy(text)), Some(id), arrival.now)
    }

    pub(crate) fn tick(&mut self, now: Millis) -> Vec<Errand> {
        if now >= self.resumes {
            self.reading = Seats::EMPTY;
        }
        if self.countdown().is_some_and(|countdown| now >= countdown.ends_at + MOST_LAG) {
            self.catch_up(now, now);
        }
        let (contest, step) = (&self.contest, self.standing.step);
        self.bots.wake(now, |seat, bot, attempt| {
            let chance =
                Chance::new(self.seed.derive(&format!("bot {} {} {attempt}", seat.at(), self.log.len())));
            Some(Errand::new(seat, step, contest.thought(seat, bot)?, chance))
        })
    }

    pub(crate) fn take_reply(&mut self, Reply { seat, step, text }: Reply, now: Millis) {
        let is_wanted = self.bots.take_back(seat);
        let mut refused = false;
        if let Some(text) = text.filter(|_| is_wanted) {
            self.catch_up(now, now);
            refused = step == self.standing.step && self.apply(Input::Move(seat, text), None, now).is_err();
        }
        self.bots.follow_up(seat, refused, &self.standing, now.max(self.resumes));
    }

    /// Lets the match's clock run up to the server's time `until`, stopping at a deadline.
    fn catch_up(&mut self, until: Millis, now: Millis) {
        let Some(countdown) = self.countdown() else { return };
        let length = until.min(countdown.ends_at) - self.resumes;
        if length > Millis::ZERO {
            self.resumes = self.resumes + length;
            // A running clock means a match that is not over, so a wait is never refused.
            let _ = self.apply(Input::Wait(length), None, now);
        }
    }

    /// Applies a new input, and paces what follows from it.
    fn apply(&mut self, input: Input, id: Option<&str>, now: Millis) -> Result<(), Refusal> {
        let (step, told) = (self.standing.step, self.feed.len());
        self.take(&input, id)?;
        let news = &self.feed[told..];
        if self.standing.step != step {
            // A new clock starts when its players can see it, whatever lag or lateness ended the last.
            let reveals = news.iter().filter(|told| told.showing == Showing::Reveal).count();
            let briefing_ends = if self.reading.is_empty() { now } else { self.resumes };
            self.resumes = briefing_ends.max(now + self.pace.beats(reveals));
            self.bots.forget_plans();
        }
        if self.standing.step != step || !matches!(input, Input::Wait(_)) {
            self.bots.plan(&self.standing, now.max(self.resumes), addressed(news, &input));
        }
        self.log.push(Logged { input, id: id.map(str::to_owned), resumes: self.resumes });
        Ok(())
    }

    /// Gives the match an input, new or stored.
    fn take(&mut self, input: &Input, id: Option<&str>) -> Result<(), Refusal> {
        self.contest.apply(input)?;
        self.feed.extend(self.contest.drain().into_iter().filter_map(Report::told));
        self.standing = self.contest.standing();
        if let (&Input::Move(seat, _), Some(id)) = (input, id) {
            self.moves[seat] += 1;
            self.receipts.add(seat, id.to_owned());
            self.bots.hand_back(seat);
        }
        self.bots.mind(self.standing.absent);
        Ok(())
    }
}

/// The seats that somebody else's move has just told something in private.
fn addressed(news: &[Told], input: &Input) -> Seats {
    let Input::Move(mover, _) = input else { return Seats::EMPTY };
    let audiences = news.iter().map(|told| match told.audience {
        garnet_core::Audience::Only(seats) => seats,
        garnet_core::Audience::Everyone => Seats::EMPTY,
    });
    audiences.fold(Seats::EMPTY, |all, seats| all | seats).without(*mover)
}
