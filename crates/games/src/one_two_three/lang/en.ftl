variant-aired = As aired
option-copies = How many of each card a player starts with.
option-time = How long the floor is open.
option-prize = The garnets that each winner gets.

move-play = play { $first ->
    [any] any card
   *[other] { $first }
} against { $second }
move-play-help = Lay a card face down against someone. The hand is played once they lay one against you.
move-trade = trade { $first ->
    [any] any cards
   *[other] { $first }
} for { $second ->
    [any] any cards
   *[other] { $second }
} with { $third }
move-trade-help = Offer your cards for theirs; either side can be "nothing". It happens once they offer the reverse.
move-decline = decline an offer from { $first }
move-decline-help = Turn down the hand or trade that someone has offered you.
move-withdraw = withdraw an offer to { $first }
move-withdraw-help = Take back your offer to someone.
fact-holding = I hold { $first }
fact-holding-help = You hold at least these cards.
fact-laid = I laid a { $first } against { $second }
fact-laid-help = This is the card that you have laid against someone.
plan-name = Feeding Hands
plan-pitch = A 1 can never score, so let's lose ours to each other: whoever lays first lays a 1, and the other beats it with a 2. Feed me first, and I'll feed you back.

event-challenged = { $from } { VERB($from, "lays", "lay") } a card against { $to }.
event-laid = { POSSESSIVE($seat) } card is a { $card }.
event-played = { POSSESSIVE($from) } { $lead } meets { POSSESSIVE($to) } { $answer }. { $winner } { VERB($winner, "scores", "score") }.
event-closed = The floor closes. Left holding cards, and so scoring zero: { $holding }.

objection-empty-trade = A trade needs a card.
objection-named-self = It takes two: name another player.
objection-cards-not-held = You hold { $hand }.

view-player = { $seat }: { $points ->
    [one] 1 point
   *[other] { $points } points
}, holding { $cards }.
view-player-unseen = { $seat }: { $points ->
    [one] 1 point
   *[other] { $points } points
}, holding { $holding ->
    [one] 1 card
   *[other] { $holding } cards
}.
# $offer is a whole sentence.
view-open-offer = Open: { $offer }

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners } won the most hands, { $points }, of those who had no cards left.
cause-no-points = Nobody both won a hand and got rid of all their cards, so everyone scored zero.
reason =
    { $seat } won { $won ->
        [one] 1 hand
       *[other] { $won } hands
    }, at a point each.
reason-holding =
    { $seat } won { $won ->
        [one] 1 hand
       *[other] { $won } hands
    }, but scored zero for still holding { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    } at the end.

practice-1 = There are no turns: play anyone who is willing, and the higher card scores. Lay a 3 against Bo.
practice-2 = A point to you. Now Cy has laid a card against you. Your 1s can never win, but must go too. Answer with one.
practice-end = Most points wins, but anyone who still holds a card at the end scores zero. Make deals, so that you are not left with one.
