//! The games. Each is one folder here, and one line in the catalogue below.
#![expect(unreachable_pub, reason = "no game is exported, and a plain `pub` keeps the rules easy to read")]

mod edges;
mod forehead_poker;
mod password_duel;
mod pecking_order;

use garnet_bots::{Bots, GameDefinition};

garnet_core::catalogues!();

/// A game's id is the name of its folder, with hyphens.
fn id_of(folder: &str) -> String {
    folder.replace('_', "-")
}

fn define<G: Bots>(folder: &str, practice_script: &'static str) -> GameDefinition {
    let mut game = GameDefinition::of::<G>(&id_of(folder));
    game.practice_script = Some(practice_script);
    if let Some(edge) = edges::measured_edge(&game.id) {
        game.edge = edge;
    }
    game
}

/// Declares each game's module and lists it.
macro_rules! catalogue {
    ($($folder:ident::$game:ident,)*) => {
        $(mod $folder;)*

        /// Every game, in the order in which they are shown.
        pub fn all() -> Vec<GameDefinition> {
            vec![$(define::<$folder::$game>(
                stringify!($folder),
                include_str!(concat!(stringify!($folder), "/practice.match")),
            )),*]
        }

        #[cfg(feature = "schemas")]
        pub fn board_schemas() -> Vec<garnet_core::BoardSchema> {
            vec![$(garnet_core::BoardSchema::of::<$folder::$game>(&id_of(stringify!($folder)))),*]
        }

        /// Calls a macro with every game's folder and one more, for the tests that each of them gets.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_folders {
            ($each:ident, $unlisted:ident) => { $each!($($folder)* $unlisted); };
        }
    };
}

catalogue! {
    black_and_white::BlackAndWhite,
    indian_poker::IndianPoker,
    gyul_hap::GyulHap,
    wishing_well::WishingWell,
    one_two_three::OneTwoThree,
    winning_streak::WinningStreak,
    election::Election,
    abundance_and_famine::AbundanceAndFamine,
    tactical_yutnori::TacticalYutnori,
    zombie::Zombie,
    horse_race::HorseRace,
    catch_the_burglar::CatchTheBurglar,
    open_pass::OpenPass,
    beans_dilemma::BeansDilemma,
    image_game::ImageGame,
    expression_auction::ExpressionAuction,
    five_five::FiveFive,
    same_picture_hunt::SamePictureHunt,
    food_chain::FoodChain,
    quattro::Quattro,
    seat_exchange::SeatExchange,
    sun_moon_star::SunMoonStar,
    king_game::KingGame,
    blackout::Blackout,
    seven_commandments::SevenCommandments,
    laser_chess::LaserChess,
    monopoly::Monopoly,
    gods_judgement::GodsJudgement,
    indian_holdem::IndianHoldem,
    minus_auction::MinusAuction,
    layoff::Layoff,
    big_deal::BigDeal,
    elevator::Elevator,
    truth_detector::TruthDetector,
    prime_9001::Prime9001,
    anagrams::Anagrams,
    one_survives::OneSurvives,
    dog::Dog,
    animal_map::AnimalMap,
    indian_spades::IndianSpades,
    treasure_map::TreasureMap,
    pass_code::PassCode,
}
