

## Why a duel of passwords ended as it did

cause-guessed = { $winner }이(가) { POSSESSIVE($loser) } 비밀번호 { $password }을(를) 먼저 맞혔습니다.
