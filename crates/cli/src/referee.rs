//! `garnet referee`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use garnet_core::script::{self, Script, ScriptError, Step};
use garnet_core::{Catalogue, Match, Seats, Viewer};
use serde_json::{Map, Value, json};

#[derive(Args)]
pub(crate) struct Referee {
    /// The script, or - for standard input.
    file: PathBuf,
    /// Print the result as JSON.
    #[arg(long)]
    json: bool,
    /// Print only what this seat knows at the end.
    #[arg(long = "as", value_name = "SEAT")]
    seat: Option<String>,
}

impl Referee {
    pub(crate) fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> Result<ExitCode> {
        let name = if self.is_stdin() { "standard input".into() } else { self.file.display().to_string() };
        let locate = |ScriptError { line, cause }| anyhow!("{name}, line {line}: {cause}");
        let text = decode(&self.read().with_context(|| name.clone())?).map_err(locate)?;
        let (contest, mut steps) =
            Script::read(&text).and_then(|script| script.referee(catalogue)).map_err(locate)?;
        let viewer = match &self.seat {
            None => Viewer::Host,
            Some(seat) => Viewer::Seat(contest.cast().find(seat).map_err(|cause| anyhow!(cause))?),
        };
        let any_refused = steps.iter().any(|step| step.result.is_err());
        // A refused line can give a secret away, even one too garbled to say whose it is.
        steps.retain(|step| step.result.is_ok() || viewer == Viewer::Host || step.seat == viewer.seat());
        if self.json {
            writeln!(out, "{:#}", summary(&*contest, &steps, viewer))?;
        } else {
            story(&*contest, &steps, viewer, out)?;
        }
        Ok(ExitCode::from(u8::from(any_refused)))
    }

    fn is_stdin(&self) -> bool {
        self.file.as_os_str() == "-"
    }

    fn read(&self) -> Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if self.is_stdin() { Box::new(io::stdin()) } else { Box::new(File::open(&self.file)?) };
        let mut bytes = Vec::new();
        if source.take(script::LARGEST as u64 + 1).read_to_end(&mut bytes)? > script::LARGEST {
            bail!("A script is at most {} MB.", script::LARGEST >> 20);
        }
        Ok(bytes)
    }
}

/// Reads UTF-8, or UTF-16 as Windows editors save it. Any other encoding is a guess, so it is refused.
fn decode(bytes: &[u8]) -> Result<String, ScriptError> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || malformed && c == char::REPLACEMENT_CHARACTER) {
        None => Ok(text.into_owned()),
        Some(at) => Err(ScriptError {
            line: text[..at].matches('\n').count() + 1,
            cause: "This is not UTF-8 text. Save the script as UTF-8.".to_owned(),
        }),
    }
}

fn story(contest: &dyn Match, steps: &[Step], viewer: Viewer, out: &mut impl Write) -> io::Result<()> {
    let scene = contest.scene(viewer);
    for Step { line, result, .. } in steps {
        match result {
            Err(reason) => writeln!(out, "! Line {line} is refused. {reason}")?,
            Ok(events) => {
                for told in events.iter().filter(|told| told.is_recalled_by(viewer, scene.verdict.is_some()))
                {
                    let private = viewer == Viewer::Host && !told.audience.includes(Viewer::Spectator);
                    writeln!(out, "{}{}", if private { "  (private) " } else { "" }, told.text)?;
                }
            }
        }
    }
    writeln!(out, "\n{}", scene.description)?;
    if scene.seats.values().any(|seat| seat.garnets > 0) {
        let garnets: Vec<String> =
            scene.seats.values().map(|seat| format!("{} {}", seat.name, seat.garnets)).collect();
        writeln!(out, "Garnets: {}.", garnets.join(", "))?;
    }
    match scene.verdict {
        Some(_) => writeln!(out, "The match is over."),
        None if scene.awaited.is_empty() => writeln!(out, "The match goes on."),
        None => writeln!(
            out,
            "The match goes on, waiting for {}.",
            contest.cast().names(contest.standing().awaited)
        ),
    }
}

fn summary(contest: &dyn Match, steps: &[Step], viewer: Viewer) -> Value {
    let (standing, cast) = (contest.standing(), contest.cast());
    let outcome = standing.outcome.as_ref();
    let names =
        |seats: Option<Seats>| seats.unwrap_or_default().iter().map(|seat| &cast[seat]).collect::<Vec<_>>();
    let refused = steps.iter().filter_map(|Step { line, result, .. }| {
        result.as_ref().err().map(|reason| json!({ "line": line, "reason": reason.to_string() }))
    });
    let knower = if outcome.is_some() { Viewer::Host } else { viewer };
    let garnets = cast
        .everyone()
        .iter()
        .map(|seat| (cast[seat].into(), standing.ledger.balance_seen(seat, knower).into()));
    let mut summary = json!({
        "finished": outcome.is_some(),
        "winners": names(outcome.map(|outcome| outcome.winners)),
        "losers": names(outcome.map(|outcome| outcome.losers)),
        "garnets": garnets.collect::<Map<_, _>>(),
        "refused": refused.collect::<Value>(),
    });
    // In some games scores are secret, so until the end a seat gets its view in their place.
    if knower == Viewer::Host {
        let scores =
            standing.scores.iter().filter_map(|(seat, &score)| Some((cast[seat].into(), score?.into())));
        summary["scores"] = scores.collect::<Map<_, _>>().into();
    }
    if viewer != Viewer::Host {
        summary["view"] = contest.scene(viewer).view;
    }
    summary
}
