title = Hand { $hand } · folding a 10 costs { $penalty }
# What a penalty was paid for folding.
offence = a 10
advising = The advisers are deciding
# $bet and $fold are the next two messages, in bold.
poll = Advice for { $seat }: { $bet }, { $fold }
poll-bet = { $advisers } bet
poll-fold = { $advisers } fold
boost = Use your item: add { $boost } to your card
advisers = Advisers
advice-for = Advice for { $seat }
# It follows a player's name.
advice = { $word ->
    [bet] should bet
   *[fold] should fold
}
abstain = Say nothing
change = Change advice
seal = Seal advice
