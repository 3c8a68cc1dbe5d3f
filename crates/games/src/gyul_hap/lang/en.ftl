variant-s2e3 = The death match
variant-s1e12 = The final, with items and onlookers
item-double = Before a round, double all its points and penalties.
item-count = Before a round, learn how many sets its board holds.

option-rounds = How many rounds, before any that a tie adds.
option-turn-time = The time for a turn.
option-silent-turns = A round ends once each player has let this many turns in a row go by.
option-turn-cap = A round ends after this many turns.
option-quick-gyul = A player who finds a set may call gyul straight after it.
option-boards = The first boards, nine tiles each in reading order. A tile is its colour (r, y, b), shape (c, t, s) and ground (w, g, k for black), such as "rck".
bad-board = Board { $board } needs nine different tiles.

move-hap = call a hap on { $first }
move-hap-help = Name three tiles that make a set, by their places from 1 to 9.
move-gyul = call gyul
move-gyul-help = Say that no set is left.
move-pass = pass
move-pass-help = Let your chance go by.
move-double = double the round
move-double-help = Use your item, and double the coming round.
move-count = learn how many sets there are
move-count-help = Use your item, and learn how many sets the coming board holds.

event-doubled = { $seat } { VERB($seat, "doubles", "double") } the coming round.
event-counted = { $seat } { VERB($seat, "learns", "learn") } how many sets the coming board holds.
event-count = The board holds { $sets ->
    [one] 1 set
   *[other] { $sets } sets
}.
event-uncovered = Round { $round } begins.
event-drawn = The board is { $board }.
# $places is a set such as 1-5-9, and $points has its sign.
event-hap = { $seat } { VERB($seat, "calls", "call") } hap on { $places }: { $ruling ->
    [found] a set
    [repeated] already found
   *[wrong] not a set
}, { $points }.
event-gyul = { $seat } { VERB($seat, "calls", "call") } gyul: { $right ->
    [true] right
   *[false] wrong
}, { $points }.
event-silent = { $seat } { VERB($seat, "makes", "make") } no call.
# $seat is an onlooker, and $side is the finalist whom they back.
event-rescued = { $seat } { VERB($seat, "finds", "find") } { $places }: { $points } for { $side }.
event-rescue-failed = { $seat } { VERB($seat, "tries", "try") } { $places }, which is no new set.
event-round-over = Round { $round } is over. Sets missed: { $missed }.
event-level = There is a tie, so one more round is played.

tile = { $place } { $colour } { $shape } on { $ground }
view-round = Round { $round } of { $rounds }{ $doubled ->
    [true] , doubled
   *[false] {""}
}: { $scores }.
view-extra-round = Round { $round } to break a tie{ $doubled ->
    [true] , doubled
   *[false] {""}
}: { $scores }.
view-found = Found: { $found }.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $winners } had the most points after { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }: { $points }.
reason = { $seat } scored { $points }: { $sets } for sets and { $gyuls } for calling that none was left, less { $lost } for wrong calls.

practice-1 = Three tiles are a set if shape, colour and ground are each all alike or all different. Tiles 1, 2 and 3 differ only in colour. Call them.
practice-2 = Bo found the only other set. When none is left, "gyul" scores 3. Call it.
practice-end = A wrong call costs a point, and passing costs nothing. In a real match you have 10 seconds a turn.
