//! Wishing Well: two sealed wishes a round, to raise one's score or lower the target.

mod bot;
mod explain;
mod genius;
mod scores;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Reruns, Sealed};

use self::scores::{Round, Scores};
pub use self::words::Event;
use self::words::Objection;

#[piece(1..=100)]
pub struct Amount(u8);

#[piece]
pub enum Aim {
    Add,
    Reduce,
}

#[view]
#[derive(Copy)]
pub struct Wish {
    pub aim: Aim,
    pub amount: Amount,
}

#[options]
pub struct Options {
    #[read(number(200, 20..=1000))]
    target: u32,
    #[read(number(8, 1..=16))]
    rounds: u8,
    #[read(number(4, 1..=16))]
    block: u8,
}

#[notation]
pub enum Move {
    #[say("add AMOUNT")]
    #[seen]
    #[sealed]
    Add(Amount),
    #[say("reduce AMOUNT")]
    #[seen]
    #[sealed]
    Reduce(Amount),
}

impl Move {
    fn wish(&self) -> Wish {
        match *self {
            Self::Add(amount) => Wish { aim: Aim::Add, amount },
            Self::Reduce(amount) => Wish { aim: Aim::Reduce, amount },
        }
    }
}

#[view]
pub struct View {
    /// From 1. A drawn game is played again.
    pub game: u8,
    pub rounds: u8,
    /// The target at the start.
    pub opening_target: u32,
    pub scores: Scores,
    #[last(16)]
    pub history: Vec<Round>,
    /// This round's wishes, where the viewer may know them.
    pub sealed: Pair<Option<Wish>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WishingWell {
    options: Options,
    reruns: Reruns,
    scores: Scores,
    history: Vec<Round>,
    wishes: Sealed<Wish>,
}

impl WishingWell {
    /// The rounds whose wishes cannot be repeated now: this block's, and always the last.
    fn binding_rounds(&self) -> &[Round] {
        let played = self.history.len();
        let in_block = played % usize::from(self.options.block);
        &self.history[played.saturating_sub(in_block.max(1))..]
    }

    fn open_amounts(&self, seat: Seat, aim: Aim) -> Set<Amount> {
        let spent =
            self.binding_rounds().iter().map(|round| round.wishes[seat]).filter(|wish| wish.aim == aim);
        let unspent = Set::all() - spent.map(|wish| wish.amount).collect();
        if aim == Aim::Add {
            return unspent;
        }
        let most = self.scores.most_reduction();
        unspent.filter(|Amount(amount)| u32::from(amount) <= most)
    }

    /// Takes each wish in turn from "add 1". The first that one player made later than the other decides.
    fn tie_break(&self) -> Option<(Seat, Wish)> {
        let mut wishes = Aim::every().flat_map(|aim| Amount::every().map(move |amount| Wish { aim, amount }));
        wishes.find_map(|wish| {
            let latest =
                Pair::from_fn(|seat| self.history.iter().rposition(|round| round.wishes[seat] == wish));
            Some((latest.leader()?, wish))
        })
    }

    fn end_game(&mut self, table: &mut Table) {
        if let Some(winner) = self.scores.points.leader() {
            table.finish(Outcome::won_by(winner));
        } else if let Some((winner, wish)) = self.tie_break() {
            table.announce(Event::TieBroken { winner, wish });
            table.finish(Outcome::won_by(winner));
        } else if self.reruns.after_draw(table) {
            *self = Self { reruns: self.reruns, ..Self::start(&self.options, table) };
        }
    }
}

impl Game for WishingWell {
    const INFO: Info = Info { minutes: 5, variants: &[Variant::FAN], ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        table.begin(Clock::WINDOW);
        Self {
            options: options.clone(),
            reruns: Reruns::default(),
            scores: Scores { target: options.target, points: Pair::both(0) },
            history: Vec::new(),
            wishes: Sealed::new(Seats::DUEL),
        }
    }

    fn awaited(&self) -> Seats {
        self.wishes.missing()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        prompt.offer(Move::Add, self.open_amounts(seat, Aim::Add));
        prompt.offer(Move::Reduce, self.open_amounts(seat, Aim::Reduce));
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        let wish = action.wish();
        if self.binding_rounds().iter().any(|round| round.wishes[seat] == wish) {
            Some(Objection::RepeatedWish(wish).into())
        } else if wish.aim == Aim::Reduce && u32::from(wish.amount.0) > self.scores.most_reduction() {
            let most = self.scores.most_reduction();
            Some(Objection::ReductionTooLarge { most }.into())
        } else {
            None
        }
    }

    fn play(&mut self, seat: Seat, action: Move, _: &mut Table) {
        self.wishes.put(seat, action.wish());
    }

    fn close(&mut self, table: &mut Table) {
        let Some(wishes) = self.wishes.open_pair() else { return };
        let round = self.scores.grant(wishes);
        self.scores = round.after;
        self.history.push(round);
        table.reveal(Event::Opened { number: self.history.len() as u8, round });
        if let Some(winner) = self.scores.winner() {
            table.finish(Outcome::won_by(winner));
        } else if self.history.len() == usize::from(self.options.rounds) {
            self.end_game(table);
        } else {
            table.begin(Clock::WINDOW);
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.scores.points[seat] as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            game: self.reruns.game(),
            rounds: self.options.rounds,
            opening_target: self.options.target,
            scores: self.scores,
            history: self.history.clone(),
            sealed: Pair::from_fn(|seat| self.wishes.seen_by(viewer, seat)),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let mut prompt = Prompt::default();
        self.prompt(seat.rival(), &mut prompt);
        self.wishes.redeal(seat, |_| prompt.random(chance).map(|action| action.wish()));
    }
}
