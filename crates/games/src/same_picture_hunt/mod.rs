//! Same Picture Hunt: remember where the symbols are, or the belt carries you backwards.

mod belt;
mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;

use self::belt::{Belt, LENGTH};
pub use self::words::Event;

const LETTERS: [&str; 16] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"];

#[piece(LETTERS)]
pub struct Letter(u8);

#[piece]
pub enum Symbol {
    Anchor,
    Apple,
    Bell,
    Bulb,
    Butterfly,
    Castle,
    Crown,
    Feather,
    Fish,
    Hourglass,
    Key,
    Leaf,
    Moon,
    Rocket,
    Sun,
    Umbrella,
}

const HEAD_START: Item = Item { id: "head-start", help: label!("item-head-start") };
const PEEK: Item = Item { id: "peek", help: label!("item-peek") };
const TRIPLE: Item = Item { id: "triple", help: label!("item-triple") };

#[options]
pub struct Options {
    #[read(number(10, 1..=15))]
    start: u8,
    #[read(number(2, 0..=14))]
    handicap: u8,
    #[read(number(100, 1..=1000))]
    turn_cap: u32,
    #[read(fixed(different(16)))]
    grid: Vec<Symbol>,
    #[read(fixed(belt::whole_packs))]
    belts: Vec<Symbol>,
}

#[notation]
pub enum Move {
    #[say("flip LETTER")]
    Flip(Letter),
    #[say("triple LETTER")]
    Triple(Letter),
    Peek,
}

#[view]
pub struct Track {
    /// From the back.
    pub tiles: [Symbol; 20],
    /// The token's tile, from 1. At 0 it has fallen off.
    pub token: u8,
    /// How far the belt has slid.
    pub slid: u32,
    pub target: Option<Symbol>,
}

#[view]
pub struct View {
    pub turn: Seat,
    pub belts: Pair<Track>,
    /// For the host alone, whatever has been flipped.
    pub grid: Option<[Symbol; 16]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SamePictureHunt {
    cap: u32,
    grid: [Symbol; 16],
    /// The letters that each has been shown.
    seen: Pair<Set<Letter>>,
    belts: Pair<Belt>,
    turn: Seat,
    misses: u32,
}

impl SamePictureHunt {
    fn flip(&mut self, seat: Seat, letter: Letter, worth: u8, table: &mut Table) {
        let (symbol, belt) = (self.grid[usize::from(letter.0)], &mut self.belts[seat]);
        let is_found = belt.target() == Some(symbol);
        Seats::DUEL.iter().for_each(|seat| self.seen[seat].insert(letter));
        table.flash(Audience::Everyone, Event::Flipped { seat, letter, symbol, is_found });
        if is_found {
            belt.token = LENGTH.min(belt.token + worth);
        } else {
            belt.slide(&mut table.chance);
            (self.turn, self.misses) = (seat.rival(), self.misses + 1);
        }
        table.announce(Event::Moved { seat, is_found, tile: belt.token });
        match belt.token {
            LENGTH => table.finish(Outcome::won_by(seat)),
            0 => table.finish(Outcome::won_by(seat.rival())),
            _ if !is_found
                && self.misses.is_multiple_of(2)
                && table.capped(self.misses / 2, self.cap, CapUnit::Turn) =>
            {
                table.finish_at_cap(|seat| self.belts[seat].token);
            }
            _ => {}
        }
    }
}

impl Game for SamePictureHunt {
    const INFO: Info = Info {
        has_opener: true,
        is_open_ended: true,
        on_your_honour: true,
        variants: &[
            Variant::duel("s1e11", label!("variant-s1e11")),
            Variant { items: &[HEAD_START, PEEK, TRIPLE], ..Variant::duel("s1e12", label!("variant-s1e12")) },
        ],
        ..Info::DEATH_MATCH
    };
    const GLIMPSE: usize = LETTERS.len() * LETTERS.len();

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn check(options: &Options, _: &Cast) -> Result<(), SetupError> {
        SetupError::unless(options.handicap < options.start, "handicap", label!("bad-handicap"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let symbols = if options.grid.is_empty() {
            table.chance.shuffled(Symbol::every())
        } else {
            options.grid.clone()
        };
        let richer = Pair::from_fn(|seat| table.garnets(seat)).leader();
        let belts = Pair::from_fn(|seat| {
            let behind = if richer == Some(seat.rival()) { options.handicap } else { 0 };
            let ahead = table.spend_all(seat, HEAD_START);
            Belt::new(seat, options.start - behind + ahead, &options.belts, &mut table.chance)
        });
        let grid = std::array::from_fn(|at| symbols[at]);
        Self { cap: options.turn_cap, grid, seen: Pair::default(), belts, turn: table.first(), misses: 0 }
    }

    fn awaited(&self) -> Seats {
        Seats::one(self.turn)
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if seat != self.turn {
            return;
        }
        prompt.offer(Move::Flip, Set::all());
        prompt.extras(|prompt| {
            if prompt.has(TRIPLE) {
                prompt.offer(Move::Triple, Set::all());
            }
            if prompt.has(PEEK) {
                prompt.allow(Move::Peek);
            }
        });
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Flip(letter) => self.flip(seat, letter, 1, table),
            Move::Triple(letter) => {
                table.spend(seat, TRIPLE);
                table.announce(Event::Tripled { seat });
                self.flip(seat, letter, 3, table);
            }
            Move::Peek => {
                table.spend(seat, PEEK);
                self.seen[seat] = Set::all();
                table.announce(Event::Peeked { seat });
                table.flash(seat, Event::Glimpsed { grid: self.grid.to_vec() });
            }
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.belts[seat].token.into()
    }

    fn view(&self, viewer: Viewer) -> View {
        let track = |belt: &Belt| Track {
            tiles: belt.tiles,
            token: belt.token,
            slid: belt.slid,
            target: belt.target(),
        };
        View {
            turn: self.turn,
            belts: Pair::from_fn(|seat| track(&self.belts[seat])),
            grid: (viewer == Viewer::Host).then_some(self.grid),
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with_every::<Letter>("LETTERS")
    }

    fn glimpse(event: &Event, numbers: &mut [f32]) {
        let mut show =
            |letter: usize, symbol: Symbol| numbers[letter * LETTERS.len() + symbol as usize] = 1.0;
        match event {
            Event::Flipped { letter, symbol, .. } => show(letter.0.into(), *symbol),
            Event::Glimpsed { grid } => (0..).zip(grid).for_each(|(letter, &symbol)| show(letter, symbol)),
            _ => {}
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let unseen = Set::all() - self.seen[seat];
        let hidden: Set<Symbol> = unseen.iter().map(|Letter(at)| self.grid[usize::from(at)]).collect();
        unseen
            .iter()
            .zip(chance.shuffled(hidden.iter()))
            .for_each(|(Letter(at), symbol)| self.grid[usize::from(at)] = symbol);
        Seats::DUEL.iter().for_each(|seat| self.belts[seat].redeal(chance));
    }
}
