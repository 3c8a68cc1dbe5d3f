tile = { $place }: { $colour ->
    [red] red
    [yellow] yellow
   *[blue] blue
} { $shape ->
    [circle] circle
    [triangle] triangle
   *[square] square
} on { $ground ->
    [white] white
    [grey] grey
   *[black] black
}
# One character, for those who cannot tell the colours apart.
initial = { $colour ->
    [red] R
    [yellow] Y
   *[blue] B
}
covered = { $place }: covered
tiles = Tiles

round = Round { $round } of { $rounds }
extra-round = Extra round { $round }
round-over = Round { $round } is over
doubled = points doubled
sets-in-all = { $sets ->
    [one] 1 set
   *[other] { $sets } sets
} in all
silence-left = { $turns ->
    [one] 1 silent turn
   *[other] { $turns } silent turns
} from the end

no-call = No call from { $seat }
# $places is a set such as 1·5·9, and $points has its sign.
called-hap = { $seat } { VERB($seat, "calls", "call") } { $places }: { $ruling ->
    [found] a set
    [repeated] already found
   *[wrong] not a set
}, { $points }
called-gyul = { $seat } { VERB($seat, "calls", "call") } gyul: { $right ->
    [true] right
   *[false] wrong
}, { $points }
rescued = { $seat } { VERB($seat, "calls", "call") } { $places }: for { $side }, { $points }
missed = Missed
all-found = Every set was found
found = Found
none-found = nothing
none-found-yet = nothing yet

# Each note is in small print under its button's name.
double = Double
double-note = this round
count = Count
count-note = its sets
go-on = Go on
go-on-note = Show the board
pass = Pass
gyul = Gyul!
gyul-note = None left
hap = Hap!
hap-note = Pick 3 tiles
keys = Keys: 1 to 9 pick tiles, H calls hap and G calls gyul.
onlookers = Onlookers
