//! A room's options reach clients as data.

use garnet_core::Tempo;
use garnet_core::options::{GivenItem, ShownOption};

use crate::rig::Rig;
use crate::terms;

fn shown(game: &str, variant: Option<&str>, key: &str, text: &str) -> ShownOption {
    let rig = Rig::lobby(game, &["Ann", "Bo"], terms(variant, Tempo::Evening, &[(key, text)]));
    rig.view("Bo").option_values[key].clone()
}

#[test]
fn a_switch_is_on_or_off_however_it_is_spelled() {
    for (text, is_on) in [("yes", true), ("On", true), ("TRUE", true), ("off", false)] {
        assert_eq!(shown("seat-exchange", None, "wrap", text), ShownOption::Switch { is_on });
    }
    assert_eq!(shown("seat-exchange", None, "wrap", "maybe"), ShownOption::Text { text: "maybe".to_owned() });
}

#[test]
fn a_word_list_is_counted_whether_it_is_short_or_long() {
    for count in [2, 400] {
        assert_eq!(shown("anagrams", None, "words", &"stone ".repeat(count)), ShownOption::Words { count });
    }
}

#[test]
fn items_are_listed_with_their_holders() {
    let given = vec![GivenItem { holder: "Ann".to_owned(), item: "chips".to_owned() }];
    assert_eq!(shown("indian-poker", Some("s1e12"), "items", "Ann=Chips"), ShownOption::Items { given });
}
