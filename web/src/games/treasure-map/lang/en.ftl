map = The map
misses-turn = misses a turn

# What is known of a square. These follow its name, with commas between them.
on-line = on your line
beeped = beeped
silent = silent
tested = tested
tested-by = tested by { $seat }
hole = dug
is-here = { $seat } { VERB($seat, "is", "are") } here

dug = { $seat } { VERB($seat, "digs", "dig") } { $square }: { $find ->
    [mine] a mine
    [treasure] the treasure
   *[nothing] nothing but sand
}
reading = { $square }: { $beeps ->
    [true] it beeps!
   *[false] silence.
}
turn = Turn { $turn }: { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} left.
turn-before-double = Turn { $turn }, before { $seat } { VERB($seat, "gets", "get") } two: { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} left.
doubled-turn = Turn { $turn }, { $second ->
    [true] second
   *[false] first
} of two: { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} left.
choose = Tap a square to walk.

walk = Walk to { $square }
detect = Detect { $square }
dig = Dig
dig-beeped = { $square } beeped, so it is the treasure, which wins, or a mine, which loses.
dig-blind = The treasure wins and a mine loses. If { $square } is empty, you miss your next turn.
end = End turn
key = { $isColumn ->
    [true] Column
   *[false] Row
} { $line } has the treasure and a mine. Both beep (!), for you alone. Corner marks are { POSSESSIVE($seat) } tests.
