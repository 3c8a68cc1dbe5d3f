bread = { $n } bread
land = { $name ->
    [abundance] abundance
   *[famine] famine
}
tickets-sold = Tickets sold
round = Round
# $amount is $n in bold.
coupons = { $amount } { $n ->
    [one] coupon
   *[other] coupons
}
tickets = Tickets
tap-land = Tap a land to buy tickets
buy = { $cost ->
    [0] Buy { $n ->
        [one] 1 ticket
       *[other] { $n } tickets
    } to { $land }
   *[other] Buy { $n ->
        [one] 1 ticket
       *[other] { $n } tickets
    } to { $land }, for { $cost ->
        [one] 1 garnet
       *[other] { $cost } garnets
    }
}
spent = You have nothing left to buy tickets with.
players = Players

held = You hold { $n ->
    [one] 1 ticket
   *[other] { $n } tickets
}
shared = { $n } sold: { $share } each
