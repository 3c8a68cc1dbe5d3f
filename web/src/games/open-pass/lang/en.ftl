stage-market = Market
stage-build = Build a deck
stage-deal = Open or pass
cards-left = { $n ->
    [one] 1 card
   *[other] { $n } cards
} left
to-spare = { $n } to spare
passed = Passed
pass = Pass
open = Open
reshuffle = Shuffle again ({ $n } left)
players = Players
at-work = at work
finished = finished
face-down = Each line of ten stays face down until all are full.

colour = { $colour ->
    [red] red
    [blue] blue
   *[black] black
}
# One letter, on a card.
initial = { $colour ->
    [red] R
   *[blue] B
}
back = A { $colour } back, its crest pointing { $flipped ->
    [true] down
   *[false] up
}

card = { $flipped ->
    [true] { $colour } { $face }, upside down
   *[false] { $colour } { $face }
}

deck-count = Your deck: { $n } of { $size } cards
your-deck = Your deck
tools = What a tap does
tool-move = Tap takes out
tool-turn = Tap turns round
deck-size = A deck has exactly { $size } cards
hand-in = Hand it to the dealer
shuffle-note = A shuffle leaves each card the way up that you hand it in.
spare-hint = Spare cards: tap to put in
spare = Spare cards

line = The line, from left to right
empty = Empty
undefined-sum = { $sum } divides by zero
leftmost = Of numbers or signs side by side, only the leftmost counts.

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
deck-for = The deck for { $n ->
    [one] 1 garnet
   *[other] { $n } garnets
}
bought = Bought
buy-deck = Buy this deck
buy-warning = Twenty more cards for { $n ->
    [one] 1 garnet
   *[other] { $n } garnets
}. Everyone will see that you bought it.
buy = Buy
hint = Buy a deck, or tap a player to trade. You choose your twenty cards afterwards.
cards = { $n ->
    [one] 1 card
   *[other] { $n } cards
}
take-back = Take back { $face }
nothing-yet = nothing yet
choose-cards = Choose cards, and keep twenty
