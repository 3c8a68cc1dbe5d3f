card = { $rank } of { $suit ->
    [spades] spades
    [hearts] hearts
    [clubs] clubs
   *[diamonds] diamonds
}
no-card = No card yet
hand = Hand
dealer = dealer
pot = Pot
hand-of = { POSSESSIVE($seat) } hand
hand-to-lose = { POSSESSIVE($seat) } hand: play it to lose
cards-of = { POSSESSIVE($seat) } cards
played-by = { $seat } { VERB($seat, "plays", "play") } it
played-from = Played from { POSSESSIVE($seat) } hand
tricks = { $won ->
    [one] 1 trick
   *[other] { $won } tricks
}
tricks-of = { $won } of { $needed } tricks
staked = { $chips } staked

aim = Seven tricks win for a hand's owner. So does taking none at all.
bet = { $bet ->
    [check] { $seat } { VERB($seat, "checks", "check") }.
    [call] { $seat } { VERB($seat, "calls", "call") }.
    [raise] { $seat } { VERB($seat, "raises", "raise") } by { $by }.
   *[fold] { $seat } { VERB($seat, "folds", "fold") }.
}
took-trick = { POSSESSIVE($seat) } hand took that.
to-play = { $follows ->
    [true] { $seat } { VERB($seat, "follows", "follow") }.
   *[false] { $seat } { VERB($seat, "leads", "lead") }.
}
nil-warning = { POSSESSIVE($seat) } hand wins if it takes no trick.
takes = { $seat } { VERB($seat, "takes", "take") } { $chips }
takes-on-fold = { $seat } { VERB($seat, "takes", "take") } { $chips }, on a fold
takes-with-nil = { $seat } { VERB($seat, "takes", "take") } { $chips }, with no trick

choose = Tap a card
wait = Wait
play = Play it for { $seat }
