//! Names, slips, passages and the sentences that a match offers.

use super::*;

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

#[test]
fn a_bare_answer_is_read_by_the_question_before_it() {
    let mut played = start("election");
    play(&mut played, "Jade", "talk Ann: ask side");
    check(
        &played,
        to_jade(&played),
        "Opal => talk Jade: allied with Opal
         Opal and Onyx => talk Jade: allied with Opal Onyx
         nobody yet => talk Jade: alone
         오팔이랑요 => talk Jade: allied with Opal
         아직 없어요 => talk Jade: alone
         what about Opal? => talk Jade: ask about Opal",
    );
    play(&mut played, "Ann", "talk Jade: withhold");
    play(&mut played, "Jade", "talk Ann: ask about Onyx");
    check(
        &played,
        to_jade(&played),
        "seems fine to me => talk Jade: praise Onyx
         i dont trust him => talk Jade: warn of Onyx
         hes a snake => talk Jade: warn of Onyx
         no idea => talk Jade: unsure of Onyx
         좀 수상해요 => talk Jade: warn of Onyx
         믿을 만한 것 같아요 => talk Jade: praise Onyx
         잘 모르겠어요 => talk Jade: unsure of Onyx",
    );
}
