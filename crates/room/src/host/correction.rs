//! A host's corrections. Each is an input of the match, and is undone by another.

use garnet_core::{Message, Millis, OpenResult, Viewer, message};
use garnet_match::Ruling;
use garnet_protocol::{Amendment, Correction};

use crate::chat::checked_line;
use crate::limits::MOST_CORRECTIONS;
use crate::{HostError, Key, Room, RoomError};

impl Room {
    /// The match at this stage of a season, if its result can still be entered or corrected.
    pub(super) fn open_result(&mut self, stage: u32) -> Result<OpenResult, RoomError> {
        match self.require_live()?.contest.open_result() {
            Some(open) if open.stage == stage => Ok(open),
            _ => Err(HostError::ResultStands.into()),
        }
    }

    /// Makes a correction, and returns what everyone is to be told.
    pub(super) fn correct(
        &mut self,
        key: &Key,
        amendment: Amendment,
        reason: &str,
        now: Millis,
    ) -> Result<Message, RoomError> {
        let reason = checked_line(reason).map_err(HostError::BadReason)?.into();
        self.apply_correction(
            key,
            Correction { amendment, reason, is_reversed: false, ledger_rows: 0..0 },
            now,
        )
    }

    /// Undoes the correction with this index, and returns what everyone is to be told.
    pub(super) fn reverse(&mut self, key: &Key, at: usize, now: Millis) -> Result<Message, RoomError> {
        let original = self.config.corrections().get(at).filter(|original| !original.is_reversed);
        let Correction { amendment, reason, .. } = original.ok_or(HostError::NothingToReverse)?.clone();
        let reversal = Correction {
            amendment: self.opposite(amendment)?,
            reason: message!("reversal", reason),
            is_reversed: true,
            ledger_rows: 0..0,
        };
        let notice = self.apply_correction(key, reversal, now)?;
        self.hosting_mut().corrections[at].is_reversed = true;
        Ok(notice)
    }

    /// The amendment that undoes this one, if it can still be undone in full.
    fn opposite(&mut self, amendment: Amendment) -> Result<Amendment, RoomError> {
        match amendment {
            Amendment::Garnets { name, change } => {
                let seat = self.seat_named(&name)?;
                let held = self.require_live()?.overview().garnets.seen(seat, Viewer::Spectator);
                // Taking back only a part would leave the two corrections out of balance for good.
                if i64::from(held) < i64::from(change) {
                    return Err(HostError::GarnetsSpent { name, given: change, held }.into());
                }
                Ok(Amendment::Garnets { name, change: change.saturating_neg() })
            }
            Amendment::Result { stage, from, to } => {
                if self.open_result(stage)?.entered != Some(to) {
                    return Err(HostError::CorrectedAgain.into());
                }
                Ok(Amendment::Result { stage, from: to, to: from })
            }
        }
    }

    /// Gives the match a correction, and keeps it with the garnets that really moved and the ledger's rows that it made.
    fn apply_correction(
        &mut self,
        key: &Key,
        mut correction: Correction,
        now: Millis,
    ) -> Result<Message, RoomError> {
        if self.config.corrections().len() >= MOST_CORRECTIONS {
            return Err(HostError::TooManyCorrections.into());
        }
        let first_row = self.public_ledger_rows()?;
        let host = Message::person(&self.host(key)?.name);
        let reason = correction.reason.clone();
        let notice = match &mut correction.amendment {
            Amendment::Garnets { name, change } => {
                let is_gift = *change > 0;
                *change = self.change_garnets(key, name, *change, now)?;
                if *change == 0 {
                    // Nothing moved, so there is nothing to reverse.
                    correction.is_reversed = true;
                }
                let garnets = change.unsigned_abs();
                let name = Message::person(name.as_str());
                if is_gift {
                    message!("garnets-given", host, name, garnets, reason)
                } else {
                    message!("garnets-taken", host, name, garnets, reason)
                }
            }
            Amendment::Result { stage, to, .. } => {
                let game = self.open_result(*stage)?.game;
                self.require_live()?.take_ruling(Ruling::Result(*to), now)?;
                message!("result-corrected", host, game = self.game_name(&game), reason)
            }
        };
        correction.ledger_rows = first_row..self.public_ledger_rows()?;

        self.hosting_mut().corrections.push(correction);
        Ok(notice)
    }

    /// Returns the change that was really made, since a seat cannot lose more than it has.
    fn change_garnets(&mut self, key: &Key, name: &str, change: i32, now: Millis) -> Result<i32, RoomError> {
        if change == 0 {
            return Err(HostError::EmptyCorrection.into());
        }
        let seat = self.seat_named(name)?;
        let host_is_playing = self.is_playing(key);
        let live = self.require_live()?;
        let held = live.overview().garnets.held(seat);
        let shown = live.overview().garnets.seen(seat, Viewer::Spectator);
        // While a match is in play, how much could be taken would show what the seat has spent in secret.
        let is_in_play = live.contest.open_result().is_some_and(|open| open.entered.is_none());
        let would_fall_short = held != shown && held < change.unsigned_abs();
        if change < 0 && is_in_play && (host_is_playing || would_fall_short) {
            return Err(HostError::GarnetsInPlay.into());
        }
        live.take_ruling(Ruling::Garnets(seat, change), now)?;
        Ok(live.overview().garnets.held(seat) as i32 - held as i32)
    }

    /// How many of the ledger's rows were never secret. Secret rows are put in between them later, so only the
    /// others can be counted on to keep their places.
    fn public_ledger_rows(&mut self) -> Result<usize, RoomError> {
        Ok(self.require_live()?.postings().iter().filter(|posting| !posting.was_secret).count())
    }
}
