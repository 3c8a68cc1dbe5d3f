//! A season in play, as one match.

use garnet_bots::Bot;
use garnet_contest::{
    AdviceTask, Ask, BotPlayed, BotTask, Command, CommandError, Contest, DealOptions, GameOnTable, Hosted,
    HouseMove, Input, MoveRefusal, Negotiable, Negotiator, PromiseScope, Report, Ruling, Scene, Sitter,
    Standing, Verdict,
};
use garnet_core::log::{Mover, Signal};
use garnet_core::notation::Menu;
use garnet_core::prelude::*;
use garnet_core::{OpenResult, Placing, Posting, Reason, talk};
use garnet_referee::{Referee, RulingRefusal};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use crate::ceremony;
use crate::checkpoint::Checkpoint;
use crate::flow::{Bout, Step};
use crate::interval::Interval;
use crate::revise::Settled;
use crate::show::Show;
use crate::stage::{Stage, Start};

#[derive(Clone, Copy, Debug, Error)]
enum SeasonRefusal {
    #[error("The season is over.")]
    Over,
    #[error("That is the result already.")]
    SameResult,
}

impl Reason for SeasonRefusal {}

pub(crate) struct Run {
    show: Show,
    step: Step,
    stage: Stage,
    recap: Option<Recap>,
    /// Whether the last input brought on what is on the stage.
    is_fresh: bool,
}

/// A finished match with its secrets shown. It is on show in the interval that follows it, and again if its result is corrected.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Recap {
    scene: Scene,
    seats: Vec<Seat>,
}

impl Run {
    pub(crate) fn new(mut show: Show) -> Result<Self, SetupError> {
        let step = show.open();
        Self::at(show, step, Start::default(), None)
    }

    pub(crate) fn at(
        mut show: Show,
        step: Step,
        start: Start,
        recap: Option<Recap>,
    ) -> Result<Self, SetupError> {
        let stage = Stage::new(show.seat(&step)?, start);
        let mut run = Self { show, step, stage, recap, is_fresh: false };
        run.advance();
        run.is_fresh = false;
        Ok(run)
    }

    fn is_over(&self) -> bool {
        matches!(self.step, Step::Over)
    }

    /// Brings on the next match for as long as the one on the stage is over.
    fn advance(&mut self) {
        while !self.is_over() {
            self.see_off_quitters();
            self.show.reports.extend(self.stage.drain());
            let Some(outcome) = self.stage.contest.standing().outcome else { return };
            self.book_stage();
            self.step = self.show.after(std::mem::replace(&mut self.step, Step::Over), &self.stage, outcome);
            if self.is_over() {
                return self.show.crown();
            } else if self.step.is_recap() {
                self.recap = Some(Recap {
                    scene: self.stage.scene(Viewer::Host),
                    seats: self.stage.seating.at_table().to_vec(),
                });
            } else if matches!(self.step, Step::Playing(_) | Step::Items) {
                (self.recap, self.show.progress.settled) = (None, None);
            }
            self.set_stage();
        }
    }

    fn book_stage(&mut self) {
        for posting in self.stage.postings() {
            self.show.book(posting);
        }
    }

    fn set_stage(&mut self) {
        match self.show.seat(&self.step) {
            Ok(seated) => (self.stage, self.is_fresh) = (Stage::new(seated, self.stage.end()), true),
            Err(error) => {
                self.show.announce(format!("The season cannot go on. {error}"));
                self.end();
            }
        }
    }

    /// Ends the match that is being played, or else goes back to the last one's recap with another result.
    fn rule_on_result(&mut self, placing: Placing) -> Result<(), Refusal> {
        let open = self.open_result().ok_or(RulingRefusal::NoOpenResult)?;
        open.check(placing)?;
        if open.entered == Some(placing) {
            return Err(SeasonRefusal::SameResult.into());
        } else if open.entered.is_none() {
            let winners = self.stage.seating.inner_set(placing.winners);
            let losers = self.stage.seating.inner_set(placing.losers);
            self.stage.rule(Ruling::Result(Placing { winners, losers }))?;
        } else {
            self.book_stage();
            if let (Step::Briefing(_), Some(interval)) = (&self.step, self.stage.game::<Interval>()) {
                self.show.take_back_token(interval);
            }
            (self.step, self.show.progress.sitting) = (self.show.revise(placing), None);
            let verdict = self.recap.as_mut().and_then(|recap| recap.scene.verdict.as_mut());
            if let (Step::Recap(_, outcome), Some(verdict)) = (&self.step, verdict) {
                *verdict = Verdict::new(outcome, verdict.scores.clone());
            }
            self.set_stage();
        }
        Ok(())
    }

    fn end(&mut self) {
        self.step = Step::Over;
        self.show.crown();
    }

    /// A bot plays on for someone who has quit, except where their leaving settles the matter.
    fn see_off_quitters(&mut self) {
        let quitters = self.show.progress.quitters;
        let leavers = match &self.step {
            step if step.is_interval() => quitters,
            _ if (self.show.alive() - quitters).len() < 2 => quitters,
            Step::Playing(Bout::Main) | Step::Ceremony(_) => Seats::EMPTY,
            Step::Picking(bout) | Step::Playing(bout) => {
                quitters & self.show.competitors(bout).into_iter().collect()
            }
            _ => quitters,
        };
        let goes_on = self.step.is_interval() && !(self.show.alive() - quitters).is_empty();
        let command = if goes_on { Command::READY } else { Command::RESIGN };
        for seat in leavers.iter() {
            if let Some(inner) = self.stage.seating.inner(seat) {
                // It is refused if they have already resigned from this match, or the match is over.
                let _ = self.stage.command(Mover::StandIn, inner, &command);
            }
        }
    }

    /// The moves of a seat that has no part in the game on the table.
    fn bystanders_menu(&self, seat: Seat) -> Menu {
        let mut prompt = Prompt::default();
        prompt
            .offer(HouseMove::Give, (1..=self.show.garnets.held(seat), talk::reach(&self.channels(), seat)));
        prompt.allow(HouseMove::Resign);
        prompt.into_menu()
    }

    fn take_command(&mut self, mover: Mover, seat: Seat, command: &Command) -> Result<(), Refusal> {
        if !self.show.cast.everyone().contains(seat) {
            return Err(MoveRefusal::NoSuchSeat.into());
        }
        if mover == Mover::Player && self.show.progress.quitters.contains(seat) {
            return Err(MoveRefusal::Resigned.into());
        }
        let is_resignation = *command == Command::RESIGN;
        if is_resignation && !self.show.progress.plan.is_series() {
            self.show.quit(seat, "quits the season");
        } else if is_resignation && !matches!(self.step, Step::Playing(_)) {
            self.show.quit(seat, "concedes");
            self.end();
        } else if let Some(inner) = self.stage.seating.inner(seat) {
            self.stage.command(mover, inner, command)?;
        } else {
            self.take_bystanders_command(seat, command)?;
        }
        if mover == Mover::Player {
            self.show.progress.attended[seat] = self.show.progress.episode + 1;
        }
        Ok(())
    }

    fn take_bystanders_command(&mut self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::House(HouseMove::Here) => {}
            Command::House(gift @ HouseMove::Give(garnets, to)) => {
                self.bystanders_menu(seat).check(&gift.phrase(), &self.show.cast)?;
                self.show.post(Transfer::gift(seat, to, garnets));
                self.show.reports.push(Report::Signal(Signal::Gift { from: seat, to, garnets }));
            }
            _ => return Err(CommandError::NotAtTable.into()),
        }
        Ok(())
    }

    fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        match *ruling {
            Ruling::Result(placing) => self.rule_on_result(placing),
            Ruling::Garnets(seat, change) => match self.stage.seating.inner(seat) {
                Some(inner) => self.stage.rule(Ruling::Garnets(inner, change)),
                None => {
                    self.show.post(self.show.garnets.correction(seat, change)?);
                    Ok(())
                }
            },
            Ruling::Call(ref action) => {
                self.stage.rule(Ruling::Call(action.map_seats(&|seat| self.stage.seating.number(seat))))
            }
            Ruling::Extend(_) | Ruling::Close => self.stage.rule(ruling.clone()),
        }
    }

    /// Waits from one deadline to the next, since a match may end and another begin on the way.
    fn wait(&mut self, mut left: Millis) -> Result<(), Refusal> {
        while left > Millis::ZERO && !self.is_over() {
            let standing = self.stage.contest.standing();
            let length = standing.due.map_or(left, |due| left.min(due - standing.now));
            self.stage.contest.apply(&Input::Wait(length))?;
            self.is_fresh = false;
            self.advance();
            left = left - length;
        }
        Ok(())
    }

    /// The finished match, with the clock and the prompt of the interval that follows it.
    fn recap(&self, Recap { scene, seats }: &Recap, viewer: Viewer) -> Scene {
        let interval = self.stage.scene(viewer);
        let inner = |outer| Seat::range(seats.len()).find(|inner| seats[inner.at()] == outer);
        let sitter = |inner: Seat, sitter: &Sitter| {
            let garnets = interval.seats[seats[inner.at()]].garnets;
            // A death match's stakes change hands after its end.
            let is_death_match = matches!(self.step.bout(), Some(Bout::Death(_)));
            let stakes = if is_death_match { garnets as i32 - sitter.garnets as i32 } else { 0 };
            Sitter { garnets, gain: sitter.gain + stakes, ..sitter.clone() }
        };
        Scene {
            you: viewer.seat().and_then(inner),
            seats: scene.seats.map(sitter),
            ready: interval.ready.iter().filter_map(inner).collect(),
            description: format!("{}\n{}", scene.description, interval.description),
            clock: interval.clock,
            prompt: interval.prompt,
            day: interval.day,
            ..scene.clone()
        }
    }

    fn ending(&self, viewer: Viewer) -> Scene {
        let show = &self.show;
        let sitter = |seat, member: &_| {
            Sitter::new(member, show.garnets.held(seat), show.progress.quitters.contains(seat))
        };
        Scene {
            game: show.progress.plan.id.clone(),
            seats: show.cast.members().map(sitter),
            you: viewer.seat(),
            description: format!("The champion is {}.", show.progress.champion.narrate(&show.cast)),
            verdict: self.standing().verdict(),
            ..Scene::default()
        }
    }

    /// The episode, from 0, whose ceremony is on or comes next.
    fn next_ceremony(&self) -> usize {
        let is_past = matches!(self.step.bout(), Some(Bout::Death(_)));
        self.show.progress.episode + usize::from(is_past)
    }

    /// An interval's facts are about the token.
    fn has_nothing_to_tell(&self) -> bool {
        self.stage.game::<Interval>().is_some_and(|interval| interval.token.is_none())
    }

    /// The moves of the game that is on, or that a briefing is for.
    fn game_verbs(&self) -> &'static [Verb] {
        let bout = self.step.bout().filter(|_| !self.step.is_recap());
        let game = bout.and_then(|bout| self.show.games.find(&self.show.fixture(bout).game).ok());
        match &self.step {
            Step::ItemsBriefing | Step::Items => crate::items::Move::VERBS,
            _ => game.map_or(&[], |game| game.listing().moves),
        }
    }
}

impl Contest for Run {
    fn cast(&self) -> &Cast {
        &self.show.cast
    }

    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(SeasonRefusal::Over.into());
        }
        let stage = self.stage.start.stage;
        match input {
            Input::Wait(length) => return self.wait(*length),
            Input::Command { seat, mover, command } => self.take_command(*mover, *seat, command)?,
            Input::Ruling(ruling) => self.rule(ruling)?,
        }
        // A corrected result has brought on its recap.
        self.is_fresh = self.stage.start.stage != stage;
        self.advance();
        Ok(())
    }

    fn drain(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.show.reports)
    }

    fn standing(&self) -> Standing {
        let (show, stage, inner) = (&self.show, &self.stage, self.stage.contest.standing());
        let (competitors, quitters) = (show.cast.competitors(), show.progress.quitters);
        let mut garnets = show.garnets.clone();
        if !self.is_over() {
            garnets.overlay(&inner.garnets, stage.seating.at_table());
        }
        let place = |seat| (show.score(seat), !quitters.contains(seat), show.garnets.held(seat));
        Standing {
            now: stage.start.time + inner.now,
            step: stage.start.step + inner.step,
            clock: stage.clock(inner.clock),
            effort: inner.effort,
            awaited: stage.seating.outer_set(inner.awaited),
            may_pass: stage.seating.outer_set(inner.may_pass),
            due: inner.due.map(|due| stage.start.time + due),
            said_ready: stage.seating.outer_set(inner.said_ready),
            not_waited_for: stage.seating.outer_set(inner.not_waited_for),
            has_deal_to_answer: Seats::EMPTY,
            absent: stage.seating.outer_set(inner.absent) | quitters,
            away: stage.seating.outer_set(inner.away),
            day: inner.day,
            checked_in: inner.checked_in.map(|seats| stage.seating.outer_set(seats)),
            resigned: quitters,
            seated: stage.seating.outer_set(inner.seated),
            episode: Some(show.progress.episode),
            is_interval: self.step.is_interval(),
            scores: show.cast.members().map(|seat, _| competitors.contains(seat).then(|| show.score(seat))),
            garnets,
            outcome: self.is_over().then(|| Outcome::by(competitors, place)),
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let mut scene = match self.recap.as_ref().filter(|_| self.step.is_recap()) {
            _ if self.is_over() => self.ending(viewer),
            Some(recap) => self.recap(recap, viewer),
            None => self.stage.scene(viewer),
        };
        match viewer.seat().filter(|_| !self.is_over()) {
            Some(seat) if self.show.progress.quitters.contains(seat) => scene.prompt = None,
            Some(seat) if self.stage.seating.inner(seat).is_none() => {
                let house = self.bystanders_menu(seat).offered(&self.show.cast);
                scene.prompt = Some(Ask { id: self.standing().step, moves: vec![], house });
            }
            _ => {}
        }
        Scene { programme: Some(self.show.programme(viewer, &self.step, &scene.game)), ..scene }
    }

    /// Those who are still in have secrets, so they do not share a room with those who are out.
    fn channels(&self) -> Vec<Channel> {
        let (everyone, alive) = (self.show.cast.everyone(), self.show.alive());
        if self.is_over() || self.show.progress.plan.is_series() {
            return vec![Channel::hall(everyone)];
        }
        let watching = everyone - self.stage.seating.at_table().iter().copied().collect();
        let rooms =
            [Channel::private("Green room", watching & alive), Channel::private("Lounge", watching - alive)];
        let booths = self.show.cast.competitors().iter().map(Channel::confessional);
        self.stage.channels().into_iter().chain(rooms).chain(booths).collect()
    }

    fn table(&self) -> GameOnTable<'_> {
        GameOnTable { seating: &self.stage.seating, ..self.stage.contest.table() }
    }

    fn referee_mut(&mut self) -> &mut Referee {
        self.stage.contest.referee_mut()
    }
}

impl BotPlayed for Run {
    fn bot_task(&self, seat: Seat, bot: Bot, negotiator: Option<Negotiator>) -> Option<BotTask> {
        let task = self.stage.contest.bot_task(self.stage.seating.inner(seat)?, bot, negotiator)?;
        let seating = self.stage.seating.clone();
        Some(Box::new(move |chance| Some(task(chance)?.map_seats(&|seat| seating.outer(seat)))))
    }

    fn advice_task(&self, seat: Seat, asked: Option<&Phrase>) -> Option<AdviceTask> {
        // The picker has hints, but a review is of the games themselves.
        if self.step.bout().is_none() || (asked.is_some() && !matches!(self.step, Step::Playing(_))) {
            return None;
        }
        let seating = &self.stage.seating;
        let asked = asked.map(|action| action.map_seats(&|seat| seating.number(seat)));
        self.stage.contest.advice_task(seating.inner(seat)?, asked.as_ref())
    }
}

impl Negotiable for Run {
    /// The next ceremony's moves can be promised at any time before it.
    fn deal_options(&self, seat: Seat) -> DealOptions {
        let has_ceremony = self.next_ceremony() < self.show.progress.plan.episodes.len();
        let ceremony =
            ceremony::Move::VERBS.iter().filter(|_| has_ceremony && self.show.alive().contains(seat));
        let mut own = self.stage.seating.inner(seat).map(|inner| self.stage.contest.deal_options(inner));
        own.iter_mut().filter(|_| self.has_nothing_to_tell()).for_each(|own| own.tellable = &[]);
        let coming = || DealOptions::promisable_among(self.game_verbs()).collect::<Vec<_>>();
        let (game, for_part) = match (&self.step, &own) {
            (Step::Playing(_), Some(own)) => (own.promisable.clone(), own.own.clone()),
            (Step::Playing(_), None) => (coming(), vec![]),
            (Step::Briefing(bout), _) => {
                let is_competitor = self.show.competitors(bout).contains(&seat);
                (coming(), coming().into_iter().filter(|verb| verb.suits(is_competitor)).collect())
            }
            _ => (coming(), coming()),
        };
        DealOptions {
            promisable: game.into_iter().chain(ceremony.clone()).collect(),
            own: for_part.into_iter().chain(ceremony).collect(),
            ..own.unwrap_or_else(|| DealOptions {
                purse: self.show.garnets.held(seat),
                ..DealOptions::default()
            })
        }
    }

    fn scope_of(&self, verb: &Verb) -> PromiseScope {
        if ceremony::Move::VERBS.contains(verb) {
            let episode = self.show.progress.plan.skipped + self.next_ceremony() + 1;
            return PromiseScope { ceremony: Some(episode), ..PromiseScope::default() };
        }
        match &self.step {
            Step::Briefing(bout) => {
                self.show.preview(bout).map(|game| game.scope_of(verb)).unwrap_or_default()
            }
            _ => self.stage.contest.scope_of(verb),
        }
    }
}

impl Hosted for Run {
    fn open_result(&self) -> Option<OpenResult> {
        match &self.step {
            Step::Over => None,
            Step::Playing(bout) => self.stage.contest.open_result().map(|open| OpenResult {
                stage: self.stage.start.stage,
                game: self.show.fixture(bout).game.clone(),
                competitors: self.stage.seating.outer_set(open.competitors),
                ..open
            }),
            _ => self.show.progress.settled.as_ref().map(Settled::open_result),
        }
    }

    fn postings(&self) -> Vec<Posting> {
        let mut postings = self.show.progress.postings.clone();
        if !self.is_over() {
            postings.extend(
                self.stage.postings().map(|posting| Posting { during: self.show.during(), ..posting }),
            );
        }
        postings
    }

    fn checkpoint(&self) -> Option<Value> {
        let is_due = self.is_fresh && self.step.is_interval();
        is_due
            .then(|| Checkpoint::write(&self.show, &self.step, self.stage.start, self.recap.clone()))
            .flatten()
    }
}
