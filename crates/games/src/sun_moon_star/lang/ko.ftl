## Events

event-lined = 컵을 여는 순서: { $order }.
event-wagered = { $seat }이(가) { $on }에게 가넷을 걸었습니다.
event-staked = { $seat }이(가) { $stakes }을(를) 걸었습니다.
event-staked-nothing = { $seat }이(가) 칩을 걸지 않았습니다.
stake = { $symbol }에 { $chips }개
event-lifted = { $seat }이(가) 숨긴 것은 { $symbol }입니다. 칩: { $chips }.
objection-stake-too-low = 모두 합쳐 { $least }개 이상 걸어야 합니다.
objection-stake-too-high = 모두 합쳐 { $most }개까지만 걸 수 있습니다.

## The view

view-cups = 컵: { $cups }.
view-cup = { $seat } { $symbol }
view-staked = { $seat }은(는) { $stakes }을(를) 걸었고, 칩 { $chips }개가 남았습니다.
view-staked-nothing = { $seat }은(는) 칩 { $chips }개가 있고, 건 칩은 없습니다.
view-limits = { $seat }은(는) 모두 합쳐 { $least }개부터 { $most }개까지 걸 수 있습니다.

## Moves and facts

move-hide = { $first } 숨기기
move-hide-help = 참관인이 해, 달, 별 중 하나를 컵 아래에 숨깁니다.
move-wager = { $second }에게 가넷 { $first }개 걸기
move-wager-help = 참관인이 참가자에게 가넷을 겁니다. 맞히면 두 배가 됩니다.
move-abstain = 가넷 베팅 포기하기
move-abstain-help = 가넷을 걸지 않습니다.
move-bet = { $second ->
    [any] 아무 문양
   *[other] { $second }
}에 칩 { $first }개 베팅하기
move-bet-help = 문양 하나에 칩을 겁니다. 이어서 다른 문양에도 걸 수 있습니다.
move-done = 베팅 종료하기
move-done-help = 이번 라운드에는 더 걸지 않습니다.
fact-hid = 나는 { $first }을(를) 숨겼습니다
fact-hid-help = 내 컵 아래에 있는 문양입니다.

## Options

option-chips = 참가자가 각각 받는 칩입니다.
option-talk-time = 컵을 놓은 뒤의 대화 시간입니다.
option-wagers = 참관인이 승부 결과에 가넷을 걸 수 있습니다.
option-order = 컵을 여는 순서대로 적은 모든 참관인의 이름입니다.

## Setting up, and payments

variant-ten-cups = 컵 10개, 가넷 베팅
variant-eight-cups = 컵 8개
fault-order = 모든 참관인의 이름을 적으세요.
paid-wager = 베팅금으로

## Words of the notation

word-sun = 해
word-moon = 달
word-star = 별

## Why the match ended as it did, and why each competitor placed where they did

cause = 마지막 컵을 열었을 때 { POSSESSIVE($winner) } 칩이 { $points } 대 { $other }(으)로 더 많았습니다.
cause-busted = { $loser }이(가) { $cup }번째 컵에서 칩을 모두 잃었습니다.
reason = { $seat }은(는) 칩 { $start }개로 시작해 { $staked }개를 걸고 { $paid }개를 받아 { $points }개가 되었습니다.

practice-1 = 시우는 이 컵 아래에 해가 있다고 합니다. 맞히면 세 배가 되고, 보라는 내 두 배를 걸어야 합니다. 해에 2개를 거세요.
practice-2 = 시우의 말은 사실이었습니다. 이번에는 보라가 먼저 걸어서 나는 2개 이상 걸어야 합니다. 다희는 별이라고 합니다. 별에 2개를 거세요.
practice-3 = 더 걸 수도 있지만 다희를 믿어도 될까요? 여기서 멈추세요.
practice-end = 다희는 거짓말을 했습니다. 대화로 누가 내 편인지 알아내세요. 마지막 컵을 연 뒤 칩이 많은 쪽이 이깁니다.
