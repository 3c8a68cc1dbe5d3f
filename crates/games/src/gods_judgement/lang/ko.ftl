## Events. A die is known by its number.

event-rented = { $seat }이(가) { $die }번 주사위({ $make })를 빌렸습니다.
event-handed = { $from }이(가) { $to }에게 { $die }번 주사위를 주었습니다.
event-offered = { $from }이(가) { $to }에게 { $give }번 주사위({ $faces })를 { $take }번 주사위와 바꾸자고 했습니다.
event-traded = { $from }이(가) { $to }에게 { $give }번 주사위를 주고 { $take }번 주사위를 받았습니다.
event-refitted = { $seat }이(가) 주사위 두 개를 다시 조립했습니다: { $first } / { $second }.
event-ordered = 던지는 순서: { $order }.
event-rolled = { $seat }이(가) { $totals }을(를) 노리고 던졌습니다: { $throws }. { $points }점입니다.

## The view

view-dice = { POSSESSIVE($seat) } 주사위: { $dice }.
view-die = { $number }번({ $look })

## Moves and facts

move-rent = 주사위 대여하기
move-rent-help = 보증금을 내고 주사위를 하나 더 뽑습니다.
move-hand = { $second }에게 { $first ->
    [any] 아무
   *[other] { $first }번
} 주사위 주기
move-hand-help = 내 주사위 하나를 번호로 골라 남에게 줍니다.
move-trade = { $third }에게 { $first ->
    [any] 아무
   *[other] { $first }번
} 주사위 주고 { $second ->
    [any] 아무
   *[other] { $second }번
} 주사위 받기
move-trade-help = 주사위를 하나씩 바꾸자고 제안하거나, 받은 제안을 수락합니다.
move-decline = { $first }의 제안 거절하기
move-decline-help = 상대의 제안을 거절합니다.
move-withdraw = { $first }에게 한 제안 철회하기
move-withdraw-help = 내 제안을 철회합니다.
move-roll = 주사위 { $first }(으)로 합 { $second } 노리기
move-roll-help = 내 차례에 주사위 두 개와 합 두 개를 정해 던집니다.
move-refit = { $second }번 주사위의 { $first } 면을 { $fourth }번 주사위의 { $third } 면과 교체하기
move-refit-help = 주사위를 자세히 살펴본 사람만 아는 행동입니다.

## Options

option-throws = 플레이어마다 던지는 횟수입니다.
option-time = 주사위를 마련하는 시간입니다.
option-deposit = 주사위 하나를 빌릴 때 내는 보증금입니다.
option-draws = 각자의 두 번째 주사위(odd 또는 even)에 이어, 대여할 주사위(low 또는 high)를 순서대로 적습니다.

## Setting up, and payments

variant-aired = 방송 버전
fault-draws = 자리마다 odd 또는 even을 적고, 그 뒤에는 low 또는 high를 적으세요.
paid-deposit-returned = 보증금 반환으로
paid-deposit = 보증금으로

## Words of the notation

word-standard = 일반
word-odd = 홀수
word-even = 짝수
word-low = 낮은 눈
word-high = 높은 눈

## The group plan

plan-name = 주사위 짝 맞추기
plan-pitch = ‘둘씩 주사위를 바꿔서 한 명은 일반 주사위 두 개, 다른 한 명은 큰 주사위 두 개를 가져요. 공짜로 확률이 거의 두 배가 돼요.’

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners }이(가) { $throws }번 중 { $points }번으로, 고른 합을 가장 많이 냈습니다.
reason = { $seat }은(는) 합 { $totals }을(를) 골라 { $throws }번 중 { $points }번 맞혔습니다.

practice-1 = 주사위 두 개의 합이 내가 고른 숫자면 득점합니다. 처음 받은 주사위로는 어려우니 더 좋은 것을 빌리세요.
practice-2 = 이 주사위에는 4, 5, 6만 있어 예측하기 쉽습니다. 하나 더 빌리세요.
practice-3 = 빌린 주사위 두 개와, 잘 나오는 합인 9와 10을 고른 뒤 던지세요.
practice-end = 점수가 가장 높으면 우승하고, 보증금은 우승자만 돌려받습니다. 주사위는 교환할 수도 있습니다. 자세히 살펴보세요.
