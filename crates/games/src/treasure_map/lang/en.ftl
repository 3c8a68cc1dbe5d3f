option-steps = The steps in a turn.
option-diagonal = A step can be diagonal.
option-turn-cap = After this many turns each, it goes to lot.
option-treasure = The treasure's square, such as C6.
option-mines = The mines' squares: one on its file, and one on its rank.
bad-mines = One must be on the treasure's file, and the other on its rank.

move-walk = move { $first }
move-walk-help = Walk to any square within the steps that you have left.
move-detect = test for metal
move-detect-help = Learn in secret whether there is metal under you.
move-dig = dig
move-dig-help = Dig where you stand. It ends your turn.
move-end = end the turn
move-end-help = End your turn.
objection-too-far = That is { $distance ->
    [one] 1 step
   *[other] { $distance } steps
} away, and you have { $steps_left } left.

event-told = { $seat } { VERB($seat, "is", "are") } told that the treasure is between { $from } and { $to }.
event-walked = { $seat } { VERB($seat, "walks", "walk") } to { $to }.
event-tested = { $seat } { VERB($seat, "uses", "use") } the detector on { $square }.
event-read = { $beeps ->
    [true] At { $square } it beeps.
   *[false] At { $square } it is silent.
}
event-dug = { $seat } { VERB($seat, "digs", "dig") } at { $square }, and { VERB($seat, "finds", "find") } { $find ->
    [mine] a mine
    [treasure] the treasure
   *[nothing] nothing
}.
event-missed = { $seat } { VERB($seat, "misses", "miss") } a turn.
event-doubled = { POSSESSIVE($seat) } sixth turn is two turns.

view-hunter = { $seat } { VERB($seat, "is", "are") } on { $square }, and { VERB($seat, "has", "have") } tested { $tested }.
view-known = { YOU($seat, "Your", "Their") } line: { $line }. Beeps: { $beeps }.
view-turn = Turn { $round }: { $seat } { VERB($seat, "has", "have") } { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} left. Dug in vain: { $holes }.

## Why the match ended as it did, and why each competitor placed where they did

cause-treasure = { $seat } dug up the treasure, at { $treasure }.
cause-mine = { $seat } dug up a mine at { $square }, and the treasure was at { $treasure }.
reason-treasure =
    { $seat } found the treasure, after testing { $tested ->
        [one] 1 square
       *[other] { $tested } squares
    } with the detector.
reason-mine = { $seat } dug up a mine, which loses at once.
reason-no-mine = { $seat } won by keeping clear of the mines.
reason-searching =
    { $seat } had not dug up the treasure, after testing { $tested ->
        [one] 1 square
       *[other] { $tested } squares
    } with the detector.

practice-1 = You know that the treasure is in column C, and Bo knows its row. You have 5 steps a turn. Walk to C4.
practice-2 = Use your detector here. Only you hear the result, but Bo sees where you use it.
practice-3 = A beep: it is the treasure or a mine. You cannot dig in the same turn, so end it and watch Bo.
practice-4 = Bo is searching row 4, which crosses your column right here. Dig.
practice-end = The treasure wins, and a mine loses. Watch where your rival searches, and do not give your own line away.
