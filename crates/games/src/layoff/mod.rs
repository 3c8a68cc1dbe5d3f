//! Layoff: Food Chain in an office, with guests.

use garnet_core::prelude::*;

use crate::pecking_order::{PeckingOrder, Theme, Words};

pub type Layoff = PeckingOrder<Job>;

/// Those after the intern are for hosts' own tables.
#[piece]
pub enum Job {
    President,
    Director,
    Manager,
    Deputy,
    Heir,
    Bride,
    Groom,
    Rep,
    Clerk,
    Niece,
    Intern,
    Auditor,
    Guard,
}

#[piece]
pub enum Department {
    Sales,
    Hr,
    Production,
}

/// For casts of 5 to 11: the president's savings and how many must stay, and the director's quota. The
/// manager's is in the same proportion, rounded down to a ten.
const TARGETS: [(u32, u32, u32); 7] =
    [(80, 3, 30), (100, 3, 40), (150, 3, 60), (180, 4, 80), (200, 4, 90), (210, 5, 110), (220, 5, 120)];

impl Theme for Job {
    type Place = Department;

    const INFO: Info = Info {
        minutes: 14,
        variants: &[
            Variant::new(
                "s2e9",
                label!("variant-aired"),
                &[Role::competitors(5, 5..=5), Role::new(Part::Guest, 6, 0..=6)],
            ),
            Variant::new("open", label!("variant-open"), &[Role::competitors(11, 5..=11)]),
        ],
        by_day: ByDay { note: Some(label!("by-day-note")), ..ByDay::ROUNDS },
        ..Info::MAIN_MATCH
    };
    const WORDS: Words = Words {
        attack: "fire SEAT",
        setting: "office",
        channels: &["Sales", "HR", "Production", "The fired"],
    };

    /// Each row has the casts that it is dealt to.
    fn table(seats: usize) -> String {
        let (savings, keep, quota) = TARGETS[seats - 5];
        // A union of two could stay together for ever.
        let union = if seats >= 10 { "herd" } else { "" };
        let rows = [
            (true, format!("president rank 1 savings {savings} {keep} harmless deadly knows heir")),
            (true, format!("director rank 2 home production salary 80 quota {quota}")),
            (
                seats >= 7,
                format!("manager rank 3 home hr salary 60 quota {} peeks 1", quota * 7 / 12 / 10 * 10),
            ),
            (seats >= 8, "deputy rank 4 home sales salary 50 against manager".to_owned()),
            (
                true,
                "heir home production salary 40 with president harmless deadly knows president".to_owned(),
            ),
            (seats >= 10, "bride home sales salary 40 harmless herd knows groom".to_owned()),
            (seats >= 10, "groom home production salary 40 harmless herd knows bride".to_owned()),
            (seats >= 6, format!("rep home sales salary 30 harmless disguises {union}")),
            (true, format!("clerk home hr salary 30 harmless peeks 1 {union}")),
            (
                seats == 9 || seats == 11,
                "niece home hr salary 30 harmless saved-by deputy peeks 1".to_owned(),
            ),
            (true, "intern salary 10 harmless peeks 2".to_owned()),
        ];
        rows.into_iter().filter_map(|(is_dealt, row)| is_dealt.then_some(row)).collect::<Vec<_>>().join(";")
    }

    fn exceptions(outcome: &Outcome, guests: Seats) -> Exceptions {
        let usual = Exceptions::default();
        match outcome.losers.len() {
            0 => usual,
            1 => Exceptions { immune: Some(Seats::EMPTY), condemned: outcome.losers, ..usual },
            _ => Exceptions { electors: guests, ..usual },
        }
    }
}
