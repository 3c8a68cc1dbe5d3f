

## Why a duel of passwords ended as it did

cause-guessed = { $winner } { VERB($winner, "was", "were") } the first to guess right: { POSSESSIVE($loser) } password was { $password }.
