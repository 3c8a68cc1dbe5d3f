## Events

event-dealt = { $seat } { VERB($seat, "is", "are") } dealt { $hand }.
event-offered = { $from } { VERB($from, "offers", "offer") } { $to } { $size ->
    [one] 1 card
   *[other] { $size } cards
}.
event-offered-with-pitch = { $from } { VERB($from, "offers", "offer") } { $to } { $size ->
    [one] 1 card
   *[other] { $size } cards
}, said to be { $claim }, and { VERB($from, "asks", "ask") } for { $wish }.
event-traded = { $seat } { VERB($seat, "gives", "give") } { $other } { $gave }, and { VERB($seat, "gets", "get") } { $got }.
event-voided = { $seat } { VERB($seat, "has", "have") } a bomb voided.
event-cornered = { $seat } { VERB($seat, "holds", "hold") } { $good ->
    [bomb] every bomb
   *[other] all the { $good }
}.

## The view

view-deck = The deck: { $sets }.
view-set = { $copies } { $good }
view-hand = { $seat } { VERB($seat, "holds", "hold") } { $hand }.

## Moves and facts

move-trade = trade { $first ->
    [any] any cards
   *[other] { $first }
} with { $second }
move-trade-help = Hand the dealer cards for someone. The trade is made once they hand in as many for you.
move-offer = offer { $first ->
    [any] any cards
   *[other] { $first }
} as { $second ->
    [any] anything
   *[other] { $second }
} for { $third ->
    [any] anything
   *[other] { $third }
} to { $fourth }
move-offer-help = The same, with what you say the cards are, truly or not, and what you want for them.
move-decline = decline an offer from { $first }
move-decline-help = Turn down someone's offer.
move-withdraw = withdraw an offer to { $first }
move-withdraw-help = Take back your offer.
move-void = void a bomb
move-void-help = Pay, in secret, to take one of your bombs out of the game.
fact-holding = I hold { $first ->
    [0] no { $second } cards
    [one] 1 { $second } card
   *[other] { $first } { $second } cards
}
fact-holding-help = You have exactly this many of a card.

## Options

option-time = The time for trading.
option-void-price = What it costs to void a bomb.
option-prize = The garnets for completing a set.
option-bomb-prize = The garnets for holding every bomb.
option-deck = The whole deck: the first seat's eight cards, then the second's, and so on.

## Setting up, and payments

variant-aired = As aired
fault-deck = It must be the whole deck for this many players.
fault-winning-deal = Nobody can win at the deal.
paid-void = to void a bomb

## The group plan

plan-name = Honest Trades
plan-pitch = Let's always give each other the cards that we ask for. The bombs go to everyone else.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners } collected every { $goods } card.
cause-nearest =
    Trading closed with no set complete, and { $winners } came nearest, { $missing ->
        [one] 1 card
       *[other] { $missing } cards
    } short.
reason-cornered = { $seat } held every { $goods } card.
reason-bombs =
    { $seat } { VERB($seat, "was", "were") } { $missing ->
        [one] 1 card
       *[other] { $missing } cards
    } short of a set, and held { $bombs ->
        [one] 1 bomb
       *[other] { $bombs } bombs
    }{ $voided ->
        [0] {""}
       *[other] {" "}after paying to void { $voided } more
    }{ $is_last ->
        [true] ; whoever holds the most is last.
       *[false] .
    }
reason-kinds =
    { $seat } { VERB($seat, "was", "were") } { $missing ->
        [one] 1 card
       *[other] { $missing } cards
    } short of a set, and held { $kinds ->
        [one] 1 kind
       *[other] { $kinds } kinds
    } of card{ $is_last ->
        [true] ; when the bombs win, whoever holds the most kinds is last.
       *[false] .
    }

practice-1 = You hold five of the seven waters. Bo offers a card face down, calls it water, and wants oil. Trade your oil for it.
practice-2 = It was water. Cy offers another, and wants rice. But Cy cannot see what you give, so pass on your bomb.
practice-end = All of one kind wins, and whoever then holds most bombs is last. The others can lie to you just as easily.
