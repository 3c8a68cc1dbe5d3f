chances = Chance of winning, move by move: { $chances }

review-of =
    { WHO($player) ->
        [you] Coach's review of your moves
       *[other] Coach's review of { $player }
    }
agreement =
    Knowing only what { $player } knew, the genius bot makes { $agreed } of these { $n ->
        [one] 1 move
       *[other] { $n } moves
    }. Where it pays to be unpredictable, its choice is one of several.
coach = Coach
try-again = Try again
progress = Moves weighed
no-moves = There was no move in a duel to weigh.

# Here and below, $move is a move in plain words, such as "play 3".
numbered-move = Move { $n }: { $move }
bot-would = The bot would { $move }
chance-of-winning = Chance of winning the duel
costliest = Costliest moves
differences = Where it differs
no-mistakes = No move gave away much.
all-agreed = The bot would have played the same.

advice = The genius bot would { $move }.
advice-with-chance = The genius bot would { $move }, with { $chance } to win.
follow = Do that
hint = Hint
hint-ends-rating = Hint (unrated)

odds = ({ $chance } to win)
# $made is the player's move and $choice the bot's, each with its odds if they are known.
agreed = ✓ The bot would also { $made }.
mistake = ▼ A mistake: { $made }. The bot would { $choice }.
differed = Played: { $made }. The bot would { $choice }.

ignores-your-word = The bot ignores your promises and your part in the plan, so this may break them.
