//! Telling people who are not looking: a push when they are wanted, a nudge before a deadline, and the news for Discord.
//!
//! Every alert is made of public facts. They are not stored, so a crash loses any that have not been sent.

use garnet_core::programme::Act;
use garnet_core::words::{count, list};
use garnet_core::{ClockKind, DayPhase, Millis, Part, Refusal, Scene, Seat, Seats, Viewer};

use crate::live::Live;
use crate::protocol::{AlertChange, AlertsView, Date, Device};
use crate::report::markdown;
use crate::{Key, Room, Stage};

const MOST_DEVICES: usize = 4;
/// A shorter clock gets no nudge, and a player who stays away gets one push for all of them.
const LONG_CLOCK: Millis = Millis::minutes(10);
const EARLIEST_NUDGE: Millis = Millis::minutes(3 * 60);
const LONGEST_KEPT: Millis = Millis::minutes(24 * 60);
/// Discord takes 2,000 characters. These are counted in bytes, which are never fewer.
const LONGEST_POST: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum Alert {
    Push {
        device: Device,
        title: String,
        body: String,
        /// For how long it is worth delivering.
        lasts: Millis,
    },
    /// The text is Markdown in which only the `mentions` are live.
    Post {
        webhook: String,
        text: String,
        mentions: Vec<String>,
        /// The name of the thread to open, if the webhook turns out to be a forum's.
        thread_name: String,
    },
}

/// What people have been told so far.
#[derive(Default)]
pub(crate) struct Watch {
    /// How much of the feed.
    read: usize,
    step: u32,
    wanted: Seats,
    /// Those who have had a push, and have not been back.
    rung: Seats,
    /// The keys that have the room in sight.
    looking: Vec<Key>,
    nudged: Option<u32>,
    /// The stage of the last scene whose duellists were posted.
    introduced: Option<u32>,
    /// Discord's last reason for refusing a post.
    refusal: Option<String>,
    news: Vec<String>,
    outbox: Vec<Alert>,
}

impl Live {
    /// The people who have something to do.
    fn wanted(&self) -> Seats {
        let standing = self.standing();
        let talkers =
            (standing.seated - standing.not_waited_for).filter(|_| standing.clock.kind == ClockKind::Talk);
        let wanted = if self.reading.is_empty() { standing.awaited | talkers } else { self.reading };
        ((wanted & self.bots.people()) - standing.resigned - standing.away).filter(|_| !self.is_paused)
    }

    /// The same, as far as everyone knows: a private offer takes back a player's `ready`.
    fn wanted_in_public(&self) -> Seats {
        let (standing, programme) = (self.standing(), self.contest.scene(Viewer::Spectator).programme);
        let out = programme.map(|programme| programme.eliminated).unwrap_or_default().into_iter().collect();
        let talkers =
            (standing.seated - standing.said_ready - out).filter(|_| standing.clock.kind == ClockKind::Talk);
        ((standing.awaited_for(Viewer::Spectator) | talkers) & self.bots.people()) - standing.resigned
    }

    /// When the last quarter of a long clock begins.
    fn nudge_at(&self) -> Option<Millis> {
        let clock = self.countdown().filter(|clock| clock.length >= LONG_CLOCK && !self.is_paused)?;
        Some(clock.ends_at - clock.length.percent(25).min(EARLIEST_NUDGE))
    }
}

impl Room {
    /// The address has been checked by whoever will call it.
    pub fn change_alerts(&mut self, key: &Key, change: AlertChange) -> Result<(), Refusal> {
        match change {
            AlertChange::Webhook { url } => {
                self.require_owner(key)?;
                if url.is_some() {
                    self.watch.news.push(format!("The news of {} will be posted here.", self.listing().name));
                }
                self.charter.webhook = url;
                self.watch.refusal = None;
            }
            AlertChange::Mention { user } => {
                let is_id = |id: &String| {
                    (17..=20).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_digit())
                };
                if !user.iter().all(is_id) {
                    return Err("A Discord user ID has 17 to 20 digits. It is not your user name.".into());
                }
                let seat = self.seat(key)?;
                self.charter.people[seat.at()].contact.mention = user;
            }
            AlertChange::Subscribe { device } => {
                let devices = self.devices_without(key, &device.endpoint)?;
                devices.insert(0, device);
                devices.truncate(MOST_DEVICES);
            }
            AlertChange::Unsubscribe { endpoint } => drop(self.devices_without(key, &endpoint)?),
        }
        self.save_charter();
        Ok(())
    }

    fn devices_without(&mut self, key: &Key, endpoint: &str) -> Result<&mut Vec<Device>, Refusal> {
        let seat = self.seat(key)?;
        let devices = &mut self.charter.people[seat.at()].contact.devices;
        devices.retain(|device| device.endpoint != endpoint);
        Ok(devices)
    }

    /// Drops a device or a webhook whose service says that it is gone.
    pub fn forget_address(&mut self, address: &str) {
        for person in &mut self.charter.people {
            person.contact.devices.retain(|device| device.endpoint != address);
        }
        if self.charter.webhook.take_if(|webhook| webhook == address).is_some() {
            self.notify(
                "Discord no longer knows this room's webhook, so nothing more is posted there.".to_owned(),
            );
        }
        self.save_charter();
    }

    /// Sends later posts to the thread that has been opened for this room, unless its webhook has changed since.
    pub fn move_webhook(&mut self, from: &str, to: String) {
        if self.charter.webhook.as_deref() == Some(from) {
            self.charter.webhook = Some(to);
            self.save_charter();
        }
    }

    /// Tells the room why Discord has refused a post, unless that was also the last reason.
    pub fn report_refused_post(&mut self, reason: String) {
        if self.watch.refusal.as_ref() != Some(&reason) {
            self.notify(format!("Discord refused a post: {reason}"));
            self.watch.refusal = Some(reason);
        }
    }

    /// Says who has the room in sight. Anyone else is sent pushes, even if they are online.
    pub fn set_looking(&mut self, keys: Vec<Key>) {
        self.watch.looking = keys;
    }

    pub(crate) fn alerts_view(&self, viewer: Viewer) -> AlertsView {
        let contact =
            viewer.seat().map(|seat| self.charter.people[seat.at()].contact.clone()).unwrap_or_default();
        AlertsView {
            devices: contact.devices.into_iter().map(|device| device.endpoint).collect(),
            mention: contact.mention,
            has_webhook: self.charter.webhook.is_some(),
        }
    }

    /// Adds a line to the next post.
    pub(crate) fn publish(&mut self, line: String) {
        self.watch.news.push(line);
    }

    /// Tells everyone, here or not, of a booking or of a deadline that has moved.
    pub(crate) fn announce_date(&mut self, (news, date): (String, Date)) {
        if let Stage::Live(live) = &self.stage {
            let seats = live.standing().seated - live.standing().resigned;
            self.push(seats, &news, LONGEST_KEPT);
        }
        match self.public_scene().as_ref().and_then(duellists) {
            Some(duellists) => self.publish(format!("{duellists} {news}")),
            None => self.publish(news.clone()),
        }
        self.notify_of_date(news, Some(date));
    }

    pub(crate) fn next_nudge(&self) -> Option<Millis> {
        let Stage::Live(live) = &self.stage else { return None };
        live.nudge_at().filter(|_| self.watch.nudged != Some(live.step()))
    }

    /// What is to be sent since the last call. Send it once the room's changes are stored.
    pub fn take_alerts(&mut self) -> Vec<Alert> {
        std::mem::take(&mut self.watch.outbox)
    }

    pub(crate) fn look_out(&mut self, now: Millis) {
        let feed = self.feed();
        let headlines = feed[self.watch.read.min(feed.len())..].iter().filter(|told| told.is_headline);
        let mut headlines: Vec<String> = headlines.map(|told| told.text.clone()).collect();
        self.watch.read = feed.len();
        if !headlines.is_empty() {
            headlines.extend(self.introduce_duel());
        }
        let mut posts: Vec<String> = vec![];
        for line in self.watch.news.drain(..).chain(headlines).map(|line| markdown(&line)) {
            match posts.last_mut().filter(|post| post.len() + line.len() < LONGEST_POST) {
                Some(post) => *post += &format!("\n{line}"),
                None => posts.push(line[..line.floor_char_boundary(LONGEST_POST)].to_owned()),
            }
        }
        posts.into_iter().for_each(|text| self.post_to_discord(text, vec![]));
        self.call_the_absent(now);
    }

    fn public_scene(&self) -> Option<Scene> {
        let Stage::Live(live) = &self.stage else { return None };
        Some(live.contest.scene(Viewer::Spectator))
    }

    /// Who plays a duel that is still undecided, once for each stage. A season's headline names only the game.
    fn introduce_duel(&mut self) -> Option<String> {
        let scene = self.public_scene().filter(|scene| scene.verdict.is_none())?;
        if self.watch.introduced.replace(scene.stage) == Some(scene.stage) {
            return None;
        }
        duellists(&scene)
    }

    fn call_the_absent(&mut self, now: Millis) {
        let Stage::Live(live) = &self.stage else { return };
        let (wanted, step, clock) = (live.wanted(), live.step(), live.countdown());
        let looking: Seats = self.watch.looking.iter().filter_map(|key| self.seat(key).ok()).collect();
        let is_check_in = live.standing().day == Some(DayPhase::CheckIn);
        let is_nudge = self.next_nudge().is_some_and(|at| at <= now);
        let late = if is_nudge { live.wanted_in_public() } else { Seats::EMPTY };

        let watch = &mut self.watch;
        if std::mem::replace(&mut watch.step, step) != step {
            watch.wanted = Seats::EMPTY;
            watch.rung = watch.rung.filter(|_| clock.is_some_and(|clock| clock.length < LONG_CLOCK));
        }
        let called = wanted - std::mem::replace(&mut watch.wanted, wanted) - looking - watch.rung;
        watch.rung = (watch.rung | called) - looking;
        let left = clock.map_or(LONGEST_KEPT, |clock| clock.ends_at - now);
        if is_nudge {
            watch.nudged = Some(step);
            self.push(wanted, &format!("{} left for your move", roughly(left)), left);
            self.mention(late, left);
        } else {
            self.push(called, if is_check_in { "Check in for your match" } else { "Your move" }, left);
        }
    }

    fn push(&mut self, seats: Seats, title: &str, lasts: Millis) {
        for device in seats.iter().flat_map(|seat| &self.charter.people[seat.at()].contact.devices) {
            let (title, body) = (title.to_owned(), self.listing().name.clone());
            self.watch.outbox.push(Alert::Push {
                device: device.clone(),
                title,
                body,
                lasts: lasts.min(LONGEST_KEPT),
            });
        }
    }

    fn mention(&mut self, seats: Seats, left: Millis) {
        let id = |seat: Seat| self.charter.people[seat.at()].contact.mention.clone();
        let ids: Vec<String> = seats.iter().filter_map(id).collect();
        if !ids.is_empty() {
            let names = list(ids.iter().map(|id| format!("<@{id}>")), "and");
            self.post_to_discord(format!("{} left to move, {names}.", roughly(left)), ids);
        }
    }

    fn post_to_discord(&mut self, text: String, mentions: Vec<String>) {
        let Some(webhook) = self.charter.webhook.clone() else { return };
        let thread_name = self.listing().name.clone();
        self.watch.outbox.push(Alert::Post { webhook, text, mentions, thread_name });
    }
}

/// "Ann against Bo.", in a death match, a final, or a match for two outside a season.
fn duellists(scene: &Scene) -> Option<String> {
    let names: Vec<&str> = match &scene.programme {
        Some(programme) if matches!(programme.act, Act::DeathMatch | Act::Final) => {
            programme.playing.iter().map(|seat| programme.names[seat].as_str()).collect()
        }
        Some(_) => return None,
        None => {
            let competitors = scene.seats.values().filter(|sitter| sitter.part == Part::Competitor);
            competitors.map(|sitter| sitter.name.as_str()).collect()
        }
    };
    let is_duel = names.len() == 2 || scene.programme.is_some();
    is_duel.then(|| format!("{}.", names.join(" against ")))
}

fn roughly(length: Millis) -> String {
    match (length.0 + 30_000) / 60_000 {
        minutes @ ..90 => count(minutes, "minute"),
        minutes => count((minutes + 30) / 60, "hour"),
    }
}
