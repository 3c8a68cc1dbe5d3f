bread = 빵 { $n }개
land = { $name ->
    [abundance] 풍요
   *[famine] 기근
}
tickets-sold = 팔린 티켓
round = 라운드
coupons = 교환권 { $amount }장
tickets = 티켓
tap-land = 티켓을 살 땅을 누르세요
buy = { $cost ->
    [0] { $land } 티켓 { $n }장 사기
   *[other] { $land } 티켓 { $n }장 사기 (가넷 { $cost }개)
}
spent = 티켓을 살 교환권도 가넷도 없습니다.
players = 플레이어

held = 내 티켓 { $n }장
shared = { $n }장 판매: 장당 { $share }개
