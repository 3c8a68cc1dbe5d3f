//! A game's group plan: something that several seats can do together, and that any of them can betray.

use garnet_core::{Label, MapSeats, Seat, Seats};

/// How a plan is put to people. What it asks of each member is in [`Bargaining::duties`](crate::Bargaining::duties).
#[derive(Clone, Copy, Debug)]
pub struct GroupPlan {
    pub name: Label,
    /// What the members do and why it pays, in a sentence or two of its leader's.
    pub pitch: Label,
    /// The most seats in one group, with the leader.
    pub most_members: usize,
    /// Whether members tell each other their [known facts](garnet_core::Tellable::known).
    pub pools_facts: bool,
    /// Whether it needs as many as will come, and so is proposed to the whole hall and not to friends.
    pub is_for_everyone: bool,
}

/// Seats that have agreed to follow the plan together. A match can have several groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanGroup {
    pub leader: Seat,
    /// With the leader. There are at least two.
    pub members: Seats,
}

impl PlanGroup {}

impl MapSeats for PlanGroup {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        Self { leader: replace(self.leader), members: self.members.iter().map(replace).collect() }
    }
}
