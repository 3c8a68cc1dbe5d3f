//! Talk of the game that is on.

use super::*;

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
fn a_question_about_a_cup_asks_for_the_secret() {
    check_in(
        "sun-moon-star",
        "What is under your cup? => talk Jade: ask secret
         컵 아래에 뭐가 있어요? => talk Jade: ask secret",
    );
}
