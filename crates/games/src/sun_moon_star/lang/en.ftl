## Events

event-lined = The cups will be lifted in this order: { $order }.
event-wagered = { $seat } { VERB($seat, "wagers", "wager") } on { $on }.
# $stakes is a list of `stake`.
event-staked = { $seat } { VERB($seat, "stakes", "stake") } { $stakes }.
event-staked-nothing = { $seat } { VERB($seat, "stakes", "stake") } nothing.
stake = { $chips } on the { $symbol }
event-lifted = { $seat } hid the { $symbol }. Chips: { $chips }.
objection-stake-too-low = You must stake at least { $least } in all.
objection-stake-too-high = You can stake at most { $most } in all.

## The view

view-cups = Cups: { $cups }.
view-cup = { $seat } { $symbol }
view-staked = { $seat } { VERB($seat, "has", "have") } { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
} in hand, and { VERB($seat, "has", "have") } staked { $stakes }.
view-staked-nothing = { $seat } { VERB($seat, "has", "have") } { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
} in hand, and { VERB($seat, "has", "have") } staked nothing.
view-limits = { $seat } may stake from { $least } to { $most } in all.

## Moves and facts

move-hide = hide { $first ->
    [any] any symbol
   *[other] the { $first }
}
move-hide-help = As an onlooker, hide the sun, the moon or the star under your cup.
move-wager = wager { $first ->
    [one] 1 garnet
    [any] any garnets
   *[other] { $first } garnets
} on { $second }
move-wager-help = As an onlooker, wager garnets on a competitor, to double them.
move-abstain = make no wager
move-abstain-help = Make no wager.
move-bet = bet { $first ->
    [one] 1 chip
    [any] any chips
   *[other] { $first } chips
} on { $second ->
    [any] any symbol
   *[other] the { $second }
}
move-bet-help = Stake chips on one symbol. You can go on to stake on the others.
move-done = stake no more
move-done-help = Stake no more in this round.
fact-hid = I hid the { $first }
fact-hid-help = This is under your cup.

## Options

option-chips = Each competitor's chips.
option-talk-time = The time for talking, once the cups are set.
option-wagers = Onlookers may wager garnets on the result.
option-order = Every onlooker by name, in the order in which their cups are lifted.

## Setting up, and payments

variant-ten-cups = Ten cups, and wagers
variant-eight-cups = Eight cups
fault-order = Name every onlooker.
paid-wager = as a wager

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner } had more chips after the last cup, by { $points } to { $other }.
cause-busted = { $loser } lost { YOU($loser, "your", "their") } last chips on cup { $cup }.
reason =
    { $seat } began with { $start ->
        [one] 1 chip
       *[other] { $start } chips
    }, staked { $staked } and won { $paid } on the right symbols, which left { $points }.

practice-1 = Cy says that the sun is under this cup. A right stake is tripled, and Bo must stake twice what you do. Stake 2 on the sun.
practice-2 = Cy told the truth. Now Bo has gone first, so you must stake at least 2. Di says that it is the star. Stake 2 on it.
practice-3 = You could stake more, but can you trust Di? Stop there.
practice-end = Di lied. Use the talk to find out who is on your side. Most chips after the last cup wins.
