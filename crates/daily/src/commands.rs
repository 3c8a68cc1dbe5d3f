//! What each command does in a match by the day.

use garnet_contest::{
    Command, CommandError, Contest, DayMove, DayPhase, FeedTopic, HouseMove, Input, Ruling, StandingOrder,
};
use garnet_core::log::Mover;
use garnet_core::notation::{Menu, Notation, Prompt, Several};
use garnet_core::values::Bag;
use garnet_core::{Audience, Narrate, Refusal, Seat, message};

use crate::refusal::DayRefusal;
use crate::state::{DailyContest, MOST_KEPT};

impl DailyContest {
    pub(crate) fn take_command(
        &mut self,
        mover: Mover,
        seat: Seat,
        command: &Command,
    ) -> Result<(), Refusal> {
        self.referee().check_seat(seat)?;
        let is_covered = self.phase.is_covered();
        match command {
            Command::Order(order) => self.leave_order(seat, order)?,
            Command::Day(action) => self.make_day_move(seat, action)?,
            Command::House(HouseMove::Ready) if self.has_own_floor() => self.done.insert(seat),
            Command::House(HouseMove::Ready) if is_covered => {}
            Command::House(HouseMove::Here) if self.phase == DayPhase::CheckIn => {
                self.checked_in.insert(seat)
            }
            Command::House(HouseMove::Here) if is_covered => return Err(DayRefusal::CheckInNotOpen.into()),
            Command::House(HouseMove::First(_) | HouseMove::Away) | Command::Game(_) if is_covered => {
                return Err(CommandError::NotBegun.into());
            }
            Command::Game(action) if self.phase.is_by_calendar() => {
                self.make_or_seal(mover, seat, action)?;
                if mover == Mover::Player {
                    self.moved.insert(seat);
                }
            }
            Command::Game(_) | Command::House(_) | Command::Deal(_) | Command::Speech(_) => {
                self.game.apply(&Input::Command { seat, mover, command: command.clone() })?;
            }
        }
        self.commands_given[seat] += 1;
        if mover == Mover::Player {
            self.silences[seat] = 0;
            self.active.insert(seat);
            if self.phase == DayPhase::Live {
                self.checked_in.insert(seat);
            }
        }
        Ok(())
    }

    fn leave_order(&mut self, seat: Seat, order: &StandingOrder) -> Result<(), Refusal> {
        if !self.format.takes_orders() {
            return Err(CommandError::NothingToOrder.into());
        }
        if self.orders[seat].len() >= MOST_KEPT {
            return Err(DayRefusal::TooManyOrders.into());
        }
        if !self.orders[seat].contains(order) {
            let cast = self.game.cast();
            self.tell(
                FeedTopic::StandingOrder,
                seat,
                message!(cast, "order-left", seat, order = order.words(cast)),
            );
            self.orders[seat].push(order.clone());
        }
        Ok(())
    }

    /// The moves of play by the day that a seat may make.
    pub(crate) fn day_menu(&self, seat: Seat) -> Menu {
        let mut prompt = Prompt::default();
        if self.phase == DayPhase::Poll {
            let hours = Bag::each(1);
            prompt.offer(DayMove::Available, Several(hours, 0..=hours.len()));
        }
        prompt.offer(DayMove::Unseal, 1..=self.sealed_by(seat).count() as u32);
        prompt.offer(DayMove::Revoke, 1..=self.orders[seat].len() as u32);
        prompt.into_menu()
    }

    fn make_day_move(&mut self, seat: Seat, action: &DayMove) -> Result<(), Refusal> {
        self.day_menu(seat).check(&action.phrase(), self.game.cast())?;
        match *action {
            DayMove::Available(hours) => {
                self.free_hours[seat] = hours.kinds();
                self.done.insert(seat);
            }
            DayMove::Unseal(number) => {
                let mut own = (0..self.sealed.len()).filter(|&at| self.sealed[at].seat == seat);
                let at =
                    own.nth(number as usize - 1).expect("the menu offers only the numbers of sealed moves");
                self.sealed.remove(at);
            }
            DayMove::Revoke(number) => {
                self.orders[seat].remove(number as usize - 1);
            }
        }
        Ok(())
    }

    pub(crate) fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        let has_own_deadline = self.deadline().is_some();
        match *ruling {
            Ruling::Close if has_own_deadline => {
                self.tell(
                    FeedTopic::Other,
                    Audience::Everyone,
                    garnet_core::notice::Notice::Closed.message(&Default::default()),
                );
                self.close_phase();
            }
            Ruling::Extend(extra) if has_own_deadline => self.began = self.began + extra,
            Ruling::Call(_) if self.phase.is_covered() => return Err(DayRefusal::NotBegun.into()),
            _ => self.game.referee.rule(ruling)?,
        }
        Ok(())
    }
}
