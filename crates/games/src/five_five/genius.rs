//! Spends each ask where it adds most to the chance of a point, and drops a subject as soon as the replies lean too far
//! or already split well. It keeps its half-finished subjects for after the break.

use garnet_bots::Temperament;
use garnet_bots::prelude::*;

use super::lives::{Number, Subject};
use super::survey::Survey;
use super::view::{Notebook, Stage};
use super::{FiveFive, Move, bargaining, bot};

pub(super) fn think(bot: &GeniusSeat<FiveFive>, chance: &mut Chance) -> Option<Move> {
    if !bot.competes() {
        return FiveFive::casual(bot, chance);
    }
    let (view, notebook) = (bot.view, &*bargaining::pooled_notebook(bot)?);
    let options = bot.imagine(chance).options;
    let in_break = if view.turn < options.first_round { options.asks_in(options.break_time) } else { 0 };
    if view.stage == Stage::Interviews {
        interview(bot, notebook, notebook.time + in_break, chance)
    } else {
        pose(notebook, in_break)
    }
}

fn interview(
    bot: &GeniusSeat<FiveFive>,
    notebook: &Notebook,
    time: u32,
    chance: &mut Chance,
) -> Option<Move> {
    if bot::lingers(bot, chance) {
        return None;
    }
    let leave = bot.view.tables[bot.seat].map(|_| Move::Leave);
    if notebook.time == 0 {
        // To stay seated keeps that guest from any rival who is still asking.
        return leave.filter(|_| bot.temperament() != Temperament::Ruthless);
    }
    let free = |subject| bot::unasked(bot, notebook, subject) - bot::busy(bot);
    let promise = |subject: Subject| Survey::new(subject, &notebook.notes).promise(time);
    let open = bot::fresh_subjects(notebook).filter(|subject| !free(subject).is_empty());
    let Some(subject) = open.iter().max_by(|&a, &b| promise(a).total_cmp(&promise(b))) else { return leave };
    Some(Move::Ask(chance.among(free(subject))?, subject))
}

/// `time` is the number of asks still to come.
fn pose(notebook: &Notebook, time: u32) -> Option<Move> {
    let questions = bot::fresh_subjects(notebook).iter().flat_map(|subject| {
        let survey = Survey::new(subject, &notebook.notes);
        let forgone = survey.promise(time).max(0.0);
        Number::every().map(move |number| (survey.even_split(number) - forgone, Move::Pose(subject, number)))
    });
    questions.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, question)| question)
}
