tile = { $colour ->
    [black] 흑색
   *[white] 백색
} 타일 { $tile }
hidden-tile = 뒤집힌 { $colour ->
    [black] 흑색
   *[white] 백색
} 타일
no-tile = 타일 없음
rack = { YOU($seat, "내", POSSESSIVE($seat)) } 타일
own-rack = 내 타일
tie = 무승부
wins-hand = { YOU($seat, "내", $seat) } 라운드 승리
to-play = { $hand }라운드: { $seat }이(가) { $answers ->
    [true] 이어서 낼
   *[false] 먼저 낼
} 차례
to-play-in-rerun = { $game }번째 게임 { $hand }라운드: { $seat }이(가) { $answers ->
    [true] 이어서 낼
   *[false] 먼저 낼
} 차례
history = 지난 라운드
tied = 비김
wins = { YOU($seat, "내", $seat) } 승리
choose = 타일을 고르세요
wait = 차례를 기다리세요
lay = { $tile } 타일 내기
