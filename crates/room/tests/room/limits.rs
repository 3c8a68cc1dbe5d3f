//! A room's limits, each tried at its edge and just past it.

use garnet_core::Tempo;
use garnet_protocol::HostOrder;

use crate::host::duel;
use crate::rig::Rig;
use crate::{reason, terms};

#[test]
fn a_room_has_eight_hosts_and_two_hundred_corrections() {
    let mut rig = duel(["Ann", "Bo"]);
    let mut invite = |number| rig.order("Kim", HostOrder::InviteHost { name: format!("Host {number}") });
    for number in 2..=8 {
        invite(number).unwrap();
    }
    assert!(reason(invite(9)).contains("at most 8 hosts"));

    let mut correct =
        || rig.order("Kim", HostOrder::Correct { name: "Bo".into(), change: 1, reason: "A tip".into() });
    for _ in 0..200 {
        correct().unwrap();
    }
    assert!(reason(correct()).contains("at most 200 corrections"));
}

#[test]
fn a_seat_has_twenty_thousand_lines_and_the_others_keep_theirs() {
    let mut rig = duel(["Ann", "Bo"]);
    for _ in 0..20_000 {
        rig.say("Ann", "Hall", "Hello").unwrap();
    }
    assert!(reason(rig.say("Ann", "Hall", "Hello")).contains("at most 20000 lines"));
    rig.say("Bo", "Hall", "Enough").unwrap();
}

#[test]
fn a_seat_has_ten_thousand_moves_and_can_still_resign() {
    let terms = terms(None, Tempo::Rules, &[("garnets", "10000, 10000, 0")]);
    let mut rig = Rig::start("election", &["Ann", "Bo", "Cy"], 0, terms);
    rig.play("Bo: give 5 to Ann");
    let gift = rig.move_action("Ann", "give 1 to Cy");
    for _ in 0..10_000 {
        rig.act("Ann", gift.clone()).unwrap();
    }
    assert!(reason(rig.act("Ann", gift)).contains("at most 10000 moves"));
    rig.play("Ann: resign");
}
