//! What a host is shown beside the room.

use garnet_core::{Audience, Viewer};
use garnet_protocol::{CastMember, Console, ConsoleLine, HostSecrets};

use crate::chat::ChatFilter;
use crate::live::LiveMatch;
use crate::stored::{ChatChannel, Holder, Hosting};
use crate::{Key, Room};

/// How many of the latest questions, secret events or confessions the console has.
const MOST_SHOWN: usize = 100;

impl Room {
    /// `None` for anyone but a host.
    pub(crate) fn console(&self, key: &Key) -> Option<Console> {
        let hosting = self.config.hosting.as_ref()?;
        let host = self.host(key).ok()?;
        let mut console = Console {
            cast: vec![],
            hosts: hosting.hosts.iter().map(|host| member(hosting, &host.name, &host.holder)).collect(),
            prompt: 0,
            rulings: vec![],
            result: None,
            corrections: hosting.corrections.clone(),
            questions: vec![],
            secrets: None,
        };
        // A host who plays is shown nothing that leads to another player's secrets.
        let is_playing = self.is_playing(key);
        for person in &self.config.people {
            let mut member = member(hosting, &person.name, &person.holder);
            member.is_muted = person.is_muted;
            if is_playing {
                member.invitation = None;
            } else {
                member.real_name.clone_from(&person.real_name);
            }
            console.cast.push(member);
        }
        if self.has_seat(key) {
            for host in &mut console.hosts {
                host.invitation = None;
            }
        }
        if !is_playing {
            console.questions = self.remarks(&ChatChannel::Host);
        }
        if let Some(live) = self.live() {
            console.prompt = live.step();
            console.result = live.contest.open_result();
            if !is_playing {
                console.rulings = live.contest.rulings();
            }
            if host.sees_secrets {
                console.secrets = Some(self.secrets(live));
            }
        }
        Some(console)
    }

    fn secrets(&self, live: &LiveMatch) -> HostSecrets {
        let private_events = live.feed().iter().rev().filter(|event| event.audience != Audience::Everyone);
        HostSecrets {
            scene: live.contest.scene(Viewer::Host),
            events: latest_in_order(private_events.map(|event| event.text.clone())),
            confessions: self.remarks(&ChatChannel::Confessional),
        }
    }

    /// The latest lines in a channel of which each seat has its own.
    fn remarks(&self, channel: &ChatChannel) -> Vec<ConsoleLine> {
        let remarks = self.chat.newest_first(ChatFilter::In(channel), 0).filter_map(|line| {
            let Audience::Only(seats) = line.audience else { return None };
            let person = self.config.people.get(seats.only()?.at())?;
            Some(ConsoleLine {
                seat: person.name.clone(),
                from: line.speaker_label()?,
                text: line.text.clone(),
            })
        });
        latest_in_order(remarks)
    }
}

fn member(hosting: &Hosting, name: &str, holder: &Holder) -> CastMember {
    CastMember {
        name: name.to_owned(),
        real_name: None,
        is_claimed: !matches!(holder, Holder::Invited(_)),
        invitation: hosting.invitation_for(holder),
        is_muted: false,
    }
}

/// As many of the newest items as the console shows, oldest first.
fn latest_in_order<T>(newest_first: impl Iterator<Item = T>) -> Vec<T> {
    let mut latest: Vec<T> = newest_first.take(MOST_SHOWN).collect();
    latest.reverse();
    latest
}
