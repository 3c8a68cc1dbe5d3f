//! One game with numbers for its moves and views, whatever its types: what learning agents run.

use crate::notation::{Arg, Choices, Menu, Verb};
use crate::observe::Observation;
use crate::{Bot, Chance, ClockFace, Match, Millis, Outcome, Refusal, Seat, Seats, Seed, Standing};

/// A match of one game, without deals or text. A move is a place in [`Self::verbs`] and the values of its slots.
pub trait Position: Send {
    /// The same match, for its cast, scenes and events.
    fn contest(&self) -> &dyn Match;

    fn copy(&self) -> Box<dyn Position>;

    /// Begins the match that its set-up would give with this seed.
    fn restart(&mut self, seed: Seed);

    /// The game's own verbs, and then those of `ready`, `give` and `first` that it can have.
    fn verbs(&self) -> &[&'static Verb];

    /// `None` once the match is over.
    fn phase(&self) -> Option<Phase>;

    fn outcome(&self) -> Option<&Outcome>;

    /// Lists the moves that `seat` may make. Garnets can be given only on an open floor.
    fn offer(&self, seat: Seat, forms: &mut Forms);

    /// Makes a move that [`Self::offer`] lists. The game can still refuse free text.
    fn play(&mut self, seat: Seat, verb: usize, args: &[Arg]) -> Result<(), Refusal>;

    /// The move that a bot would make for `seat`, or `None` if it would wait.
    fn suggest(&self, seat: Seat, bot: Bot, chance: &mut Chance) -> Option<(usize, Vec<Arg>)>;

    fn wait(&mut self, length: Millis);

    /// Writes the seat's view, what it has been shown once since its last move, and the garnets as it knows them.
    fn observe(&self, seat: Seat, out: &mut Observation);
}

/// What decides who may act. Every seat knows all of it but `resting`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase {
    pub now: Millis,
    pub step: u32,
    pub clock: ClockFace,
    /// See [`Standing::due`].
    pub due: Option<Millis>,
    pub awaited: Seats,
    /// Those who have a part in it, and have not resigned.
    pub seated: Seats,
    /// Those who have said `ready`, and whom nothing has called on since.
    pub resting: Seats,
}

impl Standing {
    /// `None` once the match is over.
    pub fn phase(&self) -> Option<Phase> {
        let Self { now, step, clock, due, awaited, .. } = *self;
        let (seated, resting) = (self.seated - self.resigned, self.not_waited_for & self.said_ready);
        self.outcome.is_none().then_some(Phase { now, step, clock, due, awaited, seated, resting })
    }
}

/// A seat's legal moves. Each form is a verb, and slots that can be filled independently.
#[derive(Clone, Debug, Default)]
pub struct Forms(pub(crate) Menu);

impl Forms {
    /// Each form's place in [`Position::verbs`], and its slots.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (usize, &[Choices])> {
        self.0.numbered()
    }

    /// The slots still to fill, in each form that begins with this verb and these values.
    #[inline]
    pub fn after(&self, verb: usize, args: &[Arg]) -> impl Iterator<Item = &[Choices]> {
        self.iter().filter(move |form| form.0 == verb).filter_map(move |(_, slots)| {
            let (filled, rest) = slots.split_at_checked(args.len())?;
            filled.iter().zip(args).all(|(choices, arg)| choices.allows(arg)).then_some(rest)
        })
    }

    pub fn allows(&self, verb: usize, args: &[Arg]) -> bool {
        self.after(verb, args).any(<[Choices]>::is_empty)
    }
}
