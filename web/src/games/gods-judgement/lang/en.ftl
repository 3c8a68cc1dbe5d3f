## Dice

make = { $make ->
    [standard] standard
    [odd] odd
    [even] even
    [low] low
   *[high] high
}
# On a die of which only the make is known. `legend` explains them.
initial = { $make ->
    [odd] O
    [even] E
    [low] L
    [high] H
   *[standard] •
}
legend = Dice are plain, { $odd }dd, { $even }ven, { $low }ow or { $high }igh.
die-of-make = { $make } die
die = Die { $number }
die-with-make = Die { $number }, { $make }

## The board

trade-flag = Trade?
points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
no-dice = no dice
order = To throw: { $names }
threw = { $seat } threw for { $totals }: { $score }
your-dice = Your dice
totals = Totals
tap-dice = Tap two dice
tap-totals = Tap two totals
roll = Throw for { $totals }
hint = Get two dice that often make the same totals. To trade or give one, tap it and a player.
terms = die { $give } ({ $faces }) for die { $take }
accept = Accept
tap-own-die = Tap one of your dice.
give = Give die { $number }
give-warning = { $name } gets it for nothing.
trade = For their { $make } die
rent = Rent a die
rent-warning = You pay { $deposit } of your { $garnets ->
    [one] 1 garnet
   *[other] { $garnets } garnets
}, and get them back only if you win.

## A close look

look = Look closely
close-look = A close look
face-is-loose = Click! The face comes away: it is held by a magnet. Tap a face of another die to swap the two.
seam = The pips sit oddly, and there is a fine seam round each face.
