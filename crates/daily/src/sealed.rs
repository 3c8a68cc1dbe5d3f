//! Moves that wait for the closing, and how they are then played.

use garnet_contest::{Contest, FeedTopic};
use garnet_core::log::Mover;
use garnet_core::notation::{Phrase, Timing};
use garnet_core::{OfferResult, Refusal, Seat, message};

use crate::refusal::DayRefusal;
use crate::state::{DailyContest, MOST_KEPT, SealedMove};

/// What became of a sealed move that was not simply played.
#[derive(Clone, Copy)]
enum SealedMoveNews {
    Replaced,
    EarlierOfferUnanswered,
    NoLongerPossible,
    ReplacesOffer,
}

impl DailyContest {
    /// Takes one of the game's moves in a round. It waits for the closing if being first would win something, or if it
    /// would end the phase.
    pub(crate) fn make_or_seal(&mut self, mover: Mover, seat: Seat, action: &Phrase) -> Result<(), Refusal> {
        let effect = self.referee().effect_of(seat, action)?;
        let timing = match action.verb.timing {
            Timing::AtOnce if effect.ends_phase => Timing::Last,
            Timing::AtOnce => return self.game.referee.try_move(mover, seat, action),
            timing => timing,
        };
        // The same move sealed twice usually counts once. An offer or a payment can be meant twice, so both stand.
        let can_repeat = (effect.proposal.is_some() || action.verb.adds_up) && !self.has_first_rules();
        let is_replaced = |earlier: &SealedMove| {
            let is_repeat = earlier.phrase == *action && !can_repeat;
            let both_end_the_phase = earlier.timing == Timing::Last && timing == Timing::Last;
            earlier.seat == seat && (is_repeat || both_end_the_phase)
        };
        if self.sealed_by(seat).filter(|earlier| !is_replaced(earlier)).count() >= MOST_KEPT {
            return Err(DayRefusal::TooManySealed.into());
        }
        let replaced: Vec<SealedMove> = self.sealed.extract_if(.., |earlier| is_replaced(earlier)).collect();
        for earlier in replaced.iter().filter(|earlier| earlier.phrase != *action) {
            self.tell_news(earlier, SealedMoveNews::Replaced);
        }
        let cast = self.game.cast();
        let line = match mover {
            Mover::Player => message!(cast, "sealed", seat, action = action.words(cast)),
            Mover::StandIn => message!(cast, "sealed-by-stand-in", seat, action = action.words(cast)),
        };
        self.tell(FeedTopic::Seal, seat, line);
        self.sealed.push(SealedMove { seat, phrase: action.clone(), timing });
        Ok(())
    }

    /// Whether the match began under revision 1, in which a seat's sealed offers did not wait for each other.
    fn has_first_rules(&self) -> bool {
        self.referee().table().began_before(2)
    }

    /// Plays the sealed moves: by their timing, then seat by seat in a drawn order.
    pub(crate) fn play_sealed_moves(&mut self) {
        let mut sealed = std::mem::take(&mut self.sealed);
        let draw = self.chance.shuffled(self.game.cast().everyone().iter());
        sealed.sort_by_key(|sealed| (sealed.timing, draw.iter().position(|&seat| seat == sealed.seat)));
        for same_timing in sealed.chunk_by(|one, other| one.timing == other.timing) {
            self.play_in_passes(same_timing.to_vec());
        }
    }

    /// A seat can have one offer open to another. So its second waits until the first has been taken up, and the moves
    /// are gone through again for as long as any can be made.
    fn play_in_passes(&mut self, mut moves: Vec<SealedMove>) {
        let mut offers_made: Vec<(Seat, Seat)> = vec![];
        loop {
            let count = moves.len();
            let mut waiting = vec![];
            for sealed in moves {
                let proposal = self.proposal_in(&sealed);
                match proposal {
                    Some(OfferResult { to, replaces_offer: true, .. })
                        if offers_made.contains(&(sealed.seat, to)) =>
                    {
                        waiting.push(sealed);
                        continue;
                    }
                    Some(OfferResult { to, is_agreed: false, .. }) => offers_made.push((sealed.seat, to)),
                    _ => {}
                }
                self.play_sealed(&sealed, proposal);
            }
            moves = waiting;
            if moves.len() == count {
                break;
            }
        }
        for sealed in &moves {
            self.tell_news(sealed, SealedMoveNews::EarlierOfferUnanswered);
        }
    }

    fn proposal_in(&self, sealed: &SealedMove) -> Option<OfferResult> {
        if self.has_first_rules() {
            return None;
        }
        self.referee().effect_of(sealed.seat, &sealed.phrase).ok()?.proposal
    }

    fn play_sealed(&mut self, sealed: &SealedMove, proposal: Option<OfferResult>) {
        let is_made = self.is_game_phase_open()
            && self.game.referee.try_move(Mover::StandIn, sealed.seat, &sealed.phrase).is_ok();
        if !is_made {
            self.tell_news(sealed, SealedMoveNews::NoLongerPossible);
        } else if proposal.is_some_and(|proposal| proposal.replaces_offer) {
            self.tell_news(sealed, SealedMoveNews::ReplacesOffer);
        }
    }

    fn tell_news(&mut self, SealedMove { seat, phrase, .. }: &SealedMove, news: SealedMoveNews) {
        let cast = self.game.cast();
        let action = phrase.words(cast);
        let text = match news {
            SealedMoveNews::Replaced => message!(cast, "sealed-replaced", seat = *seat, action),
            SealedMoveNews::EarlierOfferUnanswered => message!(cast, "sealed-dropped", seat = *seat, action),
            SealedMoveNews::NoLongerPossible => {
                message!(cast, "sealed-no-longer-possible", seat = *seat, action)
            }
            SealedMoveNews::ReplacesOffer => message!(cast, "sealed-replaces-offer", seat = *seat, action),
        };
        self.tell(FeedTopic::DroppedMove, *seat, text);
    }
}
