//! Calling players to their move, and reminding them before a deadline.

use garnet_core::{ClockKind, Message, Millis, Reader, Seats, Viewer, message};
use garnet_match::DayPhase;

use crate::live::LiveMatch;
use crate::{Alert, Key, Room, language_or_english};

/// A shorter clock gets no reminder, and a player who stays away gets one push for a whole run of them.
const LONG_CLOCK: Millis = Millis::minutes(10);
/// A reminder comes at most this long before its deadline.
const EARLIEST_REMINDER: Millis = Millis::minutes(3 * 60);
/// The longest that a push service is asked to keep trying.
pub(super) const LONGEST_PUSH_LIFE: Millis = Millis::minutes(24 * 60);

#[derive(Default)]
pub(super) struct PushState {
    /// The keys that have the room in sight.
    looking: Vec<Key>,
    /// The match's step when pushes were last made.
    step: u32,
    /// The people who had something to do when pushes were last made.
    wanted: Seats,
    /// The people who have had a push, and have not looked at the room since.
    pushed: Seats,
    /// The last step for which a reminder was sent.
    reminded_step: Option<u32>,
}

impl Room {
    /// Says who has the room in sight. Anyone else is sent pushes, even if they are online.
    pub fn set_looking(&mut self, keys: Vec<Key>) {
        self.alerts.pushes.looking = keys;
    }

    /// When the last quarter of a long clock begins, unless its reminder has been sent.
    pub(crate) fn next_reminder_at(&self) -> Option<Millis> {
        let live = self.live()?;
        let clock = live.running_countdown()?;
        if clock.length < LONG_CLOCK || self.alerts.pushes.reminded_step == Some(live.step()) {
            return None;
        }
        Some(clock.ends_at - clock.length.percent(25).min(EARLIEST_REMINDER))
    }

    /// Sends a push to each player who has newly got something to do, or a reminder to all who have if that is due.
    pub(super) fn alert_wanted_players(&mut self, now: Millis) {
        let Some(live) = self.live() else { return };
        let step = live.step();
        let wanted = wanted(live);
        let clock = live.countdown();
        let time_left = clock.map_or(LONGEST_PUSH_LIFE, |clock| clock.ends_at - now);
        let is_check_in = live.overview().day == Some(DayPhase::CheckIn);
        let is_reminder_due = self.next_reminder_at().is_some_and(|at| at <= now);
        let to_mention = if is_reminder_due { wanted_in_public(live) } else { Seats::EMPTY };
        let looking: Seats =
            self.alerts.pushes.looking.iter().filter_map(|key| self.seat(key).ok()).collect();

        let state = &mut self.alerts.pushes;
        if state.step != step {
            state.step = step;
            state.wanted = Seats::EMPTY;
            if clock.is_none_or(|clock| clock.length >= LONG_CLOCK) {
                state.pushed = Seats::EMPTY;
            }
        }
        let to_call = wanted - state.wanted - looking - state.pushed;
        state.wanted = wanted;
        state.pushed = (state.pushed | to_call) - looking;

        if is_reminder_due {
            state.reminded_step = Some(step);
            self.send_push(wanted, &message!("reminder", time = roughly(time_left)), time_left);
            self.mention_on_discord(to_mention, time_left);
        } else {
            let title = if is_check_in { message!("check-in") } else { message!("your-move") };
            self.send_push(to_call, &title, time_left);
        }
    }

    pub(super) fn send_push(&mut self, seats: Seats, title: &Message, lasts: Millis) {
        for person in seats.iter().map(|seat| &self.config.people[seat.at()]) {
            for device in &person.contact.devices {
                let reader = Reader::new(language_or_english(device.lang.as_deref()), Some(&person.name));
                let push = Alert::Push {
                    device: device.clone(),
                    title: reader.word(title),
                    body: reader.word(&self.listing().name),
                    lasts: lasts.min(LONGEST_PUSH_LIFE),
                };
                self.alerts.outbox.push(push);
            }
        }
    }

    fn mention_on_discord(&mut self, seats: Seats, time_left: Millis) {
        let ids: Vec<String> =
            seats.iter().filter_map(|seat| self.person(seat).contact.mention.clone()).collect();
        if !ids.is_empty() {
            let mentions = Message::all_of(ids.iter().map(|id| format!("<@{id}>")));
            let reminder = message!("reminder-with-mentions", time = roughly(time_left), mentions);
            self.post_to_discord(self.discord_reader().word(&reminder), ids);
        }
    }
}

/// The people who have something to do.
fn wanted(live: &LiveMatch) -> Seats {
    if live.is_paused() {
        return Seats::EMPTY;
    }
    let overview = live.overview();
    let seats = if !live.has_begun() {
        live.reading()
    } else if overview.clock.kind == ClockKind::Talk {
        overview.awaited | (overview.seated - overview.not_waited_for)
    } else {
        overview.awaited
    };
    (seats & live.bots().people()) - overview.resigned - overview.away
}

/// The people who have something to do, as far as a spectator knows. A private offer takes back a player's `ready`,
/// so naming everyone who is really wanted would give the offer away.
fn wanted_in_public(live: &LiveMatch) -> Seats {
    let overview = live.overview();
    let mut seats = overview.awaited_for(Viewer::Spectator);
    if overview.clock.kind == ClockKind::Talk {
        let programme = live.contest.scene(Viewer::Spectator).programme;
        let eliminated =
            programme.map_or(Seats::EMPTY, |programme| programme.eliminated.into_iter().collect());
        seats = seats | (overview.seated - overview.said_ready - eliminated);
    }
    (seats & live.bots().people()) - overview.resigned
}

/// A length to the nearest minute, or from an hour and a half on to the nearest hour.
fn roughly(length: Millis) -> Message {
    let minutes = (length.0 + 30_000) / 60_000;
    if minutes < 90 {
        message!("minutes", count = minutes)
    } else {
        message!("hours", count = (minutes + 30) / 60)
    }
}
