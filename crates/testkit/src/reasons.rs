//! A finished match says why it ended as it did, and why each competitor placed where they did.

use garnet_core::{Message, Viewer};
use garnet_match::Match;

use crate::wording;

/// Each is a sentence that reads well in both languages, and every viewer is given the same ones.
pub(crate) fn check(played: &Match, game: &str) -> Result<(), String> {
    let scene = played.scene(Viewer::Spectator);
    let cause = scene.verdict.as_ref().and_then(|verdict| verdict.cause.as_ref());
    let cause = cause.ok_or("a finished match has no cause")?;
    check_sentence(cause)?;
    for seat in played.cast().competitors().iter() {
        let name = &played.cast()[seat];
        let reason = scene.seats[seat].remark.as_ref().ok_or_else(|| format!("{name} has no reason"))?;
        ensure!(reason.mentions(name), "the reason for {name} does not name them: {reason}");
        check_sentence(reason)?;
        wording::check_message(cause, name, game)?;
        wording::check_message(reason, name, game)?;
    }
    let hosts = played.scene(Viewer::Host).explanation_lines();
    ensure!(hosts == scene.explanation_lines(), "the host is given other reasons");
    for seat in scene.seats.values() {
        let paid: i32 = seat.payments.iter().map(|payment| payment.garnets).sum();
        ensure!(paid == seat.gain, "the payments of {} come to {paid}, and not to {}", seat.name, seat.gain);
    }
    Ok(())
}

fn check_sentence(message: &Message) -> Result<(), String> {
    let text = message.to_string();
    let is_whole = text.ends_with(['.', '!']) && !text.starts_with(char::is_lowercase);
    ensure!(is_whole && !text.contains(['{', '\n']), "this is not a sentence: \"{text}\"");
    Ok(())
}
