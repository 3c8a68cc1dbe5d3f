//! A client ignores what it does not know, and the server refuses it.
#![cfg(test)]

use garnet_protocol::{Calendar, ChannelKind, ClientMessage, NewRoom, ServerMessage, Status};
use serde_json::{from_value, json};

#[test]
fn an_update_from_a_later_release_is_read_without_its_new_fields() {
    let calendar = json!({ "zone": "UTC", "hours": ["09:00", "21:00"], "closes_early": false, "new": 1 });
    let room = json!({
        "game": "dog", "status": "lobby",
        "terms": { "tempo": "daily", "options": {}, "calendar": calendar, "new": 1 },
        "people": [{ "name": "Ann", "is_owner": true, "is_online": true, "wins": 0, "new": 1 }],
        "commitment": "", "is_paused": false, "can_hurry": false, "is_practice": true, "beat": 0,
        "reading": [], "minded": [], "is_rematch": false, "hosts": [],
        "channels": [{ "name": "Hall", "can_speak": true, "speakers": [0], "new": 1 }],
        "alerts": { "devices": [], "has_webhook": false, "new": 1 },
        "new": 1,
    });
    let update = json!({ "now": 0, "room": room, "events": [], "chat": [], "new": 1 });
    let message = from_value(json!({ "type": "update", "update": update, "new": 1 })).unwrap();
    let ServerMessage::Update { update } = message else { panic!("{message:?}") };
    let room = update.room.unwrap();
    assert_eq!(room.status, Status::Lobby);
    assert_eq!(room.terms.calendar, Some(Calendar::default()));
}

#[test]
fn a_new_kind_of_message_is_unknown_but_a_damaged_one_is_an_error() {
    let message = from_value(json!({ "type": "fanfare", "tune": [1, 2] })).unwrap();
    assert!(matches!(message, ServerMessage::Unknown));
    assert!(from_value::<ServerMessage>(json!({ "type": "ack" })).is_err());
}

#[test]
fn a_new_kind_of_channel_is_read_as_any_other() {
    assert_eq!(from_value::<ChannelKind>(json!("host")).unwrap(), ChannelKind::Host);
    assert_eq!(from_value::<ChannelKind>(json!("balcony")).unwrap(), ChannelKind::Other);
}

#[test]
fn a_request_with_an_unknown_field_is_refused() {
    for terms in [json!({ "typo": 1 }), json!({ "calendar": { "typo": 1 } })] {
        let error =
            from_value::<NewRoom>(json!({ "game": "dog", "name": "Ann", "terms": terms })).unwrap_err();
        assert!(error.to_string().contains("unknown field `typo`"), "{error}");
    }
    assert!(from_value::<ClientMessage>(json!({ "type": "hello", "typo": 1 })).is_err());
}

#[test]
fn a_plain_hello_has_only_the_fields_that_the_first_release_takes() {
    let hello = ClientMessage::Hello { token: None, events: 1, chat: 2, is_hidden: false, lang: None };
    assert_eq!(json!(hello), json!({ "type": "hello", "token": null, "events": 1, "chat": 2 }));
}
