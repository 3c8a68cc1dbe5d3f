//! What the replies so far on one subject are worth, and whether more are worth their time.

use std::collections::HashMap;
use std::sync::LazyLock;

use garnet_core::prelude::*;

use super::interviews::Note;
use super::lives::{Level, Number, SUBJECTS, Subject};
use super::setup::GUESTS;

/// About the chance of a point from a subject that nobody was asked about. There are always some to fall back on.
const BLIND: f64 = 0.24;
/// About what one ask would earn if it were spent on another subject, in points.
const PRICE: f64 = 0.03;
const REFUSAL: usize = 5;
/// With time for this many asks, more would change nothing: this subject and the next can both be finished.
const AMPLE: usize = 2 * GUESTS;

/// For a survey, the points to expect by how many asks there is time for: with none as it stands, and otherwise from
/// asking on, less the price.
type Outlook = [f64; AMPLE + 1];
type Outlooks = HashMap<u64, Outlook>;

static OUTLOOKS: LazyLock<Outlooks> = LazyLock::new(|| {
    let mut outlooks = HashMap::new();
    Subject::every().for_each(|subject| _ = Survey::new(subject, &[]).solve(&mut outlooks));
    outlooks
});

#[derive(Clone, Copy)]
pub(super) struct Survey {
    subject: Subject,
    /// How many guests gave each reply, and lastly how many refused.
    replies: [u8; REFUSAL + 1],
}

impl Survey {
    pub(super) fn new(subject: Subject, notes: &[Note]) -> Self {
        let (mut replies, mut counted) = ([0; REFUSAL + 1], Seats::EMPTY);
        for note in notes.iter().rev().filter(|note| note.subject == subject) {
            let reply = Level::every().position(|level| Some(level) == note.level).unwrap_or(REFUSAL);
            replies[reply] += u8::from(!counted.contains(note.guest));
            counted.insert(note.guest);
        }
        Self { subject, replies }
    }

    fn key(self) -> u64 {
        self.replies.iter().fold(self.subject as u64, |key, &guests| key << 8 | u64::from(guests))
    }

    fn unknown(self) -> usize {
        GUESTS - usize::from(self.replies.iter().sum::<u8>())
    }

    /// The chance that a guest gives a reply. Each keeps one subject private.
    fn likelihood(self, level: Option<Level>) -> f64 {
        let private = 1.0 / SUBJECTS as f64;
        level.map_or(private, |level| (1.0 - private) * f64::from(self.subject.share(level)) / 20.0)
    }

    /// The chance that exactly half say yes to a question.
    pub(super) fn even_split(self, number: Number) -> f64 {
        let yeses =
            || Level::every().zip(self.replies).filter(|&(level, _)| self.subject.means_yes(number, level));
        let yes: f64 = yeses().map(|(level, _)| self.likelihood(Some(level))).sum();
        let wanted = (GUESTS / 2).checked_sub(yeses().map(|(_, guests)| usize::from(guests)).sum());
        wanted.filter(|&wanted| wanted <= self.unknown()).map_or(0.0, |wanted| {
            let noes = self.unknown() - wanted;
            let ways: f64 = (1..=wanted).map(|nth| (noes + nth) as f64 / nth as f64).product();
            ways * yes.powi(wanted as i32) * (1.0 - yes).powi(noes as i32)
        })
    }

    fn as_it_stands(self) -> f64 {
        Number::every().map(|number| self.even_split(number)).fold(BLIND, f64::max)
    }

    /// The points gained by asking another guest, and going on for as long as it pays and the time lasts.
    pub(super) fn promise(self, time: u32) -> f64 {
        let outlook = &OUTLOOKS[&self.key()];
        outlook[AMPLE.min(time as usize)] - outlook[0]
    }

    fn solve(self, outlooks: &mut Outlooks) -> Outlook {
        if let Some(&known) = outlooks.get(&self.key()) {
            return known;
        }
        let mut outlook = [0.0; AMPLE + 1];
        outlook[0] = self.as_it_stands();
        let replies = Level::every().map(Some).chain([None]).enumerate();
        for (reply, level) in replies.filter(|_| self.unknown() > 0) {
            let mut next = self;
            next.replies[reply] += 1;
            let (later, likelihood) = (next.solve(outlooks), self.likelihood(level));
            for time in 1..=AMPLE {
                // The last few asks are cheap, being too few to finish another subject.
                let price = PRICE * time.min(GUESTS) as f64 / GUESTS as f64;
                outlook[time] += likelihood * (later[0].max(later[time - 1]) - price);
            }
        }
        outlooks.insert(self.key(), outlook);
        outlook
    }
}

#[test]
fn a_refusal_counts_as_no_and_the_last_guest_can_decide() {
    let has_a_pet =
        |replies| Number::every().map(|n| Survey { subject: Subject::Pets, replies }.even_split(n)).next();
    assert_eq!(has_a_pet([4, 3, 2, 0, 0, 1]), Some(1.0));
    assert_eq!(has_a_pet([0, 6, 0, 0, 0, 0]), Some(0.0));
    // Thirteen in twenty have one, and thirteen in fourteen will say so.
    assert!((has_a_pet([5, 4, 0, 0, 0, 0]).unwrap() - 13.0 / 20.0 * 13.0 / 14.0).abs() < 1e-9);
}
