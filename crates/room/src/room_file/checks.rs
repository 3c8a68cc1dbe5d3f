//! Whether the parts of an imported file could have come from a room. Anyone can work out a digest, so nothing that
//! is later used as a seat, an index or a date is taken on trust.

use garnet_core::{Audience, Millis, Placing, Posting, Seat, Seats, check_stored_name};
use garnet_match::season_view::{EpisodeView, NominationCause};
use garnet_match::{ResultView, Ruling, Scene, SeasonView, TextInput};
use garnet_protocol::{Amendment, Correction};

use crate::limits::{MOST_CORRECTIONS, MOST_HOSTS};
use crate::{ChatLine, DamagedPart, ImportError, LoggedInput, RoomConfig};

/// The most bytes in a speaker's or a channel's name.
const LONGEST_LABEL: usize = 200;
/// The highest number of an episode. It is far past any real one, and far short of what overflows.
const LAST_EPISODE: usize = 10_000;
/// About 500 years after 1970.
const LAST_DATE: Millis = Millis(500 * Millis::LONGEST.0);

/// Checks the parts of a file against the people of its room.
pub(super) struct ImportChecks {
    names: Vec<String>,
    everyone: Seats,
}

impl ImportChecks {
    /// Checks the config itself first.
    pub(super) fn for_room(config: &RoomConfig) -> Result<Self, ImportError> {
        let names = Vec::from_iter(config.people.iter().map(|person| person.name.clone()));
        let is_name = |name: &str| check_stored_name(name, std::iter::empty()).is_ok_and(|tidy| tidy == name);
        let is_unique = |name: &String| names.iter().filter(|other| *other == name).count() == 1;
        require((1..=Seat::LIMIT).contains(&names.len()) && names == config.setup.seats, DamagedPart::Cast)?;
        require(names.iter().all(|name| is_name(name) && is_unique(name)), DamagedPart::Cast)?;

        let hosts = config.hosts();
        require((1..=MOST_HOSTS).contains(&hosts.len()), DamagedPart::Hosts)?;
        require(hosts.iter().all(|host| is_name(&host.name)), DamagedPart::Hosts)?;

        let checks = Self { everyone: Seat::range(names.len()).collect(), names };
        let corrections = config.corrections();
        require(corrections.len() <= MOST_CORRECTIONS, DamagedPart::Corrections)?;
        require(
            corrections.iter().all(|correction| checks.is_sound_correction(correction)),
            DamagedPart::Corrections,
        )?;
        Ok(checks)
    }

    fn has_seat(&self, seat: Seat) -> bool {
        seat.at() < self.names.len()
    }

    fn has_seat_if_any(&self, seat: Option<Seat>) -> bool {
        seat.is_none_or(|seat| self.has_seat(seat))
    }

    pub(super) fn has_seats(&self, seats: Seats) -> bool {
        (seats - self.everyone).is_empty()
    }

    pub(super) fn is_sound_audience(&self, audience: Audience) -> bool {
        match audience {
            Audience::Everyone => true,
            Audience::Only(seats) => self.has_seats(seats),
        }
    }

    fn is_sound_placing(&self, placing: Placing) -> bool {
        self.has_seats(placing.winners | placing.losers)
    }

    fn is_sound_correction(&self, correction: &Correction) -> bool {
        match &correction.amendment {
            Amendment::Garnets { name, .. } => self.names.contains(name),
            Amendment::Result { from, to, .. } => self.is_sound_placing(*from) && self.is_sound_placing(*to),
        }
    }

    pub(super) fn is_sound_input(&self, logged: &LoggedInput) -> bool {
        let is_input_sound = match logged.input {
            TextInput::Move(seat, _)
            | TextInput::Proxy(seat, _)
            | TextInput::Ruling(Ruling::Garnets(seat, _)) => self.has_seat(seat),
            TextInput::Wait(length) | TextInput::Ruling(Ruling::Extend(length)) => length <= Millis::LONGEST,
            TextInput::Ruling(Ruling::Result(placing)) => self.is_sound_placing(placing),
            TextInput::Ruling(Ruling::Close | Ruling::Call(_)) => true,
        };
        is_input_sound && logged.phase_dates.is_none_or(|dates| dates.began.max(dates.ends) <= LAST_DATE)
    }

    pub(super) fn is_sound_line(&self, line: &ChatLine) -> bool {
        self.is_sound_audience(line.audience)
            && line.channel.name().len() <= LONGEST_LABEL
            && line.game.as_ref().is_none_or(|game| game.len() <= LONGEST_LABEL)
            && line.speaker().is_none_or(|speaker| speaker.len() <= LONGEST_LABEL)
    }

    pub(super) fn is_sound_posting(&self, posting: &Posting) -> bool {
        self.has_seat_if_any(posting.from) && self.has_seat_if_any(posting.to)
    }

    /// A scene can have fewer seats than the room, since one of a season's matches seats only some of its people.
    pub(super) fn is_sound_scene(&self, scene: &Scene) -> bool {
        let seated = scene.seats.len();
        let is_seated = |seats: Seats| (seats - Seat::range(seated).collect()).is_empty();
        let is_verdict_sound = |verdict: &ResultView| {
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
            && scene.programme.as_ref().is_none_or(|programme| self.is_sound_programme(programme))
    }

    /// The last scene is shown to each person as their own, so it has them all, in their order.
    pub(super) fn is_sound_last_scene(&self, scene: &Scene) -> bool {
        self.is_sound_scene(scene) && scene.seats.values().map(|sitter| &sitter.name).eq(&self.names)
    }

    fn is_sound_programme(&self, programme: &SeasonView) -> bool {
        let people = self.names.len();
        programme.names.len() <= people
            && programme.names.values().zip(&self.names).all(|(name, own)| name == own)
            && programme.garnets.len() <= people
            && programme.eliminated.len() <= people
            && programme.eliminated.iter().all(|&seat| self.has_seat(seat))
            && programme.episodes.len() <= Seat::LIMIT
            && programme.episodes.iter().all(|episode| self.is_sound_episode(episode))
            && programme.finale.iter().all(|game| self.has_seat_if_any(game.winner))
            && programme.episode.max(programme.first_episode) <= LAST_EPISODE
            && self.has_seat_if_any(programme.you)
            && self.has_seat_if_any(programme.champion)
            && self.has_seats(programme.playing)
    }

    fn is_sound_episode(&self, episode: &EpisodeView) -> bool {
        let is_cause_sound = |cause| match cause {
            NominationCause::Pick { by } | NominationCause::Token { by } => self.has_seat(by),
            _ => true,
        };
        episode.marks.len().max(episode.garnets.len()) <= self.names.len()
            && self.has_seats(episode.winners)
            && episode.namings.iter().all(|naming| self.has_seat(naming.seat) && is_cause_sound(naming.cause))
    }
}

/// Refuses the file, naming the part that is wrong, unless that part `is_sound`.
pub(super) fn require(is_sound: bool, part: DamagedPart) -> Result<(), ImportError> {
    if is_sound { Ok(()) } else { Err(ImportError::Damaged(part)) }
}
