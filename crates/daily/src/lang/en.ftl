order-left = { $seat } { VERB($seat, "leaves", "leave") } an order: { $order }.
begins-without = The match begins without { $absent }.

## Moves that wait for the closing. $action is a move in plain words.

sealed = { $seat } { VERB($seat, "seals", "seal") } for the closing: { $action }.
sealed-by-stand-in = Sealed for { $seat }, until the closing: { $action }.
sealed-replaced = { POSSESSIVE($seat) } sealed move is replaced by a later one: { $action }.
sealed-dropped = { POSSESSIVE($seat) } sealed move is dropped, since the offer before it has had no answer: { $action }.
sealed-no-longer-possible = { POSSESSIVE($seat) } sealed move can no longer be made: { $action }.
sealed-replaces-offer = { POSSESSIVE($seat) } sealed move replaces an offer from an earlier round: { $action }.

day-refusal-too-many-sealed = You can seal at most { $most } moves for one closing.
day-refusal-too-many-orders = You can have at most { $most } standing orders.
day-refusal-check-in-not-open = Check-in opens { $minutes } minutes before the booked hour.
day-refusal-not-begun = The match has not begun.
