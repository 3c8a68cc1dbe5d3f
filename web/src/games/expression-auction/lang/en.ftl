sold = sold to { $seat }
lot-state = { $state ->
    [void] void
    [unsold] unsold
    [next] next
   *[later] to come
}
break = A break before lot { $n }
lot = Lot { $n }
mystery = A cube, sold for garnets
no-bid = No bid yet
lots = The lots
garnets = Garnets
pass = Pass
bid-garnets = Bid { $n ->
    [one] 1 garnet
   *[other] { $n } garnets
}
hint = Tap a cube to bid it. Your tiles should make { $target }.
your-cubes = Your cubes
void-with = Void the lot with { $n }
bid = Bid { $n }
bidders = Bidders
cubes = Cubes:
no-cubes = no cubes
no-tiles = No tiles

tray-empty = Your tray is empty
needs-both = needs a sign and a number
needs-numbers = needs { $n ->
    [one] 1 more number
   *[other] { $n } more numbers
}
needs-signs = needs { $n ->
    [one] 1 more sign
   *[other] { $n } more signs
}
alternate = numbers and signs go in turn
tray = Your tray

hint-in-break = This is a break. Talk, or press “I'm done” to go on to the next lot.
