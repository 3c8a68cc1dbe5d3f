## Events. A die is known by its number.

event-rented = { $seat } { VERB($seat, "rents", "rent") } die { $die }, a { $make } one.
event-handed = { $from } { VERB($from, "hands", "hand") } die { $die } to { $to }.
event-offered = { $from } { VERB($from, "offers", "offer") } { $to } die { $give } ({ $faces }) for die { $take }.
event-traded = { $from } { VERB($from, "trades", "trade") } die { $give } for die { $take } with { $to }.
event-refitted = { $seat } { VERB($seat, "rebuilds", "rebuild") } two dice, as { $first } and { $second }.
event-ordered = The order of throwing is { $order }.
event-rolled = { $seat } { VERB($seat, "throws", "throw") } for { $totals }: { $throws }. That is { $points ->
    [one] 1 point
   *[other] { $points } points
}.

## The view

view-dice = { $seat } { VERB($seat, "has", "have") } { $dice }.
# $look is its faces, or its make if they are not known.
view-die = die { $number } ({ $look })

## Moves and facts

move-rent = rent a die
move-rent-help = Pay a deposit, and draw one more die.
move-hand = hand { $first ->
    [any] any die
   *[other] die { $first }
} to { $second }
move-hand-help = Give one of your dice away, by its number.
move-trade = trade { $first ->
    [any] any die
   *[other] die { $first }
} for { $second ->
    [any] any die
   *[other] die { $second }
} with { $third }
move-trade-help = Offer one of your dice for one of theirs, or agree to it.
move-decline = decline an offer from { $first }
move-decline-help = Turn down someone's offer.
move-withdraw = withdraw an offer to { $first }
move-withdraw-help = Take back your offer.
move-roll = roll { $first } for { $second }
move-roll-help = In your turn, name two of your dice and two totals, and throw.
move-refit = refit { $first } of { $second } with { $third } of { $fourth }
move-refit-help = For those who have had a close look at their dice.

## Options

option-throws = How many throws each player has.
option-time = The time to get dice together.
option-deposit = The deposit on a rented die.
option-draws = Each seat's second die, odd or even, and then the dice for rent in order, low or high.

## Setting up, and payments

variant-aired = As aired
fault-draws = Give odd or even for each seat, and after that low or high.
paid-deposit-returned = as a deposit returned
paid-deposit = as a deposit

## The group plan

plan-name = Matching Dice
plan-pitch = Let's pair up and swap a die, so that one has both standard dice and the other both big ones. It nearly doubles our chances, and it's free.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $winners } threw the totals that { YOU($winners, "you", "they") } had chosen most often: in { $points } of { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }.
reason =
    { $seat } needed a total of { $totals }, and got it in { $points } of { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }.

practice-1 = You score when two dice make a total that you named. Your own dice are poor at that, so rent a better one.
practice-2 = This one has only 4, 5 and 6, so it is easier to predict. Rent another.
practice-3 = Choose your two rented dice, and two of their likeliest totals: 9 and 10. Then throw.
practice-end = Most points wins, and only a winner gets the deposits back. You can trade dice too, and it pays to look at them closely.
