use garnet_core::prelude::*;

use super::View;
use super::interviews::Note;
use super::lives::Subject;
use super::view::Stage;

#[events]
pub enum Event {
    #[say(
        "Guests, in secret: say nothing while two competitors are at your table, grant no requests, and keep private whatever you like."
    )]
    Briefed,
    #[say("The guests are at their tables. There is time to ask about {}.", count(time, "subject"))]
    Opened { time: u32 },
    #[say("{from} asks {guest} about {subject}.")]
    Asked { from: Seat, guest: Seat, subject: Subject },
    #[say("{guest} looks from one visitor to the other, and only smiles.")]
    Crowded { guest: Seat },
    #[say("{note}")]
    Replied { to: Seat, note: Note },
    #[say("Question {number}, from {askers}.")]
    Called { number: u8, askers: Seats },
    #[say("{seat} asks \"{words}\" and gets {yes} yes.{}", if yes == 5 { " An even split." } else { "" })]
    Answered { seat: Seat, words: Text, yes: u8 },
    #[say("The host rules that {seat}'s question {number} {}.", if is_struck { "is a rephrasing, and scores nothing" } else { "stands" })]
    Ruled { seat: Seat, number: u8, is_struck: bool },
    #[say("Points: {points}.")]
    Scored { points: BySeat<u8> },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You have asked that already.")]
    RepeatedQuestion,
    #[error("You have already asked a question about {0}.")]
    RepeatedSubject(Subject),
}

impl Reason for Objection {}

impl Narrate for Note {
    fn narrate(&self, cast: &Cast) -> String {
        let reply = self.level.map_or("would rather not say", |level| self.subject.reply(level));
        format!("{} on {}: {reply}.", &cast[self.guest], self.subject)
    }
}

fn numbered(texts: &[Text]) -> String {
    (1..).zip(texts).map(|(number, text)| format!("({number}) {text}")).collect::<Vec<_>>().join(" ")
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let mut said = vec![format!("Points as announced: {}.", self.published.narrate(cast))];
        said.extend(
            self.tables
                .iter()
                .filter_map(|(seat, table)| Some(format!("{} is with {}.", &cast[seat], &cast[(*table)?]))),
        );
        for (seat, notebook) in
            self.notebooks.iter().filter_map(|(seat, notebook)| Some((seat, notebook.as_ref()?)))
        {
            said.extend(notebook.notes.iter().map(|note| note.narrate(cast)));
            let asked = notebook.asked.iter();
            said.extend(asked.map(|asked| {
                Event::Answered { seat, words: asked.question.words.clone(), yes: asked.yes }.narrate(cast)
            }));
            said.extend(
                (self.stage == Stage::Interviews)
                    .then(|| format!("{} has time for {} more.", &cast[seat], notebook.time)),
            );
        }
        if self.stage == Stage::Asking {
            said.extend(
                self.topics.iter().map(|topic| format!("{}: {}", topic.subject, numbered(&topic.questions))),
            );
        }
        for (seat, life) in self.lives.iter().filter_map(|(seat, life)| Some((seat, (*life)?))) {
            let facts = Subject::every()
                .map(|subject| format!("{subject} {}", subject.reply(life.levels[subject as usize])));
            said.push(format!("{}: {}. Keeps {} private.", &cast[seat], list(facts, "and"), life.private));
        }
        said.extend(self.enquiries.iter().map(|enquiry| {
            let asked = Event::Asked { from: enquiry.from, guest: enquiry.guest, subject: enquiry.subject };
            format!("{} {}", asked.narrate(cast), numbered(&self.topics[enquiry.subject as usize].replies))
        }));
        said.extend(self.questions.iter().filter_map(|(seat, question)| {
            Some(format!("{} asks: {}", &cast[seat], question.as_ref()?.words))
        }));
        lines(said)
    }
}
