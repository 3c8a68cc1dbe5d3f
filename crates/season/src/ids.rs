//! The game ids that seasons keep for themselves.

/// The id of every season that is played from a host's own file.
pub const CUSTOM: &str = "custom";

/// The id in a scene of a briefing or a recap.
pub(crate) const BRIEFING: &str = "briefing";
pub(crate) const CEREMONY: &str = "ceremony";
/// The id of the picker in a scene. In a schedule, it stands for a game that its players will pick.
pub(crate) const PICKER: &str = "picker";
pub(crate) const ITEMS: &str = "final-items";
/// The id in a scene of every game that a host has invented.
pub(crate) const HOST_GAME: &str = "own-game";

/// The ids that a host cannot give to a game of their own.
pub(crate) const RESERVED: [&str; 6] = [BRIEFING, CEREMONY, PICKER, ITEMS, HOST_GAME, CUSTOM];
