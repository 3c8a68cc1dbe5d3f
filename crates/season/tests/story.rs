//! The end of an episode: its flashback, its highlights, the wrongs that a seat is reminded of, and a retry.
#![cfg(test)]

use garnet_core::Viewer;
use garnet_match::script::Script;
use garnet_match::{Address, Bot, Catalogue, Match, StoryKind, StoryMoment, TextInput};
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

fn catalogue() -> Catalogue {
    let games = Catalogue::of(garnet_games::all());
    let season = Season::read(include_str!("seasons/five.toml"), &games).unwrap();
    games.with(season)
}

fn script(header: &str, lines: &[&str]) -> String {
    format!("game: five\nseats: Ann, Bo, Cy, Di, Ed\n{header}\n---{}", lines.concat())
}

fn play(header: &str, lines: &[&str]) -> Match {
    let text = script(header, lines);
    let (played, steps) = Script::read(&text).unwrap().referee(&catalogue()).unwrap();
    for step in steps {
        step.result.unwrap();
    }
    played
}

fn try_move(played: &mut Match, name: &str, text: &str) -> bool {
    played.apply_text(&TextInput::Move(played.cast().find(name).unwrap(), text.to_owned())).is_ok()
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
    let own = played.scene(viewer(&played, "Ann")).deals.unwrap().own_wrongs;
    assert_eq!(outline(&own), [(StoryKind::Betrayal, "Ann")]);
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

/// Bo is the only person.
const WITH_RETRIES: &str = "bots: Ann, Cy, Di, Ed\nretries: yes";

#[test]
fn a_retry_goes_back_to_the_start_of_the_episode_and_is_marked() {
    let start = play(WITH_RETRIES, &[]);
    let retried = play(WITH_RETRIES, &[BETRAYAL, DEATH_MATCH, "Bo: retry"]);
    let scenes = [&start, &retried].map(|played| played.scene(viewer(played, "Bo")));
    let [before, mut after] = scenes.clone().map(|scene| scene.programme.unwrap());
    assert_eq!(after.episodes[0].retries.take(), Some(1));
    assert_eq!(after, before);
    assert_eq!(scenes[1].deals, scenes[0].deals, "the alliance and its betrayal never happened");
    assert_eq!(retried.postings(), []);

    let twice = play(WITH_RETRIES, &[BETRAYAL, DEATH_MATCH, "Bo: retry", BETRAYAL, DEATH_MATCH, "Bo: retry"]);
    assert_eq!(twice.scene(Viewer::Spectator).programme.unwrap().episodes[0].retries, Some(2));
}

#[test]
fn a_retry_works_from_a_checkpoint() {
    let mut played = play(WITH_RETRIES, &[BETRAYAL, DEATH_MATCH]);
    let setup = Script::read(&script(WITH_RETRIES, &[])).unwrap().setup;
    let mut resumed = catalogue().resume(&setup, &played.checkpoint().unwrap()).unwrap();
    assert!(try_move(&mut played, "Bo", "retry") && try_move(&mut resumed, "Bo", "retry"));
    assert_eq!(resumed.checkpoint().unwrap(), played.checkpoint().unwrap());
}

#[test]
fn only_a_person_who_is_alone_with_bots_and_has_just_lost_can_retry() {
    let can_retry = |header, lines: &[&str], name| try_move(&mut play(header, lines), name, "retry");
    let lost = [BETRAYAL, DEATH_MATCH];
    assert!(can_retry(WITH_RETRIES, &lost, "Bo"));
    assert!(!can_retry("bots: Ann, Cy, Di, Ed", &lost, "Bo"), "without the option");
    assert!(!can_retry("bots: Ann, Cy, Di\nretries: yes", &lost, "Bo"), "with another person");
    assert!(!can_retry("bots: Bo, Cy, Di, Ed\nretries: yes", &lost, "Ann"), "having won");
    assert!(!can_retry(WITH_RETRIES, &[BETRAYAL, DEATH_MATCH, "ruling close"], "Bo"), "after the recap");
}

#[test]
fn a_retried_episode_is_dealt_afresh() {
    let catalogue = garnet_season::with_seasons(Catalogue::of(garnet_games::all())).unwrap();
    let header = "game: season-1\nvariant: e4\nseats: A, B, C, D, E, F, G, H, I, J, K, L, M\nretries: yes\n\
                  bots: B, C, D, E, F, G, H, I, J, K, L, M\n---\nruling close\n";
    let loss = "ruling winners = B, losers = A\nruling close\nB: spare C\nA: pick D\nruling close\n\
                ruling winners = D, losers = A\nA: retry\nruling close\n";
    let deal_after = |retries| {
        let text = header.to_owned() + &loss.repeat(retries);
        let (played, steps) = Script::read(&text).unwrap().referee(&catalogue).unwrap();
        assert!(steps.iter().all(|step| step.result.is_ok()));
        let scene = played.scene(Viewer::Host);
        assert_eq!(scene.game, "zombie");
        scene.view
    };
    assert_ne!(deal_after(1), deal_after(0));
    assert_ne!(deal_after(2), deal_after(1));
}

#[test]
fn those_who_are_still_in_predict_only_the_death_matches_of_others() {
    assert!(!try_move(&mut play("", &[]), "Ed", "predict Ann"));
    assert!(!try_move(&mut play("", &[BETRAYAL]), "Bo", "predict Ann"));
    assert!(!try_move(
        &mut play(
            "revision: 1",
            &["\nruling close\nruling winners = Di, losers = Ann\nruling close\nDi: spare Cy\nAnn: pick Bo"]
        ),
        "Ed",
        "predict Ann"
    ));
    let played = play("", &[BETRAYAL, "Ed: predict Ann\nCy: predict Bo", DEATH_MATCH]);
    let seers = played.scene(Viewer::Spectator).programme.unwrap().seers;
    assert_eq!(seers.iter().map(|seer| (seer.name.as_str(), seer.points)).collect::<Vec<_>>(), [("Ed", 1)]);
}

#[test]
fn a_chooser_is_offered_reasons_to_give_the_hall() {
    let played = play("", &[BETRAYAL]);
    let reasons = |name| {
        let options = played.talk_options(played.cast().find(name).unwrap(), Address::Hall(None));
        options.explanations.into_iter().map(|option| option.text).collect::<Vec<_>>()
    };
    assert!(reasons("Ann").contains(&"aloud: sent Bo because beatable".to_owned()));
    assert!(reasons("Di").contains(&"aloud: spared Cy because promised".to_owned()));
    assert_eq!(reasons("Ed"), [""; 0]);
}

#[test]
fn a_bot_does_not_sell_a_spare_immunity_that_it_does_not_have() {
    let offer = "\nruling close\nruling winners = Di, losers = Ann\nEd: deal Cy: 1 garnet for spare Ed";
    let played = play("bots: Ann, Bo, Cy, Di", &[offer]);
    let cy = played.cast().find("Cy").unwrap();
    let answer = bot_move(&played, cy, Bot::Casual, &mut garnet_core::Chance::new(Default::default()));
    assert_eq!(answer.as_deref(), Some("refuse Ed: That choice will not be mine."));
}
