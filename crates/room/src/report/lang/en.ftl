## How a player has done

scored = scored { $score }
out-in-episode = out in episode { $episode }
champion = champion
runner-up = runner-up
still-in = still in

## Spreadsheets

heading-place = Place
heading-name = Name
heading-garnets = Garnets
heading-status = Status
heading-numbered-episode = Episode { $number }
heading-episode = Episode
heading-during = During
heading-from = From
heading-to = To
heading-reason = Reason
bank = (bank)
# $hosts is the reason that a host gave for a correction.
reason-with-hosts = { $reason }: { $hosts }
mark-won = won
mark-spared = spared
mark-token = played the token
mark-safe = safe
mark-named = in the death match
mark-survived = survived
mark-eliminated = eliminated
mark-quit = quit

## Posts for a forum

standing = { $name } ({ $garnets ->
    [one] 1 garnet
   *[other] { $garnets } garnets
})
standing-with-status = { $name } ({ $status }, { $garnets ->
    [one] 1 garnet
   *[other] { $garnets } garnets
})
standing-with-place = No. { $place }: { $standing }
episode-title = Episode { $number }: { $game }
final-title = The final
final-game = { $game }: won by { $winner }
point-won = Won: { $names }
point-spared = Spared: { $names }
point-token = Played the token: { $names }
point-named = In the death match: { $names }
point-survived = Survived { $game }: { $names }
point-eliminated = Eliminated: { $names }
point-quit = Quit: { $names }
