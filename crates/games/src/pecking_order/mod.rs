//! The rules of Food Chain and Layoff: secret roles in a hierarchy move between places, and put each other out.
//! Each game is a [`Theme`].

mod bargaining;
mod bot;
mod card;
mod explain;
mod genius;
mod hunt;
mod inference;
mod knowledge;
mod setup;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Sealed;

use self::card::{Card, Goal};
use self::hunt::{Attack, Fate, Reckoning, Round};
pub use self::setup::{Options, Theme};
pub use self::words::{Event, Words};

#[notation]
pub enum Move<R: Theme> {
    #[say("disguise ROLE")]
    #[sealed]
    Disguise(R),
    #[say("predict ROLE")]
    #[sealed]
    Predict(R),
    #[say("peek SEAT")]
    Peek(Seat),
    #[say("go PLACE")]
    #[sealed]
    #[seen]
    #[secret_choices]
    Go(R::Place),
    #[say(R::WORDS.attack)]
    #[first_come]
    Attack(Seat),
}

#[notation]
pub enum Fact<R: Theme> {
    #[say("am ROLE")]
    Am(R),
    #[say("saw SEAT as ROLE")]
    Saw(Seat, R),
}

#[piece]
pub enum Stage {
    Preparing,
    Peeking,
    Moving,
    Hunting,
}

#[view]
#[derive(Copy)]
#[schemars(rename = "Peek")]
pub struct Peek<R: Theme> {
    pub by: Seat,
    pub at: Seat,
    pub shown: R,
}

/// Each list by seat holds only what the viewer knows.
#[view]
#[schemars(rename = "View")]
pub struct View<R: Theme> {
    pub stage: Stage,
    /// How many rounds are over.
    pub round: u8,
    pub last_round: u8,
    pub is_upward_fatal: bool,
    /// The cards in play, from the top rank down.
    #[last(13)]
    pub table: Vec<Card<R>>,
    pub roles: BySeat<Option<R>>,
    pub disguises: BySeat<Option<R>>,
    pub predictions: BySeat<Option<R>>,
    #[last(4)]
    pub peeks: Vec<Peek<R>>,
    pub going: BySeat<Option<R::Place>>,
    #[last(8)]
    pub rounds: Vec<Round<R>>,
    pub out: Seats,
    /// Those who have had no kill for so long that they are out unless this round brings one. It holds only seats
    /// whose secrets the viewer may know.
    #[unobserved]
    pub must_kill: Seats,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PeckingOrder<R: Theme> {
    options: Options,
    stage: Stage,
    round: u8,
    cards: BySeat<Card<R>>,
    disguises: BySeat<Option<R>>,
    predictions: BySeat<Option<R>>,
    peeks: Vec<Peek<R>>,
    going: Sealed<R::Place>,
    rounds: Vec<Round<R>>,
}

impl<R: Theme> PeckingOrder<R> {
    fn living(&self) -> Seats {
        self.cards.seats() - hunt::out(&self.rounds)
    }

    fn other_roles(&self, seat: Seat) -> Set<R> {
        self.cards.values().map(|card| card.role).collect::<Set<R>>().without(self.cards[seat].role)
    }

    /// The seat itself, and anyone whose role its card tells it.
    fn acquaintances(&self, seat: Seat) -> Seats {
        self.cards.such_that(|card| Some(card.role) == self.cards[seat].knows) | seat.into()
    }

    fn reckoning(&self) -> Reckoning<'_, R> {
        Reckoning { cards: &self.cards, predictions: &self.predictions, rounds: &self.rounds }
    }

    fn is_over(&self) -> bool {
        self.round == self.options.rounds
    }

    fn out(&self) -> Seats {
        if self.is_over() { self.reckoning().out() } else { hunt::out(&self.rounds) }
    }

    /// Makes by lot any choice that a card needs and its holder has not made.
    fn fill_choices(&mut self, chance: &mut Chance) {
        for (seat, card) in self.cards.iter() {
            let roles = self.other_roles(seat);
            if card.disguises && self.disguises[seat].is_none() {
                self.disguises[seat] = chance.among(roles);
            }
            if card.goal == Goal::Predict && self.predictions[seat].is_none() {
                self.predictions[seat] = chance.among(roles);
            }
        }
    }

    fn begin_peeking(&mut self, table: &mut Table) {
        self.fill_choices(&mut table.chance);
        for seat in self.cards.seats().iter() {
            let disguised = self.disguises[seat].map(|role| Event::Disguised { seat, role });
            let predicted = self.predictions[seat].map(|role| Event::Predicted { seat, role });
            disguised.into_iter().chain(predicted).for_each(|event| table.tell(seat, event));
        }
        self.stage = Stage::Peeking;
        table.begin(Clock::TALK);
    }

    fn begin_moving(&mut self, table: &mut Table) {
        (self.stage, self.going) = (Stage::Moving, Sealed::new(self.living()));
        table.begin(Clock::WINDOW);
    }

    fn begin_hunting(&mut self, table: &mut Table) {
        let places = self.cards.map(|seat, _| self.going.of(seat));
        self.going = Sealed::new(Seats::EMPTY);
        table.reveal(Event::<R>::Moved { round: self.round + 1, places: places.clone() });
        self.rounds.push(Round { places, attacks: vec![], fallen: Seats::EMPTY, starved: Seats::EMPTY });
        self.stage = Stage::Hunting;
        table.begin(Clock::TALK.of(self.options.round_time));
        table.excuse(hunt::out(&self.rounds));
    }

    fn attack(&mut self, by: Seat, on: Seat, table: &mut Table) {
        let (living, herd) = (self.living(), self.cards.such_that(|card| card.is_herd));
        let Some(round) = self.rounds.last_mut() else { return };
        let witnesses = round.company(by) & living;
        let is_sheltered = herd.contains(on) && ((herd & living) - witnesses).is_empty();
        let fate = match self.cards[by].strike(&self.cards[on], self.options.upward_fatal) {
            _ if self.cards[on].is_deadly && table.began_before(2) => Fate::Backfire,
            Fate::Kill if is_sheltered => Fate::Nothing,
            fate => fate,
        };
        let attack = Attack { by, on, fate, witnesses };
        round.attacks.push(attack);
        table.tell(witnesses, Event::<R>::Attacked { attack });
        table.favour(by, on, -GARNET / 2);
        if fate != Fate::Nothing {
            let seat = if fate == Fate::Kill { on } else { by };
            round.fallen.insert(seat);
            table.announce(Event::<R>::Fell { seat });
            table.excuse(seat.into());
        }
    }

    fn end_round(&mut self, table: &mut Table) {
        let starves =
            |seat| self.cards[seat].starves.is_some_and(|limit| hunt::hunger(&self.rounds, seat) >= limit);
        let starved = self.living().filter(starves);
        starved.iter().for_each(|seat| table.reveal(Event::<R>::Starved { seat }));
        self.rounds[usize::from(self.round)].starved = starved;
        self.round += 1;
        if self.is_over() { self.judge(table) } else { self.begin_moving(table) }
    }

    fn judge(&self, table: &mut Table) {
        let (out, winners, competitors) =
            (self.reckoning().out(), self.reckoning().winners(), table.cast().competitors());
        table.reveal(Event::<R>::Unmasked { roles: self.cards.map(|_, card| card.role) });
        (out & self.living()).iter().for_each(|seat| table.announce(Event::<R>::FellShort { seat }));
        (hunt::out(&self.rounds) - out)
            .iter()
            .for_each(|seat| table.announce(Event::<R>::Reinstated { seat }));
        let guests = winners - competitors;
        if !guests.is_empty() {
            table.announce(Event::<R>::GuestsWon { guests });
        }
        let outcome =
            Outcome::between(competitors, winners & table.contenders(), competitors - winners, |_| ());
        table.finish(Outcome { exceptions: R::exceptions(&outcome, guests), ..outcome });
    }
}

impl<R: Theme> Game for PeckingOrder<R> {
    const INFO: Info = R::INFO;

    type Options = Options;
    type Move = Move<R>;
    type Fact = Fact<R>;
    type Event = Event<R>;
    type View = View<R>;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        options.cards::<R>(cast.size()).map(drop)
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let seats = table.cast().size();
        let mut cards = options.cards(seats).expect("`check` has read them");
        // Wording the cards takes longer than a random match does, and a match without a log is shown to nobody.
        if table.is_recording {
            cards.iter_mut().for_each(Card::add_words);
        }
        if !options.is_dealt() {
            table.chance.shuffle(&mut cards);
        }
        let mut game = Self {
            options: options.clone(),
            stage: Stage::Preparing,
            round: 0,
            cards: cards.into_iter().collect(),
            disguises: BySeat::filled(seats, None),
            predictions: BySeat::filled(seats, None),
            peeks: vec![],
            going: Sealed::new(Seats::EMPTY),
            rounds: vec![],
        };
        for viewer in game.cards.seats().iter() {
            for seat in game.acquaintances(viewer).iter() {
                table.tell(viewer, Event::<R>::Dealt { seat, role: game.cards[seat].role });
            }
        }
        // Who has these choices is a secret, so it is an open floor for all.
        match game.cards.values().any(|card| card.disguises || card.goal == Goal::Predict) {
            true => table.begin(Clock::TALK),
            false => game.begin_peeking(table),
        }
        game
    }

    fn awaited(&self) -> Seats {
        self.going.missing()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move<R>>) {
        let (card, living, round) = (&self.cards[seat], self.living(), self.rounds.last());
        match self.stage {
            _ if !living.contains(seat) => {}
            Stage::Preparing => {
                prompt.offer(Move::Disguise, self.other_roles(seat).filter(|_| card.disguises));
                prompt.offer(Move::Predict, self.other_roles(seat).filter(|_| card.goal == Goal::Predict));
            }
            Stage::Peeking => {
                let seen: Seats =
                    self.peeks.iter().filter(|peek| peek.by == seat).map(|peek| peek.at).collect();
                prompt.offer(
                    Move::Peek,
                    (living - seen).without(seat).filter(|_| (seen.len() as u32) < card.peeks),
                );
            }
            Stage::Moving => prompt.offer(Move::Go, card.range(round.and_then(|round| round.places[seat]))),
            Stage::Hunting => {
                let round = round.filter(|round| {
                    !card.is_harmless && round.attacks.iter().all(|attack| attack.by != seat)
                });
                prompt.offer(
                    Move::Attack,
                    round.map_or(Seats::EMPTY, |round| round.company(seat) & living).without(seat),
                );
            }
        }
    }

    fn play(&mut self, seat: Seat, action: Move<R>, table: &mut Table) {
        match action {
            Move::Disguise(role) => self.disguises[seat] = Some(role),
            Move::Predict(role) => self.predictions[seat] = Some(role),
            Move::Peek(at) => {
                let shown = self.disguises[at].unwrap_or(self.cards[at].role);
                self.peeks.push(Peek { by: seat, at, shown });
                table.tell(seat, Event::<R>::Peeked { seat, at, shown });
            }
            Move::Go(place) => self.going.put(seat, place),
            Move::Attack(target) => self.attack(seat, target, table),
        }
    }

    fn close(&mut self, table: &mut Table) {
        match self.stage {
            Stage::Preparing => self.begin_peeking(table),
            Stage::Peeking => self.begin_moving(table),
            Stage::Moving => self.begin_hunting(table),
            Stage::Hunting => self.end_round(table),
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        (self.is_over() && self.reckoning().winners().contains(seat)).into()
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(outcome.winners, self.options.prize);
    }

    fn view(&self, viewer: Viewer) -> View<R> {
        let known = viewer.seat().map_or(Seats::EMPTY, |seat| self.acquaintances(seat));
        let own = |choices: &BySeat<Option<R>>| choices.map(|seat, role| role.filter(|_| viewer.sees(seat)));
        let witnessed = |round: &Round<R>| Round {
            attacks: round
                .attacks
                .iter()
                .filter(|attack| Audience::from(attack.witnesses).includes(viewer))
                .copied()
                .collect(),
            places: round.places.clone(),
            ..*round
        };
        let must_kill = |seat| {
            let card = &self.cards[seat];
            let hunger = hunt::hunger(&self.rounds, seat);
            let starves = card.starves.is_some_and(|limit| hunger >= limit);
            let misses_quota = card.quota.is_some() && hunger >= u32::from(self.options.rounds);
            starves || misses_quota
        };
        let mut table: Vec<Card<R>> = self.cards.values().cloned().collect();
        table.sort_short_by_key(|card| (card.rank, card.role.index()));
        View {
            stage: self.stage,
            round: self.round,
            last_round: self.options.rounds,
            is_upward_fatal: self.options.upward_fatal,
            table,
            roles: self
                .cards
                .map(|seat, card| (viewer.sees(seat) || known.contains(seat)).then_some(card.role)),
            disguises: own(&self.disguises),
            predictions: own(&self.predictions),
            peeks: self.peeks.iter().filter(|peek| viewer.sees(peek.by)).copied().collect(),
            going: self.going.all_seen_by(viewer),
            rounds: self.rounds.iter().map(witnessed).collect(),
            out: self.out(),
            must_kill: self.cards.seats().filter(|seat| viewer.sees(seat) && must_kill(seat)),
        }
    }

    /// A death that the seat did not see is put down to the highest rank that was there.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let view = self.view(Viewer::Seat(seat));
        let world = view.world(&view.possibilities(seat), |_, _| None, chance);
        self.options.forget_deal();
        self.cards = world.map(|_, &role| view.card(role).clone());
        (self.disguises, self.predictions, self.peeks, self.rounds) =
            (view.disguises, view.predictions, view.peeks, view.rounds);
        for peek in self.peeks.iter().filter(|peek| self.cards[peek.at].disguises) {
            self.disguises[peek.at] = Some(peek.shown);
        }
        if self.stage != Stage::Preparing {
            self.fill_choices(chance);
        }
        for round in &mut self.rounds {
            for on in (round.fallen - round.company(seat)).iter() {
                let witnesses = round.company(on);
                let by = witnesses.without(on).lowest(|other| self.cards[other].rank).first();
                round.attacks.extend(by.map(|by| Attack { by, on, fate: Fate::Kill, witnesses }));
            }
        }
        let last = self.rounds.last();
        self.going.redeal(seat, |other| {
            chance.among(self.cards[other].range(last.and_then(|round| round.places[other])))
        });
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        let (living, names) = (self.living(), R::WORDS.channels);
        let mut channels = match self.rounds.last().filter(|_| self.stage == Stage::Hunting) {
            None => vec![Channel::hall(living)],
            Some(round) => (R::Place::every().zip(names))
                .map(|(place, name)| {
                    Channel::private(name, round.places.such_that(|at| *at == Some(place)) & living)
                })
                .collect(),
        };
        channels.extend(names.last().map(|name| Channel::private(name, cast.everyone() - living)));
        channels
    }
}

impl<R: Theme> Tellable<PeckingOrder<R>> for Fact<R> {
    fn is_true(&self, game: &PeckingOrder<R>, teller: Seat) -> bool {
        match *self {
            Fact::Am(role) => game.cards[teller].role == role,
            Fact::Saw(at, shown) => game.peeks.contains(&Peek { by: teller, at, shown }),
        }
    }

    fn known(view: &View<R>, seat: Seat) -> Vec<Self> {
        let peeks = view.peeks.iter().map(|peek| Fact::Saw(peek.at, peek.shown));
        view.roles[seat].map(Fact::Am).into_iter().chain(peeks).collect()
    }
}
