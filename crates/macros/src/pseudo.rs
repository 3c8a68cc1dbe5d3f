//! A third language for the tests, made from the English catalogues. Its vowels have accents, so a word without one has
//! been left in the code. It is a quarter longer than English, so it also finds what does not fit.
//!
//! `web/src/wording/pseudo.ts` does the same for the site.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub(crate) const LANGUAGE: &str = "en-XA";

fn accented(text: &str) -> String {
    let mut accented = String::new();
    for letter in text.chars() {
        match letter {
            'a' => accented.push_str("áá"),
            'e' => accented.push_str("éé"),
            'o' => accented.push_str("óó"),
            'i' => accented.push('í'),
            'u' => accented.push('ú'),
            other => accented.push(other),
        }
    }
    accented
}

/// A catalogue's messages, and a translation of each of these words of a game's notation.
pub(crate) fn messages<'a>(english: &str, words: impl Iterator<Item = &'a str>) -> String {
    let mut resource = fluent_syntax::parser::parse(english.to_owned()).expect("the syntax has been checked");
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = &mut message.value
        {
            accent_pattern(pattern);
        }
    }
    let words = words.map(|word| format!("word-{word} = {}\n", accented(word)));
    words.collect::<String>() + &fluent_syntax::serializer::serialize(&resource)
}

/// A rule page, whose links must still name their options.
pub(crate) fn page(english: &str) -> String {
    let mut parts = english.split("](");
    let mut page = accented(parts.next().unwrap_or_default());
    for part in parts {
        let (target, rest) = part.split_once(')').unwrap_or((part, ""));
        let (option, title) = target.split_at(target.find(' ').unwrap_or(target.len()));
        page += &format!("]({option}{}){}", accented(title), accented(rest));
    }
    page
}

fn accent_pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = accented(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                for variant in variants {
                    accent_pattern(&mut variant.value);
                }
            }
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::FunctionReference { arguments, .. }),
            } => {
                for argument in &mut arguments.positional {
                    if let InlineExpression::StringLiteral { value } = argument {
                        *value = accented(value);
                    }
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}
