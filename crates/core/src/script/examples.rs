//! Rule tests written as scripts. A comment that starts with `# expect` checks the match at that point.

use super::{Script, ScriptError, numbered, play_line, told};
use crate::{Catalogue, Match, Refusal, Seats, Told, Viewer};

/// Plays an example script, and fails on a broken expectation or on a refusal that was not expected.
///
/// | Comment | Checks |
/// |---|---|
/// | `# expect refused: TEXT` | The line above was refused, for a reason that contains the text |
/// | `# expect scores: Ann 2, Bo 0` | The scores of those named; `garnets` works the same way |
/// | `# expect winners: Ann` | Exactly these seats, or `none`; so do `losers` and `awaited` |
/// | `# expect unfinished` | The match is still going |
/// | `# expect Ann hears: TEXT` | The last line told Ann this. `spectator` can stand for a name |
/// | `# expect Ann never hears: TEXT` | Nothing so far has |
/// | `# expect Ann sees: TEXT` | Ann's view in words contains this; `never sees` is its opposite |
pub fn check_example(text: &str, catalogue: &Catalogue) -> Result<(), ScriptError> {
    let script = Script::read(text)?;
    let mut contest = script.start(catalogue)?;
    let mut run = Run { story: told(&mut *contest), contest, latest: 0, refusal: None };
    let mut expectations = 0;
    for (line, text) in numbered(text) {
        if let Some(expectation) = text.strip_prefix("# expect ") {
            expectations += 1;
            run.check(expectation).map_err(|cause| ScriptError { line, cause })?;
        } else if script.body.contains(&(line, text)) {
            run.no_refusal()?;
            run.latest = run.story.len();
            match play_line(&mut *run.contest, line, text).result {
                Ok(told) => run.story.extend(told),
                Err(refusal) => run.refusal = Some((line, refusal)),
            }
        }
    }
    run.no_refusal()?;
    if expectations == 0 {
        Err(ScriptError { line: 1, cause: "The example expects nothing.".into() })
    } else {
        Ok(())
    }
}

struct Run {
    contest: Box<dyn Match>,
    story: Vec<Told>,
    /// Where the last line's events start in the story.
    latest: usize,
    refusal: Option<(usize, Refusal)>,
}

impl Run {
    fn no_refusal(&mut self) -> Result<(), ScriptError> {
        self.refusal
            .take()
            .map_or(Ok(()), |(line, why)| Err(ScriptError { line, cause: format!("refused: {why}") }))
    }

    fn check(&mut self, expectation: &str) -> Result<(), String> {
        let (what, want) = expectation.split_once(": ").unwrap_or((expectation, ""));
        let (standing, cast) = (self.contest.standing(), self.contest.cast());
        let outcome = standing.outcome.as_ref().ok_or("The match is still going.");
        let numbers = |number: &dyn Fn(crate::Seat) -> i32| {
            let got = cast.each(cast.everyone(), number);
            (want.split(", ").all(|wanted| got.split(", ").any(|entry| entry == wanted)), got)
        };
        let seats = |seats: Seats| {
            let got = cast.names(seats).replace(" and ", ", ");
            (got == want, got)
        };
        let (holds, got) = match what {
            "refused" => {
                let reason = self.refusal.take().ok_or("The line above was accepted.")?.1.to_string();
                (reason.contains(want), reason)
            }
            "scores" => numbers(&|seat| standing.scores[seat].unwrap_or(0)),
            "garnets" => numbers(&|seat| standing.garnets.held(seat) as i32),
            "winners" => seats(outcome?.winners),
            "losers" => seats(outcome?.losers),
            "awaited" => seats(standing.awaited),
            "unfinished" => (outcome.is_err(), "a finished match".to_owned()),
            _ => self.knowledge(what, want)?,
        };
        if holds { Ok(()) } else { Err(format!("expected {expectation}\ngot {got}")) }
    }

    fn knowledge(&self, what: &str, want: &str) -> Result<(bool, String), String> {
        let (who, sense) = what.rsplit_once(' ').ok_or("This is not an expectation.")?;
        let (who, never) = who.strip_suffix(" never").map_or((who, false), |who| (who, true));
        let viewer =
            if who == "spectator" { Viewer::Spectator } else { Viewer::Seat(self.contest.cast().find(who)?) };
        let known = match sense {
            "sees" => self.contest.scene(viewer).description,
            "hears" => {
                let story = self.story[if never { 0 } else { self.latest }..].iter();
                story
                    .filter(|told| told.audience.includes(viewer))
                    .map(|told| told.text.clone() + "\n")
                    .collect()
            }
            _ => return Err("This is not an expectation.".to_owned()),
        };
        Ok((known.contains(want) != never, known))
    }
}
