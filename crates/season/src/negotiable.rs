//! What there is to deal and talk about at each step of a season.

use garnet_contest::{ComingCeremony, DealOptions, Moment, Negotiable, PromiseScope, Situation};
use garnet_core::Placing;
use garnet_core::prelude::*;

use crate::applied_result::AppliedResult;
use crate::contest::SeasonContest;
use crate::step::{SeasonMatch, SeasonStep};
use crate::{ceremony, items};

impl SeasonContest {
    /// The episode, from 0, whose ceremony is on or comes next.
    fn next_ceremony(&self) -> usize {
        let is_past = matches!(self.step.season_match(), Some(SeasonMatch::Death(_)));
        self.state.progress.episode + usize::from(is_past)
    }

    /// Whether this is an interval without the token. All the facts that can be told in an interval are about the token.
    fn has_nothing_to_tell(&self) -> bool {
        self.current.interval().is_some_and(|interval| interval.token.is_none())
    }

    /// The moves of the game that is on, or that a briefing is for.
    fn game_verbs(&self) -> &'static [Verb] {
        match &self.step {
            SeasonStep::ItemsBriefing | SeasonStep::Items => items::Move::VERBS,
            SeasonStep::Picking(season_match)
            | SeasonStep::Briefing(season_match)
            | SeasonStep::Playing(season_match) => {
                // A game that is still to be picked is not in the catalogue, and has no moves yet.
                let id = &self.state.progress.game_for(season_match).game;
                self.state.games.find(id).map_or(&[], |game| game.listing().moves)
            }
            _ => &[],
        }
    }

    /// The moves of the game that is on or coming, that anyone could promise and that `seat` itself could.
    /// `in_match` has the seat's options in the current match, if it is at that table.
    fn promisable_game_moves(
        &self,
        seat: Seat,
        in_match: Option<&DealOptions>,
    ) -> (Vec<&'static Verb>, Vec<&'static Verb>) {
        if let (SeasonStep::Playing(_), Some(options)) = (&self.step, in_match) {
            return (options.promisable.clone(), options.own.clone());
        }
        let all: Vec<&'static Verb> = DealOptions::promisable_among(self.game_verbs()).collect();
        let own = match &self.step {
            SeasonStep::Playing(_) => vec![],
            SeasonStep::Briefing(season_match) => {
                let is_competitor = self.state.competitors(season_match).contains(&seat);
                all.iter().copied().filter(|verb| verb.suits(is_competitor)).collect()
            }
            _ => all.clone(),
        };
        (all, own)
    }

    fn coming_ceremony(&self) -> Option<ComingCeremony> {
        let episode = self.state.progress.schedule.episodes.get(self.next_ceremony())?;
        let alive = self.state.alive();
        let choosers = match &self.step {
            SeasonStep::Recap(SeasonMatch::Main, main) | SeasonStep::Ceremony(main) => {
                let exceptions = main.as_ref().unconverted().exceptions;
                let Placing { winners, losers } = self.latest_placing();
                let has_spare = winners.len() == 1 && !exceptions.no_spare;
                let has_vote = losers.len() != 1 || !(losers & winners).is_empty();
                // Those whom a game has condemned, or who are left when its losers are immune, can pick too.
                let is_plain = exceptions.condemned.is_empty() && exceptions.exposed.is_none();
                [
                    if has_spare { winners } else { Seats::EMPTY },
                    if has_vote { winners | self.state.progress.electors } else { Seats::EMPTY },
                    if is_plain && !losers.is_empty() { losers } else { alive - winners },
                ]
            }
            _ => [alive; 3],
        };
        let verbs = [ceremony::Move::SPARE, ceremony::Move::NOMINATE, ceremony::Move::PICK];
        Some(ComingCeremony { verbs, choosers, death_match: episode.death.game.clone() })
    }

    /// The result of the latest match, until another begins.
    fn latest_placing(&self) -> Placing {
        let nobody = Placing { winners: Seats::EMPTY, losers: Seats::EMPTY };
        self.state.progress.last_result.as_ref().map_or(nobody, AppliedResult::placing)
    }
}

impl Negotiable for SeasonContest {
    /// The next ceremony's moves can be promised at any time before it.
    fn deal_options(&self, seat: Seat) -> DealOptions {
        let in_match = self.current.deal_options(seat);
        let (mut promisable, mut own) = self.promisable_game_moves(seat, in_match.as_ref());
        let has_ceremony = self.next_ceremony() < self.state.progress.schedule.episodes.len();
        if has_ceremony && self.state.alive().contains(seat) {
            promisable.extend(ceremony::Move::VERBS);
            own.extend(ceremony::Move::VERBS);
        }
        let Some(mut options) = in_match else {
            return DealOptions {
                promisable,
                own,
                purse: self.state.garnets.held(seat),
                ..DealOptions::default()
            };
        };
        if self.has_nothing_to_tell() {
            options.tellable = &[];
        }
        DealOptions { promisable, own, ..options }
    }

    fn scope_of(&self, verb: &Verb) -> PromiseScope {
        if ceremony::Move::VERBS.contains(verb) {
            let episode = self.state.progress.schedule.skipped + self.next_ceremony() + 1;
            return PromiseScope { ceremony: Some(episode), ..PromiseScope::default() };
        }
        match &self.step {
            SeasonStep::Briefing(season_match) => match self.state.preview(season_match) {
                Ok(game) => game.scope_of(verb),
                // The season ends after this briefing, and announces the error then.
                Err(_) => PromiseScope::default(),
            },
            _ => self.current.scope_of(verb),
        }
    }

    fn situation(&self) -> Situation {
        let state = &self.state;
        let moment = match self.step {
            SeasonStep::Briefing(_) => Moment::Briefing,
            SeasonStep::Playing(_) => Moment::Playing,
            SeasonStep::Recap(..) => Moment::Recap,
            SeasonStep::Ceremony(_) => Moment::Ceremony,
            _ => Moment::Other,
        };
        let season_match = self.step.season_match();
        let Placing { winners, losers } = self.latest_placing();
        Situation {
            moment,
            game: season_match.map(|played| state.progress.game_for(played).game.clone()).unwrap_or_default(),
            competitors: season_match.into_iter().flat_map(|played| state.competitors(played)).collect(),
            is_main_match: matches!(season_match, Some(SeasonMatch::Main)),
            contenders: state.alive(),
            winners,
            losers,
            form: BySeat::from_fn(state.cast.size(), |seat| state.form_of(seat)),
            ceremony: self.coming_ceremony(),
        }
    }
}
