variant-aired = 방송 버전
option-market-time = 카드를 사고 교환하는 시간입니다.
option-build-time = 덱을 만들고 끝까지 진행하는 시간입니다.
option-reshuffles = 덱을 다시 섞어 달라고 할 수 있는 횟수입니다.
option-right-to-left = 수식 칸을 오른쪽부터 채웁니다.
option-prize = 값이 가장 큰 사람이 받는 가넷입니다.
option-second-prize = 값이 두 번째로 큰 사람이 받는 가넷입니다.
option-top = 처음 섞을 때, 이 카드들이 든 덱이면 이 순서대로 맨 위에 놓습니다.

word-black = 검정
word-red = 빨강
word-blue = 파랑
move-buy = { $first ->
    [any] 덱
   *[other] 가넷 { $first }개짜리 덱
} 구매하기
move-buy-help = 가넷 1, 2, 3개짜리 덱 중 하나를 삽니다.
move-trade = { $third }에게 { $first } 주고 { $second } 받기
move-trade-help = 내 카드와 상대 카드의 교환을 제안합니다. 한쪽은 "nothing"이어도 됩니다. 상대가 같은 교환을 제안하면 성사됩니다.
move-decline = { $first }의 제안 거절하기
move-decline-help = 받은 교환 제안을 거절합니다.
move-withdraw = { $first }에게 한 제안 철회하기
move-withdraw-help = 내가 한 제안을 철회합니다.
move-deck = 덱({ $first }, 거꾸로 넣을 카드 { $second }) 제출하기
move-deck-help = 내 카드 20장을 제출하고, 그중 거꾸로 넣을 카드를 적습니다. 없으면 "nothing"입니다.
move-reshuffle = 다시 섞기
move-reshuffle-help = 첫 카드를 받기 전에 덱을 다시 섞습니다.
move-open = 오픈하기
move-open-help = 맨 위 카드를 뒤집어 다음 칸에 놓습니다.
move-pass = 패스하기
move-pass-help = 맨 위 카드를 보지 않고 버립니다.
fact-holding = 내 손에 있는 카드는 { $first }입니다
fact-holding-help = 적어도 이 카드들을 가지고 있습니다.
plan-name = 곱하기 몰아주기
plan-pitch = ‘각자 좋은 덱을 사고 × 한 장만 제 +와 바꿔 주면 제가 1등을 노릴 수 있어요. 대신 비법인데, ×와 +를 거꾸로 넣으면 뒷면만 봐도 알 수 있어요.’
paid-for-deck = 덱 값으로

card = { $colour } { $face }
no-cards = 없음
event-trade-offered = { $from }이(가) { $to }에게 교환을 제안했습니다. 줄 카드: { $give }. 받을 카드: { $take }.
event-trade-made = { $from }이(가) { $to }과(와) 교환했습니다. 준 카드: { $give }. 받은 카드: { $take }.
event-closed = 거래 시간이 끝났습니다. 카드 20장을 제출하세요.
event-shuffled = 딜러가 { $seat }의 덱을 섞었습니다.
event-opened = { $seat }이(가) { $face } 카드를 오픈했습니다.
event-passed = { $seat }이(가) 패스했습니다.
event-worked = { $seat }: { $sum }.
sum = { $kept } = { $value }
sum-undefined = { $kept } (0으로 나눔)

objection-cards-not-held = 가지고 있지 않은 카드입니다: { $missing }.
objection-too-few-left = 카드를 적어도 { $size }장은 남겨야 합니다.
objection-wrong-deck-size = 덱은 { $given }장이 아니라 { $size }장이어야 합니다.

view-shop = 가넷 { $price }개짜리 덱: { $cards }
view-holding = { $seat }: 가진 카드 { $cards }.
view-dealing = { $seat }: 수식 [{ $line }]. { $left }장 남았습니다. 맨 위 카드의 뒷면은 { $colour }이고 문양은 { $is_flipped ->
    [true] 아래
   *[false] 위
}를 향합니다.
view-dealt = { $seat }: 수식 [{ $line }]. { $sum }.
view-open-offer = 대기 중: { $offer }

## Cards, by their notation

word-0 = 검정 0
word-1 = 검정 1
word-2 = 검정 2
word-3 = 검정 3
word-4 = 검정 4
word-5 = 검정 5
word-6 = 검정 6
word-7 = 검정 7
word-8 = 검정 8
word-9 = 검정 9
word-plus = 검정 +
word-- = 검정 −
word-x = 검정 ×
word-slash = 검정 ÷
word-r4 = 빨강 4
word-r5 = 빨강 5
word-r6 = 빨강 6
word-r9 = 빨강 9
word-rplus = 빨강 +
word-r- = 빨강 −
word-rx = 빨강 ×
word-rslash = 빨강 ÷
word-b7 = 파랑 7
word-b8 = 파랑 8
word-b9 = 파랑 9
word-b10 = 파랑 10
word-bplus = 파랑 +
word-b- = 파랑 −
word-bx = 파랑 ×
word-bslash = 파랑 ÷

## Why the match ended as it did, and why each competitor placed where they did

cause = { POSSESSIVE($winners) } 수식이 { $value }(으)로 값이 가장 컸습니다.
cause-undefined = 모든 수식이 0으로 나누어져 순위를 가리지 못했습니다.
reason = { POSSESSIVE($seat) } 수식은 { $kept } = { $value }입니다.
reason-undefined = { POSSESSIVE($seat) } 수식은 { $kept }이고, 0으로 나누면 어떤 수보다도 낮습니다.

practice-1 = 카드 20장을 섞은 뒤 그중 10장으로 수식을 만듭니다. 값이 가장 크면 우승합니다. 덱을 제출하세요.
practice-2 = 카드는 뒷면만 보입니다. 이 카드를 오픈해 수식에 놓으세요.
practice-3 = 수식은 오른쪽부터 채워집니다. 카드를 보지 않고 버릴 수도 있습니다. 이번에는 패스하세요.
practice-4 = 9 옆에 ×가 오면 좋겠습니다. 다음 카드를 오픈하세요.
practice-end = 이번에는 운이었지만 운에만 맡길 필요는 없습니다. 실제 매치에서는 먼저 더 좋은 카드를 살 수 있습니다. 뒷면을 잘 살펴보세요.
