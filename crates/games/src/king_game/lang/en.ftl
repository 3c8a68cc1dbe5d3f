## Events

event-crowned = Round { $round }: { $king } { VERB($king, "is", "are") } king.
event-split = { $king } { VERB($king, "sets", "set") } { $group } apart from { $rest }.
event-defied = { $seat } { VERB($seat, "defies", "defy") } the king, and { VERB($seat, "changes", "change") } group.
event-scored = { WHO($scorers) ->
    [nobody] Nobody scores.
   *[many] A point for { $scorers }.
}

## The view

view-points = Points: { $points }.
view-king = { $king } { VERB($king, "is", "are") } king. Still to be: { WHO($heirs) ->
    [nobody] none
   *[many] { $heirs }
}.
view-groups = The groups: { $group }; and { $rest }. Treason costs { $price ->
    [one] 1 garnet
   *[other] { $price } garnets
}.
view-signal = { $seat } { VERB($seat, "signals", "signal") } { $signal }.

## Moves and facts

move-elect = vote for { $first } as king
move-elect-help = Vote for the first king.
move-signal = signal { $first ->
    [any] either way
   *[other] { $first }
}
move-signal-help = Choose your secret signal for the next two rounds: up or down.
move-split = split { $first }
move-split-help = As king, name one group. Everyone else is the other.
move-treason = commit treason
move-treason-help = Pay to move to the other group. You can do it once in the match.
move-obey = obey
move-obey-help = Stay where the king has put you.
move-crown = pass the crown to { $first }
move-crown-help = As king, hand the crown to someone who has not had it.
fact-showing = my signal is { $first }
fact-showing-help = This is your signal.

## Options

option-talk-time = The time for talking before signals are chosen.
option-treason = What the first treason costs. Each one after it costs a garnet more.
option-prize = The garnets for each player who is not last.

## Setting up, and payments

variant-aired = As aired
paid-treason = for treason

## The group plan

plan-name = Split Signals
plan-pitch = Half of us signal up and half down, so our kings can put us where we'll score. And we hand each other the crown when the signals can be read.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $winners } most often gave the rarer signal in { YOU($winners, "your", "their") } group: in { $points } of { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }.
reason =
    { $points ->
        [0] { $seat } never gave the rarer signal in { YOU($seat, "your", "their") } group, and so scored nothing.
        [one] { $seat } scored 1, for giving the rarer signal in { YOU($seat, "your", "their") } group in round { $rounds }.
       *[other] { $seat } scored { $points }, for giving the rarer signal in { YOU($seat, "your", "their") } group in rounds { $rounds }.
    }

practice-1 = You score if your secret signal is the rarer one in your group. Suppose that Bo and Cy have promised down. Signal up.
practice-2 = You are king, so you make the two groups. Put yourself with Bo and Cy, where up will be the rarer signal.
practice-3 = You scored. Each king names the next, so choose a friend: crown Bo.
practice-end = A signal is held for two rounds, so scoring gives yours away. Once in the match you can pay to change group.
