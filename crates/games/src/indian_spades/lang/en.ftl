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

word-2d = 2♦
word-3d = 3♦
word-4d = 4♦
word-5d = 5♦
word-6d = 6♦
word-7d = 7♦
word-8d = 8♦
word-9d = 9♦
word-10d = 10♦
word-jd = J♦
word-qd = Q♦
word-kd = K♦
word-ad = A♦
word-2c = 2♣
word-3c = 3♣
word-4c = 4♣
word-5c = 5♣
word-6c = 6♣
word-7c = 7♣
word-8c = 8♣
word-9c = 9♣
word-10c = 10♣
word-jc = J♣
word-qc = Q♣
word-kc = K♣
word-ac = A♣
word-2h = 2♥
word-3h = 3♥
word-4h = 4♥
word-5h = 5♥
word-6h = 6♥
word-7h = 7♥
word-8h = 8♥
word-9h = 9♥
word-10h = 10♥
word-jh = J♥
word-qh = Q♥
word-kh = K♥
word-ah = A♥
word-2s = 2♠
word-3s = 3♠
word-4s = 4♠
word-5s = 5♠
word-6s = 6♠
word-7s = 7♠
word-8s = 8♠
word-9s = 9♠
word-10s = 10♠
word-js = J♠
word-qs = Q♠
word-ks = K♠
word-as = A♠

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
