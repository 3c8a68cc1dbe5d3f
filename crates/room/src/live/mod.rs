//! A match in play: its inputs, and what follows from each.

mod clock;
mod days;

use garnet_core::{
    Audience, Bot, BySeat, Catalogue, Chance, ClockKind, DayPhase, FeedEntry, Match, Millis, Refusal,
    Relationships, Report, Ruling, Scene, Seat, Seats, Setup, Showing, Standing, TextInput, Viewer, words,
};

use crate::archive::Bookmark;
use crate::diary::Diary;
use crate::pace::{Attempt, BotJob, BotReply, Bots};
use crate::protocol::{Countdown, Date};
use crate::record::Receipts;
use crate::{Change, LoggedInput, Pace, RoomConfig, RoomServices, SeasonSegment};

/// How long the first clock waits for several people to read the summary.
const BRIEFING: Millis = Millis::seconds(45);
/// The most moves that one seat can make in a match, besides resigning.
const MOST_MOVES: u32 = 10_000;

const LATE: &str = "That came too late: the match has moved on.";

pub(crate) struct Live {
    pub(crate) contest: Box<dyn Match>,
    pub(crate) feed: Vec<FeedEntry>,
    pub(crate) log: Vec<LoggedInput>,
    pub(crate) receipts: Receipts,
    /// Who has not yet said that they have read the summary.
    pub(crate) reading: Seats,
    standing: Standing,
    /// The server's time from which the match's clock runs on. It lies ahead during a pause for show.
    resumes: Millis,
    /// Match time that has passed without being logged. Only an input that counts takes it to the disk.
    unlogged: Millis,
    pub(crate) bookmark: Bookmark,
    /// A season with one person waits for them, and any match for a host who holds it.
    pub(crate) is_paused: bool,
    pub(crate) is_held: bool,
    /// The pace of the latest reveals.
    pub(crate) shown_at: Pace,
    unsaved: Vec<Change>,
    /// Since the last checkpoint.
    moves: BySeat<u32>,
    pub(crate) bots: Bots,
    /// In a match by the day.
    diary: Option<Diary>,
    /// Bookings and postponements that the room has yet to announce.
    pub(crate) dates: Vec<(String, Date)>,
    pub(crate) catalogue: Catalogue,
    pub(crate) setup: Setup,
}

impl Live {
    fn new(
        venue: &RoomServices,
        charter: &RoomConfig,
        chapters: Vec<SeasonSegment>,
    ) -> Result<Self, Refusal> {
        let (mut bookmark, mut receipts, mut feed, mut bots) =
            (Bookmark::default(), Receipts::default(), vec![], Bots::new(charter, venue.pace));
        if let Some(last) = chapters.last() {
            bots.mind(last.minded);
        }
        for chapter in chapters {
            feed.extend(chapter.feed);
            bookmark =
                Bookmark { checkpoint: Some(chapter.checkpoint), inputs: chapter.inputs, events: feed.len() };
            receipts = chapter.receipts;
        }
        let mut contest = bookmark.open(&venue.catalogue, &charter.setup)?;
        feed.extend(contest.drain().into_iter().filter_map(Report::told));
        let standing = contest.standing();
        bots.follow(&standing);
        Ok(Self {
            feed,
            standing,
            contest,
            log: vec![],
            receipts,
            reading: Seats::EMPTY,
            resumes: Millis::ZERO,
            unlogged: Millis::ZERO,
            bookmark,
            is_paused: false,
            is_held: charter.hosting.as_ref().is_some_and(|hosting| hosting.is_paused),
            shown_at: venue.pace,
            unsaved: vec![],
            moves: BySeat::filled(charter.people.len(), 0),
            bots,
            diary: charter.calendar.clone().map(|calendar| Diary::new(calendar, venue.epoch)),
            dates: vec![],
            catalogue: venue.catalogue.clone(),
            setup: charter.setup.clone(),
        })
    }

    pub(crate) fn start(venue: &RoomServices, charter: &RoomConfig, now: Millis) -> Result<Self, Refusal> {
        let mut live = Self::new(venue, charter, vec![])?;
        if live.diary.is_some() {
            live.open_phase(now);
        } else {
            live.reading = live.bots.people();
        }
        live.resume_at(if live.reading.is_empty() { now } else { now + BRIEFING });
        Ok(live)
    }

    /// Only the inputs since the last chapter are played again.
    pub(crate) fn restore(
        venue: &RoomServices,
        charter: &RoomConfig,
        log: Vec<LoggedInput>,
        chapters: Vec<SeasonSegment>,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let mut live = Self::new(venue, charter, chapters)?;
        let unfiled = log.get(live.bookmark.inputs..).ok_or("Some stored moves are missing.")?;
        for (number, LoggedInput { input, id, .. }) in (live.bookmark.inputs + 1..).zip(unfiled) {
            // The refusal's own words could give a secret away.
            live.take(input, id.as_deref())
                .map_err(|_| format!("A stored move is no longer legal: input {number}."))?;
        }
        (live.resumes, live.reading) =
            log.last().map(|last| (last.resumes, last.reading)).unwrap_or_default();
        if let Some((diary, kept)) = live.diary.as_mut().zip(log.last().and_then(|last| last.appointment)) {
            diary.appointment = kept;
        }
        (live.log, live.is_paused) = (log, live.is_held || live.lone_player().is_some());
        live.bots.plan(&live.standing, now.max(live.resumes), Seats::EMPTY);
        Ok(live)
    }

    pub(crate) fn standing(&self) -> &Standing {
        &self.standing
    }

    pub(crate) fn episode(&self) -> Option<usize> {
        self.standing.episode
    }

    pub(crate) fn step(&self) -> u32 {
        self.standing.step
    }

    /// The people who could have a move on its way, if a race is on.
    pub(crate) fn racers(&self) -> Seats {
        let people = (self.bots.people() & self.standing.seated) - self.standing.resigned;
        if self.standing.clock.kind == ClockKind::Race { people } else { Seats::EMPTY }
    }

    /// The one person who is left in a season that is not played by the day.
    fn lone_player(&self) -> Option<Seat> {
        (self.bots.people() - self.standing.resigned)
            .only()
            .filter(|_| self.episode().is_some() && self.diary.is_none())
    }

    /// Stops the clock and the bots when a host holds the match or the only person leaves a season, and starts them again.
    pub(crate) fn attend(&mut self, online: Seats, now: Millis) {
        let is_paused = self.is_held || self.lone_player().is_some_and(|seat| !online.contains(seat));
        if is_paused && !self.is_paused {
            self.catch_up(now, now);
            self.write(TextInput::Wait(Millis::ZERO), None);
        } else if self.is_paused && !is_paused {
            self.resume_at(if self.reading.is_empty() { now } else { now + BRIEFING });
            if self.by_calendar().is_some() {
                self.give_respite(now);
            }
        }
        self.is_paused = is_paused;
    }

    /// The board stays covered until everyone has begun, or a slow reader would study it off the clock.
    pub(crate) fn scene(&self, viewer: Viewer) -> Scene {
        let mut scene = self.contest.scene(viewer);
        if !self.reading.is_empty() {
            (scene.view, scene.description, scene.awaited) = Default::default();
            if let Some(ask) = &mut scene.prompt {
                ask.moves.clear();
                ask.house.retain(|offered| offered.verb == "resign");
            }
        }
        // A bot goes on minding a seat into a season's next step, which itself knows of no absence.
        let is_minded = viewer.seat().is_some_and(|seat| self.bots.minded().contains(seat));
        if let Some(ask) = &mut scene.prompt
            && is_minded
            && !self.standing.day.is_some_and(DayPhase::is_covered)
        {
            ask.offer_return();
        }
        scene
    }

    pub(crate) fn is_over(&self) -> bool {
        self.standing.outcome.is_some()
    }

    pub(crate) fn take_unsaved(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsaved)
    }

    pub(crate) fn is_restless(&self) -> bool {
        self.next_tick().is_some() || self.bots.are_thinking()
    }

    pub(crate) fn begin(&mut self, seat: Seat, now: Millis) {
        if self.reading.contains(seat) {
            self.reading.remove(seat);
            self.resume_at(if self.reading.is_empty() { now } else { self.resumes });
        }
    }

    /// Whether the only person is reading the summary. That keeps nobody waiting, so it has no limit.
    fn is_reading_alone(&self) -> bool {
        !self.reading.is_empty() && self.bots.people().len() == 1
    }

    pub(crate) fn reading_time(&self) -> Option<Countdown> {
        let is_limited = !self.reading.is_empty() && !self.is_reading_alone();
        is_limited.then_some(Countdown { ends_at: self.resumes, length: BRIEFING, date: None })
    }

    pub(crate) fn can_hurry(&self) -> bool {
        self.bots.can_hurry(&self.standing)
    }

    pub(crate) fn hurry(&mut self, now: Millis) {
        if self.can_hurry() {
            self.bots.is_hurried = true;
            self.resume_at(now.min(self.resumes));
        }
    }

    pub(crate) fn take_move(
        &mut self,
        seat: Seat,
        id: &str,
        prompt: u32,
        text: &str,
        [made, now]: [Millis; 2],
    ) -> Result<(), Refusal> {
        if self.is_held {
            return Err("The host has paused the game.".into());
        } else if self.is_paused {
            self.attend(seat.into(), now);
        }
        let on_time = self.catch_up(made, now);
        // Resigning means the same whenever it arrives.
        if words::fold(text) != "resign" {
            if !self.reading.is_empty() {
                return Err("The match begins once everyone has sent \"begin\".".into());
            } else if let Some(date) = self.put_off_until(now) {
                return Err(format!("The match has been put off until {date}.").into());
            } else if !on_time || prompt != self.standing.step || self.standing.day == Some(DayPhase::Playout)
            {
                return Err(LATE.into());
            } else if self.moves[seat] >= MOST_MOVES {
                return Err(format!("A seat can make at most {MOST_MOVES} moves in a match.").into());
            }
        }
        self.apply(TextInput::Move(seat, words::tidy(text)), Some(id), now)
    }

    pub(crate) fn bring_up_to(&mut self, now: Millis) {
        if !self.is_paused {
            self.catch_up(now, now);
        }
    }

    /// Applies a host's input. One that answers a `prompt` is refused once the match has moved on.
    pub(crate) fn impose(
        &mut self,
        prompt: Option<u32>,
        input: TextInput,
        now: Millis,
    ) -> Result<(), Refusal> {
        if prompt.is_some_and(|prompt| prompt != self.standing.step) {
            return Err(LATE.into());
        } else if matches!(input, TextInput::Ruling(Ruling::Extend(_))) && self.by_calendar().is_some() {
            self.extend();
            return Ok(());
        }
        self.apply(input, None, now)
    }

    pub(crate) fn garnets(&self, seat: Seat) -> u32 {
        self.standing.garnets.held(seat)
    }

    /// Gives a seat to a bot, or with `None` to a person.
    pub(crate) fn reseat(&mut self, seat: Seat, bot: Option<Bot>, now: Millis) {
        self.bots.reseat(seat, bot);
        if bot.is_some() {
            self.begin(seat, now);
        }
        self.bots.plan(&self.standing, now.max(self.resumes), Seats::EMPTY);
    }

    pub(crate) fn tick(&mut self, now: Millis) -> Vec<BotJob> {
        if self.is_paused || self.is_reading_alone() {
            return vec![];
        }
        if now >= self.resumes && !self.reading.is_empty() {
            self.reading = Seats::EMPTY;
            self.resume_at(now);
        }
        if let Some(due) = self.standing.due.filter(|_| self.due_at().is_some_and(|at| at <= now)) {
            self.wait(due - self.standing.now, now);
        }
        let (contest, step, busy) = (&self.contest, self.standing.step, self.bots.busy(&self.standing));
        self.bots.wake(now, |seat, bot, attempt| {
            let chance = Chance::new(self.setup.seed.derive(&format!(
                "bot {} {} {attempt}",
                seat.at(),
                self.log.len()
            )));
            Some(BotJob::new(
                seat,
                step,
                bot,
                contest.thought(seat, bot, Relationships::sparing(busy))?,
                chance,
            ))
        })
    }

    pub(crate) fn take_reply(&mut self, BotReply { seat, step, text }: BotReply, now: Millis) {
        let is_wanted = self.bots.take_back(seat) && !self.is_paused;
        let is_current = is_wanted && self.catch_up(now, now) && step == self.standing.step;
        // A bot that will not move when nothing else can end its turn has failed as much as one that is refused.
        let is_needed = self.standing.awaited.contains(seat) && !self.standing.clock.is_stated;
        let input = if self.bots.people().contains(seat) { TextInput::Proxy } else { TextInput::Move };
        let is_ready = text.as_deref() == Some("ready");
        let text = text.filter(|_| !is_ready || !self.bots.await_watcher(&self.standing));
        let told = self.feed.len();
        let attempt = match text {
            _ if !is_current => Attempt::Done,
            None if is_needed => Attempt::Failed,
            None => Attempt::Done,
            Some(text) => match self.apply(input(seat, text), None, now) {
                Err(_) => Attempt::Failed,
                Ok(()) if is_ready || step != self.standing.step => Attempt::Done,
                Ok(()) if self.feed[told..].iter().any(|told| told.audience != seat.into()) => Attempt::Done,
                Ok(()) => Attempt::Unseen { at: now },
            },
        };
        self.bots.follow_up(seat, attempt, &self.standing, now.max(self.resumes));
    }

    /// Applies a new input, and paces what follows from it.
    fn apply(&mut self, input: TextInput, id: Option<&str>, now: Millis) -> Result<(), Refusal> {
        let (step, due, told) = (self.standing.step, self.standing.due, self.feed.len());
        self.take(&input, id)?;
        let news = &self.feed[told..];
        if let TextInput::Wait(length) = input
            && (self.standing.step, self.standing.due, news.len()) == (step, due, 0)
        {
            self.unlogged = self.unlogged + length;
            return Ok(());
        }
        if self.standing.step != step {
            // A new clock starts when its players can see it, whatever lag or lateness ended the last.
            // A private reveal holds no clock, since the others would notice.
            let reveals = news
                .iter()
                .filter(|told| told.showing != Showing::Plain && told.audience == Audience::Everyone);
            self.shown_at =
                self.bots.pace_of_step(&self.standing, news.iter().any(|told| told.showing == Showing::Once));
            let briefing_ends = if self.reading.is_empty() { now } else { self.resumes };
            self.resumes = briefing_ends.max(now + self.shown_at.beats(reveals.count()));
            self.bots.forget_plans();
        } else if due.is_none() {
            self.resumes = self.resumes.max(now);
        }
        self.bots.plan(&self.standing, now.max(self.resumes), addressed(news, &input, &self.standing));
        if self.standing.step != step {
            self.open_phase(now);
        }
        self.write(input, id);
        if let Some(checkpoint) = (self.standing.step != step).then(|| self.contest.checkpoint()).flatten() {
            let (chapter, frames) = self.close_chapter(checkpoint);
            self.unsaved.push(Change::Chapter(Box::new(chapter), frames));
            self.moves.values_mut().for_each(|moves| *moves = 0);
        }
        Ok(())
    }

    /// Logs an input, after any time that passed before it. The two are stored together.
    fn write(&mut self, input: TextInput, id: Option<&str>) {
        let passed = Some(std::mem::take(&mut self.unlogged)).filter(|&passed| passed > Millis::ZERO);
        for (input, id) in
            passed.map(|passed| (TextInput::Wait(passed), None)).into_iter().chain([(input, id)])
        {
            let logged = LoggedInput {
                input,
                id: id.map(str::to_owned),
                resumes: self.resumes,
                reading: self.reading,
                appointment: self.diary.as_ref().map(|diary| diary.appointment),
            };
            self.unsaved.push(Change::Input(logged.clone()));
            self.log.push(logged);
        }
    }

    /// Gives the match an input, new or stored.
    fn take(&mut self, input: &TextInput, id: Option<&str>) -> Result<(), Refusal> {
        self.contest.apply(input)?;
        self.feed.extend(self.contest.drain().into_iter().filter_map(Report::told));
        self.standing = self.contest.standing();
        if let (&TextInput::Move(seat, _), Some(id)) = (input, id) {
            self.moves[seat] += 1;
            self.receipts.add(seat, id.to_owned());
            self.bots.hand_back(seat);
        }
        self.bots.follow(&self.standing);
        Ok(())
    }
}

/// The seats that a move has just told something in private.
fn addressed(news: &[FeedEntry], input: &TextInput, standing: &Standing) -> Seats {
    let (TextInput::Move(mover, _) | TextInput::Proxy(mover, _)) = input else { return Seats::EMPTY };
    let audiences = news.iter().map(|told| match told.audience {
        Audience::Only(seats) => seats,
        Audience::Everyone => Seats::EMPTY,
    });
    let all = audiences.fold(Seats::EMPTY, |all, seats| all | seats);
    // On an open floor the mover takes its time. Elsewhere it may have something to say of what it has sealed.
    if standing.clock.kind == ClockKind::Talk { all.without(*mover) } else { all }
}
