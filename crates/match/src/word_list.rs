//! A list of words as people save it, for a game that takes one as an option.

use garnet_core::words::quote;
use garnet_core::{Message, message};

/// The words on one line, as a script holds them. The file has them on one line too, or else one on each. A
/// spell-checker's flags after a slash are dropped. Anything more on a line could be a definition, so it is refused.
pub(crate) fn read(file: &str) -> Result<String, Message> {
    let lines: Vec<(usize, &str)> = (1..)
        .zip(file.lines().flat_map(|line| line.split('\r')))
        .filter(|(_, line)| !line.trim().is_empty())
        .collect();
    if let [(_, only)] = lines[..] {
        return Ok(only.to_owned());
    }
    let mut words = vec![];
    for (number, line) in lines {
        let entry = line.split_once('/').map_or(line, |(entry, _flags)| entry);
        let parts = entry.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|'));
        let mut parts = parts.filter(|part| part.contains(char::is_alphabetic));
        words.extend(parts.next());
        if parts.next().is_some() {
            return Err(message!("word-list-crowded-line", number, line = quote(line)));
        }
    }
    Ok(words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_headwords_are_the_list() {
        assert_eq!(read("3\r\ncare/SM\r\nrace/MG po:verb\r\n\r\nacre,\t12\r\n").unwrap(), "care race acre");
        assert_eq!(read("care, race acre\n").unwrap(), "care, race acre");
    }

    #[test]
    fn a_line_that_could_hold_a_definition_is_refused_by_its_number() {
        for line in ["race\tto run fast", "race|verb", "race,verb", "race a contest"] {
            let error = read(&format!("care\n\n{line}\n")).unwrap_err();
            assert!(error.to_string().starts_with("Line 3 "), "{line}");
        }
    }
}
