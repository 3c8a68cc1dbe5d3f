//! The routes of a player. `docs/players.md` says how they fit together.

mod career;
mod leaving;
mod places;
mod profile;
mod settings;
mod signing_in;

pub(super) use self::career::{data, own_career, shared_career};
pub(crate) use self::leaving::forget_deleted_players;
pub(super) use self::places::{adopt, adopt_key, finished_places};
pub(super) use self::profile::{save_profile, view};
pub(super) use self::settings::{change, settings};
pub(super) use self::signing_in::{make_link, preview_sign_in, sign_in};
