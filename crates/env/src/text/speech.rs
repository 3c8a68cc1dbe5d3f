//! Who hears what an agent says. It obeys the channels of the phase, as a room's chat does.

use garnet_core::{Audience, Cast, Channel, ChannelId, Seat, Seats, words};

use super::Reply;

/// Where speech goes.
pub(super) struct Address {
    pub(super) audience: Audience,
    pub(super) to: Vec<String>,
    /// Those who are spoken to by name.
    pub(super) named: Seats,
}

/// The channels that a seat can speak in, with the confessional last.
pub(super) fn open_to(mut channels: Vec<Channel>, seat: Seat) -> Vec<Channel> {
    channels.retain(|channel| channel.speakers.contains(seat));
    channels.sort_by_key(|channel| channel.id == ChannelId::Confessional);
    channels
}

/// Finds a reply's hearers: one of the seat's `channels`, or players who share one.
pub(super) fn address(
    reply: &Reply,
    seat: Seat,
    channels: &[Channel],
    cast: &Cast,
) -> Result<Address, String> {
    channels.first().ok_or("You cannot speak now.")?;
    if let Some(channel) =
        reply.channel(channels.iter().map(|channel| channel.id.name())).map(|at| &channels[at])
    {
        return Ok(Address {
            audience: channel.audience,
            to: vec![channel.id.name().to_owned()],
            named: Seats::EMPTY,
        });
    }
    let named = reply
        .to
        .iter()
        .map(|name| cast.find(name))
        .collect::<Result<Seats, _>>()
        .map_err(|unknown| unknown.to_string())?;
    let to: Vec<String> = named.iter().map(|seat| cast[seat].to_owned()).collect();
    if channels.iter().all(|channel| !(named - channel.speakers).is_empty()) {
        return Err(format!("You cannot talk to {} now.", words::list(&to, "and")));
    }
    Ok(Address { audience: (named | seat.into()).into(), to, named: named.without(seat) })
}
