//! The referee as a [`Match`]: moves come in as text, and views and events go out worded.

use serde::Serialize;
use serde_json::Value;

use super::{Act, Floor, HouseMove, Referee};
use crate::notation::{self, Notation, Prompt, Verb};
use crate::table::Happening;
use crate::{
    Ask, Bot, Cast, Chance, Channel, Claim, Deed, Game, Input, Match, Narrate, Refusal, Report, Scene, Seat,
    Sight, Sitter, Standing, Thought, Told, Viewer,
};

impl<G: Game> Referee<G> {
    fn fresh_prompt(&self, seat: Seat) -> Prompt<G::Move> {
        let mut prompt = Prompt::default();
        self.prompt(seat, &mut prompt);
        prompt
    }

    fn take_move(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let cast = &*self.table.cast;
        if !cast.everyone().contains(seat) {
            return Err("There is no such seat.".into());
        }
        if self.table.resigned.contains(seat) {
            return Err("You have resigned.".into());
        }
        let verbs: Vec<&Verb> = G::Move::VERBS.iter().chain(HouseMove::VERBS).collect();
        let phrase = notation::read(text, &verbs, cast)?;
        if HouseMove::VERBS.contains(phrase.verb) {
            let action = match HouseMove::from_phrase(&phrase) {
                // Being ready is never wrong, even when nothing waits for it.
                Some(HouseMove::Ready) => HouseMove::Ready,
                Some(HouseMove::Give(..)) if self.table.garnets(seat) == 0 => {
                    return Err("You have no garnets to give.".into());
                }
                _ => {
                    let prompt = self.house_prompt(seat);
                    let is_open =
                        prompt.offered(cast).iter().any(|offered| offered.usage == phrase.verb.usage);
                    let closed = || {
                        format!("You cannot use \"{}\" now. {}", phrase.verb.name(), phrase.verb.help).into()
                    };
                    prompt
                        .accept(&phrase, cast)
                        .map_err(|refusal| if is_open { refusal } else { closed() })?
                }
            };
            self.house_move(seat, action);
            return Ok(());
        }
        let (prompt, awaited) = (self.fresh_prompt(seat), self.awaited());
        let Some(game) = &self.game else {
            return Err(format!("{} must say who starts, with \"first NAME\".", cast.names(awaited)).into());
        };
        if prompt.is_empty() && !awaited.is_empty() {
            return Err(
                format!("It is not your move. The match is waiting for {}.", cast.names(awaited)).into()
            );
        }
        if let Some(refusal) = G::Move::from_phrase(&phrase).and_then(|action| game.objection(seat, &action))
        {
            return Err(refusal);
        }
        let action = prompt.accept(&phrase, cast)?;
        self.play(seat, action);
        Ok(())
    }
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("views and events are plain data")
}

impl<G: Game> Match for Referee<G> {
    fn cast(&self) -> &Cast {
        &self.table.cast
    }

    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        match input {
            _ if self.over => Err("The match is over.".into()),
            Input::Move(seat, text) => self.take_move(*seat, text),
            Input::Ruling(ruling) => self.rule(ruling),
            Input::Wait(length) => {
                self.wait(*length);
                Ok(())
            }
        }
    }

    fn drain(&mut self) -> Vec<Report> {
        let (log, cast) = (&self.table.log, &self.table.cast);
        let reports = log[self.reported..].iter().map(|logged| {
            let (text, event) = match &logged.what {
                Happening::Event(event) => (event.narrate(cast), Some(json(event))),
                Happening::Notice(notice) => (notice.narrate(cast), None),
                Happening::Sealed(seat, phrase) => {
                    (format!("{} seals: {}.", &cast[*seat], phrase.write(cast)), None)
                }
                Happening::Deed(Act { seat, phrase, instead_of }) => {
                    let (text, instead_of) = (phrase.write(cast), instead_of.clone());
                    return Report::Deed(Deed { seat: *seat, verb: phrase.verb, text, instead_of });
                }
            };
            Report::Told(Told { audience: logged.audience, showing: logged.showing, text, event })
        });
        self.reported = log.len();
        reports.collect()
    }

    fn standing(&self) -> Standing {
        let table = &self.table;
        let score = |seat| self.game.as_ref().map_or(0, |game| game.score(seat));
        Standing {
            now: table.timer.now,
            step: table.timer.step,
            clock: table.timer.face(),
            awaited: self.awaited(),
            due: table.timer.next_due(),
            ready: table.ready,
            declared: table.declared,
            absent: self.absent(),
            resigned: self.table.resigned,
            seated: table.cast.everyone(),
            scores: table
                .cast
                .members()
                .map(|seat, _| table.cast.competitors().contains(seat).then(|| score(seat))),
            ledger: table.ledger.clone(),
            outcome: table.outcome.clone(),
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let (table, cast) = (&self.table, &*self.table.cast);
        let knower = if self.over { Viewer::Host } else { viewer };
        let view = self.game.as_ref().map(|game| game.view(knower));
        let ask = |seat| Ask {
            id: table.timer.step,
            moves: self.fresh_prompt(seat).offered(cast),
            house: self.house_prompt(seat).offered(cast),
        };
        Scene {
            game: self.terms.id.clone(),
            seats: cast.members().map(|seat, member| Sitter {
                items: table.items(seat).map(|item| item.id.to_owned()).collect(),
                remark: self
                    .game
                    .as_ref()
                    .filter(|_| self.over && cast.competitors().contains(seat))
                    .and_then(|game| game.remark(seat)),
                ..Sitter::new(
                    member,
                    table.ledger.balance_seen(seat, knower),
                    self.table.resigned.contains(seat),
                )
            }),
            you: viewer.seat(),
            description: view.as_ref().map(|view| view.narrate(cast)).unwrap_or_default(),
            view: json(&view),
            awaited: self.awaited(),
            ready: table.declared,
            clock: (!self.over).then(|| table.timer.face()),
            prompt: viewer.seat().filter(|&seat| !self.over && !self.table.resigned.contains(seat)).map(ask),
            verdict: self.over.then(|| self.standing().verdict()).flatten(),
            programme: None,
        }
    }

    fn channels(&self) -> Vec<Channel> {
        self.talk()
    }

    fn thought(&self, seat: Seat, bot: Bot) -> Option<Thought> {
        if self.over || self.table.resigned.contains(seat) {
            return None;
        }
        let cast = self.table.cast.clone();
        let Some(game) = &self.game else {
            let choose = move |chance: &mut Chance| {
                Some(HouseMove::First(chance.among(cast.competitors())?).phrase().write(&cast))
            };
            return self.awaited().contains(seat).then(|| Box::new(choose) as Thought);
        };
        let (prompt, floor) = (self.fresh_prompt(seat), self.floor(seat));
        if prompt.is_empty() && floor != Floor::Open {
            return None;
        }
        let (view, log) = (game.view(Viewer::Seat(seat)), self.heard(seat));
        Some(Box::new(move |chance| {
            let action = match bot {
                Bot::Random => floor.random(&prompt, chance),
                Bot::Casual if prompt.is_empty() => None,
                Bot::Casual => G::casual(
                    &Sight {
                        seat,
                        cast: &cast,
                        view: &view,
                        prompt: &prompt,
                        is_ready: floor == Floor::Ready,
                        log: &log,
                    },
                    chance,
                ),
            };
            let ready = || (floor == Floor::Open).then(|| HouseMove::Ready.phrase());
            Some(action.map(|action| action.phrase()).or_else(ready)?.write(&cast))
        }))
    }

    fn promisable(&self) -> Vec<&'static Verb> {
        G::Move::VERBS.iter().collect()
    }

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        let verbs: Vec<&Verb> = G::Fact::VERBS.iter().collect();
        let Some(game) = self.game.as_ref().filter(|_| !verbs.is_empty()) else {
            return Err("There is nothing to tell in this game.".into());
        };
        let phrase = notation::read(text, &verbs, &self.table.cast)?;
        let fact = G::Fact::from_phrase(&phrase).ok_or("That could not be so in this game.")?;
        Ok(Claim { text: phrase.write(&self.table.cast), is_true: game.is_true(teller, &fact) })
    }
}
