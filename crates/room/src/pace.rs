//! Pauses for show: the beat after a reveal, and bots that take a human time to move.

use std::panic::{AssertUnwindSafe, catch_unwind};

use garnet_core::{
    Bot, BotTask, BySeat, Chance, ClockKind, DayPhase, Millis, Seat, Seats, Showing, Standing,
};

use crate::RoomConfig;

/// The length of pauses for show, in percent of the usual. They never count against a clock's rules.
#[derive(Clone, Copy, Debug)]
pub struct Pace(pub u32);

impl Pace {
    const MOST_BEATS: usize = 3;

    pub(crate) fn beats(self, reveals: usize) -> Millis {
        Millis(Showing::BEAT.0 * reveals.min(Self::MOST_BEATS) as u64).percent(self.0)
    }
}

/// A bot's thinking, to be run away from the threads that serve people.
pub struct BotJob {
    seat: Seat,
    step: u32,
    bot: Bot,
    thought: BotTask,
    chance: Chance,
}

/// What a bot came up with.
pub struct BotReply {
    pub(crate) seat: Seat,
    pub(crate) step: u32,
    pub(crate) text: Option<String>,
}

/// What came of a reply.
#[derive(Clone, Copy)]
pub(crate) enum Attempt {
    Done,
    Failed,
    /// A move that nobody else saw. On an open floor it takes no time, or the last to be ready would be known to
    /// have made one.
    Unseen {
        at: Millis,
    },
}

impl BotJob {
    pub(crate) fn new(seat: Seat, step: u32, bot: Bot, thought: BotTask, chance: Chance) -> Self {
        Self { seat, step, bot, thought, chance }
    }

    /// Whether it can take a noticeable part of a second.
    pub fn is_long(&self) -> bool {
        self.bot == Bot::Genius
    }

    /// A bot that panics has no move, and the random bot soon takes its place.
    pub fn run(self) -> BotReply {
        let Self { seat, step, thought, mut chance, .. } = self;
        BotReply { seat, step, text: catch_unwind(AssertUnwindSafe(|| thought(&mut chance))).ok().flatten() }
    }
}

/// When each bot next acts.
pub(crate) struct Bots {
    seats: BySeat<Option<Bot>>,
    /// People's seats that a bot minds until they are back.
    minded: Seats,
    /// Those that it plays for only as long as the match says so.
    away: Seats,
    /// Whether people must answer for themselves, as in a poll or at a check-in.
    is_personal: bool,
    wakes: BySeat<Option<Millis>>,
    thinking: Seats,
    /// Those whose position changed while they were thinking.
    outdated: Seats,
    /// Each bot's moves refused in a row.
    refusals: BySeat<u32>,
    pace: Pace,
    /// The steps in a row in which no person has been awaited.
    idle_steps: u32,
    /// Whether the only person has asked to skip to their next move.
    pub(crate) is_hurried: bool,
    /// Those that have had their first chance on this floor.
    woken: Seats,
    jitter: Chance,
}

impl Bots {
    /// A bot whose moves keep being refused plays at random, so that the match goes on.
    const REFUSALS_BORNE: u32 = 3;

    pub(crate) fn new(charter: &RoomConfig, pace: Pace) -> Self {
        let seats: BySeat<_> = charter.people.iter().map(|person| person.bot()).collect();
        Self {
            wakes: seats.map(|_, _| None),
            refusals: seats.map(|_, _| 0),
            seats,
            minded: Seats::EMPTY,
            away: Seats::EMPTY,
            is_personal: false,
            thinking: Seats::EMPTY,
            outdated: Seats::EMPTY,
            pace,
            idle_steps: 0,
            is_hurried: false,
            woken: Seats::EMPTY,
            jitter: Chance::new(charter.setup.seed.derive("pace")),
        }
    }

    pub(crate) fn reseat(&mut self, seat: Seat, bot: Option<Bot>) {
        (self.seats[seat], self.wakes[seat]) = (bot, None);
    }

    pub(crate) fn people(&self) -> Seats {
        self.seats.such_that(Option::is_none)
    }

    fn automatic(&self) -> Seats {
        self.seats.such_that(Option::is_some) | self.stood_in_for().filter(|_| !self.is_personal)
    }

    pub(crate) fn stood_in_for(&self) -> Seats {
        (self.minded | self.away) & self.people()
    }

    /// Notes whom the match needs a bot for.
    pub(crate) fn follow(&mut self, standing: &Standing) {
        self.mind(standing.absent);
        (self.away, self.is_personal) = (standing.away, standing.day.is_some_and(DayPhase::is_covered));
    }

    pub(crate) fn mind(&mut self, absent: Seats) {
        self.minded = self.minded | absent;
    }

    pub(crate) fn minded(&self) -> Seats {
        self.minded
    }

    /// The people who have said that they are done with an open floor.
    pub(crate) fn busy(&self, standing: &Standing) -> Seats {
        self.people() & standing.said_ready
    }

    /// A season does not wait for someone who is out. If they are its only person, no bot is ready before they are.
    pub(crate) fn await_watcher(&self, standing: &Standing) -> bool {
        let watcher = self.people().only().filter(|_| standing.is_interval && standing.day.is_none());
        let excused = standing.not_waited_for - standing.said_ready - standing.resigned - self.stood_in_for();
        watcher.is_some_and(|seat| excused.contains(seat))
    }

    pub(crate) fn hand_back(&mut self, seat: Seat) {
        self.minded.remove(seat);
        self.wakes[seat] = None;
    }

    /// Once every person has resigned, or while orders play a match out, nobody is waiting to be shown anything.
    fn pace(&self, standing: &Standing) -> Pace {
        let is_unwatched =
            (self.people() - standing.resigned).is_empty() || standing.day == Some(DayPhase::Playout);
        if self.is_hurried || is_unwatched { Pace(0) } else { self.pace }
    }

    /// The pace of the reveals that lead into a new step. It picks up while bots play among themselves, but never
    /// for what must be remembered.
    pub(crate) fn pace_of_step(&mut self, standing: &Standing, is_shown_once: bool) -> Pace {
        let wanted = if standing.clock.kind == ClockKind::Talk { standing.seated } else { standing.awaited };
        let is_idle = ((self.people() - standing.away) & wanted).is_empty();
        (self.is_hurried, self.woken) = (self.is_hurried && is_idle, Seats::EMPTY);
        let (pace, is_brisk) = (self.pace(standing), self.is_brisk() && !is_shown_once);
        self.idle_steps = if is_idle { self.idle_steps + 1 } else { 0 };
        if is_brisk { Pace(pace.0 / 2) } else { pace }
    }

    /// Whether there is one person, with nothing to do for some time.
    pub(crate) fn can_hurry(&self, standing: &Standing) -> bool {
        let is_timed = !standing.day.is_some_and(DayPhase::is_by_calendar);
        (self.people() - standing.resigned).len() == 1 && is_timed && self.is_brisk() && !self.is_hurried
    }

    fn is_brisk(&self) -> bool {
        self.idle_steps > 3
    }

    pub(crate) fn next_wake(&self) -> Option<Millis> {
        self.wakes.values().flatten().min().copied()
    }

    pub(crate) fn are_thinking(&self) -> bool {
        !self.thinking.is_empty()
    }

    pub(crate) fn forget_plans(&mut self) {
        self.wakes.values_mut().for_each(|wake| *wake = None);
    }

    /// After a change, gives each bot that might act a time to do so. Those `addressed` answer soon.
    pub(crate) fn plan(&mut self, standing: &Standing, from: Millis, addressed: Seats) {
        self.outdated = self.thinking;
        for seat in (self.automatic() - self.thinking).iter() {
            self.plan_one(seat, standing, from, addressed.contains(seat));
        }
    }

    fn plan_one(&mut self, seat: Seat, standing: &Standing, from: Millis, addressed: bool) {
        let (clock, is_brisk) = (standing.clock, self.is_brisk());
        let people = (self.people() & standing.seated) - self.stood_in_for() - standing.resigned;
        // The floor does not wait for those whom it has excused, unless there is nobody else to play for.
        let needed = Some(people - (standing.not_waited_for - standing.said_ready))
            .filter(|needed| !needed.is_empty())
            .unwrap_or(people);
        let addressed = addressed || standing.has_deal_to_answer.contains(seat);
        let mut between = |low: u32, high: u32| Millis(self.jitter.between(low, high).into());
        let (pause, is_urgent) = match (clock.kind, clock.deadline) {
            (ClockKind::Talk, _) if (needed - standing.said_ready).is_empty() => (between(40, 200), true),
            (ClockKind::Talk, _) if addressed || standing.awaited.contains(seat) => {
                (between(900, 2200), true)
            }
            (ClockKind::Talk, _) if !self.woken.contains(seat) => (between(3_000, 25_000), false),
            // A long floor gives a person time to think, so the bots take some too.
            (ClockKind::Talk, deadline) => {
                let length = deadline.map_or(Millis::LONGEST, |deadline| deadline - clock.began);
                let longest = (length.0 / 15).clamp(20_000, 100_000) as u32;
                (between(longest / 4, longest), false)
            }
            _ if addressed && !standing.awaited.contains(seat) => (between(200, 600), true),
            _ if !standing.awaited.contains(seat) => return,
            (ClockKind::Race, _) if (people & standing.awaited).is_empty() => (between(300, 900), true),
            (ClockKind::Race, _) if standing.effort.is_some() => {
                (standing.effort.unwrap_or_default().percent(between(50, 175).0 as u32), false)
            }
            (ClockKind::Turn | ClockKind::Race, Some(deadline)) if clock.is_stated => {
                ((deadline - clock.began).min(Millis::seconds(10)).percent(between(25, 60).0 as u32), false)
            }
            (ClockKind::Window, _) if (people & standing.awaited).is_empty() => (between(100, 400), true),
            _ if is_brisk => (between(300, 600), false),
            _ => (between(600, 1300), false),
        };
        let wake = from + pause.percent(self.pace(standing).0);
        let planned = self.wakes[seat].get_or_insert(wake);
        if is_urgent {
            *planned = wake.min(*planned);
        }
    }

    /// Starts the thinking of each bot whose time has come.
    pub(crate) fn wake(
        &mut self,
        now: Millis,
        think: impl Fn(Seat, Bot, u32) -> Option<BotJob>,
    ) -> Vec<BotJob> {
        let mut errands = vec![];
        for seat in self.wakes.such_that(|wake| wake.is_some_and(|wake| wake <= now)).iter() {
            self.wakes[seat] = None;
            let refusals = self.refusals[seat];
            let bot = if refusals < Self::REFUSALS_BORNE {
                self.seats[seat].unwrap_or(Bot::Casual)
            } else {
                Bot::Random
            };
            if let Some(errand) = think(seat, bot, refusals) {
                self.thinking.insert(seat);
                self.woken.insert(seat);
                self.outdated.remove(seat);
                errands.push(errand);
            }
        }
        errands
    }

    /// Notes that a bot has finished thinking, and says whether it still has the seat.
    pub(crate) fn take_back(&mut self, seat: Seat) -> bool {
        self.thinking.remove(seat);
        self.automatic().contains(seat)
    }

    /// Has a bot think again if its move was refused, or was made for a position that has gone.
    pub(crate) fn follow_up(&mut self, seat: Seat, attempt: Attempt, standing: &Standing, from: Millis) {
        let refused = matches!(attempt, Attempt::Failed);
        self.refusals[seat] = if refused { self.refusals[seat] + 1 } else { 0 };
        if (refused || self.outdated.contains(seat)) && self.automatic().contains(seat) {
            self.plan_one(seat, standing, from, true);
        }
        if let (Attempt::Unseen { at }, ClockKind::Talk) = (attempt, standing.clock.kind) {
            self.wakes[seat] = Some(at);
        }
    }
}
