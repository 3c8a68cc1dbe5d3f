//! A match in play: who may give it an input, and what follows from each.

mod archive;
mod clock;
mod days;
mod log;
mod reading;
mod schedule;
mod talk;

use garnet_core::log::Mover;
use garnet_core::{
    Audience, BySeat, Chance, ClockKind, Message, Millis, Refusal, Seat, Seats, Setup, Showing, Viewer, words,
};
use garnet_match::{
    Bot, Catalogue, Command, ContestOverview, DayPhase, FeedEntry, HouseMove, Input, Match, Ruling, Scene,
    TextInput,
};

use self::archive::SegmentStart;
pub(crate) use self::days::DateNotice;
use self::schedule::DaySchedule;
pub(crate) use self::talk::TalkNews;
use crate::bots::{BotAttempt, BotScheduler};
use crate::limits::MOST_MOVES;
use crate::stored::RequestIds;
use crate::{
    BotJob, BotReply, Change, LoggedInput, MoveError, Pace, RoomConfig, RoomError, RoomServices,
    SeasonSegment,
};

/// A person's move.
pub(crate) struct MoveRequest {
    pub(crate) seat: Seat,
    pub(crate) id: String,
    /// The id of the prompt that it answers.
    pub(crate) prompt: u32,
    pub(crate) text: String,
    /// When it counts as made: its arrival, less any allowance for lag.
    pub(crate) made: Millis,
}

pub(crate) struct LiveMatch {
    pub(crate) contest: Match,
    /// The match's standing after the latest input.
    overview: ContestOverview,
    catalogue: Catalogue,
    setup: Setup,
    feed: Vec<FeedEntry>,
    /// What the room has yet to put in its chat.
    talk: Vec<TalkNews>,
    log: Vec<LoggedInput>,
    /// Where the inputs and events since a season's last checkpoint begin.
    segment_start: SegmentStart,
    /// What the room has yet to take, to be stored.
    unsaved: Vec<Change>,
    move_ids: RequestIds,
    /// How many moves each seat has sent since the last checkpoint.
    move_counts: BySeat<u32>,
    /// Who has not yet said that they have read the summary.
    reading: Seats,
    /// The server's time from which the match's clock runs on. It lies ahead during a pause for show.
    resumes: Millis,
    /// Match time that has passed with no effect. It is logged only when another input follows.
    unlogged_time: Millis,
    /// Whether the clock and the bots are stopped, by a host or because a season's only person is away.
    is_paused: bool,
    pub(crate) is_paused_by_host: bool,
    /// The pace of the latest reveals.
    reveal_pace: Pace,
    bots: BotScheduler,
    /// `None` unless the match is played by the day.
    schedule: Option<DaySchedule>,
    /// Bookings and postponements that the room has yet to announce.
    date_notices: Vec<DateNotice>,
}

impl LiveMatch {
    /// The match at the end of the last of these segments, or else at its start.
    fn new(
        services: &RoomServices,
        config: &RoomConfig,
        segments: Vec<SeasonSegment>,
    ) -> Result<Self, RoomError> {
        let mut bots = BotScheduler::new(config, services.pace);
        if let Some(last) = segments.last() {
            bots.mind(last.minded);
        }
        let mut feed = vec![];
        let mut segment_start = SegmentStart::default();
        let mut move_ids = RequestIds::default();
        for segment in segments {
            feed.extend(segment.feed);
            segment_start = SegmentStart {
                checkpoint: Some(segment.checkpoint),
                inputs: segment.inputs,
                events: feed.len(),
            };
            move_ids = segment.move_ids;
        }
        let mut contest = segment_start.open_match(&services.catalogue, &config.setup)?;
        feed.extend(contest.drain());
        let overview = contest.overview();
        bots.update_stand_ins(&overview);
        let schedule = config.calendar.as_ref().map(|calendar| DaySchedule::new(calendar, services.epoch));
        Ok(Self {
            contest,
            overview,
            catalogue: services.catalogue.clone(),
            setup: config.setup.clone(),
            feed,
            talk: vec![],
            log: vec![],
            segment_start,
            unsaved: vec![],
            move_ids,
            move_counts: BySeat::filled(config.people.len(), 0),
            reading: Seats::EMPTY,
            resumes: Millis::ZERO,
            unlogged_time: Millis::ZERO,
            is_paused: false,
            is_paused_by_host: config.hosting.as_ref().is_some_and(|hosting| hosting.is_paused),
            reveal_pace: services.pace,
            bots,
            schedule: schedule.transpose()?,
            date_notices: vec![],
        })
    }

    pub(crate) fn start(
        services: &RoomServices,
        config: &RoomConfig,
        now: Millis,
    ) -> Result<Self, RoomError> {
        let mut live = Self::new(services, config, vec![])?;
        if live.schedule.is_some() {
            live.schedule_phase(now);
        } else {
            live.reading = live.bots.people();
        }
        live.resume_after_reading(now);
        Ok(live)
    }

    pub(crate) fn overview(&self) -> &ContestOverview {
        &self.overview
    }

    /// The id of the open prompts.
    pub(crate) fn step(&self) -> u32 {
        self.overview.step
    }

    pub(crate) fn is_over(&self) -> bool {
        self.overview.outcome.is_some()
    }

    pub(crate) fn feed(&self) -> &[FeedEntry] {
        &self.feed
    }

    pub(crate) fn bots(&self) -> &BotScheduler {
        &self.bots
    }

    pub(crate) fn reveal_pace(&self) -> Pace {
        self.reveal_pace
    }

    /// The people who could have a move on its way, if a race is on.
    pub(crate) fn racers(&self) -> Seats {
        if self.overview.clock.kind != ClockKind::Race {
            return Seats::EMPTY;
        }
        (self.bots.people() & self.overview.seated) - self.overview.resigned
    }

    /// The match's scene, with what the room hides from it and adds to it.
    pub(crate) fn scene(&self, viewer: Viewer) -> Scene {
        let mut scene = self.contest.scene(viewer);
        // The board stays covered until everyone has begun, or a slow reader would study it off the clock.
        if !self.has_begun() {
            scene.view = Default::default();
            scene.description = Message::default();
            scene.awaited = Seats::EMPTY;
            if let Some(ask) = &mut scene.prompt {
                ask.moves.clear();
                ask.house.retain(|offered| offered.is(HouseMove::RESIGN));
            }
        }
        // A bot goes on minding a seat into a season's next step, which itself knows of no absence.
        let is_minded = viewer.seat().is_some_and(|seat| self.bots.minded().contains(seat));
        if let Some(ask) = &mut scene.prompt
            && is_minded
            && !self.overview.day.is_some_and(DayPhase::is_covered)
        {
            ask.offer_return();
        }
        scene
    }

    pub(crate) fn take_move(&mut self, request: &MoveRequest, now: Millis) -> Result<(), RoomError> {
        let MoveRequest { seat, id, text, made, .. } = request;
        if self.is_paused_by_host {
            return Err(MoveError::Paused.into());
        }
        if self.is_paused {
            // The move shows that a season's only person is back.
            self.update_pause(Seats::one(*seat), now);
        }
        let is_on_time = self.run_clock_until(*made, now);
        let typed = TextInput::Move(*seat, words::tidy(text));
        let input = self.contest.read(&typed);
        // Resigning means the same whenever it arrives.
        if input != Ok(Input::by(*seat, Command::RESIGN)) {
            self.check_can_move(request, is_on_time, now)?;
        }
        Ok(self.apply(&input?, typed, Some(id), now)?)
    }

    fn check_can_move(&self, request: &MoveRequest, is_on_time: bool, now: Millis) -> Result<(), MoveError> {
        if !self.has_begun() {
            return Err(MoveError::NotBegun);
        }
        if let Some(date) = self.put_off_until(now) {
            return Err(MoveError::PutOff { until: date.words });
        }
        if !is_on_time || request.prompt != self.step() || self.overview.day == Some(DayPhase::Playout) {
            return Err(MoveError::Late);
        }
        if self.move_counts[request.seat] >= MOST_MOVES {
            return Err(MoveError::TooManyMoves);
        }
        Ok(())
    }

    pub(crate) fn take_ruling(&mut self, ruling: Ruling<String>, now: Millis) -> Result<(), RoomError> {
        if matches!(ruling, Ruling::Extend(_)) && self.schedule_in_force().is_some() {
            self.put_off_for_host();
            return Ok(());
        }
        let typed = TextInput::Ruling(ruling);
        let input = self.contest.read(&typed)?;
        Ok(self.apply(&input, typed, None, now)?)
    }

    /// Takes a ruling on one phase, unless the match has moved on from the prompt with this id.
    pub(crate) fn take_ruling_on(
        &mut self,
        prompt: u32,
        ruling: Ruling<String>,
        now: Millis,
    ) -> Result<(), RoomError> {
        if prompt != self.step() {
            return Err(MoveError::Late.into());
        }
        self.take_ruling(ruling, now)
    }

    /// Resigns for a seat that a host removes.
    pub(crate) fn resign_for(&mut self, seat: Seat, now: Millis) -> Result<(), RoomError> {
        Ok(self.apply_own(Input::by(seat, Command::RESIGN), now)?)
    }

    /// Gives a seat to a bot, or with `None` to a person.
    pub(crate) fn reseat(&mut self, seat: Seat, bot: Option<Bot>, now: Millis) {
        self.bots.reseat(seat, bot);
        if bot.is_some() {
            self.begin(seat, now);
        }
        self.bots.plan(&self.overview, now.max(self.resumes), Seats::EMPTY);
    }

    /// Fires a deadline that has passed, and gives the bots' thinking that is due.
    pub(crate) fn tick(&mut self, now: Millis) -> Vec<BotJob> {
        if self.is_clock_stopped() {
            return vec![];
        }
        self.end_reading_if_due(now);
        self.fire_deadline_if_due(now);
        let step = self.step();
        // Bots make no offers to people who have said that they are done with an open floor.
        let people = self.bots.people();
        let ready_people = people & self.overview.said_ready;
        self.bots.wake(now, |seat, bot, failures| {
            let mover = if people.contains(seat) { Mover::StandIn } else { Mover::Player };
            let task = self.contest.bot_task(seat, bot, mover, ready_people)?;
            let seed = self.setup.seed.derive(&format!("bot {} {} {failures}", seat.at(), self.log.len()));
            Some(BotJob { seat, step, bot, task, chance: Chance::new(seed) })
        })
    }

    pub(crate) fn take_reply(&mut self, reply: BotReply, now: Millis) {
        let BotReply { seat, step, command } = reply;
        let has_seat = self.bots.finish_thinking(seat);
        let is_current = has_seat && !self.is_paused && self.run_clock_until(now, now) && step == self.step();
        let attempt = if is_current { self.play_for_bot(seat, command, now) } else { BotAttempt::Done };
        self.bots.follow_up(seat, attempt, &self.overview, now.max(self.resumes));
    }

    fn play_for_bot(&mut self, seat: Seat, command: Option<Command>, now: Millis) -> BotAttempt {
        let is_ready = command == Some(Command::READY);
        let must_wait = is_ready && self.bots.waits_for_eliminated_player(&self.overview);
        let command = match command {
            Some(command) if !must_wait => command,
            // A bot that will not move when nothing else can end its turn has failed as much as one that is refused.
            _ if self.overview.awaited.contains(seat) && !self.overview.clock.is_stated => {
                return BotAttempt::Failed;
            }
            _ => return BotAttempt::Done,
        };
        if self.contest.would_flood(seat, &command) {
            return BotAttempt::Crowded;
        }
        let is_speech = matches!(command, Command::Speech(_));
        let is_stand_in = self.bots.people().contains(seat);
        let input = if is_stand_in { Input::on_behalf_of(seat, command) } else { Input::by(seat, command) };
        let step_before = self.step();
        let events_before = self.feed.len();
        if self.apply_own(input, now).is_err() {
            return BotAttempt::Failed;
        }
        let told_others = self.feed[events_before..].iter().any(|event| event.audience != seat.into());
        if is_ready || is_speech || told_others || self.step() != step_before {
            BotAttempt::Done
        } else {
            BotAttempt::Unseen { at: now }
        }
    }

    /// Applies an input that a bot, the clock or the room has made.
    fn apply_own(&mut self, input: Input, now: Millis) -> Result<(), Refusal> {
        self.apply(&input, input.to_text(self.contest.cast()), None, now)
    }

    /// Applies a new input, logs it as `text`, and paces what follows from it.
    fn apply(
        &mut self,
        input: &Input,
        text: TextInput,
        id: Option<&str>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let step_before = self.step();
        let due_before = self.overview.due;
        let events_before = self.feed.len();
        self.give_to_match(input, id)?;
        let is_new_step = self.step() != step_before;
        let has_effect = is_new_step || self.overview.due != due_before || self.feed.len() != events_before;
        if let Input::Wait(length) = *input
            && !has_effect
        {
            self.unlogged_time = self.unlogged_time + length;
            return Ok(());
        }
        if is_new_step {
            self.hold_clock_for_reveals(events_before, now);
            self.bots.forget_plans();
            self.schedule_phase(now);
        } else if due_before.is_none() {
            // No clock was running, so the time since the last input is not the match's.
            self.resumes = self.resumes.max(now);
        }
        let addressed = addressed(&self.feed[events_before..], input, &self.overview);
        if id.is_some() && !is_new_step && matches!(input, Input::Command { command: Command::Game(_), .. }) {
            self.bots.press(addressed);
        }
        self.bots.plan(&self.overview, now.max(self.resumes), addressed);
        self.log_input(text, id);
        if is_new_step && let Some(checkpoint) = self.contest.checkpoint() {
            self.close_segment(checkpoint);
        }
        Ok(())
    }

    /// Starts a new step's clock when its players can see it, whatever lag or lateness ended the last. The events
    /// from `first_event` on are those that led into the step.
    fn hold_clock_for_reveals(&mut self, first_event: usize, now: Millis) {
        let events = &self.feed[first_event..];
        // A private reveal holds no clock, since the others would notice.
        let is_reveal =
            |event: &&FeedEntry| event.showing != Showing::Plain && event.audience == Audience::Everyone;
        let reveals = events.iter().filter(is_reveal).count();
        let is_shown_once = events.iter().any(|event| event.showing == Showing::Once);
        self.reveal_pace = self.bots.begin_step(&self.overview, is_shown_once);
        let reading_ends = if self.has_begun() { now } else { self.resumes };
        self.resumes = reading_ends.max(now + self.reveal_pace.beats(reveals));
    }

    /// Gives the match an input, new or stored. `id` is that of a person's request.
    fn give_to_match(&mut self, input: &Input, id: Option<&str>) -> Result<(), Refusal> {
        self.contest.apply(input)?;
        self.take_reports(input);
        self.overview = self.contest.overview();
        if let Input::Command { seat, mover: Mover::Player, .. } = *input
            && let Some(id) = id
        {
            self.move_counts[seat] += 1;
            self.move_ids.add(seat, id.to_owned());
            self.bots.stop_minding(seat);
        }
        self.bots.update_stand_ins(&self.overview);
        Ok(())
    }
}

/// The seats that a move has just told something in private, by these events.
fn addressed(events: &[FeedEntry], input: &Input, overview: &ContestOverview) -> Seats {
    let Input::Command { seat: mover, command, .. } = input else { return Seats::EMPTY };
    // Talk is answered at the pace that the match's cues and offers set. It does not use up its speaker's move.
    match command {
        Command::Speech(_) => return (*mover).into(),
        Command::Deal(_) if overview.clock.kind == ClockKind::Talk => return Seats::EMPTY,
        _ => {}
    }
    let mut told = Seats::EMPTY;
    for event in events {
        if let Audience::Only(seats) = event.audience {
            told = told | seats;
        }
    }
    // On an open floor the mover takes its time. Elsewhere it may have something to say of what it has sealed.
    if overview.clock.kind == ClockKind::Talk { told.without(*mover) } else { told }
}
