//! What a season keeps from match to match, and the small changes to it that every step shares.

use std::collections::BTreeMap;

use garnet_contest::season_view::{
    EpisodeResult, EpisodeView, FinalGame, Nomination, NominationCause, Predictor,
};
use garnet_contest::{ContestOutput, FeedEntry, FeedTopic, SeasonView};
use garnet_core::prelude::*;
use garnet_core::{Balances, Posting, Seed, Setup};
use garnet_match::Catalogue;

use crate::progress::SeasonProgress;
use crate::step::{SeasonMatch, SeasonStep};

const WON_PER_GARNET: u64 = 1_000_000;

/// An amount that takes all that the payer has, since a payment stops at the payer's balance.
pub(crate) const ALL_GARNETS: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(crate) enum QuitReason {
    Resigned,
    ConcededSeries,
    Absent,
}

pub(crate) struct SeasonState {
    pub(crate) games: Catalogue,
    pub(crate) setup: Setup,
    pub(crate) cast: Cast,
    pub(crate) progress: SeasonProgress,
    pub(crate) garnets: Balances,
    /// Reports that have not been drained yet.
    pub(crate) reports: Vec<ContestOutput>,
    /// The name under which the ledger lists the payments that are made now.
    pub(crate) ledger_heading: Message,
}

impl SeasonState {
    pub(crate) fn new(
        games: &Catalogue,
        setup: &Setup,
        cast: Cast,
        progress: SeasonProgress,
        garnets: Balances,
    ) -> Self {
        Self {
            games: games.clone(),
            setup: setup.clone(),
            cast,
            progress,
            garnets,
            reports: vec![],
            ledger_heading: Message::default(),
        }
    }

    /// The players who have not been eliminated.
    pub(crate) fn alive(&self) -> Seats {
        self.cast.competitors() - self.progress.eliminated.iter().copied().collect()
    }

    /// A match's competitors, in the order of its seats.
    pub(crate) fn competitors(&self, season_match: &SeasonMatch) -> Vec<Seat> {
        match season_match {
            SeasonMatch::Main => self.alive().iter().collect(),
            SeasonMatch::Death(named) => named.clone(),
            SeasonMatch::Final(index) => {
                let first = self.progress.final_games[*index].first;
                let mut finalists: Vec<Seat> = self.alive().iter().collect();
                finalists.sort_by_key(|&seat| Some(seat) != first);
                finalists
            }
        }
    }

    /// Those who give the final's items: the eliminated who have not quit, latest out first. In a season that started
    /// late, guests stand in for those whom the skipped episodes would have sent home.
    pub(crate) fn givers(&self) -> impl Iterator<Item = Seat> {
        let stand_ins = self.cast.playing(Part::Guest).iter().take(self.progress.schedule.skipped);
        let givers = self.progress.eliminated.iter().rev().copied().chain(stand_ins);
        givers.filter(|&seat| !self.progress.quitters.contains(seat))
    }

    pub(crate) fn announce(&mut self, text: Message) {
        self.tell(FeedTopic::Other, Audience::Everyone, text);
    }

    pub(crate) fn announce_headline(&mut self, text: Message) {
        let entry = FeedEntry::notice(Audience::Everyone, text);
        self.reports.push(ContestOutput::Feed(FeedEntry { is_headline: true, ..entry }));
    }

    pub(crate) fn announce_match(&mut self, text: Message) {
        let entry = FeedEntry::notice(Audience::Everyone, text);
        self.reports.push(ContestOutput::Feed(FeedEntry {
            is_headline: true,
            announces_match: true,
            ..entry
        }));
    }

    pub(crate) fn tell(&mut self, topic: FeedTopic, audience: impl Into<Audience>, text: Message) {
        self.reports.push(ContestOutput::Feed(FeedEntry::notice(audience.into(), text).about(topic)));
    }

    /// A stream of draws for one purpose in this episode. It says nothing of the season's seed.
    pub(crate) fn chance(&self, purpose: &str) -> Chance {
        Chance::new(self.seed(purpose))
    }

    pub(crate) fn seed(&self, purpose: &str) -> Seed {
        let seed = self.setup.seed.derive(&format!("episode {} {purpose}", self.progress.episode + 1));
        match self.progress.retries() {
            0 => seed,
            retries => seed.derive(&format!("retry {retries}")),
        }
    }

    pub(crate) fn pay(
        &mut self,
        from: impl Into<Account>,
        to: impl Into<Account>,
        amount: u32,
        reason: PaymentReason,
    ) {
        self.transfer(Transfer::new(from, to, amount, reason));
    }

    /// Makes a transfer, as far as the payer can, and announces it.
    pub(crate) fn transfer(&mut self, transfer: Transfer) {
        let amount = self.book(Posting::from(&transfer));
        if amount > 0 {
            let text = Transfer { amount, ..transfer }.message(&self.cast);
            self.tell(FeedTopic::Payment, Audience::Everyone, text);
        }
    }

    /// Enters a transfer in the ledger without announcing it, and returns how many garnets moved.
    pub(crate) fn book(&mut self, posting: Posting) -> u32 {
        let amount = self.garnets.shift(posting.from, posting.to, posting.amount);
        if amount > 0 {
            self.progress.postings.push(Posting { during: Some(self.ledger_section()), amount, ..posting });
        }
        amount
    }

    /// The episode's number and the heading for a posting that is made now.
    pub(crate) fn ledger_section(&self) -> (usize, Message) {
        (self.progress.episode_number(), self.ledger_heading.clone())
    }

    /// Marks these seats in this episode's column of the programme's grid.
    pub(crate) fn mark(&mut self, seats: Seats, mark: EpisodeResult) {
        for seat in seats.iter() {
            self.progress.current_episode_mut().marks[seat] = Some(mark);
        }
    }

    pub(crate) fn send_to_death_match(&mut self, seat: Seat, cause: NominationCause) {
        self.mark(seat.into(), EpisodeResult::Named);
        self.progress.current_episode_mut().namings.push(Nomination { seat, cause });
    }

    /// Marks the Main Match's winners and nobody else, whatever an earlier result of it had led to.
    pub(crate) fn mark_winners(&mut self, winners: Seats) {
        let episode = self.progress.current_episode_mut();
        episode.winners = winners;
        episode.namings.clear();
        for mark in episode.marks.values_mut() {
            *mark = None;
        }
        self.mark(winners, EpisodeResult::Won);
    }

    /// Marks as safe every player who has no mark yet. It is for when it is settled who plays the death match.
    pub(crate) fn mark_the_rest_safe(&mut self) {
        let marks = &self.progress.episodes[self.progress.episode].marks;
        let unmarked = self.alive().filter(|seat| marks[seat].is_none());
        self.mark(unmarked, EpisodeResult::Safe);
    }

    /// How strong a player looks: one point for each Main Match that they have won, and two for each death match.
    pub(crate) fn form_of(&self, seat: Seat) -> u8 {
        let points = |episode: &EpisodeView| {
            let has_survived = episode.marks.get(seat) == Some(&Some(EpisodeResult::Survived));
            u8::from(episode.winners.contains(seat)) + 2 * u8::from(has_survived)
        };
        self.progress.episodes.iter().map(points).sum()
    }

    pub(crate) fn quit(&mut self, seat: Seat, reason: QuitReason) {
        if self.alive().contains(seat) && !self.progress.quitters.contains(seat) {
            let text = match reason {
                QuitReason::Resigned => message!(&self.cast, "quit", seat),
                QuitReason::ConcededSeries => message!(&self.cast, "conceded", seat),
                QuitReason::Absent => message!(&self.cast, "absent", seat),
            };
            let entry = FeedEntry::notice(Audience::Everyone, text).about(FeedTopic::Quit);
            self.reports.push(ContestOutput::Feed(FeedEntry { is_headline: true, ..entry }));
        }
        self.progress.quitters.insert(seat);
    }

    /// Sends a player home. `winner` is whoever beat them in a death match, and is `None` if they have quit.
    pub(crate) fn eliminate(&mut self, loser: Seat, winner: Option<Seat>) {
        let heir = match winner {
            Some(winner) if !self.progress.destroys_garnets => Account::Seat(winner),
            _ => Account::Bank,
        };
        let reason = if winner.is_some() { PaymentReason::LostDeathMatch } else { PaymentReason::LeftSeason };
        self.pay(loser, heir, ALL_GARNETS, reason);
        self.announce_headline(message!(&self.cast, "eliminated", seat = loser));
        self.mark(
            loser.into(),
            if winner.is_some() { EpisodeResult::Eliminated } else { EpisodeResult::Quit },
        );
        self.progress.eliminated.push(loser);
        self.progress.current_episode_mut().garnets = self.contestants_garnets();
    }

    /// The winner of most of the final's games, once somebody is.
    pub(crate) fn final_winner(&self) -> Option<Seat> {
        let games = &self.progress.final_games;
        let wins = |seat| games.iter().filter(|game| game.winner == Some(seat)).count();
        self.alive().filter(|seat| 2 * wins(seat) > games.len()).first()
    }

    /// The champion if no final has decided it: of those who have not quit, the richest, then whoever has won most
    /// Main Matches, and then by lot.
    fn best_survivor(&self) -> Seat {
        let SeasonProgress { episodes, quitters, .. } = &self.progress;
        let wins = |seat: Seat| episodes.iter().filter(|episode| episode.winners.contains(seat)).count();
        let best =
            self.alive().highest(|seat| (!quitters.contains(seat), self.garnets.held(seat), wins(seat)));
        self.chance("crown").among(best).expect("a season never eliminates everyone")
    }

    /// Names the champion, and pays them the final's prize.
    pub(crate) fn crown(&mut self) {
        let champion = self.final_winner().unwrap_or_else(|| self.best_survivor());
        self.progress.champion = Some(champion);
        if self.progress.schedule.is_series() {
            self.announce_headline(message!(&self.cast, "series-won", champion));
            return;
        }
        if self.progress.schedule.finale.is_some() {
            for rival in self.alive().without(champion).iter() {
                self.pay(rival, champion, ALL_GARNETS, PaymentReason::LostFinal);
            }
            self.pay(Account::Bank, champion, self.progress.schedule.bonus(), PaymentReason::FinalBonus);
        }
        let prize = self.garnets.held(champion);
        self.announce_headline(message!(
            &self.cast,
            "crowned",
            champion,
            prize,
            hundreds = prize / 100,
            rest = prize % 100
        ));
    }

    /// The episodes that a player has come through, and one more for the champion.
    pub(crate) fn score(&self, seat: Seat) -> i32 {
        let SeasonProgress { eliminated, champion, .. } = &self.progress;
        let survived = eliminated.iter().position(|&gone| gone == seat).unwrap_or(eliminated.len());
        survived as i32 + i32::from(*champion == Some(seat))
    }

    fn contestants_garnets(&self) -> BySeat<u32> {
        BySeat::from_fn(self.progress.schedule.seats, |seat| self.garnets.held(seat))
    }

    /// What the champion has won, or until there is one, all the garnets that could be won.
    fn prize_garnets(&self) -> u32 {
        if let Some(champion) = self.progress.champion {
            return self.garnets.held(champion);
        }
        let held: u32 = self.alive().iter().map(|seat| self.garnets.held(seat)).sum();
        held + self.progress.schedule.bonus()
    }

    /// `on_table` is the id of the game in the scene.
    pub(crate) fn programme(&self, viewer: Viewer, step: &SeasonStep, on_table: &str) -> SeasonView {
        let progress = &self.progress;
        let finale = progress
            .final_games
            .iter()
            .map(|game| FinalGame { game: game.scheduled.game.clone(), winner: game.winner });
        let scorers = progress.prediction_points.iter().filter(|&(_, &points)| points > 0);
        let mut programme = SeasonView {
            names: BySeat::from_fn(progress.schedule.seats, |seat| self.cast[seat].to_owned()),
            you: viewer.seat().filter(|&seat| self.cast.competitors().contains(seat)),
            garnets: self.contestants_garnets(),
            eliminated: progress.eliminated.clone(),
            episodes: progress.episodes.clone(),
            finale: finale.collect(),
            episode: progress.episode,
            first_episode: progress.schedule.skipped + 1,
            act: step.act(),
            is_interval: step.is_interval(),
            game: on_table.to_owned(),
            options: BTreeMap::new(),
            option_values: BTreeMap::new(),
            playing: self.alive(),
            seers: scorers
                .map(|(seat, &points)| Predictor { name: self.cast[seat].to_owned(), points })
                .collect(),
            champion: progress.champion,
            bonus: progress.schedule.bonus(),
            prize: WON_PER_GARNET * u64::from(self.prize_garnets()),
        };
        if let Some(season_match) = step.season_match() {
            let scheduled = progress.game_for(season_match);
            programme.game.clone_from(&scheduled.game);
            programme.options = scheduled.public_options(self.setup.tempo, &self.games);
            if let Ok(variant) = scheduled.variant(&self.games) {
                for (key, text) in &programme.options {
                    programme.option_values.insert(key.clone(), variant.shown_option(key, text));
                }
            }
            programme.playing = self.competitors(season_match).into_iter().collect();
        }
        programme
    }
}
