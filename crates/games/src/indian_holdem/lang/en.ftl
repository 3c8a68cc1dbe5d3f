variant-standard = Twenty chips each
variant-s2e7 = Five chips a garnet
variant-s2e10 = Two chips a garnet
variant-s2e12 = The final, with items
item-replace = Once, before the betting, have the two shared cards replaced.
option-penalty = The chips that folding a straight or three of a kind costs.
option-pair-penalty = The chips that folding a pair costs, unless both its cards are the shared ones.
option-straights-wrap = 9-10-1 and 10-1-2 are straights.
option-deck = The first deck's forty cards in order. Each hand deals to the first seat, the second, and then two to share.
bad-deck = A deck holds 1 to 10, four times each.

reshuffled = All forty cards are shuffled again.
hand-kind = { $kind ->
    [pair] a pair
    [straight] a straight
    [trips] three of a kind
   *[nothing] no combination
}
# $hands lists what each player had, and $payout is a sentence.
showdown = { $hands }. { $payout }
had = { $seat } had { $card } for { $kind }
# What a penalty is paid for.
offence = the fold with { $kind }
view-hand = Hand { $hand }, pot { $pot }. Shared: { $left } and { $right }.

## Why the match ended as it did, and why each competitor placed where they did

cause-better-hand =
    { $loser } lost { YOU($loser, "your", "their") } last chips in hand { $hand }, with { $low ->
        [straight] a straight
        [pair] a pair
       *[nothing] only a high card
    } against { POSSESSIVE($winner) } { $high ->
        [trips] three of a kind
        [straight] straight
       *[pair] pair
    }.

practice-1 = You see Bo's card, and not your own. Bo's 2 makes nothing with the shared 5 and 9, so you are probably ahead. Raise by 2.
practice-2 = You had a pair. This time Bo's 8 makes a straight with the 6 and 7. Check, to risk no more.
practice-3 = Bo raises, and you can hardly beat that straight. Fold.
practice-end = That cost only the ante. But folding a straight or three of a kind costs 10 more. Take every chip to win.
