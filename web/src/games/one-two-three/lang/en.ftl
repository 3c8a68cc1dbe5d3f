accept = Accept
trade = Trade…
trade-flag = Trade?
you-give = You give
you-get = You get
offer-trade = Offer this trade
your-cards = Your cards
nothing = nothing
trade-with = Trade with { $name }
# Each argument is a row of cards.
trade-terms = { $give } for { $take }
warning = You hold { $n ->
    [one] 1 card
   *[other] { $n } cards
}. If you still hold any when the floor closes, you score zero.
lay = { $isAnswer ->
    [true] Answer with a { $card }
   *[false] Lay a { $card }
}
pick-card = Pick a card
no-hand = No hand to play
hand-flag = Play me?
# Read aloud after a number.
cards-unit = cards
no-cards = no cards
higher-card = The higher card takes a point.
cards-left = { $n ->
    [one] 1 card
   *[other] { $n } cards
} left
none-left = No cards left
hint-stranded = Nobody has a card left to play against you. Give yours away, or you score zero.
hint = Tap a player and one of your cards. Be rid of them all, or you score zero.
hint-safe = Your points are safe. Press “I'm done”, or trade for more cards.
hand-terms = a hand { $card }
choose-cards = Choose some cards
offer-gift = Offer as a gift
