## Events

event-longest = { $round ->
    [0] 시작 시점의 최장 스트레이트는 { $length }명입니다.
   *[other] { $round }라운드 종료. 최장 스트레이트는 { $length }명입니다.
}
event-numbered = { $round }라운드에서 { POSSESSIVE($seat) } 번호는 { $number }입니다.
event-asked = { $from }이(가) { $to }에게 자리를 바꾸자고 했습니다.
event-swapped = { $from }과(와) { $to }이(가) 자리를 바꿨습니다.
event-shown = 번호를 공개합니다: { $numbers }.
objection-already-moved = 이번 라운드에는 이미 자리를 바꿨습니다.

## The view

view-round = { $round }라운드. 정확히 { $goal }명의 스트레이트가 우승합니다. 지금까지의 최장 기록: { $lengths }.
view-ring = 앉은 순서: { $sitters }.
view-sitter = { $seat }({ $number })
view-moved = 이번 라운드에 자리를 바꾼 사람: { $seats }.
fault-numbers = X와 1부터 { $highest }까지를 한 번씩 적으세요.

## Moves and facts

move-swap = { $first }과(와) 자리 바꾸기
move-swap-help = 자리를 바꾸자고 요청하거나, 받은 요청을 수락합니다.
move-decline = { $first }의 요청 거절하기
move-decline-help = 상대의 요청을 거절합니다.
move-withdraw = { $first }에게 한 요청 철회하기
move-withdraw-help = 내 요청을 철회합니다.
fact-number = { $second }라운드의 내 번호는 { $first }입니다
fact-number-help = 그 라운드의 내 번호입니다.

## Options

option-chain = 우승에 필요한 스트레이트의 길이입니다. 정하지 않으면 5, 열 명 미만일 때는 4입니다.
option-wrap = 가장 큰 번호가 1과 이어집니다.
option-round-time = 라운드당 시간입니다.
option-round-cap = 이만큼 라운드가 지나면 우승자 없이 끝납니다.
option-prize = 우승한 스트레이트의 세 번째 플레이어가 받는 가넷입니다.
option-ring = 둘러앉는 순서를 이름으로 적습니다. 정하지 않으면 추첨합니다.
option-numbers = 자리 순서대로 적은 각자의 첫 번호 또는 X입니다.

## Setting up, and payments

variant-aired = 방송 버전
by-day-note = 자리 바꾸기를 여러 개 예약할 수 있습니다. 마감 때 아직 가능한 첫 번째 것이 실행됩니다.
fault-ring = 모든 플레이어의 이름을 적으세요.
fault-chain = 전체 인원보다 짧아야 합니다.

## The group plan

plan-name = 자리 협정
plan-pitch = ‘서로 번호를 알려 주고, 우리끼리는 자리 교환을 거절하지 말아요. 다른 사람에게는 우리에게 이득일 때만 자리를 내줘요.’

## Why the match ended as it did, and why each competitor placed where they did

cause = { $round }라운드에 { $winners }이(가) 번호가 차례로 이어지는 { $length }명짜리 스트레이트를 만들었습니다.
cause-no-chain = { $rounds }라운드 동안 정확히 { $length }명짜리 스트레이트가 나오지 않았습니다.
reason-in-chain =
    { $seat }은(는) { $number }번으로 스트레이트에 { $is_third ->
        [true] 들었고, 그중 세 번째여서 상금을 받았습니다
       *[false] 들었습니다
    }.
reason-x = { $seat }은(는) 끝날 때 X를 가지고 있어 최하위입니다.
reason-outside = { POSSESSIVE($seat) } 번호는 { $number }이고, 우승한 스트레이트에 들지 못했습니다.

practice-1 = 비밀 번호가 차례로 이어지게 앉으면 우승합니다. 나는 3이라 보라의 자리는 쓸모가 없습니다. 교환은 라운드에 한 번뿐이니 거절하세요.
practice-2 = 시우, 다희, 유리가 각각 1, 2, 4라고 알려 주었습니다. 3이 앉아야 할 자리에 은수가 있습니다. 은수에게 교환을 요청하세요.
practice-end = 길이가 딱 맞는 스트레이트가 우승하고 X가 최하위입니다. 번호는 라운드마다 1씩 오르고, 남의 말은 거짓일 수 있습니다.
