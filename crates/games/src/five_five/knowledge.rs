//! The guests and the rivals' questions as they might be, for all that one seat knows.

use garnet_core::prelude::*;

use super::lives::Life;
use super::question::{Built, Question};
use super::{Asked, FiveFive, Phase};

pub(super) fn redeal(game: &mut FiveFive, seat: Seat, chance: &mut Chance) {
    let (rivals, guests) = (game.asked.seats().without(seat), game.guests.without(seat));
    guests.iter().for_each(|guest| game.lives[guest] = Some(Life::draw(chance)));
    for note in game.notes.get(seat).into_iter().flatten() {
        match (&mut game.lives[note.guest], note.level) {
            (Some(life), Some(level)) => life.levels[note.subject as usize] = level,
            (Some(life), None) => life.private = note.subject,
            (None, _) => {}
        }
    }

    // A guest has heard the questions, and a competitor has not.
    let has_heard = game.guests.contains(seat);
    let mut next = game.asked.map(|_, _| None);
    for rival in rivals.iter() {
        let mut questions = chance.shuffled(Built::every()).into_iter();
        game.notes[rival].clear();
        game.struck[rival] = Set::EMPTY;
        for (at, asked) in (0..).zip(&mut game.asked[rival]) {
            let question =
                questions.next().filter(|_| !has_heard).map_or(asked.question.clone(), Question::from);
            *asked = Asked { question, yes: if at < game.published[rival] { 5 } else { 4 } };
        }
        next[rival] = questions.next().map(Question::from);
    }

    let finished = guests - game.awaited();
    match &mut game.phase {
        Phase::Interviews(interviews) => interviews.redeal(seat, chance),
        Phase::Asking(sealed) => sealed.redeal(seat, |rival| next[rival].clone()),
        Phase::Answering { questions, answers } => {
            (rivals & game.askers)
                .iter()
                .filter(|_| !has_heard)
                .for_each(|rival| questions[rival] = next[rival].clone());
            for guest in guests.iter() {
                answers[guest] =
                    questions.map(|_, _| chance.among(Set::all()).filter(|_| finished.contains(guest)));
            }
        }
    }
}
