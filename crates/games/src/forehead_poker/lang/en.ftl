## Both pokers

move-check = check
move-check-help = Bet nothing, when nothing is owed.
move-call = call
move-call-help = Match your rival's stake, and show the cards.
move-raise = { $first ->
    [any] raise
   *[other] raise { $first }
}
move-raise-help = Match your rival's stake, and add this many chips.
move-fold = fold
move-fold-help = Give up the pot.
event-holds = { $seat } { VERB($seat, "is", "are") } holding up the { $card }.
# $showdown is whole sentences.
event-shown = { $showdown } Chips: { $stacks }.

## Indian Poker

move-boost = boost
move-boost-help = Use your item, and add 2 to your card for this hand.
move-advise = advise { $first } { $second } and { $third } { $fourth }
move-advise-help = As an adviser, tell each player to bet or fold.
move-abstain = abstain
move-abstain-help = As an adviser, say nothing about this hand.
event-polled = Advice for { $seat }: { $poll }.
event-boosted = { $seat } { VERB($seat, "adds", "add") } 2 to { YOU($seat, "your", "their") } card.

## Indian Hold'em

move-replace = replace
move-replace-help = Use your item, and have two new shared cards dealt.
move-keep = keep
move-keep-help = Save your item, and go on to the betting.
event-shared = The shared cards are { $left } and { $right }.
event-replaced = { $seat } { VERB($seat, "has", "have") } the shared cards replaced.

## Why the match ended as it did, and why each competitor placed where they did

cause-folded =
    { $loser } lost { YOU($loser, "your", "their") } last chips in hand { $hand }, { $is_penalised ->
        [true] to the penalty for folding a strong hand.
       *[false] by folding.
    }
cause-higher-card = { $loser } lost { YOU($loser, "your", "their") } last chips in hand { $hand }, with the { $low } against { POSSESSIVE($winner) } { $high }.
reason =
    { $seat } held { $chips } of the { $all } chips after { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }.
