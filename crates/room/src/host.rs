//! A host's powers, and the console that goes with them.

use garnet_core::{Audience, Channel, Millis, Refusal, Ruling, Seat, TextInput, Viewer};

use crate::chat::{self, HOST};
use crate::live::Live;
use crate::protocol::{Amendment, CastMember, Console, Order, Remark, Secrets, Substitute};
use crate::record::{Holder, Host, Hosting};
use crate::talk::Topic;
use crate::{Change, Key, Room, Stage};

const NOT_A_HOST: &str = "Only a host can do that.";
/// How many of the latest questions, secret events or confessions the console has.
const SHOWN: usize = 100;
const LONGEST_EXTENSION: Millis = Millis::minutes(24 * 60);

impl Room {
    /// The host that a key belongs to.
    pub(crate) fn host(&self, key: &Key) -> Result<&Host, Refusal> {
        let mut hosts = self.charter.hosting.iter().flat_map(|hosting| &hosting.hosts);
        hosts.find(|host| host.holder.is(key)).ok_or_else(|| NOT_A_HOST.into())
    }

    pub fn is_hosted(&self) -> bool {
        self.charter.hosting.is_some()
    }

    pub fn is_host(&self, key: &Key) -> bool {
        self.host(key).is_ok()
    }

    /// For each host, whether they have a seat too.
    pub(crate) fn hosts_play(&self) -> impl Iterator<Item = bool> {
        let hosts = self.charter.hosting.iter().flat_map(|hosting| &hosting.hosts);
        hosts.map(|host| matches!(&host.holder, Holder::Person(key) if self.seat(key).is_ok()))
    }

    pub fn delete(&mut self, key: &Key) -> Result<(), Refusal> {
        self.host(key)?;
        self.changes.push(Change::Deleted);
        Ok(())
    }

    pub(crate) fn hosting_mut(&mut self) -> Result<&mut Hosting, Refusal> {
        self.charter.hosting.as_mut().ok_or_else(|| NOT_A_HOST.into())
    }

    pub(crate) fn live_mut(&mut self) -> Result<&mut Live, Refusal> {
        match &mut self.stage {
            Stage::Live(live) => Ok(live),
            Stage::Lobby => Err("The match has not started.".into()),
            Stage::Over(_) => Err("The match is over.".into()),
        }
    }

    /// Whether a key has a seat in a match that is going on.
    pub(crate) fn is_playing(&self, key: &Key) -> bool {
        self.seat(key).is_ok() && matches!(self.stage, Stage::Live(_))
    }

    pub(crate) fn obey(&mut self, key: &Key, id: &str, order: Order, now: Millis) -> Result<(), Refusal> {
        let host = self.host(key)?.name.clone();
        if self.has_obeyed(key, id) {
            return Ok(());
        }
        // Each of these is a way to another's secrets.
        let is_barred = match order {
            Order::Secrets { on } => on && self.seat(key).is_ok(),
            Order::InviteHost { .. } | Order::DismissHost { .. } => self.seat(key).is_ok(),
            Order::Substitute { by: Substitute::Person, .. } | Order::Rule { .. } | Order::Answer { .. } => {
                self.is_playing(key)
            }
            _ => false,
        };
        if is_barred {
            return Err("A host who plays cannot do that, since it would open other players' secrets.".into());
        }
        if let Stage::Live(live) = &mut self.stage {
            live.bring_up_to(now);
        }
        let is_news = matches!(
            order,
            Order::Announce { .. }
                | Order::Pause { .. }
                | Order::Correct { .. }
                | Order::Result { .. }
                | Order::Reverse { .. }
        );
        if let Some(deed) = self.carry_out(key, &host, order, now)? {
            if is_news {
                self.publish(format!("{host} {deed}"));
            }
            self.notify(format!("{host} {deed}"));
        }
        self.hosting_mut()?.receipts.add(Seat::FIRST, format!("{host}:{id}"));
        self.save_charter();
        Ok(())
    }

    pub(crate) fn has_obeyed(&self, key: &Key, id: &str) -> bool {
        let known = self.host(key).ok().zip(self.charter.hosting.as_ref());
        known.is_some_and(|(host, hosting)| hosting.receipts.has(Seat::FIRST, &format!("{}:{id}", host.name)))
    }

    /// Returns what everyone is to be told that the host did, unless the match tells them itself.
    fn carry_out(
        &mut self,
        key: &Key,
        host: &str,
        order: Order,
        now: Millis,
    ) -> Result<Option<String>, Refusal> {
        let mut rule = |prompt, ruling| {
            self.live_mut()?.impose(Some(prompt), TextInput::Ruling(ruling), now).map(|()| None)
        };
        Ok(Some(match order {
            Order::Extend { by, .. } if by > LONGEST_EXTENSION => {
                return Err("Add at most 24 hours at a time.".into());
            }
            Order::Extend { prompt, by } => return rule(prompt, Ruling::Extend(by)),
            Order::Close { prompt } => return rule(prompt, Ruling::Close),
            Order::Rule { prompt, text } => return rule(prompt, Ruling::Call(chat::line(&text)?)),
            Order::InviteHost { name } => return self.invite_host(&name).map(|()| None),
            Order::DismissHost { name } => {
                self.dismiss_host(key, &name).map(|()| format!("relieves {name} as a host."))?
            }
            Order::Answer { name, text } => {
                self.live_mut()?;
                return self.answer(self.seat_named(&name)?, host, &text).map(|()| None);
            }
            Order::Announce { text } => format!("announces: {}", chat::line(&text)?),
            Order::Pause { on } => {
                self.live_mut()?.is_held = on;
                self.hosting_mut()?.is_paused = on;
                self.call_the_roll(now);
                if on { "pauses the game." } else { "lets the game go on." }.to_owned()
            }
            Order::Mute { name, on } => {
                let seat = self.seat_named(&name)?;
                self.charter.people[seat.at()].is_muted = on;
                format!("{} {name}.", if on { "mutes" } else { "unmutes" })
            }
            Order::Substitute { name, by } => {
                self.substitute(self.seat_named(&name)?, by, now)?;
                format!(
                    "hands {name}'s seat to {}.",
                    if by == Substitute::Bot { "a bot" } else { "someone else" }
                )
            }
            Order::Remove { name } => {
                let resignation = TextInput::Move(self.seat_named(&name)?, "resign".to_owned());
                self.live_mut()?.impose(None, resignation, now)?;
                format!("takes {name} out of the game.")
            }
            Order::Correct { name, change, reason } => {
                self.correct(key, Amendment::Garnets { name, change }, &reason, now)?
            }
            Order::Result { stage, placing, reason } => match self.open_result(stage)?.entered {
                Some(from) => {
                    self.correct(key, Amendment::Result { stage, from, to: placing }, &reason, now)?
                }
                None => {
                    return self
                        .live_mut()?
                        .impose(None, TextInput::Ruling(Ruling::Result(placing)), now)
                        .map(|()| None);
                }
            },
            Order::Reverse { correction } => self.reverse(key, correction, now)?,
            Order::Secrets { on } => {
                self.live_mut()?;
                let hosts = self.hosting_mut()?.hosts.iter_mut();
                hosts.filter(|host| host.holder.is(key)).for_each(|host| host.sees_secrets = on);
                if on { "can now see the secrets." } else { "no longer sees the secrets." }.to_owned()
            }
        }))
    }

    pub(crate) fn console(&self, key: &Key) -> Option<Console> {
        let (host, hosting) = (self.host(key).ok()?, self.charter.hosting.as_ref()?);
        let live = if let Stage::Live(live) = &self.stage { Some(live) } else { None };
        let member = |name: &str, holder: &Holder, is_shown: bool| CastMember {
            name: name.to_owned(),
            real_name: None,
            is_claimed: !matches!(holder, Holder::Invited(_)),
            invitation: hosting.invitation(holder).filter(|_| is_shown),
            is_muted: false,
        };
        let cast = self.charter.people.iter().map(|person| CastMember {
            real_name: person.real_name.clone().filter(|_| !self.is_playing(key)),
            is_muted: person.is_muted,
            ..member(&person.name, &person.holder, !self.is_playing(key))
        });
        let secrets = live.filter(|_| host.sees_secrets).map(|live| Secrets {
            scene: live.contest.scene(Viewer::Host),
            events: latest(
                live.feed
                    .iter()
                    .rev()
                    .filter(|told| told.audience != Audience::Everyone)
                    .map(|told| told.text.clone()),
            ),
            confessions: self.remarks(Channel::CONFESSIONAL),
        });
        Some(Console {
            cast: cast.collect(),
            hosts: hosting
                .hosts
                .iter()
                .map(|host| member(&host.name, &host.holder, self.seat(key).is_err()))
                .collect(),
            prompt: live.map_or(0, |live| live.step()),
            rulings: live
                .filter(|_| !self.is_playing(key))
                .map(|live| live.contest.rulings())
                .unwrap_or_default(),
            result: live.and_then(|live| live.contest.open_result()),
            corrections: hosting.corrections.clone(),
            questions: if self.is_playing(key) { vec![] } else { self.remarks(HOST) },
            secrets,
        })
    }

    /// The latest lines in a channel of which each seat has its own.
    fn remarks(&self, channel: &str) -> Vec<Remark> {
        latest(self.chat.latest(Topic::In(channel), 0).filter_map(|line| {
            let Audience::Only(seats) = line.audience else { return None };
            let seat = self.charter.people.get(seats.only()?.at())?.name.clone();
            Some(Remark { seat, from: line.from.clone()?.0, text: line.text.clone() })
        }))
    }
}

fn latest<T>(newest_first: impl Iterator<Item = T>) -> Vec<T> {
    let mut latest: Vec<T> = newest_first.take(SHOWN).collect();
    latest.reverse();
    latest
}
