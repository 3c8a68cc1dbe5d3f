//! Which seats bots play, and when each next moves. They take a human time over it.

mod job;

use garnet_core::{BySeat, Chance, ClockKind, Millis, Seat, Seats};
use garnet_match::{Bot, ContestOverview, DayPhase};

pub use self::job::{BotJob, BotReply};
use crate::ladder::Strength;
use crate::{Pace, RoomConfig};

/// After this many failures in a row a bot plays at random, so that the match goes on.
const MOST_FAILURES: u32 = 3;
/// After more steps than this in which no person was awaited, the pace picks up.
const IDLE_STEPS_BEFORE_BRISK: u32 = 3;

/// How many times a bot thinks without delay after a person has turned to it in the game. Its first moves may be about
/// something else.
const QUICK_WAKES: u8 = 4;

/// What came of a bot's reply.
#[derive(Clone, Copy)]
pub(crate) enum BotAttempt {
    Done,
    /// Its move was refused, or it made none where the match needed one.
    Failed,
    /// It would have been one approach too many, so the bot thinks again.
    Crowded,
    /// A move that nobody else saw. On an open floor it takes no time, or the last to be ready would be known to
    /// have made one.
    Unseen {
        at: Millis,
    },
}

/// How long a bot waits before it thinks.
enum BotDelay {
    /// It leaves a time that is already planned as it is.
    Relaxed(Millis),
    /// It also brings a later plan forward.
    Urgent(Millis),
}

pub(crate) struct BotScheduler {
    /// The bot in each seat, or `None` for a person.
    seats: BySeat<Option<Bot>>,
    /// On a ladder, how well the character in the second seat plays.
    rung_strength: Option<Strength>,
    /// Seats whose people have been absent. A bot plays for them until they next move.
    minded: Seats,
    /// Seats that a bot plays only while the match says that their people are away.
    away: Seats,
    /// Whether people must answer for themselves, as in a poll or at a check-in.
    people_must_answer: bool,
    /// When each bot next starts to think.
    wake_times: BySeat<Option<Millis>>,
    /// How many of its [`QUICK_WAKES`] each bot has left.
    quick_wakes: BySeat<u8>,
    thinking: Seats,
    /// The bots whose position changed while they were thinking.
    outdated: Seats,
    /// How many of each bot's attempts in a row have failed.
    failures: BySeat<u32>,
    pace: Pace,
    /// The steps in a row in which no person has been awaited.
    idle_steps: u32,
    /// Whether the only person has asked to skip to their next move.
    is_hurried: bool,
    /// The bots that have already thought once in this step.
    woken_this_step: Seats,
    jitter: Chance,
}

impl BotScheduler {
    pub(crate) fn new(config: &RoomConfig, pace: Pace) -> Self {
        let seats: BySeat<_> = config.people.iter().map(|person| person.bot()).collect();
        Self {
            wake_times: BySeat::filled(seats.len(), None),
            failures: BySeat::filled(seats.len(), 0),
            quick_wakes: BySeat::filled(seats.len(), 0),
            seats,
            rung_strength: config.rung.and_then(Strength::of_rung),
            minded: Seats::EMPTY,
            away: Seats::EMPTY,
            people_must_answer: false,
            thinking: Seats::EMPTY,
            outdated: Seats::EMPTY,
            pace,
            idle_steps: 0,
            is_hurried: false,
            woken_this_step: Seats::EMPTY,
            jitter: Chance::new(config.setup.seed.derive("pace")),
        }
    }

    /// Gives a seat to a bot, or with `None` to a person.
    pub(crate) fn reseat(&mut self, seat: Seat, bot: Option<Bot>) {
        self.seats[seat] = bot;
        self.wake_times[seat] = None;
    }

    pub(crate) fn people(&self) -> Seats {
        self.seats.such_that(Option::is_none)
    }

    /// The people for whom a bot is standing in.
    pub(crate) fn stood_in_for(&self) -> Seats {
        (self.minded | self.away) & self.people()
    }

    /// The seats in which a bot may move now.
    fn played_by_bots(&self) -> Seats {
        let bots = self.seats.such_that(Option::is_some);
        if self.people_must_answer { bots } else { bots | self.stood_in_for() }
    }

    /// Notes which people the match needs a bot for.
    pub(crate) fn update_stand_ins(&mut self, overview: &ContestOverview) {
        self.mind(overview.absent);
        self.away = overview.away;
        self.people_must_answer = overview.day.is_some_and(DayPhase::is_covered);
    }

    /// Has a bot play for these people until they next move.
    pub(crate) fn mind(&mut self, absent: Seats) {
        self.minded = self.minded | absent;
    }

    pub(crate) fn minded(&self) -> Seats {
        self.minded
    }

    /// Gives a minded seat back to its person, who has just moved.
    pub(crate) fn stop_minding(&mut self, seat: Seat) {
        self.minded.remove(seat);
        self.wake_times[seat] = None;
    }

    /// Whether the bots must not say `ready` yet. A season's briefing or recap does not wait for someone who is out,
    /// so if that is its only person, the bots wait for them instead.
    pub(crate) fn waits_for_eliminated_player(&self, overview: &ContestOverview) -> bool {
        if !overview.is_interval || overview.day.is_some() {
            return false;
        }
        let excused = overview.not_waited_for - overview.said_ready - overview.resigned - self.stood_in_for();
        self.people().only().is_some_and(|seat| excused.contains(seat))
    }

    /// Once every person has resigned, or while orders play a match out, nobody is waiting to be shown anything.
    fn current_pace(&self, overview: &ContestOverview) -> Pace {
        let is_unwatched =
            (self.people() - overview.resigned).is_empty() || overview.day == Some(DayPhase::Playout);
        if self.is_hurried || is_unwatched { Pace(0) } else { self.pace }
    }

    /// Notes that a new step has begun, and gives the pace of the reveals that lead into it. That picks up while bots
    /// play among themselves, but never for something that `is_shown_once` and must be remembered.
    pub(crate) fn begin_step(&mut self, overview: &ContestOverview, is_shown_once: bool) -> Pace {
        let wanted = if overview.clock.kind == ClockKind::Talk { overview.seated } else { overview.awaited };
        let was_brisk = self.is_brisk();
        if ((self.people() - overview.away) & wanted).is_empty() {
            self.idle_steps += 1;
        } else {
            self.idle_steps = 0;
            self.is_hurried = false;
        }
        self.woken_this_step = Seats::EMPTY;
        let pace = self.current_pace(overview);
        if was_brisk && !is_shown_once { Pace(pace.0 / 2) } else { pace }
    }

    /// Whether there is one person, with nothing to do for some time.
    pub(crate) fn can_hurry(&self, overview: &ContestOverview) -> bool {
        let is_timed = !overview.day.is_some_and(DayPhase::is_by_calendar);
        (self.people() - overview.resigned).len() == 1 && is_timed && self.is_brisk() && !self.is_hurried
    }

    /// Drops all pauses until a person is next awaited.
    pub(crate) fn hurry(&mut self) {
        self.is_hurried = true;
    }

    fn is_brisk(&self) -> bool {
        self.idle_steps > IDLE_STEPS_BEFORE_BRISK
    }

    pub(crate) fn next_wake(&self) -> Option<Millis> {
        self.wake_times.values().flatten().min().copied()
    }

    pub(crate) fn is_any_thinking(&self) -> bool {
        !self.thinking.is_empty()
    }

    pub(crate) fn forget_plans(&mut self) {
        self.wake_times.values_mut().for_each(|time| *time = None);
    }

    /// Notes that a person's move has turned to these seats.
    pub(crate) fn press(&mut self, seats: Seats) {
        seats.iter().for_each(|seat| self.quick_wakes[seat] = QUICK_WAKES);
    }

    /// After a change, gives each bot that might act a time to do so. Those `addressed` answer soon.
    pub(crate) fn plan(&mut self, overview: &ContestOverview, from: Millis, addressed: Seats) {
        self.outdated = self.thinking;
        for seat in (self.played_by_bots() - self.thinking).iter() {
            self.plan_one(seat, overview, from, addressed.contains(seat));
        }
    }

    fn plan_one(&mut self, seat: Seat, overview: &ContestOverview, from: Millis, is_addressed: bool) {
        // A stand-in says nothing for its person, so their cues are none of its business.
        let has_cue = overview.has_cue.contains(seat) && self.seats[seat].is_some();
        let has_deal = overview.has_deal_to_answer.contains(seat);
        let delay = if overview.clock.kind == ClockKind::Talk {
            let is_pressed = is_addressed
                || self.quick_wakes[seat] > 0
                || ((has_cue || has_deal) && overview.has_person_waiting.contains(seat));
            self.delay_on_open_floor(seat, overview, is_pressed, has_cue || has_deal)
        } else if overview.awaited.contains(seat) {
            self.delay_when_awaited(overview)
        } else if has_cue {
            BotDelay::Urgent(self.between(700, 1800))
        } else if is_addressed || has_deal {
            BotDelay::Urgent(self.between(200, 600))
        } else {
            return;
        };
        let (BotDelay::Relaxed(length) | BotDelay::Urgent(length)) = delay;
        let time = from + length.percent(self.current_pace(overview).0);
        self.wake_times[seat] = Some(match (self.wake_times[seat], delay) {
            (None, _) => time,
            (Some(planned), BotDelay::Urgent(_)) => planned.min(time),
            (Some(planned), BotDelay::Relaxed(_)) => planned,
        });
    }

    /// The people who are in the match and making their own moves.
    fn active_people(&self, overview: &ContestOverview) -> Seats {
        (self.people() & overview.seated) - self.stood_in_for() - overview.resigned
    }

    fn delay_on_open_floor(
        &mut self,
        seat: Seat,
        overview: &ContestOverview,
        is_pressed: bool,
        has_bot_waiting: bool,
    ) -> BotDelay {
        let people = self.active_people(overview);
        // The floor does not wait for those whom it has excused, unless there is nobody else to play for.
        let unexcused = people - (overview.not_waited_for - overview.said_ready);
        let waited_for = if unexcused.is_empty() { people } else { unexcused };
        if (waited_for - overview.said_ready).is_empty() {
            return BotDelay::Urgent(self.between(40, 200));
        }
        if overview.awaited.contains(seat) || is_pressed {
            return BotDelay::Urgent(self.between(900, 2600));
        }
        // It is slower to answer another bot, so that a person has time to bid before it commits.
        if has_bot_waiting {
            return BotDelay::Urgent(self.between(5_000, 12_000));
        }
        if !self.woken_this_step.contains(seat) {
            return BotDelay::Relaxed(self.between(3_000, 25_000));
        }
        // A long floor gives a person time to think, so the bots take some too.
        let clock = overview.clock;
        let length = clock.deadline.map_or(Millis::LONGEST, |deadline| deadline - clock.began);
        let longest = (length.0 / 15).clamp(20_000, 100_000) as u32;
        BotDelay::Relaxed(self.between(longest / 4, longest))
    }

    fn delay_when_awaited(&mut self, overview: &ContestOverview) -> BotDelay {
        let clock = overview.clock;
        let only_bots_are_awaited = (self.active_people(overview) & overview.awaited).is_empty();
        if clock.kind == ClockKind::Race {
            if only_bots_are_awaited {
                return BotDelay::Urgent(self.between(300, 900));
            }
            if let Some(effort) = overview.effort {
                return BotDelay::Relaxed(effort.percent(self.jitter.between(50, 175)));
            }
        }
        if matches!(clock.kind, ClockKind::Turn | ClockKind::Race)
            && clock.is_stated
            && let Some(deadline) = clock.deadline
        {
            let length = (deadline - clock.began).min(Millis::seconds(10));
            return BotDelay::Relaxed(length.percent(self.jitter.between(25, 60)));
        }
        if clock.kind == ClockKind::Window && only_bots_are_awaited {
            return BotDelay::Urgent(self.between(100, 400));
        }
        BotDelay::Relaxed(if self.is_brisk() { self.between(300, 600) } else { self.between(600, 1300) })
    }

    /// A random time between these numbers of milliseconds.
    fn between(&mut self, low: u32, high: u32) -> Millis {
        Millis(self.jitter.between(low, high).into())
    }

    /// Starts the thinking of each bot whose time has come. `job_for` is given its seat, its kind and its failures in
    /// a row, and gives `None` if it has no move.
    pub(crate) fn wake(
        &mut self,
        now: Millis,
        job_for: impl Fn(Seat, Bot, u32) -> Option<BotJob>,
    ) -> Vec<BotJob> {
        let mut jobs = vec![];
        for seat in self.wake_times.such_that(|time| time.is_some_and(|time| time <= now)).iter() {
            self.wake_times[seat] = None;
            let failures = self.failures[seat];
            let bot = if failures >= MOST_FAILURES { Bot::Random } else { self.bot_for_next_move(seat) };
            if let Some(job) = job_for(seat, bot, failures) {
                self.thinking.insert(seat);
                self.quick_wakes[seat] = self.quick_wakes[seat].saturating_sub(1);
                self.woken_this_step.insert(seat);
                self.outdated.remove(seat);
                jobs.push(job);
            }
        }
        jobs
    }

    fn bot_for_next_move(&mut self, seat: Seat) -> Bot {
        match self.rung_strength {
            Some(strength) if seat == Seat::SECOND => strength.draw_bot(&mut self.jitter),
            // The casual bot stands in for people.
            _ => self.seats[seat].unwrap_or(Bot::Casual),
        }
    }

    /// Notes that a bot has finished thinking, and says whether it still has the seat.
    pub(crate) fn finish_thinking(&mut self, seat: Seat) -> bool {
        self.thinking.remove(seat);
        self.played_by_bots().contains(seat)
    }

    /// Has a bot think again if it failed, or if its move was made for a position that has gone.
    pub(crate) fn follow_up(
        &mut self,
        seat: Seat,
        attempt: BotAttempt,
        overview: &ContestOverview,
        from: Millis,
    ) {
        let has_failed = matches!(attempt, BotAttempt::Failed);
        self.failures[seat] = if has_failed { self.failures[seat] + 1 } else { 0 };
        let is_crowded = matches!(attempt, BotAttempt::Crowded);
        if (has_failed || is_crowded || self.outdated.contains(seat)) && self.played_by_bots().contains(seat)
        {
            self.plan_one(seat, overview, from, true);
        }
        if let BotAttempt::Unseen { at } = attempt
            && overview.clock.kind == ClockKind::Talk
        {
            self.wake_times[seat] = Some(at);
        }
    }
}
