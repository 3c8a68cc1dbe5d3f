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
warning = 카드가 { $n }장 남았습니다. 자유 시간이 끝날 때 카드가 남아 있으면 0점입니다.
lay = { $isAnswer ->
    [true] { $card }(으)로 응하기
   *[false] { $card } 내기
}
pick-card = 카드 선택
no-hand = 승부 불가
hand-flag = 승부?
cards-unit = 장
no-cards = 카드 없음
higher-card = 높은 카드가 승점을 얻습니다.
cards-left = { $n }장 남음
none-left = 남은 카드 없음
hint-stranded = 카드가 남은 상대가 없습니다. 내 카드를 남에게 넘기지 못하면 0점입니다.
hint = 상대와 내 카드를 누르세요. 카드를 다 쓰지 못하면 0점입니다.
hint-safe = 승점을 지켰습니다. “준비 완료”를 누르거나, 교환으로 카드를 더 받으세요.
hand-terms = 승부 { $card }
choose-cards = 카드를 고르세요
offer-gift = 선물로 제안
