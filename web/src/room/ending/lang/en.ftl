## NextGame

next-game = Another game, together
needs-more = needs { $n } more

## Ranking

last = { $isJoint ->
    [true] Joint last
   *[false] Last
}
place = { $isJoint ->
    [true] Joint{" "}
   *[false] {""}
}{ ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
immune = immune
# $sign is a plus or a minus. $reason is such as "as a prize", and can be empty.
payment = { $sign }{ $n ->
    [one] 1 garnet
   *[other] { $n } garnets
} { $reason }

## Result

ending-capped = The match reached its limit.
ending-lot = It stayed level, and went to lot.
ending-resigned = By resignation.
ending-ruled = The host gave the result.
ending-absent = By forfeit: { $seats } did not turn up to play.
ending-forfeit = By forfeit, after three missed moves.
nobody-wins = Nobody wins
wins = { $seats } { VERB($seats, "wins", "win") }
all-tie = Everyone ties
joint-winners = { $n } joint winners
among-winners = You are one of the winners.
came-joint-last = You came joint last.
came-last = You came last.
# $sharing is how many have that place.
came = You { $sharing ->
    [1] came
   *[other] came joint
} { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
} of { $of }.
result = Result
eliminated = { $seat } { VERB($seat, "is", "are") } eliminated.
tally = Wins so far
next-match-waiting = The next match is waiting.
join-next = Join the next match
rematch = Rematch
watch-next = Watch the next match
replay = Replay
all-games = All games
another-game = Another game
download-script = Download the script
script = Script

## Replay

step-of = Step { $at } of { $of }
pause = Pause
play = Play
back-to-result = Back to result
back = Back
previous-step = Previous step
step = Step
next-step = Next step
chapters = Go to a match
opening = The opening
ask-coach = Ask the coach
coach-other = Coach { $name }

story = The story

not-ranked = { $seats } played but did not compete, and { VERB($seats, "is", "are") } not ranked.
