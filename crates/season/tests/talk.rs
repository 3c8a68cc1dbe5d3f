//! What talk does over whole seasons. `examples/talk.rs` measures the same on far more of them.
#![cfg(test)]

use garnet_core::Seed;
use garnet_match::{Bot, Catalogue};
use garnet_testkit::social::{SeasonStory, TalkScript, play_season};

/// Each of the two seasons, with the scripted player in each seat.
fn stories(script: TalkScript) -> Vec<SeasonStory> {
    let catalogue = garnet_season::with_seasons(Catalogue::of(garnet_games::all())).unwrap();
    let play = |number| {
        let season = if number < 13 { "season-1" } else { "season-2" };
        play_season(&catalogue, season, script, Bot::Casual, Seed::default(), number)
    };
    (0..26).map(play).collect()
}

fn count(stories: &[SeasonStory], test: impl Fn(&SeasonStory) -> bool) -> usize {
    stories.iter().filter(|story| test(story)).count()
}

#[test]
fn bots_form_blocs_and_betray_them() {
    let stories = stories(TalkScript::Nobody);
    assert!(count(&stories, |story| (2..=4).contains(&story.blocs)) >= 23, "{stories:?}");
    assert!(count(&stories, |story| story.betrayals > 0) > 13, "{stories:?}");
}

#[test]
fn bots_are_choosy() {
    let stories = stories(TalkScript::Suitor);
    assert!(count(&stories, |story| (1..=5).contains(&story.acceptances)) >= 23, "{stories:?}");
}

#[test]
fn a_player_who_promises_everything_is_found_out_and_goes_before_a_diplomat() {
    let [promiser, diplomat] = [TalkScript::Promiser, TalkScript::Diplomat].map(stories);
    assert!(
        count(&promiser, |story| story.exposed_in.is_some_and(|episode| episode <= 2)) > 13,
        "{promiser:?}"
    );
    assert_eq!(count(&diplomat, |story| story.exposed_in.is_some()), 0);
    let episodes = |stories: &[SeasonStory]| stories.iter().map(|story| story.episodes_lasted).sum::<usize>();
    assert!(episodes(&promiser) < episodes(&diplomat));
}

#[test]
fn bots_neither_flood_a_player_nor_repeat_themselves() {
    let stories = stories(TalkScript::Hermit);
    assert_eq!(stories.iter().map(|story| story.most_approaches).max(), Some(3));
    assert_eq!(
        count(&stories, |story| story.most_hearings > 3 || story.repeats_in_an_episode > 0),
        0,
        "{stories:?}"
    );
}
