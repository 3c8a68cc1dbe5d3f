## Events

event-captains = The favourites are { $first } and { $second }, and { WHO($first) ->
    [you] you
   *[one] { YOU($second, "you", "they") }
} pick the teams.
event-joined = { $seat } { VERB($seat, "joins", "join") } { POSSESSIVE($captain) } team.
event-planned = { POSSESSIVE($seat) } plan: { WHO($crossers) ->
    [nobody] nobody crosses.
   *[many] { $crossers } to cross.
}
event-darkened = Round { $round }: { $defender } { VERB($defender, "takes", "take") } the chair, and the lights go out.
event-lit = { $called ->
    [true] { $defender } { VERB($defender, "says", "say") } that somebody crossed. { WHO($crossers) ->
        [nobody] Nobody did.
       *[many] Caught: { $crossers }.
    }
   *[false] { $defender } { VERB($defender, "says", "say") } that nobody crossed. { WHO($crossers) ->
        [nobody] Nobody did.
       *[many] Across, and scoring: { $crossers }.
    }
}
event-freed = { $seat } { VERB($seat, "crosses", "cross") } for free.

## The view

view-round = Round { $round }.
view-team = { $points ->
    [one] 1 point
   *[other] { $points } points
}, { $calls ->
    [one] 1 call
   *[other] { $calls } calls
} left: { $members }.
view-caught = { $seat } (caught)
view-crossed = { $seat } (crossed { $times })
view-chair = { $defender } { VERB($defender, "is", "are") } in the chair.
view-plan = Your team's plan: { WHO($crossers) ->
    [nobody] nobody crosses.
   *[many] { $crossers } to cross.
}

## Moves and facts

move-tip = name { $first } as the favourite
move-tip-help = In the poll, name the favourite to win. It cannot be yourself.
move-choose = choose { $first } for the team
move-choose-help = Pick someone for your team.
move-plan = suggest that the next to cross be { $first }
move-plan-help = Tell your team who you think should cross next, or "nothing". It binds nobody.
move-cross = cross the line
move-cross-help = In the dark, cross the line.
move-stay = stay behind the line
move-stay-help = In the dark, keep behind it.
move-call = call a crossing
move-call-help = From the chair, say that somebody crossed.
move-clear = say that nobody crossed
move-clear-help = From the chair, say that nobody did.
move-free = give { $first } the free crossing
move-free-help = After a false call, vote for who crosses for free.
fact-crossing = we plan to cross in round { $first }
fact-crossing-help = Your team's plan for that round is to cross.
fact-staying = we plan to stay in round { $first }
fact-staying-help = Its plan is that nobody does.

## Options

option-chain-pick = Whoever was picked last for a team picks next. Otherwise the captain picks everyone.
option-dark-time = How long the lights stay out.
option-calls = How often each team can say that somebody crossed. Otherwise it is once less than its size.
option-prize = The garnets for each winner.

## Setting up, and payments

variant-main-match = The Main Match
variant-death-match = The death match, between captains

## The group plan

plan-name = Inside Job
plan-pitch = Vote for me, and we'll pick each other for one team. If one of us ends up on the other side, they stay quiet in the chair while we all walk across.

## Why the match ended as it did, and why each competitor placed where they did

cause = { POSSESSIVE($captain) } team scored more by crossing the line in the dark, { $points } to { $other }.
cause-level =
    The two teams finished level, on { $points ->
        [one] 1 point
       *[other] { $points } points
    } each.
reason =
    { $crossings ->
        [0] { $is_caught ->
            [true] { $seat } { VERB($seat, "was", "were") } caught at the first try, and the team scored { $points }.
           *[false] { $seat } never crossed, and the team scored { $points }.
        }
       *[other] { $seat } crossed { $crossings ->
            [one] once
           *[other] { $crossings } times
        }, for { $own } of the team's { $points }{ $is_caught ->
            [true] , before being caught.
           *[false] .
        }
    }
reason-no-team = { $seat } { VERB($seat, "was", "were") } on neither team, and so scored nothing.

practice-1 = The lights are out, and Bo is in the chair. Crossing the line scores, unless Bo calls it. Risk it.
practice-2 = You got across. Now you take the chair, and the other team is behind and in a hurry. Say that somebody crossed.
practice-end = You caught two, and they are out. But calls are few, and a false one gives a free crossing. The team with most points wins.
