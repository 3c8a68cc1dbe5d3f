symbol = { $symbol ->
    [sun] sun
    [moon] moon
   *[star] star
}
friend = friend
foe = foe
hide-now = Hide a symbol under your cup. The two will bet on what it is.
hiding = The onlookers set their cups.
talking = Ask in Talk what is under the cups, then press “I'm done”. { $hasBots ->
    [true] Anyone may lie, even a friend.
   *[false] Anyone may lie.
}
cups-set = The cups are set.
wagering = The onlookers place their wagers.
stakes-up-to = { POSSESSIVE($owner) } cup. { $seat } { VERB($seat, "stakes", "stake") } up to { $most }. The first stake is at most half of the rival's chips.
stakes-at-least = { POSSESSIVE($owner) } cup. { $seat } { VERB($seat, "stakes", "stake") } { $least ->
    [0] any amount
   *[other] at least { $least } in all (double, or all in), on one symbol or several
}.
game = Game { $game }.
chips-of = { $name }'s chips
cups = Cups
mat = On the { $symbol }
lifted = { $seat } hid the { $symbol }
hidden = Hidden
pick = Pick one
hide = Hide the { $symbol }
garnets = Garnets
chips = Chips
wager = { $amount } on { $name }
abstain = No wager
bet = { $amount } on { $symbol }
done = Done
stake-nothing = None
