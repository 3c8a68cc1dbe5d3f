wish = { $aim ->
    [add] add
   *[reduce] reduce
} { $amount }
denied-wish = { $aim ->
    [add] add
   *[reduce] reduce
} { $amount }, not granted
sealed-wish = A sealed wish
no-wish = No wish yet
target = The target is { $target }
granted = Granted
denied = Denied
wishing = Wishing…
sealed = Sealed
rounds = Rounds
rounds-of-rerun = Rounds of game { $game }
rows = Top row: { $far } · bottom row: { $near }

aim = Kind of wish
aim-add = + My score
aim-reduce = ↓ The target
amount = Amount
seal = Seal: { $aim ->
    [add] add
   *[reduce] reduce
} { $amount }
change = Change to: { $aim ->
    [add] add
   *[reduce] reduce
} { $amount }
is-sealed = Sealed: { $aim ->
    [add] add
   *[reduce] reduce
} { $amount }
repeated = You cannot repeat a recent wish. Choose another amount.
would-reduce = If granted, the target falls to { $target }.
would-have = If granted, you have { $total }.
would-hit = If granted, you have { $total }, the target.
would-lose = If granted, you have { $total } and lose.
