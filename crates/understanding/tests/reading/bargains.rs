//! Offers, promises, prices, and the answers to them.

use super::*;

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
fn a_deal_that_cannot_be_made_says_why() {
    let played = start("election");
    let obstacle =
        |text| understand(&played, ANN, to_jade(&played), text).obstacle.map(|why| why.to_string());
    assert!(obstacle("99 garnets for your vote").unwrap().contains("30"));
    assert_eq!(obstacle("9 garnets for your vote"), None);
}
