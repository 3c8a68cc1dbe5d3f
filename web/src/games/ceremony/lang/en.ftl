sparing = { $seat } { VERB($seat, "gives", "give") } the spare immunity.
picking = { $seat } { VERB($seat, "picks", "pick") } an opponent.
vote = Vote for who goes to the death match.
voting = { $hasGuests ->
    [true] The winners, guests too, choose who goes to the death match.
   *[false] The winners choose who goes to the death match.
}
garnets = { $n ->
    [one] 1 garnet
   *[other] { $n } garnets
}
death-match = Death match
named = In the death match
tally = The vote
# The voters' names follow.
votes-for = { $n ->
    [one] 1 vote for { $seat }:
   *[other] { $n } votes for { $seat }:
}
exposed = Exposed
came-last = { $isTied ->
    [true] tied last
   *[false] came last
}
immune = Immune
won = won
spared = spared
tap-player = Tap a player
sealed = Sealed: { $name }
confirm = { $step ->
    [spare] Make immune: { $name }
    [nominate] Send { $name }
   *[pick] Face { $name }
}
