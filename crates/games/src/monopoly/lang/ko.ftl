## Events

event-dealt = { $seat }이(가) { $hand }을(를) 받았습니다.
event-offered = { $from }이(가) { $to }에게 카드 { $size }장을 제안했습니다.
event-offered-with-pitch = { $from }이(가) { $to }에게 { $claim }(이)라고 하며 카드 { $size }장을 제안하고, { $wish }을(를) 요구했습니다.
event-traded = { $seat }이(가) { $other }에게 { $gave }을(를) 주고 { $got }을(를) 받았습니다.
event-voided = { $seat }이(가) 폭탄 1장을 제거했습니다.
event-cornered = { $seat }이(가) { $good }을(를) 독점했습니다.

## The view

view-deck = 전체 카드: { $sets }.
view-set = { $good } { $copies }장
view-hand = { POSSESSIVE($seat) } 카드: { $hand }.

## Moves and facts

move-trade = { $second }과(와) { $first } 교환하기
move-trade-help = 상대에게 줄 카드를 딜러에게 맡깁니다. 상대도 같은 장수를 맡기면 교환됩니다.
move-offer = { $fourth }에게 { $first }을(를) { $second }(이)라고 하며 { $third }과(와) 교환 제안하기
move-offer-help = 교환을 제안하면서 무슨 카드인지(거짓이어도 됩니다)와 원하는 카드를 함께 말합니다.
move-decline = { $first }의 제안 거절하기
move-decline-help = 상대의 제안을 거절합니다.
move-withdraw = { $first }에게 한 제안 철회하기
move-withdraw-help = 내 제안을 철회합니다.
move-void = 폭탄 제거하기
move-void-help = 몰래 가넷을 내고 내 폭탄 1장을 게임에서 없앱니다.
fact-holding = 나는 { $second }을(를) { $first }장 가지고 있습니다
fact-holding-help = 그 카드를 정확히 이만큼 가지고 있습니다.

## Options

option-time = 거래 시간입니다.
option-void-price = 폭탄 1장을 제거하는 비용입니다.
option-prize = 자원을 독점하면 받는 가넷입니다.
option-bomb-prize = 폭탄을 독점하면 받는 가넷입니다.
option-deck = 덱 전체입니다. 첫 자리의 여덟 장부터 자리 순서대로 적습니다.

## Setting up, and payments

variant-aired = 방송 버전
fault-deck = 이 인원에 맞는 덱 전체를 적어야 합니다.
fault-winning-deal = 카드를 받자마자 독점하는 사람이 있으면 안 됩니다.
paid-void = 폭탄 제거 비용으로

## Words of the notation

word-bomb = 폭탄
word-water = 물
word-oil = 석유
word-rice = 쌀
word-gold = 금
word-diamond = 다이아몬드
word-coal = 석탄
word-steel = 철
word-wood = 나무
word-silk = 비단

## The group plan

plan-name = 정직한 교환
plan-pitch = ‘우리끼리는 달라는 카드를 그대로 줘요. 폭탄은 다른 사람들에게 넘겨요.’

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners }이(가) { $goods } 카드를 독점했습니다.
cause-nearest = 아무도 독점하지 못한 채 교환이 끝났고, { $missing }장이 모자란 { $winners }이(가) 가장 가까웠습니다.
reason-cornered = { $seat }은(는) { $goods } 카드를 모두 가졌습니다.
reason-bombs =
    { $seat }은(는) 독점까지 { $missing }장이 모자랐고, { $voided ->
        [0] 폭탄이
       *[other] 가넷을 내고 { $voided }장을 없앤 뒤 남은 폭탄이
    } { $bombs }장{ $is_last ->
        [true] 으로 가장 많아 최하위입니다
       *[false] 이었습니다
    }.
reason-kinds =
    { $seat }은(는) 독점까지 { $missing }장이 모자랐고, 카드가 { $kinds }종류{ $is_last ->
        [true] 로 가장 많아 폭탄 독점 시의 최하위입니다
       *[false] 였습니다
    }.

practice-1 = 물 일곱 장 중 다섯 장이 내게 있습니다. 보라가 카드 한 장을 엎어 내밀며 물이라고 하고, 석유를 원합니다. 내 석유와 교환하세요.
practice-2 = 정말 물이었습니다. 시우도 물을 내밀며 쌀을 원합니다. 내가 주는 카드는 보이지 않으니 폭탄을 넘기세요.
practice-end = 한 종류를 독점하면 우승하고, 그때 폭탄이 가장 많은 사람이 최하위입니다. 남들도 똑같이 나를 속일 수 있습니다.
