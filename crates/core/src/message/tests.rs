use super::finish::{finish, mark};
use super::*;
use crate::message;

fn reader(language: &str, name: &str) -> Reader {
    Reader::new(language.parse().unwrap(), Some(name))
}

fn declined() -> Message {
    message!("notice-offer-declined", from = Message::person("민수"), to = Message::person("지민"))
}

#[test]
fn a_message_speaks_to_its_reader() {
    assert_eq!(declined().to_string(), "지민 declines 민수's offer.");
    assert_eq!(reader("en", "지민").word(&declined()), "You decline 민수's offer.");
    assert_eq!(reader("en", "민수").word(&declined()), "지민 declines your offer.");
    assert_eq!(reader("ko", "Ann").word(&declined()), "지민이 민수의 제안을 거절했습니다.");
    assert_eq!(reader("ko", "민수").word(&declined()), "지민이 내 제안을 거절했습니다.");
    assert_eq!(reader("ko", "지민").word(&declined()), "내가 민수의 제안을 거절했습니다.");
}

#[test]
fn a_name_that_is_spelled_like_the_korean_pronoun_keeps_its_form() {
    let starts = |name| message!("notice-starts", seat = Message::person(name));
    assert_eq!(reader("ko", "Ann").word(&starts("나")), "나가 먼저 시작합니다.");
    assert_eq!(reader("ko", "Ann").word(&starts("하나")), "하나가 먼저 시작합니다.");
}

#[test]
fn the_reader_comes_first_in_a_list() {
    let three = Message::people(["Ann", "Bo", "Cy"]);
    assert_eq!(reader("en", "Bo").word(&three), "You, Ann and Cy");
    assert_eq!(reader("ko", "Di").word(&Message::people(["지민", "민수"])), "지민과 민수");
}

#[test]
fn particles_agree_with_the_sound_before_them() {
    for line in include_str!("particles.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [word, subject, towards] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let worded = finish(korean::mark_particles(&format!("{word}이(가) {word}(으)로")).into_owned());
        assert_eq!(worded, format!("{word}{subject} {word}{towards}"));
    }
}

#[test]
fn what_a_player_typed_is_left_as_it_is() {
    let typed = Message::spaced(["민수이(가) { $seat }", "you"]);
    assert_eq!(reader("ko", "you").word(&typed), "민수이(가) { $seat } you");
}

#[test]
fn a_message_is_sent_as_words_and_stored_as_data() {
    let write = || serde_json::to_string(&declined()).unwrap();
    assert_eq!(write(), r#""지민 declines 민수's offer.""#);
    assert_eq!(reader("en", "민수").sending(write), r#""지민 declines your offer.""#);
    assert_eq!(serde_json::from_str::<Message>(&as_data(write)).unwrap(), declined());
    assert_eq!(serde_json::from_str::<Message>(r#""Ann wins.""#).unwrap(), Message::verbatim("Ann wins."));
}

#[test]
fn a_message_inside_a_view_is_worded_when_it_is_sent_even_after_being_stored() {
    let view = crate::Json::of(&("$message", [declined()]));
    let stored: crate::Json =
        serde_json::from_str(&as_data(|| serde_json::to_string(&view).unwrap())).unwrap();
    let sent = reader("en", "민수").sending(|| serde_json::to_string(&stored).unwrap());
    assert_eq!(sent, r#"["$message",["지민 declines your offer."]]"#);
}

#[test]
fn a_stored_message_cannot_be_nested_without_limit() {
    let read_back = |levels| {
        let nested = (1..levels).fold(Message::from(1), |inner, _| Message::spaced([inner]));
        serde_json::from_str::<Message>(&as_data(|| serde_json::to_string(&nested).unwrap()))
    };
    assert!(read_back(16).is_ok());
    assert!(read_back(17).is_err());
}

#[test]
fn a_page_shows_the_numbers_in_force() {
    let value_of = |option: &str| (option == "target").then(|| "50".to_owned());
    let page = "See [Deals](deals.md). Reach [200](#target) in [8](#rounds) rounds.";
    assert_eq!(pages::fill_options(page, value_of), "See [Deals](deals.md). Reach 50 in 8 rounds.");
}

#[test]
fn a_pages_words_agree_with_the_number_in_force() {
    let page = r#"Shuffle [2 times](#shuffles "once")."#;
    let with = |value: Option<&str>| pages::fill_options(page, |_| value.map(str::to_owned));
    assert_eq!(with(None), "Shuffle 2 times.");
    assert_eq!(with(Some("1")), "Shuffle once.");
    assert_eq!(with(Some("11")), "Shuffle 11 times.");
}

#[test]
fn a_regions_tag_gets_its_language() {
    assert_eq!(Language::nearest("ko-KR").map(Language::tag), Some("ko"));
    assert_eq!(Language::nearest("fr"), None);
}

#[test]
fn an_argument_that_ends_a_sentence_gets_no_second_stop() {
    for (argument, sentence) in [("Zombie", "Zombie."), ("Gyul! Hap!", "Gyul! Hap!"), ("Done.", "Done.")] {
        assert_eq!(finish(format!("{argument}{}", mark("."))), sentence);
    }
    assert_eq!(finish(format!("Well!{}", mark("... no."))), "Well!... no.");
}

#[test]
fn a_korean_move_is_negated_on_its_stem() {
    let negated = |action: &str| reader("ko", "Ann").word(&message!("not-move", action));
    assert_eq!(negated("3 내기"), "3 내지 않기");
    assert_eq!(negated("패스하기"), "패스하지 않기");
}

#[test]
fn a_korean_move_takes_an_ending_on_its_stem() {
    let ended = |gerund, ending| finish(format!("{gerund}{}", mark(ending)));
    for (gerund, will, supposing) in [
        ("1 내기", "1 낼게요", "1 내면"),
        ("콩 넣기", "콩 넣을게요", "콩 넣으면"),
        ("가넷 걸기", "가넷 걸게요", "가넷 걸면"),
        ("지목하지 않기", "지목하지 않을게요", "지목하지 않으면"),
        ("달 숨기기", "달 숨길게요", "달 숨기면"),
    ] {
        assert_eq!([ended(gerund, "(-ㄹ)게요"), ended(gerund, "(-으)면")], [will, supposing]);
    }
    assert_eq!(ended("가넷 걸기", "(-으)시면"), "가넷 거시면");
}
