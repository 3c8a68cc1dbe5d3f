is-caught = caught
next-points = next +{ $points }
polling = Who is the favourite to win? The top two start the teams.
pick-sealed = The next pick is sealed.
picking = { $seat } { VERB($seat, "picks", "pick") } a team-mate.
huddle = Next in the chair: { $seats }.
dark = The lights are out.
in-chair = Did anybody cross? “Somebody did” uses a call, and catches all who did. If nobody did, they get a free crossing.
freeing = A false call. The attackers choose who crosses for free.
your-team = Your team
team-of = { $name }'s team
calls-left = { $calls ->
    [one] 1 call
   *[other] { $calls } calls
} left
# Under the player in the chair. A call says that somebody crossed.
said-somebody = made a call
said-nobody = made no call
crossers = Crossed
unpicked = Not yet picked
caught = Caught
across = Across, unseen
false-call = A false call
nobody-crossed = Nobody crossed
team-plan = Your team's plan
plan = { WHO($seats) ->
    [nobody] nobody crosses
   *[many] { $seats } to cross
}
tip = { $from } told you: “{ $words }”
plan-hint = Tap who should cross, to suggest a plan. Then press “I'm done”.
send-plan = Suggest: { $names } to cross
send-empty-plan = Suggest: nobody crosses
stay = Stay
call = Somebody did
cross = Cross
tap-player = Tap a player
sealed = Sealed: { $name }
choose = Pick { $name }
vote = Vote for { $name }
