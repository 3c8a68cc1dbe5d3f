//! Clocks that no listed game needs yet, shown on an hour's assembly: a vote that interrupts the floor, and a
//! bell that rings without ending the phase.

use garnet_bots::prelude::*;
use garnet_match::{Catalogue, GameEntry, script};

garnet_core::catalogues!();

#[options]
struct Options {
    #[read(duration(Millis::minutes(24)))]
    bell: Millis,
}

#[notation]
enum Move {
    Propose,
}

#[events]
enum Event {
    Bell { at: Millis },
}

#[view]
struct View {
    voting: bool,
}

impl Narrate for View {
    fn message(&self, _: &Cast) -> Message {
        if self.voting { "a vote" } else { "the floor" }.into()
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Assembly {
    bell: Millis,
    voters: Seats,
}

impl Explain for Assembly {
    fn cause(&self, _: &MatchEnd) -> Message {
        "The last move ended the match.".into()
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        Message::spaced([end.cast.people(seat), "played to the end.".into()])
    }
}

impl Game for Assembly {
    const INFO: Info =
        Info { variants: &[Variant::duel("only", label!("variant-only"))], ..Info::MAIN_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(&Options { bell }: &Options, table: &mut Table) -> Self {
        table.begin(Clock::TALK.of(Millis::minutes(60)));
        table.alarm(bell);
        Self { bell, voters: Seats::EMPTY }
    }

    fn awaited(&self) -> Seats {
        self.voters
    }

    fn prompt(&self, _: Seat, prompt: &mut Prompt<Move>) {
        if self.voters.is_empty() {
            prompt.allow(Move::Propose);
        }
    }

    fn play(&mut self, _: Seat, _: Move, table: &mut Table) {
        self.voters = Seats::DUEL;
        table.interrupt(Clock::WINDOW.of(Millis::seconds(30)));
    }

    fn ring(&mut self, table: &mut Table) {
        table.announce(Event::Bell { at: table.now() });
        table.alarm(self.bell);
    }

    fn close(&mut self, table: &mut Table) {
        if std::mem::take(&mut self.voters).is_empty() {
            table.finish(Outcome::won_by(Seat::FIRST));
        } else {
            table.resume();
        }
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, _: Viewer) -> View {
        View { voting: !self.voters.is_empty() }
    }

    fn redeal(&mut self, _: Seat, _: &mut Chance) {}
}

impl Bots for Assembly {
    fn casual(_: &BotSeat<Self>, _: &mut Chance) -> Option<Move> {
        None
    }
}

impl Bargaining for Assembly {}

fn check(tempo: &str, lines: &[&str]) -> Result<(), script::ScriptError> {
    let catalogue =
        Catalogue::default().with(GameEntry::from(garnet_bots::GameDefinition::of::<Assembly>("assembly")));
    garnet_testkit::check_example(
        &format!("game: assembly\nseats: Ann, Bo\ntempo: {tempo}\n---\n{}", lines.join("\n")),
        &catalogue,
    )
}

#[test]
fn the_floor_keeps_its_deadline_through_a_vote() {
    let vote =
        ["wait 10m", "Ann: propose", "# expect Ann sees: a vote", "wait 30s", "# expect Ann sees: the floor"];
    let end = ["wait 49m 29s", "# expect unfinished", "wait 1s", "# expect winners: Ann"];
    check("rules", &[&vote[..], &end].concat()).unwrap();
}

#[test]
fn a_vote_that_outlasts_the_floor_is_finished_first() {
    check(
        "rules",
        &[
            "wait 59m 50s",
            "Bo: propose",
            "wait 29s",
            "# expect Ann sees: a vote",
            "wait 2s",
            "# expect winners: Ann",
        ],
    )
    .unwrap();
}

#[test]
fn a_tempo_speeds_up_the_rules_own_time_along_with_the_phase() {
    let bells =
        ["wait 239s", "# expect count: 0 bell", "wait 1s", "# expect Ann hears: The bell rings at 24m"];
    let rest = ["wait 4m", "# expect Ann hears: The bell rings at 48m", "wait 2m", "# expect winners: Ann"];
    check("evening", &[&bells[..], &rest].concat()).unwrap();
}
