variant-s2e9 = As aired
option-tiles = How many tiles each player has, numbered from 0.
move-play = play { $first }
move-play-help = Lay one of your tiles face down.
objection-already-played = You have already played your { $value }.

event-laid = { $leads ->
    [true] { $seat } { VERB($seat, "leads", "lead") } with a { $colour } tile.
   *[false] { $seat } { VERB($seat, "answers", "answer") } with a { $colour } tile.
}
event-chose = { POSSESSIVE($seat) } tile is the { $tile }.
# $winner is nobody if the tiles were equal.
event-scored = { $winner } { VERB($winner, "wins", "win") } the hand: { $points }.

view-points = Points: { $points }.
view-colours = { $seat } { VERB($seat, "has", "have") } { $black } black and { $white } white.
view-tiles = { $seat } { VERB($seat, "has", "have") } { $tiles }.
view-played = { $seat } { VERB($seat, "has", "have") } played { $tiles }.
view-lead = { $seat } { VERB($seat, "has", "have") } led a { $colour } tile.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $drawn ->
        [0] { $winner } laid the higher tile in more hands, by { $points } to { $other }.
        [one] After a drawn game, { $winner } won the next by { $points } to { $other }.
       *[other] After { $drawn } drawn games, { $winner } won the next by { $points } to { $other }.
    }
reason =
    { $seat } won { $won ->
        [one] 1 hand
       *[other] { $won } hands
    }, lost { $lost } and tied { $tied }.

practice-1 = Bo has laid a black tile, so it is even: 0, 2, 4, 6 or 8. The higher tile scores. Answer with your 3.
practice-2 = You won, so that was the 0 or the 2. Now you lead. Bluff with your 0: Bo sees only black, and may fear the 8.
practice-end = Bo spent a white tile to beat your worst one. Win narrowly, lose cheaply, and keep track of what is gone.
