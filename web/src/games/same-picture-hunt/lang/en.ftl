symbol = { $symbol ->
    [anchor] anchor
    [apple] apple
    [bell] bell
    [bulb] bulb
    [butterfly] butterfly
    [castle] castle
    [crown] crown
    [feather] feather
    [fish] fish
    [hourglass] hourglass
    [key] key
    [leaf] leaf
    [moon] moon
    [rocket] rocket
    [sun] sun
   *[umbrella] umbrella
}
belt = { $owner } on tile { $tile } of { $tiles }
belt-with-target = { $owner } on tile { $tile } of { $tiles }, looking for the { $symbol }
grid = The grid
flipped = { $letter } is the { $symbol }: { $found ->
    [true] a match
   *[false] a miss
}
look = Look now
needs = { $seat } { VERB($seat, "needs", "need") } the { $symbol }
peek = Peek
peek-warning = You see the whole grid for two seconds, once.
triple = Flip for 3
choose = Tap a letter
wait = Watch, and remember
flip = Flip { $letter }
