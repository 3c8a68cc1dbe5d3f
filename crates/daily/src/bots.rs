//! How bots play by the day.

use garnet_bots::Bot;
use garnet_contest::{AdviceTask, BotPlayed, BotTask, Command, Contest, DayPhase, Negotiator};
use garnet_core::notation::{Phrase, Timing};
use garnet_core::{ClockKind, Seat};

use crate::state::DailyContest;

/// A bot is not told what came of its sealed moves, so without a limit it would go on sealing more.
const MOST_SEALED_BY_A_BOT: usize = 3;
/// Without a limit for each round, two bots could answer each other's offers for hours.
const MOST_COMMANDS_OF_A_BOT: u32 = 20;

impl BotPlayed for DailyContest {
    fn bot_task(&self, seat: Seat, bot: Bot, negotiator: Option<Negotiator>) -> Option<BotTask> {
        let overview = self.overview();
        if overview.resigned.contains(seat) {
            return None;
        }
        let can_rest = overview.clock.kind == ClockKind::Talk && !overview.resting().contains(seat);
        let ready_or_wait = if can_rest { Some(Command::READY) } else { None };
        let task_giving = |command: Command| -> BotTask { Box::new(|_| Some(command)) };
        match self.phase {
            DayPhase::CheckIn if self.checked_in.contains(seat) => return None,
            DayPhase::CheckIn => return Some(task_giving(Command::HERE)),
            DayPhase::Poll | DayPhase::Booked { .. } => return ready_or_wait.map(task_giving),
            DayPhase::Live | DayPhase::Playout => return self.game.bot_task(seat, bot, negotiator),
            DayPhase::Round { .. } | DayPhase::Orders | DayPhase::Pause => {}
        }
        if self.commands_given[seat] >= MOST_COMMANDS_OF_A_BOT && !overview.awaited.contains(seat) {
            return ready_or_wait.map(task_giving);
        }
        // The seat's own order is carried out at the closing.
        if self.order_due(seat, &mut self.chance.clone()).is_some() {
            return None;
        }
        let sealed: Vec<Phrase> = self.sealed_by(seat).map(|sealed| sealed.phrase.clone()).collect();
        let has_decided = !sealed.is_empty() && self.referee().awaited().contains(seat);
        let task = self.game.bot_task(seat, bot, negotiator)?;
        Some(Box::new(move |chance| match task(chance) {
            Some(Command::Game(action)) if has_decided || is_needless(&action, &sealed) => ready_or_wait,
            Some(command) => Some(command),
            None => ready_or_wait,
        }))
    }

    fn advice_task(&self, seat: Seat, asked: Option<&Phrase>) -> Option<AdviceTask> {
        if self.phase == DayPhase::Live { self.game.advice_task(seat, asked) } else { None }
    }
}

/// Whether a bot has sealed this move already, or enough others.
fn is_needless(action: &Phrase, sealed: &[Phrase]) -> bool {
    sealed.contains(action) || (action.verb.timing != Timing::AtOnce && sealed.len() >= MOST_SEALED_BY_A_BOT)
}
