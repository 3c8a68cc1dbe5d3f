## Events

event-briefed = { POSSESSIVE($seat) } personal bill: { $bill }.
event-proposed = { $author } { VERB($author, "proposes", "propose") }: { $bill }.
event-passed = { $seat } { VERB($seat, "proposes", "propose") } nothing.
# $tally is a `voters` for each kind of vote that was cast.
event-voted = { $passed ->
    [true] The bill passes.
   *[false] The bill fails.
} { $tally }
voters = { $vote ->
    [approve] For
    [oppose] Against
    [sign] Signed
   *[veto] Vetoed
}: { $voters }.
event-repealed = The oldest tablet is broken: { $bill }.
event-seized = A personal bill takes a { $colour } chip from { $seat }.
# $chips lists the colours, and $held is how many there are.
event-changed = { $seat } now { VERB($seat, "has", "have") } { $held ->
    [0] no chip
   *[other] { $chips }
}, and { $wilds ->
    [one] 1 wild card
   *[other] { $wilds } wild cards
}.
event-last-round = Each player has one last chance to propose a bill.
event-scored = { $seat } { VERB($seat, "scores", "score") } { $points }: { $sum }.
score-line = { $source } ({ $points })
# Joins the lines of a score, which can have commas of their own.
score-lines = { $earlier }; { $line }
objection-bill-in-force = That bill is in force.

## The view

view-tablet = Tablet { $number }: { $bill }.
view-member = { $seat } { VERB($seat, "has", "have") } { $held ->
    [0] no chip
   *[other] { $chips }
}, and { $wilds ->
    [one] 1 wild card
   *[other] { $wilds } wild cards
}, for { $total }.
view-personal = Personal bill: { $bill }.
view-floor = On the floor: { $bill }.

## Bills. $points has its sign.

bill-return-wild = Once, everyone hands back a wild card
bill-return = Once, everyone hands back a { $colour } chip
bill-override = { $votes } approvals pass a bill despite a veto
bill-reform = { $reform ->
    [ban] Nobody can sign or veto
    [choose] Whoever gains a chip chooses its colour
   *[share] Wild cards can be given away
}
bill-reward = { $occasion ->
    [passing] Gain a chip when your bill passes
    [wild] Gain a chip when you vote with a wild card
   *[broke] Gain a chip when you have none left
}
bill-pay = { $side ->
    [passing] When a bill passes, those for it gain a chip
   *[rejecting] When a bill fails, those against it gain a chip
}
bill-tithe = On gaining a { $colour } chip, give a chip away
bill-exchange-wild = A wild card can be exchanged for any chip
bill-exchange = { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
} can be exchanged for any one
bill-relief = Once, those with at most { $most ->
    [one] 1 chip
   *[other] { $most } chips
} choose one more
bill-bonus = { $holding ->
    [single] At the end, { $points } for chips of only one colour
    [each] At the end, { $points } for a chip of each colour
   *[wild] At the end, { $points } for holding a wild card
}
bill-value = At the end, { $points } for each { $colour } chip

## Personal bills, and the other lines of a score

personal-hermit = 20 points for ending with no chip
personal-collector = Score the others' { $colour } chips, and nothing else
personal-banker = Everyone's { $colour } chips count double
personal-painter = All your chips count as { $colour }
personal-bailiff = Whenever a bill passes, { $target } { VERB($target, "hands", "hand") } back a chip
personal-author = 3 points for each of your bills on the tablets
personal-rebel = A point for each vote that goes against you, up to 10
personal-miser = 5 points for each wild card that you keep
personal-patron = A point for each chip that { $target } { VERB($target, "has", "have") }
score-chips = { $held } { $colour } { $held ->
    [one] chip
   *[other] chips
} at { $each }

## Moves and facts

fact-bill = my personal bill is the { $first }
fact-bill-help = This is your personal bill.
move-return = propose that everyone hands back a chip: { $first }
move-return-help = Once, everyone hands back a chip of a colour, or a wild card.
move-override = propose that { $first } approvals override a veto
move-override-help = This many approvals, from 2, pass a bill despite a veto.
move-reform = propose a reform: { $first }
move-reform-help = "ban" signs and vetoes, let players "choose" the chips that they gain, or let them "share" wild cards.
move-reward = propose a reward of a chip: { $first }
move-reward-help = A chip for "passing" your own bill, for voting with a "wild" card, or for going "broke".
move-pay = propose a chip for the { $first } side
move-pay-help = A chip for everyone on the "passing" side, or on the "rejecting" side, when it prevails.
move-tithe = propose a tithe on { $first }
move-tithe-help = Whoever gains a chip of this colour gives a chip away.
move-market = propose an exchange for any chip: { $first }
move-market-help = 1, 2 or 3 chips, or a "wild" card, can be exchanged for any chip.
move-relief = propose a chip for those with at most { $first }
move-relief-help = Once, those with at most this many chips, up to 5, choose one more.
move-bonus = propose { $first } points at the end for: { $second }
move-bonus-help = At the end, −5 to 5 points for a "single" colour, for one of "each", or for a "wild" card.
move-value = propose that the worth of { $first } changes by { $second }
move-value-help = At the end, each chip of a colour is worth up to 3 points more, or less.
move-pass = pass
move-pass-help = Propose nothing in this turn.
move-approve = approve the bill
move-approve-help = Vote for the bill.
move-oppose = oppose the bill
move-oppose-help = Vote against it.
move-sign = sign the bill
move-sign-help = Force it through, for a wild card. Without one it costs all your chips.
move-veto = veto the bill
move-veto-help = Block it, at the same price.
move-take = take { $first }
move-take-help = Choose a chip that you have gained.
move-hand = hand { $first } to { $second }
move-hand-help = Give a chip away, when a bill makes you.
move-exchange = exchange { $first } for { $second }
move-exchange-help = Exchange chips, when a bill allows it.
move-cash-in = exchange a wild card for { $first }
move-cash-in-help = Exchange a wild card, when a bill allows it.
move-share = give a wild card to { $first }
move-share-help = Give a wild card away, when a bill allows it.
move-name = name { $first }
move-name-help = Fill your personal bill's blank with a colour.
move-target = target { $first }
move-target-help = Fill it with a player.

## Options

option-time = The time for bills, before the last round of them.
option-bill-cap = The last round also begins after this many bills.
option-prize = The garnets for a sole winner.
option-colours = Each seat's four chips, in seat order.
option-personal = Each seat's personal bill, such as hermit, in seat order.

## Setting up, and payments

variant-aired = As aired
fault-colours = Give four for each seat.
fault-personal = Give one for each seat.

## The group plan

plan-name = Voting Bloc
plan-pitch = Let's vote as one: for every bill that puts us ahead, and against all the rest.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners } had the highest score under the bills that stood at the end: { $points }.
reason =
    { $seat } scored { $points }: { $chips } for chips{ $has_chips ->
        [true] {" "}({ $working })
       *[false] {""}
    }{ $personal ->
        [0] {" "}and { $bonuses } in bonuses from bills, under
       *[other] , { $bonuses } in bonuses from bills, and { $personal } from
    } { YOU($seat, "your", "their") } personal bill, “{ $bill }”.
cause-doubled = { POSSESSIVE($seat) } personal bill doubled everyone's { $colour } chips.

practice-1 = Chips are worth a point each, until a bill says otherwise. You hold three reds. Propose that red be worth 3 more.
practice-2 = Everyone votes in secret. Cy and Ed hold reds too, so it should pass. Vote for it.
practice-3 = It passed. Now Bo wants everyone to hand a red back, and has the votes. Spend your wild card on a veto.
practice-end = Only seven bills stand at a time, and everyone has a secret personal bill too. The highest score at the end wins.
