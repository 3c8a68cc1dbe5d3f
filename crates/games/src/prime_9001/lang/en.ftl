option-target = The score to aim at.
option-rounds = How many moves each player has.
option-two-legs = Play twice, with each opening once. The smaller summed distance wins.
move-add = add { $first }
move-add-help = Add this to the total, and to your score. The opening is written the same way.

event-added = { $seat } { VERB($seat, "adds", "add") } { $amount }, to make { $total }.
event-erred = { $mistake ->
    [repeated] { $seat } { VERB($seat, "tries", "try") } { $amount }, but that has been added before.
    [composite] { $seat } { VERB($seat, "tries", "try") } { $amount }, but { $total } is not prime.
   *[too-high] { $seat } { VERB($seat, "tries", "try") } { $amount }, but an opening cannot be above the target.
} { $is_fatal ->
    [true] It is a second mistake.
   *[false] That costs the mulligan.
}
event-swapped = The first leg ends: { $scores }. { $opener } { VERB($opener, "opens", "open") } the second.

view-first-leg = The first leg: { $scores }.
view-total = The total is { $total }, after { $made } of { $moves } moves. Added: { $amounts }.
view-scores = Aiming at { $target }: { $scores }. With a mulligan left: { $mulligans }.

## Why the match ended as it did, and why each competitor placed where they did

# $factors is such as "3 × 3 × 7".
cause-mistake =
    { $seat } lost by a second mistake: { $mistake ->
        [repeated] { $amount } had been added before.
        [too-high] an opening of { $amount } is above the target.
       *[composite] { $total ->
            [1] 1 is not prime.
           *[other] adding { $amount } made { $total }, which is { $factors } and so not prime.
        }
    }
cause-nearer =
    { $winner } finished nearer to { $target }{ $is_two_legs ->
        [true] , over the two legs:
       *[false] :
    } { $near } away, against { $far }.
cause-higher = Both finished { $near } away from { $target }, and the tie went to { $winner } for the higher score.
cause-second = Both scored { $points } and were equally near, and the tie went to { $winner }, who did not open the match.
reason-mistakes =
    { $has_erred ->
        [true] { $seat } made two mistakes, and only one is forgiven.
       *[false] { $seat } won by not making a second mistake.
    }
reason = { $seat } scored { $points } ({ $sum }), which is { $distance } away from { $target }.
reason-legs = { $seat } scored { $first } and { $points } in the two legs, which missed { $target } by { $distance } in all.

practice-1 = You take turns to add to a total, which must always be prime. Open with 7.
practice-2 = Bo made it 11. To see what a mistake does, add 10: 21 is not prime.
practice-3 = That cost your mulligan, and a second mistake loses. Try again: add 12, to make 23.
practice-end = What you add is also your score, and the score nearer to 9001 wins. So you will need much larger numbers.
