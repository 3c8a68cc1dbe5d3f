//! A season in play.

use std::sync::Arc;

use garnet_core::notation::Verb;
use garnet_core::{
    Audience, Bot, Cast, Catalogue, Chance, Channel, Claim, Input, Ledger, Match, Millis, Narrate, Outcome,
    Referee, Refusal, Report, Ruling, Scene, Seat, Seats, Setup, SetupError, Sitter, Standing, Thought, Told,
    Transfer, Viewer, words,
};

use crate::ceremony::{self, After, Ceremony};
use crate::plan::Plan;
use crate::stage::Stage;

/// A match that has been started, and the players in its seats.
type Seated = Result<(Box<dyn Match>, Vec<Seat>), SetupError>;

/// Which part of the episode is on the stage.
#[derive(Clone, Copy, PartialEq)]
enum Act {
    Main,
    /// With the Main Match's lowest, who take the death match's first seats.
    Ceremony(Seats),
    Death,
    Over,
}

pub(crate) struct Run {
    show: Show,
    act: Act,
    stage: Stage,
}

/// What lasts from match to match.
struct Show {
    plan: Arc<Plan>,
    games: Catalogue,
    setup: Setup,
    cast: Cast,
    ledger: Ledger,
    /// In the order in which they left.
    eliminated: Vec<Seat>,
    resigned: Seats,
    reports: Vec<Report>,
}

impl Show {
    fn alive(&self) -> Seats {
        self.cast.everyone() - self.eliminated.iter().copied().collect()
    }

    fn announce(&mut self, text: String) {
        self.reports.push(Report::Told(Told::notice(Audience::Everyone, text)));
    }

    /// Seats players in a match, with their garnets and a seed that says nothing of the season's.
    fn seat(&self, setup: Setup, seats: &[Seat], act: &str) -> Setup {
        let garnets: Vec<String> = seats.iter().map(|&seat| self.ledger.balance(seat).to_string()).collect();
        Setup {
            seats: seats.iter().map(|&seat| self.cast[seat].to_owned()).collect(),
            tempo: self.setup.tempo,
            seed: self.setup.seed.derive(&format!("episode {} {act}", self.eliminated.len() + 1)),
            ..setup.with("garnets", garnets.join(", "))
        }
    }

    fn start(&mut self, setup: Setup, seats: &[Seat], act: &str) -> Result<Box<dyn Match>, SetupError> {
        let games = self.games.clone();
        let game = games.find(&setup.game)?;
        self.announce(format!("Episode {}, {act}: {}.", self.eliminated.len() + 1, game.listing().name));
        game.start(&Setup { game: game.listing().id.clone(), ..self.seat(setup, seats, act) })
    }

    fn main_match(&mut self) -> Seated {
        let seats: Vec<Seat> = self.alive().iter().collect();
        Ok((self.start(self.plan.episodes[self.eliminated.len()].main.setup(), &seats, "Main Match")?, seats))
    }

    fn ceremony(&self, outcome: Outcome) -> Seated {
        let seats: Vec<Seat> = self.alive().iter().collect();
        let setup = self.seat(Setup { game: "ceremony".to_owned(), ..Setup::default() }, &seats, "ceremony");
        Ok((
            Box::new(Referee::<Ceremony>::with_options(&setup, |after| *after = After(Some(outcome)))?),
            seats,
        ))
    }

    fn death_match(&mut self, named: Seats, lowest: Seats) -> Seated {
        let fixture = &self.plan.episodes[self.eliminated.len()].death;
        let helpers = (self.alive() - named).iter().take(fixture.helpers(&self.games)?);
        let seats: Vec<Seat> =
            (named & lowest).iter().chain((named - lowest).iter()).chain(helpers).collect();
        Ok((self.start(fixture.setup(), &seats, "death match")?, seats))
    }

    fn eliminate(&mut self, winners: Seats, losers: Seats) {
        let mut lot =
            Chance::new(self.setup.seed.derive(&format!("episode {} lot", self.eliminated.len() + 1)));
        let (Some(winner), Some(loser)) = (lot.among(winners), lot.among(losers)) else { return };
        let purse = self.ledger.post(Transfer::new(loser, winner, u32::MAX, "after the death match"));
        if purse.amount > 0 {
            self.announce(purse.narrate(&self.cast));
        }
        self.announce(format!("{} is eliminated.", &self.cast[loser]));
        self.eliminated.push(loser);
    }

    /// How many episodes a player has come through.
    fn survived(&self, seat: Seat) -> i32 {
        self.eliminated.iter().position(|&gone| gone == seat).unwrap_or(self.eliminated.len()) as i32
    }
}

impl Run {
    pub(crate) fn new(
        plan: Arc<Plan>,
        games: Catalogue,
        setup: Setup,
        cast: Cast,
    ) -> Result<Self, SetupError> {
        let ledger = Ledger::new(cast.members().map(|_, member| member.garnets));
        let mut show = Show {
            plan,
            games,
            setup,
            cast,
            ledger,
            eliminated: vec![],
            resigned: Seats::EMPTY,
            reports: vec![],
        };
        let (contest, seats) = show.main_match()?;
        let mut run = Self {
            show,
            act: Act::Main,
            stage: Stage { contest, seats, began: Millis::ZERO, first_step: 0 },
        };
        run.advance();
        Ok(run)
    }

    /// Brings on the next match for as long as the one on the stage is over.
    fn advance(&mut self) {
        while self.act != Act::Over {
            let leavers: Seats =
                self.show.resigned.iter().filter_map(|seat| self.stage.inner(seat)).collect();
            for seat in leavers.iter() {
                // It is refused if they have already resigned from this match.
                let _ = self.stage.contest.apply(&Input::Move(seat, "resign".to_owned()));
            }
            self.show.reports.extend(self.stage.drain());
            let Standing { outcome: Some(outcome), ledger, now, step, .. } = self.stage.contest.standing()
            else {
                return;
            };
            for transfer in ledger.transfers() {
                self.show.ledger.post(self.stage.transfer(transfer));
            }
            match self.next_match(outcome) {
                Some(Ok((contest, seats))) => {
                    self.stage = Stage {
                        contest,
                        seats,
                        began: self.stage.began + now,
                        first_step: self.stage.first_step + step,
                    };
                }
                Some(Err(error)) => self.end(format!("The season cannot go on. {error}")),
                None => self.end(format!(
                    "The season is over. Still standing: {}.",
                    self.show.cast.names(self.show.alive())
                )),
            }
        }
    }

    fn next_match(&mut self, outcome: Outcome) -> Option<Seated> {
        let (show, stage) = (&mut self.show, &self.stage);
        match self.act {
            Act::Main => {
                self.act = Act::Ceremony(stage.outer(outcome.losers));
                Some(show.ceremony(outcome))
            }
            Act::Ceremony(lowest) => {
                // A ceremony that ends by resignations names nobody, and then the last two play.
                let last_two = || outcome.ranking.iter().rev().flat_map(|tier| tier.iter()).take(2).collect();
                let named = Some(outcome.exceptions.condemned)
                    .filter(|named| named.len() >= 2)
                    .unwrap_or_else(last_two);
                self.act = Act::Death;
                Some(show.death_match(stage.outer(named), lowest))
            }
            Act::Death | Act::Over => {
                show.eliminate(stage.outer(outcome.winners), stage.outer(outcome.losers));
                self.act = Act::Main;
                (show.eliminated.len() < show.plan.episodes.len()).then(|| show.main_match())
            }
        }
    }

    fn end(&mut self, text: String) {
        self.act = Act::Over;
        self.show.announce(text);
    }

    fn seated(&self, seat: Seat) -> Result<Seat, Refusal> {
        self.stage.inner(seat).ok_or_else(|| "You are not in this match.".into())
    }

    /// Waits from one deadline to the next, since a match may end and another begin on the way.
    fn wait(&mut self, mut left: Millis) -> Result<(), Refusal> {
        while left > Millis::ZERO && self.act != Act::Over {
            let standing = self.stage.contest.standing();
            let length = standing.due.map_or(left, |due| left.min(due - standing.now));
            self.stage.contest.apply(&Input::Wait(length))?;
            self.advance();
            left = left - length;
        }
        Ok(())
    }
}

impl Match for Run {
    fn cast(&self) -> &Cast {
        &self.show.cast
    }

    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        match input {
            _ if self.act == Act::Over => return Err("The season is over.".into()),
            Input::Wait(length) => return self.wait(*length),
            Input::Move(seat, _) if self.show.resigned.contains(*seat) => {
                return Err("You have resigned.".into());
            }
            Input::Move(seat, text) if words::fold(text) == "resign" => self.show.resigned.insert(*seat),
            Input::Move(seat, text) => {
                self.stage.contest.apply(&Input::Move(self.seated(*seat)?, text.clone()))?
            }
            Input::Ruling(Ruling::Garnets(seat, change)) => {
                self.stage.contest.apply(&Input::Ruling(Ruling::Garnets(self.seated(*seat)?, *change)))?;
            }
            Input::Ruling(_) => self.stage.contest.apply(input)?,
        }
        self.advance();
        Ok(())
    }

    fn drain(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.show.reports)
    }

    fn standing(&self) -> Standing {
        let (show, stage, inner) = (&self.show, &self.stage, self.stage.contest.standing());
        let (over, mut ledger) = (self.act == Act::Over, show.ledger.clone());
        for transfer in inner.ledger.transfers().iter().filter(|_| !over) {
            ledger.post(stage.transfer(transfer));
        }
        Standing {
            now: stage.began + inner.now,
            step: stage.first_step + inner.step,
            clock: stage.clock(inner.clock),
            awaited: stage.outer(inner.awaited),
            due: inner.due.map(|due| stage.began + due),
            declared: stage.outer(inner.declared),
            ready: stage.outer(inner.ready),
            absent: stage.outer(inner.absent),
            resigned: show.resigned,
            scores: show.cast.members().map(|seat, _| Some(show.survived(seat))),
            ledger,
            outcome: over.then(|| {
                Outcome::by(show.cast.everyone(), |seat| (show.survived(seat), !show.resigned.contains(seat)))
            }),
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let (show, scene) = (&self.show, self.stage.scene(viewer));
        if self.act != Act::Over {
            return scene;
        }
        let sitter =
            |seat, member: &_| Sitter::new(member, show.ledger.balance(seat), show.resigned.contains(seat));
        Scene {
            game: show.plan.id.clone(),
            seats: show.cast.members().map(sitter),
            you: viewer.seat(),
            view: Default::default(),
            description: format!("Still standing: {}.", show.cast.names(show.alive())),
            ready: Seats::EMPTY,
            verdict: self.standing().verdict(),
            ..scene
        }
    }

    fn channels(&self) -> Vec<Channel> {
        let everyone = self.show.cast.everyone();
        if self.act == Act::Over {
            return vec![Channel::hall(everyone)];
        }
        let watching = everyone - self.stage.seats.iter().copied().collect();
        self.stage.channels().into_iter().chain([Channel::private("Lounge", watching)]).collect()
    }

    fn thought(&self, seat: Seat, bot: Bot) -> Option<Thought> {
        self.stage.contest.thought(self.stage.inner(seat)?, bot)
    }

    fn promisable(&self) -> Vec<&'static Verb> {
        self.stage.contest.promisable().into_iter().chain(ceremony::VERBS).collect()
    }

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        self.stage.contest.claim(self.seated(teller)?, text)
    }
}
