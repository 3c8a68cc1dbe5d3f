//! Gyul! Hap!: find the sets among nine tiles against a ten-second clock.

mod bot;
mod explain;
mod genius;
mod setup;
pub mod tile;
mod view;
mod words;

use garnet_core::prelude::*;

pub use self::setup::Options;
use self::tile::{Board, Place};
pub use self::view::View;
pub use self::words::Event;

/// The most rounds that ties can add.
const EXTRA_ROUNDS: u8 = 5;

#[notation]
pub enum Move {
    #[say("hap PLACES")]
    Hap(Bag<Place>),
    Gyul,
    Pass,
    #[competitors]
    Double,
    #[competitors]
    Count,
}

#[piece]
#[serde(rename = "Ruling")]
pub enum CallVerdict {
    Found,
    Repeated,
    Wrong,
}

#[view]
#[derive(Copy)]
pub enum Phase {
    /// The board is still covered, and those with items say whether they use one.
    Items {
        deciding: Seats,
    },
    Turn,
    /// The player who has just found a set may add that none is left.
    FollowUp,
    /// After a false gyul, each onlooker has one try.
    Rescue {
        trying: Seats,
    },
    Over,
}

#[view]
#[derive(Copy)]
pub struct Found {
    pub places: Set<Place>,
    pub by: Seat,
}

#[derive(Clone, Debug, PartialEq)]
struct Round {
    number: u8,
    board: Board,
    found: Vec<Found>,
    doubled: bool,
    /// Who has been told the number of sets.
    counted: Seats,
    turns: u32,
    silent_turns: u32,
}

impl Round {
    fn new(number: u8, options: &Options, chance: &mut Chance) -> Self {
        let fixed = options.boards.chunks(9).nth(usize::from(number) - 1).and_then(Board::new);
        let board = fixed.unwrap_or_else(|| Board::draw(chance));
        Self {
            number,
            board,
            found: vec![],
            doubled: false,
            counted: Seats::EMPTY,
            turns: 0,
            silent_turns: 0,
        }
    }

    fn missing(&self) -> impl Iterator<Item = Set<Place>> {
        self.board.sets().filter(|&set| self.found.iter().all(|found| found.places != set))
    }

    fn judge(&self, places: Set<Place>) -> CallVerdict {
        if self.missing().any(|set| set == places) {
            CallVerdict::Found
        } else if self.found.iter().any(|found| found.places == places) {
            CallVerdict::Repeated
        } else {
            CallVerdict::Wrong
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GyulHap {
    options: Options,
    scores: BySeat<i32>,
    round: Round,
    phase: Phase,
    opener: Seat,
    turn: Seat,
}

impl GyulHap {
    fn players(&self) -> Seats {
        self.scores.seats()
    }

    fn open_round(&mut self, table: &mut Table) {
        let deciding = table.item_holders();
        if deciding.is_empty() {
            return self.uncover(table);
        }
        self.phase = Phase::Items { deciding };
        table.begin(Clock::WINDOW);
    }

    fn uncover(&mut self, table: &mut Table) {
        table.announce(Event::Uncovered { round: self.round.number });
        // Players have the board in their view. This keeps it in the story.
        table.tell(Audience::HOST, Event::Drawn { board: self.round.board });
        self.give_turn(self.opener, Phase::Turn, table);
    }

    fn give_turn(&mut self, seat: Seat, phase: Phase, table: &mut Table) {
        (self.turn, self.phase) = (seat, phase);
        table.begin(Clock::TURN.of(self.options.turn_time));
    }

    fn next_turn(&mut self, table: &mut Table) {
        self.round.turns += 1;
        let all_silent = self.round.silent_turns >= self.options.silent_turns * self.players().len() as u32;
        if all_silent || table.capped(self.round.turns, self.options.turn_cap, CapUnit::Turn) {
            self.end_round(table);
        } else {
            self.give_turn(self.players().after(self.turn), Phase::Turn, table);
        }
    }

    fn earn(&mut self, seat: Seat, points: i32) -> i32 {
        let points = if self.round.doubled { 2 * points } else { points };
        self.scores[seat] += points;
        points
    }

    fn hap(&mut self, seat: Seat, places: Set<Place>, table: &mut Table) {
        let ruling = self.round.judge(places);
        let points = self.earn(seat, if ruling == CallVerdict::Found { 1 } else { -1 });
        table.announce(Event::Hap { seat, places, ruling, points });
        self.round.silent_turns = 0;
        if ruling == CallVerdict::Found {
            self.round.found.push(Found { places, by: seat });
        }
        if ruling == CallVerdict::Found && self.options.quick_gyul {
            self.give_turn(seat, Phase::FollowUp, table);
        } else {
            self.next_turn(table);
        }
    }

    fn gyul(&mut self, seat: Seat, table: &mut Table) {
        let right = self.round.missing().next().is_none();
        let points = self.earn(seat, if right { 3 } else { -1 });
        table.announce(Event::Gyul { seat, right, points });
        self.round.silent_turns = 0;
        let onlookers = table.cast().playing(Part::Onlooker);
        if right {
            self.end_round(table);
        } else if onlookers.is_empty() {
            self.next_turn(table);
        } else {
            self.phase = Phase::Rescue { trying: onlookers };
            table.begin(Clock::RACE.of(self.options.turn_time));
        }
    }

    fn rescue(&mut self, seat: Seat, places: Set<Place>, table: &mut Table) {
        let side = table.cast().members()[seat].backs;
        if self.round.judge(places) != CallVerdict::Found {
            self.stand_down(seat);
            return table.tell(seat, Event::RescueFailed { seat, places });
        }
        self.round.found.push(Found { places, by: seat });
        table.announce(Event::Rescued { seat, side, places, points: self.earn(side, 1) });
        self.phase = Phase::Rescue { trying: Seats::EMPTY };
    }

    fn stand_down(&mut self, seat: Seat) {
        if let Phase::Items { deciding: seats } | Phase::Rescue { trying: seats } = &mut self.phase {
            seats.remove(seat);
        }
    }

    fn use_item(&mut self, seat: Seat, item: &Move, table: &mut Table) {
        if *item == Move::Double {
            self.round.doubled = table.spend(seat, setup::DOUBLE_ITEM);
            table.announce(Event::Doubled { seat });
        } else {
            table.spend(seat, setup::COUNT_ITEM);
            self.round.counted.insert(seat);
            table.announce(Event::Counted { seat });
            table.tell(seat, Event::Count { sets: self.round.board.sets().count() as u8 });
        }
        if !table.item_holders().contains(seat) {
            self.stand_down(seat);
        }
    }

    fn end_round(&mut self, table: &mut Table) {
        let number = self.round.number;
        table.reveal(Event::RoundOver { round: number, missed: self.round.missing().collect() });
        let standing = Outcome::by(self.players(), |seat| self.scores[seat]);
        let settled = standing.is_decisive() || number == self.options.rounds + EXTRA_ROUNDS;
        if number >= self.options.rounds && settled {
            self.phase = Phase::Over;
            return table.finish_by_lot(standing);
        }
        if number >= self.options.rounds {
            table.announce(Event::Level);
        }
        self.round = Round::new(number + 1, &self.options, &mut table.chance);
        self.opener = self.players().after(self.opener);
        self.open_round(table);
    }
}

impl Game for GyulHap {
    const INFO: Info = Info {
        minutes: 12,
        has_opener: true,
        on_your_honour: true,
        variants: setup::VARIANTS,
        ..Info::DEATH_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let mut game = Self {
            options: options.clone(),
            scores: BySeat::from_fn(table.cast().competitors().len(), |_| 0),
            round: Round::new(1, options, &mut table.chance),
            phase: Phase::Turn,
            opener: table.first(),
            turn: table.first(),
        };
        game.open_round(table);
        game
    }

    fn awaited(&self) -> Seats {
        match self.phase {
            Phase::Items { deciding: seats } | Phase::Rescue { trying: seats } => seats,
            Phase::Turn | Phase::FollowUp => Seats::one(self.turn),
            Phase::Over => Seats::EMPTY,
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if !self.awaited().contains(seat) {
            return;
        }
        if matches!(self.phase, Phase::Turn | Phase::Rescue { .. }) {
            prompt.offer(Move::Hap, Several(Bag::each(1), 3..=3));
        }
        if matches!(self.phase, Phase::Turn | Phase::FollowUp) {
            prompt.allow(Move::Gyul);
        }
        if matches!(self.phase, Phase::Items { .. }) {
            if prompt.has(setup::DOUBLE_ITEM) && !self.round.doubled {
                prompt.allow(Move::Double);
            }
            if prompt.has(setup::COUNT_ITEM) && !self.round.counted.contains(seat) {
                prompt.allow(Move::Count);
            }
        }
        prompt.pass(Move::Pass);
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (&action, self.phase) {
            (Move::Hap(places), Phase::Turn) => self.hap(seat, places.iter().collect(), table),
            (Move::Hap(places), _) => self.rescue(seat, places.iter().collect(), table),
            (Move::Gyul, _) => self.gyul(seat, table),
            (Move::Double | Move::Count, _) => self.use_item(seat, &action, table),
            (Move::Pass, Phase::Turn) => {
                table.announce(Event::Silent { seat });
                self.round.silent_turns += 1;
                self.next_turn(table);
            }
            (Move::Pass, Phase::FollowUp) => self.next_turn(table),
            (Move::Pass, _) => self.stand_down(seat),
        }
    }

    fn close(&mut self, table: &mut Table) {
        match self.phase {
            Phase::Items { .. } => self.uncover(table),
            _ => self.next_turn(table),
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.scores[seat]
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.options.boards.clear();
        if matches!(self.phase, Phase::Items { .. }) {
            let known = self.view(Viewer::Seat(seat)).sets.map(usize::from);
            let mut boards = std::iter::repeat_with(|| Board::draw(chance));
            let fitting = boards.find(|board| known.is_none_or(|sets| board.sets().count() == sets));
            self.round.board = fitting.unwrap_or(self.round.board);
        }
    }

    /// The onlookers watch from a room of their own, or they could call out sets.
    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        vec![Channel::hall(self.players()), Channel::private("Onlookers", cast.playing(Part::Onlooker))]
    }
}
