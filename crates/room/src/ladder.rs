//! Each duel's ladder: eight characters, from easy to genius.

use garnet_characters::Character;
use garnet_core::{Chance, Seed, Stakes};
use garnet_match::{Bot, Listing};
use garnet_protocol::Rung;

use crate::stored::Holder;
use crate::{LobbyError, Room, RoomError};

const STRENGTHS: [Strength; 8] = [
    Strength(40),
    Strength(60),
    Strength(80),
    Strength::CASUAL,
    Strength(125),
    Strength(150),
    Strength(175),
    Strength::GENIUS,
];

/// How well a bot plays, as [`Rung::strength`] describes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Strength(u32);

impl Strength {
    const CASUAL: Self = Self(100);
    const GENIUS: Self = Self(200);

    pub(crate) fn of_bot(bot: Bot) -> Self {
        match bot {
            Bot::Random => Self(0),
            Bot::Casual => Self::CASUAL,
            Bot::Genius => Self::GENIUS,
        }
    }

    /// Rungs count from 1.
    pub(crate) fn of_rung(rung: usize) -> Option<Self> {
        STRENGTHS.get(rung.checked_sub(1)?).copied()
    }

    /// The bot that is to make the next move.
    pub(crate) fn draw_bot(self, chance: &mut Chance) -> Bot {
        let (weaker, stronger) =
            if self.0 <= Self::CASUAL.0 { (Bot::Random, Bot::Casual) } else { (Bot::Casual, Bot::Genius) };
        if chance.percent(self.0 - Self::of_bot(weaker).0) { stronger } else { weaker }
    }

    /// The fixed rating that people are measured against. The casual bot's is a convention, and the genius is as far
    /// above it as its `edge` over it implies.
    pub(crate) fn rating(self, edge: u8) -> f64 {
        const RANDOM_RATING: f64 = 1000.0;
        const CASUAL_RATING: f64 = 1400.0;

        let levels = f64::from(self.0) / 100.0;
        if levels <= 1.0 {
            return RANDOM_RATING + levels * (CASUAL_RATING - RANDOM_RATING);
        }
        // A genius that never lost to the casual bot would be infinitely far ahead.
        let wins = f64::from(edge.clamp(50, 95));
        let lead = 400.0 * (wins / (100.0 - wins)).log10();
        CASUAL_RATING + (levels - 1.0) * lead
    }
}

/// A death match's opponents, from the easiest.
pub fn ladder(game: &Listing) -> Result<Vec<Rung>, RoomError> {
    let rungs = characters_on_ladder(game)?.into_iter().zip(STRENGTHS);
    Ok(rungs
        .map(|(character, Strength(strength))| Rung { character: character.id.clone(), strength })
        .collect())
}

/// Those who are known to be bad at the game come first, and those who are known to be good at it come last.
fn characters_on_ladder(game: &Listing) -> Result<Vec<&'static Character>, LobbyError> {
    if game.stakes != Stakes::DeathMatch {
        return Err(LobbyError::NoLadder);
    }
    let mut characters = Chance::new(Seed::from_text(&game.id)).shuffled(Character::all());
    characters.sort_by_key(|character| character.skill(&game.id));
    let half = STRENGTHS.len() / 2;
    characters.drain(half..characters.len() - half);
    Ok(characters)
}

impl Room {
    /// Seats a rung's character as the creator's rival, and casual bots as any onlookers.
    pub(crate) fn seat_rung(&mut self, rung: usize) -> Result<(), RoomError> {
        if self.is_hosted() {
            return Err(LobbyError::NoLadder.into());
        }
        let characters = characters_on_ladder(self.listing())?;
        let strength = Strength::of_rung(rung).ok_or(LobbyError::NoSuchRung { rungs: STRENGTHS.len() })?;
        let name = characters[rung - 1].name_in(self.language());
        let holder = Holder::Bot(if strength == Strength::GENIUS { Bot::Genius } else { Bot::Casual });
        // The player may have the character's name.
        if self.seat_person(&name, holder.clone()).is_err() {
            self.seat_person(&format!("{name}2"), holder)?;
        }
        self.config.rung = Some(rung);
        self.fill_with_bots(self.variant().usual_seats(), Bot::Casual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rung_mixes_the_two_nearest_bots_in_its_proportion() {
        let mut chance = Chance::new(Seed::from_text("ladder"));
        let mut tenths = |rung: usize| {
            let drawn: Vec<Bot> = (0..4000).map(|_| STRENGTHS[rung - 1].draw_bot(&mut chance)).collect();
            Bot::ALL.map(|bot| (drawn.iter().filter(|&&each| each == bot).count() + 200) / 400)
        };
        assert_eq!([1, 4, 6, 8].map(&mut tenths), [[6, 4, 0], [0, 10, 0], [0, 5, 5], [0, 0, 10]]);
    }

    #[test]
    fn a_genius_that_wins_ten_to_one_is_about_400_points_ahead() {
        assert_eq!(Strength::CASUAL.rating(91), 1400.0);
        assert!((Strength::GENIUS.rating(91) - 1800.0).abs() < 3.0);
        assert!(Strength::GENIUS.rating(100).is_finite());
    }
}
