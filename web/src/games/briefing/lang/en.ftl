briefing = Briefing
garnets = { $n ->
    [one] 1 garnet
   *[other] { $n } garnets
}
who-will-win = Who will win? Tap to predict, for { $points ->
    [one] 1 point
   *[other] { $points } points
}.
you-predict = You predict { $seat }, for { $points ->
    [one] 1 point
   *[other] { $points } points
}.
predict = Predict the winner
final = The final
eliminated-are-back = The eliminated are back. Each will draw an item and give it to a finalist, so this is the time to talk and to deal.
not-in-death-match = { $isAtRisk ->
    [true] You are not in this death match, unless the hidden token sends you.
   *[false] You are not in this death match.
} If the game needs helpers, you may be one.
this-time = This time
in-the-hall = In the hall
still-in = Still in

hidden-token = The hidden token
search-for-token = Search for the token
# $label is one of the two above.
with-clues = { $label } ({ $n ->
    [one] 1 clue
   *[other] { $n } clues
})
play-token = Play your token
have-token = You have the token
held-in-secret = You have it, and nobody has been told.
choose-stand-in = Choose who plays the death match in your place.
play-or-give = If you are named for a death match, play it in that briefing. Or give it away:
players = Players
tap-player = Tap a player
send = Send { $name }
give = Give it to { $name }
real-token = The host has hidden a real token. It gets you out of one death match. Tell the host if you find it.
found-nothing = Nothing by the { $thing } in the { $room }.
can-search = It gets you out of one death match. You can search one place in each episode.
search-again = You can search again in the next episode.
your-clue = Your clue: { $clue }.
heard-clue = { $seat } { VERB($seat, "says", "say") } that { $clue }.
no-clue = You have no clue yet, so a search is one chance in 64. Winning a Main Match can earn a clue, which halves that by floor, wing, window or kind of thing.
clue = { $clue ->
    [west] the token is in the west wing
    [east] the token is in the east wing
    [window] the token's room has a window
    [windowless] the token's room has no window
    [downstairs] the token is downstairs
    [upstairs] the token is upstairs
    [wood] the token is by something wooden
    [metal] the token is by something metal
    [solid] the token is by something that does not open
    [opens] the token is in something that opens
    [floor] the token is by something that stands on the floor
   *[wall] the token is by something that hangs on the wall
}

rooms = Rooms
room = { $room ->
    [kitchen] kitchen
    [garage] garage
    [lounge] lounge
    [hall] hall
    [bedroom] bedroom
    [gallery] gallery
    [library] library
   *[studio] studio
}
thing = { $thing ->
    [chair] chair
    [lamp] lamp
    [chest] chest
    [stove] stove
    [picture] picture
    [bell] bell
    [cabinet] cabinet
   *[safe] safe
}
to-try = { $n } to try
west-wing = West wing
east-wing = East wing
in-room = In the { $room }
tried = tried
# What a thing is like.
make = { $isMetal ->
    [true] metal
   *[false] wood
}{ $opens ->
    [true] , opens
   *[false] {""}
}
rows = Top row: on the wall. Bottom row: on the floor
tap-room = Tap a room
tap-thing = Tap a thing
search = Search the { $thing }

## What a player in a death match is to the viewer

is-ally = Your ally
has-betrayed = { $n ->
    [one] Betrayed you once
   *[other] Betrayed you { $n } times
}
you-wronged = You went back on your word to them
picked-you = Picked you in episode { $episode }
owes-you = { $n ->
    [one] Owes you a promise
   *[other] Owes you { $n } promises
}
has-kept = { $n ->
    [one] Kept a promise to you
   *[other] Kept { $n } promises to you
}
feels = { $feeling ->
    [hostile] Is out to get you
    [wary] Distrusts you
    [warm] Likes you
   *[devoted] Is devoted to you
}
no-history = Neither friend nor foe
