## Betting

option-chips = Each player's chips, when garnets do not buy them.
option-chips-per-garnet = How many chips each garnet buys. With 0, garnets buy none.
option-least-chips = A player whose garnets buy fewer chips than this is topped up to it.
option-ante-rises-every = The ante goes up by one after this many hands, again and again. With 0, it never does.
option-hand-cap = After this many hands, most chips wins.

item-chips = Start with five more chips.
too-many-chips-to-exploit = The exploiter takes at most { $most } chips each.
ante = Hand { $hand }: each antes { $each }.
no-ante = Hand { $hand }: no ante, with { $pot } chips carried over.
bet-check = { $seat } { VERB($seat, "checks", "check") }.
bet-call = { $seat } { VERB($seat, "calls", "call") }.
bet-raise = { $seat } { VERB($seat, "raises", "raise") } by { $by }.
bet-fold = { $seat } { VERB($seat, "folds", "fold") }.
position = { $seat } { VERB($seat, "holds", "hold") } the { $card }, with { $left ->
    [one] 1 chip
   *[other] { $left } chips
} left and { $staked } staked.
position-hidden = { $seat } { VERB($seat, "holds", "hold") } a hidden card, with { $left ->
    [one] 1 chip
   *[other] { $left } chips
} left and { $staked } staked.
pot-carried = It is a tie, and { $pot ->
    [one] 1 chip
   *[other] { $pot } chips
} carry over.
pot-taken = { $seat } { VERB($seat, "takes", "take") } { $pot ->
    [one] 1 chip
   *[other] { $pot } chips
}.
# $offence is a noun phrase, such as "the folded 10".
pot-taken-with-penalty = { $seat } { VERB($seat, "takes", "take") } { $pot ->
    [one] 1 chip
   *[other] { $pot } chips
}, and { $penalty } more for { $offence }.

## Trades. $give is what $from gives, and $take is what they get. Either can be "nothing".

trade-made = { $from } { VERB($from, "trades", "trade") } { $give } for { $take } with { $to }.
trade-offered = { $from } { VERB($from, "offers", "offer") } { $to } { $give } for { $take }.

## Questions about a password

# The examples are notation, which is typed in English in every language.
question-unreadable = The referee cannot check { $typed }. Ask such as "first is 3", "second is even", "third > fourth", "fourth in 2 5 8", "sum < 20" or "contains 7", with "not", "and" and "or".
question-too-long = A question has at most { $most } parts.
# Each of these is a statement, whose truth a player asks. $subject is one of the next three.
question-digit = the { $place ->
    [1] first
    [2] second
    [3] third
   *[4] fourth
} digit
question-character = the { $place ->
    [1] first
    [2] second
    [3] third
   *[4] fourth
} character
question-sum = the sum
question-contains = { $negated ->
    [true] it does not contain { $value }
   *[false] it contains { $value }
}
question-even = { $negated ->
    [true] { $subject } is not even
   *[false] { $subject } is even
}
question-odd = { $negated ->
    [true] { $subject } is not odd
   *[false] { $subject } is odd
}
question-a-digit = { $negated ->
    [true] { $subject } is not a digit
   *[false] { $subject } is a digit
}
question-a-letter = { $negated ->
    [true] { $subject } is not a letter
   *[false] { $subject } is a letter
}
question-a-vowel = { $negated ->
    [true] { $subject } is not a vowel
   *[false] { $subject } is a vowel
}
question-equal = { $negated ->
    [true] { $subject } is not { $value }
   *[false] { $subject } is { $value }
}
question-above = { $negated ->
    [true] { $subject } is not above { $value }
   *[false] { $subject } is above { $value }
}
question-below = { $negated ->
    [true] { $subject } is not below { $value }
   *[false] { $subject } is below { $value }
}
question-one-of = { $negated ->
    [true] { $subject } is not one of { $value }
   *[false] { $subject } is one of { $value }
}
question-between = { $negated ->
    [true] { $subject } is not from { $low } to { $high }
   *[false] { $subject } is from { $low } to { $high }
}
# These join whole statements. "And" binds tighter than "or".
question-and = { $first } and { $second }
question-or = { $first }, or { $second }
