gold = { $n } gold
your-vote = your vote
the-small-village = The small village
the-large-village = The large village
small-village = Small village
large-village = Large village
burglar = the burglar
tap-to-vote = Tap someone in your village
sealed = Sealed: exile { YOU($seat, "yourself", $seat) }
vote = Vote to exile { $name }
role-burglar = You are the burglar. End with more gold than anyone.
role-honest = You are honest. End up rich, and away from the burglar.

# Each argument is a swatch of that village's colour.
legend = Who lived in the { $large } large and { $small } small village. An arrow is an exile.
round = Round
tally = Gold after round { $n }: { $gold }
tally-label = Gold, unnamed
exiled-from = { $small ->
    [true] exiled from small
   *[false] exiled from large
}
lived-in = { $small ->
    [true] small
   *[false] large
}
