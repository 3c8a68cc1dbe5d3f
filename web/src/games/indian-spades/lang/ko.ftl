card = { $suit ->
    [spades] 스페이드
    [hearts] 하트
    [clubs] 클로버
   *[diamonds] 다이아몬드
} { $rank }
no-card = 아직 낸 카드 없음
hand = 판
dealer = 선
pot = 팟
hand-of = { YOU($seat, "내", POSSESSIVE($seat)) } 패
hand-to-lose = { POSSESSIVE($seat) } 패: 지도록 내세요
cards-of = { YOU($seat, "내", POSSESSIVE($seat)) } 카드
played-by = { $seat }이(가) 냅니다
played-from = { YOU($seat, "내", POSSESSIVE($seat)) } 패에서 나온 카드
tricks = 트릭 { $won }개
tricks-of = 트릭 { $won }/{ $needed }
staked = 베팅 { $chips }

aim = 트릭 일곱 개를 딴 패의 주인이 이깁니다. 하나도 못 따도 이깁니다.
bet = { $bet ->
    [check] { $seat }이(가) 체크했습니다.
    [call] { $seat }이(가) 콜했습니다.
    [raise] { $seat }이(가) 칩 { $by }개를 레이즈했습니다.
   *[fold] { $seat }이(가) 폴드했습니다.
}
took-trick = { POSSESSIVE($seat) } 패가 트릭을 땄습니다.
to-play = { $seat }이(가) { $follows ->
    [true] 받을
   *[false] 먼저 낼
} 차례입니다.
nil-warning = { POSSESSIVE($seat) } 패는 트릭을 하나도 못 따면 이깁니다.
takes = { $seat }이(가) 칩 { $chips }개 획득
takes-on-fold = 상대의 폴드로 { $seat }이(가) 칩 { $chips }개 획득
takes-with-nil = 노 트릭으로 { $seat }이(가) 칩 { $chips }개 획득

choose = 카드를 고르세요
wait = 기다리세요
play = { YOU($seat, "내", POSSESSIVE($seat)) } 패에서 내기
