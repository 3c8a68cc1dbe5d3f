tile = { $colour ->
    [black] black
   *[white] white
} tile { $tile }
hidden-tile = { $colour ->
    [black] black
   *[white] white
} tile face down
no-tile = No tile
rack = { POSSESSIVE($seat) } tiles
own-rack = Your tiles
tie = A tie
wins-hand = { $seat } { VERB($seat, "wins", "win") } the hand
to-play = Hand { $hand }: { $answers ->
    [true] { $seat } { VERB($seat, "answers", "answer") }
   *[false] { $seat } { VERB($seat, "leads", "lead") }
}
to-play-in-rerun = Game { $game }, hand { $hand }: { $answers ->
    [true] { $seat } { VERB($seat, "answers", "answer") }
   *[false] { $seat } { VERB($seat, "leads", "lead") }
}
history = Hands played
tied = Tied
wins = { $seat } { VERB($seat, "wins", "win") }
choose = Choose a tile
wait = Wait for your turn
lay = Lay the { $tile } face down
