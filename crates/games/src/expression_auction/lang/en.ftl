variant-aired = As aired
option-bid-time = The time for a first bid, and for answering each one.
option-break-time = The break after every sixth lot.
option-rank-unfinished = Players without an expression rank by how many tiles they lack, so that fewer tie for last.

move-bid = bid { $first ->
    [any] anything
   *[other] { $first }
}
move-bid-help = Bid one of your cubes, or garnets for the mystery lot. Matching the standing cube voids the lot.
move-pass = pass
move-pass-help = Let the lot go at this price. The hammer falls early once everyone has.
move-pass-at = pass at { $first ->
    [any] any price
   *[other] { $first }
}
move-pass-at-help = The same, but refused if the standing bid is no longer this. With no bid it is 0.
plan-name = Bidding Ring
plan-pitch = Let's not waste cubes on each other. Each lot is left to whichever of us it helps most, and we never block each other's 10.
paid-for-cube = for the cube

event-offered = Lot { $lot }: { $tiles }.
event-offered-mystery = Lot { $lot }: the mystery is a cube worth 11, sold for garnets.
event-bid = { $seat } { VERB($seat, "bids", "bid") } { $amount }.
event-lot-sold = Lot { $lot } goes to { $to }.
event-lot-void = Lot { $lot } is void.
event-lot-unsold = Lot { $lot } gets no bid.
event-break = The auction breaks.
event-worked = { $seat }: { $sum }.
sum = { $tiles } = { $value }
no-sum = no expression
no-tiles = none

objection-new-bid = There is a new bid. Look again.
objection-own-bid = The standing bid is your own.
objection-too-few-garnets = Bid more than { $standing ->
    [one] 1 garnet
   *[other] { $standing } garnets
}.
objection-no-such-cube = Your cubes are: { $held }.
objection-cube-too-low = Match or beat the standing bid of { $standing }.

view-bidder = { $seat }: tiles { $tiles }; cubes { $cubes }.
view-coming = From lot { $lot }: { $lots }
view-bid = The standing bid is { POSSESSIVE($seat) } { $amount }.

## Why the match ended as it did, and why each competitor placed where they did

cause-exact = { $winners } { VERB($winners, "was", "were") } the first whose tiles made exactly 10: { $sum }.
cause-closest =
    Nobody made exactly 10, and { $winners } came closest with { $value }{ $is_tied ->
        [true] , since the larger of two equally close values wins.
       *[false] .
    }
cause-no-expression =
    { $is_ranked ->
        [true] Nobody's tiles made an expression, and { $winners } lacked the fewest.
       *[false] Nobody's tiles made an expression, so nothing separated the players.
    }
reason-exact = { $seat } made exactly 10, with { $sum }.
reason = { POSSESSIVE($seat) } best expression was { $sum }, which is { $distance } away from 10.
reason-no-expression =
    { $seat } { VERB($seat, "was", "were") } { $lacks ->
        [one] 1 tile
       *[other] { $lacks } tiles
    } short of an expression that used all { YOU($seat, "your", "their") } tiles.

practice-1 = You want tiles that make exactly 10. Every cube that you bid is gone, so start low: bid your 2.
practice-2 = It is yours. Bo bids 4 for the next lot. Match that with your own 4, and nobody gets it.
practice-3 = You must use every tile that you buy, and you need a sign before another number. Let this one go.
practice-end = The first to make 10 wins. A real lot is sold 5 seconds after its last bid, so plan ahead.
