//! Working out what a finished match adds to its people's careers.

use garnet_core::{Seat, Seats, Stakes};
use garnet_match::{DealFate, DealRecord, ResultView, Scene};
use garnet_protocol::{Finish, PlaceResult, Tally};

use crate::ladder::Strength;
use crate::{Key, MatchResults, RatedDuel, Room, RoomState, SeatResult};

impl Room {
    /// `None` until the match has finished.
    pub fn results(&self) -> Option<MatchResults> {
        let RoomState::Finished(archive) = &self.state else { return None };
        let scene = &archive.scene;
        let verdict = scene.verdict.as_ref()?;
        let mut seats = vec![];
        for seat in self.everyone().iter() {
            if let Some(key) = self.person(seat).holder.key() {
                seats.push(self.seat_result(key, seat, scene, verdict));
            }
        }
        let host_keys = self.config.hosts().iter().filter_map(|host| host.holder.key());
        seats.extend(host_keys.filter(|key| !self.has_seat(key)).map(|key| SeatResult {
            key: key.clone(),
            seat: None,
            result: PlaceResult::unranked(Finish::Hosted, ranked(verdict).len()),
            game: None,
            characters: vec![],
        }));
        Some(MatchResults {
            is_hosted: self.is_hosted(),
            competitors: ranked(verdict).len(),
            seats,
            rated: self.rated_duel(),
        })
    }

    /// Whether nobody has seen the board yet, so that they cannot know whether they would like the result to count.
    pub fn is_before_play(&self) -> bool {
        self.is_in_lobby() || self.live().is_some_and(|live| !live.has_begun())
    }

    pub fn is_season(&self) -> bool {
        self.listing().stakes == Stakes::Season
    }

    pub(crate) fn is_rated(&self) -> bool {
        self.rated_duel().is_some()
    }

    /// A duel is rated if it has the usual options, no host, no hint, and no person among its onlookers.
    fn rated_duel(&self) -> Option<RatedDuel> {
        let is_usual = self.config.setup.options.is_empty() && !self.is_hosted() && !self.config.was_hinted;
        if !is_usual {
            return None;
        }
        let (duellists, onlookers) = self.config.people.split_at_checked(self.duellists()?.len())?;
        // A bot that is no character has taken a person's place.
        let is_stand_in =
            self.config.people.iter().any(|person| person.is_bot() && person.character().is_none());
        if is_stand_in || !onlookers.iter().all(|person| person.is_bot()) {
            return None;
        }
        match (duellists[0].bot(), duellists[1].bot()) {
            (None, None) => Some(RatedDuel::BetweenPeople),
            (Some(_), Some(_)) => None,
            (Some(bot), None) | (None, Some(bot)) => {
                let strength = self.config.rung.and_then(Strength::of_rung).unwrap_or(Strength::of_bot(bot));
                Some(RatedDuel::AgainstBot { rating: strength.rating(self.listing().edge) })
            }
        }
    }

    fn seat_result(&self, key: &Key, seat: Seat, scene: &Scene, verdict: &ResultView) -> SeatResult {
        let name = &self.person(seat).name;
        let Some(rank) = rank_of(seat, verdict) else {
            let result = PlaceResult::unranked(Finish::Guest, ranked(verdict).len());
            return SeatResult {
                key: key.clone(),
                seat: Some(name.clone()),
                result,
                game: None,
                characters: vec![],
            };
        };
        let finish = if verdict.ranking.len() == 1 {
            Finish::Tied
        } else if verdict.winners.contains(seat) {
            Finish::Won
        } else {
            Finish::Beaten
        };
        let others = ranked(verdict).without(seat);
        let episodes = scene.programme.iter().flat_map(|programme| &programme.episodes);
        let has_retried = episodes.filter_map(|episode| episode.retries).any(|retries| retries > 0);
        let result = PlaceResult {
            rank: Some(rank),
            rival: others.only().map(|rival| self.person(rival).name.clone()),
            rung: if self.config.setup.options.is_empty() { self.config.rung } else { None },
            was_helped: self.config.was_hinted || has_retried,
            ..PlaceResult::unranked(finish, ranked(verdict).len())
        };

        let records = scene.deals.as_ref().map_or(&[][..], |deals| &deals.records);
        let mut characters = vec![];
        for other in others.iter() {
            let person = self.person(other);
            let Some(character) = person.character() else { continue };
            let between_them =
                records.iter().filter(|record| record.from == person.name || record.to == person.name);
            let is_above = rank_of(other, verdict).is_some_and(|theirs| rank < theirs);
            characters.push(tally(&character.id, is_above, name, between_them));
        }
        let game = tally(self.game_id(), finish == Finish::Won, name, records.iter());
        SeatResult { key: key.clone(), seat: Some(name.clone()), result, game: Some(game), characters }
    }
}

fn ranked(verdict: &ResultView) -> Seats {
    verdict.ranking.iter().flat_map(|tier| tier.iter()).collect()
}

/// Those who tie share the best of their ranks.
fn rank_of(seat: Seat, verdict: &ResultView) -> Option<usize> {
    let tier = verdict.ranking.iter().position(|tier| tier.contains(seat))?;
    Some(1 + verdict.ranking[..tier].iter().map(|above| above.len()).sum::<usize>())
}

/// One match of the person with this name, with those of the promises in `records` that they gave or were given.
fn tally<'a>(id: &str, has_won: bool, name: &str, records: impl Iterator<Item = &'a DealRecord>) -> Tally {
    let mut tally = Tally { id: id.to_owned(), played: 1, won: has_won.into(), ..Tally::default() };
    for record in records.filter(|record| record.is_promise) {
        let kept = u32::from(record.fate == DealFate::Kept);
        let broken = u32::from(record.fate == DealFate::Broken);
        if record.from == name {
            tally.kept += kept;
            tally.broken += broken;
        } else if record.to == name {
            tally.kept_to_them += kept;
            tally.broken_to_them += broken;
        }
    }
    tally
}
