episode = Episode { $n }
final = The final
episode-heading = { $episode } · { $act ->
    [main-match] Main Match
    [ceremony] Ceremony
   *[death-match] Death match
}
# $needed is how many of the games a player must win. $wins is like "Ann 1, Bo 0".
series-heading = Best of { $games } · { $wins }
final-heading = The final · best of { $games }
game-of-their-choice = a game of their choice
# In Korean won.
money = ₩{ $amount }
placing = { ORDINAL($place) ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
} of { $players }

# $name is the option's key, which is in English. $help is a translated sentence about it.
option-set = { $name }: { $value }.
option-changed = { $name }: { $value } instead of { $usual }.
option-fixed = (fixed)
option-words = { $n ->
    [one] (1 word)
   *[other] ({ $n } words)
}
option-switch = { $on ->
    [true] yes
   *[false] no
}
option-item = { $item } for { $holder }

title = { $isSeries ->
    [true] The series
   *[false] The season
}
so-far = { $isSeries ->
    [true] The series so far
   *[false] The season so far
}
farewell = Farewell
# $place is like "5th of 13".
you-are-out = You are out, { $place }
stay-on = Stay on to predict the winners. Some games need those who are out.
or-skip = Or skip to the end
skip = Skip to the end
skip-question = Skip to the end?
skip-warning = The bots finish the season without you, and you see how it ended. You cannot come back to it.
skip-confirm = Yes, skip
rivals = The players
against = against

season-record = The season's record
series-record = The series' record
to-be-picked = To be picked
episode-column = Episode
garnets-column = Garnets
mark = { $mark ->
    [won] won
    [spared] spared
    [token] played the token
    [safe] safe
    [named] in the death match
    [survived] survived the death match
    [eliminated] eliminated
   *[quit] quit
}
prize-so-far = { $bonus ->
    [0] The garnets in the game are worth { $prize }.
   *[other] The garnets in the game, and { $bonus } more for the final, are worth { $prize }.
}
predictions = Predictions
final-games = The final: { $games }
fortunes = Garnets after each episode
fortunes-chart = Garnets after each episode. The table has the latest figures.

# Why a player is in a death match.
cause = { $cause ->
    [rule] sent in by losing the Main Match
    [last] came last
    [vote] voted in
    [tied-vote] by lot, after a tied vote
    [lot] drawn by lot
   *[no-choice] the only one left without immunity
}
cause-pick = picked by { $by }
cause-token = sent by { POSSESSIVE($by) } token
in-brackets = {" "}({ $cause })
story-to-come = { $main }, then { $death }
story-won = { $winners } won { $main }.
story-many-won = { $n } players won { $main }.
story-next = Then { $death }.
# Each cause is in brackets, or else empty.
story-beat = { $survivors }{ $survivorsCause } beat { $losers }{ $losersCause } at { $death }.
story-quit = { $quitters }{ $cause } quit.

podium = Podium
champion = The champion, with { $prize }
no-final = There was no final, so the title goes to the richest who is left.
final-score = { $isSeries ->
    [true] The series ended { $wins }–{ $losses }.
   *[false] The final ended { $wins }–{ $losses }.
}
you-came = You came { $place }.
series-wins =
    { $n ->
        [one] 1 win
       *[other] { $n } wins
    }
honours = Honours
most-wins = Most wins
most-escapes = Most escapes
most-promises-kept = Most promises kept
most-betrayals = Most betrayals
prediction-points = Prediction points

story-retried = { $n ->
    [one] The episode was retried once.
   *[other] The episode was retried { $n } times.
}
retry = Try the episode again
retry-warning = Everything goes back to how it stood when the episode began, with a fresh deal. The season's record will show the retry.
retried = retried
