//! A guest answers from the life that it was dealt. A competitor learns a few subjects thoroughly, and asks the
//! question that is likeliest to split the guests.

use garnet_bots::prelude::*;

use super::lives::{Level, Life, Subject};
use super::question::Built;
use super::setup::GUESTS;
use super::view::{Notebook, Stage};
use super::{Answer, FiveFive, Move, bargaining};

impl Bots for FiveFive {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (seat, view) = (bot.seat, bot.view);
        if let Some(life) = &view.lives[seat] {
            return as_guest(bot, life);
        }
        let notebook = &*bargaining::pooled_notebook(bot)?;
        let fresh = fresh_subjects(notebook);
        if view.stage == Stage::Interviews {
            if lingers(bot, chance) {
                return None;
            }
            return interview(bot, notebook, fresh, chance).or(view.tables[seat].map(|_| Move::Leave));
        }
        let guests = bot.cast.playing(Part::Guest);
        let questions = chance.shuffled(Built::every().filter(|built| fresh.contains(built.subject)));
        let best = questions
            .into_iter()
            .max_by_key(|&built| (even_split(built, notebook, guests) * 200.0) as u32)?;
        Some(Move::Pose(best.subject, best.number))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

fn as_guest(bot: &BotSeat<FiveFive>, life: &Life) -> Option<Move> {
    if let Some(enquiry) = bot.view.enquiries.first() {
        return Some(life.on(enquiry.subject).map_or(Move::Demur, Move::Reply));
    }
    let (asker, question) =
        bot.view.questions.iter().find(|&(asker, _)| bot.prompt.allows(&Move::Answer(asker, Answer::No)))?;
    let built = question.as_ref()?.built;
    let is_yes = built.and_then(|built| Some(built.subject.means_yes(built.number, life.on(built.subject)?)));
    Some(Move::Answer(
        asker,
        is_yes.map_or(Answer::Private, |is_yes| if is_yes { Answer::Yes } else { Answer::No }),
    ))
}

fn interview(
    bot: &BotSeat<FiveFive>,
    notebook: &Notebook,
    fresh: Set<Subject>,
    chance: &mut Chance,
) -> Option<Move> {
    let (unknown, busy) = (|subject| unasked(bot, notebook, subject), busy(bot));
    let open = fresh.filter(|subject| notebook.time > 0 && !(unknown(subject) - busy).is_empty());
    let subject = chance.among(open.lowest(|subject| unknown(subject).len()))?;
    Some(Move::Ask(chance.among(unknown(subject) - busy)?, subject))
}

/// At a table that it shares, it waits half the time. Two bots who want the same guests would otherwise go from table
/// to table together for ever.
pub(super) fn lingers(bot: &BotSeat<FiveFive>, chance: &mut Chance) -> bool {
    bot.view.tables[bot.seat].is_some_and(|guest| busy(bot).contains(guest)) && chance.percent(50)
}

pub(super) fn fresh_subjects(notebook: &Notebook) -> Set<Subject> {
    Set::all() - notebook.asked.iter().filter_map(|asked| Some(asked.question.built?.subject)).collect()
}

/// The guests whom it has yet to ask about a subject.
pub(super) fn unasked(bot: &BotSeat<FiveFive>, notebook: &Notebook, subject: Subject) -> Seats {
    let noted = notebook.notes.iter().filter(|note| note.subject == subject).map(|note| note.guest);
    let asked =
        bot.view.enquiries.iter().filter(|enquiry| enquiry.subject == subject).map(|enquiry| enquiry.guest);
    bot.cast.playing(Part::Guest) - noted.chain(asked).collect()
}

/// The guests who have a rival at their table.
pub(super) fn busy(bot: &BotSeat<FiveFive>) -> Seats {
    bot.view.tables.iter().filter(|&(other, _)| other != bot.seat).filter_map(|(_, table)| *table).collect()
}

/// The chance that exactly half say yes.
fn even_split(Built { subject, number }: Built, notebook: &Notebook, guests: Seats) -> f64 {
    let usual: u32 = Level::every()
        .filter(|&level| subject.means_yes(number, level))
        .map(|level| subject.share(level))
        .sum();
    let mut odds = [0.0; GUESTS + 1];
    odds[0] = 1.0;
    for guest in guests.iter() {
        let note = notebook.notes.iter().rfind(|note| (note.guest, note.subject) == (guest, subject));
        let known = note.map(|note| note.level.is_some_and(|level| subject.means_yes(number, level)));
        let yes = known.map_or(f64::from(usual) / 21.5, f64::from);
        odds = std::array::from_fn(|count| {
            odds[count] * (1.0 - yes) + count.checked_sub(1).map_or(0.0, |fewer| odds[fewer] * yes)
        });
    }
    odds[GUESTS / 2]
}
