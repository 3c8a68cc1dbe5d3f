//! Treasure Map: one player knows the treasure's file and the other its rank, and each line has a mine on it.

mod bot;
mod explain;
mod genius;
mod layout;
mod words;

use std::sync::LazyLock;

use garnet_core::prelude::*;
use garnet_parts::grid_constants;

use self::layout::{Layout, Square};
pub use self::words::Event;
use self::words::{Find, Objection};

/// The second player's turn with this number is two turns.
const DOUBLED: u32 = 6;

#[options]
pub struct Options {
    #[read(number(5, 1..=14))]
    steps: u8,
    #[read(switch(false))]
    diagonal: bool,
    #[read(number(60, 1..=200))]
    turn_cap: u32,
    #[read(fixed(different(1)))]
    treasure: Vec<Square>,
    #[read(fixed(different(2)))]
    mines: Vec<Square>,
}

impl Options {
    fn layouts(&self) -> Vec<Layout> {
        let treasures = self.treasure.first().map_or(Set::all(), |&square| Set::one(square));
        let mut layouts = Vec::from_iter(Layout::all(treasures));
        layouts.retain(|layout| self.mines.iter().all(|&mine| layout.mines.contains(mine)));
        layouts
    }

    fn draw_layout(&self, chance: &mut Chance) -> Layout {
        static EVERY_LAYOUT: LazyLock<Vec<Layout>> = LazyLock::new(|| Layout::all(Set::all()).collect());
        let drawn = if self.treasure.is_empty() && self.mines.is_empty() {
            chance.pick(&EVERY_LAYOUT).copied()
        } else {
            chance.pick(&self.layouts()).copied()
        };
        drawn.expect("`check` has found a layout")
    }
}

#[notation]
pub enum Move {
    #[say("move SQUARE")]
    #[seen]
    Walk(Square),
    #[seen]
    Detect,
    #[seen]
    Dig,
    #[seen]
    End,
}

/// What everyone knows of a player.
#[view]
#[derive(Copy)]
pub struct Hunter {
    pub square: Square,
    pub tested: Set<Square>,
    pub misses_turn: bool,
}

#[view]
pub struct View {
    pub round: u32,
    /// The round in which the second player has two turns.
    #[unobserved]
    pub doubled_round: u32,
    pub turn: Seat,
    pub steps: u8,
    /// Whether this turn's one reading or dig has been made.
    pub has_acted: bool,
    pub is_diagonal: bool,
    pub hunters: Pair<Hunter>,
    pub holes: Set<Square>,
    /// The squares that each has been told of, and where their detector beeped. Empty for a rival.
    pub lines: Pair<Set<Square>>,
    pub beeps: Pair<Set<Square>>,
    pub layout: Option<Layout>,
}

impl View {
    /// The layouts that fit what a seat knows.
    fn layouts(&self, seat: Seat) -> impl Iterator<Item = Layout> + Clone {
        let (tested, beeps, holes) = (self.hunters[seat].tested, self.beeps[seat], self.holes);
        Layout::all(self.lines[seat]).filter(move |layout| layout.metal() & (tested | holes) == beeps)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreasureMap {
    options: Options,
    layout: Layout,
    hunters: Pair<Hunter>,
    holes: Set<Square>,
    round: u32,
    turn: Seat,
    has_doubled: bool,
    steps: u8,
    has_acted: bool,
}

impl TreasureMap {
    fn end_turn(&mut self, table: &mut Table) {
        (self.steps, self.has_acted) = (self.options.steps, false);
        if self.turn == Seat::FIRST {
            self.turn = Seat::SECOND;
        } else if self.round == DOUBLED && !std::mem::replace(&mut self.has_doubled, true) {
            table.announce(Event::Doubled { seat: self.turn });
        } else if table.capped(self.round, self.options.turn_cap, CapUnit::Turn) {
            return table.finish_at_cap(|_| ());
        } else {
            (self.turn, self.round) = (Seat::FIRST, self.round + 1);
        }
        if std::mem::take(&mut self.hunters[self.turn].misses_turn) {
            table.announce(Event::Missed { seat: self.turn });
            self.end_turn(table);
        }
    }

    fn dig(&mut self, seat: Seat, table: &mut Table) {
        let square = self.hunters[seat].square;
        let find = match () {
            () if square == self.layout.treasure => Find::Treasure,
            () if self.layout.mines.contains(square) => Find::Mine,
            () => Find::Nothing,
        };
        table.reveal(Event::Dug { seat, square, find });
        if find != Find::Nothing {
            return table.finish(Outcome::won_by(if find == Find::Treasure { seat } else { seat.rival() }));
        }
        self.holes.insert(square);
        self.hunters[seat].misses_turn = true;
        self.end_turn(table);
    }
}

impl Game for TreasureMap {
    const INFO: Info = Info { minutes: 6, variants: &[Variant::FAN], ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn check(options: &Options, _: &Cast) -> Result<(), SetupError> {
        SetupError::unless(!options.layouts().is_empty(), "mines", label!("bad-mines"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let layout = options.draw_layout(&mut table.chance);
        for seat in Seats::DUEL.iter() {
            let line = layout.treasure.line(seat);
            line.first()
                .zip(line.iter().last())
                .into_iter()
                .for_each(|(from, to)| table.tell(seat, Event::Told { seat, from, to }));
        }
        Self {
            options: Options { treasure: vec![], mines: vec![], ..options.clone() },
            layout,
            hunters: Pair::both(Hunter { square: Square::START, tested: Set::EMPTY, misses_turn: false }),
            holes: Set::EMPTY,
            round: 1,
            turn: Seat::FIRST,
            has_doubled: false,
            steps: options.steps,
            has_acted: false,
        }
    }

    fn awaited(&self) -> Seats {
        self.turn.into()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if seat != self.turn {
            return;
        }
        let here = self.hunters[seat].square;
        prompt.pass(Move::End);
        prompt.offer(
            Move::Walk,
            Set::all()
                .without(here)
                .filter(|square| here.distance(square, self.options.diagonal) <= self.steps),
        );
        if !self.has_acted {
            [Move::Detect, Move::Dig].into_iter().for_each(|action| prompt.allow(action));
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        let Move::Walk(to) = *action else { return None };
        let distance = self.hunters[seat].square.distance(to, self.options.diagonal);
        if distance > self.steps {
            return Some(Objection::TooFar { distance, steps_left: self.steps }.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        let hunter = &mut self.hunters[seat];
        let square = hunter.square;
        match action {
            Move::Walk(to) => {
                (hunter.square, self.steps) = (to, self.steps - square.distance(to, self.options.diagonal));
                table.announce(Event::Walked { seat, to });
            }
            Move::Detect => {
                hunter.tested.insert(square);
                self.has_acted = true;
                table.announce(Event::Tested { seat, square });
                table.tell(seat, Event::Read { square, beeps: self.layout.metal().contains(square) });
            }
            Move::Dig => self.dig(seat, table),
            Move::End => self.end_turn(table),
        }
    }

    /// The readings that a player has taken.
    fn score(&self, seat: Seat) -> i32 {
        self.hunters[seat].tested.len() as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        let own = |squares: &dyn Fn(Seat) -> Set<Square>| {
            Pair::from_fn(|seat| if viewer.sees(seat) { squares(seat) } else { Set::EMPTY })
        };
        View {
            round: self.round,
            doubled_round: DOUBLED,
            turn: self.turn,
            steps: self.steps,
            has_acted: self.has_acted,
            is_diagonal: self.options.diagonal,
            hunters: self.hunters,
            holes: self.holes,
            lines: own(&|seat| self.layout.treasure.line(seat)),
            beeps: own(&|seat| self.hunters[seat].tested & self.layout.metal()),
            layout: (viewer == Viewer::Host).then_some(self.layout),
        }
    }

    #[inline]
    fn constants() -> Constants {
        grid_constants::<Square>()
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.layout =
            chance.weighted(self.view(Viewer::Seat(seat)).layouts(seat), |_| 1).unwrap_or(self.layout);
    }
}
