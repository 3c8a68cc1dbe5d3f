## Events

# Round 0 is the opening announcement.
event-longest = { $round ->
    [0] At the start: the longest chain is { $length }.
   *[other] Round { $round } ends: the longest chain is { $length }.
}
event-numbered = In round { $round }, { $seat } { VERB($seat, "is", "are") } { $number }.
event-asked = { $from } { VERB($from, "asks", "ask") } { $to } to change seats.
event-swapped = { WHO($to) ->
    [you] { $to } and { $from } change seats.
   *[one] { $from } and { $to } change seats.
}
event-shown = The numbers are shown: { $numbers }.
objection-already-moved = You have changed seats this round.

## The view

view-round = Round { $round }. A chain of exactly { $goal } wins. The longest so far: { $lengths }.
view-ring = Round the ring: { $sitters }.
view-sitter = { $seat } ({ $number })
view-moved = Moved this round: { WHO($seats) ->
    [nobody] none
   *[many] { $seats }
}.
fault-numbers = Give X and 1 to { $highest }, once each.

## Moves and facts

move-swap = change seats with { $first }
move-swap-help = Ask someone to change seats with you, or agree to it.
move-decline = decline to change seats with { $first }
move-decline-help = Turn someone down.
move-withdraw = withdraw a request to { $first }
move-withdraw-help = Take back your request.
fact-number = my number in round { $second } is { $first }
fact-number-help = This is your number in that round.

## Options

option-chain = The length of a winning chain. Otherwise it is 5, or 4 with fewer than ten players.
option-wrap = The highest number links to 1.
option-round-time = The time for each round.
option-round-cap = After this many rounds nobody wins.
option-prize = The garnets for the third player in a winning chain.
option-ring = The order round the ring, by name. Otherwise it is drawn by lot.
option-numbers = Each seat's first number, or X, in seat order.

## Setting up, and payments

variant-aired = As aired
by-day-note = You can seal several changes of seat. The first that is still open at the closing is made.
fault-ring = Name every player.
fault-chain = It must be shorter than the ring.

## The group plan

plan-name = Seat Pact
plan-pitch = Let's share our numbers, and never refuse each other a swap. Anyone else gets our seats only when it suits us.

## Why the match ended as it did, and why each competitor placed where they did

cause = In round { $round }, { $winners } sat in a chain of exactly { $length } neighbours whose numbers counted up in order.
cause-no-chain =
    In { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, nobody made a chain of exactly { $length } neighbours whose numbers counted up in order.
reason-in-chain =
    { $seat } held the { $number } in a winning chain{ $is_third ->
        [true] , and came third in it, which takes the prize.
       *[false] .
    }
reason-x = { $seat } held the X at the end, which puts a player last.
reason-outside = { $seat } held the { $number }, and { VERB($seat, "was", "were") } not in a winning chain.

practice-1 = Neighbours whose secret numbers count up win. You are 3, and Bo's seat is no use to you. You get one swap a round, so decline.
practice-2 = Cy, Di and Flo have told you that they are 1, 2 and 4. Ed sits where the 3 belongs. Ask Ed to swap.
practice-end = A chain of exactly the right length wins, and the X is last. Every number goes up by one each round, and people may lie.
