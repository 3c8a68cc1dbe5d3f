//! Animal Map: sixteen letters are each given an animal, once. Then name them from memory.

mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Reruns;

pub use self::words::Event;

const LETTERS: [&str; 16] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"];

#[piece(LETTERS)]
pub struct Letter(u8);

#[piece]
pub enum Animal {
    Bear,
    Camel,
    Cat,
    Cow,
    Dog,
    Elephant,
    Fox,
    Frog,
    Horse,
    Lion,
    Monkey,
    Owl,
    Penguin,
    Pig,
    Rabbit,
    Snake,
}

#[options]
pub struct Options {
    #[read(number(30, 1..=60))]
    length: u8,
    #[read(duration(Millis::seconds(2)))]
    pair_time: Millis,
    #[read(number(100, 1..=500))]
    turn_cap: u32,
    #[read(fixed(different(16)))]
    animals: Vec<Animal>,
    #[read(fixed(|_| Ok(())))]
    letters: Vec<Letter>,
}

#[notation]
pub enum Move {
    Next,
    #[say("name ANIMAL")]
    Name(Animal),
}

#[view]
#[derive(Copy)]
pub struct Pairing {
    pub letter: Letter,
    pub animal: Animal,
}

#[view]
pub struct Run {
    #[last(30)]
    pub letters: Vec<Letter>,
    pub done: u8,
}

#[view]
pub struct View {
    /// The pair that is being told now.
    pub telling: Option<Pairing>,
    pub turn: Seat,
    pub runs: Pair<Run>,
    /// Only once the match is over.
    #[last(0)]
    pub animals: Vec<Animal>,
}

impl Run {
    fn next(&self) -> Option<Letter> {
        self.letters.get(usize::from(self.done)).copied()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct AnimalMap {
    options: Options,
    animals: Vec<Animal>,
    /// The letter that is being told, and who has yet to say that they have it.
    telling: Option<(Letter, Seats)>,
    runs: Pair<Run>,
    turn: Seat,
    turns: u32,
    reruns: Reruns,
}

impl AnimalMap {
    fn deal(options: &Options, reruns: Reruns, table: &mut Table) -> Self {
        let (length, chance) = (usize::from(options.length), &mut table.chance);
        let mut letters =
            options.letters.iter().copied().chain(std::iter::from_fn(|| chance.among(Set::all())));
        let runs = Pair::from_fn(|_| Run { letters: letters.by_ref().take(length).collect(), done: 0 });
        let mut game = Self {
            options: Options { animals: vec![], letters: vec![], ..options.clone() },
            animals: if options.animals.is_empty() {
                table.chance.shuffled(Animal::every())
            } else {
                options.animals.clone()
            },
            telling: None,
            runs,
            turn: Seat::FIRST,
            turns: 0,
            reruns,
        };
        game.tell(Letter::from_index(0), table);
        game
    }

    fn pairing(&self, letter: Letter) -> Pairing {
        Pairing { letter, animal: self.animals[usize::from(letter.0)] }
    }

    fn tell(&mut self, letter: Option<Letter>, table: &mut Table) {
        self.telling = letter.map(|letter| (letter, Seats::DUEL));
        let Some(letter) = letter else { return };
        table.flash(Audience::Everyone, Event::Told { pair: self.pairing(letter) });
        table.begin(Clock::WINDOW.of(self.options.pair_time).showing_who_has_chosen());
    }

    #[inline]
    fn end_turn(&mut self, table: &mut Table) {
        self.turn = self.turn.rival();
        if self.turn == Seat::FIRST {
            self.end_round(table);
        }
    }

    /// Both have had a turn.
    #[inline]
    fn end_round(&mut self, table: &mut Table) {
        self.turns += 1;
        let through = Seats::DUEL.filter(|seat| self.runs[seat].next().is_none());
        if !through.is_empty() || table.capped(self.turns, self.options.turn_cap, CapUnit::Turn) {
            self.end_game(through, table);
        }
    }

    /// `through` are those who have named all their animals. With nobody through, the cap has come.
    #[cold]
    fn end_game(&mut self, through: Seats, table: &mut Table) {
        if through.is_empty() {
            table.finish_at_cap(|seat| self.score(seat));
        } else if let Some(winner) = through.only() {
            table.finish(Outcome::won_by(winner));
        } else if self.reruns.after_draw(table) {
            *self = Self::deal(&self.options, self.reruns, table);
        }
    }
}

impl Game for AnimalMap {
    const INFO: Info = Info {
        minutes: 8,
        on_your_honour: true,
        is_open_ended: true,
        variants: &[Variant::FAN],
        ..Info::DEATH_MATCH
    };
    const GLIMPSE: usize = LETTERS.len() * LETTERS.len();

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn check(options: &Options, _: &Cast) -> Result<(), SetupError> {
        SetupError::unless(
            [0, 2 * usize::from(options.length)].contains(&options.letters.len()),
            "letters",
            label!("bad-letters"),
        )
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        Self::deal(options, Reruns::default(), table)
    }

    fn awaited(&self) -> Seats {
        self.telling.map_or(self.turn.into(), |(_, learning)| learning)
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.telling {
            _ if !self.awaited().contains(seat) => {}
            Some(_) => prompt.pass(Move::Next),
            None => prompt.offer(Move::Name, Set::all()),
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        let (Move::Name(said), Some(letter)) = (action, self.runs[seat].next()) else {
            return self.telling.iter_mut().for_each(|(_, learning)| learning.remove(seat));
        };
        let pair = self.pairing(letter);
        if said != pair.animal {
            table.flash(Audience::Everyone, Event::Corrected { seat, said, pair });
            return self.end_turn(table);
        }
        self.runs[seat].done += 1;
        table.announce(Event::Right { seat, letter });
        if self.runs[seat].next().is_none() {
            table.announce(Event::Finished { seat });
            self.end_turn(table);
        }
    }

    fn close(&mut self, table: &mut Table) {
        self.tell(self.telling.and_then(|(letter, _)| Letter::from_index(letter.index() + 1)), table);
    }

    fn score(&self, seat: Seat) -> i32 {
        self.runs[seat].done.into()
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            telling: self.telling.map(|(letter, _)| self.pairing(letter)),
            turn: self.turn,
            runs: self.runs.clone(),
            animals: if viewer == Viewer::Host { self.animals.clone() } else { vec![] },
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with_every::<Letter>("LETTERS")
    }

    /// What has been told is known, whether or not it is remembered.
    fn glimpse(event: &Event, numbers: &mut [f32]) {
        if let Event::Told { pair } | Event::Corrected { pair, .. } = event {
            numbers[usize::from(pair.letter.0) * LETTERS.len() + pair.animal as usize] = 1.0;
        }
    }

    fn redeal(&mut self, _: Seat, chance: &mut Chance) {
        let untold =
            &mut self.animals[self.telling.map_or(LETTERS.len(), |(letter, _)| usize::from(letter.0) + 1)..];
        untold.sort_short_by(Ord::cmp);
        chance.shuffle(untold);
    }
}
