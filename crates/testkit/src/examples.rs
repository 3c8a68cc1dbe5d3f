//! Rule tests written as scripts. A comment that starts with `# expect` checks the match at that point.

use garnet_core::words;
use garnet_core::{Refusal, Seat, Seats, Viewer};
use garnet_match::script::{Script, ScriptError, numbered_lines, play_line};
use garnet_match::{Catalogue, FeedEntry, FeedTopic, Match};

/// Plays an example script, and fails on a broken expectation or on a refusal that was not expected.
///
/// | Comment | Checks |
/// |---|---|
/// | `# expect refused: TEXT` | The line above was refused, for a reason that contains the text |
/// | `# expect scores: Ann 2, Bo 0` | The scores of those named; `garnets` works the same way |
/// | `# expect winners: Ann` | Exactly these seats, or `none`; so do `losers` and `awaited` |
/// | `# expect cause: TEXT` | The result's cause is exactly this |
/// | `# expect reason: TEXT` | One competitor's reason is exactly this |
/// | `# expect unfinished` | The match is still going |
/// | `# expect Ann hears: TEXT` | The last line told Ann this. `spectator` can stand for a name |
/// | `# expect Ann sees: TEXT` | Ann's view in words contains this |
/// | `# expect Ann never hears: EVENT` | Somebody has been told of such an event, and Ann of none |
/// | `# expect Ann never hears: EVENT, as Bo does` | Bo has been told of such an event, and Ann of none of those |
/// | `# expect Ann never reads: TEXT` | Somebody has been told this text, and Ann has not |
/// | `# expect Ann never sees: TEXT` | Somebody's view in words contains this, and Ann's does not |
/// | `# expect count: 2 EVENT` | There have been this many so far, which can be 0 |
/// | `# expect nobody reads: VALUE` | No line so far has this number or word of the match's, which no rewording changes |
/// | `# expect nobody sees: VALUE` | Nor has anyone's view in words |
///
/// An event is named by its `type`, such as `peeked`, or else by its [`FeedTopic`], such as `seal` or `broken-promise`.
pub fn check_example(text: &str, catalogue: &Catalogue) -> Result<(), ScriptError> {
    let script = Script::read(text)?;
    let mut played = script.start(catalogue)?;
    let mut run = ExampleRun { story: played.drain(), played, latest: 0, refusal: None };
    let mut expectations = 0;
    for (line, text) in numbered_lines(text) {
        if let Some(expectation) = text.strip_prefix("# expect ") {
            expectations += 1;
            run.check(expectation, catalogue).map_err(|cause| ScriptError { line, cause: cause.into() })?;
        } else if script.body.contains(&(line, text)) {
            run.no_refusal()?;
            run.latest = run.story.len();
            match play_line(&mut run.played, line, text).result {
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

struct ExampleRun {
    played: Match,
    story: Vec<FeedEntry>,
    /// Where the last line's events start in the story.
    latest: usize,
    refusal: Option<(usize, Refusal)>,
}

impl ExampleRun {
    fn no_refusal(&mut self) -> Result<(), ScriptError> {
        self.refusal
            .take()
            .map_or(Ok(()), |(line, why)| Err(ScriptError { line, cause: format!("refused: {why}").into() }))
    }

    fn check(&mut self, expectation: &str, catalogue: &Catalogue) -> Result<(), String> {
        let (what, want) = expectation.split_once(": ").unwrap_or((expectation, ""));
        let overview = self.played.overview();
        let cast = self.played.cast();
        let outcome = overview.outcome.as_ref().ok_or("The match is still going.");
        let numbers = |number: &dyn Fn(Seat) -> i32| {
            let got = cast.with_values(cast.everyone(), number).to_string();
            (want.split(", ").all(|wanted| got.split(", ").any(|entry| entry == wanted)), got)
        };
        let seats = |seats: Seats| {
            let got = words::list(seats.iter().map(|seat| &cast[seat]), "and").replace(" and ", ", ");
            (got == want, got)
        };
        let (holds, got) = match what {
            "refused" => {
                let reason = self.refusal.take().ok_or("The line above was accepted.")?.1.to_string();
                (reason.contains(want), reason)
            }
            "scores" => numbers(&|seat| overview.scores[seat].unwrap_or(0)),
            "garnets" => numbers(&|seat| overview.garnets.held(seat) as i32),
            "winners" => seats(outcome?.winners),
            "losers" => seats(outcome?.losers),
            "cause" | "reason" => {
                let given = self.played.scene(Viewer::Host).explanation_lines();
                let (cause, of_seats) = given.split_first().ok_or("The match is still going.")?;
                let given = if what == "cause" { std::slice::from_ref(cause) } else { of_seats };
                let given: Vec<String> = given.iter().map(ToString::to_string).collect();
                (given.iter().any(|text| text == want), given.join("\n"))
            }
            "awaited" => seats(overview.awaited),
            "unfinished" => (outcome.is_err(), "a finished match".to_owned()),
            "count" => {
                let (count, event) = want.split_once(' ').ok_or("Write a number, and then an event.")?;
                if !is_known_event(event, catalogue) {
                    return Err(format!("There is no event \"{event}\"."));
                }
                let got = self.story.iter().filter(|told| is_event(told, event)).count().to_string();
                (got == count, got)
            }
            "nobody reads" => {
                let got = text_of(self.story.iter().filter(|told| told.text.to_string().contains(want)));
                (got.is_empty(), got)
            }
            "nobody sees" => (!self.is_seen(want), "a view that has it".to_owned()),
            _ => self.knowledge(what, want)?,
        };
        if holds { Ok(()) } else { Err(format!("expected {expectation}\ngot {got}")) }
    }

    fn viewer(&self, name: &str) -> Result<Viewer, String> {
        if name == "spectator" {
            Ok(Viewer::Spectator)
        } else {
            self.played.cast().find(name).map(Viewer::Seat).map_err(|unknown| unknown.to_string())
        }
    }

    fn knowledge(&self, what: &str, want: &str) -> Result<(bool, String), String> {
        const UNKNOWN: &str = "This is not an expectation.";
        let (who, sense) = what.rsplit_once(' ').ok_or(UNKNOWN)?;
        if let Some(who) = who.strip_suffix(" never") {
            let viewer = self.viewer(who)?;
            return match sense {
                "hears" => self.never_hears(viewer, want),
                "reads" => {
                    never_told(viewer, self.story.iter().filter(|told| told.text.to_string().contains(want)))
                }
                "sees" => self.never_sees(viewer, want),
                _ => Err(UNKNOWN.to_owned()),
            };
        }
        let viewer = self.viewer(who)?;
        let known = match sense {
            "sees" => self.played.scene(viewer).description.to_string(),
            "hears" => {
                text_of(self.story[self.latest..].iter().filter(|told| told.audience.includes(viewer)))
            }
            _ => return Err(UNKNOWN.to_owned()),
        };
        Ok((known.contains(want), known))
    }

    fn never_hears(&self, viewer: Viewer, want: &str) -> Result<(bool, String), String> {
        let (event, hearer) = match want.strip_suffix(" does").and_then(|want| want.split_once(", as ")) {
            Some((event, name)) => (event, self.viewer(name)?),
            None => (want, Viewer::Host),
        };
        never_told(
            viewer,
            self.story.iter().filter(|told| is_event(told, event) && told.audience.includes(hearer)),
        )
    }

    fn is_seen(&self, text: &str) -> bool {
        let mut everyone = self.played.cast().everyone().iter().map(Viewer::Seat).chain([Viewer::Host]);
        everyone.any(|viewer| self.played.scene(viewer).description.to_string().contains(text))
    }

    fn never_sees(&self, viewer: Viewer, want: &str) -> Result<(bool, String), String> {
        if !self.is_seen(want) {
            return Err("Nobody sees that, so this checks nothing.".to_owned());
        }
        let seen = self.played.scene(viewer).description.to_string();
        Ok((!seen.contains(want), seen))
    }
}

/// Whether `viewer` has been told none of these lines, and else which. There must be some.
fn never_told<'a>(
    viewer: Viewer,
    lines: impl Iterator<Item = &'a FeedEntry>,
) -> Result<(bool, String), String> {
    let mut lines = lines.peekable();
    lines.peek().ok_or("Nobody has heard that, so this checks nothing.")?;
    let heard = text_of(lines.filter(|told| told.audience.includes(viewer)));
    Ok((heard.is_empty(), heard))
}

fn text_of<'a>(lines: impl Iterator<Item = &'a FeedEntry>) -> String {
    lines.map(|told| format!("{}\n", told.text)).collect()
}

fn topic(name: &str) -> Option<FeedTopic> {
    serde_json::from_value(name.into()).ok()
}

fn is_event(told: &FeedEntry, name: &str) -> bool {
    match &told.event {
        Some(event) => event.value()["type"] == name,
        None => topic(name) == Some(told.topic),
    }
}

/// Whether any game has an event of this type, or it is a topic.
fn is_known_event(name: &str, catalogue: &Catalogue) -> bool {
    topic(name).is_some() || catalogue.entries().any(|entry| entry.event_types().contains(&name))
}
