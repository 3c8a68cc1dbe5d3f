drawn-of = Drawn { $n } of { $most } times
drawn = Drawn { $n ->
    [one] 1 time
   *[other] { $n } times
}
throw = { $thrown ->
    [rock] rock
    [paper] paper
    [scissors] scissors
   *[any] any
}
friend = friend
foe = foe
backs = backs { $seat }
best-streak = best streak: { $best }
hands = { $name }'s hands
hand = { $name }: { $result ->
    [won] won
    [lost] lost
   *[waiting] to play
}
wins = { $seat } { VERB($seat, "wins", "win") }: { $streak } in a row
loses = { $seat } { VERB($seat, "loses", "lose") } the hand
draw = A draw: again
game = Game { $n }.
win-them-over = Win them over, under Talk.
this-order = This is the order.
promised = { $name } promised you { $thrown }.
chant = Rock, paper, scissors…
line = The line of opponents
returning = Joining the line after the talk: { $seats }.
sealed = Sealed: { $thrown }
pick = Pick a throw
confirm = Throw { $thrown }

no-throw = No throw yet
