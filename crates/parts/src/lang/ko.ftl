## Betting

option-chips = 가넷으로 칩을 사지 않을 때 각자 받는 칩의 수입니다.
option-chips-per-garnet = 가넷 1개로 사는 칩의 수입니다. 0이면 가넷으로 칩을 사지 않습니다.
option-least-chips = 가넷으로 산 칩이 이보다 적으면 이 수만큼 채워 줍니다.
option-ante-rises-every = 이 판 수가 지날 때마다 기본 베팅이 1개씩 오릅니다. 0이면 오르지 않습니다.
option-hand-cap = 이 판 수를 채우면 칩이 더 많은 쪽이 이깁니다.

item-chips = 칩을 5개 더 가지고 시작합니다.
too-many-chips-to-exploit = 약점 분석은 칩이 각자 { $most }개 이하일 때만 할 수 있습니다.
ante = { $hand }번째 판: 기본 베팅은 각자 { $each }개입니다.
no-ante = { $hand }번째 판: 칩 { $pot }개가 이월되어 기본 베팅이 없습니다.
bet-check = { $seat }이(가) 체크했습니다.
bet-call = { $seat }이(가) 콜했습니다.
bet-raise = { $seat }이(가) 칩 { $by }개를 레이즈했습니다.
bet-fold = { $seat }이(가) 폴드했습니다.
position = { POSSESSIVE($seat) } 카드는 { $card }입니다. 남은 칩은 { $left }개, 베팅한 칩은 { $staked }개입니다.
position-hidden = { POSSESSIVE($seat) } 카드는 보이지 않습니다. 남은 칩은 { $left }개, 베팅한 칩은 { $staked }개입니다.
pot-carried = 무승부로 칩 { $pot }개가 이월됩니다.
pot-taken = { $seat }이(가) 칩 { $pot }개를 가져갔습니다.
pot-taken-with-penalty = { $seat }이(가) 칩 { $pot }개를 가져가고, { $offence }에 대한 페널티로 { $penalty }개를 더 받았습니다.

## Trades. $give is what $from gives, and $take is what they get. Either can be "nothing".

trade-made = { $from }이(가) { $to }과(와) 교환했습니다. 준 카드: { $give }, 받은 카드: { $take }.
trade-offered = { $from }이(가) { $to }에게 교환을 제안했습니다. 줄 카드: { $give }, 받을 카드: { $take }.

## Questions about a password

question-unreadable = 딜러가 확인할 수 없는 질문입니다: { $typed }. "first is 3", "second is even", "third > fourth", "fourth in 2 5 8", "sum < 20", "contains 7"처럼 입력하세요. "not", "and", "or"도 쓸 수 있습니다.
question-too-long = 한 질문에는 조건을 { $most }개까지 넣을 수 있습니다.
question-digit = { $place ->
    [1] 첫째
    [2] 둘째
    [3] 셋째
   *[4] 넷째
} 자리
question-character = { $place ->
    [1] 첫째
    [2] 둘째
    [3] 셋째
   *[4] 넷째
} 자리
question-sum = 숫자의 합
question-contains = { $negated ->
    [true] 비밀번호에 { $value }이(가) 없다
   *[false] 비밀번호에 { $value }이(가) 있다
}
question-even = { $negated ->
    [true] { $subject }이(가) 짝수가 아니다
   *[false] { $subject }이(가) 짝수이다
}
question-odd = { $negated ->
    [true] { $subject }이(가) 홀수가 아니다
   *[false] { $subject }이(가) 홀수이다
}
question-a-digit = { $negated ->
    [true] { $subject }이(가) 숫자가 아니다
   *[false] { $subject }이(가) 숫자이다
}
question-a-letter = { $negated ->
    [true] { $subject }이(가) 알파벳이 아니다
   *[false] { $subject }이(가) 알파벳이다
}
question-a-vowel = { $negated ->
    [true] { $subject }이(가) 모음이 아니다
   *[false] { $subject }이(가) 모음이다
}
question-equal = { $negated ->
    [true] { $subject }이(가) { $value }이(가) 아니다
   *[false] { $subject }이(가) { $value }이다
}
question-above = { $negated ->
    [true] { $subject }이(가) { $value }보다 크지 않다
   *[false] { $subject }이(가) { $value }보다 크다
}
question-below = { $negated ->
    [true] { $subject }이(가) { $value }보다 작지 않다
   *[false] { $subject }이(가) { $value }보다 작다
}
question-one-of = { $negated ->
    [true] { $subject }이(가) { $value } 중에 없다
   *[false] { $subject }이(가) { $value } 중 하나이다
}
question-between = { $negated ->
    [true] { $subject }이(가) { $low }~{ $high } 범위에 없다
   *[false] { $subject }이(가) { $low }~{ $high } 범위에 있다
}
question-and = { $first } 그리고 { $second }
question-or = { $first }, 또는 { $second }
