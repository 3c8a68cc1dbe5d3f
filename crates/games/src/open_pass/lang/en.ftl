variant-aired = As aired
option-market-time = The time for buying and trading.
option-build-time = The time for building a deck and playing it out.
option-reshuffles = How often a player may have their deck shuffled again.
option-right-to-left = The line fills from right to left.
option-prize = The garnets for the highest value.
option-second-prize = The garnets for the second highest.
option-top = Cards that the first shuffle puts on top of any deck that holds them, in this order.

move-buy = buy deck { $first }
move-buy-help = Buy the deck that costs 1, 2 or 3 garnets.
move-trade = trade { $first } for { $second } with { $third }
move-trade-help = Offer your cards for theirs; either side can be "nothing". It happens once they offer the reverse.
move-decline = decline { $first }
move-decline-help = Turn down someone's trade.
move-withdraw = withdraw { $first }
move-withdraw-help = Take back your offer to someone.
move-deck = deck { $first } flip { $second }
move-deck-help = Hand in twenty of your cards, and say which of those twenty lie upside down, or "nothing".
move-reshuffle = reshuffle
move-reshuffle-help = Have your deck shuffled again, before its first card is dealt.
move-open = open
move-open-help = Turn the top card up, into the next slot.
move-pass = pass
move-pass-help = Discard the top card unseen.
fact-holding = I hold { $first }
fact-holding-help = You hold at least these cards.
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
