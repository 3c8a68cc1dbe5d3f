//! The plan is to share notes, which saves everyone asks. One false note spoils a rival's even split.

use std::borrow::Cow;

use garnet_bots::prelude::*;

use super::interviews::Note;
use super::view::{Notebook, Stage};
use super::{Fact, FiveFive, Move, View};

impl Bargaining for FiveFive {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 9,
        pools_facts: true,
        is_for_everyone: true,
    });

    /// A guest will not speak to the asker while a rival sits there too.
    fn requests(view: &View, cast: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let is_seated =
            view.stage == Stage::Interviews && view.tables.get(mover).is_some_and(Option::is_some);
        if is_seated && cast.competitors().contains(asker) { vec![Term::will(&Move::Leave)] } else { vec![] }
    }

    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        let note = chance.pick(&bot.view.notebooks.get(bot.seat)?.as_ref()?.notes)?;
        Some(Fact::Heard(note.guest, note.subject, chance.among(Set::all().without(note.level?))?))
    }

    /// It returns a note for a note.
    fn approach(bot: &BotSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        let is_owed = bot.plan().is_none() && bot.trusts(to) && bot.heard_from(to).count() > bot.told(to);
        Fact::known(bot.view, bot.seat).get(bot.told(to)).filter(|_| is_owed).map(Approach::tell)
    }

    fn worth(_: &BotSeat<Self>, _: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        (Move::from_phrase(action)? == Move::Leave).then_some(0)
    }
}

/// A competitor's notebook, with what the rivals whom it trusts have told it. Its own notes come last, and so prevail.
pub(super) fn pooled_notebook<'a>(bot: &BotSeat<'a, FiveFive>) -> Option<Cow<'a, Notebook>> {
    let own = bot.view.notebooks[bot.seat].as_ref()?;
    let tellers = bot.cast.competitors().filter(|other| bot.trusts(other));
    let mut notes: Vec<Note> = (tellers.iter().flat_map(|other| bot.heard_from(other)))
        .map(|(Fact::Heard(guest, subject, level), _)| Note { guest, subject, level: Some(level) })
        .filter(|note| bot.cast.playing(Part::Guest).contains(note.guest))
        .collect();
    if notes.is_empty() {
        return Some(Cow::Borrowed(own));
    }
    notes.extend_from_slice(&own.notes);
    Some(Cow::Owned(Notebook { notes, ..own.clone() }))
}
