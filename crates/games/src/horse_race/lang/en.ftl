variant-scamming = Scamming
variant-confined = Confined, with guests
by-day-note = The confined race is played live, since its option `live` is on.
option-talk-time = The time for talking before the first round.
option-chips = Each player's chips.
option-limit = The most chips that a player bets in a round.
option-price = The garnets that a clue costs.
option-price-rise = How much the price goes up with each sale.
option-one-buyer = Each clue in the shop is sold only once.
option-later-clues = Everyone gets another clue after rounds 3, 6 and 9.
option-split-pot = The backers of each of the top two share half of all the chips bet.
option-chips-per-garnet = The chips that earn a garnet at the end.
option-clues = The clues of the broadcast, s1e5 or s1e10, with a race that fits them.
option-moves = Each horse's twelve moves in turn, such as "213021321330, …".
fault-too-few-clues = That set has too few clues for everyone to get one.
fault-moves-and-clues = Fix the moves or the clues, not both.
fault-unpaired = Each competitor needs one guest.
fault-moves = Give twelve moves of 0 to 3 for each of eight horses.
fault-dead-heat = Two horses finish in a dead heat.

move-bet = bet on { $first ->
    [any] any horse
   *[other] { $first }
}
move-bet-help = Bet a chip for each number, such as "bet 3 3 8", or "bet nothing".
move-buy = buy { $first ->
    [any] any clue
   *[other] clue { $first }
}
move-buy-help = Buy clue 1, 2 or 3 from the shop. Nobody learns who bought it.
move-order = order { $first } and { $second }
move-order-help = When confined: ask your guest to make these bets, first with your chips and then with their own.
move-place = place { $first } and { $second }
move-place-help = As a guest: bet your partner's chips, and then your own.
move-visit = visit { $first }
move-visit-help = As a guest: go to a competitor's room, to talk with whoever is there.
move-shield = give { $first } immunity
move-shield-help = When you and your guest have both won: give the second immunity away.
plan-name = Pooling Clues
plan-pitch = One clue says little, but a few together point to the winners. Let's tell each other ours, truthfully.
paid-for-clue = for a clue

clue-beats = horse { $first } beats { $second }
clue-beats-help = One horse finishes ahead of another.
clue-chain = horse { $first } beats { $second } beats { $third }
clue-chain-help = Three horses finish in this order, with others perhaps between them.
clue-pips = horse { $first } is just ahead of { $second }
clue-pips-help = One horse finishes in the place just ahead of another.
clue-pips-behind = horse { $first } is just ahead of { $second } and behind { $third }
clue-pips-behind-help = The same, somewhere behind a third.
clue-both-beat = horses { $first } and { $second } beat { $third } without winning
clue-both-beat-help = Two horses finish ahead of a third, and neither wins.
clue-places = horse { $first } is in the top three
clue-places-help = A horse is in the top three.
clue-comes = horse { $first } comes in place { $second }
clue-comes-help = A horse's exact place.
clue-sum = the top three add up to { $first }
clue-sum-help = What the numbers of the top three add up to.
clue-lowest = the lowest of the top three is in place { $first }
clue-lowest-help = Which of the top three has the lowest number.
clue-outnumbers = place { $first } has a higher number than place { $second }
clue-outnumbers-help = The horse in one place has a higher number than the horse in another.
clue-leader = the leader after round { $first } comes in place { $second }
clue-leader-help = The place of a horse that leads after a round.
clue-last = the last after round { $first } comes in place { $second }
clue-last-help = The place of a horse that is last after a round.
clue-idler = a horse that stands still in round { $first } comes in place { $second }
clue-idler-help = The place of a horse that stands still in a round.

## Clues in full, without their full stops. The arguments are those of the notation, in order.

told-beats = Horse { $first } finishes ahead of horse { $second }
told-chain = Horse { $second } finishes behind horse { $first }, and ahead of horse { $third }
told-pips = Horse { $first } finishes one place ahead of horse { $second }
told-pips-behind = Horse { $first } finishes one place ahead of horse { $second }, and somewhere behind horse { $third }
told-both-beat = Horses { $first } and { $second } both finish ahead of horse { $third }, and neither is first
told-places = Horse { $first } is first, second or third
told-comes = Horse { $first } comes { $second ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}
told-sum = The first three horses' numbers total { $first }
told-lowest = Among the first three, the lowest number comes { $first ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}
told-outnumbers = The { $first ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
} horse's number is higher than the { $second ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}'s
told-leader = A horse that is in front after round { $first } comes { $second ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}
told-last = A horse that is at the back after round { $first } comes { $second ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}
told-idler = A horse that stands still in round { $first } comes { $second ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}
told-as-sentence = { $clue }.

## What happens

event-shown = A clue for { $seat }: { $clue }
event-announced = A clue for everyone: { $clue }
event-sold = Somebody buys clue { $envelope }.
event-ran = Round { $round }. Horses 1 to 8 are on: { $spaces }.
# In place of the space of a horse that has finished.
space-home = home
event-ordered = { $seat } { VERB($seat, "asks", "ask") } for { $own } with { YOU($seat, "your", "their") } own chips, and { $guests } with { YOU($seat, "your", "their") } guest's.
event-backed = Chips on horses 1 to 8: { $totals }.
event-visited = { $seat } { VERB($seat, "goes", "go") } to { POSSESSIVE($host) } room.
event-finished = The horses finish { $order }. Chips won: { $chips }.
event-shielded = { $seat } { VERB($seat, "is", "are") } safe twice over, and { VERB($seat, "shields", "shield") } { $other }.

objection-horse-closed = Betting closes on a horse from space { $from_space }.
objection-too-many-chips = You can bet { $most ->
    [one] 1 chip
   *[other] { $most } chips
} this round.

view-shop = A clue costs { $price ->
    [one] 1 garnet
   *[other] { $price } garnets
}. Sales of clues 1 to 3: { $sold }.
view-clue = Clue: { $clue }
view-purse = { $seat } { VERB($seat, "has", "have") } { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}, and { VERB($seat, "has", "have") } backed { $staked }.
view-result = The result is { $order }.

## Why the match ended as it did, and why each competitor placed where they did

cause = Horses { $first } and { $second } came first and second, and { $winners } won the most chips on them: { $points }.
cause-purses =
    Horses { $first } and { $second } came first and second, and the two purses that won most on them were on the side of { $winners }{ $is_tied ->
        [true] , after a tie that went by garnets and then by lot.
       *[false] .
    }
# $is_guests is whether the better of their two purses was the one that their guest held.
reason =
    { $is_guests ->
        [true] { POSSESSIVE($seat) } guest
       *[false] { $seat }
    } had { $on_first ->
        [one] 1 chip
       *[other] { $on_first } chips
    } on horse { $first } and { $on_second } on horse { $second }, which won { $won }: the pot of { $pot }, shared among { $winning ->
        [one] 1 winning chip
       *[other] { $winning } winning chips
    }, paid about { $rate } for each, rounded down.
reason-split =
    { $is_guests ->
        [true] { POSSESSIVE($seat) } guest
       *[false] { $seat }
    } had { $on_first } of the { $all_first ->
        [one] 1 chip
       *[other] { $all_first } chips
    } on horse { $first } and { $on_second } of the { $all_second } on horse { $second }, which won { $won }: each horse paid half of the pot of { $pot }.
reason-missed = { $seat } had no chips on horse { $first } or horse { $second }, the only two that paid.
reason-shielded = { $seat } { VERB($seat, "was", "were") } made immune by { $winner }, whose side had both of the best purses.

practice-1 = The race is already fixed, and every clue to it is true. The more you know, the better you bet. Buy the first clue in the shop.
practice-2 = Only the first two horses pay. One of your clues says that horse 3 beats horse 8, so put a chip on horse 3.
practice-end = You bet after every round, and chips that you never bet are lost. Trade clues with the others, who may lie. Most chips wins.
