//! Telling people who are not looking: a push when they are wanted, a reminder before a deadline, and the news for
//! Discord.
//!
//! Every alert is made of public facts. They are not stored, so a crash loses any that have not been sent.

mod addresses;
mod discord;
mod pushes;

use garnet_core::Millis;
use garnet_protocol::Device;

use self::discord::DiscordState;
use self::pushes::{LONGEST_PUSH_LIFE, PushState};
use crate::live::DateNotice;
use crate::{ChatLine, Room};

#[derive(Clone, Debug, PartialEq)]
pub enum Alert {
    /// Its words are in the device's language, and speak to its owner.
    Push {
        device: Device,
        title: String,
        body: String,
        /// For how long it is worth delivering.
        lasts: Millis,
    },
    /// A post to Discord. The text is Markdown in which only the `mentions` are live.
    Post {
        webhook: String,
        text: String,
        mentions: Vec<String>,
        /// The name of the thread to open, if the webhook turns out to be a forum's.
        thread_name: String,
    },
}

/// What people have been told so far, and what is waiting to be sent.
#[derive(Default)]
pub(crate) struct AlertState {
    pushes: PushState,
    discord: DiscordState,
    outbox: Vec<Alert>,
}

impl Room {
    /// What is to be sent since the last call. Send it once the room's changes are stored.
    pub fn take_alerts(&mut self) -> Vec<Alert> {
        std::mem::take(&mut self.alerts.outbox)
    }

    /// Makes the alerts for whatever has happened since the last call.
    pub(crate) fn make_alerts(&mut self, now: Millis) {
        self.post_news();
        self.alert_wanted_players(now);
    }

    /// Tells everyone, here or not, of a booking or of a deadline that has moved.
    pub(crate) fn announce_date(&mut self, notice: DateNotice) {
        let DateNotice { text, date } = notice;
        if let Some(live) = self.live() {
            let players = live.overview().seated - live.overview().resigned;
            self.send_push(players, &text, LONGEST_PUSH_LIFE);
        }
        self.queue_for_discord_with_duellists(text.clone());
        self.add_line(ChatLine { date: Some(date), ..ChatLine::notice(text) });
    }
}
