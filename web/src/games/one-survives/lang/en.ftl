boosts = boosts: { $boosts }
no-boosts = none
discards = Discards
hand = { POSSESSIVE($seat) } hand
choosing = Still choosing
tie = A tie
takes-hand = { $seat } { VERB($seat, "takes", "take") } the hand
last-hand = Last hand: { $plays }
emergency = Emergency.
must-win = { $hands ->
    [0] { $seat } did not win them back.
    [one] { $seat } must win this hand to get these back, or lose the match.
   *[other] { $seat } must win one of the next { $hands } hands to get these back, or lose the match.
}
sealed = Sealed
choose = Tap a card
# $card comes with its boost, if it has one.
play = Play { $card }
