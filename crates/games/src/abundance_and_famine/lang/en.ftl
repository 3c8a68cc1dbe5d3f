variant-aired = As aired
option-rounds = How many rounds.
option-round-time = The length of a round.
option-coupons = Each player's free tickets.
option-abundance = The bread in Abundance, each round.
option-famine = The bread in Famine, each round.
option-bread-per-garnet = The bread that earns a garnet at the end.

move-buy = buy { $second ->
    [one] a ticket
    [any] any tickets
   *[other] { $second } tickets
} to { $first ->
    [abundance] Abundance
    [famine] Famine
    [any] either land
   *[other] { $first }
}
move-buy-help = Buy tickets in secret, for this round. Each takes a coupon, or a garnet once your coupons are gone.
fact-bought = I bought { $second ->
    [one] 1 ticket
   *[other] { $second } tickets
} to { $first ->
    [abundance] Abundance
    [famine] Famine
   *[other] { $first }
} this round
fact-bought-help = You have bought exactly this many tickets to a land this round.
fact-bread = I have { $first ->
    [one] 1 loaf
   *[other] { $first } loaves
} of bread
fact-bread-help = You have this much bread.
plan-name = Splitting the Lands
plan-pitch = If we all rush one land, nobody eats. Let's take turns: each round you buy one ticket where the plan says, or sit it out.
paid-for-tickets = for tickets

event-bought = { $seat } { VERB($seat, "buys", "buy") } { $tickets ->
    [one] 1 ticket
   *[other] { $tickets } tickets
} to { $land }.
# $sales is the next message.
event-sold = Round { $round }. { $sales }
sales = Abundance: { $abundance ->
    [one] 1 ticket
   *[other] { $abundance } tickets
}, { $abundance_share } bread each. Famine: { $famine ->
    [one] 1 ticket
   *[other] { $famine } tickets
}, { $famine_share } bread each.
event-fed = { $seat } { VERB($seat, "gets", "get") } { $bread } bread.

view-round = This is round { $round } of { $rounds }.
view-traveller = { $seat }: { $bread } bread, { $coupons ->
    [one] 1 coupon
   *[other] { $coupons } coupons
}. Tickets: abundance { $abundance }, famine { $famine }.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $winners } collected the most bread: { $points ->
        [one] 1 piece
       *[other] { $points } pieces
    }.
reason =
    { $seat } collected { $points ->
        [one] 1 piece
       *[other] { $points } pieces
    } of bread ({ $sum }, round by round).

practice-1 = Abundance has 6 pieces of bread, shared among its tickets. Buy one ticket to it.
practice-2 = Three tickets shared it, so you got 2. Famine has only 3 pieces, but nobody went there. Buy one ticket to Famine.
practice-end = Alone in Famine, you took all 3. Go where the others do not: most bread wins.
