//! Prints the API's JSON schemas. `cargo xtask generate` stores them for the server, and makes the site's types of them.

use garnet_core::notation::Verb;
use garnet_match::CoachAdvice;
use garnet_match::{Listing, TalkOptions, shared_verbs};
use garnet_protocol::{
    AlertChange, Career, CastPreview, CharacterView, ClaimRequest, ClientMessage, Coaching, ErrorBody,
    JoinRequest, LinkRequest, ListedTable, NewRoom, PairingRequest, PlaceRequest, PlayerChange,
    PlayerSettings, PlayerView, PracticeRound, Profile, ProfileChange, Replay, RoomAccess, RoomView,
    RulePage, Rung, ServerMessage, SignInRequest, TransferRequest, UnderstandRequest, Understanding,
};
use garnet_season::ScheduleReview;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

/// Everything that a client sends.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it exists for its schema")]
struct Requests {
    understand: UnderstandRequest,
    new_room: NewRoom,
    join: JoinRequest,
    transfer: TransferRequest,
    claim: ClaimRequest,
    alerts: AlertChange,
    profile: ProfileChange,
    place: PlaceRequest,
    player: PlayerChange,
    link: LinkRequest,
    sign_in: SignInRequest,
    pairing: PairingRequest,
    message: ClientMessage,
}

/// Everything that the server sends.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it exists for its schema")]
struct Responses {
    game: Listing,
    character: CharacterView,
    rules: RulePage,
    ticket: RoomAccess,
    room: RoomView,
    replay: Replay,
    practice_round: PracticeRound,
    coaching: Coaching,
    hint: CoachAdvice,
    talk: TalkOptions,
    understanding: Understanding,
    review: ScheduleReview,
    cast: CastPreview,
    player: PlayerView,
    profile: Profile,
    settings: PlayerSettings,
    career: Career,
    rung: Rung,
    table: ListedTable,
    problem: ErrorBody,
    message: ServerMessage,
}

fn main() {
    let mut types = Map::new();
    let mut verbs = Map::new();
    let mut constants = Map::new();
    for board in garnet_games::board_schemas().into_iter().chain(garnet_season::board_schemas()) {
        types.insert(board.id.clone(), board.types.to_value());
        if !board.constants.is_empty() {
            constants.insert(board.id.clone(), json!(board.constants));
        }
        verbs.insert(board.id, json!({ "moves": shapes(board.moves), "facts": shapes(board.facts) }));
    }
    let api_constants = garnet_core::Constants::default().with("LONGEST_LINE", garnet_protocol::LONGEST_LINE);
    let settings = SchemaSettings::draft07;
    let schema = json!({
        "requests": settings().for_deserialize().into_generator().into_root_schema_for::<Requests>(),
        "responses": settings().for_serialize().into_generator().into_root_schema_for::<Responses>(),
        "games": types,
        "verbs": { "common": shapes(shared_verbs()), "games": verbs },
        "constants": { "api": api_constants, "builder": garnet_season::builder_constants(), "games": constants },
    });
    println!("{schema:#}");
}

/// How each verb is written, and what its slots hold.
fn shapes<'a>(verbs: impl IntoIterator<Item = &'a Verb>) -> Value {
    verbs.into_iter().map(|verb| json!({ "usage": verb.usage, "blanks": verb.blanks })).collect()
}
