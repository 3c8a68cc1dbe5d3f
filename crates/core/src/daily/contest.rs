//! A match by the day as a [`Match`]: what it takes, and what it shows.

use std::any::Any;

use super::course::{ALWAYS, Daily, DayMove, MOST_KEPT};
use super::orders::Order;
use super::{DayPhase, DayView, Form};
use crate::notation::{self, Bag, Notation, Offered, Prompt, Several, Timing, Verb};
use crate::words::fold;
use crate::{
    Ask, Audience, Bot, BotTask, BySeat, Cast, Chance, Channel, Claim, ClockFace, ClockKind, DealOptions,
    Match, Millis, OpenResult, Posting, PromisedMove, Refusal, Relationships, Report, Ruling, Scene, Scope,
    Seat, Seats, Standing, TextInput, Topic, Viewer,
};

/// A bot that is not told what came of its sealed moves would go on sealing more.
const MOST_SEALED_BY_A_BOT: usize = 3;
/// Or two bots could answer each other's offers for hours.
const MOST_MOVES_OF_A_BOT: u32 = 20;
const NOT_BEGUN: &str = "The match has not begun.";

impl Daily {
    fn sealed_by(&self, seat: Seat) -> impl Iterator<Item = usize> {
        (0..self.sealed.len()).filter(move |&at| self.sealed[at].seat == seat)
    }

    fn orderable(&self, seat: Seat) -> Vec<&'static Verb> {
        if matches!(self.form, Form::Break | Form::Pause) { vec![] } else { self.inner.means(seat).own }
    }

    /// Whether `ready` is said to this, and not to the game's own floor.
    fn has_own_floor(&self) -> bool {
        matches!(self.phase, DayPhase::Poll | DayPhase::Orders)
    }

    fn day_prompt(&self, seat: Seat) -> Prompt<DayMove> {
        let mut prompt = Prompt::default();
        if self.phase == DayPhase::Poll {
            let hours = Bag::each(1);
            prompt.offer(DayMove::Available, Several(hours, 0..=hours.len()));
        }
        prompt.offer(DayMove::Unseal, 1..=self.sealed_by(seat).count() as u32);
        prompt.offer(DayMove::Revoke, 1..=self.orders[seat].len() as u32);
        prompt
    }

    fn take_move(
        &mut self,
        input: fn(Seat, String) -> TextInput,
        seat: Seat,
        text: &str,
    ) -> Result<bool, Refusal> {
        let (cast, pass_on) = (self.inner.cast(), input(seat, text.to_owned()));
        if !cast.everyone().contains(seat) || self.inner.standing().resigned.contains(seat) {
            return self.inner.apply(&pass_on).map(|()| false);
        }
        let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text, ""));
        match fold(word).as_str() {
            word if word == ALWAYS.name() => {
                let order = Order::read(rest, &self.orderable(seat), self.by_day.gauges, cast)?;
                if self.orders[seat].len() >= MOST_KEPT {
                    return Err(format!("You can have at most {MOST_KEPT} standing orders.").into());
                } else if !self.orders[seat].contains(&order) {
                    self.tell(
                        Topic::StandingOrder,
                        seat,
                        format!("{} leaves an order: {}.", &cast[seat], order.words(cast)),
                    );
                    self.orders[seat].push(order);
                }
            }
            word if DayMove::VERBS.iter().any(|verb| verb.name() == word) => {
                let phrase = notation::read(text, &DayMove::VERBS.iter().collect::<Vec<_>>(), cast)?;
                match self.day_prompt(seat).accept(&phrase, cast)? {
                    DayMove::Available(hours) => {
                        self.free[seat] = hours.kinds();
                        self.done.insert(seat);
                    }
                    DayMove::Unseal(number) => {
                        let at = self.sealed_by(seat).nth(number as usize - 1);
                        at.into_iter().for_each(|at| drop(self.sealed.remove(at)));
                    }
                    DayMove::Revoke(number) => drop(self.orders[seat].remove(number as usize - 1)),
                }
            }
            "ready" if self.has_own_floor() => self.done.insert(seat),
            "ready" if self.phase.is_covered() => {}
            "here" if self.phase == DayPhase::CheckIn => self.present.insert(seat),
            "here" if self.phase.is_covered() => {
                return Err("Check-in opens 15 minutes before the booked hour.".into());
            }
            "give" | "resign" => self.inner.apply(&pass_on)?,
            _ if self.phase.is_covered() => {
                return Err(
                    format!("{NOT_BEGUN} To leave a move for it, write \"always\" and the move.").into()
                );
            }
            _ if self.phase.is_by_calendar() => return self.make_or_seal(input, seat, text),
            _ => self.inner.apply(&pass_on)?,
        }
        Ok(false)
    }

    fn wait(&mut self, length: Millis) {
        let until = self.now + length;
        while !self.is_over() {
            let due = self.standing().due;
            let next = due.map_or(until, |due| due.min(until));
            let passed = next - std::mem::replace(&mut self.now, next);
            if self.deadline().is_none() {
                let _ = self.inner.apply(&TextInput::Wait(passed));
                self.follow();
            } else if due == Some(next) {
                self.close();
            }
            if next == until {
                break;
            }
        }
    }

    fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        match ruling {
            Ruling::Close if self.deadline().is_some() => {
                self.tell(Topic::Other, Audience::Everyone, "The host ends the phase.".to_owned());
                self.close();
            }
            &Ruling::Extend(extra) if self.deadline().is_some() => self.began = self.began + extra,
            Ruling::Call(_) if self.phase.is_covered() => return Err(NOT_BEGUN.into()),
            _ => self.inner.apply(&TextInput::Ruling(ruling.clone()))?,
        }
        Ok(())
    }

    fn ask(&self, seat: Seat, mut ask: Ask, standing: &Standing) -> Ask {
        let house = |verb: &str| Offered::from(self.inner.house_verb(verb));
        if self.phase.is_covered() {
            ask.moves.clear();
            ask.house.retain(|offered| ["give", "resign"].contains(&offered.verb.as_str()));
        }
        if self.has_own_floor() && !self.done.contains(seat) {
            ask.house.insert(0, house("ready"));
        }
        let is_expected =
            matches!(self.phase, DayPhase::CheckIn | DayPhase::Live) && !self.present.contains(seat);
        if is_expected || self.absent().contains(seat) {
            ask.offer_return();
        }
        ask.house.extend(self.day_prompt(seat).offered(self.inner.cast()));
        Ask { id: standing.step, ..ask }
    }
}

impl Match for Daily {
    fn cast(&self) -> &Cast {
        self.inner.cast()
    }

    fn apply(&mut self, input: &TextInput) -> Result<(), Refusal> {
        match input {
            _ if self.is_over() => return Err("The match is over.".into()),
            &TextInput::Wait(length) => self.wait(length),
            TextInput::Ruling(ruling) => self.rule(ruling)?,
            TextInput::Proxy(seat, text) => drop(self.take_move(TextInput::Proxy, *seat, text)?),
            &TextInput::Move(seat, ref text) => {
                if self.take_move(TextInput::Move, seat, text)? {
                    self.moved.insert(seat);
                }
                self.silences[seat] = 0;
                self.heard.insert(seat);
                if self.phase == DayPhase::Live {
                    self.present.insert(seat);
                }
            }
        }
        if let TextInput::Move(seat, _) | TextInput::Proxy(seat, _) = *input {
            self.moves[seat] += 1;
        }
        self.follow();
        Ok(())
    }

    fn drain(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    fn standing(&self) -> Standing {
        let inner = self.inner.standing();
        let outer = |moment: Millis| self.now + moment - inner.now;
        let (kind, awaited, ready, said_ready) = match self.phase {
            _ if self.is_over() => (inner.clock.kind, inner.awaited, inner.not_waited_for, inner.said_ready),
            DayPhase::Poll => (ClockKind::Talk, Seats::EMPTY, self.done, self.done),
            DayPhase::Booked { .. } => (ClockKind::Window, Seats::EMPTY, Seats::EMPTY, Seats::EMPTY),
            DayPhase::CheckIn => (ClockKind::Window, self.missing(), Seats::EMPTY, Seats::EMPTY),
            DayPhase::Orders => (ClockKind::Talk, inner.awaited, self.done, self.done),
            _ => (inner.clock.kind, inner.awaited, inner.not_waited_for, inner.said_ready),
        };
        let clock = match self.deadline() {
            deadline @ Some(_) => {
                ClockFace { kind, is_stated: false, began: self.began, deadline, is_soft: false }
            }
            None => ClockFace {
                began: outer(inner.clock.began),
                deadline: inner.clock.deadline.map(outer),
                ..inner.clock
            },
        };
        Standing {
            now: self.now,
            step: self.steps + inner.step,
            clock,
            effort: inner.effort.filter(|_| self.deadline().is_none()),
            awaited: awaited - self.sealed.iter().map(|sealed| sealed.seat).collect(),
            may_pass: if self.phase.is_covered() { Seats::EMPTY } else { inner.may_pass },
            due: self.deadline().or(inner.due.map(outer)).filter(|_| !self.is_over()),
            not_waited_for: ready,
            said_ready,
            absent: inner.absent | self.absent(),
            away: inner.away | self.away(),
            day: Some(self.phase),
            ..inner
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let (mut scene, standing, cast) = (self.inner.scene(viewer), self.standing(), self.inner.cast());
        if self.is_over() {
            return scene;
        } else if self.phase.is_covered() {
            (scene.view, scene.description) = Default::default();
        }
        let seat = viewer.seat();
        let sealed = self.sealed.iter().filter(|sealed| Some(sealed.seat) == seat);
        let day = DayView {
            phase: self.phase,
            sealed: sealed.map(|sealed| sealed.phrase.words(cast)).collect(),
            orders: seat.iter().flat_map(|&seat| &self.orders[seat]).map(|order| order.words(cast)).collect(),
            orderable: seat
                .iter()
                .flat_map(|&seat| self.orderable(seat))
                .map(|verb| verb.usage.to_owned())
                .collect(),
            free: self.free.map(|_, hours| hours.iter().map(|hour| hour.0).collect()),
            present: self.present,
        };
        Scene {
            awaited: standing.awaited_for(viewer),
            hides_who_has_chosen: standing.hides_who_has_chosen(),
            ready: standing.said_ready,
            clock: Some(standing.clock),
            prompt: seat.zip(scene.prompt.take()).map(|(seat, ask)| self.ask(seat, ask, &standing)),
            day: Some(day),
            ..scene
        }
    }

    fn channels(&self) -> Vec<Channel> {
        if self.phase.is_covered() {
            vec![Channel::hall(self.cast().everyone())]
        } else {
            self.inner.channels()
        }
    }

    fn thought(&self, seat: Seat, bot: Bot, rapport: Relationships) -> Option<BotTask> {
        let standing = self.standing();
        let say = |word: &'static str| Box::new(move |_: &mut _| Some(word.to_owned())) as BotTask;
        let can_rest = standing.clock.kind == ClockKind::Talk
            && !(standing.not_waited_for & standing.said_ready).contains(seat);
        match self.phase {
            _ if standing.resigned.contains(seat) => return None,
            DayPhase::CheckIn => return (!self.present.contains(seat)).then(|| say("here")),
            DayPhase::Poll | DayPhase::Booked { .. } => return can_rest.then(|| say("ready")),
            DayPhase::Live | DayPhase::Playout => return self.inner.thought(seat, bot, rapport),
            _ if self.moves[seat] >= MOST_MOVES_OF_A_BOT && !standing.awaited.contains(seat) => {
                return can_rest.then(|| say("ready"));
            }
            // The order is carried out at the closing.
            _ if self.orders[seat]
                .iter()
                .any(|order| order.due(seat, &*self.inner, &mut self.chance.clone()).is_some()) =>
            {
                return None;
            }
            _ => {}
        }
        let sealed: Vec<String> =
            self.sealed_by(seat).map(|at| self.sealed[at].phrase.write(self.cast())).collect();
        let has_decided = !sealed.is_empty() && self.inner.standing().awaited.contains(seat);
        let is_spent = move |verb: &Verb, sealed: usize| {
            has_decided || (verb.timing != Timing::AtOnce && sealed >= MOST_SEALED_BY_A_BOT)
        };
        let (thought, verbs) = (self.inner.thought(seat, bot, rapport)?, self.inner.verbs());
        Some(Box::new(move |chance| {
            let is_new = |text: &String| {
                let is_its = |verb: &&Verb| text.split(' ').next() == Some(verb.name());
                !sealed.contains(text)
                    && !verbs.iter().filter(is_its).any(|verb| is_spent(verb, sealed.len()))
            };
            thought(chance).filter(is_new).or_else(|| can_rest.then(|| "ready".to_owned()))
        }))
    }

    fn adviser(&self, seat: Seat, asked: Option<&str>) -> Option<crate::genius::AdviceTask> {
        self.inner.adviser(seat, asked).filter(|_| self.phase == DayPhase::Live)
    }

    fn means(&self, seat: Seat) -> DealOptions {
        let means = self.inner.means(seat);
        if self.phase.is_covered() { DealOptions { tellable: &[], ..means } } else { means }
    }

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        if self.phase.is_covered() { Err(NOT_BEGUN.into()) } else { self.inner.claim(teller, text) }
    }

    fn secrets(&self, seat: Seat) -> Vec<Claim> {
        if self.phase.is_covered() { vec![] } else { self.inner.secrets(seat) }
    }

    fn is_free_to(&self, seat: Seat, vow: &PromisedMove) -> bool {
        !self.phase.is_covered() && self.inner.is_free_to(seat, vow)
    }

    fn scope_of(&self, verb: &Verb) -> Scope {
        self.inner.scope_of(verb)
    }

    fn set_aside(&mut self, garnets: BySeat<u32>) {
        self.inner.set_aside(garnets);
    }

    fn hand_over(&mut self, from: Seat, to: Seat, garnets: u32) -> u32 {
        let paid = self.inner.hand_over(from, to, garnets);
        self.reports.extend(self.inner.drain());
        paid
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.inner.redeal(seat, chance);
    }

    fn rulings(&self) -> Vec<Offered> {
        if self.phase.is_covered() { vec![] } else { self.inner.rulings() }
    }

    fn open_result(&self) -> Option<OpenResult> {
        self.inner.open_result()
    }

    fn postings(&self) -> Vec<Posting> {
        self.inner.postings()
    }

    fn sitting(&self) -> Option<Seats> {
        matches!(self.phase, DayPhase::CheckIn | DayPhase::Live).then_some(self.present)
    }

    fn sit(&mut self, present: Seats) {
        self.carry_on(present);
    }

    fn referee(&self) -> Option<&dyn Any> {
        self.inner.referee()
    }
}
