//! `garnet referee`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Args;
use garnet_core::{Seats, Viewer};
use garnet_match::script::{Script, ScriptError, ScriptStep};
use garnet_match::{Catalogue, Match};
use serde_json::{Map, Value, json};

use crate::text;

#[derive(Args)]
pub(crate) struct RefereeArgs {
    /// The script, or - for standard input.
    file: PathBuf,
    /// Print the result as JSON.
    #[arg(long)]
    json: bool,
    /// Print only what this seat knows at the end.
    #[arg(long = "as", value_name = "SEAT")]
    seat: Option<String>,
}

impl RefereeArgs {
    pub(crate) fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> Result<ExitCode> {
        let locate =
            |ScriptError { line, cause }| anyhow!("{}, line {line}: {cause}", text::name(&self.file));
        let text = text::read(&self.file)?;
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
            writeln!(out, "{:#}", summary(&contest, &steps, viewer))?;
        } else {
            narrate(&contest, &steps, viewer, out)?;
        }
        Ok(ExitCode::from(u8::from(any_refused)))
    }
}

fn narrate(contest: &Match, steps: &[ScriptStep], viewer: Viewer, out: &mut impl Write) -> io::Result<()> {
    let scene = contest.scene(viewer);
    for ScriptStep { line, result, .. } in steps {
        match result {
            Err(reason) => writeln!(out, "! Line {line} is refused. {reason}")?,
            Ok(events) => {
                for event in
                    events.iter().filter(|event| event.is_recalled_by(viewer, scene.verdict.is_some()))
                {
                    let private = viewer == Viewer::Host && !event.audience.includes(Viewer::Spectator);
                    writeln!(out, "{}{}", if private { "  (private) " } else { "" }, event.text)?;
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
            contest.cast().names(contest.overview().awaited_for(viewer))
        ),
    }
}

fn summary(contest: &Match, steps: &[ScriptStep], viewer: Viewer) -> Value {
    let overview = contest.overview();
    let cast = contest.cast();
    let outcome = overview.outcome.as_ref();
    let names =
        |seats: Option<Seats>| seats.unwrap_or_default().iter().map(|seat| &cast[seat]).collect::<Vec<_>>();
    let refused = steps.iter().filter_map(|ScriptStep { line, result, .. }| {
        result.as_ref().err().map(|reason| json!({ "line": line, "reason": reason.to_string() }))
    });
    // Once the match is over, garnets and scores are no longer secret.
    let knower = if outcome.is_some() { Viewer::Host } else { viewer };
    let garnets =
        cast.everyone().iter().map(|seat| (cast[seat].into(), overview.garnets.seen(seat, knower).into()));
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
            overview.scores.iter().filter_map(|(seat, &score)| Some((cast[seat].into(), score?.into())));
        summary["scores"] = scores.collect::<Map<_, _>>().into();
    }
    if viewer != Viewer::Host {
        summary["view"] = contest.scene(viewer).view.value();
    }
    summary
}
