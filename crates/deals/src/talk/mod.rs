//! Speech acts, as the referee takes them: who hears each, what it binds, and what it leaves them thinking.

mod bonds;
mod check;
mod hearing;
mod options;
mod reactions;
mod spoken;
mod view;

use garnet_contest::{Act, Address, Contest, DealFate, Speech, Spoken};
use garnet_core::log::Mover;
use garnet_core::notation::Notation;
use garnet_core::{Message, Refusal, Seat, Seats};

use crate::book::{BookEntry, Statement, ToldFact};
use crate::cues::{Cue, CueKind};
use crate::state::{Deals, MadeApproach, Utterance};

impl Deals {
    /// Takes a seat's speech act, unless it cannot be made now.
    pub fn speak(
        &mut self,
        contest: &dyn Contest,
        mover: Mover,
        from: Seat,
        speech: &Speech,
    ) -> Result<(), Refusal> {
        self.check_speaker(mover, from)?;
        let hearers = self.check_speech(contest, from, speech)?;
        let Speech { address, act, .. } = speech;
        let sentences = self.speech_sentences(contest, from, speech, hearers);
        let answers_proposal = self.answers_proposal(from, speech);
        let is_reply = self.take_answered_cue(from, *address) || answers_proposal;
        let is_repeat = self.utterances[from].iter().any(|said| said.address == *address && said.act == *act);

        let essential = match act {
            // The reason is the whole point of an explanation that was asked for.
            Act::Spared(_) | Act::Sent(_) | Act::Failed(_) | Act::Hurt(_) | Act::Justify if is_reply => {
                sentences.len()
            }
            _ => usize::from(is_reply || matches!(act, Act::Ally | Act::AllyAs(_) | Act::Leave)),
        };
        let spoken = Spoken {
            from,
            address: *address,
            act: Some(speech.act.clone()),
            sentences: sentences.clone(),
            is_reply,
            essential,
        };
        self.report_speech(contest.cast(), spoken, hearers);
        self.note_if_false(contest, from, speech, hearers, sentences);
        self.record_explanation(from, speech, hearers);
        self.change_bonds(contest, from, speech, hearers);
        self.utterances[from].push(Utterance { address: *address, act: act.clone(), step: self.step });
        if let (Address::Private(to), false) = (*address, is_reply) {
            self.approaches[from].push(MadeApproach { to, step: self.step, is_reply });
        }

        let mut moved = Seats::EMPTY;
        for hearer in hearers.iter() {
            // Saying a thing twice makes it no more convincing.
            if !is_repeat && self.hear(hearer, from, speech) {
                moved.insert(hearer);
            }
        }
        if let Some(to) = address.seat() {
            self.note_conversation(from, to);
        }
        // Two bots would answer each other's answers for ever. A person's yes or no needs no answer either.
        if !is_reply || (self.is_person(from) && !answers_proposal) {
            self.cue_hearers(from, speech, hearers, moved);
        }
        self.drop_idle_cues(contest);
        Ok(())
    }

    /// Notes that a seat has spoken at an address, and says whether that answered somebody's words.
    pub(crate) fn take_answered_cue(&mut self, seat: Seat, address: Address) -> bool {
        let cue = self.cues.answer(seat, address);
        cue.is_some_and(|cue| cue.asker().is_some())
    }

    /// The two know each other a little better, and the hearer sees how the speaker feels.
    pub(crate) fn note_conversation(&mut self, from: Seat, to: Seat) {
        self.book.impression_mut(to, from).note_conversation();
        self.book.impression_mut(from, to).note_conversation();
        self.show_feeling(from, to);
    }

    pub(crate) fn show_feeling(&mut self, by: Seat, to: Seat) {
        let feeling = self.mind(by).feeling(to);
        self.book.impression_mut(by, to).shown_feeling = Some(feeling);
    }

    /// Enters a false claim in the book. Alliances are secrets of the whole season, so a claim about them comes out
    /// only at the end.
    fn note_if_false(
        &mut self,
        contest: &dyn Contest,
        from: Seat,
        speech: &Speech,
        hearers: Seats,
        mut sentences: Vec<Message>,
    ) {
        let Some(to) = speech.address.seat().or(hearers.first()) else { return };
        if self.is_true(contest, from, speech) {
            return;
        }
        let words = sentences.swap_remove(0);
        let outlasts_game = speech.act != Act::Intend;
        let fact = ToldFact { phrase: speech.act.phrase(), words, is_true: false, outlasts_game };
        let entry = self.new_entry(from, to, Statement::Fact(fact));
        self.book.withheld.push(BookEntry { fate: DealFate::Broken, ..entry });
    }

    /// Whether a claim is true. Opinions and questions always are.
    fn is_true(&self, contest: &dyn Contest, from: Seat, speech: &Speech) -> bool {
        let allies_of = |seat| self.book.alliances.allies_of(seat);
        match speech.act {
            Act::Alone => allies_of(from).is_empty(),
            Act::AlliedWith(named) => (named.kinds().without(from) - allies_of(from)).is_empty(),
            Act::ReportAllies(one, other) => allies_of(one).contains(other),
            Act::ReportTarget(hunter, target) => self.book.named_targets.contains(&(hunter, target)),
            Act::Quote(giver) => {
                self.book.promises_between(giver, from).any(|term| term.is_same_as(&speech.quoted))
            }
            Act::Intend => match (speech.quoted.pattern(), contest.table().sealed_choice(from)) {
                (Some(said), Some(sealed)) => said.matches(&sealed) != said.is_negative,
                _ => true,
            },
            _ => true,
        }
    }

    /// Gives a cue to whoever should answer. `moved` are the hearers whose minds the words have changed.
    fn cue_hearers(&mut self, from: Seat, speech: &Speech, hearers: Seats, moved: Seats) {
        let Speech { address, act, .. } = speech;
        let bots = (hearers & self.present()).filter(|seat| !self.is_person(seat));
        let accused = if let Act::Accuse(accused) = *act { hearers & accused.into() } else { Seats::EMPTY };
        let answerers = match address.seat() {
            Some(to) => Seats::one(to),
            None if !accused.is_empty() => Seats::EMPTY,
            None => self.some_of(bots, 1, from),
        };
        // A bot lets no word of a person's go unanswered.
        let is_persons = self.is_person(from) && address.seat().is_some();
        if !is_answered_by_proposal(act) && (is_persons || calls_for_answer(act)) {
            for answerer in (answerers | accused).iter() {
                let heard =
                    CueKind::Heard { from, speech: speech.clone(), was_moved: moved.contains(answerer) };
                self.cues.add(answerer, Cue::new(address.to(from), heard));
            }
        }
        if let (&Act::Accuse(accused), Address::Hall(_)) = (act, address) {
            for judge in self.some_of(bots.without(accused) - answerers, 2, from).iter() {
                let quarrel = CueKind::Quarrel { accused, was_moved: moved.contains(judge) };
                self.cues.add(judge, Cue { is_lasting: false, ..Cue::new(Address::Hall(None), quarrel) });
            }
        }
    }

    /// A few of these seats, which differ each time that `speaker` speaks.
    fn some_of(&self, seats: Seats, count: usize, speaker: Seat) -> Seats {
        let mut whim =
            self.mind(speaker).whim(&format!("answerers {} {}", self.step, self.utterances[speaker].len()));
        whim.some(seats, count.min(seats.len()))
    }
}

/// Whether it opens a proposal, which waits for its answer among the proposals and not the cues.
fn is_answered_by_proposal(act: &Act) -> bool {
    matches!(act, Act::Ally | Act::AllyAs(_) | Act::ProposePlan)
}

fn calls_for_answer(act: &Act) -> bool {
    use Act::*;
    let is_question = matches!(
        act,
        SoundOut
            | AskSide
            | AskTarget
            | AskBacking
            | AskSecret
            | AskWhy
            | AskPlan
            | AskAbout(_)
            | AskMove
            | AskAdvice
    );
    let is_news = matches!(act, Target(_) | WarnOf(_) | ReportAllies(..) | ReportTarget(..) | Accuse(_));
    is_question || is_news || matches!(act, Protest | Apologise | Thank | Greet | Chat | Mumble | Hint)
}
