## Pushes

your-move = Your move
check-in = Check in for your match
reminder = { $time } left for your move
minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}

## Discord

webhook-set = The news of { $game } will be posted here.
webhook-gone = Discord no longer knows this room's webhook, so nothing more is posted there.
post-refused = Discord refused a post: { $reason }
reminder-with-mentions = { $time } left to move, { $mentions }.
# $sides is made of "against".
duel = { $sides }.
against = { $first } against { $second }
