# $action is a move in plain words.
sealed = { $seat } { VERB($seat, "seals", "seal") }: { $action }.
sealed-by-stand-in = Sealed for { $seat }: { $action }.

## Deals. The quoted moves are typed in English in every language.

deal-promise-help = Give someone your word. A term is a move such as "vote Bo" (with "any" for a part left open), "not" and a move, or "2 garnets later". Nothing enforces it.
deal-offer-help = Offer your term for theirs. Here a term can also be "2 garnets", paid on the spot, or "nothing". The deal is struck once they offer the reverse.
deal-refuse-help = Turn down someone's deal. You can add a colon and a few words.
deal-retract-help = Take back a deal that you have offered.
deal-tell-help = Tell someone a fact, or a lie in the same form.

## Play by the day

day-move-available = available { $first }
day-move-available-help = In a poll, say when you are free, in hours after it closes: "available 3 4 15".
day-move-unseal = unseal { $first }
day-move-unseal-help = Take back one of your sealed moves, counting from 1.
day-move-revoke = revoke { $first }
day-move-revoke-help = Take back one of your standing orders, counting from 1.
order-help = Leave a standing order: a move to make for you whenever it can be made and you are not there. Write "any" for a part that may be drawn. Your orders are tried from the first.
# $gauge is the name of a number in the game, such as "round".
order-if-under = { $action } if { $gauge } is under { $number }
order-if-equal = { $action } if { $gauge } is { $number }
order-if-over = { $action } if { $gauge } is over { $number }

## Why a typed command cannot be read

command-error-malformed = Write it as "{ $usage }".
command-error-not-at-table = You are not in this match.
command-error-not-begun = The match has not begun. To leave a move for it, write "always" and the move.
command-error-bad-amount = A term has from 1 to { $most } garnets.
command-error-nothing-to-tell = There is nothing to tell now.
command-error-nothing-to-order = You have no move here to give an order for.
command-error-negative-order = An order is a move to make, not one to avoid.
command-error-no-gauges = Orders in this game take no condition.
command-error-bad-condition = Write a condition as a measure, then under, is or over, then a whole number.
command-error-no-deals = This match has no deals.
command-error-not-by-the-day = This match is not played by the day.

command-error-nothing-quoted = Name the move after a colon, as in "quote Bo: vote Ann" or "intend: vote Ann".
