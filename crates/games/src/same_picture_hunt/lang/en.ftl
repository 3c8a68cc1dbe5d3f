variant-s1e11 = The death match
variant-s1e12 = The final, with items
item-head-start = Start one tile further on.
word-head-start = head start
item-peek = On your turn, see the whole grid for a moment.
item-triple = Make one flip worth three tiles.

option-start = The tile on which the richer player starts, or both if they are level.
option-handicap = How many tiles further back the poorer player starts.
option-turn-cap = After this many turns each, the further token wins.
option-grid = The symbols behind A to P.
option-belts = The 48 tiles of the first seat's belt from the back, and then of the second's if it differs.
bad-belt = A belt has 48 tiles, three of each symbol.
bad-handicap = It must be less than the starting tile.

move-flip = flip { $first }
move-flip-help = Turn over a letter, looking for the symbol in front of your token.
move-triple = flip { $first } for three tiles
move-triple-help = The same, spending your item to move three tiles if you are right.
move-peek = peek
move-peek-help = Spend your item to see the whole grid for a moment.

event-flipped = { $seat } { VERB($seat, "flips", "flip") } { $letter }: { $symbol }.
stepped-up = { $seat } { VERB($seat, "steps", "step") } up to tile { $tile }.
slid-back = { $seat } { VERB($seat, "slides", "slide") } back to tile { $tile }.
fell-off = { $seat } { VERB($seat, "falls", "fall") } off the belt.
event-tripled = { $seat } { VERB($seat, "plays", "play") } for three tiles.
event-peeked = { $seat } { VERB($seat, "peeks", "peek") } at the grid.
event-glimpsed = From A to P: { $grid }.

view-belt = { $seat } { VERB($seat, "is", "are") } on tile { $tile }. Ahead: { $ahead }.
view-belt-end = { $seat } { VERB($seat, "is", "are") } on tile { $tile }. Ahead: nothing.

## Why the match ended as it did, and why each competitor placed where they did

cause-front = { $winner } found enough pictures to reach the front of the belt.
cause-fell = { $loser } missed once too often, and fell off the back of the belt.
reason =
    { $seat } found { $found ->
        [one] 1 picture
       *[other] { $found } pictures
    } and missed { $missed }, and { $points ->
        [0] fell off the belt.
       *[other] ended on tile { $points } of { $length }.
    }

practice-1 = Find the picture on the tile in front of your token: the key. At first you can only guess. Flip F.
practice-2 = A miss slides you back. But you see Bo's flips too, and Bo just turned up the key. Flip K.
practice-3 = A hit moves you forward, and you go again. Next is the castle. Where did you see it?
practice-end = Each flip is shown only once, so remember them all. Reach the front to win, or fall off the back and lose.
