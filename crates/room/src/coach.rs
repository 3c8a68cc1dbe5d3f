//! What the genius bot makes of a person's play: a hint in practice, and a review of a duel.

use garnet_core::genius::{Advice, AdviceTask};
use garnet_core::script::Script;
use garnet_core::{Catalogue, Chance, Match, Part, Refusal, Report, Seat, Setup, TextInput, Viewer};

use crate::protocol::{Coaching, Note};
use crate::{Key, Room, Stage};

/// The most moves that one request has weighed.
const PAGE: usize = 6;
const OTHER_RULES: &str = "The rules have changed since this match, so it cannot be coached.";

/// A hint and a review draw alike, so that a player who followed the one is not corrected by the other.
fn chance_at(setup: &Setup, step: u32) -> Chance {
    Chance::new(setup.seed.derive(&format!("coach {step}")))
}

impl Room {
    /// Whether one person is playing, among bots.
    pub(crate) fn is_practice(&self) -> bool {
        self.charter.people.iter().filter(|person| person.bot().is_none()).count() == 1
    }

    /// Readies the thinking for a hint, which can be done on any thread. Asking again gives the same one.
    pub fn hint(&self, key: &Key) -> Result<impl FnOnce() -> Result<Advice, Refusal> + use<>, Refusal> {
        const NONE: &str = "There is nothing that the genius bot would do now.";
        let seat = self.seat(key)?;
        let live = match &self.stage {
            _ if !self.is_practice() => return Err("Hints are only for practice against bots.".into()),
            Stage::Live(live) if live.reading.is_empty() => live,
            _ => return Err("The match is not under way.".into()),
        };
        let adviser = live.contest.adviser(seat, None).ok_or(NONE)?;
        let mut chance = chance_at(&live.setup, live.step());
        Ok(move || adviser(&mut chance).ok_or_else(|| NONE.into()))
    }
}

fn is_duellist(contest: &dyn Match, seat: Seat) -> bool {
    let scene = contest.scene(Viewer::Seat(seat));
    let competitors = scene.seats.such_that(|sitter| sitter.part == Part::Competitor);
    competitors.len() == 2 && scene.you.is_some_and(|you| competitors.contains(you))
}

/// Weighs a few of the moves that a player made in a finished match's duels, starting at the one numbered `from`.
pub fn review(catalogue: &Catalogue, script: &str, player: &str, from: usize) -> Result<Coaching, Refusal> {
    let script = Script::read(script).map_err(|_| OTHER_RULES)?;
    let (mut contest, setup) = (script.start(catalogue).map_err(|_| OTHER_RULES)?, &script.setup);
    let inputs = script.inputs(contest.cast()).map_err(|_| OTHER_RULES)?;
    let seat = contest.cast().find(player).map_err(|_| "Nobody of that name played in this match.")?;
    let (mut events, mut moves, mut page) = (0, 0, Vec::<(usize, u32, AdviceTask)>::new());
    for input in &inputs {
        events += contest.drain().into_iter().filter_map(Report::told).count();
        if let TextInput::Move(mover, text) = input
            && *mover == seat
            && is_duellist(&*contest, seat)
            && let Some(adviser) = contest.adviser(seat, Some(text))
        {
            page.extend((moves >= from && page.len() < PAGE).then_some((
                events,
                contest.standing().step,
                adviser,
            )));
            moves += 1;
        }
        contest.apply(input).map_err(|_| OTHER_RULES)?;
    }
    let next = Some(from.saturating_add(page.len())).filter(|&next| next < moves);
    let weigh = |(after, step, adviser): (usize, u32, AdviceTask)| {
        let Advice { choice, asked } = adviser(&mut chance_at(setup, step))?;
        Some(Note { after, made: asked?, choice })
    };
    Ok(Coaching { moves, next, notes: page.into_iter().filter_map(weigh).collect() })
}
