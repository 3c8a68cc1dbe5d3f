variant-s2e8 = As aired
gauge-cost = The points that taking the cube would cost you, after its chips and your runs.
gauge-chips = Your chips.

option-chips = Each player's chips.
option-break-time = The break after every eighth lot.
option-prize = The garnets for a sole winner.
option-cubes = The 32 cubes in the order in which they are drawn.

move-take = take the cube
move-take-help = Take the cube, and everything in the pot.
move-pass = pay a chip to pass
move-pass-help = Put a chip in the pot, and offer the cube to the next player.
move-pass-garnet = pay a garnet to pass
move-pass-garnet-help = The same, with a garnet in place of the chip.
# The words in quotation marks are notation, and stay in English.
objection-no-chips = You have no chips. Take the cube, or "pass garnet".

event-drawn = Lot { $lot } is { $cube }.
event-passed = { $seat } { VERB($seat, "passes", "pass") }.
event-taken = { $seat } { VERB($seat, "takes", "take") } { $cube } with { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}, and { VERB($seat, "is", "are") } on { $score }.
event-break = The auction breaks.
paid-from-pot = from the pot
paid-to-pass = to pass

view-lot = Lot { $lot } of { $lots } is { $cube }, with { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
} and { $garnets ->
    [one] 1 garnet
   *[other] { $garnets } garnets
} in the pot.
view-sold = { $sold } of { $lots } lots are sold.
view-bidder = { $seat }: { $score }, with { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
} and cubes { $cubes }.

## The group plan

plan-name = Protect the Runs
plan-pitch = When a cube fits one of our runs, the rest of us pass and let it through. Its owner takes it before any of us runs out of chips.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $is_above_zero ->
        [true] Every score was above zero, so the highest won, which was { POSSESSIVE($winners) } { $points }.
       *[false] { $winners } had the highest score that was not above zero: { $points }.
    }
# $counted has one cube of each run.
reason =
    { $seat } scored { $points }: { $chips } for chips, and { $cost } for the cubes that counted ({ $counted }){ $is_barred ->
        [true] , but a score above zero cannot win.
       *[false] .
    }

practice-1 = This cube would cost you 8 points. Pay a chip to pass it on.
practice-2 = It is back with 3 chips on it, each worth a point. Take the cube and the chips.
practice-3 = In a run, only the cube closest to zero counts. Next to your −8, the −9 costs nothing. Take it.
practice-4 = The −30 would hurt, and this is what chips are for. Pass.
practice-end = With no chips left you may have to take whatever comes. The highest score that is not above zero wins.
