//! What clients and the server send each other. These types are the public API, version 1.
//!
//! Their names and comments are published by `garnet schema`. A request with an unknown field is refused, since that
//! is probably a typing mistake. A response with one is read without it, since a later release may add fields.
//!
//! A [`Message`](garnet_core::Message) is sent as a string: its words for the one who asked, in their language.

mod action;
mod alerts;
mod career;
mod cast;
mod characters;
mod host;
mod http;
mod player;
mod practice_round;
mod replay;
mod socket;
mod tables;
mod talk;
mod terms;
mod view;

pub use self::action::{Action, LONGEST_LINE, LobbyChange};
pub use self::alerts::{AlertChange, AlertsView, Device};
pub use self::career::{
    Career, Finish, LadderProgress, PlaceResult, Profile, Rating, RatingChange, RatingPool, Rung, Tally,
};
pub use self::cast::{CastLayout, CastPreview, CastRow, Entrant};
pub use self::characters::{CharacterView, NamedGame};
pub use self::host::{
    Amendment, CastMember, Console, ConsoleLine, Correction, HostOrder, HostSecrets, Substitute,
};
pub use self::http::{ClaimRequest, ErrorBody, JoinRequest, NewRoom, RoomAccess, RulePage, TransferRequest};
pub use self::player::{
    BlockedPlayer, LinkRequest, PlaceRequest, PlayerChange, PlayerDevice, PlayerPlace, PlayerSettings,
    PlayerView, ProfileChange, SignInRequest,
};
pub use self::practice_round::{PracticeRound, PracticeStep};
pub use self::replay::{CoachNote, Coaching, Replay, ReplayFrame};
pub use self::socket::{ClientMessage, ServerMessage};
pub use self::tables::{ListedTable, PairingRequest};
pub use self::talk::{TalkPlace, UnderstandRequest, Understanding};
pub use self::terms::{Calendar, RoomTerms};
pub use self::view::{
    ChannelKind, ChannelView, ChatItem, Countdown, DateInText, FeedItem, PersonView, RoomView, Status, Update,
};
