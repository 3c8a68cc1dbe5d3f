variant-s2e5 = As aired
option-one-beam = Only the mover's laser fires, as on the broadcast.
option-turn-cap = After this many moves each, most pieces wins.
option-layout = The first seat's pieces, such as "laser A1 east, king A4, triangle A6 NE". The second's are those turned half round.
layout-overlaps = Two pieces share a square, counting the second player's.
layout-incomplete = It needs one king and one laser.
layout-faces-out = The laser faces off the board.
# $typed comes in quotation marks. The examples are notation, and stay in English.
layout-bad-piece = { $typed } is not a piece such as "king A4", "square A3 east" or "triangle A6 NE".

move-go = move { $first } { $second }
move-go-help = Move a piece to an empty square beside it, diagonals included. A laser cannot move.
move-turn = turn the piece on { $first } to the { $second }
move-turn-help = Turn a piece by a quarter. Right is clockwise.
objection-no-piece = You have no piece on { $value }.
objection-laser-moved = A laser can only turn.
objection-laser-faces-out = A laser cannot face off the board.

event-moved = { $seat } { VERB($seat, "moves", "move") } { $from } to { $to }.
event-turned = { $seat } { VERB($seat, "turns", "turn") } { $square } { $side }.
event-struck = A beam hits { POSSESSIVE($owner) } { $kind } on { $square }.

view-side = { $seat }: { $pieces }.
view-king = king { $square }
view-piece = { $kind } { $square } { $facing }

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { POSSESSIVE($loser) } king was hit by a laser{ $is_own_move ->
        [true] , after { YOU($loser, "your", "their") } own move.
       *[false] .
    }
cause-both-kings = Both kings were hit at once, and { $loser } lost for having made that move.
reason =
    { $seat } { $has_king ->
        [true] kept
       *[false] lost
    } { YOU($seat, "your", "their") } king, and had { $points ->
        [one] 1 piece
       *[other] { $points } pieces
    } left on the board.

practice-1 = In a turn you move a piece or turn it, and then the lasers fire. Turn your triangle on E2 to the left.
practice-2 = Its mirror now faces your laser's side. Move it down to E1, to bend the beam up at Bo's king.
practice-end = Hit the king to win. A beam destroys whatever it hits off a mirror, your own pieces too, so trace both before you move.
