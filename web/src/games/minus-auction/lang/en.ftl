# $range is such as 1–8.
first-lots = Lots { $range }
sold = { $sold } sold
lot = Lot { $lot }
no-cube = No cube
cube = Cube { $cube }
pot = Pot
unseen = Not yet seen: { $cubes }
set-aside = { $cube } was set aside.
taken = { $seat } took { $cube } with { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}.
break = A break.
take = Take { $cube }
pass = Pass: 1 chip
pass-garnet = Pass: { $garnet }
chips = { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}
cubes = { POSSESSIVE($owner) } cubes: { $cubes }
no-cubes = none
