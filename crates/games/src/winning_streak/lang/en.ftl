variant-eleven = Eleven opponents
variant-ten = Ten opponents
variant-returning = The eliminated return
option-talk-time = The time for talking, once the order is known.
option-order = Every opponent by name, in the order in which they are met in every game.
fault-order = Name everyone but the two competitors.

move-throw = throw { $first ->
    [any] anything
   *[other] { $first }
} against { $second }
move-throw-help = Make your throw: rock, paper or scissors. In play, "throw rock" is enough.
fact-threw = I have sealed { $first }
fact-threw-help = This is the throw that you have sealed.

event-lined = The order is: { $order }.
event-returned = Back from elimination, and joining the line: { $seats }. The order is now { $order }.
event-drew = { $runner } and { $opponent } both throw { $throw }, and go again.
event-thrown = { POSSESSIVE($runner) } { $throw } meets { POSSESSIVE($opponent) } { $answer }.
verdict-won = A win: { $streak } in a row.
verdict-drawn-out = A tenth draw counts as a loss.
verdict-lost = A loss.

view-order = Order: { $order }.
view-returning = Joining the line: { $seats }.
view-run = { $seat }: best streak { $best }.
# $marks has a W for each win and an L for each loss.
view-run-with-marks = { $seat }: best streak { $best }. { $marks }
view-facing = { $runner } { VERB($runner, "faces", "face") } { $opponent }.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner } had the longer run of wins at rock, paper, scissors, by { $points } to { $other }.
reason =
    { $seat } won { $won } of { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }, with a longest run of { $points }.

practice-1 = You play rock, paper, scissors down the line. In the talk, Cy promised to throw scissors. Throw rock.
practice-2 = That is one in a row. Di promised to throw rock, so throw paper.
practice-end = Di lied, and broke your streak. The longer run of wins takes the match, so find friends who stand side by side.
