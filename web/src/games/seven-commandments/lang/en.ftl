## Names

token = { $token ->
    [red] red
    [blue] blue
    [green] green
    [yellow] yellow
   *[wild] wild
}
# On a chip, for those who cannot tell by colour.
initial = { $colour ->
    [red] R
    [blue] B
    [green] G
   *[yellow] Y
}
tokens = { $copies } { $token }
charter = { $charter ->
    [hermit] hermit
    [collector] collector
    [banker] banker
    [painter] painter
    [bailiff] bailiff
    [author] author
    [rebel] rebel
    [miser] miser
   *[patron] patron
}

## The board

opening = Your secret personal bill: “{ $bill }”. Now talk.
opening-for-others = The players read their personal bills, and talk.
final-score = Final score
proposing = { $seat } { VERB($seat, "drafts", "draft") } a bill.
voting = Vote in secret. Sign forces it through, and Veto blocks it.
settling = Chips are being chosen and given.
closing = The voting is over. Make any last change that your bills allow, then press “I'm done”.
bills-left = { $bills ->
    [one] 1 bill
   *[other] { $bills } bills
} left.
minutes-left = { $minutes } min left.
bills-or-minutes-left = { $bills ->
    [one] 1 bill
   *[other] { $bills } bills
} or { $minutes } min left.
last-round = This is the last round.
total = If it ended now
tablets = The tablets, oldest first
blank-tablets = { $blanks ->
    [one] 1 blank tablet
   *[other] { $blanks } blank tablets
}
proposed = { $seat } proposed
verdict = { $passed ->
    [true] The bill passes
   *[false] The bill fails
}
pass = Pass
draft = Draft a bill
approve = For
oppose = Against
sign = Sign
veto = Veto
sign-warning = Signing forces the bill through, unless it is vetoed as often.
veto-warning = This defeats the bill, unless as many sign it to force it through.
costs-wild = It costs a wild card.
costs-chips = You have no wild card, so it costs all your chips.
vote = { $vote ->
    [approve] yes
    [oppose] no
    [sign] signs
   *[veto] vetoes
}
your-score = Your score, as the { $charter }
score-of = { POSSESSIVE($seat) } score
score-is-partial = This leaves out the personal bills that you cannot see.

## Chips and wild cards. Most of these head a row of buttons.

take = Take a chip
give-away = Give a chip away
give-what = Give
give-whom = to
tap-both = Tap a chip and a player
give = Give it to { $name }
change-or-exchange = Change your personal bill, or exchange
exchange-or-give = Exchange or give
fill-blank = Make it
exchange-what = Exchange
none-yet = none yet
exchange-for = for
cash-in = A wild card for
share = A wild card to

## Drafting. $first and $second are menus.

template-name = The { $name } bill
template-value = At the end, each { $first } chip scores { $second }
template-bonus = At the end, { $first } for { $second }
template-return = Once, everyone hands back { $first }
template-relief =
    Once, those with at most { $first } { $first ->
        [1] chip
       *[other] chips
    } choose one more
template-reward = Gain a chip when { $first }
template-pay = Voters on the { $first } side gain a chip if it prevails
template-tithe = On gaining a { $first } chip, give a chip away
template-exchange = { $first } can be exchanged for any chip
template-override = { $first } approvals pass a bill despite a veto
template-reform = From now on, { $first }
choice-holding = { $holding ->
    [single] only one colour
    [each] one of each colour
   *[wild] a wild card
}
choice-chip = a { $colour } chip
choice-wild = a wild card
choice-occasion = { $occasion ->
    [passing] your bill passes
    [wild] you use a wild card
   *[broke] you lose your last
}
choice-side = { $side ->
    [passing] passing
   *[rejecting] rejecting
}
choice-price = { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}
choice-price-wild = A wild card
choice-reform = { $reform ->
    [ban] nobody signs or vetoes
    [choose] gained chips are chosen
   *[share] wild cards can be given
}
blank = Blank
propose = Propose
in-force = A bill that is in force cannot be proposed.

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
