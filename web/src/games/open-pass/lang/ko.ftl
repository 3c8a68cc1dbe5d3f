stage-market = 거래
stage-build = 덱 구성
stage-deal = 오픈, 패스
cards-left = { $n }장 남음
to-spare = 패스 가능 { $n }장
passed = 패스한 카드
pass = 패스
open = 오픈
reshuffle = 다시 섞기 ({ $n }회 남음)
players = 플레이어
at-work = 진행 중
finished = 완료
face-down = 모두가 열 칸을 채울 때까지 수식은 공개되지 않습니다.

colour = { $colour ->
    [red] 빨강
    [blue] 파랑
   *[black] 검정
}
initial = { $colour ->
    [red] 빨
   *[blue] 파
}
back = { $colour } 뒷면, 문양은 { $flipped ->
    [true] 아래쪽
   *[false] 위쪽
}

card = { $flipped ->
    [true] { $colour } { $face }, 거꾸로
   *[false] { $colour } { $face }
}

deck-count = 내 덱: { $n }/{ $size }장
your-deck = 내 덱
tools = 누를 때의 동작
tool-move = 눌러서 빼기
tool-turn = 눌러서 돌리기
deck-size = 덱은 정확히 { $size }장이어야 합니다
hand-in = 딜러에게 제출
shuffle-note = 섞어도 카드의 위아래는 제출한 그대로입니다.
spare-hint = 남는 카드: 눌러서 넣기
spare = 남는 카드

line = 수식 칸, 왼쪽부터
empty = 빈칸
undefined-sum = { $sum } (0으로 나눔)
leftmost = 숫자나 기호가 이어지면 맨 왼쪽 것만 인정합니다.

accept = 수락
trade = 교환…
trade-flag = 교환?
you-give = 줄 카드
you-get = 받을 카드
offer-trade = 교환 제안
your-cards = 내 카드
nothing = 없음
trade-with = { $name }과(와) 교환
trade-terms = { $give } ↔ { $take }
deck-for = 가넷 { $n }개짜리 덱
bought = 구매함
buy-deck = 이 덱 구매
buy-warning = 가넷 { $n }개로 카드 20장을 더 받습니다. 구매 사실은 모두에게 공개됩니다.
buy = 구매
hint = 덱을 사거나, 플레이어를 눌러 교환하세요. 카드 20장은 그 뒤에 고릅니다.
cards = 카드 { $n }장
take-back = { $face } 빼기
nothing-yet = 아직 없음
choose-cards = 20장은 남기고 고르세요
