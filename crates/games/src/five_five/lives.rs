//! The subjects that a guest's life is made of, and the questions that can be built from them.

use garnet_core::prelude::*;

#[piece]
pub enum Subject {
    Age,
    Job,
    Home,
    Siblings,
    Children,
    Pets,
    Sleep,
    Coffee,
    Sport,
    Travel,
    Music,
    Cooking,
    Commute,
    Reading,
}

pub(super) const SUBJECTS: usize = 14;

/// One of a subject's five replies.
#[piece(1..=5)]
pub struct Level(u8);

/// One of a subject's four questions.
#[piece(1..=4)]
pub struct Number(u8);

impl Number {
    pub(super) fn at(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// Its words are the catalogue's `reply` and `question`, in the same order.
struct Topic {
    /// For each reply, how many people in twenty give it.
    shares: [u32; 5],
    /// For each question, the replies that mean yes.
    yeses: [&'static [u8]; 4],
}

#[rustfmt::skip]
const TOPICS: [Topic; SUBJECTS] = [
    Topic { shares: [5, 5, 4, 3, 3], yeses: [&[2, 3, 4, 5], &[3, 4, 5], &[4, 5], &[2, 3]] }, // age
    Topic { shares: [3, 3, 6, 4, 4], yeses: [&[1, 2], &[1, 3], &[4, 5], &[2, 3, 4]] }, // job
    Topic { shares: [6, 3, 5, 4, 2], yeses: [&[1], &[1, 2], &[4, 5], &[3, 4]] }, // home
    Topic { shares: [4, 7, 5, 2, 2], yeses: [&[1], &[2], &[3, 4, 5], &[2, 4]] }, // siblings
    Topic { shares: [8, 4, 5, 2, 1], yeses: [&[2, 3, 4, 5], &[3, 4, 5], &[2, 3], &[2]] }, // children
    Topic { shares: [7, 5, 4, 2, 2], yeses: [&[2, 3, 4, 5], &[2, 3], &[2], &[3, 4, 5]] }, // pets
    Topic { shares: [3, 5, 6, 4, 2], yeses: [&[1], &[1, 2], &[1, 2, 3], &[3, 4]] }, // sleep
    Topic { shares: [4, 5, 5, 4, 2], yeses: [&[2, 3, 4, 5], &[3, 4, 5], &[4, 5], &[2, 3]] }, // coffee
    Topic { shares: [6, 4, 3, 4, 3], yeses: [&[2, 3, 4, 5], &[4, 5], &[2, 3], &[2, 4, 5]] }, // sport
    Topic { shares: [3, 4, 4, 6, 3], yeses: [&[2, 3, 4, 5], &[3, 4, 5], &[4, 5], &[2, 3]] }, // travel
    Topic { shares: [8, 4, 4, 2, 2], yeses: [&[2, 3, 4, 5], &[3, 4], &[2, 3], &[3, 4, 5]] }, // music
    Topic { shares: [3, 3, 5, 5, 4], yeses: [&[2, 3, 4, 5], &[3, 4, 5], &[4, 5], &[5]] }, // cooking
    Topic { shares: [3, 3, 4, 4, 6], yeses: [&[1, 2], &[3, 4], &[5], &[3, 5]] }, // commute
    Topic { shares: [4, 5, 3, 5, 3], yeses: [&[2, 3, 4, 5], &[3, 4], &[2, 5], &[3, 4, 5]] }, // reading
];

impl Subject {
    pub(super) fn reply(self, level: Level) -> Message {
        message!("reply", subject = self, level)
    }

    pub(super) fn question(self, number: Number) -> Message {
        message!("question", subject = self, number)
    }

    pub(super) fn means_yes(self, number: Number, Level(level): Level) -> bool {
        TOPICS[self as usize].yeses[number.at()].contains(&level)
    }

    /// How many people in twenty give this reply.
    pub(super) fn share(self, Level(level): Level) -> u32 {
        TOPICS[self as usize].shares[usize::from(level - 1)]
    }

    pub(super) fn draw(self, chance: &mut Chance) -> Level {
        chance
            .weighted(Level::every(), |&level| self.share(level))
            .expect("each subject has replies that people give")
    }
}

/// The life that a guest is dealt. A simulated guest answers from it, and a person may.
#[view]
#[derive(Copy)]
pub struct Life {
    pub levels: [Level; SUBJECTS],
    /// What they will not talk about.
    pub private: Subject,
}

impl Life {
    pub(super) fn draw(chance: &mut Chance) -> Self {
        let mut levels = [Level(1); SUBJECTS];
        Subject::every().for_each(|subject| levels[subject as usize] = subject.draw(chance));
        Self { levels, private: chance.among(Set::all()).expect("there are subjects to draw") }
    }

    /// `None` if it is private.
    pub(super) fn on(&self, subject: Subject) -> Option<Level> {
        (subject != self.private).then_some(self.levels[subject as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_are_twentieths() {
        for subject in Subject::every() {
            assert_eq!(Level::every().map(|level| subject.share(level)).sum::<u32>(), 20, "{subject}");
        }
    }
}
