## Events

event-dealt = { $seat }이(가) { $hand }을(를) 받았습니다.
event-redrew = { $seat }이(가) 패를 바꿨습니다.
event-looked = { $seat }이(가) { POSSESSIVE($helper) } 패를 확인했습니다.
event-saw = { POSSESSIVE($helper) } 패는 { $hand }입니다.
event-shown = 공개된 카드: { $cards }.
event-approached = { $seat }이(가) { $helper }과(와) 카드를 교환합니다.
event-traded = { $seat }이(가) { $gave }을(를) 주고 { $got }을(를) 받았습니다.
event-stopped = { $seat }이(가) 교환을 일단 멈췄습니다.
event-zeroed = { $seat }이(가) 아이템으로 0 카드를 가져왔습니다.
hand-is-quattro = { POSSESSIVE($seat) } 패는 { $hand }입니다. 콰트로 완성, 합계 { $total }.
hand-is-no-quattro = { POSSESSIVE($seat) } 패는 { $hand }입니다. 콰트로가 아닙니다.
card-name = { $colour } { $value }
fact-holding-named = 나는 { $card }을(를) 가지고 있습니다

## The view

view-competitor = { $seat }: 공개한 카드 { $shown }, 남은 교환 { $trades }번, 교환한 상대 { $helpers }.
view-holds = { POSSESSIVE($seat) } 패는 { $hand }입니다.
view-noted = { $seat }에게서 확인한 카드는 { $hand }입니다.
view-offered = 교환하려고 내놓은 카드는 { $card }입니다.

## Moves and facts

move-redraw = 패 바꾸기
move-redraw-help = 패를 반납하고 새로 뽑습니다.
move-keep = 패 유지하기
move-keep-help = 지금 패를 그대로 유지합니다.
move-look = { $first }의 패 확인하기
move-look-help = 도우미 한 명의 카드 세 장을 봅니다.
move-show = { $first } 공개하기
move-show-help = 카드 한 장을 공개합니다. 공개한 카드는 교환할 수 없습니다.
move-trade = { $second }과(와) { $first } 교환하기
move-trade-help = 비공개 카드 한 장을 도우미에게 주고 한 장을 받습니다.
move-return = { $first } 내주기
move-return-help = 도우미가 내줄 카드를 고릅니다.
move-stop = 교환 멈추기
move-stop-help = 다음 카드가 공개될 때까지 더 교환하지 않습니다.
move-zero = { $first }을(를) 0 카드와 교체하기
move-zero-help = 아이템을 써서 이 카드를 0 카드와 바꿉니다.
fact-holding = 나는 { $first }을(를) 가지고 있습니다
fact-holding-help = 내가 가진 카드입니다.

## Options

option-redraws = 시작할 때 참가자가 패 전체를 바꿀 수 있는 횟수입니다.
option-look = 참가자마다 도우미 한 명의 패를 봅니다.
option-trades = 참가자의 최대 교환 횟수입니다. 정하지 않으면 모든 도우미와 한 번씩 교환해야 합니다.
option-zero-loses = 마지막에 0 카드를 가진 쪽이 집니다. 끄면 0은 다섯 번째 색이 됩니다.
option-needs-quattro = 둘 다 콰트로가 아니면 재경기를 합니다. 끄면 가장 높은 카드를 가진 쪽이 이깁니다.
option-deck = 덱 맨 위의 카드입니다(예: R10, 0). 참가자마다 네 장, 이어서 도우미마다 세 장입니다.

## Setting up, and payments

variant-death-match = 데스매치
variant-final = 결승전 (아이템)
item-redraw = 패를 한 번 더 바꿀 수 있습니다.
item-trade = 교환을 한 번 더 할 수 있습니다.
item-zero-swap = 0 카드가 어디에 있든 내 비공개 카드 한 장과 한 번 바꿀 수 있습니다.

## Words of the notation

word-redraw = 패 바꾸기
word-trade = 추가 교환
word-zero-swap = 0 카드 교체
word-red = 빨강
word-green = 초록
word-blue = 파랑
word-yellow = 노랑
word-grey = 회색
word-r1 = 빨강 1
word-r2 = 빨강 2
word-r3 = 빨강 3
word-r4 = 빨강 4
word-r5 = 빨강 5
word-r6 = 빨강 6
word-r7 = 빨강 7
word-r8 = 빨강 8
word-r9 = 빨강 9
word-r10 = 빨강 10
word-g1 = 초록 1
word-g2 = 초록 2
word-g3 = 초록 3
word-g4 = 초록 4
word-g5 = 초록 5
word-g6 = 초록 6
word-g7 = 초록 7
word-g8 = 초록 8
word-g9 = 초록 9
word-g10 = 초록 10
word-b1 = 파랑 1
word-b2 = 파랑 2
word-b3 = 파랑 3
word-b4 = 파랑 4
word-b5 = 파랑 5
word-b6 = 파랑 6
word-b7 = 파랑 7
word-b8 = 파랑 8
word-b9 = 파랑 9
word-b10 = 파랑 10
word-y1 = 노랑 1
word-y2 = 노랑 2
word-y3 = 노랑 3
word-y4 = 노랑 4
word-y5 = 노랑 5
word-y6 = 노랑 6
word-y7 = 노랑 7
word-y8 = 노랑 8
word-y9 = 노랑 9
word-y10 = 노랑 10

## Why the match ended as it did, and why each competitor placed where they did

cause-zero = { $loser }이(가) 0 카드를 가진 채 끝나 다른 카드와 상관없이 졌습니다.
cause-only-quattro = { $winner }만 색과 숫자가 모두 다른 네 장, 콰트로를 완성했습니다.
cause-total = 두 사람 모두 콰트로를 완성했고, { POSSESSIVE($winner) } 합이 { $points } 대 { $other }(으)로 더 높았습니다.
cause-level-totals = 두 콰트로의 합이 { $points }(으)로 같아, 높은 카드부터 비교해 { $winner }이(가) 이겼습니다.
cause-high-cards = 아무도 콰트로를 완성하지 못해, 높은 카드부터 비교해 { $winner }이(가) 이겼습니다.
reason-zero = { POSSESSIVE($seat) } 패에는 0 카드가 있었습니다({ $held }).
reason-quattro = { POSSESSIVE($seat) } 패는 합이 { $points }인 콰트로입니다({ $held }).
reason-no-quattro = { POSSESSIVE($seat) } 패는 색이나 숫자가 겹쳐 점수가 없습니다({ $held }).

practice-1 = 색과 숫자가 모두 다른 높은 카드 네 장을 모아야 합니다. 공개한 카드는 바꿀 수 없습니다. 빨강 10을 공개하세요.
practice-2 = 빨강이 두 장이고 노랑이 없습니다. 빨강 2를 시우와 교환하세요. 무엇을 줄지는 시우가 고릅니다.
practice-end = 콰트로가 되었습니다. 하지만 데스매치에서는 모든 도우미와 교환해야 하고, 모두가 내 편은 아닙니다. 내 편은 마지막에 남겨 두세요.
