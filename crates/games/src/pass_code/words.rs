use garnet_core::prelude::*;

use super::{BASE, Exchange, View};
use crate::password_duel::checked_question;

#[events]
pub enum Event {
    #[say(exchange.message(cast))]
    Exchanged {
        exchange: Exchange,
    },
    Declined {
        seat: Seat,
    },
    Corrected {
        exchange: Exchange,
    },
    Doubled {
        seat: Seat,
    },
}

#[reasons]
pub(super) enum Objection {
    AskedSecondRange,
    AnsweredSecondRange,
}

impl Narrate for Exchange {
    fn message(&self, cast: &Cast) -> Message {
        let seat = self.by;
        if let Some(guess) = self.guess {
            let mark = |(character, is_right)| if is_right { character } else { '·' };
            let marked: String = guess.to_string().chars().zip(self.marks).map(mark).collect();
            return message!(cast, "exchange-guess", seat, guess, marked);
        }
        let asked = if self.is_free {
            message!(cast, "exchange-free", seat, question = self.question)
        } else {
            message!(cast, "exchange-checked", seat, question = checked_question::<BASE>(&self.question))
        };
        let answer = self.answer.map(|is_yes| message!("exchange-answer", is_yes));
        Message::spaced([asked].into_iter().chain(answer))
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let exchanges = self.exchanges.iter().map(|exchange| exchange.message(cast));
        let password =
            |seat: Seat| Some(message!(cast, "view-password", seat, password = self.passwords[seat]?));
        let turn = message!(cast, "view-turn", turn = self.round, barred = self.range_banned);
        Message::lines(exchanges.chain(Seats::DUEL.iter().filter_map(password)).chain([turn]))
    }
}
