//! Why a seat did something, or thinks as it does.

use garnet_core::prelude::*;
use serde::Deserialize;

/// The reason for a decision about another seat. "They" are that seat.
#[piece]
#[derive(Deserialize)]
pub enum Motive {
    /// They have broken their word to the speaker, or lied.
    Betrayed,
    /// They have picked the speaker, voted against them or hurt them in a game.
    Grudge,
    /// They have promised the same thing to several people.
    TwoFaced,
    /// The speaker has heard that they mean to pick the speaker.
    Hunted,
    /// The speaker has heard ill of them.
    Hearsay,
    /// They are in another alliance.
    Rival,
    /// The speaker's allies have chosen them.
    Agreed,
    /// They have won often.
    Strong,
    /// The speaker expects to beat them in the death match.
    Beatable,
    /// They hold many garnets.
    Rich,
    /// They have had nothing to do with the speaker.
    Stranger,
    /// The speaker has just not taken to them.
    Instinct,
    /// There was nobody else, or nothing else to do.
    Forced,
    /// It paid.
    Gain,
    /// They are in the speaker's alliance.
    Ally,
    /// They have spared the speaker, or given them garnets.
    Owed,
    /// The speaker has given their word.
    Promised,
    /// They have kept their word to the speaker.
    Trusted,
    /// The speaker gets on with them.
    Liked,
    /// They have few garnets and few friends.
    Underdog,
    /// The speaker already has allies, or a plan.
    Taken,
    /// They have not yet shown what they can do for the speaker.
    Unproven,
    /// The speaker mistrusts one of their allies.
    Company,
}

impl Motive {
    /// As a sentence about `seat`.
    pub fn words(self, seat: Message) -> Message {
        match self {
            Self::Betrayed => message!("because-betrayed", seat),
            Self::Grudge => message!("because-grudge", seat),
            Self::TwoFaced => message!("because-two-faced", seat),
            Self::Hunted => message!("because-hunted", seat),
            Self::Hearsay => message!("because-hearsay", seat),
            Self::Rival => message!("because-rival", seat),
            Self::Agreed => message!("because-agreed", seat),
            Self::Strong => message!("because-strong", seat),
            Self::Beatable => message!("because-beatable", seat),
            Self::Rich => message!("because-rich", seat),
            Self::Stranger => message!("because-stranger", seat),
            Self::Instinct => message!("because-instinct", seat),
            Self::Forced => message!("because-forced"),
            Self::Gain => message!("because-gain"),
            Self::Ally => message!("because-ally", seat),
            Self::Owed => message!("because-owed", seat),
            Self::Promised => message!("because-promised"),
            Self::Trusted => message!("because-trusted", seat),
            Self::Liked => message!("because-liked", seat),
            Self::Underdog => message!("because-underdog", seat),
            Self::Taken => message!("because-taken"),
            Self::Unproven => message!("because-unproven", seat),
            Self::Company => message!("because-company", seat),
        }
    }
}
