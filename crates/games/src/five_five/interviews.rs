//! The time before each round, in which competitors go from guest to guest.

use garnet_core::prelude::*;

use super::lives::{Level, Subject};
use super::{Event, Move};

/// What a competitor has found out.
#[view]
#[derive(Copy)]
pub struct Note {
    pub guest: Seat,
    pub subject: Subject,
    /// `None` if the guest would not say.
    pub level: Option<Level>,
}

/// A question that a guest has still to reply to.
#[view]
#[derive(Copy)]
pub struct Enquiry {
    pub from: Seat,
    pub guest: Seat,
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Interviews {
    /// Whose table each competitor is at.
    pub(super) tables: BySeat<Option<Seat>>,
    /// How many more questions each has time for.
    pub(super) time: BySeat<u32>,
    /// Oldest first.
    pub(super) open: Vec<Enquiry>,
}

impl Interviews {
    pub(super) fn new(competitors: usize, time: u32) -> Self {
        Self {
            tables: BySeat::filled(competitors, None),
            time: BySeat::filled(competitors, time),
            open: vec![],
        }
    }

    pub(super) fn visitors(&self, guest: Seat) -> Seats {
        self.tables.such_that(|&table| table == Some(guest))
    }

    pub(super) fn prompt(&self, seat: Seat, guests: Seats, prompt: &mut Prompt<Move>) {
        if self.open.iter().any(|enquiry| enquiry.guest == seat) {
            prompt.offer(Move::Reply, Set::all());
            prompt.pass(Move::Demur);
        }
        let Some(&table) = self.tables.get(seat) else { return };
        if self.time[seat] > 0 {
            prompt.offer(Move::Ask, (guests, Set::all()));
        }
        prompt.offer(Move::Visit, guests.filter(|guest| Some(guest) != table));
        if table.is_some() {
            prompt.allow(Move::Leave);
        }
    }

    /// Seats a competitor, and says whether they have the guest alone. If not, any question to the guest goes
    /// unanswered and costs no time.
    pub(super) fn sit(&mut self, seat: Seat, guest: Seat, table: &mut Table) -> bool {
        self.tables[seat] = Some(guest);
        let is_alone = self.visitors(guest).len() == 1;
        if !is_alone {
            self.open
                .extract_if(.., |enquiry| enquiry.guest == guest)
                .for_each(|enquiry| self.time[enquiry.from] += 1);
            table.tell(self.visitors(guest) | Seats::one(guest), Event::Crowded { guest });
        }
        is_alone
    }

    pub(super) fn ask(&mut self, enquiry: Enquiry, table: &mut Table) {
        let Enquiry { from, guest, subject } = enquiry;
        if !self.sit(from, guest, table) {
            return;
        }
        self.time[from] -= 1;
        self.open.push(enquiry);
        table.tell([from, guest], Event::Asked { from, guest, subject });
    }

    /// Answers a guest's oldest enquiry, and returns who asked with what they learnt.
    pub(super) fn reply(
        &mut self,
        guest: Seat,
        level: Option<Level>,
        table: &mut Table,
    ) -> Option<(Seat, Note)> {
        let Enquiry { from, subject, .. } =
            self.open.remove(self.open.iter().position(|enquiry| enquiry.guest == guest)?);
        let note = Note { guest, subject, level };
        table.tell([from, guest], Event::Replied { to: from, note });
        table.rouse(from);
        Some((from, note))
    }

    /// Keeps the enquiries that `seat` is party to, and one for each other guest who is seen to be thinking.
    pub(super) fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let (others, thinking) = (self.tables.seats().without(seat), self.awaited());
        self.open.retain(|enquiry| enquiry.from == seat || enquiry.guest == seat);
        for guest in (thinking - self.awaited()).iter() {
            let asked = chance.among(others).zip(chance.among(Set::all()));
            self.open.extend(asked.map(|(from, subject)| Enquiry { from, guest, subject }));
        }
        let mine = self.time.get(seat).copied().unwrap_or(0);
        others.iter().for_each(|other| self.time[other] = mine);
    }

    pub(super) fn awaited(&self) -> Seats {
        self.open.iter().map(|enquiry| enquiry.guest).collect()
    }
}
