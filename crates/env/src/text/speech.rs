//! Who hears what an agent says. It obeys the channels of the phase, as a room's chat does.

use garnet_core::{Audience, Cast, Channel, ChannelId, Seat, Seats};
use garnet_match::Address;

use super::refusals::SpeechRefusal;
use super::reply::TurnReply;

/// Who hears one piece of speech.
pub(super) struct Hearers {
    pub(super) audience: Audience,
    /// The channel's name, or else the names of those who are spoken to.
    pub(super) to: Vec<String>,
    /// The other seats that are spoken to by name.
    pub(super) named: Seats,
    /// Its address as a speech act, if it is said in the hall or an alliance's room.
    pub(super) room: Option<Address>,
}

/// The channels that a seat can speak in, with the confessional last.
pub(super) fn open_to(mut channels: Vec<Channel>, seat: Seat) -> Vec<Channel> {
    channels.retain(|channel| channel.speakers.contains(seat));
    channels.sort_by_key(|channel| channel.id == ChannelId::Confessional);
    channels
}

/// Finds a reply's hearers: one of the seat's `channels`, or players who share one.
pub(super) fn hearers(
    reply: &TurnReply,
    seat: Seat,
    channels: &[Channel],
    cast: &Cast,
) -> Result<Hearers, SpeechRefusal> {
    if channels.is_empty() {
        return Err(SpeechRefusal::NoChannel);
    }
    if let Some(at) = reply.channel(channels.iter().map(|channel| channel.id.name())) {
        let channel = &channels[at];
        let to = vec![channel.id.name().to_owned()];
        let room = match channel.id {
            ChannelId::Hall => Some(Address::Hall(None)),
            ChannelId::Alliance => Some(Address::Alliance(None)),
            ChannelId::Confessional | ChannelId::Named(_) => None,
        };
        return Ok(Hearers { audience: channel.audience, to, named: Seats::EMPTY, room });
    }
    let mut named = Seats::EMPTY;
    for name in &reply.to {
        named.insert(cast.find(name)?);
    }
    let to: Vec<String> = named.iter().map(|seat| cast[seat].to_owned()).collect();
    let shares_channel = channels.iter().any(|channel| (named - channel.speakers).is_empty());
    if !shares_channel {
        return Err(SpeechRefusal::OutOfReach { names: to });
    }
    Ok(Hearers { audience: (named | seat.into()).into(), to, named: named.without(seat), room: None })
}
