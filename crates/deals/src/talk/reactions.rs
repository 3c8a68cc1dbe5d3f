//! What follows from the match itself: a ceremony's choices, broken words, and the turns of a season.

use garnet_bots::Term;
use garnet_contest::{Act, Address, Contest, DealFate, Moment, Motive, Selection};
use garnet_core::log::{FinalMove, MoveContext};
use garnet_core::notation::{Phrase, Slot};
use garnet_core::{Cast, Seat, Seats};

use crate::book::{BookEntry, Promise, Statement};
use crate::cues::{Cue, CueKind};
use crate::deeds::{Deed, DeedKind};
use crate::plans::Breach;
use crate::state::Deals;

/// How many bots introduce themselves to the hall. The rest do so to whoever greets them.
const INTRODUCTIONS: usize = 3;

impl Deals {
    /// Takes in a move, if it is one of a ceremony's choices. It must be called before the move's promises are judged.
    pub(crate) fn note_selection(&mut self, cast: &Cast, made: &FinalMove) {
        let ceremony = self.situation.ceremony.as_ref().filter(|_| self.situation.moment == Moment::Ceremony);
        let selection = ceremony.and_then(|ceremony| ceremony.selection(made.phrase.verb));
        let (Some(selection), MoveContext::Decided(menu), Some(on)) =
            (selection, &made.context, made.phrase.seats().first())
        else {
            return;
        };
        let by = made.seat;
        let among = cast
            .everyone()
            .filter(|seat| menu.allows(&Phrase { verb: made.phrase.verb, args: vec![seat.to_arg()] }));
        let is_promised = |holder| {
            let mut promised = self.book.open_promises_between(by, holder).filter_map(Term::pattern);
            promised.any(|pattern| !pattern.is_negative && pattern.matches(&made.phrase))
        };
        let motive = if cast.everyone().iter().any(is_promised) {
            Motive::Promised
        } else {
            self.mind(by).motive_for(selection, on, among)
        };
        let is_spare = selection == Selection::Spare;
        let deed = Deed {
            episode: self.episode,
            by,
            kind: if is_spare { DeedKind::Spared } else { DeedKind::Sent },
            on,
            motive,
        };
        self.book.deeds.push(deed);
        self.record_selection(cast, selection, deed);

        let victims = self.wronged_allies(deed, among);
        if selection != Selection::Nominate || !victims.is_empty() {
            self.cues.add(by, Cue::new(Address::Hall(None), CueKind::Did(deed)));
            self.cues.add(by, Cue::new(Address::Confessional, CueKind::Did(deed)));
        }
        if is_spare {
            self.cues.add(on, Cue::new(Address::Private(by), CueKind::Remark(Act::Thank, None)));
        }
        if !victims.is_empty() {
            self.betray_alliance(cast, deed, victims);
            if let Some(accuser) = self.mind(by).foremost(victims) {
                self.cue_accusation(accuser, by, Address::Hall(None));
            }
            if is_spare {
                for victim in victims.iter() {
                    self.book.deeds.push(Deed {
                        episode: self.episode,
                        by,
                        kind: DeedKind::Failed,
                        on: victim,
                        motive: Motive::Gain,
                    });
                }
            }
        }
    }

    /// The allies whom a choice wrongs, by an alliance's standing terms. A choice with no other way out wrongs nobody.
    fn wronged_allies(&self, deed: Deed, among: Seats) -> Seats {
        let allies = self.book.alliances.allies_of(deed.by);
        let has_outsider = !(among.without(deed.by) - allies).is_empty();
        match (deed.kind, allies.contains(deed.on)) {
            (DeedKind::Spared, false) => allies & among,
            (DeedKind::Sent, true) if has_outsider => deed.on.into(),
            _ => Seats::EMPTY,
        }
    }

    fn cue_accusation(&mut self, accuser: Seat, accused: Seat, address: Address) {
        let is_that =
            |cue: &Cue| matches!(cue.kind, CueKind::Remark(Act::Accuse(seat), _) if seat == accused);
        let has_accused = self.utterances[accuser].iter().any(|said| said.act == Act::Accuse(accused));
        if !has_accused && !self.cues.of(accuser).iter().any(is_that) {
            self.cues.add(
                accuser,
                Cue::new(address, CueKind::Remark(Act::Accuse(accused), Some(Motive::Betrayed))),
            );
        }
    }

    /// Takes in the entries of the past from `first` on, whose fates their seats have just learnt.
    pub(crate) fn note_verdicts(&mut self, cast: &Cast, first: usize) {
        for at in first..self.book.past.len() {
            let entry = self.book.past[at].clone();
            let motive = self.motive_for_breach(&entry);
            self.record_verdict(cast, &entry, motive);
            if entry.fate == DealFate::Broken {
                self.note_breach(&entry, motive);
            }
        }
    }

    /// A ceremony's choice has been noted with its own reason. Anything else is done out of ill will, or for gain.
    fn motive_for_breach(&self, entry: &BookEntry) -> Motive {
        match self.choice_that_broke(entry) {
            Some(deed) if deed.on == entry.to => deed.motive,
            _ => self.mind(entry.from).motive_for_harm(entry.to),
        }
    }

    fn choice_that_broke(&self, entry: &BookEntry) -> Option<Deed> {
        let is_for_ceremony = entry.promise().is_some_and(|promise| promise.term.is_for_ceremony());
        let latest = self.book.deeds.iter().rev().find(|deed| deed.by == entry.from);
        latest.copied().filter(|deed| is_for_ceremony && deed.episode == self.episode)
    }

    fn note_breach(&mut self, entry: &BookEntry, motive: Motive) {
        let by = entry.from;
        let wronged = entry.wronged();
        let is_grave = entry.promise().is_some_and(|promise| promise.term.is_for_ceremony());
        let choice = self.choice_that_broke(entry);
        for on in wronged.iter() {
            if choice.is_none_or(|deed| deed.on != on) {
                let deed = Deed { episode: self.episode, by, kind: DeedKind::Failed, on, motive };
                self.book.deeds.push(deed);
                if entry.promise().is_some() {
                    self.cue_owning_up(deed);
                }
            }
            self.show_feeling(on, by);
        }
        match self.mind(by).foremost(wronged) {
            Some(accuser) if is_grave || wronged.len() > 1 => {
                self.cue_accusation(accuser, by, Address::Hall(None))
            }
            Some(accuser) if self.is_person(by) => self.cue_accusation(accuser, by, Address::Private(by)),
            _ => {}
        }
    }

    /// A bot tells a person why it has wronged them, once in a game.
    fn cue_owning_up(&mut self, deed: Deed) {
        let address = Address::Private(deed.on);
        if self.is_person(deed.on) && !self.has_remarked(deed.by, address, &deed.act()) {
            self.cues.add(deed.by, Cue::new(address, CueKind::Did(deed)));
        }
    }

    /// Whether a seat has said a thing there in this game, or has it yet to say.
    fn has_remarked(&self, seat: Seat, address: Address, act: &Act) -> bool {
        let is_that = |cue: &Cue| match &cue.kind {
            CueKind::Did(deed) => deed.act() == *act,
            CueKind::Remark(remark, _) => remark == act,
            _ => false,
        };
        self.utterances[seat].iter().any(|said| said.address == address && said.act == *act)
            || self.cues.of(seat).iter().any(|cue| cue.address == address && is_that(cue))
    }

    /// Takes in that one seat has hurt another within a game, as both know. Bots speak of it only with people.
    pub(crate) fn note_harm(&mut self, by: Seat, on: Seat) {
        if !self.is_person(by) && !self.is_person(on) {
            return;
        }
        let motive = self.mind(by).motive_for_harm(on);
        let deed = Deed { episode: self.episode, by, kind: DeedKind::Hurt, on, motive };
        self.book.deeds.push(deed);
        let is_partner = self.plans.group_of(by).is_some_and(|group| group.members.contains(on));
        if is_partner || self.book.alliances.allies_of(by).contains(on) {
            self.cue_owning_up(deed);
        }
        if self.is_person(by) && !self.has_remarked(on, Address::Private(by), &Act::Protest) {
            self.cues.add(on, Cue::new(Address::Private(by), CueKind::Remark(Act::Protest, None)));
        }
    }

    /// Enters failures to follow a plan in the book, to be told to the group when they can be known.
    pub(crate) fn note_breaches(&mut self, breaches: Vec<Breach>) {
        for Breach { member, group, term, is_public } in breaches {
            let others = group.members.without(member);
            let to = others.first().expect("a group has at least two members");
            let entry = self.new_entry(member, to, Statement::Promise(Promise::new(term, Term::Nothing)));
            self.book.withheld.push(BookEntry {
                group: others,
                fate: DealFate::Broken,
                is_known: is_public,
                ..entry
            });
        }
    }

    /// Takes in that a game or an interval has begun.
    pub(crate) fn note_new_game(&mut self, contest: &dyn Contest) {
        let cast = contest.cast();
        if self.is_season() {
            self.trim_alliances(cast);
        }
        if self.is_end_of_episode() {
            self.record_duellists(self.situation.competitors);
        }
        let situation = &self.situation;
        let bots = situation.competitors.filter(|seat| !self.is_person(seat));
        let mut whim = self.mind(Seat::FIRST).whim(&format!("remarks {}", self.step));
        let mut remarks: Vec<(Seats, Act)> = vec![];
        let is_opening =
            situation.moment == if self.is_season() { Moment::Briefing } else { Moment::Playing };
        let mut one_of = |seats: Seats| whim.among(seats).map_or(Seats::EMPTY, Seats::one);
        let with_skill =
            |skill| bots.filter(|seat| self.dispositions[seat].character.skill(&situation.game) == skill);
        match situation.moment {
            Moment::Playing if !situation.is_main_match => remarks.push((bots, Act::Challenge)),
            _ if is_opening && situation.is_main_match && self.episode.is_none_or(|episode| episode == 0) => {
                remarks.push((
                    (0..INTRODUCTIONS).fold(Seats::EMPTY, |some, _| some | one_of(bots - some)),
                    Act::Introduce,
                ));
            }
            Moment::Briefing => {
                remarks.push((one_of(with_skill(1)), Act::Confident));
                remarks.push((one_of(with_skill(-1)), Act::Nervous));
            }
            Moment::Recap => {
                remarks.push((one_of(bots & situation.winners), Act::Celebrate));
                let losers = bots & situation.losers;
                remarks.push((losers - situation.contenders, Act::Farewell));
                let staying = one_of(losers & situation.contenders);
                remarks.push((staying, if situation.is_main_match { Act::Lament } else { Act::Concede }));
            }
            Moment::Playing | Moment::Ceremony | Moment::Other => {}
        }
        for (seats, act) in remarks {
            for seat in seats.iter() {
                self.cues.add(seat, Cue::passing(Address::Hall(None), act.clone()));
            }
        }
    }
}
