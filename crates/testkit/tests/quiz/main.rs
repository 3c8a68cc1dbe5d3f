//! The parts of the contract that no listed game needs yet, shown on a small game of questions: free text,
//! guests, a judge and a host, things shown once and secret spending. Faults planted in it show that the conformance
//! suite can fail.

use garnet_bots::prelude::*;
use garnet_match::{Catalogue, GameEntry, script};
use garnet_parts::Sealed;
use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;

garnet_core::catalogues!();

const SOUND: u8 = 0;
const LEAKY_VIEW: u8 = 1;
const IDLE_REDEAL: u8 = 2;
const LEAKY_REFUSAL: u8 = 3;
const LEAKY_PAYMENT: u8 = 9;
const NEVER_ENDS: u8 = 4;

#[piece]
enum Answer {
    Yes,
    No,
}

#[options]
struct Options {
    #[read(number(2, 1..=5))]
    price: u32,
}

#[notation]
enum Move {
    #[say("ask QUESTION")]
    Ask(Text),
    #[say("allow ANSWER")]
    Allow(Answer),
    #[say("answer ANSWER")]
    #[sealed]
    Answer(Answer),
    Hint,
}

#[events]
enum Event {
    Asked { question: Text },
    Hint,
}

#[view]
struct View {
    answers: BySeat<Option<Answer>>,
}

impl Narrate for View {
    fn message(&self, _: &Cast) -> Message {
        format!("{:?}", self.answers).into()
    }
}

#[reasons]
enum Objection {
    #[say(value.into())]
    Leaky(String),
}

/// The first seat asks, the judge allows it or not, and the first seat wins if the guests disagree.
#[derive(Clone, Debug, PartialEq)]
struct Quiz<const FAULT: u8> {
    price: u32,
    judge: Seats,
    awaited: Seats,
    answers: Sealed<Answer>,
}

impl<const FAULT: u8> Explain for Quiz<FAULT> {
    fn cause(&self, _: &MatchEnd) -> Message {
        "The last move ended the match.".into()
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        Message::spaced([end.cast.people(seat), "played to the end.".into()])
    }
}

impl<const FAULT: u8> Game for Quiz<FAULT> {
    const INFO: Info = Info {
        spends_in_secret: FAULT != LEAKY_PAYMENT,
        variants: &[Variant::new(
            "quiz",
            label!("variant-quiz"),
            &[Role::DUELLISTS, Role::new(Part::Guest, 2, 2..=2), Role::new(Part::Judge, 1, 1..=1)],
        )],
        ..Info::MAIN_MATCH
    };
    const GLIMPSE: usize = 1;

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let (judge, guests) = (table.cast().playing(Part::Judge), table.cast().playing(Part::Guest));
        Self { price: options.price, judge, awaited: Seats::one(Seat::FIRST), answers: Sealed::new(guests) }
    }

    fn awaited(&self) -> Seats {
        if self.awaited.is_empty() { self.answers.missing() } else { self.awaited }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if self.awaited.is_empty() && self.answers.choosers().contains(seat) {
            prompt.offer(Move::Answer, Set::all());
        } else if (self.awaited & self.judge).contains(seat) {
            prompt.offer(Move::Allow, Set::all());
        } else if self.awaited.contains(seat) {
            prompt.offer(Move::Ask, FreeText { longest: 12, candidates: &["Any pets?"] });
            if prompt.garnets() >= self.price {
                prompt.extras(|prompt| prompt.allow(Move::Hint));
            }
        }
    }

    fn objection(&self, _: Seat, action: &Move) -> Option<Refusal> {
        (FAULT == LEAKY_REFUSAL && matches!(action, Move::Ask(_)) && self.awaited.is_empty())
            .then(|| Objection::Leaky(format!("{:?}", self.answers)).into())
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Ask(question) => {
                table.announce(Event::Asked { question });
                self.awaited = self.judge;
            }
            Move::Allow(Answer::No) => self.awaited = Seats::one(Seat::FIRST),
            Move::Allow(Answer::Yes) => {
                self.awaited = Seats::EMPTY;
                table.begin(Clock::WINDOW);
            }
            Move::Answer(answer) => self.answers.put(seat, answer),
            Move::Hint => {
                table.charge_in_secret(seat, self.price, PaymentReason::game("for a hint"));
                table.flash(seat, Event::Hint);
            }
        }
    }

    /// The host can throw a question out while the guests are answering it.
    fn rulings(&self, prompt: &mut Prompt<Move>) {
        if self.awaited.is_empty() {
            prompt.allow(Move::Allow(Answer::No));
        }
    }

    fn rule(&mut self, _: Move, table: &mut Table) {
        (self.awaited, self.answers) = (Seats::one(Seat::FIRST), Sealed::new(self.answers.choosers()));
        table.begin(Clock::TURN);
    }

    fn close(&mut self, table: &mut Table) {
        let yeses = self.answers.clone().open().filter(|&(_, answer)| answer == Answer::Yes).count();
        if FAULT != NEVER_ENDS {
            table.finish(Outcome::won_by(if yeses == 1 { Seat::FIRST } else { Seat::SECOND }));
        }
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, viewer: Viewer) -> View {
        let viewer = if FAULT == LEAKY_VIEW { Viewer::Host } else { viewer };
        View { answers: BySeat::from_fn(5, |seat| self.answers.seen_by(viewer, seat)) }
    }

    fn glimpse(_: &Event, numbers: &mut [f32]) {
        numbers[0] = 1.0;
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if FAULT != IDLE_REDEAL {
            self.answers.redeal(seat, |_| chance.among(Set::all()));
        }
    }
}

impl<const FAULT: u8> Bots for Quiz<FAULT> {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        bot.prompt.random(chance)
    }
}

impl<const FAULT: u8> Bargaining for Quiz<FAULT> {}

fn catalogue<const FAULT: u8>() -> Catalogue {
    Catalogue::default().with(GameEntry::from(garnet_bots::GameDefinition::of::<Quiz<FAULT>>("quiz")))
}

fn complaint<const FAULT: u8>() -> String {
    garnet_testkit::check(&catalogue::<FAULT>(), "quiz", 20).err().unwrap_or_default()
}

const HEADER: &str = "game: quiz\nseats: Ann, Bo, Cy, Di, Ed\ngarnets: 3, 0, 0, 0, 0\n---\n";

#[test]
fn the_suite_passes_a_sound_game_and_catches_each_planted_fault() {
    assert_eq!(complaint::<SOUND>(), "");
    assert!(complaint::<LEAKY_VIEW>().contains("changed what"));
    assert!(complaint::<IDLE_REDEAL>().contains("always returned the true state"));
    assert!(complaint::<LEAKY_REFUSAL>().contains("gives a secret away"));
    assert!(complaint::<LEAKY_PAYMENT>().contains("can no longer pay"), "{}", complaint::<LEAKY_PAYMENT>());
    assert!(complaint::<NEVER_ENDS>().contains("did not end"));
}

#[test]
fn free_text_keeps_its_spelling_and_a_judge_rules_on_it() {
    let lines = "Ann: ask Is this one far too long?\n# expect refused: up to 12 characters\n\
        Ann: ASK 개 키워요, Bo?\n# expect Cy hears: The question is: 개 키워요, Bo?\n# expect awaited: Ed\n\
        Ed: allow no\n# expect awaited: Ann\nAnn: ask Cats?\nEd: allow yse\n# expect refused: Did you mean \"yes\"\n\
        ruling allow no\n# expect refused: nothing to rule on\nEd: allow yes\nruling allow no\n\
        # expect awaited: Ann\nAnn: ask Dogs?\nEd: allow yes\nCy: answer yes\nDi: answer no\n# expect winners: Ann\n# expect losers: Bo";
    garnet_testkit::check_example(&format!("{HEADER}{lines}"), &catalogue::<SOUND>()).unwrap();
}

#[test]
fn a_secret_purchase_is_shown_once_and_leaves_the_public_balance_alone() {
    let text = format!("{HEADER}Ann: hint\nAnn: hint");
    let (quiz, steps) = script::Script::read(&text).unwrap().referee(&catalogue::<SOUND>()).unwrap();
    let (ann, bo) = (Viewer::Seat(Seat::FIRST), Viewer::Seat(Seat::SECOND));
    assert!(steps[2].result.is_err(), "a purchase needs its full price");
    assert_eq!([ann, bo].map(|viewer| quiz.scene(viewer).seats[Seat::FIRST].garnets), [1, 3]);
    let hint = steps[1].result.as_ref().unwrap().last().unwrap();
    assert!(
        hint.audience.includes(ann) && !hint.is_recalled_by(ann, false) && hint.is_recalled_by(ann, true)
    );
}

#[test]
fn an_example_with_a_false_expectation_fails() {
    for line in [
        "# expect awaited: Bo",
        "Bo: hint\n# expect unfinished",
        "Ann: hint\n# expect Bo hears: pets",
        "Ann: hint\n# expect Ann never hears: payment",
        // These would hold for ever, since nobody hears any such thing.
        "Ann: hint\n# expect Bo never hears: renamed",
        "Ann: hint\n# expect Bo never reads: reworded",
        "Ann: hint\n# expect Bo never sees: reworded",
        "# expect count: 0 renamed",
        "",
    ] {
        assert!(
            garnet_testkit::check_example(&format!("{HEADER}{line}"), &catalogue::<SOUND>()).is_err(),
            "{line}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn any_line_is_played_or_refused_with_a_reason(
        line in "(Ann: |Ed: |wait |ruling )?(ask|give|promise|tell|first|garnets|extend|allow)?( (\\PC{0,6}|-?[0-9]{1,12}|to|for|Bo:?|any|nothing)){0,4}"
    ) {
        let text = format!("{HEADER}{line}");
        let (_, steps) = script::Script::read(&text).unwrap().referee(&catalogue::<SOUND>()).unwrap();
        assert!(steps.iter().all(|step| step.result.as_ref().err().is_none_or(|why| why.to_string().len() > 5)));
    }

    #[test]
    fn any_header_starts_a_match_or_names_one_of_its_lines(
        line in "(price|garnets|backs|items|first|tempo|variant|revision|seed|\\PC{0,4}) ?: ?(\\PC{0,8}|[0-9, ]{0,30}|(Cy|Ann) = (Bo|Di))"
    ) {
        let text = format!("game: quiz\nseats: Ann, Bo, Cy, Di, Ed\n{line}");
        if let Err(error) = script::Script::read(&text).and_then(|script| script.start(&catalogue::<SOUND>())) {
            assert_eq!(error.line, 3, "{error}");
        }
    }
}
