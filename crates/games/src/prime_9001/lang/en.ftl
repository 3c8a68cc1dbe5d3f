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
remark-no-mulligan = no mulligan left
# $distances has one number for each leg.
remark-away = { $distances } away

view-first-leg = The first leg: { $scores }.
view-total = The total is { $total }, after { $made } of { $moves } moves. Added: { $amounts }.
view-scores = Aiming at { $target }: { $scores }. With a mulligan left: { $mulligans }.
