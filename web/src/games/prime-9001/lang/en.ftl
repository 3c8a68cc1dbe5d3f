mulligan = one mulligan
no-mulligan = no mulligan
total = The total
second-total = The total, in the second leg
mistake = { $mistake ->
    [repeated] { $number } has been added before
    [composite] { $number } is not prime
   *[too-high] { $number } is too high to open with
}
stay-prime = It must stay prime.
used = Used: { $amounts }
open = Open with a prime of at most { $target }.
amount = The amount to add
make = Make { $total }
add = Add
tower = { POSSESSIVE($owner) } tower
over = { $gap } over
short = { $gap } short
