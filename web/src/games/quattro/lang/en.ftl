card = { $colour ->
    [red] red
    [green] green
    [blue] blue
    [yellow] yellow
   *[grey] grey
} { $value }
met = met { $seat }
met-both = met both
redrawing = Keep your hand, or change all four cards.
looking = Each competitor looks at one helper's hand.
talking = Talk to the { $isHelper ->
    [true] competitors
   *[false] helpers
} before the first card is shown.
showing = Each competitor turns up a card, which is then locked.
trading = { WHO($seat) ->
    [you] Tap a hidden card and a helper to trade.{ $must ->
        [true] {" "}Trades that you put off must be made with your last card.
       *[false] {""}
    }
   *[one] { $seat } trades a hidden card, or stops.
}
answering = { $helper } { VERB($helper, "chooses", "choose") } what { $seat } { VERB($seat, "gets", "get") }.
last-cards = The last cards
trades-left = { $trades ->
    [one] 1 trade
   *[other] { $trades } trades
} left
cards-of = { $name }'s cards
shown = shown
helpers = Helpers
# Before a card that a helper claims to hold.
says = says
your-cards = Your cards
yours = Yours
# Before the card that a helper is offered.
offered = for
redraw = Change ({ $left } left)
keep = Keep
stop = Stop for now
stand = Stand
zero = Swap it for the 0
tap-both = Tap a card and a helper
trade = Trade with { $name }
tap-helper = Tap a helper
sealed = Sealed
tap-card = Tap a card
look = Look at { $name }
show = Show this card
give = Give this card
last-trade = Last trade: { $gave } for { $got }

trades-owed = must trade with { $trades } more
