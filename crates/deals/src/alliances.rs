//! Lasting alliances. A seat is in at most one, and only its members are told of it.

use garnet_core::{Channel, Label, Message, Seat, Seats, label};
use serde::{Deserialize, Serialize};

pub(crate) const MOST_ALLIES: usize = 6;

/// For an alliance whose founder gives it no name.
const NAMES: [Label; 16] = [
    label!("alliance-night-owls"),
    label!("alliance-back-row"),
    label!("alliance-long-game"),
    label!("alliance-quiet-ones"),
    label!("alliance-corner-table"),
    label!("alliance-dark-horses"),
    label!("alliance-inner-circle"),
    label!("alliance-late-shift"),
    label!("alliance-cool-heads"),
    label!("alliance-wild-cards"),
    label!("alliance-lifeboat"),
    label!("alliance-brains-trust"),
    label!("alliance-tea-club"),
    label!("alliance-foxes"),
    label!("alliance-last-train"),
    label!("alliance-high-rollers"),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Alliance {
    pub(crate) name: Message,
    pub(crate) members: Seats,
}

impl Alliance {
    /// Any number gives a name.
    pub(crate) fn stock_name(number: usize) -> Message {
        NAMES[number % NAMES.len()].into()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Alliances(Vec<Alliance>);

impl Alliances {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Alliance> {
        self.0.iter()
    }

    pub(crate) fn of(&self, seat: Seat) -> Option<&Alliance> {
        self.0.iter().find(|alliance| alliance.members.contains(seat))
    }

    pub(crate) fn allies_of(&self, seat: Seat) -> Seats {
        self.of(seat).map_or(Seats::EMPTY, |alliance| alliance.members.without(seat))
    }

    /// Brings `newcomer` into the alliance of `host`, or else founds one with this name. The newcomer must be in none.
    pub(crate) fn admit(&mut self, host: Seat, newcomer: Seat, name: Message) -> Alliance {
        assert!(self.of(newcomer).is_none(), "a seat leaves one alliance before it joins another");
        let at = self.0.iter().position(|alliance| alliance.members.contains(host)).unwrap_or(self.0.len());
        if at == self.0.len() {
            self.0.push(Alliance { name, members: host.into() });
        }
        self.0[at].members.insert(newcomer);
        self.0[at].clone()
    }

    /// Takes a seat out of its alliance, which ends if that leaves one member. Gives the alliance as it was.
    pub(crate) fn remove(&mut self, seat: Seat) -> Option<Alliance> {
        let before = self.of(seat)?.clone();
        self.0.iter_mut().for_each(|alliance| alliance.members.remove(seat));
        self.0.retain(|alliance| alliance.members.len() > 1);
        Some(before)
    }

    /// Ends a seat's alliance for all its members, and gives it.
    pub(crate) fn dissolve(&mut self, seat: Seat) -> Option<Alliance> {
        self.0.extract_if(.., |alliance| alliance.members.contains(seat)).next()
    }

    /// Each alliance's room. Members whom the phase's `channels` keep apart get separate rooms, or none.
    pub(crate) fn rooms(&self, channels: &[Channel]) -> Vec<Channel> {
        let mut rooms = vec![];
        for alliance in &self.0 {
            let mut left = alliance.members;
            while let Some(together) =
                channels.iter().map(|channel| channel.speakers & left).max_by_key(|seats| seats.len())
                && together.len() > 1
            {
                rooms.push(Channel::alliance(together));
                left = left - together;
            }
        }
        rooms
    }
}
