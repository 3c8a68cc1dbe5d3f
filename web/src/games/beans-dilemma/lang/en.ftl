left = { $n } left
claim = says { $n }
team = { $team ->
    [red] red
   *[blue] blue
}
the-team = The { $team } team
points = { $n ->
    [one] 1 point
   *[other] { $n } points
}
members = Members
takes-round = { $team } takes the round
tie = A tie
round = Round { $n }
locker = Your locker: { $n ->
    [one] 1 bean
   *[other] { $n } beans
}
locker-empty = Your locker is empty
beans = Beans
sealed = Sealed: { $n ->
    [one] 1 bean
   *[other] { $n } beans
}
put-in = Put in { $n }, keep { $kept }
rounds = Rounds played
round-won = { $team } won. The losers put in { $n }.
round-tied = Tied, at { $n } each.
you-gave = You: { $n }

jar = The { $team } jar: { $beans }
not-known = not known
