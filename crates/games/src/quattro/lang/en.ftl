## Events

event-dealt = { $seat } { VERB($seat, "is", "are") } dealt { $hand }.
event-redrew = { $seat } { VERB($seat, "changes", "change") } { YOU($seat, "your", "their") } hand.
event-looked = { $seat } { VERB($seat, "looks", "look") } at { POSSESSIVE($helper) } hand.
event-saw = { $helper } { VERB($helper, "holds", "hold") } { $hand }.
event-shown = The cards shown: { $cards }.
event-approached = { $seat } { VERB($seat, "trades", "trade") } with { $helper }.
event-traded = { $seat } { VERB($seat, "gives", "give") } the { $gave }, and { VERB($seat, "gets", "get") } the { $got }.
event-stopped = { $seat } { VERB($seat, "stops", "stop") } trading for now.
event-zeroed = { $seat } { VERB($seat, "uses", "use") } an item, and { VERB($seat, "takes", "take") } the 0.
hand-is-quattro = { $seat } { VERB($seat, "has", "have") } { $hand }: all different, for { $total }.
hand-is-no-quattro = { $seat } { VERB($seat, "has", "have") } { $hand }: no quattro.
card-name = { $colour } { $value }
fact-holding-named = I hold the { $card }

## The view

view-competitor = { $seat } { VERB($seat, "shows", "show") } { $shown }, { VERB($seat, "has", "have") } { $trades ->
    [one] 1 trade
   *[other] { $trades } trades
} left, and { VERB($seat, "has", "have") } traded with { WHO($helpers) ->
    [nobody] none
   *[many] { $helpers }
}.
view-holds = { $seat } { VERB($seat, "holds", "hold") } { $hand }.
view-noted = { $seat } { VERB($seat, "was", "were") } seen with { $hand }.
view-offered = The card on offer is { $card }.

## Moves and facts

move-redraw = redraw
move-redraw-help = Give your hand back, and draw another.
move-keep = keep
move-keep-help = Keep the hand that you have.
move-look = look at { $first }
move-look-help = See a helper's three cards.
move-show = show { $first }
move-show-help = Turn one of your cards face up. It can no longer be traded.
move-trade = trade { $first } with { $second }
move-trade-help = Give a hidden card to a helper, for one of theirs.
move-return = give back { $first }
move-return-help = As a helper, choose the card that you give back.
move-stop = stop
move-stop-help = Make no more trades until the next card has been shown.
move-zero = swap { $first } for the 0
move-zero-help = Use your item, and swap this card for the 0.
fact-holding = I hold { $first }
fact-holding-help = You have this card.

## Options

option-redraws = How often each competitor may change their whole hand at the start.
option-look = Each competitor looks at one helper's hand.
option-trades = The most trades that a competitor may make. Otherwise they must make one with every helper.
option-zero-loses = Whoever ends with the 0 loses. Otherwise it is a fifth colour.
option-needs-quattro = The game is played again if neither has a quattro. Otherwise the highest card wins.
option-deck = The first cards of the deck, such as R10 or 0: four for each competitor, then three for each helper.

## Setting up, and payments

variant-death-match = The death match
variant-final = The final, with items
item-redraw = You can change your hand once more.
item-trade = You have one more trade.
item-zero-swap = Once, swap a hidden card for the 0, wherever it is.
word-zero-swap = swap for the 0

## Why the match ended as it did, and why each competitor placed where they did

cause-zero = { $loser } { VERB($loser, "was", "were") } left holding the 0, which loses whatever the other cards are.
cause-only-quattro = Only { $winner } had a quattro: four cards of different colours and different numbers.
cause-total = Both had four cards of different colours and numbers, and { POSSESSIVE($winner) } added up to more, { $points } to { $other }.
cause-level-totals = Both had a quattro worth { $points }, so the higher card won it for { $winner }.
cause-high-cards = Neither had four cards of different colours and numbers, so the higher card won it for { $winner }.
reason-zero = { $seat } held { $held }, and the 0 loses.
reason-quattro = { $seat } held { $held }, a quattro worth { $points }.
reason-no-quattro = { $seat } held { $held }, which repeat a colour or a number and so score nothing.

practice-1 = You want four high cards, all of different colours and numbers. A card that you show stays yours. Show the red 10.
practice-2 = You have two reds and no yellow. Trade the red 2 with Cy, who chooses what you get back.
practice-end = That is a quattro. But in a death match you must trade with every helper, and not all are friends. Save a friend for last.
