//! The flashback at the end of an episode, and the wrongs that a seat is reminded of.
#![cfg(test)]

use garnet_core::Viewer;
use garnet_match::script::Script;
use garnet_match::{Bot, Catalogue, Match, StoryKind, StoryMoment};
use garnet_season::Season;
use garnet_testkit::bot_move;

/// Ann and Bo are allies. Ann loses the Main Match, and Di, who wins it, has sold the spare to Cy. Ann picks Bo.
const BETRAYAL: &str = "
Ann: talk Bo: ally as The Pair
Bo: talk Ann: join
ruling close
ruling winners = Di, losers = Ann
Cy: deal Di: 1 garnet for spare Cy
Di: deal Cy: spare Cy for 1 garnet
ruling close
Di: spare Cy
Ann: pick Bo
";
const DEATH_MATCH: &str = "
ruling close
ruling winners = Ann, losers = Bo
";

fn play(bots: &str, lines: &[&str]) -> Match {
    let games = Catalogue::of(garnet_games::all());
    let season = Season::read(include_str!("seasons/five.toml"), &games).unwrap();
    let text = format!("game: five\nseats: Ann, Bo, Cy, Di, Ed\n{bots}\n---{}", lines.concat());
    let (played, steps) = Script::read(&text).unwrap().referee(&games.with(season)).unwrap();
    assert!(steps.iter().all(|step| step.result.is_ok()), "{text}");
    played
}

fn viewer(played: &Match, name: &str) -> Viewer {
    Viewer::Seat(played.cast().find(name).unwrap())
}

fn outline(moments: &[StoryMoment]) -> Vec<(StoryKind, &str)> {
    moments.iter().map(|moment| (moment.kind, moment.by.as_str())).collect()
}

#[test]
fn between_people_a_flashback_has_only_what_its_viewer_has_seen() {
    assert!(play("", &[BETRAYAL]).scene(Viewer::Spectator).flashback.is_empty());
    let played = play("", &[BETRAYAL, DEATH_MATCH]);
    let flashback = |viewer| played.scene(viewer).flashback;
    let public = [(StoryKind::Spare, "Di"), (StoryKind::Pick, "Ann")];
    assert_eq!(outline(&flashback(Viewer::Spectator)), public);
    assert_eq!(outline(&flashback(viewer(&played, "Ed"))), public);
    assert_eq!(
        outline(&flashback(viewer(&played, "Bo"))),
        [(StoryKind::Spare, "Di"), (StoryKind::Betrayal, "Ann")]
    );
    assert_eq!(
        outline(&flashback(viewer(&played, "Cy"))),
        [(StoryKind::Deal, "Di"), (StoryKind::Pick, "Ann")]
    );
    assert!(flashback(Viewer::Host).iter().all(|moment| moment.reason.is_none()), "nobody has said why");
}

#[test]
fn a_player_alone_sees_the_plot_that_they_missed() {
    let played = play("bots: Ann, Bo, Cy, Di", &[BETRAYAL, DEATH_MATCH]);
    let flashback = played.scene(viewer(&played, "Ed")).flashback;
    assert_eq!(outline(&flashback), [(StoryKind::Deal, "Di"), (StoryKind::Betrayal, "Ann")]);
    assert!(flashback.iter().all(|moment| moment.was_unseen));
    assert!(flashback[1].reason.is_some());
    assert!(played.scene(Viewer::Spectator).flashback.iter().all(|moment| !moment.was_unseen));
}

#[test]
fn a_reason_is_shown_to_those_who_were_given_it() {
    let reason_for = |said: &str, name: &str| {
        let played = play("", &[BETRAYAL, said, DEATH_MATCH]);
        let last = played.scene(viewer(&played, name)).flashback.pop().unwrap();
        last.reason.map(|reason| reason.to_string())
    };
    let reason = Some("Bo is too strong to leave in the game.".to_owned());
    assert_eq!(reason_for("Ann: talk Bo: sent Bo because strong", "Bo"), reason);
    assert_eq!(reason_for("Ann: talk Bo: sent Bo because strong", "Ed"), None);
    assert_eq!(reason_for("Ann: aloud: sent Bo because strong", "Ed"), reason);
}

#[test]
fn the_betrayed_are_reminded_of_it_once() {
    let played = play("", &["\nAnn: promise Bo: not pick Bo", BETRAYAL]);
    let wrongs = |name| played.scene(viewer(&played, name)).deals.unwrap().wrongs;
    assert_eq!(outline(&wrongs("Bo")), [(StoryKind::Betrayal, "Ann")]);
    assert_eq!(wrongs("Ed"), []);
}

#[test]
fn a_close_vote_is_told_with_its_count() {
    let vote = "
ruling close
ruling winners = Ann, Bo, Cy, losers = Di, Ed
ruling close
Ann: nominate Di
Bo: nominate Ed
Cy: nominate Ed
ruling close
ruling winners = Di, losers = Ed
";
    let flashback = play("", &[vote]).scene(Viewer::Spectator).flashback;
    assert_eq!(outline(&flashback), [(StoryKind::Vote, "Bo")]);
    assert!(flashback[0].text.to_string().starts_with("Ed was voted into the death match, 2 to 1."));
}

#[test]
fn a_bot_tells_a_person_why_it_broke_its_word() {
    let broken = "
ruling close
Ann: promise Ed: buy famine 1
ruling close
";
    let mut played = play("bots: Ann, Bo, Cy, Di", &[broken]);
    let ann = played.cast().find("Ann").unwrap();
    let mut chance = garnet_core::Chance::new(garnet_core::Seed::default());
    let mut said = vec![];
    while let Some(text) = bot_move(&played, ann, Bot::Casual, &mut chance) {
        played.apply_text(&garnet_match::TextInput::Move(ann, text.clone())).unwrap();
        said.push(text);
    }
    assert!(said.iter().any(|text| text.starts_with("talk Ed: failed Ed because")), "{said:?}");
    let wrongs = played.scene(viewer(&played, "Ed")).deals.unwrap().wrongs;
    assert!(wrongs[0].reason.is_some(), "{wrongs:?}");
}
