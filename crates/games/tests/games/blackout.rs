use garnet_core::{Setup, Viewer, stand_in_names};
use garnet_match::TextInput;

/// Everyone always crosses, and nobody ever calls.
fn best_score(variant: &str, seats: usize) -> i32 {
    let setup =
        Setup { variant: Some(variant.to_owned()), ..Setup::new("blackout", stand_in_names(seats, &[])) };
    let (mut game, mut best) = (garnet_match::Catalogue::of(garnet_games::all()).start(&setup).unwrap(), 0);
    while game.overview().outcome.is_none() {
        let seat = game.overview().awaited.first();
        let moves = seat.map(|seat| game.scene(Viewer::Seat(seat)).prompt.unwrap().moves).unwrap_or_default();
        let wanted = moves.iter().find(|form| ["cross", "clear"].contains(&form.verb.as_str()));
        let input = match (seat, wanted, moves.first()) {
            (Some(seat), Some(form), _) => TextInput::Move(seat, form.verb.clone()),
            (Some(seat), None, Some(form)) => {
                let garnet_core::notation::SlotChoices::Among { values } = &form.slots[0].choices else {
                    panic!()
                };
                TextInput::Move(seat, format!("{} {}", form.verb, values[0]))
            }
            _ => TextInput::Ruling(garnet_match::Ruling::Close),
        };
        game.apply_text(&input).unwrap();
        best = best.max(game.overview().scores.values().flatten().copied().max().unwrap());
    }
    best
}

#[test]
fn five_a_side_can_score_75_and_four_40() {
    assert_eq!((best_score("s2e4", 10), best_score("s2e6", 8)), (75, 40));
}
