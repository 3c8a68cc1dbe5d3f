use garnet_core::Setup;
use garnet_referee::{Referee, TypedReferee};

use super::*;

/// A ceremony for Ann, Bo, Cy, Di and Ed, who hold 1 to 5 garnets, after these scores.
fn after(scores: [i32; 5], exceptions: Exceptions) -> Box<Referee> {
    following(Outcome { exceptions, ..Outcome::by(Seat::range(5).collect(), |seat| scores[seat.at()]) })
}

fn following(outcome: Outcome) -> Box<Referee> {
    let setup = Setup::new("ceremony", ["Ann", "Bo", "Cy", "Di", "Ed"]).with("garnets", "1, 2, 3, 4, 5");
    TypedReferee::<Ceremony>::start_with(&setup, &mut |supplied| {
        supplied.set(CeremonyOptions {
            outcome: outcome.clone(),
            most_duellists: 2,
            form: BySeat::filled(5, 0),
        })
    })
    .unwrap()
}

fn say(ceremony: &mut Referee, name: &str, text: &str) -> bool {
    let seat = ceremony.cast().find(name).unwrap();
    garnet_testkit::try_text(ceremony, seat, text).is_ok()
}

fn named(ceremony: &Referee) -> String {
    ceremony.cast().people(ceremony.outcome().unwrap().exceptions.condemned).to_string()
}

#[test]
fn a_sole_winner_spares_one_and_a_sole_loser_picks() {
    let mut ceremony = after([9, 5, 5, 5, 0], Exceptions::default());
    assert!(!say(&mut ceremony, "Ann", "spare Ed"));
    assert!(say(&mut ceremony, "Ann", "spare Bo"));
    assert!(!say(&mut ceremony, "Ed", "pick Bo"));
    assert!(say(&mut ceremony, "Ed", "pick Cy"));
    assert_eq!(named(&ceremony), "Cy and Ed");
}

#[test]
fn joint_winners_have_no_spare_and_vote_among_the_lowest() {
    let mut ceremony = after([9, 9, 5, 0, 0], Exceptions::default());
    assert!(!say(&mut ceremony, "Ann", "spare Cy") && !say(&mut ceremony, "Ann", "nominate Cy"));
    assert!(say(&mut ceremony, "Ann", "nominate Di") && say(&mut ceremony, "Bo", "nominate Di"));
    assert!(say(&mut ceremony, "Di", "pick Cy"));
    assert_eq!(named(&ceremony), "Cy and Di");
}

#[test]
fn the_poorest_winner_loses_immunity_when_too_few_are_exposed() {
    assert_eq!(named(&after([9, 9, 9, 9, 0], Exceptions::default())), "Ann and Ed");
}

#[test]
fn a_condemned_player_faces_the_loser_and_does_not_pick() {
    let bo = Exceptions { condemned: Seat::SECOND.into(), ..Exceptions::default() };
    assert_eq!(named(&after([9, 5, 5, 5, 0], bo)), "Bo and Ed");
    let mut tied = after([9, 9, 5, 0, 0], Exceptions { condemned: Seat::range(3).skip(2).collect(), ..bo });
    assert!(!say(&mut tied, "Cy", "pick Di"));
    assert!(say(&mut tied, "Ann", "nominate Ed") && say(&mut tied, "Bo", "nominate Ed"));
    assert_eq!(named(&tied), "Cy and Ed");
}

#[test]
fn more_condemned_than_the_death_match_takes_are_an_ordinary_tie() {
    let three = Exceptions { condemned: Seat::range(5).skip(2).collect(), ..Exceptions::default() };
    let ceremony = after([9, 9, 0, 0, 0], three);
    assert_eq!(ceremony.cast().people(ceremony.awaited()).to_string(), "Ann and Bo");
}

#[test]
fn when_all_tie_the_richest_chooses() {
    let ceremony = after([1; 5], Exceptions::default());
    assert_eq!(ceremony.cast().people(ceremony.awaited()).to_string(), "Ed");
}

#[test]
fn a_game_can_condemn_a_player_and_limit_the_choice() {
    let seats = |range: std::ops::Range<usize>| Seat::range(range.end).skip(range.start).collect();
    let exceptions = Exceptions {
        no_spare: true,
        condemned: seats(1..2),
        exposed: Some(seats(2..3)),
        ..Exceptions::default()
    };
    assert_eq!(named(&after([9, 5, 5, 5, 0], exceptions)), "Bo and Cy");
}

#[test]
fn each_duellist_is_named_for_a_cause() {
    let causes = |ceremony: &Referee| {
        Vec::from_iter(ceremony.game_as::<Ceremony>().unwrap().namings.iter().map(|naming| naming.cause))
    };
    let mut sole = after([9, 9, 5, 5, 0], Exceptions::default());
    assert!(say(&mut sole, "Ed", "pick Cy"));
    assert_eq!(
        causes(&sole),
        [NominationCause::Last, NominationCause::Pick { by: sole.cast().find("Ed").unwrap() }]
    );
    for (second_vote, cause) in
        [("nominate Di", NominationCause::Vote), ("nominate Ed", NominationCause::TiedVote)]
    {
        let mut tied = after([9, 9, 5, 0, 0], Exceptions::default());
        assert!(say(&mut tied, "Ann", "nominate Di") && say(&mut tied, "Bo", second_vote));
        assert_eq!(causes(&tied), [cause]);
    }
    let everyone = Seat::range(5).collect();
    let unwon = following(Outcome::between(everyone, Seats::EMPTY, everyone, |_| ()));
    assert_eq!(causes(&unwon), [NominationCause::Lot]);
}
