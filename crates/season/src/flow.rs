//! What follows what: briefing, Main Match, recap, ceremony, briefing, death match, farewell, and in the end the final.

use garnet_contest::season_view::{EpisodeResult, Nomination, NominationCause};
use garnet_contest::{ContestOutput, InMatch, Seating};
use garnet_core::log::Signal;
use garnet_core::prelude::*;

use crate::ceremony::{self, Ceremony};
use crate::current_match::CurrentMatch;
use crate::interval::{IntervalGame, TokenPlay};
use crate::items::FinalItems;
use crate::picker::Picker;
use crate::state::{QuitReason, SeasonState};
use crate::step::{SeasonMatch, SeasonStep};

/// A player who makes no move for this many episodes is taken to have quit.
const MOST_EPISODES_ABSENT: usize = 2;

impl SeasonState {
    pub(crate) fn first_step(&mut self) -> SeasonStep {
        if self.progress.schedule.is_series() {
            return self.lead_up_to(SeasonMatch::Final(0));
        }
        self.announce(message!("season-begins"));
        self.begin_episode()
    }

    fn begin_episode(&mut self) -> SeasonStep {
        self.keep_retry_point();
        self.lead_up_to(SeasonMatch::Main)
    }

    /// Acts on the end of `step`, which was played as `ended` with this `outcome`, and returns the step that follows.
    pub(crate) fn next_step(
        &mut self,
        step: SeasonStep,
        ended: &CurrentMatch,
        outcome: InMatch<Outcome>,
    ) -> SeasonStep {
        if let Some(seat) = ended.interval().and_then(|recap| recap.retried_by) {
            self.retry_episode(seat);
            return self.begin_episode();
        }
        if matches!(step, SeasonStep::Recap(..)) {
            self.reports.push(ContestOutput::DebtsDue { playing: self.alive(), made_by: ended.offset.step });
        }
        // By the day, one live sitting runs from a duel's picker to its farewell, or through a whole final.
        let is_duel = matches!(step.season_match(), Some(SeasonMatch::Death(_) | SeasonMatch::Final(_)));
        self.progress.sitting = if is_duel { ended.checked_in() } else { None };
        match step {
            SeasonStep::Picking(duel) => self.end_picker(duel, ended.game().unconverted()),
            SeasonStep::Briefing(season_match) => {
                self.end_briefing(season_match, ended.interval().expect("a briefing is an interval"))
            }
            SeasonStep::Playing(season_match) => {
                self.record_result(&season_match, ended, &outcome);
                SeasonStep::Recap(season_match, outcome)
            }
            SeasonStep::Recap(SeasonMatch::Main, main) => self.end_main_recap(main),
            SeasonStep::Ceremony(main) => {
                let seating = &ended.seating;
                self.end_ceremony(ended, &seating.to_season(main), &seating.to_season(outcome))
            }
            SeasonStep::Recap(SeasonMatch::Death(_), _) => self.next_episode(),
            SeasonStep::ItemsBriefing => SeasonStep::Items,
            SeasonStep::Items => {
                self.hand_out_items(ended.game(), &ended.seating);
                SeasonStep::ItemsRecap
            }
            SeasonStep::ItemsRecap => self.lead_up_to(SeasonMatch::Final(0)),
            SeasonStep::Recap(SeasonMatch::Final(index), _) => match self.final_winner() {
                Some(_) => SeasonStep::Over,
                None => self.lead_up_to(SeasonMatch::Final(index + 1)),
            },
            SeasonStep::Over => unreachable!("no step follows the end of a season"),
        }
    }

    /// Opens the picker if the match's game is still to be chosen, and otherwise announces its briefing.
    fn lead_up_to(&mut self, season_match: SeasonMatch) -> SeasonStep {
        let scheduled = self.progress.game_for(&season_match);
        if scheduled.is_picked() {
            return self.open_picker(season_match);
        }
        let episode = self.progress.episode_number();
        let game = scheduled.name(&self.games);
        self.announce_match(match &season_match {
            SeasonMatch::Main => message!("next-main-match", episode, game),
            SeasonMatch::Death(_) => message!("next-death-match", episode, game),
            SeasonMatch::Final(index) if self.progress.schedule.is_series() => {
                message!("next-series-game", number = index + 1, game)
            }
            SeasonMatch::Final(index) => message!("next-final-game", number = index + 1, game),
        });
        SeasonStep::Briefing(season_match)
    }

    /// In a final, player 1 is whoever lost the last game, and in the first game the poorer finalist.
    fn open_picker(&mut self, duel: SeasonMatch) -> SeasonStep {
        if let SeasonMatch::Final(index) = duel {
            let last_winner = if index > 0 { self.progress.final_games[index - 1].winner } else { None };
            let underdog = self.alive().lowest(|seat| (Some(seat) == last_winner, self.garnets.held(seat)));
            self.progress.final_games[index].first = underdog.first();
        }
        SeasonStep::Picking(duel)
    }

    /// Schedules the game that was picked. If a resignation has cut the picker short, the game is drawn.
    fn end_picker(&mut self, duel: SeasonMatch, picker: &Picker) -> SeasonStep {
        let remaining = self.progress.remaining_games();
        let game = match picker.choice() {
            Some(game) => game,
            None => {
                let drawn = self.chance("pick").among(remaining.drawable(Set::EMPTY));
                drawn.expect("the picker's pool is refilled when it runs out")
            }
        };
        self.progress.play_counts = remaining.counts_after(game);
        let scheduled = self.progress.schedule.pool()[game.at()].clone();
        self.progress.set_game_for(&duel, scheduled);
        self.lead_up_to(duel)
    }

    /// Starts the match, unless the token has changed who plays it. Then there is another briefing.
    fn end_briefing(&mut self, season_match: SeasonMatch, briefing: &IntervalGame) -> SeasonStep {
        self.progress.predictions = briefing.predictions.clone();
        if let (SeasonMatch::Death(named), Some(play)) = (&season_match, briefing.token_play) {
            let duellists = self.apply_token_play(named, play);
            return self.lead_up_to(SeasonMatch::Death(duellists));
        }
        self.copy_token_from(briefing);
        SeasonStep::Playing(season_match)
    }

    /// Uses up the token, and returns the death match's players with the stand-in in its holder's place.
    fn apply_token_play(&mut self, named: &[Seat], TokenPlay { holder, stand_in }: TokenPlay) -> Vec<Seat> {
        let mut token = self.progress.token.take().expect("a token that is played was in play");
        let safety_prize = token.safety_prize;
        // If the Main Match's result is corrected, the token goes back to whoever played it.
        token.holder = Some(holder);
        if let Some(result) = &mut self.progress.last_result {
            result.played_token = Some(token);
        }
        self.pay(stand_in, Account::Bank, safety_prize, PaymentReason::PickedAfterAll);
        self.pay(Account::Bank, holder, safety_prize, PaymentReason::AvoidedDeathMatch);
        self.mark(holder.into(), EpisodeResult::Token);
        self.send_to_death_match(stand_in, NominationCause::Token { by: holder });
        named.iter().map(|&seat| if seat == holder { stand_in } else { seat }).collect()
    }

    /// Keeps what has happened to the token during a briefing, if that briefing had it.
    pub(crate) fn copy_token_from(&mut self, briefing: &IntervalGame) {
        if briefing.token.is_some() || briefing.token_play.is_some() {
            self.progress.token.clone_from(&briefing.token);
        }
    }

    /// A player who has quit is eliminated in place of a ceremony and a death match.
    fn end_main_recap(&mut self, main: InMatch<Outcome>) -> SeasonStep {
        let Some(quitter) = (self.alive() & self.progress.quitters).first() else {
            return SeasonStep::Ceremony(main);
        };
        self.progress.last_result = None;
        // There is no ceremony, so the promises about it are over too.
        self.reports.push(ContestOutput::Signal(Signal::GameEnded(ceremony::Move::VERBS)));
        self.mark_the_rest_safe();
        self.eliminate(quitter, None);
        self.next_episode()
    }

    /// Sends the players whom the ceremony has named to the death match. `main` is the Main Match's outcome and
    /// `outcome` the ceremony's.
    fn end_ceremony(&mut self, ended: &CurrentMatch, main: &Outcome, outcome: &Outcome) -> SeasonStep {
        let ceremony: InMatch<&Ceremony> = ended.game();
        let seating = &ended.seating;
        let namings = self.duellists_of(seating.to_season(ceremony.map(|it| it.namings.clone())), outcome);
        let named: Seats = namings.iter().map(|naming| naming.seat).collect();
        let losers = main.losers;
        let spared = seating.to_season(ceremony.map(|it| it.immune - it.winners));

        self.mark(spared, EpisodeResult::Spared);
        self.mark_the_rest_safe();
        for naming in &namings {
            self.send_to_death_match(naming.seat, naming.cause);
        }

        // Some Main Matches pay a prize for avoiding the death match. Whoever is picked for it gives that back.
        let safety_prize = main.exceptions.safety_prize;
        for picked in (named - losers).iter() {
            self.pay(picked, Account::Bank, safety_prize, PaymentReason::PickedAfterAll);
        }
        if let Some(token) = &mut self.progress.token {
            let exposed = seating.to_season(ceremony.map(|it| it.exposed)) - named;
            token.safety_prize = safety_prize;
            token.stand_ins = if exposed.is_empty() { spared - named } else { exposed };
        }

        // Player 1 is the loser. After a tie for last it is whoever was named first, or before revision 2 the lower seat.
        let mut duellists: Vec<Seat> = namings.iter().map(|naming| naming.seat).collect();
        if self.setup.began_before(2) {
            duellists.sort_unstable();
        }
        duellists.sort_by_key(|&seat| !losers.contains(seat));
        self.lead_up_to(SeasonMatch::Death(duellists))
    }

    /// Who plays the death match and why, in the order in which they were named.
    fn duellists_of(&self, namings: Vec<Nomination>, outcome: &Outcome) -> Vec<Nomination> {
        if namings.len() >= 2 {
            return namings;
        }
        // Resignations ended the ceremony before it had named two players, so the two whom it ranks last play.
        let mut from_last = vec![];
        for &tier in outcome.ranking.iter().rev() {
            from_last.extend((tier & self.alive()).iter());
        }
        let naming_of = |seat: Seat| {
            let made = namings.iter().copied().find(|naming| naming.seat == seat);
            made.unwrap_or(Nomination { seat, cause: NominationCause::NoChoice })
        };
        from_last.into_iter().take(2).map(naming_of).collect()
    }

    fn next_episode(&mut self) -> SeasonStep {
        self.progress.episode += 1;
        self.progress.sitting = None;
        self.progress.retry_point = None;
        let episode = self.progress.episode;

        if !self.progress.schedule.has_token_in(episode) {
            self.progress.token = None;
        }
        // An episode that is reached again after a correction gives nobody a second search.
        let is_first_visit = episode > self.progress.furthest_episode;
        self.progress.furthest_episode = episode;
        if is_first_visit && let Some(token) = &mut self.progress.token {
            token.searched_this_episode = Seats::EMPTY;
            token.stand_ins = Seats::EMPTY;
        }

        for seat in (self.alive() - self.progress.quitters).iter() {
            if self.progress.attended[seat] + MOST_EPISODES_ABSENT <= episode {
                self.quit(seat, QuitReason::Absent);
            }
        }

        if episode < self.progress.schedule.episodes.len() {
            self.begin_episode()
        } else if self.progress.final_games.is_empty() {
            SeasonStep::Over
        } else if self.progress.schedule.has_items() && self.givers().next().is_some() {
            self.announce(message!("items-begin"));
            SeasonStep::ItemsBriefing
        } else {
            self.lead_up_to(SeasonMatch::Final(0))
        }
    }

    fn hand_out_items(&mut self, items: InMatch<&FinalItems>, seating: &Seating) {
        let progress = &mut self.progress;
        for item in items.unconverted().held() {
            let holder = seating.to_season(InMatch::new(item.holder));
            progress.final_games[item.game].items.push((holder, item.id.to_owned()));
        }
        for (giver, finalist) in seating.to_season(items.map(|items| Vec::from_iter(items.sides()))) {
            progress.loyalties[giver] = Some(finalist);
        }
        if items.unconverted().is_reversed() {
            progress.final_games.reverse();
        }
    }
}
