//! Whole seasons by the day, with no host. The people choose as casual bots would, but only when they look in.

use garnet_core::{Chance, Millis, Seat, Seed, Setup};
use garnet_match::{Bot, DayPhase, Match, TextInput};
use garnet_protocol::Action;
use garnet_room::{Change, Key};

use crate::days::{by_day, hours, in_zone};
use crate::rig::{Rig, services};

const NAMES: [&str; 13] =
    ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu", "Mo"];
const ZONES: [&str; 3] = ["Asia/Seoul", "Europe/London", "America/New_York"];
/// The hours at which players look in, each in their own zone.
const VISITING_HOURS: [i8; 2] = [8, 20];
const AWAKE: std::ops::Range<i8> = 7..23;
/// The seats that stop coming, and on which day.
const DROPOUTS: [(usize, u64); 2] = [(4, 2), (9, 11)];

struct SimulatedPlayers {
    rig: Rig,
    /// The same match, from the stored inputs, in which each player thinks.
    copy: Match,
    /// How many of the stored changes `copy` has been given.
    read: usize,
    chance: Chance,
}

impl SimulatedPlayers {
    fn catch_up(&mut self) {
        let stored = self.rig.stored();
        for change in &stored[self.read..] {
            if let Change::Input(logged) = change {
                let input: TextInput =
                    serde_json::from_value(serde_json::json!(logged)["input"].take()).unwrap();
                // An empty wait only carries a deadline to the disk.
                assert!(self.copy.apply_text(&input).is_ok() || input == TextInput::Wait(Millis::ZERO));
            }
        }
        self.read = stored.len();
        self.copy.drain();
    }

    fn hour_for(&self, seat: Seat, date: Millis) -> i8 {
        in_zone(date, ZONES[seat.at() % 3]).hour()
    }

    /// Makes one move for a player, and says whether they had one.
    fn act(&mut self, seat: Seat) -> bool {
        let overview = self.copy.overview();
        let name = NAMES[seat.at()];
        if overview.resigned.contains(seat) {
            return false;
        }
        let Some(mut text) = garnet_testkit::bot_move(&self.copy, seat, Bot::Casual, &mut self.chance) else {
            return false;
        };
        if overview.day == Some(DayPhase::Poll) && text == "ready" {
            let closes = self.rig.view(name).countdown.unwrap().date.unwrap();
            let free = (1..=22).filter(|&later| AWAKE.contains(&self.hour_for(seat, closes + hours(later))));
            text = free.fold("available".to_owned(), |text, later| format!("{text} {later}"));
        }
        let result = self.rig.act(name, Action::Move { prompt: overview.step, text });
        self.catch_up();
        result.is_ok()
    }
}

/// Plays a season, and returns the days that it took.
fn play(game: &str, options: &[(&str, &str)]) -> f64 {
    let mut rig = Rig::start(game, &NAMES, 0, by_day(options, false));
    let setup: Setup =
        serde_json::from_value(serde_json::json!(rig.read_back().config)["setup"].take()).unwrap();
    let copy = services().catalogue.start(&setup).unwrap();
    let mut players = SimulatedPlayers { rig, copy, read: 0, chance: Chance::new(Seed::from_text(game)) };
    let quarter = Millis::minutes(15);
    let mut offsets = vec![];
    loop {
        players.catch_up();
        let overview = players.copy.overview();
        let now = players.rig.now;
        let date = now + players.rig.epoch;
        if overview.outcome.is_some() {
            break;
        }
        let phase = overview.day.expect("the season is played by the day");
        assert!(now < hours(24 * 84), "{game} has not ended in twelve weeks");
        let still_coming = Seat::range(13)
            .filter(|seat| !DROPOUTS.iter().any(|&(at, day)| at == seat.at() && now > hours(24 * day)));
        if !phase.is_by_calendar() {
            // Only competitors come to a sitting, and only if they are awake.
            let is_up = |seat: Seat| AWAKE.contains(&players.hour_for(seat, date + quarter));
            let comes = |&seat: &Seat| match phase {
                DayPhase::CheckIn => overview.awaited.contains(seat) && is_up(seat),
                _ => !overview.away.contains(seat),
            };
            for seat in players.chance.clone().shuffled(still_coming.filter(comes)) {
                players.act(seat);
            }
            players.rig.pass(Millis::seconds(4));
            continue;
        }
        if now.0.is_multiple_of(hours(1).0) {
            let looking: Vec<Seat> =
                still_coming.filter(|&seat| VISITING_HOURS.contains(&players.hour_for(seat, date))).collect();
            for seat in looking {
                for _ in 0..40 {
                    if !players.act(seat) {
                        break;
                    }
                }
            }
            if matches!(phase, DayPhase::Round { .. }) && now.0.is_multiple_of(hours(24).0) {
                let closes = in_zone(
                    players.rig.room.view(Some(&Key::of("Ann"))).unwrap().countdown.unwrap().date.unwrap(),
                    ZONES[1],
                );
                assert!([(9, 0), (21, 0)].contains(&(closes.hour(), closes.minute())), "{closes}");
                offsets.push(closes.offset());
            }
        }
        if now == hours(24 * 20) {
            players.rig.restart();
        }
        players.rig.pass(Millis(quarter.0 - now.0 % quarter.0));
    }
    assert_ne!(offsets.first(), offsets.last(), "the clocks must change during the season");
    let events = players.rig.events_text(None);
    let scene = players.rig.view("Ann").scene.unwrap();
    let programme = scene.programme.unwrap();
    assert!(programme.finale.iter().any(|game| game.winner.is_some()), "the schedule must end in a final");
    assert!(DROPOUTS.iter().all(|&(at, _)| programme.eliminated.iter().any(|seat| seat.at() == at)));
    for line in events.lines().filter(|line| {
        ["not checked in", "Neither has", "no move for two"].iter().any(|it| line.contains(it))
    }) {
        assert!(DROPOUTS.iter().any(|&(at, _)| line.contains(NAMES[at])), "{line}");
    }
    let days = players.rig.now.0 as f64 / hours(24).0 as f64;
    println!("{game}: {days:.1} days");
    days
}

#[test]
fn season_1_ends_within_twelve_weeks() {
    play("season-1", &[]);
}

#[test]
fn season_2_ends_within_twelve_weeks() {
    play("season-2", &[]);
}

#[test]
fn the_fan_season_ends_within_twelve_weeks() {
    play("fan-season", &[]);
}

#[test]
fn shorter_games_end_within_six_weeks() {
    let days = play("custom", &[("plan", garnet_season::shipped("six-weeks").unwrap())]);
    assert!(days <= 42.0, "{days}");
}
