//! The referee as a [`Match`]: moves come in as text, and views and events go out worded.

use std::any::Any;

use super::{HouseMove, Notice, Referee};
use crate::genius::AdviceTask;
use crate::notation::{self, Notation, Offered, Prompt, Verb};
use crate::table::{Happening, Mover};
use crate::{
    Ask, Bot, BotTask, BySeat, Cast, Chance, Channel, Claim, DealOptions, FeedEntry, Game, Json, Match,
    Narrate, OpenResult, Posting, PromisedMove, Refusal, Relationships, Report, Scene, Scope, Seat, Seats,
    Sitter, Stakes, Standing, TextInput, Topic, Transfer, Viewer, words,
};

/// A move that has been read, and can be made.
pub(super) enum Chosen<M> {
    House(HouseMove),
    Own(M),
}

impl<G: Game> Referee<G> {
    fn check(&self, game: &G, teller: Seat, fact: &G::Fact) -> Claim {
        let cast = &self.table.cast;
        Claim {
            text: fact.phrase().write(cast),
            words: G::word(fact, cast),
            is_true: game.is_true(teller, fact),
            outlasts_game: false,
        }
    }

    fn out_of_turn(&self, seat: Seat, verb: &str) -> Refusal {
        match self.standing().awaited_for(Viewer::Seat(seat)) {
            awaited if awaited.is_empty() => format!("You cannot use \"{verb}\" now.").into(),
            awaited => {
                format!("It is not your move. The match is waiting for {}.", self.table.cast.names(awaited))
                    .into()
            }
        }
    }

    /// A player's own move takes their seat back from a bot.
    fn take_move(&mut self, seat: Seat, text: &str, mover: Mover) -> Result<(), Refusal> {
        let chosen = self.choose(seat, text).map_err(|refusal| self.mention_offers(seat, refusal))?;
        if mover == Mover::Player && self.away.contains(seat) {
            self.away.remove(seat);
            self.table.notice(Notice::Back(seat));
        }
        match chosen {
            Chosen::House(action) => self.house_move(seat, action),
            Chosen::Own(action) => self.play_as(mover, seat, action),
        }
        Ok(())
    }

    pub(super) fn choose(&self, seat: Seat, text: &str) -> Result<Chosen<G::Move>, Refusal> {
        let cast = &*self.table.cast;
        if !cast.everyone().contains(seat) {
            return Err("There is no such seat.".into());
        }
        if self.table.resigned.contains(seat) {
            return Err("You have resigned.".into());
        }
        let verbs: Vec<&Verb> = G::Move::VERBS.iter().chain(HouseMove::VERBS).collect();
        let phrase = notation::read(text, &verbs, cast).or_else(|refusal| {
            let whole = |ending| notation::read(&format!("{text} {ending}"), &verbs, cast).ok();
            let (prompt, word) =
                (self.fresh_prompt(seat), words::fold(text.split_whitespace().next().unwrap_or_default()));
            let is_closed = prompt.is_empty() && G::Move::VERBS.iter().any(|verb| verb.name() == word);
            let refusal = if is_closed { self.out_of_turn(seat, &word) } else { refusal };
            prompt.menu().endings(cast).find_map(whole).ok_or(refusal)
        })?;
        if HouseMove::VERBS.contains(phrase.verb) {
            let action = match HouseMove::from_phrase(&phrase) {
                // Being ready or here is never wrong, even when nothing waits for it.
                Some(action @ (HouseMove::Ready | HouseMove::Here)) => action,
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
            return Ok(Chosen::House(action));
        }
        let (prompt, awaited) = (self.fresh_prompt(seat), self.awaited());
        let Some(game) = &self.game else {
            return Err(format!("{} must say who starts, with \"first NAME\".", cast.names(awaited)).into());
        };
        if prompt.is_empty() && !awaited.is_empty() {
            return Err(self.out_of_turn(seat, phrase.verb.name()));
        }
        if let Some(refusal) = G::Move::from_phrase(&phrase).and_then(|action| game.objection(seat, &action))
        {
            return Err(refusal);
        }
        prompt.accept(&phrase, cast).map(Chosen::Own)
    }

    /// Adds to a refusal that some of the seat's garnets are not its to spend, if that is so.
    fn mention_offers(&self, seat: Seat, refusal: Refusal) -> Refusal {
        match self.set_aside.get(seat) {
            Some(&garnets) if garnets > 0 => {
                let garnets = words::count(garnets, "garnet");
                format!(
                    "{refusal} Your open offers hold {garnets}, until they are answered or you retract them."
                )
                .into()
            }
            _ => refusal,
        }
    }
}

impl<G: Game> Match for Referee<G> {
    fn cast(&self) -> &Cast {
        &self.table.cast
    }

    fn apply(&mut self, input: &TextInput) -> Result<(), Refusal> {
        match input {
            _ if self.over => Err("The match is over.".into()),
            TextInput::Move(seat, text) => self.take_move(*seat, text, Mover::Player),
            TextInput::Proxy(seat, text) => self.take_move(*seat, text, Mover::StandIn),
            TextInput::Ruling(ruling) => self.rule(ruling),
            TextInput::Wait(length) => {
                self.wait(*length);
                Ok(())
            }
        }
    }

    fn drain(&mut self) -> Vec<Report> {
        let (log, cast) = (&self.table.log, &self.table.cast);
        let reports = log[self.reported..].iter().map(|logged| {
            let (topic, text, event) = match &logged.what {
                Happening::Event(event) => (Topic::Event, event.narrate(cast), Some(Json::of(event))),
                Happening::Notice(notice) => (notice.topic(), notice.narrate(cast), None),
                Happening::Sealed { seat, phrase, mover } => {
                    let (name, words) = (&cast[*seat], phrase.words(cast));
                    let line = match mover {
                        Mover::Player => format!("{name} seals: {words}."),
                        Mover::StandIn => format!("Sealed for {name}: {words}."),
                    };
                    (Topic::Seal, line, None)
                }
                Happening::Report(report) => return Report::clone(report),
            };
            let is_headline = matches!(logged.what, Happening::Notice(Notice::Ended { .. }));
            Report::Told(FeedEntry {
                showing: logged.showing,
                event,
                is_headline,
                topic,
                ..FeedEntry::notice(logged.audience, text)
            })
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
            effort: table.timer.running.clock.effort(),
            awaited: self.awaited(),
            may_pass: self.may_pass(),
            due: table.timer.next_due(),
            not_waited_for: table.not_waited_for,
            said_ready: table.said_ready,
            has_deal_to_answer: Seats::EMPTY,
            episode: None,
            is_interval: false,
            absent: self.absent(),
            away: self.away,
            day: None,
            resigned: self.table.resigned,
            seated: table.cast.everyone(),
            scores: table
                .cast
                .members()
                .map(|seat, _| table.cast.competitors().contains(seat).then(|| score(seat))),
            garnets: table.ledger.balances().clone(),
            outcome: table.outcome.clone(),
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let (table, cast) = (&self.table, &*self.table.cast);
        let standing = self.standing();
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
                gain: if self.over { table.garnets(seat) as i32 - member.garnets as i32 } else { 0 },
                remark: self
                    .game
                    .as_ref()
                    .filter(|_| self.over && cast.competitors().contains(seat))
                    .and_then(|game| game.remark(seat)),
                ..Sitter::new(
                    member,
                    table.ledger.balances().seen(seat, knower),
                    self.table.resigned.contains(seat),
                )
            }),
            you: viewer.seat(),
            description: view.as_ref().map(|view| view.narrate(cast)).unwrap_or_default(),
            view: Json::of(&view),
            awaited: standing.awaited_for(viewer),
            hides_who_has_chosen: standing.hides_who_has_chosen(),
            ready: table.said_ready,
            clock: (!self.over).then(|| table.timer.face()),
            prompt: viewer.seat().filter(|&seat| !self.over && !self.table.resigned.contains(seat)).map(ask),
            verdict: self.over.then(|| standing.verdict()).flatten(),
            programme: None,
            deals: None,
            day: None,
            stage: 0,
        }
    }

    fn channels(&self) -> Vec<Channel> {
        self.talk()
    }

    fn thought(&self, seat: Seat, bot: Bot, rapport: Relationships) -> Option<BotTask> {
        self.bots_thought(seat, bot, rapport)
    }

    fn adviser(&self, seat: Seat, asked: Option<&str>) -> Option<AdviceTask> {
        let asked = match asked.map(|text| self.choose(seat, text)) {
            None => None,
            Some(Ok(Chosen::Own(action))) => Some(action),
            Some(_) => return None,
        };
        (self.table.cast.competitors().contains(seat) && !self.fresh_prompt(seat).is_empty())
            .then(|| self.coach(seat, asked))
    }

    fn means(&self, seat: Seat) -> DealOptions {
        let exists = |verb: &&Verb| self.game.as_ref().is_none_or(|game| game.has_move(verb.name()));
        let promisable: Vec<&Verb> = DealOptions::promisable(G::Move::VERBS).filter(exists).collect();
        let is_competitor = self.table.cast.competitors().contains(seat);
        DealOptions {
            purse: self.purse(seat),
            is_duelling: self.is_duelling(seat),
            own: promisable.iter().copied().filter(|verb| verb.suits(is_competitor)).collect(),
            promisable,
            tellable: if self.game.is_some() { G::Fact::VERBS } else { &[] },
        }
    }

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        let verbs: Vec<&Verb> = G::Fact::VERBS.iter().collect();
        let Some(game) = self.game.as_ref().filter(|_| !verbs.is_empty()) else {
            return Err("There is nothing to tell in this game.".into());
        };
        let phrase = notation::read(text, &verbs, &self.table.cast)?;
        let fact = G::Fact::from_phrase(&phrase).ok_or("That could not be so in this game.")?;
        Ok(self.check(game, teller, &fact))
    }

    fn secrets(&self, seat: Seat) -> Vec<Claim> {
        let Some(game) = self.game.as_ref().filter(|_| !G::Fact::VERBS.is_empty()) else { return vec![] };
        G::secrets(&game.view(Viewer::Seat(seat)), seat)
            .iter()
            .map(|fact| self.check(game, seat, fact))
            .collect()
    }

    fn scope_of(&self, verb: &Verb) -> Scope {
        match &self.game {
            Some(game) => Scope { amounts: game.amounts(verb.name()), occasion: None },
            None => Scope::default(),
        }
    }

    fn set_aside(&mut self, garnets: BySeat<u32>) {
        if G::INFO.spends_in_secret {
            self.set_aside = garnets;
        }
    }

    fn hand_over(&mut self, from: Seat, to: Seat, garnets: u32) -> u32 {
        let paid = garnets.min(self.table.garnets(from));
        self.table.transfer(Transfer::new(from, to, paid, "as promised"));
        paid
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.hide_secrets_from(seat, chance);
    }

    fn rulings(&self) -> Vec<Offered> {
        let mut prompt = Prompt::default();
        self.game.iter().filter(|_| !self.over).for_each(|game| game.rulings(&mut prompt));
        prompt.offered(&self.table.cast)
    }

    fn open_result(&self) -> Option<OpenResult> {
        let competitors = self.table.cast.competitors();
        (!self.over && self.terms.stakes != Stakes::Season).then(|| OpenResult {
            stage: 0,
            game: self.terms.id.clone(),
            competitors,
            is_duel: self.terms.stakes == Stakes::DeathMatch,
            entered: None,
        })
    }

    fn postings(&self) -> Vec<Posting> {
        let transfers = self.table.ledger.transfers().iter();
        transfers.filter(|transfer| self.over || !transfer.is_secret).map(Posting::from).collect()
    }

    fn referee(&self) -> Option<&dyn Any> {
        Some(self)
    }

    fn is_free_to(&self, seat: Seat, vow: &PromisedMove) -> bool {
        let pattern = vow.pattern(G::Move::VERBS, &self.table.cast).filter(|pattern| !pattern.verb.is_sealed);
        !self.awaited().contains(seat)
            && pattern.is_some_and(|pattern| self.fresh_prompt(seat).menu().could(&pattern.with_total(None)))
    }
}
