//! Promises and told secrets. They are built from a match's notation, so no game writes its own.

use crate::notation::{self, Pattern, Verb};
use crate::words::fold;
use crate::{
    Audience, Bot, Cast, Channel, Claim, Deed, Input, Match, Refusal, Report, Scene, Seat, Standing, Thought,
    Told, Viewer, talk,
};

/// The most promises and facts that one seat can give in a match.
const MOST_DEALS: usize = 200;

pub(crate) const VERBS: [Verb; 2] = [
    Verb {
        usage: "promise SEAT: MOVE",
        help: "Promise someone a move, the next time that you can make it. Write \"any\" for a part left open. \
               Nothing enforces it, and everyone learns at the end whether it was kept.",
        sealed: false,
        slots: &[],
    },
    Verb {
        usage: "tell SEAT: FACT",
        help: "Tell someone a fact, or a lie in the same form. Everyone learns at the end which it was.",
        sealed: false,
        slots: &[],
    },
];

/// Any match, with deals.
pub(crate) struct Dealing {
    inner: Box<dyn Match>,
    deals: Vec<Deal>,
    reports: Vec<Report>,
}

struct Deal {
    from: Seat,
    to: Seat,
    terms: Terms,
}

enum Terms {
    /// `kept` is settled by the first move that bears on it.
    Promise {
        pattern: Pattern,
        kept: Option<bool>,
    },
    Fact(Claim),
}

impl Dealing {
    pub(crate) fn new(inner: Box<dyn Match>) -> Self {
        let mut dealing = Self { inner, deals: vec![], reports: vec![] };
        dealing.collect();
        dealing
    }

    /// Makes the deal if `text` is one.
    fn deal(&mut self, from: Seat, text: &str) -> Option<Result<(), Refusal>> {
        let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text, ""));
        let verb = VERBS.iter().find(|verb| verb.name() == fold(word))?;
        Some(self.strike(from, verb, rest))
    }

    fn strike(&mut self, from: Seat, verb: &Verb, rest: &str) -> Result<(), Refusal> {
        let cast = self.inner.cast();
        if self.inner.standing().outcome.is_some() {
            return Err("The match is over.".into());
        }
        if self.inner.standing().resigned.contains(from) {
            return Err("You have resigned.".into());
        }
        let (name, terms) =
            rest.split_once([':', '：']).ok_or_else(|| format!("Write it as \"{}\".", verb.usage))?;
        let to = cast.find(name)?;
        if !talk::reach(&self.inner.channels(), from, cast.everyone()).contains(to) {
            return Err(format!("You cannot talk to {} now.", &cast[to]).into());
        }
        if self.deals.iter().filter(|deal| deal.from == from).count() >= MOST_DEALS {
            return Err(format!("A seat can give at most {MOST_DEALS} promises and facts.").into());
        }
        let terms = match verb.name() {
            "promise" => {
                Terms::Promise { pattern: Pattern::read(terms, &self.inner.promisable(), cast)?, kept: None }
            }
            _ => Terms::Fact(self.inner.claim(from, terms)?),
        };
        let deal = Deal { from, to, terms };
        self.reports.push(Report::Told(Told::notice([from, to], deal.announcement(cast))));
        self.deals.push(deal);
        Ok(())
    }

    /// Takes the match's reports, judges promises by them, and opens the deals once it has ended.
    fn collect(&mut self) {
        let reports = self.inner.drain();
        let cast = self.inner.cast();
        for report in &reports {
            let Report::Deed(deed) = report else { continue };
            for deal in self.deals.iter_mut().filter(|deal| deal.from == deed.seat) {
                if let Terms::Promise { pattern, kept: kept @ None } = &mut deal.terms {
                    *kept = judge(pattern, deed, cast);
                }
            }
        }
        self.reports.extend(reports);
        if !self.deals.is_empty() && self.inner.standing().outcome.is_some() {
            let verdicts =
                self.deals.drain(..).map(|deal| Told::notice(Audience::Everyone, deal.verdict(cast)));
            self.reports.extend(verdicts.map(Report::Told));
        }
    }
}

/// Whether a move keeps a promise or breaks it, or `None` if it has no bearing on it.
fn judge(promise: &Pattern, deed: &Deed, cast: &Cast) -> Option<bool> {
    let phrase = notation::read(&deed.text, &[deed.verb], cast).ok()?;
    (deed.instead_of.contains(&promise.verb) || promise.concerns(&phrase)).then(|| promise.matches(&phrase))
}

impl Deal {
    fn announcement(&self, cast: &Cast) -> String {
        let (from, to) = (&cast[self.from], &cast[self.to]);
        match &self.terms {
            Terms::Promise { pattern, .. } => format!("{from} promises {to}: {}.", pattern.write(cast)),
            Terms::Fact(claim) => format!("{from} tells {to}: {}.", claim.text),
        }
    }

    fn verdict(&self, cast: &Cast) -> String {
        let (from, to) = (&cast[self.from], &cast[self.to]);
        match &self.terms {
            Terms::Promise { pattern, kept } => {
                let did = match kept {
                    Some(true) => "kept",
                    Some(false) => "broke",
                    None => "never acted on",
                };
                format!("{from} {did} a promise to {to}: {}.", pattern.write(cast))
            }
            Terms::Fact(Claim { text, is_true: true }) => format!("{from} told {to} the truth: {text}."),
            Terms::Fact(Claim { text, is_true: false }) => format!("{from} told {to} a falsehood: {text}."),
        }
    }
}

impl Match for Dealing {
    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        if let Input::Move(seat, text) = input
            && let Some(dealt) = self.deal(*seat, text)
        {
            return dealt;
        }
        self.inner.apply(input)?;
        self.collect();
        Ok(())
    }

    fn drain(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    fn cast(&self) -> &Cast {
        self.inner.cast()
    }

    fn standing(&self) -> Standing {
        self.inner.standing()
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        self.inner.scene(viewer)
    }

    fn channels(&self) -> Vec<Channel> {
        self.inner.channels()
    }

    fn thought(&self, seat: Seat, bot: Bot) -> Option<Thought> {
        self.inner.thought(seat, bot)
    }

    fn promisable(&self) -> Vec<&'static Verb> {
        self.inner.promisable()
    }

    fn claim(&self, teller: Seat, text: &str) -> Result<Claim, Refusal> {
        self.inner.claim(teller, text)
    }
}
