//! Food Chain: thirteen animals, four habitats, and a different way to win for each.

use garnet_core::prelude::*;

use crate::pecking_order::{PeckingOrder, Theme, Words};

pub type FoodChain = PeckingOrder<Animal>;

/// Those after the mouse are for hosts' own tables.
#[piece]
pub enum Animal {
    Lion,
    Crocodile,
    Eagle,
    Hyena,
    Snake,
    Chameleon,
    Deer,
    Otter,
    Rabbit,
    Mallard,
    Crow,
    Plover,
    Mouse,
    Bear,
    Fox,
    Frog,
    Owl,
}

#[piece]
pub enum Habitat {
    Field,
    River,
    Forest,
    Sky,
}

impl Theme for Animal {
    type Place = Habitat;

    const INFO: Info = Info {
        minutes: 14,
        variants: &[Variant::new("s2e1", label!("variant-aired"), &[Role::competitors(13, 5..=13)])],
        by_day: ByDay { note: Some(label!("by-day-note")), ..ByDay::ROUNDS },
        ..Info::MAIN_MATCH
    };
    const WORDS: Words = Words {
        attack: "attack SEAT",
        setting: "wild",
        channels: &["Field", "River", "Forest", "Sky", "The dead"],
    };
    const ALOFT: Option<Habitat> = Some(Habitat::Sky);

    /// A smaller cast takes the first rows.
    fn table(seats: usize) -> String {
        let (grace, toll) = (usize::from(seats < 11), if seats == 13 { 9 } else { (5 * seats + 4) / 8 });
        let rows = [
            &format!("lion rank 1 home field starves {} peeks 1", 1 + grace),
            "hyena rank 4 home field topples lion starves 3 peeks 1",
            "deer home field herd peeks 1",
            "otter home river herd peeks 1",
            "rabbit home forest herd peeks 1",
            "mouse home forest with lion peeks 2",
            &format!("crocodile rank 2 home river starves {} peeks 1", 2 + grace),
            "chameleon home forest disguises peeks 1",
            "plover home river with crocodile flies peeks 2",
            &format!("snake home forest toll {toll} harmless deadly peeks 1"),
            "crow home sky predicts flies peeks 2",
            "eagle rank 3 home sky starves 2 flies peeks 1",
            "mallard home sky herd flies peeks 1",
        ];
        rows[..seats].join(";")
    }
}
