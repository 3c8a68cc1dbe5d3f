found = Found
none-found = Nothing yet.

tiles = Tiles
covered = { $place }: covered

# $trio is three tiles' places, such as 1·5·9.
is-a-hap = { $trio } is a hap.
repeated = { $trio } is already found.
early = There is still a hap to find.
none-is-left = Gyul! None is left.
penalty = +{ $seconds } s
hap = hap
gyul = gyul
# $hap and $gyul are the two words above, in bold.
what-a-hap-is = Three tiles make a { $hap } if their shapes, their colours and their grounds are each all alike or all different. A tile can be in several.
goal = Find every hap, and then call { $gyul }. You are not told how many there are.
small-print = A wrong call adds { $seconds } seconds, and the clock runs on if you leave. Everyone gets the same tiles today.
flawed =
    { $feature ->
        [colour] { $trio }: just two share a colour.
        [shape] { $trio }: just two share a shape.
       *[ground] { $trio }: just two share a ground.
    }
streak =
    Streak: { $n ->
        [one] 1 day
       *[other] { $n } days
    }
page-title = Daily puzzle · Garnet
title = Daily Gyul! Hap!
board = Board
no-streak = No streak yet
time = Time
start = Start
call-gyul = Gyul!
none-left = None left
call-hap = Hap!
pick-three = Pick 3 tiles
keys = Keys: 1 to 9 pick, Esc clears, H calls hap and G calls gyul.
to-today = Go to today's puzzle
how-to-play = How to play

shared-title = Gyul! Hap! { $date }
solved-in = Solved in { $time }
shared-time =
    { $wrong ->
        [0] { $time } with no wrong calls
        [one] { $time } with 1 wrong call
       *[other] { $time } with { $wrong } wrong calls
    }
tally =
    { $haps ->
        [one] 1 hap
       *[other] { $haps } haps
    } and { $wrong ->
        [one] 1 wrong call
       *[other] { $wrong } wrong calls
    }, which added { $seconds } seconds.
clean-tally =
    { $haps ->
        [one] 1 hap
       *[other] { $haps } haps
    } and no wrong calls.
result = Result
new-at = New tiles come each day at { $time }.
result-as-text = Result as text
copied = Copied
copy = Copy result
