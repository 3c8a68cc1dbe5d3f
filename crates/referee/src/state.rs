//! What the referee holds, and how a match begins.

use std::any::Any;
use std::sync::Arc;

use garnet_core::EndingDetail;
use garnet_core::log::LogEntry;
use garnet_core::notation::{Menu, Verb};
use garnet_core::notice::Notice;
use garnet_core::setup::CheckedSetup;
use garnet_core::timer::Timer;
use garnet_core::{
    BySeat, Cast, Chance, Clock, Game, Info, Item, Ledger, Outcome, Seat, Seats, Seed, Setup, Stakes, Table,
};

use crate::any_game::AnyGame;
use crate::pending::PendingMoves;

/// One game in play. It is usually held as a `Box<Referee>`, which hides the game's types.
pub struct Referee<R: ?Sized = dyn Rules> {
    pub(crate) conditions: Arc<MatchSettings>,
    pub(crate) table: Table,
    /// Each seat's compulsory moves missed in a row.
    pub(crate) missed: [u8; Seat::LIMIT],
    /// The helpers who have left their seats to a bot.
    pub(crate) away: Seats,
    /// Each seat's garnets that are kept for the deals that it has offered. Empty until some are.
    pub(crate) set_aside: BySeat<u32>,
    /// While this is set, only a deadline closes a window, a race or a floor.
    pub(crate) is_held: bool,
    /// Whether final moves are signalled, so that promises can be judged by them.
    pub(crate) signals_moves: bool,
    pub(crate) pending: PendingMoves,
    pub(crate) is_over: bool,
    pub(crate) rules: R,
}

/// A game with its options. It holds the game's state, once the game has been dealt.
pub trait Rules: Send {
    /// `None` until it is settled who starts.
    fn game(&self) -> Option<&dyn AnyGame>;
    fn game_mut(&mut self) -> Option<&mut dyn AnyGame>;
    fn deal(&mut self, table: &mut Table);
    /// Goes back to before the deal.
    fn clear(&mut self);
    /// How many numbers the game's view is, and how many its glimpse is.
    #[cfg(feature = "observation")]
    fn observation_widths(&self, seats: usize) -> (usize, usize);
    /// Completes a copy of the referee that holds these rules.
    fn copy_into(&self, referee: Referee<()>) -> Box<Referee>;
}

/// What the game and the set-up have fixed.
pub(crate) struct MatchSettings {
    pub(crate) id: String,
    pub(crate) info: &'static Info,
    pub(crate) moves: &'static [Verb],
    pub(crate) facts: &'static [Verb],
    pub(crate) stakes: Stakes,
    pub(crate) opener: OpenerRule,
    pub(crate) waits_for_deadline: bool,
    pub(crate) is_live_by_day: bool,
}

/// How it is settled who starts.
#[derive(Clone, Copy)]
pub(crate) enum OpenerRule {
    Fixed(Seat),
    ChosenBy(Seat),
    ByLot(Seats),
}

impl OpenerRule {
    fn of(checked: &CheckedSetup, info: &Info) -> Self {
        if !info.has_opener {
            return Self::Fixed(Seat::FIRST);
        }
        let members = checked.cast.members();
        let item_holder = members.such_that(|member| member.items.contains(&Item::FIRST)).only();
        if let Some(first) = item_holder.or(checked.house.first) {
            return Self::Fixed(first);
        }
        let richest = checked.cast.competitors().highest(|seat| members[seat].garnets);
        richest.only().map_or(Self::ByLot(richest), Self::ChosenBy)
    }
}

impl Referee<()> {
    /// A referee that has everything but its game.
    pub(crate) fn without_rules(
        setup: &Setup,
        checked: CheckedSetup,
        info: &'static Info,
        moves: &'static [Verb],
        facts: &'static [Verb],
    ) -> Self {
        let conditions = MatchSettings {
            id: setup.game.clone(),
            info,
            moves,
            facts,
            stakes: checked.stakes,
            opener: OpenerRule::of(&checked, info),
            waits_for_deadline: checked.house.wait_for_deadline,
            is_live_by_day: info.by_day.is_live || checked.house.live,
        };
        let table = Table {
            chance: Chance::new(setup.seed),
            first: Seat::FIRST,
            revision: setup.revision,
            ledger: Ledger::new(&checked.cast.members().map(|_, member| member.garnets)),
            items: Vec::new(),
            timer: Timer::new(setup.tempo, checked.house.time_limit),
            said_ready: Seats::EMPTY,
            not_waited_for: Seats::EMPTY,
            resigned: Seats::EMPTY,
            proposal: None,
            ending_detail: EndingDetail::default(),
            outcome: None,
            is_recording: true,
            log: Vec::new(),
            cast: Arc::new(checked.cast),
        };
        Self {
            conditions: Arc::new(conditions),
            table,
            missed: [0; Seat::LIMIT],
            away: Seats::EMPTY,
            set_aside: BySeat::default(),
            is_held: false,
            signals_moves: true,
            pending: PendingMoves::default(),
            is_over: false,
            rules: (),
        }
    }

    pub(crate) fn with_rules<R>(self, rules: R) -> Referee<R> {
        let Self {
            conditions, table, missed, away, set_aside, is_held, signals_moves, pending, is_over, ..
        } = self;
        Referee {
            conditions,
            table,
            missed,
            away,
            set_aside,
            is_held,
            signals_moves,
            pending,
            is_over,
            rules,
        }
    }
}

impl Clone for Box<Referee> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// These are used at every move of a simulation, and so are compiled for each game as well.
impl<R: Rules + ?Sized> Referee<R> {
    #[inline]
    pub fn table(&self) -> &Table {
        &self.table
    }

    #[inline]
    pub fn cast(&self) -> &Cast {
        &self.table.cast
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The clock of the phase that is on.
    #[inline]
    pub fn clock(&self) -> Clock {
        self.table.timer.running.clock
    }

    /// The seats that the match is waiting for.
    #[inline(always)]
    pub fn awaited(&self) -> Seats {
        if self.is_over {
            return Seats::EMPTY;
        }
        match self.rules.game() {
            Some(game) => game.awaited(),
            None => self.opener_chooser().into_iter().collect(),
        }
    }

    /// The seat that says who starts, in a match that begins with that choice.
    #[inline]
    pub fn opener_chooser(&self) -> Option<Seat> {
        if let OpenerRule::ChosenBy(chooser) = self.conditions.opener { Some(chooser) } else { None }
    }

    /// A seat's garnets, less any that its offers hold.
    #[inline(always)]
    pub(crate) fn spendable(&self, seat: Seat) -> u32 {
        self.table.garnets(seat).saturating_sub(self.set_aside.get(seat).copied().unwrap_or(0))
    }

    /// Empties a menu for a seat's moves, and says whether the seat is still in the match.
    #[inline(always)]
    pub(crate) fn reset_menu(&self, seat: Seat, menu: &mut Menu) -> bool {
        menu.reset(self.spendable(seat), self.table.items(seat));
        !self.is_over && !self.table.resigned.contains(seat)
    }
}

impl Referee {
    pub fn copy(&self) -> Box<Self> {
        self.copy_with_log(self.table.log.clone())
    }

    pub(crate) fn copy_with_log(&self, log: Vec<LogEntry>) -> Box<Self> {
        self.rules.copy_into(Referee {
            conditions: self.conditions.clone(),
            table: self.table.with_log(log),
            missed: self.missed,
            away: self.away,
            set_aside: self.set_aside.clone(),
            is_held: self.is_held,
            signals_moves: self.signals_moves,
            pending: self.pending.clone(),
            is_over: self.is_over,
            rules: (),
        })
    }

    /// Starts a new match from the same set-up, with the draws that come next.
    pub fn restart(&mut self) {
        let table = &mut self.table;
        table.ledger.reset();
        table.log.clear();
        table.timer.reset();
        table.items.clear();
        for (seat, member) in table.cast.members().iter() {
            for &item in &member.items {
                table.items.push((seat, item));
            }
        }
        table.outcome = None;
        table.resigned = Seats::EMPTY;
        self.away = Seats::EMPTY;
        self.missed = [0; Seat::LIMIT];
        self.is_over = false;
        self.pending.clear();
        if let Some(limit) = table.timer.limit {
            table.notice(Notice::Limit(limit));
        }
        match self.conditions.opener {
            OpenerRule::Fixed(first) => self.deal(first),
            OpenerRule::ByLot(seats) => {
                let first = table.chance.among(seats).expect("a game has competitors");
                table.notice(Notice::StartsByLot(first));
                self.deal(first);
            }
            OpenerRule::ChosenBy(chooser) => {
                self.rules.clear();
                table.notice(Notice::ChoosesOpener(chooser));
                table.begin(Clock::TURN);
            }
        }
    }

    /// Starts the match that the same set-up would give with this seed.
    pub fn restart_with(&mut self, seed: Seed) {
        self.table.chance = Chance::new(seed);
        self.restart();
    }

    pub(crate) fn deal(&mut self, first: Seat) {
        self.table.first = first;
        self.table.spend_all(first, Item::FIRST);
        self.table.begin(Clock::TURN);
        self.rules.deal(&mut self.table);
        self.settle();
    }

    /// Readies it for play without deals. It keeps its log only if a bot or a learning agent will read it.
    pub fn simplify(&mut self, keeps_log: bool) {
        self.signals_moves = false;
        self.table.is_recording = keeps_log;
    }

    /// The id that the set-up gave the game.
    pub fn id(&self) -> &str {
        &self.conditions.id
    }

    pub fn info(&self) -> &'static Info {
        self.conditions.info
    }

    /// The verbs of the game's own moves.
    pub fn moves(&self) -> &'static [Verb] {
        self.conditions.moves
    }

    /// The verbs of the facts that can be told in the game.
    pub fn facts(&self) -> &'static [Verb] {
        self.conditions.facts
    }

    pub fn stakes(&self) -> Stakes {
        self.conditions.stakes
    }

    /// Whether at the tempo `daily` it is played in one sitting, and not in rounds.
    pub fn is_live_by_day(&self) -> bool {
        self.conditions.is_live_by_day
    }

    pub fn rules(&self) -> &dyn Rules {
        &self.rules
    }

    /// The true state, once it is settled who starts.
    pub fn game(&self) -> Option<&dyn AnyGame> {
        self.rules.game()
    }

    /// The true state, once it is settled who starts, if the game is a `G`.
    pub fn game_as<G: Game>(&self) -> Option<&G> {
        let game: &dyn Any = self.rules.game()?;
        game.downcast_ref()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.table.outcome.as_ref()
    }

    /// A competitor's score. It is 0 before the deal.
    pub fn score(&self, seat: Seat) -> i32 {
        self.game().map_or(0, |game| game.score(seat))
    }
}
