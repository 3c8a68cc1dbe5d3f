//! What lasts from match to match.

use garnet_contest::programme::{Cause, Episode, FinalGame, Mark, Naming, Seer};
use garnet_contest::{FeedEntry, Programme, Report, Topic};
use garnet_core::prelude::*;
use garnet_core::{Balances, Posting, Setup};
use garnet_match::Catalogue;
use serde::{Deserialize, Serialize};

use crate::flow::{Bout, Step};
use crate::picker::Plays;
use crate::plan::{Fixture, Plan};
use crate::revise::Settled;
use crate::token::Token;

const WON_PER_GARNET: u64 = 1_000_000;

/// One of the final's games.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Leg {
    pub(crate) fixture: Fixture,
    /// Who holds each item for it, by its id.
    pub(crate) items: Vec<(Seat, String)>,
    /// Player 1, once the picker has been opened for it.
    pub(crate) first: Option<Seat>,
    pub(crate) winner: Option<Seat>,
}

/// How far a season has got. It goes into each checkpoint.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) plan: Plan,
    destroys_garnets: bool,
    /// In the order in which they left.
    pub(crate) eliminated: Vec<Seat>,
    pub(crate) quitters: Seats,
    /// The episode that is on, from 0.
    pub(crate) episode: usize,
    episodes: Vec<Episode>,
    pub(crate) legs: Vec<Leg>,
    /// Whose side a seat last took, as a guest or by the gift of an item.
    pub(crate) loyalties: BySeat<Option<Seat>>,
    /// The last episode, from 1, in which each seat made a move of its own.
    pub(crate) attended: BySeat<usize>,
    /// Who each has said will win the match that is on.
    pub(crate) predictions: BySeat<Option<Seat>>,
    /// Their points for being right.
    pub(crate) foresight: BySeat<u32>,
    pub(crate) champion: Option<Seat>,
    /// The guests who vote in this episode's ceremony.
    pub(crate) electors: Seats,
    /// None once it has been played, or its last episode is over.
    pub(crate) token: Option<Token>,
    /// Of the picker's games.
    pub(crate) plays: Plays,
    /// The last match's result, until the next match starts.
    pub(crate) settled: Option<Settled>,
    /// The furthest episode that has been on. A correction can go back to the one before.
    pub(crate) reached: usize,
    /// The ledger, up to the match that is on.
    pub(crate) postings: Vec<Posting>,
    /// By the day, who came to the sitting that the next step goes on with.
    pub(crate) sitting: Option<Seats>,
}

pub(crate) struct Show {
    pub(crate) games: Catalogue,
    pub(crate) setup: Setup,
    pub(crate) cast: Cast,
    pub(crate) progress: Progress,
    pub(crate) garnets: Balances,
    pub(crate) reports: Vec<Report>,
    /// What is on, in the ledger's words.
    pub(crate) heading: String,
}

impl Progress {
    pub(crate) fn new(
        plan: Plan,
        seats: usize,
        destroys_garnets: bool,
        token: Option<Token>,
        plays: Plays,
    ) -> Self {
        let episodes = plan.episodes.iter().map(|episode| Episode {
            main: episode.main.game.clone(),
            death: episode.death.game.clone(),
            marks: BySeat::filled(plan.seats, None),
            winners: Seats::EMPTY,
            namings: vec![],
            garnets: BySeat::default(),
        });
        let legs = plan.final_games().iter().map(|fixture| Leg {
            fixture: fixture.clone(),
            items: vec![],
            first: None,
            winner: None,
        });
        Self {
            episodes: episodes.collect(),
            legs: legs.collect(),
            loyalties: BySeat::filled(seats, None),
            attended: BySeat::filled(seats, 0),
            predictions: BySeat::default(),
            foresight: BySeat::filled(seats, 0),
            plan,
            destroys_garnets,
            eliminated: vec![],
            quitters: Seats::EMPTY,
            sitting: None,
            episode: 0,
            champion: None,
            electors: Seats::EMPTY,
            token,
            plays,
            settled: None,
            reached: 0,
            postings: vec![],
        }
    }

    /// Puts a game that has been picked in its place.
    pub(crate) fn schedule(&mut self, bout: &Bout, fixture: Fixture) {
        if let Bout::Final(leg) = *bout {
            self.legs[leg].fixture = fixture;
        } else {
            self.episodes[self.episode].death.clone_from(&fixture.game);
            self.plan.episodes[self.episode].death = fixture;
        }
    }
}

impl Show {
    pub(crate) fn alive(&self) -> Seats {
        self.cast.competitors() - self.progress.eliminated.iter().copied().collect()
    }

    pub(crate) fn announce(&mut self, text: String) {
        self.tell(Topic::Other, Audience::Everyone, text);
    }

    pub(crate) fn proclaim(&mut self, text: String) {
        self.reports.push(Report::Feed(FeedEntry {
            is_headline: true,
            ..FeedEntry::notice(Audience::Everyone, text)
        }));
    }

    pub(crate) fn tell(&mut self, topic: Topic, audience: impl Into<Audience>, text: String) {
        self.reports.push(Report::Feed(FeedEntry::notice(audience.into(), text).about(topic)));
    }

    /// A stream of draws for one purpose in this episode. It says nothing of the season's seed.
    pub(crate) fn chance(&self, purpose: &str) -> Chance {
        Chance::new(self.seed(purpose))
    }

    pub(crate) fn seed(&self, purpose: &str) -> garnet_core::Seed {
        self.setup.seed.derive(&format!("episode {} {purpose}", self.progress.episode + 1))
    }

    pub(crate) fn pay(
        &mut self,
        from: impl Into<Account>,
        to: impl Into<Account>,
        amount: u32,
        reason: PaymentReason,
    ) {
        self.post(Transfer::new(from, to, amount, reason));
    }

    pub(crate) fn post(&mut self, transfer: Transfer) {
        let amount = self.book(Posting::from(&transfer));
        if amount > 0 {
            self.tell(
                Topic::Payment,
                Audience::Everyone,
                Transfer { amount, ..transfer }.narrate(&self.cast),
            );
        }
    }

    /// Enters a transfer without a word, and returns how many garnets moved.
    pub(crate) fn book(&mut self, posting: Posting) -> u32 {
        let amount = self.garnets.shift(posting.from, posting.to, posting.amount);
        if amount > 0 {
            self.progress.postings.push(Posting { during: self.during(), amount, ..posting });
        }
        amount
    }

    pub(crate) fn during(&self) -> Option<(usize, String)> {
        Some((self.progress.plan.skipped + self.progress.episode + 1, self.heading.clone()))
    }

    pub(crate) fn mark(&mut self, seats: Seats, mark: Mark) {
        let marks = &mut self.progress.episodes[self.progress.episode].marks;
        seats.iter().for_each(|seat| marks[seat] = Some(mark));
    }

    /// Sends a player to this episode's death match.
    pub(crate) fn name(&mut self, seat: Seat, cause: Cause) {
        self.mark(seat.into(), Mark::Named);
        self.progress.episodes[self.progress.episode].namings.push(Naming { seat, cause });
    }

    /// Marks the Main Match's winners and nobody else, whatever an earlier result of it had led to.
    pub(crate) fn mark_winners(&mut self, winners: Seats) {
        let episode = &mut self.progress.episodes[self.progress.episode];
        (episode.winners, episode.namings) = (winners, vec![]);
        episode.marks.values_mut().for_each(|mark| *mark = None);
        self.mark(winners, Mark::Won);
    }

    /// Nobody is safe until it is settled who plays the death match.
    pub(crate) fn mark_the_rest_safe(&mut self) {
        let marks = &self.progress.episodes[self.progress.episode].marks;
        self.mark(self.alive().filter(|seat| marks[seat].is_none()), Mark::Safe);
    }

    /// How strong a player looks from the grid. See the ceremony's view.
    pub(crate) fn form_of(&self, seat: Seat) -> u8 {
        let points = |episode: &Episode| {
            let has_survived = episode.marks.get(seat) == Some(&Some(Mark::Survived));
            u8::from(episode.winners.contains(seat)) + 2 * u8::from(has_survived)
        };
        self.progress.episodes.iter().map(points).sum()
    }

    pub(crate) fn quit(&mut self, seat: Seat, how: &str) {
        if self.alive().contains(seat) && !self.progress.quitters.contains(seat) {
            let told = FeedEntry::notice(Audience::Everyone, format!("{} {how}.", &self.cast[seat]));
            self.reports.push(Report::Feed(FeedEntry { is_headline: true, ..told.about(Topic::Quit) }));
        }
        self.progress.quitters.insert(seat);
    }

    /// Sends a player home. Their garnets go to whoever beat them, if anyone did.
    pub(crate) fn eliminate(&mut self, loser: Seat, winner: Option<Seat>) {
        let heir = winner.filter(|_| !self.progress.destroys_garnets);
        let reason = if winner.is_some() { PaymentReason::LostDeathMatch } else { PaymentReason::LeftSeason };
        self.pay(loser, heir.map_or(Account::Bank, Account::Seat), u32::MAX, reason);
        self.proclaim(format!("{} is eliminated.", &self.cast[loser]));
        self.mark(loser.into(), if winner.is_some() { Mark::Eliminated } else { Mark::Quit });
        self.progress.eliminated.push(loser);
        let (episode, garnets) = (self.progress.episode, self.contestants_garnets());
        self.progress.episodes[episode].garnets = garnets;
    }

    /// The winner of most of the final's games, once somebody is.
    pub(crate) fn final_winner(&self) -> Option<Seat> {
        let legs = &self.progress.legs;
        let wins = |seat| legs.iter().filter(|leg| leg.winner == Some(seat)).count();
        self.alive().filter(|seat| 2 * wins(seat) > legs.len()).first()
    }

    /// Without a final, it goes to the richest, then to most Main Matches won, then to lot.
    pub(crate) fn crown(&mut self) {
        let progress = &self.progress;
        let wins =
            |seat: Seat| progress.episodes.iter().filter(|episode| episode.winners.contains(seat)).count();
        let best = self
            .alive()
            .highest(|seat| (!progress.quitters.contains(seat), self.garnets.held(seat), wins(seat)));
        self.progress.champion = self.final_winner().or(self.chance("crown").among(best));
        let Some(champion) = self.progress.champion else { return };
        if self.progress.plan.is_series() {
            return self.proclaim(format!("{} wins the series.", &self.cast[champion]));
        }
        if let Some(bonus) = self.progress.plan.finale.as_ref().map(|finale| finale.bonus) {
            self.alive()
                .without(champion)
                .iter()
                .for_each(|rival| self.pay(rival, champion, u32::MAX, PaymentReason::LostFinal));
            self.pay(Account::Bank, champion, bonus, PaymentReason::FinalBonus);
        }
        let prize = self.garnets.held(champion);
        self.proclaim(format!("{} is the champion, and wins {prize} million won.", &self.cast[champion]));
    }

    /// The episodes that a player has come through, and one more for the champion.
    pub(crate) fn score(&self, seat: Seat) -> i32 {
        let Progress { eliminated, champion, .. } = &self.progress;
        let survived = eliminated.iter().position(|&gone| gone == seat).unwrap_or(eliminated.len());
        survived as i32 + i32::from(*champion == Some(seat))
    }

    fn contestants_garnets(&self) -> BySeat<u32> {
        BySeat::from_fn(self.progress.plan.seats, |seat| self.garnets.held(seat))
    }

    /// `on_table` is the id of the game in the scene.
    pub(crate) fn programme(&self, viewer: Viewer, step: &Step, on_table: &str) -> Programme {
        let (progress, bout) = (&self.progress, step.bout());
        let bonus = progress.plan.finale.as_ref().map_or(0, |finale| finale.bonus);
        let at_stake = self.alive().iter().map(|seat| self.garnets.held(seat)).sum::<u32>() + bonus;
        let seers = progress.foresight.iter().filter(|&(_, &points)| points > 0);
        Programme {
            names: BySeat::from_fn(progress.plan.seats, |seat| self.cast[seat].to_owned()),
            you: viewer.seat().filter(|&seat| self.cast.competitors().contains(seat)),
            garnets: self.contestants_garnets(),
            eliminated: progress.eliminated.clone(),
            episodes: progress.episodes.clone(),
            finale: progress
                .legs
                .iter()
                .map(|leg| FinalGame { game: leg.fixture.game.clone(), winner: leg.winner })
                .collect(),
            episode: progress.episode,
            first_episode: progress.plan.skipped + 1,
            act: step.act(),
            is_interval: step.is_interval(),
            game: bout.map_or(on_table, |bout| &self.fixture(bout).game).to_owned(),
            options: bout
                .map(|bout| self.fixture(bout).public_options(self.setup.tempo, &self.games))
                .unwrap_or_default(),
            playing: bout.map_or(self.alive(), |bout| self.competitors(bout).into_iter().collect()),
            seers: seers.map(|(seat, &points)| Seer { name: self.cast[seat].to_owned(), points }).collect(),
            champion: progress.champion,
            bonus,
            prize: WON_PER_GARNET
                * u64::from(progress.champion.map_or(at_stake, |champion| self.garnets.held(champion))),
        }
    }
}
