//! Whether the parts of an imported file could have come from a room. Anyone can work out a digest, so nothing that
//! is later used as a seat, an index or a date is taken on trust.

use garnet_core::programme::{Cause, Episode};
use garnet_core::{
    Audience, Millis, Placing, Posting, Programme, Refusal, Ruling, Scene, Seat, Seats, TextInput, Verdict,
    check_stored_name,
};

use crate::protocol::{Amendment, Correction};
use crate::{ChatLine, LoggedInput, RoomConfig};

const MOST_HOSTS: usize = 8;
const MOST_CORRECTIONS: usize = 200;
/// Of a speaker's or a channel's name, in bytes.
const LONGEST_LABEL: usize = 200;
/// Far past any real one, and far short of what overflows.
const LAST_EPISODE: usize = 10_000;
const LAST_DATE: Millis = Millis(500 * Millis::LONGEST.0);

/// Refuses the file, naming the part that is wrong, unless that part `is_sound`.
pub(super) fn require(is_sound: bool, part: &str) -> Result<(), Refusal> {
    if is_sound {
        return Ok(());
    }
    Err(format!("This file has been edited or damaged: its {part} cannot be right.").into())
}

/// The people of the room that is being imported.
pub(super) struct Checks {
    names: Vec<String>,
    everyone: Seats,
}

impl Checks {
    pub(super) fn of(charter: &RoomConfig) -> Result<Self, Refusal> {
        let names = Vec::from_iter(charter.people.iter().map(|person| person.name.clone()));
        let is_name = |name: &str| check_stored_name(name, std::iter::empty()).is_ok_and(|tidy| tidy == name);
        let is_unique = |name: &String| names.iter().filter(|other| *other == name).count() == 1;
        require((1..=Seat::LIMIT).contains(&names.len()) && names == charter.setup.seats, "cast")?;
        require(names.iter().all(|name| is_name(name) && is_unique(name)), "cast")?;

        let hosts = charter.hosting.as_ref().map_or(&[][..], |hosting| &hosting.hosts);
        require((1..=MOST_HOSTS).contains(&hosts.len()), "hosts")?;
        require(hosts.iter().all(|host| is_name(&host.name)), "hosts")?;

        let checks = Self { everyone: Seat::range(names.len()).collect(), names };
        let corrections = charter.hosting.as_ref().map_or(&[][..], |hosting| &hosting.corrections);
        require(corrections.len() <= MOST_CORRECTIONS, "corrections")?;
        require(corrections.iter().all(|correction| checks.correction(correction)), "corrections")?;
        Ok(checks)
    }

    fn seat(&self, seat: Seat) -> bool {
        seat.at() < self.names.len()
    }

    fn seat_or_none(&self, seat: Option<Seat>) -> bool {
        seat.is_none_or(|seat| self.seat(seat))
    }

    pub(super) fn seats(&self, seats: Seats) -> bool {
        (seats - self.everyone).is_empty()
    }

    pub(super) fn audience(&self, audience: Audience) -> bool {
        match audience {
            Audience::Everyone => true,
            Audience::Only(seats) => self.seats(seats),
        }
    }

    fn placing(&self, placing: Placing) -> bool {
        self.seats(placing.winners | placing.losers)
    }

    fn correction(&self, correction: &Correction) -> bool {
        match &correction.amendment {
            Amendment::Garnets { name, .. } => self.names.contains(name),
            Amendment::Result { from, to, .. } => self.placing(*from) && self.placing(*to),
        }
    }

    pub(super) fn logged(&self, logged: &LoggedInput) -> bool {
        let is_input_sound = match logged.input {
            TextInput::Move(seat, _)
            | TextInput::Proxy(seat, _)
            | TextInput::Ruling(Ruling::Garnets(seat, _)) => self.seat(seat),
            TextInput::Wait(length) | TextInput::Ruling(Ruling::Extend(length)) => length <= Millis::LONGEST,
            TextInput::Ruling(Ruling::Result(placing)) => self.placing(placing),
            TextInput::Ruling(Ruling::Close | Ruling::Call(_)) => true,
        };
        is_input_sound && logged.appointment.is_none_or(|dates| dates.since.max(dates.at) <= LAST_DATE)
    }

    pub(super) fn line(&self, line: &ChatLine) -> bool {
        self.audience(line.audience)
            && line.channel.len() <= LONGEST_LABEL
            && line.from.as_ref().is_none_or(|(speaker, _)| speaker.len() <= LONGEST_LABEL)
    }

    pub(super) fn posting(&self, posting: &Posting) -> bool {
        self.seat_or_none(posting.from) && self.seat_or_none(posting.to)
    }

    /// One of a season's matches seats only some of the room's people.
    pub(super) fn scene(&self, scene: &Scene) -> bool {
        let seated = scene.seats.len();
        let is_seated = |seats: Seats| (seats - Seat::range(seated).collect()).is_empty();
        let is_verdict_sound = |verdict: &Verdict| {
            is_seated(verdict.winners | verdict.losers | verdict.immune)
                && verdict.ranking.len() <= seated
                && verdict.ranking.iter().all(|&tier| is_seated(tier))
                && verdict.scores.len() <= seated
        };
        seated <= self.names.len()
            && scene
                .seats
                .values()
                .all(|sitter| sitter.backs.at() < seated && self.names.contains(&sitter.name))
            && scene.you.is_none_or(|you| you.at() < seated)
            && is_seated(scene.awaited | scene.ready)
            && scene.verdict.as_ref().is_none_or(is_verdict_sound)
            && scene.programme.as_ref().is_none_or(|programme| self.programme(programme))
    }

    /// The last scene is shown to each person as their own, so it has them all, in their order.
    pub(super) fn last_scene(&self, scene: &Scene) -> bool {
        self.scene(scene) && scene.seats.values().map(|sitter| &sitter.name).eq(&self.names)
    }

    fn programme(&self, programme: &Programme) -> bool {
        let people = self.names.len();
        programme.names.len() <= people
            && programme.names.values().zip(&self.names).all(|(name, own)| name == own)
            && programme.garnets.len() <= people
            && programme.eliminated.len() <= people
            && programme.eliminated.iter().all(|&seat| self.seat(seat))
            && programme.episodes.len() <= Seat::LIMIT
            && programme.episodes.iter().all(|episode| self.episode(episode))
            && programme.finale.iter().all(|game| self.seat_or_none(game.winner))
            && programme.episode.max(programme.first_episode) <= LAST_EPISODE
            && self.seat_or_none(programme.you)
            && self.seat_or_none(programme.champion)
            && self.seats(programme.playing)
    }

    fn episode(&self, episode: &Episode) -> bool {
        let is_cause_sound = |cause| match cause {
            Cause::Pick { by } | Cause::Token { by } => self.seat(by),
            _ => true,
        };
        episode.marks.len().max(episode.garnets.len()) <= self.names.len()
            && self.seats(episode.winners)
            && episode.namings.iter().all(|naming| self.seat(naming.seat) && is_cause_sound(naming.cause))
    }
}
