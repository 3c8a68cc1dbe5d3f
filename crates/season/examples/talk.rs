//! Measures what talk is worth in a season, and prints the table in `docs/cast.md`.
//!
//! `cargo run --release -p garnet-season --example talk -- [SEASONS] [SEED] [BOT]`

use garnet_core::Seed;
use garnet_match::{Bot, Catalogue};
use garnet_testkit::social::{SeasonStory, TalkScript, play_season};

fn main() {
    let mut args = std::env::args().skip(1);
    let count: usize = args.next().map_or(520, |count| count.parse().expect("SEASONS is a number"));
    let seed = Seed::from_text(&args.next().unwrap_or_else(|| "talk".to_owned()));
    let bot: Bot = args.next().map_or(Bot::Casual, |bot| bot.parse().expect("BOT is a bot's level"));
    let catalogue = garnet_season::with_seasons(Catalogue::of(garnet_games::all()))
        .expect("the shipped seasons are sound");
    for season in ["season-1", "season-2"] {
        let play = |script| {
            Vec::from_iter(
                (0..count).map(|number| play_season(&catalogue, season, script, bot, seed, number)),
            )
        };
        let share = |stories: &[SeasonStory], test: &dyn Fn(&SeasonStory) -> bool| {
            format!(
                "{:.0}%",
                100.0 * stories.iter().filter(|story| test(story)).count() as f64 / count as f64
            )
        };
        println!("{season}, {count} seasons for each row");
        for script in [TalkScript::Hermit, TalkScript::Diplomat, TalkScript::Promiser] {
            let stories = play(script);
            if script == TalkScript::Diplomat {
                let is_fresh =
                    share(&stories, &|story| story.most_hearings <= 3 && story.repeats_in_an_episode == 0);
                println!(
                    "  The diplomat hears {} sentences, with none too often in {is_fresh}",
                    mean(&stories, |story| story.sentences_heard)
                );
            }
            let exposed = share(&stories, &|story| story.exposed_in.is_some_and(|episode| episode <= 2));
            println!(
                "  {script:?} lasts {} episodes, and is exposed within two in {exposed}",
                mean(&stories, |story| story.episodes_lasted)
            );
        }
        let stories = play(TalkScript::Suitor);
        let in_range = share(&stories, &|story| (1..=5).contains(&story.acceptances));
        println!(
            "  Of twelve invited, {} accept: from 1 to 5 in {in_range}",
            mean(&stories, |story| story.acceptances)
        );
        let stories = play(TalkScript::Nobody);
        let in_range = share(&stories, &|story| (2..=4).contains(&story.blocs));
        println!(
            "  Bots alone have {} blocs in episode 2: from 2 to 4 in {in_range}",
            mean(&stories, |story| story.blocs)
        );
        let with_betrayal = share(&stories, &|story| story.betrayals > 0);
        println!(
            "  {} alliances end in a betrayal: at least one in {with_betrayal}",
            mean(&stories, |story| story.betrayals)
        );
    }
}

/// With its standard error.
fn mean(stories: &[SeasonStory], measure: impl Fn(&SeasonStory) -> usize) -> String {
    let values: Vec<f64> = stories.iter().map(|story| measure(story) as f64).collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.2} ± {:.2}", (variance / count).sqrt())
}
