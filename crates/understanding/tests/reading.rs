//! What typed sentences are read as.
#![cfg(test)]

use garnet_core::{Seat, Setup};
use garnet_match::{ActKind, Address, Catalogue, Command, Match, TextInput};
use garnet_understanding::understand;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

const NAMES: [&str; 8] = ["Ann", "Jade", "Opal", "Onyx", "Amber", "Topaz", "민수", "Bo Li"];
const ANN: Seat = Seat::FIRST;

fn catalogue() -> Catalogue {
    garnet_season::with_seasons(Catalogue::of(garnet_games::all())).unwrap()
}

fn start(game: &str) -> Match {
    let catalogue = catalogue();
    let seats = NAMES.map(str::to_owned).to_vec();
    let setup = Setup { game: game.to_owned(), seats, ..Setup::default() };
    let size = if game.starts_with("season") { 13 } else { NAMES.len() };
    let (mut setup, _) = catalogue.complete(setup, Some(size)).unwrap();
    if size == NAMES.len() {
        setup.options.insert("garnets".to_owned(), "30 each".to_owned());
    }
    catalogue.start(&setup).unwrap()
}

fn to_jade(played: &Match) -> Address {
    Address::Private(played.cast().find("Jade").unwrap())
}

fn play(played: &mut Match, name: &str, text: &str) {
    played.apply_text(&TextInput::Move(played.cast().find(name).unwrap(), text.to_owned())).unwrap();
}

/// Checks lines of `text => move`, where `-` is no move.
fn check(played: &Match, address: Address, cases: &str) {
    let mut wrong = vec![];
    for (text, expected) in cases.lines().filter_map(|line| line.trim().split_once(" => ")) {
        let command = understand(played, ANN, address, text).command;
        let read = command.map_or("-".to_owned(), |command| command.write(played.cast()));
        if read != expected {
            wrong.push(format!("{text} => {read}, not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The percentage of a file's sentences that are read as their label. It prints the others.
fn accuracy(played: &Match, file: &str) -> usize {
    let path = format!("{}/tests/sentences/{file}.tsv", env!("CARGO_MANIFEST_DIR"));
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<(&str, &str)> = table.lines().filter_map(|line| line.split_once('\t')).skip(1).collect();
    let mut right = 0;
    for &(label, text) in &rows {
        let read = understand(played, ANN, to_jade(played), text).act;
        if read == ActKind::deserialize(StrDeserializer::<Error>::new(label)).unwrap() {
            right += 1;
        } else {
            println!("{label} read as {read:?}: {text}");
        }
    }
    println!("{file}: {right} of {}", rows.len());
    100 * right / rows.len()
}

#[test]
fn labelled_sentences_are_read_as_their_kind_of_act() {
    let played = start("election");
    let scores = ["en", "ko"].map(|file| accuracy(&played, file));
    assert!(scores.iter().all(|&score| score >= 95), "{scores:?}");
}

#[test]
fn so_are_four_in_five_sentences_that_no_rule_was_fitted_to() {
    let played = start("election");
    let scores = ["unseen-en", "unseen-ko"].map(|file| accuracy(&played, file));
    assert!(scores.iter().all(|&score| score >= 80), "{scores:?}");
}

#[test]
fn questions_and_claims_find_their_act_and_their_people() {
    let played = start("election");
    check(
        &played,
        to_jade(&played),
        "who r u voting for => talk Jade: ask backing
         whos your target => talk Jade: ask target
         너 누구 편이야 => talk Jade: ask side
         카드 뭐야? => talk Jade: ask secret
         왜 그랬어 => talk Jade: ask why
         whats the plan => talk Jade: ask plan
         can we trust @OPAL? => talk Jade: ask about Opal
         what do you think of onxy => talk Jade: ask about Onyx
         thoughts on bo li => talk Jade: ask about Bo Li
         엠버는 어때? => talk Jade: ask about Amber
         민수를 믿어도 될까요 => talk Jade: ask about 민수
         오닉스가 너 지목한대 => talk Jade: report Onyx targets Jade
         Onyx is going to pick me => talk Jade: report Onyx targets Ann
         Opal and Onyx are working together => talk Jade: report Opal with Onyx
         Onyx promised me his vote => talk Jade: quote Onyx: vote Ann
         Onyx가 나한테 표 주기로 약속했어 => talk Jade: quote Onyx: vote Ann
         오팔이 나 뽑아준다고 했어 => talk Jade: quote Opal: vote Ann
         i think Amber is voting for herself => -
         dont trust Amber => talk Jade: warn of Amber
         you lied about Opal => talk Jade: accuse Jade because betrayed
         Opal lied to you => talk Jade: accuse Opal because betrayed
         I voted for Opal => tell Jade: voted Opal
         나 오팔한테 투표했어 => tell Jade: voted Opal
         hey jade => talk Jade: greet
         you're so smart => talk Jade: flatter
         lol => talk Jade: chat
         qwfp zxcv => talk Jade: mumble",
    );
}

#[test]
fn each_side_of_a_bargain_is_read_or_none_is() {
    let played = start("election");
    check(
        &played,
        to_jade(&played),
        "2 garnets for your vote => deal Jade: 2 garnets for vote Ann
         ill give you twenty five garnets if you vote for me => deal Jade: 25 garnets for vote Ann
         vote for Opal and ill pay you a garnet later => deal Jade: 1 garnet later for vote Opal
         ill vote for you for 3 garnets => deal Jade: vote Jade for 3 garnets
         give me two garnets and ill vote for you => deal Jade: vote Jade for 2 garnets
         vote for me and ill give you 5 chips => deal Jade: hand 5 of any to Jade for vote Ann
         pls vote for me => deal Jade: nothing for vote Ann
         i wont vote for Onyx, i promise => promise Jade: not vote Onyx
         you have my vote => promise Jade: vote Jade
         heres 2 garnets => give 2 to Jade
         가넷 2개 줄 테니까 나 뽑아줘 => deal Jade: 2 garnets for vote Ann
         나 찍어주면 나중에 가넷 세 개 줄게 => deal Jade: 3 garnets later for vote Ann
         가넷두개주면너뽑을게 => deal Jade: vote Jade for 2 garnets
         너한테 투표할게 => promise Jade: vote Jade
         ill give you 2 garnets if you behave => -
         ill give you 2 garnets for a hug => -
         2 or 3 garnets for your vote => -
         some garnets for your vote => -
         99 garnets for your vote => -
         너안뽑을게 => promise Jade: not vote Jade
         2 chips for 1 garnet? => deal Jade: hand 2 of any to Jade for 1 garnet
         can i buy your vote => -
         im not voting against you, i promise => -
         vote with me and ill share the winnings => -
         칩 3개랑 표 바꾸자 => -
         노래 불러주면 가넷 2개 줄게 => -",
    );
}

#[test]
fn a_ceremonys_choices_can_be_promised() {
    let played = start("season-1");
    check(
        &played,
        to_jade(&played),
        "I won't pick you, you have my word => promise Jade: not pick Jade
         절대 너 지목 안 할게 => promise Jade: not pick Jade
         ill spare you => promise Jade: spare Jade
         징표 너 줄게 => promise Jade: spare Jade
         dont pick me and i wont pick you => deal Jade: not pick Jade for not pick Ann
         서로 지목하지 말자 => deal Jade: not pick Jade for not pick Ann
         play 1 against me and ill give you a garnet => deal Jade: 1 garnet for play 1 against Ann
         ill vote for you => -
         lets target Onyx => talk Jade: target Onyx",
    );
}

#[test]
fn a_games_own_words_are_known_from_its_catalogues() {
    let played = start("abundance-and-famine");
    check(
        &played,
        to_jade(&played),
        "ill buy 2 famine tickets => promise Jade: buy famine 2
         풍요 티켓 두 장 살게 => promise Jade: buy abundance 2
         i have 0 bread => tell Jade: bread 0
         나 빵 0개 있어 => tell Jade: bread 0",
    );
}

#[test]
fn yes_and_no_answer_what_is_open() {
    let mut played = start("election");
    let jade = to_jade(&played);
    check(&played, jade, "ok => talk Jade: agree\n싫어 => talk Jade: disagree");
    play(&mut played, "Jade", "talk Ann: ally");
    check(&played, jade, "콜 => talk Jade: join\nnah => talk Jade: rebuff");
    play(&mut played, "Jade", "deal Ann: 1 garnet for vote Jade");
    check(
        &played,
        jade,
        "ㅇㅋ => deal Jade: vote Jade for 1 garnet
         no thanks => refuse Jade
         make it 3 => deal Jade: vote Jade for 3 garnets
         ok, 3 garnets => deal Jade: vote Jade for 3 garnets
         sure, lets team up => talk Jade: join",
    );
}

#[test]
fn in_the_hall_a_name_can_be_the_hearers() {
    check(
        &start("election"),
        Address::Hall(None),
        "@Jade want to team up? => aloud Jade: ally
         opal, who are you voting for => aloud Opal: ask backing
         thanks Onyx => aloud Onyx: thank
         제이드야 오팔 어때? => aloud Jade: ask about Opal
         Opal is a liar => aloud: accuse Opal because betrayed
         Jade, 2 garnets for your vote => deal Jade: 2 garnets for vote Ann
         2 garnets for your vote => -",
    );
}

#[test]
fn no_text_in_any_game_binds_without_a_confirmation() {
    let catalogue = catalogue();
    let long = [
        "vote me ",
        "ㅋ",
        "\u{fdfa}",
        "9",
        "가넷2개줄게",
        "Jade ",
        "not ",
        "@",
        "a\u{301}",
        "onxy ",
        "i have 3 ",
    ];
    let mut texts = long.map(|text| text.repeat(600)).to_vec();
    let short =
        ["", "'", "@", "ok", "team up?", "ill play 3", "i am the king", "Onyx is a liar", "heres a garnet"];
    texts.extend(short.map(str::to_owned));
    for entry in catalogue.entries() {
        let setup = Setup { game: entry.listing().id.clone(), ..Setup::default() };
        let played = catalogue.start(&catalogue.complete(setup, None).unwrap().0).unwrap();
        for address in [Address::Private(ANN.rival()), Address::Hall(None)] {
            for text in &texts {
                let understood = understand(&played, ANN, address, text);
                let can_give = |command: &Command| played.talk_option(ANN, command).is_some();
                assert!(understood.command.as_ref().is_none_or(can_give), "{text}");
                let heard = understood.without_commitment(&played, ANN, address);
                assert!(heard.is_none_or(|speech| !speech.is_binding()), "{text}");
            }
        }
    }
}
