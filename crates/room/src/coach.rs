//! What the genius bot makes of a person's play: a hint in practice, and a review of a duel.

use garnet_core::log::Mover;
use garnet_core::{Chance, Part, Seat, Setup, Viewer};
use garnet_match::script::Script;
use garnet_match::{AdviceTask, Catalogue, CoachAdvice, Command, Input, Match};
use garnet_protocol::{CoachNote, Coaching};

use crate::{CoachError, Key, Room, RoomError};

/// The most moves that are weighed for one request.
const MOVES_A_PAGE: usize = 6;

/// A hint and a review draw alike, so that a player who followed the one is not corrected by the other.
fn chance_at(setup: &Setup, step: u32) -> Chance {
    Chance::new(setup.seed.derive(&format!("coach {step}")))
}

impl Room {
    /// Whether one person is playing, among bots.
    pub(crate) fn is_practice(&self) -> bool {
        self.config.people.iter().filter(|person| !person.is_bot()).count() == 1
    }

    /// Readies the thinking for a hint, which can be done on any thread. Asking again gives the same one. The match
    /// is no longer rated.
    pub fn hint(
        &mut self,
        key: &Key,
    ) -> Result<impl FnOnce() -> Result<CoachAdvice, RoomError> + use<>, RoomError> {
        let seat = self.seat(key)?;
        if !self.is_practice() {
            return Err(CoachError::NotPractice.into());
        }
        let live = self.live().filter(|live| live.has_begun()).ok_or(CoachError::NotUnderWay)?;
        let adviser = live.contest.advice_task(seat, None).ok_or(CoachError::NoAdvice)?;
        let mut chance = chance_at(&self.config.setup, live.step());
        if !self.config.was_hinted {
            self.config.was_hinted = true;
            self.save_config();
        }
        Ok(move || adviser(&mut chance).ok_or(CoachError::NoAdvice.into()))
    }
}

struct MoveToWeigh {
    /// How many events came before the move.
    events_before: usize,
    step: u32,
    adviser: AdviceTask,
}

impl MoveToWeigh {
    fn weigh(self, setup: &Setup) -> Option<CoachNote> {
        let CoachAdvice { choice, asked } = (self.adviser)(&mut chance_at(setup, self.step))?;
        Some(CoachNote { after: self.events_before, made: asked?, choice })
    }
}

fn is_duellist(contest: &Match, seat: Seat) -> bool {
    let scene = contest.scene(Viewer::Seat(seat));
    let competitors = scene.seats.such_that(|sitter| sitter.part == Part::Competitor);
    competitors.len() == 2 && scene.you.is_some_and(|you| competitors.contains(you))
}

/// Weighs a few of the moves that a player made in a finished match's duels, starting at the one numbered `from`.
pub fn review(catalogue: &Catalogue, script: &str, player: &str, from: usize) -> Result<Coaching, RoomError> {
    let script = Script::read(script).map_err(|_| CoachError::RulesChanged)?;
    let mut contest = script.start(catalogue).map_err(|_| CoachError::RulesChanged)?;
    let inputs = script.inputs(contest.cast()).map_err(|_| CoachError::RulesChanged)?;
    let seat = contest.cast().find(player).map_err(|_| CoachError::UnknownPlayer)?;
    let mut events = 0;
    let mut moves = 0;
    let mut page = vec![];
    for input in &inputs {
        events += contest.drain().iter().filter(|entry| entry.is_for_feed()).count();
        let input = contest.read(input).map_err(|_| CoachError::RulesChanged)?;
        if let Input::Command { seat: mover, mover: Mover::Player, command: Command::Game(action) } = &input
            && *mover == seat
            && is_duellist(&contest, seat)
            && let Some(adviser) = contest.advice_task(seat, Some(action))
        {
            if moves >= from && page.len() < MOVES_A_PAGE {
                page.push(MoveToWeigh { events_before: events, step: contest.overview().step, adviser });
            }
            moves += 1;
        }
        contest.apply(&input).map_err(|_| CoachError::RulesChanged)?;
    }
    let page_end = from.saturating_add(page.len());
    Ok(Coaching {
        moves,
        next: (page_end < moves).then_some(page_end),
        notes: page.into_iter().filter_map(|made| made.weigh(&script.setup)).collect(),
    })
}
