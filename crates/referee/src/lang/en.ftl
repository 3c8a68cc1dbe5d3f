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

## Why a match ended, and why a competitor placed where they did, in the endings that all games share

cause-resigned = { $leavers } resigned.
cause-forfeit = { $leavers } missed three moves in a row, and so forfeited.
cause-no-show = { $leavers } did not check in to play, and so forfeited.
cause-forfeit-by-lot = Both players were absent, and a lot chose { $leavers } to forfeit.
cause-lot = The match was still level after every tie-break, so a lot gave { $winners } the win.
cause-lot-at-limit = The match reached its limit with nobody ahead, so a lot gave { $winners } the win.
cause-time-limit = Time ran out, and { $winners } { VERB($winners, "was", "were") } ahead.
# $cause is a whole sentence.
cause-without-leavers = { $cause } That leaves out { $leavers }, who resigned.
reason-resigned = { $seat } resigned, which puts a player last.
reason-forfeit = { $seat } let the clock run out on three moves in a row.
reason-no-show = { $seat } did not check in for the sitting.
reason-absent-by-lot =
    { $seat } { VERB($seat, "was", "were") } absent, and { $has_left ->
        [true] lost
       *[false] won
    } the lot.
reason-stayed = { $seat } stayed in the match, and so finished ahead of { $leavers }.
reason-lot =
    { $has_won ->
        [true] { $seat } finished in a tie, and won the lot.
       *[false] { $seat } finished in a tie, and { VERB($seat, "was", "were") } given this place by lot.
    }
