station =
    { $name ->
        [start] start
        [centre] centre
       *[other] { $name }
    }
piece-on = on { $station }
home = home
waiting = waiting
wagered = on { $seat }
wager = 1 garnet on { $name }
no-wager = No wager
order = Order of play
face = { $face ->
    [blank] blank
   *[marked] marked
}
backs = for { $seat }
racing = racing
pieces = Pieces: { $places }
with = with { $seat }
# $steps is what the throw is worth, and $blanks is how many sticks were blank.
thrown = { $again ->
    [true] { $seat } { VERB($seat, "throws", "throw") } { $steps }, and again
   *[false] { $seat } { VERB($seat, "throws", "throw") } { $steps }
}
wagering = The onlookers place their wagers.
turn = { $moving ->
    [true] { $seat } { VERB($seat, "moves", "move") }
   *[false] { $seat } { VERB($seat, "throws", "throw") }
}
partner-hint = A partner throws with you, and races pieces that can capture.
partners = Possible partners
tap-partner = Tap your partner
team-up = Team up with { $name }
blank = Blank
marked = Marked
blanks = Blanks
move = Move
worth-again = { $steps } again
your-moves = Your moves
waste = Waste it
confirm = Make this move
tap-station = Tap where to go
onlookers = Onlookers

move-home = Move to home
move-to = Move to { $station }

stick = { $face } stick
stick-hidden = Stick not shown
