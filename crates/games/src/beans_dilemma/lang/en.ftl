variant-aired = As aired
option-red = The red team, by name. Otherwise the teams are drawn by lot.
option-beans = Each player's beans. A smaller team gets more each, to make up the same total.
option-wins = The points that win.
option-round-time = The length of a round.
option-round-cap = After this many rounds, most points wins.
fault-red = Name half of the players.

move-beans = put { $first ->
    [one] 1 bean
    [any] any beans
   *[other] { $first } beans
} in the jar
move-beans-help = Put this many of your beans in the jar. Zero is allowed.
fact-left = I have { $first ->
    [one] 1 bean
   *[other] { $first } beans
} left
fact-left-help = You have this many beans left.
fact-sealed = I am putting in { $first ->
    [one] 1 bean
   *[other] { $first } beans
}
fact-sealed-help = You have sealed this many for this round.
plan-name = Equal Shares
plan-pitch = We all put in the same number of beans, and enough to win in straight rounds. Nobody shirks, so we finish level and share the win.

event-teams = Red: { $red }. Blue: { $blue }.
round-to-red = Red takes the round. Blue put in { $beans ->
    [one] 1 bean
   *[other] { $beans } beans
}.
round-to-blue = Blue takes the round. Red put in { $beans ->
    [one] 1 bean
   *[other] { $beans } beans
}.
round-tied = The round is tied, at { $beans ->
    [one] 1 bean
   *[other] { $beans } beans
} each.
event-won = The { $team } team wins.

view-team = { $team ->
    [red] Red
   *[blue] Blue
} ({ $members }): { $points ->
    [one] 1 point
   *[other] { $points } points
}.
view-locker = { $seat } { VERB($seat, "has", "have") } { $beans ->
    [one] 1 bean
   *[other] { $beans } beans
}.

## Why the match ended as it did, and why each competitor placed where they did

cause = The { $team } team won the jar in more rounds, { $rounds } to { $other }, and on that team { $winners } kept the most beans.
cause-ahead = The { $team } team was ahead when the beans or the rounds ran out, and on that team { $winners } kept the most beans.
cause-more-beans = The teams finished level, so the { $team } team won by having more beans left, and on it { $winners } kept the most.
cause-lot = The teams finished level on rounds and on beans, so the { $team } team won by lot, and on it { $winners } kept the most beans.
reason =
    { $seat } kept { $kept } of { $allotted ->
        [one] 1 bean
       *[other] { $allotted } beans
    }{ $place ->
        [first] , the most on the winning { $team } team.
        [won] , on the { $team } team, which won.
        [lost] , on the { $team } team, which lost.
       *[last] , the fewest on the losing { $team } team.
    }

practice-1 = You and Bo are a team. The team that puts more beans in the jar scores. Put in 3.
practice-2 = Your team scored. But the winner is whoever on it keeps most beans, and nobody sees what you give. Put in none.
practice-end = Bo paid for that point, and you kept your beans. If you both hold back, though, your team loses.
