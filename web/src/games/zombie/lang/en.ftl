hint-zombie = You are a zombie. Touch everyone that you can, without seeming to.
hint-touched = You have touched someone this period. Touch more for points, if you dare.
hint-untouched = Tap a player to touch. If you touch nobody this period, you become a zombie.
warning = You have touched nobody in this period. If it ends that way, you become a zombie and cannot be cured.
periods = Periods
period = Period { $n }
now = now
zombies = { $n ->
    [one] 1 zombie
   *[other] { $n } zombies
}
humans = { $n ->
    [one] 1 human
   *[other] { $n } humans
}
touches = Touches
touched = Period { $n }: { $pair }
terms = a touch
touch = Touch
back = Back
reach = Hold out a hand
cure-covers = A cure now would undo a bite from { $seats }.
cure-covers-nothing = You have no recent touch that a cure would undo.
take-cure = Take a cure
cure-warning = It is spent either way, and you will not be told whether you needed it.
cure = Cure ({ $n })
buy-cure = Buy a cure
buy-warning = It costs { $price } of your { $n ->
    [one] 1 garnet
   *[other] { $n } garnets
}. Nobody will know.
buy = Buy one
began-zombie = You began as a zombie, and cannot be cured.
began-human = You began as a human.

points = { $n } pt
flag = Touch?
asked = asked
players = Players
is-zombie = a zombie
