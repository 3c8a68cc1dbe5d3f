## Events. $setting is "wild" in Food Chain, and "office" in Layoff.

event-dealt = { $seat } { VERB($seat, "is", "are") } the { $role }.
event-disguised = { $seat } will look like the { $role } to anyone who peeks.
event-predicted = { $seat } { VERB($seat, "predicts", "predict") } a win for the { $role }.
event-peeked = { $seat } { VERB($seat, "peeks", "peek") } at { $at }, and { VERB($seat, "is", "are") } shown the { $shown }.
# $places is a `place-holds` for each place.
event-moved = Round { $round }. { $places }
place-holds = { $place }: { $seats }.
attack-fails = { $by } { VERB($by, "tries", "try") } to { $setting ->
    [office] fire
   *[wild] attack
} { $on }, and nothing happens.
attack-succeeds = { $by } { $setting ->
    [office] { VERB($by, "fires", "fire") }
   *[wild] { VERB($by, "attacks", "attack") }
} { $on }.
attack-backfires = { $setting ->
    [office] { $by } { VERB($by, "tries", "try") } to fire { $on }, and { VERB($by, "is", "are") } fired instead.
   *[wild] { $by } { VERB($by, "tries", "try") } to attack { $on }, and { VERB($by, "dies", "die") } instead.
}
event-fell = { $setting ->
    [office] { $seat } { VERB($seat, "is", "are") } fired.
   *[wild] { $seat } { VERB($seat, "dies", "die") }.
}
event-starved = { $seat } { VERB($seat, "starves", "starve") }.
event-unmasked = The cards are shown: { $roles }.
event-fell-short = { $seat } { VERB($seat, "has", "have") } not made the quota, and { $setting ->
    [office] { VERB($seat, "is", "are") } fired.
   *[wild] { VERB($seat, "dies", "die") }.
}
event-reinstated = { $seat } { VERB($seat, "is", "are") } reinstated.
event-guests-won = Guests who have met their goal: { $guests }.

## Goals. Each is the $goal of `card`.

goal-survive = you are { $setting ->
    [office] employed
   *[wild] alive
} at the end
goal-topple = the { $role } is { $setting ->
    [office] fired
   *[wild] dead
}
goal-with = the { $role } wins
goal-against = the { $role } loses
goal-toll = { $toll } or more are { $setting ->
    [office] fired
   *[wild] dead
}
goal-predict = the role that you predict wins
goal-savings = { $setting ->
    [office] the salaries of those fired reach at least { $total }, and { $keep } or more are employed
   *[wild] the salaries of those dead reach at least { $total }, and { $keep } or more are alive
}

## Powers

power-starves = { $limit ->
    [one] You starve unless you eat every round.
   *[other] You starve after { $limit } rounds in a row without food.
}
power-quota = { $setting ->
    [office] To keep your job, those you fire must earn { $quota } between them.
   *[wild] To survive, those you attack must earn { $quota } between them.
}
power-harmless = You cannot { $setting ->
    [office] fire
   *[wild] attack
} anyone.
power-deadly = Whoever of another rank tries to { $setting ->
    [office] fire you is fired.
   *[wild] attack you dies.
}
power-herd = You are safe while all who are left of the { $setting ->
    [office] union
   *[wild] herd
} are together.
power-disguises = You choose what a peek at you shows.
power-knows = You know the { $role }.
power-saved-by = You are reinstated if the { $role } wins.
power-flies = You can fly.
power-peeks = You have { $peeks } peeks.

## The view

view-preparing = Disguises and predictions are being chosen.
view-peeking = It is time to peek.
view-round = Round { $round } of { $last }.
view-out = Out: { $seats }.
card = { $seat }: the { $role } (rank { $rank }, home { $home }). You win if { $goal }.
card-without-home = { $seat }: the { $role } (rank { $rank }, no home). You win if { $goal }.
view-peek = { $by } saw { $at } as the { $shown }.

## Faults in a host's table. $at is an option or a role, as it is typed.

fault-at = { $at }: { $cause }
fault-number = { $typed } is not a number from { $least } to 9999.
fault-size = It needs { $seats } different roles, one for each seat.
fault-missing = { $at }: { $missing } is not another role in the table.
fault-must-fly = { $at }: with that home, it must fly.
fault-roles = Name each of these once: { $wanted }.

## Moves and facts

move-disguise = disguise { $first }
move-disguise-help = If your card allows it, choose the role that a peek at you will show.
move-predict = predict { $first }
move-predict-help = If your card wins by it, name the role that you think will win.
move-peek = peek at { $first }
move-peek-help = Before the first round, look at someone's card.
move-go = go to { $first }
move-go-help = Choose your place for the round.
move-attack = { $verb ->
    [fire] fire { $first }
   *[attack] attack { $first }
}
move-attack-help = Once a round, try to put out someone who is in the same place.
fact-am = I am the { $first }
fact-am-help = This is your role.
fact-saw = I peeked at { $first } and saw the { $second }
fact-saw-help = This is what a peek showed you.

## Options

option-rounds = How many rounds.
option-round-time = The time for each round.
option-upward-fatal = Going for someone of a higher rank puts you out.
option-prize = The garnets for each winner.
option-table = Your own role table, with a role for each seat. The rule page says how to write one.
option-roles = Each seat's role, in seat order.

## The group plan

plan-name = Open Cards
plan-pitch = Let's tell each other our roles and what we peeked at, and never go after one another. We'll know whom to hunt and whom to avoid.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    Each secret role had a goal of its own, and { WHO($winners) ->
        [nobody] no competitor met theirs.
       *[many] { $winners } won by meeting { YOU($winners, "yours", "theirs") }.
    }
# In these, $own is the player's role.
reason-survived =
    { $seat }, the { $own }, had to stay { $setting ->
        [office] employed
       *[wild] alive
    } to the end, and did.
reason-reinstated = { $seat }, the { $own }, { VERB($seat, "was", "were") } out, but { VERB($seat, "was", "were") } brought back because the { $patron } won.
reason-killed =
    { $seat }, the { $own }, { VERB($seat, "was", "were") } { $setting ->
        [office] fired
       *[wild] eaten
    } in round { $round } by { $other }, the { $role }.
reason-backfired =
    { $seat }, the { $own }, { $setting ->
        [office] { VERB($seat, "was", "were") } fired in round { $round } for trying to fire
       *[wild] died in round { $round } by attacking
    } { $other }, the { $role }.
reason-starved =
    { $seat }, the { $own }, starved in round { $round }, after { $hunger ->
        [one] 1 round
       *[other] { $hunger } rounds
    } without a kill.
reason-fell-short =
    { $seat }, the { $own }, had to { $setting ->
        [office] fire staff
       *[wild] kill prey
    } worth { $quota } in salaries to stay in, and reached { $cut }.
reason-topple =
    { $seat }, the { $own }, needed the { $role } to be { $setting ->
        [office] fired
       *[wild] dead
    } at the end, which { $is_met ->
        [true] happened
       *[false] did not happen
    }.
reason-with =
    { $seat }, the { $own }, needed the { $role } to win, which { $is_met ->
        [true] happened
       *[false] did not happen
    }.
reason-against =
    { $seat }, the { $own }, needed the { $role } to lose, which { $is_met ->
        [true] happened
       *[false] did not happen
    }.
reason-predict =
    { $seat }, the { $own }, had to name a winning role, and { VERB($seat, "was", "were") } { $is_met ->
        [true] right
       *[false] wrong
    } to pick the { $role }.
reason-toll =
    { $seat }, the { $own }, needed { $toll } or more to be { $setting ->
        [office] fired
       *[wild] dead
    }, and the count was { $count }.
reason-savings =
    { $seat }, the { $own }, needed to save { $total } in salaries with at least { $keep } still { $setting ->
        [office] employed
       *[wild] alive
    }, and saved { $saved } with { $left } left.
