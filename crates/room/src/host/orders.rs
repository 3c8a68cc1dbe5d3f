//! Carrying out a host's orders.

use garnet_core::{Message, Millis, message};
use garnet_match::Ruling;
use garnet_protocol::{Amendment, HostOrder, Substitute};

use crate::chat::checked_line;
use crate::limits::LONGEST_EXTENSION_IN_HOURS;
use crate::{HostError, Key, Room, RoomError};

/// What people are told of an order.
enum OrderNotice {
    /// The order is private, or the match tells everyone itself.
    Silent,
    InRoom(Message),
    InRoomAndDiscord(Message),
}

impl Room {
    pub(crate) fn take_order(
        &mut self,
        key: &Key,
        id: &str,
        order: HostOrder,
        now: Millis,
    ) -> Result<(), RoomError> {
        let host = self.host(key)?.name.clone();
        if self.has_taken_order(key, id) {
            return Ok(());
        }
        if self.would_show_secrets_to_player(key, &order) {
            return Err(HostError::WouldSeeSecrets.into());
        }
        if let Some(live) = self.live_mut() {
            live.run_clock_unless_paused(now);
        }
        match self.carry_out(key, &host, order, now)? {
            OrderNotice::Silent => {}
            OrderNotice::InRoom(text) => self.notify(text),
            OrderNotice::InRoomAndDiscord(text) => {
                self.queue_for_discord(text.clone());
                self.notify(text);
            }
        }
        self.hosting_mut().order_ids.add(&host, id);
        self.save_config();
        Ok(())
    }

    /// Whether the host with this key has already given an order with this id.
    pub(crate) fn has_taken_order(&self, key: &Key, id: &str) -> bool {
        let Some(hosting) = &self.config.hosting else { return false };
        self.host(key).is_ok_and(|host| hosting.order_ids.has(&host.name, id))
    }

    /// Whether the order would give a host who has a seat a way to another's secrets.
    fn would_show_secrets_to_player(&self, key: &Key, order: &HostOrder) -> bool {
        match order {
            HostOrder::Secrets { on: true }
            | HostOrder::InviteHost { .. }
            | HostOrder::DismissHost { .. } => self.has_seat(key),
            HostOrder::Substitute { by: Substitute::Person, .. }
            | HostOrder::Rule { .. }
            | HostOrder::Answer { .. } => self.is_playing(key),
            _ => false,
        }
    }

    fn carry_out(
        &mut self,
        key: &Key,
        host_name: &str,
        order: HostOrder,
        now: Millis,
    ) -> Result<OrderNotice, RoomError> {
        use OrderNotice::{InRoom, InRoomAndDiscord, Silent};

        let host = Message::person(host_name);
        let notice = match order {
            HostOrder::Extend { prompt, by } => {
                if by > Millis::minutes(LONGEST_EXTENSION_IN_HOURS * 60) {
                    return Err(HostError::ExtensionTooLong.into());
                }
                self.require_live()?.take_ruling_on(prompt, Ruling::Extend(by), now)?;
                Silent
            }
            HostOrder::Close { prompt } => {
                self.require_live()?.take_ruling_on(prompt, Ruling::Close, now)?;
                Silent
            }
            HostOrder::Rule { prompt, text } => {
                let ruling = Ruling::Call(checked_line(&text)?);
                self.require_live()?.take_ruling_on(prompt, ruling, now)?;
                Silent
            }
            HostOrder::InviteHost { name } => {
                self.invite_host(&name)?;
                Silent
            }
            HostOrder::DismissHost { name } => {
                self.dismiss_host(key, &name)?;
                InRoom(message!("dismissed", host, name = Message::person(name)))
            }
            HostOrder::Answer { name, text } => {
                self.require_live()?;
                self.reply_as_host(self.seat_named(&name)?, host_name, &text)?;
                Silent
            }
            HostOrder::Announce { text } => {
                InRoomAndDiscord(message!("announced", host, text = checked_line(&text)?))
            }
            HostOrder::Pause { on } => {
                self.require_live()?.is_paused_by_host = on;
                self.hosting_mut().is_paused = on;
                self.update_pause(now);
                InRoomAndDiscord(if on { message!("paused", host) } else { message!("resumed", host) })
            }
            HostOrder::Mute { name, on } => {
                self.person_mut(self.seat_named(&name)?).is_muted = on;
                let name = Message::person(name);
                InRoom(if on { message!("muted", host, name) } else { message!("unmuted", host, name) })
            }
            HostOrder::Substitute { name, by } => {
                self.substitute(self.seat_named(&name)?, by, now);
                let name = Message::person(name);
                InRoom(match by {
                    Substitute::Bot => message!("seat-to-bot", host, name),
                    Substitute::Person => message!("seat-to-person", host, name),
                })
            }
            HostOrder::Remove { name } => {
                let seat = self.seat_named(&name)?;
                self.require_live()?.resign_for(seat, now)?;
                InRoom(message!("removed", host, name = Message::person(name)))
            }
            HostOrder::Correct { name, change, reason } => {
                InRoomAndDiscord(self.correct(key, Amendment::Garnets { name, change }, &reason, now)?)
            }
            HostOrder::Result { stage, placing, reason } => match self.open_result(stage)?.entered {
                Some(from) => {
                    let amendment = Amendment::Result { stage, from, to: placing };
                    InRoomAndDiscord(self.correct(key, amendment, &reason, now)?)
                }
                None => {
                    self.require_live()?.take_ruling(Ruling::Result(placing), now)?;
                    Silent
                }
            },
            HostOrder::Reverse { correction } => InRoomAndDiscord(self.reverse(key, correction, now)?),
            HostOrder::Secrets { on } => {
                self.require_live()?;
                self.host_mut(key)?.sees_secrets = on;
                InRoom(if on { message!("secrets-shown", host) } else { message!("secrets-hidden", host) })
            }
        };
        Ok(notice)
    }
}
