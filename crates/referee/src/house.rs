//! The moves that every game has.

use garnet_core::log::{Mover, Signal};
use garnet_core::notation::{Menu, Notation, Prompt};
use garnet_core::notice::Notice;
use garnet_core::prelude::notation;
use garnet_core::{
    BySeat, Chance, Channel, ClockKind, Ending, PaymentReason, Refusal, Seat, Seats, Stakes, Transfer, talk,
};

use crate::refusals::MoveRefusal;
use crate::state::{Referee, Rules};

#[notation]
#[derive(Copy)]
pub enum HouseMove {
    Ready,
    Resign,
    #[say("give GARNETS to SEAT")]
    Give(u32, Seat),
    #[say("first SEAT")]
    First(Seat),
    Away,
    Here,
}

/// Where one seat stands with an open floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Floor {
    /// There is no open floor, or the seat has something to answer first.
    Closed,
    /// The seat could say `ready`.
    Open,
    /// It has said so, and has had no offer since.
    Ready,
}

impl<R: Rules + ?Sized> Referee<R> {
    #[inline]
    pub fn floor(&self, seat: Seat) -> Floor {
        if self.clock().kind != ClockKind::Talk {
            Floor::Closed
        } else if self.resting().contains(seat) {
            Floor::Ready
        } else if self.awaited().contains(seat) {
            Floor::Closed
        } else {
            Floor::Open
        }
    }

    /// Seats that have said `ready`, and have had no offer since.
    #[inline]
    pub fn resting(&self) -> Seats {
        self.table.said_ready & self.table.not_waited_for
    }
}

impl Referee {
    /// Whether a seat is a competitor in a death match, and so can give nothing away.
    pub fn is_duelling(&self, seat: Seat) -> bool {
        self.stakes() == Stakes::DeathMatch && self.cast().competitors().contains(seat)
    }

    /// The garnets that a seat may give away now.
    pub fn purse(&self, seat: Seat) -> u32 {
        if self.is_duelling(seat) || self.table.resigned.contains(seat) { 0 } else { self.spendable(seat) }
    }

    /// Keeps this many of each seat's garnets for the deals that it has offered, if the game lets garnets be spent in
    /// secret. A payment that then failed would give such spending away.
    pub fn set_aside(&mut self, garnets: BySeat<u32>) {
        if self.info().spends_in_secret {
            self.set_aside = garnets;
        }
    }

    /// Pays as much of a debt as the debtor has, and returns that amount.
    pub fn collect_debt(&mut self, from: Seat, to: Seat, garnets: u32) -> u32 {
        let paid = garnets.min(self.table.garnets(from));
        self.table.transfer(Transfer::new(from, to, paid, PaymentReason::Promised));
        paid
    }

    /// The helpers who have left their seats to a bot.
    pub fn away(&self) -> Seats {
        self.away
    }

    /// Who may talk to whom now.
    pub fn channels(&self) -> Vec<Channel> {
        match self.rules.game() {
            Some(game) if !self.is_over => game.talk(self.cast()),
            _ => vec![Channel::hall(self.cast().everyone())],
        }
    }

    /// The house moves that `seat` may make.
    pub fn house_menu(&self, seat: Seat) -> Menu {
        let mut prompt = Prompt::default();
        if self.is_over || self.table.resigned.contains(seat) {
            return prompt.into_menu();
        }
        let competitors = self.cast().competitors();
        if self.rules.game().is_none() && self.awaited().contains(seat) {
            prompt.offer(HouseMove::First, competitors);
        }
        if self.clock().kind == ClockKind::Talk && !self.resting().contains(seat) {
            prompt.allow(HouseMove::Ready);
        }
        prompt.offer(HouseMove::Give, (1..=self.purse(seat), talk::reach(&self.channels(), seat)));
        prompt.allow(HouseMove::Resign);
        if (self.away | self.absent()).contains(seat) {
            prompt.allow(HouseMove::Here);
        } else if self.stakes() != Stakes::Season && !competitors.contains(seat) {
            prompt.allow(HouseMove::Away);
        }
        prompt.into_menu()
    }

    /// Makes a house move, unless it cannot be made now.
    pub fn try_house_move(&mut self, mover: Mover, seat: Seat, action: HouseMove) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        self.check_house_move(seat, action).map_err(|refusal| self.mention_set_aside(seat, refusal))?;
        self.note_return(mover, seat);
        self.play_house_move(seat, action);
        Ok(())
    }

    fn check_house_move(&self, seat: Seat, action: HouseMove) -> Result<(), Refusal> {
        match action {
            // Being ready or here is never wrong, even when nothing waits for it.
            HouseMove::Ready | HouseMove::Here => return Ok(()),
            HouseMove::Give(..) if self.table.garnets(seat) == 0 => return Err(MoveRefusal::NoGarnets.into()),
            _ => {}
        }
        let menu = self.house_menu(seat);
        let phrase = action.phrase();
        if !menu.has_verb(phrase.verb) {
            return Err(MoveRefusal::HouseMoveClosed(phrase.verb).into());
        }
        Ok(menu.check(&phrase, self.cast())?)
    }

    /// Makes a move from the seat's house menu, without checking it.
    pub fn play_house_move(&mut self, seat: Seat, action: HouseMove) {
        self.missed[seat.at()] = 0;
        match action {
            HouseMove::Ready if self.clock().kind == ClockKind::Talk => {
                self.table.not_waited_for.insert(seat);
                self.table.said_ready.insert(seat);
            }
            HouseMove::Ready | HouseMove::Here => {}
            HouseMove::Away => {
                self.away.insert(seat);
                self.table.notice(Notice::Away(seat));
            }
            HouseMove::Resign => self.resign(seat),
            HouseMove::Give(garnets, to) => {
                self.table.transfer(Transfer::gift(seat, to, garnets));
                self.table.signal(Signal::Gift { from: seat, to, garnets });
            }
            HouseMove::First(first) => {
                self.table.notice(Notice::Starts(first));
                return self.deal(first);
            }
        }
        if !self.is_settled() {
            self.settle();
        }
    }

    /// Deals the game, in place of the seat that was to say who starts.
    pub fn choose_opener_by_lot(&mut self, chance: &mut Chance) {
        let first = chance.among(self.cast().competitors()).expect("a game has competitors");
        self.table.notice(Notice::StartsByLot(first));
        self.deal(first);
    }

    fn resign(&mut self, seat: Seat) {
        self.table.resigned.insert(seat);
        self.table.notice(Notice::Resigned(seat));
        let decides_match = self.stakes() == Stakes::DeathMatch || self.table.contenders().len() < 2;
        if self.cast().competitors().contains(seat) && decides_match {
            self.end_early(Ending::Resigned);
        } else if let Some(game) = self.rules.game_mut() {
            game.leave(seat, &mut self.table);
        } else if self.awaited().contains(seat) {
            self.expire();
        }
    }
}
