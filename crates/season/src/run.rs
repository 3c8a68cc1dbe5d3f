//! A season in play, as one match.

use garnet_core::notation::Verb;
use garnet_core::prelude::*;
use garnet_core::{Bot, Claim, Input, Match, Report, Ruling, Scene, Sitter, Standing, Thought, Told, words};

use crate::flow::{Bout, Step};
use crate::show::Show;
use crate::stage::Stage;

pub(crate) struct Run {
    show: Show,
    step: Step,
    stage: Stage,
    /// The finished match that a recap shows.
    recapped: Option<Stage>,
}

impl Run {
    pub(crate) fn new(mut show: Show) -> Result<Self, SetupError> {
        let (step, seated) = show.brief(Bout::Main);
        let (contest, seats) = seated?;
        Ok(Self {
            show,
            step,
            stage: Stage { contest, seats, began: Millis::ZERO, first_step: 0 },
            recapped: None,
        })
    }

    fn is_over(&self) -> bool {
        matches!(self.step, Step::Over)
    }

    /// Brings on the next match for as long as the one on the stage is over.
    fn advance(&mut self) {
        while !self.is_over() {
            for seat in self.show.resigned.iter() {
                // It is refused if they have already resigned from this match.
                let _ = self
                    .stage
                    .inner(seat)
                    .map(|seat| self.stage.contest.apply(&Input::Move(seat, "resign".to_owned())));
            }
            self.show.reports.extend(self.stage.drain());
            let Standing { outcome: Some(outcome), ledger, now, step, .. } = self.stage.contest.standing()
            else {
                return;
            };
            for transfer in ledger.transfers() {
                self.show
                    .ledger
                    .post(Transfer { audience: Audience::Everyone, ..self.stage.transfer(transfer) });
            }
            match self.show.after(std::mem::replace(&mut self.step, Step::Over), &self.stage, outcome) {
                Some((next, Ok((contest, seats)))) => {
                    let stage = Stage {
                        contest,
                        seats,
                        began: self.stage.began + now,
                        first_step: self.stage.first_step + step,
                    };
                    self.recapped =
                        Some(std::mem::replace(&mut self.stage, stage)).filter(|_| next.is_recap());
                    if self.recapped.is_none() {
                        self.show.reports.push(Report::Told(Told::curtain()));
                    }
                    self.step = next;
                }
                Some((_, Err(error))) => {
                    self.show.announce(format!("The season cannot go on. {error}"));
                    self.show.crown();
                }
                None => self.show.crown(),
            }
        }
    }

    fn seated(&self, seat: Seat) -> Result<Seat, Refusal> {
        self.stage.inner(seat).ok_or_else(|| "You are not in this match.".into())
    }

    /// Waits from one deadline to the next, since a match may end and another begin on the way.
    fn wait(&mut self, mut left: Millis) -> Result<(), Refusal> {
        while left > Millis::ZERO && !self.is_over() {
            let standing = self.stage.contest.standing();
            let length = standing.due.map_or(left, |due| left.min(due - standing.now));
            self.stage.contest.apply(&Input::Wait(length))?;
            self.advance();
            left = left - length;
        }
        Ok(())
    }

    /// The finished match, with the clock and the prompt of the pause that follows it.
    fn recap(&self, finished: &Stage, viewer: Viewer) -> Scene {
        let (pause, scene) = (self.stage.scene(viewer), finished.scene(viewer));
        let ready = self.stage.outer(pause.ready).iter().filter_map(|seat| finished.inner(seat)).collect();
        Scene {
            ready,
            clock: pause.clock,
            prompt: pause.prompt,
            description: format!("{}\n{}", scene.description, pause.description),
            ..scene
        }
    }

    fn ending(&self, viewer: Viewer) -> Scene {
        let show = &self.show;
        let sitter =
            |seat, member: &_| Sitter::new(member, show.ledger.balance(seat), show.resigned.contains(seat));
        Scene {
            game: show.plan.id.clone(),
            seats: show.cast.members().map(sitter),
            you: viewer.seat(),
            view: Default::default(),
            description: format!("The champion is {}.", show.champion.narrate(&show.cast)),
            awaited: Seats::EMPTY,
            ready: Seats::EMPTY,
            clock: None,
            prompt: None,
            verdict: self.standing().verdict(),
            programme: None,
        }
    }
}

impl Match for Run {
    fn cast(&self) -> &Cast {
        &self.show.cast
    }

    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        match input {
            _ if self.is_over() => return Err("The season is over.".into()),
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
        let (competitors, mut ledger) = (show.cast.competitors(), show.ledger.clone());
        for transfer in inner.ledger.transfers().iter().filter(|_| !self.is_over()) {
            ledger.post(stage.transfer(transfer));
        }
        let place = |seat| (show.score(seat), !show.resigned.contains(seat), show.ledger.balance(seat));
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
            seated: stage.outer(inner.seated),
            scores: show.cast.members().map(|seat, _| competitors.contains(seat).then(|| show.score(seat))),
            ledger,
            outcome: self.is_over().then(|| Outcome::by(competitors, place)),
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let scene = match &self.recapped {
            _ if self.is_over() => self.ending(viewer),
            Some(finished) => self.recap(finished, viewer),
            None => self.stage.scene(viewer),
        };
        let (show, bout) = (&self.show, self.step.bout());
        let game = bout.map_or(scene.game.clone(), |bout| show.fixture(bout).game.clone());
        let playing = bout.map_or(show.alive(), |bout| show.competitors(bout).into_iter().collect());
        Scene { programme: Some(show.programme(viewer, self.step.act(), game, playing)), ..scene }
    }

    /// Those who are still in have secrets, so they do not share a room with those who are out.
    fn channels(&self) -> Vec<Channel> {
        let everyone = self.show.cast.everyone();
        if self.is_over() {
            return vec![Channel::hall(everyone)];
        }
        let (watching, alive) = (everyone - self.stage.seats.iter().copied().collect(), self.show.alive());
        let rooms =
            [Channel::private("Green room", watching & alive), Channel::private("Lounge", watching - alive)];
        self.stage.channels().into_iter().chain(rooms).collect()
    }

    fn thought(&self, seat: Seat, bot: Bot) -> Option<Thought> {
        self.stage.contest.thought(self.stage.inner(seat)?, bot)
    }

    /// In a briefing, those of the match to come.
    fn promisable(&self) -> Vec<&'static Verb> {
        let game = self
            .step
            .bout()
            .filter(|_| !self.step.is_recap())
            .and_then(|bout| self.show.games.find(&self.show.fixture(bout).game).ok());
        game.into_iter().flat_map(|game| game.listing().moves).chain(&*crate::VERBS).collect()
    }

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        self.stage.contest.claim(self.seated(teller)?, text)
    }
}
