mode-build = Question
mode-own-words = Own words
mode-guess = Guess
your-password = Your password
password-rule = { $hasLetters ->
    [true] Type { $n } characters, from A to Z and 0 to 9.
   *[false] Type { $n } digits.
}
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
