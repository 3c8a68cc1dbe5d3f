//! Measures how a game's group plan goes among bots.

use garnet_bots::drive::drive;
use garnet_core::{Chance, Seats, Setup, Viewer};
use garnet_match::sim::DealingBots;
use garnet_match::{Act, Bot, Catalogue, Command, DealMove, Input, Match};

/// Sums over some matches.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlanTally {
    pub matches: usize,
    /// The matches in which a group formed, and in which it was then asked for a move or pooled a fact.
    pub with_group: usize,
    pub with_work: usize,
    pub members: SeatTally,
    pub outsiders: SeatTally,
    /// The members who broke from the plan.
    pub traitors: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SeatTally {
    pub seats: usize,
    pub won: usize,
    pub lost: usize,
}

impl PlanTally {
    /// Plays one more match with this bot in every seat.
    pub fn add_match(&mut self, catalogue: &Catalogue, setup: &Setup, bot: Bot) -> Result<(), String> {
        let mut played = catalogue.start(setup).map_err(|error| error.to_string())?;
        let mut members = Seats::EMPTY;
        let mut has_work = false;
        let mut has_joined = false;
        let mut watch = |played: &Match, input: &Input| {
            let Input::Command { seat, command, .. } = input else { return };
            let plan_of = |seat| played.scene(Viewer::Seat(seat)).deals.and_then(|deals| deals.plan);
            if std::mem::take(&mut has_joined) {
                members = members | played.cast().everyone().filter(|seat| plan_of(seat).is_some());
            }
            match command {
                Command::Speech(speech) => has_joined = speech.act == Act::FollowPlan,
                _ if has_work || !members.contains(*seat) => {}
                Command::Deal(DealMove::Tell { to, .. }) => {
                    has_work = members.contains(*to)
                        && played.contest().table().bots.plan().is_some_and(|plan| plan.pools_facts)
                }
                _ => has_work = plan_of(*seat).is_some_and(|plan| !plan.duties.is_empty()),
            }
        };
        let bots = played.cast().members().map(|_, _| bot);
        drive(
            &mut DealingBots { played: &mut played, bots, can_speak: true, watch: &mut watch },
            &mut Chance::new(setup.seed.derive("plans")),
        );

        let outcome = played.overview().outcome.ok_or("the match did not end")?;
        let competitors = played.cast().competitors();
        for (tally, seats) in
            [(&mut self.members, competitors & members), (&mut self.outsiders, competitors - members)]
        {
            tally.seats += seats.len();
            tally.won += (seats & outcome.winners).len();
            tally.lost += (seats & outcome.losers).len();
        }
        let records = played.scene(Viewer::Host).deals.map(|deals| deals.records).unwrap_or_default();
        let has_broken =
            |seat| records.iter().any(|record| record.is_duty && record.from == played.cast()[seat]);
        self.traitors += members.filter(has_broken).len();
        self.matches += 1;
        self.with_group += usize::from(!members.is_empty());
        self.with_work += usize::from(has_work);
        Ok(())
    }
}
