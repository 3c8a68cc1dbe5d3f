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

practice-1 = You see Bo's card, and never your own. Almost anything beats that 2, so raise by 2.
practice-2 = Your 7 took the pot. Now Bo has a 9. Check, to risk no more.
practice-3 = Bo can see your card, and raises. It is probably low, so fold.
practice-end = That cost only the ante. But folding a 10 costs 10 more chips, and Bo could be bluffing. Take every chip to win.
