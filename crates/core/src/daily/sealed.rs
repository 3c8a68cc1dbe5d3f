//! Moves that wait for the closing, and how they are then played.

use super::course::{Daily, MOST_KEPT};
use crate::notation::{Phrase, Timing};
use crate::referee::{Proposal, Vetted};
use crate::{Refusal, Seat, TextInput, Topic};

#[derive(Clone, Debug)]
pub(super) struct Sealed {
    pub(super) seat: Seat,
    pub(super) phrase: Phrase,
    timing: Timing,
}

impl Daily {
    /// Takes a move in a round, and says whether it is one of the game's own.
    pub(super) fn make_or_seal(
        &mut self,
        input: fn(Seat, String) -> TextInput,
        seat: Seat,
        text: &str,
    ) -> Result<bool, Refusal> {
        let Vetted { phrase, timing, proposal } = match self.inner.vet(seat, text)? {
            Some(vetted) if vetted.timing != Timing::AtOnce => vetted,
            other => return self.inner.apply(&input(seat, text.to_owned())).map(|()| other.is_some()),
        };
        // Two hands with the same card are two hands, and two payments add up.
        let can_repeat = (proposal.is_some() || phrase.verb.adds_up) && !self.inner.began_before(2);
        let is_replaced = |earlier: &Sealed| {
            let is_repeat = earlier.phrase == phrase && !can_repeat;
            let both_end_the_phase = earlier.timing == Timing::Last && timing == Timing::Last;
            earlier.seat == seat && (is_repeat || both_end_the_phase)
        };
        let kept = self.sealed.iter().filter(|earlier| earlier.seat == seat && !is_replaced(earlier));
        if kept.count() >= MOST_KEPT {
            return Err(format!("You can seal at most {MOST_KEPT} moves for one closing.").into());
        }
        let replaced: Vec<Sealed> = self.sealed.extract_if(.., |earlier| is_replaced(earlier)).collect();
        for earlier in replaced.iter().filter(|earlier| earlier.phrase != phrase) {
            self.tell_dropped(earlier, "is replaced by a later one");
        }
        let cast = self.inner.cast();
        let (name, words) = (&cast[seat], phrase.words(cast));
        let line = match input(seat, String::new()) {
            TextInput::Proxy(..) => format!("Sealed for {name}, until the closing: {words}."),
            _ => format!("{name} seals for the closing: {words}."),
        };
        self.tell(Topic::Seal, seat, line);
        self.sealed.push(Sealed { seat, phrase, timing });
        Ok(true)
    }

    /// Plays the sealed moves: by their timing, then seat by seat in a drawn order.
    pub(super) fn unseal_all(&mut self) {
        let mut sealed = std::mem::take(&mut self.sealed);
        let draw = self.chance.shuffled(self.inner.cast().everyone().iter());
        sealed.sort_by_key(|sealed| (sealed.timing, draw.iter().position(|&seat| seat == sealed.seat)));
        for alike in sealed.chunk_by(|one, other| one.timing == other.timing) {
            self.unseal(alike.to_vec());
        }
    }

    /// A seat can have one offer open to another. So its second waits until the first has been taken up, and the moves
    /// are gone through again for as long as any can be made.
    fn unseal(&mut self, mut moves: Vec<Sealed>) {
        let mut offered: Vec<(Seat, Seat)> = vec![];
        loop {
            let count = moves.len();
            let mut waiting = vec![];
            for sealed in moves {
                let proposal = self.proposal_in(&sealed);
                let is_behind =
                    |Proposal { to, replaces, .. }| replaces && offered.contains(&(sealed.seat, to));
                if proposal.is_some_and(is_behind) {
                    waiting.push(sealed);
                    continue;
                }
                offered
                    .extend(proposal.filter(|proposal| !proposal.struck).map(|made| (sealed.seat, made.to)));
                self.play_sealed(&sealed, proposal);
            }
            moves = waiting;
            if moves.len() == count {
                break;
            }
        }
        for sealed in &moves {
            self.tell_dropped(sealed, "is dropped, since the offer before it has had no answer");
        }
    }

    fn proposal_in(&self, sealed: &Sealed) -> Option<Proposal> {
        if self.inner.began_before(2) {
            return None;
        }
        self.inner.vet(sealed.seat, &sealed.phrase.write(self.inner.cast())).ok()??.proposal
    }

    fn play_sealed(&mut self, sealed: &Sealed, proposal: Option<Proposal>) {
        let text = sealed.phrase.write(self.inner.cast());
        let is_open = !self.is_over() && self.inner.standing().step == self.inner_step;
        if !is_open || self.inner.apply(&TextInput::Proxy(sealed.seat, text)).is_err() {
            self.tell_dropped(sealed, "can no longer be made");
        } else if proposal.is_some_and(|proposal| proposal.replaces) {
            self.tell_dropped(sealed, "replaces an offer from an earlier round");
        }
    }

    fn tell_dropped(&mut self, Sealed { seat, phrase, .. }: &Sealed, what_happens: &str) {
        let cast = self.inner.cast();
        let text = format!("{}'s sealed move {what_happens}: {}.", &cast[*seat], phrase.words(cast));
        self.tell(Topic::DroppedMove, *seat, text);
    }
}
