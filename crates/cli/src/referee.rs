//! `garnet referee`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Args;
use garnet_core::{Language, Message, Reader, Reason, Seats, Viewer, message};
use garnet_match::script::{Script, ScriptError, ScriptStep};
use garnet_match::{Catalogue, Match, SeatView};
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
    /// The language to print in: en or ko. Moves are typed in English in both.
    #[arg(long, default_value = "en")]
    lang: Language,
}

impl RefereeArgs {
    pub(crate) fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> Result<ExitCode> {
        let anyone = Reader::new(self.lang, None);
        let locate = |ScriptError { line, cause }| {
            anyhow!(anyone.word(&message!(
                "script-fault",
                file = text::name(&self.file).to_string(),
                line,
                cause
            )))
        };
        let text = text::read(&self.file)?;
        let (contest, mut steps) =
            Script::read(&text).and_then(|script| script.referee(catalogue)).map_err(locate)?;
        let viewer = match &self.seat {
            None => Viewer::Host,
            Some(seat) => Viewer::Seat(
                contest.cast().find(seat).map_err(|cause| anyhow!(anyone.word(&cause.message())))?,
            ),
        };
        let any_refused = steps.iter().any(|step| step.result.is_err());
        // A refused line can give a secret away, even one too garbled to say whose it is.
        steps.retain(|step| step.result.is_ok() || viewer == Viewer::Host || step.seat == viewer.seat());
        let reader = Reader::new(self.lang, viewer.seat().map(|seat| &contest.cast()[seat]));
        if self.json {
            writeln!(out, "{:#}", reader.sending(|| summary(&contest, &steps, viewer)))?;
        } else {
            for line in story(&contest, &steps, viewer) {
                writeln!(out, "{}", reader.word(&line))?;
            }
        }
        Ok(ExitCode::from(u8::from(any_refused)))
    }
}

fn story(contest: &Match, steps: &[ScriptStep], viewer: Viewer) -> Vec<Message> {
    let scene = contest.scene(viewer);
    let cast = contest.cast();
    let mut lines = vec![];
    for ScriptStep { line, result, .. } in steps {
        let events = match result {
            Ok(events) => events,
            Err(refusal) => {
                lines.push(message!("line-refused", line = *line, reason = refusal.message()));
                continue;
            }
        };
        for event in events.iter().filter(|event| event.is_recalled_by(viewer, scene.verdict.is_some())) {
            let is_private = viewer == Viewer::Host && !event.audience.includes(Viewer::Spectator);
            let text = event.text.clone();
            lines.push(if is_private { message!("private-line", text) } else { text });
        }
    }
    lines.extend([Message::default(), scene.description.clone()]);
    if scene.seats.values().any(|seat| seat.garnets > 0) {
        let held = |seat: &SeatView| {
            message!("garnets-of-seat", seat = Message::person(&seat.name), garnets = seat.garnets)
        };
        lines.push(message!("garnets", held = Message::commas(scene.seats.values().map(held))));
    }
    lines.push(match &scene.verdict {
        Some(_) => message!("match-over"),
        None if scene.awaited.is_empty() => message!("match-goes-on"),
        None => message!(cast, "match-waits", awaited = contest.overview().awaited_for(viewer)),
    });
    lines.extend(scene.explanation_lines());
    lines
}

fn summary(contest: &Match, steps: &[ScriptStep], viewer: Viewer) -> Value {
    let overview = contest.overview();
    let cast = contest.cast();
    let outcome = overview.outcome.as_ref();
    let names =
        |seats: Option<Seats>| seats.unwrap_or_default().iter().map(|seat| &cast[seat]).collect::<Vec<_>>();
    let refused = steps.iter().filter_map(|ScriptStep { line, result, .. }| {
        result.as_ref().err().map(|reason| json!({ "line": line, "reason": reason.message() }))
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
    let scene = contest.scene(viewer);
    if let Some(verdict) = &scene.verdict {
        let reason = |seat: &SeatView| Some((seat.name.clone(), json!(seat.remark.as_ref()?)));
        summary["cause"] = json!(verdict.cause);
        summary["reasons"] = scene.seats.values().filter_map(reason).collect::<Map<_, _>>().into();
    }
    if viewer != Viewer::Host {
        summary["view"] = scene.view.value();
    }
    summary
}
