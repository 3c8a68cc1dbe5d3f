//! A season in play, as one match.

use garnet_core::notation::{Offered, Verb};
use garnet_core::prelude::*;
use garnet_core::{
    Aside, Ask, Bot, BotTask, Claim, DealOptions, Match, OpenResult, Placing, Posting, PromisedMove,
    Relationships, Report, Ruling, Scene, Scope, Sitter, Standing, TextInput, Verdict, talk, words,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ceremony;
use crate::checkpoint::Checkpoint;
use crate::flow::{Bout, Step};
use crate::interval::Interval;
use crate::revise::Settled;
use crate::show::Show;
use crate::stage::{Stage, Start};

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
                self.recap =
                    Some(Recap { scene: self.stage.scene(Viewer::Host), seats: self.stage.seats.clone() });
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
        let open = self.open_result().ok_or("No result is open to a ruling now.")?;
        open.admit(placing)?;
        if open.entered == Some(placing) {
            return Err("That is the result already.".into());
        } else if open.entered.is_none() {
            let [winners, losers] =
                [placing.winners, placing.losers].map(|seats| self.stage.inner_seats(seats));
            self.stage.contest.apply(&TextInput::Ruling(Ruling::Result(Placing { winners, losers })))?;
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
        self.advance();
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
        let word = if goes_on { "ready" } else { "resign" };
        for seat in leavers.iter().filter_map(|seat| self.stage.inner(seat)).collect::<Vec<_>>() {
            // It is refused if they have already resigned from this match.
            let _ = self.stage.contest.apply(&TextInput::Proxy(seat, word.to_owned()));
        }
    }

    fn seated(&self, seat: Seat) -> Result<Seat, Refusal> {
        self.stage.inner(seat).ok_or_else(|| "You are not in this match.".into())
    }

    fn aside(&self, seat: Seat) -> Aside {
        Aside::new(self.show.garnets.held(seat), talk::reach(&self.channels(), seat))
    }

    fn take_move(
        &mut self,
        input: fn(Seat, String) -> TextInput,
        seat: Seat,
        text: &str,
    ) -> Result<(), Refusal> {
        match self.stage.inner(seat) {
            _ if !self.show.cast.everyone().contains(seat) => return Err("There is no such seat.".into()),
            _ if words::fold(text) == "resign" && !self.show.progress.plan.is_series() => {
                self.show.quit(seat, "quits the season")
            }
            _ if words::fold(text) == "resign" && !matches!(self.step, Step::Playing(_)) => {
                self.show.quit(seat, "concedes");
                self.end();
            }
            Some(inner) => self.stage.contest.apply(&input(inner, text.to_owned()))?,
            None if words::fold(text) == "here" => {}
            None => {
                let (garnets, to) = self.aside(seat).gift(text, &self.show.cast)?;
                self.show.post(Transfer::gift(seat, to, garnets));
                self.show.reports.push(Report::Gift { from: seat, to, garnets });
            }
        }
        Ok(())
    }

    /// Waits from one deadline to the next, since a match may end and another begin on the way.
    fn wait(&mut self, mut left: Millis) -> Result<(), Refusal> {
        while left > Millis::ZERO && !self.is_over() {
            let standing = self.stage.contest.standing();
            let length = standing.due.map_or(left, |due| left.min(due - standing.now));
            self.stage.contest.apply(&TextInput::Wait(length))?;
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

impl Match for Run {
    fn cast(&self) -> &Cast {
        &self.show.cast
    }

    fn apply(&mut self, input: &TextInput) -> Result<(), Refusal> {
        match input {
            _ if self.is_over() => return Err("The season is over.".into()),
            TextInput::Wait(length) => return self.wait(*length),
            TextInput::Move(seat, _) if self.show.progress.quitters.contains(*seat) => {
                return Err("You have resigned.".into());
            }
            TextInput::Move(seat, text) => {
                self.take_move(TextInput::Move, *seat, text)?;
                self.show.progress.attended[*seat] = self.show.progress.episode + 1;
            }
            TextInput::Proxy(seat, text) => self.take_move(TextInput::Proxy, *seat, text)?,
            &TextInput::Ruling(Ruling::Garnets(seat, change)) => match self.stage.inner(seat) {
                Some(inner) => {
                    self.stage.contest.apply(&TextInput::Ruling(Ruling::Garnets(inner, change)))?
                }
                None => self.show.post(self.show.garnets.correction(seat, change)?),
            },
            &TextInput::Ruling(Ruling::Result(placing)) => return self.rule_on_result(placing),
            TextInput::Ruling(_) => self.stage.contest.apply(input)?,
        }
        self.is_fresh = false;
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
            garnets.overlay(&inner.garnets, &stage.seats);
        }
        let place = |seat| (show.score(seat), !quitters.contains(seat), show.garnets.held(seat));
        Standing {
            now: stage.start.time + inner.now,
            step: stage.start.step + inner.step,
            clock: stage.clock(inner.clock),
            effort: inner.effort,
            awaited: stage.outer(inner.awaited),
            may_pass: stage.outer(inner.may_pass),
            due: inner.due.map(|due| stage.start.time + due),
            said_ready: stage.outer(inner.said_ready),
            not_waited_for: stage.outer(inner.not_waited_for),
            has_deal_to_answer: Seats::EMPTY,
            absent: stage.outer(inner.absent) | quitters,
            away: stage.outer(inner.away),
            day: inner.day,
            resigned: quitters,
            seated: stage.outer(inner.seated),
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
            Some(seat) if self.stage.inner(seat).is_none() => {
                let house = self.aside(seat).offered(&self.show.cast);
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
        let watching = everyone - self.stage.seats.iter().copied().collect();
        let rooms =
            [Channel::private("Green room", watching & alive), Channel::private("Lounge", watching - alive)];
        let booths = self
            .show
            .cast
            .competitors()
            .iter()
            .map(|seat| Channel::private(Channel::CONFESSIONAL, seat.into()));
        self.stage.channels().into_iter().chain(rooms).chain(booths).collect()
    }

    fn thought(&self, seat: Seat, bot: Bot, rapport: Relationships) -> Option<BotTask> {
        self.stage.contest.thought(self.stage.inner(seat)?, bot, rapport.among(&self.stage.seats))
    }

    fn adviser(&self, seat: Seat, asked: Option<&str>) -> Option<garnet_core::genius::AdviceTask> {
        // The picker has hints, but a review is of the games themselves.
        self.step.bout().filter(|_| asked.is_none() || matches!(self.step, Step::Playing(_)))?;
        self.stage.contest.adviser(self.stage.inner(seat)?, asked)
    }

    /// The next ceremony's moves can be promised at any time before it.
    fn means(&self, seat: Seat) -> DealOptions {
        let has_ceremony = self.next_ceremony() < self.show.progress.plan.episodes.len();
        let ceremony =
            ceremony::Move::VERBS.iter().filter(|_| has_ceremony && self.show.alive().contains(seat));
        let mut own = self.stage.inner(seat).map(|inner| self.stage.contest.means(inner));
        own.iter_mut().filter(|_| self.has_nothing_to_tell()).for_each(|own| own.tellable = &[]);
        let coming = || DealOptions::promisable(self.game_verbs()).collect::<Vec<_>>();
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

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        if self.has_nothing_to_tell() {
            return Err("There is nothing to tell now.".into());
        }
        let claim = self.stage.contest.claim(self.seated(teller)?, text)?;
        Ok(Claim { outlasts_game: self.step.is_interval(), ..claim })
    }

    fn secrets(&self, seat: Seat) -> Vec<Claim> {
        self.stage.inner(seat).map(|inner| self.stage.contest.secrets(inner)).unwrap_or_default()
    }

    fn is_free_to(&self, seat: Seat, vow: &PromisedMove) -> bool {
        self.stage.inner(seat).is_some_and(|inner| self.stage.contest.is_free_to(inner, vow))
    }

    fn scope_of(&self, verb: &Verb) -> Scope {
        if ceremony::Move::VERBS.contains(verb) {
            let episode = self.show.progress.plan.skipped + self.next_ceremony() + 1;
            return Scope { occasion: Some(format!("at episode {episode}'s ceremony")), ..Scope::default() };
        }
        match &self.step {
            Step::Briefing(bout) => {
                self.show.preview(bout).map(|game| game.scope_of(verb)).unwrap_or_default()
            }
            _ => self.stage.contest.scope_of(verb),
        }
    }

    fn set_aside(&mut self, garnets: BySeat<u32>) {
        self.stage.contest.set_aside(self.stage.seats.iter().map(|&seat| garnets[seat]).collect());
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if let Some(inner) = self.stage.inner(seat) {
            self.stage.contest.redeal(inner, chance);
        }
    }

    fn rulings(&self) -> Vec<Offered> {
        self.stage.contest.rulings()
    }

    fn open_result(&self) -> Option<OpenResult> {
        match &self.step {
            Step::Over => None,
            Step::Playing(bout) => self.stage.contest.open_result().map(|open| OpenResult {
                stage: self.stage.start.stage,
                game: self.show.fixture(bout).game.clone(),
                competitors: self.stage.outer(open.competitors),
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
