## The moves that every game has

house-move-ready = ready
house-move-ready-help = Say that you need no more time. An open phase ends once everyone has.
house-move-resign = resign
house-move-resign-help = Leave the match, and lose it.
house-move-give = give { $first } to { $second }
house-move-give-help = Give garnets away. A competitor cannot during their own death match.
house-move-first = first { $first }
house-move-first-help = Say who starts, when the choice is yours.
house-move-away = away
house-move-away-help = As a helper, have a bot play your seat for the rest of this match.
house-move-here = here
house-move-here-help = Take your seat back from a bot, as any other move does too. By the day, check in for a live match.

## Refusals

move-refusal-match-over = The match is over.
move-refusal-no-such-seat = There is no such seat.
move-refusal-resigned = You have resigned.
move-refusal-not-your-move = It is not your move. The match is waiting for { $awaited }.
move-refusal-opener-not-chosen = { $chooser } must say who starts, with "first NAME".
move-refusal-no-garnets = You have no garnets to give.
move-refusal-house-move-closed = You cannot use "{ $verb }" now. { $help }
# $refusal is another refusal, as a whole sentence.
move-refusal-garnets-set-aside =
    { $refusal } Your open offers hold { $garnets ->
        [one] 1 garnet
        [any] any garnets
       *[other] { $garnets } garnets
    }, until they are answered or you retract them.
ruling-refusal-no-clock = No clock is running.
ruling-refusal-not-started = The game has not started.
ruling-refusal-nothing-to-rule-on = The game has nothing to rule on now. A ruling is "ruling extend 30s", "ruling close", "ruling garnets -2 for NAME" or "ruling winners = NAMES, losers = NAMES".
ruling-refusal-no-open-result = No result is open to a ruling now.
