//! A season in play, which looks from outside like one long match.

use garnet_bots::Bot;
use garnet_contest::{
    AdviceTask, BotPlayed, BotTask, Command, CommandError, Contest, ContestOutput, ContestOverview,
    GameOnTable, HostAccess, HouseMove, InMatch, Input, MoveRefusal, Negotiator, PromptView, ResultView,
    Ruling, Scene, SeatView,
};
use garnet_core::log::{Mover, Signal};
use garnet_core::notation::Menu;
use garnet_core::prelude::*;
use garnet_core::{OpenResult, Placing, Posting, Reason, talk};
use garnet_referee::{Referee, RulingRefusal};
use serde_json::Value;

use crate::applied_result::AppliedResult;
use crate::checkpoint::{RecapScene, SeasonCheckpoint};
use crate::current_match::{CurrentMatch, MatchOffset};
use crate::highlights::Highlights;
use crate::state::{QuitReason, SeasonState};
use crate::step::{SeasonMatch, SeasonStep};

#[reasons]
enum SeasonRefusal {
    Over,
    SameResult,
}

pub(crate) struct SeasonContest {
    pub(crate) state: SeasonState,
    pub(crate) step: SeasonStep,
    pub(crate) current: CurrentMatch,
    recap: Option<RecapScene>,
    highlights: Highlights,
    /// Whether the last input started the current match. A checkpoint is taken only then.
    has_just_started: bool,
}

impl SeasonContest {
    pub(crate) fn new(mut state: SeasonState) -> Result<Self, SetupError> {
        let step = state.first_step();
        Self::at(state, step, MatchOffset::default(), None)
    }

    /// A season at the start of `step`.
    pub(crate) fn at(
        mut state: SeasonState,
        step: SeasonStep,
        offset: MatchOffset,
        recap: Option<RecapScene>,
    ) -> Result<Self, SetupError> {
        let current = state.start_step(&step, offset)?;
        let mut season =
            Self { state, step, current, recap, highlights: Highlights::default(), has_just_started: false };
        season.advance();
        season.has_just_started = false;
        Ok(season)
    }

    fn is_over(&self) -> bool {
        matches!(self.step, SeasonStep::Over)
    }

    /// A checkpoint of revision 1 has no highlights, and an import compares checkpoints.
    fn keeps_highlights(&self) -> bool {
        matches!(self.step, SeasonStep::Playing(SeasonMatch::Death(_))) && !self.state.setup.began_before(2)
    }

    /// Goes on to the next step for as long as the current one's match is over.
    fn advance(&mut self) {
        while !self.is_over() {
            self.move_for_quitters();
            let reports = self.current.drain();
            if self.keeps_highlights() {
                self.highlights.note(&reports, self.current.scores());
            }
            self.state.reports.extend(reports);
            let Some(outcome) = self.current.outcome() else { return };
            self.book_current_match();
            self.step = self.state.next_step(self.step.clone(), &self.current, outcome);
            if self.is_over() {
                self.state.crown();
                return;
            }
            if self.step.is_recap() {
                self.recap = Some(RecapScene {
                    scene: Scene { highlights: self.highlights.take(), ..self.current.scene(Viewer::Host) },
                    seating: self.current.seating,
                });
            } else if matches!(self.step, SeasonStep::Playing(_) | SeasonStep::Items) {
                // Once another match is under way, the last one's result can no longer be corrected.
                self.recap = None;
                self.state.progress.last_result = None;
            }
            self.start_step();
        }
    }

    /// Enters the current match's transfers in the season's ledger.
    fn book_current_match(&mut self) {
        for posting in self.current.postings() {
            self.state.book(posting);
        }
    }

    /// Replaces the current match with the one for `self.step`. If that cannot start, the season ends and says why.
    fn start_step(&mut self) {
        match self.state.start_step(&self.step, self.current.next_offset()) {
            Ok(started) => {
                self.current = started;
                self.has_just_started = true;
            }
            Err(error) => {
                self.state.announce(message!("cannot-go-on", cause = error.message()));
                self.end();
            }
        }
    }

    /// Ends the match that is being played, or else corrects the last one's result.
    fn rule_on_result(&mut self, placing: Placing) -> Result<(), Refusal> {
        let open = self.open_result().ok_or(RulingRefusal::NoOpenResult)?;
        open.check(placing)?;
        match open.entered {
            None => self.current.rule(&Ruling::Result(placing)),
            Some(entered) if entered == placing => Err(SeasonRefusal::SameResult.into()),
            Some(_) => {
                self.correct_result(placing);
                Ok(())
            }
        }
    }

    /// Abandons the current step, and goes back to the last match's recap with another result.
    fn correct_result(&mut self, placing: Placing) {
        self.book_current_match();
        if let (SeasonStep::Briefing(_), Some(briefing)) = (&self.step, self.current.interval()) {
            self.state.copy_token_from(briefing);
        }
        self.step = self.state.correct_result(placing);
        self.state.progress.sitting = None;
        if let SeasonStep::Recap(_, outcome) = &self.step
            && let Some(recap) = &mut self.recap
            && let Some(verdict) = &mut recap.scene.verdict
        {
            *verdict = ResultView {
                cause: verdict.cause.take(),
                ..ResultView::new(outcome.as_ref().unconverted(), verdict.scores.clone())
            };
        }
        self.start_step();
    }

    fn end(&mut self) {
        self.step = SeasonStep::Over;
        self.state.crown();
    }

    /// Says `ready` or `resign` in the current match for those who have quit the season.
    fn move_for_quitters(&mut self) {
        let staying = self.state.alive() - self.state.progress.quitters;
        let command =
            if self.step.is_interval() && !staying.is_empty() { Command::READY } else { Command::RESIGN };
        for seat in self.quitters_to_move_for().iter() {
            let Some(at_table) = self.current.seating.seat_of(seat) else { continue };
            // They may have resigned from this match already, and another's resignation may have ended it.
            if self.current.is_playing(at_table) {
                let taken = self.current.command(Mover::StandIn, at_table, &command);
                taken.expect("a seat that is still playing can always be ready or resign");
            }
        }
    }

    /// The quitters who leave the current step. A bot plays on for the rest, so that others' games are not spoiled.
    fn quitters_to_move_for(&self) -> Seats {
        let quitters = self.state.progress.quitters;
        let staying = self.state.alive() - quitters;
        if self.step.is_interval() || staying.len() < 2 {
            return quitters;
        }
        match &self.step {
            SeasonStep::Playing(SeasonMatch::Main) | SeasonStep::Ceremony(_) => Seats::EMPTY,
            SeasonStep::Picking(duel) | SeasonStep::Playing(duel) => {
                quitters & self.state.competitors(duel).into_iter().collect()
            }
            _ => quitters,
        }
    }

    /// The moves of a seat that has no part in the game on the table.
    fn bystanders_menu(&self, seat: Seat) -> Menu {
        let mut prompt = Prompt::default();
        prompt
            .offer(HouseMove::Give, (1..=self.state.garnets.held(seat), talk::reach(&self.channels(), seat)));
        prompt.allow(HouseMove::Resign);
        prompt.into_menu()
    }

    fn take_command(&mut self, mover: Mover, seat: Seat, command: &Command) -> Result<(), Refusal> {
        if !self.state.cast.everyone().contains(seat) {
            return Err(MoveRefusal::NoSuchSeat.into());
        }
        if mover == Mover::Player && self.state.progress.quitters.contains(seat) {
            return Err(MoveRefusal::Resigned.into());
        }
        let is_resignation = *command == Command::RESIGN;
        if is_resignation && !self.state.progress.schedule.is_series() {
            self.state.quit(seat, QuitReason::Resigned);
        } else if is_resignation && !matches!(self.step, SeasonStep::Playing(_)) {
            self.state.quit(seat, QuitReason::ConcededSeries);
            self.end();
        } else if let Some(at_table) = self.current.seating.seat_of(seat) {
            self.current.command(mover, at_table, command)?;
        } else {
            self.take_bystanders_command(seat, command)?;
        }
        if mover == Mover::Player {
            self.state.progress.attended[seat] = self.state.progress.episode + 1;
        }
        Ok(())
    }

    fn take_bystanders_command(&mut self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::House(HouseMove::Here) => {}
            Command::House(gift @ HouseMove::Give(garnets, to)) => {
                self.bystanders_menu(seat).check(&gift.phrase(), &self.state.cast)?;
                self.state.transfer(Transfer::gift(seat, to, garnets));
                self.state.reports.push(ContestOutput::Signal(Signal::Gift { from: seat, to, garnets }));
            }
            _ => return Err(CommandError::NotAtTable.into()),
        }
        Ok(())
    }

    fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        match *ruling {
            Ruling::Result(placing) => self.rule_on_result(placing),
            Ruling::Garnets(seat, change) if self.current.seating.seat_of(seat).is_none() => {
                self.state.transfer(self.state.garnets.correction(seat, change)?);
                Ok(())
            }
            _ => self.current.rule(ruling),
        }
    }

    /// Waits from one deadline to the next, since a match may end and another begin on the way.
    fn wait(&mut self, mut left: Millis) -> Result<(), Refusal> {
        while left > Millis::ZERO && !self.is_over() {
            let length = self.current.time_to_next_change().map_or(left, |time| left.min(time));
            self.current.wait(length)?;
            self.has_just_started = false;
            self.advance();
            left = left - length;
        }
        Ok(())
    }

    /// The finished match, with the clock and the prompt of the interval that follows it.
    fn recap_scene(&self, RecapScene { scene, seating }: &RecapScene, viewer: Viewer) -> Scene {
        let interval = self.current.scene(viewer);
        let in_scene = |seat| seating.seat_of(seat).map(InMatch::unconverted);
        let sitter = |seat: Seat, sitter: &SeatView| {
            let garnets = interval.seats[seating.to_season(InMatch::new(seat))].garnets;
            // A death match's stakes change hands after its end.
            let is_death_match = matches!(self.step.season_match(), Some(SeasonMatch::Death(_)));
            let stakes = if is_death_match { garnets as i32 - sitter.garnets as i32 } else { 0 };
            SeatView { garnets, gain: sitter.gain + stakes, ..sitter.clone() }
        };
        Scene {
            you: viewer.seat().and_then(in_scene),
            seats: scene.seats.map(sitter),
            ready: seating.seats_of(interval.ready).unconverted(),
            description: Message::lines([scene.description.clone(), interval.description]),
            clock: interval.clock,
            prompt: interval.prompt,
            day: interval.day,
            ..scene.clone()
        }
    }

    fn scene_in_play(&self, viewer: Viewer) -> Scene {
        let mut scene = match &self.recap {
            Some(recap) if self.step.is_recap() => {
                self.recap_scene(recap, viewer).with_correction_explained()
            }
            _ => self.current.scene(viewer),
        };
        let Some(seat) = viewer.seat() else { return scene };
        if self.state.progress.quitters.contains(seat) {
            scene.prompt = None;
        } else if self.current.seating.seat_of(seat).is_none() {
            let house = self.bystanders_menu(seat).offered(&self.state.cast);
            scene.prompt = Some(PromptView { id: self.overview().step, moves: vec![], house });
        }
        scene
    }

    /// The scene once the season is over.
    fn closing_scene(&self, viewer: Viewer) -> Scene {
        let state = &self.state;
        let sitter = |seat, member: &_| {
            SeatView::new(member, state.garnets.held(seat), state.progress.quitters.contains(seat))
        };
        let scene = Scene {
            game: state.progress.schedule.id.clone(),
            seats: state.cast.members().map(sitter),
            you: viewer.seat(),
            description: message!(&state.cast, "view-champion", champion = state.progress.champion),
            verdict: self.overview().verdict(),
            ..Scene::default()
        };
        match state.explanation() {
            Some(explanation) => scene.explained(explanation),
            None => scene,
        }
    }
}

impl Contest for SeasonContest {
    fn cast(&self) -> &Cast {
        &self.state.cast
    }

    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(SeasonRefusal::Over.into());
        }
        let matches_before = self.current.offset.matches;
        match input {
            Input::Wait(length) => return self.wait(*length),
            Input::Command { seat, mover, command } => self.take_command(*mover, *seat, command)?,
            Input::Ruling(ruling) => self.rule(ruling)?,
        }
        // An input starts another step at once only if it corrects a result.
        self.has_just_started = self.current.offset.matches != matches_before;
        self.advance();
        Ok(())
    }

    fn drain(&mut self) -> Vec<ContestOutput> {
        std::mem::take(&mut self.state.reports)
    }

    fn overview(&self) -> ContestOverview {
        let state = &self.state;
        let in_match = self.current.overview(state.garnets.clone());
        let competitors = state.cast.competitors();
        let quitters = state.progress.quitters;
        let place = |seat| (state.score(seat), !quitters.contains(seat), state.garnets.held(seat));
        ContestOverview {
            absent: in_match.absent | quitters,
            resigned: quitters,
            episode: Some(state.progress.episode),
            is_interval: self.step.is_interval(),
            scores: state.cast.members().map(|seat, _| competitors.contains(seat).then(|| state.score(seat))),
            garnets: if self.is_over() { state.garnets.clone() } else { in_match.garnets },
            outcome: self.is_over().then(|| Outcome::by(competitors, place)),
            ..in_match
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let scene = if self.is_over() { self.closing_scene(viewer) } else { self.scene_in_play(viewer) };
        Scene { programme: Some(self.state.programme(viewer, &self.step, &scene.game)), ..scene }
    }

    /// Those who are still in have secrets, so they do not share a room with those who are out.
    fn channels(&self) -> Vec<Channel> {
        let everyone = self.state.cast.everyone();
        let alive = self.state.alive();
        if self.is_over() || self.state.progress.schedule.is_series() {
            return vec![Channel::hall(everyone)];
        }
        let watching = everyone - self.current.seating.at_table().iter().copied().collect();
        let rooms =
            [Channel::private("Green room", watching & alive), Channel::private("Lounge", watching - alive)];
        let booths = self.state.cast.competitors().iter().map(Channel::confessional);
        self.current.channels().into_iter().chain(rooms).chain(booths).collect()
    }

    fn table(&self) -> GameOnTable<'_> {
        self.current.table()
    }

    fn referee_mut(&mut self) -> InMatch<&mut Referee> {
        self.current.referee_mut()
    }
}

impl BotPlayed for SeasonContest {
    fn bot_task(&self, seat: Seat, bot: Bot, negotiator: Option<Negotiator>) -> Option<BotTask> {
        self.current.bot_task(seat, bot, negotiator)
    }

    fn advice_task(&self, seat: Seat, asked: Option<&Phrase>) -> Option<AdviceTask> {
        // The picker has hints, but a review is of the games themselves.
        if self.step.season_match().is_none()
            || (asked.is_some() && !matches!(self.step, SeasonStep::Playing(_)))
        {
            return None;
        }
        self.current.advice_task(seat, asked)
    }
}

impl HostAccess for SeasonContest {
    fn open_result(&self) -> Option<OpenResult> {
        match &self.step {
            SeasonStep::Over => None,
            SeasonStep::Playing(season_match) => {
                let game = self.state.progress.game_for(season_match).game.clone();
                Some(OpenResult { game, ..self.current.open_result()? })
            }
            _ => self.state.progress.last_result.as_ref().map(AppliedResult::open_result),
        }
    }

    fn postings(&self) -> Vec<Posting> {
        let mut postings = self.state.progress.postings.clone();
        if !self.is_over() {
            postings.extend(
                self.current
                    .postings()
                    .into_iter()
                    .map(|posting| Posting { during: Some(self.state.ledger_section()), ..posting }),
            );
        }
        postings
    }

    fn checkpoint(&self) -> Option<Value> {
        if !self.has_just_started || !self.step.is_interval() {
            return None;
        }
        Some(SeasonCheckpoint::write(&self.state, &self.step, self.current.offset, self.recap.clone()))
    }
}
