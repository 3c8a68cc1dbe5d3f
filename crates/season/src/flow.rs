//! What follows what: briefing, Main Match, recap, ceremony, briefing, death match, farewell, and in the end the final.

use garnet_core::prelude::*;
use garnet_core::programme::{Act, Mark};

use crate::casting::Seated;
use crate::ceremony::Ceremony;
use crate::items::Items;
use crate::pause::Pause;
use crate::plan::Fixture;
use crate::show::Show;
use crate::stage::Stage;

/// The ids that a scene gives the season's own games.
pub(crate) const CEREMONY: &str = "ceremony";
pub(crate) const ITEMS: &str = "final-items";
const BRIEFING: &str = "briefing";

/// One of the matches of a season.
#[derive(Clone, Debug)]
pub(crate) enum Bout {
    Main,
    /// With its competitors, those who lost the Main Match first.
    Death(Vec<Seat>),
    Final(usize),
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Briefing(Bout),
    Playing(Bout),
    /// With the match's outcome, in its own seats.
    Recap(Bout, Outcome),
    /// With the Main Match's losers.
    Ceremony(Seats),
    Items,
    ItemsRecap,
    Over,
}

impl Step {
    pub(crate) fn bout(&self) -> Option<&Bout> {
        if let Self::Briefing(bout) | Self::Playing(bout) | Self::Recap(bout, _) = self {
            Some(bout)
        } else {
            None
        }
    }

    /// Whether the match before it stays on show.
    pub(crate) fn is_recap(&self) -> bool {
        matches!(self, Self::Recap(..) | Self::ItemsRecap)
    }

    pub(crate) fn act(&self) -> Act {
        match (self, self.bout()) {
            (_, Some(Bout::Main)) => Act::MainMatch,
            (_, Some(Bout::Death(_))) => Act::DeathMatch,
            (_, Some(Bout::Final(_))) => Act::Final,
            (Self::Ceremony(_), _) => Act::Ceremony,
            (Self::Items | Self::ItemsRecap, _) => Act::Items,
            _ => Act::Over,
        }
    }
}

impl Show {
    pub(crate) fn fixture(&self, bout: &Bout) -> &Fixture {
        match bout {
            Bout::Main => &self.plan.episodes[self.episode].main,
            Bout::Death(_) => &self.plan.episodes[self.episode].death,
            Bout::Final(leg) => &self.legs[*leg].fixture,
        }
    }

    pub(crate) fn competitors(&self, bout: &Bout) -> Vec<Seat> {
        if let Bout::Death(named) = bout { named.clone() } else { self.alive().iter().collect() }
    }

    pub(crate) fn brief(&mut self, bout: Bout) -> (Step, Seated) {
        let name = self
            .games
            .find(&self.fixture(&bout).game)
            .map(|game| game.listing().name.clone())
            .unwrap_or_default();
        self.announce(match &bout {
            Bout::Main => format!("Episode {}, Main Match: {name}.", self.episode + 1),
            Bout::Death(_) => format!("Episode {}, death match: {name}.", self.episode + 1),
            Bout::Final(leg) => format!("The final, game {}: {name}.", leg + 1),
        });
        (Step::Briefing(bout), self.pause(self.alive()))
    }

    fn pause(&self, seats: Seats) -> Seated {
        self.stage_own::<Pause, _>(BRIEFING, seats.iter().collect(), ())
    }

    /// The next step, once the match on `stage` has ended in `outcome`. `None` ends the season.
    pub(crate) fn after(&mut self, step: Step, stage: &Stage, outcome: Outcome) -> Option<(Step, Seated)> {
        Some(match step {
            Step::Briefing(bout) => {
                let (items, purpose) = match bout {
                    Bout::Main => (vec![], "Main Match".to_owned()),
                    Bout::Death(_) => (vec![], "death match".to_owned()),
                    Bout::Final(leg) => (self.legs[leg].items.clone(), format!("game {}", leg + 1)),
                };
                let seated =
                    self.stage(&self.fixture(&bout).clone(), self.competitors(&bout), &items, &purpose);
                (Step::Playing(bout), seated)
            }
            Step::Playing(bout) => {
                let present = self.alive();
                self.settle(&bout, stage, &outcome);
                (Step::Recap(bout, outcome), self.pause(present))
            }
            Step::Recap(Bout::Main, main) => match (self.alive() & self.resigned).first() {
                Some(quitter) => {
                    self.eliminate(quitter, None);
                    return self.next_episode();
                }
                None => (
                    Step::Ceremony(stage.outer(main.losers)),
                    self.stage_own::<Ceremony, _>(CEREMONY, stage.seats.clone(), main),
                ),
            },
            Step::Ceremony(lowest) => {
                let ceremony = stage.game::<Ceremony>()?;
                // A ceremony that ends by resignations may name nobody, and then the last two play.
                let last_two = || outcome.ranking.iter().rev().flat_map(|tier| tier.iter()).take(2).collect();
                let named = stage
                    .outer(Some(ceremony.named).filter(|named| named.len() == 2).unwrap_or_else(last_two));
                self.mark(stage.outer(ceremony.immune - ceremony.winners), Mark::Spared);
                self.mark(named, Mark::Named);
                self.brief(Bout::Death((named & lowest).iter().chain((named - lowest).iter()).collect()))
            }
            Step::Recap(Bout::Death(_), _) => return self.next_episode(),
            Step::Items => {
                self.hand_out(stage)?;
                (Step::ItemsRecap, self.pause(self.alive()))
            }
            Step::ItemsRecap => self.brief(Bout::Final(0)),
            Step::Recap(Bout::Final(leg), _) if self.final_winner().is_none() => {
                self.brief(Bout::Final(leg + 1))
            }
            Step::Recap(Bout::Final(_), _) | Step::Over => return None,
        })
    }

    fn settle(&mut self, bout: &Bout, stage: &Stage, outcome: &Outcome) {
        for guest in (self.cast.everyone() - self.alive()).iter() {
            let heir = self.loyalties[guest]
                .filter(|&side| self.alive().contains(side))
                .map_or(Account::Bank, Account::Seat);
            self.pay(guest, heir, u32::MAX, "as a guest's winnings");
        }
        // A duel that is level after its own tie-breaks goes to lot.
        let duel = outcome.clone().or_by_lot(&mut self.chance("lot"));
        let [winner, loser] = [duel.winners, duel.losers].map(|seats| stage.outer(seats).first());
        match (bout, loser) {
            (Bout::Main, _) => {
                self.mark(self.alive(), Mark::Safe);
                self.mark(stage.outer(outcome.winners), Mark::Won);
            }
            (Bout::Death(named), Some(loser)) => {
                self.mark(named.iter().copied().collect(), Mark::Survived);
                self.eliminate(loser, winner);
            }
            (Bout::Final(leg), _) => self.legs[*leg].winner = winner,
            (Bout::Death(_), None) => {}
        }
    }

    fn next_episode(&mut self) -> Option<(Step, Seated)> {
        self.episode += 1;
        if self.episode < self.plan.episodes.len() {
            return Some(self.brief(Bout::Main));
        }
        let describe = |fixture: &Fixture| {
            Some((
                self.games.find(&fixture.game).ok()?.listing().name.clone(),
                fixture.variant(&self.games).ok()?.items,
            ))
        };
        let games: Vec<_> = self.plan.finale.as_ref()?.games.iter().filter_map(describe).collect();
        let givers = self
            .chance("items")
            .shuffled(self.eliminated.iter().copied().filter(|&seat| !self.resigned.contains(seat)));
        self.announce("The final. The eliminated draw items, and give them away.".to_owned());
        Some((
            Step::Items,
            self.stage_own::<Items, _>(ITEMS, self.alive().iter().chain(givers).collect(), games),
        ))
    }

    fn hand_out(&mut self, stage: &Stage) -> Option<()> {
        let (items, outer) = (stage.game::<Items>()?, |seat: Seat| stage.seats[seat.at()]);
        items.held().for_each(|(leg, holder, id)| self.legs[leg].items.push((outer(holder), id.to_owned())));
        items.sides().for_each(|(giver, finalist)| self.loyalties[outer(giver)] = Some(outer(finalist)));
        if items.is_reversed() {
            self.legs.reverse();
        }
        Some(())
    }
}
