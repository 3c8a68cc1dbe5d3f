variant-s2e11 = As aired
variant-open = Everyone competes
gauge-piece = Which piece is to move: 1 for the contestants', 2 for the other.
gauge-token = How many rooms ahead of that piece your nearest token is.

option-singles = Each competitor's tokens that are worth one point.
option-doubles = Those that are worth two.
option-prize = The winner's garnets, if the players' piece finishes first.
option-turn-cap = The match ends after this many moves of each piece.
too-many-tokens = That makes { $tokens } tokens, and { $rooms } rooms can take one.

move-place = put { $first ->
    [any] any token
   *[other] a token worth { $first }
} in { $second ->
    [any] any room
   *[other] room { $second }
}
move-place-help = Put one of your tokens, worth 1 or 2, in an empty room.
move-go = press for a step
move-go-help = Press for one step.
move-stay = press for no step
move-stay-help = Press for none.
fact-going = I have pressed for a step
fact-going-help = You have sealed a step for this move.
fact-staying = I have pressed for no step
fact-staying-help = You have sealed no step for this move.

event-placed = { $seat } { VERB($seat, "puts", "put") } a token worth { $points } in room { $room }.
event-scored = { $seat } { VERB($seat, "scores", "score") } { $points }.
# $piece is one of these two names.
players-piece = The players' piece
rival-piece = The rival piece
piece-moved = { $piece } moves { $steps }, to room { $stop }.
piece-rode-up = { $piece } moves { $steps }, to room { $stop }, and rides up to { $to }.
piece-rode-down = { $piece } moves { $steps }, to room { $stop }, and rides down to { $to }.

view-lifts = Elevators: { $lifts }.
view-lift = { $from } to { $to }
view-player = { $seat } { VERB($seat, "has", "have") } { $points ->
    [one] 1 point
   *[other] { $points } points
}, and tokens in { $rooms }.
view-double = { $room } (double)
view-piece = { $piece } is in room { $room }.
view-next = { $piece } moves next.

## The group plan

plan-name = Mind the Elevators
plan-pitch = Let's press together near the elevators, so that our piece never rides down and the rival one never rides up. There's only a prize if ours gets there first.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $is_tied ->
        [true] { $winners } tied for the most points, { $points }, and won by holding more garnets.
       *[false] { $winners } scored the most points from pieces that stopped on { YOU($winners, "your", "their") } tokens: { $points }.
    }
reason =
    { $seat } scored { $points } from pieces that stopped on { YOU($seat, "your", "their") } tokens{ $is_tied ->
        [true] , and the tie went to whoever held more garnets.
       *[false] .
    }

practice-1 = You score whenever a piece stops on your token. Both pieces start in room 1. Put your token in room 4.
practice-2 = Everyone secretly presses for one step or none. You need 3 steps in all, and expect two from the others. Add yours.
practice-3 = Now the other piece moves, and it pays too. This time three others will press for a step, so press for none.
practice-end = Two stops, 4 points. In a real match you must talk to learn what the others will press, and they may lie.
