//! The role tables of Food Chain and Layoff.

use garnet_bots::drive::drive;
use garnet_core::{Chance, Setup, Viewer, stand_in_names};
use garnet_match::Bot;
use garnet_match::sim::DealingBots;

/// Among casual bots, every role of every cast's table both wins and loses. They deal, but form no alliances or plans,
/// which are there to upset the table.
fn check_balance(id: &str, variant: &str, casts: std::ops::RangeInclusive<usize>) {
    const MATCHES: usize = 60;
    let (catalogue, mut faults) = (garnet_match::Catalogue::of(garnet_games::all()), vec![]);
    for seats in casts {
        let mut wins = std::collections::BTreeMap::new();
        for seed in 0..MATCHES {
            let seed = garnet_core::Seed::from_text(&seed.to_string());
            let setup = Setup {
                seed,
                variant: Some(variant.to_owned()),
                ..Setup::new(id, stand_in_names(seats, &[]))
            };
            let mut played = catalogue.start(&setup).unwrap();
            let bots = played.cast().members().map(|_, _| Bot::Casual);
            let mut bots = DealingBots { played: &mut played, bots, can_speak: false, watch: &mut |_, _| {} };
            drive(&mut bots, &mut Chance::new(seed.derive("bots")));
            let winners = played.overview().outcome.unwrap().winners;
            let view = played.scene(Viewer::Host).view.value();
            for seat in played.cast().competitors().iter() {
                let role = view["roles"][seat.at()].as_str().unwrap();
                *wins.entry(role.to_owned()).or_insert(0) += usize::from(winners.contains(seat));
            }
        }
        println!("{seats}: {wins:?}");
        faults.extend(
            wins.into_iter().filter(|(_, wins)| [0, MATCHES].contains(wins)).map(|fault| (seats, fault)),
        );
    }
    assert_eq!(faults, []);
}

#[test]
fn every_animal_both_wins_and_loses() {
    check_balance("food-chain", "s2e1", 5..=13);
}

#[test]
fn every_job_both_wins_and_loses() {
    check_balance("layoff", "open", 5..=11);
}
