//! What follows what: briefing, Main Match, recap, ceremony, briefing, death match, farewell, and in the end the final.

use garnet_contest::Report;
use garnet_contest::programme::{Act, Cause, Mark, Naming};
use garnet_core::log::Signal;
use garnet_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ceremony::Ceremony;
use crate::interval::Interval;
use crate::items::Items;
use crate::picker::{Picker, Stock};
use crate::plan::Fixture;
use crate::show::Show;
use crate::stage::Stage;
use crate::token::Token;

/// One of the matches of a season.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Bout {
    Main,
    /// With its competitors, those who lost the Main Match first.
    Death(Vec<Seat>),
    Final(usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Step {
    /// Its players choose the game.
    Picking(Bout),
    Briefing(Bout),
    Playing(Bout),
    /// With the match's outcome, in its own seats. A Main Match's are the players who are left, in order.
    Recap(Bout, Outcome),
    Ceremony(Outcome),
    ItemsBriefing,
    Items,
    ItemsRecap,
    Over,
}

impl Bout {
    /// What a right prediction scores.
    pub(crate) fn points(&self) -> u32 {
        if let Self::Main = self { 3 } else { 1 }
    }
}

impl Step {
    pub(crate) fn bout(&self) -> Option<&Bout> {
        if let Self::Picking(bout) | Self::Briefing(bout) | Self::Playing(bout) | Self::Recap(bout, _) = self
        {
            Some(bout)
        } else {
            None
        }
    }

    /// Whether the match before it stays on show.
    pub(crate) fn is_recap(&self) -> bool {
        matches!(self, Self::Recap(..) | Self::ItemsRecap)
    }

    pub(crate) fn is_interval(&self) -> bool {
        self.is_recap() || matches!(self, Self::Briefing(_) | Self::ItemsBriefing)
    }

    pub(crate) fn act(&self) -> Act {
        match (self, self.bout()) {
            (_, Some(Bout::Main)) => Act::MainMatch,
            (_, Some(Bout::Death(_))) => Act::DeathMatch,
            (_, Some(Bout::Final(_))) => Act::Final,
            (Self::Ceremony(_), _) => Act::Ceremony,
            (Self::ItemsBriefing | Self::Items | Self::ItemsRecap, _) => Act::Items,
            _ => Act::Over,
        }
    }
}

impl Show {
    pub(crate) fn fixture(&self, bout: &Bout) -> &Fixture {
        let progress = &self.progress;
        match bout {
            Bout::Main => &progress.plan.episodes[progress.episode].main,
            Bout::Death(_) => &progress.plan.episodes[progress.episode].death,
            Bout::Final(leg) => &progress.legs[*leg].fixture,
        }
    }

    pub(crate) fn competitors(&self, bout: &Bout) -> Vec<Seat> {
        let mut alive: Vec<Seat> = self.alive().iter().collect();
        match bout {
            Bout::Main => {}
            Bout::Death(named) => alive.clone_from(named),
            Bout::Final(leg) => alive.sort_by_key(|&seat| Some(seat) != self.progress.legs[*leg].first),
        }
        alive
    }

    pub(crate) fn open(&mut self) -> Step {
        if self.progress.plan.is_series() {
            return self.brief(Bout::Final(0));
        }
        self.announce(
            "What you promise, tell and confess in this season is made public after the final.".to_owned(),
        );
        self.brief(Bout::Main)
    }

    pub(crate) fn stock(&self) -> Stock {
        let plan = &self.progress.plan;
        Stock::new(&self.progress.plays, plan.picker.as_ref().map_or(0, |roster| roster.replays))
    }

    fn open_picker(&mut self, bout: Bout) -> Step {
        if let Bout::Final(leg) = bout {
            let winner = leg.checked_sub(1).and_then(|last| self.progress.legs[last].winner);
            let underdog = self.alive().lowest(|seat| (Some(seat) == winner, self.garnets.held(seat)));
            self.progress.legs[leg].first = underdog.first();
        }
        Step::Picking(bout)
    }

    /// If a resignation has cut the picker short, the game is drawn.
    fn take_pick(&mut self, bout: Bout, picker: Option<&Picker>) -> Step {
        let stock = self.stock();
        let drawn = || self.chance("pick").among(stock.hat(Set::EMPTY));
        let Some(game) = picker.and_then(Picker::choice).or_else(drawn) else { return Step::Over };
        self.progress.plays = stock.after(game);
        self.progress.schedule(&bout, self.progress.plan.pool()[game.at()].clone());
        self.brief(bout)
    }

    fn brief(&mut self, bout: Bout) -> Step {
        if self.fixture(&bout).is_picked() {
            return self.open_picker(bout);
        }
        let (name, episode) =
            (self.fixture(&bout).name(&self.games), self.progress.plan.skipped + self.progress.episode + 1);
        let stop = if name.ends_with('!') { "" } else { "." };
        self.proclaim(match &bout {
            Bout::Main => format!("Episode {episode}, Main Match: {name}{stop}"),
            Bout::Death(_) => format!("Episode {episode}, death match: {name}{stop}"),
            Bout::Final(leg) if self.progress.plan.is_series() => format!("Game {}: {name}{stop}", leg + 1),
            Bout::Final(leg) => format!("The final, game {}: {name}{stop}", leg + 1),
        });
        Step::Briefing(bout)
    }

    /// The next step, once the match on `stage` has ended in `outcome`.
    pub(crate) fn after(&mut self, step: Step, stage: &Stage, outcome: Outcome) -> Step {
        if matches!(step, Step::Recap(..)) {
            self.reports.push(Report::DebtsDue { playing: self.alive(), made_by: stage.start.step });
        }
        // A sitting runs from the picker to the farewell, or through a whole final.
        let is_duel = matches!(step.bout(), Some(Bout::Death(_) | Bout::Final(_)));
        self.progress.sitting = if is_duel {
            stage.contest.standing().checked_in.map(|seats| stage.seating.outer_set(seats))
        } else {
            None
        };
        match step {
            Step::Picking(bout) => self.take_pick(bout, stage.game::<Picker>()),
            Step::Briefing(bout) => self.end_briefing(bout, stage.game::<Interval>()),
            Step::Playing(bout) => {
                self.settle(&bout, stage, &outcome);
                Step::Recap(bout, outcome)
            }
            Step::Recap(Bout::Main, main) => match (self.alive() & self.progress.quitters).first() {
                Some(quitter) => {
                    self.progress.settled = None;
                    // There is no ceremony, so the promises about it are over too.
                    self.reports.push(Report::Signal(Signal::GameEnded(crate::ceremony::Move::VERBS)));
                    self.mark_the_rest_safe();
                    self.eliminate(quitter, None);
                    self.next_episode()
                }
                None => Step::Ceremony(main),
            },
            Step::Ceremony(main) => self.name_duellists(stage, &main, &outcome),
            Step::Recap(Bout::Death(_), _) => self.next_episode(),
            Step::ItemsBriefing => Step::Items,
            Step::Items => {
                stage
                    .game::<Items>()
                    .into_iter()
                    .for_each(|items| self.hand_out(items, stage.seating.at_table()));
                Step::ItemsRecap
            }
            Step::ItemsRecap => self.brief(Bout::Final(0)),
            Step::Recap(Bout::Final(leg), _) if self.final_winner().is_none() => {
                self.brief(Bout::Final(leg + 1))
            }
            Step::Recap(Bout::Final(_), _) | Step::Over => Step::Over,
        }
    }

    fn end_briefing(&mut self, bout: Bout, interval: Option<&Interval>) -> Step {
        let Some(interval) = interval else { return Step::Playing(bout) };
        let safety_prize = self.progress.token.as_ref().map_or(0, |token| token.safety_prize);
        self.progress.predictions = interval.predictions.clone();
        let mut token = self.take_back_token(interval);
        match (bout, interval.replacement) {
            (Bout::Death(named), Some([holder, stand_in])) => {
                token.iter_mut().for_each(|token| token.holder = Some(holder));
                self.progress.settled.iter_mut().for_each(|settled| settled.played_token = token.take());
                self.pay(stand_in, Account::Bank, safety_prize, PaymentReason::PickedAfterAll);
                self.pay(Account::Bank, holder, safety_prize, PaymentReason::AvoidedDeathMatch);
                self.mark(holder.into(), Mark::Token);
                self.name(stand_in, Cause::Token { by: holder });
                self.brief(Bout::Death(
                    named.into_iter().map(|seat| if seat == holder { stand_in } else { seat }).collect(),
                ))
            }
            (bout, _) => Step::Playing(bout),
        }
    }

    /// Takes the token as a briefing leaves it, if it had it, and returns it as it was before.
    pub(crate) fn take_back_token(&mut self, briefing: &Interval) -> Option<Token> {
        let had_it = briefing.token.is_some() || briefing.replacement.is_some();
        had_it.then(|| std::mem::replace(&mut self.progress.token, briefing.token.clone())).flatten()
    }

    fn name_duellists(&mut self, stage: &Stage, main: &Outcome, outcome: &Outcome) -> Step {
        let Some(ceremony) = stage.game::<Ceremony>() else { return Step::Over };
        let outer = |seat: Seat| stage.seating.outer(seat);
        let carry_out = |&Naming { seat, cause }| Naming {
            seat: outer(seat),
            cause: if let Cause::Pick { by } = cause { Cause::Pick { by: outer(by) } } else { cause },
        };
        let mut namings: Vec<Naming> = ceremony.namings.iter().map(carry_out).collect();
        if namings.len() < 2 {
            // Resignations have ended the ceremony, so the last two play.
            let last = outcome
                .ranking
                .iter()
                .rev()
                .flat_map(|&tier| (stage.seating.outer_set(tier) & self.alive()).iter());
            let unnamed = |seat| Naming { seat, cause: Cause::NoChoice };
            let naming_of =
                |seat| namings.iter().copied().find(|naming| naming.seat == seat).unwrap_or(unnamed(seat));
            namings = last.take(2).map(naming_of).collect();
        }
        let named: Seats = namings.iter().map(|naming| naming.seat).collect();
        let (lowest, spared) = (
            stage.seating.outer_set(main.losers),
            stage.seating.outer_set(ceremony.immune - ceremony.winners),
        );
        self.mark(spared, Mark::Spared);
        self.mark_the_rest_safe();
        namings.iter().for_each(|&Naming { seat, cause }| self.name(seat, cause));
        for picked in (named - lowest).iter() {
            self.pay(picked, Account::Bank, main.exceptions.safety_prize, PaymentReason::PickedAfterAll);
        }
        if let Some(token) = &mut self.progress.token {
            let exposed = stage.seating.outer_set(ceremony.exposed) - named;
            token.safety_prize = main.exceptions.safety_prize;
            token.stand_ins = if exposed.is_empty() { spared - named } else { exposed };
        }
        // Player 1 is the loser, and after a tie for last, whoever was named first.
        let mut duellists: Vec<Seat> = namings.iter().map(|naming| naming.seat).collect();
        if self.setup.began_before(2) {
            duellists.sort_unstable();
        }
        duellists.sort_by_key(|&seat| !lowest.contains(seat));
        self.brief(Bout::Death(duellists))
    }

    fn next_episode(&mut self) -> Step {
        (self.progress.episode, self.progress.sitting) = (self.progress.episode + 1, None);
        let plan = &self.progress.plan;
        self.progress.token.take_if(|_| !plan.has_token_in(self.progress.episode));
        let is_new =
            std::mem::replace(&mut self.progress.reached, self.progress.episode) < self.progress.episode;
        if let Some(token) = self.progress.token.as_mut().filter(|_| is_new) {
            (token.tired, token.stand_ins) = (Seats::EMPTY, Seats::EMPTY);
        }
        let (episode, attended) = (self.progress.episode, &self.progress.attended);
        let absent = (self.alive() - self.progress.quitters).filter(|seat| attended[seat] + 2 <= episode);
        absent
            .iter()
            .for_each(|seat| self.quit(seat, "has made no move for two episodes, and is taken to have quit"));
        if episode < self.progress.plan.episodes.len() {
            self.brief(Bout::Main)
        } else if self.progress.legs.is_empty() {
            Step::Over
        } else if self.progress.plan.has_items() && self.givers().next().is_some() {
            self.announce(
                "The final. The eliminated come back, to draw items and give them away.".to_owned(),
            );
            Step::ItemsBriefing
        } else {
            self.brief(Bout::Final(0))
        }
    }

    fn hand_out(&mut self, items: &Items, seats: &[Seat]) {
        let (progress, outer) = (&mut self.progress, |seat: Seat| seats[seat.at()]);
        items
            .held()
            .for_each(|(leg, holder, id)| progress.legs[leg].items.push((outer(holder), id.to_owned())));
        items.sides().for_each(|(giver, finalist)| progress.loyalties[outer(giver)] = Some(outer(finalist)));
        if items.is_reversed() {
            progress.legs.reverse();
        }
    }
}
