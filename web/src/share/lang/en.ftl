## ShareButton

picture = Picture
picture-title = A picture to share

## Picture

share = Share
save = Save the picture
not-drawn = The picture could not be drawn. Check your connection, and open it again.
not-shared = This device did not share the picture. Save it instead.

## On the picture

wins = { $winners } { VERB($winners, "wins", "win") }
nobody-wins = Nobody wins
tie = A tie
# $n is three or more.
joint-winners = { $n } joint winners
place = { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
