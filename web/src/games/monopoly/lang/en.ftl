good = { $good ->
    [bomb] bomb
    [water] water
    [oil] oil
    [rice] rice
    [gold] gold
    [diamond] diamond
    [coal] coal
    [steel] steel
    [wood] wood
   *[silk] silk
}
trade-flag = Trade?
# Before the picture of what a player has asked for.
wants = wants
goods = The goods in play
cornered = { $seat } { VERB($seat, "holds", "hold") } { $isBomb ->
    [true] every bomb
   *[false] all the { $good }
}
traded = { $seat } got { $cards } from { $other }.
secret = The dealer keeps every trade secret.
your-cards = Your cards
claim = Call it
wish = Ask for
hint = Tap the cards to give, and a player to offer them to.
terms = { $size ->
    [one] 1 card
   *[other] { $size } cards
}
terms-with-pitch = { $size ->
    [one] 1 card
   *[other] { $size } cards
}, said to be { $claim }, for { $wish }
give = Give { $cards }
pick = Pick { $size ->
    [one] 1 card
   *[other] { $size } cards
}
offer = Offer { $size ->
    [one] 1 card
   *[other] { $size } cards
}
pick-some = Pick some cards
void = Void a bomb
void-warning = It costs { $price ->
    [one] 1 garnet
   *[other] { $price } garnets
}, and leaves you a card short. Nobody is told.
