use garnet_core::prelude::*;

use super::interviews::{Enquiry, Note};
use super::lives::{Level, Life, Number, Subject};
use super::question::{Built, Question};
use super::setup::GUESTS;
use super::{Asked, FiveFive, Nth, Phase};

#[piece]
pub enum Stage {
    Interviews,
    Asking,
    Answering,
}

#[view]
pub struct View {
    pub stage: Stage,
    /// The questions that have been asked, and how many the two rounds have.
    pub turn: u8,
    pub rounds: [u8; 2],
    pub longest: u8,
    /// How many guests must say yes for a question to score.
    #[unobserved]
    pub even_split: u8,
    pub published: BySeat<u8>,
    /// Whose table each competitor is at, during interviews.
    pub tables: BySeat<Option<Seat>>,
    #[last(4)]
    pub enquiries: Vec<Enquiry>,
    /// Only those whose secrets the viewer may know.
    pub notebooks: BySeat<Option<Notebook>>,
    pub lives: BySeat<Option<Life>>,
    /// Each competitor's question, for those who may know it.
    pub questions: BySeat<Option<Question>>,
    /// The words for every subject.
    #[last(0)]
    pub topics: Vec<Topic>,
}

#[view]
pub struct Notebook {
    /// How many more subjects there is time to ask about.
    pub time: u32,
    #[last(40)]
    pub notes: Vec<Note>,
    #[last(11)]
    pub asked: Vec<Asked>,
    /// Those that the host has ruled out.
    pub struck: Set<Nth>,
}

#[view]
pub struct Topic {
    pub subject: Subject,
    #[last(0)]
    pub replies: Vec<Text>,
    #[last(0)]
    pub questions: Vec<Text>,
}

static TOPICS: std::sync::LazyLock<Vec<Topic>> = std::sync::LazyLock::new(|| {
    let topic = |subject: Subject| Topic {
        subject,
        replies: Level::every().map(|level| subject.reply(level).to_string().as_str().into()).collect(),
        questions: Number::every().map(|number| Built { subject, number }.words().into()).collect(),
    };
    Subject::every().map(topic).collect()
});

impl View {
    pub(super) fn new(game: &FiveFive, viewer: Viewer) -> Self {
        let is_guest = viewer.seat().is_some_and(|seat| game.guests.contains(seat));
        let (stage, interviews, questions) = match &game.phase {
            Phase::Interviews(interviews) => (Stage::Interviews, Some(interviews), BySeat::default()),
            Phase::Asking(sealed) => (Stage::Asking, None, sealed.all_seen_by(viewer)),
            Phase::Answering { questions, .. } => (
                Stage::Answering,
                None,
                questions.map(|seat, question| question.clone().filter(|_| is_guest || viewer.sees(seat))),
            ),
        };
        let notebook = |seat, notes: &Vec<Note>| {
            viewer.sees(seat).then(|| Notebook {
                time: interviews.map_or(0, |interviews| interviews.time[seat]),
                notes: notes.clone(),
                asked: game.asked[seat].clone(),
                struck: game.struck[seat],
            })
        };
        let enquiries = interviews.iter().flat_map(|interviews| &interviews.open);
        Self {
            stage,
            turn: game.turn,
            rounds: [game.options.first_round, game.options.second_round],
            longest: game.options.longest,
            even_split: (GUESTS / 2) as u8,
            published: game.published.clone(),
            tables: interviews.map(|interviews| interviews.tables.clone()).unwrap_or_default(),
            enquiries: enquiries
                .filter(|enquiry| viewer.sees(enquiry.from) || viewer.sees(enquiry.guest))
                .copied()
                .collect(),
            notebooks: game.notes.map(notebook),
            lives: game.lives.map(|seat, life| life.filter(|_| viewer.sees(seat))),
            questions,
            topics: TOPICS.clone(),
        }
    }
}
