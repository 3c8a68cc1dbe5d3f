//! A host's corrections. Each is an input of the match, and is undone by another.

use garnet_core::words::count;
use garnet_core::{Millis, OpenResult, Refusal, Ruling, TextInput, Viewer};

use crate::protocol::{Amendment, Correction};
use crate::{Key, Room, chat};

const MOST_CORRECTIONS: usize = 200;

impl Room {
    pub(crate) fn open_result(&mut self, stage: u32) -> Result<OpenResult, Refusal> {
        let open = self.live_mut()?.contest.open_result().filter(|open| open.stage == stage);
        open.ok_or_else(|| "That result stands, because the next match has started.".into())
    }

    /// Returns what everyone is to be told that the host did.
    pub(crate) fn correct(
        &mut self,
        key: &Key,
        amendment: Amendment,
        reason: &str,
        now: Millis,
    ) -> Result<String, Refusal> {
        let reason = chat::line(reason).map_err(|why| format!("Give a reason. {why}"))?;
        self.amend(key, Correction { amendment, reason, is_reversed: false, ledger_rows: 0..0 }, now)
    }

    pub(crate) fn reverse(&mut self, key: &Key, at: usize, now: Millis) -> Result<String, Refusal> {
        let made = self.hosting_mut()?.corrections.get(at).filter(|made| !made.is_reversed);
        let Correction { amendment, reason, .. } =
            made.ok_or("There is no such correction to reverse.")?.clone();
        let amendment = match amendment {
            Amendment::Garnets { name, change } => {
                // Taking back only a part would leave the two corrections out of balance for good.
                let seat = self.seat_named(&name)?;
                let shown = self.live_mut()?.standing().garnets.seen(seat, Viewer::Spectator);
                if i64::from(shown) < i64::from(change) {
                    let has = count(shown, "garnet");
                    return Err(format!(
                        "That gave {name} {change}, and they now have only {has}. Reverse any later correction first."
                    )
                    .into());
                }
                Amendment::Garnets { name, change: change.saturating_neg() }
            }
            Amendment::Result { stage, to, .. } if self.open_result(stage)?.entered != Some(to) => {
                return Err(
                    "That result has been corrected again. Reverse the later correction first.".into()
                );
            }
            Amendment::Result { stage, from, to } => Amendment::Result { stage, from: to, to: from },
        };
        let deed = self.amend(
            key,
            Correction {
                amendment,
                reason: format!("it reverses “{reason}”"),
                is_reversed: true,
                ledger_rows: 0..0,
            },
            now,
        )?;
        self.hosting_mut()?.corrections[at].is_reversed = true;
        Ok(deed)
    }

    /// How many of the ledger's rows were never secret. Secret ones join it later, in between them.
    fn open_ledger_rows(&mut self) -> Result<usize, Refusal> {
        Ok(self.live_mut()?.postings().iter().filter(|posting| !posting.was_secret).count())
    }

    fn amend(&mut self, key: &Key, mut correction: Correction, now: Millis) -> Result<String, Refusal> {
        if self.hosting_mut()?.corrections.len() >= MOST_CORRECTIONS {
            return Err(format!("A room has at most {MOST_CORRECTIONS} corrections.").into());
        }
        let first_row = self.open_ledger_rows()?;
        let deed = match &mut correction.amendment {
            Amendment::Garnets { change: 0, .. } => {
                return Err("A correction moves at least one garnet.".into());
            }
            Amendment::Garnets { name, change } => {
                let (seat, is_gift) = (self.seat_named(name)?, *change > 0);
                let (is_player, live) = (self.is_playing(key), self.live_mut()?);
                let (before, shown) =
                    (live.garnets(seat), live.standing().garnets.seen(seat, Viewer::Spectator));
                // What could be taken would show what has been spent in secret.
                let is_in_play = live.contest.open_result().is_some_and(|open| open.entered.is_none());
                if !is_gift
                    && is_in_play
                    && (is_player || (before != shown && before < change.unsigned_abs()))
                {
                    return Err("Take these garnets once this match is over.".into());
                }
                live.impose(None, TextInput::Ruling(Ruling::Garnets(seat, *change)), now)?;
                *change = live.garnets(seat) as i32 - before as i32;
                correction.is_reversed |= *change == 0;
                let garnets = count(change.unsigned_abs(), "garnet");
                if is_gift {
                    format!("gives {name} {garnets}")
                } else {
                    format!("takes {garnets} from {name}")
                }
            }
            &mut Amendment::Result { stage, to, .. } => {
                let game = self.open_result(stage)?.game;
                self.live_mut()?.impose(None, TextInput::Ruling(Ruling::Result(to)), now)?;
                format!("corrects the result of {}", self.name_of(&game))
            }
        };
        correction.ledger_rows = first_row..self.open_ledger_rows()?;
        let told = format!("{deed}: {}", correction.reason);
        self.hosting_mut()?.corrections.push(correction);
        Ok(told)
    }
}
