//! What typed sentences are read as. The sentences are model-written and model-labelled.
#![cfg(test)]

use garnet_core::{Language, Reader, Seat, Setup};
use garnet_match::{Act, ActKind, Address, Catalogue, Command, Match, TextInput};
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

/// The percentage of a file's sentences that are read as their label. It prints the others, unless they are held
/// out: whoever has seen those can no longer measure a change by them.
fn accuracy(played: &Match, file: &str) -> usize {
    let path = format!("{}/tests/sentences/{file}.tsv", env!("CARGO_MANIFEST_DIR"));
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<(&str, &str)> = table.lines().filter_map(|line| line.split_once('\t')).skip(1).collect();
    let mut right = 0;
    for &(label, text) in &rows {
        let read = understand(played, ANN, to_jade(played), text).act;
        if read == ActKind::deserialize(StrDeserializer::<Error>::new(label)).unwrap() {
            right += 1;
        } else if !file.starts_with("unseen") {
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
fn whatever_is_offered_can_be_typed_in_english_or_korean() {
    let games = ["election", "abundance-and-famine", "zombie", "seat-exchange", "king-game", "season-1"];
    let (mut tried, mut wrong) = (0, vec![]);
    for game in games {
        let played = start(game);
        for address in [to_jade(&played), Address::Hall(None)] {
            let offered = played.talk_options(ANN, address);
            for option in offered.topics.iter().flat_map(|topic| &topic.options).chain(&offered.suggested) {
                for language in ["en", "ko"].map(|tag| Language::nearest(tag).unwrap()) {
                    let words = Reader::new(language, Some(&played.cast()[ANN])).word(&option.words);
                    let typed = words.to_lowercase().replace(['.', ',', '?', '‘', '’'], "");
                    let read = understand(&played, ANN, address, &typed).command;
                    let read = read.map(|command| command.write(played.cast()));
                    tried += 1;
                    if read.as_ref() != Some(&option.text) {
                        wrong.push(format!("{game}: {typed} => {read:?}, not {}", option.text));
                    }
                }
            }
        }
    }
    assert!(tried > 500, "{tried}");
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn words_that_turn_an_option_round_are_not_slips() {
    check_in(
        "season-1",
        "I would send Onyx to the deth match => talk Jade: target Onyx
         저라면 오닉스를 데스매치에 보내겠어 => talk Jade: target Onyx
         저는 오팔을 못 믿어요 => talk Jade: warn of Opal
         I trust Opal? => talk Jade: ask about Opal
         I will not play 1 against you => promise Jade: not play 1 against Jade",
    );
}

fn check_in(game: &str, cases: &str) {
    let played = start(game);
    check(&played, to_jade(&played), cases);
}

#[test]
fn talk_of_cards() {
    check_in(
        "one-two-three",
        "I will play 1 against you, if you will play 1 against me. => deal Jade: play 1 against Jade for play 1 against Ann
         I'll play 1 against you if you will play 1 against me lol => deal Jade: play 1 against Jade for play 1 against Ann
         I will play 2 against you, if you will play 1 against me. => deal Jade: play 2 against Jade for play 1 against Ann
         lets both play 1s and tie => deal Jade: play 1 against Jade for play 1 against Ann
         Will you play a 1 against me? => deal Jade: nothing for play 1 against Ann
         I will play 1 against you => promise Jade: play 1 against Jade
         I will pay 4 garnets now, if you will play 1 against me => deal Jade: 4 garnets for play 1 against Ann
         Can you lend me 2 garnets? => deal Jade: 2 garnets later for 2 garnets
         아는 것 좀 알려 줄래요? => talk Jade: ask secret",
    );
}

#[test]
fn talk_of_votes_and_lands() {
    check_in(
        "election",
        "why did you quit? => talk Jade: ask why
         how many chips for my vote? => -
         Let us both vote for Opal => deal Jade: vote Opal for vote Opal",
    );
    check_in(
        "abundance-and-famine",
        "go to famine => deal Jade: nothing for buy famine any
         how much bread do you have => talk Jade: ask secret
         You go to abundance and I will go to famine => deal Jade: buy famine any for buy abundance any",
    );
}

#[test]
fn talk_of_zombies() {
    check_in(
        "zombie",
        "Is anyone here a zombie? => talk Jade: ask secret
         are you human? => talk Jade: ask secret
         I was the zombie and I infected you. Are you angry? => tell Jade: zombie
         I am human, I swear => tell Jade: human
         touch me => deal Jade: nothing for touch Ann
         터치할래요? => deal Jade: nothing for touch Ann
         저랑 터치해요 => deal Jade: nothing for touch Ann
         저 인간이에요 => tell Jade: human
         I think zombies win => -
         Amber isn't a zombie => -
         Want to touch hands? => deal Jade: nothing for touch Ann
         I think Amber is a zombie => talk Jade: warn of Amber",
    );
}

#[test]
fn talk_of_horses() {
    check_in(
        "horse-race",
        "Want to swap clues? => talk Jade: ask secret
         Which horse will win? => talk Jade: ask secret
         My clue says horse 3 comes first => tell Jade: horse 3 comes 1",
    );
}

#[test]
fn talk_of_animals() {
    check_in(
        "food-chain",
        "무슨 동물이세요? => talk Jade: ask secret
         what are you? => talk Jade: ask secret
         저 독수리예요. 형은 뭐예요? => tell Jade: am eagle
         I am the snake => tell Jade: am snake
         I need the lion => -
         dont attack me => deal Jade: nothing for not attack Ann
         어디 갈 거예요? => talk Jade: ask move
         where will you go? => talk Jade: ask move
         사자가 누군지 아세요? => talk Jade: ask secret
         오팔은 못 믿겠어요. 아까 저 잡아먹었거든요 => talk Jade: warn of Opal",
    );
}

#[test]
fn talk_of_seats() {
    let played = start("seat-exchange");
    let truth = played.contest().table().known_facts(ANN)[0].phrase.write(played.cast());
    let number = truth.split(' ').nth(1).unwrap();
    let cases = format!(
        "저 {number}번이에요 => tell Jade: {truth}
         나 {number}번이야 => tell Jade: {truth}
         1라운드 내 번호 {number} => tell Jade: {truth}
         언니는 몇 번? => talk Jade: ask secret
         6번이랑 8번 누구예요? => talk Jade: ask secret
         자리 바꿔 줄래요? => deal Jade: nothing for swap Ann"
    );
    check(&played, to_jade(&played), &cases);
}

#[test]
fn talk_of_signals() {
    check_in(
        "king-game",
        "이번에 위 낼 거예요 아래 낼 거예요? => talk Jade: ask move
         난 위 낼게 => promise Jade: signal up
         아래 내 주세요 => deal Jade: nothing for signal down
         저 찍어 주세요 => deal Jade: nothing for elect Ann
         ill signal up => promise Jade: signal up
         왕님 저 좀 도와주세요 => deal Jade: nothing for not elect Ann",
    );
}

#[test]
fn talk_of_picks_and_loyalty() {
    check_in(
        "season-2",
        "저 안 찍으면 가넷 하나 드릴게요 => deal Jade: 1 garnet for not pick Ann
         Please do not pick me for the death match, pick Opal => deal Jade: nothing for not pick Ann
         pick Onyx => talk Jade: target Onyx
         오닉스 찍어 => talk Jade: target Onyx
         you should pick Onyx => talk Jade: target Onyx
         저 말고 오팔 찍어요 => talk Jade: target Opal
         오닉스를 지목하세요 => talk Jade: target Onyx
         오팔이 가넷 제일 많으니까 오팔부터 떨어뜨려요 => talk Jade: target Opal
         I suspect Opal => talk Jade: warn of Opal
         Do you trust me? => talk Jade: ask about Ann
         저 믿어요? => talk Jade: ask about Ann
         Why did you side with Onyx against Opal? => talk Jade: ask side
         Why did you leave our alliance? => talk Jade: ask why
         작전 왜 망한 거예요? => talk Jade: ask plan
         토파즈가 무슨 약속을 깼는데요? => talk Jade: ask about Topaz
         먼저 연합하자고 했잖아요 => talk Jade: accuse Jade because betrayed
         제가 뭘 해 드리면 연합해 줄 거예요? => -
         누가 배신했어요? => talk Jade: ask secret
         제가 언제 거짓말했어요? => talk Jade: deny
         네 좋아요 연합해요 => talk Jade: ally",
    );
}

#[test]
fn a_question_on_the_writers_move_asks_for_advice() {
    check_in(
        "food-chain",
        "Where should I go? => talk Jade: ask advice
         what do I do => talk Jade: ask advice
         who should i attack => talk Jade: ask advice
         any advice? => talk Jade: ask advice
         should i go to the river? => talk Jade: ask advice
         no idea what to do => talk Jade: ask advice
         tell me where to go => talk Jade: ask advice
         what would you do => talk Jade: ask advice
         어디로 가야 돼? => talk Jade: ask advice
         어디 갈까요? => talk Jade: ask advice
         나 어떡하지 => talk Jade: ask advice
         저 뭐 해야 돼요? => talk Jade: ask advice
         숲으로 가는 게 좋을까요? => talk Jade: ask advice
         조언 좀 해 주세요 => talk Jade: ask advice
         누구 공격해야 해? => talk Jade: ask advice
         what should we do => talk Jade: ask plan
         우리 어떻게 하지 => talk Jade: ask plan
         should i trust Opal? => talk Jade: ask about Opal",
    );
}

#[test]
fn a_question_on_the_hearers_move_asks_for_it() {
    check_in(
        "food-chain",
        "where are you going => talk Jade: ask move
         where u heading? => talk Jade: ask move
         are you going to the forest? => talk Jade: ask move
         who are you going to attack => talk Jade: ask move
         whats your next move => talk Jade: ask move
         what are you gonna do => talk Jade: ask move
         어디 가? => talk Jade: ask move
         어디 가세요? => talk Jade: ask move
         이번에 뭐 할 거야 => talk Jade: ask move
         누구 공격할 거예요? => talk Jade: ask move
         숲 갈 거야? => talk Jade: ask move
         어떻게 하실 거예요? => talk Jade: ask move",
    );
}

#[test]
fn talk_of_the_writers_own_move_is_an_intention() {
    check_in(
        "food-chain",
        "I'm going to the forest => talk Jade: intend: go forest
         im heading to the forest => talk Jade: intend: go forest
         i think ill go forest => talk Jade: intend: go forest
         im picking forest => talk Jade: intend: go forest
         I'm going to the forest, what about you? => talk Jade: intend: go forest
         나 숲 갈 거야 => talk Jade: intend: go forest
         저는 숲으로 갑니다 => talk Jade: intend: go forest
         숲으로 가려고요 => talk Jade: intend: go forest
         난 숲 간다 => talk Jade: intend: go forest
         im not going to the river => talk Jade: intend: not go river
         강은 안 갈 거예요 => talk Jade: intend: not go river
         im gonna attack Opal => talk Jade: intend: attack Opal
         오팔 공격할 거야 => talk Jade: intend: attack Opal
         im going to attack you => talk Jade: intend: attack Jade
         im going to the forest, i promise => promise Jade: go forest
         숲으로 갈게 => promise Jade: go forest
         im not going to attack you => promise Jade: not attack Jade
         im going to the forest or the river => -
         im going to the forest unless Opal does => -",
    );
}

#[test]
fn telling_the_hearer_what_to_do_is_advice_or_a_request() {
    check_in(
        "food-chain",
        "you should go to the river => talk Jade: advise: go river
         if i were you id go to the river => talk Jade: advise: go river
         why dont you go to the river => talk Jade: advise: go river
         강으로 가는 게 좋아 => talk Jade: advise: go river
         강으로 가시는 게 어때요? => talk Jade: advise: go river
         너 강 가야 돼 => talk Jade: advise: go river
         you shouldnt go to the forest => talk Jade: advise: not go forest
         강으로 가 => deal Jade: nothing for go river
         강으로 오세요! => deal Jade: nothing for go river
         dont go to the forest => deal Jade: nothing for not go forest
         숲 가지 마 => deal Jade: nothing for not go forest
         attack Opal => deal Jade: nothing for attack Opal
         오팔 공격해 => deal Jade: nothing for attack Opal",
    );
}

#[test]
fn talk_of_an_attack() {
    check_in(
        "zombie",
        "why did you infect me?! => talk Jade: ask why
         왜 나 감염시켰어?! => talk Jade: ask why
         저 왜 감염시키셨어요? => talk Jade: ask why
         you screwed me => talk Jade: protest
         you infected me! => talk Jade: protest
         this is your fault => talk Jade: protest
         너 나 감염시켰지 => talk Jade: protest
         너 때문에 망했잖아 => talk Jade: protest
         저를 좀비로 만들었네요 => talk Jade: protest
         i infected you => talk Jade: hurt Jade
         내가 너 감염시켰어 => talk Jade: hurt Jade
         Opal infected me => talk Jade: warn of Opal
         오팔이 나 감염시켰어 => talk Jade: warn of Opal
         you promised and then you screwed me => talk Jade: accuse Jade because betrayed
         don't touch Opal => deal Jade: nothing for not touch Opal
         오팔 건드리지 마 => deal Jade: nothing for not touch Opal
         오팔이랑 터치하지 마세요 => deal Jade: nothing for not touch Opal
         who should i touch => talk Jade: ask advice
         누구랑 터치해야 돼요? => talk Jade: ask advice",
    );
}

#[test]
fn talk_of_bids() {
    check_in(
        "expression-auction",
        "you should bid 3 => talk Jade: advise: bid 3
         3으로 입찰하는 게 좋아요 => talk Jade: advise: bid 3
         im bidding 5 => talk Jade: intend: bid 5
         5로 입찰할 거야 => talk Jade: intend: bid 5
         how much should i bid => talk Jade: ask advice
         얼마 불러야 돼? => talk Jade: ask advice
         how much are you bidding? => talk Jade: ask move
         what are you going to play? => talk Jade: ask move
         what will you bid => talk Jade: ask move
         얼마 낼 거예요? => talk Jade: ask move
         뭐 낼래? => talk Jade: ask move
         dont bid 7 => deal Jade: nothing for not bid 7",
    );
}

#[test]
fn talk_of_beans() {
    check_in(
        "beans-dilemma",
        "im putting in 2 beans => talk Jade: intend: beans 2
         콩 2개 넣을 거야 => talk Jade: intend: beans 2
         how many beans are you going to put in => talk Jade: ask move
         몇 개 넣을 거예요? => talk Jade: ask move
         how many should i put in? => talk Jade: ask advice
         몇 개 넣을까? => talk Jade: ask advice
         put in 3 beans => deal Jade: nothing for beans 3
         콩 3개 넣어 => deal Jade: nothing for beans 3",
    );
}

#[test]
fn a_vote_to_exile_backs_nobody() {
    let played = start("catch-the-burglar");
    let can_hear = |&seat: &Seat| understand(&played, ANN, Address::Private(seat), "hello").command.is_some();
    let neighbours = Vec::from_iter(played.cast().everyone().iter().filter(can_hear));
    let (hearer, other) = (&played.cast()[neighbours[0]], &played.cast()[neighbours[1]]);
    let cases = format!(
        "who are you voting for => talk {hearer}: ask move
         누구한테 투표할 거야? => talk {hearer}: ask move
         im voting for {other} => talk {hearer}: intend: exile {other}
         Keep me here, vote {other} and I will too => deal {hearer}: exile {other} for exile {other}
         {other}한테 투표할 거예요 => talk {hearer}: intend: exile {other}"
    );
    check(&played, Address::Private(neighbours[0]), &cases);
}

#[test]
fn to_ask_a_price_is_to_request_the_thing() {
    check_in(
        "election",
        "how much for your vote? => deal Jade: nothing for vote Ann
         how many garnets for your vote => deal Jade: nothing for vote Ann
         what would it take to get your vote => deal Jade: nothing for vote Ann
         표 얼마야? => deal Jade: nothing for vote Ann
         얼마면 저 뽑아 줄 거예요? => deal Jade: nothing for vote Ann
         whats your price? => deal Jade: nothing for vote Ann
         얼마면 돼? => deal Jade: nothing for vote Ann
         how much time is left => -
         how much for my vote? => -",
    );
}

#[test]
fn a_plea_for_oneself_or_a_friend() {
    check_in(
        "season-2",
        "Please don't pick me. Pick Opal => deal Jade: nothing for not pick Ann
         저 찍지 마세요. 오팔 찍으세요 => deal Jade: nothing for not pick Ann
         how much to not pick me? => deal Jade: nothing for not pick Ann
         you shouldnt pick Opal => deal Jade: nothing for not pick Opal
         you need to pick Opal => talk Jade: target Opal
         dont pick Opal => deal Jade: nothing for not pick Opal
         오팔 지목하지 마 => deal Jade: nothing for not pick Opal",
    );
}

#[test]
fn a_move_is_known_by_everyday_words_for_it() {
    check_in(
        "food-chain",
        "please dont eat me => deal Jade: nothing for not attack Ann
         저 잡아먹지 마세요 => deal Jade: nothing for not attack Ann
         stay out of the forest => deal Jade: nothing for not go forest
         lets go to the river => deal Jade: nothing for go river
         같이 강 가자 => deal Jade: nothing for go river
         im staying in the sky => talk Jade: intend: go sky
         나 숲 갈 건데 너는? => talk Jade: intend: go forest",
    );
    check_in("zombie", "치료제 쓸 거야 => talk Jade: intend: cure\n치료제 살 거야 => talk Jade: intend: buy");
    check_in(
        "horse-race",
        "bet on 5 => deal Jade: nothing for bet 5\n3번에 걸 거야 => talk Jade: intend: bet 3",
    );
    check_in(
        "minus-auction",
        "im taking the cube => talk Jade: intend: take\nyou should pass => talk Jade: advise: pass",
    );
    check_in(
        "season-1",
        "leave Opal alone => talk Jade: back Opal\n오팔은 건드리지 마 => talk Jade: back Opal",
    );
}

#[test]
fn to_a_whole_room_an_order_is_advice() {
    check(
        &start("food-chain"),
        Address::Hall(None),
        "go to the forest => aloud: advise: go forest
         숲으로 가지 마세요 => aloud: advise: not go forest
         im going to the river => aloud: intend: go river",
    );
}

#[test]
fn an_intention_or_a_question_on_price_that_is_not_confirmed_is_only_a_hint() {
    let played = start("food-chain");
    let jade = to_jade(&played);
    for text in ["I'm going to the forest", "숲 갈 거야", "dont attack Opal", "how much to not attack me?"]
    {
        let heard = understand(&played, ANN, jade, text).without_commitment(&played, ANN, jade);
        assert_eq!(heard.map(|speech| speech.act), Some(Act::Hint), "{text}");
    }
}

#[test]
fn yes_and_no_answer_what_is_open() {
    let mut played = start("election");
    let jade = to_jade(&played);
    check(&played, jade, "ok => talk Jade: agree\n싫어 => talk Jade: disagree");
    play(&mut played, "Jade", "talk Ann: ally");
    check(&played, jade, "콜 => talk Jade: join\nnah => talk Jade: rebuff");
    check(
        &played,
        jade,
        "ok deal => talk Jade: join\n좋아요! => talk Jade: join\n네 좋아요 연합해요 => talk Jade: join",
    );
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
fn the_part_of_a_text_on_which_most_hangs_is_read() {
    check_in(
        "election",
        "I am going to run. Will you vote for me? => deal Jade: nothing for vote Ann
         thanks for the chips! will you vote for me? => deal Jade: nothing for vote Ann
         You owe me one. Vote for Opal please => deal Jade: nothing for vote Opal
         I gave you 2 garnets last round. Vote for me please => deal Jade: nothing for vote Ann
         Actually I take that back, Opal is trustworthy => talk Jade: praise Opal
         sorry i was rude. who are you voting for? => talk Jade: ask backing
         Here is a garnet to say sorry => give 1 to Jade
         고마워요. 저 뽑아 주세요 => deal Jade: nothing for vote Ann
         아까는 미안했어. 너한테 투표할게 => promise Jade: vote Jade
         힘내요! 내가 도와줄게요 => talk Jade: reassure",
    );
    check_in(
        "season-2",
        "I voted for you, so please dont pick me => deal Jade: nothing for not pick Ann
         Sorry about that. Please dont pick me for the death match => deal Jade: nothing for not pick Ann
         Im sorry Jade. Ill give you the immunity to make up for it => promise Jade: spare Jade
         Take Opal, she is the weakest => talk Jade: target Opal
         저번에 살려 줬으니까 저 찍지 마세요 => deal Jade: nothing for not pick Ann
         오팔을 지목하세요. 우리 연합은 건드리지 말고요 => talk Jade: target Opal",
    );
    check_in(
        "one-two-three",
        "Can you throw a 1 against me so I can win? => deal Jade: nothing for play 1 against Ann
         Lets tie: I play a 1 and you play a 1 => deal Jade: play 1 against Jade for play 1 against Ann",
    );
    check_in(
        "winning-streak",
        "Ill let you win. I will throw scissors => promise Jade: throw scissors against Jade",
    );
    check_in("zombie", "Come on, we are allies. Are you human? => talk Jade: ask secret");
    check_in("food-chain", "당신 토끼죠? 나 수달인데 같이 숲으로 가요 => deal Jade: nothing for go forest");
    check_in("sun-moon-star", "나 해 숨겼어. 해에 걸어 => deal Jade: nothing for bet any on sun");
    check(
        &start("election"),
        Address::Hall(None),
        "I want to run for election. Will you all vote for me? => aloud: advise: vote Ann",
    );
}

#[test]
fn a_promise_is_not_read_out_of_words_that_qualify_it() {
    check_in(
        "season-2",
        "I can save you. What is it worth to you? => -
         I will spare you. It will cost you => -
         I will spare you. I want something back though => -
         Onyx said he wont pick you => -
         살려 줄게. 뭐 줄 거야? => -",
    );
    check_in(
        "election",
        "ill vote for you. just kidding => -
         ill vote for you. but you have to give me something => -
         thanks. ill vote for you, provided Opal quits => -
         Opal told me, ill give you 2 garnets => -
         I cant vote for you => talk Jade: disagree
         너 뽑을게. 농담이야 => -",
    );
    check_in("seven-commandments", "보상으로 가넷 하나 내놔 => -");
}

#[test]
fn a_price_can_be_chips_goodwill_or_the_same_in_return() {
    check_in(
        "election",
        "5 chips for your vote => deal Jade: hand 5 of any to Jade for vote Ann
         Keep me here, vote Opal and I will too => deal Jade: vote Opal for vote Opal
         vote for me and ill do the same => deal Jade: vote Jade for vote Ann
         나 뽑아 주면 나중에 도와줄게 => deal Jade: nothing for vote Ann",
    );
    check_in(
        "season-2",
        "If you spare me I will owe you one. Pick Topaz => deal Jade: nothing for spare Ann
         If you pick Onyx instead of me Ill help you in the death match => deal Jade: nothing for pick Onyx
         One garnet if you leave me out of the death match => deal Jade: 1 garnet for not pick Ann
         dont pick me and i wont either => deal Jade: not pick Jade for not pick Ann",
    );
}

#[test]
fn haggling_takes_the_new_price() {
    let mut played = start("election");
    play(&mut played, "Jade", "deal Ann: vote Ann for 3 garnets");
    check(
        &played,
        to_jade(&played),
        "3 is too steep. How about 1 garnet? => deal Jade: 1 garnet for vote Ann
         3 is too much, 2? => deal Jade: 2 garnets for vote Ann
         not 3. make it 2 => deal Jade: 2 garnets for vote Ann
         i can do 2 => deal Jade: 2 garnets for vote Ann
         3개는 너무 비싸요. 1개 어때요? => deal Jade: 1 garnet for vote Ann
         너무 비싸요. 1개만 => deal Jade: 1 garnet for vote Ann
         3 is too much => refuse Jade
         too much. 3 garnets? => refuse Jade
         싫어요. 전 배신 안 해요 => refuse Jade",
    );
}

#[test]
fn gossip_finds_who_is_after_whom() {
    check_in(
        "season-2",
        "Onyx has been telling everyone you are an easy target => talk Jade: report Onyx targets Jade
         Amber told me she wanted to send you to the death match => talk Jade: report Amber targets Jade
         Onyx told you he would pick me => talk Jade: report Onyx targets Ann
         Onyx said he wants me out => talk Jade: report Onyx targets Ann
         Onyx said you are going to pick me => -",
    );
}

#[test]
fn a_subject_or_a_particle_can_be_left_out() {
    check_in(
        "election",
        "voting for Opal => talk Jade: back Opal
         I like Opal. Vote for her => deal Jade: nothing for vote Opal
         오팔 거짓말쟁이야. 걔 뽑지 마 => deal Jade: nothing for not vote Opal
         오팔이 무슨 약속을 어겼는데요? => talk Jade: ask about Opal
         난 그런 말 한 적 없는데요 => talk Jade: deny",
    );
    check_in(
        "season-2",
        "누구 찍을 거예요? => talk Jade: ask target
         누가 제일 위험해 보여요? => talk Jade: ask target
         오팔 지목하는 게 어때요? => talk Jade: target Opal",
    );
    check_in(
        "food-chain",
        "너 무슨 동물이야? => talk Jade: ask secret\n저는 어디로 가면 돼요? => talk Jade: ask advice",
    );
    check_in("king-game", "나는 위 낼까 아래 낼까? => talk Jade: ask advice");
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
