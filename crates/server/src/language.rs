//! The language that a request asks for.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use garnet_core::{Language, Reader};

/// The best of the languages in `Accept-Language` that Garnet speaks, or else English.
#[derive(Clone, Copy)]
pub(crate) struct AcceptsLanguage(pub(crate) Language);

impl AcceptsLanguage {
    pub(crate) fn of(headers: &HeaderMap) -> Self {
        let lists = headers.get_all(header::ACCEPT_LANGUAGE).iter().filter_map(|list| list.to_str().ok());
        let mut best = Language::ENGLISH;
        let mut best_weight = 0.0;
        for (language, weight) in lists.flat_map(|list| list.split(',')).filter_map(read_offer) {
            // The first of equal offers wins, and a weight of zero declines the language.
            if weight > best_weight {
                best = language;
                best_weight = weight;
            }
        }
        Self(best)
    }

    /// For a response that calls nobody "you".
    pub(crate) fn reader(self) -> Reader {
        Reader::new(self.0, None)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for AcceptsLanguage {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of(&parts.headers))
    }
}

/// `offer` is one item of the header, such as `ko-KR;q=0.8`.
fn read_offer(offer: &str) -> Option<(Language, f32)> {
    let (tag, weight) = match offer.split_once(';') {
        Some((tag, parameter)) => (tag, parameter.split_once('=')?.1.trim().parse().ok()?),
        None => (offer, 1.0),
    };
    Some((Language::nearest(tag.trim())?, weight))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heaviest_language_that_garnet_speaks_is_chosen() {
        for (offers, tag) in [
            ("ko-KR,ko;q=0.9,en-US;q=0.8", "ko"),
            ("en, ko", "en"),
            ("en;q=0.5, KO ; q=0.7", "ko"),
            ("tlh, ko;q=0.1", "ko"),
            ("ko;q=0", "en"),
            ("ko;q=much", "en"),
            ("*", "en"),
            ("", "en"),
        ] {
            let headers = HeaderMap::from_iter([(header::ACCEPT_LANGUAGE, offers.parse().unwrap())]);
            assert_eq!(AcceptsLanguage::of(&headers).0.tag(), tag, "{offers}");
        }
    }
}
