piece = { $rival ->
    [true] The rival piece
   *[false] The players' piece
}
piece-in-room = { $piece }, in room { $room }
# A room's name is followed by what it holds, with commas between them.
room = Room { $room }
lift = elevator to { $to }
token = { $points } for { $seat }
choose-room = Choose room { $room }

moved = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} to { $stop }.
rode = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
} to { $stop }, and { $up ->
    [true] up
   *[false] down
} to { $to }.
scored = { $seat } { VERB($seat, "scores", "score") } { $points }.

points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
choose = Tap a room
wait = Wait
place = Put it in { $room }
moves-next = { $piece } moves next, from room { $room }.
all-press = { $guests ->
    [true] All { $players } of you press, guests too.
   *[false] All { $players } of you press.
}
stay = No step
go = One step

how-to-place = Place a token. It scores whenever a piece stops on it.
