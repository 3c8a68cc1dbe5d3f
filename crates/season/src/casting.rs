//! Who sits where in each match, and on whose side.

use garnet_core::prelude::*;
use garnet_core::{Match, Referee, Setup};

use crate::handed::Handed;
use crate::plan::Fixture;
use crate::show::Show;

/// A match that has been started, and the players in its seats.
pub(crate) type Seated = Result<(Box<dyn Match>, Vec<Seat>), SetupError>;

impl Show {
    fn setup_for(&self, setup: Setup, seats: &[Seat], purpose: &str) -> Setup {
        let garnets: Vec<String> = seats.iter().map(|&seat| self.ledger.balance(seat).to_string()).collect();
        Setup {
            seats: seats.iter().map(|&seat| self.cast[seat].to_owned()).collect(),
            tempo: self.setup.tempo,
            seed: self.seed(purpose),
            ..setup.with("garnets", garnets.join(", "))
        }
    }

    /// Starts one of the season's own games.
    pub(crate) fn stage_own<G, T>(&self, id: &str, seats: Vec<Seat>, handed: T) -> Seated
    where
        G: Game<Options = Handed<T>>,
    {
        let setup = self.setup_for(Setup { game: id.to_owned(), ..Setup::default() }, &seats, id);
        Ok((Box::new(Referee::<G>::with_options(&setup, |options| options.0 = Some(handed))?), seats))
    }

    /// Starts a game for `competitors`, with helpers from everyone else.
    pub(crate) fn stage(
        &mut self,
        fixture: &Fixture,
        competitors: Vec<Seat>,
        items: &[(Seat, String)],
        purpose: &str,
    ) -> Seated {
        let roles = fixture.variant(&self.games)?.roles.clone();
        let mut chance = self.chance(&format!("{purpose} casting"));
        let mut watching = chance.shuffled((self.alive() - competitors.iter().copied().collect()).iter());
        // The season's guests come before the eliminated, the latest of those first, and anyone who has quit last.
        let mut outsiders: Vec<Seat> =
            self.cast.playing(Part::Guest).iter().chain(self.eliminated.iter().rev().copied()).collect();
        outsiders.sort_by_key(|&seat| self.resigned.contains(seat));

        let (mut seats, mut backs) = (competitors.clone(), vec![]);
        for role in &roles[1..] {
            let loyal = |seat: &Seat| self.loyalties[*seat].filter(|side| competitors.contains(side));
            let helpers: Vec<Seat> = if role.part == Part::Onlooker {
                let kept_back: usize =
                    roles.iter().filter(|other| other.part == Part::Guest).map(|other| other.usual).sum();
                let wanted = if self.alive().len() == 2 {
                    role.most
                } else {
                    role.usual.max(watching.len()).min(role.most)
                };
                let extra =
                    wanted.saturating_sub(watching.len()).min(outsiders.len().saturating_sub(kept_back));
                watching.drain(..wanted.min(watching.len())).chain(outsiders.drain(..extra)).collect()
            } else {
                outsiders.sort_by_key(|seat| role.part == Part::Partner && loyal(seat).is_none());
                outsiders.drain(..role.usual.min(outsiders.len())).collect()
            };
            // Guests are paired off in turn. A partner or onlooker keeps their side, if that leaves the sides whole.
            let kept: Option<Vec<Seat>> = helpers.iter().map(loyal).collect();
            let is_whole = |sides: &Vec<Seat>| match role.part {
                Part::Partner => sides.iter().copied().collect::<Seats>().len() == competitors.len(),
                part => part == Part::Onlooker,
            };
            let sides = kept
                .filter(is_whole)
                .unwrap_or_else(|| competitors.iter().copied().cycle().take(helpers.len()).collect());
            backs.extend(helpers.iter().copied().zip(sides));
            seats.extend(helpers);
        }
        self.loyalties = self.loyalties.map(|seat, &old| {
            backs
                .iter()
                .find(|&&(helper, _)| helper == seat && !self.alive().contains(seat))
                .map(|&(_, side)| side)
                .or(old)
        });

        let mut setup = self.setup_for(fixture.setup(), &seats, purpose);
        let backs = backs.into_iter().map(|(helper, side)| (helper, self.cast[side].to_owned())).collect();
        for (key, pairs) in [("backs", backs), ("items", items.to_vec())] {
            let pairs: Vec<String> =
                pairs.iter().map(|(seat, value)| format!("{} = {value}", &self.cast[*seat])).collect();
            if !pairs.is_empty() {
                setup = setup.with(key, pairs.join(", "));
            }
        }
        let game = self.games.find(&fixture.game)?;
        Ok((game.start(&Setup { game: game.listing().id.clone(), ..setup })?, seats))
    }
}
