#![cfg(test)]

use garnet_core::{Chance, Message, Placing, Seat, Seed, Setup, Viewer, stand_in_names};
use garnet_match::season_view::{EpisodePart, EpisodeResult};
use garnet_match::{Bot, Catalogue, Ruling, TextInput, script};
use garnet_season::Season;

const PLAN: &str = include_str!("seasons/two-episodes.toml");

#[test]
fn a_season_passes_the_same_suite_as_a_game() {
    let season = Season::read(PLAN, &garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    if let Err(complaint) = garnet_testkit::check(&Catalogue::default().with(season), "test-season", 30) {
        panic!("{complaint}");
    }
}

#[test]
fn the_shipped_seasons_pass_it_too() {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    let seasons =
        [("season-1", 1), ("season-2", 1), ("fan-season", 1), ("party", 6), ("best-of", 6), ("custom", 2)];
    let catalogue = &catalogue;
    let complaints = std::thread::scope(|scope| {
        let checks = seasons.map(|(id, matches)| {
            scope
                .spawn(move || garnet_testkit::check(catalogue, id, matches).err().map(|why| why.to_string()))
        });
        Vec::from_iter(checks.into_iter().filter_map(|check| check.join().unwrap()))
    });
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
fn season_1_gives_the_eliminated_the_guests_seats_and_one_champion_every_garnet() {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    let setup = Setup::new("season-1", stand_in_names(13, &[]));
    let (_, inputs) = garnet_match::sim::playthrough(&catalogue, &setup, Bot::Casual).unwrap();
    let (mut season, mut casts) = (catalogue.start(&setup).unwrap(), Vec::<(String, usize)>::new());
    let mut step = None;
    for input in &inputs {
        season.apply_text(input).unwrap();
        if step.replace(season.overview().step) != step {
            let scene = season.scene(Viewer::Spectator);
            casts.push((scene.game, scene.seats.len()));
        }
    }
    casts.dedup();
    casts.retain(|(game, _)| !["briefing", "ceremony", "season-1"].contains(&game.as_str()));
    let seats: Vec<usize> = casts.iter().map(|&(_, seats)| seats).collect();
    // Each episode's Main Match and death match, as the rulings' table casts them, and then the items.
    let expected = [13, 13, 12, 12, 11, 11, 10, 10, 9, 13, 8, 2, 7, 2, 6, 6, 5, 5, 8, 6, 13, 2, 13];
    assert_eq!(seats[..23], expected, "{casts:?}");
    assert_eq!(casts[24], ("gyul-hap".to_owned(), 13));

    let overview = season.overview();
    let champion = overview.outcome.unwrap().winners.only().unwrap();
    let programme = season.scene(Viewer::Spectator).programme.unwrap();
    let all: u32 = overview.garnets.all().values().sum();
    assert_eq!((overview.garnets.held(champion), programme.prize), (all, u64::from(all) * 1_000_000));
}

/// Has a host rule a season through, with the last seat that is left going out each time, and shows `look` each scene.
fn rule_through(id: &str, guests: usize, mut look: impl FnMut(&garnet_match::Scene)) {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    let setup =
        Setup::new(id, (1..=13).map(|n| format!("P{n}")).chain((1..=guests).map(|n| format!("G{n}"))));
    let mut season = catalogue.start(&setup).unwrap();
    let mut games = 0;
    while season.overview().outcome.is_none() {
        look(&season.scene(Viewer::Spectator));
        for seat in season.overview().seated.iter() {
            // Nobody must be taken to have quit. Being here is refused only where the seat has no part.
            let _ = season.apply_text(&TextInput::Move(seat, "here".to_owned()));
        }
        let ruling = match season.open_result().filter(|open| open.entered.is_none()) {
            Some(open) => {
                // The finalists take turns to win, so that all three games are played.
                games += 1;
                let mut seats = Vec::from_iter(open.competitors.iter());
                seats.rotate_left(games % 2);
                Ruling::Result(Placing { winners: seats[0].into(), losers: seats[seats.len() - 1].into() })
            }
            None => Ruling::Close,
        };
        season.apply_text(&TextInput::Ruling(ruling)).unwrap();
    }
}

#[test]
fn the_eliminated_and_not_the_guests_get_the_parts_that_the_rules_give_them() {
    // By game and episode, from 0: how many contestants and how many guests are seated.
    let mut casts = std::collections::BTreeMap::new();
    for (id, guests) in [("season-1", 10), ("season-2", 6)] {
        rule_through(id, guests, |scene| {
            let guests = scene.seats.values().filter(|seat| seat.name.starts_with('G')).count();
            let episode = scene.programme.as_ref().unwrap().episode;
            casts.insert((scene.game.clone(), episode), (scene.seats.len() - guests, guests));
        });
    }
    let cast = |game: &str, episode| casts[&(game.to_owned(), episode)];
    assert_eq!([cast("winning-streak", 4), cast("gyul-hap", 11), cast("quattro", 11)], [(13, 0); 3]);
    assert_eq!(cast("elevator", 10), (6, 0));
    assert_eq!([cast("five-five", 10), cast("layoff", 8)], [(3, 10), (5, 6)]);
}

#[test]
fn nobody_is_marked_safe_before_the_ceremony_has_ended() {
    let mut seen = [false; 2];
    rule_through("season-1", 0, |scene| {
        let programme = scene.programme.as_ref().unwrap();
        let has_safe = programme.episodes[0].marks.values().any(|mark| *mark == Some(EpisodeResult::Safe));
        if programme.episode == 0 {
            assert_eq!(has_safe, programme.act == EpisodePart::DeathMatch);
            seen[usize::from(has_safe)] = true;
        }
    });
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_corrected_death_match_stays_under_its_own_game_in_the_ledger() {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    let text = format!(
        "game: season-1\nseats: {}\n---\nruling close\nruling winners = Onyx, losers = Jade\nruling close\n\
         Onyx: spare Opal\nJade: pick Amber\nruling close\nruling winners = Jade, losers = Amber\nruling close\n\
         ruling winners = Amber, losers = Jade",
        stand_in_names(13, &[]).join(", ")
    );
    let (season, steps) = script::Script::read(&text).unwrap().referee(&catalogue).unwrap();
    assert!(steps.iter().all(|step| step.result.is_ok()));
    let during = Vec::from_iter(season.postings().into_iter().map(|posting| posting.during.unwrap()));
    // After the Main Match's prize, Amber's garnet goes to Jade and comes back, and then Jade's goes to Amber.
    assert_eq!(during[1..], vec![(1, Message::game_name("winning-streak")); 3]);
}

#[test]
fn the_examples_pin_the_seasons_rules() {
    let files = |folder| std::fs::read_dir(format!("{}/tests/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let games = garnet_match::Catalogue::of(garnet_games::all());
    let catalogue =
        files("seasons").fold(garnet_season::with_seasons(games.clone()).unwrap(), |catalogue, file| {
            catalogue
                .with(Season::read(&std::fs::read_to_string(file.unwrap().path()).unwrap(), &games).unwrap())
        });
    let failure = |file: std::io::Result<std::fs::DirEntry>| {
        let path = file.unwrap().path();
        let error =
            garnet_testkit::check_example(&std::fs::read_to_string(&path).unwrap(), &catalogue).err()?;
        Some(format!("{}, {error}", path.display()))
    };
    let failures: Vec<String> = files("examples").filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn every_late_start_plays_all_its_episodes_and_a_final() {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    for episode in 2..=11 {
        let setup =
            Setup { variant: Some(format!("e{episode}")), ..Setup::new("season-1", stand_in_names(13, &[])) };
        let (season, _) = garnet_match::sim::playthrough(&catalogue, &setup, Bot::Random).unwrap();
        let programme = season.scene(Viewer::Spectator).programme.unwrap();
        assert_eq!((programme.names.len(), programme.eliminated.len()), (14 - episode, 12 - episode));
        assert!(programme.finale.iter().filter(|game| game.winner == programme.champion).count() == 2);
    }
}

/// Ann has promised Bo the spare immunity, and has then won the first Main Match.
fn checkpoint_after_a_promise() -> (Catalogue, Setup, serde_json::Value) {
    let catalogue = Catalogue::default()
        .with(Season::read(PLAN, &garnet_match::Catalogue::of(garnet_games::all())).unwrap());
    let setup = Setup::new("test-season", ["Ann", "Bo", "Cy", "Di"]);
    let mut season = catalogue.start(&setup).unwrap();
    let result = Placing { winners: Seat::FIRST.into(), losers: Seat::range(4).skip(2).collect() };
    for line in ["ruling close", "Ann: promise Bo: spare Bo"] {
        season.apply_text(&script::read_line(line, season.cast()).unwrap()).unwrap();
    }
    season.apply_text(&TextInput::Ruling(Ruling::Result(result))).unwrap();
    (catalogue, setup, season.checkpoint().unwrap())
}

/// A check that a later release adds must not stop a season that is in play.
#[test]
fn a_stored_season_goes_on_though_its_file_would_now_be_refused() {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    let setup = Setup::new("custom", ["Ann", "Bo", "Cy", "Di"]).with("plan", PLAN.replace("s1e9", "s1e8"));
    assert!(catalogue.start(&setup).is_err());
    let (.., stored) = checkpoint_after_a_promise();
    assert!(catalogue.resume(&setup, &stored).unwrap().apply_text(&TextInput::Ruling(Ruling::Close)).is_ok());
}

#[test]
fn a_checkpoint_goes_on_with_its_promises_unless_a_later_release_wrote_it() {
    let (catalogue, setup, mut stored) = checkpoint_after_a_promise();
    let mut season = catalogue.resume(&setup, &stored).unwrap();
    assert_eq!(season.overview().garnets.all().values().copied().collect::<Vec<_>>(), [2, 1, 1, 1]);
    assert_eq!(season.overview().garnets.all().values().copied().collect::<Vec<_>>(), [2, 1, 1, 1]);
    for line in ["ruling close", "Ann: spare Cy"] {
        season.apply_text(&script::read_line(line, season.cast()).unwrap()).unwrap();
    }
    let story: Vec<String> = season.drain().into_iter().map(|entry| entry.text.to_string()).collect();
    assert!(
        story.contains(
            &"Ann broke a promise to Bo: give Bo the spare immunity at episode 1's ceremony.".to_owned()
        ),
        "{story:?}"
    );

    stored["inner"]["version"] = 2.into();
    assert!(catalogue.resume(&setup, &stored).err().unwrap().cause.to_string().contains("newer Garnet"));
}

#[test]
fn a_bot_remembers_who_crossed_it_in_an_earlier_episode() {
    let games = garnet_match::Catalogue::of(garnet_games::all());
    let catalogue = games.clone().with(Season::read(include_str!("seasons/five.toml"), &games).unwrap());
    let answers = |spared: &str| -> Vec<String> {
        let answer = |seed| {
            let text = format!(
                "game: five\nseats: Ann, Bo, Cy, Di, Ed\nseed: {seed}\n---\nruling close\nAnn: promise Bo: spare Bo\n\
                 Ann: buy abundance 2\nBo: buy abundance 1\nCy: buy famine 1\nDi: buy famine 1\nwait 15m\nruling close\n\
                 Ann: spare {spared}\nEd: pick Di\nruling close\nEd: resign\nruling close\nAnn: deal Bo: 3 garnets later for not pick Ann"
            );
            let (season, steps) = script::Script::read(&text).unwrap().referee(&catalogue).unwrap();
            assert!(steps.iter().all(|step| step.result.is_ok()));
            garnet_testkit::bot_move(&season, Seat::SECOND, Bot::Casual, &mut Chance::new(Seed::default()))
                .unwrap()
        };
        (0..40).map(answer).collect()
    };
    assert!(answers("Bo").iter().all(|answer| answer == "deal Ann: not pick Ann for 3 garnets later"));
    // A bot that has been crossed may still agree, as a bluff.
    let refusals = answers("Cy").into_iter().filter(|answer| answer == "refuse Ann: You crossed me before.");
    assert!(refusals.count() >= 30);
}

#[test]
fn the_coach_hints_at_a_pick_and_does_not_review_it() {
    let catalogue = garnet_season::with_seasons(garnet_match::Catalogue::of(garnet_games::all())).unwrap();
    let series = catalogue.start(&Setup::new("best-of", ["Ann", "Bo"])).unwrap();
    assert!(series.advice_task(Seat::FIRST, None).is_some());
    assert!(
        garnet_testkit::advice_on(&series, Seat::FIRST, "pass", &mut Chance::new(Seed::default())).is_none()
    );
}
