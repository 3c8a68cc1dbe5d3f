use garnet_core::prelude::*;

use super::View;
use super::interviews::{Enquiry, Note};
use super::lives::{Level, Life, Number, Subject};
use super::question::Question;
use super::setup::GUESTS;
use super::view::Stage;

#[events]
pub enum Event {
    Briefed,
    Opened {
        time: u32,
    },
    Asked {
        from: Seat,
        guest: Seat,
        subject: Subject,
    },
    Crowded {
        guest: Seat,
    },
    #[say(note.message(cast))]
    Replied {
        to: Seat,
        note: Note,
    },
    Called {
        number: u8,
        askers: Seats,
    },
    #[say(answered(seat, &Question::written(words), yes, cast))]
    Answered {
        seat: Seat,
        words: Text,
        yes: u8,
    },
    Ruled {
        seat: Seat,
        number: u8,
        is_struck: bool,
    },
    Scored {
        points: BySeat<u8>,
    },
}

#[reasons]
pub(super) enum Objection {
    RepeatedQuestion,
    RepeatedSubject(Subject),
}

fn answered(seat: Seat, question: &Question, yes: u8, cast: &Cast) -> Message {
    let question = question.message(cast);
    if usize::from(yes) * 2 == GUESTS {
        message!(cast, "answered-evenly", seat, question, yes)
    } else {
        message!(cast, "answered", seat, question, yes)
    }
}

impl Narrate for Note {
    fn message(&self, cast: &Cast) -> Message {
        let Self { guest, subject, level } = *self;
        match level {
            Some(level) => message!(cast, "note", guest, subject, reply = subject.reply(level)),
            None => message!(cast, "note-withheld", guest, subject),
        }
    }
}

/// The question, and the replies to choose from.
impl Narrate for Enquiry {
    fn message(&self, cast: &Cast) -> Message {
        let Self { from, guest, subject } = *self;
        let replies = numbered(Level::every().map(|level| subject.reply(level)));
        Message::spaced([Event::Asked { from, guest, subject }.message(cast), replies])
    }
}

fn numbered(choices: impl Iterator<Item = Message>) -> Message {
    Message::spaced((1_usize..).zip(choices).map(|(number, choice)| message!("view-choice", number, choice)))
}

fn topic(subject: Subject) -> Message {
    message!(
        "view-topic",
        subject,
        questions = numbered(Number::every().map(|number| subject.question(number)))
    )
}

fn life_story(guest: Seat, life: &Life, cast: &Cast) -> Message {
    let fact = |subject: Subject| {
        message!("view-fact", subject, reply = subject.reply(life.levels[subject as usize]))
    };
    message!(
        cast,
        "view-life",
        guest,
        facts = Message::all_of(Subject::every().map(fact)),
        private = life.private
    )
}

/// The seats that have something, with what they have.
fn present<T>(values: &BySeat<Option<T>>) -> impl Iterator<Item = (Seat, &T)> {
    values.iter().filter_map(|(seat, value)| Some((seat, value.as_ref()?)))
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let mut said = vec![message!(cast, "view-points", points = self.published)];
        said.extend(present(&self.tables).map(|(seat, &guest)| message!(cast, "view-table", seat, guest)));
        for (seat, notebook) in present(&self.notebooks) {
            said.extend(notebook.notes.iter().map(|note| note.message(cast)));
            said.extend(notebook.asked.iter().map(|asked| answered(seat, &asked.question, asked.yes, cast)));
            if self.stage == Stage::Interviews {
                said.push(message!(cast, "view-time", seat, time = notebook.time));
            }
        }
        if self.stage == Stage::Asking {
            said.extend(Subject::every().map(topic));
        }
        said.extend(present(&self.lives).map(|(guest, life)| life_story(guest, life, cast)));
        said.extend(self.enquiries.iter().map(|enquiry| enquiry.message(cast)));
        for (seat, question) in present(&self.questions) {
            said.push(message!(cast, "view-question", seat, question = question.message(cast)));
        }
        Message::lines(said)
    }
}
