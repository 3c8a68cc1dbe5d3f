## The reader, and other people, inside a sentence. A capital is added where one starts it.

you = you
your = your
nobody = nobody
possessive = { $owner }'s

## Lists. In a longer one, $first has all but the last item, with commas between them.

two-with-and = { $first } and { $last }
list-with-and = { $first } and { $last }
two-with-or = { $first } or { $last }
list-with-or = { $first } or { $last }
empty-list = none
# No cards or other pieces at all.
nothing = nothing
# One entry of a list such as "Ann 3, Bo 0".
seat-with-value = { $seat } { $value }

## Lengths of time

hours = { $count }h
minutes = { $count }m
seconds = { $count }s

## What the referee says in every game

notice-offer-declined = { $to } { VERB($to, "declines", "decline") } { POSSESSIVE($from) } offer.

## Moves in words

# A slot that a promise leaves open, as in "play any against Bo".
any-value = any
# A promise not to make a move.
not-move = not { $action }

## Setting up

variant-standard = Standard
variant-fan = The fan edition
item-first = You take the first turn.
option-fault = { $option }: { $cause }

## Why garnets moved. Each completes a sentence such as "Ann receives 2 garnets".

paid-opening = to start with
paid-prize = as a prize
paid-gift = as a gift
paid-promised = as promised
paid-ruling = by the host's ruling
paid-result-corrected = as the result is corrected
paid-picked-after-all = on being picked after all
paid-avoided-death-match = for avoiding the death match
paid-lost-death-match = after the death match
paid-left-season = on leaving
paid-lost-final = after the final
paid-final-bonus = for the final
paid-guests-winnings = as a guest's winnings
