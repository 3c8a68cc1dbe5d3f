variant-aired = As aired
option-market-time = The time for buying and trading.
option-build-time = The time for building a deck and playing it out.
option-reshuffles = How often a player may have their deck shuffled again.
option-right-to-left = The line fills from right to left.
option-prize = The garnets for the highest value.
option-second-prize = The garnets for the second highest.
option-top = Cards that the first shuffle puts on top of any deck that holds them, in this order.

move-buy = buy { $first ->
    [one] the deck that costs 1 garnet
    [any] any deck
   *[other] the deck that costs { $first } garnets
}
move-buy-help = Buy the deck that costs 1, 2 or 3 garnets.
move-trade = trade { $first ->
    [any] any cards
   *[other] { $first }
} for { $second ->
    [any] any cards
   *[other] { $second }
} with { $third }
move-trade-help = Offer your cards for theirs; either side can be "nothing". It happens once they offer the reverse.
move-decline = decline an offer from { $first }
move-decline-help = Turn down someone's trade.
move-withdraw = withdraw an offer to { $first }
move-withdraw-help = Take back your offer to someone.
move-deck = hand in the deck { $first }, with { $second } upside down
move-deck-help = Hand in twenty of your cards, and say which of those twenty lie upside down, or "nothing".
move-reshuffle = reshuffle
move-reshuffle-help = Have your deck shuffled again, before its first card is dealt.
move-open = open
move-open-help = Turn the top card up, into the next slot.
move-pass = pass
move-pass-help = Discard the top card unseen.
fact-holding = I hold { $first }
fact-holding-help = You hold at least these cards.
plan-name = One Strong Deck
plan-pitch = Let's each buy a good deck, and you swap me a × for a +, so my line can beat the room. In return, a tip: hand in × and + upside down, and you can spot them from the back.
paid-for-deck = for a deck

# $colour is that of its back, and $face is a number or a sign.
card = { $colour } { $face }
no-cards = nothing
event-trade-offered = { $from } { VERB($from, "offers", "offer") } { $to } { $give } for { $take }.
event-trade-made = { $from } { VERB($from, "trades", "trade") } { $give } for { $take } with { $to }.
event-closed = The market closes. Hand in your twenty cards.
event-shuffled = The dealer shuffles { POSSESSIVE($seat) } deck.
event-opened = { $seat } { VERB($seat, "opens", "open") } { $face }.
event-passed = { $seat } { VERB($seat, "passes", "pass") }.
event-worked = { $seat }: { $sum }.
sum = { $kept } = { $value }
sum-undefined = { $kept } divides by zero

objection-cards-not-held = You do not hold { $missing }.
objection-too-few-left = You must keep at least { $size } cards.
objection-wrong-deck-size = A deck has { $size } cards, not { $given }.

view-shop = Deck { $price }: { $cards }
view-holding = { $seat }: holding { $cards }.
view-dealing = { $seat }: line [{ $line }]. { $left ->
    [one] 1 card
   *[other] { $left } cards
} left. The top one's back is { $colour }, and its crest points { $is_flipped ->
    [true] down
   *[false] up
}.
view-dealt = { $seat }: line [{ $line }]. { $sum }.
# $offer is a whole sentence.
view-open-offer = Open: { $offer }

## Cards, by their notation

word-0 = black 0
word-1 = black 1
word-2 = black 2
word-3 = black 3
word-4 = black 4
word-5 = black 5
word-6 = black 6
word-7 = black 7
word-8 = black 8
word-9 = black 9
word-plus = black +
word-- = black −
word-x = black ×
word-slash = black ÷
word-r4 = red 4
word-r5 = red 5
word-r6 = red 6
word-r9 = red 9
word-rplus = red +
word-r- = red −
word-rx = red ×
word-rslash = red ÷
word-b7 = blue 7
word-b8 = blue 8
word-b9 = blue 9
word-b10 = blue 10
word-bplus = blue +
word-b- = blue −
word-bx = blue ×
word-bslash = blue ÷

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners } laid the line of cards with the highest value: { $value }.
cause-undefined = Every line divided by zero, so nothing separated the players.
reason = { POSSESSIVE($seat) } line read { $kept } = { $value }.
reason-undefined = { POSSESSIVE($seat) } line read { $kept }, and dividing by zero ranks below every number.

practice-1 = Your twenty cards will be shuffled, and ten of them laid out as a sum. The highest value wins. Hand in your deck.
practice-2 = You see only the back of each card. Open this one, to put it in your line.
practice-3 = The line fills from the right. You can also throw a card away unseen. Pass this one.
practice-4 = A × beside that 9 would be good. Open the next card.
practice-end = That was luck, but it need not be. A real match starts with a market of better cards. Look closely at their backs.
