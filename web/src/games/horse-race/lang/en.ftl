won = { $n } won
whom-to-shield = Whom to shield
tap-to-shield = You won twice. Tap whom to shield
shield = Shield { $name }
left-to-bet = Left to bet
clues = Clues
says = { $seat } { VERB($seat, "says", "say") }:
clue-hint = To get more clues, tell someone one of yours under Talk. A bot answers with one of its own, true or not.
shop = Clue shop
buy = Buy clue { $n }
buy-warning = It costs { $n ->
    [one] 1 garnet
   *[other] { $n } garnets
}. The others will see that it was sold, and not to whom.
envelope = Clue { $n }
sold = sold
sales = { $n } sold
notepad = Notepad
room = { POSSESSIVE($seat) } room
in-room = In the room
backs = for { $seat }
go-in = Go in
players = Players

round = Round { $n }
not-open = Betting opens after round 1.
hint = Tap a horse for each chip, up to { $n } a round.
some-closed = Those near the finish take no more bets.
no-chips = There are no chips left to bet.
whose-chips = Whose chips
purse = { WHO($seat) ->
    [you] Yours: { $n }
   *[other] { POSSESSIVE($seat) }: { $n }
}
two-purses = The better of your two purses counts, so bet from both. The guest places the bets.
clear = Clear
as-ordered = As ordered
sealed = Sealed: { $n ->
    [one] 1 chip
   *[other] { $n } chips
}
take-back = Take it back
order = Order { $n ->
    [one] 1 chip
   *[other] { $n } chips
}
bet = Bet { $n ->
    [one] 1 chip
   *[other] { $n } chips
}
no-bet = No bet this round

place = { ORDINAL($n) ->
    [one] { $n }st
    [two] { $n }nd
    [few] { $n }rd
   *[other] { $n }th
}
cell = Horse { $horse } { $place }: { $meaning ->
    [ruled-out] ruled out
    [certain] certain
   *[unmarked] unmarked
}

horse = Horse
all = All
yours = Yours
lane = Horse { $horse }, on space { $space }, with { $n ->
    [one] 1 chip
   *[other] { $n } chips
}, { $yours } of them yours
lane-placed = Horse { $horse }, on space { $space }, { $place }, with { $n ->
    [one] 1 chip
   *[other] { $n } chips
}, { $yours } of them yours

# In a clue, an argument that is a finishing place arrives in these words.
place-in-words = { $n ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
   *[8] eighth
}
clue-beats = Horse { $first } finishes ahead of horse { $second }.
clue-chain = Horse { $second } finishes behind horse { $first }, and ahead of horse { $third }.
clue-pips = Horse { $first } finishes one place ahead of horse { $second }.
clue-pips-behind = Horse { $first } finishes one place ahead of horse { $second }, and somewhere behind horse { $third }.
clue-both-beat = Horses { $first } and { $second } both finish ahead of horse { $third }, and neither is first.
clue-places = Horse { $first } is first, second or third.
clue-comes = Horse { $first } comes { $second }.
clue-sum = The first three horses' numbers total { $first }.
clue-lowest = Among the first three, the lowest number comes { $first }.
clue-outnumbers = The { $first } horse's number is higher than the { POSSESSIVE($second) }.
clue-leader = A horse that is in front after round { $first } comes { $second }.
clue-last = A horse that is at the back after round { $first } comes { $second }.
clue-idler = A horse that stands still in round { $first } comes { $second }.
