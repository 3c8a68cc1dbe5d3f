mode-build = Build
mode-own-words = Own words
mode-guess = Guess
your-password = Your password
seal = Seal
your-guess = Your guess
guess = Guess it
your-question = Your question
send = Send

## The builder, in which menus make a statement

lead = Is it true that the…
# The three menus, in the order in which a sentence has them.
part = { $subject } { $test } { $value }
joiner-label = And or or
joiner = { $joiner ->
    [and] and
   *[or] or
}
subject-label = Subject
subject = { $subject ->
    [first] first
    [second] second
    [third] third
    [fourth] fourth
    [sum] sum
   *[it] password
}
test-label = Test
test = { $test ->
    [contains] contains
    [does-not-contain] does not contain
    [is-above] is above
    [is-below] is below
    [is-even] is even
    [is-odd] is odd
    [is-one-of] is one of
    [is-a-letter] is a letter
    [is-a-vowel] is a vowel
    [is-not] is not
    [is-not-above] is not above
    [is-not-below] is not below
    [is-not-even] is not even
    [is-not-odd] is not odd
    [is-not-one-of] is not one of
    [is-not-a-letter] is not a letter
    [is-not-a-vowel] is not a vowel
   *[is] is
}
value-label = Value
other-place = { $place ->
    [first] first
    [second] second
    [third] third
   *[fourth] fourth
}
list-label = Characters
shorter = Shorter
longer = And, or…
ask = Ask

## Questions that have been asked. The catalogue of crates/parts has the same messages.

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

## The notepad

notepad = Notepad
places = Place
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[4] 4th
}
cross-out = Cross out { $character } in the { $place } place
cross-out-before = And all before { $character }
cross-out-after = And all after { $character }
