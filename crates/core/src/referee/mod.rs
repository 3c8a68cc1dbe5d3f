//! Runs one game: everything about a match that is the same in all of them.

mod bots;
mod clock;
mod deeds;
mod house;
mod notice;
mod numbered;
mod text;
mod umpire;

use std::sync::Arc;

pub use self::deeds::FinalMove;
use self::deeds::Pending;
pub(crate) use self::deeds::{MoveContext, Proposal};
pub use self::house::Aside;
pub(crate) use self::house::HouseMove;
pub(crate) use self::notice::{Fate, Notice};
pub(crate) use self::numbered::Numbered;
pub(crate) use self::umpire::{Umpire, Vetted};
use crate::notation::{Notation, Prompt};
use crate::setup::Checked;
use crate::table::{Logged, Mover};
use crate::timer::Timer;
use crate::{
    BySeat, Chance, Clock, ClockKind, Game, Item, Ledger, Seat, Seats, Setup, SetupError, Stakes, Table,
    Viewer,
};

/// A match of `G`, with typed moves. Simulation and search use it directly; the rest use it as a
/// [`Match`](crate::Match).
#[derive(Clone)]
pub struct Referee<G: Game> {
    terms: Arc<Terms<G>>,
    /// `None` until the richest competitor has said who starts.
    pub(crate) game: Option<G>,
    pub(crate) table: Table<G::Event>,
    /// Each seat's compulsory moves missed in a row.
    missed: [u8; Seat::LIMIT],
    /// The helpers who have left their seats to a bot.
    away: Seats,
    /// See [`Match::set_aside`](crate::Match::set_aside). It is empty until that is called.
    set_aside: BySeat<u32>,
    /// See [`Umpire::hold`].
    is_held: bool,
    /// Off where there are no deals to judge.
    pub(crate) notes_deeds: bool,
    pending: Pending,
    over: bool,
    /// How much of the log has been drained.
    reported: usize,
}

/// What the set-up fixed.
struct Terms<G: Game> {
    id: String,
    stakes: Stakes,
    options: G::Options,
    opener: Opener,
    wait_for_deadline: bool,
    is_live: bool,
}

#[derive(Clone, Copy)]
enum Opener {
    Fixed(Seat),
    ChosenBy(Seat),
    ByLot(Seats),
}

impl<G: Game> Referee<G> {
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        Self::with_options(setup, |_| {})
    }

    /// Starts a match whose options are changed in code after they are read.
    pub fn with_options(setup: &Setup, change: impl FnOnce(&mut G::Options)) -> Result<Self, SetupError> {
        let Checked { stakes, cast, house, mut options } = setup.check::<G::Options>(&G::INFO)?;
        change(&mut options);
        G::check(&options, &cast)?;
        let ledger = Ledger::new(&cast.members().map(|_, member| member.garnets));
        let richest = cast.competitors().highest(|seat| ledger.balances().held(seat));
        let entitled = cast.members().such_that(|member| member.items.contains(&Item::FIRST)).only();
        let opener = match (entitled.or(house.first), richest.only()) {
            _ if !G::INFO.has_opener => Opener::Fixed(Seat::FIRST),
            (Some(first), _) => Opener::Fixed(first),
            (None, Some(chooser)) => Opener::ChosenBy(chooser),
            (None, None) => Opener::ByLot(richest),
        };
        let terms = Terms {
            id: setup.game.clone(),
            stakes,
            options,
            opener,
            wait_for_deadline: house.wait_for_deadline,
            is_live: house.live,
        };
        let table = Table {
            chance: Chance::new(setup.seed),
            cast: Arc::new(cast),
            first: Seat::FIRST,
            revision: setup.revision,
            ledger,
            items: Vec::new(),
            timer: Timer::new(setup.tempo, house.time_limit),
            said_ready: Seats::EMPTY,
            not_waited_for: Seats::EMPTY,
            resigned: Seats::EMPTY,
            proposal: None,
            outcome: None,
            recording: true,
            log: Vec::new(),
        };
        let mut referee = Self {
            terms: Arc::new(terms),
            game: None,
            table,
            missed: [0; Seat::LIMIT],
            away: Seats::EMPTY,
            set_aside: BySeat::default(),
            is_held: false,
            notes_deeds: true,
            pending: Pending::default(),
            over: false,
            reported: 0,
        };
        referee.restart();
        Ok(referee)
    }

    /// Starts a new match on the same terms, with the draws that come next.
    pub fn restart(&mut self) {
        let table = &mut self.table;
        table.ledger.reset();
        table.log.clear();
        table.timer.reset();
        table.items.clear();
        for (seat, member) in table.cast.members().iter() {
            table.items.extend(member.items.iter().map(|&item| (seat, item)));
        }
        (table.outcome, self.away) = (None, Seats::EMPTY);
        (table.resigned, self.missed, self.over, self.reported) = (Seats::EMPTY, [0; Seat::LIMIT], false, 0);
        self.pending.retain_only(None);
        table.timer.limit.into_iter().for_each(|limit| table.notice(Notice::Limit(limit)));
        match self.terms.opener {
            Opener::Fixed(first) => self.deal(first),
            Opener::ByLot(seats) => {
                let first = table.chance.among(seats).unwrap_or(Seat::FIRST);
                table.notice(Notice::StartsByLot(first));
                self.deal(first);
            }
            Opener::ChosenBy(chooser) => {
                self.game = None;
                table.notice(Notice::ChoosesOpener(chooser));
                table.begin(Clock::TURN);
            }
        }
    }

    fn deal(&mut self, first: Seat) {
        self.table.first = first;
        self.table.spend_all(first, Item::FIRST);
        self.table.begin(Clock::TURN);
        self.game = Some(G::start(&self.terms.options, &mut self.table));
        self.settle();
    }

    /// Stops keeping events, for search and random playouts. Play then allocates nothing.
    pub fn unrecorded(mut self) -> Self {
        (self.table.recording, self.notes_deeds) = (false, false);
        self
    }

    pub(crate) fn stakes(&self) -> Stakes {
        self.terms.stakes
    }

    /// The true state, once it is settled who starts.
    pub fn game(&self) -> Option<&G> {
        self.game.as_ref()
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The seats that the match is waiting for.
    #[inline]
    pub fn awaited(&self) -> Seats {
        match (&self.game, self.terms.opener) {
            _ if self.over => Seats::EMPTY,
            (Some(game), _) => game.awaited(),
            (None, Opener::ChosenBy(chooser)) => Seats::one(chooser),
            (None, _) => Seats::EMPTY,
        }
    }

    /// A seat's garnets, less any that its offers hold.
    #[inline(always)]
    fn spendable(&self, seat: Seat) -> u32 {
        let held = self.table.garnets(seat);
        if !G::INFO.spends_in_secret {
            return held;
        }
        held.saturating_sub(self.set_aside.get(seat).copied().unwrap_or(0))
    }

    /// Fills `prompt` with the game's moves that `seat` may make.
    #[inline(always)]
    pub fn prompt(&self, seat: Seat, prompt: &mut Prompt<G::Move>) {
        prompt.reset(self.spendable(seat), self.table.items(seat));
        if let Some(game) = self.game.as_ref().filter(|_| !self.over && !self.table.resigned.contains(seat)) {
            game.prompt(seat, prompt);
        }
    }

    /// Makes a move that came from the seat's prompt.
    #[inline(always)]
    pub fn play(&mut self, seat: Seat, action: G::Move) {
        self.play_as(Mover::Player, seat, action);
    }

    #[inline(always)]
    fn play_as(&mut self, mover: Mover, seat: Seat, action: G::Move) {
        self.missed[seat.at()] = 0;
        self.make(mover, seat, action);
        self.settle();
    }

    #[inline(always)]
    fn make(&mut self, mover: Mover, seat: Seat, action: G::Move) {
        if self.notes_deeds {
            self.make_on_record(mover, seat, action)
        } else {
            self.pass_to_game(seat, action)
        }
    }

    #[inline(never)]
    fn make_on_record(&mut self, mover: Mover, seat: Seat, action: G::Move) {
        let deed = self.describe(seat, &action);
        self.pass_to_game(seat, action);
        self.pending.note(deed, mover, &mut self.table);
    }

    #[inline(always)]
    fn pass_to_game(&mut self, seat: Seat, action: G::Move) {
        let Some(game) = &mut self.game else { return };
        let table = &mut self.table;
        let (step, takes_turn) = (
            table.timer.step,
            table.timer.running.clock.kind == ClockKind::Turn && game.awaited().contains(seat),
        );
        game.play(seat, action, table);
        if takes_turn && table.timer.step == step {
            table.begin(table.timer.running.clock);
        }
    }

    fn describe(&self, seat: Seat, action: &G::Move) -> FinalMove {
        let is_decision = self.awaited().contains(seat) || G::Move::VERBS[action.verb()].is_sealed;
        let manner = if is_decision { self.fresh_prompt(seat).manner(action) } else { MoveContext::Free };
        FinalMove {
            seat,
            phrase: action.phrase(),
            verbs: G::Move::VERBS,
            cast: self.table.cast.clone(),
            manner,
        }
    }

    fn fresh_prompt(&self, seat: Seat) -> Prompt<G::Move> {
        let mut prompt = Prompt::default();
        self.prompt(seat, &mut prompt);
        prompt
    }

    /// The match as it might be, for all that `seat` knows.
    pub fn imagine(&self, seat: Seat, chance: &mut Chance) -> Self {
        let mut imagined = self.clone();
        imagined.hide_secrets_from(seat, chance);
        imagined.table.chance = chance.split();
        imagined.table.log = self.heard(seat);
        imagined.set_aside = self.set_aside.map(|other, &garnets| if other == seat { garnets } else { 0 });
        imagined.pending.retain_only(Some(seat));
        imagined.reported = imagined.table.log.len();
        imagined
    }

    fn hide_secrets_from(&mut self, seat: Seat, chance: &mut Chance) {
        if let Some(game) = &mut self.game {
            game.redeal(seat, chance);
        }
        self.table.ledger.forget_secrets_from(seat);
    }

    /// See [`Standing::may_pass`](crate::Standing::may_pass).
    fn may_pass(&self) -> Seats {
        let clock = self.table.timer.running.clock;
        let choosers = match clock.kind {
            ClockKind::Window if !clock.shows_who_has_chosen() => self.table.cast.everyone(),
            ClockKind::Talk => self.awaited(),
            ClockKind::Window | ClockKind::Turn | ClockKind::Race => return Seats::EMPTY,
        };
        let mut prompt = Prompt::default();
        let mut seats = Seats::EMPTY;
        for seat in choosers.iter() {
            self.prompt(seat, &mut prompt);
            if prompt.can_pass() {
                seats.insert(seat);
            }
        }
        seats
    }

    fn heard(&self, seat: Seat) -> Vec<Logged<G::Event>> {
        self.table.log.iter().filter(|logged| logged.audience.includes(Viewer::Seat(seat))).cloned().collect()
    }
}
