variant-standard = Twenty chips each
variant-s1e6 = Garnets buy chips
variant-s1e9 = Garnets as chips, with advisers
variant-s1e12 = The final, with items
item-boost = Once, during a hand, add 2 to your own card.
option-penalty = The chips that folding a 10 costs.
option-deck = The first deck's twenty cards in order. Each hand deals to the first seat, then the second.
bad-deck = A deck holds 1 to 10, twice each.

reshuffled = All twenty cards are shuffled again.
# How many advisers said each.
poll = { $bet } to bet, { $fold } to fold
# $cards lists what each player had, and $payout is a sentence.
showdown = { $cards }. { $payout }
had = { $seat } had { $card }
had-boosted = { $seat } had { $card } + { $bonus }
# What a penalty is paid for.
offence = the folded 10
view-hand = Hand { $hand }, pot { $pot }.
