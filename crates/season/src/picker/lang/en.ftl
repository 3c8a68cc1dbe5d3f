move-propose = propose { $first }
move-propose-help = In the picker, propose a game by its number. Proposing your rival's is agreeing to it.
move-ban = ban { $first }
move-ban-help = Keep a game out of the draw.
move-pass = pass
move-pass-help = Make no proposal, or no ban.

event-proposed = { $seat } { VERB($seat, "proposes", "propose") } { $game }.
event-agreed = { $seat } { VERB($seat, "agrees", "agree") } to { $game }.
event-passed = { $seat } { VERB($seat, "passes", "pass") }.
event-disagreed = There is no agreement, so each may ban { $bans ->
    [one] 1 game
   *[other] { $bans } games
}.
event-banned = { $seat } { VERB($seat, "bans", "ban") } { $game }.
event-drawn = { $among ->
    [1] { $game } is the only game left.
   *[other] { $game } is drawn from the { $among } that are left.
}

view-game = { $number }. { $game }
view-banned-game = { $number }. { $game }, banned by { $seat }
view-replay = { $number }. { $game }, as a replay
view-replays-left = Replays left: { $replays }.
