kind = { $kind ->
    [laser] laser
    [king] king
    [splitter] splitter
    [square] square
   *[triangle] triangle
}
heading = { $heading ->
    [north] north
    [east] east
    [south] south
   *[west] west
}
# The way that a slanted mirror faces, which is an eighth of a turn clockwise from its heading.
slant = { $slant ->
    [north] north-east
    [east] south-east
    [south] south-west
   *[west] north-west
}
squares = Squares
piece = { $square }: { POSSESSIVE($owner) } { $kind }
facing-piece = { $square }: { POSSESSIVE($owner) } { $kind }, facing { $facing }
hollow = hollow pieces
gold = gold pieces
struck = { POSSESSIVE($owner) } { $kind } is hit
mirrors = Bright edges are mirrors.
one-beam = The mover's laser fires.
both-beams = Both lasers fire.
turn = { $side ->
    [left] Turn left
   *[right] Turn right
}
move-and-fire = { $from } to { $to }, and fire
turn-and-fire = Turn { $square }, and fire
choose-move = Tap a square, or turn it
choose-piece = Tap a piece
