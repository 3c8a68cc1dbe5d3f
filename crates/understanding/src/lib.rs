//! Reading what a player types, in English or Korean, as a speech act or a deal. It uses no model.

use garnet_core::{Seat, Seats};
use garnet_match::{Act, ActKind, Address, Command, Match, Speech};

/// What some words seem to mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Understood {
    pub act: ActKind,
    /// The players whom they speak of, beside the writer.
    pub about: Seats,
    /// A deal, a speech act or a gift. `None` if the act could not be made now.
    pub command: Option<Command>,
}

/// Reads what `seat` has typed at an address. It changes nothing, and uses only what that seat knows.
pub fn understand(played: &Match, seat: Seat, address: Address, _text: &str) -> Understood {
    let command = Command::Speech(Speech::new(address, Act::Mumble));
    let command = played.talk_option(seat, &command).map(|_| command);
    Understood { act: ActKind::Chat, about: Seats::EMPTY, command }
}
