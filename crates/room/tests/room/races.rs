//! Races between connections of different speeds.

use garnet_core::{Millis, Tempo};
use garnet_protocol::{Action, LobbyChange};
use garnet_room::{Arrival, Key, MOST_LAG};

use crate::rig::Rig;
use crate::terms;

fn anagrams(options: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::start("anagrams", &["Ann", "Bo"], 0, terms(None, Tempo::Rules, options));
    rig.play("Ann: element Ne\nBo: element Ar");
    rig
}

/// A move that arrives so many milliseconds from now, over a connection with so many of lag.
struct TimedMove {
    name: &'static str,
    text: &'static str,
    arrives: u64,
    lag: u64,
}

/// Sends both moves, and returns their answers.
fn race(rig: &mut Rig, moves: [TimedMove; 2]) -> [Result<(), String>; 2] {
    let start = rig.now;
    let keys = moves.each_ref().map(|timed| Key::of(timed.name));
    rig.room.set_lags(keys.iter().zip(moves.iter().map(|timed| Millis(timed.lag))));
    let actions = moves.each_ref().map(|timed| rig.move_action(timed.name, timed.text));
    for ((sender, action), timed) in (0..).zip(actions).zip(moves) {
        rig.pass(start + Millis(timed.arrives) - rig.now);
        let arrival = Arrival { now: rig.now, lag: Millis(timed.lag) };
        rig.room.submit(sender, &Key::of(timed.name), "race".to_owned(), action, arrival);
    }
    rig.pass(MOST_LAG);
    let mut answers = rig.room.take_answers();
    answers.sort_by_key(|answer| answer.sender);
    Vec::from_iter(answers.into_iter().map(|answer| answer.result.map_err(|why| why.to_string())))
        .try_into()
        .unwrap()
}

#[test]
fn the_word_that_was_sent_first_wins_though_it_arrives_second() {
    let mut rig = anagrams(&[]);
    let [ann, bo] = race(
        &mut rig,
        [
            TimedMove { name: "Ann", text: "word near", arrives: 5_020, lag: 20 },
            TimedMove { name: "Bo", text: "word earn", arrives: 5_180, lag: 300 },
        ],
    );
    assert!(ann.unwrap_err().starts_with("Bo was 0.12s quicker") && bo.is_ok());
    rig.restart();
    assert!(rig.events_text(None).contains("Bo says EARN, and is right."));
}

#[test]
fn no_connection_is_allowed_more_than_the_bound() {
    let [ann, bo] = race(
        &mut anagrams(&[]),
        [
            TimedMove { name: "Ann", text: "word near", arrives: 5_000, lag: 0 },
            TimedMove { name: "Bo", text: "word earn", arrives: 5_650, lag: 9_000 },
        ],
    );
    assert!(ann.is_ok() && bo.unwrap_err().starts_with("Ann was 0.25s quicker"));
}

#[test]
fn the_loser_of_the_last_point_is_told_the_margin_too() {
    let mut rig = anagrams(&[("rounds", "1")]);
    let [_, bo] = race(
        &mut rig,
        [
            TimedMove { name: "Ann", text: "word near", arrives: 1_000, lag: 0 },
            TimedMove { name: "Bo", text: "word earn", arrives: 2_600, lag: 100 },
        ],
    );
    assert_eq!(bo.unwrap_err(), "Ann was 1.5s quicker, allowing for both connections. The match is over.");
}

#[test]
fn bids_are_taken_in_the_order_in_which_they_were_made() {
    let auction = || Rig::start("expression-auction", &["Ann", "Bo"], 0, terms(None, Tempo::Rules, &[]));
    let answers = race(
        &mut auction(),
        [
            TimedMove { name: "Ann", text: "bid 6", arrives: 1_000, lag: 0 },
            TimedMove { name: "Bo", text: "bid 4", arrives: 1_200, lag: 300 },
        ],
    );
    assert_eq!(answers, [Ok(()), Ok(())]);
    let [ann, _] = race(
        &mut auction(),
        [
            TimedMove { name: "Ann", text: "bid 4", arrives: 1_000, lag: 0 },
            TimedMove { name: "Bo", text: "bid 6", arrives: 1_200, lag: 300 },
        ],
    );
    assert!(ann.unwrap_err().starts_with("Bo was 0.1s quicker"));
}

#[test]
fn a_bot_takes_a_human_time_over_a_word_and_waits_for_a_slow_connection() {
    let begun = || {
        let mut rig = Rig::start("anagrams", &["Ann"], 1, terms(None, Tempo::Rules, &[]));
        rig.play("Ann: element Ra");
        while !rig.events_text(None).contains("The letters") {
            rig.pass(Millis(10));
        }
        rig
    };
    let answered_after = |lag| {
        let mut rig = begun();
        rig.room.set_lags([(&Key::of("Ann"), lag)].into_iter());
        let start = rig.now;
        while !rig.events_text(None).contains(" says ") {
            rig.pass(Millis(100));
        }
        rig.now - start
    };
    let quick = answered_after(Millis::ZERO);
    assert!((Millis::seconds(10)..=Millis::seconds(35)).contains(&quick), "{quick}");
    assert_eq!(answered_after(Millis(300)), quick + Millis(300));
}

#[test]
fn a_long_word_list_stays_on_the_server_and_is_played_by() {
    let list = format!("naare{}", " tone".repeat(999));
    let mut rig = Rig::lobby("anagrams", &["Ann", "Bo"], terms(None, Tempo::Rules, &[("words", &list)]));
    let sent = rig.view("Bo").terms;
    assert_eq!(sent.options["words"], "(1000 words)");
    rig.change("Ann", LobbyChange::Terms { terms: sent }).unwrap();
    rig.change("Ann", LobbyChange::Start).unwrap();
    for name in ["Ann", "Bo"] {
        rig.act(name, Action::Begin).unwrap();
    }
    rig.play("Ann: element Ne\nBo: element Ar\nBo: word naare");
    assert!(rig.events_text(None).contains("and is right"));
}

#[test]
fn an_answer_that_crosses_with_the_next_letter_is_not_late() {
    let mut rig = Rig::start("dog", &["Ann", "Bo"], 0, terms(None, Tempo::Rules, &[]));
    assert_eq!(rig.view("Ann").countdown.unwrap().length, Millis::minutes(2));
    let [ann, bo] = race(
        &mut rig,
        [
            TimedMove { name: "Ann", text: "answer woof", arrives: 119_900, lag: 0 },
            TimedMove { name: "Bo", text: "answer woof", arrives: 120_100, lag: 0 },
        ],
    );
    assert!(ann.is_ok() && bo.is_ok() && rig.events_text(None).contains("Letter 1 is"));
}
