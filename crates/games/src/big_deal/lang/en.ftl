variant-s2e10 = As aired, with secret partners
variant-open = Everyone for themselves
by-day-note = An order such as `always lend any 2` names your price at the start of each lead. A bot bargains on from there.

option-rounds = How many rounds. Blocks are worth double in the last.
option-block = The points for each block.
option-prize = The garnets for a sole winner.
option-order = The order of leading in every round, by name. Otherwise each round's is drawn.
option-partners = Each competitor's partner, in seat order.
option-blocks = Each seat's two colours, in seat order.
option-combinations = The first combinations, with semicolons between them.
bad-combinations = Each needs three or more different colours.
bad-blocks = Give each seat two different colours, and use all five.
bad-partners = Name each guest once.
bad-order = Name everyone.

move-lend = lend { $first ->
    [any] any block
   *[other] the { $first } block
} for { $second ->
    [one] 1 point
    [any] any price
   *[other] { $second } points
}
move-lend-help = Name your price for a colour, or agree to the leader's.
move-hire = hire { $second ->
    [any] any block
   *[other] the { $second } block
} from { $first } for { $third ->
    [one] 1 point
    [any] any price
   *[other] { $third } points
}
move-hire-help = As the leader, name a price for someone's colour, or agree to theirs.
move-pass = pass
move-pass-help = Keep out of this deal, and take back any price that you have named.
move-release = call off the agreement with { $first }
move-release-help = As the leader, undo an agreement or take back your bid.
move-fold = give up the deal
move-fold-help = As the leader, give up, and take one block's points.
fact-partner = my partner is { $first }
fact-partner-help = This is your partner.

event-paired = { POSSESSIVE($seat) } partner is { $partner }.
event-led = { $leader } { VERB($leader, "needs", "need") } { $combination }, and { VERB($leader, "has", "have") } { $points } points to deal with.
event-bid = { $from } to { $to }: { $colour } for { $points }?
event-agreed = { $seat } will lend { $colour } for { $points }.
event-passed = { $seat } { VERB($seat, "keeps", "keep") } out of it.
event-released = { $leader } { VERB($leader, "lets", "let") } { $seat } go.
event-completed = { $leader } { VERB($leader, "completes", "complete") } the deal: { $gains }.
event-folded = { $leader } { VERB($leader, "makes", "make") } no deal, and { VERB($leader, "takes", "take") } { $points }.

view-round = Round { $round } of { $rounds }.
view-player = { $seat } { VERB($seat, "has", "have") } { $blocks }, and { $points ->
    [one] 1 point
   *[other] { $points } points
}.
view-partner = Partner: { $partner }.
view-lead = { $leader } still { VERB($leader, "needs", "need") } { $missing }, and { VERB($leader, "has", "have") } { $left ->
    [one] 1 point
   *[other] { $left } points
} left.

## The group plan

plan-name = Friends' Rates
plan-pitch = Let's lend each other blocks at half price, and hire each other first. That way the points stay with us.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $winners } made the most points from deals{ $has_partners ->
        [true] , counting a secret partner's:
       *[false] :
    } { $points }.
reason = { $seat } scored { $points }: { $own } from { YOU($seat, "your", "their") } own deals, and { $theirs } from { YOU($seat, "your", "their") } secret partner, { $partner }.
reason-alone =
    { $seat } made { $points ->
        [one] 1 point
       *[other] { $points } points
    } from { YOU($seat, "your", "their") } deals.

practice-1 = You lead, for 20 points, and lack green and yellow. Bo asks 8 for green, and Cy only 3. Take Cy's price.
practice-2 = Nobody is paid until you have every colour. Take Di's yellow for 4 to close the deal.
practice-end = You keep the other 13. When someone else leads, name a price for your own colours. Most points wins.
