stage-agree = Agree
stage-ban = Or ban
stage-draw = And draw
bans = { $n ->
    [one] 1 ban
   *[other] { $n } bans
}
pool = The pool
banned-by = Banned by { $seat }
proposed = Proposed
minutes = { $n } min
once-more = Once more
left-out = Left out
played = Played
banning = One of the games that are not banned will be drawn.
proposes = { $seat } { VERB($seat, "proposes", "propose") } { $game }.
proposes-instead = { $seat } { VERB($seat, "proposes", "propose") } { $game } instead.
propose-a-game = Propose a game. If you both pass, you ban some and one is drawn.
agreeing = The two agree on a game, or else ban some and have one drawn.
decline = No
pass = Pass
agree = Agree to { $game }
tap-game = { $verb ->
    [ban] Tap a game to ban
   *[propose] Tap a game to propose
}
confirm = { $verb ->
    [ban] Ban { $game }
   *[propose] Propose { $game }
}
repeats-left = { $n ->
    [0] No more games can be repeated.
    [one] You can agree to repeat 1 more game.
   *[other] You can agree to repeat { $n } more games.
}
