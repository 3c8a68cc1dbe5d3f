//! Which names a seat can have.

use unicode_security::skeleton;

use crate::words::{self, fold, plain};
use crate::{Message, message};

/// The longest name, in characters.
pub const LONGEST_NAME: usize = 24;

/// Tidies a name, and refuses one that a script could not hold, or that people or moves could mistake for any that are
/// `taken`.
pub fn check_name<'a>(name: &str, taken: impl Iterator<Item = &'a str>) -> Result<String, Message> {
    let taken: Vec<&str> = taken.collect();
    let name = check_stored_name(name, taken.iter().copied())?;
    if plain(&name).is_empty() {
        return Err(message!("name-empty"));
    }
    if plain(&name) == "nothing" {
        return Err(message!("name-is-nothing"));
    }
    if let Some(other) = taken.iter().find(|other| look_alike(&name, other)) {
        return Err(message!("name-looks-taken", name = words::quote(&name), other = words::quote(other)));
    }
    let everyone: Vec<&str> = taken.into_iter().chain([name.as_str()]).collect();
    if let Some([long, first, second]) = run_together(&everyone) {
        let [long, first, second] = [long, first, second].map(words::quote);
        return Err(message!("names-run-together", first, second, long));
    }
    Ok(name)
}

/// Tidies a name, and refuses only one that a script could not hold or that is `taken`. Every stored name passes.
pub fn check_stored_name<'a>(name: &str, taken: impl Iterator<Item = &'a str>) -> Result<String, Message> {
    let name = words::tidy(name);
    let folded = fold(&name);
    if folded.is_empty() {
        Err(message!("name-empty"))
    } else if name.chars().count() > LONGEST_NAME {
        Err(message!("name-too-long", longest = LONGEST_NAME))
    } else if folded.contains([',', ':', '=']) || folded.starts_with('#') {
        Err(message!("name-has-punctuation", name = words::quote(&name)))
    } else if folded == "any" {
        Err(message!("name-is-any"))
    } else if taken.map(fold).any(|other| are_confusable_in_script(&folded, &other)) {
        Err(message!("name-taken", name = words::quote(&name)))
    } else {
        Ok(name)
    }
}

/// A line that starts with "for Ann" is a move made for Ann.
fn are_confusable_in_script(one: &str, other: &str) -> bool {
    one == other || one.strip_prefix("for ") == Some(other) || other.strip_prefix("for ") == Some(one)
}

/// By Unicode's table of confusable characters. It also pairs "rn" with "m" and "1" with "l", which people do tell
/// apart, so it is not used between two plain English names.
fn look_alike(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return false;
    }
    // Letters of two alphabets can be alike in one case alone, so both are compared.
    let as_typed = |name: &str| plain(&skeleton(name).collect::<String>());
    let in_lower_case = |name: &str| skeleton(&plain(name)).collect::<String>();
    as_typed(one) == as_typed(other) || in_lower_case(one) == in_lower_case(other)
}

/// A name of several words, and two others that begin to spell it when one follows the other in a list.
fn run_together<'a>(names: &[&'a str]) -> Option<[&'a str; 3]> {
    if !names.iter().any(|name| name.contains(' ')) {
        return None;
    }
    // Each ends in a space, so that only whole words match.
    let spelled: Vec<(&str, String)> = names.iter().map(|&name| (name, plain(name) + " ")).collect();
    for (long, whole) in &spelled {
        for (first, start) in &spelled {
            let Some(rest) = whole.strip_prefix(start.as_str()).filter(|rest| !rest.is_empty()) else {
                continue;
            };
            let goes_on =
                |(_, next): &&(&str, String)| rest.starts_with(next.as_str()) || next.starts_with(rest);
            if let Some((second, _)) = spelled.iter().find(goes_on) {
                return Some([long, first, second]);
            }
        }
    }
    None
}

/// Names for `count` seats that nobody has named, avoiding those in `taken`.
pub fn stand_in_names(count: usize, taken: &[String]) -> Vec<String> {
    const STONES: [&str; 16] = [
        "Onyx", "Jade", "Opal", "Amber", "Topaz", "Pearl", "Flint", "Coral", "Beryl", "Quartz", "Ruby",
        "Jet", "Mica", "Zircon", "Agate", "Lapis",
    ];
    let numbered = (2..).flat_map(|round| STONES.map(|stone| format!("{stone}{round}")));
    // A name that is a word of another could run together with the next.
    let clashes = |name: &str, other: &String| {
        plain(other).split(' ').any(|word| word == fold(name)) || look_alike(name, other)
    };
    let is_free = |name: &String| !taken.iter().any(|other| clashes(name, other));
    STONES.map(str::to_owned).into_iter().chain(numbered).filter(is_free).take(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seats(names: &[&str]) -> Result<String, String> {
        let (last, earlier) = names.split_last().unwrap();
        check_name(last, earlier.iter().copied()).map_err(|cause| cause.to_string())
    }

    #[test]
    fn a_name_that_looks_like_another_or_like_nothing_is_refused() {
        for pair in [
            ["Ann ❤", "Ann ❤\u{fe0f}"],
            ["Ann", "Ann\u{2800}"],
            ["Ann", "A\u{2063}nn"],
            ["O'Neil", "O\u{2019}Neil"],
            ["Ann", "\u{410}nn"],
            ["Bo", "\u{412}o"],
            ["Jo-Ann", "jo\u{2013}ann"],
        ] {
            assert!(seats(&pair).unwrap_err().contains("looks like"), "{pair:?}");
            assert!(
                check_stored_name(pair[1], [pair[0]].into_iter()).is_ok(),
                "a stored room may have {pair:?}"
            );
        }
        for blank in ["\u{2800}", "\u{fe0f}", "\u{3164} \u{e0020}"] {
            assert_eq!(seats(&[blank]).unwrap_err(), "A name cannot be empty.");
        }
    }

    #[test]
    fn names_that_people_tell_apart_are_seated() {
        for pair in
            [["P1", "Pl"], ["Zoe", "Zoë"], ["김민수", "김민서"], ["Ann ❤", "Ann 💙"], ["Min", "Min Jun"]]
        {
            assert!(seats(&pair).is_ok(), "{pair:?}");
        }
    }

    #[test]
    fn names_that_a_list_could_not_tell_apart_are_refused_whichever_comes_last() {
        for names in [["Min", "Jun", "Min Jun"], ["Min Jun", "Jun", "Min"], ["Min", "Min Jun", "Jun Ho"]] {
            assert!(seats(&names).unwrap_err().contains("would read as \"Min Jun\""), "{names:?}");
        }
        assert!(seats(&["Nothing"]).is_err());
        assert_eq!(stand_in_names(1, &["Ann".to_owned(), "Ann Onyx".to_owned()]), ["Jade"]);
    }
}
