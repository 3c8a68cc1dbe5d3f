//! The Image Game: a one-word clue that some should understand, and your rival should not.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod korean;
mod pictures;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Sealed;

use self::pictures::Picture;
pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

const HAND: usize = 6;

/// What a time-out says.
const CLUE: FreeText = FreeText {
    longest: 24,
    candidates: &["journey", "dream", "danger", "home", "time", "escape", "love", "night", "hope", "music"],
};

#[options]
pub struct Options {
    #[read(number(1, 1..=100))]
    least_garnets: u32,
    #[read(fixed(|_| Ok(())))]
    pictures: Vec<Picture>,
}

#[notation]
pub enum Move {
    #[say("clue PICTURE WORD")]
    Clue(Picture, Text),
    #[say("decoy PICTURE")]
    #[sealed]
    Decoy(Picture),
    #[say("guess PICTURE")]
    #[sealed]
    Guess(Picture),
}

#[notation]
pub enum Fact {
    #[say("laid PICTURE")]
    Laid(Picture),
}

/// A hand that has been settled.
#[view]
pub struct Hand {
    pub giver: Seat,
    pub clue: Text,
    pub laid: BySeat<Picture>,
    /// The giver's is their own picture.
    pub guesses: BySeat<Picture>,
    pub payer: Seat,
    pub garnets: u32,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Clue,
    Decoys { clue: Text, laid: Sealed<Picture> },
    Guesses { clue: Text, laid: BySeat<Picture>, guesses: Sealed<Picture> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct ImageGame {
    giver: Seat,
    garnets: Pair<u32>,
    hands: BySeat<Set<Picture>>,
    /// The pictures that each later deal is made from.
    deck: Set<Picture>,
    /// Those of them that each seat has held or been shown.
    met: BySeat<Set<Picture>>,
    played: u32,
    last: Option<Hand>,
    phase: Phase,
}

fn deal(seats: usize, pictures: &[Picture]) -> BySeat<Set<Picture>> {
    pictures.chunks(HAND).take(seats).map(|hand| hand.iter().copied().collect()).collect()
}

impl ImageGame {
    fn laid(&self, seat: Seat) -> Option<Picture> {
        match &self.phase {
            Phase::Clue => None,
            Phase::Decoys { laid, .. } => laid.of(seat),
            Phase::Guesses { laid, .. } => Some(laid[seat]),
        }
    }

    /// In the order of their numbers, which says nothing of whose they are.
    fn on_show(&self) -> Set<Picture> {
        if let Phase::Guesses { laid, .. } = &self.phase {
            laid.values().copied().collect()
        } else {
            Set::EMPTY
        }
    }

    fn settle(&mut self, clue: Text, laid: BySeat<Picture>, guesses: BySeat<Picture>, table: &mut Table) {
        let (giver, guessers) = (self.giver, laid.seats().without(self.giver));
        let right = guessers.filter(|seat| guesses[seat] == laid[giver]);
        let (payer, owed) = match () {
            () if right.is_empty() || right == guessers => (giver, 2),
            () if right.contains(giver.rival()) => (giver, 1),
            () => (giver.rival(), 1),
        };
        let garnets = self.garnets[payer].min(owed);
        self.garnets[payer] -= garnets;
        table.reveal(Event::Settled { giver, picture: laid[giver], right, payer, garnets });
        self.last = Some(Hand { giver, clue, laid, guesses, payer, garnets });
        (self.giver, self.played, self.phase) = (giver.rival(), self.played + 1, Phase::Clue);
        if self.garnets[payer] == 0 {
            return table.finish(Outcome::won_by(payer.rival()));
        }
        if self.played.is_multiple_of(2) {
            self.hands = deal(self.hands.len(), &table.chance.shuffled(self.deck.iter()));
            self.met = self.met.map(|seat, &met| met | self.hands[seat]);
            table.announce(Event::Dealt);
        }
    }
}

impl Game for ImageGame {
    const INFO: Info = Info {
        has_opener: true,
        is_open_ended: true,
        variants: &[Variant {
            garnets: 5,
            ..Variant::new(
                "s1e8",
                label!("variant-s1e8"),
                &[Role::DUELLISTS, Role::new(Part::Onlooker, 4, 2..=10)],
            )
        }],
        ..Info::DEATH_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        let (given, different) =
            (options.pictures.len(), options.pictures.iter().copied().collect::<Set<_>>().len());
        let is_deal = given == 0 || (given == different && given == HAND * cast.size());
        SetupError::unless(is_deal, "pictures", message!("pictures-misdealt"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let shuffled = table.chance.shuffled(Picture::every());
        let hands = deal(
            table.cast().size(),
            if options.pictures.is_empty() { &shuffled } else { &options.pictures },
        );
        let dealt = hands.values().fold(Set::EMPTY, |all, &hand| all | hand);
        Self {
            giver: table.first(),
            garnets: Pair::from_fn(|seat| table.garnets(seat).max(options.least_garnets)),
            deck: if table.began_before(2) { Set::all() } else { dealt },
            met: hands.clone(),
            hands,
            played: 0,
            last: None,
            phase: Phase::Clue,
        }
    }

    fn awaited(&self) -> Seats {
        match &self.phase {
            Phase::Clue => Seats::one(self.giver),
            Phase::Decoys { laid: sealed, .. } | Phase::Guesses { guesses: sealed, .. } => sealed.missing(),
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match (&self.phase, seat == self.giver) {
            (Phase::Clue, true) => prompt.offer(Move::Clue, (self.hands[seat], CLUE)),
            (Phase::Decoys { .. }, false) => prompt.offer(Move::Decoy, self.hands[seat]),
            (Phase::Guesses { laid, .. }, false) => {
                prompt.offer(Move::Guess, self.on_show().without(laid[seat]))
            }
            _ => {}
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        match action {
            Move::Clue(_, word) if word.as_str().contains([' ', ',']) => Some(Objection::NotOneWord.into()),
            Move::Guess(picture) if self.laid(seat) == Some(*picture) => Some(Objection::OwnPicture.into()),
            _ => None,
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Clue(picture, clue), _) => {
                let mut laid = Sealed::new(self.hands.seats());
                laid.put(seat, picture);
                table.tell(seat, Event::Chose { seat, picture });
                table.announce(Event::Clued { seat, clue: clue.clone() });
                self.phase = Phase::Decoys { clue, laid };
                table.begin(Clock::WINDOW);
            }
            (
                Move::Decoy(picture) | Move::Guess(picture),
                Phase::Decoys { laid: sealed, .. } | Phase::Guesses { guesses: sealed, .. },
            ) => sealed.put(seat, picture),
            (_, Phase::Clue) => {}
        }
    }

    fn close(&mut self, table: &mut Table) {
        match std::mem::replace(&mut self.phase, Phase::Clue) {
            Phase::Decoys { clue, mut laid } => {
                let laid: BySeat<Picture> = laid.open().map(|(_, picture)| picture).collect();
                laid.iter().for_each(|(seat, &picture)| self.hands[seat].remove(picture));
                let guesses = Sealed::new(laid.seats().without(self.giver));
                self.phase = Phase::Guesses { clue, laid, guesses };
                let pictures = self.on_show();
                self.met.values_mut().for_each(|met| *met = *met | pictures);
                table.announce(Event::Shown { pictures });
                table.begin(Clock::WINDOW);
            }
            Phase::Guesses { clue, laid, guesses } => {
                let guesses = laid.map(|seat, &own| guesses.of(seat).unwrap_or(own));
                self.settle(clue, laid, guesses, table);
            }
            Phase::Clue => {}
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.garnets[seat] as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let (others, on_show) = (self.hands.seats().without(seat), self.on_show());
        let spent =
            self.last.iter().filter(|_| self.played % 2 == 1).flat_map(|hand| hand.laid.values().copied());
        let met = self.met[seat];
        self.deck = met | chance.some(Set::all() - met, self.deck.len() - met.len());
        let mut unseen =
            chance.shuffled((self.deck - self.hands[seat] - on_show - spent.collect()).iter()).into_iter();
        others
            .iter()
            .for_each(|other| self.hands[other] = unseen.by_ref().take(self.hands[other].len()).collect());
        others.iter().for_each(|other| self.met[other] = self.hands[other] | on_show);
        match &mut self.phase {
            Phase::Clue => {}
            Phase::Decoys { laid, .. } => laid.redeal(seat, |other| chance.among(self.hands[other])),
            Phase::Guesses { laid, guesses, .. } => {
                let theirs = chance.shuffled(on_show.without(laid[seat]).iter());
                others.iter().zip(theirs).for_each(|(other, picture)| laid[other] = picture);
                guesses.redeal(seat, |other| chance.among(on_show.without(laid[other])));
            }
        }
    }

    /// A giver who could talk would tell their friends the picture, and anyone could tell the rival.
    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        vec![Channel::private("Gallery", cast.everyone() - Seats::DUEL)]
    }
}

impl Tellable<ImageGame> for Fact {
    fn is_true(&self, game: &ImageGame, teller: Seat) -> bool {
        let &Fact::Laid(picture) = self;
        game.laid(teller) == Some(picture)
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        view.players[seat].iter().filter_map(|me| me.laid).map(Fact::Laid).collect()
    }
}
