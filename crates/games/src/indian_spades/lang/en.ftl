option-chips = Each player's chips.
option-blind = The blind, which is also the least raise.
option-nil-bonus = What a hand that takes no trick wins, on top of the pot.
option-hands = How many hands.
option-deck = The first deal: the first seat's thirteen cards, such as 10H or AS, and then the second's.

move-check = check
move-check-help = Bet nothing more, when nothing is owed.
move-call = call
move-call-help = Match your rival's stake.
move-raise = { $first ->
    [any] raise
   *[other] raise { $first }
}
move-raise-help = Match your rival's stake, and add this many chips.
move-fold = fold
move-fold-help = Give up the pot.
move-play = play { $first }
move-play-help = Play a card from your rival's hand.

event-dealt = Hand { $hand }: { $dealer } { VERB($dealer, "deals", "deal") }, and { $rival } { VERB($rival, "posts", "post") } { $blind }.
event-holds = { POSSESSIVE($owner) } hand is { $cards }.
event-played = { $seat } { VERB($seat, "plays", "play") } { $card } from { POSSESSIVE($owner) } hand.
event-taken = The trick counts for { $owner }: { $won }.
nil-paid = { $seat } { VERB($seat, "takes", "take") } { $pot ->
    [one] 1 chip
   *[other] { $pot } chips
}, and { $bonus } more for taking no trick.

view-hand = Hand { $hand } of { $hands }.
view-player = { $seat } { VERB($seat, "has", "have") } { $left ->
    [one] 1 chip
   *[other] { $left } chips
} left and { $staked } staked. { YOU($seat, "Your", "Their") } hand: { $cards }.
view-hidden = hidden
view-tricks = Tricks: { $won }.
view-lead = { $card } is led.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $winner } had more chips after { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }, by { $points } to { $other }.
cause-busted = { $loser } ran out of chips in hand { $hand }.
reason =
    { $seat } began with { $start ->
        [one] 1 chip
       *[other] { $start } chips
    }, { $is_down ->
        [true] lost
       *[false] won
    } { $change } over { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }, and ended with { $chips }.

practice-1 = These are Bo's cards, and you cannot see your own. Bo's look weak, so bet on yours: call.
practice-2 = Now you play Bo's hand, and Bo plays yours. Its tricks count for Bo, so try to lose: lead the 3 of hearts.
practice-3 = That trick is yours. Bo leads your 6 of diamonds, and you must follow suit. Stay under it with the 5.
practice-end = Seven tricks win the pot, and spades are trumps. But a hand that takes no trick at all wins, so give Bo one.
