//! What lasts from match to match.

use garnet_core::prelude::*;
use garnet_core::programme::{Act, Episode, FinalGame, Mark};
use garnet_core::{Catalogue, Ledger, Programme, Report, Setup, Told};

use crate::plan::{Fixture, Plan};

const WON_PER_GARNET: u64 = 1_000_000;

/// One of the final's games.
pub(crate) struct Leg {
    pub(crate) fixture: Fixture,
    /// Who holds each item for it, by its id.
    pub(crate) items: Vec<(Seat, String)>,
    pub(crate) winner: Option<Seat>,
}

pub(crate) struct Show {
    pub(crate) plan: Plan,
    pub(crate) games: Catalogue,
    pub(crate) setup: Setup,
    pub(crate) cast: Cast,
    destroys_garnets: bool,
    pub(crate) ledger: Ledger,
    /// In the order in which they left.
    pub(crate) eliminated: Vec<Seat>,
    pub(crate) resigned: Seats,
    /// The episode that is on, from 0.
    pub(crate) episode: usize,
    episodes: Vec<Episode>,
    pub(crate) legs: Vec<Leg>,
    /// Whose side a seat last took, as a guest or by the gift of an item.
    pub(crate) loyalties: BySeat<Option<Seat>>,
    pub(crate) champion: Option<Seat>,
    pub(crate) reports: Vec<Report>,
}

impl Show {
    pub(crate) fn new(
        plan: Plan,
        games: Catalogue,
        setup: Setup,
        cast: Cast,
        destroys_garnets: bool,
    ) -> Self {
        let episodes = plan.episodes.iter().map(|episode| Episode {
            main: episode.main.game.clone(),
            death: episode.death.game.clone(),
            marks: BySeat::filled(plan.seats, None),
            garnets: BySeat::default(),
        });
        Self {
            episodes: episodes.collect(),
            legs: plan
                .final_games()
                .iter()
                .map(|fixture| Leg { fixture: fixture.clone(), items: vec![], winner: None })
                .collect(),
            ledger: Ledger::new(cast.members().map(|_, member| member.garnets)),
            loyalties: BySeat::filled(cast.size(), None),
            plan,
            games,
            setup,
            cast,
            destroys_garnets,
            eliminated: vec![],
            resigned: Seats::EMPTY,
            episode: 0,
            champion: None,
            reports: vec![],
        }
    }

    pub(crate) fn alive(&self) -> Seats {
        self.cast.competitors() - self.eliminated.iter().copied().collect()
    }

    pub(crate) fn announce(&mut self, text: String) {
        self.reports.push(Report::Told(Told::notice(Audience::Everyone, text)));
    }

    /// A stream of draws for one purpose in this episode. It says nothing of the season's seed.
    pub(crate) fn chance(&self, purpose: &str) -> Chance {
        Chance::new(self.seed(purpose))
    }

    pub(crate) fn seed(&self, purpose: &str) -> garnet_core::Seed {
        self.setup.seed.derive(&format!("episode {} {purpose}", self.episode + 1))
    }

    pub(crate) fn pay(
        &mut self,
        from: impl Into<Account>,
        to: impl Into<Account>,
        amount: u32,
        reason: &'static str,
    ) {
        let posted = self.ledger.post(Transfer::new(from, to, amount, reason));
        if posted.amount > 0 {
            self.announce(posted.narrate(&self.cast));
        }
    }

    pub(crate) fn mark(&mut self, seats: Seats, mark: Mark) {
        seats.iter().for_each(|seat| self.episodes[self.episode].marks[seat] = Some(mark));
    }

    /// Sends a player home. Their garnets go to whoever beat them, if anyone did.
    pub(crate) fn eliminate(&mut self, loser: Seat, winner: Option<Seat>) {
        let heir = winner.filter(|_| !self.destroys_garnets).map_or(Account::Bank, Account::Seat);
        self.pay(
            loser,
            heir,
            u32::MAX,
            if winner.is_some() { "after the death match" } else { "on leaving" },
        );
        self.announce(format!("{} is eliminated.", &self.cast[loser]));
        self.mark(loser.into(), if winner.is_some() { Mark::Eliminated } else { Mark::Quit });
        self.eliminated.push(loser);
        self.episodes[self.episode].garnets = self.garnets();
    }

    /// The winner of most of the final's games, once somebody is.
    pub(crate) fn final_winner(&self) -> Option<Seat> {
        let wins = |seat| self.legs.iter().filter(|leg| leg.winner == Some(seat)).count();
        self.alive().filter(|seat| 2 * wins(seat) > self.legs.len()).first()
    }

    /// Without a final, it goes to the richest, then to most Main Matches won, then to lot.
    pub(crate) fn crown(&mut self) {
        let wins = |seat: Seat| {
            self.episodes.iter().filter(|episode| episode.marks[seat] == Some(Mark::Won)).count()
        };
        let best = self
            .alive()
            .highest(|seat| (!self.resigned.contains(seat), self.ledger.balance(seat), wins(seat)));
        self.champion = self.final_winner().or(self.chance("crown").among(best));
        let Some(champion) = self.champion else { return };
        if let Some(bonus) = self.plan.finale.as_ref().map(|finale| finale.bonus) {
            self.alive()
                .without(champion)
                .iter()
                .for_each(|rival| self.pay(rival, champion, u32::MAX, "after the final"));
            self.pay(Account::Bank, champion, bonus, "for the final");
        }
        self.announce(format!(
            "{} is the champion, and wins {} million won.",
            &self.cast[champion],
            self.ledger.balance(champion)
        ));
    }

    /// The episodes that a player has come through, and one more for the champion.
    pub(crate) fn score(&self, seat: Seat) -> i32 {
        let survived = self.eliminated.iter().position(|&gone| gone == seat).unwrap_or(self.eliminated.len());
        survived as i32 + i32::from(self.champion == Some(seat))
    }

    fn garnets(&self) -> BySeat<u32> {
        BySeat::from_fn(self.plan.seats, |seat| self.ledger.balance(seat))
    }

    pub(crate) fn programme(&self, viewer: Viewer, act: Act, game: String, playing: Seats) -> Programme {
        let bonus = self.plan.finale.as_ref().map_or(0, |finale| finale.bonus);
        let at_stake = self.alive().iter().map(|seat| self.ledger.balance(seat)).sum::<u32>() + bonus;
        Programme {
            names: BySeat::from_fn(self.plan.seats, |seat| self.cast[seat].to_owned()),
            you: viewer.seat().filter(|&seat| self.cast.competitors().contains(seat)),
            garnets: self.garnets(),
            episodes: self.episodes.clone(),
            finale: self
                .legs
                .iter()
                .map(|leg| FinalGame { game: leg.fixture.game.clone(), winner: leg.winner })
                .collect(),
            episode: self.episode,
            act,
            game,
            playing,
            champion: self.champion,
            prize: WON_PER_GARNET
                * u64::from(self.champion.map_or(at_stake, |champion| self.ledger.balance(champion))),
        }
    }
}
