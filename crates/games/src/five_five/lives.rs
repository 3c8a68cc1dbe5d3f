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

struct Topic {
    /// Each reply, and how many people in twenty give it.
    replies: [(&'static str, u32); 5],
    /// Each question, and the replies that mean yes.
    questions: [(&'static str, &'static [u8]); 4],
}

#[rustfmt::skip]
const TOPICS: [Topic; SUBJECTS] = [
    Topic {
        replies: [("20s", 5), ("30s", 5), ("40s", 4), ("50s", 3), ("60s", 3)],
        questions: [("Are you 30 or older?", &[2, 3, 4, 5]), ("Are you 40 or older?", &[3, 4, 5]), ("Are you 50 or older?", &[4, 5]), ("Are you in your 30s or 40s?", &[2, 3])],
    },
    Topic {
        replies: [("student", 3), ("teacher", 3), ("clerk", 6), ("chef", 4), ("painter", 4)],
        questions: [("Do you spend your days at a school?", &[1, 2]), ("Do you work at a desk?", &[1, 3]), ("Do you make things for a living?", &[4, 5]), ("Do you earn a salary?", &[2, 3, 4])],
    },
    Topic {
        replies: [("city flat", 6), ("city house", 3), ("suburb", 5), ("village", 4), ("farm", 2)],
        questions: [("Do you live in a flat?", &[1]), ("Do you live in a city centre?", &[1, 2]), ("Do you live in the country?", &[4, 5]), ("Do you live in a suburb or a village?", &[3, 4])],
    },
    Topic {
        replies: [("none", 4), ("one", 7), ("two", 5), ("three", 2), ("four", 2)],
        questions: [("Are you an only child?", &[1]), ("Have you exactly one sibling?", &[2]), ("Have you two siblings or more?", &[3, 4, 5]), ("Have you an odd number of siblings?", &[2, 4])],
    },
    Topic {
        replies: [("none", 8), ("one", 4), ("two", 5), ("three", 2), ("four", 1)],
        questions: [("Have you any children?", &[2, 3, 4, 5]), ("Have you two children or more?", &[3, 4, 5]), ("Have you one or two children?", &[2, 3]), ("Have you exactly one child?", &[2])],
    },
    Topic {
        replies: [("none", 7), ("a dog", 5), ("a cat", 4), ("fish", 2), ("a parrot", 2)],
        questions: [("Have you a pet?", &[2, 3, 4, 5]), ("Have you a pet with fur?", &[2, 3]), ("Have you a dog?", &[2]), ("Have you a pet that is not a dog?", &[3, 4, 5])],
    },
    Topic {
        replies: [("by 10", 3), ("by 11", 5), ("by 12", 6), ("by 1", 4), ("later", 2)],
        questions: [("Are you in bed by ten?", &[1]), ("Are you in bed by eleven?", &[1, 2]), ("Are you in bed by midnight?", &[1, 2, 3]), ("Do you go to bed between eleven and one?", &[3, 4])],
    },
    Topic {
        replies: [("none", 4), ("1 cup", 5), ("2 cups", 5), ("3 cups", 4), ("4 cups", 2)],
        questions: [("Do you drink coffee?", &[2, 3, 4, 5]), ("Do you drink two coffees a day or more?", &[3, 4, 5]), ("Do you drink three coffees a day or more?", &[4, 5]), ("Do you drink one or two coffees a day?", &[2, 3])],
    },
    Topic {
        replies: [("none", 6), ("running", 4), ("swimming", 3), ("football", 4), ("tennis", 3)],
        questions: [("Do you do a sport?", &[2, 3, 4, 5]), ("Do you play a ball game?", &[4, 5]), ("Do you run or swim?", &[2, 3]), ("Do you do a sport on dry land?", &[2, 4, 5])],
    },
    Topic {
        replies: [("never", 3), ("once", 4), ("twice", 4), ("yearly", 6), ("monthly", 3)],
        questions: [("Have you been abroad?", &[2, 3, 4, 5]), ("Have you been abroad more than once?", &[3, 4, 5]), ("Do you go abroad every year?", &[4, 5]), ("Have you been abroad just once or twice?", &[2, 3])],
    },
    Topic {
        replies: [("none", 8), ("piano", 4), ("guitar", 4), ("violin", 2), ("drums", 2)],
        questions: [("Do you play an instrument?", &[2, 3, 4, 5]), ("Do you play the guitar or the violin?", &[3, 4]), ("Do you play the piano or the guitar?", &[2, 3]), ("Do you play an instrument that is not a piano?", &[3, 4, 5])],
    },
    Topic {
        replies: [("never", 3), ("monthly", 3), ("weekly", 5), ("most days", 5), ("daily", 4)],
        questions: [("Do you ever cook?", &[2, 3, 4, 5]), ("Do you cook every week?", &[3, 4, 5]), ("Do you cook on most days?", &[4, 5]), ("Do you cook every day?", &[5])],
    },
    Topic {
        replies: [("on foot", 3), ("bicycle", 3), ("bus", 4), ("train", 4), ("car", 6)],
        questions: [("Do you commute under your own power?", &[1, 2]), ("Do you commute by public transport?", &[3, 4]), ("Do you commute by car?", &[5]), ("Do you commute by bus or car?", &[3, 5])],
    },
    Topic {
        replies: [("nothing", 4), ("news", 5), ("comics", 3), ("novels", 5), ("history", 3)],
        questions: [("Do you read for pleasure?", &[2, 3, 4, 5]), ("Do you mostly read fiction?", &[3, 4]), ("Do you mostly read about real events?", &[2, 5]), ("Do you mostly read comics, novels or history?", &[3, 4, 5])],
    },
];

impl Subject {
    pub(super) fn reply(self, Level(level): Level) -> &'static str {
        TOPICS[self as usize].replies[usize::from(level - 1)].0
    }

    pub(super) fn question(self, Number(number): Number) -> &'static str {
        TOPICS[self as usize].questions[usize::from(number - 1)].0
    }

    pub(super) fn means_yes(self, Number(number): Number, Level(level): Level) -> bool {
        TOPICS[self as usize].questions[usize::from(number - 1)].1.contains(&level)
    }

    /// How many people in twenty give this reply.
    pub(super) fn share(self, Level(level): Level) -> u32 {
        TOPICS[self as usize].replies[usize::from(level - 1)].1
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
