//! The 5:5 Game: get to know ten strangers, and then ask what exactly half of them will say yes to.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod interviews;
mod knowledge;
mod lives;
mod question;
mod setup;
mod survey;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Sealed;

use self::interviews::{Enquiry, Interviews, Note};
use self::lives::{Level, Life, Number, SUBJECTS, Subject};
use self::question::{Built, Question};
use self::setup::GUESTS;
pub use self::setup::Options;
pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

const TIE_BREAKS: u8 = 3;

/// A competitor's first question, their second, and so on.
#[piece(1..=13)]
pub struct Nth(u8);

#[piece]
pub enum Answer {
    Yes,
    No,
    Private,
}

#[notation]
pub enum Move {
    #[say("ask GUEST about SUBJECT")]
    #[competitors]
    Ask(Seat, Subject),
    #[say("visit GUEST")]
    #[competitors]
    Visit(Seat),
    #[competitors]
    Leave,
    #[say("reply NUMBER")]
    #[minor]
    Reply(Level),
    #[helpers]
    Demur,
    #[say("pose SUBJECT NUMBER")]
    #[minor]
    #[sealed]
    Pose(Subject, Number),
    #[say("question WORDS")]
    #[sealed]
    Question(Text),
    #[say("answer SEAT ANSWER")]
    #[helpers]
    Answer(Seat, Answer),
    #[say("strike SEAT NUMBER")]
    #[minor]
    Strike(Seat, Nth),
    #[say("restore SEAT NUMBER")]
    #[minor]
    Restore(Seat, Nth),
}

#[notation]
pub enum Fact {
    #[say("heard GUEST on SUBJECT say NUMBER")]
    Heard(Seat, Subject, Level),
}

#[view]
pub struct Asked {
    pub question: Question,
    pub yes: u8,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Interviews(Interviews),
    Asking(Sealed<Question>),
    /// `answers` is by guest, and then by competitor.
    Answering {
        questions: BySeat<Option<Question>>,
        answers: BySeat<BySeat<Option<Answer>>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct FiveFive {
    options: Options,
    guests: Seats,
    /// `None` for a competitor.
    lives: BySeat<Option<Life>>,
    notes: BySeat<Vec<Note>>,
    asked: BySeat<Vec<Asked>>,
    struck: BySeat<Set<Nth>>,
    /// The scores as they were last announced.
    published: BySeat<u8>,
    /// Those who ask the next question: in a tie-break, only the leaders.
    askers: Seats,
    /// How many questions each of them has asked.
    turn: u8,
    phase: Phase,
}

impl FiveFive {
    fn regular(&self) -> u8 {
        self.options.first_round + self.options.second_round
    }

    fn points(&self, seat: Seat, turns: u8) -> u8 {
        let scores = |&(nth, asked): &(Nth, &Asked)| {
            usize::from(asked.yes) * 2 == GUESTS && !self.struck[seat].contains(nth)
        };
        Nth::every().zip(&self.asked[seat]).take(turns.into()).filter(scores).count() as u8
    }

    fn questions(&self, seat: Seat) -> impl Iterator<Item = &Question> + Clone {
        self.asked[seat].iter().map(|asked| &asked.question)
    }

    fn fresh_subjects(&self, seat: Seat) -> Set<Subject> {
        Set::all() - self.questions(seat).filter_map(|question| Some(question.built?.subject)).collect()
    }

    /// The competitors whose question a guest has still to answer.
    fn unanswered(&self, guest: Seat) -> Seats {
        let Phase::Answering { questions, answers } = &self.phase else { return Seats::EMPTY };
        questions
            .such_that(Option::is_some)
            .filter(|asker| self.guests.contains(guest) && answers[guest][asker].is_none())
    }

    fn open_interviews(&mut self, length: Millis, table: &mut Table) {
        let time = self.options.asks_in(length);
        self.phase = Phase::Interviews(Interviews::new(self.notes.len(), time));
        table.announce(Event::Opened { time });
        table.begin(Clock::TALK.of(length));
    }

    fn call_questions(&mut self, table: &mut Table) {
        self.phase = Phase::Asking(Sealed::new(self.askers));
        table.announce(Event::Called { number: self.turn + 1, askers: self.askers });
        table.begin(Clock::WINDOW);
    }

    fn publish(&mut self, turns: u8, table: &mut Table) {
        self.published = self.asked.map(|seat, _| self.points(seat, turns));
        table.reveal(Event::Scored { points: self.published.clone() });
    }

    fn go_on(&mut self, table: &mut Table) {
        self.turn += 1;
        if self.turn == self.options.first_round || self.turn >= self.regular() {
            self.publish(self.turn, table);
        }
        if self.turn == self.options.first_round {
            return self.open_interviews(self.options.break_time, table);
        }
        if self.turn >= self.regular() {
            let left = Some(self.askers & table.contenders()).filter(|left| !left.is_empty());
            self.askers = left.unwrap_or(table.contenders()).highest(|seat| self.published[seat]);
            if self.askers.len() <= 1 || self.turn == self.regular() + TIE_BREAKS {
                return self.finish(table);
            }
        }
        self.call_questions(table);
    }

    fn finish(&self, table: &mut Table) {
        let (competitors, points) = (self.asked.seats(), |seat| self.points(seat, self.regular()));
        let winner = table.chance.some(self.askers, 1);
        let rest = competitors - winner;
        let losers = if rest.len() == 2 { rest } else { rest.lowest(points) };
        let mut outcome = Outcome::between(competitors, winner, losers, points);
        if rest.len() == 2 {
            outcome.exceptions = Exceptions { no_spare: true, condemned: rest, ..Exceptions::default() };
        }
        if self.askers.len() > 1 {
            table.ending_detail.drawn = self.askers;
            outcome.ending = Ending::Lot;
        }
        table.finish(outcome);
    }
}

impl Game for FiveFive {
    const INFO: Info = Info {
        minutes: 25,
        variants: &[Variant::new(
            "s1e11",
            label!("variant-s1e11"),
            &[Role::competitors(3, 2..=9), Role::new(Part::Guest, GUESTS, GUESTS..=GUESTS)],
        )],
        by_day: ByDay::LIVE,
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let (askers, guests) = (table.cast().competitors(), table.cast().playing(Part::Guest));
        let mut lives = BySeat::from_fn(table.cast().size(), |seat| {
            guests.contains(seat).then(|| Life::draw(&mut table.chance))
        });
        lives
            .values_mut()
            .flatten()
            .zip(options.lives.chunks(SUBJECTS))
            .for_each(|(life, fixed)| life.levels.copy_from_slice(fixed));
        table.tell(guests, Event::Briefed);
        let mut game = Self {
            options: options.clone(),
            guests,
            lives,
            notes: BySeat::filled(askers.len(), vec![]),
            asked: BySeat::filled(askers.len(), vec![]),
            struck: BySeat::filled(askers.len(), Set::EMPTY),
            published: BySeat::filled(askers.len(), 0),
            askers,
            turn: 0,
            phase: Phase::Asking(Sealed::new(askers)),
        };
        game.open_interviews(options.time, table);
        game
    }

    fn awaited(&self) -> Seats {
        match &self.phase {
            Phase::Interviews(interviews) => interviews.awaited(),
            Phase::Asking(questions) => questions.missing(),
            Phase::Answering { .. } => self.guests.filter(|guest| !self.unanswered(guest).is_empty()),
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match &self.phase {
            Phase::Interviews(interviews) => interviews.prompt(seat, self.guests, prompt),
            Phase::Asking(_) if self.askers.contains(seat) => {
                prompt.offer(Move::Pose, (self.fresh_subjects(seat), Set::all()));
                let writing = Question::writing(self.options.longest.into(), self.questions(seat));
                prompt.extras(|prompt| prompt.offer(Move::Question, writing));
            }
            Phase::Asking(_) => {}
            Phase::Answering { .. } => {
                prompt.offer(Move::Answer, (self.unanswered(seat), Set::all()));
                self.unanswered(seat)
                    .first()
                    .into_iter()
                    .for_each(|asker| prompt.fallback(Move::Answer(asker, Answer::Private)));
            }
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        let question = match action {
            _ if self.guests.contains(seat) => return None,
            &Move::Pose(subject, number) => Built { subject, number }.into(),
            Move::Question(words) => Question::written(words.clone()),
            _ => return None,
        };
        if self.questions(seat).any(|earlier| earlier.repeats(question.words.as_str())) {
            return Some(Objection::RepeatedQuestion.into());
        }
        let subject = question.built?.subject;
        if !self.fresh_subjects(seat).contains(subject) {
            return Some(Objection::RepeatedSubject(subject).into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        let mut learnt = None;
        match (action, &mut self.phase) {
            (Move::Ask(guest, subject), Phase::Interviews(hall)) => {
                hall.ask(Enquiry { from: seat, guest, subject }, table)
            }
            (Move::Visit(guest), Phase::Interviews(hall)) => _ = hall.sit(seat, guest, table),
            (Move::Leave, Phase::Interviews(hall)) => hall.tables[seat] = None,
            (Move::Reply(level), Phase::Interviews(hall)) => learnt = hall.reply(seat, Some(level), table),
            (Move::Demur, Phase::Interviews(hall)) => learnt = hall.reply(seat, None, table),
            (Move::Pose(subject, number), Phase::Asking(sealed)) => {
                sealed.put(seat, Built { subject, number }.into())
            }
            (Move::Question(words), Phase::Asking(sealed)) => sealed.put(seat, Question::written(words)),
            (Move::Answer(asker, answer), Phase::Answering { answers, .. }) => {
                answers[seat][asker] = Some(answer)
            }
            _ => {}
        }
        if let Some((asker, note)) = learnt {
            self.notes[asker].push(note);
        }
    }

    fn close(&mut self, table: &mut Table) {
        match &self.phase {
            Phase::Interviews(_) => self.call_questions(table),
            Phase::Asking(sealed) => {
                let questions = self.asked.map(|seat, _| sealed.of(seat));
                let answers = BySeat::filled(self.lives.len(), questions.map(|_, _| None));
                self.phase = Phase::Answering { questions, answers };
                table.begin(Clock::WINDOW);
            }
            Phase::Answering { questions, answers } => {
                for (seat, question) in
                    questions.iter().filter_map(|(seat, question)| Some((seat, question.clone()?)))
                {
                    let yes = answers.values().filter(|given| given[seat] == Some(Answer::Yes)).count() as u8;
                    table.tell(seat, Event::Answered { seat, words: question.words.clone(), yes });
                    self.asked[seat].push(Asked { question, yes });
                }
                self.go_on(table);
            }
        }
    }

    fn leave(&mut self, seat: Seat, _: &mut Table) {
        if let (Phase::Interviews(interviews), false) = (&mut self.phase, self.guests.contains(seat)) {
            interviews.tables[seat] = None;
        }
    }

    /// A tie-break rests on the points before it, so then only the question in hand is open to a ruling.
    fn rulings(&self, prompt: &mut Prompt<Move>) {
        let oldest = if self.turn >= self.regular() { self.turn + 1 } else { 1 };
        let newest = self.turn + u8::from(matches!(self.phase, Phase::Answering { .. }));
        let open: Set<Nth> = (oldest..=newest).map(Nth).collect();
        for seat in self.askers.iter() {
            prompt.offer(Move::Strike, (Seats::one(seat), open - self.struck[seat]));
            prompt.offer(Move::Restore, (Seats::one(seat), open & self.struck[seat]));
        }
    }

    fn rule(&mut self, action: Move, table: &mut Table) {
        let (Move::Strike(seat, nth) | Move::Restore(seat, nth)) = action else { return };
        let is_struck = !self.struck[seat].contains(nth);
        if is_struck {
            self.struck[seat].insert(nth)
        } else {
            self.struck[seat].remove(nth)
        }
        table.tell(seat, Event::Ruled { seat, number: nth.0, is_struck });
        if (nth.0..=self.turn).contains(&self.options.first_round) {
            self.publish(self.options.first_round, table);
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.points(seat, self.regular()).into()
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award_each(outcome.winners, |seat| self.points(seat, self.regular()).into());
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        knowledge::redeal(self, seat, chance);
    }

    /// A guest speaks only at their own table, and only to one visitor.
    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        let table = |(interviews, guest): (&Interviews, Seat)| {
            let visitors = interviews.visitors(guest);
            let all = visitors | Seats::one(guest);
            Channel {
                speakers: if visitors.len() == 1 { all } else { visitors },
                ..Channel::private("Table", all)
            }
        };
        let interviews =
            if let Phase::Interviews(interviews) = &self.phase { Some(interviews) } else { None };
        let tables = self.guests.iter().filter_map(|guest| Some((interviews?, guest))).map(table);
        tables.chain([Channel::private("Competitors", cast.competitors())]).collect()
    }
}

impl Tellable<FiveFive> for Fact {
    fn is_true(&self, game: &FiveFive, teller: Seat) -> bool {
        let &Fact::Heard(guest, subject, level) = self;
        game.notes
            .get(teller)
            .is_some_and(|notes| notes.contains(&Note { guest, subject, level: Some(level) }))
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let notes = view.notebooks.get(seat).into_iter().flatten().flat_map(|notebook| &notebook.notes);
        notes
            .filter_map(|note| Some(Fact::Heard(note.guest, note.subject, note.level?)))
            .rev()
            .take(8)
            .collect()
    }
}
