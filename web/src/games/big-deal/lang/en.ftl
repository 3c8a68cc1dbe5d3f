colour = { $colour ->
    [red] red
    [blue] blue
    [green] green
    [yellow] yellow
   *[white] white
}
# One character, for those who cannot tell the colours apart.
initial = { $colour ->
    [red] R
    [blue] B
    [green] G
    [yellow] Y
   *[white] W
}
missing = { $colour }, missing
combination = The combination
points-left = To deal with

done = It's a deal
no-deal = No deal
# $points is one of the next two messages, in bold.
leads = { $seat } { VERB($seat, "leads", "lead") }, and { VERB($seat, "keeps", "keep") } what is left of { $points }.
some-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
the-points = the points
hire = Hire { $colours }, or fold.
wanted = Wanted: { $colours }.
talk = Talk before the round. Everyone will lead once.

leader = leads
your-partner = your partner
partner-of = with { $seat }
guest = guest
terms = { $colour } for { $points }
asks = asks { $points } for { $colour }
is-offered = is offered { $points } for { $colour }
undo = Undo
haggle-with = Haggle with { $seat }
haggle = Bid

price = Points
pass = Pass
fold = Fold, for { $points }
bid = Bid { $points }: { $colour }
ask = Ask { $points }: { $colour }
accept = Accept { $points } for { $colour }

guest-note = Your points count for your secret partner. Only your partner has been told of the pairing, and others may claim you too.
tell = Tell { $seat } that you are partners
claimants = Claiming to be your partner: { $seats }.
